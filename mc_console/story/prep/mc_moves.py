"""What the MC can do next: what this campaign offers, then the moves, and who is owed the spotlight."""

from collections.abc import Sequence

from rich.cells import cell_len

from mc_console.line.tokens import quote
from mc_console.story.prep import clocks, openings, spotlight
from mc_console.view.common.context import Pane, View
from mc_console.view.common.game_views import About
from mc_console.view.common.rows import (
    BLANK,
    Button,
    Do,
    Go,
    Row,
    Span,
    Type,
    fit,
    heading,
    hint,
    row,
    spaced,
)
from mc_rules.campaign import threats
from mc_rules.core.entities import Character, Threat

_MOST = 8
_TITLE = 12
_SHORT = 24


def _starting_a_note(label: str, note: str) -> Button:
    return Button(label, Type(f"note [{note}] "))


def _offered(group: openings.Group) -> list[Row]:
    """Gives each opening a row, unless they are all short enough to stand side by side."""
    buttons = [_starting_a_note(each.text, f"{group.whose}{each.text}") for each in group.openings]
    title = Span(fit(group.title, _TITLE - 1) + " ", "head")
    if all(cell_len(each.text) <= _SHORT and not each.remark for each in group.openings):
        return [row(title, *spaced(buttons), hang=_TITLE)]
    found = []
    for (text, remark), button in zip(group.openings, buttons, strict=True):
        found.append(
            row(title, text, Span(remark and f"  {remark}", "dim"), action=button.action, hang=_TITLE)
        )
        title = Span(" " * _TITLE)
    return found


def _moves(texts: Sequence[str], whose: str = "") -> list[Row]:
    return [row(*spaced(_starting_a_note(text, f"{whose}{text}") for text in texts))] if texts else []


def _whom_for(view: View, who: Character | None) -> list[Row]:
    party = view.world.here(Character)
    if not who or len(party) < 2:
        return []
    others = [Button(pc.name, Go("mc-moves", pc.id)) for pc in party if pc.id != who.id]
    return [
        row(
            Span(fit("For", _TITLE), "dim"),
            Span(who.name, "name"),
            Span(", or ", "dim"),
            *spaced(others),
            hang=_TITLE,
        )
    ]


def _drawing(view: View) -> Row:
    tables = [
        Button(table.name.lower(), Do(f"roll {quote(key)}"))
        for key, table in view.world.content.tables.items()
    ]
    npc = Button(f"an NPC ({key})" if (key := view.key("npc")) else "an NPC", Do("roll npc"))
    return row(Span(fit("Roll", _TITLE), "head"), *spaced([npc, *tables]), hang=_TITLE)


def _own_moves(view: View, who: Threat) -> list[Row]:
    kind = view.world.content.threats.get(who.kind)
    found = _moves(kind.moves, f"{who.name}: ") if kind else []
    for clock in who.clocks:
        coming = clock.lines[clock.filled] if clock.filled < clock.size else ""
        on = [Button("+1", action) for change, action in clocks.steps(view, who, clock) if change == "+1"]
        found.append(
            row(
                clocks.small(clock),
                f" {clock.name} ",
                *on,
                Span(coming and f" next: {coming}", "dim"),
                hang=2,
            )
        )
    return [BLANK, heading(who.name, who.kind), *found] if found else []


def rows(view: View, about: About = None) -> list[Row]:
    world = view.world
    who = world.find(about, Character) if isinstance(about, int) else None
    who = who or openings.pc_in_question(world)
    offered = [each for group in openings.groups(view, who) for each in _offered(group)]
    scene = threats.in_the_scene(world)[:_MOST]
    nobody = hint("Nobody is in the scene. A threat who joins it shows its impulse here.", Go("threats"))
    return [
        *(offered or [nobody]),
        *_whom_for(view, who),
        _drawing(view),
        BLANK,
        *_moves(world.content.mc_moves),
        BLANK,
        heading("Spotlight", "longest wait first"),
        *spotlight.rows(view),
        *(each for threat in scene for each in _own_moves(view, threat)),
    ]


def page(view: View, about: About) -> Pane:
    """`about` is the PC whose troubles are offered. Otherwise it is whoever rolled last."""
    who = view.world.find(about, Character) if isinstance(about, int) else None
    return Pane(
        lambda view: f"{view.world.game.mc} moves" + (f" for {who.name}" if who else ""),
        "What to do on a miss, or when the players wait for something to happen. What this campaign offers "
        "comes first, and then the general moves. Choosing one starts a private note.",
        lambda view: rows(view, about),
    )
