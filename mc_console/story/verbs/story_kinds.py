"""The words of the story's lines: a place, a front, and what can be revealed."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from mc_console.line import kinds
from mc_console.line.kinds import NAME, Kind, Scope, Suggestion, called
from mc_console.line.tokens import Token, quote
from mc_console.story.verbs import links
from mc_rules.campaign.links import Link
from mc_rules.core.entities import Named, Prepared
from mc_rules.core.refusals import Refusal, Unknown
from mc_rules.core.state import World
from mc_rules.core.story import Discovery, Front, Place
from mc_rules.core.words import ambiguous, exactly, fold, nearest, unknown
from mc_rules.story import holding_back
from mc_rules.story.clues import HeldBack, Secret

Secrets = Callable[[World], Sequence[Secret]]

_NOWHERE = ("none", "nowhere")
EVERYONE = ("all", "everyone", "everybody", "party", "players")
A_SLIP = 85


def _with_or_without_the(world: World, text: str, kind: type[Named]) -> list[Named]:
    shorter = text[4:] if text.lower().startswith("the ") else ""
    return called(world, text, kind) or (called(world, shorter, kind) if shorter.strip() else [])


def _old_or_new(kind: type[Prepared]) -> Kind:
    """One that exists, or `none`, or the name of a new one, which must begin with a capital."""
    what = kind.stored_as

    def read(text: str, scope: Scope) -> Named | str | None:
        world, text = scope.world, NAME.read(text, scope)
        found = _with_or_without_the(world, text, kind)
        if text.lower() in _NOWHERE and not exactly(text, (each.name for each in found)):
            return None
        if len(found) > 1:
            raise ambiguous(text, [each.name for each in found])
        if found:
            return found[0]
        if others := called(world, text, Named, whole=True):
            raise Refusal(f"{others[0].name} is not a {what}.")
        known = [each.name for each in world.state.all(kind)]
        if text == text.lower() or nearest(text, known, A_SLIP):
            raise unknown(text, known, f"a {what}").advising(f"To add it: {what} {quote(text)}")
        return str(text)

    return Kind(what.upper(), read, kinds.someone(kind).suggest, fits=lambda token: True, takes="person")


PLACE, FRONT = _old_or_new(Place), _old_or_new(Front)


def _other_record(text: str, scope: Scope) -> Named:
    """Reads a name by whole words of it, since "becomes bold" must not merge anyone into Boldric."""
    words = set(re.findall(r"\w+", fold(text))) - {"the"}
    found = called(scope.world, text, Named, whole=True) or [
        each
        for each in _with_or_without_the(scope.world, text, Named)
        if each != scope.who and words <= set(re.findall(r"\w+", fold(" ".join(each.every_name))))
    ]
    if len(found) > 1:
        raise ambiguous(text, [each.name for each in found])
    if not found:
        raise unknown(text, [each.word for each in _of_its_kind(scope)], "“place”, “front” or a name")
    return found[0]


def _of_its_kind(scope: Scope) -> list[Suggestion]:
    alike = scope.world.state.all(type(scope.who)) if scope.who else []
    return [Suggestion(each.name, "merge") for each in alike if each != scope.who]


OTHER_RECORD = Kind("NAME", _other_record, _of_its_kind)
_SORTS = {"place": Place, "front": Front}


def _is_a_sort(token: Token) -> bool:
    """Whether a word is `place` or `front`, or short for one. With a capital, a short one is a name."""
    return token.text.lower() in _SORTS or any(word.startswith(token.text) for word in _SORTS)


PLACE_OR_FRONT = replace(kinds.one_of("place|front", "place or front", _SORTS), fits=_is_a_sort)


def _listener(text: str, scope: Scope) -> Named | None:
    is_everyone = text.lower() in (*EVERYONE, "the") and not called(scope.world, text, whole=True)
    return None if is_everyone else kinds.PC.read(text, scope)


AUDIENCE = replace(kinds.PC, read=_listener, gather=lambda found: [who for who in found if who])
"""The PCs who are told something. With none, it is the whole party."""


def _with_words(world: World, text: str) -> list[Named]:
    """Whatever has all these words in one of its names, in this order."""
    wanted = re.findall(r"\w+", fold(text))

    def has_them(name: str) -> bool:
        words = iter(re.findall(r"\w+", fold(name)))
        return all(word in words for word in wanted)

    return [each for each in world.state.all(Prepared) if wanted[1:] and any(map(has_them, each.every_name))]


def _is_meant(world: World, note: Secret, text: str) -> bool:
    """Whether a text is a note's number or some of its words, which may begin with whom it is on."""
    if text.isdecimal():
        return str(note.number) == text
    subject = "" if note.about is None else f"{world.name(note.about)}: "
    return fold(text) in fold(subject + note.text)


def _by_name(world: World, text: str) -> list[Named]:
    """Finds what a text is part of the name of. What the players do not yet know of is meant first."""
    every = _with_or_without_the(world, text, Prepared) or _with_words(world, text)
    return [each for each in every if isinstance(each, Prepared) and not each.met] or every


def _written(world: World, text: str, kept: Sequence[Secret]) -> Secret | Link | None:
    """Finds a note, or else a link's label, by its entry's number or some of its words."""
    if text.lower().removeprefix("the ") in ("secret", "note"):
        return kept[-1] if kept else None
    told = [each for each in kept if text.strip() and _is_meant(world, each, text)]
    labelled = [] if told and text.isdecimal() else links.by_its_label(world, text)
    if len(told) + len(labelled) > 1:
        names = [f"the note in entry {each.number}" for each in told]
        names += [f"{world.name(each.who)} link {world.name(each.other)}" for each in labelled]
        raise ambiguous(text, names)
    found: list[Secret | Link] = [*told, *labelled]
    return found[0] if found else None


def hidden(secrets: Secrets) -> Kind:
    """Anything prepared by its name, a link by its ends, or a note by its entry's number or its words."""

    def read(text: str, scope: Scope) -> Named | Secret | Link | HeldBack:
        world = scope.world
        if text.isdecimal() and len(text) < 10 and holding_back.held_by(world, int(text)):
            return HeldBack(int(text))
        found = called(world, text, Named, whole=True)
        if not found and not text.isdecimal():
            found = _by_name(world, text)
        if len(found) > 1:
            raise ambiguous(text, [each.name for each in found])
        if found:
            return found[0]
        if written := _written(world, text, secrets(world)) or links.by_its_ends(world, text):
            return written
        if text.isdecimal():
            raise Unknown(f"Entry {text[:12]} holds no private note, and no text that is held back.")
        raise unknown(text, [each.word for each in suggest(scope)], "a clue, a note or anyone hidden")

    def suggest(scope: Scope) -> list[Suggestion]:
        unmet = [each for each in scope.world.state.all(Prepared) if not each.met]
        unmet.sort(key=lambda each: not isinstance(each, Discovery))
        return [Suggestion(each.name, each.stored_as) for each in unmet]

    return Kind("NAME", read, suggest, fits=lambda token: True)
