"""`new`, `list`, `export` and `import`."""

import sys
from argparse import Namespace

from rich.cells import cell_len, set_cell_size

from mc_console import progress
from mc_console.cli import started
from mc_console.cli.output import complain, say, write_out
from mc_console.cli.streams import is_terminal
from mc_console.commands.opening import create_table, open_table
from mc_console.store import folder
from mc_console.table import Table
from mc_console.table.homebrew.game_files import begin, is_file
from mc_console.transfer.exporting import export_vault, in_pieces
from mc_console.transfer.importing import import_campaign
from mc_console.transfer.writing import is_stream
from mc_console.view.common.export_formats import VAULT
from mc_content import GAMES
from mc_rules import Refusal
from mc_rules.core.words import count


def new(options: Namespace) -> None:
    path = folder.new_path(options.save, options.folder)
    name = folder.name_for(options.save)
    if is_file(options.game):
        with create_table(path, options.game, name) as table:
            say(f"Made {name}, a campaign of {table.game.name}, at {path}")
    else:
        say(f"Made {name}, a {GAMES[begin(path, options.game, name).game]} campaign, at {path}")


def list_(options: Namespace) -> None:
    found = folder.campaigns(options.folder)
    if options.names:
        for each in found:
            say(each.name)
        return
    if not found:
        say(f"No campaigns in {options.folder}. Make one with: mc-console new NAME")
        return
    say(f"{count(len(found), 'campaign')} in {options.folder}")
    width = max(cell_len(each.name) for each in found)
    game_width = max(cell_len(each.game) for each in found)
    for path, name, game, session, problem in found:
        about = problem or f"{set_cell_size(game, game_width)}  session {session:<3} {path.name}"
        say(f"  {set_cell_size(name, width)}  {about}")


def export_(options: Namespace) -> None:
    with open_table(folder.existing(options.save, options.folder), read_only=True) as table:
        started()
        for notice in table.notices:
            complain(f"Warning: {notice}")
        if options.format == VAULT:
            _export_vault(table, options)
        elif _may_reach_the_terminal(options.output):  # A bar would be drawn in the middle of the text.
            write_out(options.output, in_pieces(table, options.format, options.session))
        else:
            with progress.working("Exporting"):
                write_out(options.output, in_pieces(table, options.format, options.session))


def _may_reach_the_terminal(file: str | None) -> bool:
    """Says whether output goes to anything but a plain file. A pipe may end in a pager."""
    if file is None or file == "-":
        return is_terminal(sys.stdout) or not sys.stdout.seekable()
    return is_stream(folder.as_path(file))


def _export_vault(table: Table, options: Namespace) -> None:
    if options.output in (None, "-"):
        raise Refusal("A vault is a folder of notes. Say where with: -o DIR")
    with progress.working("Exporting"):
        written = export_vault(table, folder.as_path(options.output), options.session)
    say(written)


def import_(options: Namespace) -> None:
    path = folder.new_path(options.save, options.folder)
    started()
    with progress.working("Importing"):
        campaign = import_campaign(folder.as_path(options.file), path)
    say(f"Imported {campaign.name} to {path}")
