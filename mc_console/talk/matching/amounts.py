"""Amounts and changes, as people give them."""

import re

from mc_console.line.verbs import Param
from mc_console.talk.matching.match import Match

_SETTING = frozenset({"to", "at", "is", "has", "now"})
_MOST_STAT_CHANGE = 3
_DICE = re.compile(r"(?i)\b\d*d\d+(?:[+-]\d+)?\b")


def _nearest_first(match: Match) -> list[int]:
    """Lists the free numbers, with the one that is nearest to the phrase's own words first."""
    numbers = [at for at in match.free("number") if match.words[at].sign not in ("face", "sum")]
    return sorted(numbers, key=lambda at: min((abs(at - each) for each in match.spoken), default=at))


def _is_being_set(match: Match, at: int, leads: set[str]) -> bool:
    word, sign = match.words[at], match.phrase.sign
    if word.sign == "=" or sign == "=" or leads & ({"to", "at"} if sign else _SETTING):
        return True
    if sign:
        return False
    is_pointed_at = at == match.head + 2 and "->" in match.words[at - 1].means and not word.sign
    # Stats and ties are written with their signs, so whoever has +2 has just that.
    has = match.lead(match.head, {"has"}) if match.phrase.key or match.others else None
    match.take(has)
    return is_pointed_at or has is not None


def changes(match: Match, at: int) -> list[str]:
    """Reads a number as `+N`, `-N` or `=N`. Where nothing says which, it returns each."""
    word, sign = match.words[at], match.phrase.sign
    match.take(at)
    match.amount_at = at
    leads = match.take_leads(at, _SETTING | {"by"})
    if word.signed and "has" in leads and not (sign or match.phrase.key or match.others):
        return [f"{word.value:+}", f"={word.value}"]  # Whoever has +1 of something may have 1, or 1 more.
    if _is_being_set(match, at, leads):
        return [f"={word.value}"]
    if word.signed or word.sign == "dash":
        return _with_its_own_sign(match, at)
    ends_with_now = any("now" in match.words[each].means for each in match.free())
    if sign or ends_with_now or not word.value:
        return [f"{sign or '='}{word.value}"]
    match.guesses.add("direction")
    ways = [f"+{word.value}", f"-{word.value}", f"={word.value}"]
    return [ways[2], *ways[:2]] if at and match.words[at - 1].text == ":" else ways


def _with_its_own_sign(match: Match, at: int) -> list[str]:
    word, before, sign = match.words[at], match.words[at - 1], match.phrase.sign
    if (sign == "+" and word.sign == "dash") or (sign == "-" and word.sign == "+"):
        match.guesses.add("two directions")
    if word.sign == "dash":
        return [f"-{word.value}"]
    # The sheets write what someone has as `Name+2`, and a change to it as `+2Name`.
    if not sign and at and before.end == word.start and before.capital and match.others:
        match.guesses.add("direction")
        return [f"{word.value:+}", f"={word.value}"]
    return [f"{word.value:+}"]


def _changes_to_a_field(match: Match, param: Param, at: int) -> list[str]:
    """A bare number after a field's name sets it, unless that name is also a roll's."""
    said = changes(match, at)
    could_be_a_roll = match.clause.phrases.verbs(param.key) and not match.clause.to_a_bot
    if len(said) > 1 and at > match.head and not could_be_a_roll:
        match.guesses.discard("direction")
        return [each for each in said if each.startswith("=")]
    return said


def fill_field(match: Match) -> None:
    """Reads the one number of `rue +1 hard`, from what the field holds now."""
    param = next((p for p in match.params if p.name == match.phrase.key), None)
    numbers = _nearest_first(match)
    if not (param and param.current and numbers) or len(match.subjects) != 1:
        return
    if not isinstance(match.subjects[0], match.phrase.verb.subject or ()):
        return
    said = _changes_to_a_field(match, param, numbers[0])
    amount, is_set = int(said[0].lstrip("=")), said[0].startswith("=")
    is_a_stat = param.key in match.clause.world.game.stats
    if len(said) > 1 or (abs(amount) > _MOST_STAT_CHANGE + is_set and (is_a_stat or not is_set)):
        return
    is_a_setting = match.clause.to_a_bot and match.words[0].text in ("stat", "stats")  # Bots set with it.
    if not is_set and (is_a_setting or not is_a_stat):
        match.guesses.add("field")
    match.give(param, str(amount if is_set else int(param.current(match.scope) or 0) + amount))


def _from_and_to(match: Match) -> list[str]:
    """Reads `from 4 to 2` or `4 -> 2`, which sets a number."""
    numbers = [at for at in match.free("number") if not match.words[at].sign]
    if len(numbers) != 2:
        return []
    start, between = match.lead(numbers[0], {"from"}), match.words[numbers[1] - 1].means
    if not ("->" in between or (start is not None and "to" in between)):
        return []
    match.take(start, numbers[1] - 1, *numbers)
    match.amount_at = numbers[1]
    return [f"={match.words[numbers[1]].value}"]


def _is_an_amount(match: Match, param: Param, at: int) -> bool:
    word = match.words[at]
    if word.sign == "=":
        return bool(match.take_leads(at, frozenset({"amount"})))
    if word.signed:
        return param.kind.takes == "number"
    is_owned = match.lead(at, {"has"}) is not None or (at > 0 and match.words[at - 1].owns)
    is_an_entry = param.name == "number" and match.phrase.verb.subject
    return not (is_owned or is_an_entry)


def _fill_dice_as_an_amount(match: Match) -> None:
    """Reads the dice of `takes d6 damage`, for a parameter that has a use for them."""
    params = [param for param in match.unfilled("count") if "DICE" in param.kind.hint]
    for said in _DICE.finditer(match.clause.line) if params else ():
        if places := [at for at in match.free() if said.start() <= match.words[at].start < said.end()]:
            match.take(*places)
            match.amount_at = places[-1]
            match.give(params[0], said[0])
            return


def fill_amounts(match: Match) -> None:
    for param in match.unfilled("change"):
        numbers = _nearest_first(match)
        if written := _from_and_to(match) or (changes(match, numbers[0]) if numbers else []):
            match.give(param, *written)
    _fill_dice_as_an_amount(match)
    for param in match.unfilled("count", "number"):
        numbers = sorted(_nearest_first(match)) if param.many else _nearest_first(match)[:1]
        numbers = [at for at in numbers if _is_an_amount(match, param, at)]
        for at in numbers:
            match.take(at)
            match.take_leads(at, frozenset({"for", "amount"}))
        if numbers:
            match.amount_at = numbers[0]
            match.give(param, " ".join(str(match.words[at].value) for at in numbers))
