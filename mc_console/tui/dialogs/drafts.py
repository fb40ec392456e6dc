"""What was typed in a form and not yet issued. It is kept in the save, so it outlasts a quit."""

import json
from collections.abc import Mapping
from contextlib import suppress

from mc_console.table import Table
from mc_console.view.common.rows import Fill

_BOOKMARK = "form-drafts"


def _key(fill: Fill) -> str:
    return json.dumps([fill.head, fill.values, fill.only])


class Drafts:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._texts: dict[str, dict[str, str]] = {}
        self._lasting: list[str] = []
        self.left_open: Fill | None = None
        """The form that was on the screen when the program last stopped."""
        self._at_rest = table.recall(_BOOKMARK)
        with suppress(ValueError, TypeError):
            self._texts, self._lasting, open_key = json.loads(self._at_rest)
            head, values, only = json.loads(open_key)
            self.left_open = Fill(head, tuple(map(tuple, values)), tuple(only))

    def of(self, fill: Fill) -> Mapping[str, str]:
        return self._texts.get(_key(fill), {})

    def keep(self, fill: Fill, texts: Mapping[str, str], lasting: bool) -> None:
        """Keeps a form's texts. Unless `lasting`, they go when play moves on, so old dice never come back."""
        key = _key(fill)
        self._texts.pop(key, None)
        self._lasting = [each for each in self._lasting if each != key]
        if texts:
            self._texts[key] = dict(texts)
            if lasting:
                self._lasting.append(key)

    def play_moved_on(self) -> None:
        self._texts = {key: texts for key, texts in self._texts.items() if key in self._lasting}

    def save(self, open_now: Fill | None, at_once: bool = False) -> None:
        """Writes the drafts to the save.

        Unless `at_once`, it waits for a pause, so no key waits for a disk.
        """
        open_key = _key(open_now) if open_now and self.of(open_now) else ""
        text = json.dumps([self._texts, self._lasting, open_key]) if self._texts else ""
        if at_once or text == self._at_rest:
            self._table.remember(_BOOKMARK, text)
        self._at_rest = text
