"""The MC's moves page, random tables and `roll npc`."""

import pytest

from mc_console.commands.demo import open_demo
from mc_console.transfer.exporting import export
from mc_console.view.common.rows import Type
from mc_content import GAMES
from mc_rules.core.entities import Threat
from tests.games.conftest import ferry, start  # noqa: F401
from tests.support import entities, play, refused, said
from tests.view.looking import button, id_of, page, text


@pytest.fixture
def troubled(party):
    play(party, """
        npc Tolle
        ama person tolle 5
        ok
        ama person "old tom" 5
        ok
        sarl set impulse="to settle a score"
        place Ford
        scene Ford sarl
        "old tom" clock Gate at10="The bar is lifted" =9
        "old tom" clock Nap +1 new=yes
        ama owes rue 2
        ama note Promised Tolle a cure
        rue note Swore to burn the mill
        ama gear rope
        sarl link ama brother
        rue gear staff
        ama danger 1 1
    """)  # fmt: skip
    return party


def test_what_the_campaign_offers_comes_before_the_general_moves(troubled):
    shown = text(page(troubled, "mc-moves"))
    offered = (
        "Sarl: to settle a score",
        "Gate: The bar is lifted",
        "Ama owes Rue 2",
        "Promised Tolle",
        "Rope",
    )
    assert [each for each in offered if each not in shown] == []
    places = [
        shown.index(each)
        for each in (*offered, "Sarl is Ama's brother", "Tolle  last seen", "Old Tom  last", "Split the PCs")
    ]
    assert places == sorted(places)
    assert [each for each in ("Nap", "burn the mill", "Staff") if each in shown] == []


def test_another_pcs_troubles_are_one_button_away(troubled):
    about = button(page(troubled, "mc-moves"), "Rue").about
    shown = text(page(troubled, "mc-moves", about))
    assert about == id_of(troubled, "Rue")
    assert "burn the mill" in shown and "Staff" in shown and "Rope" not in shown


def test_choosing_one_starts_a_private_note_that_is_no_new_promise(troubled):
    before = page(troubled, "mc-moves")
    debt = button(before, "Ama owes Rue")
    assert isinstance(debt, Type) and isinstance(button(before, "Corner someone"), Type)
    reply = play(troubled, debt.text + "Rue calls it in")
    assert "Ama owes Rue 2 keep] Rue calls it in" in said(reply)
    assert "calls it in" not in export(troubled, "transcript") + text(page(troubled, "mc-moves"))


def check_made_up_npcs(table):
    before = len(table.world.all(Threat))
    play(table, ["roll npc"] * 8)
    made = table.world.all(Threat)[before:]
    for trait in ("name", "description", "impulse"):
        assert len({getattr(who, trait) for who in made} - {""}) == 8
    assert not any(who.met or who.name in export(table, "transcript") for who in made)


@pytest.mark.parametrize("game", GAMES)
def test_a_made_up_npc_has_a_name_a_look_and_a_want_of_their_own(tmp_path, game):
    with open_demo(tmp_path, game) as table:
        check_made_up_npcs(table)


def test_a_game_in_toml_can_make_one_up_with_no_tables_of_its_own(ferry):  # noqa: F811
    check_made_up_npcs(ferry)


def test_a_made_up_npc_stays_the_same_when_earlier_play_is_amended(party):
    first = play(party, "npc Dremmer").entry.number
    play(party, "roll npc")
    made = party.world.all(Threat)[-1]
    before = entities(party)
    assert party.preview("roll npc").refusal is None and entities(party) == before
    play(party, f"amend {first} npc Balls")
    assert party.world.all(Threat)[-1] == made


def test_a_pack_holds_tables_which_are_rolled_in_private(party, tmp_path):
    (pack := tmp_path / "skies.toml").write_text('[tables]\nbad-weather = ["Hail", "Fog"]\nlook = ["bald"]')
    play(party, f'pack add "{pack}"')
    drawn = {said(play(party, "roll bad-weather")) for _ in range(12)}
    assert drawn == {"Bad weather: Hail", "Bad weather: Fog"}
    assert said(play(party, "roll bad weather")) in drawn
    assert said(play(party, "roll look for the guard")) == "Look (for the guard): bald"
    assert "Hail" not in export(party, "transcript")
    assert "bad-weather" in refused(party, "roll zzz")


def test_an_empty_table_is_refused(party, tmp_path):
    (pack := tmp_path / "skies.toml").write_text("[tables]\nweather = []")
    assert "tables.weather" in refused(party, f'pack add "{pack}"')
