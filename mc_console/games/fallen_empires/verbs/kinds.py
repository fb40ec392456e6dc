"""The words that only Fallen Empires lines hold."""

from collections.abc import Callable
from dataclasses import replace
from typing import get_args

from mc_console.line import kinds
from mc_console.line.kinds import NAME, TEXT, Kind, Scope, Suggestion, one_of, words
from mc_rules.core.pack_format import by_id_or_name
from mc_rules.core.refusals import Unknown
from mc_rules.games.fallen_empires.battle import ground
from mc_rules.games.fallen_empires.characters import gear
from mc_rules.games.fallen_empires.economy import holdings
from mc_rules.games.fallen_empires.model.content import DISTANCES, HX, SIZES, STATS, Deadly, pack
from mc_rules.games.fallen_empires.model.entities import Fighter, Foe, Pc


def _from_pack(hint: str, what: str, section: str, **extra: str) -> Kind:
    return one_of(
        hint, what, lambda scope: {**by_id_or_name(getattr(pack(scope.world), section).values()), **extra}
    )


def of_pc(test: Callable[[Pc], object]) -> Callable[[Scope], bool]:
    return lambda scope: isinstance(scope.who, Pc) and bool(test(scope.who))


def _gear(scope: Scope) -> list[Suggestion]:
    return [Suggestion(each.id, gear.tags_of(each)) for each in pack(scope.world).gear.values()]


def _carried(scope: Scope) -> list[Suggestion]:
    items = scope.who.gear if isinstance(scope.who, Fighter) else []
    return [Suggestion(item.name, gear.tags_of(item)) for item in items]


def _weapons(scope: Scope) -> list[Suggestion]:
    items = scope.who.weapons if isinstance(scope.who, Fighter) else []
    return [*(Suggestion(item.name, gear.tags_of(item)) for item in items), Suggestion("unarmed")]


def _holdings(scope: Scope) -> list[Suggestion]:
    return [Suggestion(held.kind) for held in scope.who.holdings] if isinstance(scope.who, Pc) else []


def _features(scope: Scope) -> list[Suggestion]:
    held = scope.who.holdings if isinstance(scope.who, Pc) else []
    return [Suggestion(w, f.text) for each in held for w, f in holdings.features(scope.world, each).items()]


def _projects(scope: Scope) -> list[Suggestion]:
    space = scope.who.holding("space") if isinstance(scope.who, Pc) else None
    return [Suggestion(project.name) for project in space.projects if not project.done] if space else []


def _bands(scope: Scope) -> list[Suggestion]:
    bands = [foe for foe in scope.world.state.all(Foe) if foe.is_band and not (foe.dead or foe.away)]
    return [
        Suggestion(band.name)
        for band in sorted(bands, key=lambda b: not scope.who or b.leader != scope.who.id)
    ]


def _leader(text: str, scope: Scope) -> object:
    return None if text.lower() in ("none", "nobody") else kinds.ANYONE.read(text, scope)


def _partner(text: str, scope: Scope) -> object:
    """Reads a partner's name. The start of a PC's name wins over the start of an NPC's."""
    return (kinds.PC if kinds.called(scope.world, text, Pc) else kinds.ANYONE).read(text, scope)


def _ground(text: str, scope: Scope) -> object:
    """Reads a distance. Someone's whole name wins over the start of one."""
    if text.lower() not in _DISTANCES and kinds.called(scope.world, text, whole=True):
        raise Unknown(f"“{text}” is not a distance.")
    return DISTANCE.read(text, scope)


_DISTANCE_NAMES = {"on-the-field": "field", "at-range": "range", "grapple": "brawling"}
_DISTANCES: dict[str, str] = {str(distance): str(distance) for distance in DISTANCES} | _DISTANCE_NAMES

PLAYBOOK = _from_pack("PLAYBOOK", "a playbook", "playbooks")
MOUNT = _from_pack("KIND", "a kind of mount", "mounts", none="none")
RIDDEN = _from_pack("KIND", "a kind of mount", "mounts")
REQUIREMENT = _from_pack("REQUIREMENT", "a requirement", "requirements")
PLAN = one_of("HOLDING", "a holding", lambda scope: {key: key for key in pack(scope.world).holdings})
STAT = one_of("STAT", "a stat", {**{stat: stat for stat in STATS}, HX: HX, "history": HX})
DISTANCE = one_of("DISTANCE", "a distance", _DISTANCES)
GROUND = replace(DISTANCE, read=_ground)
SPACING = one_of(
    "DISTANCE|auto|closer|further", "a distance", {**_DISTANCES, **{w: w for w in ("auto", *ground.STEPS)}}
)
DEADLY = one_of(
    "WHERE", "a place or time to be deadly", {**{w: w for w in get_args(Deadly)}, "on-the-field": "field"}
)
RANGE = one_of(
    "reach|thrown|ranged",
    "a range",
    {"reach": "reach", "thrown": "thrown", "ranged": "ranged", "range": "ranged"},
)
SIZE = words("a size", *SIZES)
BAND_SIZE = words("a band's size", *SIZES[1:])
ROUND = words("stop or fight", "stop", "fight")
GEAR = replace(NAME, suggest=_gear, listed=True)
CARRIED = replace(TEXT, hint="NAME", suggest=_carried, listed=True)
WEAPON = replace(TEXT, hint="WEAPON", suggest=_weapons)
HOLDING = replace(TEXT, hint="HOLDING", suggest=_holdings)
FEATURE = replace(TEXT, hint="WORD", suggest=_features)
PROJECT = replace(NAME, hint="PROJECT", suggest=_projects)

BAND = replace(kinds.ANYONE, hint="BAND", suggest=_bands)
PARTNER = replace(kinds.ANYONE, read=_partner)
LEADER = replace(kinds.ANYONE, read=_leader)
