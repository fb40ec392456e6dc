"""The table of vetoes on a whole sentence, where one clause can cast doubt on another."""

import re
from itertools import pairwise

from mc_console.talk.lexicon.words import Word
from mc_console.talk.matching.matcher import is_story
from mc_console.talk.matching.people import takes_a_target
from mc_console.talk.matching.text import makes_something
from mc_console.talk.matching.values import choices_of
from mc_console.talk.plans import Plan, Step
from mc_console.talk.readings import is_counted
from mc_console.talk.vetoes.anchors import is_a_doubt
from mc_console.talk.vetoes.veto import Severity, Veto
from mc_rules.core.dice import BANDS
from mc_rules.core.entities import Threat

_AN_AFTERTHOUGHT = 3
"""The most words in a clause that only takes back the one before."""
_A_DESCRIPTION = re.compile(r"\b(is|are) an? [^.]*(,| with) $", re.IGNORECASE)


def _story_steps(plan: Plan) -> list[Step]:
    return [step for step in plan.steps if not step.reading]


def _conditions(plan: Plan) -> list[Word]:
    if all(reading.is_a_roll and reading.match.throw.values for reading in plan.readings):
        return []  # Dice that are on the table are no maybe.
    words = [word for step in _story_steps(plan) for word in step.words]
    first = plan.steps[0].words if not plan.steps[0].reading else []
    # A band that nobody rolled is a condition, as in `on a miss, she takes 2`.
    bands = [] if any(word.people for word in first) else [word for word in first if word.means & set(BANDS)]
    return bands or [word for word in words if word.is_in("conditions")]


def _target_left_behind(plan: Plan) -> list[Word]:
    """Finds someone whom an earlier event names, where a roll that could be at them is at nobody."""
    for one, other in pairwise(plan.readings):
        if other.is_a_roll and one.others and not one.is_a_roll and takes_a_target(other.match):
            return [word for word in one.match.words if word.people == one.others]
    return []


def _hearsay(plan: Plan) -> list[Word]:
    found: list[Word] = []
    for step in plan.steps:
        if step.joint == ".":
            found = []
        if step.reading and found and not (step.reading.is_a_roll or step.reading.match.evidence):
            return found
        if not step.reading:
            found += [word for word in step.words if word.is_in("hearsay")]
    return []


def _afterthought(plan: Plan) -> list[Word]:
    last = plan.steps[-1]
    if last.reading or len(last.words) > _AN_AFTERTHOUGHT:
        return []
    match = plan.readings[-1].match
    if match.throw.values:  # What follows the dice is a remark on them, as in `8, not great`.
        return [word for word in last.words[-1:] if word.is_in("retractions")]
    return [word for word in last.words if word.is_in("retractions") or is_a_doubt(match, word)]


def _doubt_carried_over(plan: Plan) -> list[Word]:
    """In `sarl wants to stab rue and flee`, the second verb is as doubtful as the first."""
    for story, step in pairwise(plan.steps):
        if step.reading and not story.reading and not step.reading.is_a_roll:
            match = step.reading.match
            has_no_subject = not any(word.people and word.is_spoken for word in match.words[:1])
            is_lead_in = (
                len(story.words) <= _AN_AFTERTHOUGHT and step.joint != "and" and not story.words[0].people
            )
            doubts = [word for word in story.words if is_a_doubt(match, word)]
            if doubts and has_no_subject and not is_lead_in:
                return doubts
    return []


def _numbers(plan: Plan) -> list[Word]:
    return [word for word in plan.unexplained if is_counted(word)]


def _qualifiers(plan: Plan) -> list[Word]:
    counted = [reading.match for reading in plan.readings if reading.match.amount_at is not None]
    if not counted:
        return []
    units = counted[0].clause.phrases.units
    words = [word for step in _story_steps(plan) for word in step.words if not word.distance]
    return [word for word in words if word.is_in("qualifiers") or word.means & units]


def _list_cut_short(plan: Plan) -> list[Word]:
    """Finds a word or a name alone after an event, which may be one more of what it names."""
    for step, story in pairwise(plan.steps):
        words = [word for word in story.words if is_story(word)]
        if not step.reading or story.reading or len(words) != 1 or story.joint not in (",", "and"):
            continue
        is_a_verb = words[0].text.endswith(("s", "ed", "ing"))
        if words[0].people or not (is_a_verb or step.reading.is_a_roll):
            return words
    return []


def _subject_left_behind(plan: Plan) -> list[Word]:
    """Finds a name that ends some story, where "and" joins it to the subject of an event."""
    for story, step in pairwise(plan.steps):
        if not step.reading or story.reading or step.joint != "and":
            continue
        subject = step.reading.match.words[0]
        last = story.words[-1]
        is_known = last.people or (last.means and not last.distance)
        is_a_stranger = len(story.words) == 1 and last.capital and not is_known
        is_another = is_a_stranger or last.people not in ((), subject.people)
        is_another = is_another and subject.text not in ("he", "she", "they")
        if is_another and subject.people and subject.is_spoken:
            return story.words[-1:]
    return []


def _opens_it(step: Step) -> bool:
    """Whether a clause is a roll or an answer, so that an option may well follow it."""
    reading = step.reading
    return reading is not None and bool(reading.match.phrase.move or reading.match.evidence)


def _option_in_someones_story(plan: Plan) -> list[Word]:
    """Finds whom the story is about, where a later clause was taken as an option of nobody in particular."""
    for story, step in pairwise(plan.steps):
        match = step.reading.match if step.reading else None
        if match and match.evidence and not (match.phrase.parts or match.subjects or _opens_it(story)):
            return [word for word in story.words[:1] if word.people]
    return []


def _value_left_in_story(plan: Plan) -> list[Word]:
    """Finds a word in the story after an event, which one of that event's empty parameters would take."""
    for step, story in pairwise(plan.steps):
        if not step.reading or story.reading or step.reading.is_a_roll:
            continue
        match = step.reading.match
        values = {each.word for param in match.unfilled("word") for each in choices_of(match, param)}
        if found := [word for word in story.words if word.text in values]:
            return found
    return []


def _unmet_victim(plan: Plan) -> list[Word]:
    """Finds someone of whom the players would first hear because a PC is said to have killed them."""
    told = [event.who[-1] for event in plan.draft.events if event.kind == "killing" and not event.private]
    named = [word for step in plan.steps for word in step.words if len(word.people) == 1]
    return [
        word for word in named if isinstance(who := word.people[0], Threat) and who.id in told and not who.met
    ]


def _unnoticed_arrival(plan: Plan) -> list[Word]:
    """Finds what says that the party does not know of someone, whose arrival the players would be told."""
    if not any(reading.match.phrase.verb.word == "enters" for reading in plan.readings):
        return []
    words = plan.unexplained
    if any(word.is_in("negations") for word in words):
        return [word for word in words if word.is_in("noticing") or word.is_in("hiding")]
    return [word for word in words if word.is_in("hiding")]


def _amount_in_a_description(plan: Plan) -> list[Word]:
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


def _said_twice(plan: Plan) -> bool:
    """The same thing twice over, as in `+3 xp, +1 of it new`, is more likely one thing put two ways."""
    for one, other in pairwise(step for step in plan.steps if step.reading):
        assert one.reading and other.reading
        is_the_same = one.reading.match.phrase.verb is other.reading.match.phrase.verb
        people = [(each.subjects, each.others) for each in (one.reading, other.reading)]
        if (
            is_the_same
            and people[0] == people[1]
            and other.joint != "and"
            and not other.reading.match.evidence
        ):
            return True
    return False


VETOES: dict[Severity, list[Veto[Plan]]] = {
    Severity.UNLIKELY: [
        Veto("condition", "if the rope snaps, sarl dies", "That says {}, so it is not played.", _conditions),
        Veto("hearsay before", "the rumor is true, sarl is dead", "That says {}, so it is not played.",
             _hearsay),
        Veto("afterthought", "sarl dies, wait no", "That ends in {}, so it is not played.", _afterthought),
        Veto("doubt carried over", "sarl wants to stand up and flee", "That says {}, so it is not played.",
             _doubt_carried_over),
    ],
    Severity.OFFER: [
        Veto("unexplained number", "rue takes 2 harm and 3 dogs bark", "Nothing explains {}.", _numbers),
        Veto("qualifier beside", "rue takes 2 harm, doubled by the poison", "Does {} change the amount?",
             _qualifiers),
        Veto("list cut short", "rue highlights cool and grit", "{} was not understood.", _list_cut_short),
        Veto("subject left behind", "rue and ama roll danger 8", "What part has {} in that?",
             _subject_left_behind),
        Veto("someone's story", "ama nods and steps aside", "What part has {} in that?",
             _option_in_someones_story),
        Veto("unmet victim", "rue kills oss", "The players have not met {}. Shall they be told?",
             _unmet_victim),
        Veto("unnoticed arrival", "oss is here, but rue doesn't see him",
             "That says {}. Shall the players be told?", _unnoticed_arrival),
        Veto("amount in a description", "sarl is a thug with 2 harm", "Does {} only describe them?",
             _amount_in_a_description),
        Veto("value in story", "rue mounts up, a camel snorts", "Is {} part of that?",
             _value_left_in_story),
        Veto("target left behind", "rue vs. sarl, single combat: 9", "Is the roll at {}?",
             _target_left_behind),
        Veto("said twice", "rue +3 xp, +1 xp", "Do both happen?", _said_twice),
    ],
}  # fmt: skip
