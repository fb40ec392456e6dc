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
    """Returns a request's two buttons. Only the first request's name their keys, since the keys answer it."""
    yes, no = "admit" if asked.joins else "accept", "decline"
    if is_first:
        yes, no = f"{yes} {_key(view, 'accept')}".rstrip(), f"{no} {_key(view, 'decline')}".rstrip()
    accepting = Button(yes, Do(f"accept {asked.number}"), tone="main")
    return spaced([accepting, Button(no, Do(f"decline {asked.number}"), tone="dim")])


def _outcome(asked: Asked) -> list[Span]:
    preview = asked.preview()
    if preview.refusal:
        return [Span(f"No longer fits. {preview.refusal}", "warn")]
    if preview.message:
        return [Span(preview.message, "dim")]
    if dice := preview.dice:
        return [Span(f"{dice.headline}: {dice_sum(dice)}"), DOT, Span("accepting rolls", "dim")]
    return run_on(event for event in preview.events if event.kind != "forecast")


def _rows_of(view: View, asked: Asked, is_first: bool, in_full: bool) -> list[Row]:
    offered = buttons(view, asked, is_first)
    if in_full:
        saying_why = Fill("decline", (("number", str(asked.number)),), ("why",))
        offered += [Span(" "), Button("say why…", saying_why)]
    who = [Span(f"#{asked.number} ", "accent"), Span(asked.who, "name")]
    says = f" {asked.says}" if asked.joins else f" sends {asked.says}"
    room = view.width - width_of_parts((*who, *offered))
    # An answer may be cut short, since its outcome says the rest on the next row.
    if not (asked.joins or in_full) and cell_len(says) >= room:
        says = fit(says, max(room - 1, _LEAST_SAID))
    found = [row(*who, f"{says} ", *offered, hang=2)]
    if outcome := _outcome(asked):
        found.append(row(Span("  → ", "dim"), *outcome, hang=4))
    if asked.doubt:
        found.append(row(Span(f"  ! {asked.doubt}", "warn"), hang=4))
    return found


def rows(view: View, phones: Phones, in_full: bool = False) -> list[Row]:
    """Lists the requests, oldest first. In the pane, only a few show, to leave room for other business."""
    most = 1 if view.brief else _IN_THE_PANE
    if in_full:
        most = len(phones.asked)
    shown, later = phones.asked[:most], phones.asked[most:]
    found = [each for at, asked in enumerate(shown) for each in _rows_of(view, asked, at == 0, in_full)]
    if later:
        senders = ", ".join(dict.fromkeys(asked.who for asked in later))
        found.append(hint(fit(f"  {len(later)} more from {senders}", view.width).rstrip(), Go("waiting")))
    return found


def status(view: View, phones: Phones) -> list[Span]:
    """Returns the top line's words. They name the request that the keys answer, as a page may hide it."""
    if not phones.url:
        return []
    room = max(view.width // 2 - 14, 8)
    if phones.dropped and not phones.asked:
        whose = fit(", ".join(dict.fromkeys(phones.dropped)), room).rstrip()
        return [Span(f" phones: stale answer dropped ({whose}) ·", "warn")]
    if not phones.asked:
        connected = len([each for each in phones.seated if each.connected])
        return [Span(f" phones: {connected or 'on'} ·", "accent")]
    first, waits = phones.asked[0], "waits" if len(phones.asked) == 1 else "wait"
    said = f"admit {first.joins}" if first.joins else f"{first.who}: {first.says}"
    if first.joins and first.doubt:
        said += " (taken)"
    key = f" {_key(view, 'accept')} " if view.keys else " "
    said = fit(said, room).rstrip()
    return [Span(f" phones: {len(phones.asked)} {waits} ·", "warn"), Span(key, "accent"), Span(f"{said} ·")]
