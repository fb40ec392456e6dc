"""Which parts of a row the last line changed, so that they can stand out."""

from dataclasses import replace
from difflib import SequenceMatcher

from mc_console.view.common.rows import Row, Span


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


def marked(row: Row, before: Row | None) -> Row:
    if before is None or row.parts == before.parts:
        return row
    old, new = _telling(before), _telling(row)
    places = list(new)
    edits = SequenceMatcher(None, list(old.values()), list(new.values()), autojunk=False).get_opcodes()
    changed = (places[at] for edit, _, _, first, end in edits if edit != "equal" for at in range(first, end))
    return replace(row, changed=frozenset(changed))
