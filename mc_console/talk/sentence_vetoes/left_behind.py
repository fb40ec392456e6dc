"""What a sentence's story holds that its events may have been meant to take."""

from itertools import pairwise

from mc_console.talk.lexicon.clocks import with_clock
from mc_console.talk.lexicon.words import Word
from mc_console.talk.matching.matcher import is_story
from mc_console.talk.matching.options import open_options_in
from mc_console.talk.matching.text import makes_something
from mc_console.talk.matching.values import choices_of
from mc_console.talk.plans import Plan
from mc_console.talk.readings import is_counted
from mc_rules.core.business import Roll
from mc_rules.moves.rolls import picks_allowed

_A_NAME = 2
"""The most words of story that may be a name."""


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


def value_left_in_story(plan: Plan) -> list[Word]:
    """Finds a word in the story after an event, which one of that event's empty parameters would take."""
    for match in (reading.match for reading in plan.readings if not reading.is_a_roll):
        values = {each.word for param in match.unfilled("word") for each in choices_of(match, param)}
        after = (word for word in plan.unexplained if word.start > match.words[match.head].start)
        if found := [word for word in after if word.text in values]:
            return found
    return []


def place_in_story(plan: Plan) -> list[Word]:
    """Finds story beside a new scene that has neither a place nor a title."""
    is_nowhere = any(call.verb.word == "scene" and not call.arguments for call in plan.draft.calls)
    return plan.story if is_nowhere else []


def event_left_in_story(plan: Plan) -> list[Word]:
    return [word for step in plan.story_steps if step.could_be_played for word in step.words]


def clock_left_in_story(plan: Plan) -> list[Word]:
    """Finds a clock that is named in the story, beside one that is moved."""
    moved = [each.match for each in plan.readings if each.match.phrase.verb.word == "clock"]
    return [word for word in plan.unexplained if moved and with_clock(moved[0].clause.world, [word])]


def _picks_are_left(plan: Plan) -> bool:
    rolls = [new for _, _, new in plan.draft.changes if isinstance(new, Roll)]
    return bool(rolls) and len(rolls[-1].picks) < picks_allowed(plan.draft.world(), rolls[-1])


def option_left_in_story(plan: Plan) -> list[Word]:
    """Finds story that may be one more pick, or an open option's word in a sentence that picks nothing."""
    if any(each.match.phrase.verb.word == "pick" for each in plan.readings):
        return plan.story if _picks_are_left(plan) else []
    if any(reading.has_a_number or reading.match.evidence for reading in plan.readings):
        return []
    return open_options_in(plan.readings[0].match, plan.words)


def thing_left_in_story(plan: Plan) -> list[Word]:
    """Finds something that someone is said to come by, where no event gives it to them."""
    clause = plan.readings[0].match.clause
    if any(call.verb.word == clause.grammar.lines.carrying for call in plan.draft.calls):
        return []
    is_bookkeeping = not any(each.is_a_roll or each.match.evidence for each in plan.readings)
    for verb, thing in pairwise(plan.words):
        comes_by = verb.is_in("buying") or (verb.is_in("acquiring") and is_bookkeeping)
        has_an_article = clause.line[verb.end : thing.start].strip().lower() in ("a", "an")
        if comes_by and has_an_article and thing in plan.story:
            return [verb, thing]
    return []


def name_left_in_story(plan: Plan) -> list[Word]:
    """Finds story after something new, or a little of it after an event that lacks the name it could take."""
    for match in (reading.match for reading in plan.readings):
        is_new = makes_something(match)
        last = match.words[max([*match.spoken, match.subject_at or 0] if is_new else [0, *match.spoken])]
        after = [word for word in plan.story if word.start > last.start]
        lacks_a_name = any(param.kind.naming for param in match.unfilled("text", forms=("word", "rest")))
        could_be_a_name = len(after) <= _A_NAME and not any(word.is_someone for word in after)
        if after and (is_new or (lacks_a_name and could_be_a_name)):
            return after
    return []
