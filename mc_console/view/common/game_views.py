"""What a game adds to the screen."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from mc_console.view.common.bonds import Bond
from mc_console.view.common.context import Pane, View
from mc_console.view.common.recap_style import RecapStyle
from mc_console.view.common.retelling import Retelling
from mc_console.view.common.rows import Action, Ask, Button, Go, Menu, Row, Span
from mc_console.view.common.sheets import Sheet
from mc_rules.core.business import Clash, Offer
from mc_rules.core.entities import Character, CustomMove, Prepared, Threat
from mc_rules.core.events import Event
from mc_rules.core.pack_format import Definition
from mc_rules.core.state import World

if TYPE_CHECKING:
    from mc_console.view.common.phone_parts import PhoneParts
    from mc_console.view.common.projection import Projection

About = int | str | None
PageMaker = Callable[[View, About], Pane]
MenuMaker = Callable[[View, About], Menu | None]
Section = tuple[str, Sequence[str]]
"""A heading and its lines, in plain words."""


class Shortcut(NamedTuple):
    key: str
    """The key's name, such as `f3`."""
    label: str
    action: Go | Ask

    @property
    def line(self) -> str:
        """What to type in its place."""
        return f"show {self.action.page if isinstance(self.action, Go) else self.action.menu}"


class Advancement(NamedTuple):
    """How near a PC is to spending their experience."""

    is_due: bool
    words: str


class GameViews:
    """Its methods add nothing. `FieldViews` adds the fields of packs, and the generic game all the rest."""

    party: Pane
    """Each PC's row has the action `Ask("person", id)`."""
    scene: Pane
    """The game's own pane, which shows what is going on just now."""
    pages: Mapping[str, PageMaker]
    """Must hold `sheet` (about a PC), `create` (about a PC, or None for a new one), `start` and `end`."""
    menus: Mapping[str, MenuMaker]
    shortcuts: Sequence[Shortcut]
    """The keys that open the game's own pages. F3 and F4 are kept for these."""
    recap = RecapStyle()
    retelling = Retelling()
    has_clocks = True
    has_letters = True
    """Whether the game has clocks, and love letters, of its own. If not, they show once the MC makes one."""

    def for_phones(self) -> PhoneParts:
        """Its part of the players' phones, which is imported only when they are used."""
        raise NotImplementedError

    def shows_clocks(self, world: World) -> bool:
        return self.has_clocks or any(who.clocks for who in world.peek(Prepared))

    def shows_letters(self, world: World) -> bool:
        return self.has_letters or any(each.letter_to is not None for each in world.peek(CustomMove))

    def in_scene(self, world: World) -> bool:
        """Whether something tense is going on, which the top line then names."""
        return False

    def scene_lists_party(self, world: World) -> bool:
        """Whether `scene` has a row for each PC just now, so that it can stand in for `party`."""
        return False

    def with_the_party(self, world: World) -> Collection[int]:
        """Returns the ids of the threats that `party` shows, and that the list of threats leaves out."""
        return ()

    def threat_numbers(self, world: World, who: Threat) -> Sequence[Span]:
        """The game's part of a threat's row, the most telling first, with a `DOT` between its notes."""
        return ()

    def threat_details(self, view: View, who: Threat) -> Sequence[Row]:
        """The game's part of a threat's page."""
        return ()

    def glance(self, view: View, who: Character) -> Sequence[Row]:
        """The sheet in six lines or fewer, above that PC's actions."""
        return ()

    def sheet(self, world: World, who: Character) -> Sheet:
        """Describes a PC's whole sheet, for the console, the phones and the exports to draw."""
        raise NotImplementedError

    def still_to_choose(self, view: View, who: Character) -> Sequence[str]:
        """Lists what is unfinished in the making of a PC."""
        raise NotImplementedError

    def advancement(self, world: World, who: Character) -> Advancement:
        raise NotImplementedError

    def offer_actions(self, view: View, offer: Offer) -> Sequence[tuple[str, Action]]:
        """The ways to answer an offer of one of the game's own kinds."""
        return ()

    def offer_rows(self, view: View, alike: Sequence[Offer]) -> Sequence[Row]:
        """Draws offers of one kind for one person together, if they share a row. They come newest first."""
        return ()

    def is_moot(self, world: World, offer: Offer) -> bool:
        """Whether play has overtaken an offer, so that Waiting leaves it out. Its lines still work."""
        return False

    def clash_rows(self, view: View, clash: Clash) -> Sequence[Row]:
        """An open clash in Waiting, with its rolls. Only a game that makes clashes is ever asked."""
        raise NotImplementedError

    def urgent(self, view: View) -> Sequence[Row]:
        """What comes before all else in Waiting, such as a matter of life and death."""
        return ()

    def waiting(self, view: View) -> Sequence[Row]:
        """The game's own reminders, which come last in Waiting."""
        return ()

    def outstanding(self, world: World) -> Sequence[Section]:
        """The game's part of "last time": what is still unsettled."""
        return ()

    def for_players(self, seen: Projection, width: int) -> Sequence[Row]:
        """The party and the scene on the players' screen. These rows have no actions."""
        return ()

    def ties(self, view: View, who: int) -> Sequence[Row]:
        """The game's part of someone's story, under its own headings: what binds them to others."""
        return ()

    def bonds(self, world: World) -> Sequence[Bond]:
        """The game's part of the relationships: what is owed, and the ties between two people."""
        return ()

    def loose_ends(self, view: View) -> Sequence[tuple[str, Sequence[Row]]]:
        """The game's own loose ends by heading, each with the buttons that tie it up."""
        return ()

    def mending(self, view: View) -> Sequence[tuple[str, Sequence[Row]]]:
        """What time may mend or worsen between sessions, by heading, with the buttons that say so."""
        return ()

    def reference(self, world: World) -> Sequence[tuple[str, Definition]]:
        """What the move reference holds besides moves and rulings, each with a word for what it is."""
        return ()

    def suggestion(self, view: View, events: Sequence[Event]) -> Button | None:
        """What one key should do after an entry with these events, if the game guessed at something in it."""
        return None

    def page_after(self, view: View, verb: str) -> Action | None:
        """Where the screen goes once a line with this verb is accepted."""
        return None
