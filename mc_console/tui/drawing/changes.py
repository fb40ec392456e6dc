"""Which parts of a row the last line changed, so that they can stand out."""

from collections.abc import Iterable
from dataclasses import replace
from difflib import SequenceMatcher

from mc_console.view.common.rows import Ask, Button, Go, Row, Span

BySubject = dict[Ask | Go, Row]


def _subject(row: Row) -> Ask | Go | None:
    """Whom or what it is about, which is what Enter on it opens."""
    action = row.action or next((part.action for part in row.parts if isinstance(part, Button)), None)
    return action if isinstance(action, Ask | Go) else None


def by_subject(rows: Iterable[Row]) -> BySubject:
    return {subject: row for row in rows if (subject := _subject(row))}


def _telling(row: Row) -> dict[int, str]:
    """Its words by their places. Padding and dim prose move with the room for them, and tell nothing."""
    return {
        place: part.text.strip()
        for place, part in enumerate(row.parts)
        if isinstance(part, Span)
        and part.text.strip(" ·\n")
        and part.tone != "head"
        and not (part.tone == "dim" and not set(part.text) <= set("○ 0"))
    }


def marked(row: Row, earlier: BySubject) -> Row:
    before = earlier.get(subject) if earlier and (subject := _subject(row)) else None
    if before is None or row.parts == before.parts:
        return row
    old, new = _telling(before), _telling(row)
    places = list(new)
    edits = SequenceMatcher(None, list(old.values()), list(new.values()), autojunk=False).get_opcodes()
    changed = (places[at] for edit, _, _, first, end in edits if edit != "equal" for at in range(first, end))
    return replace(row, changed=frozenset(changed))
