"""The end of a story page: whatever prep has been written, and one line from which to add the rest."""

from mc_console.story.prep import clocks, custom, stakes, threat_page
from mc_console.story.prep.threat_page import Fields
from mc_console.view.common.context import View
from mc_console.view.common.rows import (
    BLANK,
    Action,
    Button,
    Fill,
    Go,
    Row,
    heading,
    spaced,
)
from mc_rules.core.entities import CustomMove, Named, Prepared, Threat
from mc_rules.core.story import Discovery, Front, Thing


def _threat_rows(view: View, who: Threat, fields: Fields) -> list[Row]:
    numbers = view.table.views.threat_numbers(view.world, who)
    found = (
        [threat_page.labelled("Numbers", *numbers, action=Go("prep", who.id))]
        if any(s.text.strip() for s in numbers)
        else []
    )
    return found + [each for is_set, each in fields.values() if is_set]


def _to_add(view: View, who: Prepared, fields: Fields) -> Row:
    name = view.name(who)
    empty: dict[str, Action | None] = {}
    if not who.description:
        empty["description"] = Fill(f"{name} set", only=("description",))
    empty |= {key: each.action for key, (is_set, each) in fields.items() if not is_set}
    if not isinstance(who, Front):
        empty["place"] = Fill(f"{name} at")
    for detail in who.details if isinstance(who, Thing) else ():
        empty[detail.label.lower()] = Fill(f"{name} set", only=(detail.field,))
    if not isinstance(who, Front | Discovery):
        empty["front"] = Fill(f"{name} front")
    empty |= {
        "clock": clocks.add(view, who),
        "stakes": stakes.add(view, who),
        "link": Fill(f"{name} link"),
        "other name": Fill(f"{name} aka"),
    }
    return threat_page.labelled(
        "Add or set", *spaced(Button(key, action) for key, action in empty.items() if action)
    )


def _stakes_and_clocks(view: View, who: Named) -> list[Row]:
    found = [BLANK, heading("Stakes"), *stakes.rows(view, who)] if who.stakes else []
    for clock in who.clocks:
        found += [BLANK, *clocks.rows(view, who, clock)]
    return found


def for_a_pc(view: View, who: Named) -> list[Row]:
    adding = [Button("clock", clocks.add(view, who)), Button("stakes", stakes.add(view, who))]
    return [*_stakes_and_clocks(view, who), BLANK, threat_page.labelled("Add", *spaced(adding))]


def rows(view: View, who: Prepared) -> list[Row]:
    fields = threat_page.fields(view, who) if isinstance(who, Threat) else {}
    found = [BLANK, *own] if isinstance(who, Threat) and (own := _threat_rows(view, who, fields)) else []
    found += _stakes_and_clocks(view, who)
    if moves := [each for each in view.world.all(CustomMove) if each.threat == who.id]:
        found += [
            BLANK,
            heading("Custom moves"),
            *(each for move in moves for each in custom.move_rows(view, move)),
        ]
    return [*found, BLANK, _to_add(view, who, fields)]
