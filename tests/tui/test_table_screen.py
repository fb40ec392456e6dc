from dataclasses import replace

import pytest
from rich.cells import cell_len
from textual import events

from mc_console.line.tokens import quote
from mc_console.table.faults import LOG_FILE
from mc_console.view.common.rows import Lazy
from tests.support import play, sheet
from tests.tui.driving import (
    LARGE,
    SMALL,
    choose,
    click,
    keys,
    lines,
    mouse,
    opened,
    press_button,
    region,
    screen,
    send,
    text,
    type_line,
)

PANES = ("party", "threats", "scene", "waiting", "log")
HOSTILE = ("Tum Tum [/", "[/]", "[b]鉄の狼", "O'Rourke 🐺", "[@click=app.quit]x", "a\x1b[31mb\\")


def in_sight(pilot):
    return [name for name in PANES if lines(pilot, name)]


async def test_the_panes_follow_the_size_and_the_scene(pair):
    async with opened(pair, SMALL) as pilot:
        assert in_sight(pilot) == ["party", "waiting", "log"]
        await type_line(pilot, "battle field ama sarl")
        assert in_sight(pilot) == ["party", "scene", "waiting", "log"]
        for size in ((10, 4), (40, 12), (120, 36)):
            await pilot.resize_terminal(*size)
            await keys(pilot, "f10", "escape")
        assert in_sight(pilot) == list(PANES)
        assert "F10 Menu" in lines(pilot)[35]


async def test_an_exchange_takes_a_dozen_keys_by_menu(pair):
    play(pair, "ama vs sarl brawling")
    pressed = ["tab", "enter", *"sei", "enter", "8", "enter", "3", "4", "enter"]
    async with opened(pair, SMALL) as pilot:
        await keys(pilot, *pressed)
        assert screen(pilot).widgets.focus_name == "line"
    assert len(pressed) <= 12
    assert sheet(pair, "Ama")["wounds"] == 2


@pytest.mark.parametrize("page", ["battle", "party"])
async def test_a_roll_made_over_a_page_is_settled_by_the_same_keys(pair, page):
    play(pair, "ama vs sarl brawling")
    async with opened(pair, SMALL) as pilot:
        await type_line(pilot, f"show {page}")
        await keys(pilot, "f10", *"Ama", "enter", *"sei", "enter", "8", "enter", "3", "4", "enter")
        assert screen(pilot).pages.key == page
    assert sheet(pair, "Ama")["wounds"] == 2


async def test_typing_in_a_pane_filters_it_or_goes_to_the_line(pair):
    pair.enter("npc Oss")
    async with opened(pair) as pilot:
        await keys(pilot, "tab", "tab", *"os")
        assert "Sarl" not in text(pilot, "threats")
        await keys(pilot, "escape")
        assert "Sarl" in text(pilot, "threats")
        await keys(pilot, "shift+tab", *"note hello", "enter")
    assert pair.log.lines(1) == ["note hello"]


async def test_the_mouse_reaches_rows_menus_and_the_footer(pair):
    async with opened(pair) as pilot:
        await press_button(pilot, "Sarl", within="threats")
        await press_button(pilot, "Pin in the scene")
        assert pair.log.lines(1) == ["sarl pin"]
        await press_button(pilot, "Undo", within="footer")
    assert pair.log.entry(3).undone


async def test_the_wheel_scrolls_the_pane_under_it_and_a_click_outside_leaves_a_menu(demo):
    async with opened(demo) as pilot:
        last = lines(pilot, "log")[-2]
        await send(pilot, mouse(events.MouseScrollUp, *map(int, region(pilot, "log").center)))
        assert last not in lines(pilot, "log")
        await keys(pilot, "f10")
        await send(pilot, *click(3, 3))
        assert not lines(pilot, "dialog")


async def test_pages_stack_and_escape_unstacks_them(pair):
    async with opened(pair) as pilot:
        await keys(pilot, "f7", "f1")
        assert "The whole campaign" in text(pilot, "page")
        await keys(pilot, "escape")
        assert " Log " in lines(pilot, "page")[0]
        await keys(pilot, "escape")
        assert in_sight(pilot) == list(PANES)


async def test_a_page_closes_when_its_subject_goes(pair):
    async with opened(pair) as pilot:
        await type_line(pilot, "show threat sarl")
        assert "Sarl" in lines(pilot, "page")[0]
        await keys(pilot, "ctrl+z")
        assert in_sight(pilot) == list(PANES)


async def test_turning_a_step_after_a_typed_line_gives_it_the_keys(pair):
    async with opened(pair, SMALL) as pilot:
        await type_line(pilot, "session start")
        await type_line(pilot, "ama highlight cool sharp")
        await keys(pilot, *["pagedown"] * 5, "enter")
    assert pair.log.lines(1) == ["session play"]


async def test_a_wizard_comes_back_at_its_step(pair):
    async with opened(pair) as pilot:
        await type_line(pilot, "session start")
        names = [step.name for step in screen(pilot).pages.top.pane.steps]
        await keys(pilot, "]", "pagedown", "escape")
    async with opened(pair, SMALL) as pilot:
        await keys(pilot, "f2")
        assert screen(pilot).pages.top.step.name == names[2]
        await press_button(pilot, names[-1])
        assert f"{names[-1]}]" in text(pilot, "page")


async def test_a_menu_of_a_thousand_narrows_by_typing(pair, tmp_path):
    horde = tmp_path / "horde.csv"
    horde.write_text("name\n" + "\n".join(f"Rider{number}" for number in range(1000)), encoding="utf-8")
    play(pair, f'import "{horde}"')
    async with opened(pair) as pilot:
        await keys(pilot, "f10")
        await choose(pilot, "Pin in the scene")
        await choose(pilot, "Rider987")
    assert pair.log.lines(1) == ["rider987 pin"]


@pytest.mark.parametrize("size", [SMALL, LARGE])
@pytest.mark.parametrize("name", HOSTILE)
async def test_a_name_stays_text_everywhere(table, name, size):
    written, plain = quote(name), name.replace("\x1b[31m", "")
    play(table, f"rename {written}\npc {written} bonepicker stats=1\nnpc {quote(name + '2')} harm=2")
    play(table, f"{written} seize {quote(name + '2')} 8")
    async with opened(table, size) as pilot:

        def shows(within):
            assert plain[:9] in text(pilot, within)
            assert "\x1b" not in text(pilot)
            assert {cell_len(line) for line in lines(pilot)} == {size[0]}

        for within in ("status", *in_sight(pilot)):
            shows(within)
        await keys(pilot, "tab", "enter")
        shows("dialog")
        await choose(pilot, "Go into danger")
        shows("dialog")
        await keys(pilot, "escape", "escape", *f"pc {quote(plain)} hocus", "enter")
        shows("line")
        await keys(pilot, "f9")
        shows("page")
        await keys(pilot, "f9", "ctrl+p", *plain[:3])
        assert f"{plain} " in text(pilot, "dialog")


@pytest.mark.parametrize(
    "broken",
    [
        {"rows": lambda view: 1 / 0},
        {"rows": lambda view: Lazy(3, lambda at: 1 / 0)},
        {"title": lambda view: 1 / 0},
    ],
)
async def test_a_pane_that_fails_says_so_and_play_goes_on(pair, broken):
    async with opened(pair, errors=True) as pilot:
        state = screen(pilot).widgets.panes["party"].state
        state.pane = replace(state.pane, **broken)
        await type_line(pilot, "note one")
        assert "ZeroDivisionError" in text(pilot, "party")
        await keys(pilot, "tab", "down", "escape", *"note two", "enter")
        assert "two" in text(pilot, "log")
    assert "ZeroDivisionError" in (pair.folder / LOG_FILE).read_text(encoding="utf-8")


async def test_an_action_that_fails_says_so_and_play_goes_on(pair, monkeypatch):
    monkeypatch.setattr("mc_console.display.menus.menu", lambda *anything: 1 / 0)
    async with opened(pair, errors=True) as pilot:
        await keys(pilot, "f10")
        assert "ZeroDivisionError" in text(pilot, "line")
        await type_line(pilot, "note still here")
    assert pair.log.lines(1) == ["note still here"]


@pytest.mark.parametrize("line", ["session start", "session close"])
async def test_a_second_enter_on_a_page_that_opened_by_itself_plays_nothing(pair, line):
    play(
        pair,
        ["clue Ash: It is still warm.", *(["session start", "session play"] * (line == "session close"))],
    )
    async with opened(pair, SMALL) as pilot:
        await type_line(pilot, line)
        assert screen(pilot).pages.top
        await keys(pilot, "enter")
    assert pair.log.lines(1) == [line]


async def test_the_panes_hold_still_for_an_offer_after_an_exchange(demo):
    play(demo, [f"npc Rider{number}" for number in range(20)])
    async with opened(demo) as pilot:
        await type_line(pilot, "drop")
        before = region(pilot, "waiting").y
        await type_line(pilot, "brunt harm 3")
        assert "harm move" in text(pilot, "waiting")
        assert region(pilot, "waiting").y == before


async def test_a_burst_of_typing_is_previewed_only_at_its_end(pair, monkeypatch):
    async with opened(pair) as pilot:
        previewed, preview = [], pair.preview
        monkeypatch.setattr(pair, "preview", lambda line: previewed.append(line) or preview(line))
        await keys(pilot, *"ama danger 3 4")
        assert previewed == ["ama danger 3 4"]
        assert "Ama goes into danger" in text(pilot, "feedback")


async def test_the_first_roll_of_play_closes_the_start_checklist(pair):
    async with opened(pair) as pilot:
        await type_line(pilot, "session start")
        await type_line(pilot, "ama highlight cool sharp")
        assert "Start of session 1" in text(pilot)
        await type_line(pilot, "ama sitch 3 4")
        assert "Start of session 1" not in text(pilot)
        assert "Ama reads the situation" in text(pilot, "waiting")


async def test_a_line_after_a_question_that_searches_is_played(pair):
    async with opened(pair) as pilot:
        await type_line(pilot, "who sold the red lantern?")
        assert screen(pilot).pages.key == "find"
        await type_line(pilot, "ama keep +1")
        assert sheet(pair, "Ama")["keep"] == 3


async def test_a_checklist_leaves_no_search_beneath_it(pair):
    async with opened(pair) as pilot:
        for line in ("who sold the red lantern?", "session start", "session play", "ama keep =7"):
            await type_line(pilot, line)
        assert sheet(pair, "Ama")["keep"] == 7


@pytest.mark.parametrize("line", ["find", "show find"])
async def test_a_search_that_is_asked_for_takes_the_keys(pair, line):
    async with opened(pair) as pilot:
        await type_line(pilot, line)
        await keys(pilot, *"sarl")
        assert (screen(pilot).pages.top.query, screen(pilot).line.value) == ("sarl", "")
