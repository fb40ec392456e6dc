"""Cutting a line into statements, and reading each against the draft left by the one before."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from mc_console.line.draft import Draft
from mc_console.line.grammar import Grammar
from mc_console.line.verbs import Call
from mc_console.talk import swallowed
from mc_console.talk.following import BEFORE_A_NAME, BEFORE_PICKS, Before
from mc_console.talk.lexicon.aliases import Aliases
from mc_console.talk.lexicon.clocks import with_clock
from mc_console.talk.lexicon.names import indexed
from mc_console.talk.lexicon.tagging import Group, Tagger
from mc_console.talk.lexicon.words import Word, cut
from mc_console.talk.statements.asides import can_do_without, without_story
from mc_console.talk.statements.attempt import SEPARATORS, Statement
from mc_console.talk.statements.phrases import Phrases
from mc_console.talk.statements.readings import Reading, best, readings
from mc_rules.core.dice import BANDS
from mc_rules.core.entities import Named
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World

MOST_PLANS = 9
_LONGEST_STATEMENT = 32
_MOST_TRIES = 60
_BOT = "!/."


class TooHard(Exception):
    """The search ran out before every reading was seen, so none can be trusted."""


class Plan(NamedTuple):
    """One way to read a line, as far as it has got."""

    draft: Draft
    doubt: str = ""
    last: Reading | None = None
    explained: frozenset[int] = frozenset()


def highest(count: int = 2, sides: int = 6) -> tuple[int, ...]:
    """Stands in for the program's dice, which a search must not use up."""
    return (sides,) * count


class Search:
    def __init__(
        self, grammar: Grammar, phrases: Phrases, world: World, line: str, obvious: Sequence[Group]
    ) -> None:
        self.grammar, self.phrases, self.line, self._obvious = grammar, phrases, line, obvious
        self._names = indexed(world.state.names)
        self.words = cut(line)
        if world.campaign.aliases:
            self.words = Aliases(phrases.vocabulary, world.campaign.aliases).applied(self.words, self._names)
        self.refusal: Refusal | None = None
        """Why the rules refused the furthest statement that was understood."""
        self.has_rolled = False
        """Whether any draft rests on stand-in dice, and so has to be played again."""
        self._refused_at = -1
        self._read: dict[object, list[Reading]] = {}

    def plans(self, plan: Plan, at: int = 0, joint: str = ";") -> list[Plan]:
        """Every way to finish the line from this word. `joint` is what came before it."""
        words = self.words
        while at < len(words) and (words[at].text in (";", ",", ".") or (at and self._separates(at))):
            at, joint = at + 1, joint if joint in (";", "and") else words[at].text
        if at == len(words):
            return [plan] if plan.draft.lines else []
        end = next((n for n in range(at, len(words)) if words[n].text == ";" and words[n].means), len(words))
        world = plan.draft.world()
        if text := self._rest_as_typed(world, at):
            return self._played(plan, at, [text], len(words))
        typed, call = self._typed(at, end), None
        if joint == ";" and typed and typed != self.line:
            with suppress(Refusal):
                call = self.grammar.parse(world, typed)
        if call and call.verb.takes_the_rest:
            call = None  # Its text would be cut at the semicolon.
        if call and not call.verb.subject and any(self._names.is_word(token.bare) for token in call.loose):
            call = None if self.line[0] in _BOT else call  # `!npc heal sarl` makes nobody called "heal".
        strict = self._played(plan, at, [typed], end) if call else []
        if call and strict and call.loose and not self._is_plain(world, typed, call):
            strict = []
        if not strict or (call and call.loose):
            talked = self._talked(plan, world, at, end, joint)
            offset = self.line.index(typed, words[at].start)
            if not strict or (call and says_more(talked, call, strict[0].draft, offset)):
                return talked
        return self.plans(strict[0], end)

    def _is_plain(self, world: World, typed: str, call: Call) -> bool:
        try:
            swallowed.check(self.phrases, world, typed, call)
        except Refusal:
            return False
        return True

    def _stand_in(self, count: int = 2, sides: int = 6) -> tuple[int, ...]:
        self.has_rolled = True
        return highest(count, sides)

    def _separates(self, at: int) -> bool:
        return self.words[at].sort != "quoted" and self.words[at].text in SEPARATORS

    def _typed(self, at: int, end: int) -> str:
        stop = self.words[end].start if end < len(self.words) else len(self.line)
        return self.line[self.words[at].start : stop].lstrip(_BOT).strip()

    def _rest_as_typed(self, world: World, at: int) -> str:
        """The line from here, where it is a note or the like, whose text is never split."""
        text = re.sub(r"^(\w+):", r"\1 ", self._typed(at, len(self.words)))
        whole = [verb for word in text.lower().split()[:4] for verb in self.phrases.verbs(word)]
        if any(verb.takes_the_rest for verb in whole):
            with suppress(Refusal):
                if self.grammar.parse(world, text).verb.takes_the_rest:
                    return re.sub(r"^(\w+) +", r"\1 ", text)
        return ""

    def _played(self, plan: Plan, at: int, lines: Sequence[str], end: int) -> list[Plan]:
        try:
            draft = plan.draft.then(self.grammar, lines, self._stand_in)
        except Refusal as refusal:
            if at > self._refused_at:
                self.refusal, self._refused_at = refusal, at
            return []
        explained = {word.start for word in self.words[at:end]} if plan.draft.lines else set()
        return [Plan(draft, plan.doubt, None, plan.explained | explained)]

    def _ends(self, at: int, end: int) -> Iterator[tuple[int, str]]:
        """Where a statement could end, the longest first, with what joins it to the next."""
        words = self.words
        if end - at <= _LONGEST_STATEMENT:
            yield end, ";"
        for stop in range(min(end - 1, at + _LONGEST_STATEMENT), at, -1):
            if self._between_changes(at, stop, end):
                yield stop, ","
            if self._separates(stop - 1) or (words[stop].sort != "word" and not self._separates(stop)):
                continue
            if self._separates(stop):
                yield stop, words[stop].text.replace("then", "and")
                continue
            if words[stop - 1].sort == "number" or words[stop - 1].text in BANDS:
                yield stop, BEFORE_PICKS
            if (
                self._has_a_number(at, stop)
                and self._has_a_number(stop, end)
                and self._names.starts(words[stop])
            ):
                yield stop, BEFORE_A_NAME

    def _between_changes(self, at: int, stop: int, end: int) -> bool:
        """As in `keep -1 xp +1` or `-1 keep +1 xp`."""
        around = self.words[max(stop - 2, at) : min(stop + 2, end)]
        shape = "".join("n" if word.signed else "w" if word.sort == "word" else " " for word in around)
        return shape in ("wnwn", "nwnw")

    def _has_a_number(self, at: int, end: int) -> bool:
        return any(word.sort == "number" for word in self.words[at:end])

    def _talked(self, plan: Plan, world: World, at: int, end: int, joint: str) -> list[Plan]:
        for stop, next_joint in self._ends(at, end):
            found: list[Plan] = []
            for reading in self._readings(plan, world, at, stop, joint):
                # After a name or a reason, only a number shows that what follows is no more of it.
                more_prose = reading.ends_in_prose and stop < end and not self._has_a_number(stop, end)
                if (
                    more_prose
                    or (reading.last_resort and reading.doubt and stop < end)
                    or (next_joint == BEFORE_PICKS and not reading.rolled)
                ):
                    continue
                refusal = self.refusal, self._refused_at
                for played in self._played(plan, at, reading.lines, at):
                    explained = plan.explained | reading.explained
                    after = Plan(played.draft, plan.doubt or reading.doubt, reading, explained)
                    found += self.plans(after, stop, next_joint)
                if reading.doubt or (stop < end and self._refused_at == at):
                    self.refusal, self._refused_at = refusal  # It may not be what was meant at all.
            if found:
                return _distinct(found)
        return []

    def _readings(self, plan: Plan, world: World, at: int, stop: int, joint: str) -> list[Reading]:
        if (key := (plan.draft.lines, at, stop, joint if plan.draft.lines else "")) not in self._read:
            if len(self._read) == _MOST_TRIES:
                raise TooHard
            self._read[key] = best(list(self._each_reading(plan, world, at, stop, joint)))
        return self._read[key]

    def _each_reading(self, plan: Plan, world: World, at: int, stop: int, joint: str) -> Iterator[Reading]:
        before = Before(_people_of(plan), plan.last, joint)
        to_a_bot = self.line[0] in _BOT or self.line[self.words[at].start] in _BOT
        after_a_roll = bool(plan.last and plan.last.rolled)

        def read(ways: list[list[Word]]) -> list[Reading]:
            each = (
                Statement(self.line, w, world, self.grammar, self.phrases, to_a_bot, after_a_roll)
                for w in ways
            )
            return [before.checked(r) for one in each for r in readings(one) if before.allows(one.words, r)]

        typed = self.line[self.words[at].start : self.words[stop - 1].end]
        tagger = Tagger(self.phrases.vocabulary, world, before.people if plan.draft.lines else self._obvious)
        for way in tagger.ways(self.words[at:stop]):
            found = (
                before.likewise(way, typed, self.grammar.name)
                or read(before.with_verb(way))
                or read([way, *with_clock(world, way), *before.with_subject(way)])
            )
            if all(reading.last_resort for reading in found):
                for shorter, lead in without_story(way, self.phrases):
                    found += [each for each in read([shorter]) if can_do_without(each, lead, self.phrases)]
            yield from found


def _people_of(plan: Plan) -> list[Group]:
    if plan.last:
        return [group for group in (plan.last.subjects, plan.last.others) if group]
    arguments = [each for call in plan.draft.calls[-1:] for each in call.arguments.values()]
    return [(who,) for who in arguments if isinstance(who, Named)]


def _distinct(plans: list[Plan]) -> list[Plan]:
    """Two readings that leave the table the same are one."""
    kept: list[Plan] = []
    for plan in sorted(plans, key=lambda each: bool(each.doubt)):
        changes = sorted(plan.draft.outcome().changes)
        if not any(_same(other.draft, plan.draft, changes) for other in kept):
            kept.append(plan)
    return kept[:MOST_PLANS]


def _same(one: Draft, other: Draft, changes: object) -> bool:
    return one.lines == other.lines or (bool(changes) and sorted(one.outcome().changes) == changes)


def says_more(plans: list[Plan], call: Call, strict: Draft | None, offset: int = 0) -> bool:
    """Whether table talk found a meaning in words that the strict grammar took as mere text."""
    if not plans or (strict and _same(strict, plans[0].draft, sorted(plans[0].draft.outcome().changes))):
        return False
    counted = any(letter.isdecimal() for token in call.loose for letter in token.text)
    prose = any(param.form == "rest" for param in call.verb.params) and not call.verb.first_look
    if (len(plans) > 1 or plans[0].doubt) and prose and not counted:
        return False
    spans = [range(token.start + offset, token.end + offset) for token in call.loose]
    return any(start in span for start in plans[0].explained for span in spans) or not call.verb.takes_text
