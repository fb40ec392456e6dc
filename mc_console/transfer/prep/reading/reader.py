"""Going through a file's pieces, and giving each one a use.

Nothing is dropped, because every piece with no use yet is handed to `_read_one`, which ends by keeping it.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Literal, NamedTuple

from mc_console.transfer.prep import naming, vocabulary
from mc_console.transfer.prep.found import (
    DESCRIPTION,
    KINDS,
    MOVE_IN_PROSE,
    NAMED_KINDS,
    NOTE,
    Fact,
    FoundThing,
    Kind,
)
from mc_console.transfer.prep.opening import hiding
from mc_console.transfer.prep.opening.files import PastALimit
from mc_console.transfer.prep.opening.pieces import Piece
from mc_console.transfer.prep.opening.tables import NAME, SKIP, Table, name_column
from mc_console.transfer.prep.reading import countdowns, moves, recognising
from mc_console.transfer.prep.reading.gathering import Sighting
from mc_console.transfer.prep.reading.recognising import Candidate, Recognised, Within
from mc_console.transfer.prep.vocabulary import field_meant, is_generic, kind_listed, plain
from mc_rules.core import limits
from mc_rules.core.words import caseless

Role = Literal["thing", "fact", "secret", "countdown", "move", "heading", "skip"]
_LONGEST_LABEL = 80
_HOLDS = {"front": "Front", "place": "At", "person": "About"}
"""The field by which a thing of each kind claims the things that are listed beneath it."""


@dataclass(frozen=True)
class Corrections:
    """What the MC has said, where the reader's own choice was wrong."""

    pieces: Mapping[int, str] = field(default_factory=dict)
    """The kind of a piece, or else that it is skipped, by its number."""
    columns: Mapping[str, str] = field(default_factory=dict)
    """What a column holds, by its header as `plain` spells it."""

    def kind_of(self, piece: Piece) -> Kind | None:
        return next((kind for kind in KINDS if kind == self.pieces.get(piece.number)), None)


class Use(NamedTuple):
    """What was made of one piece."""

    role: Role
    owner: FoundThing
    fact: Fact | None = None


class Reader:
    """Reads the documents of one import. `report` is given the number of each piece as it is reached."""

    def __init__(self, corrections: Corrections, report: Callable[[int], None]) -> None:
        self.corrections, self._report = corrections, report
        self.sightings: list[Sighting] = []
        self.uses: dict[Piece, Use] = {}
        self._counted: set[tuple[str, int]] = set()
        self._over_a_countdown: set[int] = set()
        """The headings that have one. A later list under the same heading is no second countdown."""

    def use(self, pieces: Sequence[Piece], role: Role, owner: FoundThing, fact: Fact | None = None) -> None:
        self.uses.update(dict.fromkeys(pieces, Use(role, owner, fact)))
        if fact and fact.text:
            owner.facts.append(fact)

    def add(self, piece: Piece, found: Recognised, within: Within, record: object = None) -> Within:
        """Makes a thing of a piece, and returns where whatever is beneath that piece stands."""
        facts = [fact._replace(label=NOTE) if piece.is_private else fact for fact in found.facts if fact.text]
        thing = FoundThing(name=found.name, kind=found.kind, facts=facts, guessed=found.guessed)
        thing.chosen = piece.number in self.corrections.pieces
        if found.kind == "person":
            thing.sort = within.sort or vocabulary.sort_stated(piece.words.title)
        implied = [fact for fact in within.shared if fact.label != "About" or found.kind == "clue"]
        self.sightings.append(Sighting(thing, record, implied))
        self.use([piece], "thing", thing)
        self._counted.add((caseless(found.name), piece.number if record else 0))
        if len(self._counted) > limits.PREP_THINGS:
            raise PastALimit(f"{limits.PREP_THINGS:,} things")
        label = _HOLDS.get(found.kind, "")
        shared = [fact for fact in within.shared if fact.label in ("Front", "At") and fact.label != label]
        if label:
            shared.append(Fact(label, found.name, found.name))
        return Within(
            thing, shared=tuple(shared), is_private=piece.is_private, may_guess=found.kind == "front"
        )

    def read(self, pieces: Sequence[Piece], within: Within) -> None:
        """Reads pieces that stand side by side.

        A name on a line of its own has nothing nested beneath it, so the text that follows is its own too.
        """
        last: Piece | None = None
        for_text = within
        for at, piece in enumerate(pieces):
            self._report(piece.number)
            if piece.form in ("heading", "row") or (piece.form == "title" and kind_listed(piece.words.title)):
                last, for_text = None, within
            if self.corrections.pieces.get(piece.number) == SKIP:
                self.use(list(piece.walk()), "skip", within.owner)
                continue
            inside = None if piece in self.uses else self._read_one(pieces, at, within, for_text, last)
            if inside is None:
                self.read(piece.children, replace(for_text, listing=None, is_private=True))
            elif piece in self.uses and self.uses[piece].role == "thing":
                is_in_a_list = (
                    len([each for each in pieces[max(at - 1, 0) : at + 2] if each.form == "item"]) > 1
                )
                last, for_text = piece, within if piece.form == "item" and is_in_a_list else inside

    def _read_one(
        self, pieces: Sequence[Piece], at: int, within: Within, for_text: Within, last: Piece | None
    ) -> Within | None:
        """Gives a piece its use. If that took in what is beneath it too, returns where that stands."""
        piece, told = pieces[at], self.corrections.kind_of(pieces[at])
        found = None
        if told and told != "note" and plain(piece.words.text):
            found = recognising.as_a(told, piece)
        elif piece.form == "secret":
            self._secret(piece, for_text.owner)
            return for_text
        elif piece.form == "table":
            return self._table(piece, within if within.listing else for_text)
        elif not told and self._countdown_or_move(pieces, at, for_text):
            return None
        elif not told and piece.form != "field":
            found = recognising.recognise(Candidate(piece, within, pieces, last))
        if found:
            return self._thing(piece, found, within, pieces)
        if _is_a_label(piece):
            return self._heading(
                piece, within if kind_listed(piece.words.title) and within.listing else for_text
            )
        if told or not self._names_in_one_line(piece, for_text):
            self._keep(piece, for_text)
        return None

    def _thing(self, piece: Piece, found: Recognised, within: Within, siblings: Sequence[Piece]) -> Within:
        """Reads a thing and what it holds. A line that is indented beneath a plain name describes it."""
        record: object = None
        if piece.form == "row" and not piece.words.link:
            record = "row"
        elif piece.form == "heading" or (found.kind == "clue" and not piece.words.link):
            record = siblings[0]
        inside = self.add(piece, found, within, record)
        inside = replace(inside, is_among_people=within.listing == "person" and piece.form == "heading")
        first = next(iter(piece.children), None)
        is_described = first and first.form == "line" and not first.words.has_colon and not first.is_private
        if first and is_described and not (piece.is_a_heading or inside.owner.facts or inside.is_private):
            self.use([first], "fact", inside.owner, Fact(DESCRIPTION, first.words.text))
        is_over_some = found.kind == "place" and found.guessed and within.listing == "person"
        self.read(piece.children, replace(inside, listing="person") if is_over_some else inside)
        return inside

    def _secret(self, piece: Piece, owner: FoundThing) -> None:
        """Keeps hidden text and all beneath it as one note. A game may have a field called Secret."""
        every = list(piece.walk())
        is_a_field = (
            len(every) == 1 and piece.words.is_a_field and not vocabulary.is_a_field(piece.words.label)
        )
        text = "\n".join(each.text for each in every if each.text)
        self.use(every, "secret", owner, piece.words.fact if is_a_field else Fact(NOTE, text))

    def _countdown_or_move(self, pieces: Sequence[Piece], at: int, within: Within) -> bool:
        """Reads either, if one begins here. Returns whether that has used the piece."""
        owner, title = within.owner, within.title
        is_a_chore = vocabulary.CHORES & set(plain(title).split()) or vocabulary.is_a_field(title)
        may_be_boxes = owner.kind in ("person", "front") and not within.listing and not is_a_chore
        is_spent = within.title_number in self._over_a_countdown and not title.lower().endswith("clocks")
        if found := countdowns.read(pieces, at, "" if is_spent else title, may_be_boxes and not is_spent):
            if within.title_number:
                self._over_a_countdown.add(within.title_number)
            owner.countdowns.append(found[0])
            self.use(self._uncorrected(found[1]), "countdown", owner)
        elif owner.kind != "move" and (move := moves.read(pieces, at, within.moves_title)):
            name = "" if at or is_generic(title) else f"{title}\n"
            self.use(self._uncorrected(move[1]), "move", owner, Fact(MOVE_IN_PROSE, name + move[0]))
        return pieces[at] in self.uses

    def _uncorrected(self, pieces: Sequence[Piece]) -> list[Piece]:
        return [piece for piece in pieces if piece.number not in self.corrections.pieces]

    def _names_in_one_line(self, piece: Piece, within: Within) -> bool:
        """Reads `Cast: Sarl, Oss (a steward)`, unless it is in the text about one person."""
        kind = kind_listed(piece.words.label) if piece.words.is_a_field and piece.form != "field" else None
        if kind not in ("person", "place") or within.owner.kind in ("person", "clue"):
            return False
        parts = [naming.parted(part) for part in naming.several(piece.words.rest.rstrip("."))]
        if not all(naming.is_proper(name) for name, _ in parts):
            return False
        for name, rest in parts:
            self.add(piece, Recognised(kind, name, [Fact(DESCRIPTION, rest)]), within)
        return bool(parts)

    def _keep(self, piece: Piece, within: Within) -> None:
        """Keeps a piece as a field, or else as text under its heading. What is private describes nothing."""
        words, label = piece.words, within.title
        is_a_field = words.is_a_field and _may_be_a_field(words.label, within)
        used = [piece, *_rest_of_value(piece)] if is_a_field or piece.form == "row" else [piece]
        text = words.text
        if is_a_field:
            label, text = words.label, words.rest
        for each in used[1:]:
            text += ("; " if piece.form == "row" else "\n\n" if each.after_gap else "\n") + each.text
        may_describe = (is_a_field or piece.form == "line") and not (piece.is_private or within.is_private)
        if field_meant(label) in vocabulary.DESCRIBING and not (may_describe and within.owner.kind != "note"):
            label, text = NOTE, str(Fact(label, text))
        fact = Fact(label, text.removeprefix("; "), words.link, piece.after_gap and piece.form == "line")
        self.use(used, "fact", within.owner, fact)

    def _heading(self, piece: Piece, within: Within) -> Within:
        """Reads what is beneath a heading. If its words end up in none of that, they are a note."""
        owner, facts, clocks, things = (
            within.owner,
            len(within.owner.facts),
            len(within.owner.countdowns),
            len(self.sightings),
        )
        inside = _beneath(piece, within)
        self.use([piece], "heading", owner)
        self.read(piece.children, inside)
        kept = [str(fact)[:200] for fact in owner.facts[facts:]]
        kept += [f"countdown clock {each.name}" for each in owner.countdowns[clocks:]]
        kept += [fact.text for each in self.sightings[things:][:1] for fact in each.implied]
        is_only_structure = is_generic(inside.title) and (
            owner.kind != "note" or len(self.sightings) > things or kept
        )
        if not is_only_structure and not set(plain(inside.title).split()) <= set(
            plain(" ".join(kept)).split()
        ):
            owner.facts.insert(facts, Fact(NOTE, piece.words.text))
        return inside

    def _table(self, piece: Piece, within: Within) -> Within:
        """Reads the rows. A header of a table in a text is kept as a note if it has labelled nothing."""
        table = Table(piece, self.corrections.columns)
        self.use([piece, *filter(None, [table.header])], "heading", within.owner)
        rows = table.pieces()
        sort = vocabulary.sort_called(table.headers[table.name_at[0]]) or within.sort
        listing = _kind_of_rows(table, within, not piece.is_markdown)
        self.read(rows, replace(within, listing=listing, sort=sort))
        kept = {each.words.label for row in rows for each in row.walk() if self.uses[each].role == "fact"}
        idle = [
            each
            for each in table.headers
            if not (each in kept or is_generic(each) or name_column([each]) == 0)
        ]
        if idle and table.header and (piece.is_markdown or not table.rows) and not any(table.told):
            self.use([table.header], "fact", within.owner, Fact(NOTE, "; ".join(idle)))
        return within


def _kind_of_rows(table: Table, within: Within, is_a_sheet: bool) -> Kind:
    """Says what a table lists: by its names' header, by the list that it is in, or by its other headers."""
    by_header = vocabulary.kind_called(table.headers[table.name_at[0]])
    if NAME in table.told:
        return next((kind for kind in (by_header, within.listing) if kind and kind != "note"), "person")
    is_their_own = within.owner.kind in ("person", "clue") and by_header != "clue" and not within.listing
    if within.listing == "note" or is_their_own:
        return "note"
    labels = {*map(plain, table.headers), *map(field_meant, table.headers)}
    has_names = name_column(table.headers) is not None
    is_of_people = is_a_sheet or (has_names and labels & {*vocabulary.OF_A_PERSON, "description", "at"})
    if plain(table.headers[table.name_at[0]]) in vocabulary.OF_A_DIARY:
        is_of_people = False
    by_labels: Kind = "person" if is_of_people and not labels & vocabulary.OF_AN_ITEM else "note"
    return by_header or within.listing or by_labels


def _rest_of_value(piece: Piece) -> Iterator[Piece]:
    """Yields a row's other cells, or the plain paragraphs that are indented beneath a field."""
    for each in islice(piece.walk(), 1, None):
        is_prose = (
            each.form == "line" and not each.words.is_marked and (each.after_gap or not each.words.label)
        )
        if each.is_private or not (each.form == "field" if piece.form == "row" else is_prose):
            return
        yield each


def _is_a_label(piece: Piece) -> bool:
    """Whether a piece only introduces what is beneath it."""
    words = piece.words
    if piece.form not in ("title", "item", "line") or len(words.text) > _LONGEST_LABEL:
        return piece.form == "heading"
    if all(child.form in ("secret", "field") for child in piece.children):
        return False
    if words.is_a_field:
        return naming.is_a_countdowns_title(words.label) and not naming.is_a_sentence(words.rest)
    is_a_phrase = piece.form != "item" and not re.search(r"[.!?]$", words.text)
    return (
        is_a_phrase or words.text.endswith(":") or words.text == words.label or bool(kind_listed(words.text))
    )


def _may_be_a_field(label: str, within: Within) -> bool:
    """Under Stats any label is a field, under Background a known one is, and under Aunt Sorrel none is."""
    title = within.title
    if (
        not title
        or plain(title) in vocabulary.OVER_FIELDS
        or (title == "Secrets" and naming.is_of_a_session(label))
    ):
        return True
    is_plain = (
        is_generic(title) and kind_listed(title) in (None, *NAMED_KINDS)
    ) or naming.is_a_countdowns_title(title)
    return is_plain and within.owner.kind != "note" and vocabulary.is_a_field(label)


def _heads_some_names(piece: Piece) -> bool:
    first = piece.children[:5]
    are_names = all(child.form in ("heading", "title", "table") or child.words.is_marked for child in first)
    return piece.form == "heading" and are_names


def _beneath(piece: Piece, within: Within) -> Within:
    """Works out where the pieces stand that are beneath a heading which is no thing."""
    title = piece.words.title
    if not naming.is_a_countdowns_title(title):
        title = naming.trimmed(title) or title
    listing = kind_listed(naming.without_aside(title)[0])
    sort = vocabulary.sort_called(title) if listing else within.sort
    is_secret = hiding.is_a_secrets_title(title)
    is_their_own = within.owner.kind in ("person", "clue") and (
        listing == "place" or plain(title) in vocabulary.OF_THEIR_OWN
    )
    if is_secret or is_their_own:
        listing = None
    elif listing is None and (naming.is_name(title) or _heads_some_names(piece)):
        listing = within.listing
    group = [Fact("Listed under", title)] if listing and not is_generic(title) else []
    return replace(
        within,
        listing=listing,
        sort=sort if listing else "",
        title=title,
        title_number=piece.number,
        moves_title=title if moves.is_a_title(title) else within.moves_title,
        shared=(*within.shared, *group),
        is_private=is_secret or within.is_private or piece.is_private,
        may_guess=within.may_guess and not naming.is_of_a_session(title),
    )
