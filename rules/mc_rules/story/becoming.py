"""One record giving way to another: a threat turns into a place or a front, or two records are merged."""

import re
from typing import Any

from mc_rules.campaign import links, people, presence
from mc_rules.core.business import Business, Hold, Roll
from mc_rules.core.entities import CustomMove, Named, Prepared, Someone, Threat
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.story import Front, Imported, Note, Place, Scene, Thing
from mc_rules.core.words import capital, caseless, first_free, listed
from mc_rules.story import notes, scenes, things

_NOT_COMBINED = (
    "id", "name", "other_names", "links", "labels", "clocks", "met", "concealed", "last_known", "away",
    "first_seen", "last_seen", "formerly", "merged",
)  # fmt: skip
"""The fields that a merge works out for itself, or leaves as they are in the record that stays."""


def become(
    play: Play, who: Prepared, kind: type[Place] | type[Front] | None = None, other: Named | None = None
) -> None:
    if other and not kind:
        merge(play, who, other)
    elif other or not kind:
        raise Refusal(f"Say one thing that {who.name} becomes: “place”, “front”, or another's name.")
    elif isinstance(who, Threat):
        turn_into(play, who, kind)
    else:
        raise Refusal(f"{who.name} is a {who.stored_as}. Only a threat can turn into a {kind.stored_as}.")


def _add_note(play: Play, about: Named, text: str) -> None:
    play.add(Note(about=about.id, text=text, session=play.campaign.session))


def _hand_over_prep(play: Play, old: Prepared, new: Prepared) -> None:
    """Makes whatever was about `old`, in it or part of it refer to `new`."""
    links.hand_over(play, old, new)
    for thing, detail in things.pointing_to(play, old):
        setattr(play.get(thing.id, Thing), detail.field, None if thing.id == new.id else new.id)
    references: tuple[tuple[type[Any], str], ...] = (
        (Note, "about"), (Imported, "about"), (CustomMove, "threat"), (Named, "at"), (Scene, "place"),
        (Prepared, "front"),
    )  # fmt: skip
    for kind, field in references:
        for each in play.peek(kind):
            if getattr(each, field) == old.id:
                setattr(play.get(each.id, kind), field, None if each.id == new.id else new.id)


def turn_into(play: Play, who: Threat, kind: type[Place] | type[Front]) -> Prepared:
    """Replaces a threat that was standing in for a place or a front. Its prep and notes carry over."""
    kept = who.model_dump(include=set(Prepared.model_fields) - {"id"})
    made = play.add(kind.model_validate(kept | {"formerly": who.id}))
    if isinstance(made, Front):
        made.front = None
    play.say(kind.stored_as, f"{who.name} is now a {kind.stored_as}", made, who, private=True)
    _hand_over_prep(play, who, made)
    facts = {"Kind": who.kind, "Impulse": who.impulse, "Cast": who.cast, "On the map": who.place}
    if text := "\n".join(f"{label}: {value}" for label, value in facts.items() if value):
        _add_note(play, made, text)
    if lost := play.game.belongings(play, who):
        play.warn(f"A {kind.stored_as} cannot keep {listed(lost)}. Undo brings them back.")
    people.take_out(play, who)
    return made


def _combined_fields(who: Prepared, into: Prepared) -> tuple[dict[str, Any], list[str]]:
    """Returns the fields of both as one, and each text of `who` that has given way to one of `into`."""
    combined: dict[str, Any] = {}
    displaced = []
    for key, field in type(into).model_fields.items():
        if key in _NOT_COMBINED:
            continue
        first, second = getattr(into, key), getattr(who, key)
        blank = field.get_default(call_default_factory=True)
        if isinstance(first, list):
            combined[key] = [*first, *(each for each in second if each not in first)]
        elif isinstance(first, dict):
            combined[key] = second | first
        else:
            combined[key] = second if first == blank else first
            if isinstance(second, str) and second not in (blank, combined[key]):
                displaced.append(f"{capital(key)}: {second}")
    return combined, displaced


def _combined_by_hand(who: Prepared, into: Prepared) -> dict[str, Any]:
    """Returns the names, clocks and sightings of both as one. "Nyx 2" is no name that anyone goes by."""
    is_numbered = re.fullmatch(rf"{re.escape(into.name)} \d+", who.name)
    taken = {caseless(clock.name) for clock in into.clocks}
    clocks = list(into.clocks)
    for clock in who.clocks:
        if clock not in into.clocks:
            name = first_free(clock.name, taken)
            taken.add(caseless(name))
            clocks.append(clock.model_copy(update={"name": name}))
    sightings = [each for one in (who, into) for each in (one.first_seen, one.last_seen) if each]
    sightings.sort(key=lambda each: each.entry)
    return {
        "name": into.name,
        "other_names": [*into.other_names, *(who.other_names if is_numbered else who.every_name)],
        "clocks": clocks,
        "first_seen": sightings[0] if sightings else None,
        "last_seen": sightings[-1] if sightings else None,
    }


def _hand_over_play(play: Play, old: Threat, new: Threat) -> None:
    """Gives `new` the scene, ties and unfinished business of `old`. What was between the two ends."""
    if (scene := presence.scene_of(play, old)) and not presence.scene_of(play, new):
        scenes.move(play, new, scene)
        new.away = False
    for each in play.all(Business):
        if isinstance(each, Hold) and each.holder == old.id:
            each.holder = new.id
        if each.involves(old.id) and not each.involves(new.id) and not isinstance(each, Roll):
            each.who, each.other = (new.id, each.other) if each.who == old.id else (each.who, new.id)
    for someone in play.peek(Someone):
        for key, ties in someone.ties.items():
            tied_to = [tie.to for tie in ties]
            if old.id in tied_to and new.id not in (someone.id, *tied_to):
                play.get(someone.id, Someone).ties[key][tied_to.index(old.id)].to = new.id
    play.game.hand_over(play, old, new)


def _staying_and_going(play: Play, who: Prepared, into: Prepared) -> tuple[Prepared, Prepared]:
    """The record that the players know best stays, so that to them a merge is at most a change of name."""
    fighting = [each for each in (who, into) if play.game.on_stage(play).get(each.id)]
    if len(fighting) > 1:
        raise Refusal(f"{who.name} and {into.name} are both in a fight. Take one of them out of it first.")
    going, staying = sorted((who, into), key=lambda each: (each in fighting, each.met, bool(each.told)))
    return staying, going


def _leave_itself(play: Play, place: Prepared) -> None:
    """A place that was merged with one around it or within it must not end up inside itself."""
    outer = things.place_of(play, place)
    while outer and outer.id != place.id:
        outer = things.place_of(play, outer)
    if outer:
        place.at = None


def merge(play: Play, who: Prepared, into: Named) -> None:
    """Makes one record of two, under the name of `into`. Where both have a number, that of `into` stands."""
    if who.id == into.id:
        raise Refusal(f"That is {who.name} already.")
    if not isinstance(into, Prepared) or who.stored_as != into.stored_as:
        other = f"a {into.stored_as}" if isinstance(into, Prepared) else "a PC"
        raise Refusal(f"{who.name} is a {who.stored_as} and {into.name} is {other}, so they cannot merge.")
    staying, going = _staying_and_going(play, who, into)
    play.say("threat", f"{who.name} is merged into {into.name}", staying, going, private=True)
    if going.met:
        play.warn(f"The players know both. From now on they see only {into.name}.")
    fields, displaced = _combined_fields(who, into)
    fields |= _combined_by_hand(who, into)
    if who.name not in fields["other_names"]:
        notes.follow_rename(play, who, into.name)
    for key, value in fields.items():
        setattr(staying, key, value)
    staying.merged = [*staying.merged, going.id, *going.earlier_ids]
    _hand_over_prep(play, going, staying)
    for text in displaced:
        _add_note(play, staying, text)
    if isinstance(going, Threat) and isinstance(staying, Threat):
        _hand_over_play(play, going, staying)
        people.take_out(play, going)
    going.removed = True
    _leave_itself(play, staying)
