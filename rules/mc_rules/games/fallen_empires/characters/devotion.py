"""The bonepicker's devotion."""

from mc_rules.core.entities import Someone
from mc_rules.core.facts import Deed
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.terms import Adjustment
from mc_rules.core.words import count
from mc_rules.games.fallen_empires.characters import history
from mc_rules.games.fallen_empires.characters.wounds import light_wounds
from mc_rules.games.fallen_empires.economy import keep
from mc_rules.games.fallen_empires.model.entities import Fighter, Foe, Pc
from mc_rules.moves import picking, rolling, rolls

MOST_ON_A_ROLL = 3
_REVIVING = 2
_PER_KEEP = 2


def require(who: Pc) -> None:
    if not (who.full_devotion or who.devotion):
        raise Refusal(f"{who.name} has no devotion.")


def spend(play: Play, who: Pc, own: int) -> None:
    if own > who.devotion:
        raise Refusal(f"{who.name} has {who.devotion} devotion, and cannot spend {own}.")
    if own:
        who.devotion -= own
        play.say("devotion", f"{who.name}: spend {own} devotion ({who.devotion} left)", who)


def pay(play: Play, who: Pc, cost: int) -> None:
    """Pays a cost in devotion. An acolyte pays the first 1 of any cost."""
    if who.acolyte:
        play.say("devotion", f"{who.name}'s acolyte spends 1 devotion", who)
        cost = max(cost - 1, 0)
    spend(play, who, cost)


def recover(play: Play, who: Pc, amount: int) -> None:
    gained = max(min(amount, who.full_devotion - who.devotion), 0)
    who.devotion += gained
    play.say("devotion", f"{who.name}: recover {gained} devotion (now {who.devotion})", who)
    if gained < amount:
        play.warn(f"{who.name}'s devotion is full at {who.full_devotion}.")


def adjust(play: Play, who: Pc, change: Adjustment) -> None:
    if not change.sets:
        if change.amount >= 0:
            recover(play, who, change.amount)
        else:
            spend(play, who, -change.amount)
        return
    if change.amount < 0:
        raise Refusal("Devotion cannot be less than 0.")
    who.devotion = change.amount
    play.say("devotion", f"{who.name}: devotion is now {who.devotion}", who)
    if who.devotion > who.full_devotion:
        play.warn(f"{who.name}'s full measure is {who.full_devotion}.")


def restock(play: Play, who: Pc, amount: int = 1) -> None:
    require(who)
    if not amount:
        raise Refusal("Spend at least 1 keep.")
    if who.devotion >= who.full_devotion:
        raise Refusal(f"{who.name}'s devotion is already full.")
    keep.change(play, who, -amount, "renewing devotion")
    recover(play, who, amount * _PER_KEEP)


def tend(play: Play, who: Pc, patient: Someone | None, spent: int | None) -> bool:
    """Gives care that needs no roll. Returns False if the wounds are grave, so that the dice decide."""
    require(who)
    if not isinstance(patient, Fighter):
        raise Refusal("Say who is being healed.")
    if patient.dead or (isinstance(patient, Pc) and patient.dying):
        raise Refusal(f"{patient.name} is past healing. What is left is revive, or speak-death.")
    if not patient.wounds:
        raise Refusal(f"{patient.name} has no wounds.")
    if isinstance(patient, Foe):
        patient.stable, who.acted = True, play.number
        play.say(
            "wounds", f"{who.name} stabilises {patient.name}", who, patient, facts=Deed(deed="stabilises")
        )
        pay(play, who, 1)
    elif patient.wounds > light_wounds(play):
        return False
    else:
        play.say("move", f"{who.name} tends {patient.name}", who, patient, facts=Deed(deed="tends"))
        roll = rolling.follow(play, who, "light-care", patient)
        if spent is not None:
            salved = picking.Choice("1" if spent or who.acolyte else "2")
            picking.pick(play, [salved], number=roll.number)
    return True


def heal(play: Play, healer: Someone, patient: Pc) -> None:
    healed = max(patient.wounds - light_wounds(play), 0)
    patient.wounds -= healed
    play.withdraw(patient, "harm")
    play.say(
        "wounds", f"{patient.name}: erase {count(healed, 'wound')} (now {patient.wounds})", patient, healer
    )
    if isinstance(healer, Pc):
        history.shift(play, healer, patient, healed, f"healed {patient.name}")


def revive(play: Play, who: Pc, target: Fighter) -> None:
    require(who)
    if not (target.dead or (target.dying if isinstance(target, Pc) else target.wounds > 1)):
        raise Refusal(f"{target.name} is neither dying nor dead.")
    if target.id == who.id:
        raise Refusal(f"{who.name} needs someone else for that.")
    if any((roll.move, roll.other) == ("revive", target.id) for roll in rolls.open_rolls(play)):
        raise Refusal(f"{target.name} is already being called back. Pick how they return.")
    play.say("move", f"{who.name} calls {target.name} back", who, target, facts=Deed(deed="calls-back"))
    pay(play, who, _REVIVING)
    rolling.follow(play, who, "revive", target)
