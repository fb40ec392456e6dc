"""The examples in docs/games.md, played as they are printed."""

import re

from tests.games.conftest import DOCS
from tests.support import check, play

PAGE = (DOCS / "games.md").read_text(encoding="utf-8")


def first(language, text):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)[0]


def test_the_first_game(start):
    table = start(first("toml", PAGE))
    play(table, first("text", PAGE))
    check(table, "#= Ines last_roll.total=6\nines chill +9\n#= Ines sheet.chill=4")


def test_the_amounts(start):
    table = start('[game]\nname = "Sums"\n' + first("toml", PAGE.partition("## Amounts")[2]))
    check(table, "pc Brak strength=14\n#= Brak stats.str=1 sheet.hp-max=20")
