"""What `reveal` and `conceal` can name: a person or thing, a clock, a link, a note or a held text."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from mc_console.line.kinds import Kind, Scope, Suggestion, called
from mc_console.story.verbs import links
from mc_console.story.verbs.story_kinds import with_or_without_the
from mc_rules.campaign import clocks
from mc_rules.campaign.links import Link
from mc_rules.core.entities import Clock, Named, Owner, Prepared
from mc_rules.core.events import with_facts
from mc_rules.core.facts import Learned
from mc_rules.core.refusals import Ambiguous, Unknown
from mc_rules.core.state import World
from mc_rules.core.story import Discovery
from mc_rules.core.words import ambiguous, exactly, fold, listed, starting, unknown, with_word
from mc_rules.story import holding_back, news
from mc_rules.story.clues import ClockOf, HeldBack, Secret

Secrets = Callable[[World], Sequence[Secret]]

_SAYS_CLOCK = re.compile(r"^(?:clock|countdown) | (?:clock|countdown)$", re.IGNORECASE)
_OWNED = re.compile(r"(.+?)['’]s?(?: (.+))?")
_NUMBERED = re.compile(r"(\d+)(?:: (.*))?", re.DOTALL)
_QUOTED = 48
"""About how many characters of a note a list of choices shows."""
_MOST_LISTED = 8


def _without_the(text: str) -> str:
    return text[4:] if text.lower().startswith("the ") else text


def _clock_in_full(owner: Owner, clock: Clock) -> str:
    whose = owner.name if isinstance(owner, Named) else "the campaign"
    return f"{whose}'s {clock.name} clock"


def _clocks_called(world: World, text: str, whole: bool) -> list[tuple[Owner, Clock]]:
    """Reads "Purge", "the Purge clock", "Odo's Purge" or "Odo's clock"."""
    every = clocks.running(world)
    name = _SAYS_CLOCK.sub("", _without_the(text))
    says_clock = name != _without_the(text)

    def among(some: list[tuple[Owner, Clock]], said: str) -> list[tuple[Owner, Clock]]:
        names = [_without_the(clock.name) for _, clock in some]
        said = _without_the(said)
        found = exactly(said, names)
        if not found and said.strip() and (says_clock or not whole):
            found = starting(said, names) or with_word(said, names)
        return [(owner, clock) for owner, clock in some if _without_the(clock.name) in found]

    if found := among(every, text) or among(every, name):
        return found
    owned = _OWNED.fullmatch(name)
    whose, which = owned.groups() if owned else (name, None)
    if not (which or says_clock):
        return []
    owners: list[Owner] = [world.campaign] if whose.lower() == "campaign" else [*called(world, whose, Named)]
    theirs = [(owner, clock) for owner, clock in every if owner in owners]
    return among(theirs, which) if which else theirs


def _with_words(world: World, text: str) -> list[Named]:
    """Whatever has all these words in one of its names, in this order."""
    wanted = re.findall(r"\w+", fold(text))

    def has_them(name: str) -> bool:
        words = iter(re.findall(r"\w+", fold(name)))
        return all(word in words for word in wanted)

    return [each for each in world.state.all(Prepared) if wanted[1:] and any(map(has_them, each.every_name))]


def _is_hidden(who: Named) -> bool:
    return isinstance(who, Prepared) and not who.met


def _with_news(named: Sequence[Named]) -> list[Named]:
    return [who for who in named if isinstance(who, Prepared) and news.has_news(who)]


def _by_name(world: World, text: str, to_show: bool) -> Named | ClockOf | None:
    """Finds what is called by a text, or failing that, what it is part of the name of.

    Among several, one that is left to show, or to hide, is meant first.
    """
    for whole in (True, False):
        if whole:
            named = called(world, text, Named, whole=True)
        else:
            named = with_or_without_the(world, text, Prepared) or _with_words(world, text)
        timed = _clocks_called(world, text, whole)
        due = [who for who in named if _is_hidden(who) == to_show]
        if whole and to_show:
            due = due or _with_news(named)
        due_clocks = [(owner, clock) for owner, clock in timed if clock.shown != to_show]
        if due or due_clocks:
            named, timed = due, due_clocks
        if named:  # A clock that shares a name is reached by adding the word "clock".
            if len(named) > 1:
                raise ambiguous(text, [each.name for each in named])
            return named[0]
        if len(timed) > 1:
            raise ambiguous(text, [_clock_in_full(*each) for each in timed])
        if timed:
            return ClockOf(timed[0][0].id, timed[0][1].name)
    return None


class _Writing(NamedTuple):
    """Something private that the MC wrote: a note, or a link's label."""

    entry: int
    words: str
    what: Secret | Link


def _writings(world: World, kept: Sequence[Secret]) -> list[_Writing]:
    found = []
    for note in kept:
        subject = "" if note.about is None else f"{world.name(note.about)}: "
        found.append(_Writing(note.number, subject + note.text, note))
    for entry, link in links.labelled(world):
        words = f"{world.name(link.who)} link {world.name(link.other)} {link.label}"
        found.append(_Writing(entry, words, link))
    return found


def _on_one_line(words: str) -> str:
    return " ".join(words.split())


def _has_words(writing: _Writing, text: str) -> bool:
    """A link is found by its label alone, since its ends are read before it."""
    words = writing.what.label if isinstance(writing.what, Link) else writing.words
    return fold(_on_one_line(text)) in fold(_on_one_line(words))


def _in_entry(every: Sequence[_Writing], entry: int, opening: str) -> list[_Writing]:
    """An entry may have written many things, as an import does. Their first words then tell them apart."""
    found = [each for each in every if each.entry == entry]
    if len(found) < 2:
        return found
    if not opening:
        return [each for each in found if isinstance(each.what, Secret)] or found
    start = fold(opening.removesuffix("…"))
    begun = [each for each in found if fold(_on_one_line(each.words)).startswith(start)]
    return [each for each in begun if fold(_on_one_line(each.words)) == start][:1] or begun


def _as_a_choice(writing: _Writing, every: Sequence[_Writing]) -> str:
    """Returns the words that name just this writing: its entry's number, and enough of it to know it by."""
    words = _on_one_line(writing.words)
    short = f"{words[:_QUOTED].rstrip()}…"
    is_enough = len(words) > _QUOTED and _in_entry(every, writing.entry, short) == [writing]
    return f"{writing.entry}: {short if is_enough else words}"


def _to_choose(text: str, found: Sequence[_Writing], every: Sequence[_Writing]) -> Ambiguous:
    """Returns the refusal that the screen makes a list of. The newest comes first."""
    choices = [_as_a_choice(each, every) for each in found[::-1][:_MOST_LISTED]]
    more = f", among {len(found)}" if len(found) > len(choices) else ""
    quoted = listed((f"“{each}”" for each in choices), "or")
    return Ambiguous(f"That is private. Reveal it by its entry's number: {quoted}{more}.", text, choices)


def _was_told(world: World, writing: _Writing) -> bool:
    """Whether the entry that is being played again revealed just this when it was first played."""
    what = writing.what
    told = [facts for _, facts in with_facts(world.state.precedent, Learned)]
    if isinstance(what, Link):
        return any(each.link == (what.who, what.other) for each in told)
    return any((each.secret, each.about) == (what.number, what.about) for each in told)


def _as_before(world: World, text: str, every: Sequence[_Writing]) -> Secret | Link | None:
    """An entry that revealed a writing by its words goes on doing so, when an amendment plays it again."""
    told = [each for each in every if _was_told(world, each) and _has_words(each, text)]
    return told[0].what if len(told) == 1 else None


def _written(world: World, text: str, every: Sequence[_Writing]) -> Secret | Link | None:
    """Finds a writing by its entry's number. Words alone never choose one: they only list it."""
    if (numbered := _NUMBERED.fullmatch(text)) and len(numbered[1]) < 10:
        found = _in_entry(every, int(numbered[1]), numbered[2] or "")
        if len(found) == 1:
            return found[0].what
    elif _without_the(text).lower() in ("secret", "note"):
        found = [each for each in every if isinstance(each.what, Secret)][-1:]
        if found and _was_told(world, found[0]):
            return found[0].what
    else:
        found = [each for each in every if text.strip() and _has_words(each, text)]
    if found:
        raise _to_choose(text, found, every)
    return None


def ways_to_name(world: World, text: str, secrets: Secrets) -> list[str]:
    """Lists, in the words that `reveal` takes, whatever a bare name, number or single word may stand for."""
    if text.endswith((".", "!", "?")):
        return []
    bare = _without_the(text)
    things = called(world, text, Prepared, whole=True) or called(world, bare, Prepared, whole=True)
    timed = _clocks_called(world, text, whole=True)
    if things or timed:
        return [*(each.name for each in things), *(_clock_in_full(*each) for each in timed)]
    if not bare.isalnum():
        return []
    every = _writings(world, secrets(world))
    found = [each for each in every if fold(bare) in (str(each.entry), *re.findall(r"\w+", fold(each.words)))]
    return [_as_a_choice(each, every) for each in found[::-1][:_MOST_LISTED]]


def hidden(secrets: Secrets) -> Kind:
    """Anything prepared or a clock by its name, a link by its ends, or a note by its entry's number."""

    def read(text: str, scope: Scope) -> Named | ClockOf | Secret | Link | HeldBack:
        world = scope.world
        if text.isdecimal() and len(text) < 10 and holding_back.held_by(world, int(text)):
            return HeldBack(int(text))
        if world.state.precedent and (told := _as_before(world, text, _writings(world, secrets(world)))):
            return told
        is_an_entry = _NUMBERED.fullmatch(text) and not called(world, text, Named, whole=True)
        named = None if is_an_entry else _by_name(world, text, to_show=True) or links.by_its_ends(world, text)
        if named:
            return named
        if written := _written(world, text, _writings(world, secrets(world))):
            return written
        if text.isdecimal():
            raise Unknown(f"Entry {text[:12]} holds no private note, and no text that is held back.")
        raise unknown(
            text,
            [each.word for each in suggest(scope)],
            "a clue, a clock, a note or anyone hidden",
        )

    def suggest(scope: Scope) -> list[Suggestion]:
        unmet = [each for each in scope.world.state.all(Prepared) if not each.met]
        unmet.sort(key=lambda each: not isinstance(each, Discovery))
        unshown = [clock for _, clock in clocks.running(scope.world) if not clock.shown]
        return [
            *(Suggestion(each.name, each.stored_as) for each in unmet),
            *(Suggestion(each.name, "clock") for each in unshown),
        ]

    return Kind("NAME", read, suggest, fits=lambda token: True)


def _shown(text: str, scope: Scope) -> int | Named | ClockOf:
    if text.isdecimal() and len(text) < 10:
        return int(text)
    if named := _by_name(scope.world, text, to_show=False):
        return named
    raise unknown(text, [each.word for each in _all_shown(scope)], "an entry's number, a name or a clock")


def _all_shown(scope: Scope) -> list[Suggestion]:
    known = [each for each in scope.world.state.all(Prepared) if each.met or each.told]
    return [
        *(Suggestion(clock.name, "clock") for _, clock in clocks.running(scope.world) if clock.shown),
        *(Suggestion(each.name, each.stored_as) for each in known),
    ]


SHOWN = Kind("N|NAME", _shown, _all_shown, fits=lambda token: True)
"""An entry by its number, or by its name anything that players know of."""
