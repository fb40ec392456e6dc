"""A scene: where it is and who comes and goes, and so who has been met, and where they were seen.

`campaign.presence` finds someone's scene, and `cutting` begins scenes and turns from one to another.

A game can keep something for each scene in three ways:

- A plain value, such as how tense it is, is a field of its own subclass of `Scene`.
- An entity, such as a fight, holds `draft(play).id`. The game ends it in `Game.scene_ends`.
- What someone has only while they stay in the scene is ended in `Game.changes_scene`.

The first two wait with their scene, and are suspended and resumed with it.
"""

from mc_rules.campaign import presence
from mc_rules.campaign.gaps import has_a_gap
from mc_rules.core.business import Boon, Hold
from mc_rules.core.entities import Character, Named, Prepared, Sighting, Someone, Threat
from mc_rules.core.facts import Moved, SceneBegan
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.story import Place, Scene
from mc_rules.moves import boons, holds

SCENE = "scene"
"""The kind of the event that turns to a scene. It is tagged with the place and with those who were named."""
MEETING = "meeting"
"""The kind of the event in which the party first meets someone. It is tagged with the place too."""
ARRIVAL = "arrival"
"""The kind of the event in which someone joins or leaves a scene."""


def current(world: World) -> Scene:
    """Returns the current scene, or a blank one if there is none."""
    return presence.current_scene(world) or Scene()


def new(play: Play) -> Scene:
    """Adds an empty scene of the game's own class."""
    kind = play.game.stored[Scene.stored_as]
    assert issubclass(kind, Scene)
    return play.add(kind())


def draft(play: Play) -> Scene:
    """Returns the current scene. If there is none, it adds an untitled one that holds the whole party."""
    return presence.current_scene(play) or new(play)


def place(world: World, scene: Scene | None = None) -> Place | None:
    """Returns the place of a scene, which is the current one unless another is given."""
    found = world.find((scene or current(world)).place, Place)
    return None if found is None or found.removed else found


def title(world: World, scene: Scene | None = None) -> str:
    """Returns what a scene is called, which is the current one unless another is given."""
    scene = scene or current(world)
    where = place(world, scene)
    return title_of(world, SceneBegan(place=where.id if where else None, name=scene.name))


def title_of(world: World, began: SceneBegan) -> str:
    """Returns what a scene was called. Its place goes by the name that it has now."""
    if began.name and not has_a_gap(began.name):
        return began.name
    found = world.find(began.place, Place)
    return found.name if found else ""


def whereabouts(world: World, who: Someone) -> str:
    """Returns the place of the scene that someone is in, or else its title. It is blank for no scene."""
    scene = presence.scene_of(world, who)
    if scene is None:
        return ""
    where = place(world, scene)
    return where.name if where else scene.name


def present(world: World, scene: Scene | None = None) -> list[Threat]:
    """Lists the threats in a scene, in the order in which they came. The dead are among them."""
    found = (world.find(id_, Threat) for id_ in (scene or current(world)).present)
    return [who for who in found if who and not (who.removed or who.away)]


def sighting(world: World, scene: Scene | None) -> Sighting:
    """Returns a record of this moment in a scene, or outside any."""
    scene = scene or Scene()
    return Sighting(
        session=world.campaign.session,
        entry=world.state.number,
        scene=scene.began,
        place=scene.place,
        name=scene.name,
    )


def see(play: Play, who: Prepared, scene: Scene | None) -> None:
    """Records that the party has seen someone or somewhere, in a scene or outside any."""
    here, last = sighting(play, scene), who.last_seen
    who.met, who.first_seen = True, who.first_seen or here
    since = max(play.campaign.closed, who.left if isinstance(who, Threat) else 0, current(play).began)
    if last is None or (last.session, last.scene) != (here.session, here.scene) or last.entry < since:
        who.last_seen = here


def move(play: Play, who: Someone, to: Scene | None) -> None:
    """Takes someone out of whatever scene they are in, even a suspended one, and puts them in another."""
    old = presence.scene_of(play, who)
    if to is not None and to is old:
        return
    left = [each for each in play.all(Scene) if each is not to and _lists(each, who)]
    for scene in left:
        take_out(play, who, scene)
    if to is not None:
        if who.id not in to.present:
            to.present.append(who.id)
        if where := place(play, to):
            who.at = where.id
    if old or left or to:
        play.game.changes_scene(play, who, old or next(iter(left), None), to)
    if isinstance(who, Character):
        for scene in left:
            end_if_deserted(play, scene, to)


def _lists(scene: Scene, who: Someone) -> bool:
    """Whether a scene holds someone, counting a PC whose player has not come."""
    return who.id in scene.present or presence.is_in(scene, who)


def name_each_pc(play: Play, scene: Scene) -> None:
    """Lists a scene's PCs one by one, since it no longer holds whoever turns up."""
    scene.present += [pc.id for pc in presence.pcs_in(play, scene) if pc.id not in scene.present]
    scene.whole_party = False


def take_out(play: Play, who: Someone, scene: Scene) -> None:
    if isinstance(who, Character):
        name_each_pc(play, scene)
    scene.present = [id_ for id_ in scene.present if id_ != who.id]
    scene.pins = [id_ for id_ in scene.pins if id_ != who.id]


def end_if_deserted(play: Play, scene: Scene, sequel: Scene | None) -> None:
    """Ends a scene that has no PC left. The current scene goes on until the table turns from it."""
    if scene is presence.current_scene(play):
        return
    if not any(_lists(scene, pc) for pc in play.in_play(Character)):
        end(play, scene, sequel)


def end(play: Play, scene: Scene, sequel: Scene | None) -> None:
    play.game.scene_ends(play, scene, sequel)
    for who in present(play, scene):
        play.game.changes_scene(play, who, scene, None)
    play.delete(scene)


def known_place(world: World, scene: Scene | None) -> Place | None:
    """Returns a scene's place if the table knows of it. A PC can wait somewhere that it has yet to see."""
    where = place(world, scene) if scene else None
    return where if where and where.met else None


def meeting(they_meet: str, who: Threat, where: Place | None) -> str:
    return f"{they_meet} {who.name}" + (f" at {where.name}" if where else "")


def join(play: Play, who: Threat, scene: Scene | None, quietly: bool = False) -> None:
    """Brings a threat on stage. They are met, and if there is a scene they are in it and at its place."""
    if not who.is_a_being:
        see(play, who, scene)
        return
    where = known_place(play, scene)
    if not who.met:
        play.say(MEETING, meeting("The party meets", who, where), who, where)
    elif scene and who.id not in scene.present and not quietly:
        play.say(ARRIVAL, who.does("joins the scene"), who, where, private=True)
    see(play, who, scene)
    if scene:
        move(play, who, scene)


def leaving(world: World, who: Someone) -> str:
    """Returns the words for someone's going. "The scene" is only ever the one that the table is playing."""
    scene = presence.scene_of(world, who)
    if scene and scene.waiting_since is None:
        return "leaves the scene"
    where = known_place(world, scene)
    return f"leaves {where.name}" if where else "is elsewhere"


def _joining(scene: Scene, where: Place | None) -> str:
    if scene.waiting_since is None:
        return "joins the scene"
    return f"goes to {where.name}" if where else "joins another scene"


def send(play: Play, who: Character, to: Scene | None) -> None:
    """Moves a PC into a scene that is under way, or out of theirs, and tells the table."""
    where = known_place(play, to)
    is_out_of_sight = to is not None and to.waiting_since is not None and where is None
    words = leaving(play, who) if to is None or is_out_of_sight else _joining(to, where)
    facts = Moved(scene=to.id if to else None, place=where.id if where else None)
    play.say(ARRIVAL, who.does(words), who, where, facts=facts)
    move(play, who, to)


def leave(play: Play, who: Named) -> None:
    """Takes a threat out of any scene, without a word."""
    if isinstance(who, Threat):
        move(play, who, None)
        who.pinned = False


def go_off(play: Play, who: Threat) -> None:
    """Has a threat leave, so that the moves lately made on them no longer keep them here."""
    leave(play, who)
    who.left = play.number


def enter(play: Play, who: Someone, friend: Someone | None = None) -> None:
    """Brings someone into the scene that a `friend` is in, or else into the current one."""
    if isinstance(who, Character) and not who.here:
        raise Refusal(f"{who.name} is {who.fate}.")
    scene = presence.scene_of(play, friend) if friend else draft(play)
    if scene is None:
        raise Refusal(f"There is no scene in which {who.name} could join them.")
    if presence.is_in(scene, who):
        raise Refusal(f"{who.name} is already in the scene.")
    if isinstance(who, Character):
        send(play, who, scene)
    elif isinstance(who, Threat):
        if who.met:
            where = known_place(play, scene)
            facts = Moved(scene=scene.id, place=where.id if where else None)
            play.say(ARRIVAL, who.does(_joining(scene, where)), who, where, facts=facts)
        who.away = False
        join(play, who, scene, quietly=True)


def depart(play: Play, who: Someone) -> None:
    is_pinned = isinstance(who, Threat) and who.pinned
    if not (is_pinned or presence.scene_of(play, who)):
        raise Refusal(f"{who.name} is not in the scene.")
    if isinstance(who, Character):
        send(play, who, None)
        who.at = None
    elif isinstance(who, Threat):
        # Someone who is only pinned was never on stage, so the players have no going to see.
        is_offstage = presence.scene_of(play, who) is None
        play.say(ARRIVAL, who.does(leaving(play, who)), who, private=is_offstage, facts=Moved())
        go_off(play, who)


def stale(world: World) -> list[Hold | Boon]:
    """Lists the hold and bonuses from before the current scene that are still unspent."""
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
