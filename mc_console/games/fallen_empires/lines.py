"""Fallen Empires' lines, and its part of `dump`."""

from dataclasses import replace
from typing import Any

from mc_console.games.fallen_empires import evening_lines, people_lines, play_lines
from mc_console.line.common import common_verbs
from mc_console.line.grammar import Lines
from mc_console.line.prep import prep_verbs
from mc_console.line.verbs import Verb
from mc_rules import boons, holds, rolls
from mc_rules.entities import Character, Threat
from mc_rules.fallen_empires import blows, history, reach, session
from mc_rules.fallen_empires.entities import Foe, Pc
from mc_rules.fallen_empires.game import GAME
from mc_rules.packs.schema import Content, Move
from mc_rules.state import World


class FallenLines(Lines):
    def verbs(self, content: Content) -> list[Verb]:
        own = [*people_lines.verbs(content), *play_lines.verbs(), *evening_lines.verbs()]
        common = [
            replace(verb, rule=session.close) if verb.word == "session close" else verb
            for verb in common_verbs(GAME, "pyre", "canny")
        ]
        return [*own, *common, *prep_verbs(GAME, "ama", "oss", "sarl")]

    def move_verb(self, move: Move, word: str) -> Verb:
        return play_lines.move_verb(move, word)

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
