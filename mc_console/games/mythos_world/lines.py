"""What Mythos World adds to the command line."""

from dataclasses import replace
from typing import Any

from mc_console.games.mythos_world import verbs
from mc_console.games.mythos_world.kinds import ATTRIBUTE, CONDITION, LEVEL, ROLLED
from mc_console.line import common
from mc_console.line.grammar import Lines
from mc_console.line.kinds import NAME
from mc_console.line.prep import prep_verbs
from mc_console.line.rolls import roll_verbs
from mc_console.line.story import story_verbs
from mc_console.line.verbs import Param, Verb, keyed
from mc_rules.core.entities import Character, Threat
from mc_rules.core.pack_format import Content, Move
from mc_rules.core.state import World
from mc_rules.games.mythos_world import moves, scenes, sheets
from mc_rules.games.mythos_world.content import ANY, MythosContent
from mc_rules.games.mythos_world.entities import Horror, Investigator
from mc_rules.games.mythos_world.game import GAME


def _circumstances(move: Move) -> list[Param]:
    """What a move's effects need to be told."""
    levels = {effect.what for effect in move.every_effect()}
    frightens = bool(levels & {"fear", "below-fear"} and moves.does(move, "disorder", "lasting-disorder"))
    params = []
    if "attack" in levels or frightens:
        params.append(keyed("level", LEVEL, "Threat level" if frightens else "Injury it causes"))
    if "enemy" in levels:
        params.append(keyed("suffer", LEVEL, "Injury the enemy causes"))
    if moves.does(move, "resist"):
        params.append(keyed("about", NAME, "Fear of what, if not a threat", "of"))
    elif moves.does(move, "survive"):
        params.append(keyed("about", CONDITION, "From which condition", "of"))
    return params


class MythosLines(Lines):
    carrying = "gear"

    def verbs(self, content: Content) -> list[Verb]:
        assert isinstance(content, MythosContent)
        own = [*verbs.people(content), *verbs.belongings(), *verbs.afflictions(), *verbs.evening()]
        shared = [verb for verb in common.common_verbs(GAME, "edith") if verb.word != "session close"]
        # Menus list these among the moves, so they are here for help and for typing.
        unrolled = [
            replace(v, offered=lambda scope: False)
            for v in map(verbs.unrolled_move, content.moves.values())
            if v
        ]
        return [
            *own,
            *unrolled,
            *shared,
            *roll_verbs("edith", "wil"),
            *prep_verbs(GAME, "edith", "drowned", "pell"),
            *story_verbs("edith", "rourke"),
        ]

    def move_verb(self, move: Move, word: str) -> Verb:
        if verb := verbs.unrolled_move(move):
            return verb
        params = common.roll_params(move, ROLLED)
        if move.stat == ANY:
            params = [keyed("stat", ATTRIBUTE, "Attribute", required=True, alone=True), *params[:-1]]
        return common.move_verb(move, word, moves.make, [*params, *_circumstances(move)])

    def dump_character(self, world: World, who: Character) -> dict[str, Any]:
        assert isinstance(who, Investigator)
        return {
            "profession": who.profession,
            "passion": who.passion,
            "moves": [world.move(key).name for key in who.moves],
            "connections": {world.name(each.to): each.value for each in sheets.connections(world, who)},
            "wealth": who.wealth,
            "gear": list(who.gear),
            "money": list(who.money),
            "conditions": {each.name: each.level for each in who.conditions},
            "permanent": [each.name for each in who.conditions if each.permanent],
            "resists": {scenes.fright(world, fear): fear.lasts for fear in scenes.resisted_by(world, who)},
        }

    def dump_threat(self, world: World, who: Threat) -> dict[str, Any]:
        assert isinstance(who, Horror)
        conditions = {each.name: each.level for each in who.conditions}
        return {"fear": who.fear, "attack": who.attack, "gear": list(who.gear), "conditions": conditions}


LINES = MythosLines()
