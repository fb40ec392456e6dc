"""Writes the fixtures of the present save format: its stored shape, and a save and export of each game.

usage: python scripts/fixtures.py

Run it once for each format, when that format is released. Its fixtures are never made again:
every later version must open them as they are.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from pydantic import TypeAdapter

from mc_console.store import schema
from mc_console.table import Table
from mc_console.table.demo import open_demo
from mc_console.transfer.exporting import export
from mc_content import DEFAULT_GAME, GAMES
from mc_rules.core.entities import Business, Clash
from mc_rules.core.play import Event
from mc_rules.games import load_game
from mc_rules.moves.settling import open_business

FIXTURES = Path(__file__).parents[1] / "tests" / "fixtures"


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
        Table.create(path := Path(scratch) / "new.db", DEFAULT_GAME, "New").close()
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


def main():
    folder = FIXTURES / f"format-{schema.FORMAT}"
    folder.mkdir(parents=True, exist_ok=True)
    write(folder / "shape.json", stored_shape())
    for game in GAMES:
        with tempfile.TemporaryDirectory() as scratch, open_demo(Path(scratch), game) as table:
            for line in ("note Played past", "undo", "note Waiting for redo", "undo"):
                table.enter(line)
            assert open_business(table.world), f"the {game} demo must end with something open"
            (path := folder / f"{game}.db").unlink(missing_ok=True)
            table.save.copy(path, table.world.campaign.name)
            write(path.with_suffix(".json"), summary(table))
            path.with_suffix(".export.json").write_text(export(table, "json"), encoding="utf-8")
    print(f"Wrote {folder}")


if __name__ == "__main__":
    main()
