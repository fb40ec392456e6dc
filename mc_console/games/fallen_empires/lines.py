"""Fallen Empires' lines, and its part of `dump`."""

from dataclasses import replace
from typing import Any

from mc_console.games.fallen_empires.verbs import evening, people, play
from mc_console.line.common import common_verbs
from mc_console.line.grammar import Lines
from mc_console.line.prep import prep_verbs
from mc_console.line.verbs import Verb
from mc_rules.core.entities import Character, Threat
from mc_rules.core.pack_format import Content, Move
from mc_rules.core.state import World
from mc_rules.games.fallen_empires import session
from mc_rules.games.fallen_empires.battle import blows, reach
from mc_rules.games.fallen_empires.characters import history
from mc_rules.games.fallen_empires.game import GAME
from mc_rules.games.fallen_empires.model.entities import Foe, Pc
from mc_rules.moves import boons, holds, rolls


class FallenLines(Lines):
    def verbs(self, content: Content) -> list[Verb]:
        own = [*people.verbs(content), *play.verbs(), *evening.verbs()]
        common = [
            replace(verb, rule=session.close) if verb.word == "session close" else verb
            for verb in common_verbs(GAME, "pyre", "canny")
        ]
        return [*own, *common, *prep_verbs(GAME, "ama", "oss", "sarl")]

    def move_verb(self, move: Move, word: str) -> Verb:
        return play.move_verb(move, word)

    def dump_character(self, world: World, who: Character) -> dict[str, Any]:
        pc, last = world.get(who.id, Pc), rolls.latest(world, who)
        plain = {
            "name",
            "playbook",
            "stats",
            "highlights",
            "wounds",
            "dying",
            "dead",
            "armor",
            "keep",
            "devotion",
            "xp",
            "improvements_due",
        }
        return pc.model_dump(include=plain) | {
            "forward": boons.standing(world, pc, "forward"),
            "ongoing": boons.standing(world, pc, "ongoing"),
            "hold": sum(hold.left for hold in holds.held_by(world, pc)),
            "hx": {other.name: pc.hx.get(other.id, 0) for other in history.others(world, pc)},
            "wants": pc.wants,
            "last_roll": {"stat": last.stat, "total": last.total, "result": last.band} if last else None,
        }

    def dump_threat(self, world: World, who: Threat) -> dict[str, Any]:
        foe = world.get(who.id, Foe)
        rating = reach.rating(foe)
        harm = rating if rating is not None else blows.ARMED if foe.in_hand else blows.UNARMED
        return {
            "name": foe.name,
            "size": foe.size,
            "harm": harm,
            "armor": foe.armor,
            "wounds": foe.wounds,
            "dead": foe.dead,
        }


LINES = FallenLines()
