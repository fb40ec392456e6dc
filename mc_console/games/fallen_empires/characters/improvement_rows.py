"""A PC's list of improvements."""

from mc_console.games.shared import advances
from mc_console.view.common.context import View
from mc_console.view.common.questions import Alternative
from mc_console.view.common.rows import Button, Fill, Row, Span, heading, hint, pips, row
from mc_rules.core.state import World
from mc_rules.core.words import count
from mc_rules.games.fallen_empires.characters import improvement
from mc_rules.games.fallen_empires.model.entities import Pc


def as_advance(world: World, who: Pc, name: str, place: improvement.ListPlace) -> advances.ListedAdvance:
    """Returns an improvement with whatever it asks for. `name` is the PC's name in a line."""
    answers, moves = improvement.answers(world, who, place.improvement), world.content.moves
    choices = [
        Alternative(word, label, moves[word].text if word in moves else "") for word, label in answers.items()
    ]
    wanted = min(place.improvement.count, len(choices))
    typed = "Their name" if place.improvement.asks == "ally" else ""
    return advances.ListedAdvance(
        place.number, place.improvement.text, f"{name} improve {place.number}", choices, wanted, typed
    )


def _place_row(view: View, who: Pc, place: improvement.ListPlace) -> Row:
    number, text = Span(f"{place.number:>2} ", "dim"), place.improvement.text
    if place.taken:
        return row(number, Span(f"■ {text}", "dim"), hang=5)
    advance = as_advance(view.world, who, view.name(who), place)
    form = Fill(f"{view.name(who)} improve", (("number", str(place.number)),), ("what",))
    return row(number, Button(text, form if advance.typed else advances.action(advance), False), hang=5)


def rows(view: View, who: Pc) -> list[Row]:
    due = f"{count(who.improvements_due, 'improvement')} due" if who.improvements_due else "None is due"
    places = improvement.sheet(view.world, who)
    own, late = (
        [_place_row(view, who, each) for each in places if each.late == is_late] for is_late in (False, True)
    )
    opening = hint(
        "These are open:" if improvement.late_open(who) else "These open after five of the others:"
    )
    return [
        heading(due, f"experience {pips(who.xp, view.world.house('xp'))}"),
        *own,
        *([opening, *late] if late else []),
    ]
