"""Look-up tables, which turn one number into another, such as a score into a modifier."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

_ROW = re.compile(r"(-?[0-9]{1,3})(?:[-–](-?[0-9]{1,3})|(\+)|-)?")


class _Row(NamedTuple):
    first: int
    last: int | None
    """Where it ends, if its key says."""
    key: str


def _rows(table: Mapping[str, int]) -> list[_Row]:
    read = ((key, _ROW.fullmatch(key.replace(" ", ""))) for key in table)
    rows = [_Row(int(found[1]), int(found[2]) if found[2] else None, key) for key, found in read if found]
    return sorted(rows, key=lambda row: row.first)


def look_up(table: Mapping[str, int], number: int) -> int:
    """Returns the row that a number falls in. The first and last rows take whatever lies beyond them."""
    first, *later = _rows(table)
    reached = [row for row in later if row.first <= number]
    return table[(reached[-1] if reached else first).key]


def faults(table: Mapping[str, int]) -> Iterator[str]:
    rows = _rows(table)
    if not table:
        yield "it needs a row, such as: 13-15 = 1."
    for key in table:
        if all(row.key != key for row in rows):
            yield f"“{key[:40]}” is not a number, or a range such as 13-15."
    for row, following in pairwise(rows):
        if following.first <= (row.first if row.last is None else row.last):
            yield f"the rows {row.key} and {following.key} overlap."
        elif row.last is not None and following.first > row.last + 1:
            yield f"nothing covers {row.last + 1}, between the rows {row.key} and {following.key}."
