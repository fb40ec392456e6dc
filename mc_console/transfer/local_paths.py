"""Taking this machine's paths out of an export, which may be sent to anyone."""

import json
import re
from collections.abc import Callable, Iterable
from pathlib import PurePosixPath, PureWindowsPath

from mc_console.store.homebrew import copies_in
from mc_console.view.common.context import ReadOnlyTable


def _is_absolute(path: str) -> bool:
    return PurePosixPath(path).is_absolute() or PureWindowsPath(path).is_absolute()


def _paths_in(table: ReadOnlyTable) -> set[str]:
    """Finds the whole paths that the campaign or its log holds: those of homebrew, and of imported prep."""
    paths = {copy.path for copy in copies_in(table.log.database).values()}
    paths |= {table.world.campaign.game_file, *table.world.campaign.packs}
    paths |= table.log.paths()
    return set(filter(_is_absolute, paths))


def _short_names(paths: Iterable[str]) -> dict[str, str]:
    """Gives each path its last part, with a numbered folder before it if another path has that too."""
    short: dict[str, str] = {}
    for path in sorted(paths):
        name = PureWindowsPath(path).name or "folder"
        short[path] = f"{len(short) + 1}/{name}" if name in short.values() else name
    return short


def _in_json(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)[1:-1]


def without_paths(table: ReadOnlyTable, as_json: bool = False) -> Callable[[str], str]:
    """Returns a function that cuts each such path in a text down to its file's name."""
    short = _short_names(_paths_in(table))
    if as_json:
        short = {_in_json(path): _in_json(name) for path, name in short.items()}
    if not short:
        return str
    pattern = re.compile("|".join(map(re.escape, sorted(short, key=len, reverse=True))))
    return lambda text: pattern.sub(lambda found: short[found[0]], text)
