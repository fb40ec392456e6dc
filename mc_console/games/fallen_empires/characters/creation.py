"""The creation wizard. Every tick is a line, so any step can be left and finished later."""

from collections.abc import Callable
from dataclasses import replace

from mc_console.games.fallen_empires.characters import gear_rows
from mc_console.games.fallen_empires.economy import holding_rows
from mc_console.games.fallen_empires.economy.holding_rows import has, tally_heading, toggled
from mc_console.games.fallen_empires.panes.party import FROM_PAPER, PAPER, stat_text
from mc_console.games.fallen_empires.session import hx
from mc_console.games.fallen_empires.session.start import highlight_row
from mc_console.line.tokens import quote
from mc_console.view.common.actions import Ways, as_item, as_menu, line_for
from mc_console.view.common.context import Pane, Step, View
from mc_console.view.common.game_views import About
from mc_console.view.common.rows import (
    BLANK,
    Ask,
    Button,
    Choose,
    Do,
    Fill,
    Go,
    Row,
    Span,
    bullet,
    fit,
    heading,
    hint,
    row,
    spaced,
)
from mc_rules.core.words import exactly, listed, signed
from mc_rules.games.fallen_empires.characters import history, sheets, tallies
from mc_rules.games.fallen_empires.characters.sheets import playbook_of
from mc_rules.games.fallen_empires.characters.tallies import Tally
from mc_rules.games.fallen_empires.model.content import STATS, Playbook, pack
from mc_rules.games.fallen_empires.model.entities import Pc

_NEWEST = "newest"
_ON = Go("create", _NEWEST)


def _naming(view: View, playbook: Playbook) -> Choose:
    def named(name: str) -> Do:
        return Do(line_for(view, None, "pc", name, playbook.id), _ON)

    ways: Ways = [("A name of your own…", Fill("pc", (("playbook", playbook.id),), ("name",), _ON))]
    ways += [(name, named(name)) for name in playbook.names if not exactly(name, view.world.state.names)]
    menu = as_menu(f"Name the {playbook.name.lower()}", ways)
    return replace(menu, own=lambda name: as_item(name, named(name)))


def _playbooks(view: View) -> list[Row]:
    books = [
        row(Span(fit(book.name, 17), "name"), Span(book.text, "dim"), action=_naming(view, book), hang=17)
        for book in pack(view.world).playbooks.values()
    ]
    paper = Button("Enter a character made on paper", FROM_PAPER)
    unfinished = [Button(pc.name, Go("create", pc.id)) for pc in view.world.in_play(Pc)]
    again = [row(Span("Or go on with: ", "dim"), *unfinished, hang=2)] if unfinished else []
    return [heading("Choose a playbook"), *books, BLANK, row(paper), *again]


def _look(view: View, who: Pc) -> list[Row]:
    name = view.name(who)
    found = [heading("Look", "one from each line")]
    for words in playbook_of(view.world, who).looks:
        looks = {word: quote(toggled(who.look, word, words), always=True) for word in words}
        found.append(
            row(
                *(
                    Button(word, Do(f"{name} set look={look}"), has(who.look, word))
                    for word, look in looks.items()
                ),
                hang=2,
            )
        )
    edits = [
        Button(label, Fill(f"{name} set", only=(field,)))
        for label, field in (("Own words", "look"), ("Rename", "name"), ("Goals", "goals"))
    ]
    return [*found, BLANK, row(*edits)]


def _stats(view: View, who: Pc) -> list[Row]:
    name, lines = view.name(who), playbook_of(view.world, who).stats
    keys = [(str(place), Do(f"{name} set stats={place}")) for place in range(1, len(lines) + 1)]
    labels = [
        "  ".join(f"{stat} {stat_text(value)}" for stat, value in zip(STATS, line, strict=True))
        for line in lines
    ]
    found = [
        row(f"{key} ", Button(label, action, who.stat_line == int(key)), keys=keys)
        for (key, action), label in zip(keys, labels, strict=True)
    ]
    own = Button("Type them in", Fill(f"{name} set", only=STATS))
    return [heading("Stat line", "choose one"), *found, BLANK, row(f"Now: {sheets.stat_line(who)} ", own)]


def _moves(view: View, who: Pc) -> list[Row]:
    book = playbook_of(view.world, who)
    fixed = [
        row(Span("✓ ", "good"), Span(move.name, "name"), Span(f"  {move.text}", "dim"), hang=4)
        for move in map(view.world.move, book.fixed)
    ]
    chosen = [
        tally_heading(tallies.moves(view.world, who)),
        *(gear_rows.move_row(view, who, key) for key in book.moves),
    ]
    first = [Button(move.name, Ask("roller", move.id)) for move in map(view.world.move, book.learn_first)]
    advice = [
        BLANK,
        row(Span("Every PC has the battle moves. Learn these first: ", "dim"), *spaced(first), hang=2),
    ]
    return [
        *(chosen if book.moves else []),
        *([heading("Always has"), *fixed] if fixed else []),
        *(advice if first else []),
    ]


def _history(view: View, who: Pc) -> list[Row]:
    book, name, others = playbook_of(view.world, who), view.name(who), history.others(view.world, who)
    if not others:
        return [
            hint("The history round waits until there are other PCs. Come back from the sheet."),
            row(Button("Create the next PC", Go("create"))),
        ]
    how = "Ask one, some or all of these. Each names one PC, unless it asks for several."
    found = [
        heading(f"{who.name} asks the table"),
        hint(how if book.history_default else "Sort every other PC into one of these."),
    ]
    for question in book.history:
        named = [
            Button(pc.name, Do(f"{name} hx {view.name(pc)} ={question.hx}"), who.hx.get(pc.id) == question.hx)
            for pc in others
        ]
        found.append(row(f"{question.text} ", Span(f"{signed(question.hx)}  ", "accent"), *named, hang=4))
    if book.history_default and (rest := [pc.name for pc in others if pc.id not in who.hx]):
        defaults = [Button(signed(value), Do(f"{name} hx-rest {value}")) for value in book.history_default]
        found.append(row(f"Everyone else ({listed(rest)}) ", *defaults, hang=4))
    turns = [Button(pc.name, Go("create", pc.id, "History")) for pc in others if pc.in_play]
    return [*found, row(Span("Next turn: ", "dim"), *turns, hang=4), BLANK, *hx.grid(view)]


def _highlights(view: View, who: Pc) -> list[Row]:
    closest = [pc.name for pc in history.closest(view.world, who)]
    ask = f"{listed(closest, 'or') or 'The PC with the highest Hx'} picks one, and the MC picks another."
    return [
        tally_heading(tallies.highlights(who)),
        hint(ask),
        highlight_row(view, who),
    ]


def _tallies(view: View, who: Pc) -> dict[str, list[Tally]]:
    world = view.world
    mount = [tallies.mount(who)] if playbook_of(world, who).mount else []
    return {
        "Look": [Tally("Look", int(bool(who.look)), 1, 1)],
        "Stats": [Tally("Stat line", int(any(who.stats.values())), 1, 1)],
        "Moves": [tallies.moves(world, who)],
        "Gear": tallies.gear(world, who) + gear_rows.detail_tallies(view, who),
        "Holdings": mount + tallies.holdings(world, who),
        "History": [tallies.hx(world, who)],
        "Highlights": [tallies.highlights(who)],
    }


def _done(view: View, who: Pc) -> list[Row]:
    amiss = [
        bullet(Span(f"{tally.name}: {tally}", "warn"), action=Go("create", who.id, step))
        for step, counts in _tallies(view, who).items()
        for tally in counts
        if not tally.right
    ]
    ways = row(
        Button("To the table", Go(""), tone="main"),
        Button("Create the next PC", Go("create")),
        Button("The sheet", Go("sheet", who.id)),
    )
    verdict = (
        heading("Still to choose or correct", "none of it stops play")
        if amiss
        else heading(f"{who.name} is ready")
    )
    return [ways, BLANK, verdict, *amiss]


def _from_paper(view: View, who: Pc) -> list[Row]:
    """What the form leaves out. The player has chosen already, so names are enough."""
    book = playbook_of(view.world, who)
    moves = [gear_rows.move_row(view, who, key).parts[0] for key in book.moves]
    ways = row(
        Button("To the table", Go(""), tone="main"),
        Button("The next from paper", FROM_PAPER),
        Button("Every step", Go("create", who.id)),
    )
    return [
        *([tally_heading(tallies.moves(view.world, who)), row(*moves)] if moves else []),
        *gear_rows.rows(view, who),
        BLANK,
        heading("Hx", "type each number in its cell"),
        *hx.grid(view),
        BLANK,
        ways,
    ]


_STEPS: dict[str, Callable[[View, Pc], list[Row]]] = {
    "Look": _look, "Stats": _stats, "Moves": _moves, "Gear": gear_rows.rows, "Holdings": holding_rows.rows,
    "History": _history, "Highlights": _highlights, "Done": _done,
}  # fmt: skip


def _step(name: str, id_: int) -> Step:
    def done(view: View) -> bool:
        counts = _tallies(view, view.world.get(id_, Pc))
        return name in counts and all(tally.right for tally in counts[name])

    return Step(name, lambda view: _STEPS[name](view, view.world.get(id_, Pc)), done)


def page(view: View, about: About) -> Pane:
    party = view.world.all(Pc)
    chosen = party[-1].id if about in (_NEWEST, PAPER) and party else about
    who = view.world.find(chosen, Pc) if isinstance(chosen, int) else None
    if who is None:
        return Pane(
            lambda view: "A new PC", "Choose a playbook and a name. The other steps follow.", _playbooks
        )
    id_, holds = who.id, who.holdings or playbook_of(view.world, who).mount

    def title(view: View) -> str:
        return f"{view.world.name(id_)} the {playbook_of(view.world, view.world.get(id_, Pc)).name.lower()}"

    if about == PAPER:
        return Pane(
            title,
            "Tick what their sheet has. Each tick takes effect at once.",
            lambda view: _from_paper(view, view.world.get(id_, Pc)),
        )
    return Pane(
        title,
        "Each tick takes effect at once. A count that is off draws a warning and nothing more, so any step "
        "can be skipped and finished later from the sheet.",
        steps=tuple(_step(name, id_) for name in _STEPS if name != "Holdings" or holds),
        bookmark=f"create:{id_}",
    )
