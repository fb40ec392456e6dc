import gc
import shutil
from itertools import count

import pytest
from hypothesis import HealthCheck, settings
from textual.css.stylesheet import Stylesheet

from mc_console.commands.demo import open_demo
from mc_console.commands.opening import create_table, open_table
from mc_console.table.table import seeded
from tests.played import EVERY_SORT_OF_GAME, GAME_FILES, open_played

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
_OBJECTS_A_COLLECTION = 200_000
_FOLDERS = count()


def pytest_configure(config):
    config.addinivalue_line("markers", "screen: it starts the screen, so `make quick` leaves it out")
    config.addinivalue_line(
        "markers", "slow: it sweeps many random or listed cases, or starts real processes"
    )
    config.addinivalue_line("markers", "waits_for_disk: its saves sync to the disk, as real ones do")


def pytest_collection_finish():
    gc.freeze()  # Every module is loaded by now, and no collection need look at them again.
    gc.set_threshold(0)


def pytest_runtest_logstart():
    """Garbage is collected only between tests. During one, most of what is new is still in use."""
    if gc.get_count()[0] > _OBJECTS_A_COLLECTION:
        gc.collect(0)


def pytest_collection_modifyitems(items):
    for item in items:
        called = vars(item.module).values()
        if any(getattr(each, "__module__", "") in ("tests.tui.driving", "bench.terminal") for each in called):
            item.add_marker(pytest.mark.screen)


@pytest.fixture(autouse=True)
def plain_environment(request, monkeypatch, tmp_path):
    """No test touches real campaigns, or looks different for the developer's own settings."""
    monkeypatch.setenv("MC_CONSOLE_SAVES", str(tmp_path))
    for name in ("NO_COLOR", "TEXTUAL_THEME"):
        monkeypatch.delenv(name, raising=False)
    # So that no line, however random, can serve phones on a real network.
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [])
    if not request.node.get_closest_marker("waits_for_disk"):
        monkeypatch.setattr("mc_console.store.database._WAIT_FOR_DISK", "synchronous = OFF")
    for tuning in ("freeze", "set_threshold"):  # The program tunes collection for a process of its own.
        monkeypatch.setattr(gc, tuning, lambda *arguments: None)


@pytest.fixture(autouse=True)
def system_clipboard(monkeypatch):
    """Stands in for the developer's own clipboard, and lists all that was put on it."""
    copied = []
    monkeypatch.setattr("pyperclip.copy", copied.append)
    monkeypatch.setattr("pyperclip.paste", lambda: copied[-1])
    monkeypatch.delenv("SSH_CONNECTION", raising=False)
    return copied


@pytest.fixture(autouse=True)
def opened_in_browser(monkeypatch):
    """Stands in for the developer's own browser, and lists the files that it was asked to open."""
    opened = []
    monkeypatch.setattr("mc_console.commands.printing.open_in_browser", opened.append)
    return opened


@pytest.fixture(scope="session", autouse=True)
def screens_start_sooner():
    """Each app would parse the same styles again."""
    parse, parsed = Stylesheet._parse_rules, {}

    def parse_once(sheet, *source, **options):
        if (key := (source, *options.items(), *sheet._variables.items())) not in parsed:
            parsed[key] = parse(sheet, *source, **options)
        return parsed[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Stylesheet, "_parse_rules", parse_once)
        yield


@pytest.fixture
def tmp_path(tmp_path_factory):
    """Pytest's own lists all the earlier tests' folders to name the next, which takes seconds in all."""
    return tmp_path_factory.mktemp(f"test-{next(_FOLDERS)}", numbered=False)


@pytest.fixture(scope="session")
def made_once(tmp_path_factory):
    """Copies a save that is made only the first time, and opens the copy."""
    saves = {}

    def copy(folder, make, *arguments):
        if (make, arguments) not in saves:
            with make(tmp_path_factory.mktemp("made"), *arguments) as made:
                saves[make, arguments] = made.path
        save = saves[make, arguments]
        return open_table(shutil.copy(save, folder / save.name), seeded(1))

    return copy


def empty(folder, game, name):
    return create_table(folder / f"{name}.db", game, name)


@pytest.fixture
def table(made_once, tmp_path):
    with made_once(tmp_path, empty, "fallen-empires", "Salt Road") as table:
        yield table


@pytest.fixture
def mythos(made_once, tmp_path):
    with made_once(tmp_path, empty, "mythos-world", "Low Tide") as table:
        yield table


@pytest.fixture
def capes(made_once, tmp_path):
    with made_once(tmp_path, empty, GAME_FILES["capes"], "Rooftops") as table:
        yield table


@pytest.fixture
def delvers(made_once, tmp_path):
    with made_once(tmp_path, empty, GAME_FILES["barrow-delvers"], "Mounds") as table:
        yield table


@pytest.fixture(params=EVERY_SORT_OF_GAME)
def under_way(request, made_once, tmp_path):
    """An evening in each shipped game, and in two from a file."""
    with made_once(tmp_path, open_played, request.param) as table:
        yield table


@pytest.fixture
def demo(made_once, tmp_path):
    with made_once(tmp_path, open_demo, "fallen-empires") as table:
        yield table


@pytest.fixture
def mythos_demo(made_once, tmp_path):
    with made_once(tmp_path, open_demo, "mythos-world") as table:
        yield table
