"""The parts of the manual that come from the code. `make docs` writes them, and a test checks them."""

from pathlib import Path

from scripts.manual import lines, packs, rules
from scripts.manual.pages import DOCS

_SNAPSHOT = DOCS.parent / "tests/__snapshots__/test_snapshots/test_fallen_empires[table-140x40].svg"


def published() -> dict[Path, str]:
    """Each file, and what it should hold."""
    picture = {DOCS / "table.svg": _SNAPSHOT.read_text(encoding="utf-8")}
    return picture | lines.published() | rules.published() | packs.published()
