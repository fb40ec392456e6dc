"""What the story adds to Waiting: clues after a searching move, and hold left over from the last scene."""

from mc_console.view.common.context import View
from mc_console.view.common.rows import Button, Do, Fill, Row, Span, row, spaced
from mc_rules.core.business import Hold, Roll
from mc_rules.core.entities import Character
from mc_rules.moves import moment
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


def _inquiries(view: View) -> list[Roll]:
    return [roll for roll in clues.inquiries(view.world) if moment.is_current(view.world, roll)]


def finding_clues(view: View) -> list[Roll]:
    """Lists each PC's newest roll that could find a clue, so that their clues are offered once."""
    finding = [roll for roll in _inquiries(view) if clues.to_be_found(view.world, roll.other)]
    return list({roll.who: roll for roll in finding}.values())


def clue_rows(view: View, roll: Roll, in_full: bool) -> list[Row]:
    """Gives a button to each clue that a hit could find. Only `in_full` has room for what they say."""
    who, hidden = view.world.get(roll.who, Character), clues.to_be_found(view.world, roll.other)
    gives = [Button(each.name, Do(f"reveal {view.name(each)} to {view.name(who)}")) for each in hidden]
    lead, jotting = f"{who.name} could find: ", _jotting(view, roll, _about(view, roll))
    if not in_full:
        return [row(lead, *spaced([*gives, *jotting]), hang=2)]
    found = [row(lead, *spaced(jotting), hang=2)]
    for give, clue in zip(gives, hidden, strict=True):
        found.append(row("  ", give, Span(f" {clue.description}", "dim"), hang=2))
    return found


def answers_to_jot(view: View) -> list[Row]:
    """Offers to record what a PC was told.

    With no clue to reveal, it lasts while a roll of theirs is fresh.
    """
    world, found = view.world, []
    every, offered = _inquiries(view), finding_clues(view)
    for roll in reversed(every):
        theirs = [each for each in every if each.who == roll.who]
        if roll not in offered and any(each.open or each.number in world.state.recent for each in theirs):
            which = _about(view, roll)
            if not which and len(theirs) > 1:
                which = f" ({world.move(roll.move).name.lower()})"
            asked = f"What was {world.name(roll.who)} told{which}? "
            found.append(row(asked, *spaced(_jotting(view, roll)), hang=2))
    return found


def stale(view: View) -> list[Row]:
    """Offers to end the hold and bonuses from before this scene. The party's pane says what hold there is."""
    left = scenes.stale(view.world)
    if not left:
        return []
    bonuses = [scenes.describe(view.world, each) for each in left if not isinstance(each, Hold)]
    told = "; ".join(bonuses[:_MOST])
    if len(bonuses) > _MOST:
        told += f"; and {len(bonuses) - _MOST} more"
    if not bonuses:
        what = "Older hold"
    elif len(bonuses) == len(left):
        what = "Older bonuses"
    else:
        what = "Older hold and bonuses"
    buttons = [Button("let lapse", Do("lapse")), Button("keep", Do("retain"))]
    return [row(f"{what}: ", *spaced(buttons), Span(f" {told}", "dim") if told else None, hang=2)]
