"""Numbers as people give them: dice, modifiers, amounts and changes."""

import re

from mc_console.talk.lexicon.words import Word
from mc_console.talk.statements.attempt import Attempt, DoesNotFit
from mc_rules.core.dice import BANDS, EDGES

ADDED_OR_SET = "Is that added or set?"
_SETTING = frozenset({"to", "at", "is", "has", "now"})
_TIMES = ("once", "twice", "thrice")
_LIKELY_TOTAL = 4
"""A smaller number after a move is more likely an amount of something."""
_MOST_STAT_CHANGE = 3
_MOST_MODIFIER = 2
"""Any more than this, added to a number that one die could show, is likelier the other die."""
_MOST_FACE = 6


def _leads(attempt: Attempt, at: int, stems: frozenset[str]) -> set[str]:
    """Takes the run of these words that comes before a number, and returns them."""
    found: set[str] = set()
    while (before := attempt.lead(at, stems)) is not None:
        found |= attempt.words[before].means & stems
        attempt.take(at := before)
    return found


def changes(attempt: Attempt, at: int) -> list[str]:
    """A number as `+N`, `-N` or `=N`. Where nothing says which, it could be added or set."""
    word, sign = attempt.words[at], attempt.phrase.sign
    attempt.take(at)
    leads = _leads(attempt, at, _SETTING | {"by"})
    is_pointed_at = at == attempt.head + 2 and "->" in attempt.words[at - 1].means and not (word.sign or sign)
    ends_with_now = any("now" in attempt.words[each].means for each in attempt.free())
    if word.sign in ("face", "sum", "total"):
        raise DoesNotFit
    is_a_score = attempt.phrase.key or attempt.others  # Stats and ties are written with their signs.
    if word.signed and "has" in leads and not (sign or is_a_score):
        return [f"{word.value:+}", f"={word.value}"]  # Whoever has +1 armor may have 1, or 1 more.
    if word.sign == "=" or leads & (_SETTING if not sign else {"to", "at"}) or sign == "=" or is_pointed_at:
        return [f"={word.value}"]
    if word.sign == "dash":
        if sign == "+":
            raise DoesNotFit
        return [f"-{word.value}"]
    if word.signed:
        if sign == "-" and word.value > 0:
            raise DoesNotFit
        if not sign and _is_a_rating(attempt, at):
            attempt.doubt = ADDED_OR_SET
            return [f"{word.value:+}", f"={word.value}"]
        return [f"{word.value:+}"]
    if sign or ends_with_now or not word.value:
        return [f"{sign or '='}{word.value}"]
    attempt.doubt = ADDED_OR_SET
    return [f"+{word.value}", f"-{word.value}", f"={word.value}"]


def _is_a_rating(attempt: Attempt, at: int) -> bool:
    """The sheets write what someone has as `Name+2`, and a change to it as `+2Name`."""
    before = attempt.words[at - 1]
    joined = at and before.end == attempt.words[at].start and before.capital
    return bool(joined and attempt.others)


def fill_field(attempt: Attempt) -> None:
    """The one number of `rue +1 hard`, worked out from what the field holds now."""
    param = next((p for p in attempt.phrase.verb.params if p.name == attempt.phrase.key), None)
    at = next(attempt.free("number"), None)
    if not param or not param.current or at is None or len(attempt.subjects) != 1:
        raise DoesNotFit
    said, now = changes(attempt, at), int(param.current(attempt.scope) or 0)
    is_a_stat = param.key in attempt.statement.world.game.stats
    if len(said) > 1 and at > attempt.head and not attempt.statement.phrases.verbs(param.key):
        said, attempt.doubt = said[-1:], ""  # No move has the field's name, so `wealth 1` is no roll.
    if not is_a_stat and said[0][0] != "=":
        attempt.doubt = "Did you mean this?"
    most = _MOST_STAT_CHANGE + (said[0][0] == "=")
    if len(said) > 1 or (abs(int(said[0].lstrip("="))) > most and (is_a_stat or said[0][0] != "=")):
        raise DoesNotFit
    attempt.values[param.name] = [f"{param.key}={said[0][1:] if said[0][0] == '=' else now + int(said[0])}"]


def _from_and_to(attempt: Attempt) -> list[str]:
    """`from 4 to 2` or `4 -> 2` sets a number."""
    numbers = [at for at in attempt.free("number") if not attempt.words[at].sign]
    if len(numbers) != 2:
        return []
    start, end = attempt.lead(numbers[0], {"from"}), attempt.words[numbers[1] - 1].means
    if not ("->" in end or (start is not None and "to" in end)):
        return []
    attempt.take(start, numbers[1] - 1, *numbers)
    return [f"={attempt.words[numbers[1]].value}"]


def fill_amounts(attempt: Attempt) -> None:
    for param in attempt.unfilled("change")[:1]:
        if written := _from_and_to(attempt):
            attempt.values[param.name] = written
    for param in attempt.unfilled("change", "count", "number"):
        written = []
        for at in list(attempt.free("number"))[: None if param.many else 1]:
            word = attempt.words[at]
            if param.kind.takes == "change":
                attempt.values[param.name] = changes(attempt, at)
            elif word.sign in ("", "dash") or (word.signed and param.kind.takes == "number"):
                if attempt.lead(at, {"has"}) is not None or (at and attempt.words[at - 1].owns):
                    raise DoesNotFit
                if attempt.subjects and word.start >= 0 and attempt.typed(at, at).lower() in _TIMES:
                    raise DoesNotFit  # To hit someone twice is not to do 2 harm.
                attempt.take(at)
                _leads(attempt, at, frozenset({"for", "amount"}))
                written.append(str(word.value))
            elif word.sign == "=" and _leads(attempt, at, frozenset({"amount"})):
                attempt.take(at)
                written.append(str(word.value))
        if written:
            attempt.values[param.name] = [" ".join(written)]
    if attempt.unfilled("change"):
        raise DoesNotFit


def fill_dice(attempt: Attempt) -> None:
    """Two faces, their sum, a total or a band; then any modifiers."""
    params = attempt.unfilled("dice")
    if not params or not attempt.phrase.move:
        return
    vocabulary = attempt.statement.phrases.vocabulary
    formula = next((word for word in attempt.words if "2d6" in word.means), None)
    says_roll = any(word.means & {"roll", "2d6"} for word in attempt.words)
    said_so = says_roll or attempt.statement.to_a_bot
    thrown: list[Word] = []
    bonus, ranges, scale = 0, set[str](), attempt.scope.world.game.scale
    for at in list(attempt.free("number")):
        word = attempt.words[at]
        if _counts_something(attempt, at):
            raise DoesNotFit
        attempt.take(at)
        leads = _leads(attempt, at, vocabulary.before_dice | {"minus", "plus"})
        if thrown and thrown[-1].end == word.start and word.signed and -word.value > _MOST_FACE:
            # It is a range of totals, such as 11-15, and no modifier.
            if not scale.named(name := f"{thrown.pop().value}{word.value}"):
                raise DoesNotFit
            ranges.add(name)
        elif word.signed or leads & {"plus", "minus"}:
            bonus += -word.value if "minus" in leads else word.value
            if thrown and thrown[-1].sign == "face" and thrown[-1].end == word.start and not formula:
                attempt.doubt = "The last number may be the stat, which the app adds to two faces itself."
        elif word.sign == "dash" and thrown:
            raise DoesNotFit
        elif "total" in leads or word.sign == "=" or (len(thrown) == 2 and "for" in leads):
            thrown.append(word._replace(sign="total"))
        else:
            thrown.append(word._replace(sign="sum") if "natur" in leads else word)
    bands = [at for at in attempt.free("word") if attempt.words[at].means & set(BANDS)]
    for at in bands:
        attempt.take(at)
        _leads(attempt, at, vocabulary.before_dice)
    if (
        bands
        and bands[0] == attempt.head - 1
        and not any(w.means & vocabulary.rolling for w in attempt.words)
    ):
        attempt.doubt = "Is that the roll's result?"  # As in `misses the market`.
    named = ranges | {name for at in bands for name in _band_names(attempt, at)}
    could_be_faces = len(thrown) == 1 and not thrown[0].sign and thrown[0].value <= 6
    if could_be_faces and _MOST_MODIFIER < abs(bonus) <= 6:
        attempt.doubt = "Is that a total and a bonus? Two faces are typed as 4 3."
    if len(thrown) > 1 and thrown[-1].sign == "total":
        _check_sum(thrown, bonus, formula)
        thrown, bonus, attempt.doubt = thrown[-1:], 0, ""
    written = _written(attempt, thrown, named, formula)
    if len(attempt.subjects) > 1:
        if written or not says_roll:
            raise DoesNotFit  # Several people cannot share one throw.
        attempt.doubt = "Shall the app roll for each of them? For real dice, type a line each."
    elif written:
        attempt.values[params[0].name] = written
    elif not said_so or (formula and formula.value) or (bonus and not says_roll):
        attempt.doubt, attempt.last_resort = "No dice were given. Shall the app roll?", True
    attempt.last_resort |= bool(bonus and not written)
    if len(thrown) == 1 and not (said_so or named or thrown[0].sign):
        leading = thrown[0].start < attempt.words[attempt.head].start  # It is then more like an amount.
        if thrown[0].value < _LIKELY_TOTAL + 2 * leading:
            attempt.doubt = f"Is {thrown[0].value} the roll's total?"
    for param in attempt.unfilled("modifier")[:1] if bonus else ():
        attempt.values[param.name] = [f"{bonus:+}"]


def _counts_something(attempt: Attempt, at: int) -> bool:
    """Whether a number is no roll: `fires 6 shots`, `hard=3` or `at 9:00`."""
    word, line = attempt.words[at], attempt.statement.line
    if word.sign == "=" and at == attempt.head + 1 and word.value <= _MOST_STAT_CHANGE:
        return True
    if word.sign == "=" and line[word.start].isdecimal():
        return True  # It is an hour.
    following = attempt.words[at + 1 : at + 2]
    after_faces = at > 1 and all(each.sort == "number" for each in attempt.words[at - 2 : at])
    if word.signed and after_faces and any(each.text in attempt.scope.world.game.stats for each in following):
        return True  # It is the stat, which the app adds to two faces itself.
    return any(
        re.fullmatch(r"\w{2,}[^su]s", line[each.start : each.end]) and each.sort == "word"
        for each in following
    )


def _check_sum(thrown: list[Word], bonus: int, formula: Word | None) -> None:
    """Dice that come with their total: `4 and 3, for a total of 9`."""
    *dice, total = (word.value for word in thrown)
    if len(dice) > 2 or (len(dice) == 2 and not all(1 <= face <= 6 for face in dice)):
        raise DoesNotFit
    if (bonus and sum(dice) + bonus != total) or (len(dice) == 1 and not bonus and not formula):
        raise DoesNotFit


def _are_faces(attempt: Attempt, values: list[int]) -> bool:
    """Whether the game's dice could show these. Some games throw one more for advantage."""
    sides = attempt.scope.world.game.scale.formula.sides
    spare = any(param.key in EDGES for param in attempt.phrase.verb.params)
    return len(values) <= len(sides) + spare and all(1 <= face <= max(sides) for face in values)


def _written(attempt: Attempt, thrown: list[Word], bands: set[str], formula: Word | None) -> list[str]:
    values = [word.value for word in thrown]
    if len(bands) > 1 or (len(values) > 1 and not _are_faces(attempt, values)):
        raise DoesNotFit
    if len(values) > 1 and any(word.sign == "sum" for word in thrown):
        raise DoesNotFit  # As in `2 d6`.
    if len(values) == 1 and bands and not _within(attempt, values[0], *bands):
        raise DoesNotFit
    if len(values) != 1:
        return [" ".join(map(str, values))] if values else list(bands)
    if values[0] < 0:
        raise DoesNotFit
    if thrown[0].sign == "sum":
        return [f"d{values[0]}"]
    # A bare 2d6 has had nothing added, unless the player added it before calling the number out.
    return [f"d{values[0]}", str(values[0])] if formula and not formula.sign else [str(values[0])]


def _band_names(attempt: Attempt, at: int) -> list[str]:
    """A weak hit is this game's weak band, wherever that starts. Numbers mean only themselves."""
    scale, bands = attempt.scope.world.game.scale, [b for b in BANDS if b in attempt.words[at].means]
    is_numbered = re.search(r"\d|\bten\b|twelve", attempt.typed(at, at).lower())
    return [*bands] if is_numbered else [scale.name(band) for band in bands]


def _within(attempt: Attempt, total: int, name: str) -> bool:
    scale = attempt.scope.world.game.scale
    band = scale.named(name)
    return band is not None and total in scale.totals(band)
