"""What is wrong with a roll's dice."""

from itertools import pairwise

from mc_console.talk.lexicon.words import Word
from mc_console.talk.matching.match import Match
from mc_console.talk.vetoes.shape import story
from mc_rules.core.dice import EDGES

_LIKELY_TOTAL = 4
"""A smaller number after a move is more likely an amount of something."""
_MOST_MODIFIER = 2
"""Any more than this, added to a number that one die could show, is likelier the other die."""
_MOST_FACE = 6
_BETWEEN_FACES = ("and", "plus", "then")
_CALLING_MARKS = frozenset({",", ":", "(", "=", "-", "->", "."})


def is_a_roll(match: Match) -> bool:
    return bool(match.phrase.move) and any(param.kind.takes == "dice" for param in match.params)


def _numbers(match: Match) -> list[Word]:
    return [match.words[at] for at in match.throw.places if match.words[at].sort == "number"]


def says_roll(match: Match) -> bool:
    return match.clause.to_a_bot or any(word.means & {"roll", "2d6"} for word in match.words)


def _are_faces(match: Match) -> bool:
    """Whether the game's dice could show the numbers. Some games throw one more for advantage."""
    sides, values = match.clause.world.game.scale.formula.sides, match.throw.values
    most = len(sides) + 1 if any(param.key in EDGES for param in match.params) else len(sides)
    return len(values) <= most and all(1 <= face <= max(sides) for face in values)


def cannot_be_thrown(match: Match) -> list[Word]:
    throw, numbers = match.throw, _numbers(match)
    are_several = len(throw.values) > 1
    has_a_stray_sign = are_several and any(word.sign in ("sum", "dash") for word in numbers)
    is_wrong = has_a_stray_sign or (are_several and not _are_faces(match)) or min(throw.values, default=0) < 0
    return numbers if is_wrong else []


def does_not_add_up(match: Match) -> bool:
    """Whether the dice, their total and their band were not all said of one throw."""
    throw, scale = match.throw, match.clause.world.game.scale
    bands = [scale.named(name) for name in throw.bands]
    if len(bands) > 1 or None in bands:
        return True
    if throw.total is not None:
        is_unexplained = len(throw.values) == 1 and not (throw.bonus or throw.formula)
        return is_unexplained or bool(throw.bonus and sum(throw.values) + throw.bonus != throw.total)
    return len(throw.values) == 1 and any(
        band and throw.values[0] not in scale.totals(band) for band in bands
    )


def loses_its_bonus(match: Match) -> bool:
    """Only a move, or an amount that may be dice, has a place for what a dice bot's formula adds."""
    others = (word for at, word in enumerate(match.words) if at != match.amount_at)
    return not match.phrase.move and any("2d6" in word.means and word.value for word in others)


def has_no_dice(match: Match) -> bool:
    throw = match.throw
    if not is_a_roll(match) or throw.values or throw.bands:
        return False
    if match.phrase.button:
        return False
    is_asked_for = any(word.means & {"roll", "2d6"} for word in match.words)
    return (
        not (is_asked_for if throw.bonus else says_roll(match))
        or len(match.subjects) > 1
        or bool(story(match))
    )


def is_only_story(match: Match) -> bool:
    """With no dice, one word of a move's among others is no roll. Its whole name may be."""
    is_named = match.phrase.own_name and len(match.spoken) > 1
    is_rolled = is_a_roll(match) and (match.throw.places or (says_roll(match) and match.phrase.own_name))
    return bool(match.phrase.move and story(match)) and not (is_rolled or is_named or match.evidence)


def is_not_called(match: Match) -> list[Word]:
    """In a sentence, dice follow a word such as "rolls", a comma, or the move's own words."""
    places = match.throw.places
    if not story(match) or not places or len(match.throw.values) > 1:
        return []
    numbers = [at for at in places if match.words[at].sort == "number"]
    if numbers:
        return [] if _is_called(match, numbers[0]) else _numbers(match)
    # A band alone, as in "and misses", may be story too.
    is_called = says_roll(match) or match.phrase.own_name or match.words[places[0] - 1].text == ","
    return [] if is_called else [match.words[at] for at in places]


def _is_called(match: Match, at: int) -> bool:
    is_last = all(word.sort == "mark" for word in match.clause.words[at + 1 :])
    if is_last and match.word_before(at) in ("a", "an"):
        return True  # As in `and scrapes a 7`.
    before = at - 1
    while before >= 0 and before not in match.left:
        word = match.words[before]
        if word.is_in("calling") or word.text in _CALLING_MARKS or word.people or before in match.spoken:
            return True
        before -= 1
    is_a_total = match.words[at].value >= _LIKELY_TOTAL and match.word_before(at) not in ("at", "for")
    return is_last and is_a_total and match.phrase.own_name and _is_no_label(match, before)


def _is_no_label(match: Match, at: int) -> bool:
    """Whether a word ends a phrase such as "across the bridge", and is not like the "room" of `in room 9`."""
    has_an_article = at > 0 and match.word_before(at) in ("the", "a", "his", "her", "their")
    return has_an_article and match.words[at - 1].is_in("prepositions")


def is_too_small(match: Match) -> list[Word]:
    throw, numbers = match.throw, _numbers(match)
    if len(throw.values) != 1 or says_roll(match) or throw.bands or numbers[0].sign:
        return []
    is_leading = numbers[0].start < match.words[match.head].start  # It is then more like an amount.
    before = match.words[: match.throw.places[0]][-1:]
    is_called = any(
        (word.is_in("calling") and not word.is_in("small")) or "get" in word.means for word in before
    )
    least = _LIKELY_TOTAL + 2 if is_leading else _LIKELY_TOTAL
    return numbers[:1] if throw.values[0] < least and not is_called else []


def may_be_two_faces(match: Match) -> bool:
    throw = match.throw
    is_one_face = len(throw.values) == 1 and throw.values[0] <= _MOST_FACE and throw.total is None
    return is_one_face and _MOST_MODIFIER < abs(throw.bonus) <= _MOST_FACE


def may_hold_the_stat(match: Match) -> bool:
    return "stat added" in match.guesses and match.throw.total is None and not match.throw.formula


def has_its_band_as_a_verb(match: Match) -> bool:
    places = match.throw.places
    is_rolling = any(word.means & match.vocabulary.rolling for word in match.words)
    return places == (match.head - 1,) and match.words[places[0]].sort == "word" and not is_rolling


def faces_apart(match: Match) -> list[Word]:
    """Finds two numbers that were taken as the faces of one throw, though other words come between them."""
    faces = [
        at for at in match.throw.places if match.words[at].sort == "number" and not match.words[at].signed
    ]
    for one, other in pairwise(faces[: len(match.throw.values)]):
        between = match.words[one + 1 : other]
        if any(word.sort != "mark" and word.text not in _BETWEEN_FACES for word in between):
            return [match.words[one], match.words[other]]
    return []


def target_in_another_clause(match: Match) -> list[Word]:
    """Finds the "ama" of `while ama sleeps, rue reads the room, 9`."""
    before = match.words[: match.subject_at or 0] if is_a_roll(match) and story(match) else []
    for at, word in enumerate(before):
        if word.people == match.others != () and any(each.text == "," for each in before[at:]):
            return [word]
    return []


def other_move_first(match: Match) -> list[Word]:
    """Finds the "danger" of `rue danger 4 4 read`, which stands where the move that was taken does not."""
    at = (match.subject_at or 0) + 1
    if not is_a_roll(match) or at not in match.left or not match.throw.places:
        return []
    is_a_move = any(verb.fixed.get("move") for verb in match.clause.phrases.verbs(match.words[at].text))
    return [match.words[at]] if is_a_move and min(match.throw.places) < match.head else []


def move_as_a_noun(match: Match) -> list[Word]:
    """Finds a move's one word in `runs like a cat, grit 9`, where the stat could be all the roll."""
    if not is_a_roll(match) or len(match.spoken) != 1 or "stat" not in match.filled or not story(match):
        return []
    return [match.words[match.head]] if match.word_before(match.head) in ("a", "an", "the") else []
