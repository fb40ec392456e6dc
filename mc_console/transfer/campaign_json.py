"""The whole campaign as JSON, log and undo included."""

import json
from collections.abc import Iterable, Iterator

from mc_console import progress
from mc_console.store.homebrew import copies_in
from mc_console.store.whole import read_whole
from mc_console.transfer.local_paths import without_paths
from mc_console.view.common.context import ReadOnlyTable


def write(table: ReadOnlyTable, session: int | None = None) -> Iterator[str]:
    """Yields the campaign as JSON with one record a line, which is easy to read and to compare."""
    whole = read_whole(table.log.database)
    # A save that is only being read has not taken its copy of a file that was just edited.
    copies = copies_in(table.log.database) | {each.copy.key: each.copy for each in table.homebrew.values()}
    whole["homebrew"] = [copy.model_dump(exclude_defaults=True) for copy in copies.values()]
    shortened = without_paths(table, as_json=True)
    opening = "{"
    for key, value in whole.items():
        yield f'{opening}\n "{key}": '
        opening = ","
        if isinstance(value, str | int):
            yield json.dumps(value)
        else:
            records = progress.counted(value, len(value), key)
            yield from _array(shortened(json.dumps(record, ensure_ascii=False)) for record in records)
    yield "\n}\n"


def _array(records: Iterable[str]) -> Iterator[str]:
    yield "["
    comma = ""
    for record in records:
        yield f"{comma}\n  {record}"
        comma = ","
    yield "\n ]"
