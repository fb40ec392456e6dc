"""The search of everything: people, places, fronts, clues and their notes, and then the log."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from mc_console.store.log import Log, LogEntry
from mc_console.store.search import Wanted
from mc_console.view.common.context import ReadOnlyTable
from mc_rules.campaign import links
from mc_rules.core.entities import Character, Named, Prepared, Threat
from mc_rules.core.state import World
from mc_rules.core.story import Note, Place
from mc_rules.core.words import fold
from mc_rules.story import scenes, things

MOST = 12
"""How many matches there are at most, and how many entries."""
_VISITS = 40
_ON_THE_SPOT = (scenes.SCENE, scenes.MEETING, "arrival")
_FILLER = frozenset((
    "who", "what", "where", "whom", "is", "was", "are", "were", "the", "that", "this", "those", "a", "an",
    "at", "in", "on", "by", "of", "from", "near", "with", "we", "they", "i", "met", "guy", "man", "woman",
    "girl", "boy", "person", "people", "fellow", "one", "name", "called", "again",
))  # fmt: skip


class Match(NamedTuple):
    who: Named
    why: str = ""
    """The words in which it was found, unless they are its name or description."""


class Hit(NamedTuple):
    words: list[str]
    matches: list[Match]
    """Best first."""
    entries: list[LogEntry]
    """Newest first."""


class _Card(NamedTuple):
    """All the words that someone or something is found by, folded."""

    who: Named
    names: str
    whole: str
    facts: list[str]


def _whereabouts(world: World, who: Named) -> Iterator[str]:
    if isinstance(who, Threat):
        for said, seen in (("met", who.first_seen), ("last seen", who.last_seen), ("made up", who.made_in)):
            if seen and seen.place is not None:
                yield f"{said} at {world.name(seen.place)}"
            if seen and seen.name:
                yield f"{said} in the scene “{seen.name}”"
    if who.at is not None and not isinstance(who, Character):  # Asking who was at a place never means a PC.
        yield f"at {world.name(who.at)}"


def _prep(world: World, who: Named) -> Iterator[str]:
    for other, label in who.labels.items():
        if label.text and not world.get(other, Named).removed:
            yield links.in_words(world, links.Link(who.id, other, label.text))
    if isinstance(who, Character):
        yield from (who.look, who.goals, who.equipment)
    if isinstance(who, Threat):
        yield from (who.kind, who.impulse, who.cast, who.ally)
    for detail, value in things.details_of(world, who):
        yield f"{detail.label.lower()} {things.as_text(value)}"
    yield from who.stakes
    yield from (text for clock in who.clocks for text in (clock.name, *clock.lines))
    if isinstance(who, Prepared):
        yield f"part of {world.name(who.front)}" if who.front is not None else ""


def _standing(who: Named) -> tuple[bool, int]:
    """Among equal matches, those whom the party has seen come first, and then the latest."""
    seen = who.last_seen if isinstance(who, Prepared) else None
    return bool(seen or isinstance(who, Character)), seen.entry if seen else who.number


class _Cards:
    """Made again only when someone or a note has changed, so that a keystroke merely looks through them."""

    def __init__(self) -> None:
        self._of: tuple[object, object] = (None, None)
        self._cards: list[_Card] = []

    def __call__(self, world: World) -> list[_Card]:
        everyone, notes = world.state.all(Named), world.state.all(Note)
        if self._of[0] is not everyone or self._of[1] is not notes:
            written = defaultdict(list)
            for note in notes:
                written[note.about].append(note.text)
            ranked = sorted(everyone, key=_standing, reverse=True)
            self._of, self._cards = (everyone, notes), [_card(world, who, written[who.id]) for who in ranked]
        return self._cards


def _card(world: World, who: Named, notes: list[str]) -> _Card:
    facts = list(filter(None, (*_whereabouts(world, who), *notes, *_prep(world, who))))
    names = "".join(f"\n{fold(name)}" for name in who.every_name) + "\n"
    described = who.description if isinstance(who, Prepared) else ""
    return _Card(who, names, names + " ".join(map(fold, (described, *facts))), facts)


cards = _Cards()


def _why(card: _Card, words: Sequence[str]) -> str:
    unexplained = [word for word in words if word not in card.names]
    best = max(card.facts, key=lambda fact: sum(word in fold(fact) for word in unexplained), default="")
    return best if any(word in fold(best) for word in unexplained) else ""


def _seen_there(table: ReadOnlyTable, place: Named) -> Iterator[Match]:
    """Whoever has been in a scene at a place, though they were first and last seen elsewhere."""
    for entry in table.log.scattered(table.log.newest(Wanted(who=place.id), _VISITS)):
        for id_ in (id_ for event in entry.events if event.kind in _ON_THE_SPOT for id_ in event.who):
            if who := table.world.find(id_, Threat):
                yield Match(who, f"seen at {place.name}")


def _by_name(named: Sequence[_Card], phrase: str) -> Iterator[Match]:
    """Yields those whose whole name is the phrase, then those whose name starts with it, then the rest."""
    for form in (f"\n{phrase}\n", f"\n{phrase}", f" {phrase}", ""):
        yield from (Match(card.who) for card in named if form in card.names)


def _in_notes(world: World, entries: Sequence[LogEntry]) -> Iterator[Match]:
    """Yields whoever is named by a note among some entries of the log."""
    for event in (event for entry in entries for event in entry.events if event.kind in ("note", "secret")):
        found = (world.find(id_, Prepared) for id_ in event.who)
        yield from (Match(who, event.text) for who in found if who)


def _with_all(words: Sequence[str], held: list[_Card], text: Callable[[_Card], str]) -> list[_Card]:
    for word in words:
        held = [card for card in held if word in text(card)]
    return held


def _matches(table: ReadOnlyTable, words: list[str], entries: Sequence[LogEntry]) -> Iterator[Match]:
    """Yields matches, best first and with repeats. It is lazy, since only the first few are wanted."""
    held = _with_all(words, cards(table.world), attrgetter("whole"))
    named, phrase = _with_all(words, held, attrgetter("names")), " ".join(words)
    yield from _by_name(named, phrase)
    places = [card.who for card in named if isinstance(card.who, Place)][:2]
    there = {match.who.id: match for place in places for match in _seen_there(table, place)}
    yield from (Match(card.who, _why(card, words)) for card in held if card.who.id in there)
    yield from there.values()
    yield from (Match(card.who, _why(card, words)) for card in held if phrase in card.whole)
    yield from (Match(card.who, _why(card, words)) for card in held)
    yield from _in_notes(table.world, entries)


def _distinct(matches: Iterator[Match]) -> Iterator[Match]:
    given = set()
    for match in matches:
        if match.who.id not in given and not match.who.removed:
            given.add(match.who.id)
            yield match


def _entries(log: Log, words: list[str], typing: bool) -> list[LogEntry]:
    wanted = Wanted(text=" ".join(words))
    return log.scattered(log.newest(log.while_typing(wanted) if typing else wanted, MOST))


def find(table: ReadOnlyTable, text: str, typing: bool = True) -> Hit:
    """Every word must be there. If that finds nobody, a question's small words are left out."""
    found = _with_every_word(table, Wanted(text=text).words, typing)
    telling = Wanted(text=" ".join(telling_words(text))).words
    if found.matches or found.entries or not telling or telling == found.words:
        return found
    return _with_every_word(table, telling, typing)


def _with_every_word(table: ReadOnlyTable, words: list[str], typing: bool) -> Hit:
    if not words:
        return Hit([], [], [])
    entries = _entries(table.log, words, typing)
    matches = list(islice(_distinct(_matches(table, words, entries)), MOST))
    return Hit(words, matches, entries)


def telling_words(question: str) -> list[str]:
    """Of "who was that guy at the toll bridge?", toll and bridge."""
    words = (word.strip('?!.,"') for word in fold(question).split())
    return [word for word in words if word and word.removesuffix("'s") not in _FILLER]
