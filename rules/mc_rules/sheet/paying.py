"""Paying with a field: for a move that has a cost, to lift a result, or to someone else."""

from mc_rules.campaign import people
from mc_rules.core.business import Roll
from mc_rules.core.entities import Someone
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import listed
from mc_rules.moves import rolls
from mc_rules.sheet import values
from mc_rules.sheet.field import FIELD as FIELD
from mc_rules.sheet.field import Countable, Holder, SheetField
from mc_rules.sheet.types.counted import Counted


def payer(world: World, who: Someone, key: str) -> tuple[Holder, Countable] | None:
    """Finds the field with this id on someone's sheet, or else among the pools, and says whose it is."""
    holders: tuple[Holder, ...] = (who, world.campaign)
    for holder in holders:
        found = values.named(world, holder, key)
        if found and isinstance(found[1], Countable):
            return found[0], found[1]
    return None


def require_costs(world: World, roll: Roll) -> None:
    """Refuses a move whose maker cannot pay for it."""
    move, who = world.move(roll.move), world.get(roll.who, Someone)
    for key, amount in move.costs.items():
        if not (found := payer(world, who, key)):
            raise Refusal(f"{move.name} costs {amount} {key}, which {who.name}'s sheet does not have.")
        holder, field = found
        costs = f"{move.name} costs {field.price(amount)}"
        if field.needs_another:
            if roll.other in (None, who.id):
                raise Refusal(f"{costs} with someone. Put their name after the move.")
            costs += f" with {world.name(roll.other)}"
        if (left := field.left(world, holder, roll.other)) < amount:
            raise Refusal(f"{costs}, and {who.name if holder is who else 'the table'} has {left} left.")


def pay_costs(play: Play, roll: Roll) -> None:
    cause = rolls.cause_of(play, roll)
    for key, amount in cause.move.costs.items():
        if amount and (found := payer(play, cause.who, key)):
            holder, field = found
            field.pay(play, holder, amount, cause)


def is_currency(field: SheetField) -> bool:
    """Says whether a field is a number that counts down as it is spent, and so can change hands."""
    return isinstance(field, Counted) and not (field.fills or field.attribute)


def _currency(play: Play, who: Someone, key: str | None) -> tuple[Holder, Counted]:
    """Finds the field that someone pays from. It need not be named if they have only one that can pay."""
    holders: tuple[Holder, ...] = (who, play.campaign)
    found = [
        (holder, field)
        for holder in holders
        for field in values.fields_that_are(Counted, play, holder)
        if is_currency(field) and key in (None, field.id)
    ]
    if not found:
        raise Refusal(f"{who.name} has no {key or 'number'} to pay with.")
    if key is None and len(found) > 1:
        raise Refusal(f"Say what they pay with, after the amount: {listed((f.id for _, f in found), 'or')}.")
    return found[0]


def pay_someone(play: Play, who: Someone, amount: int, other: Someone, currency: str | None = None) -> None:
    """Takes an amount from someone's field or from a pool. The other gains it if they have that field."""
    people.require_two(who, other)
    if amount < 1:
        raise Refusal("A payment is 1 or more.")
    holder, field = _currency(play, who, currency)
    if (left := field.left(play, holder)) < amount:
        payer_name = who.name if holder is who else "The table"
        raise Refusal(f"{payer_name} has {left} {field.label}, and cannot pay {amount}.")
    theirs = values.fields_of(play, other).get(field.id)
    if isinstance(theirs, Counted):
        most, now = theirs.most(play, other), theirs.number(play, other)
        if most is not None and now + amount > most:
            raise Refusal(f"{other.name} has {now} {theirs.label}, and can hold no more than {most}.")
    is_private = not field.is_public(play, holder) and not (theirs and theirs.is_public(play, other))
    said = who.does(f"pays {other.name} {amount} {field.label}")
    play.say("sheet", said, who, other, private=is_private or field.public is False, field=field.id)
    field.move_by(play, holder, -amount)
    if isinstance(theirs, Counted):
        theirs.move_by(play, other, amount)
