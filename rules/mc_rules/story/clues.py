"""Clues, and revealing them or anything else that the MC has kept back."""

from collections.abc import Sequence
from typing import NamedTuple

from mc_rules.campaign import clocks, links, mentions, phrasing, presence, secrecy
from mc_rules.campaign.links import Link
from mc_rules.core.business import Roll
from mc_rules.core.entities import Character, Named, Owner, Prepared, Someone, Telling
from mc_rules.core.events import with_facts
from mc_rules.core.facts import Learned
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.story import THINGS, Clue, Discovery, Place
from mc_rules.core.words import listed, opens_with, with_article
from mc_rules.moves import settling
from mc_rules.moves.rolls import INQUIRY
from mc_rules.story import holding_back, news, notes, scenes

LEARNED = "learned"
"""The kind of the events in which players learn something: a clue, a secret, or the answer to a move."""
_ANSWERED = "answered"


class Secret(NamedTuple):
    """A private note, and the number of the entry that wrote it."""

    number: int
    text: str
    about: int | None = None
    """Whom or what the note is kept on, if it is not in the log itself."""


class HeldBack(NamedTuple):
    """Whatever an entry's own text held back."""

    number: int


class ClockOf(NamedTuple):
    """A clock, by the id of its owner and its own name."""

    owner: int
    name: str


def finders(world: World, clue: Discovery) -> list[Character]:
    return [who for id_ in clue.found_by if not (who := world.get(id_, Character)).removed]


def _learn(to: Sequence[Character]) -> str:
    return f"{listed(who.name for who in to) or 'The party'} {'learn' if len(to) > 1 else 'learns'}"


def in_words(world: World, told: Learned) -> str:
    """Words what was told, for reading aloud."""
    learners = listed(map(world.name, told.learners)) or "The party"
    ending = "" if len(told.learners) > 1 else "s"
    if told.is_clue:
        return f"{learners} uncover{ending} {_as_uncovered(world, told)}"
    if told.link:
        sentence = links.in_words(world, Link(*told.link, told.text), secrecy.known_name)
        return f"{learners} learn{ending} that {sentence}"
    if told.thing is not None:
        return f"{learners} learn{ending} of {told.name}"
    if told.secret is not None and (sentence := _with_its_subject(world, told)):
        return f"{learners} learn{ending} that {sentence}"
    about = "" if told.about is None else f" about {world.name(told.about)}"
    return f"{learners} learn{ending}{about}: {told.text}"


def _as_uncovered(world: World, told: Learned) -> str:
    what = with_article((world.find(told.thing, Discovery) or Clue).stored_as)
    if opens_with(told.text, told.name):
        return f"{what}: {told.text}"
    return f"{what}, “{told.name}”" + (f": {told.text}" if told.text else "")


def _with_its_subject(world: World, told: Learned) -> str:
    """Makes a sentence of a note such as "promised to open the gate". It is blank for any other note."""
    if told.about is not None and phrasing.opens_with_a_verb(told.text):
        return f"{world.name(told.about)} {told.text}"
    return ""


def as_a_sentence(world: World, told: Learned) -> str:
    """Words a note or a clue for the place in the recap where it first came up."""
    if told.secret is not None and told.about is None:
        return told.text
    return _with_its_subject(world, told) or in_words(world, told)


def _as_first_told(play: Play, told: Learned) -> Learned:
    """An entry that is played again tells what it told, however that has been edited since."""
    for _, earlier in with_facts(play.state.precedent, Learned):
        if (earlier.secret, earlier.thing, earlier.link) == (told.secret, told.thing, told.link):
            as_told = {"name": earlier.name or told.name, "text": earlier.text, "about": earlier.about}
            return told.model_copy(update=as_told)
    return told


def reveal(
    play: Play,
    what: Named | ClockOf | Secret | Link | HeldBack,
    to: Sequence[Character] = (),
    in_place: bool = False,
) -> Learned | None:
    """Tells something to some PCs alone, or with nobody named, to the table."""
    to = list({who.id: who for who in to}.values())
    told = Learned(learners=tuple(who.id for who in to), in_place=in_place)
    if isinstance(what, HeldBack):
        if to:
            raise Refusal("A held text is let through to the whole table. To tell one player: whisper.")
        holding_back.decide(play, what.number, is_shown=True)
        return None
    if isinstance(what, ClockOf):
        _show_clock(play, what, to)
        return None
    if isinstance(what, Secret):
        return _reveal_note(play, what, to, told)
    if isinstance(what, Link):
        return _reveal_link(play, what, to, told)
    if isinstance(what, Discovery):
        return _reveal_clue(play, what, to, told)
    if not isinstance(what, Prepared):
        raise Refusal(f"{what.name} is a PC, and no secret.")
    if what.is_known_to_all(told.learners) and news.has_news(what):
        news.tell(play, what, told.learners)
        return None
    if what.is_known_to_all(told.learners):
        raise Refusal(f"{what.name} is already known to {listed(who.name for who in to) or 'the players'}.")
    if to:
        what.told.append(Telling(to=list(told.learners), name=what.name))
    else:
        what.met = True
    told = told.model_copy(update={"thing": what.id, "name": what.name})
    play.say(LEARNED, f"{_learn(to)} of {what.name}", what, *to, to=told.learners, facts=told)
    return told


def _show_clock(play: Play, which: ClockOf, to: Sequence[Character]) -> None:
    owner = play.get(which.owner, Owner)
    if to:
        raise Refusal("A clock is shown to the whole table. To tell one player: whisper.")
    if any(clock.shown and clock.name == which.name for clock in owner.clocks):
        raise Refusal(f"The clock {which.name} is already shown to the players.")
    clocks.clock(play, owner, which.name, shown=True)


def _reveal_note(play: Play, note: Secret, to: Sequence[Character], told: Learned) -> Learned:
    facts = {"secret": note.number, "text": note.text, "about": note.about}
    told = _as_first_told(play, told.model_copy(update=facts))
    subject = "" if note.about is None else f"{play.name(note.about)}: "
    named = notes.introduce(play, subject + told.text, told.learners)
    play.say(LEARNED, in_words(play, told), *to, *named, to=told.learners, facts=told)
    return told


def _reveal_link(play: Play, link: Link, to: Sequence[Character], told: Learned) -> Learned:
    """Tells of a link, and so of both its ends."""
    ends = [play.get(id_, Named) for id_ in (link.who, link.other)]
    for clue in ends:
        if isinstance(clue, Discovery) and not clue.is_known_to_all(told.learners):
            raise Refusal(f"That would give away the {clue.stored_as} {clue.name}. Reveal it first.")
    if all(links.is_known(play, link, pc) for pc in told.learners or (None,)):
        raise Refusal(f"That link is already known to {listed(who.name for who in to) or 'the players'}.")
    if play.state.precedent and all(
        earlier.link != (link.who, link.other) for _, earlier in with_facts(play.state.precedent, Learned)
    ):
        raise Refusal("It would reveal another link than it did.")
    told = _as_first_told(play, told.model_copy(update={"link": (link.who, link.other), "text": link.label}))
    links.note_as_told(play, link._replace(label=told.text), told.learners)
    named = notes.introduce(
        play, told.text, told.learners, [each for each in ends if isinstance(each, Prepared)]
    )
    everyone = {each.id: each for each in (*to, *ends, *named)}
    play.say(LEARNED, in_words(play, told), *everyone.values(), to=told.learners, facts=told)
    return told


def has_news_for(clue: Discovery, pc: int | None) -> bool:
    """Whether revealing a clue would tell a PC's player, or with no PC the table, anything new."""
    telling = clue.telling_for(pc)
    if telling is None:
        return not clue.met
    return (telling.name, telling.text) != (clue.name, clue.description)


def is_an_open_secret(world: World, clue: Discovery) -> bool:
    """Whether each of several PCs has been told a clue alone, so that the table's screen still lacks it."""
    party = world.in_play(Character)
    return not clue.met and len(party) > 1 and clue.is_known_to_all([pc.id for pc in party])


def _reveal_clue(play: Play, clue: Discovery, to: Sequence[Character], told: Learned) -> Learned:
    finders_now = to or play.here(Character)
    new = [who.id for who in finders_now if who.id not in clue.found_by]
    if not (new or any(has_news_for(clue, pc) for pc in told.learners or (None,))):
        whom = f" to {listed(who.name for who in to)}" if to else ""
        raise Refusal(f"{clue.name} is already known{whom}.")
    facts = {"thing": clue.id, "is_clue": True, "name": clue.name, "text": clue.description}
    told = _as_first_told(play, told.model_copy(update=facts))
    clue.met, clue.first_seen = (
        clue.met or not to,
        clue.first_seen or scenes.sighting(play, scenes.current(play)),
    )
    clue.found_by += new
    clue.told.append(Telling(to=list(told.learners), name=told.name, text=told.text))
    whole = f"{told.name}: {told.text}" if told.text else told.name
    named = [each for each in notes.introduce(play, whole, told.learners) if each.id != clue.id]
    what = f" of {whole}"
    if opens_with(told.text, told.name):
        what = f": {told.text}"
    elif not told.text and len(told.name.split()) > 2:  # So long a name may be a whole sentence.
        what = f": {told.name}"
    play.say(LEARNED, _learn(to) + what, clue, *to, *named, to=told.learners, facts=told)
    return told


def keep_as_told(play: Play) -> None:
    """Keeps an edit to a clue from the table, where a save of format 2 has no record of what was told."""
    for clue in play.touched(Discovery):
        was = play.state.entities.get(clue.id)
        if not (isinstance(was, Discovery) and was.met and clue.met and clue.telling_for(None) is None):
            continue
        if (was.name, was.description) != (clue.name, clue.description):
            clue.told.insert(0, Telling(name=was.name, text=was.description))


def conceal(play: Play, who: Prepared) -> None:
    """Takes a slip back. Players see nothing of what was said of it, even if they come to know it later."""
    if not (who.met or who.told):
        raise Refusal(f"The players do not know of {who.name}.")
    if who.id in play.game.on_stage(play):
        raise Refusal(f"{who.name} is in a fight or tied to a PC, and so cannot be hidden.")
    who.met, who.first_seen, who.last_seen = False, None, None
    who.told, who.concealed = [], play.number
    for clock in who.clocks:
        clock.shown = False
    scenes.leave(play, who)
    links.forget_tellings(play, who)
    if isinstance(who, Discovery):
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
    """Lists the current scene's hits on searching or reading moves that await an answer, oldest first."""
    return [
        roll
        for roll in settling.latest_rolls(world)
        if roll.band != "miss"
        and roll.number >= scenes.current(world).began
        and INQUIRY in world.move(roll.move).tags
        and _ANSWERED not in roll.facts
        and not presence.is_elsewhere(world, world.get(roll.who, Someone))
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
        play.say("settle", f"Nothing more to jot for {who.name}", private=True)
        return
    target = play.find(roll.other, Someone) if roll else None
    named = [each for each in mentions.named_in(play, text) if not secrecy.is_hidden(play, each.id)]
    everyone = {each.id: each for each in (who, target, *named) if each}
    told = Learned(text=text, learners=(who.id,), about=target.id if target else None)
    about = f" about {target.name}" if target else ""
    play.say(LEARNED, f"{who.name} learns{about}: {text}", *everyone.values(), facts=told, answer=1)


def newest_first(world: World) -> list[Discovery]:
    """By the entry that revealed each."""
    return sorted(world.all(Discovery), key=lambda clue: -clue.first_seen.entry if clue.first_seen else 0)


def heading_for(known: Sequence[Discovery]) -> str:
    """Names the kinds among some discoveries, as in "Clues"."""
    kinds = [kind.plural() for kind in THINGS if any(isinstance(each, kind) for each in known)]
    return listed(kinds or [Clue.plural()]).capitalize()
