"""A party with a PC of every playbook, each far along and heavily laden."""

from mc_rules.games.fallen_empires.characters import improvement
from mc_rules.games.fallen_empires.model.entities import Pc
from tests.fallen_empires.rules.test_improvements import CREATION
from tests.support import play

NAMES = ("Ansa", "Borrec", "Cyr", "Dunmarrow", "Eskil", "Fay", "Gorm", "Hild", "Iskander")
LONG = "a long road behind them, a longer one ahead, and more owed to more people than can ever be paid"


def _take(table, name, place):
    world = table.world
    (who,) = [pc for pc in world.all(Pc) if pc.name == name]
    answers = improvement.answers(world, who, place.improvement)
    if place.improvement.asks.endswith("move"):
        answers = sorted(answers, key=lambda key: -len(world.move(key).model_dump_json()))
    words = list(answers)[: place.improvement.count]
    if words or place.improvement.asks == "nothing":
        play(table, f"{name} xp +5\n{name} improve {place.number} {' '.join(words)}")


def veterans(table):
    """Each takes all of their playbook's improvements, with the wordiest moves on offer."""
    for name, (playbook, (_, moves, gear, options)) in zip(NAMES, CREATION.items(), strict=True):
        play(table, f"pc {name} {playbook} stats=1")
        play(table, [f"{name} take {move}" for move in moves.split()])
        play(table, [f"{name} gear {item}" for item in (*gear.split(), "rope", "lantern", "shield", "map")])
        play(table, f"{name} option {options}" if options else "")
        play(table, f'{name} set look="{LONG}" goals="{LONG}" equipment="{LONG}"\n{name} mount horse')
        for place in improvement.sheet(table.world, table.world.all(Pc)[-1]):
            if not place.late:
                _take(table, name, place)
    for name, other in zip(NAMES, reversed(NAMES), strict=True):
        play(table, f"{name} owes {other} 2" if name != other else "")
    return table
