"""Telling what has changed in a file from what has changed at the table."""

from collections.abc import Iterator, Sequence

from rapidfuzz import fuzz

from mc_console.transfer.prep.found import as_exported, checksum
from mc_rules.core.story import Imported

_ALIKE_IN_ONE_FILE, _ALIKE = 60, 85


class LastAgreed:
    """How one thing stood when the campaign and a file last agreed: at an import, or at the export."""

    def __init__(self, record: Imported, name: str, source: str, exported: set[str]) -> None:
        """`exported` is empty unless the file was written from this very thing."""
        self._record, self._name, self._source, self._exported = record, name, source, exported

    def stood(self, key: str, value: object) -> bool:
        was = self._record.values.get(key)
        return was == checksum(value) or as_exported(self._name, key, value) in self._exported

    def knows(self, key: str) -> bool:
        return key in self._record.values or bool(self._exported)

    def is_news(self, key: str, value: object) -> bool:
        """Whether the file says something that it did not say before. From now on it has said it."""
        is_news = not self.stood(key, value)
        self._record.values[key] = checksum(value)
        return is_news

    def source_of(self, key: str, text: str) -> str | None:
        """The file that once gave one of a list of texts, such as a note."""
        if as_exported(self._name, key, text) in self._exported:
            return self._source
        return self._record.texts.get(checksum(key, text))

    def keep(self, key: str, text: str) -> None:
        self._record.texts[checksum(key, text)] = self._source

    def additions(self, key: str, given: Sequence[str], held: Sequence[str]) -> list[str]:
        """Those of `given` that are new. What was erased or reworded at the table is not new."""
        there = set(map(checksum, held))
        new = {checksum(t): t for t in given if self.source_of(key, t) is None and checksum(t) not in there}
        for text in given:
            self.keep(key, text)
        return list(new.values())

    def revisions(
        self, key: str, given: Sequence[str], held: Sequence[str]
    ) -> Iterator[tuple[int | None, str]]:
        """Each new text, with the place in `held` of the one that it rewords, if any."""
        kept = set(map(checksum, given))
        gone = {at: text for at, text in enumerate(held) if checksum(text) not in kept}
        gone = {at: text for at, text in gone.items() if self.source_of(key, text) is not None}
        for text in self.additions(key, given, held):
            likeness = {at: self._likeness(key, old, text) for at, old in gone.items()}
            at = max(likeness, key=likeness.__getitem__) if any(likeness.values()) else None
            if at is not None:
                self._record.texts.pop(checksum(key, gone.pop(at)), None)
            yield at, text

    def _likeness(self, key: str, old: str, new: str) -> float:
        """0 unless `new` is `old` reworded. Within one file, a field's label is enough to show that."""
        ratio = fuzz.ratio(old, new)
        if self.source_of(key, old) != self._source:
            return ratio if ratio >= _ALIKE else 0
        label = old.partition(": ")[0]
        if new.startswith(f"{label}: "):
            return ratio + 100
        return ratio if ratio >= _ALIKE_IN_ONE_FILE else 0
