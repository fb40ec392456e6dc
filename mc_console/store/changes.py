"""Entities as JSON, and a step's changes field by field, which is all that undo keeps."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from mc_rules.core.entities import Entity
from mc_rules.core.state import Change

Kinds = Mapping[str, type[Entity]]


class FieldChange(NamedTuple):
    """A change to one field. If `field` is blank, a whole entity was made (no `before`) or deleted."""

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
    """Returns an entity, or some of its fields, as JSON data without what is at its default."""
    return entity.model_dump(mode="json", include=fields, exclude_defaults=True)


def by_field(changes: Iterable[Change]) -> Iterator[FieldChange]:
    for id_, before, after in changes:
        if before and after:
            yield from _changed_fields(id_, before, after)
        elif before:
            yield FieldChange(id_, before.stored_as, "", lean(before), None)
        elif after:
            yield FieldChange(id_, after.stored_as, "", None, lean(after))


def _changed_fields(id_: int, before: Entity, after: Entity) -> Iterator[FieldChange]:
    was = vars(before)
    unequal = {field for field, value in vars(after).items() if was[field] != value}
    old = before.model_dump(mode="json", include=unequal)
    new = after.model_dump(mode="json", include=unequal)
    changed = [field for field in new if old[field] != new[field]]
    # The lean form of a value is shorter, but a field that is at its default has none.
    old |= lean(before, unequal)
    new |= lean(after, unequal)
    for field in changed:
        yield FieldChange(id_, after.stored_as, field, old[field], new[field])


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
    """Returns what `fields` do to `entities`. Raises `ValueError` or `LookupError` if they do not fit."""
    # After an amendment an id can pass to another kind of entity. The first is then deleted, the second made.
    deleted = {change.id for change in fields if not change.field and change.after is None}
    drafts = _drafts(fields, entities, deleted)
    changes = []
    for (id_, stored_as), draft in sorted(drafts.items(), key=lambda each: each[1] is not None):
        kind = kinds[stored_as]
        new = None if draft is None else kind.model_validate(draft)
        old = None if new and id_ in deleted else entities.get(id_)
        if (old and type(old) is not kind) or (new and new.id != id_):
            raise ValueError(f"{id_} becomes something else")
        changes.append(Change(id_, old, new))
    return changes


def _drafts(
    fields: Sequence[FieldChange], entities: Mapping[int, Entity], deleted: set[int]
) -> dict[tuple[int, str], Any]:
    """Returns the new data of each entity that is touched, by id and kind. A deleted one has None."""
    drafts: dict[tuple[int, str], Any] = {}
    for id_, stored_as, field, before, after in fields:
        if field:
            so_far = drafts.get((id_, stored_as)) or lean(entities[id_])
            drafts[id_, stored_as] = {**so_far, field: after}
        elif before is None and id_ in entities and id_ not in deleted:
            raise ValueError(f"{id_} is made twice")
        elif before is not None and id_ not in entities:
            raise ValueError(f"{id_} is deleted twice")
        else:
            drafts[id_, stored_as] = after
    return drafts
