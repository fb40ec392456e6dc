"""What the story adds to Waiting: clues after a searching move, and hold left over from the last scene."""

from mc_console.view.common.context import View
from mc_console.view.common.rows import Button, Do, Fill, Row, Span, row, spaced
from mc_rules.core.business import Hold, Roll
from mc_rules.core.entities import Character
from mc_rules.story import clues, scenes

_MOST = 4


def _jotting(view: View, roll: Roll, about: str = "") -> list[Button]:
    head = f"{view.name(view.world.get(roll.who, Character))} jot-for"
    return [
        Button(f"jot the answer{about}", Fill(head, (("number", str(roll.number)),), ("text",))),
        Button("done", Do(f"{head} {roll.number}")),
    ]


def _about(view: View, roll: Roll) -> str:
    return f" about {view.world.name(roll.other)}" if roll.other else ""


def _with_clues(view: View) -> list[Roll]:
    """Each PC's clues are offered once, beside their newest roll that could find any."""
    finding = [roll for roll in clues.inquiries(view.world) if clues.to_be_found(view.world, roll.other)]
    return list({roll.who: roll for roll in finding}.values())


def clues_to_find(view: View, in_full: bool) -> list[Row]:
    """After a hit, a button for each clue here. Only `in_full` has room for what they say."""
    found = []
    for roll in reversed(_with_clues(view)):
        who, hidden = view.world.get(roll.who, Character), clues.to_be_found(view.world, roll.other)
        gives = [Button(each.name, Do(f"reveal {view.name(each)} to {view.name(who)}")) for each in hidden]
        buttons = [*([] if in_full else gives), *_jotting(view, roll, _about(view, roll))]
        found.append(row(f"{who.name} could find: ", *spaced(buttons), hang=2))
        for give, clue in zip(gives, hidden, strict=True) if in_full else ():
            found.append(row("  ", give, Span(f" {clue.description}", "dim"), hang=2))
    return found


def answers_to_jot(view: View) -> list[Row]:
    """With no clue to reveal, the offer lasts only while one of the PC's rolls is fresh."""
    world, found = view.world, []
    every, offered = clues.inquiries(world), _with_clues(view)
    for roll in reversed(every):
        theirs = [each for each in every if each.who == roll.who]
        if roll not in offered and any(each.open or each.number in world.state.recent for each in theirs):
            which = _about(view, roll) or (f" ({world.move(roll.move).name.lower()})" if theirs[1:] else "")
            asked = f"What was {world.name(roll.who)} told{which}? "
            found.append(row(asked, *spaced(_jotting(view, roll)), hang=2))
    return found


def stale(view: View) -> list[Row]:
    """Each hold has a row of its own in Waiting, so only the bonuses are named."""
    if not (left := scenes.stale(view.world)):
        return []
    bonuses = [scenes.describe(view.world, each) for each in left if not isinstance(each, Hold)]
    told = "; ".join(bonuses[:_MOST]) + (f"; and {len(bonuses) - _MOST} more" if bonuses[_MOST:] else "")
    what = (
        "Older hold"
        if not bonuses
        else "Older bonuses"
        if len(bonuses) == len(left)
        else "Older hold and bonuses"
    )
    buttons = [Button("let lapse", Do("lapse")), Button("keep", Do("retain"))]
    return [row(f"{what}: ", *spaced(buttons), Span(f" {told}", "dim") if told else None, hang=2)]
