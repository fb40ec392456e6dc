"""Who matters to whom, as plain data: from links, and from the ties, promises and deeds in the record.

The page of relationships and the printed map are both drawn from `web_of`. All of it is the MC's alone.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from mc_console.store.search import Wanted
from mc_console.story.prep import promises
from mc_console.story.recap import deeds
from mc_console.view.common.bonds import Bond
from mc_console.view.common.context import ReadOnlyTable, View
from mc_rules.campaign import links, mentions
from mc_rules.core.entities import Character, Someone, Threat
from mc_rules.core.events import Event
from mc_rules.core.facts import Deed, Rolled
from mc_rules.core.play import CELL
from mc_rules.core.state import World

_READ = 150
"""How many entries of each kind are read for each PC, from the newest back."""
_KINDS_OF_DEED = ("roll", "move", "killing", "threat")


@dataclass(frozen=True)
class Web:
    pcs: list[Character]
    """The PCs who are in play."""
    npcs: list[Threat]
    """Every threat with a bond to anyone. Those who matter to the most PCs come first, and the dead last."""
    bonds: list[Bond]
    """Each bond among those people, once. Links come first."""

    @cached_property
    def _by_pair(self) -> dict[frozenset[int], list[Bond]]:
        found = defaultdict(list)
        for bond in self.bonds:
            found[frozenset((bond.who, bond.other))].append(bond)
        return dict(found)

    def between(self, one: Someone, other: Someone) -> list[Bond]:
        """Lists the bonds between two people, whichever way they run."""
        return self._by_pair.get(frozenset((one.id, other.id)), [])

    def pcs_of(self, npc: Threat) -> list[Character]:
        """Lists the PCs to whom someone matters."""
        return [pc for pc in self.pcs if self.between(npc, pc)]

    @property
    def with_one_pc(self) -> list[tuple[Threat, Character]]:
        """The living who matter to only one PC, each with that PC. A party of one has none."""
        found = ((npc, self.pcs_of(npc)) for npc in self.npcs if not npc.dead)
        return [(npc, pcs[0]) for npc, pcs in found if len(pcs) == 1 and len(self.pcs) > 1]

    @property
    def sharing_nobody(self) -> list[tuple[Character, Character]]:
        """The pairs of PCs who have no living NPC in common."""
        circles = [{pc.id for pc in self.pcs_of(npc)} for npc in self.npcs if not npc.dead]
        pairs = combinations(self.pcs, 2)
        return [(one, two) for one, two in pairs if not any({one.id, two.id} <= each for each in circles)]


def web_of(table: ReadOnlyTable) -> Web:
    """Gathers the bonds among the threats and the PCs in play."""
    world = table.world
    pcs = world.in_play(Character)
    people = {who.id for who in (*pcs, *world.all(Threat))}
    past = list(_in_the_log(table, pcs))
    found = [*_links(world), *table.views.bonds(world), *_promises(table), *past, *_bereaved(world, past)]
    distinct: dict[object, Bond] = {}
    for bond in found:
        if bond.who in people and bond.other in people and bond.who != bond.other:
            distinct.setdefault((bond.who, bond.other, bond.words), bond)
    bonds = list(distinct.values())
    bound = {id_ for bond in bonds for id_ in (bond.who, bond.other)}
    unsorted = Web(pcs, [who for who in world.all(Threat) if who.id in bound], bonds)
    return Web(pcs, sorted(unsorted.npcs, key=lambda who: (who.dead, -len(unsorted.pcs_of(who)))), bonds)


def _links(world: World) -> Iterator[Bond]:
    for link in links.every(world):
        words = links.in_words(world, link)
        yield Bond(link.who, link.other, "link", link.label or "linked", words, is_mutual=not link.label)


def _promises(table: ReadOnlyTable) -> Iterator[Bond]:
    """An open promise binds whoever its note is on, or first names, to the others whom it names.

    Who promised whom is in the note's own words, so the bond is given no direction.
    """
    for promise in promises.still_open(View(table)):
        named = [promise.about, *mentions.named_in(table.world, promise.text)]
        people = [each for each in named if isinstance(each, Someone)]
        for other in people[1:]:
            yield Bond(people[0].id, other.id, "promise", "a promise", str(promise), is_mutual=True)


def _in_the_log(table: ReadOnlyTable, pcs: list[Character]) -> Iterator[Bond]:
    world, log = table.world, table.log
    kinds = {*_KINDS_OF_DEED, *world.game.hurting, *table.views.retelling.dealings}
    numbers = {n for pc in pcs for kind in kinds for n in log.newest(Wanted(who=pc.id, kind=kind), _READ)}
    merged_into = {id_: who.id for who in world.state.all(Threat) for id_ in who.merged}
    for entry in log.scattered(sorted(numbers)):
        for event in entry.events:
            pair = [world.find(merged_into.get(id_, id_), Someone) for id_ in event.who]
            if (
                len(pair) == 2
                and pair[0]
                and pair[1]
                and (bond := _from_event(table, event, pair[0], pair[1]))
            ):
                yield bond


def _from_event(table: ReadOnlyTable, event: Event, who: Someone, other: Someone) -> Bond | None:
    world, retelling, facts = table.world, table.views.retelling, event.facts
    if event.kind in world.game.hurting and _is_a_blow_that_told(event):
        by, victim = (other, who) if event.data["row"] == event.who[0] else (who, other)
        return Bond(by.id, victim.id, "harm", "hurt", f"{by.name} hurt {victim.name}")
    if isinstance(facts, Rolled) and retelling.is_fighting(deeds.move_of(world, facts)):
        return Bond(who.id, other.id, "harm", "fought", f"{who.name} fought {other.name}", is_mutual=True)
    if isinstance(facts, Deed) and facts.deed == "kills":
        return Bond(who.id, other.id, "kill", "killed", f"{who.name} killed {other.name}")
    if isinstance(facts, Deed) and (wording := deeds.wording_of(retelling, facts)) and wording.kindness:
        return Bond(who.id, other.id, "help", wording.kindness, f"{who.name} {wording.kindness} {other.name}")
    return None


def _is_a_blow_that_told(event: Event) -> bool:
    """Whether an event is one person's row in a table of harm, and some of it got past their armor."""
    harm, armor = event.data.get(f"{CELL}harm"), event.data.get(f"{CELL}armor", 0)
    if isinstance(harm, int) and isinstance(armor, int):
        return harm + armor > 0
    # A row without numbers has a remark only if the blow did nothing.
    return "row" in event.data and "tell" not in event.data


def _bereaved(world: World, past: list[Bond]) -> Iterator[Bond]:
    """A killer matters to everyone who was linked to the one who is dead."""
    for killing in past:
        victim = world.get(killing.other, Someone)
        if killing.sort != "kill" or not victim.dead:
            continue
        for mourner in links.linked_to(world, victim):
            why = links.in_words(world, links.between(mourner, victim)[0])
            yield Bond(
                killing.who, mourner.id, "kill", f"killed {victim.name}", f"{killing.words}, and {why}"
            )
