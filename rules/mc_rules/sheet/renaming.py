"""What a campaign uses that an edited pack no longer has, and carrying its values over to a new id."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from mc_rules.core.business import Hold, Offer, Roll
from mc_rules.core.entities import Campaign, Character, CustomMove, Entity, Someone
from mc_rules.core.pack_format import Definition
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.core.words import caseless, exactly, match
from mc_rules.sheet import values
from mc_rules.sheet.field import MAX

Known = Mapping[str, str]
"""The name of each definition of one sort, by its id."""


class Gone(NamedTuple):
    """Something that the campaign uses, and that the edited files lack."""

    sort: str
    id: str
    name: str
    new_ones: Known
    """What the edit adds of the same sort, and so what this may have become."""
    likeliest: str
    """The id that it has most likely become, or nothing."""


class _Renaming(NamedTuple):
    old: str
    old_name: str
    new: str
    new_name: str

    def word(self, stored: str) -> str:
        """Renames a stored word, which may be the id or the name."""
        if stored == self.old:
            return self.new
        return self.new_name if caseless(stored) in (self.old, caseless(self.old_name)) else stored

    def keys(self, stored: dict[str, Any]) -> dict[str, Any]:
        kept = {key: value for key, value in stored.items() if key != self.old}
        return kept | {self.new: stored[self.old]} if self.old in stored else kept


def _stat(entity: Entity, renaming: _Renaming) -> dict[str, Any]:
    if isinstance(entity, Character):
        raised = {move: renaming.keys(stats) for move, stats in entity.raised.items()}
        return {"stats": renaming.keys(entity.stats), "raised": raised} | _option(entity, renaming)
    if isinstance(entity, CustomMove) and entity.move.stat == renaming.old:
        return {"move": entity.move.model_copy(update={"stat": renaming.new})}
    return {}


def _field(entity: Entity, renaming: _Renaming) -> dict[str, Any]:
    if not isinstance(entity, Someone | Campaign):
        return {}
    maximum = renaming._replace(old=renaming.old + MAX, new=renaming.new + MAX)
    sheet = {"sheet": maximum.keys(renaming.keys(entity.sheet))}
    return sheet | {"ties": renaming.keys(entity.ties)} if isinstance(entity, Someone) else sheet


def _option(entity: Entity, renaming: _Renaming) -> dict[str, Any]:
    if not isinstance(entity, Someone | Campaign):
        return {}
    sheet = dict(entity.sheet)
    for key, value in sheet.items():
        if isinstance(value, list):
            sheet[key] = list(map(renaming.word, value))
        elif isinstance(value, str):
            sheet[key] = renaming.word(value)
    return {"sheet": sheet}


def _move(entity: Entity, renaming: _Renaming) -> dict[str, Any]:
    if isinstance(entity, Character):
        return {"moves": list(map(renaming.word, entity.moves)), "raised": renaming.keys(entity.raised)}
    if isinstance(entity, Hold) or (isinstance(entity, Roll) and entity.open):
        return {"move": renaming.word(entity.move)}
    return {"what": renaming.word(entity.what)} if isinstance(entity, Offer) else {}


def _switch(entity: Entity, renaming: _Renaming) -> dict[str, Any]:
    return {"switches": renaming.keys(entity.switches)} if isinstance(entity, Someone) else {}


def _playbook(entity: Entity, renaming: _Renaming) -> dict[str, Any]:
    return {entity.playbook_at: renaming.word(entity.playbook_name)} if isinstance(entity, Character) else {}


def _named(definitions: Iterable[Definition]) -> Known:
    return {each.id: each.name for each in definitions}


def _options(world: World) -> Known:
    return _named(option for field in values.declared(world).every_field for option in field.options)


class _Sort(NamedTuple):
    known: Callable[[World], Known]
    renamed: Callable[[Entity, _Renaming], dict[str, Any]]
    """Returns an entity's fields as they are after a renaming."""


_SORTS = {
    "stat": _Sort(lambda world: {stat: world.game.stat_name(stat) for stat in world.game.stats}, _stat),
    "field": _Sort(lambda world: _named(values.declared(world).every_field), _field),
    "option": _Sort(_options, _option),
    "move": _Sort(lambda world: _named(world.content.moves.values()), _move),
    "switch": _Sort(lambda world: _named(world.content.switches.values()), _switch),
    "playbook": _Sort(lambda world: _named(values.declared(world).known_playbooks.values()), _playbook),
}


def _changes(entity: Entity, sort: str, renaming: _Renaming) -> dict[str, Any]:
    renamed = _SORTS[sort].renamed(entity, renaming)
    return {field: value for field, value in renamed.items() if getattr(entity, field) != value}


def _likeliest(id_: str, before: Known, after: Known) -> str:
    """Guesses what an id has become: a new one with the same name, or else one in the same place."""
    new = [each for each in after if each not in before]
    namesakes = [each for each in new if after[each] == before[id_]]
    lost = [each for each in before if each not in after]
    if namesakes:
        return namesakes[0]
    return new[lost.index(id_)] if len(new) == len(lost) else ""


def gone(world: World, edited: World) -> list[Gone]:
    """Lists what `world` uses that `edited` does not define. It is used if renaming it changes anything."""
    found = []
    for sort, (known, _) in _SORTS.items():
        before, after = known(world), known(edited)
        new_ones = {id_: name for id_, name in after.items() if id_ not in before}
        for id_ in [each for each in before if each not in after]:
            trial = _Renaming(id_, before[id_], "?", "?")
            if any(_changes(entity, sort, trial) for entity in world.state.entities.values()):
                found.append(Gone(sort, id_, before[id_], new_ones, _likeliest(id_, before, after)))
    return found


def accept(play: Play, files: Sequence[str], lost: Sequence[Gone], becomes: Mapping[str, str]) -> None:
    """Plays with the edited files from now on. `becomes` maps what has gone to what takes its values."""
    for file in files:
        play.campaign.editions[file] = play.number
    play.say("campaign", "The edited homebrew is now played", private=True)
    for word in becomes:
        match(word, {name: each.id for each in lost for name in (each.id, each.name)}, "what has gone")
    for each in lost:
        said = next((new for old, new in becomes.items() if exactly(old, (each.id, each.name))), None)
        if said is None:
            play.warn(f"The {each.sort} {each.name} has gone, and nothing takes its values.")
        else:
            _carry_over(play, each, said)


def _carry_over(play: Play, lost: Gone, said: str) -> None:
    ids = {word: id_ for id_, name in lost.new_ones.items() for word in (id_, name)}
    new = match(said, ids, f"a new {lost.sort} in the edited files")
    renaming = _Renaming(lost.id, lost.name, new, lost.new_ones[new])
    for id_, entity in list(play.state.entities.items()):
        if _changes(entity, lost.sort, renaming):
            draft = play.get(id_, Entity)
            for field, value in _changes(draft, lost.sort, renaming).items():
                setattr(draft, field, value)
    play.say("campaign", f"The {lost.sort} {lost.name} is now {renaming.new_name}", private=True)
