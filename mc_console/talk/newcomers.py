"""Offering to add someone or somewhere that a sentence names for the first time: `Rue reads Wystan, 9`."""

import re

from mc_console.line.draft import JOINER
from mc_console.line.tokens import quote
from mc_console.talk import verdict
from mc_console.talk.lexicon.words import Word
from mc_console.talk.plans import Plan
from mc_console.talk.readings import is_counted
from mc_console.talk.refusals import Readings
from mc_console.talk.search import Search
from mc_console.talk.verdict import Judged
from mc_rules.campaign.mentions import is_everyday
from mc_rules.core.entities import Named
from mc_rules.core.refusals import Refusal

_ARRIVALS = ("scene", "at", "enters")
"""Fiction is full of names. With no number to explain, only these verbs make one worth adding."""


def _could_be_a_name(word: Word) -> bool:
    is_known = word.means and not word.distance
    opens_the_line = word.start == 0 and is_everyday(word.text)
    return word.sort == "word" and word.capital and not is_known and not opens_the_line


def _new_name(search: Search) -> list[Word]:
    """Finds the first run of capitalised words that mean nothing yet."""
    run: list[Word] = []
    for word in search.tagged:
        if _could_be_a_name(word) or (run and word.capital and word.start == run[-1].end + 1):
            run.append(word)
        elif run:
            break
    return run


def _plan_with(search: Search, verb: str, name: str) -> Plan | None:
    """Returns the sentence's likeliest plan once a name has been added, if that gives the name a part."""
    try:
        again = verdict.ranked(search.after(f"{verb} {quote(name)}").plans(), [])
    except Refusal:
        return None
    if not again or again[0].plan.refusal:
        return None
    plan, objection = again[0]
    calls = plan.draft.calls[len(search.start.calls) + 1 :]
    named = [each.name for call in calls for each in call.arguments.values() if isinstance(each, Named)]
    if name not in named:
        return None
    if all(call.verb.word in _ARRIVALS for call in calls):
        return plan
    return plan if not objection and any(map(is_counted, search.tagged)) else None


def _as_a_character(search: Search, name: str) -> Plan | None:
    """Returns the plan for `Ada is a librarian, grit 1 wits 2`, where the numbers fill a new PC's sheet."""
    said = re.fullmatch(rf"{re.escape(name)} is an? (.*\d.*)", search.line)
    again = verdict.ranked(search.of(f"pc {name} {said[1]}").plans(), []) if said else []
    is_clear = verdict.is_sure(again) and not (again[0].plan.refusal or again[0].plan.has_story)
    return again[0].plan if is_clear else None


def offer(search: Search, judged: list[Judged]) -> None:
    """Raises `Readings` if the sentence would be an event, were a name in it a new NPC's or a new place's."""
    words, line = _new_name(search), search.line
    if not words or line.istitle():
        return
    name = line[words[0].start : words[-1].end].removesuffix("'s").removesuffix("’s")
    plan = (
        _as_a_character(search, name) or _plan_with(search, "npc", name) or _plan_with(search, "place", name)
    )
    if not plan:
        return
    plans = [plan, *(each.plan for each in judged if not each.plan.refusal)]
    lines = [JOINER.join(each.draft.lines[len(search.start.lines) :]) for each in plans]
    note = f"note {line}"
    story = note if plan.has_story else ""
    raise Readings(lines, f"Is “{name}” new?", note, story, "stranger", verdict.stretches(words))
