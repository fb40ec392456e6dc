"""A game made from its charter alone. A game in Python extends this, and overrides what is its own."""

from collections.abc import Iterator, Mapping

from mc_rules.core.business import Roll
from mc_rules.core.dice import BANDS, Band
from mc_rules.core.entities import Campaign, Character, Entity, Someone, Threat
from mc_rules.core.game import COMMON_GROUPS
from mc_rules.core.pack_format import Content, Effect, Result
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.core.story import Scene
from mc_rules.core.words import listed, misspelt
from mc_rules.games.generic import advancing, gear, sessions, sheets
from mc_rules.games.generic.charter import Charter, Chartered
from mc_rules.games.generic.entities import GenericPc, Npc
from mc_rules.games.generic.format import ANY, NONE, GameContent, pack
from mc_rules.packs.checking import effect_uses

_PLANS: dict[Band, str] = dict(zip(BANDS, ("miss", "weak", "strong", "advanced"), strict=True))


NO_XP = "no-xp"


class GenericGame(Chartered):
    tags: Mapping[str, str] = {**Chartered.tags, NO_XP: "a miss does not earn the experience that others do"}
    content: type[Content] = GameContent
    entities: tuple[type[Entity], ...] = (Campaign, GenericPc, Npc)
    public: tuple[type[Entity], ...] = (Scene,)
    bookkeeping: tuple[str, ...] = ("gained", "earned", "declined")

    def __init__(self, charter: Charter, id_: str) -> None:
        self.charter, self.words, self.scale = charter, charter.words, charter.scale
        self.id, self.name = id_, charter.game.name
        self.stats = tuple(charter.stats)
        self.worked_stats = {
            key: str(stat.amount) for key, stat in charter.stats.items() if stat.amount is not None
        }
        self.groups = {**COMMON_GROUPS, **charter.groups}

    def vocabulary(self, content: Content) -> dict[str, list[str]]:
        words = super().vocabulary(content)
        return words | {"roll": [*words["roll"], ANY, NONE]}

    def own_words(self) -> set[str]:
        return set(self.stats)

    def faults(self, content: Content) -> Iterator[tuple[str, str]]:
        yield from super().faults(content)
        words = self.vocabulary(content) | {"effect": list(self.effects)}
        for band, effect in self.own_effects():
            for entry, name, kind in effect_uses(band, effect, self):
                if name not in words[kind]:
                    yield entry, str(misspelt(name, words[kind], f"a known {kind}"))

    def own_effects(self) -> Iterator[tuple[str, Effect]]:
        for key, band in self.charter.bands.items():
            yield from ((f"bands.{key}", effect) for effect in band.effects)

    def stat_name(self, stat: str) -> str:
        if stat in self.charter.stats:
            return self.charter.stats[stat].name
        return {ANY: f"the {self.words.stat} that fits", NONE: "nothing"}.get(stat, stat)

    def stat_text(self, stat: str) -> str:
        return self.charter.stats[stat].text

    def stat_limits(self, stat: str) -> tuple[int | None, int | None]:
        return self.charter.stat_limits(stat)

    def result(self, world: World, roll: Roll, own: Result) -> Result:
        if roll.thrown is None:
            return own
        plans = [
            plan
            for key, plan in self.charter.bands.items()
            if key == _PLANS[roll.band] or (key not in _PLANS.values() and plan.covers(roll.total))
        ]
        effects = [effect for plan in plans for effect in plan.effects]
        if roll.band == "miss" and NO_XP in world.move(roll.move).tags:
            effects = [effect for effect in effects if effect.do != "xp"]
        elif roll.band == "miss" and (earned := pack(world).experience.on_miss):
            effects.append(Effect(do="xp", amount=earned, text="a miss"))
        names = [plan.name if plan.name[-1] in ".!?…" else f"{plan.name}." for plan in plans if plan.name]
        if not (effects or names):
            return own
        text = " ".join([*names, own.text]).strip()
        return own.model_copy(update={"text": text, "effects": (*own.effects, *effects)})

    def mark_experience(self, play: Play, who: Character, amount: int, why: str) -> None:
        advancing.mark_experience(play, who, amount, why)

    def outfit(self, play: Play, who: Threat) -> None:
        sheets.outfit(play, play.get(who.id, Npc))

    def session_starts(self, play: Play) -> None:
        super().session_starts(play)
        self.turn_the_page(play)
        sessions.take_steps(play, pack(play).session.start)

    def session_ends(self, play: Play) -> None:
        sessions.take_steps(play, pack(play).session.end)

    def turn_the_page(self, play: Play) -> None:
        sessions.forget_answers(play)

    def belongings(self, world: World, who: Someone) -> list[str]:
        carried = [listed(who.gear)] if isinstance(who, gear.Carrier) and who.gear else []
        return super().belongings(world, who) + carried
