"""A PC's purse, debts, and each change to their keep."""

from mc_console.view.common.bonds import Bond
from mc_console.view.common.context import View
from mc_console.view.common.rows import BLANK, Button, Do, Fill, Go, Row, Span, bullet, hint, row
from mc_rules.core.events import with_facts
from mc_rules.core.state import World
from mc_rules.core.words import signed
from mc_rules.games.fallen_empires.characters.sheets import playbook_of
from mc_rules.games.fallen_empires.economy import keep
from mc_rules.games.fallen_empires.model.content import pack
from mc_rules.games.fallen_empires.model.entities import Debt, Pc
from mc_rules.games.fallen_empires.model.facts import KeepChanged

_LINES = 200


def debt_row(view: View, debt: Debt) -> Row:
    debtor, creditor = view.name(debt.who), view.name(debt.other or debt.who)
    return bullet(
        Span(f"{keep.describe(view.world, debt)} ", "warn"),
        Button("pay", Do(f"{debtor} pay {creditor} {debt.amount}")) if debt.amount else None,
        Button("forgive", Do(f"{creditor} forgive {debtor}")),
    )


def rows(view: View, who: Pc) -> list[Row]:
    world, log, name = view.world, view.table.log, view.name(who)
    words = {"Change": "keep", "Pay someone": "pay", "Work": "work", "Record a debt": "owes"}
    found = [
        row(
            Span(f"Purse: {who.keep} keep  ", "head"),
            *(Button(label, Fill(f"{name} {word}")) for label, word in words.items()),
        )
    ]
    found += [debt_row(view, debt) for debt in keep.debts_of(world, who)]
    if work := playbook_of(world, who).work:
        found.append(hint(f"Work to be had: {'; '.join(work).lower()}."))
    terms = pack(world).terms
    found += [hint(terms[key].text) for key in ("work", "keep") if key in terms]
    found += [BLANK, hint("entry  session  keep  purse")]
    for entry in log.entries(log.find(who=who.id, kind="keep")[: -_LINES - 1 : -1]):
        own = (event for event in reversed(entry.events) if who.id in event.who)
        for _, step in with_facts(own, KeepChanged):
            change = Span(f"{signed(step.amount):>6}", "good" if step.amount > 0 else "warn")
            place = Span(f"{entry.number:>5}{entry.session:>9}", "dim")
            found.append(
                row(
                    place,
                    change,
                    f"{step.purse:>7}  {step.why}",
                    action=Go("entry", entry.number),
                    hang=29,
                )
            )
    return found


def as_a_bond(world: World, debt: Debt) -> Bond:
    assert debt.other is not None
    label = f"owes {debt.amount} keep" if debt.amount else "owes"
    return Bond(debt.who, debt.other, "owing", label, keep.describe(world, debt))
