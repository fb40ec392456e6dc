"""`share` tells the players new words, and `reveal` what is prepared. Each is often typed for the other."""

from dataclasses import replace
from functools import partial

from mc_console.line.kinds import TEXT, Kind, Scope
from mc_console.line.parsing.arguments import Mistaken
from mc_console.line.tokens import quote
from mc_console.line.verbs import Verb, after, rest
from mc_console.story.verbs import story_kinds
from mc_console.story.verbs.secret_kinds import Secrets, hidden, ways_to_name
from mc_console.talk.refusals import Readings
from mc_rules.core.play import Play
from mc_rules.core.refusals import Ambiguous, Refusal
from mc_rules.story import clues, notes


def _share(secrets: Secrets, play: Play, text: str) -> None:
    """Asks before it tells the players a bare name. An entry that is played again was asked long ago."""
    if not play.state.precedent and (meant := ways_to_name(play, text, secrets)):
        readings = [*(f"reveal {quote(each)}" for each in meant), f"share {text}."]
        raise Readings(readings, "Reveal it, or share only those words?")
    notes.share(play, text)


class _SeveralHaveThem(Mistaken):
    """Some words that `reveal` found in notes, and that table talk would take for a sentence of story."""

    def __init__(self, several: Ambiguous) -> None:
        super().__init__(str(several))
        self._several = several

    def in_line(self, line: str) -> Refusal:
        words = self._several.word
        typed = next((each for each in (quote(words, always=True), words) if each in line), None)
        if typed is None:
            return self._several
        before, _, following = line.rpartition(typed)
        readings = [before + quote(each) + following for each in self._several.candidates]
        return Readings(readings, f"Which is “{words}”?")


def _listing_at_once(kind: Kind) -> Kind:
    def read(text: str, scope: Scope) -> object:
        try:
            return kind.read(text, scope)
        except Ambiguous as several:
            if " " in several.word:
                raise _SeveralHaveThem(several) from None
            raise

    return replace(kind, read=read)


def telling_verbs(secrets: Secrets) -> list[Verb]:
    """Secrets are in the log, which only a table has."""
    what = _listing_at_once(hidden(secrets))
    return [
        Verb("share", partial(_share, secrets), "Share a note with the players",
             "A log entry that players see, and that the recap tells. It introduces anyone whom it names.",
             "share The ferry has sunk.", (rest("text", TEXT, "The text", required=True, raw=True),),
             group="The log", is_told=True),
        Verb("reveal", clues.reveal, "Reveal to the players",
             "Gives a clue, a person, a place or a front to the table, or to some PCs alone, or shows a "
             "clock. For a link, say `WHO link WHO`. For a note, give its entry's number, or some of its "
             "words to choose it from a list. An entry's number also lets through a text that it held back.",
             "clue Ashes: still warm\nreveal ashes",
             (rest("what", what, "What", required=True),
              after("to", "to", story_kinds.AUDIENCE, "To", many=True)),
             group="The story"),
    ]  # fmt: skip
