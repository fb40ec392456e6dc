"""From the table screen, presses every control of every page and menu, on both demos."""

import pytest

from mc_console.commands.demo import open_demo
from mc_console.commands.opening import create_table
from mc_console.display import menus, pages
from mc_console.view.common.context import View
from mc_console.view.common.rows import Choose, Do, Fill, Go
from mc_content import GAMES
from mc_rules import Unknown
from mc_rules.core.entities import Character, Someone
from tests.rounds import rounds
from tests.support import play
from tests.view.walking import Walk

pytestmark = pytest.mark.slow
CHECKLISTS = ("start", "end", "session")


@pytest.fixture(params=GAMES)
def each_demo(request, made_once, tmp_path):
    with made_once(tmp_path, open_demo, request.param) as table:
        table.dice = lambda count=2, sides=6: (min(4, sides),) * count
        yield table


def test_every_control_on_a_demo_has_an_effect(each_demo):
    walk = Walk(each_demo).everything()
    for verb in each_demo.grammar.verbs:
        if verb.word in ("find", "fix", "show"):
            walk.look(pages.after(walk.view, each_demo.enter(verb.example)))
    assert walk.play(most_alike=rounds(4)).faults == {}
    assert {verb.word for verb in each_demo.grammar.verbs if verb.offered is None} <= walk.verbs


def test_a_roll_made_in_a_checklist_is_shown_in_its_step(each_demo):
    world, view = each_demo.world, View(each_demo)
    reader, stat = view.name(world.all(Character)[0]), next(iter(world.game.stats))
    letter = f'{reader} letter Debts stat={stat} options="pay; flee" picks=1,1,1'
    for lines, checklist in ((["session end"], "end"), (["session close", letter, "session start"], "start")):
        play(each_demo, lines)
        assert Walk(each_demo).look(Go(checklist), within=CHECKLISTS).play().faults == {}


@pytest.mark.parametrize(
    ("action", "fault"),
    [
        (Do("ama hold =0"), "it changes nothing"),
        (Go("map", "toll"), "what it is about is dropped"),
        (Go("start", step="Supper"), "there is no such step"),
        (Choose("Whom?", ()), "the menu is empty"),
        (Fill("backup"), "the form has no fields"),
    ],
)
def test_the_walk_notices_a_control_with_no_effect(party, action, fault):
    assert fault in Walk(party).look(action, within=("map", "start")).play().faults[action]


def test_the_walk_notices_a_log_that_drops_its_search(party, monkeypatch):
    whole_log = pages.page(View(party), "log")
    monkeypatch.setitem(pages._MADE, "log", lambda view, about: whole_log)
    find = Go("log", "gate")
    faults = Walk(party).look(find, within=("log",)).faults
    assert {find, Go("log", "kind=roll"), Go("log", "who=Ama")} <= set(faults)


def test_awkward_names_and_a_narrow_pane_break_no_action(each_demo):
    names = ["undo", 'Tom "Red" Lee', "7", "a=b", "[/]", "by", "龍 龍", "Smith, John"]
    for who, name in reversed(list(zip(each_demo.world.all(Someone), names, strict=False))):
        verb = next(verb for verb in each_demo.grammar.plain_verbs(who) if verb.word == "set")
        play(each_demo, each_demo.grammar.compose(verb, who, {"name": name}))
    assert Walk(each_demo, 30).everything(but=("rulings",)).faults == {}


@pytest.mark.parametrize("game", GAMES)
def test_every_control_in_an_empty_campaign_has_an_effect(tmp_path, game):
    with create_table(tmp_path / "new.db", game, "New") as table:
        assert Walk(table).everything(but=("rulings",)).play().faults == {}


def test_show_opens_whatever_it_names_with_anyone_or_nobody(each_demo):
    view, everyone = View(each_demo), each_demo.world.all(Someone)
    for key in pages.keys(each_demo):
        for about in ("", view.name(everyone[0]), view.name(everyone[-1])):
            action = pages.after(view, each_demo.enter(f"show {key} {about}"))
            if isinstance(action, Go):
                pane = pages.page(view, action.page, action.about)
                assert pane.steps or pane.rows(view), (key, about)
            else:
                assert menus.menu(view, action.menu, action.about).items, (key, about)


def test_the_palette_shows_lines_that_exist(demo):
    notes = [
        item.note
        for item in menus.palette(View(demo))
        if item.note.startswith("show ") and "…" not in item.note
    ]
    assert notes
    assert [note for note in notes if isinstance(demo.preview(note).refusal, Unknown)] == []
