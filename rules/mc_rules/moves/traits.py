"""Traits: the lasting effects that a character gets from the moves that they have."""

from typing import NamedTuple

from mc_rules.core.entities import Character, Someone
from mc_rules.core.pack_format import Move, Switch, Trait
from mc_rules.core.state import World
from mc_rules.core.terms import Term

COMMON_TRAITS = {
    "swap": "roll the stat `what` for the moves named",
    "roll": "add `amount` to the moves named",
    "hold": "hold `amount` more whenever the moves named give hold",
}


class TraitSource(NamedTuple):
    move: Move
    trait: Trait

    @property
    def term(self) -> Term:
        return Term(self.trait.amount, self.move.name.lower())


def ward_against(world: World, target: Someone | None, move: Move) -> Switch | None:
    switches = world.content.switches.values()
    return next(
        (s for s in switches if target and s.wards in move.tags and world.switched(target, s.id)), None
    )


def traits(
    world: World, who: Someone, does: str, move: Move | None = None, target: Someone | None = None
) -> list[TraitSource]:
    """Lists someone's traits of one kind that apply to this move against this target."""
    if not isinstance(who, Character):
        return []
    return [
        TraitSource(own, trait)
        for own in map(world.move, who.moves)
        for trait in own.traits
        if trait.does == does
        and _fits(world, trait, who, move, target)
        and not ward_against(world, target, own)
    ]


def _fits(world: World, trait: Trait, who: Character, move: Move | None, target: Someone | None) -> bool:
    if trait.moves and not (move and {move.id, *move.tags} & set(trait.moves)):
        return False
    if trait.target and (trait.target == "pc") != isinstance(target, Character):
        return False
    if trait.when_target and not (target and world.switched(target, trait.when_target)):
        return False
    return all(world.game.holds(world, who, condition) for condition in trait.when)


def switches_of(world: World, who: Character) -> list[Switch]:
    """Lists the switches that this character's own moves depend on."""
    named = {name for key in who.moves for trait in world.move(key).traits for name in trait.when}
    return [switch for switch in world.content.switches.values() if switch.id in named]
