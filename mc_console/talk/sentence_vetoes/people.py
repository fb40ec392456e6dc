"""Whoever is named in a sentence's story, and may have been meant to have a part in its events."""

from collections.abc import Iterator
from itertools import pairwise

from mc_console.line.verbs import Param
from mc_console.talk.lexicon.words import Word
from mc_console.talk.matching.people import accepts, has_a_use_for_a_target, takes_a_target
from mc_console.talk.plans import Plan, Step
from mc_console.talk.readings import Reading
from mc_rules.core.business import Roll
from mc_rules.core.entities import Named, Someone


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


def outsider_at_a_pick(plan: Plan) -> list[Word]:
    """Finds someone who opens a clause that was taken as a pick, and has no part in its roll."""
    rolls = [old for _, old, _ in plan.draft.changes if isinstance(old, Roll)]
    touched = {id_ for event in plan.draft.events for id_ in event.who}
    picks = [each.match for each in plan.readings if each.match.phrase.verb.word == "pick"]
    named = [match.words[0] for match in picks if 0 not in match.used]

    def has_a_part(who: Named) -> bool:
        return who.id in touched or any(roll.involves(who.id) for roll in rolls)

    return [word for word in named if rolls and word.is_someone and not any(map(has_a_part, word.people))]


def _named_in_story(plan: Plan) -> list[tuple[Word, Named]]:
    """Lists whoever is named in the story, and has no part in any event."""
    have_a_part = {who.id for each in plan.readings for who in (*each.subjects, *each.others)}
    # A group such as "everyone" only leads up to the events of its members.
    words = [word for word in plan.unexplained if have_a_part.isdisjoint(who.id for who in word.people)]
    named = ((word, who) for word in words for who in word.people or word.namesakes)
    return [(word, who) for word, who in named if isinstance(who, Someone) and who.id not in have_a_part]


def parts_to_give(plan: Plan) -> Iterator[tuple[Word, Named, Reading, Param]]:
    """Yields each event that lacks a target or a cause, with someone from the story who could be that."""
    for word, who in _named_in_story(plan):
        for reading in plan.readings:
            match = reading.match
            move = match.phrase.move
            if match.phrase.button or (move and not has_a_use_for_a_target(match.clause.world, move)):
                continue
            lists = [param for param in match.unfilled("person", forms=("key",)) if param.many]
            for param in (*match.unfilled("person", forms=("word", "after")), *lists):
                if accepts(match, param, who):
                    yield word, who, reading, param


def someone_in_story(plan: Plan) -> list[Word]:
    return [word for word, *_ in parts_to_give(plan)]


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
