"""What a game adds to a player's phone: the values on a sheet, and the questions that it asks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar

from mc_console.line.grammar import Grammar
from mc_console.line.kinds import Scope
from mc_console.view.common.questions import Question
from mc_console.view.common.rows import Tone
from mc_rules.core.business import Offer
from mc_rules.core.entities import Character, Named, Threat
from mc_rules.core.state import World

T = TypeVar("T")


class SheetValue(NamedTuple):
    label: str
    value: str = ""
    note: str = ""
    tone: Tone = ""
    boxes: tuple[int, int] | None = None
    """How many are filled, and how many there are."""
    ask: Question | None = None
    """The question that a tap on the value opens."""


class Group(NamedTuple):
    title: str
    facts: Sequence[SheetValue]
    shape: Literal["list", "tiles", "prose"] = "list"
    asks: Sequence[Question] = ()
    """The questions that are offered as buttons under the group."""


@dataclass(frozen=True)
class Player:
    """A PC, in the world as their player may know it."""

    world: World
    who: Character
    grammar: Grammar
    looked_up: dict[Callable[[Scope], Any], Any] = field(default_factory=dict)
    """The answers that `of_scope` has given so far."""

    def name(self, who: Named | int) -> str:
        """Someone's name as it must be written in a line."""
        return self.grammar.name(self.world.get(who, Named) if isinstance(who, int) else who)

    def line(self, *words: str | int) -> str:
        """A statement about this PC."""
        return " ".join([self.name(self.who), *(str(word) for word in words if word != "")])

    def of_scope(self, function: Callable[[Scope], T]) -> T:
        """What a parameter's function gives for this PC. Many moves share one, so it is asked once."""
        if function not in self.looked_up:
            self.looked_up[function] = function(Scope(self.world, self.who))
        found: T = self.looked_up[function]
        return found

    @property
    def others(self) -> list[Character]:
        return [each for each in self.world.in_play(Character) if each.id != self.who.id]

    @property
    def is_new(self) -> bool:
        """Whether they were made in this session, or since the last one."""
        return self.who.since == self.world.campaign.session


class PhoneParts:
    """A game's part of the phones. Every `world` here is a projection, so it can give no secret away."""

    def new_character(self, world: World) -> Question:
        raise NotImplementedError

    def creation(self, player: Player) -> Sequence[Question]:
        """Returns the later steps of making a PC. They may depend only on the party and the packs."""
        return ()

    def playbook(self, world: World, who: Character) -> str:
        return who.playbook_name

    def sheet(self, player: Player) -> Sequence[Group]:
        return ()

    def other_moves(self, player: Player) -> Sequence[str]:
        """The keys of moves that are theirs to read, beyond those that they can make."""
        return ()

    def glance(self, world: World, who: Character) -> Sequence[SheetValue]:
        """What the others see of a PC in the party's list."""
        return ()

    def threat(self, world: World, who: Threat) -> Sequence[SheetValue]:
        """What shows of someone who is in the scene."""
        return ()

    def scene(self, world: World) -> Sequence[Group]:
        return ()

    def fight(self, world: World, who: Character | None) -> Sequence[Group]:
        """Returns what is at stake in a fight, for one PC or else for the table. It leads the first tab."""
        return ()

    def offer(self, player: Player, offer: Offer) -> Question | None:
        """The question for an offer of one of the game's own kinds, if it is the player's to answer."""
        return None

    def waiting(self, player: Player) -> Sequence[Question]:
        """What else is theirs to answer just now, such as a checklist."""
        return ()
