"""The scene: its danger, and the fears that are resisted in it."""

from collections.abc import Sequence

from mc_rules.campaign import people, threats
from mc_rules.core.business import Boon
from mc_rules.core.entities import Someone
from mc_rules.core.play import Play
from mc_rules.core.refusals import Ambiguous, Refusal
from mc_rules.core.state import World
from mc_rules.core.story import Place
from mc_rules.core.terms import Adjustment
from mc_rules.core.words import listed
from mc_rules.games.mythos_world.entities import Horror, Investigator, MythosScene, Resisted
from mc_rules.story import things


def current(world: World) -> MythosScene:
    return world.one(MythosScene) or MythosScene()


def _draft(play: Play) -> MythosScene:
    return play.one(MythosScene) or play.add(MythosScene())


def begin(
    play: Play,
    setting: things.Setting | None = None,
    at: Place | str | None = None,
    company: Sequence[Someone] = (),
) -> None:
    """The last encounter is over, and so is all that lasted for it."""
    things.set_scene(play, setting, at, company)
    _draft(play).danger = 0
    for fear in play.all(Resisted):
        if fear.lasts == "encounter":
            lapse(play, fear)
    play.delete(*(boon for boon in play.all(Boon) if boon.lasts == "battle"))
    for who in play.here(Investigator):
        people.offer_triggered(play, who, "battle")


def danger(play: Play, change: Adjustment) -> None:
    scene = _draft(play)
    if change.on(scene.danger) < 0:
        raise Refusal(f"Danger is {scene.danger}, and cannot fall below 0.")
    scene.danger = change.on(scene.danger)
    play.say("danger", f"Danger is now {scene.danger}", danger=scene.danger)


def frightening(world: World) -> Horror | None:
    """The threat that a fear is about where the line names none: the one in the scene that frightens."""
    near, there = (
        [who for who in threats.in_the_scene(world, joined) if isinstance(who, Horror) and who.fear]
        for joined in (False, True)
    )
    found = near or there
    if len(found) > 1:
        names = listed((who.name for who in found), "or")
        raise Ambiguous(f"Fear of which: {names}? Put its name after the move, or else say of=WHAT.")
    return next(iter(found), None)


def resisted_by(world: World, who: Someone) -> list[Resisted]:
    return [fear for fear in world.all(Resisted) if fear.who == who.id]


def fright(world: World, fear: Resisted) -> str:
    return fear.about or ("this fear" if fear.other is None else world.name(fear.other))


def describe(world: World, fear: Resisted) -> str:
    alike = " and the like" if fear.lasts == "session" else ""
    return f"resists {fright(world, fear)}{alike} for the {fear.lasts}"


def lapse(play: Play, fear: Resisted) -> None:
    who = play.get(fear.who, Someone)
    play.say("fear", f"{who.name} no longer resists {fright(play, fear)}", who)
    play.delete(fear)
