"""What shows beside the list of threats: someone or something at a glance, with their latest story."""

from mc_console.story.memory import story_page
from mc_console.story.memory.naming import sort_of
from mc_console.story.prep import clocks
from mc_console.view.common.context import View
from mc_console.view.common.rows import BLANK, Button, Go, Row, Span, bullet, heading, row
from mc_rules.core.entities import Prepared, Threat


def _clock_rows(who: Prepared) -> list[Row]:
    found = []
    for clock in who.clocks:
        next_ = Span(f"  next: {clock.coming}" if clock.coming else "", "dim")
        found.append(row(clocks.gauge(clock), Span(f" {clock.name}", "bold"), next_, hang=2))
    return found


def rows(id_: int, view: View) -> list[Row]:
    who = view.world.get(id_, Prepared)
    found = [row(Span(who.name, "name"), Span(f"  {sort_of(who)}", "dim"))]
    if isinstance(who, Threat):
        found.append(row(*view.table.views.threat_numbers(view.world, who)))
        found += [
            row(Span(f"{label}: ", "dim"), text, hang=2)
            for label, text in (("Impulse", who.impulse), ("Cast", who.cast))
            if text
        ]
    found = [each for each in (*found, *_clock_rows(who)) if each.parts]
    stakes = [BLANK, heading("Stakes"), *map(bullet, who.stakes)] if who.stakes else []
    whole = row(Button("The whole story", Go("story", id_)))
    return [*found, BLANK, *story_page.told(view, who), *stakes, BLANK, whole]
