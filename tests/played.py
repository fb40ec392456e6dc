"""A campaign with an evening under way, in each shipped game and in two that are written in TOML."""

from pathlib import Path

from mc_console.commands.demo import open_demo
from mc_console.commands.opening import create_table
from mc_console.table.table import seeded
from mc_content import GAMES
from tests.support import play

_SAMPLES = Path(__file__).parent / "games/samples"
GAME_FILES = {
    "capes": str(_SAMPLES / "capes.toml"),
    "barrow-delvers": str(Path(__file__).parents[1] / "docs/games/barrow-delvers.toml"),
}
"""One has ties, conditions, a pool and a private field. The other has harm, gear and battles."""
EVERY_SORT_OF_GAME = (*GAMES, *GAME_FILES)
PARTY = {
    "table": "pc Ama bonepicker stats=1\npc Bo hocus stats=1",
    "mythos": "pc Ama clerk\npc Bo",
    "capes": "pc Ama fated\npc Bo sidekick",
    "delvers": "pc Ama breaker\npc Bo creeper",
}
"""The lines that make the same two PCs, by the fixture that opens a new campaign of each game."""
_EVENINGS = {
    "capes": """
        pc Vex fated
        pc Pip sidekick alias=Sparrow
        npc Baron
        npc Moth
        npc Warden
        session start
        scene Rooftop baron moth
        vex clash baron 5 4
        pick rattle opening
        vex goad baron 1 2
        vex foresee 5 5
        pip console vex 3 3
    """,
    "barrow-delvers": """
        pc Brak breaker
        brak gear maul, mail
        pc Wisp creeper
        npc Ogre
        npc Beetle kind=barrow-beetle
        npc Sexton
        session start
        scene Mound ogre beetle
        battle party vs ogre, beetle
        brak wade-in ogre 3 3
        brak dice 4
        ogre dice 6
        ok
        wisp grave-fire beetle 10
    """,
}


def open_played(folder, game):
    if game in GAMES:
        return open_demo(folder, game)
    table = create_table(folder / f"{game}.db", GAME_FILES[game], "Evening", seeded(1))
    play(table, _EVENINGS[game])
    return table
