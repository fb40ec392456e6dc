"""Making threats, and where each stands. Players see none of this, and only the MC changes it."""

from collections.abc import Callable
from typing import TypeVar

from mc_rules.campaign import people, presence
from mc_rules.core import limits
from mc_rules.core.business import Roll
from mc_rules.core.entities import Prepared, Threat
from mc_rules.core.facts import Deed
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.story import Scene
from mc_rules.core.words import fold, listed

T = TypeVar("T", bound=Threat)

PLACES = ("north", "south", "east", "west", "above", "below", "inside", "outside")


def _say(play: Play, who: Prepared, text: str) -> None:
    play.say("threat", text, who, private=True)


def create(play: Play, name: str, make: Callable[[str], T], count: int | None = None) -> list[T]:
    """Makes a threat. With `count` it makes several alike, numbered after any earlier ones of that name."""
    if count is not None and not 1 <= count <= limits.AT_ONCE:
        raise Refusal(f"Add between 1 and {limits.AT_ONCE} at once.")
    if count is None:
        made = [people.introduce(play, make(people.free_name(play, name)))]
    else:
        made = [
            people.introduce(play, make(people.spare_name(play, name, numbered=True))) for _ in range(count)
        ]
    play.say(
        "threat",
        f"New {'threats' if made[1:] else 'threat'}: {listed(threat.name for threat in made)}",
        *made,
        private=True,
    )
    return made


def unused_names(world: World) -> list[str]:
    """The packs' names that nobody has. The list rotates with each entry, so the first few vary."""
    taken = set(map(fold, world.state.names))
    free = [name for names in world.content.names.values() for name in names if fold(name) not in taken]
    turn = world.state.number * 7 % (len(free) or 1)
    return list(dict.fromkeys(free[turn:] + free[:turn]))


def in_order(world: World) -> list[Threat]:
    """Every threat: those in the scene first, and last the dead and then those that were put away."""
    present = (presence.current_scene(world) or Scene()).present
    near, rest, gone = list[Threat](), list[Threat](), list[Threat]()
    for who in world.state.all(Threat):  # Most are among the rest, who need no sorting.
        (gone if who.away or who.dead else near if who.pinned or who.id in present else rest).append(who)
    for group in (near, gone):
        group.sort(key=lambda t: (t.away, t.dead, not t.pinned, t.id not in present))
    return [*near, *rest, *gone]


def in_the_scene(world: World, joined: bool = True) -> list[Threat]:
    """Lists the threats that are pinned or were lately aimed at, and those who `joined` the current scene."""
    scene = presence.current_scene(world) or Scene()
    near = [who for who in world.state.all(Threat) if who.pinned]
    near += _lately_aimed_at(world, scene)
    if joined:
        near += [who for id_ in scene.present if (who := world.find(id_, Threat))]
    active = {who.id: who for who in near if not (who.dead or who.away or who.removed)}
    return sorted(active.values(), key=lambda who: (not who.pinned, who.number, who.id))


def _lately_aimed_at(world: World, scene: Scene) -> list[Threat]:
    """Lists the targets of this session's open and recent rolls, unless they are known to be elsewhere."""
    # A scene that says where we are has left the targets of earlier moves behind.
    since = max(world.campaign.closed, scene.began if scene.place else 0)
    at_hand = {who.id for who in presence.pcs_at_hand(world)}
    found = []
    for roll in world.all(Roll):
        is_recent = (roll.open or roll.number in world.state.recent) and roll.number >= since
        who = world.find(roll.other, Threat) if is_recent and roll.who in at_hand else None
        if who and roll.number > who.left and not presence.is_elsewhere(world, who):
            found.append(who)
    return found


def pin(play: Play, who: Threat, pinned: bool) -> None:
    who.pinned, who.away = pinned, who.away and not pinned
    if not pinned and (scene := presence.scene_of(play, who)):
        scene.present.remove(who.id)
    _say(play, who, f"{who.name} is {'pinned in' if pinned else 'out of'} the scene")


def shelve(play: Play, who: Threat) -> None:
    who.away, who.pinned = True, False
    _say(play, who, f"{who.name} is put away")
    play.game.forget(play, who)


def bring_back(play: Play, who: Threat) -> None:
    if not (who.away or who.dead):
        raise Refusal(f"{who.name} is neither dead nor put away.")
    who.away = who.dead = False
    _say(play, who, f"{who.name} is back in play")


def ally(play: Play, who: Threat, sort: str = "ally") -> None:
    who.ally = "" if sort.lower() in ("no", "none") else sort
    text = who.does("becomes an ally" if who.ally else "is no longer an ally")
    play.say("threat", text, who, facts=Deed(deed="allies" if who.ally else "unallies"))
