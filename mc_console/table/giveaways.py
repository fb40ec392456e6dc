"""What the screen asks before a clue's text tells the players of someone whom they have not met."""

import re
from collections.abc import Sequence

from mc_console.line.grammar import Grammar
from mc_console.line.tokens import quote
from mc_console.view.common.rows import Action, Choose, Do, MenuItem, Type
from mc_rules.campaign import mentions
from mc_rules.core.events import Event, with_facts
from mc_rules.core.facts import Learned
from mc_rules.core.state import World
from mc_rules.core.story import Discovery, Place
from mc_rules.core.words import listed

_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b[DMS][rst]\.)(?<!\bMrs\.)\s+|\s*\n\s*")


def _given_away(world: World, text: str, told: Learned) -> list[str]:
    """Names the unmet in some of a clue's text, but for places and whoever is in the clue's own name."""
    in_its_name = {who.id for who in mentions.unmet_in(world, told.name)}
    return [
        who.name
        for who in mentions.unmet_in(world, text)
        if not (isinstance(who, Place) or who.id in in_its_name or who.is_known_to_all(told.learners))
    ]


def _question(world: World, grammar: Grammar, line: str, clue: Discovery, told: Learned) -> Choose:
    sentences = _BETWEEN_SENTENCES.split(told.text)
    secret = [each for each in sentences if _given_away(world, each, told)] or sentences
    harmless = " ".join(each for each in sentences if each not in secret)
    name = grammar.name(clue)
    parting = f"{name} set description={quote(harmless, always=True)}; {name} note {' '.join(secret)}"
    ways: list[tuple[str, Action, str]] = [
        ("Keep that part as a private note, and tell", Do(parting, then=Do(line)), harmless or clue.name),
        ("Tell all of it, with", Do(line, is_confirmed=True), " ".join(secret)),
        ("Change nothing", Type(""), ""),
    ]
    items = (
        MenuItem(f"{n} {label}", action, note, str(n)) for n, (label, action, note) in enumerate(ways, 1)
    )
    return Choose(f"The clue names the unmet: {listed(_given_away(world, told.text, told))}", tuple(items))


def doubt(world: World, grammar: Grammar, line: str, events: Sequence[Event]) -> Choose | None:
    """Returns the question to ask before a line that reveals such a clue. `world` is as the line finds it.

    A text that the line itself writes is in front of the MC, and so is not asked about.
    """
    for _, told in with_facts(events, Learned):
        clue = world.find(told.thing, Discovery)
        if clue and clue.description == told.text and _given_away(world, told.text, told):
            return _question(world, grammar, line, clue, told)
    return None
