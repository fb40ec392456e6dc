"""The manual's game, played from the manual's own file."""

import pytest

from mc_console.display import menus, pages
from mc_console.transfer.exporting import export
from mc_console.tui.dialogs.form_values import FormValues
from mc_console.view.common.context import View
from mc_console.view.common.rows import Button, Choose, Do, Fill
from mc_rules.core.entities import Someone
from tests.games.conftest import ITS_EVENING, NIGHT_FERRY
from tests.support import check, dump, entities, play, said


def test_the_manuals_evening(ferry):
    before = entities(ferry)
    play(ferry, ITS_EVENING)
    check(
        ferry,
        """
        #= Ines stats.nerve=1 stats.heart=0 xp=2 last_roll.total=5 last_roll.result=7-9
        #= Ines sheet.luck=2 sheet.chill=4 sheet.fading=true sheet.favors.Joss=1 'sheet.conditions=["Soaked"]'
        #= Joss xp=0 sheet.oil=2 sheet.oil-max=3 sheet.conditions=[] last_roll.total=10 last_roll.result=10+
        #= Widow sheet.grudge=1
        """,
    )
    assert dump(ferry)["sheet"] == {"coins": 2}
    assert "oil" not in dump(ferry)["characters"][0]["sheet"]
    assert "soaked" in export(ferry, "recap", None)
    assert "Chill: 4 of 4" in (sheets := export(ferry, "sheets", None))
    assert "## the table\n\n- coins 2\n" in sheets.lower()
    play(ferry, f"undo {len(ferry.log)}")
    assert entities(ferry) == before


def test_an_amended_roll_takes_its_effects_with_it(ferry):
    play(ferry, "pc Ines oar stats=1\nines steer 1 2\nines chill +1")
    check(ferry, "#= Ines sheet.chill=3 xp=1\namend 2 ines steer 5 5\n#= Ines sheet.chill=1 xp=0")
    assert dump(ferry)["sheet"]["coins"] == 1


def test_advances_are_taken_by_number_or_by_name_and_run_out(ferry):
    check(
        ferry,
        """
        pc Joss lantern luck=0 xp=24
        joss advance 1
        #= Joss sheet.luck=3 xp=19
        #! joss advance 1
        #! joss advance 2
        joss advance 2 craft
        joss advance craft
        #! joss advance heart
        joss advance old-hand
        #= Joss stats.craft=3 xp=4 'moves=["Flare", "Old hand"]'
        #! joss advance strong-back
        """,
    )


def test_table_talk_knows_the_fields(ferry):
    check(
        ferry,
        """
        pc Ines oar stats=1
        pc Joss lantern
        joss takes 2 chill
        joss marks chill
        joss spends luck
        joss is soaked
        joss gains 2 favors with ines
        we gain 2 coins
        #= Joss sheet.chill=3 sheet.luck=1 'sheet.conditions=["Soaked"]' sheet.favors.Ines=2
        joss clear soaked
        #= Joss sheet.conditions=[]
        #! joss is not soaked
        """,
    )
    assert dump(ferry)["sheet"]["coins"] == 2


def _lines(action):
    if isinstance(action, Choose):
        return [line for item in action.items for line in _lines(item.action)]
    return [action.line] if isinstance(action, Do) else []


def test_every_page_draws_and_its_buttons_are_lines(ferry):
    play(ferry, f"{ITS_EVENING}\njoss xp +5")
    view, lines = View(ferry), set()
    for key in pages.keys(ferry):
        for about in (None, *(who.id for who in ferry.world.all(Someone))):
            pane = pages.page(view, key, about) if key != "campaigns" else None
            for rows in (pane.rows, *(step.rows for step in pane.steps)) if pane else ():
                for row in rows(view):
                    actions = [row.action, *(part.action for part in row.parts if isinstance(part, Button))]
                    lines.update(line for action in actions for line in _lines(action))
    advances = menus.menu(view, "advance", ferry.world.state.names["Joss"])
    lines.update(line for item in advances.items for line in _lines(item.action))
    assert {"ines unmark Soaked", "joss oil -1", "coins +1", "joss advance 2 craft"} <= lines
    for line in lines:
        ferry.grammar.parse(ferry.world, line)


def test_players_see_the_pools_and_no_field_of_a_threat(ferry):
    play(ferry, f"{ITS_EVENING}\nwidow grudge +2\nwidow mark blinded")
    view = View(ferry, 120)
    shown = "\n".join(row.text for row in pages.page(view, "players").rows(view))
    assert "Coins 2" in shown and "Soaked" in shown
    assert "rudge" not in shown and "Blinded" not in shown


def test_a_form_takes_nothing_else_for_a_missing_name(ferry):
    form = FormValues(ferry, Fill("pc", (("playbook", "Oar"),), ("name", "playbook")))
    assert form.line({"name": "", "playbook": "Oar"}) == "pc"
    assert "New character: Ines, Oar" in said(play(ferry, form.line({"name": "Ines", "playbook": "Oar"})))


@pytest.mark.parametrize("line", ["joss advance 1", "joss advance 9 nerve", "joss advance nerve"])
def test_an_advance_that_is_not_due_is_taken_for_nothing_else(start, line):
    table = start(f'{NIGHT_FERRY}\n[fields.advancements]\ntype = "list"')
    check(table, f"pc Joss lantern\n#! {line}")
