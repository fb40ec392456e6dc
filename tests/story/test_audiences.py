"""What is told to some PCs is theirs alone, and the preview says who will see a line."""

import json
import re

import pytest

from mc_console.display import waiting
from mc_console.display.feedback import preview_rows, suggestion
from mc_console.line.completion import Completion
from mc_console.transfer.exporting import export
from mc_console.view.common.context import View
from tests.player.seated import Seated
from tests.support import play, sheet
from tests.view.looking import button, page, press, text


@pytest.fixture
def party(table):
    play(
        table,
        "pc Ama bonepicker stats=1\npc Rue sword-master stats=1\nnpc Dremmer\nclue Ledger: Tolls are short.",
    )
    return table


def seeing(table, words):
    seats = {"Ama": Seated(table, "Ama"), "Rue": Seated(table, "Rue"), "TV": Seated(table)}
    return [name for name, seat in seats.items() if words in json.dumps(seat.view, ensure_ascii=False)]


@pytest.mark.parametrize(
    ("line", "audience"),
    [
        ("note the guide is lying", "Private"),
        ("share The ferry sank.", "Players see →"),
        ("reveal ledger to ama", "Only Ama sees"),
        ("reveal ledger to ama and rue", "Only Ama and Rue see"),
        ("whisper rue You know that ring.", "Only Rue sees"),
        ("ama keep +1 from Dremmer", "Players see →"),
    ],
)
def test_the_preview_says_who_will_see_a_line(party, line, audience):
    assert audience in text(preview_rows(party.preview(line), Completion(0, []), View(party)))


def test_a_clue_reaches_only_its_pc_until_it_is_revealed_to_all(party):
    play(party, "reveal ledger to ama")
    assert (seeing(party, "Tolls are short"), sheet(party, "Ledger")["revealed"]) == (["Ama"], True)
    play(party, "reveal ledger")
    assert seeing(party, "Tolls are short") == ["Ama", "Rue", "TV"]
    play(party, "undo")
    assert seeing(party, "Tolls are short") == ["Ama"]


def test_a_love_letter_is_sealed_until_a_session_starts_and_its_title_is_its_readers(party):
    play(party, 'rue letter "Your brother calls" text="Come home." stat=cool strong=Well hold=2')
    assert seeing(party, "brother calls") == []
    play(party, "session start")
    assert seeing(party, "Come home.") == ["Rue"]
    play(party, 'rue "your brother calls" 6 6\nrue spend')
    assert seeing(party, "rother calls") == ["Rue"]


def test_one_key_lets_a_text_through_and_meeting_offers_to(party):
    entry = play(party, 'ama gear "Dremmer\'s ring" thing').entry
    assert seeing(party, "'s ring") == []
    press(party, suggestion(View(party), entry).action)
    assert seeing(party, "Dremmer's ring") == ["Ama", "Rue", "TV"]
    play(party, "undo\nscene dremmer")
    assert seeing(party, "'s ring") == []
    press(party, button(waiting.rows(View(party)), "keep it back"))
    assert (seeing(party, "'s ring"), "'s ring" in text(waiting.rows(View(party)))) == ([], False)


def test_a_hidden_number_is_in_no_sum_that_players_see(table, tmp_path):
    (pack := tmp_path / "guile.toml").write_text(
        '[threat_fields.guile]\ntype = "number"\n[moves.trick]\nname = "Trick"\ngroup = "basic"\n'
        'stat = "hot"\nminus = ["guile"]\n'
    )
    play(table, [f"pack add {pack}", "pc Ama bonepicker hot=0", "npc Sarl guile=47", "ama trick sarl 3 3"])
    assert sheet(table, "Ama")["last_roll"]["total"] == 3 + 3 - 47
    shown = json.dumps(Seated(table, "Ama").view["rolls"] + Seated(table).view["lately"], ensure_ascii=False)
    shown += export(table, "transcript") + text(page(table, "players"))
    assert "miss" in shown
    assert not {"47", "41"} & set(re.findall(r"\d+", shown))


def test_the_review_dims_what_is_private_in_its_place_and_one_key_shares_it(party):
    play(party, "session start\nama danger 10\nnote The rope was cut.\nreveal ledger to ama\nrue sitch 10")
    play(party, "session close")
    shown = text(rows := page(party, "review"))
    order = ["comes safely", "rope was cut", "Tolls are short", "sizes up"]
    assert sorted(order, key=shown.index) == order
    assert "rope" not in export(party, "recap")
    for _ in range(2):
        press(party, button(rows, "share"))
        rows = page(party, "review")
    told = export(party, "recap")
    assert (sorted(order, key=told.index), told.count("Tolls are short")) == (order, 1)
    assert seeing(party, "rope was cut") == ["Ama", "Rue", "TV"]


@pytest.mark.parametrize("part", ["text", "strong", "miss", "options"])
@pytest.mark.parametrize("words", ["a gift of Quincy", "Quincy comes; nobody comes"])
def test_a_pcs_own_move_gives_away_nobody_unmet(capes, part, words):
    picks = "picks=1" if part == "options" else ""
    play(capes, f'pc Ama\npc Rue\nnpc Quincy\nama learn Omens stat=kid {part}="{words}" {picks}')
    play(capes, "ama omens 12")
    shown = [json.dumps(Seated(capes, name).view) for name in ("Ama", "Rue")]
    assert "quincy" not in " ".join([*shown, export(capes, "sheets"), export(capes, "print-sheets")]).lower()
    play(capes, "reveal quincy\nreveal 4")
    assert "Ama" in seeing(capes, words.partition(";")[0])


def test_nor_does_a_playbook_that_is_typed_in(capes):
    play(capes, 'pc Ama\nnpc Quincy\nama set playbook="heir of Quincy"')
    assert "Quincy" not in json.dumps(Seated(capes, "Ama").view) + export(capes, "sheets")


def test_an_unmet_name_is_held_back_even_within_the_name_of_a_clue(party):
    play(party, 'clue "ring of Dremmer"\nama gear "ring of Dremmer" thing')
    assert seeing(party, "Dremmer") == []
