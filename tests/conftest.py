import gc

import pytest
from hypothesis import HealthCheck, settings

from mc_console.table import Table
from mc_console.table.demo import open_demo
from mc_console.table.table import seeded

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch, tmp_path):
    """No test touches real campaigns, or looks different for the developer's own settings."""
    monkeypatch.setenv("MC_CONSOLE_SAVES", str(tmp_path))
    for name in ("NO_COLOR", "TEXTUAL_THEME"):
        monkeypatch.delenv(name, raising=False)
    yield
    gc.unfreeze()


@pytest.fixture
def table(tmp_path):
    with Table.create(tmp_path / "Salt Road.db", "fallen-empires", "Salt Road", seeded(1)) as table:
        yield table


@pytest.fixture
def mythos(tmp_path):
    with Table.create(tmp_path / "Low Tide.db", "mythos-world", "Low Tide", seeded(1)) as table:
        yield table


@pytest.fixture
def demo(tmp_path):
    with open_demo(tmp_path, "fallen-empires") as table:
        table.dice = seeded(1)
        yield table


@pytest.fixture
def mythos_demo(tmp_path):
    with open_demo(tmp_path, "mythos-world") as table:
        table.dice = seeded(1)
        yield table
