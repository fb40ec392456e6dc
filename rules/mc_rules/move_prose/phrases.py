"""The set phrases that one sentence may hold: a roll, picks, and effects."""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple

from mc_rules.core import limits
from mc_rules.core.pack_format import Effect
from mc_rules.core.words import fold
from mc_rules.move_prose.vocabulary import Vocabulary, bare, opening

# English, Portuguese, Spanish, French, German and Italian, without their accents.
_NUMBERS = {
    word: number
    for number, words in enumerate(
        ("one um uma uno una un une eins eine", "two dois duas dos deux zwei due",
         "three tres trois drei tre", "four quatro cuatro quatre vier quattro",
         "five cinco cinq funf cinque", "six"), 1)
    for word in (str(number), *words.split())
}  # fmt: skip
NUMBER = rf"(?:{'|'.join(_NUMBERS)})\b"

_CHOOSE = r"choose|pick|ask|select|escolh[ae]|pergunte|faca|elige|escoge|choisis(?:sez)?|posez?|wahle?|scegli"
_THE_MC = r"(?:the|your) (?:mc|gm|keeper)"
_THE_OTHER = r"they|he|she|(?:the|your) (?:target|opponent|enemy|foe|other player)"
_PICKS = re.compile(
    rf"(?:\b(?:(?P<mc>{_THE_MC})|(?P<target>{_THE_OTHER})) (?:also |will |must |then |gets? to )*)?"
    rf"\b(?:{_CHOOSE})s?\b(?:[ -][^\W\d]+){{0,3}}? (?P<n>{NUMBER})"
    r"(?P<more> more| additional| extra)?"
)
_ALL = re.compile(
    r"(?:^|[,.:] )(?:you )?(?:(?:get|do|take) )?(?:both|all (?:three|four|[34]))(?: apply)?[.:]?$"
)
_SHORTEST_START = 4
_ROLL = re.compile(r"\broll(?:s|ing)?(?: 2d6)? ?(?:(?P<plus>\+|plus\b)|with\b)? ?(?:your )?(?=[^\W\d_])")
_JUST_NOW = re.compile(r"(?:just )?(?:taken|suffered|spent|inflicted|dealt|lost|paid)\b")

TRIGGER = re.compile(r"(?:when|whenever|each time|every time|at the (?:start|beginning|end))\b")
_HEDGE = re.compile(
    r"\b(?:if|unless|may|can|could|might|instead|either|first time|once per|otherwise)\b"
    r"|\bspend\b(?! (?:a|1|one) token(?:[.,]| and))"
)
_CLAUSE_END = re.compile(r"(?:[,;:]|\.\.\.) (?:and |but |then )?| (?:and|but|then) |[.!:]$")
_SUBJECT = re.compile(r"(?:(?P<they>they|he|she|your target)\b|you\b)?(?: ?\b(?:also|still|each|must))* ?")
_TAKE = r"(?:take|get|gain|carry|have)s? (?:an? )?"
_SIGNED = r"(?P<n>[+-][1-3])"
_THEIR_ROLL = r"(?:bonus )?(?:to|on) (?:their|his|her|someone's) (?:next )?roll(?: \(after.*)?"
_GIVE_THEM = r"(?:give|grant)s? (?:them|someone|an? (?:teammate|ally|friend)|another \w+) (?:an? )?"
_SUFFER = r"(?:take|suffer)s? "
_PAST_ARMOR = re.compile(r",? \(?(?:ap|armou?r[- ]piercing|ignor(?:es|ing) armou?r)\b\)?")
_LOSING = ("lose", "pay")
_A_MAXIMUM = r"(?: ?\((?:to a )?max(?:imum)?(?: of)?[ .]?\+? ?(?P<max>[0-9])\))?"


def plainly(sentence: str) -> str:
    """Returns a sentence in the form that the phrases are written for. A vast one is cut short."""
    sentence = sentence[: limits.LINE]
    return re.sub(r"(?<![\w+])([+-]) (?=[0-9])", r"\1", fold(sentence).replace("−", "-").replace("–", "-"))


class Rolled(NamedTuple):
    stat: str
    """It is empty where what is added is nothing that the sheet holds."""
    written: str


def _spoken_stat(written: str, words: Vocabulary) -> str:
    """Finds a stat by another word for it, or by the start of one, as Will is of willpower."""
    said = bare(written)
    begun = {stat for word, stat in words.spoken_stats.items() if word.startswith(said)}
    if len(begun) == 1 and len(said) >= _SHORTEST_START:
        return begun.pop()
    return words.spoken_stats.get(said, "")


def roll_in(sentence: str, words: Vocabulary) -> Rolled | None:
    said = plainly(sentence)
    for found in _ROLL.finditer(said):
        written = re.split(r"[.,;:()]| and | to | on ", said[found.end() :])[0].strip()
        stat, _ = opening(written, words.stats)
        field, rest = opening(written, words.rolled)
        if stat:
            return Rolled(stat, written)
        if found["plus"]:
            field = "" if _JUST_NOW.match(rest) else field
            return Rolled(field or _spoken_stat(written, words), written)
    return None


Chooser = Literal["player", "mc", "target"]


class Picks(NamedTuple):
    number: int
    chooser: Chooser = "player"
    are_more: bool = False
    """Whether they come on top of those that any hit gives."""


def picks_in(sentence: str) -> list[Picks]:
    """Finds how many each person picks. What follows "if" or "spend" is not picked outright."""
    found = []
    for said in _PICKS.finditer(re.split(r"\b(?:if|spend)\b", plainly(sentence))[0]):
        chooser: Chooser = "mc" if said["mc"] else "target" if said["target"] else "player"
        found.append(Picks(_NUMBERS[said["n"]], chooser, bool(said["more"])))
    return found


def number_in(words: str) -> int | None:
    """Finds the first number in some English words, as in "You get two"."""
    found = re.search(r"(?<![+-])\b([1-6]|one|two|three|four|five|six)\b", plainly(words))
    return _NUMBERS[found[1]] if found else None


def gives_all(sentence: str) -> bool:
    return bool(_ALL.search(plainly(sentence)))


def _number(said: re.Match[str]) -> int:
    return _NUMBERS.get(said["n"] or "", 1)


def _hold(said: re.Match[str], words: Vocabulary) -> Effect | None:
    return Effect(do="hold", amount=_number(said))


def _standing(said: re.Match[str], words: Vocabulary) -> Effect | None:
    kind, amount, scope = said["kind"], int(said["n"]), said["scope"].strip()
    if kind == "forward" and scope.startswith("against"):
        return Effect(do="boon", what=kind, amount=amount)
    if kind == "forward" or not scope:
        return Effect(do=kind, amount=amount)
    # Ongoing for only some rolls would be added to them all, so it is left to the table.
    is_for_a_time = re.match(r"until|while|for the (?:rest|scene|session|day)", scope)
    return Effect(do="boon", what=kind, amount=amount, lasts="ended") if is_for_a_time else None


def _aid(said: re.Match[str], words: Vocabulary) -> Effect | None:
    return Effect(do="aid", amount=int(said["n"]), to="target")


def _stat(said: re.Match[str], words: Vocabulary) -> Effect | None:
    if not (stat := words.stats.get(bare(said["what"]))):
        return None
    return Effect(do="stat", what=stat, amount=int(said["n"]), max=int(said["max"]) if said["max"] else None)


def _mark(said: re.Match[str], words: Vocabulary) -> Effect | None:
    name, clears = bare(said["what"]), said["verb"] in ("clear", "erase")
    if name in ("xp", "experience", *words.experience):
        return None if clears else Effect(do="xp", amount=_number(said))
    if said["verb"] == "gain":
        return None
    if track := words.tracks.get(name):
        is_whole = clears and not said["n"]
        return (
            None
            if is_whole
            else Effect(do="change", what=track, amount=_number(said) * (-1 if clears else 1))
        )
    mark = words.marks.get(name) or words.marks.get(f"{name}s")
    is_one = _number(said) == 1 and not (name.endswith("s") and name[:-1] == "condition")
    return Effect(do="unmark" if clears else "mark", what=mark) if mark and is_one else None


def _token(said: re.Match[str], words: Vocabulary) -> Effect | None:
    amount = -_number(said) if said["verb"] in ("spend", "lose") else _number(said)
    return Effect(do="stat", what=words.stats["token"], amount=amount) if "token" in words.stats else None


def _harm(said: re.Match[str], words: Vocabulary) -> Effect | None:
    if bare(said["what"]) not in words.harm:
        return None
    is_dealt = said["verb"] in ("deal", "inflict")
    return Effect(do="harm", amount=_number(said), ap=bool(said["ap"]), to="target" if is_dealt else "self")


def _affliction(said: re.Match[str], words: Vocabulary) -> Effect | None:
    is_known = said["level"] in words.levels and said["what"] in words.afflictions
    return Effect(do=said["what"], what=said["level"]) if is_known else None


def _change(said: re.Match[str], words: Vocabulary) -> Effect | None:
    name = bare(said["what"])
    track = words.tracks.get(name) or words.tracks.get(f"{name}s")
    # Armor that a move gives lasts for a while, and is no change to the sheet.
    if not track or name in ("armor", "armour"):
        return None
    is_lost = said["verb"] in _LOSING or said["sign"] == "-"
    return Effect(do="change", what=track, amount=-_number(said) if is_lost else _number(said))


_Maker = Callable[[re.Match[str], Vocabulary], Effect | None]
_EFFECTS: list[tuple[re.Pattern[str], _Maker]] = [
    (re.compile(pattern), make)
    for pattern, make in (
        (rf"hold[ -](?P<n>{NUMBER})(?: over .*)?", _hold),
        (rf"{_TAKE}(?P<n>{NUMBER})[ -]hold(?: over .*)?", _hold),
        (rf"(?:{_TAKE})?{_SIGNED} ?(?P<kind>forward|ongoing)(?P<scope>.*)", _standing),
        (rf"(?:{_TAKE}|add ){_SIGNED} {_THEIR_ROLL}", _aid),
        (rf"(?:your \w+ )?{_GIVE_THEM}{_SIGNED}(?: {_THEIR_ROLL})?", _aid),
        (rf"(?:{_TAKE}|add )?{_SIGNED} ?(?:to )?(?:your )?(?P<what>[^()]+?){_A_MAXIMUM}", _stat),
        (rf"(?P<verb>take|get|gain|spend|lose)s? (?:(?P<n>{NUMBER})|a) tokens?", _token),
        (rf"(?P<verb>mark|gain|clear|erase)s? (?:(?P<n>{NUMBER}|an?\b)[ -])?(?P<what>.+)", _mark),
        (rf"(?P<verb>take|suffer|deal|inflict)s? (?P<n>{NUMBER})[ -]?(?P<what>\w+)(?P<ap> ap)?", _harm),
        (rf"{_SUFFER}an? (?P<level>\w+) (?:mental )?(?P<what>\w+)", _affliction),
        (
            rf"(?P<verb>take|suffer|get|gain|regain|recover|earn|lose|pay)s? "
            rf"(?P<sign>[+-]?)(?P<n>{NUMBER})[ -](?P<what>.+)",
            _change,
        ),
    )
]


def _effect(clause: str, words: Vocabulary, of_the_target: bool) -> Effect | None:
    for pattern, make in _EFFECTS:
        if (said := pattern.fullmatch(clause)) and (effect := make(said, words)):
            if not of_the_target:
                return effect
            # What the target deals lands on whoever made the move.
            is_dealt_back = effect.do == "harm" and effect.to == "target"
            return effect.model_copy(update={"to": "self" if is_dealt_back else "target"})
    return None


class Said(NamedTuple):
    effects: list[Effect]
    rest: str
    """The sentence, `plainly`, without the clauses that became effects."""


def effects_in(sentence: str, words: Vocabulary, may_have_trigger: bool = False) -> Said:
    """Finds what a sentence does outright. One with an "if", a "may" or an "or" does nothing for sure."""
    said = plainly(sentence)
    trigger = TRIGGER.match(said)
    if _HEDGE.search(said) or (trigger and not may_have_trigger):
        return Said([], said)
    effects: list[Effect] = []
    rest, of_the_target = [], False
    for clause in filter(None, _CLAUSE_END.split(_PAST_ARMOR.sub(" ap", said))):
        subject = _SUBJECT.match(clause)
        assert subject  # Every part of it is optional.
        if subject[0].strip():
            of_the_target = bool(subject["they"])
        effect = _effect(clause[subject.end() :], words, of_the_target)
        if (effect or effects) and re.search(r"\bor\b", clause):
            return Said([], said)
        if effect and not (effect.do == "hold" and of_the_target):
            effects.append(effect)
        else:
            rest.append(clause)
    return Said(effects, ", ".join(rest))


_HELP_OR_HINDER = re.compile(
    r"(?:they take|give them)(?: an?)? (\+[1-3])(?: \(\w+\))? or(?: an?)? (-[1-3])(?: \(\w+\))?"
    rf"(?: {_THEIR_ROLL})?"
)


def help_or_hinder_in(sentence: str) -> tuple[int, int] | None:
    """Finds the two amounts in "They take +1 or -2 to their roll"."""
    said = _HELP_OR_HINDER.match(plainly(sentence))
    return (int(said[1]), int(said[2])) if said else None


_HELP = re.compile(rf"(?:{_GIVE_THEM}|\badd ){_SIGNED} (?:{_THEIR_ROLL}|(?:to|on) a (?:move|roll))")


def help_in(sentence: str) -> Effect | None:
    """Finds help that may be given, as in "You can spend a token to give them +1 on a move"."""
    said = _HELP.search(plainly(sentence))
    return Effect(do="aid", amount=int(said["n"]), to="target") if said else None
