"""The kinds of word that only Mythos World's lines hold."""

from dataclasses import replace

from mc_console.line import kinds
from mc_console.line.common import names_of
from mc_console.line.kinds import COUNT, NAME, TEXT, Kind, Scope, Suggestion
from mc_rules.core.pack_format import Move
from mc_rules.core.refusals import Unknown
from mc_rules.core.words import match
from mc_rules.games.mythos_world import conditions, money, sheets
from mc_rules.games.mythos_world.content import CON, STATS, pack
from mc_rules.games.mythos_world.entities import LEVELS, Investigator, Sufferer
from mc_rules.games.mythos_world.gear import Carrier


def _conditions(scope: Scope) -> list[Suggestion]:
    had = scope.who.conditions if isinstance(scope.who, Sufferer) else []
    return [Suggestion(each.name, conditions.describe(each)) for each in had]


def _carried(scope: Scope) -> list[Suggestion]:
    return list(map(Suggestion, dict.fromkeys(scope.who.gear))) if isinstance(scope.who, Carrier) else []


def _professions(scope: Scope) -> list[Suggestion]:
    return [Suggestion(each.name, each.text) for each in pack(scope.world).professions.values()]


def _passions(scope: Scope) -> list[Suggestion]:
    known = (
        pack(scope.world).profession(scope.who.profession) if isinstance(scope.who, Investigator) else None
    )
    return [Suggestion(passion) for passion in known.passions] if known else []


def _values(scope: Scope) -> list[Suggestion]:
    if not isinstance(who := scope.who, Investigator):
        return []
    return [
        Suggestion(str(n), "checked" if n in who.money else "empty") for n in money.boxes(scope.world, who)
    ]


def _advance(text: str, scope: Scope) -> str | Move:
    known: dict[str, str | Move] = {**names_of(pack(scope.world).profession_moves), **{s: s for s in STATS}}
    try:
        return match(text, known, "an attribute or a move from a pack")
    except Unknown as unknown:
        raise Unknown(f"{unknown} To type a new move in, use: learn NAME advance.") from unknown


def _advances(scope: Scope) -> list[Suggestion]:
    if not isinstance(who := scope.who, Investigator):
        return []
    stats = [Suggestion(stat, "+1") for stat in STATS if who.stats.get(stat, 0) < sheets.BEST_STAT]
    return [*stats, *(Suggestion(move.id, move.text) for move in sheets.learnable(scope.world, who))]


def in_words(kind: Kind) -> Kind:
    """For a parameter that takes many: its words make one text, so that it needs no quotes."""
    return replace(kind, gather=" ".join)


LEVEL = kinds.one_of("LEVEL", "a level", {level: level for level in LEVELS})
LEVEL_OR_NONE = kinds.one_of("LEVEL", "a level", {**{level: level for level in LEVELS}, "none": None})
ATTRIBUTE = kinds.words("an attribute", *STATS)
ROLLED = kinds.words("an attribute", *STATS, CON)
CONDITION = replace(TEXT, hint="CONDITION", suggest=_conditions)
PROFESSION = replace(NAME, hint="PROFESSION", suggest=_professions)
GEAR = replace(NAME, listed=True)
CARRIED = replace(TEXT, hint="NAME", suggest=_carried, listed=True)
PASSION = replace(TEXT, suggest=_passions)
VALUE = replace(COUNT, hint="VALUE", suggest=_values)
ADVANCE = Kind("ATTRIBUTE|MOVE", _advance, _advances)
QUESTION = kinds.one_of(
    "QUESTION", "an experience question", lambda scope: {q.word: q.word for q in pack(scope.world).questions}
)
