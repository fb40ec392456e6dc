"""Whether table talk's reading of a line should stand in place of one that the strict grammar accepted."""

import re

from mc_console.line.tokens import Token, tokenize
from mc_console.line.verbs import Call
from mc_console.talk import verdict
from mc_console.talk.meaning import highest
from mc_console.talk.plans import Plan
from mc_console.talk.search import Search
from mc_console.talk.verdict import Judged
from mc_rules.core.refusals import Refusal


def overrules(search: Search, judged: list[Judged], call: Call) -> bool:
    """Whether the strict grammar accepted a line only by taking as text what it should have read."""
    if not judged or judged[0].plan.refusal:
        _require_no_stray_amount(call)
        return False
    plan, objection = judged[0]
    if _does_the_same(search, plan, call):
        return False
    found = _text_that_means_something(plan, call)
    if any(letter.isdecimal() for token in found for letter in token.text):
        is_a_clear_roll = not objection and any(reading.is_a_roll for reading in plan.readings)
        return is_a_clear_roll or not plan.has_story
    if plan.has_story or any(token.key for token in tokenize(call.line)) or _is_prose(judged, call, found):
        return False
    return bool(found) or not call.verb.takes_text


def _does_the_same(search: Search, plan: Plan, call: Call) -> bool:
    try:
        return verdict.is_the_same(search.start.then(search.grammar, [call.line], highest), plan.draft)
    except Refusal:
        return False


def _text_that_means_something(plan: Plan, call: Call) -> list[Token]:
    """Lists the words that the strict grammar took as text, and that a plan explains."""
    explained = {start for reading in plan.readings for start in reading.explained}
    return [token for token in call.loose if any(token.start <= start < token.end for start in explained)]


def _is_prose(judged: list[Judged], call: Call, found: list[Token]) -> bool:
    """Whether a reason or a description that has no number is best kept as it was typed."""
    verb, readings = call.verb, judged[0].plan.readings
    if not any(param.form == "rest" for param in verb.params):
        return False
    if len(readings) > 1 and not verb.subject and any(param.kind.naming for param in verb.params):
        return True  # Someone's description may tell of other events.
    only_leads_up = [token.bare for token in found] in (["for"], ["from"])
    if only_leads_up and readings[0].match.phrase.verb.word == verb.word:
        return True
    return not (verb.first_look or verdict.is_sure(judged))


def _require_no_stray_amount(call: Call) -> None:
    lacking = [p for p in call.verb.params if p.form == "word" and p.name not in call.arguments]
    is_numbered = call.loose and re.match(r"\d+(?!\d|st|nd|rd|th)", call.loose[0].text)
    if is_numbered and any(param.kind.takes in ("count", "change") for param in lacking):
        raise Refusal(
            f"Is “{call.loose[0].text}” an amount? Give the number alone, or put the text in quotes."
        )
