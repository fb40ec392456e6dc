"""Playing lines and reading the result, for every test."""

import json
import shlex
from contextlib import suppress
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import NamedTuple

import pytest

from mc_console.cli.script import printed
from mc_console.commands.opening import create_table
from mc_console.table.faults import Fault
from mc_console.table.table import seeded
from mc_console.transfer.exporting import export
from mc_console.view.common.wording import event_text
from mc_content import DEFAULT_GAME
from mc_rules import Refusal
from mc_rules.core.entities import Named

_LISTS = ("characters", "threats", "places", "fronts", "clues")


def play(table, script):
    """Plays each line of a string or a list, and returns the last reply."""
    reply = None
    for line in script.split("\n") if isinstance(script, str) else script:
        if line.strip():
            try:
                reply = table.enter(line)
            except Refusal as refusal:
                refusal.add_note(f"The line was: {line.strip()}")
                raise
    return reply


def dump(table):
    return json.loads(table.enter("dump").message)


def sheet(table, name):
    dumped = dump(table)
    (found,) = [each for key in _LISTS for each in dumped[key] if each["name"] == name]
    return found


def _with_its_list(table, name):
    """A sheet, and as `list` the key of the dump that holds it."""
    found, dumped = sheet(table, name), dump(table)
    return {**found, "list": next(key for key in _LISTS if found in dumped[key])}


def entities(table):
    """Everything that stands, as plain data that later play cannot alter."""
    return {id_: (each.stored_as, each.model_dump()) for id_, each in table.world.state.entities.items()}


def refused(table, line):
    """The message with which a line is refused. An unexpected error is no refusal."""
    before = entities(table), len(table.log)
    with pytest.raises(Refusal) as raised:
        table.enter(line)
    if isinstance(raised.value, Fault):
        raise raised.value
    assert (entities(table), len(table.log)) == before
    return str(raised.value)


def warnings(reply):
    return [event.text for event in (reply.entry.events if reply.entry else ()) if event.kind == "warning"]


def said(reply):
    """All of a reply's events as one text."""
    return "\n".join(event_text(event) for event in (reply.entry.events if reply.entry else ()))


class Scenario(NamedTuple):
    title: str
    game: str
    lines: list[str]


def scenarios(*paths):
    """The cases in .mc files: `#game ID` names the game, and `## TITLE` starts a case."""
    found = []
    for path in map(Path, paths):
        game, cases = DEFAULT_GAME, []
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("#game "):
                game = line.split()[1]
            elif line.startswith("## "):
                cases.append(Scenario(f"{path.stem}: {line[3:]}", game, []))
            elif cases:
                cases[-1].lines.append(line)
        found += cases
    return found


def check(table, script):
    """Plays lines like `play`, and tests the claims among them.

    | `#! LINE` | It must be refused. With `#?` it may be. |
    | `#= WHO KEY.PATH=VALUE…` | The dump holds these. |
    | `#lacks WHO KEY.PATH…` | The dump has no such key. |
    | `#+ TEXT`, `#- TEXT` | `run` printed this for the last line, or did not. |
    | `#sees TEXT`, `#hidden TEXT` | One of the players' exports holds this, or none does. |
    | `#kept TEXT` | The MC's prep export holds this. |
    | `#none NAME` | Nothing has this name. |
    """
    reply = None
    for line in map(str.strip, script.split("\n") if isinstance(script, str) else script):
        tag, _, rest = line.partition(" ")
        if tag == "#!":
            refused(table, rest)
        elif tag == "#?":
            with suppress(Refusal):
                table.enter(rest)
        elif tag in ("#=", "#lacks"):
            name, *claims = shlex.split(rest)
            for claim in claims:
                (_check_claim if tag == "#=" else _check_lack)(
                    _with_its_list(table, name), *claim.split("=", 1)
                )
        elif tag in ("#+", "#-"):
            shown = printed(table, reply)
            assert holds(shown, rest) == (tag == "#+"), f"{line}\n{shown}"
        elif tag in ("#sees", "#hidden"):
            shown = "\n".join(export(table, name) for name in ("recap", "transcript", "sheets"))
            assert holds(shown, rest) == (tag == "#sees"), f"{line}\n{shown}"
        elif tag == "#kept":
            assert holds(export(table, "prep"), rest), line
        elif tag == "#none":
            assert rest not in [each.name for each in table.world.all(Named)], line
        elif line and not line.startswith("#"):
            reply = play(table, line)


def holds(text, part):
    """Whether a text holds another, whatever their case, spacing and Markdown escapes."""

    def plain(words):
        return " ".join(words.replace("\\", "").replace("’", "'").casefold().split())

    return plain(part) in plain(text)


def _check_lack(dumped, path):
    *way, last = path.split(".")
    assert last not in reduce(getitem, way, dumped), f"{dumped['name']} has {path}"


def _check_claim(dumped, path, text):
    try:
        wanted = json.loads(text)
    except ValueError:
        wanted = text
    found = reduce(getitem, path.split("."), dumped)
    same = found == wanted and type(found) is type(wanted)
    assert same, f"{dumped['name']} {path} is {found!r}, not {wanted!r}"


def play_scenario(scenario, folder):
    """Plays one of `scenarios(...)` in a new campaign."""
    with create_table(folder / "scenario.db", scenario.game, "Scenario", seeded(1)) as table:
        check(table, scenario.lines)
