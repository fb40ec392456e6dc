"""Cutting a sentence into clauses, and reading each against the table as the one before left it."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from mc_console.line.draft import Draft
from mc_console.line.grammar import Grammar
from mc_console.line.parsing.everyday import word_list
from mc_console.talk import awaited, shorthand
from mc_console.talk.adding_picks import with_earlier_picks
from mc_console.talk.following import Before
from mc_console.talk.lexicon.clocks import with_clock
from mc_console.talk.lexicon.names import indexed
from mc_console.talk.lexicon.tagging import Antecedents, Group, Tagger
from mc_console.talk.lexicon.words import Word
from mc_console.talk.matching.match import SEPARATORS, Clause
from mc_console.talk.matching.options import stems_in
from mc_console.talk.meaning import BOT, highest
from mc_console.talk.phrases import Phrase, Phrases
from mc_console.talk.plans import Plan, Step
from mc_console.talk.readings import Reading, cost_of, readings
from mc_console.talk.vetoes.shape import slips
from mc_console.talk.vetoes.veto import Objection, Severity
from mc_rules.core.dice import BANDS
from mc_rules.core.entities import Named
from mc_rules.core.events import with_facts
from mc_rules.core.facts import Rolled
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World

_BETWEEN_CLAUSES = SEPARATORS | {":", "(", ")", "-"}
_AFTER_A_SPEAKER = (":", ",", "-")
_LONGEST_CLAUSE = 40
_MOST_CLAUSES = 14
"""A longer line is read only as a whole."""
_MOST_PLANS = 9
_MOST_UNFINISHED = 4
_NEAR_ENOUGH = 3.5
"""A reading that costs this much more than the best of its clause is not worth playing out."""
_CLAUSE_COST, _REFUSED_COST, _A_FEW_SLIPS = 0.35, 0.5, 0.39
_SUM_DIFFERS = Objection("sum differs", Severity.OFFER, "The sheet makes another total of those dice.")


class Search:
    """Finds the cheapest plans for one sentence."""

    def __init__(
        self,
        grammar: Grammar,
        phrases: Phrases,
        draft: Draft,
        line: str,
        just_named: Sequence[Group],
        on_offer: Callable[[Sequence[Named]], Sequence[Phrase]],
    ) -> None:
        """`on_offer` lists the screen's buttons, with those of the menus of the people that it is given."""
        self.grammar, self.phrases, self.line = grammar, phrases, line
        self.start, self._on_offer = draft, on_offer
        self.world = draft.world()
        self._names = indexed(self.world.state.names)
        self.words = shorthand.words_of(line, phrases.vocabulary, self.world)
        self._speaking = self._speakers()
        if self._speaking and any(word.text in ("you", "youre") for word in self.words):
            self._part_from_whom_it_addresses()
        self._outer = Antecedents(tuple(just_named), (), self._speaking or tuple(just_named))
        self.doubts: list[Objection] = []
        """Why some readings were passed over, to tell the MC if there are no others."""
        self._read: dict[object, list[Reading]] = {}

    def after(self, line: str) -> "Search":
        """Returns the search of this sentence as it would be after a strict line, or raises `Refusal`."""
        draft = self.start.then(self.grammar, [line], highest)
        return Search(self.grammar, self.phrases, draft, self.line, self._outer.doers, self._on_offer)

    def of(self, line: str) -> "Search":
        """Returns the search of another sentence, at the same table."""
        return Search(self.grammar, self.phrases, self.start, line, self._outer.doers, self._on_offer)

    def _speakers(self) -> tuple[Group, ...]:
        """Finds who is speaking or spoken to, in `Rue: I fly at him` or `Ama, you lose 1 keep`."""
        marks = [at for at, word in enumerate(self.words[:5]) if word.text in _AFTER_A_SPEAKER and at]
        ways = Tagger(self.phrases.vocabulary, self.world).ways(self.words[: marks[0]]) if marks else []
        return tuple(way[0].people for way in ways if way and way[0].people and way[0].is_someone)[:1]

    def _part_from_whom_it_addresses(self) -> None:
        """Makes a colon of the comma in `Rue, Ama pays you 2`, so that the two are not taken as a list."""
        at = next(at for at, word in enumerate(self.words) if at and word.text in _AFTER_A_SPEAKER)
        following = self.words[at + 1 : at + 3]
        if len(following) == 2 and following[1].sort == "word" and following[1].text.endswith("s"):
            self.words[at] = self.words[at]._replace(text=":", means=frozenset(":"))

    @cached_property
    def tagged(self) -> list[Word]:
        """The sentence's words in their likeliest senses."""
        ways = Tagger(self.phrases.vocabulary, self.world, self._outer).ways(
            self.words[: _LONGEST_CLAUSE * 2]
        )
        return ways[0] if ways else []

    @cached_property
    def _buttons(self) -> Sequence[Phrase]:
        first = [who for word in self.tagged[:1] for who in word.people]
        return self._on_offer(first[:1])

    def plans(self) -> list[Plan]:
        """Lists the ways to read the sentence that hold an event, the cheapest first."""
        start, end = Plan(self.start), len(self.words)
        whole = _cheapest(list(self._with_events(start, 0, end, "")), _MOST_PLANS)
        best = whole[0] if whole else None
        if best and not (
            best.unexplained or best.refusal or best.readings[0].objection or best.cost > _A_FEW_SLIPS
        ):
            return whole
        stops = self._stops()
        reached: dict[int, list[Plan]] = {0: [start], end: whole}
        for place, at in enumerate(stops[:-1] if 2 < len(stops) <= _MOST_CLAUSES else ()):
            for plan in _cheapest(reached.get(at, []), _MOST_UNFINISHED):
                for stop in stops[place + 1 :]:
                    if (at, stop) != (0, end):
                        found = reached.setdefault(stop, [])
                        found += self._going_on(plan, at, stop, is_one_clause=stop == stops[place + 1])
        return _cheapest([plan for plan in reached[end] if plan.readings], _MOST_PLANS * 2)

    def _stops(self) -> list[int]:
        """Lists where a clause could begin, and then the end of the sentence."""
        starts = [at for at in range(1, len(self.words)) if self._begins_a_clause(at)]
        return [0, *starts, len(self.words)]

    def _separates(self, at: int) -> bool:
        return self.words[at].sort != "quoted" and self.words[at].text in _BETWEEN_CLAUSES

    def _begins_a_clause(self, at: int) -> bool:
        """A clause begins after a comma or the like, or with nothing between, after the number of another."""
        before, word = self.words[at - 1], self.words[at]
        if self._separates(at) or self._separates(at - 1):
            return not self._separates(at)
        if word.sort == "word" and (before.sort == "number" or before.text in BANDS):
            return at > 1
        if word.sort == "word" and at > 2 and self.words[at - 2].sort == "number":
            return self._names.starts(word)  # As in `rue 2 harm ama 1 harm`.
        return word.signed and at > 1 and self.words[at - 2].signed  # As in `-1 keep +1 xp`.

    def _joint(self, at: int) -> str:
        between = []
        while at and self._separates(at - 1):
            at -= 1
            between.append(self.words[at].text.replace("then", "and"))
        return next((each for each in (".", "and", *between) if each in between), "")

    def _going_on(self, plan: Plan, at: int, stop: int, is_one_clause: bool) -> Iterator[Plan]:
        joint, last = self._joint(at), stop
        while last > at + 1 and self._separates(last - 1):
            last -= 1
        has_a_joint_after = stop == len(self.words) or last < stop
        if plan.before.reading or joint or not at:
            yield from self._with_events(plan, at, last, joint)
        if not is_one_clause and at and not joint:
            return
        if (joint or not at) and has_a_joint_after and not self._has_a_joint(at, last):
            yield self._with_story(plan, at, last, joint)

    def _has_a_joint(self, at: int, stop: int) -> bool:
        return any(self._separates(each) for each in range(at + 1, stop))

    def _tagger(self, plan: Plan, world: World) -> Tagger:
        return Tagger(self.phrases.vocabulary, world, plan.before.antecedents(self._outer))

    def _with_story(self, plan: Plan, at: int, stop: int, joint: str) -> Plan:
        ways = self._tagger(plan, plan.draft.world()).ways(self.words[at : min(stop, at + _LONGEST_CLAUSE)])
        words = [word for word in ways[0] if word.sort != "mark"] if ways else []
        if not words:
            return plan
        is_a_speaker = not at and len(words) == 1 and (words[0].people,) == self._speaking
        before = Before.after_story(words, plan.before)._replace(story=tuple(words))
        has_a_subject = before.doer and words[0].people and len(words) > 1
        if is_a_speaker:
            return plan._replace(before=before, cost=plan.cost + _A_FEW_SLIPS)
        could_be_played = any(
            not (each.left or each.objection) for each in self._readings(plan, at, stop, joint)[:1]
        )
        return plan._replace(
            steps=(*plan.steps, Step(words, joint, could_be_played=could_be_played)),
            cost=plan.cost + cost_of(words[1:] if has_a_subject else words),
            before=before,
        )

    def _with_events(self, plan: Plan, at: int, stop: int, joint: str) -> Iterator[Plan]:
        for reading in self._readings(plan, at, stop, joint):
            draft, refusal = plan.draft, plan.refusal
            if self._is_put_another_way(plan.before.reading, reading, at, stop):
                yield plan
                continue
            try:
                if not refusal:
                    reading, draft = self._played(reading, draft)
            except Refusal as refused:
                if reading.objection or (plan.steps and slips(reading.match)):
                    continue  # It may not be what was meant at all.
                refusal = refused
            if reading.total is not None and not refusal and _total(draft) != reading.total:
                reading = reading._replace(objection=reading.objection or _SUM_DIFFERS)
            cost = plan.cost + reading.cost + (_CLAUSE_COST if plan.readings else 0)
            if refusal is not plan.refusal:
                cost += _REFUSED_COST
            step = Step(reading.match.clause.words, joint, reading)
            yield Plan(draft, (*plan.steps, step), cost, Before.after_reading(reading, plan.before), refusal)

    def _played(self, reading: Reading, draft: Draft) -> tuple[Reading, Draft]:
        """Plays a reading on a draft, or raises `Refusal`. A pick is first joined to the earlier ones."""
        after = draft.then(self.grammar, reading.lines, highest)
        whole = with_earlier_picks(reading, draft, after)
        if whole.lines != reading.lines:
            after = draft.then(self.grammar, whole.lines, highest)
        return whole, after

    def _is_put_another_way(self, last: Reading | None, reading: Reading, at: int, stop: int) -> bool:
        """Whether a clause only repeats the one before, as in `Sarl bleeds out. He's dead.`"""
        if last is None or last.lines != reading.lines or (last.has_a_number and reading.has_a_number):
            return False
        if any(param.kind.takes == "change" for param in reading.match.params):
            return False  # A second mark of experience may well be meant.
        return not any(word.text in word_list("repeating") for word in self.words[at:stop])

    def _readings(self, plan: Plan, at: int, stop: int, joint: str) -> list[Reading]:
        before = plan.before
        people = (tuple(who.id for who in each) for each in (before.doer, before.done_to))
        key = plan.draft.lines, at, stop, bool(before.reading), *people
        if key not in self._read:
            found = self._each_reading(plan, at, stop, joint) if stop - at <= _LONGEST_CLAUSE else []
            self._read[key] = self._best([each for each in found if self._may_follow(plan, at, joint, each)])
        return self._read[key]

    def _may_follow(self, plan: Plan, at: int, joint: str, reading: Reading) -> bool:
        """Someone's picks are all one clause, since a second would replace the first.

        With nothing between two clauses, the second is a roll's picks, or has a number of its own.
        """
        last, is_a_pick = plan.before.reading, reading.match.phrase.verb.word == "pick"
        if is_a_pick and any(each.match.phrase.verb.word == "pick" for each in plan.readings):
            return bool(last and reading.subjects and last.subjects and reading.subjects != last.subjects)
        if is_a_pick and joint == "and" and _may_be_a_second_face(last, reading):
            return False
        if joint or not at:
            return True
        return not reading.left and (bool(last and last.is_a_roll) if is_a_pick else reading.has_a_number)

    def _best(self, found: list[Reading]) -> list[Reading]:
        kept: dict[tuple[str, ...], Reading] = {}
        for each in sorted(found, key=lambda reading: (round(reading.cost, 3), bool(reading.objection))):
            if each.objection and each.objection.severity == Severity.UNLIKELY and not each.has_a_number:
                self.doubts.append(each.objection)
            elif not kept or each.cost < next(iter(kept.values())).cost + _NEAR_ENOUGH:
                kept.setdefault(each.lines, each)
        return list(kept.values())[:_MOST_PLANS]

    def _each_reading(self, plan: Plan, at: int, stop: int, joint: str) -> Iterator[Reading]:
        world, before = plan.draft.world(), plan.before
        to_a_bot = self.line[0] in BOT or self.line[self.words[at].start] in BOT
        typed = self.line[self.words[at].start : self.words[stop - 1].end]
        for way in self._tagger(plan, world).ways(self.words[at:stop]):
            yield from before.likewise(way, typed)
            for words in (way, *with_clock(world, way), *before.completed(way, joint)):
                clause = Clause(self.line, words, world, self.grammar, self.phrases, to_a_bot)
                phrases = [*self.phrases.among(words), *awaited.without_a_verb(clause)]
                is_only_a_name = all(word.people for word in way) and stop - at < len(self.words) - 1
                if words is way and not (plan.draft.changes or is_only_a_name):
                    stems = {stem for word in way for stem in stems_in(word)}
                    phrases += [
                        each for each in self._buttons if each.button and each.button.wording.keys & stems
                    ]
                yield from readings(clause, phrases)


def _may_be_a_second_face(last: Reading | None, pick: Reading) -> bool:
    """Whether a pick is only a number, after a roll of one number that a die could show."""
    faces = last.match.throw.values if last else ()
    is_one_face = len(faces) == 1 and faces[0] <= max(pick.match.clause.world.game.scale.formula.sides)
    return is_one_face and all(word.sort == "number" for word in pick.match.clause.words if word.is_spoken)


def _total(draft: Draft) -> int | None:
    rolled = with_facts(draft.events, Rolled)
    return rolled[-1][1].total if rolled else None


def _cheapest(plans: list[Plan], most: int) -> list[Plan]:
    return sorted(plans, key=lambda plan: round(plan.cost, 3))[:most]
