"""Reading as much of a faulty file as is sound, so that one run can name its other mistakes too."""

import re
from collections.abc import Sequence
from copy import deepcopy
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ValidationError

from mc_rules.packs.checking import Mistake, explain

M = TypeVar("M", bound=BaseModel)
Path = tuple[int | str, ...]
_MOST_ROUNDS = 8
_OF_A_LACK = re.compile(r"\bneeds\b|\bno options\b|\bpast its\b")
"""The faults that say an entry lacks something."""


def _entry_of(where: str) -> str:
    return ".".join(where.replace("[", ".").split(".")[:2])


class Salvage(Generic[M]):
    """Checks some data against a model, leaving out whatever is wrong until the rest passes."""

    def __init__(self, model: type[M], raw: dict[str, Any]) -> None:
        self.mistakes: list[Mistake] = []
        self.value: M | None = None
        """What is sound, or None if too little is."""
        self._damaged: set[str] = set()
        self.lost: set[str] = set()
        """The ids and names that were in whatever has been left out."""
        for round_ in range(_MOST_ROUNDS):
            try:
                self.value = model.model_validate(raw)
                return
            except ValidationError as error:
                # Whatever a later round finds only follows from what was left out.
                if round_ == 0:
                    self.mistakes = list(explain(error, model, raw))
                    raw = deepcopy(raw)
                self._leave_out(raw, [each["loc"] for each in error.errors()])

    def _leave_out(self, raw: dict[str, Any], places: Sequence[Path]) -> None:
        # Later items of a list go first, so that the places of the others hold.
        reachable = {_as_far_as_it_goes(raw, place) for place in places}
        for path in sorted(
            reachable, key=lambda path: [(str(type(part)), part) for part in path], reverse=True
        ):
            if not path:
                continue
            holder: Any = raw
            for part in path[:-1]:
                holder = holder[part]
            self._damaged.add(".".join(map(str, path[:2])))
            # The id of an entry or an option that goes may still be named elsewhere, and rightly.
            gone = holder.pop(path[-1])
            self.lost |= names_in(gone)
            if len(path) == 2:
                self.lost.add(str(path[-1]))

    def is_echo(self, mistake: Mistake) -> bool:
        """Says whether a fault in what is left may only follow from what was left out."""
        where, what = mistake
        if any(f"“{name}”" in what for name in self.lost):
            return True
        return _entry_of(where) in self._damaged and bool(_OF_A_LACK.search(what))


def _has(holder: Any, part: int | str) -> bool:
    if isinstance(holder, list):
        return isinstance(part, int) and part < len(holder)
    return isinstance(holder, dict) and part in holder


def _as_far_as_it_goes(raw: Any, place: Path) -> Path:
    """Returns the start of a mistake's place that is in the data. For a missing key, that is its table."""
    for depth, part in enumerate(place):
        if not _has(raw, part):
            return place[:depth]
        raw = raw[part]
    return place


def names_in(gone: Any) -> set[str]:
    """Returns whatever some data may have been meant to declare: its keys, and any id or name in it."""
    if isinstance(gone, list):
        return {name for each in gone for name in names_in(each)}
    if not isinstance(gone, dict):
        return set()
    own = {str(gone[key]).lower() for key in ("id", "name") if key in gone}
    return {*gone, *own, *(name for each in gone.values() for name in names_in(each))}
