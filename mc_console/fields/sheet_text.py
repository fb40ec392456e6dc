"""Draws a `Sheet` as headings and lines of plain words, for an export."""

from collections.abc import Iterator

from mc_console.fields.brief import merged
from mc_console.view.common.game_views import Section
from mc_console.view.common.sheets import Role, Sheet, SheetEntry, SheetPart
from mc_rules.core.own_words import Words

_ORDER: tuple[Role, ...] = (
    "stats", "tracks", "about", "status", "history", "now", "moves", "gear", "holdings", "advances",
)  # fmt: skip


def _noted(text: str, entry: SheetEntry) -> str:
    return f"{text} ({entry.note})" if entry.note else text


def _labelled(entry: SheetEntry) -> str:
    if not entry.value:
        return ""
    size = f" of {entry.boxes.size}" if entry.boxes else ""
    return _noted(f"{entry.label}: {entry.value}{size}", entry)


def _item(entry: SheetEntry) -> str:
    if entry.move:
        return " ".join(filter(None, (f"{entry.label}.", entry.about, *entry.details)))
    text = _noted(f"{entry.label} {entry.value}".strip(), entry)
    return f"{text}: {'; '.join(entry.details)}" if entry.details else text


def _carried(entry: SheetEntry) -> str:
    return ", ".join(filter(None, (_noted(entry.label, entry), entry.value)))


def _sections(part: SheetPart) -> Iterator[Section]:
    # Of things that each have a box, only those that are marked are worth a line. A stat always is.
    entries = [entry for entry in part.entries if entry.marked is not False or part.role == "stats"]
    if part.shape == "tiles" and part.entries:
        tiles = ", ".join(_item(entry) for entry in entries if entry.value or entry.marked)
        yield "", [f"{part.title}: {tiles or 'none'}"]
    elif part.shape == "list":
        yield part.title, [_carried(entry) if part.role == "gear" else _item(entry) for entry in entries]
    else:
        for entry in part.entries:
            if entry.ticks and not entry.value:
                yield entry.label, entry.ticked
            else:
                yield part.title, [_labelled(entry)]


def sections(sheet: Sheet, words: Words) -> list[tuple[str, list[str]]]:
    """Returns each heading with its lines. The first heading is blank, and has whatever fits on one line."""
    opening: Section = "", [sheet.playbook and f"{words.playbook_title}: {sheet.playbook}"]
    return merged([opening, *(section for part in sheet.parts_for(*_ORDER) for section in _sections(part))])
