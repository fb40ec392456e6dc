"""Which parts of a row the last line changed, so that they can stand out."""

from collections.abc import Iterable
from dataclasses import replace
from difflib import SequenceMatcher

from mc_console.view.common.rows import Ask, Button, Go, Row, Span

BySubject = dict[Ask | Go, Row]


def _subject(row: Row) -> Ask | Go | None:
    """Returns whom or what a row is about, which is what Enter on it opens."""
    action = row.action or next((part.action for part in row.parts if isinstance(part, Button)), None)
    return action if isinstance(action, Ask | Go) else None


def by_subject(rows: Iterable[Row]) -> BySubject:
    return {subject: row for row in rows if (subject := _subject(row))}


def _telling(row: Row) -> dict[int, str]:
    """Returns the texts of a row that can tell of a change, by their places among its parts."""
    spans = {place: part for place, part in enumerate(row.parts) if isinstance(part, Span)}
    return {place: span.text.strip() for place, span in spans.items() if _can_tell(span)}


def _can_tell(span: Span) -> bool:
    """Rules out padding, headings and dim prose, which move with the room. A dim zero is a value."""
    if not span.text.strip(" ·\n") or span.tone == "head":
        return False
    return span.tone != "dim" or set(span.text) <= set("○ 0")


def marked(row: Row, earlier: BySubject) -> Row:
    """Returns the row, marked wherever it differs from the earlier row about the same subject."""
    subject = _subject(row) if earlier else None
    before = earlier.get(subject) if subject else None
    if before is None or row.parts == before.parts:
        return row
    old, new = _telling(before), _telling(row)
    places = list(new)
    changed: set[int] = set()
    matcher = SequenceMatcher(None, list(old.values()), list(new.values()), autojunk=False)
    for edit, _, _, first, end in matcher.get_opcodes():
        if edit != "equal":
            changed.update(places[first:end])
    return replace(row, changed=frozenset(changed))
