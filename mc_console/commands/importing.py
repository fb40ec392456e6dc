"""The line `import`. Its entry keeps what was read, so an amendment can play it again without the file."""

from __future__ import annotations

import codecs
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from mc_console.line.grammar import Grammar
from mc_console.line.tokens import quote
from mc_console.store.folder import as_path
from mc_console.table.table import Table
from mc_console.transfer.prep import choosing, entries, loose_notes, merging, reviewing
from mc_console.transfer.prep.found import KINDS, Found, checksum
from mc_console.transfer.prep.from_packs import found_in
from mc_console.transfer.prep.numbers import Numbers
from mc_console.transfer.prep.opening import files
from mc_console.transfer.prep.opening.tables import Table as Columns
from mc_console.transfer.prep.reading import documents
from mc_console.transfer.prep.reading.reader import Corrections
from mc_console.transfer.prep.vocabulary import plain
from mc_console.view.common.import_review import CHOICES, ENCODINGS, Request, Review
from mc_console.view.common.replies import Reply
from mc_console.view.common.rows import Choose, Do, Go, MenuItem
from mc_rules.core.entities import Owner
from mc_rules.core.events import Event
from mc_rules.core.play import Outcome
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import State, World
from mc_rules.core.story import Imported
from mc_rules.core.words import caseless, count, listed, match

IMPORT = "import"
"""The kind of an import's events. The first holds the path, and what was found there."""
_MOST_NAMED = 12
_PLURALS = {"person": "people", "move": "custom moves"}

Report = Callable[[str, float], None]
"""Is told what an import is doing, and what share of that is done. It may raise, to cancel the import."""


def _no_report(doing: str, done: float) -> None:
    pass


def _columns(said: Sequence[str]) -> dict[str, str]:
    """Reads `column=HEADER:FIELD`.

    A line parts values at commas, so a header with one is put together again.
    """
    columns, header = {}, ""
    for part in said:
        before, colon, meant = part.rpartition(":")
        if colon:
            columns[header + before], header = meant.strip(), ""
        else:
            header += f"{part}, "
    if header:
        raise Refusal(
            f"Say what that column holds, as in column={quote(header.rstrip(', ') + ':description')}."
        )
    return columns


def request_for(
    path: str = "", every: str = "", column: Sequence[str] = (), encoding: str = "", **said: Sequence[str]
) -> Request:
    """Makes a request of an `import` line's arguments."""
    try:
        "a".encode(encoding or "utf-8").decode(encoding or "utf-8")
    except (LookupError, ValueError):
        raise Refusal(f"“{encoding}” is not an encoding. Try {listed(ENCODINGS, 'or')}.") from None
    given = [(name, choice) for choice in CHOICES for name in said.get(choice, ())]
    names = {name: choice for name, choice in given if not name.isdecimal()}
    lines = {int(name[:9]): choice for name, choice in given if name.isdecimal()}
    return Request(path, every, names, lines, _columns(column), encoding)


def _some(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    return "; ".join(names if more <= 1 else [*names[:_MOST_NAMED], f"and {more} more"])


def _merge_line(name: str, namesake: str) -> str:
    return f"{quote(name, always=True)} becomes {quote(namesake)}"


def _new_names(merged: merging.Merged) -> dict[str, list[str]]:
    """Lists what is new, by what each is called."""
    names: dict[str, list[str]] = {}
    for thing in sorted(merged.new, key=lambda thing: (KINDS.index(thing.kind), thing.sort)):
        names.setdefault(thing.called(thing.kind), []).append(thing.name)
    return names


def _report(merged: merging.Merged) -> list[str]:
    lines = []
    for kind, names in _new_names(merged).items():
        lines.append(f"New {_PLURALS.get(kind, kind + 's')}: {_some(names)}")
    if untold := reviewing.without_text(thing for thing in merged.new if thing.kind == "clue"):
        advice = f"{quote(untold[0], always=True)} set description=TEXT"
        lines.append(f"Players would be told only the name of: {_some(untold)}. To add to it: {advice}")
    if merged.updated:
        lines.append(f"Updated: {_some(merged.updated)}")
    if merged.removed:
        lines.append(f"Removed earlier, and not brought back: {_some(merged.removed)}")
    if offers := [_merge_line(thing.name, thing.namesake) for thing in merged.new if thing.namesake]:
        lines.append(f"Some had the same name. To merge two that are one: {_some(offers)}")
    return lines


def _outcome(merged: merging.Merged, found: Found, path: str) -> Outcome:
    parts = reviewing.counted(Counter({kind: len(names) for kind, names in _new_names(merged).items()}))
    if merged.updated:
        parts.append(count(len(merged.updated), "update"))
    if merged.secrets:
        parts.append(count(len(merged.secrets), "secret note"))
    kept = found.model_dump_json(exclude_defaults=True)
    text = f"Imported {listed(parts) or 'nothing new'} from {as_path(path).name or path}"
    head = Event(kind=IMPORT, text=text, private=True, data={"path": path, "found": kept})
    lines = [Event(kind=IMPORT, text=line, private=True) for line in _report(merged)]
    return Outcome(merged.changes, [head, *lines, *merged.secrets, *merged.warnings])


class Import:
    """One import under way, which changes nothing until `record` is called.

    `review`, `read` and `work_out` are slow, and may run in a thread: they use only a copy of the table.
    """

    def __init__(self, table: Table, path: str) -> None:
        files.check(as_path(path))
        self._table = table
        self._sources: dict[str, files.Source] = {}
        self._readings: dict[str, documents.Reading] = {}
        self._copy_table()

    def _copy_table(self) -> None:
        world, state = self._table.world, self._table.world.state
        self._world = World(
            State(state.entities.values(), state.number, state.recent), world.content, world.game
        )
        self._grammar = self._table.grammar

    def _corrections(self, request: Request, source: files.Source) -> Corrections:
        if beyond := [number for number in request.lines if not 0 < number <= source.pieces]:
            raise Refusal(f"There is no line {beyond[0]} in that import. The last is {source.pieces}.")
        pieces = (
            piece for document in source.documents if request.columns for piece in document.piece.walk()
        )
        headers = [key for piece in pieces if piece.form == "table" for key in Columns(piece, {}).keys]
        if unknown := [each for each in request.columns if plain(each) not in map(plain, headers)]:
            raise Refusal(f"No column is headed “{unknown[0]}”. There are: {_some(headers) or 'none'}.")
        meanings = {each: each for each in reviewing.column_meanings(Numbers(self._world, self._grammar))}
        columns = request.columns.items()
        return Corrections(
            request.lines, {plain(h): match(m, meanings, "what a column holds") for h, m in columns}
        )

    def _find(self, request: Request, report: Report) -> tuple[files.Source, documents.Reading]:
        path = as_path(request.path)
        if request.encoding not in self._sources:
            opened = files.open_source(path, request.encoding, lambda done: report("Opening", done))
            self._sources = {request.encoding: opened}
        source = self._sources[request.encoding]
        if reading := self._readings.get(request.how_read):
            return source, reading
        try:
            reading = documents.find(
                source, self._corrections(request, source), lambda done: report("Reading", done)
            )
        except files.PastALimit as limit:
            raise files.too_much(path, limit) from None
        if not reading.found.things and not request.lines:
            raise Refusal(
                " ".join([f"{path} holds nothing to import.", *reading.found.left_out[:1], files.WHAT_CAN_BE])
            )
        self._readings = {request.how_read: reading}
        return source, reading

    def review(self, request: Request, report: Report = _no_report) -> tuple[Request, Review]:
        """Looks the import over.

        The request comes back without any name that a changed line has taken away.
        """
        source, reading = self._find(request, report)
        if request.how_read:
            there = {caseless(thing.name) for thing in reading.found.things}
            request = replace(request, names={n: c for n, c in request.names.items() if caseless(n) in there})
        request = replace(request, names=choosing.choices_by_name(reading.found, request))
        return request, reviewing.review(self._world, self._grammar, source, reading, request)

    def read(self, request: Request, report: Report = _no_report) -> Found:
        source, reading = self._find(request, report)
        found = reading.found.model_copy()
        found.read_as = request.how_read
        found.encodings = [
            name for name in source.encodings if not codecs.lookup(name).name.startswith("utf")
        ]
        return found

    def consult_log(self, found: Found) -> None:
        """Settles in `found` whatever only the log can tell, and takes a fresh copy of the table."""
        table = self._table
        if found.exported:
            every = (each for each in table.world.state.entities.values() if isinstance(each, Owner))
            ids = {entries.identity(table, each): each.id for each in every}
            own = {each[:8]: ids[each[8:]] for each in found.exported if each[8:] in ids}
            names = (caseless(thing.name) for thing in found.things)
            found.written_from = {name: own[checksum(name)] for name in names if checksum(name) in own}
            moves = [thing for thing in found.things if thing.kind == "move"]
            unedited = (m for m in moves if entries.move_checksum(table, m.name, m.facts) in found.exported)
            found.unedited_moves = [move.name for move in unedited] if found.written_from else []
        logged = table.log.entries(table.log.find(kind="secret"))
        texts = [event.text for entry in logged for event in entry.events if event.kind == "secret"]
        found.logged = loose_notes.lines_among(found.things, texts)
        self._copy_table()

    def work_out(self, found: Found, request: Request, report: Report = _no_report) -> merging.Merged:
        chosen = choosing.as_chosen(found, request)
        return merging.merge(self._world, self._grammar, chosen, lambda done: report("Importing", done))

    @property
    def is_stale(self) -> bool:
        """Whether the table has changed since it was copied, as it does when a phone's line is played."""
        return self._world.state.entities != self._table.world.state.entities or (
            self._world.state.number != self._table.world.state.number
        )

    def record(self, found: Found, request: Request, merged: merging.Merged) -> Reply:
        remarks = []
        if found.left_out:
            remarks.append(f"Left out: {_some(found.left_out)}.")
        if found.encodings and not request.encoding:
            remarks.append(
                f"Read as {listed(found.encodings)}. If letters look wrong, undo, and add encoding=NAME."
            )
        if not merged.secrets and all(isinstance(change.after, Imported) for change in merged.changes):
            nothing = f"Nothing new: everything in {request.path} came in before, or is left out."
            return Reply(message="\n".join([nothing, *_report(merged), *remarks]))
        reply = self._table.record(request.line, _outcome(merged, found, request.path))
        return reply._replace(message=" ".join([*remarks, reply.message]).strip())


def offer_to_merge(merged: merging.Merged) -> Choose | None:
    """Returns a menu of the things that had the same name. Merging one pair leads on to the rest."""
    menu = None
    for thing in reversed([each for each in merged.new if each.namesake][:_MOST_NAMED]):
        items = [
            MenuItem(
                f"They are one: merge {thing.name} into {thing.namesake}",
                Do(_merge_line(thing.name, thing.namesake), menu),
            )
        ]
        keep = MenuItem("They are two: keep both", menu or Go(""))
        menu = Choose(f"Two things are called {thing.namesake}", (keep, *items))
    return menu


def play(table: Table, request: Request) -> Reply:
    started = Import(table, request.path)
    found = started.read(request)
    started.consult_log(found)
    return started.record(found, request, started.work_out(found, request))


def again(world: World, grammar: Grammar, events: Iterable[Event], request: Request) -> Outcome:
    """Plays an import from what an entry's `events` kept of the file."""
    kept = (event.data for event in events if event.kind == IMPORT and event.data.get("path") == request.path)
    found = next((Found.model_validate_json(str(data["found"])) for data in kept), None)
    if found is None or found.read_as != request.how_read:
        raise Refusal("An amendment reads no file. Strike the entry, and then import.")
    return _outcome(merging.merge(world, grammar, choosing.as_chosen(found, request)), found, request.path)


def from_packs(world: World, grammar: Grammar) -> Outcome:
    """Brings in what is new among the packs' NPCs, places and clues."""
    merged = merging.merge(world, grammar, found_in(world.content))
    events = [Event(kind=IMPORT, text=line, private=True) for line in _report(merged._replace(removed=[]))]
    return Outcome(merged.changes if events else [], events)
