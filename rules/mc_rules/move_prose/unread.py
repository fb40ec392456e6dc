"""Noticing a rule in words that were not acted on. It errs towards naming too many."""

import re

from mc_rules.move_prose.phrases import NUMBER
from mc_rules.move_prose.vocabulary import Vocabulary, opening

_PASSED_ROUND = r"influence|debts?|strings?|bonds?|hx|xp|experience|team|armou?r|tokens?"
_SIGNS = (
    r"(?<![\w+])[+-][0-9]",
    r"\b[0-9]*d[0-9]+\b",
    r"\bongoing\b|\beven on a miss\b|\bcannot (?:choose|pick)\b",
    r"\b(?:additional|extra|more|fewer) (?:questions?|options?|choices?)\b",
    r"\b(?:take|gain|learn)s? (?:an?|another|the|one|two) [\w ]{0,20}\bmoves?\b",
    rf"\b(?:{NUMBER}|s)[ -](?:harm|armou?r|hold|damage|wounds?|uses?|stress|bonds?)\b",
    rf"\bhold[ -](?:up to )?{NUMBER}",
    rf"\bspends? (?:{NUMBER}|an?\b|your\b|the\b|it\b|them\b)",
    r"\b(?:mark|unmark|erase|heal|reroll|re-roll)s?\b",
    r"\b(?:clear|inflict)s?\b.*\b(?:condition|harm|track|box)",
    r"\b(?:deal|take|suffer|inflict)s?\b.{0,20}\b(?:damage|harm)\b",
    r"\b(?:with|have|take|gain|get|at) (?:dis)?advantage\b(?! of)",
    r"\bshifts?\b.*\b(?:up|down|labels?|stats?)\b",
    r"\broll(?:s|ing)?\b.*\binstead\b|\binstead of (?:roll|\+)",
    r"\bas (?:if|though) you(?:'d| had)? rolled",
    rf"\b(?:gain|take|give|lose|get|add|remove|owe)s?\b.{{0,24}}\b(?:{_PASSED_ROUND})\b",
)
_RULE = re.compile("|".join(_SIGNS))
_CHANGES = re.compile(
    r"\b(?:gain|take|lose|get|add|spend|clear|use|pay)s? (?:an? |one |two |your |[0-9]+[ -])?"
)


def holds_a_rule(rest: str, words: Vocabulary) -> bool:
    """`rest` is what `effects_in` left of a sentence."""
    if _RULE.search(rest):
        return True
    named = {**words.rolled, **words.tracks, **words.marks, **dict.fromkeys(words.experience, "xp")}
    return any(opening(rest[verb.end() :], named)[0] for verb in _CHANGES.finditer(rest))
