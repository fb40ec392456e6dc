"""The kinds of word that only Mythos World's lines hold."""

from dataclasses import replace

from mc_console.line import kinds
from mc_console.line.kinds import COUNT, TEXT, Scope, Suggestion
from mc_console.line.tokens import quote
from mc_rules.core.refusals import Unknown
from mc_rules.core.words import exactly, match
from mc_rules.games.generic import gear
from mc_rules.games.generic.format import pack
from mc_rules.games.mythos_world import conditions, diseases, money
from mc_rules.games.mythos_world.content import Profession
from mc_rules.games.mythos_world.entities import LEVELS, Investigator, Sufferer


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


DISEASE = replace(kinds.NAME, suggest=_diseases)
KNOWN_DISEASE = replace(TEXT, hint="DISEASE", read=_known_disease, suggest=_diseases)
LEVEL = kinds.one_of("LEVEL", "a level", {level: level for level in LEVELS})
CONDITION = replace(TEXT, hint="CONDITION", suggest=_conditions)
PASSION = replace(TEXT, suggest=_passions)
VALUE = replace(COUNT, hint="VALUE", suggest=_values)
