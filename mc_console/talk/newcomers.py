"""Offering to add someone whom a sentence names for the first time, as in `Rue reads Wystan, 9`."""

from mc_console.line.draft import JOINER
from mc_console.line.tokens import quote
from mc_console.talk import verdict
from mc_console.talk.lexicon.words import Word
from mc_console.talk.readings import is_counted
from mc_console.talk.refusals import Readings
from mc_console.talk.search import Search
from mc_console.talk.verdict import Judged
from mc_rules.campaign.mentions import is_everyday
from mc_rules.core.refusals import Refusal


def _could_be_a_name(word: Word) -> bool:
    is_known = word.means and not word.distance
    opens_the_line = word.start == 0 and is_everyday(word.text)
    return word.sort == "word" and word.capital and not is_known and not opens_the_line


def _new_name(search: Search) -> list[Word]:
    """Finds the first run of capitalised words that mean nothing yet."""
    run: list[Word] = []
    for word in search.tagged:
        if _could_be_a_name(word):
            run.append(word)
        elif run:
            break
    return run


def offer(search: Search, judged: list[Judged]) -> None:
    """Raises `Readings` if the sentence would have one sure reading, were a name in it a new NPC's.

    Fiction is full of names, so this is only for a sentence that has a number to explain.
    """
    words, line = _new_name(search), search.line
    if not words or line.istitle() or not any(map(is_counted, search.tagged)):
        return
    name = line[words[0].start : words[-1].end].removesuffix("'s").removesuffix("’s")
    try:
        with_them = search.after(f"npc {quote(name)}")
    except Refusal:
        return
    again = verdict.ranked(with_them.plans(), [])
    if not verdict.is_sure(again) or again[0].plan.refusal:
        return
    plan = again[0].plan
    if not any(who.name == name for each in plan.readings for who in (*each.subjects, *each.others)):
        return
    plans = [plan, *(each.plan for each in judged if not each.plan.refusal)]
    lines = [JOINER.join(each.draft.lines[len(search.start.lines) :]) for each in plans]
    note = f"note {line}"
    story = note if plan.has_story else ""
    raise Readings(lines, f"Is “{name}” someone new?", note, story, "stranger", verdict.stretches(words))
