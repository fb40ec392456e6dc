"""Notes: in the log, or on a person, place, front or clue. A note links to whatever it names."""

from collections.abc import Sequence

from mc_rules.campaign import mentions
from mc_rules.core.business import Roll
from mc_rules.core.entities import Character, Named, Prepared, Telling, Threat
from mc_rules.core.facts import Noted
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.story import Note, Whisper
from mc_rules.core.words import count, fold, listed
from mc_rules.story import scenes

IN_THE_LOG = ("note", "secret")
"""The kinds of event that are a note in the log."""


def notes_on(world: World, who: Named) -> list[Note]:
    """Oldest first."""
    return [note for note in world.state.all(Note) if note.about == who.id]


def links(world: World, note: Note) -> list[Named]:
    """What a note names, other than its own subject. That can be something made since it was written."""
    return [thing for thing in mentions.named_in(world, note.text) if thing.id != note.about]


def naming(world: World, who: Named) -> list[Note]:
    """The notes on others that name someone or something."""
    words = {word for name in who.every_name for word in fold(name).replace(",", " ").split()} - {"the"}
    return [
        note
        for note in world.state.all(Note)
        if any(word in fold(note.text) for word in words or {"the"})
        and not world.get(note.about, Named).removed
        and any(thing.id == who.id for thing in links(world, note))
    ]


def log(play: Play, text: str, kind: str = "note") -> None:
    """Logs a private note, tagged with whatever it names so that their stories and the log's filter have it.

    A note that is written in play is also tagged with the scene's place, and the people of a roll just made.
    """
    about = list(mentions.named_in(play, text))
    if kind == "note":
        about += _setting(play, with_the_roll=not about)
    play.say(kind, text, *{each.id: each for each in about}.values(), private=True)


def _setting(world: World, with_the_roll: bool) -> list[Named]:
    place = scenes.place(world)
    found: list[Named] = [place] if place else []
    rolls = world.state.all(Roll)
    if with_the_roll and rolls and rolls[-1].number in (world.state.number, *world.state.recent[-1:]):
        people = (world.find(id_, Named) for id_ in (rolls[-1].who, rolls[-1].other))
        found = [*filter(None, people), *found]
    return found


def introduce(play: Play, text: str, to: Sequence[int] = (), also: Sequence[Prepared] = ()) -> list[Named]:
    """Makes known whoever a told text names, to some PCs or to the table. Returns all that it names.

    `also` are those whom it is about, named or not. An entry that is played again introduces nobody new:
    what it told, it told before they were made.
    """
    before = {id_ for event in play.state.precedent for id_ in event.who}
    spoken_of = {who.id: who for who in (*also, *mentions.unmet_in(play, text))}
    unmet = [who for who in spoken_of.values() if not play.state.precedent or who.id in before]
    new = [who for who in unmet if not who.is_known_to_all(to)]
    for who in new:
        if to:
            play.get(who.id, Prepared).told.append(Telling(to=list(to), name=who.name))
        else:
            play.get(who.id, Prepared).met = True
    if new:
        play.warn(
            f"That tells {listed(map(play.name, to)) or 'the players'} of {listed(who.name for who in new)}."
        )
    named = [play.get(each.id, Named) for each in mentions.named_in(play, text)]
    known = [each for each in named if not isinstance(each, Threat) or each.is_known_to_all(to)]
    return list({each.id: each for each in (*known, *new)}.values())


def share(play: Play, text: str) -> None:
    """Logs a note for the table. It is never held back, and so introduces whoever it names."""
    play.say("note", text, *introduce(play, text))


def _say(play: Play, who: Named, text: str, facts: Noted | None = None) -> None:
    others = (thing for thing in mentions.named_in(play, text) if thing.id != who.id)
    play.say("memo", text, who, *others, private=True, facts=facts)


def write(play: Play, who: Named, text: str) -> Note:
    _say(play, who, f"{who.name}: {text}", Noted(text=text))
    return play.add(Note(about=who.id, text=text, session=play.campaign.session))


def offscreen(play: Play, who: Named, text: str) -> None:
    write(play, who, f"(offscreen) {text}")


def whisper(play: Play, to: Character, text: str) -> None:
    play.add(Whisper(to=to.id, text=text, session=play.campaign.session))
    play.say("whisper", f"For {to.name} alone: {text}", to, to=[to.id])


def _numbered(play: Play, who: Named, number: int) -> Note:
    found = notes_on(play, who)
    if not 1 <= number <= len(found):
        raise Refusal(f"{who.name} has {count(len(found), 'note')}, so there is no number {number}.")
    return play.get(found[number - 1].id, Note)


def edit(play: Play, who: Named, number: int, text: str) -> None:
    _numbered(play, who, number).text = text
    _say(play, who, f"{who.name}, note {number}, now reads: {text}")


def erase(play: Play, who: Named, number: int) -> None:
    play.delete(_numbered(play, who, number))
    play.say("memo", f"{who.name}: note {number} is erased", who, private=True)


def follow_rename(play: Play, was: Named, name: str) -> None:
    """Writes the new name into the notes that used the old one, so that they stay linked."""
    for note in play.state.all(Note):
        found = [each for each in mentions.find(play.state.names, note.text) if each.name == was.name]
        if found and (draft := play.find(note.id, Note)) and draft.text == note.text:
            for each in reversed(found):
                draft.text = draft.text[: each.start] + name + draft.text[each.end :]
