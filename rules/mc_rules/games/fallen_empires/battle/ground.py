"""The ground of a battle: the room that it gives, the distance between a pair, and a stronghold's walls."""

from mc_rules.battle import joining
from mc_rules.battle.entities import Battle
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.games.fallen_empires.battle import reach
from mc_rules.games.fallen_empires.model.content import DISTANCES, Distance
from mc_rules.games.fallen_empires.model.entities import FallenBattle, Fighter, Pc, SpacedPair

STEPS = {"closer": 1, "further": -1}


def start(play: Play, ground: Distance | None = None, everyone: joining.LineUp = ()) -> None:
    """Starts a battle. In mid-battle it changes the ground, or brings more in."""

    def set_ground(battle: Battle) -> str:
        assert isinstance(battle, FallenBattle)
        battle.ground = ground or battle.ground
        return f"no further apart than {battle.ground}"

    joining.start(play, everyone, set_ground)


def versus(play: Play, who: Fighter, other: Fighter, distance: str | None = None) -> None:
    """Pairs two up. `distance` is one of the distances, a step from `STEPS`, or `auto`."""
    pair = joining.engage(play, who, other)
    assert isinstance(pair, SpacedPair)
    if distance in STEPS:
        now = reach.spacing(play, who, other).distance
        place = DISTANCES.index(now) + STEPS[distance]
        if not 0 <= place < len(DISTANCES):
            raise Refusal(f"There is nothing {distance} than {now}.")
        pair.distance = DISTANCES[place]
    elif distance:
        pair.distance = next((each for each in DISTANCES if each == distance), None)
    spacing, ground = reach.spacing(play, who, other), reach.ground_of(play, who, other)
    text = f"The distance between {who.name} and {other.name} is {spacing.distance} ({spacing.why})"
    play.say("battle", text, who, other, private=True)
    if DISTANCES.index(spacing.distance) < DISTANCES.index(ground):
        play.warn(f"That is further than this ground allows ({ground}).")


def man_walls(play: Play, who: Fighter, owner: Pc | None = None) -> None:
    """Puts someone behind the defences of `owner`'s stronghold. With no owner, they leave the walls."""
    battle = joining.enter(play, who, beside=owner)
    assert isinstance(battle, FallenBattle)
    if owner is None:
        if battle.walls.pop(who.id, None) is None:
            raise Refusal(f"Say whose stronghold {who.name} defends.")
        play.say("battle", who.does("leaves the defences"), who)
        return
    if not owner.holding("stronghold"):
        raise Refusal(f"{owner.name} has no stronghold.")
    battle.walls[who.id] = owner.id
    play.say("battle", who.does(f"defends {owner.name}'s stronghold"), who)
