"""Using the screen as an MC would: by what it shows, with keys and the mouse.

async with opened(table) as pilot:
    await press_button(pilot, "Ama", within="party")
    await choose(pilot, "Go into danger")
    await fill(pilot, {"Dice": "3 4"})
    assert "7–9" in text(pilot, "line")

`within` is status, party, threats, scene, waiting, log, page, line, footer or dialog.
"""

from contextlib import asynccontextmanager
from functools import partial

from rich.cells import cell_len
from textual import events
from textual.geometry import Region

from mc_console.table.faults import LOG_FILE
from mc_console.tui.app import Console

SMALL, LARGE = (80, 24), (140, 40)


@asynccontextmanager
async def opened(table, size=LARGE, folder=None, problem="", errors=False):
    """With no table, the welcome screen. Unless `errors`, even an error that the screen survives fails."""
    app = Console(folder or table.folder, table, problem)
    try:
        async with app.run_test(size=size) as pilot:
            await pilot.pause()
            yield pilot
    finally:
        if app.seat and app.seat.table is table:
            app.seat.desk.prompt.save(at_once=True)
        else:
            app.leave()
    log = app.folder / LOG_FILE
    assert errors or not log.exists(), log.read_text(encoding="utf-8")


def lines(pilot, within=None):
    """What the terminal shows, or one part of it."""
    shown = pilot.app.screen._compositor.render_strips()
    if not within:
        return [strip.text for strip in shown]
    region = _picture(pilot, within).region if _picture(pilot, within) else Region()
    return [strip.crop(region.x, region.right).text for strip in shown[region.y : region.bottom]]


def _picture(pilot, name):
    return pilot.app.stage.canvas.pictures.get(name)


def text(pilot, within=None):
    return "\n".join(lines(pilot, within))


def desk(pilot):
    return pilot.app.seat.desk


async def keys(pilot, *pressed):
    """In one burst, which is quicker than `pilot.press`. A key is a character, or a name such as `enter`."""
    for key in pressed:
        pilot.app.post_message(events.Key(key, key if len(key) == 1 else None))
    await pilot.pause()
    await pilot.pause()


async def type_line(pilot, line):
    await keys(pilot, *line, "enter")


async def paste(pilot, pasted):
    pilot.app.post_message(events.Paste(pasted))
    await keys(pilot)


async def choose(pilot, label):
    """From the open menu, the item whose label is `label`, or else the first that holds it."""
    await keys(pilot, *label)
    found = desk(pilot).dialog.found
    assert found and label.lower() in found[0].label.lower(), f"No item “{label}”:\n{text(pilot)}"
    await keys(pilot, "enter")


def _clickable(picture, label, beside):
    """Where each piece that holds `label` is, whole labels first."""
    found = []
    for y, line in enumerate(picture.lines, picture.region.y):
        x, row = picture.region.x, "".join(piece.text for piece in line)
        for piece in line:
            if piece.click and label in piece.text and beside in row:
                found.append((piece.text.strip() != label, y, x + cell_len(piece.text.partition(label)[0])))
            x += cell_len(piece.text)
    return [(x, y) for _, y, x in sorted(found)]


async def press_button(pilot, label, beside="", within=None):
    """Clicks a button, row or tab, on a line that also shows `beside`. It scrolls to look for it."""
    front = [name for name in ("dialog", "page") if _picture(pilot, name)][:1]
    for name in [within] if within else front or ("waiting", "scene", "party", "threats", "log"):
        turn, seen = -(10**6), None
        while picture := _picture(pilot, name):
            if places := _clickable(picture, label, beside):
                await pilot.click(offset=places[0])
                await keys(pilot)
                return
            if not picture.wheel or seen == text(pilot, name) or name == "log":
                break
            seen = text(pilot, name) if turn > 0 else None
            pilot.app.stage.attempt(partial(picture.wheel, turn))
            turn = 2
            await keys(pilot)
    raise AssertionError(f"Nothing to click says “{label}”:\n{text(pilot)}")


async def fill(pilot, values, submit=True):
    """The open form's fields, each by its parameter's name or the start of its label. A flag takes a bool."""
    form = desk(pilot).dialog
    for name, value in values.items():
        params = [field.param for field in form.fields]
        places = [at for at, param in enumerate(params) if param.name == name or param.label.startswith(name)]
        assert places, f"No field “{name}”:\n{text(pilot)}"
        moves = ["up"] * (form.at - places[0]) + ["down"] * (places[0] - form.at)
        typed = ["y" if value else "n"] if isinstance(value, bool) else ["end", "ctrl+u", *str(value)]
        await keys(pilot, *moves, *typed)
    if submit:
        await keys(pilot, "enter")
