"""The kinds of word that a line can hold: how each is recognised, read and offered."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, TypeVar

from mc_console.line.tokens import Token, numeric, quote
from mc_rules.campaign.people import as_name
from mc_rules.core import limits
from mc_rules.core.dice import BANDS, Thrown
from mc_rules.core.entities import Character, Named, Prepared, Someone, Threat
from mc_rules.core.pack_format import Option
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.story import Discovery
from mc_rules.core.terms import Adjustment
from mc_rules.core.words import ambiguous, but_for_the, exactly, fold, match, starting, unknown, with_word
from mc_rules.moves.picking import Choice

N = TypeVar("N", bound=Named)

NUMERIC = re.compile(r"[+=-]*[0-9]+|d[0-9]+|[0-9]+[+,][0-9]+|7-9|1[02]\+")
_RANGE = r"[0-9]{1,2}(?:-(?:[7-9]|[1-9][0-9])|\+)"
"""A band's totals. A smaller number after the dash would be a modifier."""


class Scope(NamedTuple):
    """What a word is read against: the table, and whoever the line is about."""

    world: World
    who: Named | None = None


class Suggestion(NamedTuple):
    word: str
    note: str = ""
    option: Option | None = None
    """The move's option that it picks, if it is one."""


def _not_a_number(token: Token) -> bool:
    return not NUMERIC.fullmatch(token.bare)


@dataclass(frozen=True)
class Kind:
    hint: str
    """How usage shows it: `NAME`, `N`."""
    read: Callable[[str, Scope], Any]
    suggest: Callable[[Scope], Sequence[Suggestion]] = lambda scope: ()
    fits: Callable[[Token], bool] = _not_a_number
    """Whether a word has the right shape, which is how optional words are told apart."""
    gather: Callable[[list[Any]], Any] = list
    """Turns the values of a parameter that takes many into one argument."""
    literal: bool = False
    """Its words are numbers or signs, which a form must not put in quotes."""
    takes: Literal["word", "text", "person", "count", "number", "change", "modifier", "dice", "option"] = (
        "word"
    )
    """What table talk may put there. A `word` is one of those that `suggest` lists."""
    naming: bool = False
    """It may be a new name, which can run to several capitalised words."""
    listed: bool = False
    """It may be several things, as in `sword, dagger`, so its argument is always a list."""
    verbatim: Callable[[str], str] | None = None
    """For the rest of a line whose spaces matter: makes its value from the text exactly as it was typed."""


def _shaped(pattern: str) -> Callable[[Token], bool]:
    return lambda token: bool(re.fullmatch(pattern, token.bare))


def _integer(text: str, scope: Scope | None = None, most: int = limits.NUMBER) -> int:
    if not re.fullmatch(r"[+-]?[0-9]+", digits := numeric(text).strip()):
        raise Refusal(f"“{text}” is not a whole number.")
    if len(digits) > 12 or abs(int(digits)) > most:
        raise Refusal(f"{text[:20]} is past the limit of {most:,} for a number.")
    return int(digits)


def _count(text: str, scope: Scope, most: int = limits.NUMBER) -> int:
    if (number := _integer(text, most=most)) < 0:
        raise Refusal(f"{text} cannot be less than 0 here.")
    return number


def _adjustment(text: str, scope: Scope) -> Adjustment:
    text = numeric(text)
    if text[:1] not in ("+", "-", "="):
        raise Refusal(f"Say +{text} or -{text} to change it, or ={text} to set it.")
    amount, sets = _integer(text.removeprefix("=")), text.startswith("=")
    if not (amount or sets):
        raise Refusal("A change of 0 does nothing. To set it to 0, say =0.")
    return Adjustment(amount, sets=sets)


def _dice_word(text: str, scope: Scope) -> str:
    """A band is called by this game's totals, such as 11-15, and the rules know it by the usual ones."""
    if not re.fullmatch(_RANGE, name := numeric(text)):
        return text
    if band := scope.world.game.scale.named(name):
        return band
    raise Refusal(f"This game has no band called {name.replace('-', '–')}. Give the dice or the total.")


def _thrown(words: list[str]) -> Thrown:
    if called := [band for band in BANDS for each in words if band == numeric(each).lower()]:
        if len(words) > 1:
            raise Refusal("Give the dice or the result, and not both.")
        return Thrown(called[0], ())
    if not all(each.lstrip("dD").isdecimal() for each in words):
        raise Refusal("Put a space between two faces (4 5), and before a modifier (9 +1).")
    if len(words) == 1:
        return Thrown("sum" if words[0][0] in "dD" else "called", (_integer(words[0].lstrip("dD")),))
    return Thrown("faces", tuple(map(_integer, words)))


def offering(*words: str | int) -> Callable[[Scope], Sequence[Suggestion]]:
    return lambda scope: [Suggestion(str(word)) for word in words]


def one_of(
    hint: str,
    what: str,
    known: Mapping[str, Any] | Callable[[Scope], Mapping[str, Any]],
    note: Callable[[Any], str] = lambda value: "",
) -> Kind:
    """A word from a list. Where several words mean one thing, only the first is offered."""

    def words(scope: Scope) -> Mapping[str, Any]:
        return known(scope) if callable(known) else known

    def suggest(scope: Scope) -> list[Suggestion]:
        first: dict[object, Suggestion] = {}
        for word, value in words(scope).items():
            first.setdefault(
                value if isinstance(value, str | int) else id(value), Suggestion(word, note(value))
            )
        return list(first.values())

    return Kind(hint, lambda text, scope: match(text, words(scope), what), suggest)


def words(what: str, *allowed: str) -> Kind:
    return one_of(
        "|".join(allowed) if len(allowed) < 5 else what.split()[-1].upper(), what, {w: w for w in allowed}
    )


def _names_of(world: World, kind: type[Named]) -> list[str]:
    return [name for each in world.state.all(kind) for name in each.every_name]


def _owners(world: World, word: str, found: list[str]) -> list[str]:
    """`vole` means Dunstan Vole, though Vole's Mill and a clue about him start with the word."""
    names, said = world.state.names, fold(word)
    people = [name for name in with_word(word, world.state.people) if said in fold(name).split()]
    others = (name for name in found if name not in people)
    are_theirs = (fold(name).startswith(f"{said}'") or world.find(names[name], Discovery) for name in others)
    return people if people and all(are_theirs) else []


def called(world: World, word: str, kind: type[N] = Someone, whole: bool = False) -> list[N]:  # type: ignore[assignment]
    """Everyone of a kind whom a word could mean. A PC wins over a band that is named after them."""
    names = world.state.names
    found = exactly(word, names)
    # One word in small letters may be a command, and `note` is not the whole name of The Note.
    if not found and not (whole and word.islower() and " " not in word):
        found = [name for name in but_for_the(word, names) if world.find(names[name], kind)]
    if not found and not whole:
        # A place whose name starts with the word must not hide a person who has it as a later word.
        among = world.state.people if issubclass(kind, Someone) else _names_of(world, kind)
        found = starting(word, among) or with_word(word, among)
        if issubclass(Threat, kind) and not issubclass(kind, Someone):
            found = _owners(world, word, found) or found
    ids = dict.fromkeys(names[name] for name in found)
    return _but_for_their_own([who for id_ in ids if (who := world.find(id_, kind))])


def _but_for_their_own(people: list[N]) -> list[N]:
    """Leaves out whoever is named after a PC among them, as "Rue's war-band" is."""
    owners = tuple(f"{fold(who.name)}'" for who in people if isinstance(who, Character))
    return [who for who in people if not fold(who.name).startswith(owners)]


def someone(kind: type[Named] = Someone, what: str = "anyone at the table", hint: str = "WHO") -> Kind:
    def read(text: str, scope: Scope) -> Named:
        found = called(scope.world, text, kind) if text.strip() else []
        if len(found) == 1:
            return found[0]
        if not found and (others := called(scope.world, text, Named, whole=True)):
            other = others[0]
            sort = "" if isinstance(other, Someone) else f"a {other.stored_as}, and "
            raise Refusal(f"{other.name} is {sort}not {what}.")
        if found:
            raise ambiguous(text, [who.name for who in found])
        missing = unknown(text, [who.name for who in scope.world.state.all(kind)], what)
        raise missing.advising(f"To add them: npc {quote(text)}") if kind is Someone else missing

    def suggest(scope: Scope) -> list[Suggestion]:
        others = [who for who in scope.world.state.all(kind) if not scope.who or who.id != scope.who.id]
        fighting = scope.world.game.on_stage(scope.world)
        others.sort(key=lambda who: _nearness(who, fighting.get(who.id, False)))
        return [Suggestion(who.name) for who in others]

    return Kind(hint, read, suggest, takes="person")


def _nearness(who: Named, is_fighting: bool) -> tuple[bool, bool, bool]:
    if isinstance(who, Threat):
        return who.dead or who.away, not is_fighting, not (who.pinned or who.acted)
    return not isinstance(who, Someone) or who.dead, not is_fighting, False


def _choice(text: str, scope: Scope) -> Choice:
    word, colon, name = text.partition(":")
    return Choice(word, ANYONE.read(name, scope).id if colon else None)


TEXT = Kind("TEXT", lambda text, scope: text, fits=lambda token: True, takes="text")
NAME = Kind("NAME", lambda text, scope: as_name(text), fits=lambda token: True, takes="text", naming=True)
NUMBER = Kind("N", _integer, fits=_shaped(r"[+-]?[0-9]+"), literal=True, takes="number")
COUNT = Kind("N", _count, fits=_shaped(r"[+-]?[0-9]+"), literal=True, takes="count")
ENTRY = replace(COUNT, read=lambda text, scope: _count(text, scope, 10**9), fits=_shaped("[0-9]+"))
ADJUSTMENT = Kind(
    "+N|-N|=N",
    _adjustment,
    offering("+1", "-1", "=0"),
    _shaped(r"[+=-]*[0-9]+"),
    literal=True,
    takes="change",
)
MODIFIER = Kind(
    "+N|-N",
    _integer,
    offering("+1", "+2", "-1", "-2"),
    _shaped("[+-][0-9]+"),
    sum,
    literal=True,
    takes="modifier",
)
DICE = Kind(
    "DICE",
    _dice_word,
    fits=_shaped(rf"d?[0-9]+([+,][0-9]+)?|miss|{_RANGE}"),
    gather=_thrown,
    takes="dice",
    literal=True,
)
YES_NO = one_of("yes|no", "yes or no", {"yes": True, "no": False, "on": True, "off": False, "true": True,
                                       "false": False, "1": True, "0": False})  # fmt: skip
ANYONE = someone()
PC = someone(Character, "a PC", "PC")
THREAT = someone(Threat, "a threat", "THREAT")
PREPARED = someone(Prepared, "a threat, place, front or clue", "THREAT")
ANYTHING = someone(Named, "anyone or anything in the story")
OPTION = Kind("OPTION", _choice, fits=lambda token: True, takes="option")
