"""Places and fronts, where things are, and the other names that they go by."""

from typing import TypeVar

from mc_rules.campaign import links, people
from mc_rules.core.entities import CustomMove, Named, Prepared, Threat
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.story import Clue, Front, Note, Place
from mc_rules.core.words import caseless, exactly, listed

P = TypeVar("P", bound=Prepared)


def create(play: Play, kind: type[P], name: str, text: str = "") -> P:
    if isinstance(taken := people.bearer(play, name), Threat) and issubclass(kind, Place | Front):
        turn = f"“becomes {kind.stored_as}” after its name"
        raise Refusal(f"{taken.name} is already a threat. To make it a {kind.stored_as}, say {turn}.")
    made = people.introduce(play, kind(name=people.free_name(play, name), description=text))
    play.say(kind.stored_as, f"New {kind.stored_as}: {made.name}", made, private=True)
    return made


def add_place(play: Play, name: str, text: str = "") -> Place:
    return create(play, Place, name, text)


def add_front(play: Play, name: str, text: str = "") -> Front:
    return create(play, Front, name, text)


def or_new(play: Play, kind: type[P], thing: P | str) -> P:
    """A line may name a place or a front that does not exist yet."""
    return create(play, kind, thing) if isinstance(thing, str) else thing


def place_of(world: World, who: Named) -> Place | None:
    place = world.find(who.at, Place)
    return None if place is None or place.removed else place


def front_of(world: World, who: Prepared) -> Front | None:
    front = world.find(who.front, Front)
    return None if front is None or front.removed else front


def found_at(world: World, place: Place) -> list[Named]:
    return [each for each in world.state.all(Named) if each.at == place.id]


def members(world: World, front: Front) -> list[Prepared]:
    return [each for each in world.state.all(Prepared) if each.front == front.id]


def put_at(play: Play, who: Named, place: Place | str | None) -> Place | None:
    """Records where someone or something is to be found, and returns that place. It changes no scene."""
    found = None if place is None else or_new(play, Place, place)
    within = found
    while within:
        if within.id == who.id:
            raise Refusal(f"{who.name} cannot be inside itself.")
        within = place_of(play, within)
    who.at = found.id if found else None
    where = f"at {found.name}" if found else "at no known place"
    play.say("whereabouts", f"{who.name} is {where}", who, found, private=True)
    return found


def join_front(play: Play, who: Prepared, front: Front | str | None) -> None:
    if isinstance(who, Front):
        raise Refusal(f"{who.name} is a front itself. Two fronts can be linked.")
    found = None if front is None else or_new(play, Front, front)
    who.front = found.id if found else None
    play.say(
        "front", f"{who.name} is part of {found.name if found else 'no front'}", who, found, private=True
    )


def add_name(play: Play, who: Named, name: str) -> None:
    name = people.free_name(play, name, who)
    if caseless(name) in map(caseless, who.every_name):
        raise Refusal(f"{who.name} already goes by that name.")
    who.other_names.append(name)
    play.say("name", f"{who.name} is also called {name}", who, private=True)


def drop_name(play: Play, who: Named, name: str) -> None:
    if not (found := exactly(name, who.other_names)):
        raise Refusal(f"{who.name} has no other name “{name}”.")
    who.other_names.remove(found[0])
    play.say("name", f"{who.name} is no longer called {found[0]}", who, private=True)


def turn_into(play: Play, who: Threat, kind: type[Place] | type[Front]) -> Prepared:
    """Replaces a threat that was standing in for a place or a front. Its prep and notes carry over."""
    kept = who.model_dump(include=set(Prepared.model_fields) - {"id"})
    made = play.add(kind.model_validate(kept | {"formerly": who.id}))
    if isinstance(made, Front):
        made.front = None
    play.say(kind.stored_as, f"{who.name} is now a {kind.stored_as}", made, who, private=True)
    links.hand_over(play, who, made)
    for each in play.state.all(Clue):
        if each.about == who.id:
            play.get(each.id, Clue).about = made.id
    for note in play.state.all(Note):
        if note.about == who.id:
            play.get(note.id, Note).about = made.id
    for custom in play.all(CustomMove):
        if custom.threat == who.id:
            custom.threat = made.id
    facts = {"Kind": who.kind, "Impulse": who.impulse, "Cast": who.cast, "On the map": who.place}
    if text := "\n".join(f"{label}: {value}" for label, value in facts.items() if value):
        play.add(Note(about=made.id, text=text, session=play.campaign.session))
    if lost := play.game.belongings(play, who):
        play.warn(f"A {kind.stored_as} cannot keep {listed(lost)}. Undo brings them back.")
    people.take_out(play, who)
    return made
