"""What a sentence's story holds that its events may have been meant to take."""

import re
from collections.abc import Iterator
from itertools import pairwise

from mc_console.line.verbs import Param
from mc_console.talk.lexicon.clocks import with_clock
from mc_console.talk.lexicon.words import Word
from mc_console.talk.matching.matcher import is_story
from mc_console.talk.matching.options import open_options_in
from mc_console.talk.matching.people import accepts, has_a_use_for_a_target, takes_a_target
from mc_console.talk.matching.text import makes_something
from mc_console.talk.matching.values import choices_of
from mc_console.talk.plans import Plan, Step
from mc_console.talk.readings import Reading, is_counted
from mc_rules.core.business import Roll
from mc_rules.core.entities import Named, Someone
from mc_rules.moves.rolls import picks_allowed

_A_NAME = 2
"""The most words of story that may be the name of an injury or the like."""


def numbers(plan: Plan) -> list[Word]:
    return [word for word in plan.unexplained if is_counted(word)]


def qualifiers(plan: Plan) -> list[Word]:
    counted = [reading.match for reading in plan.readings if reading.match.amount_at is not None]
    if not counted:
        return []
    units = counted[0].clause.phrases.units
    units |= {param.key for match in counted for param in match.params if param.form == "flag"}
    words = [word for step in plan.story_steps for word in step.words if not word.distance]
    return [word for word in words if word.is_in("qualifiers") or word.means & units]


def list_cut_short(plan: Plan) -> list[Word]:
    """Finds a word or a name alone after an event, which may be one more of what it names."""
    for step, story in pairwise(plan.steps):
        words = [word for word in story.words if is_story(word)]
        if not step.reading or story.reading or len(words) != 1 or story.joint not in (",", "and"):
            continue
        is_a_verb = words[0].text.endswith(("s", "ed", "ing"))
        if words[0].people or not (is_a_verb or step.reading.is_a_roll):
            return words
    return []


def subject_left_behind(plan: Plan) -> list[Word]:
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


def target_left_behind(plan: Plan) -> list[Word]:
    """Finds someone whom an earlier event names, where a roll that could be at them is at nobody."""
    for one, other in pairwise(plan.readings):
        if other.is_a_roll and one.others and not one.is_a_roll and takes_a_target(other.match):
            return [word for word in one.match.words if word.people == one.others]
    return []


def value_left_in_story(plan: Plan) -> list[Word]:
    """Finds a word in the story after an event, which one of that event's empty parameters would take."""
    for step, story in pairwise(plan.steps):
        if not step.reading or story.reading or step.reading.is_a_roll:
            continue
        match = step.reading.match
        values = {each.word for param in match.unfilled("word") for each in choices_of(match, param)}
        if found := [word for word in story.words if word.text in values]:
            return found
    return []


def _opens_it(step: Step) -> bool:
    """Whether a clause is a roll or an answer, so that an option may well follow it."""
    reading = step.reading
    return reading is not None and bool(reading.match.phrase.move or reading.match.evidence)


def option_in_someones_story(plan: Plan) -> list[Word]:
    """Finds whom the story is about, where a later clause was taken as an option of nobody in particular."""
    for story, step in pairwise(plan.steps):
        match = step.reading.match if step.reading else None
        if match and match.evidence and not (match.phrase.parts or match.subjects or _opens_it(story)):
            return [word for word in story.words[:1] if word.people]
    return []


def _named_in_story(plan: Plan) -> list[tuple[Word, Named]]:
    """Lists whoever is named in the story, and has no part in any event."""
    have_a_part = {who.id for each in plan.readings for who in (*each.subjects, *each.others)}
    named = ((word, who) for word in plan.unexplained for who in word.people or word.namesakes)
    return [(word, who) for word, who in named if isinstance(who, Someone) and who.id not in have_a_part]


def parts_to_give(plan: Plan) -> Iterator[tuple[Word, Named, Reading, Param]]:
    """Yields each event that lacks a target or a cause, with someone from the story who could be that."""
    for word, who in _named_in_story(plan):
        for reading in plan.readings:
            match = reading.match
            if match.phrase.button or (match.phrase.move and not has_a_use_for_a_target(match.phrase.move)):
                continue
            for param in match.unfilled("person", forms=("word", "after")):
                if accepts(match, param, who):
                    yield word, who, reading, param


def someone_in_story(plan: Plan) -> list[Word]:
    return [word for word, *_ in parts_to_give(plan)]


def place_in_story(plan: Plan) -> list[Word]:
    """Finds story beside a new scene that has neither a place nor a title."""
    is_nowhere = any(call.verb.word == "scene" and not call.arguments for call in plan.draft.calls)
    return [word for word in plan.unexplained if is_story(word)] if is_nowhere else []


def rival_target(plan: Plan) -> list[Word]:
    """Finds someone in a roll's own clause who could be its target, as well as the one who was taken."""
    rivals = {word.start for word, _ in _named_in_story(plan)}
    for reading in plan.readings:
        if reading.is_a_roll and reading.others:
            match = reading.match
            target = next((word for word in match.words if word.people == reading.others), None)
            if found := [w for w in reading.left if w.start in rivals and target and w.start < target.start]:
                return found
    return []


def option_left_in_story(plan: Plan) -> list[Word]:
    """Finds words of an option that is open, which the sentence says and does not pick."""
    match = plan.readings[0].match
    if any(each.match.phrase.verb.word == "pick" for each in plan.readings):
        changed = (new for _, _, new in plan.draft.changes if isinstance(new, Roll))
        roll, world = next(reversed(list(changed)), None), plan.draft.world()
        has_room = roll and len(roll.picks) < picks_allowed(world, roll)
        return [word for word in plan.unexplained if is_story(word)] if has_room else []
    if any(reading.has_a_number or reading.match.evidence for reading in plan.readings):
        return []
    return open_options_in(match, [word for step in plan.steps for word in step.words])


def thing_left_in_story(plan: Plan) -> list[Word]:
    """Finds something that someone is said to come by, where no event gives it to them."""
    carrying = plan.readings[0].match.clause.grammar.lines.carrying
    if any(
        call.verb.word == carrying or call.verb.takes_text and not call.verb.subject
        for call in plan.draft.calls
    ):
        return []
    words = [word for step in plan.steps for word in step.words]
    for at, word in enumerate(words):
        if word.is_in("buying") or (word.is_in("acquiring") and not plan.readings[-1].is_a_roll):
            line = plan.readings[0].match.clause.line
            is_followed_by_a_thing = re.match(r" (a|an|some) [^\W\d]", line[word.end :], re.IGNORECASE)
            if is_followed_by_a_thing and words[at + 1 : at + 2] and words[at + 1] in plan.unexplained:
                return [word, words[at + 1]]
    return []


def event_left_in_story(plan: Plan) -> list[Word]:
    return [word for step in plan.story_steps if step.could_be_played for word in step.words]


def name_left_in_story(plan: Plan) -> list[Word]:
    """Finds story after something new, or after an event with no name, as in `a minor injury in the hand`."""
    for reading in plan.readings:
        match = reading.match
        verb = match.words[max(match.spoken, default=0)]
        after = [word for word in plan.unexplained if word.start > verb.start and is_story(word)]
        lacks_a_name = any(param.kind.naming for param in match.unfilled("text", forms=("word", "rest")))
        is_short = len(after) <= _A_NAME and not any(word.people for word in after)
        if makes_something(match):
            name = match.words[match.subject_at or 0]
            after = [word for word in after if word.start > name.start]
        if after and (makes_something(match) or (lacks_a_name and is_short)):
            return after
    return []


def clock_left_in_story(plan: Plan) -> list[Word]:
    """Finds a clock that is named in the story, beside one that is moved."""
    moved = [each.match for each in plan.readings if each.match.phrase.verb.word == "clock"]
    return [word for word in plan.unexplained if moved and with_clock(moved[0].clause.world, [word])]
