from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from mc_console.tui.drawing.wrapping import lay
from mc_console.view.common.rows import NEWLINE, Button, Do, Span, row


def shown(laid):
    return ["".join(run.text for run in line).rstrip() for line in laid]


def test_words_wrap_under_the_hang():
    assert shown(lay(row("one two three four", hang=2), 9)) == ["one two", "  three", "  four"]


def test_wide_characters_count_two_cells():
    assert shown(lay(row("鉄の狼 鉄の狼"), 10)) == ["鉄の狼", "鉄の狼"]


def test_a_newline_breaks_even_a_row_that_clips():
    assert shown(lay(row("one two three", NEWLINE, "four", clip=True), 5)) == ["one two three", "four"]


def test_a_button_moves_down_whole():
    assert shown(lay(row("then ", Button("give up", Do("drop"))), 12)) == ["then", "[give up]"]


def test_toggles_show_their_state_without_colour_and_keep_apart():
    toggles = row(Button("aimed", Do("a"), True), Button("ap", Do("b"), False))
    assert shown(lay(toggles, 40)) == ["■ aimed  □ ap"]


def test_an_escape_sequence_never_reaches_the_terminal():
    assert shown(lay(row("a\x1b[2Jb\x07", Button("\x1b[31mc", Do("c"))), 40)) == ["ab[c]"]


@given(st.lists(st.text("ab 狼", max_size=30), max_size=5), st.integers(4, 30), st.integers(0, 9))
def test_no_line_is_too_long_and_no_letter_is_lost(texts, width, hang):
    parts = [Button(text, Do("x"), False) if at % 2 else text for at, text in enumerate(texts)]
    laid = shown(lay(row(*parts, hang=hang), width))
    assert all(cell_len(line) <= width for line in laid)
    assert [c for c in "".join(laid) if c not in " □"] == [c for c in "".join(texts) if c != " "]


def test_a_short_dim_ending_is_not_split():
    laid = lay(row("a long note", "  ", Span("MC only", "dim")), 17)
    assert ["".join(run.text for run in line).strip() for line in laid] == ["a long note", "MC only"]
