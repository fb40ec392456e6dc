"""Where one clause of a sentence casts doubt on the event in another."""

import re
from itertools import pairwise

from mc_console.talk.lexicon.words import Word, stem_of
from mc_console.talk.matching.match import Match
from mc_console.talk.matching.options import STRONG
from mc_console.talk.matching.text import makes_something
from mc_console.talk.plans import Plan
from mc_console.talk.vetoes.anchors import is_a_doubt
from mc_rules.core.dice import BANDS
from mc_rules.core.entities import Someone

_AN_AFTERTHOUGHT = 3
"""The most words in a clause that only takes back the one before."""
_A_LABEL = 2
_TURNING_BACK = ("undo", "redo", "strike")
_ONE_MORE = re.compile(r"((?:\w+ more|another|one|a single) [^,.]*?),? and ", re.IGNORECASE)
_A_DESCRIPTION = re.compile(r"\b(is|are) an? [^.]*(,| with) $", re.IGNORECASE)


def conditions(plan: Plan) -> list[Word]:
    if all(reading.is_a_roll and reading.match.throw.values for reading in plan.readings):
        return []  # Dice that are on the table are no maybe.
    words = [word for step in plan.story_steps for word in step.words]
    first = plan.steps[0].words if not plan.steps[0].reading else []
    # A band that nobody rolled is a condition, as in `on a miss, she takes 2`.
    bands = [] if any(word.people for word in first) else [word for word in first if word.means & set(BANDS)]
    return bands or [word for word in words if word.is_in("conditions")]


def what_it_would_take(plan: Plan) -> list[Word]:
    """Finds the "one more hit" of `one more hit and rue takes 2 harm`, which may be yet to come."""
    found = _ONE_MORE.match(plan.readings[0].match.clause.line)
    words = [word for word in plan.words if found and word.is_spoken and word.end <= found.end(1)]
    return words if any(word in plan.story for word in words) else []


def hearsay(plan: Plan) -> list[Word]:
    found: list[Word] = []
    for step in plan.steps:
        if step.joint == ".":
            found = []
        if step.reading and found and not (step.reading.is_a_roll or step.reading.match.evidence):
            return found
        if not step.reading:
            found += [word for word in step.words if word.is_in("hearsay")]
    return []


def afterthought(plan: Plan) -> list[Word]:
    last = plan.steps[-1]
    if last.reading or len(last.words) > _AN_AFTERTHOUGHT:
        return []
    match = plan.readings[-1].match
    if match.throw.values:  # What follows the dice is a remark on them, as in `8, not great`.
        return [word for word in last.words[-1:] if word.is_in("retractions")]
    return [word for word in last.words if word.is_in("retractions") or is_a_doubt(match, word)]


def doubt_carried_over(plan: Plan) -> list[Word]:
    """In `sarl wants to stab rue and flee`, the second verb is as doubtful as the first."""
    for story, step in pairwise(plan.steps):
        if step.reading and not story.reading and not step.reading.is_a_roll:
            match = step.reading.match
            has_no_subject = not any(word.people and word.is_spoken for word in match.words[:1])
            is_lead_in = (
                len(story.words) <= _AN_AFTERTHOUGHT and step.joint != "and" and not story.words[0].people
            )
            is_lead_in = is_lead_in and not story.words[0].is_in("asking")
            doubts = [word for word in story.words if is_a_doubt(match, word)]
            if doubts and has_no_subject and not is_lead_in:
                return doubts
    return []


def failure(plan: Plan) -> list[Word]:
    """Finds the "wide" of `sarl shoots rue, but it goes wide`, beside an event with no number."""
    if any(reading.has_a_number or reading.is_a_roll or reading.match.evidence for reading in plan.readings):
        return []
    return [word for word in plan.story if word.is_in("failing")]


def awaited_instead(plan: Plan) -> list[Word]:
    """Finds story beside a payment, while the table waits for one of its own kind from that person."""
    for reading in plan.readings:
        clause, word = reading.match.clause, reading.match.phrase.verb.word
        payers = (who for who in reading.subjects if isinstance(who, Someone))
        due = {each for who in payers for each in clause.grammar.lines.awaited(clause.world, who)}
        verbs = (verb for each in due - {word} for verb in clause.phrases.verbs(each))
        is_its_unit = any(stem_of(word) in clause.phrases.beside(verb) for verb in verbs)
        if is_its_unit and reading.match.phrase.sign == "-" and plan.story:
            return plan.story
    return []


def said_twice(plan: Plan) -> bool:
    """The same thing twice over, as in `+3 xp, +1 of it new`, is more likely one thing put two ways."""
    for one, other in pairwise(step for step in plan.steps if step.reading):
        assert one.reading and other.reading
        is_the_same = one.reading.match.phrase.verb is other.reading.match.phrase.verb
        people = [(each.subjects, each.others) for each in (one.reading, other.reading)]
        is_a_list = other.joint == "and" and one.reading.has_a_number == other.reading.has_a_number
        if is_the_same and people[0] == people[1] and not (is_a_list or other.reading.match.evidence):
            return True
    return False


def amount_in_a_description(plan: Plan) -> list[Word]:
    """Finds the 2 of `sarl is a brute with 2 harm`, which says what he is and not what befalls him."""
    for reading in plan.readings:
        match = reading.match
        if match.amount_at is None or match.phrase.key or makes_something(match):
            continue
        amount = match.words[match.amount_at]
        if (
            amount.is_spoken
            and not amount.signed
            and _A_DESCRIPTION.search(match.clause.line[: amount.start])
        ):
            return [amount]
    return []


def label(plan: Plan) -> list[Word]:
    """Finds a heading such as `last week:` or `todo:`, under which an event may not be happening now."""
    first, match = plan.steps[0], plan.readings[0].match
    before, colon, _ = match.clause.line.partition(":")
    words = [word for word in plan.story if word.end <= len(before)]
    is_a_speaker = any(word.people and word.end <= len(before) for word in first.words)
    is_a_heading = colon and len(before.split()) <= _A_LABEL and not is_a_speaker
    is_harmless = all(word.means & match.vocabulary.openings or word.is_in("headings") for word in words)
    return words if is_a_heading and not is_harmless else []


def correction(plan: Plan) -> list[Word]:
    """Finds a word such as "sorry", which says that the event is instead of an earlier one."""
    if any(reading.match.phrase.verb.at_table or reading.is_a_roll for reading in plan.readings):
        return []
    return [word for word in plan.unexplained if word.is_in("correcting")]


def undoing_in_story(plan: Plan) -> list[Word]:
    """Finds story beside a word such as "oops", which may be about something else than the last entry."""
    is_undoing = any(call.verb.word in _TURNING_BACK for call in plan.draft.calls)
    return plan.story if is_undoing else []


def _is_loose(match: Match, is_beside_a_roll: bool) -> bool:
    """Whether an event rests on a button's words, on free text or on a noun, or has words to spare."""
    # What someone picks up as they make a move may only be handled, and what they "have" only describes them.
    is_gained = not is_beside_a_roll and "has" not in match.words[match.head].means
    is_gear = is_gained and any(param.kind.listed for param in match.params)
    is_a_noun = match.word_before(match.head) in ("the", "a") and match.phrase.verb.word != "clock"
    return bool(match.left or match.phrase.button or (match.prose and not is_gear) or is_a_noun)


def unanchored_among_others(plan: Plan) -> list[Word]:
    """Finds an event with no number that was put together from one clause, beside another event."""
    for reading in plan.readings if len(plan.readings) > 1 else ():
        match = reading.match
        if 0 < match.evidence < STRONG and not (match.spoken or reading.has_a_number):
            return [match.words[at] for at in sorted(match.listed)]
        is_anchored = reading.has_a_number or (reading.is_anchored and not match.phrase.button)
        if not is_anchored and _is_loose(match, any(each.is_a_roll for each in plan.readings)):
            return [match.words[match.head]]
    return []
