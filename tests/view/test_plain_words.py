"""What a newcomer reads on the screen can be told apart, and needs no manual."""

import re
from collections import Counter
from pathlib import Path

import pytest

from mc_console.commands.opening import create_table
from mc_console.display import menus, pages
from mc_console.line.kinds import DICE
from mc_console.tui.dialogs.form_values import FormValues
from mc_console.view.common.actions import in_words, move_action
from mc_console.view.common.context import View
from mc_console.view.common.rows import Ask, Choose, Fill
from mc_rules.core.entities import Character, Named, Threat
from tests.support import play
from tests.view.looking import page, text
from tests.view.walking import actions_in

CAPES = Path(__file__).parents[1] / "games" / "samples" / "capes.toml"
SHORTHAND = re.compile(
    r"\bd9\b|stats=|◆|suits both|sets it\b|acting on answers|\[(ours|2e)\]|\bap\b|\d called"
)


@pytest.fixture
def capes(tmp_path):
    with create_table(tmp_path / "Capes.db", str(CAPES), "Capes") as table:
        play(table, ["pc Ama", "pc Rue", "npc Sarl", "session start"])
        yield table


@pytest.fixture(params=["demo", "mythos_demo", "capes"])
def game(request):
    return request.getfixturevalue(request.param)


def every_page(table, but=()):
    view = View(table)
    abouts = [None, *(found[0].id for kind in (Character, Threat) if (found := table.world.all(kind)))]
    for key in (key for key in pages.keys(table) if key not in but):
        for pane in filter(None, (pages.page(view, key, about) for about in abouts)):
            for rows in [step.rows for step in pane.steps] or [pane.rows]:
                yield key, list(rows(view))


@pytest.mark.slow
def test_no_menu_has_two_items_with_one_label(game):
    view = View(game)
    waiting = [Ask("main"), Ask("moves"), *(Ask("person", each.id) for each in game.world.all(Named))]
    waiting += [action for _, rows in every_page(game) for action in actions_in(rows)]
    seen, twice = set(), {}
    while waiting:
        if not isinstance(action := waiting.pop(), Ask | Choose) or action in seen:
            continue
        seen.add(action)
        menu = action if isinstance(action, Choose) else menus.menu(view, action.menu, action.about)
        labels = Counter(item.label.lower() for item in menu.items)
        twice |= {label: menu.title for label, times in labels.items() if times > 1}
        if not (isinstance(action, Ask) and action.menu == "log-filter"):
            waiting += [item.action for item in menu.items]
    assert len(seen) > 50
    assert twice == {}


@pytest.mark.slow
def test_no_page_uses_shorthand_that_only_the_help_explains(game):
    found = {
        key: match[0]
        for key, rows in every_page(game, ["help", "rulings"])
        if (match := SHORTHAND.search(text(rows)))
    }
    assert found == {}


def test_no_page_of_a_new_campaign_is_blank(table, mythos):
    assert [key for new in (table, mythos) for key, rows in every_page(new) if not text(rows).strip()] == []


def test_a_result_alone_will_do_as_the_dice_in_any_moves_form(demo, mythos_demo):
    for table in (demo, mythos_demo):
        view, (who, other, *_) = View(table), table.world.all(Character)
        for move in (move for move in table.world.moves_of(who) if move.stat):
            form = FormValues(table, Fill(move_action(view, who, move).head))
            texts = {blank.param.name: blank.text for blank in form.blanks} | {"target": other.name}
            texts |= {"stat": table.world.game.stats[0]}
            dice = next(blank.param for blank in form.blanks if blank.param.kind is DICE)
            assert "7-9" in form.example(dice)
            for typed in ("7-9", "7–9"):
                call = table.grammar.parse(table.world, form.line(texts | {dice.name: typed}))
                assert call.arguments[dice.name].band == "7-9", (move.id, typed)


def test_a_button_says_what_it_does_before_the_line_that_does_it(party):
    assert in_words(View(party), "ok 13") == "Enter: Settle what is waiting. Or type: ok 13"


def test_the_moves_page_shows_a_full_clock_of_four_segments(party):
    play(party, ["sarl pin", "sarl clock Plot segments=4", "sarl clock Plot +4"])
    assert "4/4" in text(page(party, "mc-moves"))
