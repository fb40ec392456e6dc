"""Dice as people call them: two faces, their sum, a total or a band, and any modifiers."""

import re

from mc_console.talk.lexicon.words import Word
from mc_console.talk.matching.match import Match, Throw
from mc_rules.core.dice import BANDS

_SUMMING = frozenset({"for", "so"})
_MOST_STAT = 3
_MOST_FACE = 6


def counts_something(match: Match, at: int) -> bool:
    """Whether a number looks like no roll: `fires 6 shots`, `grit=3`, `at 9:00` or `one of them`."""
    word, line = match.words[at], match.clause.line
    if not word.is_spoken:
        return False
    if word.sign == "=":
        return line[word.start].isdecimal() or (at == match.head + 1 and word.value <= _MOST_STAT)
    if re.match(r"(?i)one of|once|twice|thrice", line[word.start :]):
        return True
    following = match.words[at + 1] if at + 1 < len(match.clause.words) else None
    if following is None or following.sort != "word":
        return False
    if at + 1 in match.used:
        return following.is_in("units") and at + 1 != match.head
    in_a_roll = match.vocabulary.rolling | match.vocabulary.before_dice | match.phrase.beside | set(BANDS)
    if (
        re.fullmatch(r"\w{2,}[^su]s", line[following.start : following.end])
        and following.means <= match.phrase.beside
    ):
        return True
    is_small = following.is_in("small") or following.is_in("prepositions")
    return not (is_small or following.means & in_a_roll or line[word.end : following.start].strip())


def _is_a_band(match: Match, at: int) -> bool:
    """The "missing" of `the missing idol` is none."""
    word = match.words[at]
    is_an_adjective = word.text.endswith(("ing", "ed")) and match.word_before(at) in ("the", "a")
    return bool(word.means & set(BANDS)) and not is_an_adjective


def _band_names(match: Match, at: int) -> list[str]:
    """A weak hit is this game's weak band, wherever that starts. Numbers mean only themselves."""
    bands = [band for band in BANDS if band in match.words[at].means]
    if re.search(r"\d|\bten\b|twelve", match.typed(at, at).lower()):
        return [*bands]
    return [match.clause.world.game.scale.name(band) for band in bands]


class _Caller:
    """Takes the numbers of a throw one at a time."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.dice: list[Word] = []
        self.bonus = 0
        self.total: int | None = None
        self.bands: set[str] = set()

    def hear(self, at: int) -> None:
        match, word = self.match, self.match.words[at]
        match.take(at)
        leads = match.take_leads(at, match.vocabulary.before_dice | {"minus", "plus"})
        is_joined = bool(self.dice) and self.dice[-1].end == word.start
        if is_joined and word.value < -_MOST_FACE:  # It is a range of totals, such as 11-15.
            self.bands.add(f"{self.dice.pop().value}{word.value}")
        elif word.signed or leads & {"plus", "minus"}:
            self.bonus += -word.value if "minus" in leads else word.value
            if self._may_be_the_stat(at, is_joined):
                match.guesses.add("stat added")
        elif self.dice and (
            "total" in leads or word.sign == "=" or (len(self.dice) == 2 and leads & _SUMMING)
        ):
            self.total = word.value
        else:
            self.dice.append(word._replace(sign="sum") if "natur" in leads else word)

    def _may_be_the_stat(self, at: int, is_joined: bool) -> bool:
        stats = self.match.clause.world.game.stats
        is_named = any(word.text in stats for word in self.match.words[at + 1 : at + 2])
        return len(self.dice) == 2 and (is_joined or is_named)


def _written(throw: Throw, dice: list[Word]) -> list[str]:
    """Returns the ways to write a throw. Faces come before the total that was given with them."""
    if len(dice) != 1:
        faces = [" ".join(map(str, throw.values))] if dice else sorted(throw.bands)
        return faces if throw.total is None else [*faces, str(throw.total)]
    if throw.total is not None:
        return [str(throw.total)]
    value = dice[0].value
    if dice[0].sign == "sum":
        return [f"d{value}"]
    # A bare 2d6 has had nothing added, unless the player added it before calling the number out.
    return [f"d{value}", str(value)] if throw.formula and not throw.formula.sign else [str(value)]


def _numbers_called(match: Match) -> list[int]:
    """Lists the numbers that could be dice. If the only one seems to count something, it is a guess."""
    free = list(match.free("number"))
    numbers = [at for at in free if not counts_something(match, at)]
    if not numbers and len(free) == 1:
        numbers = free
        match.guesses.add("counts something")
    return numbers


def fill_dice(match: Match) -> None:
    params = match.unfilled("dice")
    if not (params and match.phrase.move):
        return
    numbers = _numbers_called(match)
    caller = _Caller(match)
    for at in numbers:
        caller.hear(at)
    bands = [at for at in match.free("word") if _is_a_band(match, at)]
    for at in bands:
        match.take(at)
        match.take_leads(at, match.vocabulary.before_dice)
        caller.bands.update(_band_names(match, at))
    formula = next((word for word in match.words if "2d6" in word.means), None)
    values = tuple(word.value for word in caller.dice)
    if caller.total is None and len(values) == 2 and formula and formula.value:
        caller.total = sum(values) + formula.value  # A dice bot's `2d6+1 [3,5]` says what its total is.
    match.throw = Throw(
        (*numbers, *bands), values, caller.bonus, caller.total, frozenset(caller.bands), formula
    )
    if written := _written(match.throw, caller.dice):
        match.give(params[0], *written)
    if caller.bonus and caller.total is None:
        for param in match.unfilled("modifier")[:1]:
            match.give(param, f"{caller.bonus:+}")
