"""What each band of a move gives, gathered from the passages that are about it."""

import re
from collections import Counter
from collections.abc import Sequence

from mc_rules.core import limits
from mc_rules.core.pack_format import Effect, Move, Option, Result
from mc_rules.core.words import fold, shortened, signed
from mc_rules.move_prose import phrases, unread
from mc_rules.move_prose.layout import Passage, sentences
from mc_rules.move_prose.phrases import Picks
from mc_rules.move_prose.vocabulary import Vocabulary

_SMALL = frozenset({"your", "they", "them", "their", "what", "with", "must", "this", "that", "here", "from"})
_OF_DICE = re.compile(r"\broll(?:s|ed|ing)?\b")
_SPENDS_HOLD = re.compile(r"\bspend\b[^.]*\bhold\b")


def _picks(passages: Sequence[Passage]) -> list[Picks]:
    """Returns each chooser's picks, the mover's first. An earlier passage overrules a later one."""
    stated: dict[str, Picks] = {}
    more = Counter[str]()
    for picks in (p for each in passages for sentence in each.sentences for p in phrases.picks_in(sentence)):
        if picks.are_more:
            more[picks.chooser] = picks.number
        else:
            stated.setdefault(picks.chooser, picks)
    found = [picks._replace(number=picks.number + more[chooser]) for chooser, picks in stated.items()]
    return sorted(found, key=lambda picks: picks.chooser != "player")


def _help_or_hinder(amounts: tuple[int, int]) -> tuple[Option, ...]:
    return tuple(
        Option(
            word=word,
            text=f"they take {signed(amount)}",
            effects=(Effect(do="aid", amount=amount, to="target"),),
        )
        for word, amount in zip(("help", "hinder"), amounts, strict=True)
    )


class Gatherer:
    """Makes the results and options of one move, and remembers which sentences it acted on."""

    def __init__(self, words: Vocabulary) -> None:
        self.words = words
        self._left: dict[str, str] = {}
        """What remains of each sentence that was acted on."""

    def has_used(self, sentence: str) -> None:
        self._left[sentence] = ""

    def effects(self, said: Sequence[str], may_have_trigger: bool = False) -> tuple[Effect, ...]:
        """Returns what some sentences do. Of two amounts for the same thing, the first stands."""
        found: dict[tuple[str, str, str], Effect] = {}
        for sentence in said:
            effects, rest = phrases.effects_in(sentence, self.words, may_have_trigger)
            self._left.setdefault(sentence, rest)
            for effect in effects:
                found.setdefault((effect.do, effect.what, effect.to), effect)
        return tuple(found.values())

    def options(self, texts: Sequence[str]) -> tuple[Option, ...]:
        """Each option gets the first of its words that tells it from the others."""
        words = [re.findall(r"[^\W\d_]{2,30}", fold(text)) for text in texts]
        shared = Counter(word for each in words for word in set(each))
        times, found = Counter[str](), []
        for text, own in zip(texts[: limits.AT_ONCE], words, strict=False):
            best = min(own, key=lambda w: (w in _SMALL or shared[w] > 1, len(w) < 4), default="option")
            times[best] += 1
            word = best if times[best] == 1 else f"{best}-{times[best]}"
            effects = self.effects(sentences(text))
            found.append(Option(word=word, text=shortened(text, limits.LINE), effects=effects))
        return tuple(found)

    def result(self, passages: Sequence[Passage], listed: Sequence[str]) -> tuple[Result, Picks | None]:
        """Returns what a band gives, without its text, and the picks of any second chooser.

        The `passages` come in order of weight, and `listed` are the options that the band could pick from.
        """
        said = [sentence for passage in passages for sentence in passage.sentences]
        effects = self.effects(said)
        for sentence in said:
            if amounts := phrases.help_or_hinder_in(sentence):
                self.has_used(sentence)
                return Result(effects=effects, picks=1, options=_help_or_hinder(amounts)), None
        if not listed:
            return Result(effects=effects), None
        for passage in passages:
            if any(map(phrases.gives_all, passage.sentences)):
                return Result(effects=effects, all=True, options=self.options(listed)), None
            if _picks([passage]) and (picks := _picks(passages)):
                number, chooser, _ = picks[0]
                result = Result(effects=effects, picks=number, chooser=chooser, options=self.options(listed))
                return result, picks[1] if len(picks) > 1 else None
        return Result(effects=effects), None

    def unread(self, passages: Sequence[Passage], move: Move) -> list[str]:
        """Returns the sentences that seem to hold a rule which nothing here has acted on."""
        found: dict[str, None] = {}
        keeps_hold = move.does("hold")
        for passage in passages:
            for sentence in (*passage.sentences, *(s for each in passage.options for s in sentences(each))):
                rest = self._left.get(sentence, phrases.plainly(sentence))
                if keeps_hold:
                    rest = _SPENDS_HOLD.sub("", rest)
                if unread.holds_a_rule(rest, self.words) or (not move.stat and _OF_DICE.search(rest)):
                    found[sentence] = None
        return list(found)
