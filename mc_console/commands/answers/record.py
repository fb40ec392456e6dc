"""Answers from the record: where someone is, who killed whom, and whatever was noted or done."""

from collections.abc import Iterator

from mc_console.commands.answers.question import Question
from mc_console.store.log import LogEntry
from mc_console.store.search import Wanted
from mc_console.story.memory.naming import when
from mc_console.talk.lexicon.words import english
from mc_console.view.common.wording import event_text
from mc_rules.campaign import clocks
from mc_rules.core.entities import Character, Named, Prepared, Someone
from mc_rules.core.events import Event
from mc_rules.core.story import Note, Place
from mc_rules.core.words import fold, listed
from mc_rules.story import scenes, things

_READ = 200
_MOST = 5
_MOST_NAMES = 40
_NOT_OF_THE_STORY = ("warning", "reminder", "forecast", "revision", "held")


def whereabouts(question: Question) -> str:
    world = question.table.world
    if not question.says("where", "wheres") or question.telling:
        return ""
    if any(isinstance(who, Place) for who in question.people):
        return ""  # Its page says all that is known of it.
    if not question.people and question.says("who"):
        return "\n".join(_where_is(question, who) for who in world.here(Character))
    if not question.people:
        return f"The scene is {scenes.title(world)}." if scenes.title(world) else "No scene has been set."
    return "\n".join(_where_is(question, who) for who in question.people)


def _where_is(question: Question, who: Named) -> str:
    world = question.table.world
    place, seen = things.place_of(world, who), who.last_seen if isinstance(who, Prepared) else None
    said = [f"{who.name} is dead."] if isinstance(who, Someone) and who.dead else []
    if isinstance(who, Character) and (scene := scenes.whereabouts(world, who)):
        return " ".join([*said, f"{who.name} is in the scene {scene}."])
    if who in scenes.present(world):
        said.append(f"{who.name} is in this scene.")
    if place:
        said.append(f"{who.name} is at {place.name}.")
    if seen and who not in scenes.present(world):
        there = world.name(seen.place) if seen.place is not None else seen.name
        said.append(f"{who.name} was last seen {when(seen.session)}{f', at {there}' if there else ''}.")
    return " ".join(said) or f"Nothing says where {who.name} is."


def company(question: Question) -> str:
    """Answers "who is here?" and "who is at the mill?"."""
    world, people = question.table.world, question.people
    if not question.says("who") or question.stems - {"here", "scene", "present", "room"}:
        return ""
    if (
        len(people) == 1
        and isinstance(people[0], Place)
        and question.says("at", "in")
        and not question.says("was")
    ):
        there = [who.name for who in things.found_at(world, people[0]) if isinstance(who, Someone)]
        return f"At {people[0].name}: {listed(there)}." if there else ""
    if people or not question.stems:
        return ""
    return f"In this scene: {listed(who.name for who in scenes.present(world)) or 'no NPC'}."


def stakes(question: Question) -> str:
    """Answers "what's at stake?", for the whole campaign or for whatever it names."""
    if question.stems - {"open", "question"} != {"stake"}:
        return ""
    found = [
        f"{who.name}: {text}" if isinstance(who, Named) else text
        for who in clocks.owners(question.table.world)
        for text in who.stakes
        if not question.people
        or any(each == who or fold(each.name) in fold(text) for each in question.people)
    ]
    return "\n".join(found[:_MOST_NAMES]) or "No stakes question is open on that."


def events_of(question: Question, who: Named) -> Iterator[tuple[LogEntry, Event]]:
    log = question.table.log
    for entry in log.scattered(log.newest(Wanted(who=who.id), _READ)):
        yield from ((entry, event) for event in entry.events if event.kind not in _NOT_OF_THE_STORY)


def dated(entry: LogEntry, text: str) -> str:
    return f"{text.rstrip('.')} (entry {entry.number}, {when(entry.session)})."


def killings(question: Question) -> str:
    if not (question.people and question.has("killing")) or question.says("is"):
        return ""
    who = question.people[0]
    is_the_killer = question.is_about_a_doer("killing") and not question.says("die", "dead", "was")
    is_the_killer = is_the_killer and "die" not in question.stems
    events = list(events_of(question, who))
    found = [
        dated(entry, event.text)
        for entry, event in events
        if event.kind == "killing" and event.who[0 if is_the_killer else -1] == who.id
    ]
    if found or is_the_killer:
        return "\n".join(found[:_MOST])
    deaths = (entry for entry, event in events if event.kind == "death" and event.who[:1] == (who.id,))
    death = next(deaths, None)
    return dated(death, f"{who.name} died, and the record names no killer") if death else ""


def _is_about(question: Question, text: str, ids: tuple[int, ...]) -> bool:
    """Whether a text concerns everyone whom the question names, and has each of its telling words."""
    folded, stems = fold(text), set(question.phrases.vocabulary.stems_of(text))
    if not all(who.id in ids or fold(who.name) in folded for who in question.people):
        return False
    for word in question.telling:
        alike = english("promising") if word.is_in("promising") else {word.stem, word.text}
        if stems.isdisjoint(alike):
            return False
    return True


def recollections(question: Question) -> str:
    """Finds the notes and events that say what was asked about someone, the latest first."""
    people, world = question.people, question.table.world
    if not people or (len(people) < 2 and not question.telling):
        return ""
    ids = {who.id for who in people}
    notes = (note for note in reversed(world.all(Note)) if note.about in ids)
    found = [f"{world.name(n.about)}: {n.text}" for n in notes if _is_about(question, n.text, (n.about,))]
    for entry, event in events_of(question, people[0]):
        if event.kind != "memo" and _is_about(question, event.text, event.who):
            found.append(dated(entry, event_text(event)))
    return "\n".join(list(dict.fromkeys(found))[:_MOST])
