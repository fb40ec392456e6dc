"""Keep: purses, payments and debts."""

from mc_rules.campaign import people
from mc_rules.core.entities import Someone
from mc_rules.core.facts import Deed
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.terms import Adjustment
from mc_rules.core.words import signed
from mc_rules.games.fallen_empires.model.entities import Debt, Pc
from mc_rules.games.fallen_empires.model.facts import KeepChanged, Owes


def change(play: Play, who: Pc, amount: int, why: str) -> None:
    """Changes a purse. Every change comes through here, so that the ledger is whole."""
    if who.keep + amount < 0:
        raise Refusal(f"{who.name} has {who.keep} keep, and cannot spend {-amount}.")
    who.keep += amount
    text = f"{who.name}: {signed(amount)} keep ({f'{why}; ' if why else ''}now {who.keep})"
    play.say("keep", text, who, facts=KeepChanged(amount=amount, why=why, purse=who.keep))
    tell = f"{'gain' if amount >= 0 else 'spend'} {abs(amount)} keep"
    play.tabulate(
        who, {"keep": (who.keep - amount, who.keep)}, tell if why in ("", "lifestyle") else f"{tell} ({why})"
    )


def adjust(play: Play, who: Pc, by: Adjustment, why: str = "") -> None:
    if by.sets and by.amount < 0:
        raise Refusal("Keep cannot be less than 0. A debt is recorded with: owes.")
    change(play, who, by.on(who.keep) - who.keep, why)


def work(play: Play, who: Pc, amount: int, why: str = "") -> None:
    change(play, who, amount, f"work: {why}" if why else "work")
    if not 1 <= amount <= 4:
        play.warn("The hard earth pays 1 keep, and other work 2 to 4.")
    play.withdraw(who, "work")


def debts_of(world: World, who: Someone) -> list[Debt]:
    return [debt for debt in world.all(Debt) if debt.involves(who.id)]


def describe(world: World, debt: Debt) -> str:
    amount = f" {debt.amount} keep" if debt.amount else ""
    return world.get(debt.who, Someone).does(f"owes {world.name(debt.other)}{amount}") + (
        f" ({debt.why})" if debt.why else ""
    )


def owe(play: Play, who: Someone, other: Someone, amount: int = 0, why: str = "") -> None:
    people.require_two(who, other)
    same = (d for d in play.all(Debt) if (d.who, d.other, d.why) == (who.id, other.id, why))
    debt = next(same, None) or play.add(Debt(who=who.id, other=other.id, why=why))
    debt.amount += amount
    play.say("debt", describe(play, debt), who, other, facts=Owes(amount=debt.amount, why=why))


def pay(play: Play, who: Someone, other: Someone, amount: int, why: str = "") -> None:
    """Pays someone. What is paid comes off any debt between the two, oldest first."""
    people.require_two(who, other)
    if not amount:
        raise Refusal("Pay at least 1 keep.")
    if isinstance(who, Pc) and not who.dead:
        text, deed = who.does(f"pays {other.name} {amount} keep"), "pays"
    else:  # The same line serves for keep that is taken from them.
        text, deed = people.passing(who, f"{amount} keep", other), "yields-keep"
    facts = Deed(deed=deed, detail=why, amount=amount)
    play.say("payment", text + (f": {why}" if why else ""), who, other, facts=facts)
    if isinstance(who, Pc):
        change(play, who, -amount, f"to {other.name}")
    if isinstance(other, Pc):
        change(play, other, amount, f"from {who.name}")
    for debt in play.all(Debt):
        if (debt.who, debt.other) == (who.id, other.id) and (paid := min(amount, debt.amount)):
            amount, debt.amount = amount - paid, debt.amount - paid
            cleared = f"{who.name}'s debt to {other.name} is paid"
            play.say(
                "debt",
                describe(play, debt) if debt.amount else cleared,
                who,
                other,
                facts=Owes(amount=debt.amount, why=debt.why, is_over=not debt.amount),
            )
            if not debt.amount:
                play.delete(debt)


def forgive(play: Play, who: Someone, other: Someone) -> None:
    debts = [debt for debt in play.all(Debt) if (debt.who, debt.other) == (other.id, who.id)]
    if not debts:
        raise Refusal(f"{other.name} owes {who.name} nothing.")
    play.delete(*debts)
    for debt in debts:
        why = f" ({debt.why})" if debt.why and len(debts) > 1 else ""
        text = f"{other.name} no longer {'owe' if other.is_plural else 'owes'} {who.name}{why}"
        play.say("debt", text, other, who, facts=Owes(why=debt.why, is_over=True))
