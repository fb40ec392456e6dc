"""Putting what a file says of one thing into the campaign. Whatever does not fit becomes a note."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby

from mc_console.line.kinds import Scope
from mc_console.transfer.prep import naming, vocabulary
from mc_console.transfer.prep.found import MOVE_IN_PROSE, Countdown, Fact, FoundThing
from mc_console.transfer.prep.numbers import Numbers
from mc_console.transfer.prep.reading.gathering import named_in
from mc_console.transfer.prep.remembering import LastAgreed
from mc_console.transfer.prep.vocabulary import field_meant, plain
from mc_rules.campaign import links
from mc_rules.campaign.threats import PLACES
from mc_rules.core import limits
from mc_rules.core.entities import CLOCK_SIZES, Clock, Named, Owner, Prepared, Threat
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.story import Detail, Front, Note, Place, Thing
from mc_rules.core.words import caseless
from mc_rules.story import things


@dataclass
class Context:
    """What all the things of one import share."""

    play: Play
    world: World
    """The table with every new thing in it, for the game's lines to look names up in."""
    numbers: Numbers
    called: Callable[[str], Named | None]
    claim_name: Callable[[str, Named], bool]
    notes: defaultdict[int, list[Note]] = field(default_factory=lambda: defaultdict(list))
    """The notes on each thing, with those that this import has added."""


def cut_to_size(text: str) -> list[str]:
    """Cuts a text that is past the limit into several, at the ends of lines or else of words."""
    parts = [""]
    for whole in text.split("\n"):
        for line in textwrap.wrap(whole, limits.LINE) if len(whole) > limits.LINE else [whole]:
            if parts[-1] and len(parts[-1]) + len(line) >= limits.LINE:
                parts.append("")
            parts[-1] += f"\n{line}" if parts[-1] else line
    return [part.rstrip("\n") for part in parts if part]


def joined(facts: Sequence[Fact]) -> str:
    """Returns the facts' texts, one to a line, with the blank lines that parted them."""
    return "\n".join(f"\n{fact.text}" if fact.after_gap else fact.text for fact in facts).lstrip("\n")


def as_notes(facts: Sequence[Fact]) -> list[str]:
    """Makes one note of the lines under each label.

    A custom move, or text with no label, is a note by itself.
    """
    texts: list[str] = []
    for label, group in groupby(facts, lambda fact: fact.label):
        if field_meant(label) in ("", "note"):
            texts += [fact.text for fact in group]
        elif label == MOVE_IN_PROSE:
            texts += map(str, group)
        else:
            texts.append(f"{label}: {joined(list(group))}")
    return [part for text in texts for part in cut_to_size(text)]


def _only_says_what_it_is(fact: Fact, thing: FoundThing) -> bool:
    """Whether a fact gives no more than the thing's name or its kind, as front matter does."""
    if field_meant(fact.label) == "kind":
        return plain(fact.text) in ("npc", "pc", "location", "character", thing.kind)
    return field_meant(fact.label) in ("name", "title") and fact.text in (thing.name, thing.namesake)


def fit_stakes(who: Owner, memory: LastAgreed, facts: list[Fact]) -> list[Fact]:
    """Returns the facts that are no stakes."""
    stakes = [f for f in facts if field_meant(f.label) == "stakes" and len(f.text) <= limits.LINE]
    for at, text in memory.revisions("stakes", [fact.text for fact in stakes], list(who.stakes)):
        if at is None:
            who.stakes.append(text)
        else:
            who.stakes[at] = text
    return [fact for fact in facts if fact not in stakes]


def fit_clock(world: World, who: Owner, memory: LastAgreed, countdown: Countdown) -> int:
    """How many of its lines fitted. A clock that has moved at the table stays where it is."""
    size = min(max(len(countdown.lines), CLOCK_SIZES[0]), CLOCK_SIZES[-1])
    key = f"clock {caseless(countdown.name)}"
    if any(len(line) > limits.LINE for line in countdown.lines):
        return 0
    lines, filled = [*countdown.lines, *[""] * size][:size], min(countdown.filled, size)
    clock = next((each for each in who.clocks if caseless(each.name) == caseless(countdown.name)), None)
    clock = clock or next((each for each in who.clocks if memory.stood(key, each.lines)), None)
    was_known = memory.knows(f"{key} filled")
    is_as_left = clock is None or memory.stood(f"{key} filled", clock.filled)
    is_reworded, is_ticked = memory.is_news(key, lines), memory.is_news(f"{key} filled", filled)
    if clock is None:
        if is_reworded:
            counts = world.game.clocks_count and not countdown.has_hours
            who.clocks.append(Clock(name=countdown.name, lines=lines, filled=filled, counts=counts))
        return size
    if is_reworded:  # It keeps its size where it can, or its place on the dial would shift.
        kept = max(size, clock.size) if clock.filled and not is_as_left else size
        clock.lines = [*lines, *[""] * kept][:kept]
    if is_ticked and (is_as_left or not was_known):
        clock.filled = filled if is_as_left else max(filled, clock.filled)
    clock.filled = min(clock.filled, clock.size)
    return size


class Filling:
    def __init__(self, context: Context, who: Named, memory: LastAgreed) -> None:
        self.context, self.play, self.who, self.memory = context, context.play, who, memory
        self._taken: dict[str, Fact] = {}

    def fill(self, thing: FoundThing) -> None:
        who = self.who
        facts = [fact for fact in thing.facts if not _only_says_what_it_is(fact, thing)]
        if isinstance(who, Prepared):
            facts = self._fill_fields(who, facts, thing)
        else:
            facts = [f for f in facts if not (field_meant(f.label) == "links" and self._link(who, f))]
            facts = fit_stakes(who, self.memory, facts)
        for countdown in thing.countdowns:
            is_first = self._is_first(f"clock {caseless(countdown.name)}", Fact(countdown.name, ""))
            fitted = fit_clock(self.play, who, self.memory, countdown) if is_first else 0
            facts += [Fact(countdown.name, line) for line in countdown.lines[fitted:] if line]
        notes = list(self.context.notes[who.id])
        for at, text in self.memory.revisions("note", as_notes(facts), [note.text for note in notes]):
            if at is None:
                self._add_note(text)
            else:
                self.play.get(notes[at].id, Note).text = text

    def _add_note(self, text: str) -> None:
        note = self.play.add(Note(about=self.who.id, text=text, session=self.play.campaign.session))
        self.context.notes[self.who.id].append(note)

    def _fill_fields(self, who: Prepared, facts: list[Fact], thing: FoundThing) -> list[Fact]:
        """Returns the facts that fit no field."""
        facts = fit_stakes(who, self.memory, self._describe(who, facts, thing))
        if not isinstance(who, Threat):
            return [fact for fact in facts if not self._field(who, fact)]
        # What they carry comes first, since it can change a number that the file also gives.
        facts = [fact for fact in facts if not self._carry(who, fact)]
        for hint in thing.hints:
            if self.context.numbers.fits(self.context.world, hint):
                self._carry(who, hint)
        facts = [fact for fact in facts if not self._field(who, fact)]
        # These come after the fields, since the first value given is the one kept.
        for hint in self.context.numbers.hints(thing):
            self._number(who, hint)
        return facts

    def _describe(self, who: Prepared, facts: list[Fact], thing: FoundThing) -> list[Fact]:
        """A description is a field of that name, or else a role. Prose describes only what is no person."""
        wanted = ["description", "role"] if isinstance(who, Threat) else ["description"]
        if thing.sort or not isinstance(who, Threat):
            wanted += ["", "text"]
        fitting = (
            f for key in wanted for f in facts if field_meant(f.label) == key and len(f.text) <= limits.LINE
        )
        if (fact := next(fitting, None)) is None:
            return facts
        memory, old, source = self.memory, who.description, thing.source
        is_from_this_file = memory.stood("described by", source) or memory.source_of("description", old)
        is_replaceable = memory.stood("description", old) and is_from_this_file
        if memory.is_news("description", fact.text) and caseless(old) != caseless(fact.text):
            if not is_replaceable and caseless(old) not in caseless(fact.text):
                self._add_note(old)
            who.description = fact.text
            memory.is_news("described by", source)
        return [each for each in facts if each is not fact]

    def _carry(self, who: Threat, fact: Fact) -> bool:
        items = naming.several(fact.text)
        if field_meant(fact.label) != "carried" or not all(_is_item(item, fact.text) for item in items):
            return False
        held = [caseless(item) for item in self.context.numbers.carried(self.play, who)]
        for item in items:
            if self.memory.source_of("carried", item) is None and caseless(item) not in held:
                try:
                    self.context.numbers.give(self.play, who, item)
                except Refusal:
                    return False
            self.memory.keep("carried", item)
        return True

    def _field(self, who: Prepared, fact: Fact) -> bool:
        """Whether all that a fact says has found a place."""
        key = field_meant(fact.label)
        if key == "aliases":
            return self._other_names(who, fact)
        if key == "links":
            return self._link(who, fact)
        for detail in who.details if isinstance(who, Thing) else ():
            if key == detail.field or plain(fact.label) == plain(detail.label):
                return self._detail(who, detail, fact)
        if key in ("at", "front") and not (plain(fact.label) == "place" and plain(fact.text) in PLACES):
            return self._belongs(who, key, fact)
        if isinstance(who, Threat) and fact.label and (fitted := self._number(who, fact)) is not None:
            return fitted
        return False

    def _detail(self, who: Prepared, detail: Detail, fact: Fact) -> bool:
        if detail.is_a_name:
            return self._belongs(who, detail.field, fact)
        if len(fact.text) > limits.LINE or not self._is_first(detail.field, fact):
            return False
        if self.memory.is_news(detail.field, fact.text):
            setattr(who, detail.field, fact.text)
        return True

    def _is_first(self, key: str, fact: Fact) -> bool:
        """A field that is given twice keeps its first value, and the second is a note."""
        return self._taken.setdefault(key, fact) is fact

    def _other_names(self, who: Prepared, fact: Fact) -> bool:
        names = naming.several(fact.text)
        fitting = [n for n in names if len(n) <= limits.NAME and not vocabulary.is_nothing(n)]
        fitting = [n for n in fitting if (bearer := self.context.called(n)) is None or bearer.id == who.id]
        for name in self.memory.additions("alias", fitting, who.every_name):
            if self.context.claim_name(name, who):
                who.other_names.append(name)
        return fitting == names

    def _link(self, who: Named, fact: Fact) -> bool:
        """Takes one name, a name with a label after a colon, or a list of names."""
        called = self.context.called
        cuts = ((fact.text[: cut.start()], fact.text[cut.end() :]) for cut in re.finditer(": |$", fact.text))
        # A name can hold a colon, so the longest that is known is meant.
        whole = [(fact.text, called(name), label) for name, label in cuts if called(name)][-1:]
        found = whole or [(name, called(name), "") for name in naming.several(fact.text)]
        for text, other, label in found:
            if other is None or other.id == who.id or other.removed:
                continue
            if self.memory.additions("link", [text if whole else other.name], ()):
                links.join(self.play, who, other, label[: limits.LINE] or None)
        return all(other for _, other, _ in found)

    def _belongs(self, who: Prepared, key: str, fact: Fact) -> bool:
        """Sets where it is, its front, or a detail that names someone.

        Returns whether that is all that the fact says.
        """
        kind = {"at": Place, "front": Front}.get(key, Named)
        name = fact.text if self.context.called(fact.text) else named_in(fact)
        other = self.context.called(name) or self.context.called(f"the {name}") if name else None
        is_for_it = not (key == "front" and isinstance(who, Front))
        if not (is_for_it and isinstance(other, kind) and other.id != who.id):
            return False
        if not self._is_first(key, fact):
            return name == fact.text and caseless(named_in(self._taken[key])) == caseless(name)
        has_moved = key == "at" and self._has_moved(who)
        if self.memory.is_news(key, caseless(name)) and not has_moved and not other.removed:
            if key == "at" and self._is_within(other, who):
                return False
            setattr(who, key, other.id)
        return name == fact.text

    def _has_moved(self, who: Prepared) -> bool:
        """Whether play has taken them from where a file last put them."""
        is_as_left = who.at is None or self.memory.stood("at", caseless(self.play.name(who.at)))
        return not is_as_left and (who.last_seen is not None or self.memory.knows("at"))

    def _is_within(self, inner: Named, outer: Named) -> bool:
        place: Named | None = inner
        while place and place.id != outer.id:
            place = things.place_of(self.play, place)
        return place is not None

    def _number(self, who: Threat, fact: Fact) -> bool | None:
        """None if the game has no such field, or the value does not fit it."""
        numbers = self.context.numbers
        if (param := numbers.param_for(fact.label)) is None:
            return None
        with suppress(Refusal):
            value, is_all = numbers.read(Scope(self.context.world, who), param, fact)
            if not self._is_first(param.name, fact):
                return self._taken[param.name].text == fact.text
            held = numbers.current(self.play, who, param)
            is_played = param.name in numbers.of_play and held and not self.memory.stood(param.name, held)
            if self.memory.is_news(param.name, fact.text) and not is_played and held != fact.text:
                numbers.set(self.play, who, param, value)
            return is_all
        return None


def _is_item(item: str, whole: str) -> bool:
    is_quoted = whole == f"“{item}”"
    return is_quoted or (
        len(item.split()) <= 4 and not vocabulary.is_nothing(item) and not re.search(r"[:(]", item)
    )
