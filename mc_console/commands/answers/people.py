"""Answers about people: whom they have met, what they know, and what they are to each other."""

from collections.abc import Iterable

from mc_console.commands.answers.company import met_by
from mc_console.commands.answers.question import Question
from mc_console.commands.answers.record import dated, events_of
from mc_console.store.search import Wanted
from mc_console.story.memory.naming import when
from mc_console.story.relationships import web_of
from mc_console.view.common.projection import project
from mc_rules.campaign import links
from mc_rules.campaign.secrecy import TABLE, Viewer
from mc_rules.core.entities import Character, Named, Prepared, Sighting, Someone, Threat
from mc_rules.core.state import World
from mc_rules.core.story import Discovery, Place
from mc_rules.core.words import listed
from mc_rules.story import clues, news, notes

_MOST = 8
_MOST_NAMES = 40
_READ = 50


def _names(everyone: Iterable[Named]) -> str:
    names = [who.name for who in everyone]
    more = len(names) - _MOST_NAMES
    return listed([*names[:_MOST_NAMES], f"{more} more"] if more > 1 else names) or "nobody"


def _at(world: World, seen: Sighting, who: Named) -> str:
    is_elsewhere = seen.place is not None and seen.place != who.id
    return when(seen.session) + (f", at {world.name(seen.place)}" if is_elsewhere else "")


def _npcs(world: World) -> list[Threat]:
    return [who for who in world.all(Threat) if who.is_a_being]


def _met_by_a_pc(question: Question, who: Character) -> str:
    npcs, met = _npcs(question.table.world), met_by(question.table, who)
    if question.has("negations"):
        return f"Nothing puts {who.name} with: {_names(each for each in npcs if each not in met)}."
    said = f"{who.name} has met {_names(met)}." if met else f"No scene or move puts {who.name} with an NPC."
    others = [each for each in npcs if each.met and each not in met]
    return f"{said} The table also knows of {_names(others)}." if others else said


def _who_met(question: Question, who: Threat) -> str:
    if met := met_by(question.table, who):
        first = f", first {_at(question.table.world, who.first_seen, who)}" if who.first_seen else ""
        return f"{who.name} met {_names(met)}{first}."
    if who.met:
        return f"The players know of {who.name}, but no scene or move puts a PC with them."
    return f"The party has not met {who.name}."


def meetings(question: Question) -> str:
    """Answers "who has Rue met?", "has Rue met Sarl?", "have they met Sarl?" and "who haven't they met?"."""
    if question.says("when", "where") or not (question.is_of("meeting") or question.says("unmet")):
        return ""
    pcs = [who for who in question.named if isinstance(who, Character)]
    npcs = [who for who in question.named if isinstance(who, Threat)]
    if len(pcs) == len(npcs) == 1:
        if npcs[0] in met_by(question.table, pcs[0]):
            return f"Yes, {pcs[0].name} has met {npcs[0].name}."
        return f"No scene or move puts {pcs[0].name} with {npcs[0].name}. {_who_met(question, npcs[0])}"
    if len(question.named) == 1 and (pcs or npcs):
        return _met_by_a_pc(question, pcs[0]) if pcs else _who_met(question, npcs[0])
    return "" if question.named else _met_by_the_party(question)


def _met_by_the_party(question: Question) -> str:
    everyone = _npcs(question.table.world)
    if question.has("negations") or question.says("unmet"):
        return f"Not yet met: {_names(who for who in everyone if not who.met)}."
    return f"Met so far: {_names(who for who in everyone if who.met)}."


def sightings(question: Question) -> str:
    """Answers "when did we last see Oss?" and "where did they meet Oss?"."""
    if not (len(question.named) == 1 and question.says("when", "where") and question.is_of("sighting")):
        return ""
    who, world = question.named[0], question.table.world
    if not isinstance(who, Threat | Place):
        return ""
    if not who.first_seen:
        return f"The party has not seen {who.name}."
    first, last = _at(world, who.first_seen, who), _at(world, who.last_seen or who.first_seen, who)
    if first == last:
        return who.does(f"was first and last seen {first}.")
    return who.does(f"was first seen {first}, and last seen {last}.")


def places_visited(question: Question) -> str:
    is_asked = question.says("where", "place", "places") and question.is_of("visiting")
    if not is_asked or question.named:
        return ""
    visited = [each for each in question.table.world.all(Place) if each.first_seen]
    return f"Visited so far: {_names(visited)}." if visited else "No scene has been set at a place yet."


def _who_knows_of(question: Question, thing: Prepared) -> str:
    world = question.table.world
    knowing = [pc for pc in world.in_play(Character) if thing.is_known_to(pc.id)]
    if thing.met:
        said = f"Every player knows of {thing.name}."
    elif knowing:
        said = f"Of the players, {thing.name} is known only to {_names(knowing)}."
    else:
        return f"The players do not know of {thing.name}."
    finders = clues.finders(world, thing) if isinstance(thing, Discovery) else []
    return f"{said} It was found by {_names(finders)}." if finders else said


def _told_of(question: Question, thing: Prepared) -> list[str]:
    """Lists the latest that a PC who is named, or else the whole table, was told of something."""
    pc = next((who.id for who in question.named if isinstance(who, Character)), None)
    numbers = question.table.log.newest(Wanted(who=thing.id), _READ)
    seen, kinds = (
        project(question.table, Viewer(pc=pc) if pc else TABLE).log,
        (*notes.IN_THE_LOG, clues.LEARNED, news.NEWS, "death", "killing"),
    )
    told = (
        dated(entry, event.text)
        for entry in seen.among(numbers)
        for event in entry.events
        if event.kind in kinds and thing.id in event.who
    )
    return list(told)[:_MOST]


def _what_is_known(question: Question, thing: Prepared) -> list[str]:
    """Says who has met someone, and what was told of them. That nothing was told is said too."""
    told = _told_of(question, thing)
    if not thing.met:
        return told
    meeting = [_who_met(question, thing)] if isinstance(thing, Threat) and thing.first_seen else []
    return [*meeting, *(told or [f"No note or clue about {thing.name} has been shared with them."])]


def _learned_by(question: Question, who: Character | None) -> str:
    """Lists what a PC was told, alone or with the table. With no PC, it lists what anyone was."""
    log = question.table.log
    found = [
        dated(entry, event.text)
        for entry in log.scattered(log.newest(Wanted(kind=clues.LEARNED), _READ))
        for event in entry.events
        if event.kind == clues.LEARNED and (who is None or event.is_for(who.id))
    ]
    return "\n".join(found[:_MOST]) or f"No clue or secret has reached {who.name if who else 'the players'}."


def _found_at(question: Question, place: Place) -> str:
    world = question.table.world
    found = [each for each in world.all(Discovery) if each.at == place.id and each.revealed]
    said = (
        f"{each.name}, found by {_names(clues.finders(world, each))}: {each.description}" for each in found
    )
    return "\n".join(each.removesuffix(": ") for each in said)


def knowledge(question: Question) -> str:
    """Answers "what does Rue know?", "who knows about the ledger?" and "what do they know about Oss?"."""
    if not question.is_of("knowing") or question.says("how", "where", "when"):
        return ""
    things = [each for each in question.named if isinstance(each, Prepared)]
    if not things:
        pcs = [who for who in question.named if isinstance(who, Character)]
        is_asked = question.says("what") and len(pcs) < 2
        return _learned_by(question, pcs[0] if pcs else None) if is_asked else ""
    if isinstance(things[0], Place) and question.says("at", "in"):
        return _found_at(question, things[0])
    if isinstance(things[0], Threat) and question.opens_with(things[0], "knowing"):
        return ""  # What an NPC knows is only ever in the notes.
    known = _what_is_known(question, things[0]) if question.says("what") else []
    return "\n".join([_who_knows_of(question, things[0]), *known])


def notes_on(question: Question) -> str:
    """Answers "what are my notes on Tolle?" and "what does Tolle know?"."""
    if len(question.named) != 1:
        return ""
    who = question.named[0]
    is_their_knowledge = isinstance(who, Threat) and question.says("what") and question.is_of("knowing")
    if not (is_their_knowledge or question.is_of("notes")):
        return ""
    found = [f"{who.name}: {note.text}" for note in reversed(notes.notes_on(question.table.world, who))]
    found += [
        dated(entry, event.text)
        for entry, event in events_of(question, who)
        if event.kind in notes.IN_THE_LOG and event.private
    ]
    return "\n".join(found[:_MOST])


def secrets(question: Question) -> str:
    """Answers "what secrets do I have?" with the latest."""
    if question.named or not (question.is_of("notes") and "secret" in question.stems):
        return ""
    log = question.table.log
    found = [
        dated(entry, event.text)
        for entry in log.scattered(log.newest(Wanted(kind="secret"), _MOST))
        for event in entry.events
        if event.kind == "secret"
    ]
    return "\n".join(found)


def ties(question: Question) -> str:
    """Answers "who is connected to Oss?" and "how do Tolle and Mirren know each other?"."""
    named, world = question.named, question.table.world
    is_of_a_pair = len(named) == 2 and question.says("how") and question.is_of("knowing_each_other")
    is_of_one = len(named) == 1 and (question.says("who") or not question.says("work", "works"))
    if not (is_of_a_pair or ((len(named) == 2 or is_of_one) and question.is_of("ties"))):
        return ""
    ids = {who.id for who in named}
    own = [link for other in links.linked_to(world, named[0]) for link in links.between(named[0], other)]
    found = [links.in_words(world, link) for link in own if ids <= {link.who, link.other}]
    found += [bond.words for bond in web_of(question.table).bonds if ids <= {bond.who, bond.other}]
    said = [f"{words.rstrip('.')}." for words in dict.fromkeys(found)]
    return "\n".join(said[:_MOST])


def blows(question: Question) -> str:
    """Answers "who hurt Brunt?" and "who has Brunt fought?"."""
    if not (len(question.named) == 1 and question.says("who", "whom") and question.is_of("hurting")):
        return ""
    who, found = question.named[0], []
    is_the_doer = question.opens_with(who, "hurting")
    for bond in web_of(question.table).bonds:
        asked_end, far_end = (bond.who, bond.other) if is_the_doer else (bond.other, bond.who)
        if bond.sort == "harm" and (who.id == asked_end or (bond.is_mutual and who.id == far_end)):
            found.append(f"{bond.words}.")
    return "\n".join(found[:_MOST]) or f"The record of {who.name}'s fights names nobody."


def roll_call(question: Question) -> str:
    """Answers "who is dead?", "who is still alive?", "who are our allies?" and "who is playing?"."""
    world = question.table.world
    if question.named:
        return ""
    everyone: list[Someone] = [*world.all(Character), *_npcs(world)]
    if question.is_of("dead") and not question.says("what", "how"):
        return f"Dead: {_names(who for who in everyone if who.dead)}."
    if question.is_of("alive"):
        return f"Alive: {_names(who for who in everyone if not who.dead)}."
    if question.is_of("allies") and not question.says("how"):
        return f"Allies: {_names(who for who in world.all(Threat) if who.ally and not who.dead)}."
    if question.is_of("party") and question.says("who"):
        return f"Playing: {_names(world.here(Character))}."
    return ""
