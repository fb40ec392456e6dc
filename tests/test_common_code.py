"""Common code names no game: not in a name, a string or a docstring. A comment may give an example."""

import re
from pathlib import Path

import pytest

from mc_content import GAMES
from mc_rules.games import load_game

ROOT = Path(__file__).parent.parent
COMMON = [
    file
    for package in ("mc_console", "rules/mc_rules")
    for file in sorted((ROOT / package).rglob("*.py"))
    if "games" not in file.relative_to(ROOT).parts or file.parent.name == "shared"
]
GAME_WORDS = {
    "fallen-empires": "fallen.empires commerce debt devotion dying ffa "
    "hx improvement lifestyle seize subterfuge trapping waylay weapon wound",
    "mythos-world": "mythos disease fear injury investigator money profession wealth",
}
ALLOWED = {
    # This key of `dump` is promised for every game, even one that leaves it empty.
    "mc_console/commands/dump.py": {"debt"},
    "mc_console/commands/answers/sheets.py": {"debt"},
    # A veto's example has to be a line of some game.
    "mc_console/talk/sentence_vetoes/table.py": {"cool"},
    "mc_console/talk/vetoes/matches.py": {"cool", "debt", "improvement"},
    # These recognise words in other people's files.
    "mc_console/transfer/foundry/converting/playbooks.py": {"improvement"},
    "mc_console/transfer/foundry/fields.py": {"improvement"},
    "rules/mc_rules/move_prose/unread.py": {"debt", "hx", "wound"},
}


def words_of(game_id):
    """The listed words, the game's stats, and the kinds of entity that it alone stores."""
    game = load_game(game_id)
    others = {kind for other in GAMES if other != game_id for kind in load_game(other).stored}
    # "Scene", "exchange", "hard" and the like are also everyday words, or Python's.
    everyday = {"scene", "battle", "exchange", "hard", "hot", "int"}
    return {*GAME_WORDS[game_id].split(), *game.stats, *(set(game.stored) - others)} - everyday


@pytest.mark.parametrize("game", GAMES)
def test_common_code_names_no_game(game):
    word = re.compile(rf"(?<![a-z])({'|'.join(words_of(game))})(?:s|ed)?(?![a-z])", re.IGNORECASE)
    found = [
        f"{name}:{number}: {each}"
        for file in COMMON
        for name in [file.relative_to(ROOT).as_posix()]
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1)
        for each in word.findall(re.sub(r"(^|  )# .*", "", line))
        # The upgrade of old saves has to know what each game's sentences were.
        if each.lower() not in ALLOWED.get(name, ()) and "store/upgrading/" not in name
    ]
    assert len(COMMON) > 100
    assert found == []
