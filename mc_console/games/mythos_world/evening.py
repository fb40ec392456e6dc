"""Mythos World's own steps at the end of a session."""

from mc_console.fields.layout import labelled
from mc_console.games.generic.evening import own_steps
from mc_console.games.generic.ties import all_ties
from mc_console.games.mythos_world import sheet
from mc_console.games.shared.checklists import has_ended, to_end
from mc_console.games.shared.sheet import NOBODY
from mc_console.view.common.context import Step, View
from mc_console.view.common.rows import BLANK, Button, Do, Go, Row, Span, heading, hint, row
from mc_console.view.moves import business
from mc_rules.core.business import Offer
from mc_rules.games.generic.format import SessionStep
from mc_rules.games.mythos_world import conditions
from mc_rules.games.mythos_world.content import END_SESSION
from mc_rules.games.mythos_world.entities import Investigator

_WORSEN = "Rising diseases worsen one level."


def _diseases(view: View) -> list[Row]:
    found = [
        row(
            " ", sheet.level_pips(each.level), Span(f" {who.name}", "name"), f": {each.name} ",
            Span(conditions.describe(each, sort=False), "dim"), action=Go("sheet", who.id), hang=6,
        )
        for who in view.world.in_play(Investigator)
        for each in who.conditions
        if each.sort == "disease"
    ]  # fmt: skip
    if not found:
        return [*to_end(view, _WORSEN), hint("Nobody has a disease.")]
    offers = [business.offer_row(view, o) for o in view.world.all(Offer) if o.what == conditions.CHEAT_DEATH]
    note = "as they stand after tonight" if has_ended(view) else ""
    return [
        *to_end(view, _WORSEN),
        heading("Diseases", note),
        *found,
        *offers,
        *business.open_roll_rows(view),
    ]


def _paid(view: View, who: Investigator) -> bool:
    return who.paid == view.world.campaign.session


def _all_are_paid(view: View) -> bool:
    party = view.world.in_play(Investigator)
    return bool(party) and all(_paid(view, who) for who in party)


def _payday(view: View) -> list[Row]:
    found = [
        labelled(
            who.name,
            f"Wealth {who.wealth}  money: {sheet.purse(who)}  ",
            Span("paid", "good") if _paid(view, who) else Button("pay", Do(f"{view.name(who)} payday")),
            Span(f" last paid in session {who.paid}", "dim") if who.paid and not _paid(view, who) else None,
        )
        for who in view.world.in_play(Investigator)
    ]
    ask = row(
        Span("Has a week gone by since the last payday? ", "head"), Button("yes, pay all", Do("payday"))
    )
    return [ask, BLANK, *found] if found else [NOBODY]


def end_steps(view: View) -> list[Step]:
    experience = SessionStep(name="Experience", questions=view.world.move(END_SESSION).options)
    return [
        Step("Diseases", _diseases, has_ended),
        Step("Payday", _payday, _all_are_paid),
        *own_steps([experience], is_last=True),
        Step("Connections", all_ties),
    ]
