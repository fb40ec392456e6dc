"""The type of field that holds a band, a vehicle or a beast."""

from typing import Any

from mc_rules.campaign import people, threats
from mc_rules.core.entities import Character, Someone, Threat, Tie
from mc_rules.core.game import Cause
from mc_rules.core.pack_format import Effect
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.sheet import values
from mc_rules.sheet.field import FIELD as FIELD
from mc_rules.sheet.field import Holder, Owning


class OwnedField(Owning, called="owned"):
    """Something that is an NPC in its own right, with a threat's fields. Its owner's player sees those."""

    holds = Tie
    can_be_a_pool = False

    def misfit(self, value: object) -> str:
        return "left out, since each character names their own"

    def owned(self, world: World, who: Holder) -> Threat | None:
        ties = who.ties.get(self.id, []) if isinstance(who, Someone) else []
        found = (world.find(tie.to, Threat) for tie in ties)
        return next((each for each in found if each and not each.removed), None)

    def shown(self, world: World, who: Holder) -> str:
        owned = self.owned(world, who)
        return owned.name if owned else ""

    def dumped(self, world: World, who: Holder) -> dict[str, object]:
        return {self.id: self.shown(world, who) or None}

    def _calling(self, who: Holder) -> str:
        """Returns what the list of threats says of one that is theirs."""
        return f"{who.name}'s {self.label}"

    def reset(self, who: Holder) -> None:
        assert isinstance(who, Someone)
        who.ties.pop(self.id, None)

    def _called(self, play: Play, name: str) -> Threat:
        """Returns the threat that has a name. If nobody has it, one is made."""
        known = people.bearer(play, people.as_name(name))
        if known is None:
            (made,) = threats.create(play, name, lambda free: play.game.own(Threat)(name=free))
            for field in values.fields_of(play, made).values():
                field.begin(play, made)
            return made
        if not isinstance(known, Threat):
            raise Refusal(f"{known.name} is no NPC, and so cannot be someone's {self.label}.")
        return known

    def _release(self, play: Play, who: Someone) -> None:
        if (before := self.owned(play, who)) and before.ally == self._calling(who):
            before.ally = ""
        self.reset(who)

    def write(self, play: Play, who: Holder, value: Any, is_new: bool = False) -> None:
        """Gives them the NPC of this name, and takes it from any other owner. With no name they have none."""
        assert isinstance(who, Someone)
        self._release(play, who)
        if not value:
            self.tell_value(play, who)
            return
        owned = self._called(play, value)
        people.require_two(who, owned)
        for pc in play.all(Character):
            for field in values.fields_that_are(OwnedField, play, pc):
                if field.owned(play, pc) is owned:
                    field.write(play, pc, "")
        who.ties[self.id] = [Tie(to=owned.id)]
        is_public = self.is_public(play, who)
        if is_public:
            owned.ally = self._calling(who)
        play.say(
            FIELD, f"{who.name}: {self.news(play, who)}", who, owned, private=not is_public, field=self.id
        )

    def set_by(self, play: Play, who: Holder, effect: Effect, cause: Cause) -> None:
        """Gives them a new one, named after them unless the effect has a `text`. Amount 0 takes it away."""
        if effect.amount == 0:
            self.write(play, who, "")
        elif not self.owned(play, who):
            self.write(play, who, people.spare_name(play, effect.text or self._calling(who)))
