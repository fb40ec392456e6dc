"""Fallen Empires' lines, and its part of `dump`."""

from collections import Counter
from dataclasses import replace
from typing import Any

from mc_console.fields import rolls
from mc_console.fields.verbs import with_fields
from mc_console.games.fallen_empires.verbs import evening, people, play
from mc_console.line.builtin.common import common_verbs
from mc_console.line.builtin.rolls import roll_verbs
from mc_console.line.grammar import Lines
from mc_console.line.verbs import Param, Verb
from mc_console.story.verbs.prep import prep_verbs
from mc_console.story.verbs.scenes import scene_verb
from mc_console.story.verbs.story import story_verbs
from mc_console.story.verbs.titles import TITLES
from mc_rules.campaign.sessions import stage
from mc_rules.core.entities import Character, Named, Someone, Threat
from mc_rules.core.pack_format import Content, Move
from mc_rules.core.state import World
from mc_rules.games.fallen_empires import session
from mc_rules.games.fallen_empires.battle import blows, free_for_all, reach
from mc_rules.games.fallen_empires.characters import history
from mc_rules.games.fallen_empires.game import GAME
from mc_rules.games.fallen_empires.model.entities import Debt, Fighter, Foe, Pc
from mc_rules.moves.rolls import open_rolls
from mc_rules.sheet import values
from mc_rules.sheet.format import SheetContent


class FallenLines(Lines):
    carrying = "gear"
    prep_titles = TITLES
    fields_of_play = ("wounds", "riding")

    def verbs(self, content: Content) -> list[Verb]:
        own = [*people.verbs(content), *play.verbs(), *evening.verbs()]
        common = [
            replace(verb, rule=session.close) if verb.word == "session close" else verb
            for verb in common_verbs(GAME, "pyre", "canny")
        ]
        story = [
            scene_verb("", 'scene "Low Cistern" tolle'),
            *story_verbs("pyre", "sarl"),
        ]
        every = [*own, *common, *roll_verbs("pyre", "cool"), *prep_verbs(GAME, "ama", "oss", "sarl"), *story]
        assert isinstance(content, SheetContent)
        every += rolls.shifting_verbs(GAME, content, "stat") if content.bends_rolls else []
        return with_fields(every, content)

    def on_rolls(self, content: Content) -> list[Param]:
        return rolls.on_rolls("stat") if isinstance(content, SheetContent) and content.bends_rolls else []

    def move_verb(self, move: Move, word: str) -> Verb:
        return play.move_verb(move, word)

    def awaited(self, world: World, who: Someone) -> list[str]:
        if not isinstance(who, Character):
            return []
        pc, melee = world.get(who.id, Pc), free_for_all.current(world, who)
        duels = [roll for roll in open_rolls(world) if roll.move == "duel"]
        due = {
            "duel": len(duels) == 1 and duels[0].other == pc.id,
            "ffa": melee and pc.id in (each.id for each in free_for_all.yet_to_roll(world, melee)),
            "lifestyle": stage(world) == "start" and session.owes_lifestyle(world, pc),
        }
        return [word for word, is_due in due.items() if is_due]

    def leader_of(self, world: World, who: Named) -> Character | None:
        return world.find(who.leader, Pc) if isinstance(who, Foe) else None

    def dump_character(self, world: World, who: Character) -> dict[str, Any]:
        pc = world.get(who.id, Pc)
        plain = {"playbook", "highlights", "dying", "keep", "devotion", "improvements_due"}
        return {
            **_dump_fighter(world, pc),
            **pc.model_dump(include=plain),
            "hx": {other.name: pc.hx.get(other.id, 0) for other in history.others(world, pc)},
            "wants": pc.wants,
        }

    def dump_threat(self, world: World, who: Threat) -> dict[str, Any]:
        foe = world.get(who.id, Foe)
        rating = reach.rating(foe)
        by_weapon = blows.ARMED if foe.in_hand else blows.UNARMED
        harm = by_weapon if rating is None else rating
        return {**_dump_fighter(world, foe), "size": foe.size, "harm": harm}


def _dump_fighter(world: World, who: Fighter) -> dict[str, Any]:
    owed = Counter[str]()
    for debt in world.all(Debt):
        if debt.who == who.id:
            owed[world.name(debt.other)] += debt.amount
    return {
        # The game's own fields have their own keys.
        "sheet": values.dumped(world, who, values.added_to(world, who)),
        "wounds": who.wounds,
        "armor": who.armor,
        "gear": [item.name for item in who.gear],
        "debts": dict(sorted(owed.items())),
    }


LINES = FallenLines()
