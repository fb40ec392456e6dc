"""The whole campaign as JSON, log and undo included."""

import json
from collections.abc import Iterator

from mc_console.store.homebrew import copies_in
from mc_console.store.whole import read_whole
from mc_console.transfer.local_paths import without_paths
from mc_console.view.common.context import ReadOnlyTable


def write(table: ReadOnlyTable, session: int | None = None) -> Iterator[str]:
    """The campaign as JSON with one record a line, which is easy to read and to compare."""
    whole = read_whole(table.log.database)
    # A save that is only being read has not taken its copy of a file that was just edited.
    copies = copies_in(table.log.database) | {each.copy.key: each.copy for each in table.homebrew.values()}
    whole["homebrew"] = [copy.model_dump(exclude_defaults=True) for copy in copies.values()]
    shortened = without_paths(table, as_json=True)
    for place, (key, value) in enumerate(whole.items()):
        yield f'{"," if place else "{"}\n "{key}": '
        if isinstance(value, str | int):
            yield json.dumps(value)
        else:
            yield "["
            for number, record in enumerate(value):
                yield f"{',' if number else ''}\n  {shortened(json.dumps(record, ensure_ascii=False))}"
            yield "\n ]"
    yield "\n}\n"
