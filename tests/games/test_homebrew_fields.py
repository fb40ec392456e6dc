"""Fields, conditions and a 12+ that a pack adds to a shipped game."""

import pytest

from mc_console.transfer.exporting import export
from mc_console.view import pages
from mc_console.view.common.context import View
from mc_rules.core.entities import Character
from tests.support import check, dump, play, sheet

PACK = """
[fields]
fame = "number"
[fields.taint]
type = "track"
max = 3
playbooks = ["{book}"]
thresholds = [{{ at = 3, effects = [{{ do = "mark", what = "shaken" }}] }}]
[conditions]
shaken = {{ modifier = -2, stats = ["{stat}"] }}
[pools]
omens = "number"
[moves.delve]
name = "Delve"
group = "basic"
stat = "{stat}"
plus = "fame"
strong = "You find it."
advanced = {{ text = "It finds you.", effects = [{{ do = "change", what = "taint", amount = 3 }}] }}
"""
GAMES = {"table": ("hocus", "mystic", "weird"), "mythos": ("priest", "nurse", "wil")}


@pytest.mark.parametrize("game", GAMES)
def test_a_pack_adds_fields_a_condition_and_a_twelve_plus(request, tmp_path, game):
    table, (book, other, stat) = request.getfixturevalue(game), GAMES[game]
    (path := tmp_path / "pack.toml").write_text(PACK.format(book=book, stat=stat), encoding="utf-8")
    check(
        table,
        f"""
        pack add "{path}"
        pc Ida {book} {stat}=1 fame=1
        pc Tom {other} {stat}=0
        npc Pell
        ida delve 5 4
        #= Ida last_roll.total=11 last_roll.result=10+ sheet.taint=0
        ida delve 5 5
        #= Ida last_roll.total=12 last_roll.result=12+ sheet.taint=3 'sheet.conditions=["Shaken"]'
        ida {stat} 6 6
        #= Ida last_roll.total=11 last_roll.result=10+
        #! tom taint +1
        tom gains 2 fame
        pell mark shaken
        omens +1
        #= Tom sheet.fame=2
        #= Pell 'sheet.conditions=["Shaken"]'
        """,
    )
    assert "taint" not in sheet(table, "Tom")["sheet"] and dump(table)["sheet"] == {"omens": 1}
    view = View(table, 120)
    party = "\n".join(row.text for row in table.views.party.rows(view))
    assert "Taint ●●●" in party and "Shaken" in party and "Omens 1" in party
    own = pages.page(view, "sheet", table.world.all(Character)[0].id)
    assert any(row.text.startswith("Taint") for row in own.rows(view))
    assert "Taint: 3 of 3" in export(table, "sheets", None)
    # What a sheet held is still there when its pack comes back.
    play(table, f'pack remove "{path}"\npack add "{path}"')
    assert sheet(table, "Ida")["sheet"]["taint"] == 3


BENDING = """
[rolls]
lift = "luck"
[fields]
luck = { type = "number", default = 1, min = 0 }
[conditions]
cursed = { modifier = -2, only_when_named = true }
"""


@pytest.mark.parametrize("game", GAMES)
def test_a_pack_brings_edges_lifts_and_shifts_to_a_shipped_game(request, tmp_path, game):
    table, (book, _, stat) = request.getfixturevalue(game), GAMES[game]
    other = next(each for each in table.world.game.stats if each != stat)
    (path := tmp_path / "pack.toml").write_text(BENDING, encoding="utf-8")
    check(
        table,
        f"""
        pc Ida {book} {stat}=1 {other}=0
        ida {stat} 3 3
        #! ida lift
        #! ida {stat} 2 5 6 adv
        pack add "{path}"
        ida {stat} 2 5 6 adv
        #= Ida last_roll.total=12
        ida {stat} 2 5 6 dis plus=luck
        #= Ida last_roll.total=9
        ida mark cursed
        ida {stat} 3 3 with=cursed
        #= Ida last_roll.total=5 last_roll.result=miss
        ida lift
        #= Ida last_roll.total=5 last_roll.result=7-9 sheet.luck=0
        #! ida lift
        ida lift free
        #= Ida last_roll.result=10+
        #! ida lift free
        ida shift {other} {stat}
        #= Ida stats.{stat}=0 stats.{other}=1
        """,
    )
