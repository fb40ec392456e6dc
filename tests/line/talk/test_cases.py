"""Model-written hurried lines. Nearly all are read as they were meant, and none is misread."""

import pytest

from tests.line.talk.measuring import CASES, measure

UNREAD = frozenset((CASES / "unread.txt").read_text(encoding="utf-8").splitlines())
"""The lines that are known to be only offered, or refused."""


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(CASES.glob("*.tsv")), ids=lambda path: path.stem)
def test_every_line_is_played_as_meant_unless_it_is_listed_and_none_is_misread(path, tmp_path):
    results = measure(path, tmp_path)
    assert [each for each in results if each.verdict in ("misread", "broken case")] == []
    assert [
        each for each in results if each.verdict in ("offered", "refused") and each.typed not in UNREAD
    ] == []
