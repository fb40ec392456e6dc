"""Every rule and ruling, as short scripts. `bench.py` explains their claims and seats their cast."""

from pathlib import Path

import pytest

from tests.fallen_empires.rules.bench import seated
from tests.support import scenarios

CASES = scenarios(*sorted((Path(__file__).parent / "cases").glob("*.mc")))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.title)
def test_case(case):
    assert any(line.startswith("#") for line in case.lines)
    seated(case.lines)
