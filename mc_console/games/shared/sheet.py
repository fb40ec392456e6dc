"""The parts of a character's sheet that every game has. Every line of it is one key from a change."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from mc_console.fields.rows import labelled, section, stepper
from mc_console.line.tokens import quote
from mc_console.story.prep import custom
from mc_console.view.common.actions import move_action
from mc_console.view.common.context import Pane, View
from mc_console.view.common.game_views import About, PageMaker
from mc_console.view.common.rows import Action, Ask, Button, Do, Fill, Go, Part, Row, Span, bullet, row
from mc_console.view.moves import business
from mc_rules.campaign.people import takeable
from mc_rules.core.entities import Character, CustomMove, Someone
from mc_rules.core.pack_format import Move
from mc_rules.core.state import C, World
from mc_rules.core.words import signed
from mc_rules.moves import boons, traits
from mc_rules.sheet import values

NOBODY = row(Span("There are no PCs yet. ", "dim"), Button("Create a PC", Go("create")))
_HELP = "The whole sheet. Enter changes a line or rolls a move, and + and - change a number."


def title(world: World, who: Character) -> str:
    return " · ".join(filter(None, (who.name, values.playbook_name(world, who), who.fate)))


def page(
    kind: type[C], rows: Callable[[View, C], list[Row]], key: str = "sheet", help_: str = _HELP, of: str = ""
) -> PageMaker:
    """The page `key` about one PC, which asks whom if it must. `of` ends its title."""

    def whose(view: View) -> list[Row]:
        return [row(who.name, action=Go(key, who.id)) for who in view.world.all(kind)] or [NOBODY]

    def made(view: View, about: About) -> Pane:
        if not (isinstance(about, int) and view.world.find(about, kind)):
            return Pane(lambda view: "Whose?", help_, whose)
        return Pane(
            lambda view: title(view.world, view.world.get(about, kind)) + (of and f" · {of}"),
            help_,
            lambda view: rows(view, view.world.get(about, kind)),
        )

    return made


def attendance(view: View, who: Character, label: str = "here") -> Button:
    return Button(label, Do(f"{view.name(who)} {'present' if who.absent else 'absent'}"), not who.absent)


def ways_row(view: View, who: Character, *more: Button | None) -> Row:
    return row(
        Button("Actions", Ask("person", who.id)),
        Button("Edit anything", Fill(f"{view.name(who)} set")),
        Button("Creation steps", Go("create", who.id)),
        attendance(view, who) if who.in_play else None,
        *more,
    )


def counter(view: View, who: Someone, verb: str, value: str, *more: Part) -> Row:
    """A number that its own verb moves up and down."""
    down, up = (Do(f"{view.name(who)} {verb} {by}") for by in ("-1", "+1"))
    found = stepper(verb.capitalize(), value, down, up)
    return replace(found, parts=(*found.parts, *more))


def switch_rows(view: View, who: Someone, own: Iterable[str] = ()) -> list[Row]:
    """Those of their moves, any others of their `own`, and those that anyone's moves can put on them."""
    world = view.world
    every = [trait for pc in world.all(Character) for key in pc.moves for trait in world.move(key).traits]
    of_moves = traits.switches_of(world, who) if isinstance(who, Character) else []
    shown = {*own, *who.switches, *(each.id for each in of_moves), *(trait.when_target for trait in every)}
    ticks = [
        Button(each.name, Do(f"{view.name(who)} set {key}={'no' if on else 'yes'}"), on)
        for key, each in world.content.switches.items()
        if key in shown
        for on in [world.switched(who, key)]
    ]
    return [labelled("Just now", *ticks)] if ticks else []


def bonus_rows(view: View, who: Character, switches: Iterable[str] = ()) -> list[Row]:
    """Whatever bears on their next rolls, and their hold."""
    found = [counter(view, who, kind, signed(getattr(who, kind))) for kind in ("forward", "ongoing")]
    found += switch_rows(view, who, switches)
    for boon in boons.boons_of(view.world, who):
        end = Button("end", Fill(f"{view.name(who)} clear", (("what", boon.label),)))
        found.append(bullet(f"{boons.describe(view.world, boon)} ", end))
    return [*found, *business.hold_rows(view, who)]


def move_row(move: Move, action: Action, *more: Button, label: str = "") -> Row:
    return bullet(Button(label or move.name, action, tone="name"), *more, Span(f" {move.text}", "dim"))


def read(move: Move) -> Button:
    return Button("read", Ask("roller", move.id))


def move_rows(view: View, who: Character, *more: Button) -> list[Row]:
    world, name = view.world, view.name(who)
    found = section("Moves", Button("+ take", Fill(f"{name} take")) if takeable(world) else None, *more)
    written = {each.key: each for each in world.all(CustomMove)}
    for move in map(world.move, who.moves):
        own = written.get(move.id)
        whole = Button("edit", Fill(f"{name} learn", custom.edit(view, own).values)) if own else read(move)
        give_up = Button("give up", Do(f"{name} untake {quote(move.id)}"))
        found.append(move_row(move, move_action(view, who, move), whole, give_up))
    return found


def gear_heading(view: View, who: Someone, *more: Button) -> list[Row]:
    return section("Gear", Button("+ add", Fill(f"{view.name(who)} gear")), *more)


def item_row(view: View, who: Someone, name: str, *described: Part | str | None) -> Row:
    give = Button("give", Fill(f"{view.name(who)} give", (("names", name),), ("other",)))
    return bullet(*described, give, Button("lose", Do(f"{view.name(who)} ungear {quote(name, always=True)}")))
