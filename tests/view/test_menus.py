import pytest

from mc_console.display import feedback, menus, pages, panes
from mc_console.line.completion import complete
from mc_console.story import players
from mc_console.view.common.context import View
from mc_console.view.common.rows import Ask, Do, Fill, Go
from tests.support import play
from tests.view.looking import button, id_of, page, press, text


def detail(table, about, label):
    menu = menus.menu(View(table), "moves", about)
    return text(menu.detail(next(item for item in menu.items if item.label.startswith(label))))


def previewed(table, line):
    return text(feedback.preview_rows(table.preview(line), complete(table.grammar, table.world, line)))


def test_a_persons_menu_shows_each_line_and_only_what_fits_now(party):
    found = {item.label: item for item in menus.menu(View(party), "person", id_of(party, "Old Tom")).items}
    assert found["Pin in the scene"][1:3] == (Do('"old tom" pin'), '"old tom" pin')
    assert found["Add stakes"].action == Fill('"old tom" stakes')
    assert "Unpin" not in found


def test_the_palette_asks_who_a_line_is_for(party):
    action = next(item.action for item in menus.palette(View(party)) if item.label.startswith("Mark absent"))
    assert press(party, action, "Rue").entry.line == "rue absent"


def test_odds_are_exact_and_count_every_modifier(party):
    # At +1, 9 or more on the dice is 10 throws of 36, and 5 or less is 10. At +2 they are 15 and 6.
    assert "10+ 28% (10/36)  7–9 44% (16/36)  miss 28% (10/36)" in detail(
        party, id_of(party, "Ama"), "Go into danger"
    )
    play(party, "ama forward +1")
    assert "10+ 42% (15/36)  7–9 42% (15/36)  miss 17% (6/36)" in detail(
        party, id_of(party, "Ama"), "Go into danger"
    )


def test_odds_that_turn_on_a_target_name_it(party):
    play(party, "ama hx rue =3")  # 7 or more on the dice is 21 throws.
    shown = detail(party, id_of(party, "Ama"), "Help")
    assert "Ama on Rue" in shown
    assert "10+ 58% (21/36)" in shown


def test_the_reference_marks_what_is_not_from_the_sheets(party):
    labels = [item.label for item in menus.menu(View(party), "moves", None).items]
    content = party.world.content
    marked = [
        entry for entry in (*content.moves.values(), *content.rulings.values()) if entry.basis != "sheet"
    ]
    assert {entry.basis for entry in marked} == {"2e", "ours"}
    marks = {"2e": "2nd edition)", "ours": "ruling)"}
    unmarked = [
        e.name
        for e in marked
        if not any(label.startswith(f"{e.name} (") and label.endswith(marks[e.basis]) for label in labels)
        and getattr(e, "group", "") != "follow-up"
    ]
    assert unmarked == []


def test_a_move_is_rolled_from_the_reference(party):
    move = next(
        item for item in menus.menu(View(party), "moves", None).items if item.label == "Go into danger"
    )
    rollers = menus.menu(View(party), move.action.menu, move.action.about).items
    assert [item.action for item in rollers] == [Fill("ama danger"), Fill("rue danger")]


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("session start", Go("start")), ("session end", Go("end")), ("session close", Go("review")),
        ("find gate", Go("find", "gate")), ("fix 2", Go("entry", 2)), ("show moves", Ask("moves")),
        ("theme", None), ("note Hello.", None),
    ],
)  # fmt: skip
def test_where_the_screen_goes_after_a_line(party, line, action):
    assert pages.after(View(party), play(party, line)) == action


def test_the_preview_shows_sums_odds_words_and_reasons(party):
    assert "2d6 +1 cool\n10+ 28%  7–9 44%  miss 28%" in previewed(party, "ama danger")
    assert "4+5 +1 cool = 10 → 10+" in previewed(party, "ama danger 4 5")
    assert "A die shows 1 to 6" in previewed(party, "ama danger 4 9")
    assert previewed(party, "ama d").startswith("Tab ")


def test_a_reply_has_its_entrys_number_and_warnings(party):
    play(party, "ama absent")
    shown = text(feedback.reply_rows(play(party, "ama danger 9")))
    assert shown.startswith("✓ 8 Ama goes into danger: rolled 9")
    assert "Warning: Ama is not at the table." in shown


def test_the_top_line_says_where_things_stand(party):
    assert panes.status(View(party)).text.split() == ["Salt", "Road", "·", "session", "1", "saved"]


def test_each_game_has_its_own_word_for_the_mc(table, mythos):
    assert [panes.shortcuts(View(each))[-1].label for each in (table, mythos)] == ["MC moves", "GM moves"]


def test_every_house_rule_can_be_changed_from_the_settings(party):
    for key, rule in party.game.house_rules.items():
        (line,) = [each for each in page(party, "settings") if rule.text in each.text]
        press(party, button([line], "" if rule.yes_or_no else "+"))
        assert party.world.house(key) == (1 - rule.default if rule.yes_or_no else rule.default + 1)


def test_another_campaign_is_one_key_away(party):
    play(party, "copy Before the [storm]")
    (other,) = [each for each in page(party, "campaigns") if "Before the [storm]" in each.text]
    assert press(party, other.action).switch_to.name == "Before the [storm].db"


def test_help_has_the_pane_and_every_example_and_can_be_searched(party):
    shown = text(page(party, "help", "About this pane."))
    assert "About this pane." in shown
    assert [line for v in party.grammar.verbs for line in v.example.splitlines() if line not in shown] == []
    assert "lifestyle" not in text(page(party, "help", query="clock"))


def test_players_see_the_latest_roll_large_and_as_help_left_it(party):
    play(party, ["ama danger 2 3", "rue help ama 10"])  # 2+3, +1 cool, +2 help
    shown = text(page(party, "players", width=140)[:5])
    assert players.large(8) == ["██████", "██  ██", "██████", "██  ██", "██████"]
    assert [line[71:77] for line in shown.splitlines()] == players.large(8)
    assert "7–9" in shown
