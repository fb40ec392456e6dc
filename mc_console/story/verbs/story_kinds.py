"""The words of the story's lines: a place, a front, a scene's setting, and what can be revealed."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from mc_console.line import kinds
from mc_console.line.kinds import NAME, TEXT, Kind, Scope, Suggestion, called
from mc_console.line.tokens import Token, quote, tokenize
from mc_rules.campaign import mentions
from mc_rules.core.entities import Named, Prepared, Someone
from mc_rules.core.refusals import Refusal, Unknown
from mc_rules.core.state import World
from mc_rules.core.story import Clue, Front, Place
from mc_rules.core.words import ambiguous, capital, exactly, fold, nearest, unknown
from mc_rules.story import holding_back
from mc_rules.story.clues import HeldBack, Secret
from mc_rules.story.things import Setting

Secrets = Callable[[World], Sequence[Secret]]

_NOWHERE = ("none", "nowhere")
_BEFORE_A_PLACE = ("at", "in", "the")
_BETWEEN_PEOPLE = ("with", "and", "&", "+", "-", ":", ",")
_EVERYONE = ("all", "everyone", "everybody", "the", "party", "players")
_A_SLIP = 85
_LEADS_TO_A_PLACE = re.compile(r"(^|[,:–—-] ?|\b(at|in|inside|on) )(the )?$", re.IGNORECASE)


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
        if text == text.lower() or nearest(text, known, _A_SLIP):
            raise unknown(text, known, f"a {what}").advising(f"To add it: {what} {quote(text)}")
        return str(text)

    return Kind(what.upper(), read, kinds.someone(kind).suggest, fits=lambda token: True, takes="person")


PLACE, FRONT = _old_or_new(Place), _old_or_new(Front)


def _listener(text: str, scope: Scope) -> Named | None:
    is_everyone = text.lower() in _EVERYONE and not called(scope.world, text, whole=True)
    return None if is_everyone else kinds.PC.read(text, scope)


AUDIENCE = replace(kinds.PC, read=_listener, gather=lambda found: [who for who in found if who])
"""The PCs who are told something. With none, it is the whole party."""


def _meant(world: World, tokens: Sequence[Token], kind: type[Named]) -> tuple[Named, int] | None:
    """What the first words name, and how many they are. Capitals mark prose, so those are not cut short."""
    for length in range(min(len(tokens), 8), 0, -1):
        text = " ".join(token.text for token in tokens[:length]).rstrip(":")
        if not text.strip() or text.lower() in (*_BEFORE_A_PLACE, *_BETWEEN_PEOPLE):
            continue
        found = called(world, text, kind, whole=True) or called(world, f"the {text}", kind, whole=True)
        if not found and len(text) > 2:
            parts = called(world, text, kind)
            found = [each for each in parts if text.islower() or fold(text) in fold(each.name).split()]
        if len(found) == 1:
            return found[0], length
    return None


def _company(world: World, tokens: Sequence[Token]) -> tuple[int, ...] | None:
    """The people whom these words list, or None if they say anything else."""
    found: list[int] = []
    while tokens:
        who, length = _meant(world, tokens, Someone) or (None, 1)
        if who is None and tokens[0].text.lower() not in (*_BETWEEN_PEOPLE, "the"):
            return None
        found, tokens = [*found, *([who.id] if who else [])], tokens[length:]
    return tuple(found)


def _is_a_name(tokens: Sequence[Token]) -> bool:
    return 0 < len(tokens) <= 4 and all(each.text[:1].isupper() for each in tokens)


def _setting(text: str, world: World) -> Setting:
    tokens = tokenize(text)
    for start in range(3):
        if (found := _meant(world, tokens[start:], Place)) is not None:
            place, rest = found[0], tokens[start + found[1] :]
            if (company := _company(world, rest)) is not None:
                return Setting(place.id, company)
            if place.name.lower() in text.lower() or len(rest) == 1:
                return _with_prose(world, text, place, rest, tokens[start].quoted)
        if start >= len(tokens) or tokens[start].bare not in _BEFORE_A_PLACE:
            break
    if company := _company(world, tokens):
        return Setting(None, company)
    for length in range(1, len(tokens) + 1):
        head, rest = tokens[:length], tokens[length:]
        # In `Chasing Pell` the name is part of a title. In `Old Mill pell` it is a list of who is there.
        is_listed = not rest or head[0].quoted or not rest[0].text[:1].isupper()
        if is_listed and (company := _company(world, rest)) is not None:
            name = " ".join(each.text for each in head)
            is_place = (length == 1 and head[0].quoted and bool(rest)) or _is_a_name(head)
            if is_place and not called(world, name, Named, whole=True):
                return Setting(name, company)
            if company and _is_a_name(head):
                return Setting(None, company, name)
    return _titled(world, text)


def _without_company(world: World, text: str) -> tuple[str, tuple[int, ...]]:
    """Takes `with Hob and Oss` out of a title, where it ends the title or a part of it."""
    tokens = tokenize(text)
    for start in (at for at, token in enumerate(tokens) if token.bare == "with"):
        for end in range(len(tokens), start + 1, -1):
            last = tokens[end - 1]
            is_whole = end == len(tokens) or tokens[end].bare in ("at", "in") or text[last.end - 1] == ","
            if is_whole and (company := _company(world, tokens[start:end])):
                before, after = text[: tokens[start].start].rstrip(" ,:–—-"), text[last.end :]
                return (before + ("," if text[last.end - 1] == "," else "") + after).strip(" ,"), company
    return text, ()


def _titled(world: World, text: str, place: Named | None = None) -> Setting:
    """A title, less who is there and a leading "at". A known place that it is set at is the scene's place."""
    title, company = _without_company(world, text)
    for each in mentions.find(world.state.names, title):
        found, before = world.find(each.id, Place), title[: each.start].replace('"', "")
        if found and place in (None, found) and _LEADS_TO_A_PLACE.search(before):
            is_first = all(word in _BEFORE_A_PLACE for word in before.lower().split())
            if each.name.lower().startswith("the "):
                before = re.sub(r"(?i)\bthe $", "", before)
            place, title = found, ("" if is_first else before) + each.name + title[each.end :]
            break
    title = (title.replace('"', "") if place else title).removeprefix("at ")
    if place and title == place.name:
        title = ""
    elif title != text:
        title = capital(title)
    return Setting(place.id if place else None, company, title)


def _with_prose(world: World, text: str, place: Named, rest: Sequence[Token], is_quoted: bool) -> Setting:
    """A place and then other words are a title, such as `Chapel at night`, unless they look like a list."""
    strays = [token for token in rest if _company(world, [token]) is None]
    if len(strays) == 1 and (is_quoted or nearest(strays[0].text, world.state.people, _A_SLIP)):
        kinds.ANYONE.read(strays[0].text, Scope(world))  # Says what is wrong with the name.
    return _titled(world, text, place if place.name.lower() in text.lower() else None)


SETTING = replace(
    TEXT,
    hint="PLACE WHO…",
    read=lambda text, scope: _setting(text, scope.world),
    suggest=lambda scope: [*PLACE.suggest(scope), *kinds.ANYONE.suggest(scope)],
)
"""`[PLACE] [WHO…]`, or a title. A capitalised name by itself is a new place."""


def _with_words(world: World, text: str) -> list[Named]:
    """Whatever has all these words in one of its names, in this order."""
    wanted = re.findall(r"\w+", fold(text))

    def has_them(name: str) -> bool:
        words = iter(re.findall(r"\w+", fold(name)))
        return all(word in words for word in wanted)

    return [each for each in world.state.all(Prepared) if wanted[1:] and any(map(has_them, each.every_name))]


def hidden(secrets: Secrets) -> Kind:
    """Anything prepared, by its name, or a secret in the log, by its entry's number or some of its words."""

    def read(text: str, scope: Scope) -> Named | Secret | HeldBack:
        world = scope.world
        if text.isdecimal() and len(text) < 10 and holding_back.held_by(world, int(text)):
            return HeldBack(int(text))
        found = called(world, text, Named, whole=True)
        if not found and not text.isdecimal():
            every = _with_or_without_the(world, text, Prepared) or _with_words(world, text)
            found = [each for each in every if isinstance(each, Prepared) and not each.met] or every
        if len(found) > 1:
            raise ambiguous(text, [each.name for each in found])
        if found:
            return found[0]
        kept = secrets(world)
        told = [
            each
            for each in kept
            if (str(each.number) == text if text.isdecimal() else fold(text) in fold(each.text))
        ]
        if text.lower().removeprefix("the ") in ("secret", "note"):
            told = list(kept[-1:])
        if len(told) > 1:
            raise ambiguous(text, [f"the note in entry {each.number}" for each in told])
        if told and text.strip():
            return told[0]
        if text.isdecimal():
            raise Unknown(f"Entry {text[:12]} holds no private note, and no text that is held back.")
        raise unknown(text, [each.word for each in suggest(scope)], "a clue, a note or anyone hidden")

    def suggest(scope: Scope) -> list[Suggestion]:
        unmet = [each for each in scope.world.state.all(Prepared) if not each.met]
        unmet.sort(key=lambda each: not isinstance(each, Clue))
        return [Suggestion(each.name, each.stored_as) for each in unmet]

    return Kind("NAME", read, suggest, fits=lambda token: True)
