"""What to say of a line that holds no event: the nearest thing that works, or that it is story."""

import re

from rapidfuzz.distance import OSA, LCSseq

from mc_console.line.draft import Draft
from mc_console.line.kinds import Scope
from mc_console.line.parsing.arguments import Incomplete
from mc_console.line.parsing.everyday import EVERYDAY
from mc_console.line.parsing.short_forms import as_a_segment
from mc_console.line.tokens import quote, tokenize
from mc_console.talk import corrections
from mc_console.talk.lexicon.words import Word
from mc_console.talk.matching.matcher import is_story
from mc_console.talk.meaning import BOT, highest
from mc_console.talk.plans import Plan
from mc_console.talk.readings import is_counted
from mc_console.talk.refusals import Narration, Readings
from mc_console.talk.search import Search
from mc_console.talk.verdict import MOST_READINGS, stretches
from mc_console.talk.vetoes.veto import quoted
from mc_rules.campaign import clocks
from mc_rules.campaign.mentions import is_everyday
from mc_rules.core.business import Roll
from mc_rules.core.entities import Character, Someone
from mc_rules.core.pack_format import Move
from mc_rules.core.refusals import Ambiguous, Refusal, Unknown
from mc_rules.core.story import Place
from mc_rules.core.words import exactly, fold

_LIKELY_TOTALS = range(4, 17)
_AT_AN_HOUR = re.compile(r"at (\d\d?(?::00| o['’]clock))[:,]? (.+)", re.IGNORECASE)
_A_COMMAND = 4
"""A line of more words than this is likelier a sentence than a command with a mistake in it."""


def _plays(search: Search, line: str, in_part: bool = True) -> bool:
    """Whether a line would play, or with `in_part`, could be typed on until it does."""
    try:
        Draft(search.world).then(search.grammar, [line], highest)
    except Refusal as refusal:
        return in_part and isinstance(refusal, Incomplete)
    return True


def _mended(search: Search, refusal: Refusal | None) -> list[str]:
    """Lists the lines that would play if one word were a slip of something near it."""
    if not isinstance(refusal, Unknown) or not refusal.word or is_everyday(refusal.word):
        return []
    typed = fold(refusal.word)
    if search.phrases.vocabulary.exactly(Word("word", typed, 0, 0)).means:
        return []
    lines = []
    for near in refusal.near:
        meant = fold(near)
        if any(OSA.distance(typed, each) <= max(1, len(each) // 4) for each in (meant, *meant.split())):
            written = near if near.endswith("=") else quote(near)
            before, _, after = search.line.partition(refusal.word)
            lines.append(before + written + after)
    return [line for line in lines if _plays(search, line)]


def spelled_each_way(search: Search, refusal: Refusal) -> Refusal:
    """Turns the refusal of a word that could be several things into a list of the lines that would play."""
    if not isinstance(refusal, Ambiguous) or not refusal.word or refusal.word not in search.line:
        return refusal
    start = search.line.rindex(refusal.word)
    end = start + len(refusal.word)
    lines = [search.line[:start] + quote(each) + search.line[end:] for each in refusal.candidates]
    playable = [line for line in lines[:MOST_READINGS] if _plays(search, line, in_part=False)]
    if len(playable) < len(lines):
        return refusal
    return Readings(playable, f"Which is “{refusal.word}”?", at_fault=[(start, end)])


def is_a_command(search: Search, refusal: Refusal) -> bool:
    """Whether the line is plainly meant for the strict grammar, so that its refusal is the one to give."""
    tokens = tokenize(search.line)
    if any(token.key for token in tokens) or len(tokens) == 1:
        return True
    try:
        head = search.grammar.head(search.world, tokens)
    except Refusal:
        if isinstance(refusal, Incomplete | Ambiguous):
            return len(tokens) < _A_COMMAND - 1
        # Any story has a word that the grammar does not know. Its other refusals say what to type.
        is_story = (isinstance(refusal, Unknown) and refusal.word) or tokens[0].bare in EVERYDAY
        return len(tokens) < _A_COMMAND and not is_story
    if tokens[0].bare in EVERYDAY and any(each.start == tokens[0].start for each in head.in_full):
        return False  # "The" is no abbreviation of `theme` in a sentence.
    if search.words and search.tagged and search.tagged[0].start > search.words[0].start:
        return len(tokens) < _A_COMMAND  # Its verb may only open a sentence, as "meanwhile" does.
    is_whole = not any(each.start > tokens[0].start or not head.who for each in head.in_full)
    return is_whole and (len(tokens) <= _A_COMMAND or not isinstance(refusal, Unknown))


def _is_short_for(words: list[Word], move: Move) -> bool:
    """Whether a word is a move's with letters left out, as "mkt" is."""
    names = (move.id, *fold(move.name).split())
    return any(
        name[0] == word.text[0] and LCSseq.similarity(word.text, name) == len(word.text) > 2
        for word in words
        for name in names
        if word.text not in names
    )


def _is_told_with(search: Search, words: list[Word], move: Move) -> bool:
    """Whether the first of some words is one by which the log or the recap tells of a move."""
    told = [text for _, text in move.told or () if isinstance(text, str)]
    stems = search.phrases.vocabulary.stems_of(" ".join((move.says, *told)))
    return any(word.stem in stems for word in words[:1])


def _scene_heading(search: Search, note: str) -> Readings | None:
    """Offers a scene for a line such as `Later that night, at the Observatory`, which names only a place."""
    words = [word for word in search.tagged if not word.is_in("prepositions") and word.text != "."]
    named = [at for at, word in enumerate(words) if word.people]
    if len(named) != 1 or not isinstance(place := words[named[0]].people[0], Place):
        return None
    beside = (*words[max(named[0] - 1, 0) : named[0]], *words[named[0] + 1 : named[0] + 2])
    line = f"scene at={search.grammar.name(place)}"
    stands_apart = len(words) > 1 and all(word.sort == "mark" for word in beside)
    is_where_they_are = named[0] == len(words) - 1 and any(word.is_in("company") for word in search.words)
    if not (stands_apart or is_where_they_are) or not _plays(search, line):
        return None
    return Readings([line], "Is that a new scene?", note, note)


def _called_dice(words: list[Word]) -> list[Word]:
    """Returns the numbers that end a sentence, if they are its only ones and could be a roll."""
    said = [word for word in words if word.sort != "mark" and word.text != "and"]
    dice = [word for word in said if is_counted(word)]
    if not dice or said[-len(dice) :] != dice or any(word.signed for word in dice):
        return []
    return dice if len(dice) > 1 or dice[0].value in _LIKELY_TOTALS else []


def _unknown_words(search: Search) -> list[Word]:
    words = (word for word in search.tagged if word.sort == "word")
    return [word for word in words if is_story(word) and not word.is_in("calling")]


def _rolls_for(search: Search, who: Character, target: Someone | None, dice: list[Word]) -> dict[str, str]:
    """Returns the lines by which a PC could roll these dice, likeliest first, each with its move's word."""
    name, unknown = search.grammar.name, _unknown_words(search)
    moves = [
        move for move in search.world.moves_of(who) if move.stat and (target or move.target != "required")
    ]
    just_rolled = [roll.move for roll in search.world.all(Roll)[-1:] if roll.who != who.id and not unknown]
    moves.sort(key=lambda move: (not _is_short_for(unknown, move), (move.target == "none") == bool(target)))
    moves.sort(key=lambda move: not _is_told_with(search, unknown, move))
    moves.sort(key=lambda move: move.id not in just_rolled)  # The party may be rolling it in turn.
    lines: dict[str, str] = {}
    for move in moves:
        verb = search.grammar.move_verb(move).word
        whom = [name(target)] if target and move.target != "none" else []
        line = " ".join((name(who), verb, *whom, *(word.text for word in dice)))
        if len(lines) < MOST_READINGS and _plays(search, line, in_part=False):
            lines[line] = verb
    return lines


def _segments_meant(search: Search, note: str) -> Readings | None:
    """Offers each clock, the newest first, for a line such as `at 9 o'clock the wells run dry`."""
    if not (said := _AT_AN_HOUR.fullmatch(search.line)):
        return None
    names = dict.fromkeys(clock.name for _, clock in reversed(clocks.running(search.world)))
    lines = (
        as_a_segment(search.world, f"{name} at {said[1]}: {said[2]}", search.grammar.name)
        for name in list(names)[:MOST_READINGS]
    )
    playable = [line for line in lines if _plays(search, line)]
    return Readings(playable, "Is that a segment of a clock?", note) if playable else None


def each_pick_alone(search: Search, plan: Plan, note: str) -> Readings | None:
    """Offers each option by itself, where a sentence has words of more options than may be picked."""
    match = plan.readings[0].match
    if plan.readings[1:] or match.phrase.verb.word != "pick" or match.spoken:
        return None
    head, _, picks = plan.readings[0].lines[0].partition("pick ")
    lines = [f"{head}pick {each}" for each in picks.split()]
    playable = [line for line in lines if _plays(search, line, in_part=False)]
    return Readings(playable, "Which of them is picked?", note) if playable else None


def rolls_for_two_faces(search: Search, note: str) -> Readings | None:
    """Offers a PC's moves for a refused line that ends in two faces, as `Rue shoots Sarl, 3 and 3` does."""
    is_a_throw = len(_called_dice(search.tagged)) == 2 and any(word.text == "," for word in search.words)
    return _rolls_meant(search, note) if is_a_throw else None


def _rolls_meant(search: Search, note: str) -> Readings | None:
    """Offers a PC's moves for a line that has dice and no move, and to remember the word that it has."""
    dice, unknown = _called_dice(search.tagged), _unknown_words(search)
    named = [who for word in search.tagged for who in word.people if isinstance(who, Someone)]
    if not (dice and named and isinstance(named[0], Character)):
        return None
    leader_of = search.grammar.lines.leader_of
    others = (each for each in named if named[0] not in (each, leader_of(search.world, each)))
    lines = _rolls_for(search, named[0], next(others, None), dice)
    if not lines:
        return None
    if not unknown:
        return Readings(list(lines), "Which move is that?", note)
    new, story = unknown[0], note if len(unknown) > 1 else ""
    several = Readings(
        list(lines), f"Which move is {quoted(search.line, [new])}?", note, story, "", stretches([new])
    )
    if new.distance or not new.means:
        word = search.line[new.start : new.end].lower()
        several.lessons = {line: f"alias {word} = {verb}" for line, verb in lines.items()}
    return several


def page_called(search: Search) -> str:
    """Finds the page whose whole name the line is. A verb's word is never one: `end` may end a battle."""
    if len(search.words) > _A_COMMAND:
        return ""
    scope = Scope(search.world)
    listed = (
        each.word for verb in search.phrases.verbs("show") for each in verb.params[0].kind.suggest(scope)
    )
    verbs = {word for verb in search.grammar.verbs for word in verb.word.split()}
    pages = (word for word in listed if word not in search.world.state.names and word not in verbs)
    return next(iter(exactly(search.line.lstrip(BOT), pages)), "")


def _slip_mended(search: Search, refusal: Refusal | None, note: str) -> Readings | None:
    mended = _mended(search, refusal)
    if not (mended and isinstance(refusal, Unknown)):
        return None
    start = search.line.index(refusal.word)
    return Readings(mended, refusal.problem, note, at_fault=[(start, start + len(refusal.word))])


def _without_near_words(refusal: Unknown) -> Unknown:
    """Leaves out the nearest words, which have been tried and would not play."""
    return Unknown(refusal.problem, advice=refusal.advice or refusal.otherwise)


def _unexplained(search: Search, numbers: list[Word], note: str) -> Readings:
    unknown = [word for word in _unknown_words(search) if not word.means]
    also = f" Not understood: {quoted(search.line, unknown)}." if 0 < len(unknown) <= 2 else ""
    question = f"Nothing explains {quoted(search.line, numbers)}.{also}"
    return Readings([], question, note, at_fault=stretches(numbers))


def _as_story(search: Search) -> Narration:
    is_a_sentence = len(search.words) > _A_COMMAND  # Among so many words, a near miss is no slip.
    doubts = (each for each in search.doubts if not (is_a_sentence and each.name == "slip in story"))
    doubt = next((each for each in doubts if each.words and each.says), None)
    if doubt:
        return Narration(doubt.message(search.line), search.line, doubt.name, stretches(doubt.words))
    return Narration("", search.line)


def why_not(search: Search, refusal: Refusal | None) -> Refusal:
    """Returns the most helpful thing to say of a line with no event. `refusal` is the strict grammar's."""
    note = f"note {search.line}"
    numbers = [word for word in search.tagged if is_counted(word)]
    if numbers and corrections.is_a_correction(search):
        return Readings([], "To correct an entry, type amend, its number and the right line.", note)
    rolls = _rolls_meant(search, note)
    if rolls and any(_is_short_for(search.words[1:2], move) for move in search.world.content.moves.values()):
        return rolls
    if mended := _slip_mended(search, refusal, note):
        return mended
    if refusal and is_a_command(search, refusal) and not any(each.says for each in search.doubts):
        return (
            _without_near_words(refusal)
            if isinstance(refusal, Unknown)
            else spelled_each_way(search, refusal)
        )
    if numbers:
        return rolls or _segments_meant(search, note) or _unexplained(search, numbers, note)
    return _scene_heading(search, note) or _as_story(search)
