"""The lines of a game that declares `[harm]`."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from mc_console.battle.verbs import GROUP, OPPONENT, OTHER, WHICH, battle_verbs, blow_verbs, latest_foe
from mc_console.games.generic.lines import GenericLines
from mc_console.line.kinds import ANYONE, COUNT, MODIFIER, TEXT, YES_NO, Scope, Suggestion
from mc_console.line.tokens import Token
from mc_console.line.verbs import Param, Verb, after, flag, keyed, maybe, word
from mc_rules.core.dice import read_formula
from mc_rules.core.entities import Someone
from mc_rules.core.pack_format import Content, Move
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.core.words import capital, slug
from mc_rules.games.generic import moves
from mc_rules.games.generic.entities import GenericPc
from mc_rules.games.generic.format import GameContent
from mc_rules.games.generic.harm import arms, bouts, suffering
from mc_rules.games.generic.harm.format import STRIKING, Harm, HarmContent, rules_of
from mc_rules.games.generic.harm.suffering import SUFFERED
from mc_rules.sheet.types.counted import Counted
from mc_rules.sheet.types.worded import DiceField

_BLOWS = "@violence|attack"


def _weapons(scope: Scope) -> list[Suggestion]:
    found = arms.weapons(scope.world, scope.who) if isinstance(scope.who, Someone) else []
    return [Suggestion(arm.item) for arm in found]


def _has_a_choice(scope: Scope) -> bool:
    found = arms.weapons(scope.world, scope.who) if isinstance(scope.who, Someone) else []
    return len(found) > 1 or any(not arm.is_a_weapon for arm in found)


def _lacks_dice(scope: Scope) -> bool:
    return isinstance(scope.who, Someone) and bool(bouts.lacking_dice(scope.world, scope.who))


def _read_amount(text: str, scope: Scope) -> int | str:
    number: int | str = text.lower() if read_formula(text) else COUNT.read(text, scope)
    return number


def _is_an_amount(token: Token) -> bool:
    return token.bare.isdecimal() or read_formula(token.bare) is not None


_AMOUNT = replace(COUNT, hint="N|DICE", read=_read_amount, fits=_is_an_amount)
_FACES = maybe(
    "faces", replace(COUNT, fits=lambda token: token.bare.isdecimal()), "What the dice show", many=True
)
_WEAPON = replace(TEXT, hint="WEAPON", suggest=_weapons, takes="word")
_WITH = after("with", "weapon", _WEAPON, "With", offered=_has_a_choice)
_THROUGH_ARMOR = (flag("ap", "Ignores armor"), keyed("piercing", COUNT, "Armor that it passes through"))


def _names_for_harm(content: HarmContent, harm: Harm) -> list[str]:
    """Lists the words that a table may have for harm. One that is some other field's is left to that."""
    others = {
        key for key, field in content.of_pcs.items() if key != harm.field and isinstance(field, Counted)
    }
    names = dict.fromkeys(map(slug, (harm.name, "harm", "damage", "dmg")))
    return [name.replace("-", " ") for name in names if name and name not in others]


def _amount(harm: Harm) -> Param:
    return word("amount", _AMOUNT, f"{capital(harm.word)}, before armor")


def _for_each(names: Sequence[str], *phrases: str) -> tuple[str, ...]:
    """Writes each phrase out once for every name, which takes the place of an `@` that stands alone."""
    return tuple(dict.fromkeys(re.sub(r"@(?!\w)", name, phrase) for phrase in phrases for name in names))


def _striking_verbs(content: HarmContent, harm: Harm, pc: str, foe: str) -> list[Verb]:
    names, it = _names_for_harm(content, harm), harm.word
    extra = maybe("bonus", MODIFIER, f"Extra {it}", many=True)
    dealt = _for_each(
        names,
        "{who} deal|inflict|do [@] to|on {other}",
        "{who} deal|inflict {other} [@]",
        "{who} roll @ on|against {other}",
        f"{{who}} {_BLOWS}|hurt {{other}} for {{n}} [@]",
        f"{{who}} {_BLOWS}|hurt {{other}} {{n}} @",
    )
    return [
        Verb("hit", bouts.hit, "Strike a blow",
             "Shows the blow term by term, and `ok` applies it. Give its dice, or `ok` rolls them.",
             f"{pc} hit {foe}", (replace(OTHER, name="target"), _FACES, extra, _WITH, *_THROUGH_ARMOR),
             Someone, GROUP, also=("attack", "shoot"), phrases={"{other}": (f"{{who}} {_BLOWS} {{other}}",)}),
        Verb("dice", bouts.give_dice, "Give a blow its dice",
             "The faces that were rolled for their open blow. With none, the program rolls.",
             f"{pc} hit {foe}\n{pc} dice", (_FACES, WHICH), Someone, GROUP, offered=_lacks_dice,
             phrases={"": _for_each(names, "{who} roll [for] @")}),
        Verb("deal", bouts.deal, f"Deal {it}",
             "Their total, from which armor comes off. If their blow is open, it is that blow's.",
             f"{pc} deal 3 to {foe}",
             (replace(_amount(harm), required=False),
              after("to", "target", OPPONENT, "To", default=latest_foe), _WITH, *_THROUGH_ARMOR),
             Someone, GROUP, phrases={"": _for_each(names, "{who} deal|inflict|do @"), "to {other}": dealt}),
        Verb("wield", arms.wield, "Change weapons", "Their blows are struck with it from now on.",
             f'{pc} gear "knife (1-{slug(it)})"\n{pc} wield knife', (word("name", _WEAPON, "The weapon"),),
             Someone, GROUP, offered=_has_a_choice,
             phrases={"": ("{who} draw|ready|equip", "{who} switch|swap to")}),
    ]  # fmt: skip


def _suffering_verbs(content: HarmContent, harm: Harm, pc: str) -> list[Verb]:
    names, own = _names_for_harm(content, harm), content.of_pcs[harm.field]
    marks = [*names, *(slug(name).replace("-", " ") for name in (own.id, own.name))]
    taken = _for_each(marks, "{who} take|suffer @") + _for_each(
        names,
        "{who} get|eat @",
        "{who} take|suffer {n}",
        "{who} is|get hit|hurt for {n} [@]",
        "deal|inflict|apply @ to|on {who}",
        "@ to {who}",
    )
    from_another = _for_each(names, "{who} take|suffer|get [@] from {other}")
    healed = _for_each(marks, "{who} heal|recover|regain [@]", "{who} is|get heal [@]")
    # Many games have a healer's move, which keeps its own word.
    heal = "heal-harm" if "heal" in (*content.moves, *content.of_pcs) else "heal"
    return [
        Verb("hurt", bouts.hurt, f"Take {harm.word}",
             "An amount or dice, less their armor. If a blow at them is open, it is that blow's total.",
             f"{pc} hurt 3", (_amount(harm), after("by", "by", ANYONE, "From"), *_THROUGH_ARMOR),
             Someone, GROUP, also=("damage", "harm", "suffer"),
             phrases={"": taken, "by {other}": from_another}),
        Verb(heal, suffering.heal, "Heal", f"Takes back some {harm.word}, or with no amount, all of it.",
             f"{pc} hurt 2\n{pc} {heal} 1", (maybe("amount", COUNT, "How much"),), Someone, GROUP,
             phrases={"": healed}),
    ]  # fmt: skip


def _fitted(verb: Verb, harm: Harm) -> Verb:
    """Fits a field's own verb to the part that the field plays in a fight."""
    field = verb.fixed.get("field")
    if isinstance(field, DiceField) and field.id in harm.fields:
        return replace(verb, rule=bouts.roll_field, params=(_FACES, *verb.params))
    if not (isinstance(field, Counted) and field.id == harm.field):
        return verb
    # Whatever is taken or dealt is a blow, which armor comes off, and healing goes one way only.
    blows = ("take", "get") if field.fills else ("take",)
    marking = tuple(phrase for phrase in verb.phrases["+1"] if field.fills and phrase.startswith("mark"))
    return replace(verb, phrases={"": verb.phrases[""], "+1": marking}, not_changed_by=blows)


def _make_after_harm(play: Play, who: GenericPc, suffered: int | None = None, **given: Any) -> None:
    if suffered is not None:
        who.suffered = suffered
    # A table that says "roll +harm" means what was just suffered, and not all that is marked.
    if given.get("stat") == rules_of(play).field:
        del given["stat"]
    moves.make(play, who, **given)


class HarmLines(GenericLines):
    def own_verbs(self, content: GameContent) -> list[Verb]:
        assert isinstance(content, HarmContent)
        own, cast = super().own_verbs(content), self.cast
        if content.harm is None:
            return own
        struck = f"{cast.pc} hit {cast.threat} +1\n{cast.pc} "
        ignoring = keyed("ap", YES_NO, "Ignores armor")
        fighting = [
            *battle_verbs(cast.pc, cast.threat, cast.second_threat).values(),
            *blow_verbs(f"{struck}bonus harm=1", f"{struck}term bonus off", ignoring).values(),
            *_striking_verbs(content, content.harm, cast.pc, cast.threat),
            *_suffering_verbs(content, content.harm, cast.pc),
        ]
        return [*own, *fighting]

    def verbs(self, content: Content) -> list[Verb]:
        assert isinstance(content, HarmContent)
        every, harm = super().verbs(content), content.harm
        return [_fitted(verb, harm) for verb in every] if harm else every

    def awaited(self, world: World, who: Someone) -> list[str]:
        return ["dice"] if bouts.lacking_dice(world, who) else []

    def roll_params(self, move: Move) -> list[Param]:
        params = super().roll_params(move)
        if move.target == "none" or not move.does(*STRIKING):
            return params
        return [replace(OTHER, name=p.name, required=p.required) if p.name == "target" else p for p in params]

    def move_verb(self, move: Move, word: str) -> Verb:
        verb = super().move_verb(move, word)
        if SUFFERED not in (move.stat, *move.plus, *move.minus) or verb.rule is not moves.make:
            return verb
        given = keyed(SUFFERED, COUNT, "What they suffered, if not the last blow")
        return replace(verb, rule=_make_after_harm, params=(*verb.params, given))
