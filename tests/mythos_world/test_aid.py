import pytest

from mc_rules.core.terms import total
from tests.support import check, play, refused, said, sheet, warnings

TOTALS = {"miss": 6, "7-9": 8, "10+": 10}
# What a miss, a 7-9 and a 10+ become.
SHEET = {
    ("aid", "10+"): ("7-9", "10+", "10+"),
    ("aid", "7-9"): ("miss", "10+", "10+"),
    ("aid", "miss"): ("miss", "7-9", "10+"),
    ("interfere", "10+"): ("miss", "miss", "7-9"),
    ("interfere", "7-9"): ("miss", "7-9", "7-9"),
    ("interfere", "miss"): ("miss", "7-9", "10+"),
}


@pytest.mark.parametrize("early", [False, True])
@pytest.mark.parametrize(("move", "band"), SHEET)
def test_the_band_shifts_as_the_sheet_lists(party, move, band, early):
    for theirs, becomes in zip(TOTALS.values(), SHEET[move, band], strict=True):
        lines = [f"edith know {theirs}", f"tom {move} edith {'next' if early else ''} {TOTALS[band]}"]
        play(party, lines[::-1] if early else lines)
        roll = sheet(party, "Edith")["last_roll"]
        assert (roll["stat"], roll["total"], roll["result"]) == ("int", theirs, becomes)


def test_con_is_the_rollers_own_connection(party):
    check(
        party,
        """
        tom connection edith =2
        edith know 8
        tom aid edith 3 3
        #= Tom last_roll.stat=con last_roll.total=8
        edith aid tom 3 3
        #= Edith last_roll.total=6
        """,
    )


def test_aid_is_for_another_pc(party):
    for line in ("tom aid ghoul 8", "tom aid tom 8", "tom aid 8"):
        assert refused(party, line)


def test_waiting_aid_changes_the_odds_and_not_the_sum(party):
    assert "counts miss as 7–9, 7–9 as 10+" in said(play(party, "tom aid edith next 10"))
    dice = party.preview("edith fight").dice
    assert total(dice.terms) == 0
    assert dice.odds == {"miss": 0, "7-9": 15, "10+": 21}


def test_late_aid_turns_a_missed_shot_into_a_hit(party):
    assert "shifts from miss → 7–9" in said(play(party, "edith shoot ghoul 5\ntom aid edith 10"))
    play(party, "edith pick ammunition")
    assert sheet(party, "Ghoul")["conditions"] == {"Shot by Edith": "moderate"}


def test_a_shift_changes_how_long_a_fear_is_resisted(party):
    play(party, "pc Nadia\nedith fear ghoul 8\ntom aid edith 8")
    assert sheet(party, "Edith")["resists"] == {"Ghoul": "session"}
    play(party, "nadia interfere edith 8")
    assert sheet(party, "Edith")["resists"] == {"Ghoul": "encounter"}
    play(party, "nadia interfere edith 10")
    assert sheet(party, "Edith")["resists"] == {}


def test_aiding_the_aid_reaches_the_first_roll(party):
    play(party, "pc Nadia\nedith know 5\ntom aid edith 8\nnadia aid tom 8")
    assert sheet(party, "Edith")["last_roll"]["result"] == "7-9"


def test_what_was_settled_stands(party):
    reply = play(party, "edith shoot ghoul 10\nok\ntom interfere edith 10")
    assert "stands" in warnings(reply)[0]
    assert sheet(party, "Ghoul")["conditions"] == {"Shot by Edith": "moderate"}
