"""A picture of each screen, small and large. After a change, look at the report before you accept it:

make test ARGS="tests/test_snapshots.py --snapshot-update"
"""

from pathlib import Path

import pytest

from mc_console.display import pages
from mc_console.tui.app import Console
from mc_console.tui.watch import WatchApp
from mc_console.view.common.context import View
from tests import crowded, three_sessions
from tests.support import play
from tests.tui.driving import LARGE, SMALL, keys
from tests.view.looking import id_of

SIZES = pytest.mark.parametrize("size", [SMALL, LARGE], ids=["80x24", "140x40"])
MELEE = "ok\nffa 3 pyre brunt gull ama raiders oss\npyre ffa 11\npyre pick 1 2:ama 3\nbrunt ffa 8"
NEXT_WEEK = "ok\nbattle end\nsession close\nsession start"


def typed(line):
    return [*line, "enter"]


# Each screen: the lines played first, and the keys that open it.
FALLEN_EMPIRES = {
    "table": ("", []),
    "light": ("", ["ctrl+t"]),
    "preview": ("", [*"ama help pyre 4 4"]),
    "actions": ("", ["tab", "down", "enter"]),
    "form": ("", ["tab", "down", "enter", *"assault", "enter"]),
    "sheet": ("", typed("show sheet ama")),
    "improvements": ("pyre xp +4", typed("show improve pyre")),
    "ledger": ("", typed("show ledger gull")),
    "playbooks": ("", typed("show create")),
    "creation": ("", [*typed("show create brunt"), *["pagedown"] * 4]),
    "battle": ("", ["f3"]),
    "ladder": ("", typed("show pair")),
    "free-for-all": (MELEE, typed("show ffa")),
    "last-time": (NEXT_WEEK, ["f2"]),
    "fortunes": (NEXT_WEEK, ["f2", *["pagedown"] * 3]),
    "lifestyle": (f"{NEXT_WEEK}\nama lifestyle 0", ["f2", *["pagedown"] * 4]),
    "review": ("pyre harm 2 ap by brunt\nsession end\nama knows gull", ["f2"]),
    "moves": ("", ["f5", *"seize"]),
    "threats": ("", ["f6"]),
    "threat": ("", typed("show prep oss")),
    "map": ("", typed("show map")),
    "log": ("", ["f7"]),
    "entry": ("", typed("fix 64")),
    "mc-moves": ("", ["f8"]),
    "hidden": ("", ["f9"]),
    "help": ("", ["f1"]),
    "settings": ("", typed("show settings")),
    "party": ("", typed("show party")),
    "waiting": ("", typed("show waiting")),
    "holdings": ("", typed("show holdings gull")),
    "hx": ("", ["f4"]),
    "custom": ("", typed("show custom")),
    "rulings": ("", typed("show rulings")),
    "menu": ("", ["f10"]),
    "readings": ("", typed("ama attacks oss 8")),
    "note": ("", ["ctrl+n", "2", *"Oss is lying."]),
    "story": ("", typed("who is oss")),
    "find": ("", typed("find ford")),
    "recap": ("", typed("show recap")),
    "clues": ("", typed("show clues")),
}
MYTHOS_WORLD = {
    "table": ("", []),
    "sheet": ("", ["tab", "enter", "enter"]),
    "creation": ("", typed("show create")),
    "start": ("session close\nsession start", ["f2"]),
    "end": ("session end", ["f2"]),
    "scene": ("", ["f3"]),
    "connections": ("", ["f4"]),
}

# Each wizard: its demo, the lines played first, its page, whom that is about, and its steps.
WIZARDS = {
    "fallen-creation": (
        "demo",
        "",
        "create",
        "Brunt",
        "Stats, Look, Moves, Gear, Holdings, History, Highlights, Done",
    ),
    "fallen-start": (
        "demo",
        NEXT_WEEK,
        "start",
        "",
        "Last time, Here, Highlights, Fortunes, Lifestyle, Summary",
    ),
    "mythos-creation": ("mythos_demo", "", "create", "Tom", "Attributes, Profession, Means, Ties, Done"),
    "mythos-start": (
        "mythos_demo",
        "session close\nsession start",
        "start",
        "",
        "Last time, Here, Love letters, Play",
    ),
    "mythos-end": (
        "mythos_demo",
        "session end",
        "end",
        "",
        "Diseases, Payday, Experience, Connections, Advances, Loose ends, Close",
    ),
}
# Each state of the crowded campaign: the lines played first, and the keys pressed.
CROWDED = {"scene": ("", []), "fight": (crowded.FIGHT, []), "outcome": (crowded.FIGHT, typed("ok"))}


# Each moment of a third session: its campaign, the lines played first, and the keys pressed.
THIRD_SESSION = {
    "scene": (three_sessions.fallen_empires, "", []),
    "battle": (three_sessions.fallen_empires, three_sessions.BATTLE, []),
    "free-for-all": (three_sessions.fallen_empires, three_sessions.FREE_FOR_ALL, []),
    "earlier": (three_sessions.fallen_empires, "", typed("show earlier")),
    "mystery": (three_sessions.mythos_world, "", []),
}


@pytest.fixture(autouse=True)
def in_true_colour(monkeypatch):
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("TERM", "xterm-256color")


def looks_the_same(snap_compare, table, size, script, pressed):
    play(table, script)

    async def open_it(pilot):
        await keys(pilot)
        await keys(pilot, *pressed)
        await keys(pilot)

    return snap_compare(Console(table.folder, table), terminal_size=size, run_before=open_it)


@SIZES
@pytest.mark.parametrize("screen", FALLEN_EMPIRES)
def test_fallen_empires(snap_compare, demo, screen, size):
    assert looks_the_same(snap_compare, demo, size, *FALLEN_EMPIRES[screen])


@SIZES
@pytest.mark.parametrize("screen", MYTHOS_WORLD)
def test_mythos_world(snap_compare, mythos_demo, screen, size):
    assert looks_the_same(snap_compare, mythos_demo, size, *MYTHOS_WORLD[screen])


@pytest.mark.parametrize("size", [SMALL, (120, 36), (200, 50)], ids=["80x24", "120x36", "200x50"])
@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize("state", CROWDED)
def test_crowded(snap_compare, made_once, tmp_path, state, theme, size):
    script, pressed = CROWDED[state]
    with made_once(tmp_path, crowded.calm) as table:
        assert looks_the_same(snap_compare, table, size, script, ["ctrl+t"] * (theme == "light") + pressed)


@pytest.mark.parametrize("size", [SMALL, (120, 36), (200, 50)], ids=["80x24", "120x36", "200x50"])
@pytest.mark.parametrize("state", THIRD_SESSION)
def test_third_session(snap_compare, made_once, tmp_path, state, size):
    campaign, script, pressed = THIRD_SESSION[state]
    with made_once(tmp_path, campaign) as table:
        assert looks_the_same(snap_compare, table, size, script, pressed)


@pytest.mark.parametrize(
    ("wizard", "step"), [(key, step) for key, each in WIZARDS.items() for step in each[-1].split(", ")]
)
def test_wizard(snap_compare, request, wizard, step):
    demo, script, page, who, steps = WIZARDS[wizard]
    table, steps = request.getfixturevalue(demo), steps.split(", ")
    play(table, script)
    assert [
        each.name for each in pages.page(View(table), page, id_of(table, who) if who else None).steps
    ] == steps
    assert looks_the_same(
        snap_compare, table, SMALL, "", typed(f"show {page} {who}") + ["pagedown"] * steps.index(step)
    )


@SIZES
def test_campaigns(snap_compare, demo, monkeypatch, size):
    # The page shows the save's path, which must not depend on where the test runs.
    monkeypatch.chdir(demo.folder)
    monkeypatch.setattr(demo, "path", Path(demo.path.name))
    assert looks_the_same(snap_compare, demo, size, "", typed("show campaigns"))


@SIZES
def test_watch(snap_compare, mythos_demo, size):
    assert snap_compare(WatchApp(mythos_demo), terminal_size=size, run_before=keys)


@SIZES
def test_empty_table(snap_compare, table, size):
    assert looks_the_same(snap_compare, table, size, "", [])


@SIZES
def test_welcome(snap_compare, tmp_path, size):
    assert snap_compare(Console(tmp_path, None), terminal_size=size, run_before=keys)
