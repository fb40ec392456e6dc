import pytest
from hypothesis import given
from hypothesis import strategies as st

from mc_console.tui.board import Board
from mc_console.tui.ink import width_of
from mc_console.view.common.rows import Button, Do, Lazy, row


@pytest.fixture
def done():
    return []


def board_of(rows, done, height=3, from_end=False):
    board = Board(lambda action: done.append(action.line), from_end)
    board.resize(20, height)
    board.show(rows)
    return board


def stops(*names):
    return [row(name, action=Do(name)) for name in names]


def shown(board):
    return ["".join(piece.text for piece in line).strip() for line in board.draw(focused=True)]


def press(board, *keys):
    for key in keys:
        board.press(key)


def test_only_rows_in_sight_are_made(done):
    made = set()
    board = board_of(Lazy(50_000, lambda n: made.add(n) or row(str(n))), done, from_end=True)
    assert shown(board) == ["49997", "49998", "49999"]
    assert board.more == (True, False)
    assert len(made) < 10


def test_the_cursor_skips_rows_with_nothing_to_do(done):
    board = board_of([row("Head"), *stops("a"), row("note"), *stops("b")], done)
    press(board, "enter", "down", "enter")
    assert done == ["a", "b"]
    assert shown(board) == ["a", "note", "▌b"]


def test_arrows_scroll_through_text_to_either_end(done):
    board = board_of([*map(row, "123456"), *stops("a"), *map(row, "uvwxyz")], done)
    press(board, *["down"] * 9)
    assert shown(board) == ["x", "y", "z"]
    press(board, "enter", *["up"] * 9)
    assert shown(board) == ["1", "2", "3"]
    assert done == []


def test_left_and_right_go_round_the_row_and_its_buttons(done):
    board = board_of([row("x", Button("1", Do("one")), Button("2", Do("two")), action=Do("row"))], done)
    press(board, "enter", "right", "enter", "right", " ", "right", "enter", "left", "enter")
    assert done == ["row", "one", "two", "row", "two"]


def test_the_cursor_keeps_its_column_in_a_grid(done):
    board = board_of([row(*(Button(c, Do(r + c)) for c in "123"), clip=True) for r in "ab"], done)
    press(board, "right", "down", "enter")
    assert done == ["b2"]


def test_a_rows_keys_act_only_under_the_cursor(done):
    board = board_of([*stops("a"), row("b", keys=[("1", Do("first"))])], done)
    assert not board.press("1")
    press(board, "down", "1")
    assert done == ["first"]


def test_the_cursor_follows_a_row_that_moves_and_stays_put_when_one_goes(done):
    board = board_of(stops(*"abcd"), done)
    press(board, "down")
    board.show(stops(*"acdb"))
    press(board, "enter", "up")
    board.show(stops(*"acb"))
    press(board, "enter")
    assert done == ["b", "b"]


def test_the_end_is_followed_until_it_is_left(done):
    board = board_of(stops(*"abcde"), done, from_end=True)
    board.show(stops(*"abcdef"))
    assert shown(board) == ["d", "e", "▌f"]
    press(board, "up")
    board.show(stops(*"abcdefg"))
    assert shown(board) == ["d", "▌e", "f"]


KEYS = st.sampled_from(["up", "down", "left", "right", "pageup", "pagedown", "home", "end"])
ROWS = st.lists(st.tuples(st.integers(0, 30), st.integers(0, 4)), max_size=12)


@given(st.lists(KEYS | ROWS | st.tuples(st.integers(4, 30), st.integers(1, 8))), st.booleans())
def test_whatever_happens_the_cursor_is_in_sight_and_the_lines_fit(happenings, from_end):
    board = board_of([], [], from_end=from_end)
    for what in happenings:
        if isinstance(what, str):
            board.press(what)
        elif isinstance(what, tuple):
            board.resize(*what)
        else:
            board.show([row("ab " * words, *[Button("go", Do("go"))] * count) for words, count in what])
        lines = board.draw(focused=True)
        assert len(lines) <= board.height
        assert all(width_of(line) == board.width + 2 for line in lines)
        assert (board.cursor is not None) == any(line[0].text == "▌" for line in lines)


def asks(name, *labels, on=None):
    return row(name, *(Button(label, Do(f"{name} {label}"), on) for label in labels))


def test_another_row_starts_on_its_first_button(done):
    board = board_of([asks(name, "ok", "drop") for name in "abc"], done)
    press(board, "right", "down", "enter", "right")
    board.show([asks(name, "ok", "drop") for name in "ac"])
    press(board, "enter")
    assert done == ["b ok", "c ok"]


def test_the_next_row_of_a_checklist_starts_on_its_first_button(done):
    board = board_of([asks("○", "1", "2"), asks("○", "1", "2", "3")], done)
    press(board, "right")
    board.show([row("✓"), asks("○", "1", "2", "3")])
    press(board, "enter")
    assert done == ["○ 1"]


def test_the_cursor_stays_on_a_toggle_that_changes(done):
    board = board_of([asks("a", "x", "y", on=False)], done)
    press(board, "right")
    board.show([asks("a", "x", "y", on=True)])
    press(board, "enter")
    assert done == ["a y"]
