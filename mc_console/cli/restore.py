"""`restore`: a backup becomes a new campaign, and the save itself is never touched."""

import sys
from argparse import Namespace
from pathlib import Path

from mc_console import progress
from mc_console.cli.output import complain, say
from mc_console.cli.streams import is_terminal
from mc_console.store import folder
from mc_console.store.backups import Backup, backups, folder_of
from mc_console.store.errors import BadSave
from mc_console.store.save import Save
from mc_rules import Refusal
from mc_rules.core import limits


def restore(options: Namespace) -> None:
    path = folder.path_for(options.save, options.folder)
    if not (found := backups(path)):
        raise Refusal(f"{path} has no backups in {folder_of(path)}. One is made with each day's first line.")
    say(f"Backups of {path}, newest first:")
    for place, backup in enumerate(found, 1):
        say(f"{place:4}  {backup.when}  {backup.why}")
    choices = _chosen(found, options.backup)
    for backup in choices:
        try:
            with progress.working("Restoring"):
                restored = _restore(backup, path, options)
        except BadSave as bad:
            if backup is choices[-1]:
                raise
            complain(f"{bad} Trying the one before it.")
        else:
            say(f'Restored the backup of {backup.when}. To play it: mc-console open "{restored}"')
            return


def _chosen(found: list[Backup], place: int | None) -> list[Backup]:
    """The backups to try in turn: the chosen one, or with no choice all of them, newest first."""
    typed = "" if place is None else str(place)
    if not typed and is_terminal(sys.stdin):
        try:
            typed = input("Restore which? Enter takes the newest, and Ctrl+C none: ").strip()
        except EOFError:
            raise Refusal("Nothing was restored.") from None
    if not typed:
        return found
    if typed not in (str(number) for number in range(1, len(found) + 1)):
        raise Refusal(f"There is no backup {typed[:20]}. Choose from 1 to {len(found)}.")
    return [found[int(typed) - 1]]


def _restore(backup: Backup, original: Path, options: Namespace) -> Path:
    with Save(backup.path, read_only=True) as save:
        name = save.campaign().name
        if options.name:
            path = folder.new_path(options.name, options.folder)
            name = folder.name_for(options.name)
        else:
            path, name = _free_place(original, name)
        save.copy(path, name)
    return path


def _free_place(original: Path, name: str) -> tuple[Path, str]:
    """Returns a path beside the save that is not taken, and the name for it: "… restored 2", say."""
    number = 1
    while True:
        ending = " restored" if number == 1 else f" restored {number}"
        new_name = name[: limits.NAME - len(ending)] + ending
        path = original.with_stem(folder.file_stem(new_name))
        if not path.exists():
            return path, new_name
        number += 1
