"""From the table screen, follows every action of every page and menu, on both demos."""

import pytest

from mc_console.line.tokens import tokenize
from mc_console.table import Table
from mc_console.table.demo import open_demo
from mc_console.table.faults import Fault
from mc_console.view import menus, pages, panes
from mc_console.view.common.context import View
from mc_console.view.common.rows import Ask, Choose, Do, Fill, Go, Type
from mc_content import GAMES
from mc_rules import Refusal, Unknown
from mc_rules.core.entities import Someone
from tests.support import play
from tests.view.looking import buttons


def actions_in(rows):
    rows = list(rows)
    own = [action for each in rows for action in (each.action, *dict(each.keys).values())]
    return [*own, *(each.action for each in buttons(rows))]


def actions_of(view, pane):
    assert pane.title(view)
    assert pane.help
    return [
        action
        for rows in (pane.rows, *(step.rows for step in pane.steps))
        for action in actions_in(rows(view))
    ]


def follow(view, action, verbs):
    """Checks one action, notes its verb, and returns those that it leads to."""
    table = view.table
    match action:
        case Do(line, then):
            verbs.append(table.grammar.parse(view.world, line).verb)
            assert not isinstance(table.preview(line).refusal, Fault)
            return [then]
        case Fill(head, values, only, then):
            _, verb, left_over = table.grammar.head(view.world, tokenize(head))
            assert not left_over
            assert {*dict(values), *only} <= {param.name for param in verb.params}
            verbs.append(verb)
            return [then]
        case Type(text):
            assert not isinstance(table.preview(text).refusal, Fault)
        case Go(key, about, _) if key:
            return actions_of(view, pages.page(view, key, about))
        case Ask(key, about):
            menu = menus.menu(view, key, about)
            details = [each for item in menu.items for each in menu.detail(item)] if menu.detail else []
            return [*(item.action for item in menu.items), *actions_in([*menu.header, *details])]
        case Choose(_, items):
            return [item.action for item in items]
    return []


def walk(table, width):
    view, verbs, failed, seen = View(table, width), [], {}, set()
    main = (table.views.party, table.views.scene, panes.THREATS, panes.WAITING, panes.LOG)
    waiting = [Ask("main"), Go("help"), *(each.action for each in pages.shortcuts(view))]
    waiting += [action for pane in main for action in actions_of(view, pane)]
    while waiting:
        action = waiting.pop()
        # The log's filters combine without end.
        if action is None or action in seen or (isinstance(action, Go) and str(action.about).count("=") > 1):
            continue
        seen.add(action)
        try:
            waiting += follow(view, action, verbs)
        except (Refusal, AssertionError) as error:
            failed[action] = str(error)
    assert failed == {}
    return verbs


@pytest.mark.parametrize("game", GAMES)
def test_every_action_on_a_demo_is_understood(tmp_path, game):
    with open_demo(tmp_path, game) as table:
        reached = {verb.word for verb in walk(table, 78)}
        assert {verb.word for verb in table.grammar.verbs if verb.offered is None} <= reached


@pytest.mark.parametrize("game", GAMES)
def test_awkward_names_and_a_narrow_pane_break_no_action(tmp_path, game):
    with open_demo(tmp_path, game) as table:
        names = ["undo", 'Tom "Red" Lee', "7", "a=b", "[/]", "by", "龍 龍", "Smith, John"]
        for who, name in reversed(list(zip(table.world.all(Someone), names, strict=False))):
            verb = next(verb for verb in table.grammar.plain_verbs(who) if verb.word == "set")
            play(table, table.grammar.compose(verb, who, {"name": name}))
        assert walk(table, 30)


@pytest.mark.parametrize("game", GAMES)
def test_every_page_opens_in_an_empty_campaign(tmp_path, game):
    with Table.create(tmp_path / "new.db", game, "New") as table:
        assert walk(table, 78)


@pytest.mark.parametrize("game", GAMES)
def test_show_opens_whatever_it_names_with_anyone_or_nobody(tmp_path, game):
    with open_demo(tmp_path, game) as table:
        view, everyone = View(table), table.world.all(Someone)
        for key in pages.keys(table):
            for about in ("", view.name(everyone[0]), view.name(everyone[-1])):
                action = pages.after(view, table.enter(f"show {key} {about}"))
                assert follow(view, action, []) is not None, (key, about)


def test_the_palette_shows_lines_that_exist(demo):
    notes = [
        item.note
        for item in menus.palette(View(demo))
        if item.note.startswith("show ") and "…" not in item.note
    ]
    assert notes
    assert [note for note in notes if isinstance(demo.preview(note).refusal, Unknown)] == []
