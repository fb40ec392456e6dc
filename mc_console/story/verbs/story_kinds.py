"""The words of the story's lines: a place, a front, and who is told."""

import re
from dataclasses import replace

from mc_console.line import kinds
from mc_console.line.kinds import NAME, Kind, Scope, Suggestion, called
from mc_console.line.tokens import Token, quote
from mc_rules.core.entities import Named, Prepared
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.story import Front, Place
from mc_rules.core.words import ambiguous, exactly, fold, nearest, unknown

_NOWHERE = ("none", "nowhere")
EVERYONE = ("all", "everyone", "everybody", "party", "players")
A_SLIP = 85


def with_or_without_the(world: World, text: str, kind: type[Named]) -> list[Named]:
    shorter = text[4:] if text.lower().startswith("the ") else ""
    return called(world, text, kind) or (called(world, shorter, kind) if shorter.strip() else [])


def _old_or_new(kind: type[Prepared]) -> Kind:
    """One that exists, or `none`, or the name of a new one, which must begin with a capital."""
    what = kind.stored_as

    def read(text: str, scope: Scope) -> Named | str | None:
        world, text = scope.world, NAME.read(text, scope)
        found = with_or_without_the(world, text, kind)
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
        for each in with_or_without_the(scope.world, text, Named)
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
