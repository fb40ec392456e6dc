"""What the story adds to Waiting: clues after a searching move, and hold left over from the last scene."""

from mc_console.view.common.context import View
from mc_console.view.common.rows import Button, Do, Fill, Row, Span, row, spaced
from mc_rules.core.entities import Character
from mc_rules.story import clues, scenes

_MOST = 4


def _jotting(view: View, who: Character) -> list[Button]:
    return [
        Button("jot the answer", Fill(f"{view.name(who)} jot")),
        Button("done", Do(f"{view.name(who)} jot")),
    ]


def clues_to_find(view: View, in_full: bool) -> list[Row]:
    """After a hit, a button for each clue here. Only `in_full` has room for what they say."""
    found = []
    for roll in reversed(clues.inquiries(view.world)):
        who, hidden = view.world.get(roll.who, Character), clues.to_be_found(view.world, roll.other)
        gives = [Button(each.name, Do(f"reveal {view.name(each)} to {view.name(who)}")) for each in hidden]
        if gives:
            buttons = [*([] if in_full else gives), *_jotting(view, who)]
            found.append(row(f"{who.name} could find: ", *spaced(buttons), hang=2))
        for give, clue in zip(gives, hidden, strict=True) if in_full else ():
            found.append(row("  ", give, Span(f" {clue.description}", "dim"), hang=2))
    return found


def answers_to_jot(view: View) -> list[Row]:
    """With no clue to reveal, the offer lasts only while the roll is fresh."""
    world = view.world
    fresh = [roll for roll in clues.inquiries(world) if roll.open or roll.number in world.state.recent]
    asking = [world.get(roll.who, Character) for roll in fresh if not clues.to_be_found(world, roll.other)]
    return [row(f"What was {who.name} told? ", *spaced(_jotting(view, who)), hang=2) for who in asking[::-1]]


def stale(view: View) -> list[Row]:
    left = [scenes.describe(view.world, each) for each in scenes.stale(view.world)]
    if not left:
        return []
    told = "; ".join(left[:_MOST]) + (f"; and {len(left) - _MOST} more" if left[_MOST:] else "")
    buttons = [Button("let them lapse", Do("lapse")), Button("keep them", Do("retain"))]
    return [row("From before this scene: ", *spaced(buttons), Span(f" {told}", "dim"), hang=2)]
