"""Everyone's Hx on one grid, and the session-end review around it."""

from functools import partial

from rich.cells import cell_len

from mc_console.games.fallen_empires.panes import offers
from mc_console.games.shared import checklists
from mc_console.games.shared.party import stat_text
from mc_console.story.memory import loose_ends
from mc_console.view.common.actions import Ways, as_buttons, as_menu
from mc_console.view.common.context import Pane, View
from mc_console.view.common.rows import (
    BLANK,
    Button,
    Choose,
    Do,
    Fill,
    Go,
    MenuItem,
    Part,
    Row,
    Span,
    Tone,
    bullet,
    fit,
    heading,
    hint,
    row,
    widest,
)
from mc_rules.core.business import Offer
from mc_rules.core.events import Event, with_facts
from mc_rules.core.words import signed
from mc_rules.games.fallen_empires.characters import history
from mc_rules.games.fallen_empires.model.entities import Pc
from mc_rules.games.fallen_empires.model.facts import HxMoved

Moves = dict[tuple[int, ...], list[Event]]
_LEAST_NAME = 14
_LEAST_CELL = 8
_USUAL_CELL = 12


def _events(view: View, kind: str) -> list[Event]:
    log = view.table.log
    entries = log.entries(log.find(session=view.world.campaign.session, kind=kind))
    return [event for entry in entries for event in entry.events if event.kind == kind]


def _moves(view: View) -> Moves:
    found: Moves = {}
    for event in _events(view, "hx"):
        found.setdefault(event.who, []).append(event)
    return found


def _change(before: int, after: int) -> str:
    """Words a change of Hx, as in `0→+1`."""
    return f"{stat_text(before).strip()}→{stat_text(after).strip()}"


def _cell(view: View, who: Pc, other: Pc, moved: list[Event], width: int) -> Button:
    line = f"{view.name(who)} hx {view.name(other)}"
    ways: Ways = [
        (f"Set to {signed(n)}", Do(f"{line} ={n}")) for n in range(history.HIGHEST, history.LOWEST - 1, -1)
    ]
    ways += [("Up by 1", Do(f"{line} +1")), ("Down by 1", Do(f"{line} -1"))]
    text = stat_text(who.hx.get(other.id, 0))
    if moved and view.world.campaign.session:
        steps = [step for _, step in with_facts(moved, HxMoved)]
        reset = "↺" if any(step.resets for step in steps) else ""
        text = _change(steps[0].before, who.hx.get(other.id, 0)) + reset
    menu = as_menu(f"{who.name}'s Hx with {other.name}", ways)
    below = (MenuItem(signed(-n), Do(f"{line} ={-n}"), key=str(n)) for n in range(1, 1 - history.LOWEST))
    keys: Ways = [(str(n), Do(f"{line} ={n}")) for n in range(history.HIGHEST + 1)]
    keys.append(("-", Choose(menu.title, tuple(below))))
    unchanged: Tone = "" if other.id in who.hx else "dim"
    tone: Tone = "accent" if "→" in text else unchanged
    return Button(text.center(width - 1), menu, tone=tone, keys=tuple(keys))


def grid(view: View, moved: Moves | None = None) -> list[Row]:
    """Draws everyone's Hx, a row for each PC's sheet. A name opens the whole row for typing."""
    party = view.world.in_play(Pc)
    if len(party) < 2:
        return [hint("Hx is between two PCs. Create another, and it shows here.", Go("create"))]
    name = widest((pc.name for pc in party), max(view.width - 1 - _USUAL_CELL * len(party), _LEAST_NAME))
    width = max(min((view.width - name - 1) // len(party), max(name + 1, _USUAL_CELL)), _LEAST_CELL)
    heads = "".join(fit(pc.name.center(width - 1), width - 1) + " " for pc in party)
    found = [
        row(
            Span(fit("with →", name) + " " if name > 5 else " " * (name + 1), "dim"),
            Span(heads, "name"),
            clip=True,
        )
    ]
    for who in party:
        now = " ".join(str(who.hx.get(other.id, 0)) for other in history.others(view.world, who))
        parts: list[Part] = [
            Button(fit(who.name, name), Fill(f"{view.name(who)} hx-row", (("values", now),)), tone="name")
        ]
        for other in party:
            own = Span(" ·".center(width - 1), "dim")
            parts += [
                Span(" "),
                own
                if other is who
                else _cell(view, who, other, (moved or {}).get((who.id, other.id), []), width),
            ]
        found.append(row(*parts, clip=True, detail=partial(_detail, who.id)))
    return found


def _reason(view: View, event: Event) -> Row:
    step, (who, other) = event.facts_of(HxMoved), map(view.world.name, event.who)
    assert step
    change = _change(step.before, step.after)
    reset = Span(f"  ↺ reset: {step.resets} experience" if step.resets else "", "good")
    return bullet(f"{who} with {other} {change}", Span(f"  {step.why or 'written in'}", "dim"), reset)


def _detail(id_: int, view: View) -> list[Row]:
    """Shows one PC's Hx both ways, and what changed it this session."""
    who = view.world.get(id_, Pc)
    others = [pc for pc in view.world.in_play(Pc) if pc.id != id_]
    column = widest((pc.name for pc in others), max(view.width * 2 // 5, _LEAST_NAME)) + 2

    own_title = f"{who.name}'s Hx with them"

    def both_ways(other: Pc) -> Row:
        own, theirs = (stat_text(a.hx.get(b.id, 0)) for a, b in ((who, other), (other, who)))
        return row(
            Span(fit(other.name, column - 2) + "  ", "name"),
            fit(own, cell_len(own_title) + 2),
            theirs,
            clip=True,
        )

    reasons = [_reason(view, e) for pair, events in _moves(view).items() if id_ in pair for e in events]
    return [
        row(Span(who.name, "name")),
        row(Span(f"{'':<{column}}{own_title}  theirs with {who.name}", "dim"), clip=True),
        *map(both_ways, others),
        BLANK,
        heading("This session"),
        *(reasons or [hint("None of these has changed.")]),
    ]


def review(view: View) -> list[Row]:
    moved = _moves(view)
    reasons = [_reason(view, event) for events in moved.values() for event in events]
    title = heading("Hx", "a row is that PC's sheet · → changed this session · ↺ reset")
    return [
        title,
        *grid(view, moved),
        *([BLANK, heading("Why it changed this session"), *reasons] if reasons else []),
    ]


def _choice(view: View, who: Pc, made: list[Event], owed: bool, column: int) -> Row:
    name = Span(fit(who.name, column), "name")
    if made and not owed:
        return row(Span("✓ ", "good"), name, "; ".join(event.text for event in made), hang=4)
    knows = as_buttons(offers.hx_choices(view, who, "knows"))
    return row(
        Span("○ ", "warn"),
        name,
        *knows,
        Button("nobody: misjudged by…", offers.misjudged(view, who)),
        hang=column + 2,
    )


def _end_rows(view: View) -> list[Row]:
    world = view.world
    if checklists.has_begun(view):
        return [*checklists.to_end(view), *review(view)]
    session = world.campaign.session
    asked = (offer for offer in world.all(Offer) if offer.kind == "hx-choice")
    owed = {offer.who for offer in asked if offer.facts["session"] == session}
    made = [event for event in _events(view, "choice") if event.data.get("session", session) == session]
    party = [pc for pc in world.all(Pc) if pc.id in owed or any(event.who[1] == pc.id for event in made)]
    column = widest((pc.name for pc in party), max(view.width // 3, _LEAST_NAME)) + 1
    found = [heading("Who knows them better than before?", "that PC's Hx with them goes up")] if party else []
    found += [
        _choice(view, pc, [e for e in made if e.who[1] == pc.id], pc.id in owed, column) for pc in party
    ]
    left = Span("  The rest can wait." if owed else "", "dim")
    found.append(checklists.closing_row(view, Button("Loose ends", Go("loose-ends")), left))
    ends = loose_ends.ends(view)
    return [*found, BLANK, *review(view), *([BLANK, heading("Loose ends"), *ends] if ends else [])]


_CELLS = "On a cell, type the number or press Enter. Enter on a name takes that PC's whole row at once."
PAGE = Pane(
    lambda view: "Hx",
    f"Everyone's Hx, now and at session start, and why it changed. {_CELLS}",
    review,
    detail_title="Both ways",
)
END = Pane(
    checklists.end_title,
    "Each player names someone who knows their character better, or failing that, someone who misjudged "
    f"them. It is the named PC's sheet that changes. {_CELLS}",
    _end_rows,
)
