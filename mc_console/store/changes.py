"""Entities as JSON, and a step's changes field by field, which is all that undo keeps."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from mc_rules.core.entities import Entity
from mc_rules.core.state import Change

Kinds = Mapping[str, type[Entity]]


class FieldChange(NamedTuple):
    """With no `field`, a whole entity was made (`before` is None) or deleted (`after` is None)."""

    id: int
    stored_as: str
    field: str
    before: Any
    after: Any

    def reversed(self) -> "FieldChange":
        return self._replace(before=self.after, after=self.before)


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def lean(entity: Entity, fields: set[str] | None = None) -> dict[str, Any]:
    return entity.model_dump(mode="json", include=fields, exclude_defaults=True)


def by_field(changes: Iterable[Change]) -> Iterator[FieldChange]:
    for id_, before, after in changes:
        if before and after:
            was = vars(before)
            unequal = {field for field, value in vars(after).items() if was[field] != value}
            old, new = (each.model_dump(mode="json", include=unequal) for each in (before, after))
            changed = [field for field in new if old[field] != new[field]]
            old, new = old | lean(before, unequal), new | lean(after, unequal)
            yield from (FieldChange(id_, after.stored_as, field, old[field], new[field]) for field in changed)
        elif either := before or after:
            yield FieldChange(id_, either.stored_as, "", before and lean(before), after and lean(after))


def between(now: Mapping[int, Entity], then: Mapping[int, Entity], ids: Iterable[int]) -> list[Change]:
    """The changes that take those ids from one set of entities to another."""
    changes = []
    for id_ in ids:
        before, after = now.get(id_), then.get(id_)
        if before and after and type(before) is not type(after):
            changes += [Change(id_, before, None), Change(id_, None, after)]
        elif before or after:
            changes.append(Change(id_, before, after))
    return changes


def applied(fields: Sequence[FieldChange], entities: Mapping[int, Entity], kinds: Kinds) -> list[Change]:
    """What `fields` do to `entities`. Raises `ValueError` or `LookupError` where they do not fit."""
    # After an amendment an id can pass to another kind of entity. The first is then deleted, the second made.
    gone = {change.id for change in fields if not change.field and change.after is None}
    drafts: dict[tuple[int, str], Any] = {}
    for id_, stored_as, field, before, after in fields:
        if not field and (id_ in entities and id_ not in gone if before is None else id_ not in entities):
            raise ValueError(f"{id_} is made twice, or deleted twice")
        if field:
            drafts[id_, stored_as] = {**(drafts.get((id_, stored_as)) or lean(entities[id_])), field: after}
        else:
            drafts[id_, stored_as] = after
    changes = []
    for (id_, stored_as), draft in sorted(drafts.items(), key=lambda each: each[1] is not None):
        kind = kinds[stored_as]
        new = None if draft is None else kind.model_validate(draft)
        old = None if new and id_ in gone else entities.get(id_)
        if (old and type(old) is not kind) or (new and new.id != id_):
            raise ValueError(f"{id_} becomes something else")
        changes.append(Change(id_, old, new))
    return changes
