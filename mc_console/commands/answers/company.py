"""Who has been with whom, worked out from the latest scenes and moves in the log."""

from collections import defaultdict

from mc_console.store.search import Wanted
from mc_console.view.common.context import ReadOnlyTable
from mc_rules.core.entities import Character, Someone, Threat
from mc_rules.core.events import Event
from mc_rules.core.facts import Moved, SceneBegan
from mc_rules.core.state import World
from mc_rules.story import scenes

_READ = 200
_OF_SCENES = (scenes.SCENE, scenes.MEETING, scenes.ARRIVAL)


class _Scenes:
    """Follows who is in each scene, as the log's events come."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.people: dict[int, set[int]] = defaultdict(set)
        self.current = 0

    def _put(self, who: int, scene: int | None) -> None:
        for there in self.people.values():
            there.discard(who)
        if scene is not None:
            self.people[scene].add(who)

    def hear(self, event: Event) -> None:
        facts = event.facts
        npcs = [id_ for id_ in event.who if self.world.find(id_, Threat)]
        if isinstance(facts, SceneBegan):
            if not facts.waits:
                self.current = facts.scene
            if not facts.is_resumed:
                self.people[facts.scene] = set()
            for who in (*facts.pcs, *npcs):
                self._put(who, facts.scene)
        elif isinstance(facts, Moved):
            self._put(event.who[0], facts.scene)
        elif event.kind in _OF_SCENES:
            for who in npcs:
                # Coming and going are one kind of event, and only someone who is there can go.
                is_leaving = event.kind == scenes.ARRIVAL and who in self.people[self.current]
                self._put(who, None if is_leaving else self.current)


def _in_scenes(table: ReadOnlyTable, who: Someone) -> set[int]:
    log, followed, found = table.log, _Scenes(table.world), set[int]()
    numbers = {number for kind in _OF_SCENES for number in log.newest(Wanted(kind=kind), _READ)}
    for entry in log.scattered(sorted(numbers)):
        for event in entry.events:
            followed.hear(event)
        found.update(*(there for there in followed.people.values() if who.id in there))
    return found


def _in_moves(table: ReadOnlyTable, who: Someone) -> set[int]:
    log, kinds = table.log, ("roll", "move", "killing", *table.world.game.hurting)
    entries = log.scattered(log.newest(Wanted(who=who.id), _READ))
    events = (event for entry in entries for event in entry.events)
    return {id_ for event in events if event.kind in kinds and who.id in event.who for id_ in event.who}


def met_by(table: ReadOnlyTable, who: Someone) -> list[Someone]:
    """Lists the NPCs with whom a PC has shared a scene or a move, or for an NPC, the PCs."""
    ids = _in_scenes(table, who) | _in_moves(table, who)
    everyone = table.world.all(Threat) if isinstance(who, Character) else table.world.all(Character)
    return [other for other in everyone if other.id in ids]
