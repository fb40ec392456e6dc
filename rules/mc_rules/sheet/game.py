"""A game whose packs may declare fields."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from mc_rules.campaign.effects import COMMON_EFFECTS
from mc_rules.core.business import Roll
from mc_rules.core.dice import EDGES, Band
from mc_rules.core.entities import Campaign, Character, Someone, Threat
from mc_rules.core.game import EffectRule
from mc_rules.core.pack_format import Content
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.core.terms import Term
from mc_rules.moves.rolling import COMMON_TAGS
from mc_rules.moves.traits import COMMON_TRAITS
from mc_rules.sheet import bearing, changing, paying, shifting, values
from mc_rules.sheet.effects import SHEET_EFFECTS
from mc_rules.sheet.format import COUNTED, MARKED, SheetContent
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
        rolled = [field.id for field in fields if field.is_rolled]
        lists = [field for field in fields if field.type in (*MARKED, "switch")]
        marks = [word for f in lists for each in (f, *f.options) for word in (each.id, each.name.lower())]
        marks += [stat for field in lists if field.type == "stat-marks" for stat in self.stats]
        chosen = [each.id for field in fields if field.type == "choice" for each in field.options]
        return common | {
            "roll": [*common["roll"], *rolled],
            "when": [*common["when"], *marks, *chosen],
            "field": [field.id for field in fields],
            "field or stat": [*self.stats, *rolled],
            "field to pay with": rolled,
            "number field": [field.id for field in fields if field.type in (*COUNTED, "ties")],
            "condition or list": list(dict.fromkeys(marks)),
            "playbook": list(content.known_playbooks),
        }

    def own_words(self) -> set[str]:
        """What the game's own sheets already hold, and so no field of a pack can be called."""
        sheets = [kind for kind in self.entities if issubclass(kind, Someone)]
        return {*self.stats, *(name for kind in sheets for name in kind.model_fields)} - {
            "conditions",
            "ties",
        }

    def faults(self, content: Content) -> Iterator[tuple[str, str]]:
        assert isinstance(content, SheetContent)
        for section in ("fields", "threat_fields", "pools"):
            for key, field in getattr(content, section).items():
                shares_a_stat = section == "threat_fields" and key in self.stats
                if not (field.attribute or shares_a_stat) and key in (*self.own_words(), *content.switches):
                    yield f"{section}.{key}", "the game's sheets already have something with this id."
                if field.attribute and field.basis == "homebrew":
                    yield f"{section}.{key}.attribute", "“attribute” is not a key here."

    def field_term(self, world: World, roll: Roll, name: str) -> Term | None:
        return bearing.term_of(world, roll, name)

    def roll_terms(self, play: Play, roll: Roll) -> list[Term]:
        return bearing.terms(play, roll)

    def score(self, world: World, roll: Roll) -> tuple[int, Band]:
        total, band = self.unlifted(world, roll)
        return total, shifting.lifted(world, roll, band)

    def unlifted(self, world: World, roll: Roll) -> tuple[int, Band]:
        """A roll's score before any `lift`. A game that scores in its own way overrides this."""
        return super().score(world, roll)

    def require_costs(self, world: World, roll: Roll) -> None:
        paying.require_costs(world, roll)

    def pay_costs(self, play: Play, roll: Roll) -> None:
        paying.pay_costs(play, roll)

    def after_roll(self, play: Play, roll: Roll) -> None:
        who = play.get(roll.who, Character)
        for field in bearing.marks_on(play, who, roll.stat):
            if field.xp:
                self.mark_experience(play, who, field.xp, values.label(field))

    def session_starts(self, play: Play) -> None:
        changing.reset_for_session(play)

    def holds(self, world: World, who: Someone, condition: str) -> bool:
        return super().holds(world, who, condition) or bearing.holds(world, who, condition)

    def belongings(self, world: World, who: Someone) -> list[str]:
        return [
            f"{pc.name}'s {values.tie_name(field)}"
            for pc in world.all(Character)
            for field, tie in values.every_tie(world, pc)
            if tie.to == who.id
        ]

    def on_stage(self, world: World) -> dict[int, bool]:
        if not any(field.type == "ties" for field in values.declared(world).of_pcs.values()):
            return {}
        ties = (each for pc in world.peek(Character) for each in values.every_tie(world, pc))
        return {tie.to: False for field, tie in ties if field.public is not False}

    def seen_fields(self, world: World, who: Threat | Campaign) -> dict[str, Any]:
        seen = [key for key, field in values.fields_of(world, who).items() if values.is_public(field, who)]
        return {key: value for key, value in who.sheet.items() if key.removesuffix(values.MAX) in seen}

    def hidden_fields(self, content: Content) -> Collection[str]:
        assert isinstance(content, SheetContent)
        return [key + end for key in content.hidden for end in ("", values.MAX)]

    def seen_content(self, content: Content) -> Content:
        assert isinstance(content, SheetContent)
        return content.without_hidden if content.hidden else content
