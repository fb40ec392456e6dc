"""Beginning a scene, cutting between the scenes of a split party, and resuming those of the last session."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mc_rules.campaign import presence, wearing_off
from mc_rules.core.business import Boon, Hold
from mc_rules.core.entities import Character, Named, Someone, Threat
from mc_rules.core.facts import SceneBegan
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.story import Place, Scene
from mc_rules.core.words import caseless, listed
from mc_rules.story import scenes, things


class Setting(NamedTuple):
    """What the words after `scene` say: a place, by its id or a new name, who is there, and any title."""

    place: int | str | None = None
    company: tuple[int, ...] = ()
    title: str = ""


class _Wanted(NamedTuple):
    """The scene that a line asks for."""

    place: Place | None
    title: str
    named: list[Someone]

    @property
    def pcs(self) -> list[Character]:
        return [who for who in self.named if isinstance(who, Character)]


def _wanted(play: Play, setting: Setting, at: Place | str | None, company: Sequence[Someone]) -> _Wanted:
    said, ids, title = setting
    place = at or (play.get(said, Place) if isinstance(said, int) else said)
    if at and isinstance(said, str):
        title = said
    named = {who.id: who for who in (*company, *(play.get(id_, Someone) for id_ in ids))}
    return _Wanted(things.or_new(play, Place, place) if place else None, title, list(named.values()))


def set_scene(
    play: Play, setting: Setting | None = None, at: Place | str | None = None, company: Sequence[Someone] = ()
) -> None:
    """Cuts to the scene that the line describes if it is under way, and otherwise begins it."""
    wanted = _wanted(play, setting or Setting(), at, company)
    pcs = wanted.pcs or _who_goes(play, wanted)
    scene = _under_way(play, wanted)
    if scene is None or _starts_over(play, scene, pcs) or _is_a_new_visit(play, scene, wanted):
        _begin(play, wanted, pcs)
        return
    was_suspended = scene.suspended
    _cut(play, scene, wanted.named)
    if was_suspended:
        _warn_of_those_left_over(play)


def go_back(play: Play, setting: Setting | None = None) -> None:
    """Cuts to a scene by its place, its title or someone in it, or else to the one that was last left."""
    if setting is None:
        waiting = presence.waiting_scenes(play)
        _cut(play, _require_one(play, waiting[::-1]))
        return
    wanted = _wanted(play, setting, None, ())
    if scene := _under_way(play, wanted) or _scene_holding(play, wanted):
        _cut(play, scene, wanted.named)
    else:
        _begin(play, wanted, wanted.pcs or _found_there(play, wanted) or _who_goes(play, wanted))


def meanwhile(play: Play, setting: Setting | None = None) -> None:
    """Turns to the PCs who are not in the current scene: by default, to those who have waited longest."""
    if setting is None:
        _cut(play, _require_one(play, presence.waiting_scenes(play)))
        return
    wanted = _wanted(play, setting, None, ())
    if scene := _under_way(play, wanted) or _scene_holding(play, wanted):
        _cut(play, scene, wanted.named)
    else:
        pcs = wanted.pcs or _found_there(play, wanted) or _the_others(play) or _who_goes(play, wanted)
        _begin(play, wanted, pcs)


def _require_one(play: Play, waiting: Sequence[Scene]) -> Scene:
    """Returns the first of some scenes that has a PC in it, or failing that a suspended one."""
    for scene in (*waiting, *presence.suspended_scenes(play)):
        if presence.pcs_in(play, scene):
            return scene
    raise Refusal("No other scene is waiting. Begin one with: scene PLACE WHO…")


def _the_others(play: Play) -> list[Character]:
    """Lists the PCs whom a new scene that is set "meanwhile" must be about."""
    if presence.current_scene(play) is None:
        return []
    groups = [presence.pcs_in(play, scene) for scene in presence.waiting_scenes(play)]
    groups = [group for group in groups if group]
    if unplaced := presence.pcs_in_no_scene(play):
        return unplaced
    if len(groups) > 1:
        raise Refusal(f"Say who is there: {listed((pc.name for group in groups for pc in group), 'or')}.")
    return groups[0] if groups else []


def _is_in_a_set_scene(play: Play, pc: Character) -> bool:
    scene = presence.scene_of(play, pc)
    return scene is not None and bool(scene.began)


def _found_there(play: Play, wanted: _Wanted) -> list[Character]:
    """Lists the PCs who are recorded to be at a scene's place, and have no scene yet."""
    if wanted.place is None:
        return []
    return [
        pc for pc in play.here(Character) if pc.at == wanted.place.id and not _is_in_a_set_scene(play, pc)
    ]


def _are_apart(play: Play, pcs: Sequence[Character]) -> bool:
    """Whether some PCs are in different scenes or, having none, at different places."""
    scenes_of = ((pc, presence.scene_of(play, pc)) for pc in pcs)
    return len({scene.id if scene and scene.began else pc.at for pc, scene in scenes_of}) > 1


def _who_goes(play: Play, wanted: _Wanted) -> list[Character]:
    """Decides who is in a scene that names no PC.

    A place takes the whole party, but for anyone who is fighting in another scene. A mere title leaves the
    other scenes as they are, and so does a place at which some PCs already wait.
    """
    fighting = play.game.on_stage(play)
    is_a_cut = bool(_found_there(play, wanted))

    def stays(pc: Character) -> bool:
        if is_a_cut and _is_in_a_set_scene(play, pc):
            return True
        is_left_over = bool(scenes.current(play).began) and pc in _left_over_pcs(play)
        is_apart = presence.is_elsewhere(play, pc) or is_left_over
        return is_apart and (wanted.place is None or fighting.get(pc.id, False))

    return [pc for pc in play.here(Character) if not stays(pc)]


def _left_over_pcs(play: Play) -> list[Character]:
    """Lists the PCs whose scene from an earlier session has yet to be taken up."""
    suspended = presence.suspended_scenes(play)
    return [pc for pc in presence.pcs_in_no_scene(play) if any(presence.is_in(s, pc) for s in suspended)]


def _under_way(play: Play, wanted: _Wanted) -> Scene | None:
    """Finds the scene, open or suspended, that a line describes."""
    current = presence.current_scene(play)
    for scene in [*presence.waiting_scenes(play), *([current] if current else [])]:
        if _fits(play, scene, wanted):
            return scene
    # Last session's place with other people at it is a new visit.
    threats = [who.id for who in wanted.named if isinstance(who, Threat)]
    for scene in presence.suspended_scenes(play):
        if _fits(play, scene, wanted) and set(threats) <= set(scene.present):
            return scene
    return None


def _fits(play: Play, scene: Scene, wanted: _Wanted) -> bool:
    if wanted.title:
        is_same_place = wanted.place is None or wanted.place.id == scene.place
        return is_same_place and caseless(wanted.title) == caseless(scene.name)
    if wanted.place:
        return wanted.place.id == scene.place
    is_everyone_there = all(presence.is_in(scene, who) for who in wanted.named)
    return bool(wanted.pcs) and is_everyone_there and scene.waiting_since is not None


def _scene_holding(play: Play, wanted: _Wanted) -> Scene | None:
    """Finds the scene of the people whom a line names, if it says nothing else."""
    if wanted.place or wanted.title or not wanted.named:
        return None
    for scene in [*presence.open_scenes(play), *presence.suspended_scenes(play)]:
        if all(presence.is_in(scene, who) for who in wanted.named):
            return scene
    return None


def _starts_over(play: Play, scene: Scene, pcs: Sequence[Character]) -> bool:
    """Whether a line sets the only scene again with the same PCs, which makes it a new one."""
    is_the_only_one = presence.open_scenes(play) == [scene]
    return is_the_only_one and _ids(pcs) == _ids(presence.pcs_in(play, scene))


def _is_a_new_visit(play: Play, scene: Scene, wanted: _Wanted) -> bool:
    """Whether a line says who is at last session's place, and they are not just those who were left there."""
    if not (scene.suspended and wanted.named and (wanted.place or wanted.title)):
        return False
    threats = {who.id for who in wanted.named if isinstance(who, Threat)}
    has_the_same_pcs = not wanted.pcs or _ids(wanted.pcs) == _ids(presence.pcs_in(play, scene))
    return not has_the_same_pcs or threats != _ids(scenes.present(play, scene))


def _ids(everyone: Iterable[Someone]) -> set[int]:
    return {who.id for who in everyone}


def _begin(play: Play, wanted: _Wanted, pcs: Sequence[Character]) -> None:
    old, pinned = presence.current_scene(play), _pinned(play)
    is_whole_party = all(pc in pcs for pc in play.here(Character))
    # Only a party that moves as one goes without saying.
    unnamed = [pc for pc in pcs if pc not in wanted.named]
    company = wanted.named if is_whole_party and not _are_apart(play, pcs) else wanted.named + unnamed
    scene = _add(play, wanted.place, wanted.title)
    _turn_to(play, scene)
    _announce(play, scene, company, pcs)
    _bring(play, scene, [*company, *pcs])
    if is_whole_party:
        _leave_nobody_behind(play, scene)
        scene.present, scene.whole_party = [who.id for who in wanted.named], True
    if old and play.find(old.id, Scene):
        scenes.end_if_deserted(play, old, scene)
    # Pins outlast a scene that is only a title. One that says where we are, or who is there, ends them.
    pins_go_on = not (wanted.place or wanted.named or (old and play.find(old.id, Scene)))
    for who in pinned:
        who.pinned = pins_go_on or who.id in scene.present
    wearing_off.ask(play, "scene")
    scene.stale = _left_over(play)


def _add(play: Play, place: Place | None, title: str = "") -> Scene:
    """Adds a scene that has nobody in it, and waits."""
    scene = scenes.new(play)
    scene.name, scene.place, scene.began = title, place.id if place else None, play.number
    scene.whole_party, scene.waiting_since = False, play.number
    return scene


def _leave_nobody_behind(play: Play, scene: Scene) -> None:
    """Ends every other scene. An absent player's PC is with the party when they return."""
    for other in play.all(Scene):
        if other is not scene:
            scenes.end(play, other, scene)


def _left_over(play: Play) -> list[int]:
    """Lists the hold and bonuses that a new scene offers to end."""
    # Hold that a session's start gave is meant for the whole session.
    held = [each for each in play.all(Hold) if play.move(each.move).trigger != "session-start"]
    kept: list[Hold | Boon] = [*held, *play.all(Boon)]
    return [each.id for each in kept if not presence.is_elsewhere(play, play.get(each.who, Someone))]


def _has_been_played(scene: Scene) -> bool:
    """Whether the table has ever turned to a scene. It has not if a PC was only sent there."""
    return scene.waiting_since != scene.began


def _cut(play: Play, scene: Scene, named: Sequence[Someone] = ()) -> None:
    """Turns to a scene that is under way. Whoever is named joins it."""
    is_resumed = _has_been_played(scene)
    newcomers = []
    if scene.suspended:
        _replace_a_stand_in(play, scene)
        _reopen(play, scene, named)
        newcomers = [pc for pc in play.here(Character) if pc in named and not presence.is_in(scene, pc)]
    old = presence.current_scene(play)
    _turn_to(play, scene)
    there = [who for who in named if who not in newcomers]
    pcs = presence.pcs_in(play, scene)
    pcs += [who for who in there if isinstance(who, Character) and who not in pcs]
    company = {who.id: who for who in (*pcs, *scenes.present(play, scene), *there)}
    _announce(play, scene, [who for who in company.values() if not who.dead], pcs, is_resumed)
    for pc in newcomers:
        scenes.send(play, pc, scene)
    _bring(play, scene, there)
    for who in scenes.present(play, scene):
        scenes.see(play, who, scene)
    if old and play.find(old.id, Scene):
        scenes.end_if_deserted(play, old, scene)


def _announce(
    play: Play, scene: Scene, company: Sequence[Someone], pcs: Sequence[Character], is_resumed: bool = False
) -> None:
    """Tells the table of a scene. One that only waits names no place that they have yet to see."""
    waits = scene.waiting_since is not None
    if waits:
        opening, where = "Another scene waits", scenes.known_place(play, scene)
    else:
        opening, where = "Back to the scene" if is_resumed else "A new scene", scenes.place(play, scene)
    facts = SceneBegan(
        place=where.id if where else None,
        name=scene.name,
        scene=scene.id,
        pcs=tuple(pc.id for pc in pcs),
        is_resumed=is_resumed,
        waits=waits,
    )
    called = scenes.title_of(play, facts)
    text = f"{opening}: {called}" if called else opening
    if company:
        text += f", with {listed(who.name for who in company)}"
    play.say(scenes.SCENE, text, where, *company, facts=facts)
    # It leads its entry, ahead of a place that the same line made.
    earlier = [event for event in play.events[:-1] if event.kind == scenes.SCENE]
    play.events.insert(len(earlier), play.events.pop())
    if where:
        scenes.see(play, where, scene)


def _bring(play: Play, scene: Scene, everyone: Sequence[Someone]) -> None:
    for who in {who.id: who for who in everyone}.values():
        if who.dead or (isinstance(who, Character) and who.fate):
            play.warn(f"{who.name} is {who.fate if isinstance(who, Character) else 'dead'}.")
        if isinstance(who, Threat):
            who.away = False
            scenes.join(play, who, scene, quietly=True)
        else:
            scenes.move(play, who, scene)


def _pinned(play: Play) -> list[Threat]:
    return [play.get(who.id, Threat) for who in play.peek(Threat) if who.pinned]


def _put_pins_away(play: Play, scene: Scene) -> None:
    pinned = _pinned(play)
    scene.pins = [who.id for who in pinned]
    for who in pinned:
        who.pinned = False


def _turn_to(play: Play, scene: Scene) -> None:
    """Makes a scene the current one. The one that was current waits, and keeps its pins."""
    old = presence.current_scene(play)
    if old is not None and old is not scene:
        scenes.name_each_pc(play, old)
        old.waiting_since = play.number
        _put_pins_away(play, old)
    for who in (play.get(id_, Threat) for id_ in scene.pins):
        who.pinned = not (who.dead or who.away or who.removed)
    scene.waiting_since, scene.pins = None, []


def put_at(play: Play, who: Named, place: Place | str | None) -> None:
    """Says where someone is to be found, which takes them out of a scene that is set elsewhere.

    A threat does not come on stage by it. While there is a scene, a PC goes to the one at that place, or
    waits there in a new one.
    """
    found = things.put_at(play, who, place)
    scene = presence.scene_of(play, who) if isinstance(who, Someone) else presence.current_scene(play)
    if isinstance(who, Character):
        is_on_the_way = found and (scene is None or scene.place != found.id)
        if found and is_on_the_way and who.here and scenes.current(play).began:
            there = [each for each in presence.open_scenes(play) if each.place == found.id]
            scenes.name_each_pc(play, scenes.current(play))
            scenes.send(play, who, there[0] if there else _add(play, found))
        elif found:
            _leave_suspended_scenes(play, who, found)
    elif (scene or scenes.current(play)).place not in (None, who.at):
        scenes.leave(play, who)


def _leave_suspended_scenes(play: Play, who: Character, gone_to: Place) -> None:
    """Takes a PC out of a scene that a session closed on, if it is set at some other place."""
    for scene in presence.suspended_scenes(play):
        if presence.is_in(scene, who) and scene.place not in (None, gone_to.id):
            scenes.take_out(play, who, scene)
            play.game.changes_scene(play, who, scene, None)
            scenes.end_if_deserted(play, scene, None)


def suspend(play: Play) -> None:
    """Suspends the open scenes as a session closes. Their PCs leave any that an earlier session left."""
    for older in presence.suspended_scenes(play):
        older.waiting_since = older.waiting_since or play.number
        for pc in presence.pcs_in(play, older):
            if presence.scene_of(play, pc):
                scenes.take_out(play, pc, older)
        scenes.end_if_deserted(play, older, None)
    if current := presence.current_scene(play):
        _put_pins_away(play, current)
    for scene in presence.open_scenes(play):
        scene.suspended = True


def _reopen(play: Play, scene: Scene, named: Sequence[Someone] = ()) -> None:
    """Opens a suspended scene again. It waits, until the caller turns to it.

    Someone who has died or come back in private since then is left out of it, unless they are `named`.
    """
    for who in scenes.present(play, scene):
        if "dead" in who.last_known and who not in named:
            scenes.leave(play, who)
    scene.suspended, scene.waiting_since = False, scene.waiting_since or play.number


def _replace_a_stand_in(play: Play, scene: Scene) -> None:
    """Ends a current scene that no line began, and brings its people into another."""
    untitled = presence.current_scene(play)
    if untitled and not untitled.began:
        for who in scenes.present(play, untitled):
            scenes.move(play, who, scene)
        scenes.end(play, untitled, scene)


def _warn_of_those_left_over(play: Play) -> None:
    if pcs := _left_over_pcs(play):
        names, first = listed(pc.name for pc in pcs), pcs[0].name
        play.warn(
            f"{names} {'are' if len(pcs) > 1 else 'is'} not in this scene. To cut to where they were left: "
            f"meanwhile. To bring one here: {first} enters"
        )


def _keep_waiting(play: Play, scene: Scene) -> None:
    """Takes up a suspended scene without turning to it."""
    _reopen(play, scene)
    pcs = presence.pcs_in(play, scene)
    living = [who for who in scenes.present(play, scene) if not who.dead]
    _announce(play, scene, [*pcs, *living], pcs, _has_been_played(scene))


def resume(play: Play, goes_on: bool = True) -> None:
    """Takes up the scenes that the last session closed on, or ends them."""
    suspended = presence.suspended_scenes(play)
    if not suspended:
        raise Refusal("No scene is left over from the last session.")
    if goes_on:
        _cut(play, suspended[0])
        for scene in presence.suspended_scenes(play):
            _keep_waiting(play, scene)
        return
    play.say("reminder", "The scenes of the last session are over", private=True)
    for scene in suspended:
        scenes.end(play, scene, None)
