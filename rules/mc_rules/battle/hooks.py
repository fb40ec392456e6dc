"""What a game may tell the rules of battle about itself."""

from contextlib import AbstractContextManager, nullcontext
from typing import Any

from mc_rules.battle.blows import Blow
from mc_rules.battle.entities import BATTLE, BaseExchange, BaseSide
from mc_rules.core.business import Boon, Business, Offer
from mc_rules.core.entities import Someone, Threat
from mc_rules.core.play import Play
from mc_rules.core.state import World


class BattleHooks:
    """A game defines the first four methods, which are about blows. The rest have defaults that work."""

    def blow_of(self, world: World, clash: BaseExchange[Any], side: BaseSide) -> Blow[Someone]:
        """Works out what one side of an exchange inflicts on the other."""
        raise NotImplementedError

    def prospect(self, world: World, attacker: Someone, victim: Someone) -> Blow[Someone]:
        """Works out what one would inflict on the other as things stand, before any move."""
        raise NotImplementedError

    def tell_blow(self, play: Play, clash: BaseExchange[Any], blow: Blow[Someone]) -> None:
        """Says what a blow comes to, before either of its exchange's blows is marked."""
        raise NotImplementedError

    def suffer_blow(self, play: Play, blow: Blow[Someone]) -> None:
        """Marks a blow on its victim."""
        raise NotImplementedError

    def companions(self, world: World, who: Someone) -> list[Someone]:
        """Lists those who usually fight beside someone: a band's leader, or a leader's bands."""
        return []

    def can_fight(self, world: World, who: Threat) -> bool:
        """Tells whether a threat comes in with everyone in the scene. A drought does not."""
        return True

    def fate(self, world: World, who: Someone, toll: int) -> str:
        """Says how a battle has left someone, as it ends. It is blank if there is nothing to say."""
        return who.does("is dead") if who.dead else ""

    def lasts_a_battle(self, world: World, business: Business) -> bool:
        """Tells whether an offer, a bonus or some hold goes when a battle ends."""
        return isinstance(business, Offer | Boon) and business.lasts == BATTLE

    def leaves_battle(self, play: Play, who: Someone, is_moved_on: bool) -> None:
        """Ends whatever the game keeps about someone only while they fight.

        `is_moved_on` says that they did not get away, and that a line only took them to another scene.
        """

    def keeping_sums(self, play: Play) -> AbstractContextManager[None]:
        """Surrounds a departure or a battle's end, so that each open clash still comes to what it did."""
        return nullcontext()


def hooks_of(world: World) -> BattleHooks:
    """Returns the game's answers. Only a game that has battles runs the rules that ask."""
    assert isinstance(world.game, BattleHooks)
    return world.game
