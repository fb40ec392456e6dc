"""Reading the words after `scene`, `back` and `meanwhile`: a place, who is there, or a title."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import TypeVar

from mc_console.line import kinds
from mc_console.line.kinds import TEXT, Kind, Scope, Suggestion, called
from mc_console.line.tokens import Token, quote, tokenize
from mc_console.story.verbs.story_kinds import A_SLIP, EVERYONE, PLACE
from mc_rules.campaign import mentions
from mc_rules.core.entities import Character, Named, Someone, Threat
from mc_rules.core.state import World
from mc_rules.core.story import Place, Scene
from mc_rules.core.words import ambiguous, capital, fold, nearest, unknown
from mc_rules.story import scenes
from mc_rules.story.cutting import Setting

N = TypeVar("N", bound=Named)
_BEFORE_A_PLACE = ("at", "in", "the")
_BETWEEN_PEOPLE = ("with", "and", "&", "+", "-", "–", "—", ":", ",")
_BEING_THERE = ("is", "are", "all", "both", "there", "here", "present")
_LEADS_TO_A_PLACE = re.compile(r"(^|[,:–—-] ?|\b(at|in|inside|on) )(the )?$", re.IGNORECASE)
_SHORT_WITH = re.compile(r"(?<!\S)w/(?!o\b|out\b) *", re.IGNORECASE)
_NUMBERED = re.compile(r" \d+$")
_LONGEST_NAME = 8
_LONGEST_NEW_NAME = 4


def _words(text: str) -> str:
    """Returns a text's folded words, each with a space on either side."""
    return " " + " ".join(re.findall(r"\w+", fold(text))) + " "


def _bearers(world: World, text: str, kind: type[N]) -> list[N]:
    """Lists those whose name some words are, or are part of. Capitalised words are never cut short."""
    if whole := called(world, text, kind, whole=True) or called(world, f"the {text}", kind, whole=True):
        return whole
    if len(text) <= 2:
        return []
    found = called(world, text, kind)
    if not text.islower():
        found = [each for each in found if _words(text) in _words(each.name)]
    if found or kind is not Place or mentions.is_small_talk(text):
        return found
    everywhere = world.state.all(kind)
    return [each for each in everywhere if any(_words(text) in _words(name) for name in each.every_name)]


def _runs(tokens: Sequence[Token]) -> Iterator[tuple[str, int]]:
    """Yields the first words as one text, with how many they are, from the longest run to the shortest."""
    tokens = list(takewhile(lambda token: not token.key, tokens[:_LONGEST_NAME]))
    for length in range(len(tokens), 0, -1):
        run = " ".join(token.text for token in tokens[:length]).rstrip(":")
        if run.strip() and run.lower() not in (*_BEFORE_A_PLACE, *_BETWEEN_PEOPLE):
            yield run, length


def _leading_place(world: World, tokens: Sequence[Token]) -> tuple[Place, int] | None:
    """Finds the place that the first words name, and how many they are. One with a scene wins a tie."""
    for run, length in _runs(tokens):
        found = _bearers(world, run, Place)
        in_use = {scene.place for scene in world.all(Scene)}
        found = [each for each in found if each.id in in_use] or found
        if len(found) == 1:
            return found[0], length
        is_all_but_company = _company(world, tokens[length:]) is not None
        if found and is_all_but_company and _company(world, tokens) is None:
            raise ambiguous(run, [each.name for each in found])
    return None


def _all_of_a_kind(world: World, plural: str) -> list[Someone]:
    """Lists the living whom a word such as "hounds" means: Hound 1 and Hound 2, or The Pale Hound."""
    if not plural.lower().endswith("s") or len(plural) <= 3:
        return []
    endings = (_words(plural), _words(plural[:-1]))
    living = (who for who in world.state.all(Threat) if not (who.dead or who.away))
    found: list[Someone] = [who for who in living if _words(_NUMBERED.sub("", who.name)).endswith(endings)]
    are_alike = len({_NUMBERED.sub("", who.name) for who in found}) == 1
    return found if are_alike else []


def _leading_people(world: World, tokens: Sequence[Token]) -> tuple[list[Someone], int] | None:
    for run, length in _runs(tokens):
        if len(found := _bearers(world, run, Someone)) == 1 or (found := _all_of_a_kind(world, run)):
            return found, length
    return None


def _company(world: World, tokens: Sequence[Token]) -> tuple[int, ...] | None:
    """Returns the people whom some words list, or None if the words say anything else."""
    found: list[int] = []
    while tokens:
        word, length = tokens[0].text.lower(), 1
        if word in EVERYONE and not called(world, word, whole=True):
            found += [pc.id for pc in world.here(Character)]
        elif named := _leading_people(world, tokens):
            found += [who.id for who in named[0]]
            length = named[1]
        elif word not in (*_BETWEEN_PEOPLE, "the", "whole") and not (found and word in _BEING_THERE):
            return None
        tokens = tokens[length:]
    return tuple(dict.fromkeys(found))


def _at_a_known_place(world: World, text: str, tokens: Sequence[Token]) -> Setting | None:
    """Reads words that open with a known place, which may follow "at the"."""
    for start, token in enumerate(tokens[:3]):
        if found := _leading_place(world, tokens[start:]):
            place, rest = found[0], tokens[start + found[1] :]
            if (company := _company(world, rest)) is not None:
                return Setting(place.id, company)
            if place.name.lower() in text.lower() or len(rest) == 1:
                _refuse_a_misspelt_name(world, rest, token.quoted)
                return _titled(world, text)
        if token.bare not in _BEFORE_A_PLACE:
            break
    return None


def _refuse_a_misspelt_name(world: World, rest: Sequence[Token], is_quoted: bool) -> None:
    """A place and then other words are a title, such as `Chapel at night`, unless they look like a list."""
    strays = [token for token in rest if _company(world, [token]) is None]
    if len(strays) == 1 and (is_quoted or nearest(strays[0].text, world.state.people, A_SLIP)):
        kinds.ANYONE.read(strays[0].text, Scope(world))  # It says what is wrong with the name.


def _starts_a_list(world: World, text: str, head: Sequence[Token], company: Sequence[int]) -> bool:
    """Whether the people after some words are who is there, and not the end of a name such as Fort Pell."""
    last, rest = head[-1], text[head[-1].end :].lstrip()
    if last.quoted or text[last.end - 1] in ",:" or not rest[:1].isupper() or len(company) > 1:
        return True
    return world.find(company[0], Character) is not None if company else False


def _at_a_new_place(world: World, text: str, tokens: Sequence[Token]) -> Setting | None:
    """Reads a capitalised or quoted name, and then who is there."""
    for length in range(1, min(len(tokens), _LONGEST_NEW_NAME) + 1):
        head, company = tokens[:length], _company(world, tokens[length:])
        if company is None or not _starts_a_list(world, text, head, company):
            continue
        name = " ".join(each.text for each in head).rstrip(":")
        is_capitalised = all(each.text[:1].isupper() for each in head)
        is_quoted = length == 1 and head[0].quoted and bool(company)
        if company and length == 1 and _is_done_to_someone(text, head[0]):
            return Setting(None, company, text)
        if (is_capitalised or is_quoted) and not called(world, name, Named, whole=True):
            return Setting(name, company)
        if company and is_capitalised:
            return Setting(None, company, name)
    return None


def _is_done_to_someone(text: str, first: Token) -> bool:
    """Whether words such as `Chasing Ama` tell what is going on."""
    is_followed_by_a_name = text[first.end :].lstrip()[:1].isupper()
    return text[first.start : first.end].endswith("ing") and is_followed_by_a_name


def _without_company(world: World, text: str) -> tuple[str, tuple[int, ...]]:
    """Takes `with Hob and Oss` out of a title, or the people who follow its last comma."""
    tokens = tokenize(text)
    for start, token in enumerate(tokens):
        follows_a_mark = start > 0 and text[tokens[start - 1].end - 1] in ",:"
        if token.bare != "with" and not follows_a_mark:
            continue
        for end in range(len(tokens), start, -1):
            last = tokens[end - 1]
            comma = "," if text[last.end - 1] == "," else ""
            ends_a_part = token.bare == "with" and (
                comma or end == len(tokens) or tokens[end].bare in ("at", "in")
            )
            if (end == len(tokens) or ends_a_part) and (company := _company(world, tokens[start:end])):
                before = text[: token.start].rstrip(" ,:–—-")
                return (before + comma + text[last.end :]).strip(" ,"), company
    return text, ()


def _among_strangers(world: World, text: str) -> tuple[int, ...]:
    """Finds the known people in `with the Foreman and some dogs`. The title keeps all of its words."""
    listed = re.split(r",| and | & ", text.partition(" with ")[2])
    found = (_company(world, tokenize(each)) or () for each in listed)
    return tuple(dict.fromkeys(id_ for each in found for id_ in each))


def _without_pcs(world: World, text: str) -> tuple[str, tuple[int, ...]]:
    """Takes the PCs off the end of a title, as in `the stairs edith tom`."""
    tokens = tokenize(text)
    for start in range(1, len(tokens)):
        company = _company(world, tokens[start:])
        is_named_whole = bool(called(world, tokens[start].text, Character, whole=True))
        if company and is_named_whole:
            before = text[: tokens[start].start].rstrip()
            # In `waiting for Ama`, she is what the title is about.
            if mentions.is_small_talk(tokens[start - 1].text) or tokens[start - 1].bare.endswith("ing"):
                return text, ()
            return before, company
    return text, ()


def _place_in(world: World, title: str) -> tuple[Place, str] | None:
    """Finds the known place at which a title is set. Returns it, and the title with its name put right."""
    for each in mentions.find(world.state.names, title):
        place, before = world.find(each.id, Place), title[: each.start].replace('"', "")
        if place and _LEADS_TO_A_PLACE.search(before):
            if all(word in _BEFORE_A_PLACE for word in before.lower().split()):
                before = ""
            elif each.name.lower().startswith("the "):
                before = re.sub(r"(?i)\bthe $", "", before)
            return place, (before + each.name + title[each.end :]).replace('"', "")
    for part in _PART_OF_A_TITLE.finditer(title):
        places = [each for each in _bearers(world, part[1], Place) if _words(part[1]) in _words(each.name)]
        if len(places) == 1:
            return places[0], title
    return None


_PART_OF_A_TITLE = re.compile(
    r"(?:^|[,:] |\b(?:at|in|inside|on) )(?:the )?([^,:]+?)(?=$|[,:]| (?:at|in|inside|on|by|after) )",
    re.IGNORECASE,
)
"""Matches the words that may name a place: those between two marks or small words."""


def _titled(world: World, text: str) -> Setting:
    """Reads a title, less who is there and a leading "at". A known place in it is the scene's place."""
    title, company = _without_company(world, text)
    if not company:
        title, company = _without_pcs(world, text)
    company = company or _among_strangers(world, text)
    place, title = _place_in(world, title) or (None, title)
    title = title.removeprefix("at ")
    if place and title == place.name:
        title = ""
    elif title != text:
        title = capital(title)
    return Setting(place.id if place else None, company, title)


def _setting(text: str, scope: Scope) -> Setting:
    text = _SHORT_WITH.sub("with ", text)
    world, tokens = scope.world, tokenize(text)
    if found := _at_a_known_place(world, text, tokens):
        return found
    if company := _company(world, tokens):
        return Setting(None, company)
    return _at_a_new_place(world, text, tokens) or _titled(world, text)


def _by_its_title(world: World, text: str) -> Setting | None:
    """Finds the scene under way whose title holds these words."""
    wanted = _words(text).removeprefix(" the")
    found = [
        scene for scene in world.all(Scene) if scene.name and wanted.strip() and wanted in _words(scene.name)
    ]
    if len(found) > 1:
        raise ambiguous(text, [scene.name for scene in found])
    return Setting(found[0].place, (), found[0].name) if found else None


def _other_scene(text: str, scope: Scope) -> Setting:
    """Reads a scene that is under way, a place or some people.

    It takes no new title, which could be any talk.
    """
    world, setting = scope.world, _setting(text, scope)
    is_in_use = any(scene.place == setting.place for scene in world.all(Scene))
    if isinstance(setting.place, int) and is_in_use and not setting.title:
        return setting
    is_only_people = setting.place is None and not setting.title
    if not is_only_people and (titled := _by_its_title(world, setting.title or text)):
        return titled._replace(company=setting.company)
    if not setting.title:
        return setting
    known = [each.word for each in _scenes(scope)]
    raise unknown(text, known, "a scene or a place").advising(f"To begin a scene: scene {quote(text)}")


def _places_and_people(scope: Scope) -> list[Suggestion]:
    return [*PLACE.suggest(scope), *kinds.ANYONE.suggest(scope)]


def _scenes(scope: Scope) -> list[Suggestion]:
    titles = (scenes.title(scope.world, scene) for scene in scope.world.all(Scene))
    return [*(Suggestion(title, "scene") for title in titles if title), *PLACE.suggest(scope)]


SETTING = replace(TEXT, hint="PLACE WHO…", read=_setting, suggest=_places_and_people)
"""`[PLACE] [WHO…]`, or a title. A capitalised name by itself is a new place."""

OTHER_SCENE = Kind("SCENE", _other_scene, _scenes, fits=lambda token: True)
