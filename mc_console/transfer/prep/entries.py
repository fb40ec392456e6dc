"""One thing's prep as Markdown that imports back. The prep sheet and the vault are both made of these."""

import re
import textwrap
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from mc_console.story.prep import clocks, custom, threat_list
from mc_console.story.verbs.prep import PROSE_PARAMS, move_params
from mc_console.transfer import markdown
from mc_console.transfer.prep import naming, vocabulary
from mc_console.transfer.prep.found import Fact, as_exported, checksum
from mc_console.transfer.prep.numbers import Numbers
from mc_console.transfer.prep.opening import hiding
from mc_console.transfer.prep.opening.files import CHECKSUMS
from mc_console.transfer.prep.opening.markdown_files import IN_PLAY
from mc_console.transfer.prep.prose_moves import FOR_A_PC
from mc_console.view.common.context import ReadOnlyTable, View
from mc_rules.campaign import links
from mc_rules.core.entities import Clock, CustomMove, Named, Owner, Prepared, Threat
from mc_rules.core.story import Discovery, Note
from mc_rules.core.words import caseless, listed
from mc_rules.story import clues, things

CAMPAIGNS_OWN = "Overview"
"""The heading over the stakes and clocks that have no other owner."""
_WIDTH = 100


class _Field(NamedTuple):
    label: str
    text: str
    key: str
    """What an import calls it, when it asks whether the value has been edited."""
    value: str


_FOR_A_NOTE_APP = re.compile(r"(?<=%)%|(?<={)%|(?<==)=|(?<=:):|(?<!\S)\^")
"""These would begin a comment, template code, a highlight, an inline field or a block's id."""
_A_BULLET_OR_A_SPACE = re.compile(r"^[•◦▪‣·●○■–☐☑☒✅ ]")


def escaped(text: str) -> str:
    """Escapes one line, so that neither Obsidian nor an import takes any of it for markup or for a secret."""
    return hiding.defused(_FOR_A_NOTE_APP.sub(r"\\\g<0>", markdown.text(text)))


def _whole(text: str) -> str:
    """Quoted, if an import would take it for a list or for a remark."""
    return text if naming.several(text) == [text] and text.replace(" ", "").isalpha() else f"“{text}”"


def identity(table: ReadOnlyTable, who: Owner) -> str:
    """Tells this very thing from one with its name, or its id, in another campaign."""
    line = table.log.entry(who.number).line if 0 < who.number <= len(table.log) else ""
    return checksum(table.world.campaign.name, who.id, line)


def move_facts(table: ReadOnlyTable, written: CustomMove) -> list[Fact]:
    values = dict(custom.edit(View(table), written).values)
    values.setdefault("text", "")
    every = PROSE_PARAMS if written.prose else move_params(table.world.game)
    params = [param for param in every if param.name in values and param.name != "name"]
    reader = [Fact(FOR_A_PC, table.world.name(written.letter_to))] if written.letter_to else []
    return [*reader, *(Fact(param.label, values[param.name]) for param in params)]


def move_checksum(table: ReadOnlyTable, name: str, facts: Iterable[Fact]) -> str:
    return as_exported(name, table.world.campaign.name, " ".join(str(fact) for fact in facts if fact.text))


def needs_spelling(name: str) -> bool:
    """Whether a heading with this name would be read as something else, or as less."""
    is_other = (
        naming.stated_kind(name)[0] or vocabulary.kind_listed(name) or naming.is_a_countdowns_title(name)
    )
    return (
        bool(is_other)
        or not naming.is_proper(name)
        or naming.parted(name) != (name, "")
        or naming.of_a_sentence(name) != name
        or bool(naming.opening_name(name))
    )


class Entries:
    def __init__(self, table: ReadOnlyTable, text: Callable[[str], str] = escaped) -> None:
        """`text` turns one line of the MC's words into Markdown."""
        self.table, self.world, self._text = table, table.world, text
        self._numbers = Numbers(table.world, table.grammar)
        self._checksums: list[str] = []
        self._notes: dict[int, list[str]] = {}
        for note in table.world.state.all(Note):
            self._notes.setdefault(note.about, []).append(note.text)

    def has_prep(self, who: Named) -> bool:
        return who.id in self._notes or bool(who.labels or who.clocks or who.stakes)

    def _line(self, text: str) -> str:
        """Writes a line of a longer text.

        Spelled as entities, an indent is kept and a bullet starts no list.
        """
        indent = len(text) - len(text.lstrip(" ")) if text.strip() else 0
        written = " " * indent + self._text(text)
        return _A_BULLET_OR_A_SPACE.sub(lambda found: f"&#{ord(found[0])};", written)

    def bullet(self, label: str, text: str) -> str:
        """Writes a field. A blank line parts its paragraphs, and a backslash ends any other line of it."""
        paragraphs = re.split(r"(?<!\n)\n\n(?!\n)", re.sub(r"(?m) +$", "", text).strip("\n"))
        written = ("\\\n  ".join(map(self._line, each.split("\n"))) for each in paragraphs)
        return (f"- **{markdown.text(label)}:** " + "\n\n  ".join(written)).rstrip()

    def checksums(self, *more: str) -> str:
        """The comment that ends a file, for all that has been written since the last one."""
        written, self._checksums = [*self._checksums, *more], []
        return CHECKSUMS.format("\n" + "\n".join(textwrap.wrap(" ".join(dict.fromkeys(written)), _WIDTH)))

    def blocks(self, who: Named, level: int) -> list[str]:
        fields = [field for field in self._fields(who) if field.text]
        self._checksums.append(checksum(caseless(who.name)) + identity(self.table, who))
        self._checksums += [as_exported(who.name, field.key, field.value) for field in fields]
        lines = [self.bullet(field.label, field.text) for field in fields]
        if level > 1 and needs_spelling(who.name):
            lines.insert(0, f"- **Name:** {escaped(who.name)}")
        if standing := " · ".join(filter(None, self._standing(who))):
            lines.append(self.bullet(IN_PLAY, standing))
        blocks = [f"{'#' * level} {escaped(who.name)}", "\n".join(lines)]
        for clock in who.clocks:
            blocks += self._clock(who.name, clock, level + 1)
        return blocks

    def campaigns_own(self, level: int) -> list[str]:
        """Returns the stakes and clocks that have no owner, and so stand under no name."""
        campaign = self.world.campaign
        if campaign.stakes or campaign.clocks:
            self._checksums.append(checksum("") + identity(self.table, campaign))
        self._checksums += [as_exported("", "stakes", question) for question in campaign.stakes]
        asked = "\n".join(self.bullet("At stake", question) for question in campaign.stakes)
        return [asked, *(block for clock in campaign.clocks for block in self._clock("", clock, level))]

    def move(self, written: CustomMove, level: int) -> list[str]:
        facts = move_facts(self.table, written)
        self._checksums.append(move_checksum(self.table, written.move.name, facts))
        lines = [self.bullet(fact.label, fact.text) for fact in facts]
        return [f"{'#' * level} {escaped(written.move.name)}", "\n".join(lines)]

    def _fields(self, who: Named) -> Iterator[_Field]:
        world = self.world
        if isinstance(who, Prepared):
            yield _Field("Description", who.description, "description", who.description)
            yield from (_Field("Also called", _whole(name), "alias", name) for name in who.other_names)
            for label, key, holder in (
                ("Where", "at", things.place_of(world, who)),
                ("Front", "front", things.front_of(world, who)),
            ):
                if holder:
                    yield _Field(label, holder.name, key, caseless(holder.name))
        for detail, held in things.details_of(world, who):
            text = things.as_text(held)
            yield _Field(detail.label, text, detail.field, caseless(text) if detail.is_a_name else text)
        for other in links.linked_to(world, who):
            text = ": ".join(filter(None, (other.name, links.label_of(who, other.id))))
            yield _Field("Linked to", text, "link", text)
        if isinstance(who, Threat):
            for param in self._numbers.params:
                if param.name not in self._numbers.of_play:
                    value = self._numbers.current(world, who, param)
                    yield _Field(param.label, value, param.name, value)
            label, carried = self._numbers.carrying.capitalize(), self._numbers.carried(world, who)
            yield from (_Field(label, _whole(item), "carried", item) for item in carried)
        for question in who.stakes:
            yield _Field("At stake", question, "stakes", question)
        yield from (_Field("Note", text, "note", text) for text in self._notes.get(who.id, ()))

    def _standing(self, who: Named) -> Iterator[str]:
        if isinstance(who, Threat):
            yield " ".join(
                "".join(span.text for span in self.table.views.threat_numbers(self.world, who)).split()
            )
            yield from threat_list.standing(who)
            yield who.ally if who.ally != "ally" else ""
            yield "in the scene" if who.pinned else ""
        if isinstance(who, Discovery) and (finders := clues.finders(self.world, who)):
            yield f"found by {listed(each.name for each in finders)}"
        elif isinstance(who, Prepared) and who.met:
            yield "known to the players"

    def _clock(self, owner: str, clock: Clock, level: int) -> list[str]:
        key, lines = f"clock {caseless(clock.name)}", [" ".join(line.split()) for line in clock.lines]
        self._checksums += [
            as_exported(owner, key, lines),
            as_exported(owner, f"{key} filled", clock.filled),
        ]
        segments = [
            f"- [{'x' if at <= clock.filled else ' '}] {clock.reading(at)} {self._text(line)}"
            for at, line in enumerate(lines, 1)
        ]
        title = clock.name if clock.name == "Countdown" else f"Countdown: {clock.name}"
        standing = [f"{clock.reading()}, {clocks.outlook(clock)}"]
        if clock.shown:
            standing.append("shown to the players")
        return [
            f"{'#' * level} {escaped(title)}",
            self.bullet(IN_PLAY, " · ".join(standing)).removeprefix("- "),
            "\n".join(segment.rstrip() for segment in segments),
        ]
