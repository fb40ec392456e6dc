"""Answers from the sheets, by the names that `dump` gives to what is on them."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from mc_console.commands.answers.question import Question, words_under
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
        found |= {"look": who.look, "goals": who.goals}
        found["gear"] = [*found["gear"], *filter(None, [who.equipment])]
    if isinstance(who, Threat):
        found["impulse"] = who.impulse or _noted_want(question, who)
        found |= {"kind": who.kind, "cast": who.cast}
        for leader in who.model_dump(include={"leader"}).values():  # Only some games have bands.
            found["leader"] = table.world.name(leader) if leader else None
    return {key: value for key, value in found.items() if key not in _NOT_ASKED}


def _noted_want(question: Question, who: Named) -> str:
    """Prep may say what someone wants in a note, as in "Wants: a quiet life"."""
    texts = (note.text for note in notes.notes_on(question.table.world, who))
    return next((said[1] for text in texts if (said := re.match(r"(?is)wants:? +(.+)", text))), "")


def _keys_asked(question: Question, values: dict[str, Any]) -> list[str]:
    """A key's own name comes before other words for it."""
    stems, stems_of = question.stems | set(question.plain_stems), question.phrases.vocabulary.stems_of
    named = [key for key in values if (own := stems_of(key.replace("_", " "))) and stems.issuperset(own)]
    # A game may give one thing under two keys, such as `connection` and `connections`.
    named = [key for key in named if f"{key}s" not in named]
    return named or [key for key in values if stems & (english(f"asked_{key}") | words_under("keys", key))]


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
        gear = _values(question, who)["gear"]
        if things := [thing for thing in gear if question.stems.issubset(stems_of(in_words(thing)))]:
            yield f"{who.name} has {in_words(things)}."


def _amount(value: Any) -> int | None:
    """Returns the number that a value can be compared by, if it has one."""
    if isinstance(value, list) and all(isinstance(each, int) for each in value):
        return max(value, default=0)
    text = str(value).replace("−", "-")
    return int(text) if re.fullmatch(r"[+-]?[0-9]+", text) else None


def _the_ones(question: Question, found: list[tuple[Named, str, Any]]) -> list[tuple[Named, str, Any]]:
    """Keeps those who have the most or the least, if that is asked, or else those who have any."""
    amounts = [_amount(value) for _, _, value in found]
    numbers = [each for each in amounts if each is not None]
    for word, best in (("most", max), ("least", min)):
        if numbers and question.has_one_of("lists", word):
            return [each for each, amount in zip(found, amounts, strict=True) if amount == best(numbers)]
    if question.has("negations") or question.has_one_of("lists", "none"):
        return [each for each in found if not each[2]]
    return [each for each in found if each[2]]


def _of_the_party(question: Question) -> str:
    """Answers "who is hurt?", "who has the most keep?" and "who has the ledger?"."""
    found: list[tuple[Named, str, Any]] = []
    for who in question.table.world.here(Character):
        values = _values(question, who)
        found += [(who, key, values[key]) for key in _keys_asked(question, values)]
    if not found:
        is_of_a_thing = question.stems and question.says("has")
        return "\n".join(islice(_carrying(question), _MOST_LINES)) if is_of_a_thing else ""
    if question.says("who", "which", "anyone", "anybody"):
        found = _the_ones(question, found)
    return "\n".join(_line(who, key, value, []) for who, key, value in found) or "None of the party."


def fighters(question: Question) -> str:
    """Answers "who is in the fight?" and "who is fighting Oss?" while a battle is on."""
    is_of_now = {"did", "has", "was", "were", "fought"}.isdisjoint(word.text for word in question.typed)
    if not (question.says("who", "whom") and is_of_now and question.is_of("fighting")):
        return ""
    said = []
    for who in question.named or _everyone(question):
        values = _values(question, who)
        if values.get("facing"):
            said.append(f"{who.name}: facing {listed(values['facing'])}.")
        elif values.get("side") is not None:
            said.append(f"{who.name}: in the battle, facing nobody.")
    return "\n".join(said) or ("" if question.named else "No battle is on.")


def _conditions_named(question: Question, who: Named, conditions: dict[str, Any]) -> list[str]:
    """Answers "how bad is Tom's shoulder?" from the conditions that have such a word in their names."""
    stems_of, stems = question.phrases.vocabulary.stems_of, question.stems - words_under("lists", "degree")
    return [
        _line(who, "conditions", {name: level}, [])
        for name, level in conditions.items()
        if stems and stems.issubset(stems_of(name))
    ]


def of_someone(question: Question) -> str:
    """Answers for someone's own number before the rules do, since a rule may have the same name."""
    is_theirs = any(word.owns and word.people for word in question.words) or question.says("has")
    is_of_a_rule = question.has_one_of("lists", "of_rules")
    return answer(question) if question.people and is_theirs and not is_of_a_rule else ""


def answer(question: Question) -> str:
    people = question.people
    if question.says("why"):  # A sheet gives no reasons, but the record may.
        return ""
    if not people:
        return _of_the_party(question)
    if question.has("asked_debts") and not question.is_about_a_doer("asked_debts"):
        return "\n".join(_debts_to(question, people[0])) or f"Nobody owes {people[0].name} anything."
    is_a_group = any(len(word.people) > 1 for word in question.words)
    lines = []
    for who in people if is_a_group else people[:1]:
        values = _values(question, who)
        keys = _keys_asked(question, values)
        if not question.telling and question.says("has", "get"):
            keys = [key for key in ("gear",) if key in values]
        elif not question.telling and question.says("can"):
            keys = [key for key in ("moves",) if key in values]
        lines += [_line(who, key, values[key], [] if is_a_group else people[1:]) for key in keys]
        if not keys and isinstance(values.get("conditions"), dict):
            lines += _conditions_named(question, who, values["conditions"])
    return "\n".join(lines)


def clock_named(question: Question) -> str:
    stems_of, stems = question.phrases.vocabulary.stems_of, question.stems
    running = clocks.running(question.table.world)
    named = [
        (who, clock) for who, clock in running if (own := stems_of(clock.name)) and stems.issuperset(own)
    ]
    lines = []
    for who, clock in named[:_MOST_LINES]:
        whose = "" if who is question.table.world.campaign else f" ({who.name})"
        coming = f" Next: {clock.coming}" if clock.coming else ""
        lines.append(f"{clock.name}{whose} is at {clock.reading()}.{coming}")
    return "\n".join(lines)
