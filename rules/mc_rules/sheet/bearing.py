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
from mc_rules.sheet.field import Bearing, Countable, Holder, SheetField

NAMED = "with "
"""Starts the key of a roll's fact that says its line named a condition."""
ALWAYS_WITH = "with-"
"""Starts the tag of a move that a condition always bears on, as if each line had named it."""


def in_force(world: World, who: Holder) -> Iterator[tuple[SheetField, Bearing]]:
    """Yields every option that is marked or chosen, and every switch that is on, each with its field."""
    for field in values.fields_of(world, who).values():
        for bearing in field.in_force(world, who):
            yield field, bearing


def holds(world: World, who: Holder, word: str) -> bool:
    return any(exactly(word, (each.id, each.name)) for _, each in in_force(world, who))


def _hidden(roll: Roll, amount: int, label: str) -> Term:
    """Makes a term that players may not know. They are then told the roll's band, and not its sum."""
    roll.facts[rolls.VEILED] = 1
    return Term(amount, label)


def term_of(world: World, roll: Roll, name: str) -> Term | None:
    """Returns a field as a term: the roller's, a pool, or else the target's. None if no field has this id."""
    if name in world.game.stats:
        return None
    content, who = values.declared(world), world.get(roll.who, Someone)
    holders: list[Holder | None] = [who, world.campaign]
    if "." not in name:
        holders.append(world.find(roll.other, Someone))
    for holder in filter(None, holders):
        found = values.named(world, holder, name)
        if not (found and isinstance(field := found[1], Countable)):
            continue
        other = roll.other if holder is who else roll.who
        if field.needs_another and other is None:
            raise Refusal(f"Rolling {field.label} needs someone. Put their name after the move.")
        owner = found[0]
        amount, label = field.count(world, owner, other), field.label
        if owner is not holder:
            label = f"{owner.name}'s {label}"
        return Term(amount, label) if field.is_public(world, owner) else _hidden(roll, amount, label)
    if "." in name:
        raise Refusal(f"{who.name} has no {name.partition('.')[0]}, which this roll needs.")
    if lacking := content.of_pcs.get(name) or content.of_threats.get(name):
        return Term(0, "modifier" if lacking.public is False else lacking.label)
    return None


def signed_term(world: World, roll: Roll, name: str, sign: int) -> Term:
    """Returns a field or a stat as a term that is added, or with a `sign` of -1, taken away."""
    stat = Term(world.get(roll.who, Character).stats.get(name, 0), world.game.stat_name(name))
    amount, label = world.game.field_term(world, roll, name) or term_of(world, roll, name) or stat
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
    """Returns the terms that a roll's line adds. Its edge, and the conditions it names, go in its facts."""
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


def _sheet_terms(play: Play, roll: Roll, who: Someone) -> list[Term]:
    """Returns what the marks on a sheet and on the pools add. Any edge that they give goes in the facts."""
    found = []
    for field, bearing in (*in_force(play, who), *in_force(play, play.campaign)):
        if not _applies(play, bearing, roll):
            continue
        label = field.term_label(bearing)[:40]
        if field.public is False and bearing.modifier:
            found.append(_hidden(roll, bearing.modifier, label))
        else:
            found.append(Term(bearing.modifier, label))
        if bearing.edge:
            roll.facts[bearing.edge] = 1
    return found


def terms(play: Play, roll: Roll) -> list[Term]:
    """Returns what the move and the sheet add. Any advantage or disadvantage goes in the roll's facts."""
    cause = rolls.cause_of(play, roll)
    who, move = cause.who, cause.move
    found = [Term(move.modifier, move.name.lower())]
    found += [signed_term(play, roll, name, 1) for name in move.plus]
    found += [signed_term(play, roll, name, -1) for name in move.minus]
    found += _sheet_terms(play, roll, who)
    for edge in EDGES:
        if move.edge == edge or traits(play, who, edge, move, cause.target):
            roll.facts[edge] = 1
    if rolling.BARE not in move.tags:
        boons = rolling.boons_for(play, who, EDGES, cause.target)
        roll.facts |= {boon.kind: 1 for boon in boons}
        rolling.use_up(play, boons)
    return found


def marks_on(world: World, who: Someone, stat: str) -> list[SheetField]:
    """Returns the fields in which this stat is marked."""
    return [field for field in values.fields_of(world, who).values() if field.marks_stat(world, who, stat)]
