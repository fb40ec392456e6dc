"""One import as one step: new things are made, and the rest are found by name and brought up to date."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from mc_console.line.grammar import Grammar
from mc_console.line.kinds import Scope
from mc_console.story.verbs.prep import move_params
from mc_console.transfer.prep import from_foundry, loose_notes, namesakes, naming
from mc_console.transfer.prep.filling import Context, Filling, fit_clock, fit_stakes
from mc_console.transfer.prep.found import Found, FoundThing
from mc_console.transfer.prep.numbers import Numbers
from mc_console.transfer.prep.prose_moves import AS_WRITTEN, FOR_A_PC, ITS_THREAT
from mc_console.transfer.prep.remembering import LastAgreed
from mc_console.transfer.prep.vocabulary import plain
from mc_rules.campaign import custom_moves
from mc_rules.core import limits
from mc_rules.core.entities import Character, CustomMove, Entity, Named, Prepared, Threat
from mc_rules.core.events import Event
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import Change, World
from mc_rules.core.story import THINGS, Front, Imported, Note, Place
from mc_rules.core.words import caseless
from mc_rules.story import becoming, noticing

_ENTITIES: dict[str, type[Prepared]] = {kind.stored_as: kind for kind in THINGS}


class Merged(NamedTuple):
    changes: list[Change]
    secrets: list[Event]
    """The text that was about nobody in particular."""
    new: list[FoundThing]
    updated: list[str]
    removed: list[str]
    """Those that were imported before and have been removed since. They stay removed."""
    warnings: list[Event]


class NamesInFile:
    """Whom a name in a file means: its bearer, or else whoever was imported or exported under it."""

    def __init__(self, world: World, found: Found) -> None:
        self._world = world
        self._ids = {name: each.about for each in world.state.all(Imported) for name in each.names}
        self._ids |= {caseless(name): id_ for name, id_ in world.state.names.items()} | found.written_from
        self._successors = {id_: each.id for each in world.state.all(Prepared) for id_ in each.earlier_ids}

    def called(self, name: str) -> Named | None:
        id_ = self._ids.get(caseless(name))
        return self._world.find(self._successors.get(id_ or 0, id_), Named)

    def claim(self, name: str, who: Named) -> bool:
        """False if the name is another's, or is theirs already."""
        is_free = (bearer := self.called(name)) is None or bearer.id == who.id
        if is_free:
            self._ids[caseless(name)] = who.id
        return is_free and caseless(name) not in map(caseless, who.every_name)

    def turned(self, was: Named, now: Named) -> None:
        self._successors[was.id] = now.id


class _Merging:
    def __init__(self, world: World, grammar: Grammar, found: Found) -> None:
        self.play, self.found = Play(world, None, limits.MADE_BY_AN_IMPORT), found
        self.names, self.numbers = NamesInFile(self.play, found), Numbers(world, grammar)
        self._records: dict[int, list[int]] = defaultdict(list)
        for record in world.state.all(Imported):
            self._records[record.about].append(record.id)
        self._used: set[int] = set()
        """The records that some thing of this import has taken for its own."""
        self.exported = set(found.exported)
        self.new: list[FoundThing] = []
        self.warnings: list[Event] = []
        self._grammar = grammar
        twins = (thing for thing in found.things if thing.namesake)
        self._with_namesakes = {caseless(name) for thing in twins for name in (thing.name, thing.namesake)}

    def is_loose(self, thing: FoundThing) -> bool:
        """Whether it is text about nobody. A note that is named for a PC is theirs."""
        return thing.kind == "note" and not isinstance(self.names.called(thing.name), Character)

    def _character(self, thing: FoundThing) -> Named | None:
        if not thing.actor:
            return None
        return from_foundry.new_character(self.play, self._grammar, thing)

    def loose_and_named(self) -> tuple[list[FoundThing], list[FoundThing]]:
        """Parts the text that is about nobody from the things that have a name. Moves are in neither."""
        loose, named = [], []
        for thing in self.found.things:
            if self.is_loose(thing):
                rest = self.without_the_campaigns_own(thing)
                if rest.name or rest.facts or rest.countdowns:
                    loose.append(rest)
            elif thing.kind != "move" and self._can_come_in(thing):
                named.append(thing)
        return loose, named

    def _can_come_in(self, thing: FoundThing) -> bool:
        """A Foundry character of another game is left out, and does not hold up the notes beside them."""
        if not thing.actor or self.names.called(thing.name) or all(each.actor for each in self.found.things):
            return True
        try:
            from_foundry.new_character(Play(self.play.before, None), self._grammar, thing)
        except Refusal as refusal:
            self._warn(f"Left out: {refusal}")
            return False
        return True

    def _warn(self, text: str) -> None:
        self.warnings.append(Event(kind="warning", text=text, private=True))

    def with_sheet(self, thing: FoundThing, who: Named, memory: LastAgreed) -> FoundThing:
        """Fills in what Foundry keeps on a sheet. The rest becomes the thing's facts."""
        if not thing.actor:
            return thing
        before = len(self.play.events)
        thing = from_foundry.fill(self.play, who, thing, memory.is_news)
        self.warnings += [event for event in self.play.events[before:] if event.kind == "warning"]
        return thing

    def bearer(self, thing: FoundThing) -> Named:
        """Someone who is there already keeps their kind, unless the MC has said that it is another."""
        play, kind = self.play, _ENTITIES.get(thing.kind)
        if (who := self.names.called(thing.name)) is None:
            who = self._character(thing) or play.add(
                kind(name=thing.name) if kind else self.numbers.new(thing.name)
            )
            who.since = play.campaign.session
            self.names.claim(thing.name, who)
            self.new.append(thing)
        elif (
            thing.chosen and isinstance(who, Threat) and not who.removed and thing.kind in ("place", "front")
        ):
            was, who = who, becoming.turn_into(play, who, Place if thing.kind == "place" else Front)
            self.names.turned(was, who)
        return who

    def _record(self, about: Entity, name: str) -> Imported:
        """Finds what earlier imports remember.

        Someone whom the files have under two names has one for each.
        """
        formerly = about.formerly if isinstance(about, Prepared) else None
        ids = self._records[about.id] or self._records[formerly or about.id]
        records = [self.play.get(id_, Imported) for id_ in ids]
        record = next((each for each in records if name in each.names), None)
        if record is None:
            is_another_name = name and isinstance(about, Named)
            free = (each for each in records if not (is_another_name and each.id in self._used))
            record = next(free, None)
        if record is None:
            record = self.play.add(Imported(about=about.id))
            self._records[about.id].append(record.id)
        self._used.add(record.id)
        return record

    def memory(self, thing: FoundThing, about: Entity) -> LastAgreed:
        name = caseless(thing.name)
        record = self._record(about, name)
        if isinstance(about, Named) and name not in record.names:
            record.names.append(name)
        if name in self._with_namesakes:
            record.values[namesakes.FINGERPRINT] = namesakes.fingerprint(thing)
        is_own = name in self.found.written_from
        return LastAgreed(record, thing.name, thing.source, self.exported if is_own else set())

    def without_the_campaigns_own(self, thing: FoundThing) -> FoundThing:
        """Takes the clocks that are nobody's, and the stakes that an export has under no name.

        Returns the rest of that text.
        """
        is_exported = bool(self.exported) and not thing.name
        if not (is_exported or thing.countdowns):
            return thing
        campaign, memory = self.play.campaign, self.memory(thing, self.play.campaign)
        facts = fit_stakes(campaign, memory, thing.facts) if is_exported else thing.facts
        clocks = thing.countdowns
        if not is_exported:  # Another file's "Countdown" must not take the place of this one's.
            clocks = [each._replace(name=thing.name) if each.name == "Countdown" else each for each in clocks]
        too_long = [each for each in clocks if fit_clock(self.play, campaign, memory, each) < len(each.lines)]
        return thing.model_copy(update={"facts": facts, "countdowns": too_long})

    def _parts_of_a_move(self, thing: FoundThing, world: World) -> dict[str, Any]:
        """Returns the arguments of the rule that writes a move. Raises `Refusal` for any other fact."""
        play, params = self.play, {plain(param.label): param for param in move_params(self.play.game)[1:]}
        parts: dict[str, Any] = {}
        for fact in thing.facts:
            named = self.names.called(fact.text)
            if fact.label == FOR_A_PC and isinstance(named, Character):
                parts["who"] = named
            elif fact.label == FOR_A_PC:
                self._warn(f"No PC is called {fact.text[: limits.NAME]}, so their letter is kept as a note.")
                raise Refusal("It has no reader.")
            elif fact.label == ITS_THREAT:
                parts["threat"] = named if isinstance(named, Prepared) else None
            elif fact.label == AS_WRITTEN and len(fact.text) <= limits.LINE:
                parts["prose"] = fact.text
            elif param := params.get(plain(fact.label)):
                texts = naming.several(fact.text) if param.many else [fact.text]
                read = [play.own(param.kind.read(text, Scope(world))) for text in texts]
                parts[param.name] = read if param.many else read[0]
            else:
                raise Refusal(f"A move has no {fact.label}.")
        if "prose" in parts and parts.keys() - {"prose", "who", "threat"}:
            raise Refusal("A move is written as prose or part by part, and not both ways.")
        return parts

    def write_move(self, thing: FoundThing, world: World) -> bool:
        """False if its fields make no move."""
        play = self.play
        with suppress(Refusal, ValueError):
            parts = self._parts_of_a_move(thing, world)
            if "prose" in parts and isinstance(reader := self.names.called(thing.name), Character):
                # A text under a PC's name is their letter.
                parts["who"], thing = reader, thing.model_copy(update={"name": "Love letter"})
            key = f"move {caseless(thing.name)} {parts['who'].id if 'who' in parts else ''}"
            is_own = thing.name in self.found.unedited_moves
            memory = self.memory(thing, play.campaign)
            if not is_own and not memory.stood(key, thing.facts):
                before, said = len(play.all(CustomMove)), len(play.events)
                if "prose" in parts:
                    custom_moves.write_as_prose(play, thing.name, parts.pop("prose"), **parts)
                    self.warnings += play.events[said:]  # These say what was understood of it.
                else:
                    custom_moves.write(play, thing.name, **parts)
                if len(play.all(CustomMove)) > before:
                    self.new.append(thing)
                memory.is_news(key, thing.facts)
            return True
        return False


def _updated(world: World, changes: Sequence[Change], bearers: Iterable[Named]) -> list[str]:
    """Names those of the file's things and moves that were there before, and have changed."""
    changed = [change.after for change in changes if change.after]
    touched = {each.about if isinstance(each, Note) else each.id for each in changed}
    names = [world.name(who.id) for who in bearers if who.id in touched and who.id in world.state.entities]
    moves = [c.after.move.name for c in changes if c.before and isinstance(c.after, CustomMove)]
    return list(dict.fromkeys([*names, *moves]))


def merge(
    world: World, grammar: Grammar, found: Found, report: Callable[[float], None] = lambda done: None
) -> Merged:
    """Works out what an import would change. `report` is told what share of that work is done.

    It depends on nothing but its arguments, so an amendment can play it again.
    """
    records = {name: record for record in world.state.all(Imported) for name in record.names}
    found = found.model_copy(update={"things": namesakes.renumbered(found.things, records)})
    merging = _Merging(world, grammar, found)
    play = merging.play
    loose, named = merging.loose_and_named()
    bearers = [merging.bearer(thing) for thing in named]
    whole = World(world.state.drafted(play.outcome().changes), world.content, world.game)
    context = Context(play, whole, merging.numbers, merging.names.called, merging.names.claim)
    for note in whole.state.all(Note):
        context.notes[note.about].append(note)
    for done, (thing, who) in enumerate(zip(named, bearers, strict=True)):
        report(done / len(named))
        if not who.removed:
            memory = merging.memory(thing, who)
            Filling(context, play.get(who.id, Named), memory).fill(merging.with_sheet(thing, who, memory))
    for thing in found.things:
        if thing.kind == "move" and not merging.write_move(thing, whole):
            loose.append(thing)
    noticing.keep_secrets(play)
    changes, logged = play.outcome().changes, set(found.logged)
    secrets = [event for thing in loose for event in loose_notes.as_secrets(thing, logged)]
    removed = [thing.name for thing, who in zip(named, bearers, strict=True) if who.removed]
    return Merged(changes, secrets, merging.new, _updated(world, changes, bearers), removed, merging.warnings)
