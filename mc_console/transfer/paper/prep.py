"""The MC's prep on paper: next time, the fronts, a card for each NPC, the map, and the love letters."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mc_console.story.between import next_time
from mc_console.story.prep import custom, front_page, threat_list, threat_page
from mc_console.story.relationships import Web, web_of
from mc_console.transfer.paper import move_blocks, relationship_map
from mc_console.transfer.paper.blocks import Block
from mc_console.transfer.paper.rendering import render
from mc_console.view.common.context import ReadOnlyTable, View
from mc_console.view.common.game_views import Section
from mc_rules.campaign.custom_moves import unplayed_letters
from mc_rules.core.entities import Character, Clock, Named, Prepared, Threat
from mc_rules.core.events import Event
from mc_rules.core.state import World
from mc_rules.core.story import Clue, Front
from mc_rules.core.words import listed
from mc_rules.story import notes, things

_ON_A_CARD = 4
"""How many bonds, and how many of the latest notes, a card has room for."""
_SAYS_SECRET = re.compile(r"\bsecret(ly)?\b", re.IGNORECASE)


class Entry(NamedTuple):
    """Someone or something in the prep, with all that is printed of it."""

    name: str
    sort: str
    description: str
    facts: list[tuple[str, str]]
    """Each has a label, such as "Impulse"."""
    stakes: Sequence[str]
    clocks: Sequence[Clock]
    notes: list[str]
    bonds: Sequence[str] = ()


class FrontPage(NamedTuple):
    own: Entry
    threats: list[Entry]
    others: list[Entry]
    moves: list[Block]
    letters: list[str]


class Letter(NamedTuple):
    reader: str
    move: Block


def _sort_of(world: World, who: Named) -> str:
    if isinstance(who, Threat):
        kind = world.content.threats.get(who.kind)
        return " · ".join(filter(None, (kind.name if kind else who.kind, *threat_list.standing(who))))
    if isinstance(who, Clue) and who.revealed:
        return "clue · found"
    return "PC" if isinstance(who, Character) else who.stored_as


def _entry(table: ReadOnlyTable, who: Named) -> Entry:
    world = table.world
    facts = {}
    if isinstance(who, Threat):
        numbers = "".join(span.text for span in table.views.threat_numbers(world, who))
        facts = {"Impulse": who.impulse, "Cast": who.cast, "Numbers": numbers.strip()}
        facts["On the map"] = threat_page.place_of(who)
    if place := things.place_of(world, who):
        facts["At"] = place.name
    return Entry(
        who.name,
        _sort_of(world, who),
        who.description if isinstance(who, Prepared) else "",
        [(label, text) for label, text in facts.items() if text],
        who.stakes,
        who.clocks,
        [note.text for note in notes.notes_on(world, who)],
    )


def _first_few(texts: list[str], what: str) -> list[str]:
    more = len(texts) - _ON_A_CARD
    return [*texts[:_ON_A_CARD], f"and {more} more {what}"] if more > 1 else texts


def _secrets(table: ReadOnlyTable) -> list[Event]:
    """Lists the secrets that were typed in the log, and the private notes there that call themselves one.

    Those of an import are left out, since they can fill pages, and the MC has the file.
    """
    numbers = sorted({number for kind in notes.IN_THE_LOG for number in table.log.find(kind=kind)})
    logged = (event for entry in table.log.entries(numbers) for event in entry.events)
    typed = (each for each in logged if each.private and "imported" not in each.data)
    return [
        each
        for each in typed
        if each.kind == "secret" or (each.kind == "note" and _SAYS_SECRET.search(each.text))
    ]


def _card(table: ReadOnlyTable, web: Web, who: Threat, secrets: Sequence[Event]) -> Entry:
    entry = _entry(table, who)
    theirs = [each.text for each in secrets if who.id in each.who]
    front = things.front_of(table.world, who)
    return entry._replace(
        facts=[*entry.facts, ("Front", front.name)] if front else entry.facts,
        notes=_first_few([*theirs[::-1], *entry.notes[::-1]], "notes"),
        bonds=_first_few([bond.words for bond in web.bonds if who.id in (bond.who, bond.other)], "bonds"),
    )


def _front(table: ReadOnlyTable, prep: front_page.FrontPrep) -> FrontPage:
    world = table.world
    letters = [each for each in unplayed_letters(world) if each in prep.letters]
    return FrontPage(
        _entry(table, prep.front),
        [_entry(table, who)._replace(notes=[]) for who in prep.threats],
        [_entry(table, each) for each in prep.others],
        [move_blocks.whole(world, each.move) for each in prep.moves],
        [f"For {world.name(each.letter_to)}: {each.move.name}" for each in letters],
    )


def _ids_in(fronts: Sequence[front_page.FrontPrep]) -> set[int]:
    return {each.id for prep in fronts for each in (prep.front, *prep.threats, *prep.others, *prep.moves)}


def _in_trouble(table: ReadOnlyTable, outside: Sequence[Named]) -> list[Threat | Character]:
    """Lists the threats outside any front that have a clock, and the PCs who have a clock or stakes."""
    ticking = [who for who in outside if isinstance(who, Threat) and who.clocks and not who.dead]
    return [*ticking, *(who for who in table.world.in_play(Character) if who.clocks or who.stakes)]


def _outside(table: ReadOnlyTable, fronts: Sequence[front_page.FrontPrep]) -> list[FrontPage]:
    """Gathers on one more page whatever no front has and no card shows, if there is any."""
    world = table.world
    in_a_front = _ids_in(fronts)
    outside = [each for each in world.all(Named) if each.id not in in_a_front]
    troubled = _in_trouble(table, outside)
    others = [each for each in outside if not isinstance(each, Threat | Character)]
    moves = [each for each in custom.written(View(table)) if each.id not in in_a_front and not each.letter_to]
    campaign = world.campaign
    if not (troubled or others or moves or campaign.clocks or campaign.stakes):
        return []
    page = FrontPage(
        Entry("Outside the fronts" if fronts else "Prep", "", "", [], campaign.stakes, campaign.clocks, []),
        [_entry(table, who)._replace(notes=[]) for who in troubled],
        [_entry(table, each) for each in others],
        [move_blocks.whole(world, each.move) for each in moves],
        [],
    )
    return [page]


def _letters(world: World) -> list[Letter]:
    return [
        Letter(world.name(each.letter_to), move_blocks.whole(world, each.move))
        for each in unplayed_letters(world)
    ]


def _remarks(web: Web) -> list[Section]:
    """Lists what goes under the map: its gaps, and what is between the PCs themselves."""
    pcs = {who.id for who in web.pcs}
    found: list[Section] = [
        ("Matters to only one PC", [f"{npc.name} ({pc.name})" for npc, pc in web.with_one_pc]),
        ("Share nobody", [f"{one.name} and {two.name}" for one, two in web.sharing_nobody]),
        ("Among the PCs", [bond.words for bond in web.bonds if {bond.who, bond.other} <= pcs]),
    ]
    return [(title, lines) for title, lines in found if lines]


def write(table: ReadOnlyTable, session: int | None = None) -> str:
    world, view, web = table.world, View(table), web_of(table)
    fronts = [front_page.gathered(world, front) for front in world.all(Front)]
    npcs = sorted(world.all(Threat), key=lambda who: (who.away, who.name.casefold()))
    next_up = dict(next_time.sections(view))
    secrets = _secrets(table)
    return render(
        "prep.html",
        campaign=world.campaign,
        mc=world.game.mc,
        title=next_time.title(view),
        last_time=next_up.pop(next_time.LAST_TIME, ()),
        reminders=next_up,
        fronts=[*(_front(table, prep) for prep in fronts), *_outside(table, fronts)],
        cards=[_card(table, web, who, secrets) for who in npcs if not who.dead],
        dead=listed(who.name for who in npcs if who.dead),
        secrets=[each.text for each in secrets],
        maps=list(relationship_map.maps(web)),
        sizes=relationship_map,
        remarks=_remarks(web),
        letters=_letters(world),
    )
