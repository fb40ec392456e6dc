"""The lines about a campaign's file: exporting, backing up, copying, switching, and starting another."""

from __future__ import annotations

from pathlib import Path

from mc_console.commands import homebrew
from mc_console.store import backups, folder
from mc_console.store.errors import explained
from mc_console.store.homebrew import Copy
from mc_console.store.save import Save
from mc_console.table.homebrew import game_files
from mc_console.table.table import Features, Table
from mc_console.transfer.writing import write_file
from mc_console.view.common.export_formats import FORMATS, VAULT
from mc_console.view.common.replies import Reply
from mc_rules import Refusal
from mc_rules.core.dice import Dice


def export_file(table: Table, format: str, file: str = "", session: int | None = None) -> Reply:
    from mc_console.transfer.exporting import export_vault  # Launch exports nothing.

    if format == VAULT:
        beside = table.path.parent / "exports" / f"{folder.file_stem(table.world.campaign.name)} vault"
        return Reply(message=export_vault(table, folder.as_path(file) if file else beside, session))
    _, message = write_export(table, format, file, session)
    return Reply(message=message)


def write_export(table: Table, format: str, file: str = "", session: int | None = None) -> tuple[Path, str]:
    """Writes an export that is one file. Returns its path, and what to tell the MC."""
    from mc_console.transfer.exporting import in_pieces  # Launch exports nothing.

    pieces = in_pieces(table, format, session)
    path = folder.as_path(file) if file else table.path.parent / "exports"
    with explained("write to", path):
        if not file:
            path.mkdir(exist_ok=True)
        if path.is_dir():
            name, number = folder.file_stem(table.world.campaign.name), table.world.campaign.session
            path /= f"{name} {format} {number if session is None else session}{FORMATS[format].suffix}"
    old = write_file(path, pieces, keep_old=True)
    kept = f"\nThe file that was there is kept beside it, as {old.name}" if old else ""
    return path, f"Wrote {path}{kept}"


def back_up(table: Table) -> Reply:
    return Reply(message=f"Backed up to {backups.back_up(table.save.database, backups.BY_HAND)}")


def copy(table: Table, name: str) -> Reply:
    path = folder.new_path(name, table.folder)
    table.save.copy(path, folder.name_for(name))
    return Reply(message=f"Copied to {path}. You are still in {table.world.campaign.name}.")


def switch(table: Table, name: str) -> Reply:
    path = folder.existing(name, table.folder)
    if path.resolve() == table.path.resolve():
        raise Refusal(f"{table.world.campaign.name} is the campaign that is open.")
    with backups.offered(path), Save(path) as save:
        return Reply(message=f"Opened {save.campaign().name}.", switch_to=path)


def create(path: Path, game: str | Copy, name: str, features: Features, dice: Dice | None = None) -> Table:
    game_files.begin(path, game, name)
    table = Table.open(path, features, dice)
    if table.world.campaign.game_file:
        homebrew.reload_packs(table)  # That brings in the game's own NPCs, places and clues.
    return table


def new_campaign(table: Table, name: str, game: str = "") -> Reply:
    try:
        path = folder.new_path(name, table.folder)
    except folder.NameTaken as taken:
        raise Refusal(f"{taken} To open it, say: switch {name}") from None
    is_same, file = game in ("", table.game.id), table.world.campaign.game_file
    chosen = (table.homebrew[file].copy if file else table.game.id) if is_same else game
    with create(path, chosen, folder.name_for(name), table.features) as made:
        return Reply(message=f"Made {made.world.campaign.name}, at {path}.", switch_to=path)
