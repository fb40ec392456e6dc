"""Fallen Empires, as the common rules see it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from mc_rules.battle import battles
from mc_rules.battle.blows import Blow
from mc_rules.battle.entities import BaseExchange, BaseSide
from mc_rules.battle.game import BattleGame
from mc_rules.campaign import presence
from mc_rules.core.business import Business, Clash, Roll
from mc_rules.core.dice import Band, band_of
from mc_rules.core.entities import Campaign, Character, Entity, Someone, Threat
from mc_rules.core.game import HouseRule
from mc_rules.core.own_words import Words
from mc_rules.core.pack_format import Content, Effect, Move, Option, Result
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.core.terms import Adjustment, Term
from mc_rules.core.words import listed, slug
from mc_rules.games.fallen_empires import suggestions
from mc_rules.games.fallen_empires.battle import aftermath, bands, blows, exchange, free_for_all, guards
from mc_rules.games.fallen_empires.characters import devotion, gear, history, sheets, wounds
from mc_rules.games.fallen_empires.characters.dying import COMEBACKS
from mc_rules.games.fallen_empires.economy import holdings, keep
from mc_rules.games.fallen_empires.effects import EFFECTS
from mc_rules.games.fallen_empires.model.content import HIGHEST_STAT, HX, STATS, FallenContent
from mc_rules.games.fallen_empires.model.entities import (
    Debt,
    Exchange,
    FallenBattle,
    Fighter,
    Foe,
    FreeForAll,
    Pc,
    Side,
)
from mc_rules.games.fallen_empires.model.vocabulary import BOONS, GROUPS, SPENT, TAGS, TRAITS
from mc_rules.moves import rolls
from mc_rules.sheet.game import SheetGame

_IN_BATTLE = "in-battle"
_HOUSE_RULES = {
    "xp": HouseRule("Marks of experience to an improvement", 5, 2, 20),
    "wounds": HouseRule("Boxes on the wound track", 6, 2, 12),
    "comeback": HouseRule("Wounds on coming back", 3, 0, 12),
    "help-adds": HouseRule("Several helpers add up", 1),
    "hx-by-point": HouseRule("Hx moves one point at a time", 1),
}
_COUNTERS: dict[str, Callable[[Play, Any, int, str], None]] = {
    "keep": keep.change,
    "xp": history.mark_experience,
    "wounds": lambda play, who, by, why: wounds.adjust(play, who, Adjustment(by)),
    "armor": lambda play, who, by, why: gear.adjust_armor(play, who, Adjustment(by)),
    "devotion": lambda play, who, by, why: devotion.adjust(play, who, Adjustment(by)),
}


class FallenEmpires(BattleGame, SheetGame):
    id = "fallen-empires"
    name = "Fallen Empires"
    words = Words(advance="improvement")
    stats = STATS
    content = FallenContent
    entities = (Campaign, Pc, Foe, Debt, FallenBattle, Exchange, FreeForAll)
    boons = BOONS
    groups = GROUPS
    on_paper = (Debt,)
    bookkeeping = ("harmed", "chose")
    sent = ("payment",)
    binding = ("debt", "connection")
    hurting = ("harm", "wounds")
    public = (Debt, FallenBattle, Exchange, FreeForAll)
    standing = (*SheetGame.standing, "wounds", "dying", "keep")
    effects = EFFECTS
    traits = TRAITS
    tags = TAGS
    house_rules = _HOUSE_RULES
    counters = _COUNTERS

    def vocabulary(self, content: Content) -> dict[str, list[str]]:
        assert isinstance(content, FallenContent)
        common = super().vocabulary(content)
        return common | {
            "roll": [*common["roll"], HX, "harm", "fortune"],
            "when": [*common["when"], _IN_BATTLE],
            "item": [
                *content.gear,
                *(key for key, move in content.moves.items() if move.group == "trapping"),
            ],
            "harm": ["harm"],
            "holding": list(content.holdings),
            "comeback": list(COMEBACKS),
            "suggestion": list(suggestions.SUGGESTIONS),
        }

    def field_term(self, world: World, roll: Roll, name: str) -> Term | None:
        """Leaves keep and devotion to this game, in which rolling them adds what is spent."""
        return None if name in SPENT else super().field_term(world, roll, name)

    def unlifted(self, world: World, roll: Roll) -> tuple[int, Band]:
        aids = [0, *(aid.amount for aid in roll.aids)]
        total = rolls.unaided(roll) + (sum(aids) if world.house("help-adds") else max(aids) + min(aids))
        return total, band_of(total, self.can_be_advanced(world, roll))

    def can_be_advanced(self, world: World, roll: Roll) -> bool:
        move = world.move(roll.move)
        advanced = move.advances_with in world.get(roll.who, Pc).advanced
        advanced = advanced or (move.advanced is not None and not move.advances_with)
        if move.versus_pc and world.find(roll.other, Pc):
            advanced = advanced and move.versus_pc.advanced is not None
        return advanced

    def stat_limits(self, stat: str) -> tuple[int | None, int | None]:
        return None, HIGHEST_STAT

    def mark_experience(self, play: Play, who: Character, amount: int, why: str) -> None:
        history.mark_experience(play, play.get(who.id, Pc), amount, why)

    def seen_of(self, world: World, who: Threat) -> dict[str, Any]:
        """Returns what a fight shows of anyone, and the rest of the numbers of a PC's own band."""
        assert isinstance(who, Foe)
        is_theirs = any(held.band == who.id for pc in world.peek(Pc) for held in pc.holdings)
        if who.id not in self.on_stage(world):
            hurt = {"wounds": who.wounds, "stable": who.stable} if presence.shows_hurt(world, who) else {}
            return {"size": who.size, **hurt}
        fields = ["size", "wounds", "stable", "harm", "range", "wielding"]
        if is_theirs:
            fields += ["armor", "qualities"]
        in_hand = [who.in_hand.model_copy(update={"look": ""})] if who.in_hand else []
        return {field: getattr(who, field) for field in fields} | {"gear": in_hand}

    def seen_part(self, world: World, entity: Entity) -> Entity | None:
        """Hides an exchange between two NPCs, unless they fight in the party's sight."""
        if isinstance(entity, Exchange) and not any(world.find(side.actor, Pc) for side in entity.sides):
            on_stage = self.on_stage(world)
            return entity if all(on_stage.get(side.who) for side in entity.sides) else None
        return super().seen_part(world, entity)

    def retinue(self, world: World) -> list[int]:
        return [id_ for pc in world.peek(Pc) for id_ in (pc.band, *(h.band for h in pc.holdings)) if id_]

    def on_stage(self, world: World) -> dict[int, bool]:
        ties = self.retinue(world)
        # A free-for-all that has outlasted its battle still names its people.
        in_melee = [id_ for each in world.peek(FreeForAll) for id_ in each.members]
        return dict.fromkeys([*ties, *in_melee], False) | super().on_stage(world)

    def holds(self, world: World, who: Someone, condition: str) -> bool:
        if condition != _IN_BATTLE:
            return super().holds(world, who, condition)
        # A battle that was started with no names is everyone's.
        battle = battles.around(world, who)
        return battles.holding(world, who.id) is not None or bool(battle and not battle.sides)

    def blow_of(self, world: World, clash: BaseExchange[Any], side: BaseSide) -> Blow[Someone]:
        assert isinstance(clash, Exchange) and isinstance(side, Side)
        return exchange.blow_of(world, clash, side)

    def prospect(self, world: World, attacker: Someone, victim: Someone) -> Blow[Someone]:
        return blows.prospect(world, world.get(attacker.id, Fighter), world.get(victim.id, Fighter))

    def tell_blow(self, play: Play, clash: BaseExchange[Any], blow: Blow[Someone]) -> None:
        exchange.tell(play, play.get(clash.id, Exchange), blow)

    def suffer_blow(self, play: Play, blow: Blow[Someone]) -> None:
        wounds.suffer(play, play.get(blow.victim.id, Fighter), blow.harm, blow.attacker)

    def companions(self, world: World, who: Someone) -> list[Someone]:
        return bands.companions(world, who)

    def can_fight(self, world: World, who: Threat) -> bool:
        return wounds.has_a_body(world, world.get(who.id, Foe))

    def fate(self, world: World, who: Someone, toll: int) -> str:
        if toll <= 0:
            return super().fate(world, who, toll)
        return aftermath.fate(world, world.get(who.id, Fighter), toll)

    def lasts_a_battle(self, world: World, business: Business) -> bool:
        return super().lasts_a_battle(world, business) or aftermath.is_for_battle(world, business)

    def leaves_battle(self, play: Play, who: Someone, is_moved_on: bool) -> None:
        aftermath.step_aside(play, who, is_moved_on)

    @contextmanager
    def keeping_sums(self, play: Play) -> Iterator[None]:
        with aftermath.keeping_exchanges(play), aftermath.keeping_free_for_alls(play):
            yield

    def options(self, world: World, roll: Roll) -> tuple[Option, ...] | None:
        move, who = world.move(roll.move), world.find(roll.who, Pc)
        if "own-options" not in move.tags or who is None:
            return None
        if holding := holdings.decided_by(who, move):
            made = [(want, f"Want: {want}", Effect(do="want", text=want)) for want in holding.wants]
        elif move.stat:
            return ()
        else:
            made = [(s, f"Erase {s}", Effect(do="erase-highlight", what=s)) for s in who.highlights]
        return tuple(
            Option(word=slug(word)[:40], text=text[:200], effects=(does,)) for word, text, does in made
        )

    def subjects(self, world: World, roll: Roll, option: Option) -> list[int]:
        melee, spares = world.find(roll.clash, FreeForAll), any(e.do == "spare" for e in option.effects)
        return (
            [id_ for id_ in free_for_all.at_risk(world, melee) if id_ != roll.who] if melee and spares else []
        )

    def after_step(self, play: Play, arguments: Iterable[object]) -> None:
        suggestions.clear_done(play)
        guards.end_for_the_fallen(play)
        aftermath.drop_the_pointless(play)
        free_for_all.take_in_newcomers(play)
        super().after_step(play, arguments)

    def advanced(self, move: Move) -> Result | None:
        if move.advanced or "battle" not in move.tags or not move.advances_with:
            return move.advanced
        if not move.strong.picks or move.strong.chooser != "player":
            return Result(text="As on a 10+. The extra choice of a battle move adds nothing here.")
        more = {"text": "As on a 10+, with one more choice.", "picks": move.strong.picks + 1}
        return move.strong.model_copy(update=more)

    def picks_allowed(self, world: World, roll: Roll, result: Result) -> int:
        move = world.move(roll.move)
        if not result.picks or result.chooser != "player" or "battle" not in move.tags:
            return result.picks
        for_twelve = 1 if roll.band == "12+" and move.advanced is None else 0
        return result.picks + roll.extra_picks + for_twelve

    def apply_clash(self, play: Play, clash: Clash) -> None:
        if isinstance(clash, Exchange):
            exchange.apply(play, clash)
        elif isinstance(clash, FreeForAll):
            free_for_all.apply(play, clash)

    def forecast(self, play: Play, clash: Clash) -> None:
        if isinstance(clash, Exchange):
            exchange.preview(play, clash)
        elif isinstance(clash, FreeForAll):
            free_for_all.preview(play, clash)

    def give_up(self, play: Play, who: Character, move: Move) -> None:
        sheets.give_up(play, play.get(who.id, Pc), move)

    def numbers_in_prep(self, text: str, who: Threat | None) -> tuple[dict[str, Any], str]:
        return sheets.numbers_in_prep(text, who if isinstance(who, Foe) else None)

    def belongings(self, world: World, who: Someone) -> list[str]:
        fighter = world.get(who.id, Fighter)
        owned = [item.name for item in fighter.gear] + ([fighter.mount.kind] if fighter.mount else [])
        if isinstance(fighter, Pc):
            owned += [holding.name for holding in fighter.holdings]
            owned += [f"{fighter.keep} keep"] if fighter.keep else []
        debts = [f"the debt that {keep.describe(world, debt)}" for debt in keep.debts_of(world, who)]
        return super().belongings(world, who) + debts + ([listed(owned)] if owned else [])

    def hand_over(self, play: Play, old: Someone, new: Someone) -> None:
        for pc in play.all(Pc):
            if pc.band == old.id:
                pc.band = new.id
            for holding in pc.holdings:
                if holding.band == old.id:
                    holding.band = new.id
        for band in play.peek(Foe):
            if band.leader == old.id:
                play.get(band.id, Foe).leader = None if band.id == new.id else new.id

    def forget(self, play: Play, who: Someone) -> None:
        super().forget(play, who)
        for pc in play.all(Pc):
            if pc.band == who.id:
                pc.band, pc.leading = None, False


GAME = FallenEmpires()
