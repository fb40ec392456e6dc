from pathlib import Path

import pytest

from mc_console.display import panes
from mc_console.view.common.context import View
from mc_console.view.common.rows import Do, Fill, Go
from mc_console.view.moves import business
from mc_rules.core.business import Offer, Roll
from mc_rules.core.entities import Character, Threat
from mc_rules.moves import rolls
from tests.support import play, play_scenario, said, scenarios, sheet, warnings
from tests.view.looking import button, buttons, id_of, items, key, page, press, text

FORD = 'move Ford stat=cool options="dry; quick; unseen" picks=2,1'


def waiting(table, width=76):
    return list(panes.WAITING.rows(View(table, width)))


def newest(table):
    return table.world.all(Roll)[-1]


def test_an_empty_pane_says_what_gathers_there(table):
    assert "Create the characters first" in text(waiting(table))


def test_a_roll_shows_its_result_its_chooser_and_numbered_options(party):
    play(party, [FORD, "ama ford 10"])
    assert "10 → 10+ choose 2" in waiting(party)[0].text
    assert [each.label for each in buttons(waiting(party))][:6] == [
        "choose 2",
        "settle anyway",
        "drop",
        "1 dry",
        "2 quick",
        "3 unseen",
    ]


def test_one_pick_takes_one_key(party):
    play(party, [FORD, "ama ford 8"])
    assert "Ama picks: quick" in said(press(party, key(waiting(party), "2")))
    assert rolls.open_rolls(party.world) == []


def test_several_picks_are_gathered_before_the_roll_is_settled(party):
    play(party, [FORD, "ama ford 10"])
    first = key(waiting(party), "3")
    assert [item.label for item in items(party, first)] == ["1 dry", "2 quick", "No more"]
    reply = press(party, first, "1")
    assert ("Ama picks: unseen; dry" in said(reply), warnings(reply)) == (True, [])


def test_fewer_picks_than_allowed_are_taken_with_a_warning(party):
    play(party, [FORD, "ama ford 10"])
    assert "allowed 2 picks and took 1" in warnings(press(party, key(waiting(party), "3"), "No more"))[0]


def test_an_older_roll_is_reached_past_a_newer_one(party):
    play(party, [FORD, "ama ford 8", "rue ford 8"])
    older = [each for each in waiting(party) if each.text.find("Ama") >= 0]
    press(party, key(older, "1"))
    assert [roll.who for roll in rolls.open_rolls(party.world)] == [id_of(party, "Rue")]


def test_in_a_clash_options_toggle_and_one_too_many_pushes_out_the_oldest(party):
    play(party, "ama seize sarl 8")  # Two picks on 7–9.
    for digit, picked in (("1", [1]), ("2", [1, 2]), ("3", [2, 3]), ("2", [3]), ("3", [])):
        press(party, key(business.roll_rows(View(party), newest(party)), digit))
        assert [pick.place for pick in newest(party).picks] == picked
        shown = buttons(business.roll_rows(View(party), newest(party)))
        assert [int(each.label[0]) for each in shown if each.on] == sorted(picked)


def test_an_option_with_a_subject_asks_who(party):
    play(party, ['ffa 2 ama rue "old tom"', "ama ffa 11"])
    place = next(
        n for n, o in rolls.options_of(party.world, newest(party)).items() if o.subject == "required"
    )
    asking = key(business.roll_rows(View(party), newest(party)), str(place))
    assert "Ama" not in [item.label for item in items(party, asking)]
    press(party, asking, "Old Tom")
    assert newest(party).picks == [(place, id_of(party, "Old Tom"))]


@pytest.mark.parametrize(("dice", "offered"), [("6", True), ("7", False)])
def test_after_a_miss_the_moves_are_one_key_away(party, dice, offered):
    play(party, f"ama danger {dice}")
    assert (Go("mc-moves") in [each.action for each in buttons(waiting(party))]) == offered


def test_a_later_roll_ends_the_miss(party):
    play(party, ["ama danger 6", "rue danger 10"])
    assert "missed" not in text(waiting(party))


def test_hold_is_spent_on_what_it_buys(party):
    play(party, ['move Watch stat=cool options="a sign; a trail" hold=3,1', "ama watch 10"])
    assert "Ama holds 3 (watch)" in text(waiting(party))
    assert "2 a trail" in text(page(party, "waiting"))
    assert "a trail" in said(press(party, key(waiting(party), "2")))
    assert sheet(party, "Ama")["hold"] == 2
    press(party, button(waiting(party), "end"))
    assert sheet(party, "Ama")["hold"] == 0


def test_a_love_letter_waits_with_its_text_until_it_is_dropped(party):
    play(party, 'ama letter Debts stat=hot text="Dear Ama, pay up."')
    letter = business.letter_rows(View(party))
    assert "Dear Ama, pay up." in text(letter)
    assert button(letter, "roll") == Fill("ama debts")
    press(party, button(letter, "drop"))
    assert [offer for offer in party.world.all(Offer) if "letter" in offer.text] == []


def test_hold_that_is_spent_for_someone_asks_who(party):
    play(party, "ama lookout 10")
    place = next(
        n for n, option in enumerate(party.world.move("lookout").spend, 1) if option.subject != "none"
    )
    assert f"spend on {place}:rue" in press(party, key(waiting(party), str(place)), "Rue").entry.line
    assert sheet(party, "Ama")["hold"] == 2


@pytest.mark.slow
@pytest.mark.parametrize("dice", ["3", "8", "11"])
@pytest.mark.parametrize("campaign", ["demo", "mythos_demo"])
def test_any_open_roll_can_be_finished_from_its_rows(request, campaign, dice):
    table = request.getfixturevalue(campaign)
    view, finished = View(table), 0
    who, target = table.world.all(Character)[0], table.world.all(Threat)[0]
    for move in table.world.content.moves.values():
        line = f"{view.name(who)} {move.id} {view.name(target)} {dice if move.stat else ''}"
        if not table.preview(line).events:
            continue
        number = table.enter(line).entry.number
        for roll in [r for r in rolls.open_rolls(table.world) if r.number == number and r.clash is None][-1:]:
            rows = business.roll_rows(view, roll)
            action = next((each.action for each in buttons(rows) if each.on is False), button(rows, "settle"))
            while not isinstance(action, Do):
                action = items(table, action)[0].action
            if not table.preview(action.line).refusal:  # An option may cost what they do not have.
                table.enter(action.line)
                if rolls.asks_questions(table.world, roll) and rolls.picks_allowed(table.world, roll) > 1:
                    table.enter(
                        button(business.roll_rows(view, table.world.get(roll.id, Roll)), "settle").line
                    )
                assert roll.id not in [each.id for each in rolls.open_rolls(table.world)], line
                finished += 1
        while table.world.state.recent[-1] >= number:
            table.enter("undo")
    assert finished >= (dice != "3")


def test_anything_but_its_own_settling_ends_the_miss(party):
    play(party, ["ama danger 6", "rue harm 1"])
    assert "missed" not in text(waiting(party))


def test_someone_dying_comes_first_until_one_newer_thing_does(party):
    play(party, [FORD, "ama ford 8", "rue dying"])
    assert waiting(party)[0].text.startswith("Rue is dying.")
    play(party, ['"old tom" hit ama', "sarl hit ama"])
    starts = [each.text.lstrip("0123456789 ")[:12] for each in waiting(party) if each.text[0] != " "]
    assert starts[:3] == ["Sarl strikes", "Rue is dying", "Old Tom stri"]


def test_the_newest_business_leads_and_one_pcs_harm_moves_share_a_row(party):
    play(party, [FORD, "ama ford 8", "rue harm 2 ap", "rue harm 1 ap"])
    first = waiting(party)[0]
    assert [each.label for each in buttons([first])] == ["roll at +1", "roll at +2", "skip"]
    press(party, button([first], "skip"))
    assert "Ama" in waiting(party)[0].text


@pytest.mark.parametrize(
    "case", scenarios(Path(__file__).with_name("waiting.mc")), ids=lambda case: case.title
)
def test_scenario(case, tmp_path):
    play_scenario(case, tmp_path)


def test_a_band_that_strikes_is_plural(table):
    play(table, "band Guards small harm=2\nnpc Sarl\nguards hit sarl")
    shown = text(page(table, "waiting"))
    assert "Guards strike at Sarl" in shown
    assert "Guards deal " in shown
