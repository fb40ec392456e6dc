"""The screen for the players' eyes. It shows no private event, and never the line that was typed."""

from collections.abc import Sequence

from mc_console.view.common.context import View
from mc_console.view.common.events import BAND_TONES, band_span, run_on
from mc_console.view.common.rows import BLANK, Row, Span, heading, hint, row, trimmed
from mc_rules.core.entities import Roll
from mc_rules.moves import rolls

_DOTS = {
    "0": "### #.# #.# #.# ###", "1": ".#. ##. .#. .#. ###", "2": "### ..# ### #.. ###",
    "3": "### ..# ### ..# ###", "4": "#.# #.# ### ..# ..#", "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###", "7": "### ..# ..# ..# ..#", "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###", "-": "... ... ### ... ...", "+": "... .#. ### .#. ...",
    "x": "#.# #.# .#. #.# #.#",
}  # fmt: skip
_CARD = 58
_LATELY = 5
_LOOK_BACK = 60


def large(number: int | str) -> list[str]:
    """Five lines tall."""
    lines = zip(*(_DOTS[digit].split() for digit in str(number)), strict=True)
    return [".".join(line).replace("#", "██").replace(".", "  ") for line in lines]


def _card(view: View, roll: Roll, width: int) -> list[list[Span]]:
    cause = rolls.cause_of(view.world, roll)
    said = rolls.headline(cause.who, cause.move, cause.target).removeprefix(cause.who.name).strip()
    beside = [
        Span(cause.who.name, "name"),
        Span(said, "bold"),
        Span(rolls.arithmetic(roll), "dim"),
        Span(""),
        band_span(roll.band),
    ]
    score = roll.band.replace("miss", "x") if roll.total is None else roll.total
    return [
        trimmed([Span(f" {digits}   ", BAND_TONES[roll.band]), text], width)
        for digits, text in zip(large(score), beside, strict=True)
    ]


def _latest_rolls(view: View) -> list[Row]:
    """Newest on the left, each as it stands after any help."""
    thrown = [roll for roll in reversed(view.world.all(Roll)) if roll.thrown][: max(view.width // _CARD, 1)]
    cards = [_card(view, roll, view.width // len(thrown)) for roll in thrown]
    lines = [row(*(span for part in line for span in part), clip=True) for line in zip(*cards, strict=True)]
    return lines or [hint("No rolls yet.")]


def _lately(view: View) -> list[Row]:
    log, found = view.table.log, []
    for number in range(len(log), max(len(log) - _LOOK_BACK, 0), -1):
        entry = log.entry(number)
        public = [event for event in entry.events if not event.private and event.kind != "reminder"]
        if public and not entry.undone:
            found.append(row(Span(" · ", "dim"), *run_on(public), hang=3))
        if len(found) == _LATELY:
            break
    return [BLANK, heading("Lately", "newest first"), *found] if found else []


def rows(view: View) -> Sequence[Row]:
    return [*_latest_rolls(view), BLANK, *view.table.views.for_players(view), *_lately(view)]
