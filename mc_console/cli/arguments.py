"""The program's subcommands and options."""

import os
from argparse import SUPPRESS, Action, ArgumentParser, ArgumentTypeError
from typing import Any

from mc_console.view.common.export_formats import FORMATS
from mc_content import DEFAULT_GAME, GAMES

_SAVE = "a campaign's name, or a path ending in .db"
_SAVES = "the folder of named campaigns (default: MC_CONSOLE_SAVES, else your data folder)"
_GAME = f"{', '.join(GAMES)}, or a game file ending in .toml"


class _Version(Action):
    """Looks the version up only when asked, which keeps that off every launch."""

    def __call__(self, parser: ArgumentParser, *given: Any, **more: Any) -> None:
        from importlib.metadata import version

        print(f"mc-console {version('mc-console')}")
        parser.exit()


def _game(given: str) -> str:
    if given.lower() in GAMES:
        return given.lower()
    if not (given.lower().endswith(".toml") or os.path.isfile(given)):  # noqa: PTH113  It never raises.
        raise ArgumentTypeError(f"invalid choice: {given!r} (choose from {_GAME})")
    return given


def parser(kind: type[ArgumentParser] = ArgumentParser) -> ArgumentParser:
    """Builds the parser. It and each subcommand's are of the class `kind`."""
    top = kind(
        prog="mc-console",
        description=(
            f"A terminal app for running a live table of {', '.join(GAMES.values())}, or a game of that "
            "family that you describe in a TOML file. It does the sums and remembers the story, and players "
            "can join from their phones."
        ),
        epilog=(
            "With no command, it resumes the last campaign, or opens a path ending in .db. "
            "To look around first: mc-console demo"
        ),
    )
    top.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    top.add_argument("--saves", metavar="DIR", help=_SAVES)
    # A handler is named as text, so that only the one that is wanted is imported.
    top.set_defaults(handler="screen:resume")
    commands = top.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, handler: str, does: str, save: bool = True) -> ArgumentParser:
        sub = commands.add_parser(name, help=does, description=f"{does[0].upper()}{does[1:]}.")
        sub.set_defaults(handler=handler)
        sub.add_argument("--saves", metavar="DIR", default=SUPPRESS, help=_SAVES)
        if save:
            sub.add_argument("save", metavar="SAVE", help=_SAVE)
        return sub

    demo = command("demo", "screen:demo", "open a fresh copy of a sample campaign", save=False)
    new = command("new", "saves:new", "create a campaign and exit")
    usual = f"default: {DEFAULT_GAME}"
    demo.add_argument("--game", type=str.lower, choices=GAMES, default=DEFAULT_GAME, help=usual)
    new.add_argument("--game", type=_game, default=DEFAULT_GAME, help=f"{_GAME} ({usual})")

    command("open", "screen:open_", "open a campaign at the table screen")
    list_ = command("list", "saves:list_", "list the campaigns, and the folder that they are in", save=False)
    list_.add_argument("--names", action="store_true", help="print only their names, one a line")

    run = command("run", "script:run", "play lines with no screen, printing each entry as it is saved")
    run.add_argument(
        "script", metavar="SCRIPT", nargs="?", default="-", help="a file, or - for standard input"
    )
    run.add_argument("--seed", type=int, metavar="N", help="make the program's dice repeatable")
    run.add_argument("--keep-going", action="store_true", help="play on after a refused line")

    export = command("export", "saves:export_", "write a recap, prep, sheets, the log or everything")
    export.add_argument("--format", type=str.lower, choices=FORMATS, required=True)
    export.add_argument("--session", type=int, metavar="N", help="for recap, transcript and csv")
    export.add_argument(
        "-o", "--output", metavar="FILE", help="default: standard output; for vault, a folder"
    )

    import_ = command("import", "saves:import_", "make a campaign from a JSON export", save=False)
    import_.add_argument("file", metavar="FILE", help="the JSON export")
    import_.add_argument("save", metavar="SAVE", help=_SAVE)

    convert = command("convert", "convert:convert", "make a game file from Foundry's PbtA files", save=False)
    convert.add_argument("config", metavar="CONFIG", help="the sheet config, as JSON or TOML")
    convert.add_argument(
        "items", metavar="ITEMS", nargs="*", help="moves and playbooks: JSON, packs or folders"
    )
    convert.add_argument("--name", default="", help="the game's name (default: from the config's file name)")
    convert.add_argument("-o", "--output", metavar="FILE", help="default: standard output")

    command("watch", "screen:watch", "follow a campaign on the players' read-only screen")

    check = command(
        "check", "check:check", "say what is wrong with a save, a pack or a game file", save=False
    )
    check.add_argument("path", metavar="PATH", help="a save, a campaign's name, a pack, or a game file")
    check.add_argument("--game", type=_game, help=f"the game that a pack is for: {_GAME}")

    restore = command("restore", "restore:restore", "list the backups, and restore one under a new name")
    restore.add_argument(
        "backup", metavar="N", type=int, nargs="?", help="its place in the list; 1 is newest"
    )
    restore.add_argument("--as", dest="name", metavar="NAME", help="the restored campaign's name or path")

    completion = command(
        "completion",
        "completion:completion",
        "print a script with which your shell completes these",
        save=False,
    )
    completion.add_argument("shell", type=str.lower, choices=("bash", "zsh", "fish"))
    return top
