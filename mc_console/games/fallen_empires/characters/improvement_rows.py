"""A PC's list of improvements."""

from mc_console.line.tokens import quote
from mc_console.view.common.actions import Ways, as_menu
from mc_console.view.common.context import View
from mc_console.view.common.rows import Action, Button, Do, Fill, Row, Span, heading, hint, pips, row
from mc_rules.core.words import count
from mc_rules.games.fallen_empires.characters import improvement
from mc_rules.games.fallen_empires.model.entities import Pc


def _taking(view: View, who: Pc, place: improvement.Place) -> Action:
    line, asks = f"{view.name(who)} improve {place.number}", place.improvement.asks
    answers = improvement.answers(view.world, who, place.improvement)
    if asks == "ally":
        return Fill(f"{view.name(who)} improve", (("number", str(place.number)),), ("what",))
    return _answering(line, place.improvement.text, answers, min(place.improvement.count, len(answers)))


def _answering(line: str, title: str, answers: dict[str, str], wanted: int) -> Action:
    """One menu for each answer that is still wanted."""
    if not wanted:
        return Do(line)
    ways: Ways = []
    for word, label in answers.items():
        others = {each: text for each, text in answers.items() if each != word}
        ways.append((label, _answering(f"{line} {quote(word)}", title, others, wanted - 1)))
    return as_menu(title + (f": {wanted} to choose" if wanted > 1 else ""), ways)


def rows(view: View, who: Pc) -> list[Row]:
    due = f"{count(who.improvements_due, 'improvement')} due" if who.improvements_due else "None is due"
    found, late = [heading(due, f"experience {pips(who.xp, view.world.house('xp'))}")], False
    for place in improvement.sheet(view.world, who):
        if place.late and not late:
            is_open, late = improvement.late_open(who), True
            found.append(hint("These are open:" if is_open else "These open after five of the others:"))
        number, text = Span(f"{place.number:>2} ", "dim"), place.improvement.text
        found.append(
            row(
                number,
                Span(f"■ {text}", "dim") if place.taken else Button(text, _taking(view, who, place), False),
                hang=5,
            )
        )
    return found
