"""One description of a sheet, from which the console, the phone and the export are drawn."""

import json

import pytest

from mc_console import games
from mc_console.cli.script import printed
from mc_console.commands.opening import create_table
from mc_console.phones.player.snapshots import snapshot
from mc_console.table.table import seeded
from mc_console.transfer.exporting import export
from mc_console.view.common.sheets import Boxes
from mc_content import GAMES
from mc_rules.campaign.secrecy import Viewer
from mc_rules.core.entities import Character
from tests.support import check, holds, play


def described(table, name):
    return table.views.sheet(table.world, table.world.get(table.world.state.names[name], Character))


def test_a_stat_lists_its_moves_once_they_are_swapped(ferry):
    play(ferry, "pc Ines oar stats=1")
    nerve, craft, heart = described(ferry, "Ines").entries_for("stats")
    assert (nerve.value, nerve.moves, craft.moves, heart.moves) == (
        "+2",
        ("Hold the course",),
        (),
        ("Soothe",),
    )
    play(ferry, "ines take old-hand")
    assert [stat.moves for stat in described(ferry, "Ines").entries_for("stats")[:2]] == [
        (),
        ("Hold the course",),
    ]


def test_tracks_and_advances_are_boxes(ferry):
    play(ferry, "pc Joss lantern\njoss chill +1\njoss oil -1\njoss xp +7\njoss advance nerve")
    sheet = described(ferry, "Joss")
    tracks = {entry.label: entry.boxes for entry in sheet.entries_for("tracks")}
    assert tracks == {"Luck": None, "Oil": Boxes(2, 3), "Chill": Boxes(1, 4), "Experience": Boxes(2, 5)}
    assert [entry.boxes for entry in sheet.entries_for("advances")] == [
        (0, 1, 0),
        (1, 2, 0),
        (0, 1, 0),
        (0, 1, 0),
    ]


@pytest.mark.parametrize("game", GAMES)
def test_all_three_draw_what_is_described(game, tmp_path):
    with create_table(tmp_path / "demo.db", game, "Demo", seeded(1)) as table:
        check(table, games.demo_script(game).read_text(encoding="utf-8"))
        for who in table.world.all(Character):
            sheet = described(table, who.name)
            json.dumps(sheet, default=vars)  # It is plain data, with no function in it.
            phone = json.dumps(snapshot(table, Viewer(pc=who.id))["sheet"], ensure_ascii=False)
            for drawn in (
                printed(table, table.enter(f"show sheet {who.name}")),
                phone,
                export(table, "sheets"),
            ):
                for entry in sheet.entries_for("tracks", "gear"):
                    assert holds(drawn, entry.label)
