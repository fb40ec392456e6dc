"""Whether a line that is played again still means what it meant, and does what it did."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from mc_console.amend.timeline import Played
from mc_console.line.verbs import Call
from mc_console.store.changes import FieldChange, lean
from mc_rules.core.business import Clash, Offer, Roll
from mc_rules.core.entities import Entity, Named
from mc_rules.core.state import World
from mc_rules.moves.picking import Choice
from mc_rules.story.noticing import NOTICED

_TAKES_THE_NEWEST = ("ok", "pick", "drop")


def reproduces(changes: Iterable[FieldChange], recorded: Sequence[FieldChange]) -> bool:
    """Whether `changes` do all that was recorded. They may also fill fields that the record is older than."""
    made = {(each.id, each.field): each.after for each in changes}
    return all(
        (each.id, each.field) in made and _holds(made[each.id, each.field], each.after)
        for each in recorded
        if each.field not in NOTICED and not _is_tidying(each)
    )


def _is_tidying(change: FieldChange) -> bool:
    """Whether a change only clears a closed roll away. Earlier releases did that sooner."""
    is_deleted = change.stored_as == Roll.stored_as and not change.field and change.after is None
    return is_deleted and not change.before.get("open")


def _holds(value: Any, recorded: Any) -> bool:
    if isinstance(value, dict) and isinstance(recorded, dict):
        return all(key in value and _holds(value[key], each) for key, each in recorded.items())
    return bool(value == recorded)


def fits(changes: Sequence[FieldChange], entities: Mapping[int, Entity]) -> bool:
    """Whether each change starts from what `entities` hold."""
    for id_, _, field, before, _ in changes:
        entity = entities.get(id_)
        found = _stored(entity, field) if entity else None
        if found != before and field not in NOTICED:
            return False
    return True


def _stored(entity: Entity, field: str) -> Any:
    """Returns a field as the log keeps it. For a blank `field`, that is the whole entity."""
    whole = lean(entity)
    return (entity.model_dump(mode="json") | whole).get(field, whole)


def shift(old: World, then: Played, new: World, now: Played) -> str:
    """Says how a line's meaning has moved, in words that follow "would now". Blank if it has not."""
    for was, call in zip(then.calls, now.calls, strict=False):
        if someone_else := _someone_else(old, was, new, call):
            return someone_else
        if was.verb.word != call.verb.word:
            return f"mean “{call.verb.word}”, not “{was.verb.word}”"
    if now.line != then.line:
        return f"be read as “{now.line}”"
    if all(call.verb.word in _TAKES_THE_NEWEST for call in now.calls):
        answered = _answered(now)
        if answered and not answered & _answered(then):
            return f"answer entry {max(answered)}, which it did not"
    return ""


def _someone_else(old: World, was: Call, new: World, call: Call) -> str:
    for name in was.arguments.keys() & call.arguments.keys():
        pairs = zip(_people(old, was.arguments[name]), _people(new, call.arguments[name]), strict=False)
        for meant, who in pairs:
            if _same(meant, who):
                continue
            if who.name == meant.name:
                return f"mean a different {who.name}, the one from entry {who.number}"
            return f"mean {who.name}, not {meant.name}"
    return ""


def _people(world: World, argument: object) -> Iterator[Named]:
    if isinstance(argument, Named):
        yield argument
    elif isinstance(argument, Choice):
        if subject := world.find(argument.subject, Named):
            yield subject
    elif isinstance(argument, list):
        yield from (who for each in argument for who in _people(world, each))


def _same(one: Named, other: Named) -> bool:
    """Says whether two are the same person, though their entry may now give out its ids in another order."""
    return one.id == other.id or (one.number, one.name) == (other.number, other.name)


def _answered(played: Played) -> set[int]:
    """The entries whose open business a line changes."""
    before = (change.before for change in played.outcome.changes)
    return {e.number for e in before if isinstance(e, Offer) or (isinstance(e, Roll | Clash) and e.open)}
