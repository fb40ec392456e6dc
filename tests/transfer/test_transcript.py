import pytest

from mc_console.transfer.exporting import export
from tests.support import play


@pytest.fixture
def evening(table):
    play(table, """
        pc Ama bonepicker cool=1 hard=0 hot=1 sharp=2 weird=-1
        pc Rue hocus stats=1
        npc Sarl
        ama highlight cool sharp
        session start
        share The gate was shut.
        ama danger 2 3
        rue help ama 10
        ama harm 2 by sarl
        sarl dies
    """)  # fmt: skip
    return table


def test_a_roll_is_told_as_help_left_it_and_without_its_sum(evening):
    recap = export(evening, "transcript")
    assert "- Ama goes into danger: a weak hit (8)." in recap  # 2+3, +1 cool, +2 help
    assert "2+3" not in recap


def test_it_tells_the_story_in_order_and_then_how_each_fared(evening):
    recap = export(evening, "transcript")
    marks = [
        "# Salt Road: session 1",
        "With Ama and Rue.",
        "\n\nThe gate was shut.\n\n",
        "Sarl dies.",
        "### Ama",
        "Rolled 1 weak hit.",
        "Marked 1 experience.",
        "2 wounds",
        "### Rue",
    ]
    places = [recap.index(mark) for mark in marks]
    assert places == sorted(places)


def test_it_is_of_the_latest_session_unless_asked(evening):
    play(evening, ["session close", "session start", "share A new dawn."])
    assert "gate" not in export(evening, "transcript")
    assert "A new dawn." in export(evening, "transcript")
    assert "dawn" not in export(evening, "transcript", 1)


def test_what_is_undone_never_happened(evening):
    play(evening, "undo")
    assert "Sarl dies" not in export(evening, "transcript")


def test_an_empty_campaign_says_so(table):
    assert export(table, "transcript").endswith("Nothing has happened yet.\n")
    assert export(table, "sheets").endswith("There are no characters yet.\n")


def test_a_roll_is_followed_by_its_last_picks_alone(evening):
    play(evening, ["npc Oss", "oss enters", "ama seize oss 8", "ama pick 1", "rue grasp 10", "ama pick 1 2"])
    (beat,) = [line for line in export(evening, "transcript").splitlines() if "Ama picks" in line]
    assert beat.startswith("- Ama seizes by force from Oss: a weak hit (8). Ama picks: Inflict")
    assert (beat.count("picks"), "little harm" in beat) == (1, True)


def test_later_harm_is_not_told_as_part_of_an_earlier_move(evening):
    play(evening, ["rue danger 10", "rue harm 1"])
    assert "\n- Rue suffers" in export(evening, "transcript")


def test_the_blows_of_an_exchange_follow_its_roll(evening):
    play(evening, ["npc Oss harm=2", "ama seize oss 8", "ama pick 1 2", "ok"])
    (beat,) = [line for line in export(evening, "transcript").splitlines() if "seizes" in line]
    assert "Oss: " in beat.partition("picks")[2]


def test_a_comeback_is_told(evening):
    play(evening, ["ama dying", "ama comeback hard"])
    story = export(evening, "transcript").partition("How everyone fared")[0]
    assert story.index("Ama is dying.") < story.index("Ama comes back")


def test_each_pc_has_the_net_of_the_session(evening):
    play(evening, """
        ama highlight hot
        ama harm 3 ap
        ama wounds =1
        ama keep +4
        ama keep -1
        ama hx rue +1
        ama hx rue +1
        ama owes rue 2
    """)  # fmt: skip
    fared = export(evening, "transcript").partition("### Ama")[2].partition("###")[0]
    for line in (
        "Ended with 1 wound, up from none.",
        "3 keep richer",
        "Rue went from",
        "Ama owes Rue 2 keep.",
    ):
        assert fared.count(line) == 1
    assert "highlight" not in fared


def test_a_starting_purse_is_no_windfall(table):
    play(table, "session start\npc Gull hocus stats=1\ngull lifestyle 1")
    assert "Joined the party, and ended with 3 keep." in export(table, "transcript")


def test_mythos_world_experience_is_counted(mythos):
    play(mythos, "pc Tom boxer\nsession start\nsession end\ntom earned passion discovery")
    assert "Marked 2 experience." in export(mythos, "transcript")


def test_a_high_harm_move_is_not_told_as_a_hit(evening):
    play(evening, "ama suffer 4 4\nok")
    recap = export(evening, "transcript")
    assert "- Ama rolls the harm move: 10." in recap  # 4+4, +2 harm suffered
    assert "Rolled 1 weak hit." in recap
