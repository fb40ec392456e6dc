"""The lines of the story: places, fronts, scenes, clues, notes and other names."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from mc_console.line import kinds
from mc_console.line.builtin.common import field, is_true
from mc_console.line.kinds import ANYTHING, COUNT, ENTRY, NAME, TEXT, Scope, Suggestion
from mc_console.line.parsing import names
from mc_console.line.verbs import Param, Verb, keyed, maybe, rest, word
from mc_console.story.verbs import story_kinds
from mc_console.story.verbs.scenes import scene_verbs
from mc_console.story.verbs.story_kinds import FRONT, PLACE
from mc_rules.core.entities import Character, Named, Prepared
from mc_rules.core.story import THINGS, Detail, Discovery, Front, Thing
from mc_rules.core.words import with_article
from mc_rules.story import becoming, clues, cutting, notes, things

_verb = partial(Verb, group="The story")


def _has_notes(scope: Scope) -> bool:
    return bool(scope.who and notes.notes_on(scope.world, scope.who))


def _other_names(scope: Scope) -> list[Suggestion]:
    return [Suggestion(name) for name in scope.who.other_names] if scope.who else []


def _is_a(kind: type[Named], wanted: bool = True) -> Callable[[Scope], bool]:
    return lambda scope: isinstance(scope.who, kind) == wanted


def _detail(detail: Detail, offered: Callable[[Scope], bool] | None = None) -> Param:
    return keyed(detail.field, ANYTHING if detail.is_a_name else TEXT, detail.label, offered=offered)


def _adding(kind: type[Thing]) -> Verb:
    """Makes the line that adds a thing of one kind. What players can discover can also be given a place."""
    is_found = issubclass(kind, Discovery)
    where = [keyed("at", PLACE, "Where it is")] if is_found else []
    text = rest("text", TEXT, "What the players learn" if is_found else "What it is")
    return _verb(
        kind.stored_as, things.add, f"Add {with_article(kind.stored_as)}", kind.purpose,
        f"{kind.stored_as} {kind.example}",
        (word("name", NAME, "Its name"), *where, *map(_detail, kind.details), text),
        fixed={"kind": kind}, first_look=names.with_its_place if is_found else names.up_to_a_mark,
    )  # fmt: skip


def _every_detail() -> list[Param]:
    """Returns the details of all kinds, for `set`. A form shows only those of its own thing."""
    by_field = {detail.field: detail for kind in THINGS for detail in kind.details}
    return [_detail(detail, partial(_has_detail, detail.field)) for detail in by_field.values()]


def _has_detail(field_name: str, scope: Scope) -> bool:
    return isinstance(scope.who, Thing) and any(each.field == field_name for each in scope.who.details)


def story_verbs(pc: str, threat: str) -> list[Verb]:
    """For the examples, `pc` is in the game's demo and has hold, and `threat` is there too."""
    text, which = rest("text", TEXT, "The note", required=True, raw=True), word("number", COUNT, "Its number")
    return [
        *map(_adding, THINGS),
        _verb("at", cutting.put_at, "Say where they are",
              "Puts someone or something at a place, unseen. A PC leaves their scene to go there. A new name "
              "makes the place. `at none` clears it.",
              f"{threat} at Mill", (rest("place", PLACE, "The place", required=True),), Named,
              offered=_is_a(Front, False)),
        _verb("front", things.join_front, "Put in a front",
              "Makes it part of a front. A new name makes the front. `front none` takes it out.",
              f"{threat} front Famine", (rest("front", FRONT, "The front", required=True),), Prepared,
              offered=_is_a(Front, False)),
        *scene_verbs(pc),
        _verb("note", notes.write, "Write a note on them",
              "A private note, linked to whatever it names. `WHO: TEXT` is the same.",
              f"{threat} note hates the cold", (text,), Named),
        _verb("renote", notes.edit, "Edit a note on them", "Replaces the text of one of their notes.",
              f"{threat} note hates cold\n{threat} renote 1 hates the heat", (which, text), Named,
              offered=_has_notes),
        _verb("unnote", notes.erase, "Erase a note on them", "Erases one of their notes.",
              f"{threat} note hates cold\n{threat} unnote 1", (which,), Named, offered=_has_notes),
        _verb("whisper", notes.whisper, "Whisper to one player",
              "Sends a private word to one player's phone. Nobody else sees it.",
              f"whisper {pc} You know that ring.",
              (word("to", kinds.PC, "To whom"), rest("text", TEXT, "The words", required=True, raw=True)),
              aliases=("tell",), also=("message", "dm"), first_look=names.without_how, is_told=True),
        _verb("aka", things.add_name, "Give another name", "Adds a name that lines and notes can use too.",
              f"{threat} aka Old Iron", (rest("name", NAME, "The other name", required=True),), Named),
        _verb("unaka", things.drop_name, "Drop another name", "Takes one of their other names away.",
              f"{threat} aka Iron\n{threat} unaka Iron",
              (rest("name", replace(NAME, suggest=_other_names), "The other name", required=True),), Named,
              offered=is_true("other_names")),
        _verb("becomes", becoming.become, "Merge, or turn into a place or front",
              "Merges it into another record of the same person or thing, whose name and numbers stand. "
              "`becomes place` or `front` replaces a threat that stood in for one. Its prep carries over.",
              "npc Tam\nnpc Ferryman\nferryman becomes tam",
              (maybe("kind", story_kinds.PLACE_OR_FRONT, "Turn it into a"),
               rest("other", story_kinds.OTHER_RECORD, "Or merge it into")), Prepared),
        _verb("conceal", clues.conceal, "Hide from the players",
              "Makes it unmet again, so that players see nothing of it.",
              "npc Spy\nscene spy\nspy conceal", (), Prepared,
              offered=lambda scope: is_true("met")(scope) or is_true("told")(scope)),
        _verb("set", things.edit, "Edit", "Changes the name or details of a place, front or clue.",
              'place Mill\nmill set description="burnt out"',
              (field("name", NAME, "Name"), field("description", TEXT, "Description"), *_every_detail()),
              Thing),
        _verb("jot", clues.jot, "Jot what they were told",
              "Records the answer to a searching or reading move, for players to see. "
              "With no text, it ends the offer.", f"{pc} jot The tracks lead north.",
              (rest("text", TEXT, "The answer", raw=True),), Character, is_told=True),
        _verb("jot-for", clues.jot, "Jot the answer to an earlier roll",
              "Like `jot`, for the roll with that number.", "",
              (word("number", ENTRY, "The roll's number"), rest("text", TEXT, "The answer", raw=True)),
              Character, offered=lambda scope: False, is_told=True),
    ]  # fmt: skip
