"""A plan: one way to read a whole sentence, as events and the story around them."""

from typing import NamedTuple

from mc_console.line.draft import Draft
from mc_console.talk.following import Before
from mc_console.talk.lexicon.words import Word
from mc_console.talk.matching.matcher import is_story
from mc_console.talk.readings import Reading
from mc_rules.core.refusals import Refusal


class Step(NamedTuple):
    """One clause of a plan. With no reading, it is story."""

    words: list[Word]
    joint: str
    """The mark or word before it."""
    reading: Reading | None = None
    could_be_played: bool = False
    """For story: whether it would be an event if it stood alone."""


class Plan(NamedTuple):
    draft: Draft
    """The table after its events, with any dice that the program would throw stood in for."""
    steps: tuple[Step, ...] = ()
    cost: float = 0
    before: Before = Before()
    refusal: Refusal | None = None
    """Why the rules would not allow one of its events."""

    @property
    def readings(self) -> list[Reading]:
        return [step.reading for step in self.steps if step.reading]

    @property
    def words(self) -> list[Word]:
        return [word for step in self.steps for word in step.words]

    @property
    def story(self) -> list[Word]:
        """The words that say more than its events do."""
        return [word for word in self.unexplained if is_story(word)]

    @property
    def story_steps(self) -> list[Step]:
        return [step for step in self.steps if not step.reading]

    @property
    def unexplained(self) -> list[Word]:
        return [word for step in self.steps for word in (step.reading.left if step.reading else step.words)]

    @property
    def lacks_dice(self) -> bool:
        return any(each.is_a_roll and not each.match.throw.places for each in self.readings)

    @property
    def has_story(self) -> bool:
        """Whether the sentence says more than its lines, if only of someone for whom they have no place."""
        matches = (reading.match for reading in self.readings)
        return bool(self.story) or any(each.phrase.has("other") and not each.phrase.other for each in matches)
