"""A long list whose items are unpacked only while they are in use."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

T = TypeVar("T")


class Packed(Sequence[T]):
    """A list that calls `unpack` for each item. A log entry takes ten times the room once it is read."""

    def __init__(self, length: int, unpack: Callable[[int], T]) -> None:
        self._places = range(length)
        self._unpack = unpack

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, place: Any) -> Any:
        found = self._places[place]
        return list(map(self._unpack, found)) if isinstance(found, range) else self._unpack(found)

    def __iter__(self) -> Iterator[T]:
        return map(self._unpack, self._places)
