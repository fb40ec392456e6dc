"""The lines of a game in TOML, and its part of `dump`."""

from dataclasses import replace
from typing import Any

from mc_console.fields import rolls
from mc_console.fields.verbs import with_fields
from mc_console.games.generic import verbs
from mc_console.games.generic.verbs import Cast
from mc_console.line.builtin import common
from mc_console.line.builtin.rolls import roll_verbs
from mc_console.line.grammar import Lines
from mc_console.line.kinds import Kind
from mc_console.line.verbs import Param, Verb, keyed
from mc_console.story.verbs.prep import prep_verbs
from mc_console.story.verbs.scenes import scene_verb
from mc_console.story.verbs.story import story_verbs
from mc_console.story.verbs.titles import TITLES
from mc_rules.core.entities import Character, Threat
from mc_rules.core.pack_format import Content, Move
from mc_rules.core.state import World
from mc_rules.games.generic import moves
from mc_rules.games.generic.entities import GenericPc, Npc
from mc_rules.games.generic.format import ANY, GameContent, pack
from mc_rules.games.generic.game import GenericGame


class GenericLines(Lines):
    carrying = "gear"
    prep_titles = TITLES

    def __init__(self, game: GenericGame, cast: Cast | None = None) -> None:
        self.game, self.cast = game, cast or Cast(stat=next(iter(game.stats), ""))

    def own_verbs(self, content: GameContent) -> list[Verb]:
        """Returns the lines of a game in Python. Each replaces any common line that has its word."""
        return [scene_verb("", 'scene "The old mill"')]

    def verbs(self, content: Content) -> list[Verb]:
        assert isinstance(content, GameContent)
        game, cast = self.game, self.cast
        every = [
            *verbs.people(game, content, cast),
            *verbs.experience(game, content, cast),
            *verbs.belongings(cast),
            *verbs.evening(content, cast),
            *(verb for verb in common.common_verbs(game, cast.pc) if verb.word != "session close"),
            *roll_verbs(cast.pc, cast.stat),
            *prep_verbs(game, cast.pc, cast.threat, cast.second_threat),
            *story_verbs(cast.pc, cast.bystander),
        ]
        every += rolls.shifting_verbs(game, content, game.words.stat) if self.bends_rolls(content) else []
        own = {(verb.word, verb.subject): verb for verb in self.own_verbs(content)}
        every = [own.pop((verb.word, verb.subject), verb) for verb in every] + list(own.values())
        # A bare stat roll always works, whatever the stat is called.
        kept = [
            v for v in every if not (v.subject and issubclass(GenericPc, v.subject) and v.word in game.stats)
        ]
        return with_fields(kept, content)

    def rolled(self) -> Kind:
        """Returns the kind of word that a roll can add: a stat, or a field."""

        return rolls.rolled_kind(self.game.words.stat)

    def on_rolls(self, content: Content) -> list[Param]:
        return rolls.on_rolls(self.game.words.stat) if self.bends_rolls(content) else []

    def bends_rolls(self, content: Content) -> bool:
        """Says whether there are lines that change a roll. A shipped game has them only for homebrew."""
        return bool(self.game.source) or (isinstance(content, GameContent) and content.bends_rolls)

    def roll_params(self, move: Move) -> list[Param]:
        params = common.roll_params(move, self.rolled())
        if move.stat == ANY:
            label = self.game.words.stat.capitalize()
            params = [
                keyed(
                    "stat", rolls.stat_kind(self.game, self.game.words.stat), label, required=True, alone=True
                ),
                *params[:-1],
            ]
        return params

    def move_verb(self, move: Move, word: str) -> Verb:
        verb = common.move_verb(move, word, moves.make, self.roll_params(move))
        if move.id in self.game.stats:
            return replace(verb, aliases=(*verb.aliases, self.game.stat_name(move.id)))
        return verb

    def dump_character(self, world: World, who: Character) -> dict[str, Any]:
        pc, known = world.get(who.id, GenericPc), pack(world).playbook(who.playbook_name)
        return {
            pc.playbook_at: known.id if known and pc.playbook else pc.playbook_name,
            "moves": [world.move(key).name for key in pc.moves],
            "gear": list(pc.gear),
            "advances": list(pc.advances),
        }

    def dump_threat(self, world: World, who: Threat) -> dict[str, Any]:
        npc = world.get(who.id, Npc)
        return {"gear": list(npc.gear), "moves": list(npc.moves)}
