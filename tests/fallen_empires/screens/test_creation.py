import pytest

from mc_console.display import pages
from mc_console.view.common.context import View
from mc_console.view.common.rows import Do
from mc_rules.games.fallen_empires.model.entities import Pc
from tests.support import play, sheet, warnings
from tests.view.looking import button, buttons, id_of, page, press, text

PLAYBOOKS = (
    "bonepicker", "child-of-battle", "mesmerast", "wolfshead", "sword-master", "strongholder",
    "hocus", "mystic", "nightshade",
)  # fmt: skip


def steps(table, name):
    return {step.name: step for step in pages.page(View(table), "create", id_of(table, name)).steps}


def rows(table, name, step):
    return steps(table, name)[step].rows(View(table))


def tick(table, name, step, *labels):
    for label in labels:
        press(table, button(rows(table, name, step), label))


def first_tick_wanted(found):
    """The first empty box under the first count that is short."""
    for place, each in enumerate(found):
        if "more to choose" in each.text:
            lists = [each] if buttons([each]) else [later for later in found[place:] if later.text[:1] != " "]
            return next(box.action for box in buttons(lists) if box.on is False)
    return None


@pytest.mark.slow
@pytest.mark.parametrize("playbook", PLAYBOOKS)
def test_ticking_until_each_count_is_met_makes_a_whole_character(table, playbook):
    play(table, f"pc Other mystic stats=1\npc Ivy {playbook}")
    press(table, buttons(rows(table, "Ivy", "Look"))[0].action)
    press(table, buttons(rows(table, "Ivy", "Stats"))[0].action)
    press(table, button(rows(table, "Ivy", "History"), "Other"))
    for step in steps(table, "Ivy"):
        for _ in range(30):
            if isinstance(action := first_tick_wanted(rows(table, "Ivy", step)), Do) and step != "Done":
                press(table, action)
    assert "Ivy is ready" in text(rows(table, "Ivy", "Done"))


def test_a_playbook_and_a_name_from_its_list_make_the_pc(table):
    hocus = next(each for each in page(table, "create") if each.text.startswith("Hocus"))
    press(table, hocus.action, "Gull")
    assert (sheet(table, "Gull")["playbook"], sheet(table, "Gull")["keep"]) == ("hocus", 4)


def test_one_move_too_many_draws_a_warning_and_stays(table):
    play(table, "pc Rue sword-master stats=1")
    tick(table, "Rue", "Moves", "Ruthless", "Bloodcrazed", "Cauterer")
    assert "3 of 2, too many" in text(rows(table, "Rue", "Moves"))
    assert sheet(table, "Rue")["stats"]["hard"] == 3
    tick(table, "Rue", "Moves", "Ruthless")
    assert sheet(table, "Rue")["stats"]["hard"] == 2
    assert steps(table, "Rue")["Moves"].done(View(table))


def test_a_distinctive_weapon_takes_its_tags_from_its_details(table):
    play(table, "pc Pyre child-of-battle stats=1")
    tick(
        table,
        "Pyre",
        "Gear",
        "Distinctive hand weapon",
        "+1 to roll",
        "vs-mounted",
        "ornate",
        "hook",
        "ornate",
    )
    weapon = table.world.get(id_of(table, "Pyre"), Pc).in_hand
    assert (weapon.deadly, weapon.tags, weapon.look) == (["vs-mounted"], ["sure"], "hook")


def test_totals_follow_the_options_ticked(table):
    play(table, "pc Gull hocus stats=1")
    tick(table, "Gull", "Holdings", "Devoted", "Prospering")
    assert "fortune +2; plenty: 2 keep; want: hunger" in text(rows(table, "Gull", "Holdings"))


def test_the_history_round_fills_the_rest_with_the_default(table):
    play(table, "pc Rue sword-master stats=1\npc Ama bonepicker stats=1\npc Tal mystic stats=1")
    question = next(each for each in rows(table, "Rue", "History") if "+3" in each.text)
    press(table, button([question], "Ama"))
    tick(table, "Rue", "History", "−1")
    assert sheet(table, "Rue")["hx"] == {"Ama": 3, "Tal": -1}


def test_three_moves_are_advanced_through_three_menus(table):
    play(table, "pc Ama bonepicker stats=1\nama xp +5")
    choice = button(page(table, "improve", id_of(table, "Ama")), "Advance 3")
    press(table, choice, "Go into danger", "Battle moves", "Grasp")
    play(table, "ama danger 12")
    assert sheet(table, "Ama")["last_roll"]["result"] == "12+"


def test_whoever_they_know_best_picks_a_highlight(table):
    play(table, "\n".join(f"pc {name} hocus stats=1" for name in ("Ama", "Gull", "Rue", "Vega")))
    play(table, "ama hx gull =2\nama hx rue =-1\nama hx vega =2")
    assert "Gull or Vega picks one" in text(rows(table, "Ama", "Highlights"))


def test_a_tick_keeps_the_words_that_were_typed_in(table):
    play(
        table,
        'pc Brunt wolfshead stats=1\nbrunt set look="man, woman, one ear"\nbrunt mount horse look=piebald',
    )
    tick(table, "Brunt", "Look", "dark skin")
    tick(table, "Brunt", "Holdings", "sleek", "Camel")
    brunt = table.world.get(id_of(table, "Brunt"), Pc)
    assert brunt.look == "man, dark skin, woman, one ear"
    assert (brunt.mount.kind, brunt.mount.look) == ("Camel", "piebald, sleek")
    tick(table, "Brunt", "Holdings", "Camel")
    assert table.world.get(brunt.id, Pc).mount is None


def test_stats_that_were_typed_in_finish_their_step(table):
    assert warnings(play(table, "pc Rue sword-master")) == []
    assert not steps(table, "Rue")["Stats"].done(View(table))
    play(table, "rue set hard=2")
    assert steps(table, "Rue")["Stats"].done(View(table))
