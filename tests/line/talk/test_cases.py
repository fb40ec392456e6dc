"""Model-written hurried lines. Each is read as it was meant or refused, and never misread."""

import pytest

from tests.line.talk.measuring import CASES, measure

FIRST = ("fallen-empires", "first-evening", "mythos-world")


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(CASES.glob("*.tsv")), ids=lambda path: path.stem)
def test_most_lines_are_understood_and_none_is_misread(path, tmp_path):
    results = measure(path, tmp_path)
    assert [result for result in results if result[2] in ("misread", "broken case")] == []
    refused = [typed for typed, _, verdict, _ in results if verdict == "refused"]
    clear = sum(meant != "?" for _, meant, _, _ in results)
    assert len(refused) <= (0 if path.stem in FIRST else clear // 5), refused
