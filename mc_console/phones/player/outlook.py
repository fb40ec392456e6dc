"""The table as a player will find it once the MC has accepted what they have sent.

A player's questions are drawn from this, so that a second answer starts from their first. Their answers are
played on their own projection, so looking ahead tells them nothing that they could not know.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mc_console.line.draft import JOINER, Draft
from mc_console.line.grammar import Grammar
from mc_console.phones.player import own_notes, seeing
from mc_console.phones.player.asking import Asking
from mc_console.phones.player.seeing import SeatSight
from mc_console.phones.player.shown import Shown
from mc_console.store.diaries import DiaryEdit, DiaryNote
from mc_console.view.common.context import ReadOnlyTable
from mc_console.view.common.phone_parts import Player
from mc_console.view.common.questions import Kind, Question
from mc_rules.campaign.secrecy import Viewer
from mc_rules.core.dice import DiceNeeded
from mc_rules.core.entities import Character
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World

_UP_TO_THE_DICE = ("moves", "help")
"""The kinds of answer whose results are not foreseen, and whose questions are asked as things stand."""


class Proposal(NamedTuple):
    """What an answer would do: play some statements, write a note, or nothing."""

    kind: Kind
    question: str
    says: str
    """The answer in words, for the lists of what has been sent."""
    shown: Shown
    words: tuple[str, ...]
    """Each text that the player typed, in full."""
    statements: tuple[str, ...] = ()
    note: DiaryEdit | None = None
    rolls_dice: bool = False
    """Whether the player asks for the program's dice, so that the statements have none."""

    @property
    def leaves_things_be(self) -> bool:
        """Says whether it answers a checklist by changing nothing, so that the MC need not be asked."""
        return not (self.statements or self.note)

    @property
    def line(self) -> str:
        return JOINER.join(self.statements)


def _played(world: World, grammar: Grammar, statements: Sequence[str]) -> World:
    """Returns a copy of a world in which the statements have been played as the next entry."""
    state = world.state.drafted(Draft(world).then(grammar, statements, None).changes)
    state.number, state.made = state.number + 1, 0
    return World(state, world.content, world.game)


def _asking(sight: SeatSight, world: World, notes: Sequence[DiaryNote]) -> Asking | None:
    who = world.find(sight.seen.viewer.pc, Character)
    if who is None or who.removed:
        return None
    return Asking(Player(world, who, sight.grammar), sight.parts, notes)


@dataclass(frozen=True)
class Outlook:
    table: ReadOnlyTable
    sight: SeatSight
    now: Asking | None
    """What the player is asked as things stand. It is None for a viewer with no character."""
    ahead: Asking | None
    """What they will be asked. It is `now` itself while nothing of theirs waits."""
    real: World
    """The MC's own world with their answers played, against which their next one is checked."""

    @property
    def seen(self) -> World:
        return self.ahead.player.world if self.ahead else self.sight.world

    def find(self, id_: str) -> Question | None:
        """Returns a question that is asked both now and ahead, as the player should be shown it."""
        if self.sight.seen.viewer.pc is None:
            return self.sight.new_character if id_ == self.sight.new_character.id else None
        if self.now is None or self.ahead is None:
            return None
        question = self.now.find(id_)
        if question is None or question.kind in _UP_TO_THE_DICE:
            return question
        return self.ahead.find(id_)

    def after(self, proposal: Proposal) -> Outlook:
        """Returns the outlook once one more answer is played, or this one if that cannot be foreseen."""
        if self.ahead is None or proposal.kind in _UP_TO_THE_DICE:
            return self
        notes = self.ahead.diary
        if proposal.note:
            session = self.seen.campaign.session
            edited = own_notes.edited(notes, proposal.note, session)
            return replace(self, ahead=_asking(self.sight, self.seen, edited))
        try:
            seen = _played(self.seen, self.sight.grammar, proposal.statements)
            real = _played(self.real, self.table.grammar, proposal.statements)
        except (Refusal, DiceNeeded, LookupError):  # A rule may reach for what the projection leaves out.
            return self
        ahead = _asking(self.sight, seen, notes)
        # Picks that settle a roll bring in what only the MC knows, such as the harm of a foe's weapon.
        if ahead is None or (proposal.kind == "picks" and ahead.find(proposal.question) is None):
            return self
        return replace(self, ahead=ahead, real=real)


def outlook(table: ReadOnlyTable, viewer: Viewer, waiting: Sequence[Proposal] = ()) -> Outlook:
    """Returns a viewer's outlook, given their answers that wait for the MC, oldest first."""
    watcher = seeing.watcher(table)
    notes = [] if viewer.pc is None else own_notes.notes_of(table, viewer.pc)

    def worked_out() -> Outlook:
        if waiting:
            return outlook(table, viewer, waiting[:-1]).after(waiting[-1])
        sight = watcher.sight(viewer)
        now = _asking(sight, sight.world, notes)
        return Outlook(table, sight, now, now, table.world)

    return watcher.kept(("outlook", viewer, len(waiting)), (watcher.turn, notes, list(waiting)), worked_out)
