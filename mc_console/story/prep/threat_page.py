"""The page of all a threat's prep, empty fields included, each part one key from being changed."""

from collections.abc import Sequence

from rich.cells import cell_len

from mc_console.story.prep import clocks, custom, link_rows, stakes, threat_list
from mc_console.view.common.actions import line_for
from mc_console.view.common.context import View
from mc_console.view.common.game_views import About
from mc_console.view.common.rows import (
    BLANK,
    Action,
    Ask,
    Button,
    Choose,
    Do,
    Fill,
    Go,
    Menu,
    MenuItem,
    Part,
    Row,
    Span,
    bullet,
    fit,
    heading,
    hint,
    row,
    spaced,
)
from mc_rules.campaign import threats
from mc_rules.core.entities import CustomMove, Threat
from mc_rules.story import scenes

_LABEL = 13
_COLUMNS = 3


def _columns(texts: Sequence[str], width: int) -> list[Row]:
    """A list in as many columns as fit."""
    for across in range(_COLUMNS if texts else 0, 1, -1):
        down = -(-len(texts) // across)
        sizes = [max(map(cell_len, texts[top : top + down])) for top in range(0, len(texts), down)]
        if sum(size + 3 for size in sizes) - 1 <= width:
            lines = [map(fit, texts[n::down], sizes) for n in range(down)]
            return [
                row(*spaced(part for text in line for part in (Span("·", "dim"), Span(text))), clip=True)
                for line in lines
            ]
    return [bullet(text) for text in texts]


def place_of(who: Threat) -> str:
    return f"{who.place}, {'far' if who.far else 'close'}" if who.place else ""


def place_menu(view: View, about: About) -> Menu | None:
    if not (isinstance(about, int) and (who := view.world.find(about, Threat))):
        return None
    items = [
        MenuItem(f"{place}, {distance}", Do(line_for(view, who, "set", place=place, far=far)))
        for distance, far in (("close", "no"), ("far", "yes"))
        for place in threats.PLACES
        if (place, far) != ("inside", "yes")
    ]
    nowhere = MenuItem("off the map", Do(line_for(view, who, "set", place="none")))
    return Menu(f"Where is {who.name}?", (*items, nowhere))


def labelled(label: str, *value: Part | str, action: Action | None = None) -> Row:
    shown = value if any(value) else (Span("…", "dim"),)
    return row(Span(fit(label, _LABEL), "dim"), *shown, action=action, hang=_LABEL)


Fields = dict[str, tuple[bool, Row]]
"""A threat's own fields by name, each with whether it is filled in."""


def fields(view: View, who: Threat) -> Fields:
    name, kinds = view.name(who), view.world.content.threats

    def write(field: str) -> Fill:
        return Fill(f"{name} set", ((field, getattr(who, field)),), (field,))

    def choose(field: str, label: str, value: str, note: str = "") -> MenuItem:
        return MenuItem(label, Do(line_for(view, who, "set", **{field: value})), note)

    sorts = [choose("kind", kind.name, key, kind.text) for key, kind in kinds.items()]
    fitting = [kinds[who.kind]] if who.kind in kinds else kinds.values()
    impulses = [choose("impulse", text, text, kind.name) for kind in fitting for text in kind.impulses]
    made = {
        "kind": labelled(
            "Kind", who.kind, action=Choose("What kind of threat?", (*sorts, choose("kind", "None", "none")))
        ),
        "impulse": labelled(
            "Impulse",
            who.impulse,
            action=Choose("Its impulse", (MenuItem("Write your own", write("impulse")), *impulses)),
        ),
        "cast": labelled("Cast", who.cast, action=write("cast")),
        "ally": labelled("Ally", who.ally, action=Fill(f"{name} ally")),
    }
    return {
        **{key: (bool(getattr(who, key)), each) for key, each in made.items()},
        "on the map": (bool(who.place), labelled("On the map", place_of(who), action=Ask("place", who.id))),
    }


def _prep(view: View, who: Threat) -> list[Row]:
    name = view.name(who)
    describe = Fill(f"{name} set", (("description", who.description),), ("description",))
    return [
        labelled("Description", who.description, action=describe),
        *(each for key, (is_set, each) in fields(view, who).items() if is_set or key != "ally"),
    ]


def _buttons(view: View, who: Threat) -> Row:
    name, is_here = view.name(who), who.id in scenes.current(view.world).present
    buttons = [
        Button("actions", Ask("person", who.id)),
        Button("story", Go("story", who.id)),
        Button("in the scene", Do(f"{name} {'exits' if is_here else 'enters'}"), is_here),
        Button("pinned", Do(f"{name} {'unpin' if who.pinned else 'pin'}"), who.pinned),
        Button("ally", Do(f"{name} ally" + (" no" if who.ally else "")), bool(who.ally)),
        Button("edit", Fill(f"{name} set")),
    ]
    if who.dead or who.away:
        return row(*spaced([*buttons, Button("bring back", Do(f"{name} back"))]))
    return row(
        *spaced([*buttons, Button("put away", Do(f"{name} away")), Button("dies", Do(f"{name} dies"))])
    )


def _section(title: str, add: Action) -> list[Row]:
    return [BLANK, row(Span(f"{title} ", "head"), Button("+ add", add))]


def rows(view: View, who: Threat) -> list[Row]:
    world = view.world
    found = [_buttons(view, who), *view.table.views.threat_details(view, who), BLANK, *_prep(view, who)]
    found += [*_section("Links", Fill(f"{view.name(who)} link")), *link_rows.rows(view, who)]
    if view.table.views.shows_clocks(world):
        found += _section("Clocks", clocks.add(view, who))
    found += [each for clock in who.clocks for each in clocks.rows(view, who, clock)]
    found += _section("Stakes", stakes.add(view, who))
    found += stakes.rows(view, who)
    found += _section("Custom moves", custom.new_move(who))
    found += [each for c in world.all(CustomMove) if c.threat == who.id for each in custom.move_rows(view, c)]
    if kind := world.content.threats.get(who.kind):
        return [*found, BLANK, heading(f"{kind.name} moves", kind.text), *_columns(kind.moves, view.width)]
    return [*found, BLANK, hint("Give it a kind, and impulses and moves are suggested.")]


def glance(view: View, who: Threat) -> list[Row]:
    """A threat in a few lines, shown above the menu of its actions."""
    kind = who.kind_beside(who.description)
    words = " · ".join(filter(None, (*threat_list.standing(who), kind, who.description, place_of(who))))
    numbers = view.table.views.threat_numbers(view.world, who)
    found = [row(*numbers), row(Span(words, "dim") if words else None)]
    found.append(row(Span("Impulse: ", "dim"), who.impulse) if who.impulse else BLANK)
    found += [row(clocks.small(clock), f" {clock.name}", clip=True) for clock in who.clocks[:3]]
    return [each for each in found if each.text.strip()]


def title(who: Threat) -> str:
    return " · ".join([who.name, *threat_list.standing(who)])
