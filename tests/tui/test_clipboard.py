"""The app claims a copy only when the system's clipboard has it."""

import pyperclip
import pytest

from tests.tui.driving import keys, opened


async def said_after(table, key):
    async with opened(table) as pilot:
        await keys(pilot, *"note é", "shift+left", key)
        for worker in [each for each in pilot.app.workers if each.group == "clipboard"]:
            await worker.wait()
        await keys(pilot)
        assert pilot.app.clipboard == "é"
        return [each.message for each in pilot.app._notifications]


@pytest.mark.parametrize("key", ["ctrl+c", "ctrl+x"])
async def test_a_copy_reaches_the_system(pair, system_clipboard, key):
    assert await said_after(pair, key) == ["Copied."]
    assert system_clipboard == ["é"]


def no_clipboard(text):
    raise pyperclip.PyperclipException


@pytest.mark.parametrize("copy", [no_clipboard, lambda text: None])
async def test_a_copy_that_failed_is_not_claimed(pair, system_clipboard, monkeypatch, copy):
    system_clipboard.append("something older")
    monkeypatch.setattr(pyperclip, "copy", copy)
    (said,) = await said_after(pair, "ctrl+c")
    assert said.startswith("Asked the terminal")


async def test_over_ssh_the_far_machines_clipboard_is_left_alone(pair, system_clipboard, monkeypatch):
    monkeypatch.setenv("SSH_CONNECTION", "any")
    (said,) = await said_after(pair, "ctrl+c")
    assert said.startswith("Asked the terminal")
    assert system_clipboard == []
