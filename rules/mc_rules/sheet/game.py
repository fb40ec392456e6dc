"""A game whose packs may declare fields."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from mc_rules.campaign.effects import COMMON_EFFECTS
from mc_rules.core.business import Roll
from mc_rules.core.dice import EDGES, Band
from mc_rules.core.entities import Campaign, Character, Someone, Threat
from mc_rules.core.game import Cause, EffectRule
from mc_rules.core.pack_format import Content, Effect
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.core.terms import Term
from mc_rules.moves.rolling import COMMON_TAGS
from mc_rules.moves.traits import COMMON_TRAITS
from mc_rules.sheet import (
    bearing,
    changing,
    checking_amounts,
    marking,
    paying,
    shifting,
    values,
    worked_stats,
    working_out,
)
from mc_rules.sheet.effects import SHEET_EFFECTS
from mc_rules.sheet.field import Adjustable, Countable, Markable, Owning, SheetField
from mc_rules.sheet.format import SheetContent
from mc_rules.sheet.types.ties import TiesField, every_tie
from mc_rules.story.noticing import StoryGame


class SheetGame(StoryGame):
    content: type[Content] = SheetContent
    effects: Mapping[str, EffectRule] = {
        **COMMON_EFFECTS,
        **SHEET_EFFECTS,
        "lift": EffectRule(shifting.lift_effect, "move the last roll of `to` by `amount` bands", "grant"),
    }
    traits: Mapping[str, str] = {**COMMON_TRAITS, **{edge: f"{edge} on the moves named" for edge in EDGES}}
    tags: Mapping[str, str] = COMMON_TAGS

    def vocabulary(self, content: Content) -> dict[str, list[str]]:
        assert isinstance(content, SheetContent)
        common, fields = super().vocabulary(content), content.every_field

        def ids_of(ability: type[SheetField]) -> list[str]:
            return content.with_owned(lambda field: [field.id] if isinstance(field, ability) else [])

        countable = ids_of(Countable)
        marks = [word for field in fields if isinstance(field, Markable) for word in field.states(self)]
        return common | {
            "roll": [*common["roll"], *countable],
            "when": [*common["when"], *(word for field in fields for word in field.states(self))],
            "field": ids_of(SheetField),
            "field or stat": [*self.stats, *countable],
            "field to pay with": countable,
            "number field": ids_of(Adjustable),
            "condition or list": list(dict.fromkeys([*marks, *ids_of(Markable)])),
            "playbook": list(content.known_playbooks),
        }

    def own_words(self) -> set[str]:
        """Returns what the game's own sheets already hold, which no field of a pack can be called."""
        sheets = [kind for kind in self.entities if issubclass(kind, Someone)]
        taken = {*self.stats, *(name for kind in sheets for name in kind.model_fields)}
        return taken - {"conditions", "ties"}

    def own_effects(self) -> Iterator[tuple[str, Effect]]:
        """Yields the effects that the game has apart from its content, each with the entry that holds it."""
        return iter(())

    def faults(self, content: Content) -> Iterator[tuple[str, str]]:
        assert isinstance(content, SheetContent)
        yield from checking_amounts.faults(content, self, self.own_effects())
        for section in ("fields", "threat_fields", "pools"):
            for key, field in getattr(content, section).items():
                shares_a_stat = section == "threat_fields" and key in self.stats
                if not (field.attribute or shares_a_stat) and key in (*self.own_words(), *content.switches):
                    yield f"{section}.{key}", "the game's sheets already have something with this id."
                if field.attribute and field.basis == "homebrew":
                    yield f"{section}.{key}.attribute", "“attribute” is not a key here."

    def worked_out(self, play: Play, effect: Effect, cause: Cause, kept_as: str = "") -> Effect | None:
        return working_out.effect_of(play, effect, cause, kept_as) if effect.worked else effect

    def after_step(self, play: Play, arguments: Iterable[object]) -> None:
        if self.worked_stats:
            worked_stats.follow(play)
        super().after_step(play, arguments)

    def _owned(self, world: World) -> Iterator[tuple[Character, Owning, Threat]]:
        """Yields whatever the PCs own, each with its owner and the field that holds it."""
        if not any(isinstance(field, Owning) for field in values.declared(world).of_pcs.values()):
            return
        for pc in world.peek(Character):
            for field in values.fields_that_are(Owning, world, pc):
                if owned := field.owned(world, pc):
                    yield pc, field, owned

    def owner_of(self, world: World, who: Threat) -> Character | None:
        known = (
            pc for pc, field, owned in self._owned(world) if owned.id == who.id and field.public is not False
        )
        return next(known, None)

    def on_top_of(self, world: World, who: Someone, field: SheetField) -> list[Term]:
        """Lists what counts beside a number on a sheet, as worn armor does beside the sheet's own."""
        return []

    def field_term(self, world: World, roll: Roll, name: str) -> Term | None:
        return bearing.term_of(world, roll, name)

    def roll_terms(self, play: Play, roll: Roll) -> list[Term]:
        return bearing.terms(play, roll)

    def score(self, world: World, roll: Roll) -> tuple[int, Band]:
        total, band = self.unlifted(world, roll)
        return total, shifting.lifted(world, roll, band)

    def unlifted(self, world: World, roll: Roll) -> tuple[int, Band]:
        """Returns a roll's score before any `lift`. A game that scores in its own way overrides this."""
        return super().score(world, roll)

    def require_costs(self, world: World, roll: Roll) -> None:
        paying.require_costs(world, roll)

    def pay_costs(self, play: Play, roll: Roll) -> None:
        paying.pay_costs(play, roll)
        working_out.remember(play, roll)

    def after_roll(self, play: Play, roll: Roll) -> None:
        who = play.get(roll.who, Character)
        for field in bearing.marks_on(play, who, roll.stat):
            if field.xp:
                self.mark_experience(play, who, field.xp, field.label)

    def session_starts(self, play: Play) -> None:
        changing.reset_for_session(play)

    def holds(self, world: World, who: Someone, condition: str) -> bool:
        return super().holds(world, who, condition) or bearing.holds(world, who, condition)

    def pick_on_sheet(self, play: Play, who: Someone | None, word: str) -> bool:
        return marking.answer(play, who, word)

    def belongings(self, world: World, who: Someone) -> list[str]:
        ties = [
            (pc, field)
            for pc in world.all(Character)
            for field, tie in every_tie(world, pc)
            if tie.to == who.id
        ]
        owning = [(pc, field) for pc, field, owned in self._owned(world) if owned.id == who.id]
        return [
            *(f"{pc.name}'s {field.tie_name}" for pc, field in ties),
            *(f"{pc.name}'s {field.label}" for pc, field in owning),
        ]

    def on_stage(self, world: World) -> dict[int, bool]:
        found = {owned.id: False for _, field, owned in self._owned(world) if field.public is not False}
        if any(isinstance(field, TiesField) for field in values.declared(world).of_pcs.values()):
            ties = (each for pc in world.peek(Character) for each in every_tie(world, pc))
            found |= {tie.to: False for field, tie in ties if field.public is not False}
        return found

    def seen_fields(self, world: World, who: Threat | Campaign) -> dict[str, Any]:
        public = [field for field in values.fields_of(world, who).values() if field.is_public(world, who)]
        seen = {key for field in public for key in field.sheet_keys}
        return {key: value for key, value in who.sheet.items() if key in seen}

    def hidden_fields(self, content: Content) -> Collection[str]:
        assert isinstance(content, SheetContent)
        return [key for id_ in content.hidden for key in content.fields[id_].sheet_keys]

    def seen_content(self, content: Content) -> Content:
        assert isinstance(content, SheetContent)
        return content.without_hidden if content.hidden else content
