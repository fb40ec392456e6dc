"""The README's first session is played as it is written."""

import re
from pathlib import Path

from tests.support import check, play, warnings

README = (Path(__file__).parent.parent / "README.md").read_text(encoding="utf-8")


def lines(fence):
    return [
        line for block in re.findall(rf"```{fence}\n(.*?)```", README, re.S) for line in block.splitlines()
    ]


def test_the_fallen_empires_session(table):
    assert [warning for line in lines("mc") for warning in warnings(table.enter(line))] == []
    # Axe and sword are both deadly on the field. Rue deals 3 +1 terrible -1 armor, and takes 3 -1 armor.
    check(table, "#= Sarl wounds=3\n#= Rue wounds=2 keep=1 xp=1 hx.Ama=1\n#= Ama keep=1 hx.Rue=3")


def test_the_mythos_world_session(mythos):
    play(mythos, lines("mc-mythos-world"))
    check(mythos, "#= Edith xp=2 conditions.Ankle=moderate last_roll.total=8")
