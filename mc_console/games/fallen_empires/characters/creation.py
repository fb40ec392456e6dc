"""The steps that make a Fallen Empires PC."""

from mc_console.fields import rows as fields
from mc_console.fields import sheet_fields
from mc_console.games.fallen_empires.characters import choices
from mc_console.games.fallen_empires.economy import choices as holdings
from mc_console.games.fallen_empires.panes.party import FROM_PAPER, PAPER
from mc_console.games.fallen_empires.session import hx
from mc_console.games.shared import choices as common
from mc_console.games.shared import creation, sheet, ticks
from mc_console.games.shared.creation import Stage, Wizard
from mc_console.view.common.context import Pane, View
from mc_console.view.common.game_views import About
from mc_console.view.common.phone_parts import Player
from mc_console.view.common.questions import Question
from mc_console.view.common.rows import (
    BLANK,
    Ask,
    Button,
    Do,
    Fill,
    Go,
    Row,
    Span,
    heading,
    hint,
    row,
    spaced,
)
from mc_rules.core.state import World
from mc_rules.core.words import listed, signed
from mc_rules.games.fallen_empires.characters import history
from mc_rules.games.fallen_empires.characters.sheets import playbook_of
from mc_rules.games.fallen_empires.model.entities import Pc
from mc_rules.sheet import values


def _look(view: View, who: Pc) -> list[Row]:
    edits = [
        Button(label, Fill(f"{view.name(who)} set", only=(field,)))
        for label, field in (("Own words", "look"), ("Rename", "name"), ("Goals", "goals"))
    ]
    return [*creation.ticked(view, who, choices.look), BLANK, row(*edits)]


def _moves(view: View, who: Pc) -> list[Row]:
    book, found = playbook_of(view.world, who), creation.ticked(view, who, common.moves)
    found += [heading("Always has")] if book.fixed else []
    for move in map(view.world.move, book.fixed):
        found.append(row(Span("✓ ", "good"), Span(move.name, "name"), Span(f"  {move.text}", "dim"), hang=4))
    if first := [
        Button(move.name, Ask("roller", move.id)) for move in map(view.world.move, book.learn_first)
    ]:
        advice = Span("Every PC has the battle moves. Learn these first: ", "dim")
        found += [BLANK, row(advice, *spaced(first), hang=2)]
    return found


def _gear(view: View, who: Pc) -> list[Row]:
    name = view.name(who)
    more = row(
        Button("Other gear", Fill(f"{name} gear")),
        Button("Weapon in hand", Fill(f"{name} wield")),
        Button("Equipment", Fill(f"{name} set", only=("equipment",))),
    )
    return [*creation.ticked(view, who, choices.carried), BLANK, more]


def _ask_details(player: Player, who: Pc) -> list[Question]:
    asked = sheet_fields.question(
        player, "create:details", "Details", values.added_to(player.world, who), "creation"
    )
    return [asked._replace(done=bool(who.sheet))]


def _details(view: View, who: Pc) -> list[Row]:
    return fields.rows(view, who, values.added_to(view.world, who))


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
    (asked,) = choices.highlights(creation.as_player(view, who), who)
    return [*ticks.rows(asked), hint(asked.text)]


def _stages(world: World, who: Pc) -> list[Stage[Pc]]:
    """Details are the fields that packs add."""
    holds = who.holdings or playbook_of(world, who).mount
    return [
        Stage(
            "Stats",
            lambda player, who: [common.stats(player, who.stat_line)],
            lambda view, who: creation.stat_rows(view, who, who.stat_line),
        ),
        Stage("Look", choices.look, _look),
        Stage("Moves", common.moves, _moves),
        Stage("Gear", choices.carried, _gear),
        *([Stage("Holdings", holdings.questions, holdings.rows)] if holds else []),
        *([Stage("Details", _ask_details, _details)] if values.added_to(world, who) else []),
        Stage("History", choices.hx, _history),
        Stage("Highlights", choices.highlights, _highlights),
    ]


WIZARD = Wizard(Pc, _stages, lambda world: row(Button("Enter a character made on paper", FROM_PAPER)))


def _from_paper(view: View, who: Pc) -> list[Row]:
    """Asks for what the form leaves out. The player has chosen already, so the moves' names are enough."""
    ways = row(
        Button("To the table", Go(""), tone="main"),
        Button("The next from paper", FROM_PAPER),
        Button("Every step", Go("create", who.id)),
    )
    grid = [heading("Hx", "type each number in its cell"), *hx.grid(view)]
    return [
        *creation.ticked(view, who, common.moves, is_brief=True),
        *_gear(view, who),
        BLANK,
        *grid,
        BLANK,
        ways,
    ]


def page(view: View, about: About) -> Pane:
    if about == PAPER and (party := view.world.all(Pc)):
        help_ = "Tick what their sheet has. Each tick takes effect at once."
        return sheet.page(Pc, _from_paper, "create", help_)(view, party[-1].id)
    return WIZARD.page(view, about)
