"""Using the screen as an MC would: by what it shows, with keys and the mouse.

    async with opened(table) as pilot:
        await press_button(pilot, "Ama", within="party")
        await choose(pilot, "Go into danger")
        await fill(pilot, {"Dice": "3 4"})
        assert "7–9" in text(pilot, "line")

`within` is status, party, threats, scene, waiting, log, page, line, footer or dialog.
Input goes to the app as a terminal's does, which Textual's own pilot would bypass.
"""

from contextlib import asynccontextmanager

from rich.cells import cell_len
from textual import events
from textual.geometry import Region
from textual.keys import _character_to_key
from textual.widgets import OptionList

from mc_console.table.faults import LOG_FILE
from mc_console.tui.app import Console
from mc_console.tui.widgets.footer import KeysFooter
from mc_console.tui.widgets.rows_view import RowsView

SMALL, LARGE = (80, 24), (140, 40)


@asynccontextmanager
async def opened(table, size=LARGE, folder=None, problem="", errors=False):
    """With no table, the welcome screen. Unless `errors`, even an error that the screen survives fails."""
    app = Console(folder or table.folder, table, problem)
    try:
        async with app.run_test(size=size) as pilot:
            await keys(pilot)
            yield pilot
    finally:
        if app._table_screen and app.table_screen.table is table:
            app.table_screen.put_away()
        else:
            app.close_table()
        log = app.folder / LOG_FILE
        assert errors or not log.exists(), log.read_text(encoding="utf-8")


def screen(pilot):
    return pilot.app.table_screen


def _parts(pilot, name):
    """The widgets in sight that go by this name."""
    shown = pilot.app.screen
    names = {"line": "#mark, #line, #tag, #feedback", "footer": KeysFooter}
    return [widget for widget in shown.query(names.get(name, f"#{name}")) if widget.region]


def region(pilot, name):
    parts = _parts(pilot, name)
    return Region.from_union([widget.region for widget in parts]) if parts else Region()


def lines(pilot, within=None):
    """What the terminal shows, or one part of it."""
    shown = pilot.app.screen._compositor.render_strips()
    if not within:
        return [strip.text for strip in shown]
    part = region(pilot, within)
    return [strip.crop(part.x, part.right).text for strip in shown[part.y : part.bottom]]


def text(pilot, within=None):
    return "\n".join(lines(pilot, within))


def key(name):
    """A key is a character, or a name such as `enter`."""
    return events.Key(_character_to_key(name), name) if len(name) == 1 else events.Key(name, None)


def mouse(kind, x, y):
    return kind(None, x, y, 0, 0, 1, False, False, False, x, y)


def click(x, y):
    return [mouse(events.MouseDown, x, y), mouse(events.MouseUp, x, y)]


async def send(pilot, *inputs):
    """Sends them in one burst, and waits until the screen shows all that came of them."""
    app = pilot.app
    for event in inputs:
        app.input.add(event)
    await app.input.empty.wait()
    for _ in range(2):  # A layout can change a scrollbar or a dialog's size, and so call for another.
        if app.is_running:
            await pilot.pause(0)
            await app.input.empty.wait()


async def keys(pilot, *pressed):
    await send(pilot, *map(key, pressed))


async def type_line(pilot, line):
    await keys(pilot, *line, "enter")


async def paste(pilot, pasted):
    await send(pilot, events.Paste(pasted))


async def perform(pilot, action):
    screen(pilot).call_later(screen(pilot).actions.perform, action)
    await keys(pilot)


async def choose(pilot, label):
    """From the open menu, the item whose label is `label`, or else the first that holds it."""
    await keys(pilot, *label)
    found = screen(pilot).dialogs.current.found
    assert found and label.lower() in found[0].label.lower(), f"No item “{label}”:\n{text(pilot)}"
    await keys(pilot, "enter")


def _in_rows(view, label, beside):
    """Where each piece that holds `label` can be clicked, whole labels first."""
    found = []
    for y, (_, line) in enumerate(view.drawn, view.content_region.y):
        x, row = view.content_region.x, "".join(piece.text for piece in line)
        for piece in line:
            if piece.target is not None and label in piece.text and beside in row:
                found.append((piece.text.strip() != label, y, x + cell_len(piece.text.partition(label)[0])))
            x += cell_len(piece.text)
    return [(x, y) for _, y, x in sorted(found)]


def _in_text(pilot, part, label):
    strips = pilot.app.screen._compositor.render_strips()[part.y : part.bottom]
    texts = enumerate((strip.crop(part.x, part.right).text for strip in strips), part.y)
    return [(part.x + cell_len(line.partition(label)[0]), y) for y, line in texts if label in line]


async def _find(pilot, widget, label, beside):
    """Scrolls from the top to look for it."""
    if isinstance(widget, OptionList):
        holding = (at for at, option in enumerate(widget.options) if label in str(option.prompt))
        widget.highlighted = next(holding, widget.highlighted)
        await keys(pilot)
    if not isinstance(widget, RowsView):
        return _in_text(pilot, widget.region, label)
    turn, seen = -(10**6), None
    while not (places := _in_rows(widget, label, beside)) and seen != widget.drawn and widget.id != "log":
        seen = widget.drawn if turn > 0 else None
        widget.window.scroll(turn)
        widget.redraw()
        turn = 2
    return places


async def press_button(pilot, label, beside="", within=None):
    """Clicks a button, row, tab or item, on a line that also shows `beside`."""
    front = [name for name in ("dialog", "page", "choices-of-campaign") if _parts(pilot, name)][:1]
    for name in [within] if within else front or ("waiting", "scene", "party", "threats", "log"):
        for part in _parts(pilot, name):
            for widget in [*part.query("RowsView, OptionList"), part]:
                if places := await _find(pilot, widget, label, beside):
                    await keys(pilot)
                    return await send(pilot, *click(*places[0]))
    raise AssertionError(f"Nothing to click says “{label}”:\n{text(pilot)}")


async def fill(pilot, values, submit=True):
    """The open form's fields, each by its parameter's name or the start of its label. A flag takes a bool."""
    form = screen(pilot).dialogs.form
    for name, value in values.items():
        params = [blank.param for blank in form.values.blanks]
        places = [at for at, param in enumerate(params) if param.name == name or param.label.startswith(name)]
        assert places, f"No field “{name}”:\n{text(pilot)}"
        moves = ["shift+tab"] * (form.at - places[0]) + ["tab"] * (places[0] - form.at)
        typed = ["y" if value else "n"] if isinstance(value, bool) else ["end", "ctrl+u", *str(value)]
        await keys(pilot, *moves, *typed)
    if submit:
        await keys(pilot, "enter")
