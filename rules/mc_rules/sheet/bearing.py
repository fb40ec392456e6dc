"""How the fields of a sheet bear on a roll."""

from collections.abc import Iterator, Sequence

from mc_rules.core.business import Roll
from mc_rules.core.dice import EDGES
from mc_rules.core.entities import Character, Someone
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.terms import Term
from mc_rules.core.words import exactly
from mc_rules.moves import rolling, rolls
from mc_rules.moves.traits import traits
from mc_rules.sheet import values
from mc_rules.sheet.format import MARKED, Bearing, SheetField
from mc_rules.sheet.values import Holder

NAMED = "with "
"""Starts the key of a roll's fact that says its line named a condition."""
ALWAYS_WITH = "with-"
"""Starts the tag of a move that a condition always bears on, as if each line had named it."""


def in_force(world: World, who: Holder) -> Iterator[tuple[SheetField, Bearing]]:
    """Every option that is marked or chosen, and every switch that is on."""
    for field in values.fields_of(world, who).values():
        if field.type in MARKED:
            yield from (
                (field, values.as_marked(world, field, name)) for name in values.marked(world, field, who)
            )
        elif field.type == "choice" and (name := values.text(field, who)):
            yield field, values.as_marked(world, field, name)
        elif field.type == "switch" and values.is_on(field, who):
            yield field, field


def holds(world: World, who: Holder, word: str) -> bool:
    return any(exactly(word, (each.id, each.name)) for _, each in in_force(world, who))


def _hidden(roll: Roll, amount: int, label: str) -> Term:
    """Makes a term that players may not know. They are then told the roll's band, and not its sum."""
    roll.facts[rolls.VEILED] = 1
    return Term(amount, label)


def term_of(world: World, roll: Roll, name: str) -> Term | None:
    """A field as a term: the roller's, a pool, or else the target's. None if no field has this id."""
    content, who = values.declared(world), world.get(roll.who, Someone)
    target = world.find(roll.other, Someone)
    if name in world.game.stats:
        return None
    holders: list[Holder] = [who, world.campaign, *([target] if target else [])]
    for holder in holders:
        if field := values.fields_of(world, holder).get(name):
            other = roll.other if holder is who else roll.who
            if field.type == "ties" and other is None:
                raise Refusal(f"Rolling {values.label(field)} needs someone. Put their name after the move.")
            if not values.is_public(field, holder):
                return _hidden(roll, values.amount(world, field, holder, other), values.label(field))
            return Term(values.amount(world, field, holder, other), values.label(field))
    lacking = content.of_pcs.get(name) or content.of_threats.get(name)
    return Term(0, "modifier" if lacking.public is False else values.label(lacking)) if lacking else None


def signed_term(world: World, roll: Roll, name: str, sign: int) -> Term:
    """A field or a stat, added or taken away."""
    stat = Term(world.get(roll.who, Character).stats.get(name, 0), world.game.stat_name(name))
    amount, label = term_of(world, roll, name) or stat
    return Term(amount * sign, label)


def asked_for(
    world: World,
    roll: Roll,
    bonus: int = 0,
    plus: Sequence[str] = (),
    minus: Sequence[str] = (),
    named: Sequence[str] = (),
    advantage: bool = False,
    disadvantage: bool = False,
) -> list[Term]:
    """The terms that a roll's own line adds. Its edge, and the conditions that it names, go in its facts."""
    roll.facts |= {edge: 1 for edge, has in zip(EDGES, (advantage, disadvantage), strict=True) if has}
    roll.facts |= {NAMED + name: 1 for name in named}
    found = [Term(bonus, "modifier")] if bonus else []
    found += [signed_term(world, roll, name, 1) for name in plus]
    return found + [signed_term(world, roll, name, -1) for name in minus]


def _applies(world: World, bearing: Bearing, roll: Roll) -> bool:
    move = world.move(roll.move)
    if NAMED + bearing.name in roll.facts or ALWAYS_WITH + bearing.id in move.tags:
        return True
    if bearing.only_when_named:
        return False
    if bearing.moves or bearing.stats:
        return roll.stat in bearing.stats or bool({move.id, move.like, *move.tags} & set(bearing.moves))
    return rolling.BARE not in move.tags


def terms(play: Play, roll: Roll) -> list[Term]:
    """What the move and the sheet add. Any advantage or disadvantage goes in the roll's facts."""
    cause = rolls.cause_of(play, roll)
    who, move = cause.who, cause.move
    found = [Term(move.modifier, move.name.lower())]
    found += [signed_term(play, roll, name, 1) for name in move.plus]
    found += [signed_term(play, roll, name, -1) for name in move.minus]
    edges = [move.edge, *(edge for edge in EDGES if traits(play, who, edge, move, cause.target))]
    for field, bearing in (*in_force(play, who), *in_force(play, play.campaign)):
        if _applies(play, bearing, roll):
            label = (
                values.label(field) if field.type == "stat-marks" else bearing.name.partition(" (")[0].lower()
            )
            if field.public is False and bearing.modifier:
                found.append(_hidden(roll, bearing.modifier, label[:40]))
            else:
                found.append(Term(bearing.modifier, label[:40]))
            edges.append(bearing.edge)
    if rolling.BARE not in move.tags:
        boons = rolling.boons_for(play, who, EDGES, cause.target)
        roll.facts |= {boon.kind: 1 for boon in boons}
        rolling.use_up(play, boons)
    roll.facts |= {edge: 1 for edge in edges if edge}
    return found


def marks_on(world: World, who: Someone, stat: str) -> list[SheetField]:
    """The fields in which this stat is marked."""
    return [field for field, each in in_force(world, who) if field.type == "stat-marks" and each.id == stat]
