"""Paying with a field: for a move that has a cost, or to lift a result."""

from mc_rules.core.business import Roll
from mc_rules.core.entities import Someone
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.moves import rolls
from mc_rules.sheet import values
from mc_rules.sheet.field import Countable, Holder


def payer(world: World, who: Someone, key: str) -> tuple[Holder, Countable] | None:
    """Finds the field with this id on someone's sheet, or else among the pools, and says whose it is."""
    holders: tuple[Holder, ...] = (who, world.campaign)
    for holder in holders:
        if isinstance(field := values.fields_of(world, holder).get(key), Countable):
            return holder, field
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
