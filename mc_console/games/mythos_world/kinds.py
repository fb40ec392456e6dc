"""The kinds of word that only Mythos World's lines hold."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile

from mc_console.line import kinds
from mc_console.line.kinds import COUNT, TEXT, Scope, Suggestion, called
from mc_console.line.parsing.everyday import EVERYDAY
from mc_console.line.tokens import Token, quote
from mc_rules.core.entities import Named
from mc_rules.core.refusals import Unknown
from mc_rules.core.words import but_for_the, exactly, match, nearest, starting, with_word
from mc_rules.games.generic import gear
from mc_rules.games.generic.format import pack
from mc_rules.games.mythos_world import conditions, diseases, money
from mc_rules.games.mythos_world.content import Profession
from mc_rules.games.mythos_world.entities import LEVELS, Investigator, Sufferer

_A_SLIP = 85
"""How alike, out of 100, a misspelt name is to the right one."""
_AILMENTS = ("fever", "cough", "plague", "pox", "flu", "sickness", "infection")


def _conditions(scope: Scope) -> list[Suggestion]:
    had = scope.who.conditions if isinstance(scope.who, Sufferer) else []
    return [Suggestion(each.name, conditions.beside_its_name(each)) for each in had]


def _passions(scope: Scope) -> list[Suggestion]:
    known = pack(scope.world).playbook(scope.who.profession) if isinstance(scope.who, Investigator) else None
    return [Suggestion(passion) for passion in known.passions] if isinstance(known, Profession) else []


def _values(scope: Scope) -> list[Suggestion]:
    if not isinstance(who := scope.who, Investigator):
        return []
    return [
        Suggestion(str(n), "checked" if n in who.money else "empty") for n in money.boxes(scope.world, who)
    ]


def _diseases(scope: Scope) -> list[Suggestion]:
    known = diseases.known(scope.world).values()
    return [Suggestion(each.name, f"{each.level}, rising to {each.most}") for each in known]


def _known_disease(text: str, scope: Scope) -> str:
    names = {name: name for name in diseases.known(scope.world)}
    name = text if exactly(text, names) else gear.item_name(text)
    try:
        return match(name, names, "a disease that the prep describes, or that anyone has")
    except Unknown as unknown:
        raise unknown.advising(f"For a new one, after their name: disease {quote(name)}") from unknown


def is_a_disease_caught(verb: str, tokens: Sequence[Token], scope: Scope) -> bool:
    """Tells `catches marsh fever` from `catches his breath` and `catches the train`."""
    words = list(dropwhile(lambda token: token.bare in ("the", "a", "an"), tokens))
    if not words or any(token.key or token.quoted for token in words):
        return True
    text, known = " ".join(token.text for token in words).rstrip("."), diseases.known(scope.world)
    if exactly(text, known) or but_for_the(text, known):
        return True
    if words[0].bare in EVERYDAY:
        return False
    if starting(text, known) or with_word(text, known) or nearest(text, known, _A_SLIP):
        return True
    if called(scope.world, words[0].text, Named, whole=True) or called(scope.world, text, Named):
        return False
    # These are meant for a disease that is not known yet, and the refusal says how to add one.
    return verb != "catches" or text[:1].isupper() or text.lower().endswith(_AILMENTS)


DISEASE = replace(kinds.NAME, suggest=_diseases)
KNOWN_DISEASE = replace(TEXT, hint="DISEASE", read=_known_disease, suggest=_diseases)
LEVEL = kinds.one_of("LEVEL", "a level", {level: level for level in LEVELS})
CONDITION = replace(TEXT, hint="CONDITION", suggest=_conditions)
PASSION = replace(TEXT, suggest=_passions)
VALUE = replace(COUNT, hint="VALUE", suggest=_values)
