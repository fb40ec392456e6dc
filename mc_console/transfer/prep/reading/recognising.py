"""Whether a heading, an item, a row or a line names a thing, and if so, of what kind and under what name.

`recognise` tries the rules in `_RULES` in order. Each rule's docstring gives the shape that it reads.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mc_console.transfer.prep import naming, vocabulary
from mc_console.transfer.prep.found import DESCRIPTION, NOTE, Fact, FoundThing, Kind
from mc_console.transfer.prep.opening.pieces import Piece, Words
from mc_console.transfer.prep.opening.tables import name_column
from mc_console.transfer.prep.reading import evidence, moves
from mc_console.transfer.prep.reading.evidence import MOST_LOOKED_AT
from mc_console.transfer.prep.vocabulary import field_meant, is_generic, kind_called, kind_listed, plain
from mc_rules.campaign.threats import PLACES

_OF_AN_EXPORTED_MOVE = {"as written", "when it is made", "stat to roll", "on 10", "on 7 9", "on a miss"}


@dataclass(frozen=True)
class Within:
    """Where in a file a piece stands."""

    owner: FoundThing
    """Whose text it is, unless it is a thing itself."""
    listing: Kind | None = None
    """What a title above says is listed here."""
    title: str = ""
    """The nearest heading, if that is not the owner's own. Text is kept under it."""
    title_number: int = 0
    """Which piece that heading is."""
    moves_title: str = ""
    """The title of the section of custom moves or love letters that it is in, if it is in one."""
    shared: tuple[Fact, ...] = ()
    """What is true of every thing here, such as its front."""
    is_private: bool = False
    """Whether text here is barred from describing its owner, since players may be told a description."""
    sort: str = ""
    """The sort of threat that is listed here, if they are no people."""
    may_guess: bool = False
    is_among_people: bool = False
    """Whether the owner is a heading in a list of people."""


class Recognised(NamedTuple):
    kind: Kind
    name: str
    facts: Sequence[Fact] = ()
    """What the rest of its line says."""
    guessed: bool = False


def _name_and_rest(piece: Piece) -> tuple[str, str]:
    words = piece.words
    stated, text = naming.stated_kind(words.title)
    if words.is_a_field and field_meant(words.label) == "name":
        return naming.parted(words.rest)
    if piece.form == "row" and naming.is_name(text) and not re.search("[;:]", text) and not words.link:
        return text, ""
    name, rest = naming.parted(text)
    if words.is_marked and not stated:
        name, more = naming.parted(words.label.rstrip(".")) if words.label != words.link else (words.link, "")
        rest = ". ".join(filter(None, (more, naming.unbracketed(words.rest.lstrip(" :,.–—-")))))
    is_an_office = name.startswith("The ") or words.label.endswith(f"({rest})")
    return (rest, name) if is_an_office and rest and rest == words.link else (name, rest)


def _as_a_clue(words: Words) -> Recognised:
    """Players are told a clue's name and description, so an aside or a comment on it becomes a note."""
    told, aside = naming.without_aside(naming.stated_kind(words.title)[1])
    name, rest = naming.parted(told)
    if words.is_marked and told.startswith(words.label) and not words.rest[:1].islower():
        name, rest = naming.trimmed(words.label).rstrip("."), told.removeprefix(words.label).lstrip(" :,.–—-")
    elif told.removeprefix(name)[:2] in (", ", "; "):
        rest = ""
    if rest and naming.is_a_sentence(name) and not words.has_colon:
        told, aside = name, "; ".join(filter(None, (rest, aside)))
    if not (rest and (naming.is_name(name) or vocabulary.is_a_find(name))):
        name = naming.of_a_sentence(naming.trimmed(told) or told)
        rest = "" if plain(name) == plain(told) else told
    return Recognised("clue", name, [Fact(DESCRIPTION, rest), Fact(NOTE, aside)])


def as_a(kind: Kind, piece: Piece, guessed: bool = False) -> Recognised:
    """Makes a thing of a piece, whatever its words are."""
    if kind == "clue":
        return _as_a_clue(piece.words)
    name, rest = _name_and_rest(piece)
    if opening := naming.opening_name(name):
        name, rest = opening, piece.words.text.removeprefix(opening).lstrip(". ")
    elif naming.of_a_sentence(name) != name or not name:
        name, rest = naming.of_a_sentence(name or piece.words.text), piece.words.text
    return Recognised(kind, name, [Fact(DESCRIPTION, rest if plain(rest) != plain(name) else "")], guessed)


class Candidate:
    """A piece that may name a thing. `last` is the latest of its `siblings` that did."""

    def __init__(self, piece: Piece, within: Within, siblings: Sequence[Piece], last: Piece | None) -> None:
        self.piece, self.within, self.siblings, self.last = piece, within, siblings[:MOST_LOOKED_AT], last
        self.words = piece.words
        self.name, self.rest = _name_and_rest(piece)
        self.fields = list(evidence.fields_in(piece.children))


def _an_exported_move(it: Candidate) -> Recognised | None:
    """A heading under "Custom moves", over the fields that an export gives a move."""
    labels = {plain(child.words.label) for child in it.piece.children[:MOST_LOOKED_AT]}
    is_one = (
        it.piece.form == "heading" and moves.is_a_title(it.within.title) and labels & _OF_AN_EXPORTED_MOVE
    )
    return Recognised("move", it.words.text) if is_one else None


def _named_beneath(it: Candidate) -> Recognised | None:
    """`Threat 1` over `Name: Dustwich`. A name that repeats its heading is taken exactly, however odd."""
    title, names = it.words.text, evidence.given(it.fields, "name")
    if not it.piece.is_a_heading or len(names) != 1:
        return None
    if it.within.listing and names[0] == title:
        return Recognised(it.within.listing, title)
    kind, name = vocabulary.kind_numbered(title), naming.parted(names[0])[0]
    return Recognised(kind, name) if kind and naming.is_name(name) else None


def _opens_a_record(it: Candidate) -> Recognised | None:
    """`Name: Hester`, where runs of fields each begin with one."""
    is_expected = it.within.listing or it.within.owner.kind == "note"
    is_one = field_meant(it.words.label) == "name" and it.words.is_a_field and naming.is_name(it.name)
    return (
        as_a(it.within.listing or "person", it.piece)
        if is_one and is_expected and it.within.listing != "note"
        else None
    )


def _kind_stated(it: Candidate) -> Recognised | None:
    """`Monster: The Eel`, `Sarl (NPC)` or `Ama (PC)`. Beneath someone, `Location: the mill` is a field."""
    kind, label = naming.stated_kind(it.words.title)[0], plain(it.words.label)
    if kind is None or vocabulary.is_a_type(it.words.rest):
        return None
    if it.piece.form != "heading" and kind_called(label) and label not in ("clue", "npc"):
        is_about_another = it.within.owner.kind not in ("note", "front") or (
            it.last and label in vocabulary.FIELDS
        )
        if is_about_another or label in vocabulary.ALSO_FIELDS:
            return None
    is_a_part = vocabulary.is_a_field(it.name) or kind_listed(it.name) or vocabulary.is_nothing(it.name)
    is_a_title = it.piece.is_a_heading and not is_a_part and not naming.is_a_sentence(it.name)
    return as_a(kind, it.piece) if kind == "clue" or is_a_title or naming.is_name(it.name) else None


def _on_the_map(it: Candidate) -> Recognised | None:
    """`North: The Ash Riders`, under a title that lists threats or speaks of the map."""
    is_on_it = it.within.listing == "person" or "map" in plain(it.within.title).split()
    if not is_on_it or it.name.lower() not in PLACES:
        return None
    name, rest = naming.parted(naming.parted(it.words.text)[1])
    facts = [Fact(DESCRIPTION, rest), Fact("Place on the map", it.name.lower())]
    return Recognised(naming.kind_by_name(name) or "person", name, facts) if naming.is_proper(name) else None


def _typed_beneath(it: Candidate) -> Recognised | None:
    """A name over `Monster: Trickster`, or over a Type field or a tag that names a kind."""
    if not it.piece.children or not it.name or kind_listed(it.words.title):
        return None
    if it.piece.is_a_heading and (kind := evidence.kind_by_type_line(it.piece.children)):
        return as_a(kind, it.piece)
    is_a_threats_type = plain(it.within.title) in ("dangers", "threats")
    kind = None if is_a_threats_type else evidence.kind_stated(it.fields)
    is_a_pc = any(map(vocabulary.lists_pcs, evidence.given(it.fields, "kind")))
    is_named = naming.is_name(it.name) or (kind == "clue" and it.piece.form == "row")
    return as_a(kind, it.piece) if kind and is_named and (kind != "note" or is_a_pc) else None


def _is_a_member(piece: Piece) -> bool:
    """Whether a piece beneath a heading in a list is one of that list, and no text about the heading."""
    words, name = piece.words, _name_and_rest(piece)[0]
    if piece.form == "table":
        return name_column(piece.children[0].cells) is not None
    if piece.form == "heading" and piece.children and not is_generic(words.title):
        return naming.is_proper(name) or all(map(_is_a_member, piece.children[:MOST_LOOKED_AT]))
    if name == words.link:
        return naming.is_name(name)
    is_an_entry = piece.form in ("heading", "title", "item") or words.is_marked
    return is_an_entry and naming.is_proper(name) and (" " in name or not words.has_colon)


def _heads_a_group(it: Candidate) -> bool:
    """Whether a heading in a list, such as Harbor Watch, only gathers the things beneath it."""
    if it.rest or it.words.link or naming.kind_by_name(it.name) == it.within.listing:
        return False
    if evidence.are_a_persons(it.fields):
        return False
    beneath = it.piece.children[:MOST_LOOKED_AT]
    headings = [child for child in beneath if child.form == "heading"]
    members = list(filter(_is_a_member, headings or beneath))
    if len(members) * 2 <= len(headings or beneath):
        return False
    is_a_list = len(members) > 1 or members[0].form == "table"
    return bool(headings) or (is_a_list and beneath[0] in members)


def _tells_of_the_last(it: Candidate) -> bool:
    """Whether a line in a list is about the thing before it, which was written more boldly than it is."""
    last, piece = it.last, it.piece
    if last is None or piece.form not in ("line", "item"):
        return False
    if last.form == "item":
        return piece.form == "line" and (it.words.has_colon or not it.words.is_marked)
    is_plainer = last.words.is_marked and not it.words.is_marked
    stands_alone = (
        last.form == "title" or field_meant(last.words.label) == "name" or not _name_and_rest(last)[1]
    )
    return is_plainer or (stands_alone and (piece.form == "item" or it.words.has_colon))


def _is_a_clue(it: Candidate) -> bool:
    """Any item or row is a clue. So is a heading that holds no others, and a line that is no remark."""
    piece, beneath = it.piece, it.piece.children[:MOST_LOOKED_AT]
    if not plain(it.words.text) or naming.is_of_a_session(it.words.label or it.name):
        return False
    if piece.is_a_heading or (it.words.has_colon and not it.words.rest):
        items = [child for child in beneath if child.form == "item" and not child.words.has_colon]
        holds_headings = any(
            each.form == "heading" and naming.is_name(each.words.text) for each in beneath[:1]
        )
        return not (is_generic(it.words.title) or holds_headings or len(items) == len(beneath) > 1)
    return piece.form != "line" or it.words.is_marked or all(each.form == "line" for each in it.siblings)


def _is_a_name(it: Candidate) -> bool:
    """A heading, a row or bold words may be any name. A plain item or line needs capitals or a dash too."""
    name, form = it.name, it.piece.form
    if form == "row":
        return naming.is_a_cells_name(name, it.rest)
    if it.piece.is_a_heading or it.words.is_marked:
        return naming.is_name(name)
    if form == "line" and name.endswith(".") and not it.rest and not naming.opening_name(name):
        return False
    if form == "line" and it.words.text.startswith(f"{name}, ") and len(it.rest) > 60:
        return False  # It is the start of a paragraph.
    if naming.is_proper(name) or naming.opening_name(name):
        return True
    is_parted = re.match(rf"{re.escape(name)}(:| [-–—]+) \D", it.words.text)
    lower = [word for word in name.split()[1:] if word.islower()]
    if is_parted or naming.kind_by_name(name) == it.within.listing:
        return naming.is_name(name) and len(lower) <= 2
    return naming.is_name(name) and form == "item" and len(lower) <= 1


def _listed(it: Candidate) -> Recognised | None:
    """A heading, an item, a row or a line under a list's title, unless it is a field, a remark or a group."""
    listing, title = it.within.listing, it.words.title
    if listing == "clue" and vocabulary.is_a_find(it.name):
        return as_a(listing, it.piece)
    is_a_field = not it.piece.is_a_heading and it.words.has_colon and is_generic(it.words.label)
    if listing is None or is_a_field:
        return None
    is_a_title = it.piece.form != "row" and (kind_listed(title) or naming.is_a_countdowns_title(title))
    if is_a_title or _tells_of_the_last(it):
        return None
    if listing == "clue":
        return as_a(listing, it.piece) if _is_a_clue(it) else None
    is_wanted = listing != "note" or vocabulary.lists_pcs(it.within.title)
    if not is_wanted or not _is_a_name(it) or _heads_a_group(it):
        return None
    is_mixed = listing == "person" and {"locations", "places"} & set(plain(it.within.title).split())
    return as_a(
        naming.kind_by_name(it.name) or listing if is_mixed else listing, it.piece, it.piece.form == "row"
    )


def _goes_on_with_the_list(it: Candidate) -> Recognised | None:
    """`- **Nora Pell** - a student`, where it follows a heading that is one of a list of people."""
    if not it.within.is_among_people or it.within.title or it.piece.form != "item":
        return None
    items = [each.words for each in it.siblings if each.form == "item"]
    are_named = all(each.is_marked and not each.has_colon and naming.is_proper(each.label) for each in items)
    is_introduced = any(re.match(r"[-–—,(] ?(an?|the) ", each.rest, re.IGNORECASE) for each in items)
    return as_a("person", it.piece) if are_named and is_introduced and it.words.is_marked else None


def _with_a_persons_fields(it: Candidate) -> Recognised | None:
    """A name over fields such as Impulse or Occupation. Within someone's own text it needs an impulse."""
    if not it.fields or it.within.listing or it.words.is_a_field or not naming.is_name(it.name):
        return None
    is_at_large = it.within.owner.kind not in ("person", "clue")
    is_someone = is_at_large and naming.is_proper(it.name) and evidence.are_a_persons(it.fields)
    if is_someone or evidence.given(it.fields, "impulse"):
        return as_a(naming.kind_by_name(it.name) or "person", it.piece, guessed=True)
    return None


def _by_its_name(it: Candidate) -> Recognised | None:
    """A heading such as Crooked Bridge or Mrs. Gedney, or a name over "A tinker. She…". This is a guess."""
    is_free = it.within.may_guess and it.within.listing != "note" and it.piece.is_a_heading
    if not (is_free and it.piece.children and naming.is_proper(it.name)) or " at " in it.name:
        return None
    kind = naming.kind_by_name(it.name)
    opens_on_them = it.piece.children[0].words.text.startswith(
        ("A ", "An ", "He ", "She ", it.name.split()[0])
    )
    if kind is None and opens_on_them and evidence.tells_of_someone(it.name, it.piece.children):
        kind = "person"
    return as_a(kind, it.piece, guessed=True) if kind else None


_RULES: tuple[Callable[[Candidate], Recognised | None], ...] = (
    _an_exported_move,
    _named_beneath,
    _opens_a_record,
    _kind_stated,
    _on_the_map,
    _typed_beneath,
    _listed,
    _goes_on_with_the_list,
    _with_a_persons_fields,
    _by_its_name,
)


def recognise(candidate: Candidate) -> Recognised | None:
    return next(filter(None, (rule(candidate) for rule in _RULES)), None)
