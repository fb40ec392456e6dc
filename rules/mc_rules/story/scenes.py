"""The scene: where we are and who is there, and so who has been met, and where they were seen."""

from collections.abc import Sequence

from mc_rules.campaign import wearing_off
from mc_rules.campaign.gaps import GAP
from mc_rules.core.business import Boon, Hold
from mc_rules.core.entities import Character, Named, Prepared, Sighting, Someone, Threat
from mc_rules.core.events import Event
from mc_rules.core.facts import SceneBegan
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.story import Place, Scene
from mc_rules.core.words import listed
from mc_rules.moves import boons, holds

SCENE = "scene"
"""The kind of the event that begins a scene. It is tagged with the place and with those who were there."""
MEETING = "meeting"
"""The kind of the event in which the party first meets someone. It is tagged with the place too."""


def current(world: World) -> Scene:
    """Before the first scene this is a blank one."""
    return world.one(Scene) or Scene()


def draft(play: Play) -> Scene:
    kind = play.game.stored[Scene.stored_as]
    assert issubclass(kind, Scene)
    return play.one(Scene) or play.add(kind())


def place(world: World) -> Place | None:
    found = world.find(current(world).place, Place)
    return None if found is None or found.removed else found


def title(world: World) -> str:
    where = place(world)
    return title_of(world, SceneBegan(place=where.id if where else None, name=current(world).name))


def title_of(world: World, began: SceneBegan) -> str:
    """Returns what a scene was called. Its place goes by the name that it has now."""
    found = world.find(began.place, Place)
    return began.name if began.name not in ("", GAP) else found.name if found else ""


def present(world: World) -> list[Threat]:
    """The threats who are in the scene, in the order in which they came. The dead are among them."""
    found = (world.find(id_, Threat) for id_ in current(world).present)
    return [who for who in found if who and not (who.removed or who.away)]


def now(world: World) -> Sighting:
    scene = current(world)
    return Sighting(
        session=world.campaign.session,
        entry=world.state.number,
        scene=scene.began,
        place=scene.place,
        name=scene.name,
    )


def see(play: Play, who: Prepared) -> None:
    here, last = now(play), who.last_seen
    who.met, who.first_seen = True, who.first_seen or here
    if last is None or (last.session, last.scene) != (here.session, here.scene):
        who.last_seen = here


def join(play: Play, who: Threat, quietly: bool = False) -> None:
    """Brings a threat on stage: they are met, and are in the scene and at its place."""
    where, scene = place(play), play.one(Scene)
    if not who.met:
        text = f"The party meets {who.name}" + (f" at {where.name}" if where else "")
        play.say(MEETING, text, who, where)
    elif scene and who.id not in scene.present and not quietly:
        play.say("arrival", who.does("joins the scene"), who, where, private=True)
    see(play, who)
    if scene and who.id not in scene.present:
        scene.present.append(who.id)
    if where:
        who.at = where.id


def leave(play: Play, who: Named) -> None:
    if who.id in (scene := current(play)).present:
        scene.present.remove(who.id)
    if isinstance(who, Threat):
        who.pinned = False


def go_off(play: Play, who: Threat) -> None:
    """They leave, and the moves that were lately made on them no longer keep them here."""
    leave(play, who)
    who.left = play.number


def enter(play: Play, who: Threat) -> None:
    if who.id in draft(play).present:
        raise Refusal(f"{who.name} is already in the scene.")
    if who.met:
        play.say("arrival", who.does("joins the scene"), who, place(play))
    who.away = False
    join(play, who, quietly=True)


def depart(play: Play, who: Threat) -> None:
    if not (who.pinned or who.id in current(play).present):
        raise Refusal(f"{who.name} is not in the scene.")
    go_off(play, who)
    play.say("arrival", who.does("leaves the scene"), who)


def begin(play: Play, where: Place | None = None, everyone: Sequence[Someone] = (), name: str = "") -> None:
    """Pins outlast a scene that is only free text. One that says where we are, or who is there, ends them."""
    scene = draft(play)
    everyone = list({who.id: who for who in everyone}.values())
    scene.name, scene.place, scene.began = name, where.id if where else None, play.number
    scene.present = [who.id for who in everyone]
    for pinned in play.state.all(Threat) if where or everyone else ():
        if pinned.pinned and pinned.id not in scene.present:
            play.get(pinned.id, Threat).pinned = False
    called = name or (where.name if where else "")
    company = f", with {listed(who.name for who in everyone)}" if everyone else ""
    facts = SceneBegan(place=scene.place, name=name).as_data()
    event = Event(kind=SCENE, text=f"A new scene{called and f': {called}'}{company}", data=facts)
    event.who = tuple(each.id for each in (where, *everyone) if each)
    play.events.insert(0, event)
    if where:
        see(play, where)
    for who in everyone:
        if who.dead:
            play.warn(f"{who.name} is dead.")
        if isinstance(who, Threat):
            who.away = False
            join(play, who, quietly=True)
    wearing_off.ask(play, "scene")
    # Hold that a session's start gave is meant for the whole session.
    held = [each for each in play.all(Hold) if play.move(each.move).trigger != "session-start"]
    scene.stale = [each.id for each in (*held, *play.all(Boon))]


def stale(world: World) -> list[Hold | Boon]:
    """The hold and bonuses from before this scene that are still unspent."""
    found = (world.find(id_, Hold) or world.find(id_, Boon) for id_ in current(world).stale)
    return [each for each in found if each]


def describe(world: World, kept: Hold | Boon) -> str:
    if isinstance(kept, Hold):
        return f"{world.name(kept.holder)}: hold {kept.left} ({holds.describe(world, kept)})"
    return f"{world.name(kept.who)}: {boons.describe(world, kept)}"


def lapse(play: Play, who: Character | None = None, lapses: bool = True) -> None:
    """Answers a new scene's offer, for one PC or for everyone."""
    found = [each for each in stale(play) if who is None or each.who == who.id]
    if not found:
        raise Refusal("No hold or bonus is left over from before this scene.")
    scene = draft(play)
    scene.stale = [id_ for id_ in scene.stale if id_ not in {each.id for each in found}]
    if not lapses:
        play.say("modifier", "Hold and bonuses from before this scene are kept", private=True)
        return
    for each in found:
        play.say("modifier", f"{describe(play, each)} lapses", play.get(each.who, Someone))
        play.mention(holds.over(each) if isinstance(each, Hold) else each.other)
    play.delete(*found)
