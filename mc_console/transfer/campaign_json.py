"""The whole campaign as JSON, log and undo included."""

import json

from mc_console.store.whole import read_whole
from mc_console.view.common.context import ReadOnlyTable


def write(table: ReadOnlyTable, session: int | None = None) -> str:
    """The campaign as JSON with one record a line, which is easy to read and to compare."""
    parts, whole = [], read_whole(table.log.database)
    # A save that is only being read has not taken its copy of a file that was just edited.
    newest = {path: each.copy.model_dump() for path, each in table.homebrew.items()}
    whole["homebrew"] = list(({each["path"]: each for each in whole["homebrew"]} | newest).values())
    for key, value in whole.items():
        if isinstance(value, list):
            records = ",".join(f"\n  {json.dumps(record, ensure_ascii=False)}" for record in value)
            parts.append(f' "{key}": [{records}\n ]')
        else:
            parts.append(f' "{key}": {json.dumps(value)}')
    return "{\n" + ",\n".join(parts) + "\n}\n"
