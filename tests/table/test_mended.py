"""Cases of both games that were once wrong, played through a real save."""

from pathlib import Path

import pytest

from tests.support import play_scenario, scenarios

CASES = scenarios(*(Path(__file__).parent / name for name in ("mended.mc", "sound.mc", "../story/record.mc")))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.title)
def test_scenario(case, tmp_path):
    play_scenario(case, tmp_path)
