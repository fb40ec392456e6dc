"""The second reader. It returns strict lines, or says why it will not guess."""

import re
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from rapidfuzz.distance import OSA

from mc_console.line.draft import Draft
from mc_console.line.free_text import is_labelled
from mc_console.line.grammar import Grammar
from mc_console.line.kinds import Scope
from mc_console.line.parsing.arguments import Incomplete
from mc_console.line.tokens import has_statements, quote, tokenize
from mc_console.line.verbs import Call, Verb
from mc_console.talk import swallowed
from mc_console.talk.lexicon.names import indexed
from mc_console.talk.lexicon.tagging import Tagger
from mc_console.talk.lexicon.vocabulary import Vocabulary
from mc_console.talk.lexicon.words import FAR, Word, cut
from mc_console.talk.refusals import Narration, Readings
from mc_console.talk.search import MOST_PLANS, Plan, Search, TooHard, highest, says_more
from mc_console.talk.statements.numbers import ADDED_OR_SET
from mc_console.talk.statements.phrases import Phrases
from mc_rules.core.entities import CustomMove, Named
from mc_rules.core.pack_format import Content, Move
from mc_rules.core.refusals import Refusal, Unknown
from mc_rules.core.state import World
from mc_rules.core.words import exactly, fold, starting

_CORRECTING = re.compile(r"\b(actually|i meant|should('ve| have) been)\b", re.IGNORECASE)
_A_SENTENCE = 4
_A_STATEMENT = 16


class _Learnt(NamedTuple):
    grammar: Grammar
    content: Content
    custom: list[Move]
    phrases: Phrases


_learnt: deque[_Learnt] = deque(maxlen=6)


def phrases_for(grammar: Grammar, world: World) -> Phrases:
    """Learning them takes a while, so campaigns with the same content and the same moves share the work."""
    custom = [each.move for each in world.state.all(CustomMove)]
    alike = [each for each in _learnt if each.content is world.content and each.custom == custom]
    if own := next((each for each in alike if each.grammar is grammar), None):
        return own.phrases
    verbs = [*grammar.verbs, *_active_moves(grammar, world, custom)]
    if other := next((each for each in alike if each.phrases.are_for(verbs)), None):
        _learnt.remove(other)
    phrases = other.phrases.moved_to(verbs) if other else Phrases(_vocabulary_for(grammar, world), verbs)
    _learnt.append(_Learnt(grammar, world.content, custom, phrases))
    return phrases


def _active_moves(grammar: Grammar, world: World, custom: list[Move]) -> list[Verb]:
    """A move that is always on is not offered, and naming it does nothing."""
    moves = [*world.content.moves.values(), *map(world.move, world.game.stats), *custom]
    own = {verb.word for verb in grammar.verbs if verb.subject}
    made = [grammar.move_verb(move) for move in moves if move.group != "follow-up"]
    return [v for v in made if v.word not in own and (not v.offered or v.offered(Scope(world)))]


def _vocabulary_for(grammar: Grammar, world: World) -> Vocabulary:
    vocabulary, empty = Vocabulary(world.content.talk), Scope(World.new(world.game, world.content, "-"))
    kinds = [p.kind for verb in grammar.verbs if not verb.at_table for p in verb.params]
    for kind in {id(kind): kind for kind in kinds if kind.takes == "word"}.values():
        vocabulary.phrased(" ".join(each.word for each in kind.suggest(empty)))
    return vocabulary


def check_alias(grammar: Grammar, world: World, word: str, meaning: str) -> None:
    """Refuses an alias that the strict grammar would read first, or that stands for nothing known."""
    phrases, names = phrases_for(grammar, world), indexed(world.state.names)
    if not all(each.sort == "word" for each in cut(word)) or not cut(word):
        raise Refusal(f"An alias is made of words, and “{word}” is not.")
    commands = {*(verb.word.split()[0] for verb in grammar.verbs), *world.content.moves, *world.game.stats}
    taken = exactly(word, [*commands, *world.state.names]) or starting(word, commands)
    if len(taken) == 1 and fold(taken[0]) != fold(meaning):
        raise Refusal(f"“{word}” already means {taken[0]}. Choose another word.")
    for each in cut(meaning):
        if each.sort == "word" and not (phrases.vocabulary.exactly(each).means or names.starts(each)):
            raise Unknown(f"“{each.text}” is not a move, a line or a name, so nothing can stand for it.")


def read(
    grammar: Grammar,
    world: World,
    line: str,
    call: Call | None,
    refusal: Refusal | None,
    just_named: Sequence[int] = (),
) -> Draft | None:
    """The strict lines that a line means, or None where it means what the strict grammar made of it.

    `call` is how that grammar read it, and `refusal` is why it could not be played. Lines that need the
    program's dice come back unplayed.
    """
    people = (world.find(id_, Named) for id_ in dict.fromkeys(just_named))
    obvious = [(who,) for who in people if who and not who.removed]
    search = Search(grammar, phrases_for(grammar, world), world, line, obvious)
    asked = any(word.sort == "mark" and word.text == "?" for word in search.words)
    try:
        plans = [] if asked or "\n" in line else search.plans(Plan(Draft(world)))
    except TooHard:
        plans = []
    if call and is_labelled(call, line):
        return _note_or_play(search, plans, call, world)
    if call and not refusal and not _overrules(search, plans, call, world):
        swallowed.check(search.phrases, world, line, call)
        return None
    if len(plans) == 1 and not plans[0].doubt:
        return _chosen(search, plans[0].draft)
    if plans[1:]:
        raise Readings([plan.draft.line for plan in plans])
    if plans:  # Where adding and setting come to the same, that question would have one answer.
        doubt = plans[0].doubt
        raise Readings([plans[0].draft.line], "Did you mean this?" if doubt == ADDED_OR_SET else doubt)
    if call and refusal and not has_statements(line):
        raise refusal
    if not isinstance(refusal, Incomplete) and (page := _page_called(search, world)):
        return Draft(world).then(grammar, [f"show {page}"], highest)
    raise search.refusal or _why_not(search, world, refusal, asked)


def _page_called(search: Search, world: World) -> str:
    """The page whose whole name the line is."""
    listed = (
        each.word
        for verb in search.phrases.verbs("show")
        for each in verb.params[0].kind.suggest(Scope(world))
    )
    # A word of a verb is never taken for a page: `end` may mean the end of a battle.
    verbs = {word for verb in search.grammar.verbs for word in verb.word.split()}
    pages = (word for word in listed if word not in world.state.names and word not in verbs)
    return next(iter(exactly(search.line, pages)), "") if len(search.words) <= _A_SENTENCE else ""


def _chosen(search: Search, draft: Draft) -> Draft:
    return Draft(draft.start, draft.lines) if search.has_rolled else draft


def _note_or_play(search: Search, plans: list[Plan], call: Call, world: World) -> Draft | None:
    """`rue: +2 xp` is bookkeeping, `rue: hates the cold` is a note, and `sarl: dead` could be either."""
    numbered = any(word.sort == "number" for word in search.words)
    if len(plans) == 1 and numbered and not plans[0].doubt:
        return _chosen(search, plans[0].draft)
    note = f"{search.grammar.name(call.arguments['who'])} note {call.arguments['text']}"
    if likely := [plan.draft.line for plan in plans if numbered or not plan.doubt]:
        raise Readings([*likely[: MOST_PLANS - 1], note])
    said = Tagger(search.phrases.vocabulary, world).ways(cut(call.arguments["text"])[:_A_STATEMENT])
    for way in said:
        words = [word for word in way if word.sort == "word"]
        known = all(word.means and word.distance < FAR for word in words)
        bare_verb = 0 < len(words) == len(way) <= 2 and search.phrases.verbs(words[-1].text)
        if known and (numbered or bare_verb):
            raise Readings([note], "That could not be played. Is it a note?")
    return None


def _overrules(search: Search, plans: list[Plan], call: Call, world: World) -> bool:
    """Whether a line that the strict grammar accepted only did so by swallowing what it should have read."""
    if has_statements(search.line):
        at = next((n for n, word in enumerate(search.words) if word.text == ";"), 0)
        later, names = search.words[at + 1 :], indexed(world.state.names)
        # Someone's name and a number after a semicolon are a statement, even if it is a faulty one.
        meant = later and names.whole(later, 0) and any(word.sort == "number" for word in later)
        if meant or search.refusal or (plans and len(plans[0].draft.lines) > 1):
            return True
    numbered = any(re.match(r"\d+(?!\d|st|nd|rd|th)", token.text) for token in call.loose[:1])
    lacking = [p for p in call.verb.params if p.form == "word" and p.name not in call.arguments]
    if numbered and not plans and any(param.kind.takes in ("count", "change") for param in lacking):
        raise Refusal(
            f"Is “{call.loose[0].text}” an amount? Give the number alone, or put the text in quotes."
        )
    strict = None
    if plans:
        with suppress(Refusal):
            strict = Draft(world).then(search.grammar, [search.line], highest)
    return says_more(plans, call, strict)


def _why_not(search: Search, world: World, refusal: Refusal | None, asked: bool) -> Refusal:
    line, vocabulary = search.line, search.phrases.vocabulary
    said = [vocabulary.exactly(word) for word in search.words if line[word.start - 1 : word.start] != "="]
    doubted = next((word for word in said if word.means & vocabulary.doubts), None)
    if asked:
        return Narration("That is a question, so it is not played.", line)
    if _CORRECTING.search(line) and any(word.sort == "number" for word in said):
        return Refusal(
            "To correct the last entry, press Ctrl+Z and type it again. "
            "For an older one, type amend, its number and the right line."
        )
    if doubted and len(said) > 1 and not isinstance(refusal, Incomplete):
        return Narration(f"That says “{line[doubted.start : doubted.end]}”, so it is not played.", line)
    if refusal is None or has_statements(line):
        return Refusal("Part of that line was not understood, so none of it is played.")
    if len(said) >= _A_SENTENCE and said[0].text == "the":  # Which is no attempt at `theme`.
        return Narration("That reads as story, so it is not played.", line)
    if not isinstance(refusal, Unknown) or not refusal.word:
        return refusal
    if hints := [near for near in refusal.near if _would_work(search, world, refusal.word, near)]:
        return Unknown(refusal.problem, refusal.word, hints, advice=refusal.advice)
    try:
        search.grammar.head(world, tokenize(line))
    except Refusal:
        who = _first_named(search.words, world)
        menu = f" Click {who}, or press Enter on them, for a menu." if who else " F10 lists every command."
        if len(said) >= _A_SENTENCE:
            return Narration(f"That reads as story, so it is not played.{menu}", line)
        return Unknown(f"{refusal.problem}{menu}")
    return Unknown(refusal.problem, advice=refusal.advice or refusal.otherwise)


def _would_work(search: Search, world: World, word: str, near: str) -> bool:
    """A hint must be a likely slip, of a word that means nothing itself, and make a line that plays."""
    typed, meant = fold(word), fold(near)
    slip = any(OSA.distance(typed, each) <= max(1, len(each) // 4) for each in (meant, *meant.split()))
    if not slip or search.phrases.vocabulary.exactly(Word("word", typed, 0, 0)).means:
        return False
    written = near if near.endswith("=") else quote(near)
    line = re.sub(rf"(?<!\w){re.escape(word)}(?!\w)", lambda _: written, search.line, count=1)
    try:
        Draft(world).then(search.grammar, [line], highest)
    except Refusal as refusal:
        return isinstance(refusal, Incomplete)
    return True


def _first_named(words: list[Word], world: World) -> str:
    names = indexed(world.state.names)
    if not words or words[0].sort != "word":
        return ""
    found = [name for _, name in names.whole(words, 0)] or names.partly(words, 0)[1]
    return found[0] if len(found) == 1 else ""
