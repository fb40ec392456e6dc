"""Accented keys, other dice and terse conditions, all in one game."""

import json

import pytest

from mc_console.cli import main
from mc_console.commands.opening import create_table
from tests.support import check, dump, play, refused

CONFIG = """
rollFormula = "2d10"
[rollResults]
failure = { range = "10-" }
partial = { range = "11-15" }
success = { range = "16+" }
[character]
stats = { "astúcia" = "Astúcia", str = "STR", 2nd = "Second Sight" }
[character.attributes.woes]
type = "ListMany"
condition = true
options = ["Weak (STR -1)", { label = "Blessed +2", tooltip = "the gods like you" }]
[npc.attributes]
hull = "Resource"
"""


def move(name, **system):
    return {"name": name, "type": "move", "system": {"moveType": "basic", **system}}


def written(folder, name, data):
    (path := folder / name).write_text(data if isinstance(data, str) else json.dumps(data), encoding="utf-8")
    return str(path)


@pytest.fixture
def table(tmp_path):
    moves = [
        move("Scheme", rollType="astcia"),
        move("Lunge", rollType="formula", rollFormula="3d10kh2 + @stats.str.value"),
        move("Muse"),
    ]
    files = written(tmp_path, "odd.toml", CONFIG), written(tmp_path, "moves.json", moves)
    game = tmp_path / "game.toml"
    assert main(["convert", *files, "-o", str(game)]) == 0
    with create_table(tmp_path / "odd.db", str(game), "Odd") as table:
        yield table


def test_moves_and_conditions_find_their_stats(table):
    check(
        table,
        """
        pc Wren astúcia=2 str=1
        wren mark weak
        wren scheme 5 5
        #= Wren last_roll.total=12
        wren lunge 1 5 6
        #= Wren last_roll.total=11
        wren mark blessed
        wren scheme 5 5
        #= Wren last_roll.total=14
        """,
    )
    assert "has no roll" in refused(table, "wren muse 5 5")


def test_an_actor_brings_its_stats_and_its_waiting_advantage(table, tmp_path):
    stats = {"astcia": {"label": "Astúcia", "value": 2}, "str": {"value": 0}, "2nd": {"value": 3}}
    wren = {"name": "Wren", "type": "character", "system": {"stats": stats}}
    wren |= {"flags": {"pbta": {"rollMode": "adv"}}, "items": [move("Pry", rollType="astcia")]}
    check(
        table,
        f"""
        import {written(tmp_path, "wren.json", wren)}
        wren pry 1 5 6
        #= Wren last_roll.total=13
        wren second sight 5 5
        #= Wren last_roll.total=13
        """,
    )


def test_an_unmarked_actor_is_known_by_its_attributes(table, tmp_path):
    system = {"attributes": {"hull": {"type": "Resource", "value": 3, "max": 9}}}
    boat = {"name": "Boat", "type": "other", "system": system, "items": []}
    play(table, f"import {written(tmp_path, 'boat.json', boat)}")
    assert dump(table)["threats"][0]["sheet"]["hull"] == 3
