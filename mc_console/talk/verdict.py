"""Choosing among a sentence's plans: play one, offer several, or keep the sentence as story."""

from collections.abc import Iterable
from typing import NamedTuple

from mc_console.line.draft import Draft
from mc_console.talk.lexicon.words import Word
from mc_console.talk.plans import Plan
from mc_console.talk.readings import is_counted
from mc_console.talk.refusals import Stretch
from mc_console.talk.sentence_vetoes.table import VETOES
from mc_console.talk.vetoes.veto import Objection, Severity, first_objection

MOST_READINGS = 8
_OF_WORDING = ("offered phrase", "partly said")
_A_TIE = 0.015
_WORTH_LISTING = 3.0


class Judged(NamedTuple):
    plan: Plan
    objection: Objection | None
    """The gravest against any of its readings, or against the sentence."""


def _judged(plan: Plan) -> Judged:
    found = [first_objection(VETOES, plan), *(reading.objection for reading in plan.readings)]
    objections = [each for each in found if each]
    return Judged(plan, max(objections, key=lambda each: each.severity, default=None))


def _has_a_needless_doubt(plan: Plan) -> bool:
    """Beside another event, a doubtful reading of a clause with no number is likelier just story."""
    return len(plan.readings) > 1 and any(each.objection and not each.has_a_number for each in plan.readings)


def is_the_same(one: Draft, other: Draft) -> bool:
    changes = sorted(one.outcome().changes)
    return one.lines == other.lines or (bool(changes) and sorted(other.outcome().changes) == changes)


def ranked(plans: list[Plan], doubts: list[Objection]) -> list[Judged]:
    """Lists the plans that are worth showing, the likeliest first. Two that do the same are one.

    The objections to those that are not worth it are added to `doubts`.
    """
    kept: list[Judged] = []
    judged = [_judged(plan) for plan in plans if not _has_a_needless_doubt(plan)]
    judged.sort(key=lambda each: (round(each.plan.cost, 3), bool(each.objection)))
    for each in judged:
        plan, objection = each
        has_a_number = any(is_counted(word) for step in plan.steps for word in step.words)
        if objection and objection.severity == Severity.UNLIKELY and not has_a_number:
            doubts.append(objection)
        elif not kept or not (plan.refusal or plan.cost > kept[0].plan.cost + _WORTH_LISTING):
            _keep(kept, each)
    return kept[:MOST_READINGS]


def _keep(kept: list[Judged], new: Judged) -> None:
    """Adds a plan, unless one does the same. A doubt about mere wording goes if the new one has none."""
    for place, (plan, objection) in enumerate(kept):
        if not plan.refusal and is_the_same(plan.draft, new.plan.draft):
            if objection and objection.name in _OF_WORDING and not new.objection:
                kept[place] = Judged(new.plan._replace(cost=plan.cost), None)
            return
    kept.append(new)


def is_sure(judged: list[Judged]) -> bool:
    """Whether the likeliest plan has no objection, and no rival that is as likely."""
    if not judged or judged[0].objection:
        return False
    return len(judged) == 1 or judged[1].plan.cost > judged[0].plan.cost + _A_TIE


def stretches(words: Iterable[Word]) -> list[Stretch]:
    return [(word.start, word.end) for word in words if word.is_spoken]
