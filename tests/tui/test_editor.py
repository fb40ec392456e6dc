import pytest

from mc_console.tui.editor import Editor
from mc_console.tui.ink import width_of


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        (["backspace"], "ama harm "),
        (["ctrl+w", "ctrl+w"], "ama "),
        (["home", "delete", "E"], "Ema harm 3"),
        (["ctrl+left", "ctrl+left", "ctrl+k"], "ama "),
        (["home", "ctrl+right", "ctrl+u"], " harm 3"),
        (["left", "1", "end", "right", "!"], "ama harm 13!"),
    ],
)
def test_editing_keys(keys, text):
    editor = Editor("ama harm 3")
    for key in keys:
        editor.press(key)
    assert editor.text == text


def test_an_accent_typed_apart_joins_its_letter():
    editor = Editor("Rene")
    editor.press("\u0301")
    assert (editor.text, editor.caret) == ("René", 4)


def test_a_long_line_shows_the_part_around_the_caret():
    editor = Editor("start " + "狼" * 50 + " end")
    line = editor.draw(20, focused=True)
    assert width_of(line) == 20
    assert "狼 end" in "".join(piece.text for piece in line)
    editor.press("home")
    assert "".join(piece.text for piece in editor.draw(20, focused=True)).startswith("start 狼")


def test_the_ghost_gives_way_to_text():
    def shown(text):
        return "".join(piece.text for piece in Editor(text).draw(20, True, ghost="Type")).strip()

    assert (shown(""), shown("sei")) == ("Type", "sei")
