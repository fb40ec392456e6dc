"""Fields, conditions and a 12+ that a pack adds to a shipped game."""

import re

import pytest

from mc_console.display import pages
from mc_console.transfer.exporting import export
from mc_console.view.common.context import View
from mc_console.view.common.projection import project
from mc_rules.campaign.secrecy import TABLE, Viewer
from mc_rules.core.entities import Character
from mc_rules.sheet import values
from tests.support import check, dump, play, refused, sheet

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
    titles, ida, *_ = party.splitlines()
    assert ida[titles.index("taint") :].startswith("●●●")
    assert "Shaken" in party and "Omens 1" in party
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


OWN_NUMBERS = """
[moves.bribe]
name = "Bribe"
group = "basic"
stat = "hot"
minus = "wounds"
costs = { keep = 2 }
strong.effects = [{ do = "change", what = "xp", amount = 5 }]
miss.effects = [
  { do = "change", what = "wounds", amount = 2 },
  { do = "change", what = "armor", to = "target" },
]
"""


def test_a_pack_uses_the_numbers_of_fallen_empires_as_fields(table, tmp_path):
    (path := tmp_path / "pack.toml").write_text(OWN_NUMBERS, encoding="utf-8")
    check(
        table,
        f"""
        pack add "{path}"
        pc Ida hocus hot=0 keep=5
        npc Pell
        ida bribe pell 3 3
        #= Ida keep=3 wounds=2 sheet={{}}
        #= Pell armor=1
        ida bribe pell 6 6
        #= Ida last_roll.total=10 keep=1 xp=0 improvements_due=1
        #! ida bribe pell 6 6
        """,
    )
    assert "Ida: −2 keep (bribe; now 1)" in export(table, "csv")


def test_a_pack_cannot_change_what_one_of_the_games_own_fields_holds(table, tmp_path):
    (path := tmp_path / "pack.toml").write_text('[fields]\nkeep = "text"', encoding="utf-8")
    assert "cannot change its `type`" in refused(table, f'pack add "{path}"')


HIDDEN = """
[fields]
doom = { type = "track", max = 3, public = false, thresholds = [{ at = 2, text = "The doom nears." }] }
grudges = { type = "ties", public = false }
curses = { type = "conditions", options = ["Marked", "Hunted"], modifier = -1, public = false }
fame = "number"
[moves.delve]
name = "Delve"
group = "basic"
strong.effects = [{ do = "mark", what = "curses" }]
"""


@pytest.mark.parametrize("game", GAMES)
def test_players_learn_nothing_of_a_hidden_field(request, tmp_path, game):
    table, (book, _, stat) = request.getfixturevalue(game), GAMES[game]
    (path := tmp_path / "pack.toml").write_text(HIDDEN, encoding="utf-8")
    check(
        table,
        f"""
        pack add "{path}"
        pc Ida {book} {stat}=1 doom=1
        npc Oswin
        session start
        ida set doom=2 fame=3
        ida grudges oswin +2
        ida mark hunted
        ida {stat} 4 3
        ida delve
        #= Ida last_roll.total=7 sheet.doom=2
        """,
    )
    ida, secret = table.world.all(Character)[0], "doom|grudges|curses|hunted|oswin"
    view = View(table, 120)
    (doom,) = (
        row.text for row in pages.page(view, "sheet", ida.id).rows(view) if row.text.startswith("Doom")
    )
    assert doom.endswith(f"{table.world.game.mc} only")
    for seen in (project(table, TABLE), project(table, Viewer(pc=ida.id))):
        shown = [seen.world.state.entities, [list(seen.log.with_changes(session)) for session in (0, 1)]]
        shown += [values.dumped(seen.world, ida), [row.text for row in table.views.for_players(seen, 120)]]
        assert "fame" in str(shown) and not re.findall(secret, str(shown).lower())
    for kind in ("sheets", "recap"):
        assert not re.findall(secret, export(table, kind, None).lower())
