"""Picks that are said one at a time. The strict `pick` replaces earlier ones, but a sentence adds to them."""

from mc_console.line.draft import Draft
from mc_console.line.parsing.everyday import word_list
from mc_console.talk.readings import Reading
from mc_console.talk.vetoes.veto import Objection, Severity
from mc_rules.core.business import Pick, Roll
from mc_rules.core.entities import Named
from mc_rules.moves.rolls import picks_allowed

_NO_ROOM = Objection("no room", Severity.OFFER, "No pick is left. Shall that replace what was picked?")


def _is_one_more(reading: Reading) -> bool:
    """Whether a pick is told as something that happens, or has a word such as "also"."""
    match = reading.match
    if match.phrase.verb.word != "pick" or reading.objection:
        return False
    return not match.spoken or not word_list("repeating").isdisjoint(match.clause.line.lower().split())


def _written(reading: Reading, pick: Pick) -> str:
    clause = reading.match.clause
    if pick.subject is None:
        return str(pick.place)
    return f"{pick.place}:{clause.grammar.name(clause.world.get(pick.subject, Named))}"


def with_earlier_picks(reading: Reading, before: Draft, after: Draft) -> Reading:
    """Returns a pick with those that it would erase put back, or with an objection if there is no room."""
    changes = after.changes[len(before.changes) :] if _is_one_more(reading) else ()
    for _, old, new in changes:
        if not (isinstance(old, Roll) and isinstance(new, Roll) and new.picks):
            continue
        lost = [each for each in old.picks if each.place not in dict(new.picks)]
        if lost and len(lost) + len(new.picks) > picks_allowed(before.world(), old):
            return reading._replace(objection=_NO_ROOM)
        if lost:
            return reading._replace(
                lines=(" ".join((*reading.lines, *(_written(reading, p) for p in lost))),)
            )
    return reading
