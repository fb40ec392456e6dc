"""News of someone or somewhere that the players already know: a death, a return, a new name.

What changes in their sight is told at once. What changes out of it is kept in `Prepared.last_known`, until
a line reveals it or they next see for themselves.
"""

from collections.abc import Sequence
from typing import Any

from pydantic_core import to_jsonable_python

from mc_rules.campaign import presence, secrecy
from mc_rules.core.entities import Prepared, Threat
from mc_rules.core.events import Event
from mc_rules.core.facts import Deed, Moved
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.core.story import Discovery
from mc_rules.core.words import caseless
from mc_rules.story import scenes

NEWS = "news"
"""The kind of the event that tells players what has become of someone or something."""
_NEVER_KEPT_BACK = ("id", "met", "removed")
_BOOKKEEPING = ("acted", "left")


def _in_view(world: World, who: Prepared) -> dict[str, Any]:
    fields = secrecy.open_to_view(world, who)
    return {key: to_jsonable_python(each) for key, each in fields.items() if key not in _NEVER_KEPT_BACK}


def has_news(who: Prepared) -> bool:
    """Whether the players believe something of a threat, place or front that is no longer so."""
    return any(key not in _BOOKKEEPING for key in who.last_known)


def in_words(who: Prepared) -> list[str]:
    """Says what the players have yet to learn, as words that follow "They do not know"."""
    said = []
    if "name" in who.last_known:
        said.append(f"that {secrecy.known_name(who)} is now called {who.name}")
    if isinstance(who, Threat) and "dead" in who.last_known:
        said.append(f"that {who.does('is dead' if who.dead else 'is alive')}")
    if who.last_known.keys() - {"name", "dead", *_BOOKKEEPING}:
        said.append(f"how {who.name} has changed")
    return said


def _tell_the_name(play: Play, who: Prepared, to: Sequence[int] = ()) -> None:
    if "name" in who.last_known:
        text = f"{secrecy.known_name(who)} {'are' if who.is_plural else 'is'} now known as {who.name}"
        play.say(NEWS, text, who, to=to, facts=Deed(deed="renamed", detail=secrecy.known_name(who)))
    if not to:
        who.last_known.pop("name", None)


def tell(play: Play, who: Prepared, to: Sequence[int] = ()) -> None:
    """Tells the table all that has become of someone, or only tells some PCs of it."""
    has_changed = bool(who.last_known.keys() - {"name", "dead", *_BOOKKEEPING})
    _tell_the_name_and_fate(play, who, to)
    if has_changed:
        play.say(NEWS, who.does("has changed"), who, to=to)


def _tell_the_name_and_fate(play: Play, who: Prepared, to: Sequence[int] = ()) -> None:
    """Tells of a new name, a death or a return. The rest may be corrections, and catch up unannounced."""
    _tell_the_name(play, who, to)
    if isinstance(who, Threat) and "dead" in who.last_known:
        text = who.does("is dead" if who.dead else "is alive")
        play.say(NEWS, text, who, to=to, facts=Deed(deed="is-dead" if who.dead else "is-alive"))
    if not to:
        who.last_known = {}


def _keep_back(play: Play, was: Prepared, who: Prepared) -> bool:
    """Notes what the players still believe. Returns whether this step changed anything that they know."""
    before, now = _in_view(play.before, was), _in_view(play, who)
    changed = {key: before[key] for key in before.keys() & now.keys() if before[key] != now[key]}
    believed = changed | who.last_known
    who.last_known = {key: believed[key] for key in sorted(believed) if believed[key] != now.get(key)}
    return bool(changed)


def _known_and_touched(play: Play) -> list[tuple[Prepared, Prepared]]:
    """Pairs each thing that this step has reached for, and that any player knew of, with how it stood."""
    found = []
    for who in play.touched(Prepared):
        was = play.state.entities.get(who.id)
        if not (who.met or who.told):
            who.last_known = {}
        elif isinstance(was, Prepared) and (was.met or was.told) and not isinstance(who, Discovery):
            found.append((was, who))
    return found


def keep_all_back(play: Play) -> None:
    """Keeps every change from the players, for a step such as an import, which tells them nothing."""
    for was, who in _known_and_touched(play):
        _keep_back(play, was, who)


def _take_as_told(who: Prepared, was: Prepared, deeds: Sequence[Event]) -> None:
    """Lets through what this step changed, since its own public events tell of that."""
    if deeds:
        who.last_known = {k: each for k, each in who.last_known.items() if k in was.last_known or k == "name"}
    if any(event.kind == "death" for event in deeds):
        who.last_known.pop("dead", None)


def pass_on(play: Play, talk: Sequence[str]) -> None:
    """Tells the players what they can see has changed, and keeps the rest back.

    `talk` are the kinds of event that name someone without showing them.
    """
    public = [event for event in play.events if not event.private]
    precedent = play.state.precedent
    if precedent and all(event.private for event in precedent):
        keep_all_back(play)  # It was private when it was first played, and so it stays.
        return
    for was, who in _known_and_touched(play):
        if not any(event.kind == NEWS and who.id in event.who for event in public):
            _pass_on_about(play, was, who, public, talk)


def _pass_on_about(
    play: Play, was: Prepared, who: Prepared, public: Sequence[Event], talk: Sequence[str]
) -> None:
    has_changed = _keep_back(play, was, who)
    naming = [event for event in public if who.id in event.who]
    _take_as_told(who, was, [event for event in naming if event.kind not in talk])
    if who.last_known and (has_changed or public) and presence.is_in_sight(play, who):
        _tell_the_name_and_fate(play, who)
    elif "name" in who.last_known and any(caseless(who.name) in caseless(each.text) for each in public):
        _tell_the_name(play, who)
    if not naming and _has_left(play, was, who):
        assert isinstance(was, Threat)
        as_known = was.model_copy(update={"name": secrecy.known_name(who)})
        play.say(scenes.ARRIVAL, as_known.does(scenes.leaving(play.before, was)), who, facts=Moved())


def _has_left(play: Play, was: Prepared, who: Prepared) -> bool:
    """Whether someone whom the players know is gone from a scene that is still open."""
    if not (isinstance(was, Threat) and isinstance(who, Threat) and who.met):
        return False
    old = presence.scene_of(play.before, was)
    is_still_open = old is not None and any(scene.id == old.id for scene in presence.open_scenes(play))
    return is_still_open and presence.scene_of(play, who) is None
