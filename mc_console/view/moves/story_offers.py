"""What the story adds to Waiting: clues after a searching move, and hold left over from the last scene."""

from mc_console.view.common.context import View
from mc_console.view.common.rows import Button, Do, Fill, Row, Span, row, spaced
from mc_rules.core.entities import Character, Roll
from mc_rules.story import clues, scenes

_MOST = 4


def _inquiry(view: View, roll: Roll) -> list[Row]:
    world, who = view.world, view.world.get(roll.who, Character)
    name, hidden = view.name(who), clues.to_be_found(world, roll.other)
    # With nothing to reveal, the offer to jot lasts only while the roll is fresh.
    if not (hidden or roll.open or roll.number in world.state.recent):
        return []
    buttons = [Button("jot the answer", Fill(f"{name} jot")), Button("done", Do(f"{name} jot"))]
    lead = f"{who.name} could find: " if hidden else f"What was {who.name} told? "
    found = [row(lead, *spaced(buttons), hang=2)]
    for clue in hidden:
        give = Button(clue.name, Do(f"reveal {view.name(clue)} to {name}"))
        found.append(row("  ", give, Span(f" {' '.join(clue.description.split())}", "dim"), clip=True))
    return found


def inquiries(view: View) -> list[Row]:
    return [each for roll in reversed(clues.inquiries(view.world)) for each in _inquiry(view, roll)]


def stale(view: View) -> list[Row]:
    left = [scenes.describe(view.world, each) for each in scenes.stale(view.world)]
    if not left:
        return []
    told = "; ".join(left[:_MOST]) + (f"; and {len(left) - _MOST} more" if left[_MOST:] else "")
    buttons = [Button("let them lapse", Do("lapse")), Button("keep them", Do("retain"))]
    return [row("From before this scene: ", *spaced(buttons), Span(f" {told}", "dim"), hang=2)]
