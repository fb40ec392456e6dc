"""A game that is read from a file. It has battles, which come into play once it declares `[harm]`."""

from collections.abc import Iterable
from typing import Any

from mc_rules.battle.blows import Blow
from mc_rules.battle.entities import BaseExchange, BaseSide, Battle
from mc_rules.battle.game import BattleGame
from mc_rules.core.business import Clash, Roll
from mc_rules.core.entities import Entity, Someone, Threat
from mc_rules.core.game import COMMON_BOONS, BoonKind, Cause
from mc_rules.core.pack_format import Content, Effect
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.core.terms import Term
from mc_rules.games.generic.entities import GenericPc
from mc_rules.games.generic.game import GenericGame
from mc_rules.games.generic.harm import arms, bouts, effects, suffering
from mc_rules.games.generic.harm.blows import PIERCING, reckon
from mc_rules.games.generic.harm.entities import Bout, Striker
from mc_rules.games.generic.harm.format import CHANGING, INFLICT, STRIKING, SUFFER, HarmContent, content_of
from mc_rules.games.generic.harm.suffering import SUFFERED
from mc_rules.sheet import values
from mc_rules.sheet.field import SheetField

_EFFECTS = {**GenericGame.effects, **effects.HARM_EFFECTS}
_TRAITS = {
    **GenericGame.traits,
    INFLICT: "their blows do `amount` more",
    "armor": "`amount` more armor",
    PIERCING: "their blows pass through `amount` more armor",
}
_BOONS = {**COMMON_BOONS, INFLICT: BoonKind("{} to the next blow"), SUFFER: BoonKind("{} from the next blow")}


class HarmGame(BattleGame, GenericGame):
    content = HarmContent
    entities = (*GenericGame.entities, Battle, Bout)
    public = (*GenericGame.public, Battle, Bout)
    hurting = (suffering.HARM,)
    bookkeeping = (*GenericGame.bookkeeping, "suffered")
    effects = _EFFECTS
    traits = _TRAITS
    worked_traits = (INFLICT, "armor")
    boons = _BOONS

    def vocabulary(self, content: Content) -> dict[str, list[str]]:
        words = super().vocabulary(content)
        if isinstance(content, HarmContent) and content.harm:
            rolled = {kind: [*words[kind], SUFFERED] for kind in ("roll", "field or stat")}
            return words | rolled | {"harm": ["harm", content.harm.word]}
        return words

    def on_top_of(self, world: World, who: Someone, field: SheetField) -> list[Term]:
        harm = content_of(world).harm
        return arms.added_armor(world, who) if harm and harm.armor == field.id else []

    def field_term(self, world: World, roll: Roll, name: str) -> Term | None:
        harm = content_of(world).harm
        if harm and name == SUFFERED and name not in values.declared(world).of_pcs:
            return Term(world.get(roll.who, GenericPc).suffered, f"{harm.word} suffered")
        return super().field_term(world, roll, name)

    def worked_out(self, play: Play, effect: Effect, cause: Cause, kept_as: str = "") -> Effect | None:
        """Leaves the amounts of a blow as they are, so that the table can roll their dice."""
        if effect.do in (*STRIKING, *CHANGING):
            return effect
        return super().worked_out(play, effect, cause, kept_as)

    def after_step(self, play: Play, arguments: Iterable[object]) -> None:
        if content_of(play).harm:
            effects.follow(play)
            suffering.follow(play)
        super().after_step(play, arguments)

    def forecast(self, play: Play, clash: Clash) -> None:
        bout = play.get(clash.id, Bout)
        effects.keep_in_step(play, bout)
        bouts.preview(play, bout)

    def apply_clash(self, play: Play, clash: Clash) -> None:
        bout = play.get(clash.id, Bout)
        effects.keep_in_step(play, bout)
        bouts.apply(play, bout)

    def blow_of(self, world: World, clash: BaseExchange[Any], side: BaseSide) -> Blow[Someone]:
        assert isinstance(clash, Bout) and isinstance(side, Striker)
        return bouts.reckoning_of(world, clash, side).blow

    def prospect(self, world: World, attacker: Someone, victim: Someone) -> Blow[Someone]:
        return reckon(world, Striker(who=attacker.id), Striker(who=victim.id)).blow

    def tell_blow(self, play: Play, clash: BaseExchange[Any], blow: Blow[Someone]) -> None:
        bout = play.get(clash.id, Bout)
        side = next(each for each in bout.sides if each.who == blow.attacker.id)
        suffering.tell(play, bouts.reckoning_of(play, bout, side))

    def suffer_blow(self, play: Play, blow: Blow[Someone]) -> None:
        suffering.suffer(play, blow.victim, blow.harm, blow.attacker)

    def fate(self, world: World, who: Someone, toll: int) -> str:
        if who.dead or not content_of(world).harm:
            return super().fate(world, who, toll)
        return suffering.fate(world, who, toll)

    def seen_of(self, world: World, who: Threat) -> dict[str, Any]:
        is_down = suffering.is_at_the_end(world, who) and suffering.is_seen_to_fall(world, who)
        return super().seen_of(world, who) | {"seen_down": is_down}

    def seen_part(self, world: World, entity: Entity) -> Entity | None:
        """Shows a PC's own side of an exchange. Of a threat's, players see only whether it strikes."""
        if not isinstance(entity, Bout):
            return super().seen_part(world, entity)
        if not any(world.find(side.who, GenericPc) for side in entity.sides):
            return None
        sides = (
            side if world.find(side.who, GenericPc) else Striker(who=side.who, strikes=side.strikes)
            for side in entity.sides
        )
        return entity.model_copy(update={"sides": tuple(sides)})
