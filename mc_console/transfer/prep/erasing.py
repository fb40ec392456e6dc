"""The part of an edit that no import does: erasing what was deleted from the text, and renaming."""

from collections.abc import Mapping, Sequence

from mc_console.line.grammar import Grammar
from mc_console.transfer.prep.filling import as_notes
from mc_console.transfer.prep.found import Fact, Found, FoundThing
from mc_console.transfer.prep.numbers import Numbers
from mc_console.transfer.prep.prose_moves import FOR_A_PC
from mc_console.transfer.prep.vocabulary import field_meant
from mc_rules.campaign import clocks, custom_moves, links, people
from mc_rules.core.entities import Named, Prepared, Threat
from mc_rules.core.play import Play
from mc_rules.core.story import Front, Note
from mc_rules.core.words import caseless, listed
from mc_rules.story import things

_LISTS = ("stakes", "note", "aliases", "links", "carried")
"""A field that can have many lines. Any other is gone only when no line has its label."""
_TEXTS = ("description", "kind", "impulse", "cast", "place")


def _gone(before: FoundThing, after: FoundThing) -> list[Fact]:
    labels, left = {fact.label for fact in after.facts}, {(fact.label, fact.text) for fact in after.facts}
    return [
        fact
        for fact in before.facts
        if fact.label not in labels
        or (field_meant(fact.label) in _LISTS and (fact.label, fact.text) not in left)
    ]


def _links_to(fact: Fact, other: Named) -> bool:
    return field_meant(fact.label) == "links" and caseless(fact.text).startswith(caseless(other.name))


def _erase_notes(play: Play, who: Prepared, fact: Fact) -> None:
    texts = [note.text for note in play.all(Note) if note.about == who.id]
    for text in (each for each in as_notes([fact]) if each in texts):
        play.delete(next(note for note in play.all(Note) if (note.about, note.text) == (who.id, text)))
        play.say("memo", f"{who.name}: a note is erased", who, private=True)


def _erase(play: Play, numbers: Numbers, who: Prepared, fact: Fact, left: Sequence[Fact]) -> bool:
    """Returns whether a fact is of a sort that can be erased. One that was reworded is there no longer."""
    meant = field_meant(fact.label)
    param = numbers.param_for(fact.label) if isinstance(who, Threat) else None
    field = param.name if param else meant
    if field in _TEXTS and hasattr(who, field):
        if getattr(who, field) == fact.text:
            people.set_fields(play, who, {field: ""})
    elif meant == "stakes":
        if fact.text in who.stakes:
            who.stakes.remove(fact.text)
            play.say("threat", f"No longer at stake: {fact.text}", who, private=True)
    elif meant == "note":
        _erase_notes(play, who, fact)
    elif meant == "aliases":
        if (name := fact.text.strip("“”")) in who.other_names:
            things.drop_name(play, who, name)
    elif meant == "links":
        other = people.bearer(play, fact.text.partition(": ")[0])
        if other and other.id in who.links and not any(_links_to(each, other) for each in left):
            links.unlink(play, who, other)
    elif meant == "at":
        things.put_at(play, who, None)
    else:
        return meant in ("front", "name")
    return True


def _erase_within(play: Play, numbers: Numbers, who: Prepared, before: FoundThing, after: FoundThing) -> None:
    if kept := [
        str(fact) for fact in _gone(before, after) if not _erase(play, numbers, who, fact, after.facts)
    ]:
        play.warn(f"Deleting a line does not undo these, so {who.name} keeps them: {listed(kept)}.")
    left = {caseless(each.name) for each in after.countdowns}
    deleted = {caseless(each.name) for each in before.countdowns} - left
    for clock in [each for each in who.clocks if caseless(each.name) in deleted]:
        clocks.erase_clock(play, who, clock.name)


def _key(thing: FoundThing) -> tuple[object, ...]:
    readers = (caseless(fact.text) for fact in thing.facts if fact.label == FOR_A_PC)
    return thing.kind == "move", caseless(thing.name), *readers


def _erase_move(play: Play, thing: FoundThing) -> None:
    reader = next((people.bearer(play, fact.text) for fact in thing.facts if fact.label == FOR_A_PC), None)
    if written := custom_moves.called(play, thing.name, reader.id if reader else None):
        custom_moves.erase(play, written)


def erase_what_has_gone(play: Play, grammar: Grammar, before: Found, after: Found) -> None:
    """A member whose heading has gone only leaves the front. Nobody is removed from the campaign."""
    numbers, left = Numbers(play, grammar), {_key(thing): thing for thing in after.things}
    for thing in before.things:
        who, now = play.find(after.written_from.get(caseless(thing.name)), Prepared), left.get(_key(thing))
        if thing.kind == "move":
            if now is None:
                _erase_move(play, thing)
        elif who and now:
            _erase_within(play, numbers, who, thing, now)
        elif who and not isinstance(who, Front):
            things.join_front(play, who, None)


def rename(play: Play, ids: Mapping[str, int], renamed: Mapping[str, str]) -> None:
    for old, new in renamed.items():
        if who := play.find(ids.get(caseless(old)), Prepared):
            people.set_fields(play, who, {"name": new})
