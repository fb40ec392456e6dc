"""The MC's last word on a recap: rewording a sentence, dropping one, or adding what was private."""

from typing import NamedTuple

from mc_rules.campaign import mentions
from mc_rules.campaign.links import Link
from mc_rules.core.entities import Named, Prepared
from mc_rules.core.events import WIDENS, with_facts
from mc_rules.core.facts import Reworded
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.story import Rewording
from mc_rules.core.words import listed
from mc_rules.story import clues, notes

RECAP = "recap"
"""The kind of the event in which the MC changes a recap."""
PRIVATE = "p"
"""Ends the label of something private that could become a sentence."""


class Sentence(NamedTuple):
    """A sentence of a recap, or something private that could become one."""

    label: str
    text: str
    session: int
    source: Named | clues.Secret | Link | None = None
    """What must be revealed for it to be shared. None for a sentence that the players already have."""
    gist: str = ""
    """What `gist_of` makes of the sentence."""


def label_of_private(entry: int) -> str:
    return f"{entry}{PRIVATE}"


def gist_of(world: World, sentence: str) -> str:
    """Returns a sentence with ids in place of its names, so that a rename leaves it the same sentence."""
    for mention in reversed(list(mentions.find(world.state.names, sentence))):
        sentence = f"{sentence[: mention.start]}#{mention.id}{sentence[mention.end :]}"
    return sentence[:_LONGEST_GIST]


_LONGEST_GIST = 1000


def has_lapsed(world: World, rewording: Rewording, sentence: str) -> bool:
    """Whether a rewording was written for what a sentence used to say. A dropped sentence stays dropped."""
    return bool(rewording.text and rewording.replaces) and rewording.replaces != gist_of(world, sentence)


def _existing(play: Play, sentence: Sentence) -> Rewording | None:
    return next((each for each in play.all(Rewording) if each.sentence == sentence.label), None)


def _draft(play: Play, sentence: Sentence) -> Rewording:
    return _existing(play, sentence) or play.add(Rewording(sentence=sentence.label))


def _require_shared(sentence: Sentence) -> None:
    if sentence.source:
        raise Refusal(f"That is still private. Share it first: recap share {sentence.label}")


def _take_back(play: Play, rewording: Rewording, new_text: str = "") -> None:
    """Makes unmet again whoever the players knew of only through words that are now gone."""
    still_named = {who.id for _, bearers in mentions.could_mean(play, new_text) for who in bearers}
    gone = [play.get(id_, Prepared) for id_ in rewording.introduced if id_ not in still_named]
    rewording.introduced = [id_ for id_ in rewording.introduced if id_ in still_named]
    for who in gone:
        who.met = False
    if gone:
        play.warn(f"The players no longer know of {listed(who.name for who in gone)}.")


def reword(play: Play, sentence: Sentence, text: str) -> None:
    """Puts the MC's words in place of a sentence. Like a shared note, they introduce whoever they name."""
    _require_shared(sentence)
    rewording, unmet = _draft(play, sentence), [who.id for who in mentions.unmet_in(play, text)]
    _take_back(play, rewording, text)
    named = notes.introduce(play, text)
    rewording.introduced += [who.id for who in named if who.id in unmet]
    first_played = [facts.replaces for _, facts in with_facts(play.state.precedent, Reworded)]
    rewording.text, rewording.replaces = text, first_played[0] if first_played else sentence.gist
    facts = Reworded(replaces=rewording.replaces)
    play.say(RECAP, f"The recap now says: {text}", *named, private=True, facts=facts).data[WIDENS] = 1


def drop(play: Play, sentence: Sentence) -> None:
    _require_shared(sentence)
    rewording = _draft(play, sentence)
    rewording.text = ""
    play.say(RECAP, f"The recap leaves out: {sentence.text}", private=True).data[WIDENS] = 1
    _take_back(play, rewording)


def restore(play: Play, sentence: Sentence) -> None:
    if not (rewording := _existing(play, sentence)):
        raise Refusal("That sentence has not been changed.")
    play.say(RECAP, f"The recap again says: {sentence.text}", private=True).data[WIDENS] = 1
    _take_back(play, rewording)
    if rewording.session is None:
        play.delete(rewording)
    else:
        rewording.text = sentence.text


def share(play: Play, sentence: Sentence) -> None:
    """Reveals a note or a clue to the table, and has the recap tell it where it first came up."""
    if sentence.source is None:
        raise Refusal("The players already have that.")
    told = clues.reveal(play, play.own(sentence.source), in_place=True)
    assert told
    rewording = _draft(play, sentence)
    rewording.text, rewording.session = clues.as_a_sentence(play, told), sentence.session


def notice_other_tellings(play: Play) -> None:
    """Notes that the players have heard of someone in another way, so that no rewording can take it back."""
    introducing = [each for each in play.peek(Rewording) if each.introduced]
    if not introducing:
        return
    told = {id_ for event in play.events if not event.private for id_ in event.who}
    told |= play.game.on_stage(play).keys()
    reworded = [each for each in play.changed() if isinstance(each, Rewording)]
    for rewording in introducing:
        others = (each.text for each in reworded if each.id != rewording.id)
        named = {who.id for text in others for _, found in mentions.could_mean(play, text) for who in found}
        kept = [id_ for id_ in rewording.introduced if id_ not in told | named]
        play.get(rewording.id, Rewording).introduced = kept
