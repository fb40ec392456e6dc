"""`convert`: a Foundry sheet config and its items become a game file."""

from argparse import Namespace

from mc_console import games, progress
from mc_console.cli import started
from mc_console.cli.output import complain, say, write_out
from mc_console.store.folder import as_path
from mc_console.transfer.foundry.converting.game_file import convert as converted
from mc_console.transfer.writing import is_stream
from mc_rules import Refusal, load_packs
from mc_rules.core.words import count
from mc_rules.games.generic.reading import read_game

_NOTHING_LEFT_OUT = (
    "Nothing was seen to be left out. Only set phrases become effects, so read the moves through."
)


def _verbs() -> set[str]:
    """The words that follow a name in every game."""
    blank = read_game('[game]\nname = "Blank"', "")
    return {verb.word.split()[0] for verb in games.lines(blank).verbs(load_packs(blank)) if verb.subject}


def convert(options: Namespace) -> None:
    started()
    config = as_path(options.config)
    items = [as_path(each) for each in options.items]
    output = None if options.output in (None, "-") else as_path(options.output)
    sources = [each for each in (config, *items) if each.exists()]
    if output and output.exists() and any(map(output.samefile, sources)):
        raise Refusal(f"{output} is one of the files to convert, and is left as it is. Choose another file.")
    with progress.working("Converting"):
        text, left_out = converted(config, items, options.name, _verbs())
    game = read_game(text, "The converted game")
    content = load_packs(game)
    write_out(options.output, [text])
    # With the game itself on standard output, the report must not be mixed into it.
    report = say if output and not is_stream(output) else complain
    stats = count(len(game.stats), "stat")
    moves = count(len(content.moves), "move")
    report(f"Converted {game.name}, with {stats} and {moves}.")
    report("\n- ".join(["Not carried over:", *left_out]) if left_out else _NOTHING_LEFT_OUT)
    if output:
        report(f'To play it: mc-console new NAME --game "{output}"')
