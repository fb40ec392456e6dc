"""The line `import`. Its entry keeps what was read, so an amendment can play it again without the file."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from mc_console.line.grammar import Grammar
from mc_console.store.folder import as_path
from mc_console.table.table import Table
from mc_console.transfer.prep import entries, merging
from mc_console.transfer.prep.found import KINDS, Fact, Found, FoundThing, checksum
from mc_console.transfer.prep.from_packs import found_in
from mc_console.transfer.prep.numbers import Numbers
from mc_console.transfer.prep.reading import files
from mc_console.transfer.prep.vocabulary import field_meant
from mc_console.view.common.import_review import CHOICES, SKIP, Finding, Review, import_line
from mc_console.view.common.replies import Reply
from mc_rules.core.entities import Character, Named, Threat
from mc_rules.core.events import Event
from mc_rules.core.play import Outcome
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.story import Imported
from mc_rules.core.words import caseless, count, exactly, listed, match

IMPORT = "import"
"""The kind of an import's events. The first holds the path, and what was found there."""
_MOST_NAMED = 12
_PLURALS = {"person": "people", "move": "custom moves"}


def _read(table: Table, path: str) -> Found:
    """What is at `path`, with whatever only the log can tell already settled."""
    found = files.read(as_path(path))
    if found.exported:
        every = (each for each in table.world.state.entities.values() if isinstance(each, Named))
        ids = {entries.identity(table, each): each.id for each in every}
        own = {each[:8]: ids[each[8:]] for each in found.exported if each[8:] in ids}
        names = (caseless(thing.name) for thing in found.things)
        found.written_from = {name: own[checksum(name)] for name in names if checksum(name) in own}
        moves = (thing for thing in found.things if thing.kind == "move" and found.written_from)
        found.unedited_moves = [
            move.name
            for move in moves
            if entries.move_checksum(table, move.name, move.facts) in found.exported
        ]
    logged = table.log.entries(table.log.find(kind="secret"))
    texts = (event.text for entry in logged for event in entry.events if event.kind == "secret")
    known = {caseless(line) for text in texts for line in text.split("\n")}
    found.logged = sorted({line for thing in found.things for line in merging.secret_lines(thing)} & known)
    return found


def _meant(said: Sequence[str], names: Mapping[str, str]) -> Iterable[str]:
    """A line parts names at commas, so a name that has one is put together again."""
    left = list(said)
    while left:
        runs = (
            length for length in range(min(len(left), 5), 1, -1) if exactly(", ".join(left[:length]), names)
        )
        length = next(runs, 1)
        yield match(", ".join(left[:length]), names, "something in that file")
        left = left[length:]


def _choices(found: Found, every: str = "", **said: Sequence[str]) -> list[str]:
    names = {thing.name: thing.name for thing in found.things if thing.name}
    chosen = {name: choice for choice, given in said.items() for name in _meant(given, names)}
    return [
        chosen.get(thing.name) or (every if every and thing.kind in CHOICES[:4] else thing.kind)
        for thing in found.things
    ]


def _as_chosen(found: Found, choices: Sequence[str]) -> Found:
    things = [
        thing if choice == thing.kind else thing.model_copy(update={"kind": choice, "chosen": True})
        for thing, choice in zip(found.things, choices, strict=True)
        if choice != SKIP
    ]
    return found.model_copy(update={"things": things})


def _about(thing: FoundThing, read: Sequence[Fact]) -> str:
    """What was `read` from its prose comes first, since a wrong number would spoil a sum."""
    if thing.actor:
        return "A sheet from Foundry. If it is a PC's, the players will see it."
    clocks = [f"the clock {each.name}" for each in thing.countdowns]
    numbers = ", ".join(f"{hint.label.lower()} {hint.text}" for hint in read)
    facts = (fact.text if fact.label == "Description" else str(fact) for fact in thing.facts[:6])
    return " · ".join(filter(None, (*clocks, numbers, *facts)))[:300].replace("\n", " ")


def _standing(who: Named | None) -> str:
    if who is None or who.removed:
        return "removed" if who else ""
    return (
        "a PC" if isinstance(who, Character) else "known" if isinstance(who, Threat) else f"a {who.stored_as}"
    )


def review(table: Table, path: str, **said: Any) -> Review:
    found = _read(table, path)
    names = merging.NamesInFile(table.world, found)
    numbers = Numbers(table.world, table.grammar)

    def about(thing: FoundThing) -> str:
        given = {field_meant(fact.label) for fact in thing.facts} - {"carried"}
        hints = (hint for hint in thing.hints if field_meant(hint.label) not in given)
        return _about(thing, [hint for hint in hints if numbers.fits(table.world, hint)])

    findings = [
        Finding(thing.name, thing.kind, choice, about(thing), _standing(names.called(thing.name)))
        for thing, choice in zip(found.things, _choices(found, **said), strict=True)
    ]
    return Review(path, findings, found.left_out)


def _some(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    return "; ".join(names if more <= 1 else [*names[:_MOST_NAMED], f"and {more} more"])


def _report(merged: merging.Merged) -> list[str]:
    new = {kind: [thing.name for thing in merged.new if thing.kind == kind] for kind in KINDS}
    lines = [f"New {_PLURALS.get(kind, kind + 's')}: {_some(names)}" for kind, names in new.items() if names]
    lines += [f"Updated: {_some(merged.updated)}"] if merged.updated else []
    if merged.removed:
        lines.append(f"Removed earlier, and not brought back: {_some(merged.removed)}")
    return lines


def outcome(world: World, grammar: Grammar, found: Found, path: str, **said: Any) -> Outcome:
    merged = merging.merge(world, grammar, _as_chosen(found, _choices(found, **said)))
    made = Counter(thing.kind for thing in merged.new)
    parts = [count(made[kind], kind, _PLURALS.get(kind, "")) for kind in KINDS if made[kind]]
    if merged.updated:
        parts.append(count(len(merged.updated), "update"))
    if merged.secrets:
        parts.append(count(len(merged.secrets), "secret note"))
    kept = found.model_dump_json(exclude_defaults=True)
    text = f"Imported {listed(parts) or 'nothing new'} from {as_path(path).name or path}"
    head = Event(kind=IMPORT, text=text, private=True, data={"path": path, "found": kept})
    lines = [Event(kind=IMPORT, text=line, private=True) for line in _report(merged)]
    return Outcome(merged.changes, [head, *lines, *merged.secrets, *merged.warnings])


def from_packs(world: World, grammar: Grammar) -> Outcome:
    """Brings in what is new among the packs' NPCs, places and clues."""
    merged = merging.merge(world, grammar, found_in(world.content))
    lines = _report(merged._replace(removed=[]))
    events = [Event(kind=IMPORT, text=line, private=True) for line in lines]
    return Outcome(merged.changes if events else [], events)


def again(world: World, grammar: Grammar, events: Iterable[Event], path: str = "", **said: Any) -> Outcome:
    """Plays an import from what an entry's `events` kept of the file."""
    kept = next(
        (event.data for event in events if event.kind == IMPORT and event.data.get("path") == path), None
    )
    if kept is None:
        raise Refusal("An amendment reads no file. Strike the entry, and then import.")
    return outcome(world, grammar, Found.model_validate_json(str(kept["found"])), path, **said)


def play(table: Table, path: str, every: str = "", **said: Sequence[str]) -> Reply:
    found = _read(table, path)
    changes, events = outcome(table.world, table.grammar, found, path, every=every, **said)
    left_out = f"Files left out: {_some(found.left_out)}." if found.left_out else ""
    is_news = any(not isinstance(change.after, Imported) for change in changes)
    if not is_news and not any(event.kind == "secret" for event in events):
        told = [f"Nothing new: everything in {path} came in before, or is left out."]
        return Reply(
            message="\n".join(filter(None, [*told, *(event.text for event in events[1:]), left_out]))
        )
    reply = table.record(import_line(path, every, said), Outcome(changes, events))
    return reply._replace(message=f"{left_out} {reply.message}".strip())
