"""Making things of any kind, their details, where they are, and the other names that they go by."""

from typing import TypeVar

from mc_rules.campaign import people
from mc_rules.core.entities import Named, Prepared, Threat
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.story import Detail, Front, Place, Thing
from mc_rules.core.words import caseless, exactly, with_article

P = TypeVar("P", bound=Prepared)
T = TypeVar("T", bound=Thing)


def create(play: Play, kind: type[P], name: str, text: str = "") -> P:
    if isinstance(taken := people.bearer(play, name), Threat) and issubclass(kind, Place | Front):
        turn = f"“becomes {kind.stored_as}” after its name"
        raise Refusal(f"{taken.name} is already a threat. To make it a {kind.stored_as}, say {turn}.")
    made = people.introduce(play, kind(name=people.free_name(play, name), description=text))
    play.say(kind.stored_as, f"New {kind.stored_as}: {made.name}", made, private=True)
    return made


def add(
    play: Play,
    kind: type[T],
    name: str,
    text: str = "",
    at: Place | str | None = None,
    **details: Named | str,
) -> T:
    made = create(play, kind, name, text)
    for field, value in details.items():
        setattr(made, field, value.id if isinstance(value, Named) else value)
    if at is not None:
        put_at(play, made, at)
    return made


def edit(play: Play, who: Thing, **fields: Named | str) -> None:
    """Changes a thing's name, its description, or the details of its kind."""
    people.require_fields(fields)
    own = {detail.field: detail for detail in who.details}
    for field, value in fields.items():
        if field not in (*own, "name", "description"):
            raise Refusal(f"{who.name} is {with_article(who.stored_as)}, which has no “{field}”.")
        if isinstance(value, Named):
            setattr(who, field, value.id)
            said = f"{who.name} is {own[field].label.lower()} {value.name}"
            play.say(who.stored_as, said, who, value, private=True)
        else:
            people.set_fields(play, who, {field: value})


def details_of(world: World, who: Named) -> list[tuple[Detail, Named | str]]:
    """Lists the details that are filled in, each with its text or whoever it names."""
    found: list[tuple[Detail, Named | str]] = []
    for detail in who.details if isinstance(who, Thing) else ():
        value = getattr(who, detail.field)
        if not detail.is_a_name and value:
            found.append((detail, value))
        elif detail.is_a_name and (other := world.find(value, Named)) and not other.removed:
            found.append((detail, other))
    return found


def as_text(value: Named | str) -> str:
    return value if isinstance(value, str) else value.name


def pointing_to(world: World, who: Named) -> list[tuple[Thing, Detail]]:
    """Lists the things that name someone or something in a detail, as a clue names whom it is about."""
    return [
        (thing, detail)
        for thing in world.state.all(Thing)
        for detail in thing.details
        if detail.is_a_name and getattr(thing, detail.field) == who.id
    ]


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
