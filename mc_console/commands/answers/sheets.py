"""Answers from the sheets, by the names that `dump` gives to what is on them."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from mc_console.commands.answers.question import Question
from mc_console.commands.dump import dump_person
from mc_console.fields.faces import face_of
from mc_console.fields.faces.counted import NumberFace
from mc_console.talk.lexicon.words import english
from mc_rules.campaign import clocks
from mc_rules.core.entities import Character, Named, Prepared, Threat
from mc_rules.core.words import listed, signed
from mc_rules.sheet.values import fields_of
from mc_rules.story import notes

_NOT_ASKED = ("name", "at", "notes", "present", "met", "other_names")
_MOST_LINES = 12


def _values(question: Question, who: Named) -> dict[str, Any]:
    """Returns all that can be asked about someone. A stat or a pack's field stands under its own name."""
    table = question.table
    readings = [f"{each.name} {each.reading()}" for each in who.clocks] if isinstance(who, Prepared) else []
    if not isinstance(who, Character | Threat):
        return {"clocks": readings, "stakes": who.stakes if isinstance(who, Prepared) else []}
    found = dump_person(table.world, table.lines, who)
    stats = {stat: signed(value) for stat, value in found.get("stats", {}).items()}
    found |= stats | found.pop("sheet") | {"clocks": readings}
    for key, field in fields_of(table.world, who).items():
        if isinstance(face := face_of(field), NumberFace) and not field.attribute:
            found[key] = face.in_all(table.world, who)
    if isinstance(who, Character):
        found["moves"] = [table.world.move(key).name for key in who.moves]
    if isinstance(who, Threat):
        found["impulse"] = who.impulse or _noted_want(question, who)
    return {key: value for key, value in found.items() if key not in _NOT_ASKED}


def _noted_want(question: Question, who: Named) -> str:
    """Prep may say what someone wants in a note, as in "Wants: a quiet life"."""
    texts = (note.text for note in notes.notes_on(question.table.world, who))
    return next((text.partition(":")[2].strip() for text in texts if text.lower().startswith("wants:")), "")


def _keys_asked(question: Question, values: dict[str, Any]) -> list[str]:
    """A key's own name comes before other words for it."""
    stems, stems_of = question.stems, question.phrases.vocabulary.stems_of
    named = [key for key in values if (own := stems_of(key.replace("_", " "))) and stems.issuperset(own)]
    return named or [key for key in values if stems & english(f"asked_{key}")]


def in_words(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        said = [f"{key} {in_words(each)}" for key, each in value.items() if each not in (None, [], "")]
        return ", ".join(said) or "none"
    if isinstance(value, list):
        return ("; " if any(isinstance(each, dict) for each in value) else ", ").join(
            map(in_words, value)
        ) or "none"
    return "none" if value in (None, "") else str(value)


def _line(who: Named, key: str, value: Any, others: list[Named]) -> str:
    if isinstance(value, dict) and (shared := [each.name for each in others if each.name in value]):
        value = {name: value[name] for name in shared}
    if key == "dead":
        return f"{who.name} is {'dead' if value else 'alive'}."
    if key == "debts":
        owed = [f"{name} {amount}" if amount else name for name, amount in value.items()]
        return f"{who.name} owes {listed(owed) or 'nobody'}."
    if key == "last_roll" and value:
        return f"{who.name} last rolled {value['move']}: {value['total'] or ''} ({value['result']})."
    return f"{who.name}, {key.replace('_', ' ')}: {in_words(value)}."


def _everyone(question: Question) -> list[Named]:
    world = question.table.world
    return [who for who in (*world.all(Character), *world.all(Threat)) if not who.removed]


def _debts_to(question: Question, creditor: Named) -> Iterator[str]:
    for who in _everyone(question):
        if creditor.name in (debts := _values(question, who)["debts"]):
            yield _line(who, "debts", debts, [creditor])


def _carrying(question: Question) -> Iterator[str]:
    """Answers "who has the ledger?"."""
    stems_of = question.phrases.vocabulary.stems_of
    for who in _everyone(question):
        gear = dump_person(question.table.world, question.table.lines, who)["gear"]  # type: ignore[arg-type]
        if things := [thing for thing in gear if question.stems.issubset(stems_of(in_words(thing)))]:
            yield f"{who.name} has {in_words(things)}."


def answer(question: Question) -> str:
    people = question.people
    if question.has("asked_debts") and people and not question.is_about_a_doer("asked_debts"):
        return "\n".join(_debts_to(question, people[0])) or f"Nobody owes {people[0].name} anything."
    is_a_group = any(len(word.people) > 1 for word in question.words)
    asked = people if is_a_group else people[:1] or question.table.world.here(Character)
    lines = []
    for who in asked:
        values = _values(question, who)
        keys = _keys_asked(question, values)
        if people and not question.telling and question.says("has", "get"):
            keys = [key for key in ("gear",) if key in values]
        lines += [_line(who, key, values[key], [] if is_a_group else people[1:]) for key in keys]
    if not lines and not people and question.stems and question.says("has"):
        lines = list(islice(_carrying(question), _MOST_LINES))
    return "\n".join(lines)


def clock_named(question: Question) -> str:
    stems_of, stems = question.phrases.vocabulary.stems_of, question.stems
    running = clocks.running(question.table.world)
    named = [
        (who, clock) for who, clock in running if (own := stems_of(clock.name)) and stems.issuperset(own)
    ]
    return "\n".join(
        f"{clock.name} ({who.name}) is at "
        f"{clock.reading()}.{f' Next: {clock.coming}' if clock.coming else ''}"
        for who, clock in named[:_MOST_LINES]
    )
