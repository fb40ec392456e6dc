"""The MC's last word on a recap: rewording a sentence, dropping one, or adding what was private."""

from typing import NamedTuple

from mc_rules.core.entities import Named
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.story import Rewording
from mc_rules.story import clues, notes


class Sentence(NamedTuple):
    """A sentence of a recap, or something private that could become one."""

    label: str
    text: str
    session: int
    source: Named | clues.Secret | None = None
    """What must be revealed for it to be shared. None for a sentence that the players already have."""


def _existing(play: Play, sentence: Sentence) -> Rewording | None:
    return next((each for each in play.all(Rewording) if each.sentence == sentence.label), None)


def _set(play: Play, sentence: Sentence, text: str) -> Rewording:
    found = _existing(play, sentence) or play.add(Rewording(sentence=sentence.label))
    found.text = text
    return found


def _require_shared(sentence: Sentence) -> None:
    if sentence.source:
        raise Refusal(f"That is still private. Share it first: recap share {sentence.label}")


def reword(play: Play, sentence: Sentence, text: str) -> None:
    """The new words are told as a shared note's are, and so introduce whoever they name."""
    _require_shared(sentence)
    named = notes.introduce(play, text)
    _set(play, sentence, text)
    play.say("recap", f"The recap now says: {text}", *named, private=True, widens=1)


def drop(play: Play, sentence: Sentence) -> None:
    _require_shared(sentence)
    _set(play, sentence, "")
    play.say("recap", f"The recap leaves out: {sentence.text}", private=True)


def restore(play: Play, sentence: Sentence) -> None:
    if not (found := _existing(play, sentence)):
        raise Refusal("That sentence has not been changed.")
    if found.session is None:
        play.delete(found)
    else:
        found.text = sentence.text
    play.say("recap", f"The recap again says: {sentence.text}", private=True, widens=1)


def share(play: Play, sentence: Sentence) -> None:
    """Reveals a note or a clue to the table, and has the recap tell it where it first came up."""
    if sentence.source is None:
        raise Refusal("The players already have that.")
    told = clues.reveal(play, play.own(sentence.source), in_place=True)
    assert told
    is_a_note = isinstance(sentence.source, clues.Secret)
    _set(play, sentence, told.text if is_a_note else clues.in_words(play, told)).session = sentence.session
