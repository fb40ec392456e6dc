"""Every rolled move, in every band, with every option."""

from typing import NamedTuple

import pytest

from mc_rules.core.business import Offer
from mc_rules.games.mythos_world import scenes
from mc_rules.moves import rolls
from tests.support import check, play, refused, said, sheet, warnings

TOTALS = {"miss": 6, "7-9": 7, "10+": 10}


class Table(NamedTuple):
    """All that a move can change. What a case leaves out must be as it began."""

    edith: tuple = ()
    permanent: int = 0
    tom: tuple = ()
    ghoul: tuple = ()
    danger: int = 0
    resists: tuple = ()
    offers: tuple = ()


def observed(table):
    edith = sheet(table, "Edith")

    def levels(name):
        return tuple(sheet(table, name)["conditions"].values())

    return Table(
        levels("Edith"), len(edith["permanent"]), levels("Tom"), levels("Ghoul"),
        scenes.current(table.world).danger, tuple(edith["resists"].values()),
        tuple(offer.what for offer in table.world.all(Offer) if offer.kind != "naming"),
    )  # fmt: skip


HIT, STEADY, SAVED = Table(ghoul=("moderate",)), Table(resists=("encounter",)), Table(edith=("serious",))
CASES = [
    *(("know", band, "", Table()) for band in TOTALS),
    *(("convince", band, "", Table(offers=("",) * (band != "miss"))) for band in TOTALS),
    *((move, "miss", "", Table()) for move in ("shoot", "fight", "defy", "search", "detect", "fear")),
    ("shoot", "10+", "", HIT),
    ("shoot", "7-9", "1", Table(ghoul=("minor",))),
    ("shoot", "7-9", "2", HIT),
    ("shoot", "7-9", "3", HIT._replace(edith=("minor",))),
    ("fight", "10+", "", HIT),
    ("fight", "10+", "1", Table(ghoul=("serious",), edith=("minor",))),
    ("fight", "7-9", "1", HIT._replace(edith=("minor",))),
    ("fight", "7-9", "2", HIT),
    ("fight", "7-9", "3", HIT._replace(danger=1)),
    ("defy", "10+", "", Table()),
    ("defy", "7-9", "1", Table()),
    ("defy", "7-9", "2", Table()),
    ("defy", "7-9", "3", Table(danger=1)),
    ("defy", "7-9", "4", Table(offers=("fear",))),
    ("fear", "10+", "", Table(resists=("session",))),
    ("fear", "7-9", "1", STEADY._replace(edith=("moderate",))),
    ("fear", "7-9", "2", STEADY._replace(edith=("moderate",))),
    ("fear", "7-9", "3", STEADY._replace(danger=1)),
    ("fear", "7-9", "4", STEADY),
    ("fear", "7-9", "5", STEADY),
    ("fear", "miss", "1", Table(edith=("serious",))),
    ("search", "10+", "", Table()),
    *(("search", "7-9", place, Table()) for place in "135"),
    ("search", "7-9", "2", Table(danger=1)),
    ("search", "7-9", "4", Table(offers=("fear",))),
    *(("detect", "10+", places, Table()) for places in ("1 2", "3 4", "5 1")),
    *(("detect", "7-9", place, Table(offers=("detect-cost",))) for place in "12345"),
    ("cheat", "miss", "", Table(edith=("critical",))),
    ("cheat", "10+", "", SAVED),
    ("cheat", "7-9", "1", SAVED._replace(permanent=1)),
    ("cheat", "7-9", "2", Table(edith=("serious", "serious"), permanent=1)),
    ("cheat", "7-9", "3:tom", SAVED._replace(tom=("serious",))),
]
LINES = {"defy": "defy stat=spd", "search": "search", "cheat": "cheat"}


@pytest.mark.parametrize(
    ("move", "band", "picks", "expected"), CASES, ids=lambda v: v if isinstance(v, str) else ""
)
def test_what_a_move_does(party, move, band, picks, expected):
    if move == "cheat":
        play(party, "edith injury critical Gutted")
    play(party, f"edith {LINES.get(move, f'{move} ghoul')} {TOTALS[band]}")
    assert sheet(party, "Edith")["last_roll"]["result"] == band
    if picks:
        assert "allows" in refused(party, f"pick {picks} 1")
    assert warnings(play(party, f"pick {picks}" if picks else "ok")) == []
    assert observed(party) == expected
    assert rolls.open_rolls(party.world) == []


def test_the_cases_leave_out_no_band_and_no_option(party):
    for move in party.world.content.moves.values():
        for band in TOTALS if move.stat and "aid" not in move.tags else ():
            result = move.result(band)
            tried = [picks for name, at, picks, _ in CASES if (name, at) == (move.id, band)]
            options = (move.options if result.options is None else result.options) if result.picks else ()
            assert tried
            assert {int(word[0]) for picks in tried for word in picks.split()} == set(
                range(1, len(options) + 1)
            )


@pytest.mark.parametrize(
    ("line", "stat", "bonus"),
    [
        ("know", "int", 2), ("shoot", "spd", 1), ("fight", "mgt", 0), ("convince", "emp", -1),
        ("fear", "wil", -2), ("search", "int", 2), ("detect", "emp", -1), ("cheat", "mgt", 0),
        ("defy stat=mgt", "mgt", 0), ("defy stat=spd", "spd", 1), ("defy stat=wil", "wil", -2),
        ("defy stat=int", "int", 2), ("defy stat=emp", "emp", -1), ("wil", "wil", -2),
    ],
)  # fmt: skip
def test_each_move_rolls_its_attribute(party, line, stat, bonus):
    check(party, f"edith {line} 3 4\n#= Edith last_roll.stat={stat} last_roll.total={7 + bonus}")


def test_bands_meet_at_7_and_10_and_there_is_no_12(party):
    for total, band in ((6, "miss"), (7, "7-9"), (9, "7-9"), (10, "10+"), (14, "10+")):
        check(party, f"edith know {total}\n#= Edith last_roll.result={band}")


def test_defy_danger_needs_an_attribute(party):
    assert "stat=" in refused(party, "edith defy 3 3")


@pytest.mark.parametrize(("total", "owed"), [(10, "must promise Ghoul"), (7, "owes Ghoul a task, or proof")])
def test_what_convincing_costs_waits_past_the_session(party, total, owed):
    play(party, f"session start\nedith convince ghoul {total}")
    assert rolls.open_rolls(party.world) == []
    play(party, "session close\nsession start")
    assert [owed in offer.text for offer in party.world.all(Offer) if offer.kind != "naming"] == [True]


def test_aid_changes_what_convincing_costs(party):
    play(party, "edith convince ghoul 7\ntom aid edith 10")
    assert ["must promise" in offer.text for offer in party.world.all(Offer) if offer.kind != "naming"] == [
        True
    ]


@pytest.mark.parametrize("picks", [("pick want", "pick 2"), ("pick trust", "pick 2")])
def test_the_gm_picks_what_a_weak_detection_costs_before_or_after_the_question(party, picks):
    play(party, "edith detect ghoul 8")
    told = "\n".join(said(play(party, line)) for line in picks)
    assert "Edith picks: What is this person truly after?" in told
    assert "The GM picks: An NPC stops trusting you" in told
    assert party.world.all(Offer) == rolls.open_rolls(party.world) == []


def test_the_cost_of_a_detection_never_stands_in_the_way_of_an_older_roll(party):
    play(party, "tom fight ghoul 8\nedith detect ghoul 8\npick 1\npick 3")
    assert observed(party) == HIT._replace(danger=1, offers=("detect-cost",))


def test_aid_that_lifts_a_detection_takes_its_cost_away(party):
    play(party, "edith detect ghoul 8\ntom aid edith 10")
    assert party.world.all(Offer) == []


def test_convince_is_for_npcs(party):
    assert "for NPCs" in warnings(play(party, "edith convince tom 8"))[0]


def test_an_attack_waits_until_it_is_settled(party):
    check(party, "edith shoot ghoul 10\n#= Ghoul conditions={}\ndrop\n#= Ghoul conditions={}")


@pytest.mark.parametrize(
    ("line", "pick", "ghoul", "edith"),
    [
        ("shoot ghoul 8 level=minor", 1, (), ()),
        ("shoot ghoul 8 level=critical", 1, ("serious",), ()),
        ("fight ghoul 10 level=critical suffer=serious", 1, ("critical",), ("serious",)),
        ("fight pell 8", 1, (), ("moderate",)),
        ("fear ghoul 8 level=critical", 1, (), ("serious",)),
        ("fear 8 level=minor", 1, (), ()),
        ("fear 8", 1, (), ("minor",)),
        ("fear 5", 1, (), ("moderate",)),
    ],
)
def test_levels_are_as_the_gm_names_them(party, line, pick, ghoul, edith):
    play(party, f"edith {line}\npick {pick}")
    assert (observed(party).ghoul, observed(party).edith) == (ghoul, edith)


def test_an_attack_on_nobody_in_particular_is_only_told(party):
    assert "Edith causes a moderate injury" in said(play(party, "edith shoot 10\nok"))


def test_injuries_are_separate_entries(party):
    play(party, "edith shoot tom 10\nok\nedith shoot tom 10\nok")
    assert sheet(party, "Tom")["conditions"] == {
        "Shot by Edith": "moderate",
        "Shot by Edith again": "moderate",
    }


def test_fear_costs_a_disorder_or_an_injury_as_picked(party):
    assert "moderate disorder: Dread of Ghoul" in said(play(party, "edith fear ghoul 8\npick disorder"))
    assert "moderate injury" in said(play(party, "tom fear ghoul 8\npick injury"))


def test_a_frightening_find_is_moderate_whatever_else_is_about(party):
    play(party, "edith search 8\npick frightening\nedith fear 5\npick 1")
    assert observed(party) == Table(edith=("moderate",))


def test_fears_are_resisted_for_the_encounter_or_the_session(party):
    play(party, 'session start\nedith fear ghoul 10\nedith fear 8 of="the dark"\npick flee\ndanger +2')
    assert sheet(party, "Edith")["resists"] == {"Ghoul": "session", "the dark": "encounter"}
    assert "already resists Ghoul" in party.preview("edith fear ghoul 8").events[-1].text
    play(party, "scene The street")
    assert observed(party) == Table(resists=("session",))
    play(party, "session close")
    assert observed(party) == Table()


def test_danger_stops_at_0(party):
    assert "below 0" in refused(party, "danger -1")


def test_cheating_a_disease_passes_it_on(party):
    check(
        party,
        """
        edith disease Rot level=critical
        edith cheat 8
        #! pick 3
        pick 3:tom
        #= Edith conditions.Rot=serious
        #= Tom conditions.Rot=minor
        """,
    )


def test_two_critical_injuries_are_cheated_one_at_a_time(party):
    play(party, "edith injury critical Head\nedith injury critical Gut\nedith injury minor Toe")
    refused(party, "edith cheat 10 of=toe")
    play(party, "edith cheat 10 of=head\nok")
    assert observed(party) == Table(edith=("serious", "critical", "minor"), offers=("cheat",))
    play(party, "edith cheat 10\nok")
    assert observed(party) == Table(edith=("serious", "serious", "minor"))


def test_only_a_pcs_critical_injury_or_disease_offers_cheat_death(party):
    play(party, "edith disorder critical Mania\nghoul injury critical\nedith injury serious Ribs")
    assert observed(party).offers == ()
    play(party, "edith worsen ribs")
    assert observed(party).offers == ("cheat",)
    play(party, "edith ease ribs")
    assert observed(party).offers == ()


def test_forward_is_added_and_spent(party):
    check(party, "edith forward +1\nedith know 3 3 +1\n#= Edith last_roll.total=10 forward=0")
