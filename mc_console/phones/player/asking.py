"""Everything that one player may be asked just now. A snapshot shows it, and an intent is held to it."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from mc_console.phones.player import business, own_notes
from mc_console.store.diaries import DiaryNote
from mc_console.view.asking import making_moves
from mc_console.view.common.phone_parts import Group, PhoneParts, Player, SheetValue
from mc_console.view.common.questions import Question
from mc_rules.core.business import Roll
from mc_rules.core.pack_format import Move
from mc_rules.core.words import signed
from mc_rules.moves import boons, holds


class Asking:
    """One player's questions and the sheet that holds them. Each part is worked out when first wanted."""

    def __init__(self, player: Player, parts: PhoneParts, diary: Sequence[DiaryNote] = ()) -> None:
        self.player, self.parts, self.diary = player, parts, diary

    @cached_property
    def waiting(self) -> list[Question]:
        who = self.player.who
        if not who.in_play:
            text = f"{who.name} is {who.fate}. You keep your seat and your notes."
            return [self.parts.new_character(self.player.world)._replace(text=text)]
        return [*business.waiting(self.player, self.parts), *self.parts.waiting(self.player)]

    @cached_property
    def standing(self) -> Group:
        """Lists the player's hold, and whatever bears on their next rolls."""
        world, who = self.player.world, self.player.who
        facts = [
            SheetValue("Hold", str(hold.left), holds.describe(world, hold), "accent", ask=question)
            for hold, question in business.spending(self.player)
        ]
        facts += [
            SheetValue(kind, signed(n))
            for kind, n in (("Forward", who.forward), ("Ongoing", who.ongoing))
            if n
        ]
        facts += [SheetValue(boons.describe(world, boon)) for boon in boons.boons_of(world, who)]
        return Group("Hold and bonuses", facts)

    @cached_property
    def sheet(self) -> list[Group]:
        return [group for group in self.parts.sheet(self.player) if group.facts or group.asks]

    @cached_property
    def notes(self) -> Group:
        return own_notes.group(self.player, self.diary)

    @cached_property
    def moves(self) -> list[tuple[Move, Question | None]]:
        player = self.player
        own = [*making_moves.theirs(player), *map(player.world.move, self.parts.other_moves(player))]
        return [
            (move, making_moves.question(player, move) if making_moves.is_usable(player, move) else None)
            for move in own
        ]

    @cached_property
    def bare_rolls(self) -> list[Question]:
        return [making_moves.question(self.player, move) for move in making_moves.bare_rolls(self.player)]

    @cached_property
    def help(self) -> dict[int, list[Question]]:
        """Lists the ways to help, interfere or lift, by the id of the roll that they would bear on."""
        player = self.player
        closed = player.world.campaign.closed
        return {
            roll.id: [*making_moves.helping(player, roll), *making_moves.lifting(player, roll)]
            for roll in player.world.all(Roll)
            if roll.number > closed
        }

    @cached_property
    def creation(self) -> Sequence[Question]:
        """Once a character has been played, going over these steps again is a change to the sheet."""
        steps = [step for step in self.parts.creation(self.player) if step.fields or step.text]
        return steps if self.player.is_new else [step._replace(kind="sheet") for step in steps]

    def _every(self) -> Iterator[Question | None]:
        yield from self.waiting
        yield from (question for _, question in self.moves)
        yield from (question for questions in self.help.values() for question in questions)
        yield from self.bare_rolls
        for group in (self.standing, self.notes, *self.sheet):
            yield from (*group.asks, *(fact.ask for fact in group.facts))
        yield from self.creation

    def find(self, id_: str) -> Question | None:
        return next((question for question in self._every() if question and question.id == id_), None)
