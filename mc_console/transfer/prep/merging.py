"""One import as one step: new things are made, and the rest are found by name and brought up to date."""

from collections import defaultdict
from contextlib import suppress
from itertools import groupby
from typing import Any, NamedTuple

from mc_console.line.grammar import Grammar
from mc_console.line.kinds import Scope
from mc_console.story.verbs.prep import move_params
from mc_console.transfer.prep import from_foundry, naming
from mc_console.transfer.prep.filling import Context, Filling, pieces
from mc_console.transfer.prep.found import Fact, Found, FoundThing
from mc_console.transfer.prep.numbers import Numbers
from mc_console.transfer.prep.remembering import LastAgreed
from mc_console.transfer.prep.vocabulary import plain
from mc_rules.campaign import custom_moves
from mc_rules.core import limits
from mc_rules.core.entities import Character, CustomMove, Entity, Named, Prepared, Threat
from mc_rules.core.events import Event
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import Change, World
from mc_rules.core.story import Clue, Front, Imported, Note, Place
from mc_rules.core.words import caseless
from mc_rules.story import noticing, things

FOR_A_PC = "A love letter for"

_ENTITIES: dict[str, type[Prepared]] = {"place": Place, "front": Front, "clue": Clue}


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
        self._successors = {each.formerly: each.id for each in world.state.all(Prepared) if each.formerly}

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
        self.records = {each.about: each.id for each in world.state.all(Imported)}
        self.exported = set(found.exported)
        self.new: list[FoundThing] = []
        self.warnings: list[Event] = []
        self._grammar = grammar

    def is_loose(self, thing: FoundThing) -> bool:
        """Whether it is text about nobody. A note that is named for a PC is theirs."""
        return thing.kind == "note" and not isinstance(self.names.called(thing.name), Character)

    def _character(self, thing: FoundThing) -> Named | None:
        if not thing.actor:
            return None
        return from_foundry.new_character(self.play, self._grammar, thing)

    def with_sheet(self, thing: FoundThing, who: Named) -> FoundThing:
        """Fills in what Foundry keeps on a sheet. The rest becomes the thing's facts."""
        if not thing.actor:
            return thing
        before = len(self.play.events)
        thing = from_foundry.fill(self.play, who, thing, self.memory(thing, who).is_news)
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
            was, who = who, things.turn_into(play, who, Place if thing.kind == "place" else Front)
            self.names.turned(was, who)
        return who

    def memory(self, thing: FoundThing, about: Entity) -> LastAgreed:
        formerly = about.formerly if isinstance(about, Prepared) else None
        record = self.play.find(self.records.get(about.id) or self.records.get(formerly or 0), Imported)
        record = record or self.play.add(Imported(about=about.id))
        self.records[about.id] = record.id
        if isinstance(about, Named) and caseless(thing.name) not in record.names:
            record.names.append(caseless(thing.name))
        is_own = caseless(thing.name) in self.found.written_from
        return LastAgreed(record, thing.name, thing.source, self.exported if is_own else set())

    def write_move(self, thing: FoundThing, world: World) -> bool:
        """False if its fields make no move."""
        play, params = self.play, {plain(param.label): param for param in move_params(self.play.game)[1:]}
        parts: dict[str, Any] = {}
        with suppress(Refusal, ValueError):
            for fact in thing.facts:
                if fact.label == FOR_A_PC and isinstance(reader := self.names.called(fact.text), Character):
                    parts["who"] = reader
                elif param := params.get(plain(fact.label)):
                    texts = naming.several(fact.text) if param.many else [fact.text]
                    read = [play.own(param.kind.read(text, Scope(world))) for text in texts]
                    parts[param.name] = read if param.many else read[0]
                else:
                    return False
            key = f"move {caseless(thing.name)} {parts['who'].id if 'who' in parts else ''}"
            is_own = thing.name in self.found.unedited_moves
            memory = self.memory(thing, play.campaign)
            if not is_own and not memory.stood(key, thing.facts):
                before = len(play.all(CustomMove))
                custom_moves.write(play, thing.name, **parts)
                if len(play.all(CustomMove)) > before:
                    self.new.append(thing)
                memory.is_news(key, thing.facts)
            return True
        return False


def _lines(fact: Fact) -> list[str]:
    """A secret that `export prep` wrote comes back without the session that it was listed under."""
    return (fact.text if _is_exported(fact) else str(fact)).split("\n")


def _is_exported(fact: Fact) -> bool:
    return fact.label.removeprefix("Session ").isdecimal()


def _loose_facts(thing: FoundThing) -> list[Fact]:
    """Everything that is known of something which is taken as a mere note."""
    facts = [
        *thing.facts,
        *(Fact(each.name, line) for each in thing.countdowns for line in each.lines if line),
    ]
    return facts or [Fact("", thing.name)]


def secret_lines(thing: FoundThing) -> set[str]:
    return {caseless(line) for fact in _loose_facts(thing) for line in _lines(fact)}


def _secrets(thing: FoundThing, logged: set[str]) -> list[Event]:
    """One secret for each note, under its title, less the lines that the log has already."""
    new = [fact for fact in _loose_facts(thing) if not logged >= set(map(caseless, _lines(fact)))]
    texts: list[str] = []
    for is_exported, facts in groupby(new, _is_exported):
        each = ["\n".join(_lines(fact)) for fact in facts]
        texts += each if is_exported else ["\n".join(filter(None, dict.fromkeys([thing.name, *each])))]
    return [
        Event(kind="secret", text=piece, private=True, data={"imported": 1})
        for text in texts
        for piece in pieces(text)
    ]


def merge(world: World, grammar: Grammar, found: Found) -> Merged:
    """It changes nothing, and depends on nothing but its arguments, so an amendment can play it again."""
    merging = _Merging(world, grammar, found)
    play = merging.play
    loose = [thing for thing in found.things if merging.is_loose(thing)]
    bearers = [(t, merging.bearer(t)) for t in found.things if t.kind != "move" and not merging.is_loose(t)]
    whole = World(world.state.drafted(play.outcome().changes), world.content, world.game)
    context = Context(play, whole, merging.numbers, merging.names.called, merging.names.claim)
    notes = defaultdict(list)
    for note in whole.state.all(Note):
        notes[note.about].append(note)
    # Where a file has someone under two names, they are filled in once.
    joined: dict[int, FoundThing] = {}
    for thing, who in bearers:
        first = joined.get(who.id)
        both = first and {
            "facts": first.facts + thing.facts,
            "countdowns": first.countdowns + thing.countdowns,
        }
        joined[who.id] = first.model_copy(update=both) if first and both else thing
    for id_, thing in joined.items():
        if not (who := play.get(id_, Named)).removed:
            Filling(context, who, merging.memory(thing, who), notes[id_]).fill(merging.with_sheet(thing, who))
    loose += [t for t in found.things if t.kind == "move" and not merging.write_move(t, whole)]
    noticing.keep_secrets(play)
    changes = play.outcome().changes
    changed = [change.after for change in changes]
    touched = {each.about if isinstance(each, Note) else each.id for each in changed if each}
    updated = [world.name(id_) for id_ in joined if id_ in touched and id_ in world.state.entities]
    updated += [c.after.move.name for c in changes if c.before and isinstance(c.after, CustomMove)]
    removed = [thing.name for thing, who in bearers if who.removed]
    logged = set(found.logged)
    secrets = [event for thing in loose for event in _secrets(thing, logged)]
    return Merged(changes, secrets, merging.new, updated, removed, merging.warnings)
