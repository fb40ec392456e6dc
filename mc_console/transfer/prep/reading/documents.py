"""One Markdown file: whether it is about one subject, lists several, or is only notes."""

from collections.abc import Sequence
from dataclasses import replace

from mc_console.transfer.prep import naming, vocabulary
from mc_console.transfer.prep.found import Fact, FoundThing, Kind
from mc_console.transfer.prep.reading import evidence
from mc_console.transfer.prep.reading.lines import Node
from mc_console.transfer.prep.reading.outline import outline
from mc_console.transfer.prep.reading.recognising import Within, are_a_roster
from mc_console.transfer.prep.reading.sections import Sections
from mc_console.transfer.prep.vocabulary import field_meant, plain
from mc_rules.core import limits
from mc_rules.core.words import caseless

_LONGEST_TITLE = 12


def _top_heading(nodes: Sequence[Node]) -> Node | None:
    """The heading that holds the whole file, if there is one."""
    headings = [
        node for node in nodes if node.form == "heading" and naming.is_name(naming.parted(node.text)[0])
    ]
    every = [node for node in nodes if node.form == "heading"]
    if len(every) == 1:
        return every[0]
    return every[0] if len(headings) == 1 and headings[0] is every[0] else None


def _kind_of_folder(folders: Sequence[str]) -> Kind | None:
    kinds = (vocabulary.kind_listed(each) or vocabulary.kind_called(each) for each in reversed(folders))
    telling = [kind for kind, name in zip(kinds, reversed(folders), strict=True) if not _is_everything(name)]
    return next(filter(None, telling), None)


def _is_everything(folder: str) -> bool:
    return plain(folder).removesuffix("s") in ("note", "campaign", "case", "scenario")


def _shares_a_word(one: str, other: str) -> bool:
    return bool(set(plain(one).split()) & set(plain(other).split()) - vocabulary.SMALL_WORDS)


def _holds_things(nodes: Sequence[Node], title: str) -> bool:
    """Whether it is more like a list of several than one person's story."""
    as_one, as_several = Sections(), Sections()
    as_one.read(nodes, Within(FoundThing(name=title, kind="person"), may_guess=False))
    as_several.read(nodes, Within(FoundThing(name=title, kind="note")))
    is_introduced = evidence.by_prose(title, [node for node in nodes if node.form == "line"]) == "person"
    guesses = sum(thing.guessed or thing.kind != "person" for thing in as_several.things)
    return len(as_one.things) + guesses > 1 and not (is_introduced and title.split()[0] in nodes[0].text)


def _is_a_whole_prep(nodes: Sequence[Node], is_only_a_heading: bool) -> bool:
    """Whether a title such as The Salt Road stands over an evening's prep, and so is no place."""
    kinds = {thing.kind for thing in _listed(nodes, Within(FoundThing(name="", kind="note")))}
    return "front" in kinds or (is_only_a_heading and kinds >= {"person", "place", "clue"})


class _Document:
    def __init__(self, text: str, stem: str, folders: Sequence[str]) -> None:
        properties, self.nodes = outline(text)
        self.properties = [
            f._replace(label="Tagged") if field_meant(f.label) == "tags" else f for f in properties
        ]
        self.top = top = _top_heading(self.nodes)
        self.body = [each for node in self.nodes for each in (node.children if node is top else [node])]
        self.fields = [*self.properties, *evidence.own_fields(self.body)]
        self.stem, self.by_folder = stem, _kind_of_folder(folders)
        by_file, self.file_name = naming.with_kind(naming.of_a_file(stem))
        self.by_heading, self.heading = naming.with_kind(top.text) if top else (None, "")
        self.stated = evidence.stated(self.fields) or self.by_heading or by_file
        given = (f.text for key in ("name", "title") for f in properties if field_meant(f.label) == key)
        self.given = next(given, "")
        """The name in the front matter."""
        if top and top.text == self.given and self.stated:
            self.heading = top.text
        self.is_spelled = (
            bool(self.stated) and 0 < len(self.given) <= limits.NAME and self.given == self.heading
        )
        """The front matter and the heading agree on the name, so it is taken however odd it is."""
        titles = (self.given, self.heading, self.file_name)
        self.is_a_list = any(map(vocabulary.kind_listed, titles))
        self.is_a_session = any(map(naming.is_of_a_session, titles))
        is_named = naming.is_name(self.file_name) and not vocabulary.kind_listed(self.file_name)
        self.is_named_for_it = is_named and (self.stated or self.by_folder) not in (None, "note")
        is_one_thing = self.is_named_for_it or naming.kind_by_name(self.file_name) or self.is_a_session
        self.is_a_roster = not (is_one_thing or self.stated) and are_a_roster(self.body)
        self.titled, self.rest = naming.parted(self.heading)
        if self.is_named_for_it and not stem.islower() and not _shares_a_word(self.titled, self.file_name):
            self.titled = ""
        self.name = self._name()

    def _name(self) -> str:
        """The name of its subject, if it has one."""
        is_numbered = vocabulary.kind_called(self.heading) == "front" and self.heading[-1].isdecimal()
        if self.is_spelled or is_numbered:
            return self.heading
        labels = ("name",) if self.stated in (None, "person") else ("name", "title")  # A person's is a rank.
        written = next((fact.text for fact in self.fields if field_meant(fact.label) in labels), "")
        names = (self.given, self.titled, written, self.file_name, naming.parted(self.file_name)[0])
        name = next(filter(naming.is_name, names), "")
        if not name and self.stated not in (None, "note") and not self.is_a_list:
            return naming.shortened(self.given or self.heading or self.file_name)
        return name

    def kind(self) -> Kind | None:
        """Its subject's kind. None or `note` where it has no one subject."""
        name = self.name
        is_a_list = self.is_a_list and not (self.is_named_for_it or self.by_heading)
        if not self.is_spelled and (
            is_a_list or self.is_a_roster or (self.is_a_session and not self.stated) or not name
        ):
            return None
        if kind := self.stated or self.by_folder:
            return kind
        # Front matter gives every note a type, so one that names no kind is no sign of a threat.
        types = [fact for fact in self.properties if field_meant(fact.label) == "kind"]
        if kind := evidence.by_fields([fact for fact in self.fields if fact not in types]):
            return (naming.kind_by_name(name) or kind) if kind == "person" else kind
        if not naming.is_proper(name):
            return None
        is_only_a_heading = name == self.titled and not _shares_a_word(name, self.file_name)
        kind = (
            evidence.by_prose(name, self.body) if is_only_a_heading else naming.kind_by_name(name) or "person"
        )
        if kind == "place" and _is_a_whole_prep(self.body, is_only_a_heading):
            return None
        return None if kind == "person" and _holds_things(self.body, name) else kind

    def as_one_subject(self, kind: Kind) -> list[FoundThing]:
        name, sections = self.name, Sections()
        inside = sections.add(
            name, kind, Within(FoundThing(name="", kind="note")), not (self.stated or self.by_folder)
        )
        facts = inside.owner.facts
        facts += [fact for fact in self.properties if caseless(fact.text) != caseless(name)]
        is_its_heading = name in (self.heading, self.titled) or _shares_a_word(name, self.titled)
        if is_its_heading and caseless(self.heading) != caseless(name):
            facts.append(Fact("Description", self.rest) if name == self.titled else Fact("", self.heading))
        # Other notes link to it by its file's name.
        is_another = naming.is_proper(self.file_name) and plain(self.file_name) != plain(name)
        if is_another and not self.is_spelled and _shares_a_word(name, self.file_name):
            facts.append(Fact("Also called", f"“{self.file_name}”"))
        sections.read(self.body if is_its_heading else self.nodes, replace(inside, may_guess=kind == "front"))
        return sections.things

    def as_notes(self) -> list[FoundThing]:
        """The things that it lists, and a note with the rest."""
        title = self.given or self.heading or self.file_name or self.stem
        loose = FoundThing(name=naming.shortened(title, _LONGEST_TITLE), kind="note")
        loose.facts += [
            f for f in self.properties if f.text != title and vocabulary.kind_called(f.text) != "note"
        ]
        is_told = self.is_a_session or "note" in (self.stated, self.by_folder)
        listing = vocabulary.kind_listed(self.file_name) or vocabulary.kind_listed(self.given)
        listing = listing or (None if self.name or is_told else self.by_folder)
        listing = listing or ((self.by_folder or "person") if self.is_a_roster else None)
        is_only_a_title = self.heading == self.name and not (listing or vocabulary.kind_listed(self.heading))
        nodes = self.body if is_only_a_title or self.heading == self.given else self.nodes
        return _listed(nodes, Within(loose, listing, may_guess=not is_told))


def _listed(nodes: Sequence[Node], within: Within) -> list[FoundThing]:
    sections, loose = Sections(), within.owner
    sections.read(nodes, within)
    if loose.countdowns and loose.name:
        loose.kind, loose.guessed = "front", True
    return [*sections.things, *([loose] if loose.facts or loose.countdowns else [])]


def read_markdown(text: str, stem: str, folders: Sequence[str]) -> list[FoundThing]:
    """`folders` are the names of those that the file is in, the nearest last."""
    document = _Document(text, stem, folders)
    if not (document.properties or document.nodes or document.by_folder):
        return []
    if document.top and document.top.text.endswith(": prep"):  # As `export prep` titles it.
        return _listed(document.body, Within(FoundThing(name="", kind="note")))
    kind = document.kind()
    return document.as_notes() if kind is None or kind == "note" else document.as_one_subject(kind)
