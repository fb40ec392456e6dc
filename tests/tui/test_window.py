import pytest
from hypothesis import given
from hypothesis import strategies as st

from mc_console.tui.drawing.pieces import width_of
from mc_console.tui.drawing.window import RowWindow
from mc_console.view.common.rows import Button, Do, Lazy, row


@pytest.fixture
def done():
    return []


def window_of(rows, done, height=3, from_end=False):
    window = RowWindow(from_end)
    window.done = done
    window.resize(20, height)
    window.show(rows)
    return window


def stops(*names):
    return [row(name, action=Do(name)) for name in names]


def shown(window):
    return ["".join(piece.text for piece in line).strip() for line in window.draw(focused=True).values()]


def press(window, *keys):
    for key in keys:
        if action := window.action_for(key):
            window.done.append(action.line)
        else:
            window.move(key)


def test_only_rows_in_sight_are_made(done):
    made = set()
    window = window_of(Lazy(50_000, lambda n: made.add(n) or row(str(n))), done, from_end=True)
    assert shown(window) == ["49997", "49998", "49999"]
    assert window.scrolled == (49_997, 49_997)
    assert len(made) < 10


def test_the_cursor_skips_rows_with_nothing_to_do(done):
    window = window_of([row("Head"), *stops("a"), row("note"), *stops("b")], done)
    press(window, "enter", "down", "enter")
    assert done == ["a", "b"]
    assert shown(window) == ["a", "note", "▌b"]


def test_arrows_scroll_through_text_to_either_end(done):
    window = window_of([*map(row, "123456"), *stops("a"), *map(row, "uvwxyz")], done)
    press(window, *["down"] * 9)
    assert shown(window) == ["x", "y", "z"]
    press(window, "enter", *["up"] * 9)
    assert shown(window) == ["1", "2", "3"]
    assert done == []


def test_left_and_right_go_round_the_row_and_its_buttons(done):
    window = window_of([row("x", Button("1", Do("one")), Button("2", Do("two")), action=Do("row"))], done)
    press(window, "enter", "right", "enter", "right", " ", "right", "enter", "left", "enter")
    assert done == ["row", "one", "two", "row", "two"]


def test_the_cursor_keeps_its_column_in_a_grid(done):
    window = window_of([row(*(Button(c, Do(r + c)) for c in "123"), clip=True) for r in "ab"], done)
    press(window, "right", "down", "enter")
    assert done == ["b2"]


def test_a_rows_keys_act_only_under_the_cursor(done):
    window = window_of([*stops("a"), row("b", keys=[("1", Do("first"))])], done)
    assert not window.action_for("1")
    press(window, "down", "1")
    assert done == ["first"]


def test_the_cursor_follows_a_row_that_moves_and_stays_put_when_one_goes(done):
    window = window_of(stops(*"abcd"), done)
    press(window, "down")
    window.show(stops(*"acdb"))
    press(window, "enter", "up")
    window.show(stops(*"acb"))
    press(window, "enter")
    assert done == ["b", "b"]


def test_the_end_is_followed_until_it_is_left(done):
    window = window_of(stops(*"abcde"), done, from_end=True)
    window.show(stops(*"abcdef"))
    assert shown(window) == ["d", "e", "▌f"]
    press(window, "up")
    window.show(stops(*"abcdefg"))
    assert shown(window) == ["d", "▌e", "f"]


KEYS = st.sampled_from(["up", "down", "left", "right", "pageup", "pagedown", "home", "end"])
ROWS = st.lists(st.tuples(st.integers(0, 30), st.integers(0, 4)), max_size=12)


@pytest.mark.slow
@given(st.lists(KEYS | ROWS | st.tuples(st.integers(4, 30), st.integers(1, 8))), st.booleans())
def test_whatever_happens_the_cursor_is_in_sight_and_the_lines_fit(happenings, from_end):
    window = window_of([], [], from_end=from_end)
    for what in happenings:
        if isinstance(what, str):
            window.move(what)
        elif isinstance(what, tuple):
            window.resize(*what)
        else:
            window.show([row("ab " * words, *[Button("go", Do("go"))] * count) for words, count in what])
        lines = window.draw(focused=True).values()
        assert len(lines) <= window.height
        assert all(width_of(line) == window.width + 1 for line in lines)
        assert (window.cursor is not None) == any(line[0].text == "▌" for line in lines)


def asks(name, *labels, on=None):
    return row(name, *(Button(label, Do(f"{name} {label}"), on) for label in labels))


def test_another_row_starts_on_its_first_button(done):
    window = window_of([asks(name, "ok", "drop") for name in "abc"], done)
    press(window, "right", "down", "enter", "right")
    window.show([asks(name, "ok", "drop") for name in "ac"])
    press(window, "enter")
    assert done == ["b ok", "c ok"]


def test_the_next_row_of_a_checklist_starts_on_its_first_button(done):
    window = window_of([asks("○", "1", "2"), asks("○", "1", "2", "3")], done)
    press(window, "right")
    window.show([row("✓"), asks("○", "1", "2", "3")])
    press(window, "enter")
    assert done == ["○ 1"]


def test_the_cursor_stays_on_a_toggle_that_changes(done):
    window = window_of([asks("a", "x", "y", on=False)], done)
    press(window, "right")
    window.show([asks("a", "x", "y", on=True)])
    press(window, "enter")
    assert done == ["a y"]
