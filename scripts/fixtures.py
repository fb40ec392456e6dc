"""Writes the present save format's fixtures: its stored shape, and a save and export of each kind of game.

usage: python scripts/fixtures.py

Run it once for each format, when that format is released. Its fixtures are never made again:
every later version must open them as they are.
"""

import json
import shutil
import sqlite3
import tempfile
from contextlib import chdir, closing
from pathlib import Path

from pydantic import TypeAdapter

from mc_console.commands.demo import open_demo
from mc_console.commands.opening import create_table, open_table
from mc_console.phones.seats import devices, playing
from mc_console.phones.seats.seating import seats_of
from mc_console.store import schema, search
from mc_console.transfer.exporting import export
from mc_content import DEFAULT_GAME, GAMES
from mc_rules.campaign.secrecy import Viewer
from mc_rules.core.business import Business, Clash
from mc_rules.core.entities import Character
from mc_rules.core.play import Event
from mc_rules.games import load_game
from mc_rules.moves.settling import open_business

TESTS = Path(__file__).resolve().parents[1] / "tests"
FIXTURES = TESTS / "fixtures"
FROM_A_FILE = "capes"
NEUTRAL_FOLDER = "/homebrew"
PACK = """
[moves.whistle]
name = "Whistle"
group = "playbook"
stat = "{stat}"

[fields.luck]
type = "number"
"""
LINES = """
pack add tunes.toml
{pc} take whistle
{pc} luck =2
import NPCs.md
npc Ferrywoman
place Jetty
ferrywoman at jetty
front Undertow
clue Oar
ferrywoman: wants paying
whisper {pc} The water is warm.
ferrywoman link {pc} creditor
{pc} letter Toll text="The ferry is owed."
{pc} wades through the reeds and takes +1 forward
scene at=Jetty {other}
back
amend {ferrywoman} npc Ferrywoman who never speaks
note Struck later
strike {last}
note Played past
undo
"""
OWN_LINES = {"fallen-empires": ("battle pyre vs sarl vs tolle",)}
"""What only some games can hold: here, a battle with three sides."""


def _without_prose(value, key=""):
    """Docstrings and titles may change freely. Under `properties`, the same words are field names."""
    if isinstance(value, list):
        return [_without_prose(item) for item in value]
    if not isinstance(value, dict):
        return value
    prose = () if key == "properties" else ("title", "description")
    return {name: _without_prose(item, name) for name, item in value.items() if name not in prose}


def _defaults(model):
    """Defaults are left out of a save, so to change one is to change every save."""
    optional = {name: field for name, field in model.model_fields.items() if field.default_factory}
    return {
        name: TypeAdapter(object).dump_python(f.default_factory(), mode="json")
        for name, f in optional.items()
    }


def stored_shape():
    shape = {}
    for game in GAMES:
        for stored_as, model in {**load_game(game).stored, "event": Event}.items():
            described = model.model_json_schema()
            definitions = described.pop("$defs", {})
            shape[f"{game} {stored_as}"] = _without_prose(described) | {"made": _defaults(model)}
            shape |= {f"{game} {name}": _without_prose(each) for name, each in definitions.items()}
    with tempfile.TemporaryDirectory() as scratch:
        create_table(path := Path(scratch) / "new.db", DEFAULT_GAME, "New").close()
        with closing(sqlite3.connect(path)) as database:
            made = database.execute("SELECT name, sql FROM sqlite_master WHERE sql NOT NULL").fetchall()
    return shape | {f"table {name}": " ".join(sql.split()) for name, sql in made}


def summary(table):
    """What any later version must still find in the save."""
    world = table.world
    return {
        "name": world.campaign.name,
        "entries": len(table.log),
        "open": sorted(each.id for each in open_business(world)),
        "waiting": sorted(each.id for kind in (Business, Clash) for each in world.all(kind)),
        "dump": json.loads(table.enter("dump").message),
    }


def write(path, records):
    """One record a line, so that a diff names what changed."""
    lines = (f"{json.dumps(key)}: {json.dumps(records[key], sort_keys=True)}" for key in sorted(records))
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def begun(folder, game):
    if game in GAMES:
        return open_demo(folder, game)
    sample = TESTS / "games" / "samples" / f"{game}.toml"
    table = create_table(folder / "Capes.db", shutil.copy(sample, folder), "Capes")
    for line in sample.with_suffix(".mc").read_text(encoding="utf-8").partition("pick ")[0].splitlines():
        table.enter(line)
    return table


def play_everything(table):
    """Something of each kind that the format holds, from files that will be gone when it is next opened."""
    pc, other = table.world.all(Character)[0], table.world.all(Character)[-1]
    Path("tunes.toml").write_text(PACK.format(stat=next(iter(table.game.stats))), encoding="utf-8")
    shutil.copy(TESTS / "transfer" / "prep" / "shapes" / "NPCs.md", ".")
    for line in OWN_LINES.get(table.game.id, ()):
        table.enter(line)
    said = {
        "pc": table.grammar.name(pc),
        "other": table.grammar.name(other),
        "ferrywoman": len(table.log) + 5,
    }
    for line in LINES.splitlines():
        table.enter(line.format(last=len(table.log), **said))
    seats_of(table).join("phone", pc.id, "Phone")
    for line in ("accept", "phones allow all"):
        table.enter(line)
    asked = devices.view(seats_of(table), Viewer(pc=pc.id))["questions"]
    roll = f"move:{next(iter(table.game.stats))}"
    for id_, answers in (("diary", {"text": "Sent from a phone."}), (roll, {"dice": [4, 4]})):
        intent = {"kind": "answer", "question": id_, "stamp": asked[id_]["stamp"], "answers": answers}
        playing.submit(seats_of(table), "phone", id_, intent)
    for line in ("note Waiting for redo", "undo"):
        table.enter(line)
    assert open_business(table.world), f"{table.game.name} must end with something open"


def forget_folder(path, scratch):
    """A save keeps its homebrew's whole paths, and a fixture should not tell where it was made."""
    columns = {
        "entity": ("data",),
        "entry": ("words", "line", "events", "changes", "original", "replaced"),
        "homebrew": ("path", "data"),
    }
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        for name, texts in columns.items():
            changed = ", ".join(f"{text} = replace({text}, :old, :new)" for text in texts)
            database.execute(f"UPDATE {name} SET {changed}", {"old": scratch, "new": NEUTRAL_FOLDER})
        database.execute(f"INSERT INTO {search.INDEX} ({search.INDEX}) VALUES ('optimize')")
        database.execute("VACUUM")


def main():
    folder = FIXTURES / f"format-{schema.FORMAT}"
    folder.mkdir(parents=True, exist_ok=True)
    write(folder / "shape.json", stored_shape())
    for game in (*GAMES, FROM_A_FILE):
        with tempfile.TemporaryDirectory() as scratch, chdir(scratch), begun(Path(scratch), game) as table:
            play_everything(table)
            (path := folder / f"{game}.db").unlink(missing_ok=True)
            table.save.copy(path, table.world.campaign.name)
            write(path.with_suffix(".json"), summary(table))
            forget_folder(path, str(Path.cwd()))
        with open_table(path, read_only=True) as table:
            path.with_suffix(".export.json").write_text(export(table, "json"), encoding="utf-8")
    print(f"Wrote {folder}")


if __name__ == "__main__":
    main()
