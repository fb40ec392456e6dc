from mc_console.display import pages
from mc_console.view.common.context import View
from mc_console.view.common.projection import project
from mc_console.view.common.rows import Go
from mc_rules.campaign.secrecy import TABLE
from tests.support import check, play
from tests.view.looking import button, buttons, id_of, key, page, press, text

PARTY = (
    "pc Gull hocus stats=1\npc Brunt wolfshead stats=1\npc Marca strongholder stats=1\nbrunt mount elephant"
)


def step(table, name):
    return next(each for each in pages.page(View(table), "start").steps if each.name == name)


def rows(table, name, of=""):
    return [each for each in step(table, name).rows(View(table)) if of in each.text]


def test_income_comes_in_before_lifestyle_is_asked_for(table):
    play(table, f"{PARTY}\nsession start\ngull fortunes 10\nok")
    assert "has 5 keep, after 1 income" in text(rows(table, "Lifestyle", "Gull"))
    assert "elephant costs 2" in text(rows(table, "Lifestyle", "Brunt"))
    assert "at home" in text(rows(table, "Lifestyle", "Marca"))
    assert not step(table, "Fortunes").done(View(table))
    play(table, "marca absent")
    assert step(table, "Fortunes").done(View(table))


def test_someone_who_cannot_pay_is_kept_by_another_pc(table):
    play(table, f"{PARTY}\nsession start")
    assert [each.label for each in buttons(rows(table, "Lifestyle", "Brunt"))] == [
        "can't or won't",
        "another pays",
    ]
    press(table, button(rows(table, "Lifestyle", "Brunt"), "can't"))
    press(table, button(rows(table, "Lifestyle"), "Gull pays 3"))
    check(table, "#= Gull keep=1\n#= Brunt keep=2")
    assert "Brunt owes Gull 3 keep" in text(page(table, "ledger", id_of(table, "Brunt")))
    assert "paid by Gull" in text(rows(table, "Summary"))


def test_going_without_settles_the_step_and_harms_nobody(table):
    play(table, f"{PARTY}\nsession start\ngull lifestyle 1\nbrunt lifestyle 0")
    assert not step(table, "Lifestyle").done(View(table))
    press(table, button(rows(table, "Lifestyle"), "they go without"))
    assert step(table, "Lifestyle").done(View(table))
    check(table, "#= Brunt wounds=0 keep=2")


def test_a_lifestyle_left_unsettled_waits_during_play(table):
    play(table, f"{PARTY}\nsession start\ngull lifestyle 1\nsession play")
    assert "Lifestyle to settle: Brunt" in text(page(table, "waiting"))


def test_a_third_highlight_pushes_out_the_oldest(table):
    play(table, f"{PARTY}\ngull highlight cool hard\nsession start")
    press(table, key(rows(table, "Highlights", "Gull"), "5"))
    check(table, """#= Gull highlights='["hard","weird"]'""")


def test_the_review_shows_each_change_from_the_start_of_the_session(table):
    play(table, f"{PARTY}\ngull hx brunt =2\nsession start\nsession play\ngull harm 1 by brunt\nsession end")
    press(table, button([each for each in page(table, "end") if "○ Brunt" in each.text], "Gull"))
    shown = text(page(table, "end"))
    assert "+2→+1↺" in shown
    assert "Gull with Brunt +2→+3  harmed by Brunt" in shown
    assert "Gull with Brunt +3→+1  knows Brunt better  ↺ reset: 1 experience" in shown


def test_a_choice_not_made_is_folded_away_next_session_and_can_still_be_made(table):
    play(table, f"{PARTY}\nsession start\nsession end\ngull knows brunt\nbrunt knows gull\nsession close")
    play(table, "session start")
    assert "better after" not in text(page(table, "waiting"))
    (asked,) = [each for each in page(table, "earlier") if "better after session 1" in each.text]
    assert "Marca" in asked.text.split("?")[0]
    press(table, button([asked], "nobody"), "Brunt")
    check(table, "#= Brunt hx.Marca=-1")


def test_the_ledger_runs_from_newest_to_oldest(table):
    play(table, f"{PARTY}\ngull keep -1 a cloak\ngull work 3\nbrunt keep +1")
    lines = [each.text.split()[2:4] for each in page(table, "ledger", id_of(table, "Gull"))[-3:]]
    assert lines == [["+3", "6"], ["−1", "3"], ["+4", "4"]]


def test_lifestyle_says_whose_income_is_still_to_come(table):
    play(table, f"{PARTY}\nsession start\ngull fortunes 10")
    assert "not settled yet for Gull and Marca" in text(rows(table, "Lifestyle"))
    play(table, "ok\nmarca wealth 10\nok")
    assert "not settled" not in text(rows(table, "Lifestyle"))


def test_each_lifestyle_is_priced_with_the_mount(table):
    play(table, f"{PARTY}\nbrunt keep =4\nsession start")
    labels = [each.label for each in buttons(rows(table, "Lifestyle", "Brunt"))]
    assert labels == [
        "1, for 3 keep",
        "2, for 4 keep",
        "can't or won't",
        "another pays",
    ]  # An elephant eats 2.


def test_a_change_from_nothing_is_written_one_way_in_the_grid_and_its_reason(table):
    play(table, f"{PARTY}\nsession start\ngull hx brunt +1\nsession end")
    shown = text(page(table, "end"))
    assert (shown.count(" 0→+1"), "+0" in shown) == (2, False)


def test_the_players_screen_goes_on_listing_a_pc_who_has_died(table):
    play(table, f"{PARTY}\ngull dies")
    last = table.views.for_players(project(table, TABLE), 120)[3].text
    assert last.startswith("Gull") and last.endswith("dead")


def test_a_session_that_starts_with_a_sentence_kept_opens_its_checklist(table):
    reply = play(table, f"{PARTY}\nsession start; note Okay, session one begins")
    assert pages.after(View(table), reply) == Go("start")


def test_the_end_checklist_asks_only_for_this_sessions_choices(table):
    play(table, f"{PARTY}\nsession start\nsession close\nsession start\nsession end")
    play(table, "gull knows brunt\nbrunt knows gull\ngull knows marca")
    assert "misjudged by" not in text(page(table, "end"))


def test_a_band_that_has_fled_is_not_about_to_break_until_it_loses_more(table):
    play(table, f"{PARTY}\nband Raiders size=small\nbattle gull vs raiders\nraiders harm 2 ap")
    assert "would break" in text(page(table, "threats"))
    play(table, "raiders flees")
    assert "would break" not in text(page(table, "threats"))
    check(table, "raiders harm 1 ap\n#+ would break")
