"""What the party's pane shows, and what it takes from the list of threats."""

import pytest

from mc_console.view.common.context import View
from tests.support import play
from tests.view.looking import page, text

LONG_NAME = "Dr. Alden Marchbanks the Younger"


def party_rows(table, width=76, brief=False):
    return [each.text for each in table.views.party.rows(View(table, width, brief=brief))]


def test_a_pcs_band_goes_with_the_party_until_it_turns_on_them(table):
    play(table, "pc Marca strongholder stats=1\nnpc Karrak")
    assert party_rows(table)[-1].startswith("Marca's war-band ○○○○○")
    assert "war-band" not in text(page(table, "threats"))
    assert "Marca's war-band" in text(page(table, "threats", query="war"))
    play(table, 'battle marca vs "marca\'s war-band"')
    assert "Marca's war-band" in text(page(table, "threats"))


@pytest.mark.parametrize(
    ("line", "has_circles"),
    [("", False), ("oss armor =1", False), ("oss gear sword", True), ("oss set harm=2", True),
     ("oss harm 1", True), ("battle oss", True)],
)  # fmt: skip
def test_only_the_armed_the_hurt_and_the_fighting_have_wound_circles(table, line, has_circles):
    play(table, ["npc Oss", line])
    assert ("○" in text(page(table, "threats"))) == has_circles


@pytest.mark.parametrize("brief", [False, True])
def test_no_name_is_cut_while_there_is_room_beside_it(mythos, brief):
    play(mythos, f'pc "{LONG_NAME}"\nnpc "The Thing Beneath the Pump House" pale and patient')
    assert LONG_NAME in party_rows(mythos, brief=brief)[1]
    assert "The Thing Beneath the Pump House" in text(page(mythos, "threats", width=46))


@pytest.mark.parametrize("brief", [False, True])
def test_a_field_keeps_its_column_for_every_pc_even_at_0(mythos, tmp_path, brief):
    pack = tmp_path / "luck.toml"
    pack.write_text(
        'game = "mythos-world"\nname = "Luck"\n[fields.luck]\ntype = "number"\n', encoding="utf-8"
    )
    play(mythos, [f'pack add "{pack}"', "pc Edith", "pc Tom", "edith forward +1", "edith luck +3"])
    titles, edith, tom = party_rows(mythos, brief=brief)
    column = titles.index("luck")
    assert (edith[column], tom[column]) == ("3", "0")


@pytest.mark.parametrize("brief", [False, True])
def test_the_scene_cuts_no_name_for_the_words_beside_it(mythos, brief):
    play(mythos, f'pc Edith\nnpc "{LONG_NAME}" {"very " * 20}old\nscene at=Library with=alden')
    assert LONG_NAME in text(mythos.views.scene.rows(View(mythos, 60, brief=brief)))


def test_the_dead_and_the_retired_share_one_line_with_no_numbers(table):
    play(table, "pc Ama bonepicker stats=1\npc Rue sword-master stats=1\npc Dust mystic stats=1")
    play(table, "ama dies\nrue dies")
    _, living, gone = party_rows(table)
    assert living.startswith("Dust") and gone == "Ama dead Rue dead"


def test_the_players_screen_has_no_card_for_last_sessions_roll(table):
    play(table, "pc Ama bonepicker stats=1\nsession start\nama sitch 3 4\nsession close\nsession start")
    play(table, "ama danger 5 6")
    cards = text(page(table, "players", width=138)[:5])
    assert "goes into danger" in cards
    assert "reads the situation" not in cards
