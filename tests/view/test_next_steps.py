"""The table always says what can be done next."""

from pathlib import Path

import pytest

from mc_console.commands.opening import create_table
from mc_console.display import pages, panes
from mc_console.display.feedback import reply_rows
from mc_console.games.fallen_empires.panes import offers
from mc_console.view.common.context import View
from mc_console.view.common.rows import Ask
from mc_console.view.moves import next_steps
from mc_rules.core.business import Offer
from mc_rules.games.fallen_empires.characters import history
from mc_rules.games.fallen_empires.model.entities import Pc
from tests.support import play, sheet, warnings
from tests.view.looking import button, buttons, page, press, text

SAMPLES = Path(__file__).parents[1] / "games" / "samples"


def waiting(table):
    return page(table, "waiting")


@pytest.mark.parametrize("game", ["fallen-empires", "mythos-world", "capes.toml", "vigil.toml"])
def test_after_creation_it_says_how_to_roll_and_how_to_start(tmp_path, game):
    source = str(SAMPLES / game) if game.endswith(".toml") else game
    with create_table(tmp_path / "New.db", source, "New") as table:
        play(table, "pc Ama bonepicker stats=1" if game == "fallen-empires" else "pc Ama")
        example = button(waiting(table), "ama ").text
        press(table, button(waiting(table), "Start session 1"))
        assert table.world.campaign.session == 1
        assert table.enter(example).entry.events[0].kind == "roll"


def test_play_before_the_first_start_can_be_ended_as_a_session(table):
    play(table, ["pc Ama bonepicker stats=1", "pc Rue hocus stats=1", "ama danger 10"])
    press(table, button(waiting(table), "End this play as a session"))
    assert "Who knows Ama better" in text(waiting(table))


def test_play_between_two_sessions_brings_its_own_hx_choices(party):
    play(party, ["session end", "ama knows rue", "rue knows ama", "session close", "session end"])
    assert "Who knows" not in text(waiting(party))
    play(party, ["session close", "ama danger 10"])
    press(party, button(waiting(party), "End this play as a session"))
    assert not warnings(play(party, "ama knows rue"))
    assert sheet(party, "Ama")["hx"]["Rue"] == 2


def test_play_after_a_session_that_was_only_closed_has_its_own_ending(mythos):
    play(
        mythos,
        ["pc Tom", "tom disease Fever", "session start", "session close", "tom know 10", "session end"],
    )
    assert sheet(mythos, "Tom")["conditions"]["Fever"] == "serious"


@pytest.mark.parametrize(
    ("lines", "asks"),
    [
        ("ama sitch 8", "choose 1"),
        ("ama seize sarl 8", "choose 2"),
        ("ffa 2 ama sarl\nama ffa 8", "choose 2"),
        ("ama fly sarl 10", "Sarl must choose 1"),
    ],
)
def test_the_button_that_enter_presses_asks_for_the_picks(party, lines, asks):
    play(party, lines)
    first = buttons([each for each in waiting(party) if each.keys])[0]
    assert (first.label, type(first.action)) == (asks, Ask)


def test_an_exchange_asks_for_each_pick_and_then_offers_to_apply(party):
    play(party, "ama seize sarl 8")
    press(party, buttons(waiting(party))[0].action, "1")
    assert "choose 1 more" in waiting(party)[0].text
    press(party, buttons(waiting(party))[0].action, "2")
    assert buttons(waiting(party))[0].label == "apply the harm"


def test_a_typed_ok_still_settles_with_picks_unmade(party):
    assert "allowed 1 pick and took 0" in warnings(play(party, ["ama sitch 8", "ok"]))[0]


def test_dead_by_the_rules_offers_the_death_and_not_another_round(party):
    play(party, ["sarl wounds =4", "ama duel sarl 10", "ok"])
    assert "fight on" not in text(waiting(party))
    press(party, button(waiting(party), "declare the death"))
    assert sheet(party, "Sarl")["dead"]
    assert "Sarl" not in text(waiting(party))


def test_someone_who_is_spared_can_fight_on(party):
    play(party, ["sarl wounds =4", "ama duel sarl 10", "ok"])
    press(party, button(waiting(party), "alive"))
    assert "both fight on" in text(waiting(party))


@pytest.mark.parametrize(
    ("lines", "when", "way_on"),
    [
        ("ama danger 9\nok\nsession start", "session 1 starting", "On with the game"),
        (
            "session start\npc Hob hocus stats=1\nhob fortunes 10\nok",
            "session 1 starting",
            "On with the game",
        ),
        ("session start\nama danger 10\nok", "session 1", "End the session"),
    ],
)
def test_a_roll_begins_play_though_the_checklist_was_left(table, lines, when, way_on):
    play(table, f"pc Ama bonepicker stats=1\n{lines}")
    assert panes.status(View(table, 80)).text.split(" · ")[1].split("  ")[0] == when
    assert way_on in text(next_steps.rows(View(table), is_idle=True))


@pytest.mark.parametrize(("game", "first"), [("table", "Here"), ("mythos", "Here")])
def test_only_a_later_session_opens_on_last_time(request, game, first):
    table = request.getfixturevalue(game)
    for lines, step in (("session start", first), ("session close\nsession start", "Last time")):
        play(table, lines)
        assert pages.page(View(table), "start", None).steps[0].name == step


def test_hold_from_an_earlier_scene_is_named_once(table):
    play(table, "pc Ama bonepicker stats=1\nnpc Sarl\nama person sarl 10\nok\nscene Mill")
    shown = text(panes.WAITING.rows(View(table, 76)))
    party = text(table.views.party.rows(View(table, 120)))
    assert "Older hold" in shown and "Sarl" not in shown and party.count("Sarl") == 1


def test_each_open_hx_choice_is_answered_by_its_own_button(party):
    play(party, "session end\nsession close\nsession start\nsession end")
    older, newer = history.open_choices(party.world, party.world.get(party.world.state.names["Rue"], Pc))
    press(party, offers.actions(View(party), older)[0][1])
    left = party.world.all(Offer)
    assert newer in left and older not in left


def test_a_note_is_not_answered_like_a_played_line(party):
    assert "Only a note" in text(reply_rows(party.enter("note Rue flees")))
    assert text(reply_rows(party.enter("rue harm 1"))).startswith("✓")
