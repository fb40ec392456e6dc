"""Prep in the game's own words: on the line, and through files."""

from pathlib import Path

import pytest

from mc_console.commands.opening import create_table
from mc_console.display import pages
from mc_console.transfer.exporting import export
from mc_console.view.common.context import View
from mc_console.view.common.projection import project
from mc_console.view.common.rows import Fill
from mc_rules.campaign.secrecy import TABLE, Viewer
from mc_rules.core.entities import CustomMove
from tests.support import dump, play, play_scenario, said, scenarios, sheet, warnings
from tests.view.looking import button, id_of, page

CASES = scenarios(*sorted(Path(__file__).parent.glob("*.mc")))
PREPARED = [
    "pc Ama bonepicker stats=1",
    "npc Sarl",
    "ama's countdown Fever: chills; the sweats; the grave",
    "stakes for Ama: Will she live?",
    "countdown Famine: crops fail; all starve",
    "clock Famine +1",
    "stakes: Who drinks?",
    "custom move for Sarl, Toll: When you pay, roll+hot. On a 10+ choose 1:\n- he smiles\n- he talks",
    "love letter for Ama: Your temple has burnt. Roll+weird. On a 10+, hold 2.",
]


def written(table):
    world = table.world
    return {
        each.move.name: (
            each.move.stat,
            each.letter_to and world.name(each.letter_to),
            each.threat and world.name(each.threat),
        )
        for each in world.all(CustomMove)
    }


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.title)
def test_scenario(case, tmp_path):
    play_scenario(case, tmp_path)


def test_the_manuals_example_plays_with_no_warning(table):
    manual = (Path(__file__).parents[2] / "docs/between.md").read_text(encoding="utf-8")
    lines = manual.split("```mc\n")[1].split("```")[0].splitlines()
    assert [warning for line in lines for warning in warnings(table.enter(line))] == []
    assert (sheet(table, "Karrak")["clocks"], len(written(table))) == ({"Siege": 0}, 2)


def test_players_learn_only_the_name_and_hour_of_a_shown_clock(table):
    play(table, [*PREPARED, "clock Famine shown=yes"])
    for viewer in (TABLE, Viewer(pc=id_of(table, "Ama"))):
        seen = project(table, viewer)
        everything = str([each.model_dump() for each in seen.world.state.entities.values()])
        assert not any(
            word in everything for word in ("Fever", "chills", "crops", "Who drinks", "she live", "temple")
        )
        assert [(clock.name, clock.filled, any(clock.lines)) for clock in seen.clocks] == [
            ("Famine", 1, False)
        ]


def test_a_letter_with_no_text_opens_its_form(table):
    reply = play(table, "pc Burke sword-master stats=1\nlove letter for Burke")
    assert (reply.entry, pages.after(View(table), reply)) == (None, Fill("burke write-letter"))


def test_a_move_is_edited_as_it_was_written(table):
    play(table, PREPARED)
    form = button(page(table, "custom"), "edit")
    values = dict(form.values)
    assert values["text"] == "When you pay, roll+hot. On a 10+ choose 1:\n- he smiles\n- he talks"
    verb = next(verb for verb in table.grammar.verbs if verb.word == form.head)
    table.enter(table.grammar.compose(verb, None, values | {"text": "Dear Me, roll+cool. On a 10+, hold 1."}))
    assert written(table)["Toll"] == ("cool", None, "Sarl")


@pytest.mark.parametrize("form", ["prep", "vault"])
def test_all_of_it_goes_out_and_comes_back(table, tmp_path, form):
    play(table, [*PREPARED, f"export {form} {tmp_path / 'out.md'}"])
    assert play(table, f"import {tmp_path / 'out.md'}").entry is None
    with create_table(tmp_path / "other.db", "fallen-empires", "Other") as other:
        play(other, f"pc Ama bonepicker stats=1\nimport {tmp_path / 'out.md'}")
        assert (dump(other)["clocks"], dump(other)["stakes"]) == ({"Famine": 3}, ["Who drinks?"])
        assert (sheet(other, "Ama")["clocks"], sheet(other, "Ama")["stakes"]) == (
            {"Fever": 0},
            ["Will she live?"],
        )
        assert written(other) == written(table)
        assert dump(other)["fronts"] == []


def test_a_files_moves_and_letters_are_read_as_the_books_write_them(table, tmp_path):
    (notes := tmp_path / "notes.md").write_text(
        "## Threats\n### Karrak\nImpulse: to control\n\n"
        "Custom move: When you meet his eye, roll+cool. On a 10+, hold 1.\n\n"
        "## Custom moves\n**Salt road.** When you walk it, roll+hard. On a 7-9 choose 1:\n- late\n- dry\n\n"
        "## Love letters\n### Ama\nYour temple has burnt. Roll+weird. On a 10+, hold 2.\n\n"
        "### Love letter for Gull\nYour flock is hungry. Roll+hot. On a 10+, take +1 forward.\n",
        encoding="utf-8",
    )
    reply = play(table, f"pc Ama bonepicker stats=1\nimport {notes}")
    assert written(table) == {
        "Meet his eye": ("cool", None, "Karrak"),
        "Salt road": ("hard", None, None),
        "Love letter": ("weird", "Ama", None),
    }
    assert "7–9: pick 1 of 2" in said(reply)
    assert "Your flock is hungry" in export(table, "prep"), "a letter for no PC is kept as a note"
