import pytest

from mc_console.display import panes
from mc_console.tui import key_settings
from mc_console.tui import keys as bound
from mc_console.view.common.context import View
from tests.tui.driving import SMALL, keys, lines, opened, text


def settings(folder, written, encoding="utf-8"):
    (folder / key_settings.FILE).write_text(written, encoding=encoding)
    return key_settings.read(folder)


async def test_a_changed_key_works_and_shows_in_the_footer_and_the_help(pair):
    settings(pair.folder, '[keys]\nmenu = "f12, ctrl+l"')
    async with opened(pair) as pilot:
        assert "F12 Menu" in text(pilot, "footer")
        assert "F12 has everything" in text(pilot, "line")
        await keys(pilot, "f10")
        assert not lines(pilot, "dialog")
        await keys(pilot, "ctrl+l")
        assert "Everything" in text(pilot, "dialog")
        await keys(pilot, "f1", *"type menu")
        assert "F12 or Ctrl+L" in text(pilot, "page")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_letter_case_spaces_and_lists_make_no_difference(tmp_path, encoding):
    written = '[Keys]\r\nMenu = ["F12", "Ctrl + L"]\r\nhelp = "Shift-Alt-H"'
    assert settings(tmp_path, written, encoding) == (
        {"menu": "f12,ctrl+l", "help": "alt+shift+h", "follow": "alt+l"},
        [],
    )


def test_two_keys_can_change_places(tmp_path):
    assert settings(tmp_path, '[keys]\nhelp = "f9"\nhide = "f1"') == ({"help": "f9", "hide": "f1"}, [])


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ('[keys]\nmenue = "f12"', "Nearest: menu"),
        ('[keys]\nmenu = "m"', "“m” will not do"),
        ("[keys]\nmenu = 12", "“12” will not do"),
        ('[keys]\nmenu = "ctrl+m"', "as Enter"),
        ('[keys]\nmenu = "ctrl+q"', "the key for quit"),
        ('menu = "f12"', "[keys]"),
        ("[keys", "line 1|end of document"),
    ],
)
def test_a_mistake_is_named_and_the_key_stays(tmp_path, written, cause):
    keymap, (problem,) = settings(tmp_path, written)
    assert keymap == {}
    assert any(each in problem for each in cause.split("|"))


@pytest.mark.parametrize("fixture", ["demo", "mythos_demo"])
def test_every_key_has_a_line_that_is_understood(request, fixture):
    table = request.getfixturevalue(fixture)
    listed = [
        key
        for key in bound.listed(panes.shortcuts(View(table)), {})
        if key.name and key.name not in ("copy", "follow")
    ]
    table.enter("undo")
    lines_ = [f"{key.line} x" if key.name == "note" else key.line for key in listed]
    assert [line for line in lines_ if not line or table.preview(line).refusal] == []


async def test_the_first_screen_and_the_help_say_that_a_mac_needs_fn(pair, tmp_path):
    async with opened(None, SMALL, tmp_path) as pilot:
        assert "fn+F9" in text(pilot)
    async with opened(pair, SMALL) as pilot:
        await keys(pilot, "?")
        assert "fn+F9" in text(pilot)


async def test_one_key_makes_an_npc_and_leaves_the_line_alone(pair):
    async with opened(pair) as pilot:
        await keys(pilot, *"note half", "ctrl+b")
        assert "New NPC" in pair.log.entry(len(pair.log)).events[0].text
        assert "note half" in text(pilot, "line")
