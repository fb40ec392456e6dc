"""The whole campaign as JSON, log and undo included."""

import json
from collections.abc import Iterator

from mc_console.store.whole import read_whole
from mc_console.view.common.context import ReadOnlyTable


def write(table: ReadOnlyTable, session: int | None = None) -> Iterator[str]:
    """The campaign as JSON with one record a line, which is easy to read and to compare."""
    whole = read_whole(table.log.database)
    # A save that is only being read has not taken its copy of a file that was just edited.
    newest = {path: each.copy.model_dump() for path, each in table.homebrew.items()}
    whole["homebrew"] = list(({each["path"]: each for each in whole["homebrew"]} | newest).values())
    for place, (key, value) in enumerate(whole.items()):
        yield f'{"," if place else "{"}\n "{key}": '
        if isinstance(value, str | int):
            yield json.dumps(value)
        else:
            yield "["
            for number, record in enumerate(value):
                yield f"{',' if number else ''}\n  {json.dumps(record, ensure_ascii=False)}"
            yield "\n ]"
    yield "\n}\n"
