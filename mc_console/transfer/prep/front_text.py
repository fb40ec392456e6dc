"""A front as Markdown to edit, and what the edited text changes.

The edit is an import that also deletes. Only what differs from the text as it was opened is applied, so play
that went on in the meantime is kept.
"""

from collections.abc import Iterable, Sequence

from pydantic import Field
from rapidfuzz import fuzz

from mc_console.line.grammar import Grammar
from mc_console.story.prep import front_page
from mc_console.transfer import markdown
from mc_console.transfer.prep import erasing, merging
from mc_console.transfer.prep.entries import Entries, escaped
from mc_console.transfer.prep.found import Found, FoundThing
from mc_console.transfer.prep.opening import files
from mc_console.transfer.prep.opening.markdown_files import IN_PLAY
from mc_console.transfer.prep.reading import documents
from mc_console.transfer.prep.reading.reader import Corrections
from mc_console.view.common.context import ReadOnlyTable
from mc_rules.core.entities import Model, Prepared
from mc_rules.core.events import Event
from mc_rules.core.play import Command, Outcome, Play, step
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import Change, State, World
from mc_rules.core.story import THINGS, Front, Imported
from mc_rules.core.words import caseless, listed

_ALIKE = 60
"""How alike the text under two headings must be, out of 100, for one to be the other renamed."""
_NOT_FOR_EDITING = (f"- **{IN_PLAY}:**", f"**{IN_PLAY}:**", "- **Front:**")


class Opened(Model):
    """A front's text as it was when the editor opened."""

    text: str
    checksums: str
    """The comment by which an import tells what has been edited. The MC never sees it."""
    ids: dict[str, int]
    """The front and its members, by their names without case. The front is first."""


class Edit(Model):
    """All that it takes to play an edit, or to play it again."""

    before: Found
    after: Found
    renamed: dict[str, str] = Field(default_factory=dict)
    """Each new name, by the old one that `after` still uses."""


def _for_editing(block: str) -> str:
    return "\n".join(line for line in block.split("\n") if not line.startswith(_NOT_FOR_EDITING))


def opened(table: ReadOnlyTable, front: Front) -> Opened:
    prep, entries = front_page.gathered(table.world, front), Entries(table)

    def each(members: Iterable[Prepared]) -> list[str]:
        return [block for who in members for block in entries.blocks(who, 3)]

    blocks = [
        f"# Front: {escaped(front.name)}",
        *entries.blocks(front, 1)[1:],
        "## Threats",
        *each(prep.threats),
    ]
    parts = {
        **{
            kind.plural().capitalize(): each(who for who in prep.others if isinstance(who, kind))
            for kind in THINGS
        },
        "Custom moves": [block for move in (*prep.moves, *prep.letters) for block in entries.move(move, 3)],
    }
    for title, body in parts.items():
        blocks += [f"## {title}", *body] if body else []
    ids = {caseless(who.name): who.id for who in (front, *prep.threats, *prep.others)}
    return Opened(text=markdown.document(map(_for_editing, blocks)), checksums=entries.checksums(), ids=ids)


def _found(text: str, start: Opened) -> Found:
    found = documents.find(files.from_markdown(f"{text}\n\n{start.checksums}"), Corrections()).found
    found.written_from = start.ids
    return found


def _body(thing: FoundThing) -> str:
    return " ".join(
        [*(str(fact) for fact in thing.facts if fact.label != "Front"), *map(str, thing.countdowns)]
    )


def _renamed(world: World, before: Sequence[FoundThing], after: Sequence[FoundThing]) -> dict[str, str]:
    """Pairs each heading that has gone with a new one of its kind over much the same text."""
    known = {*map(caseless, world.state.names), *(caseless(thing.name) for thing in before)}
    left = {caseless(thing.name) for thing in after}
    new = [thing for thing in after if caseless(thing.name) not in known]
    pairs = {}
    for old in (thing for thing in before if caseless(thing.name) not in left and thing.kind != "move"):
        alike = [(fuzz.ratio(_body(old), _body(each)), each) for each in new if each.kind == old.kind]
        likeness, best = max(alike, key=lambda pair: pair[0], default=(0.0, None))
        if best and (likeness >= _ALIKE or old.kind == "front"):
            pairs[old.name] = best.name
            new.remove(best)
    return pairs


def read(world: World, start: Opened, text: str) -> Edit:
    """Raises `Refusal` if the text no longer has its front."""
    before, after = _found(start.text, start), _found(text, start)
    renamed = _renamed(world, before.things, after.things)
    old_names = {new: old for old, new in renamed.items()}
    for thing in after.things:
        thing.name = old_names.get(thing.name, thing.name)
        thing.facts = [
            fact._replace(text=old_names[fact.text], link="") if fact.text in old_names else fact
            for fact in thing.facts
        ]
    if not any(
        each.kind == "front" and caseless(each.name) == next(iter(start.ids)) for each in after.things
    ):
        raise Refusal("The text must begin with this front's heading, as in “# Front: NAME”.")
    written = [(each.name, each.facts) for each in before.things if each.kind == "move"]
    after.unedited_moves = [each.name for each in after.things if (each.name, each.facts) in written]
    return Edit(before=before, after=after, renamed=renamed)


def _joined(first: Sequence[Change], second: Sequence[Change]) -> list[Change]:
    by_id = {change.id: change for change in first}
    for change in second:
        by_id[change.id] = by_id.get(change.id, change)._replace(after=change.after)
    return [change for change in by_id.values() if change.before != change.after]


def outcome(world: World, grammar: Grammar, edit: Edit) -> Outcome:
    """Works out what an edit changes. What earlier imports remember plays no part, and is left as it is."""
    state = world.state
    entities = (each for each in state.entities.values() if not isinstance(each, Imported))
    forgetful = World(State(entities, state.number, state.recent), world.content, world.game)
    merged = merging.merge(forgetful, grammar, edit.after)
    changes = [change for change in merged.changes if not isinstance(change.after, Imported)]

    def the_rest(play: Play) -> None:
        erasing.erase_what_has_gone(play, grammar, edit.before, edit.after)
        erasing.rename(play, edit.after.written_from, edit.renamed)

    later, events = step(World(state.drafted(changes), world.content, world.game), Command(the_rest, {}))
    said = {"New": [thing.name for thing in merged.new], "Updated": merged.updated}
    told = [
        Event(kind="threat", text=f"{label}: {listed(names)}", private=True)
        for label, names in said.items()
        if names
    ]
    return Outcome(_joined(changes, later), [*told, *events, *merged.secrets, *merged.warnings])
