"""What is legal now, as phrases that need no verb: open options, awaited rolls, and the screen's buttons."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mc_console.line.grammar import Grammar
from mc_console.line.kinds import Scope
from mc_console.line.tokens import quote
from mc_console.line.verbs import Call, Verb
from mc_console.talk.lexicon.vocabulary import Vocabulary
from mc_console.talk.lexicon.words import english, stem_of
from mc_console.talk.matching.match import Clause
from mc_console.talk.matching.options import stem_for, telling_stems
from mc_console.talk.matching.people import waiting_for
from mc_console.talk.phrases import OfferedLine, Phrase, Phrases, Wording
from mc_console.talk.refusals import Readings
from mc_rules.campaign import mentions
from mc_rules.core.business import Hold, Roll
from mc_rules.core.dice import BANDS
from mc_rules.core.entities import Character, Named, Someone
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World

_LATEST_ROLLS = 3
_ABOUT_THE_APP = re.compile(r"how (do i|can i|to)\b", re.IGNORECASE)
_A_NAME_AND_A_NUMBER = 3
"""In a clause as short as `8 for rue`, the name may come last."""


class OnOffer(NamedTuple):
    """A button or a menu's item that the screen offers just now."""

    label: str
    line: str
    beside: str = ""
    """The text of its row, which says what it is about."""
    is_waiting: bool = True
    is_in_a_menu: bool = False
    """It is one press further away than the button that opens its menu."""


def _options(clause: Clause) -> Iterator[Phrase]:
    """Options need no verb while something is open to take them."""
    world, phrases = clause.world, clause.phrases
    for verb in phrases.verbs("pick"):
        if verb.params[0].kind.suggest(Scope(world)):
            yield Phrase(verb, (), beside=phrases.beside(verb))
    if world.state.all(Hold):
        yield from (Phrase(verb, (), beside=phrases.beside(verb)) for verb in phrases.verbs("spend"))


def _names_a_count(clause: Clause) -> bool:
    """`rue keep 2` may be the count that it names, with its sign left out."""
    verbs = [verb for word in clause.words[1:2] for verb in clause.phrases.verbs(word.text)]
    return any(param.kind.takes == "change" for verb in verbs for param in verb.params)


def _words_of_its_phrases(vocabulary: Vocabulary, verb: Verb) -> frozenset[str]:
    """Returns the stems of a verb's phrases. While it is awaited, any one of them says enough."""
    texts = (re.sub(r"\{.*?\}", "", text) for each in verb.phrases.values() for text in each)
    return frozenset(stem for text in texts for stem in vocabulary.phrased(text))


def _named_with_a_number(clause: Clause) -> list[Someone]:
    if not any(word.sort == "number" or word.text in BANDS for word in clause.words):
        return []
    naming = clause.words if len(clause.words) <= _A_NAME_AND_A_NUMBER else clause.words[:1]
    return [who for word in naming for who in word.people if isinstance(who, Someone)]


def _rolls(clause: Clause) -> Iterator[Phrase]:
    """A name and a number need no verb while the table is waiting for one from that person."""
    people = _named_with_a_number(clause)
    party = [who for who in people if isinstance(who, Character)]
    world, phrases = clause.world, clause.phrases
    due = {word for who in people for word in clause.grammar.lines.awaited(world, who)}
    offered = {m.id for who in party for m in world.moves_of(who) if who.id in waiting_for(world, m)}
    for word in sorted(due or offered):
        is_unsure = word not in due or _names_a_count(clause)
        for verb in phrases.verbs(word):
            if verb.subject:
                beside = phrases.beside(verb) | _words_of_its_phrases(phrases.vocabulary, verb)
                yield Phrase(verb, (), offered=is_unsure, awaited=True, beside=beside)


def without_a_verb(clause: Clause) -> list[Phrase]:
    return [*_options(clause), *_rolls(clause)]


def could_answer(grammar: Grammar, world: World, call: Call) -> bool:
    """Whether a name and a verb, as in `sarl submits`, are also an option that is open to them."""
    who = call.arguments.get("who")
    has_arguments = any(param.name in call.arguments for param in call.verb.params)
    if who is None or has_arguments or not any(each.open for each in world.all(Roll)[-_LATEST_ROLLS:]):
        return False
    pick = next(verb for verb in grammar.verbs if verb.word == "pick")
    return stem_of(call.verb.word) in (
        stem_of(each.word) for each in pick.params[0].kind.suggest(Scope(world, who))
    )


def said_in_full(phrases: Phrases, world: World, line: str) -> str:
    """Returns the pick of the open option whose whole text a line is, whatever else its words may mean."""
    stems_of = phrases.vocabulary.stems_of
    choices = (each for verb in phrases.verbs("pick") for each in verb.params[0].kind.suggest(Scope(world)))
    said = stems_of(line)
    same = {each.word for each in choices if each.option and stems_of(each.option.text) == said}
    return f"pick {same.pop()}" if len(same) == 1 and said else ""


def _questions_allowed(phrases: Phrases, world: World, roll: Roll) -> Iterator[tuple[str, str]]:
    """Yields the line and the words of each question that a roll lets its maker pick, or spend hold on."""
    who = world.get(roll.who, Named)
    for lead, verb in (("pick", "pick"), ("spend on", "spend")):
        params = (p for each in phrases.verbs(verb) for p in each.params if p.kind.takes == "option")
        for choice in (each for param in params for each in param.kind.suggest(Scope(world, who))):
            if choice.option and choice.option.text.endswith("?"):
                yield f"{quote(who.name)} {lead} {choice.word}", f"{choice.word} {choice.option.text}"


def offer_open_questions(phrases: Phrases, world: World, line: str, asking: str) -> None:
    """Raises `Readings` if a question may be, in other words, one that the roll just made allows."""
    rolls = [roll for roll in world.all(Roll)[-1:] if roll.number == world.state.latest]
    named = {who.id for who in mentions.named_in(world, line)}
    if not rolls or not all(map(rolls[0].involves, named)):
        return
    said = telling_stems(phrases.vocabulary, line) - {"is", "do", "i"}
    shared = {
        answer: len(said & telling_stems(phrases.vocabulary, words))
        for answer, words in _questions_allowed(phrases, world, rolls[0])
    }
    least = 2 if line.endswith("?") or _ABOUT_THE_APP.match(line) else 1
    if likely := sorted((each for each in shared if shared[each] >= least), key=lambda each: -shared[each]):
        raise Readings([*likely, asking], "Is that one of the move's questions?")


def _without_names(world: World, text: str) -> tuple[str, list[Named]]:
    found = list(mentions.find(world.state.names, text))
    for each in reversed(found):
        text = text[: each.start] + text[each.end :]
    return text, [world.get(each.id, Named) for each in found]


def buttons(grammar: Grammar, phrases: Phrases, world: World, offers: Sequence[OnOffer]) -> Iterator[Phrase]:
    """Makes a phrase of each button, and of each other way that a pack has to say it.

    Options are left out, since the verbs that take them already know their words.
    """
    for offer in offers:
        try:
            call = grammar.parse(world, offer.line)
        except Refusal:
            continue
        if any(param.kind.takes == "option" and param.name in call.arguments for param in call.verb.params):
            continue
        label, named = _without_names(world, offer.label)
        beside, also_named = _without_names(world, offer.beside)
        in_the_line = [each for each in call.arguments.values() if isinstance(each, Named)]
        if len(in_the_line) > 1 and named and not label.strip():
            continue  # Only the verb's own phrases can tell which of two people does it.
        people = tuple({who.id: who for who in (*in_the_line, *named, *also_named)}.values())
        text = telling_stems(phrases.vocabulary, f"{label} {beside}") | phrases.beside(call.verb)
        also = telling_stems(phrases.vocabulary, call.verb.word)
        own = _keys(phrases.vocabulary, label, call.verb) | set(map(stem_for, named))
        others = (
            _keys(phrases.vocabulary, each, call.verb)
            for each in phrases.vocabulary.answers.get(call.verb.word, ())
        )
        for keys in (own, *others):
            wording = Wording(keys, text, also)
            button = OfferedLine(offer.line, wording, people, offer.is_waiting, offer.is_in_a_menu)
            yield Phrase(call.verb, (), button=button)


def _keys(vocabulary: Vocabulary, label: str, verb: Verb) -> frozenset[str]:
    """Returns the words of a label that must be said. What follows a bracket or a comma only explains it."""
    stems = telling_stems(vocabulary, re.split(r"[(:,·]", label)[0])
    if verb.fixed.get("move"):
        stems = stems - vocabulary.rolling or telling_stems(vocabulary, verb.word)
    stems = frozenset(stem for stem in stems if not stem.isdecimal())
    return stems - english("small") or stems
