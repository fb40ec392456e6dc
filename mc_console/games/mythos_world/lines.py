"""What Mythos World adds to the command line."""

from dataclasses import replace
from typing import Any

from mc_console.games.generic.lines import GenericLines
from mc_console.games.mythos_world import verbs
from mc_console.games.mythos_world.kinds import CONDITION, LEVEL, PASSION
from mc_console.line import kinds
from mc_console.line.builtin import common
from mc_console.line.kinds import NAME, Kind
from mc_console.line.verbs import Param, Verb, keyed
from mc_rules.core.entities import Character, Threat
from mc_rules.core.pack_format import Content, Move
from mc_rules.core.state import World
from mc_rules.games.generic.format import GameContent
from mc_rules.games.mythos_world import moves, scenes
from mc_rules.games.mythos_world.content import CON, END_SESSION, STATS
from mc_rules.games.mythos_world.entities import USUAL, Horror, Investigator
from mc_rules.games.mythos_world.game import GAME
from mc_rules.sheet import values


def _circumstances(move: Move) -> list[Param]:
    """Returns the parameters that a move's effects need."""
    levels = {effect.what for effect in move.every_effect()}
    frightens = bool(levels & {"fear", "below-fear"} and move.does("disorder", "lasting-disorder"))
    params = []
    if "attack" in levels or frightens:
        params.append(keyed("level", LEVEL, "Threat level" if frightens else "Injury it causes"))
    if "enemy" in levels:
        params.append(keyed("suffer", LEVEL, "Injury the enemy causes"))
    if move.does("resist"):
        params.append(keyed("about", NAME, "Fear of what, if not a threat", "of"))
    elif move.does("survive"):
        params.append(keyed("about", CONDITION, "From which condition", "of"))
    return params


def _refined(verb: Verb) -> Verb:
    """Adds what the fields cannot say for themselves: an example, and the passions that a profession
    suggests.
    """
    params = tuple(
        replace(param, kind=PASSION) if param.key == "passion" and param.form == "key" else param
        for param in verb.params
    )
    example = "edith connection tom =2 he owes me" if verb.word == "connection" else verb.example
    return replace(verb, params=params, example=example)


class MythosLines(GenericLines):
    usual_for_monsters = dict.fromkeys(("attack", "fear"), USUAL)

    def own_verbs(self, content: GameContent) -> list[Verb]:
        # Menus list these among the moves, so they are here for help and for typing.
        unrolled = map(
            verbs.unrolled_move, (move for move in content.moves.values() if move.id != END_SESSION)
        )
        hidden = [replace(verb, offered=lambda scope: False) for verb in unrolled if verb]
        return [*verbs.people(content), *verbs.afflictions(), *verbs.evening(), *hidden]

    def verbs(self, content: Content) -> list[Verb]:
        return [_refined(verb) for verb in super().verbs(content)]

    def fields_in_prose(self, text: str) -> dict[str, str]:
        from mc_console.games.mythos_world.levels_in_prep import levels_in  # A launch has no time for it.

        return levels_in(text)

    def rolled(self) -> Kind:
        return kinds.words("an attribute", *STATS, CON)

    def move_verb(self, move: Move, word: str) -> Verb:
        params = [*self.roll_params(move), *_circumstances(move)]
        return verbs.unrolled_move(move) or common.move_verb(move, word, moves.make, params)

    def dump_character(self, world: World, who: Character) -> dict[str, Any]:
        assert isinstance(who, Investigator)
        sheet = values.dumped(world, who)
        return super().dump_character(world, who) | {
            "passion": who.passion,
            "connections": sheet["connection"],
            "wealth": who.wealth,
            "money": list(who.money),
            "conditions": {each.name: each.level for each in who.conditions},
            "permanent": [each.name for each in who.conditions if each.permanent],
            "resists": {scenes.fright(world, fear): fear.lasts for fear in scenes.resisted_by(world, who)},
        }

    def dump_threat(self, world: World, who: Threat) -> dict[str, Any]:
        assert isinstance(who, Horror)
        conditions = {each.name: each.level for each in who.conditions}
        own = {"fear": who.fear, "attack": who.attack, "conditions": conditions}
        return super().dump_threat(world, who) | own


LINES = MythosLines(GAME, verbs.CAST)
