"""Clues, and revealing them or anything else that the MC has kept back."""

from collections.abc import Sequence
from typing import NamedTuple

from mc_rules.campaign import mentions
from mc_rules.core.business import Roll
from mc_rules.core.entities import Character, Named, Prepared, Someone, Threat
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.story import Clue, Place
from mc_rules.core.words import listed
from mc_rules.moves import settling
from mc_rules.moves.rolls import INQUIRY
from mc_rules.story import scenes, things

LEARNED = "learned"
"""The kind of the events in which players learn something: a clue, a secret, or the answer to a move."""
_ANSWERED = "answered"


class Secret(NamedTuple):
    """A secret in the log, and the number of its entry."""

    number: int
    text: str


def add(
    play: Play, name: str, at: Place | str | None = None, about: Named | None = None, text: str = ""
) -> Clue:
    clue = things.create(play, Clue, name, text)
    clue.about = about.id if about else None
    if at is not None:
        things.put_at(play, clue, at)
    return clue


def concern(play: Play, clue: Named, about: Named | None) -> None:
    if not isinstance(clue, Clue):
        raise Refusal(f"Only a clue is about something, and {clue.name} is not one.")
    clue.about = about.id if about else None
    play.say("clue", f"{clue.name} is about {about.name if about else 'nobody'}", clue, about, private=True)


def finders(world: World, clue: Clue) -> list[Character]:
    return [who for id_ in clue.found_by if not (who := world.get(id_, Character)).removed]


def _learn(to: Sequence[Character]) -> str:
    return f"{listed(who.name for who in to) or 'The party'} {'learn' if len(to) > 1 else 'learns'}"


def _hear_of(play: Play, text: str) -> list[Named]:
    """Whoever is named in what the players are told is no longer a secret."""
    named = mentions.named_in(play, text)
    for who in named:
        if isinstance(who, Threat) and not who.met:
            play.get(who.id, Threat).met = True
            play.say("reminder", f"That names {who.name}, who is now known to the players.", private=True)
    return named


def reveal(play: Play, what: Named | Secret, to: Sequence[Character] = ()) -> None:
    """With nobody named, it is revealed to the whole party."""
    to = list({who.id: who for who in to}.values())
    if isinstance(what, Secret):
        told = f"{_learn(to)}: {what.text}"
        play.say(LEARNED, told, *to, *mentions.named_in(play, what.text), secret=what.number)
        _hear_of(play, what.text)
    elif isinstance(what, Clue):
        _reveal_clue(play, what, to)
    elif not isinstance(what, Prepared):
        raise Refusal(f"{what.name} is a PC, and no secret.")
    elif what.met:
        raise Refusal(f"The players already know of {what.name}.")
    else:
        what.met = True
        play.say(LEARNED, f"{_learn(to)} of {what.name}", what, *to)


def _reveal_clue(play: Play, clue: Clue, to: Sequence[Character]) -> None:
    new = [who for who in to or play.state.all(Character) if who.id not in clue.found_by and (to or who.here)]
    if clue.revealed and not new:
        raise Refusal(
            f"{clue.name} is already known" + (f" to {listed(who.name for who in to)}." if to else ".")
        )
    clue.met, clue.first_seen = True, clue.first_seen or scenes.now(play)
    clue.found_by += [who.id for who in new]
    told = f"{clue.name}: {clue.description}" if clue.description else clue.name
    named = [each for each in mentions.named_in(play, told) if each.id != clue.id]
    what = f": {clue.description}" if clue.opens_with_its_name else f" of {told}"
    play.say(LEARNED, _learn(new if to else ()) + what, clue, *(new if to else ()), *named, clue=clue.id)
    _hear_of(play, told)


def conceal(play: Play, who: Prepared) -> None:
    """Takes a slip back. From now on players see nothing of it, in the log's past either."""
    if not who.met:
        raise Refusal(f"The players do not know of {who.name}.")
    if who.id in play.game.on_stage(play):
        raise Refusal(f"{who.name} is in a fight or tied to a PC, and so cannot be hidden.")
    who.met, who.first_seen, who.last_seen = False, None, None
    scenes.leave(play, who)
    if isinstance(who, Clue):
        who.found_by = []
    play.say("reminder", f"{who.name} is hidden from the players again", who, private=True)


def to_be_found(world: World, target: int | None = None) -> list[Clue]:
    """The unrevealed clues at the scene's place or inside it, or about it, someone there, or `target`."""
    scene = scenes.current(world)
    inside = [each.id for each in world.state.all(Place) if scene.place and each.at == scene.place]
    here = {scene.place, *inside} - {None}
    near = {target, *here, *(who.id for who in scenes.present(world))} - {None}
    return [
        clue
        for clue in world.state.all(Clue)
        if not clue.revealed
        and (clue.at in here or clue.about in near or (clue.at is None and _made_in(clue, scene.began)))
    ]


def _made_in(clue: Clue, scene: int) -> bool:
    return clue.made_in is not None and clue.made_in.scene == scene


def inquiries(world: World) -> list[Roll]:
    """The hits on searching or reading moves that await their answer, oldest first."""
    return [
        roll
        for roll in settling.latest_rolls(world)
        if roll.band != "miss"
        and roll.number >= scenes.current(world).began
        and INQUIRY in world.move(roll.move).tags
        and _ANSWERED not in roll.facts
    ]


def jot(play: Play, who: Character, text: str = "", number: int | None = None) -> None:
    """Records the answer that a PC was given. With no text, it only ends the offer to."""
    theirs = [each for each in inquiries(play) if each.who == who.id and number in (None, each.number)]
    roll = theirs[-1] if theirs else None
    if roll is None and number is not None:
        raise Refusal(f"{who.name} has no roll numbered {number} that awaits an answer.")
    if roll is None and not text:
        raise Refusal(f"Say what {who.name} was told.")
    if roll:
        roll.facts[_ANSWERED] = 1
    if not text:
        return play.say("settle", f"Nothing more to jot for {who.name}", private=True)
    target = play.find(roll.other, Someone) if roll else None
    named = [each for each in mentions.named_in(play, text) if each not in (who, target)]
    play.say(
        LEARNED, f"{who.name} learns{f' about {target.name}' if target else ''}: {text}", who, target, *named
    )
    _hear_of(play, text)
    return None


def newest_first(world: World) -> list[Clue]:
    """By the entry that revealed each."""
    return sorted(world.all(Clue), key=lambda clue: -clue.first_seen.entry if clue.first_seen else 0)
