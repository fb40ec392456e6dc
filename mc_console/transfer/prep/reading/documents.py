"""Reading each file as a whole: it is about one subject, or it lists several, or it is only notes."""

import re
from collections import Counter
from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from mc_console.transfer.prep import naming, prose_moves, vocabulary
from mc_console.transfer.prep.found import DESCRIPTION, NOTE, Fact, Found, FoundThing, Kind
from mc_console.transfer.prep.opening.files import Document, PastALimit, Source
from mc_console.transfer.prep.opening.pieces import Piece
from mc_console.transfer.prep.opening.tables import SKIP
from mc_console.transfer.prep.reading import evidence, moves, prose
from mc_console.transfer.prep.reading.gathering import Sighting, gathered
from mc_console.transfer.prep.reading.reader import Corrections, Reader, Use
from mc_console.transfer.prep.reading.recognising import Recognised, Within
from mc_console.transfer.prep.vocabulary import kind_called, kind_listed, plain
from mc_rules.core import limits
from mc_rules.core.words import caseless, clean

_MOST_WITH_ONE_TITLE = 3
_OF_MERE_NOTES = {"notes", "prep", "campaign", "journal"}
_FOR_ANYTHING = ("notes", "note", "campaign", "campaigns", "case", "scenario")
"""A folder with one of these names says nothing of what is in it."""


class Reading(NamedTuple):
    found: Found
    uses: dict[int, Use]
    """What was made of each piece, by its number."""


def _shares_a_word(one: str, other: str) -> bool:
    return bool(set(plain(one).split()) & set(plain(other).split()) - vocabulary.SMALL_WORDS)


def _top_heading(pieces: Sequence[Piece]) -> Piece | None:
    """Finds the file's title: its only outermost heading, or a first one that alone has a name."""
    headings = [piece for piece in pieces if piece.form == "heading"][: evidence.MOST_LOOKED_AT]
    named = [each for each in headings if naming.is_name(naming.parted(each.words.text)[0])]
    return headings[0] if len(headings) == 1 or (headings and named == headings[:1]) else None


def _from_a_template(documents: Sequence[Document]) -> set[str]:
    """Finds the titles that several differently named files have. Those name none of them."""
    tops = ((_top_heading(each.piece.children), each.path.name) for each in documents)
    titled = {(top.source, name) for top, name in tops if top}
    times = Counter(title for title, _ in titled)
    return {title for title in times if times[title] > _MOST_WITH_ONE_TITLE}


class _Cover:
    """What a file's name, folder, front matter and first heading say of it."""

    def __init__(self, document: Document, from_a_template: Container[str]) -> None:
        pieces = document.piece.children
        self.top = _top_heading(pieces)
        if self.top and self.top.source in from_a_template:
            self.top = None
        self.body = [each for piece in pieces for each in (piece.children if piece is self.top else [piece])]
        """Its pieces, with those beneath the title in the title's place."""
        self.fields = list(evidence.fields_in(self.body))
        by_file, self.file_name = naming.stated_kind(document.piece.source)
        by_heading, self.heading = naming.stated_kind(self.top.words.text if self.top else "")
        self.stated = evidence.kind_stated(self.fields) or by_heading or by_file
        titles = evidence.given(list(evidence.fields_in(pieces[: len(document.properties) or 1])), "title")
        self._given = [*evidence.given(document.properties, "name"), *titles][:1]
        """The name in its front matter, or in the `title::` that an outliner puts on its first line."""
        self.titles = list(filter(None, (*self._given, self.heading, self.file_name))) or ["Notes"]
        folders = (each for each in reversed(document.path.parts[:-1]) if plain(each) not in _FOR_ANYTHING)
        self.by_folder = next(
            filter(None, (kind_listed(each) or kind_called(each) for each in folders)), None
        )
        self._document = document
        self.list_title = next(filter(kind_listed, self.titles), "")
        self.is_an_export = self.heading.endswith(": prep") and not self.stated
        self.is_of_a_session = any(map(naming.is_of_a_session, self.titles))

    def is_headed(self, title: str) -> bool:
        """Whether its top heading gives this title and no more. "Countdown" says what is beneath it too."""
        is_the_same = self.top is not None and plain(self.top.words.text) == plain(title)
        return is_the_same and not naming.is_a_countdowns_title(self.heading)

    def _is_filed_by_name(self) -> bool:
        """Whether it is such a note as `Places/Mill.md`, whose only heading is about a part of the mill."""
        is_typed_as_a_name = self.file_name == self._document.path.stem and not re.search(
            r"\d", self.file_name
        )
        if not (self.top and self.by_folder and is_typed_as_a_name):
            return False
        above = takewhile(lambda piece: piece is not self.top, self._document.piece.children)
        follows_prose = any(naming.is_a_sentence(piece.words.text) for piece in above if piece.form == "line")
        return follows_prose or not _shares_a_word(self.file_name, self.heading)

    def name(self) -> str:
        """Returns its subject's name. One on which the front matter and the heading agree may be anything."""
        names = evidence.given(self.fields, "name")[:1]
        if self.top and names == [self.top.words.text] and len(names[0]) <= limits.NAME:
            return names[0]
        candidates = [*self._given, naming.parted(self.heading)[0], *names, self.file_name]
        if self._is_filed_by_name():
            candidates.insert(len(self._given), self.file_name)
        candidates += [naming.parted(each)[0] for each in self.titles]
        return next(filter(naming.is_name, candidates), "")

    def kind(self, name: str) -> Kind | None:
        """Returns its subject's kind. None means that it has no one subject."""
        if (
            self.stated
            and name
            and (name == self.heading or self.list_title != self.file_name or not self.list_title)
        ):
            return self.stated
        is_a_sheet = any(not piece.is_markdown and piece.form == "table" for piece in self.body[:1])
        is_a_list = self.list_title and (self.list_title == self.file_name or not self.by_folder)
        if self.is_an_export:
            return None
        if (
            not name
            or is_a_sheet
            or is_a_list
            or self.is_of_a_session
            or len(evidence.given(self.fields, "name")) > 1
        ):
            return None
        return self.by_folder or self._guess(name)

    def sort(self) -> str:
        """Returns what sort of threat its heading, its Type field or its folder says that it is about."""
        by_heading = vocabulary.sort_stated(self.top.words.text) if self.top else ""
        others = (*evidence.given(self.fields, "kind"), self._document.path.parent.name)
        return by_heading or next(filter(None, map(vocabulary.sort_called, others)), "")

    def _guess(self, name: str) -> Kind | None:
        """Goes by its fields, and failing those by a name such as Crooked Bridge, or by a "he" or a "she"."""
        headings = [piece for piece in self.body[: evidence.MOST_LOOKED_AT] if piece.is_a_heading]
        if {plain(fact.label) for fact in self.fields} & vocabulary.OF_A_FRONT:
            return "front"
        for each in headings:  # The title over a whole evening's prep is no person and no place.
            kinds = {naming.stated_kind(each.words.title)[0], kind_listed(each.words.title)}
            if kinds & {"front", "clue"} or evidence.kind_by_type_line(each.children):
                return None
        is_proper = naming.is_proper(name)
        is_someone = is_proper and evidence.tells_of_someone(name, self.body)
        by_name = evidence.kind_by_type_line(self.body) or (naming.kind_by_name(name) if is_proper else None)
        return by_name or ("person" if is_someone or evidence.are_a_persons(self.fields) else None)


def _read_subject(reader: Reader, document: Document, cover: _Cover, found: Recognised) -> None:
    outside = Within(FoundThing(name="", kind="note"))
    inside = reader.add(document.piece, found, outside, record=None if document.is_exported else "file")
    if found.kind == "person":
        inside.owner.sort = inside.owner.sort or cover.sort()
    name, facts, pieces = found.name, inside.owner.facts, document.piece.children
    if cover.top and (_shares_a_word(name, cover.heading) or name == cover.top.words.text):
        reader.use([cover.top], "heading", inside.owner)
        pieces, (titled, rest) = cover.body, naming.parted(cover.heading)
        if caseless(name) not in (caseless(cover.heading), caseless(cover.top.words.text)):
            facts.append(Fact(DESCRIPTION, rest) if titled == name else Fact(NOTE, cover.heading))
    is_another_name = naming.is_proper(cover.file_name) and plain(cover.file_name) != plain(name)
    if is_another_name and _shares_a_word(name, cover.file_name) and not document.is_exported:
        facts.append(Fact("Also called", f"“{cover.file_name}”"))  # Other notes link to it by this name.
    reader.read(pieces, inside)


def _give_countdowns_an_owner(loose: FoundThing, found: Sequence[Sighting]) -> None:
    """Gives a file's clocks to its one front, or its one person, or else a front that is named for the file.

    Where the file's title could name no front, they stay as they are, and so are the campaign's own.
    """
    for kind in ("front", "person"):
        owners = [each.thing for each in found if each.thing.kind == kind]
        if len(owners) == 1:
            owners[0].countdowns += loose.countdowns
            loose.countdowns = []
            return
    if not naming.is_name(loose.name) or set(plain(loose.name).split()) & _OF_MERE_NOTES:
        return
    loose.kind = "front"
    for each in found:
        if each.thing.kind != "front":
            each.implied.append(Fact("Front", loose.name, loose.name))


def _read_notes(reader: Reader, document: Document, cover: _Cover) -> None:
    """Reads the things that a file lists, and keeps the rest as one note under its title."""
    title = next((each for each in cover.titles if not naming.is_a_countdowns_title(each)), "Countdown")
    loose = FoundThing(name="" if cover.is_an_export else naming.of_a_sentence(title), kind="note")
    is_told = cover.is_of_a_session or "note" in (cover.stated, cover.by_folder)
    listing = kind_listed(cover.list_title) or (None if is_told else cover.by_folder)
    pieces, first = document.piece.children, len(reader.sightings)
    is_only_a_title = cover.is_an_export or (cover.is_headed(loose.name) and not listing)
    if cover.top and is_only_a_title and cover.top.number not in reader.corrections.pieces:
        reader.use([cover.top], "heading", loose)
        pieces = cover.body
    moves_title = next(filter(moves.is_a_title, cover.titles), "")
    within = Within(loose, listing, cover.list_title, moves_title=moves_title, may_guess=not is_told)
    reader.read(pieces, replace(within, sort=vocabulary.sort_called(cover.list_title)))
    if loose.countdowns and not cover.is_an_export:  # In an export, those are the campaign's own.
        _give_countdowns_an_owner(loose, reader.sightings[first:])
    reader.use([document.piece], "thing" if loose.kind == "front" else "heading", loose)
    has_a_title = pieces is cover.body and not vocabulary.is_generic(loose.name)
    if loose.facts or loose.countdowns or has_a_title:
        reader.sightings.append(Sighting(loose, None, []))


def _read_document(reader: Reader, document: Document, from_a_template: Container[str]) -> None:
    if reader.corrections.pieces.get(document.piece.number) == SKIP:
        reader.use(list(document.piece.walk()), "skip", FoundThing(name="", kind="note"))
    elif document.actors:
        reader.sightings += [Sighting(actor.model_copy(), None, []) for actor in document.actors]
        reader.use([document.piece], "thing", reader.sightings[-1].thing)
    else:
        cover = _Cover(document, from_a_template)
        name, told = cover.name(), reader.corrections.kind_of(document.piece)
        kind = told or cover.kind(name)
        if kind is None or (kind == "note" and (told or cover.is_of_a_session)):
            _read_notes(reader, document, cover)
        else:
            is_guessed = not (told or cover.stated or cover.by_folder)
            found = Recognised(kind, name or naming.of_a_sentence(cover.titles[0]), guessed=is_guessed)
            _read_subject(reader, document, cover, found)


def find(
    source: Source, corrections: Corrections, report: Callable[[float], None] = lambda done: None
) -> Reading:
    """Finds the things in a source, which is left as it is. `report` is told what share has been read.

    Raises `PastALimit` as soon as it has found too many things.
    """
    reader = Reader(corrections, lambda number: report(number / source.pieces) if number else None)
    from_a_template = _from_a_template(source.documents)
    for document in source.documents:
        first = len(reader.sightings)
        _read_document(reader, document, from_a_template)
        things = [each.thing for each in reader.sightings[first:]]
        for thing in things:
            thing.source = clean(document.path.name)
        if not document.is_exported:
            prose.read_closely(things)
    things = prose_moves.lifted(gathered(reader.sightings))
    if len([thing for thing in things if thing.kind != "note"]) > limits.PREP_THINGS:
        raise PastALimit(f"{limits.PREP_THINGS:,} things")
    found = Found(things=things, exported=source.checksums, left_out=source.left_out)
    return Reading(found, {piece.number: use for piece, use in reader.uses.items() if piece.number})
