"""Paying with a field: for a move that has a cost, or to lift a result."""

from mc_rules.core import limits
from mc_rules.core.business import Roll
from mc_rules.core.entities import Someone
from mc_rules.core.game import Cause
from mc_rules.core.pack_format import Effect
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.terms import Adjustment
from mc_rules.moves import rolls, settling
from mc_rules.sheet import changing, marking, values
from mc_rules.sheet.format import MARKED, SheetField
from mc_rules.sheet.values import Holder


def payer(world: World, who: Someone, key: str) -> tuple[Holder, SheetField] | None:
    """The field with this id on their sheet, or else among the pools."""
    holders: tuple[Holder, ...] = (who, world.campaign)
    return next(
        ((each, found) for each in holders if (found := values.fields_of(world, each).get(key))), None
    )


def fills(field: SheetField) -> bool:
    """Boxes that start empty are paid with by marking them. Anything else counts down."""
    return field.type in ("track", "clock") and field.attribute != "xp" and values.start(field) != field.max


def left(world: World, who: Holder, field: SheetField, other: int | None = None) -> int:
    """How much the field can still pay. Ties pay with `other`."""
    now = values.amount(world, field, who, other)
    if field.type in MARKED:
        boxes = (
            limits.NUMBER if values.takes_any(field) else sum(o.boxes for o in values.options(world, field))
        )
        return min(boxes, field.max or boxes) - now
    if field.type == "switch":
        return 1 - now
    return (field.max or 0) - now if fills(field) else max(now - (field.least or 0), 0)


def pay(play: Play, who: Holder, field: SheetField, amount: int, why: str) -> None:
    """With any field but ties. A list marks its first free option."""
    if field.type in MARKED:
        names = (o.name for o in values.options(play, field) if marking.has_room(play, who, field, o.name))
        if not (name := next(names, None)):
            raise Refusal(
                f"Nothing says which of {values.label(field)} to mark. Mark one, and say: lift free."
            )
        marking.mark(play, who, field, name)
    elif field.type == "switch":
        changing.write(play, field, True, who)
    else:
        changing.move_by(play, who, field, amount if fills(field) else -amount, why)


def require_costs(world: World, roll: Roll) -> None:
    move, who = world.move(roll.move), world.get(roll.who, Someone)
    for key, amount in move.costs.items():
        if not (found := payer(world, who, key)):
            raise Refusal(f"{move.name} costs {amount} {key}, which {who.name}'s sheet does not have.")
        holder, field = found
        costs = f"{move.name} costs {amount} {values.label(field)}"
        if field.type == "ties":
            costs = costs.removesuffix("s") if amount == 1 else costs
            if roll.other in (None, who.id):
                raise Refusal(f"{costs} with someone. Put their name after the move.")
            costs += f" with {world.name(roll.other)}"
        if (there := left(world, holder, field, roll.other)) < amount:
            raise Refusal(f"{costs}, and {who.name if holder is who else 'the table'} has {there} left.")


def pay_costs(play: Play, roll: Roll) -> None:
    cause = rolls.cause_of(play, roll)
    for key, amount in cause.move.costs.items():
        if not (amount and (found := payer(play, cause.who, key))):
            continue
        holder, field = found
        if field.type == "ties" and cause.target:
            changing.tie(play, cause.who, field, cause.target, Adjustment(-amount))
        elif (
            field.type in MARKED
        ):  # Waiting asks which. Late help must not withdraw that, so no roll is named.
            settling.run(play, [Effect(do="mark", what=key, amount=amount)], Cause(cause.move, cause.who))
        else:
            pay(play, holder, field, amount, cause.move.name.lower())
