import pytest
from textual import events

from tests.support import play
from tests.tui.driving import (
    SMALL,
    click,
    key,
    keys,
    lines,
    mouse,
    opened,
    press_button,
    region,
    screen,
    send,
    text,
)


def place_of(pilot, words, within):
    part = region(pilot, within)
    return next(
        (part.x + line.index(words), y)
        for y, line in enumerate(lines(pilot, within), part.y)
        if words in line
    )


def drag(start, end):
    return [mouse(events.MouseDown, *start), mouse(events.MouseMove, *end), mouse(events.MouseUp, *end)]


@pytest.mark.parametrize(
    ("pane", "words"), [("log", "the bonepicker"), ("threats", "Sarl"), ("party", "Ama")]
)
async def test_text_is_dragged_over_and_copied_from_any_pane(pair, pane, words):
    async with opened(pair) as pilot:
        x, y = place_of(pilot, words, pane)
        await send(pilot, *drag((x, y), (x + len(words) - 1, y)), key("ctrl+c"))
        assert pilot.app.clipboard == words
        assert not lines(pilot, "dialog")


async def test_a_selection_runs_over_several_rows(pair):
    play(pair, "share alpha six\nshare beta two")
    async with opened(pair) as pilot:
        await send(
            pilot, *drag(place_of(pilot, "six", "log"), place_of(pilot, "a two", "log")), key("ctrl+c")
        )
        assert pilot.app.clipboard == "six\n4 beta"


async def test_with_nothing_selected_ctrl_c_says_how_to_quit(pair):
    async with opened(pair) as pilot:
        await keys(pilot, *"note x", "ctrl+c")
        assert "Ctrl+Q quits" in next(iter(pilot.app._notifications)).message
        await keys(pilot, "shift+left", "ctrl+c")
        assert pilot.app.clipboard == "x"


async def test_what_can_be_clicked_is_underlined_under_the_mouse(pair):
    async with opened(pair) as pilot:
        new, other = place_of(pilot, "New", "threats"), place_of(pilot, "Clues", "threats")
        await send(pilot, mouse(events.MouseMove, *new))
        assert [bool(pilot.app.screen.get_style_at(*at).underline) for at in (new, other)] == [True, False]


async def test_the_scrollbar_is_dragged_to_the_top_and_pages_down(demo):
    async with opened(demo) as pilot:
        log = screen(pilot).widgets.panes["log"]
        bar = log.content_region.split_vertical(-1)[1]
        await send(pilot, *drag((bar.x, bar.bottom - 1), (bar.x, 0)))
        assert log.window.scrolled[0] == 0
        assert "  1" in lines(pilot, "log")[2][:6]  # Beneath its heading.
        await send(pilot, *click(bar.x, bar.bottom - 1))
        assert 0 < log.window.scrolled[0] <= bar.height


async def test_the_buttons_in_a_frame_turn_steps_and_close_the_page(pair):
    async with opened(pair, SMALL) as pilot:
        await keys(pilot, *"session start", "enter")
        await send(pilot, *click(*place_of(pilot, "Next", "page")))
        assert screen(pilot).pages.top.step_number == 1
        await send(pilot, *click(*place_of(pilot, "Esc closes", "page")))
        assert not lines(pilot, "page")


async def test_two_clicks_outside_the_menu_that_arrive_together_only_close_it(pair):
    async with opened(pair) as pilot:
        await send(pilot, key("ctrl+p"), *click(1, 38), *click(1, 38))
        assert not lines(pilot, "dialog")


async def test_a_click_in_a_burst_of_keys_finds_what_those_keys_left(demo):
    async with opened(demo) as pilot:
        x, y = region(pilot, "threats").offset
        # The filter leaves one threat, so the sixth row has gone and the first is Tolle.
        await send(pilot, *map(key, ["tab", "tab", *"tolle"]), *click(x + 5, y + 6), *click(x + 5, y + 1))
        assert "Tolle" in lines(pilot, "dialog")[0]


async def test_a_click_on_the_footer_comes_before_the_keys_that_follow_it(pair):
    async with opened(pair) as pilot:
        await send(
            pilot,
            *click(*place_of(pilot, "Menu", "footer")),
            *map(key, [*"write a secret", "enter", *"x", "enter"]),
        )
    assert pair.log.lines(1) == ["secret x"]


async def test_the_logs_filters_and_find_narrow_it_on_screen(pair):
    play(pair, "note the toll is doubled\nnote rain")
    async with opened(pair) as pilot:
        await keys(pilot, *"find toll", "enter")
        assert "doubled" in text(pilot, "page")
        assert "rain" not in text(pilot, "page")
        await keys(pilot, "escape", "escape", "f7")
        await press_button(pilot, "kind: any")
        await keys(pilot, *"note", "enter")
        assert "rain" in text(pilot, "page")
        assert "bonepicker" not in text(pilot, "page")
