"""Custom moves and love letters: read, write, edit and erase them."""

from mc_console.view.common.actions import line_for, move_action
from mc_console.view.common.context import View
from mc_console.view.common.rows import (
    BLANK,
    Action,
    Ask,
    Button,
    Choose,
    Do,
    Fill,
    MenuItem,
    Row,
    Span,
    heading,
    hint,
    row,
    spaced,
)
from mc_console.view.moves import card, reference
from mc_rules.core.business import Offer
from mc_rules.core.entities import Character, CustomMove, Prepared
from mc_rules.core.pack_format import Result


def written(view: View) -> list[CustomMove]:
    """The custom moves and love letters. A move that was typed in for one character's sheet is not one."""
    return [custom for custom in view.world.all(CustomMove) if custom.move.group == "custom"]


def _by_band(numbers: list[int]) -> str:
    return ",".join(map(str, numbers)) if any(numbers) else ""


def _granted(result: Result, what: str) -> int:
    return sum(effect.amount for effect in result.effects if effect.do == what)


def edit(view: View, custom: CustomMove) -> Fill:
    """Opens the form that wrote a custom move, filled in with its present text."""
    move, threat = custom.move, view.world.find(custom.threat, Prepared)
    if custom.prose:
        owner = _for(threat) if threat and not threat.removed else ()
        verb = "write-move" if custom.letter_to is None else f"{view.name(custom.letter_to)} write-letter"
        return Fill(verb, (*owner, ("name", move.name), ("text", custom.prose)))
    results = (move.strong, move.weak, move.miss)
    values = {
        "name": move.name, "text": move.text, "stat": move.stat,
        "strong": move.strong.text, "weak": move.weak.text, "miss": move.miss.text,
        "options": "; ".join(option.text for option in move.options),
        "picks": _by_band([result.picks for result in results]),
        "hold": _by_band([_granted(result, "hold") for result in results]),
        "forward": _by_band([_granted(result, "forward") for result in results]),
        "threat": threat.name if threat and not threat.removed else "",
    }  # fmt: skip
    head = "move" if custom.letter_to is None else f"{view.name(custom.letter_to)} letter"
    return Fill(head, tuple((name, text) for name, text in values.items() if text))


def _for(owner: Prepared | None) -> tuple[tuple[str, str], ...]:
    return (("threat", owner.name),) if owner else ()


def new_move(owner: Prepared | None = None) -> Fill:
    return Fill("write-move", _for(owner))


def readers(view: View, owner: Prepared | None = None) -> Choose | None:
    """Asks whom a love letter is for, and then opens its form. It is None while there are no PCs."""
    party = view.world.in_play(Character)
    items = tuple(MenuItem(who.name, Fill(f"{view.name(who)} write-letter", _for(owner))) for who in party)
    return Choose("A love letter for whom?", items) if items else None


def move_rows(view: View, custom: CustomMove) -> list[Row]:
    world, move = view.world, custom.move
    reader = world.find(custom.letter_to, Character)
    full_name = move.name + (f" for {reader.name}" if reader else "")
    buttons = [Button("erase", Do(line_for(view, None, "unmove", full_name)))]
    if not (reader and reader.removed):
        make: Action = move_action(view, reader, move) if reader else Ask("roller", move.id)
        buttons = [Button("roll" if move.stat else "use", make), Button("edit", edit(view, custom)), *buttons]
    notes = [reference.rolled_with(view, move), world.name(custom.threat) if custom.threat else ""]
    if reader:
        is_waiting = any(offer.what == custom.key for offer in world.all(Offer))
        notes.append("sealed" if custom.sealed else "waiting" if is_waiting else "read")
        if custom.sealed:
            buttons.append(Button("hand it over now", Do(f"{view.name(reader)} deliver")))
    head = row(
        Span(full_name, "bold"), Span(f"  {' · '.join(filter(None, notes))} ", "dim"), *spaced(buttons)
    )
    return [
        head,
        *(row("  ", *each.parts, hang=each.hang + 2) for each in card.rows(view.world, move)),
    ]


def rows(view: View) -> list[Row]:
    every = written(view)
    to_whom = readers(view)
    moves = [each for c in every if c.letter_to is None for each in move_rows(view, c)]
    letters = [each for c in every if c.letter_to is not None for each in move_rows(view, c)]
    return [
        row(
            *spaced(
                [
                    Button("write a move", new_move()),
                    Button("write a love letter", to_whom) if to_whom else None,
                ]
            )
        ),
        BLANK,
        heading("Custom moves"),
        *(moves or [hint("None yet. Any PC can roll a custom move by its name.")]),
        BLANK,
        heading("Love letters"),
        *(letters or [hint("None yet. A love letter waits for its PC at the start of a session.")]),
    ]
