from pathlib import Path

import pytest

from tests.support import play_scenario, scenarios


@pytest.mark.parametrize(
    "scenario", scenarios(Path(__file__).with_name("mythos-world.mc")), ids=lambda each: each.title
)
def test_scenario(scenario, tmp_path):
    play_scenario(scenario, tmp_path)
