"""Setting each line of an import beside what would be made of it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from mc_console.line.grammar import Grammar
from mc_console.transfer.prep import choosing, merging, naming
from mc_console.transfer.prep.found import Fact, FoundThing
from mc_console.transfer.prep.numbers import Numbers
from mc_console.transfer.prep.opening import tables
from mc_console.transfer.prep.opening.files import Source
from mc_console.transfer.prep.opening.pieces import Piece
from mc_console.transfer.prep.reading import prose
from mc_console.transfer.prep.reading.documents import Reading
from mc_console.transfer.prep.reading.reader import Use
from mc_console.transfer.prep.vocabulary import TITLES, field_meant, plain
from mc_console.view.common.import_review import KINDS, NOTE, SKIP, Request, Review, ReviewRow
from mc_rules.campaign import custom_moves, mentions
from mc_rules.core.entities import Character, Threat
from mc_rules.core.state import World
from mc_rules.core.words import count, listed

_FIELDS = {
    "description": "description", "role": "description", "at": "where", "front": "front", "about": "about",
    "aliases": "aliases", "stakes": "stakes", "carried": "gear",
}  # fmt: skip
"""The fields that every game has, and what the screen calls each."""
_PLURALS = {"person": "people", "move": "custom moves"}
_ROLES = {
    "secret": "private note", "countdown": "clock", "move": "custom move",
}  # fmt: skip


def column_meanings(numbers: Numbers) -> list[str]:
    """Lists what a column can be told that it holds."""
    own = (param.key for param in numbers.params)
    return list(dict.fromkeys([NOTE, tables.NAME, *_FIELDS.values(), "kind", *own, SKIP]))


def counted(things: Counter[str]) -> list[str]:
    return [count(times, kind, _PLURALS.get(kind, "")) for kind, times in things.items() if times]


def _players_text(clue: FoundThing) -> str:
    """Returns what players would be told of a clue: its description, or failing that its first prose."""
    texts = (f.text for key in ("description", "", "text") for f in clue.facts if field_meant(f.label) == key)
    return next(filter(None, texts), "")


def without_text(clues: Iterable[FoundThing]) -> list[str]:
    """Names the clues of which players would be told only a name. One that is a sentence says enough."""
    return [clue.name for clue in clues if not naming.is_a_sentence(clue.name) and not _players_text(clue)]


def _words_in(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))


def _source(piece: Piece) -> str:
    mark = {"heading": "# ", "item": "- "}.get(piece.form, "")
    if piece.ticked is not None:
        mark = "[x] " if piece.ticked else "[ ] "
    return mark + piece.text


class _Reviewing:
    def __init__(self, world: World, grammar: Grammar, reading: Reading, request: Request) -> None:
        self.world, self.reading, self.request = world, reading, request
        self.numbers = Numbers(world, grammar)
        self._usual = grammar.lines.usual_for_monsters
        self._told = {plain(header): meant for header, meant in request.columns.items()}
        self._names = merging.NamesInFile(world, reading.found)
        self._by_name = choosing.choices_by_name(reading.found, request)
        self._joined = {thing.name: thing for thing in reversed(reading.found.things)}
        new_people = (thing.name for thing in reading.found.things if self.choice(thing) == "person")
        self._newcomers = {
            word: name
            for name in new_people
            if not self._names.called(name)
            for word in mentions.short_forms(name)
            if word.istitle() and plain(word) not in TITLES
        }
        """The people whom the import would add, by each word that could mean one."""

    def choice(self, thing: FoundThing) -> str:
        """Looks the thing up by name, since a mention may have been joined to one of another kind."""
        whole = thing if thing.kind == "note" else self._joined.get(thing.name, thing)
        return choosing.choice_for(whole, self._by_name, self.request.every)

    def _standing(self, thing: FoundThing) -> str:
        who = self._names.called(thing.name)
        if who is None:
            return f"new, beside another {thing.namesake}" if thing.namesake else "new"
        if who.removed:
            return "removed, and stays so"
        if isinstance(who, Character):
            return "a PC"
        return "known" if isinstance(who, Threat) else f"known as a {who.stored_as}"

    def _given(self, thing: FoundThing) -> set[str]:
        """Returns the game's own fields that a thing's labelled facts would set."""
        return {field_meant(fact.label) for fact in thing.facts if self.numbers.takes(self.world, fact)}

    def _used_hints(self, thing: FoundThing) -> list[Fact]:
        given = self._given(thing)
        hints = (hint for hint in self.numbers.hints(thing) if field_meant(hint.label) not in given)
        return [hint for hint in hints if self.numbers.fits(self.world, hint)]

    def assumed(self, thing: FoundThing) -> dict[str, str]:
        """Returns the defaults that play would use for a new monster, since its prep says nothing."""
        if thing.sort != "monster" or self.choice(thing) != "person" or self._names.called(thing.name):
            return {}
        given = self._given(thing) | {field_meant(hint.label) for hint in self._used_hints(thing)}
        return {key: usual for key, usual in self._usual.items() if key not in given}

    def given_away(self, thing: FoundThing) -> list[str]:
        """Names the unmet people of whom a clue's text would tell the players, and its name would not."""
        if self.choice(thing) != "clue":
            return []

        def people_in(text: str) -> set[str]:
            unmet = {who.name for who in mentions.unmet_in(self.world, text) if isinstance(who, Threat)}
            return unmet | {self._newcomers[word] for word in _words_in(text) & self._newcomers.keys()}

        return sorted(people_in(_players_text(thing)) - people_in(thing.name))

    def _about(self, thing: FoundThing) -> str:
        """What was read from its prose comes first, since a wrong number would spoil a sum."""
        if thing.actor:
            return "A sheet from Foundry. If it is a PC's, the players will see it."
        read = [f"{hint.label.lower()} {hint.text}" for hint in self._used_hints(thing)]
        read += [f"{key} not given, so {usual}" for key, usual in self.assumed(thing).items()]
        if unmet := self.given_away(thing):
            read.append(f"Its text would tell the players of {listed(unmet)}")
        clocks = [f"the clock {each.name}" for each in thing.countdowns]
        return " · ".join(filter(None, [", ".join(read), *clocks, *map(str, thing.facts[:6])]))[:400]

    def thing_row(self, thing: FoundThing, row: ReviewRow) -> ReviewRow:
        choice = self.choice(thing)
        made = f"{thing.called(choice)}: {thing.name} ({self._standing(thing)})"
        if choice == SKIP:
            made = "left out"
        elif choice == NOTE:
            made = f"notes on {thing.name}"
        elif self.given_away(thing):
            made += ", names the unmet"
        likely = thing.kind if thing.kind in KINDS else row.likely
        return row._replace(
            made=made, choice=choice, name=thing.name, detail=self._about(thing), likely=likely
        )

    def _meaning(self, label: str, is_for_a_person: bool) -> str:
        param = self.numbers.param_for(label) if is_for_a_person and label else None
        return _FIELDS.get(field_meant(label)) or (param.key if param else NOTE)

    def _of_a_fact(self, fact: Fact, owner: FoundThing) -> str:
        choice = self.choice(owner)
        if choice == NOTE:
            return NOTE
        if not fact.label and (choice != "person" or owner.sort):
            describing = (each for each in owner.facts if field_meant(each.label) in ("description", ""))
            first = next(describing, fact)
            return "description" if not first.label and first.text.startswith(fact.text[:20]) else NOTE
        if choice != "person":
            return self._meaning(fact.label, is_for_a_person=False)
        return ", ".join(dict.fromkeys(map(self._of_a_persons_field, prose.fields_apart(fact))))

    def _of_a_persons_field(self, fact: Fact) -> str:
        """A value that the game's own field cannot hold is kept as a note."""
        meaning = self._meaning(fact.label, is_for_a_person=True)
        is_for_the_game = meaning != NOTE and field_meant(fact.label) not in _FIELDS
        return NOTE if is_for_the_game and not self.numbers.takes(self.world, fact) else meaning

    def _made(self, use: Use) -> str:
        if use.role == "skip" or self.choice(use.owner) == SKIP:
            return "left out"
        if use.role == "heading" or (use.fact and not use.fact.text):
            return "heading"
        what = _ROLES.get(use.role) or self._of_a_fact(use.fact or Fact("", ""), use.owner)
        is_loose = use.owner.kind == "note" and not self._names.called(use.owner.name)
        return what if is_loose else f"{what} → {use.owner.name}"

    def _columns(self, table: tables.Table, depth: int) -> Iterator[ReviewRow]:
        for at, key in enumerate(table.keys):
            meant = tables.NAME if at in table.name_at else table.told[at]
            meant = meant or self._meaning(table.headers[at], is_for_a_person=True)
            examples = (row.cell_words[at].text for row in table.rows[:5] if at < len(row.cells))
            detail = " · ".join(filter(None, examples))
            if (detail or table.headers[at]) and not table.holds_pairs:
                yield ReviewRow(f"column {key}", meant, depth=depth, choice=meant, column=key, detail=detail)

    def rows(self, piece: Piece, depth: int, likely: str) -> Iterator[ReviewRow]:
        """Yields the rows of a piece and of all that is beneath it.

        `likely` is the kind of its neighbours.
        """
        use = self.reading.uses.get(piece.number)
        if use:
            row = ReviewRow(_source(piece), "", piece.number, depth, likely=likely)
            if use.role == "thing":
                yield self.thing_row(use.owner, row)
            elif use.role == "move" and use.fact:
                yield row._replace(
                    made=self._made(use), detail=custom_moves.foreseen(self.world, use.fact.text), likely=NOTE
                )
            else:
                yield row._replace(made=self._made(use), choice=SKIP if use.role == "skip" else "")
        if piece.form == "table":
            yield from self._columns(tables.Table(piece, self._told), depth)
        uses = (self.reading.uses.get(child.number) for child in piece.children)
        kinds = (
            each.owner.kind for each in uses if each and each.role == "thing" and each.owner.kind in KINDS
        )
        likely = next(kinds, "person")
        for child in piece.children:
            yield from self.rows(child, depth if piece.form == "table" else depth + 1, likely)


def _summary(reviewing: _Reviewing, reading: Reading) -> str:
    """Says what an import would make, and what the MC should check first."""
    found = reading.found
    kinds = Counter(
        thing.called(choice)
        for thing in found.things
        if (choice := reviewing.choice(thing)) not in (NOTE, SKIP)
    )
    summary = f"{listed(counted(kinds)) or 'Only notes'}, all private."
    if untold := without_text(thing for thing in found.things if reviewing.choice(thing) == "clue"):
        summary += f" {count(len(untold), 'clue has', 'clues have')} no text for the players."
    if telling := [thing for thing in found.things if reviewing.given_away(thing)]:
        summary += f" {count(len(telling), 'clue names', 'clues name')} someone unmet."
    assumed = Counter(each for thing in found.things for each in reviewing.assumed(thing).items())
    for (key, usual), monsters in assumed.items():
        summary += f" {count(monsters, 'monster has', 'monsters have')} no {key} given, so it is {usual}."
    if found.left_out:
        summary += f" Left out: {'; '.join(found.left_out)}."
    return summary


def review(world: World, grammar: Grammar, source: Source, reading: Reading, request: Request) -> Review:
    reviewing, found = _Reviewing(world, grammar, reading, request), reading.found
    rows = []
    for document in source.documents:
        first, *others = reviewing.rows(document.piece, 0, "person")
        sheet = f" › {document.piece.source}" if document.path.suffix in (".xlsx", ".xlsm", ".ods") else ""
        made = "file" if first.made == "heading" else first.made
        rows += [first._replace(source=document.path.name + sheet, made=made), *others]
    shown = {row.name for row in rows}
    for thing in found.things:
        if thing.kind in KINDS and thing.name not in shown:
            rows.append(reviewing.thing_row(thing, ReviewRow(f"named in {thing.source}", "")))
    rows += [ReviewRow(each, "left out") for each in found.left_out]
    encoding = next((name for name, _ in source.encodings.most_common() if name != "utf-8"), "")
    encoding = encoding or next(iter(source.encodings), "")
    return Review(rows, _summary(reviewing, reading), encoding, column_meanings(reviewing.numbers))
