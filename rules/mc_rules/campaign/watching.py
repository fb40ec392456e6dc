"""What each player may know, kept up with play. It gives what `secrecy.Sight.world` does, only sooner."""

from mc_rules.campaign import secrecy
from mc_rules.campaign.secrecy import SELF_CONTAINED, TABLE, Sight, Viewer
from mc_rules.core.entities import CustomMove, Entity, Named, Prepared, Threat
from mc_rules.core.pack_format import Content
from mc_rules.core.state import Change, State, World


def _texts(entity: Entity) -> frozenset[str]:
    return frozenset(each for each in secrecy.mentions_in(entity) if isinstance(each, str))


class Watch:
    """Follows one world, for as long as its content stays the same."""

    def __init__(self) -> None:
        self.names_lost = 0
        """How often something that players knew of has been renamed, hidden again or let through."""
        self._entities: dict[int, Entity] = {}
        self._held_back: frozenset[str] = frozenset()
        self._shared = State(())
        """What the whole table sees, apart from the personal kinds."""
        self._personal: set[int] = set()
        self._unsettled: set[int] = set()
        """Those that may look different even though they have not changed."""
        self._mentions: dict[int, frozenset[str]] = {}
        """For each shared entity, the keys of the custom moves that it refers to."""
        self._contents: dict[frozenset[str], Content] = {}

    def follow(self, world: World) -> bool:
        """Catches up with the world. False if nothing has changed."""
        now, was, shared = world.state.entities, self._entities, self._shared
        changed = {id_ for id_, entity in now.items() if was.get(id_) is not entity} | (
            was.keys() - now.keys()
        )
        if not changed and (shared.number, shared.latest) == (world.state.number, world.state.latest):
            return False
        self._entities, shared.number, shared.recent = dict(now), world.state.number, world.state.recent
        shared.latest = world.state.latest
        sight = Sight(world, TABLE)
        if sight.gaps.texts != self._held_back:
            self._held_back, self._contents = sight.gaps.texts, {}
            self.names_lost += 1
            changed |= now.keys()
        again, self._unsettled = changed | self._unsettled | set(sight.on_stage), set(sight.on_stage)
        self._personal -= changed
        for id_ in again:
            entity = now.get(id_)
            if secrecy.is_personal(entity):
                self._personal.add(id_)
            if secrecy.is_personal(entity) and not isinstance(entity, Prepared):
                continue
            if entity and not isinstance(entity, SELF_CONTAINED):
                self._unsettled.add(id_)
            self._share(world, id_, entity and sight.entity(entity))
        # Every viewer's copy then shares these lists and names.
        kinds: list[type[Entity]] = [Threat, *world.game.entities]
        for kind in kinds:
            shared.all(kind)
        _ = shared.people, shared.names
        return True

    def _share(self, world: World, id_: int, seen: Entity | None) -> None:
        """One that looks as it did stays the same object, so that what was drawn from it can be kept."""
        if (before := self._shared.entities.get(id_)) == seen:
            return
        self._shared.apply([Change(id_, before, seen)])
        if isinstance(before, Named) and not (isinstance(seen, Named) and seen.name == before.name):
            self.names_lost += 1
        self._mentions.pop(id_, None)
        if seen and (keys := frozenset(text for text in _texts(seen) if _may_be_custom(world, text))):
            self._mentions[id_] = keys

    def seen_world(self, world: World, viewer: Viewer) -> World:
        """Call `follow` first."""
        sight = Sight(world, viewer)
        personal = [self._entities[id_] for id_ in sorted(self._personal)]
        custom_moves = {each.key: each for each in personal if isinstance(each, CustomMove)}
        waiting = [each for each in personal if not isinstance(each, CustomMove)]
        mentioned, own = set[str]().union(*self._mentions.values()), []
        waiting += [custom_moves[key] for key in mentioned if key in custom_moves]
        while waiting:
            if seen := sight.entity(waiting.pop()):
                own.append(Change(seen.id, None, seen))
                new = _texts(seen) - mentioned
                mentioned |= new
                waiting += [custom_moves[key] for key in new if key in custom_moves]
        state = self._shared.drafted(own)
        state.recent, state.made = self._shared.recent, 0
        return World(state, self._content(world, mentioned), world.game)

    def _content(self, world: World, mentioned: set[str]) -> Content:
        moves = world.content.moves
        keys = frozenset(key for key in mentioned if key in moves and moves[key].group == "custom")
        if keys not in self._contents:
            self._contents[keys] = Sight(world, TABLE).content(keys)
        return self._contents[keys]


def _may_be_custom(world: World, key: str) -> bool:
    move = world.content.moves.get(key)
    return move.group == "custom" if move else key.startswith("custom-")
