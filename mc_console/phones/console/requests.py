"""What phones have sent, as rows for Waiting and as a few words for the top line."""

from collections.abc import Iterable

from rich.cells import cell_len

from mc_console.phones.status import Asked, Phones
from mc_console.view.common.context import View
from mc_console.view.common.events import DOT, dice_sum, run_on
from mc_console.view.common.rows import Button, Do, Fill, Go, Part, Row, Span, fit, hint, row, spaced

_IN_THE_PANE = 3
_LEAST_SAID = 16


def _key(view: View, name: str) -> str:
    return view.key(name).replace("Ctrl+", "^")


def width_of_parts(parts: Iterable[Part]) -> int:
    return sum(
        cell_len(part.label) + 2 if isinstance(part, Button) else cell_len(part.text) for part in parts
    )


def buttons(view: View, asked: Asked, is_first: bool) -> list[Part]:
    """The keys are named only on the request that they answer."""
    yes, no = (f" {_key(view, name)}".rstrip() * is_first for name in ("accept", "decline"))
    return spaced(
        [
            Button(("admit" if asked.joins else "accept") + yes, Do(f"accept {asked.number}"), tone="main"),
            Button(f"decline{no}", Do(f"decline {asked.number}"), tone="dim"),
        ]
    )


def _outcome(asked: Asked) -> list[Span]:
    preview = asked.preview()
    if preview.refusal:
        return [Span(f"No longer fits. {preview.refusal}", "warn")]
    if dice := preview.dice:
        return [Span(f"{dice.headline}: {dice_sum(dice)}"), DOT, Span("accepting rolls", "dim")]
    return run_on(event for event in preview.events if event.kind != "forecast")


def _rows_of(view: View, asked: Asked, is_first: bool, in_full: bool) -> list[Row]:
    offered = buttons(view, asked, is_first)
    if in_full:
        offered += [
            Span(" "),
            Button("say why…", Fill("decline", (("number", str(asked.number)),), ("why",))),
        ]
    who = [Span(f"#{asked.number} ", "accent"), Span(asked.who, "name")]
    says = f" {asked.says} " if asked.joins else f" sends {asked.says}"
    room = view.width - width_of_parts((*who, *offered))
    if not asked.joins:  # Its outcome says the rest, on the next row.
        says = f"{says if in_full or cell_len(says) < room else fit(says, max(room - 1, _LEAST_SAID))} "
    outcome = _outcome(asked)
    return [
        row(*who, says, *offered, hang=2),
        *([row(Span("  → ", "dim"), *outcome, hang=4)] if outcome else []),
        *([row(Span(f"  ! {asked.doubt}", "warn"), hang=4)] if asked.doubt else []),
    ]


def rows(view: View, phones: Phones, in_full: bool = False) -> list[Row]:
    """Oldest first. In the pane they leave room for the table's own business."""
    most = len(phones.asked) if in_full else 1 if view.brief else _IN_THE_PANE
    shown, later = phones.asked[:most], phones.asked[most:]
    found = [each for at, asked in enumerate(shown) for each in _rows_of(view, asked, not at, in_full)]
    if later:
        senders = ", ".join(dict.fromkeys(asked.who for asked in later))
        found.append(hint(fit(f"  {len(later)} more from {senders}", view.width).rstrip(), Go("waiting")))
    return found


def status(view: View, phones: Phones) -> list[Span]:
    """It names the request that the keys answer, since a page may be covering Waiting."""
    if not phones.url:
        return []
    if not phones.asked:
        connected = sum(each.connected for each in phones.seated)
        return [Span(f" phones: {connected or 'on'} ·", "accent")]
    first, waits = phones.asked[0], "waits" if len(phones.asked) == 1 else "wait"
    said = f"admit {first.joins}" if first.joins else f"{first.who}: {first.says}"
    said += " (taken)" if first.joins and first.doubt else ""
    key = f" {_key(view, 'accept')} " if view.keys else " "
    said = fit(said, max(view.width // 2 - 14, 8)).rstrip()
    return [Span(f" phones: {len(phones.asked)} {waits} ·", "warn"), Span(key, "accent"), Span(f"{said} ·")]
