"""What fields add to rolling: more to say on a roll's line, lifting a result, and shifting stats."""

from dataclasses import replace

from mc_console.line import kinds
from mc_console.line.kinds import NUMBER, Kind, Scope
from mc_console.line.verbs import Param, Verb, flag, keyed, maybe, word
from mc_rules.core.entities import Character, Someone
from mc_rules.core.game import Game
from mc_rules.core.words import with_article
from mc_rules.moves import rolls
from mc_rules.sheet import bearing, shifting, values
from mc_rules.sheet.field import Bearing, Countable
from mc_rules.sheet.format import SheetContent

_UP = ("up", "raise", "increase", "to", "toward")
_DOWN = ("down", "lower", "decrease", "from")


def stat_words(game: Game) -> dict[str, str]:
    return {name: stat for stat in game.stats for name in (stat, game.stat_name(stat))}


def stat_kind(game: Game, called: str) -> Kind:
    """Returns the kind of word that is a stat. `called` is the game's word for one."""
    return kinds.one_of(called.upper(), with_article(called), stat_words(game))


def rolled_kind(called: str) -> Kind:
    """Returns the kind of word that a roll can add: a stat, or a field."""

    def known(scope: Scope) -> dict[str, str]:
        content = values.declared(scope.world)
        ids = content.with_owned(lambda field: [field.id] if isinstance(field, Countable) else [])
        names = {field.name: field.id for field in content.every_field if field.id in ids}
        return {**stat_words(scope.world.game), **{id_: id_ for id_ in ids}, **names}

    return kinds.one_of(called.upper(), f"a field or one of the {called}s", known)


def _in_force(scope: Scope) -> list[Bearing]:
    found = bearing.in_force(scope.world, scope.who) if isinstance(scope.who, Someone) else ()
    return [each for _, each in found]


def on_rolls(called: str) -> list[Param]:
    field = replace(rolled_kind(called), hint="FIELD")
    named = kinds.one_of(
        "CONDITION",
        "something that is marked",
        lambda scope: {name: each.name for each in _in_force(scope) for name in (each.name, each.id)},
    )
    return [
        flag("advantage", "Advantage"),
        flag("disadvantage", "Disadvantage"),
        keyed("plus", field, "Plus a field", many=True),
        keyed("minus", field, "Minus a field", many=True),
        keyed("named", named, "A condition that applies", "with", many=True, offered=_has_optional),
    ]


def _has_optional(scope: Scope) -> bool:
    return any(each.only_when_named for each in _in_force(scope))


def _has_rolled(scope: Scope) -> bool:
    return isinstance(scope.who, Someone) and rolls.latest(scope.world, scope.who) is not None


def shifting_verbs(game: Game, content: SheetContent, called: str) -> list[Verb]:
    stat = stat_kind(game, called)
    payers = {
        f.id: f.id for f in (*content.of_pcs.values(), *content.pools.values()) if isinstance(f, Countable)
    }
    paid = maybe("field", kinds.one_of("FIELD", "a field to pay with", payers), "Paid for with")
    lifts = "lift|bump|raise|upgrade [up] roll|result [up] [by] [1] [band]"
    return [
        Verb("lift", shifting.lift, "Lift the last result", "Makes their last roll one result better.", "",
             (paid, flag("free", "It costs nothing")), Character, "Rolls", {"bands": 1}, _has_rolled,
             phrases={"": (lifts, "spend|use|burn|mark [1] to lift [roll|result]")}),
        Verb("lower", shifting.lift, "Lower the last result", "Makes their last roll one result worse.", "",
             (), Character, "Rolls", {"bands": -1}, _has_rolled,
             phrases={"": ("lower|downgrade roll|result [by] [1] [band]",)}),
        Verb("shift", shifting.shift, f"Shift {called}s", "One goes up, and another down.", "",
             (word("up", stat, "Up", cues=_UP), word("down", stat, "Down", cues=_DOWN),
              keyed("by", NUMBER, "By how much")), Character,
             offered=lambda scope: len(game.stats) > 1,
             phrases={"": (f"shift [her] [{called}]", f"{{other}} shift {{who}} [{called}]")}),
    ]  # fmt: skip
