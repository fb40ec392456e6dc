"""What a game must tell the common rules about itself."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple

from mc_rules.core.business import COMMON, Clash, Roll
from mc_rules.core.dice import USUAL, Band, Scale
from mc_rules.core.entities import Campaign, Character, Entity, Someone, Threat
from mc_rules.core.facts import Marked
from mc_rules.core.own_words import Words
from mc_rules.core.pack_format import Content, Effect, Move, Option, Result
from mc_rules.core.play import Play
from mc_rules.core.state import E, World
from mc_rules.core.story import STORY, Scene
from mc_rules.core.terms import Term, total
from mc_rules.core.words import signed


class HouseRule(NamedTuple):
    text: str
    default: int
    least: int = 0
    most: int = 1

    @property
    def yes_or_no(self) -> bool:
        return self.most == 1


class BoonKind(NamedTuple):
    """How one kind of boon is worded, and how it behaves."""

    wording: str
    """The signed amount replaces `{}`."""
    toward: str = "against"
    """The word that comes before the name of the boon's `other`."""
    labelled: bool = True
    """Whether its description says where it came from."""
    aimed: bool = False
    """Whether the roller's own boon is good only for the move's target."""
    stacks: bool = True
    """Whether a second one adds to the first, and does not replace it."""
    ends: tuple[str, ...] = ()
    """The kinds of boon with the same `other` that go when this one is lost or given afresh."""
    needs_a_pc: bool = False
    """Whether it changes a roll, and so is of no use to an NPC."""
    raised_by: str = ""
    """A trait whose amount stands in for the boon's own, where it is larger."""


COMMON_BOONS = {
    "roll": BoonKind("{} to rolls", needs_a_pc=True),
    "forward": BoonKind("{} forward", aimed=True, needs_a_pc=True),
    "ongoing": BoonKind("{} ongoing", needs_a_pc=True),
    "aid": BoonKind("{} to the next roll", needs_a_pc=True),
    "advantage": BoonKind("advantage on the next roll", needs_a_pc=True),
    "disadvantage": BoonKind("disadvantage on the next roll", needs_a_pc=True),
    "note": BoonKind("in force", stacks=False),
}

Access = Literal["everyone", "taken", "given"]
"""Who has the moves of a group: everyone, whoever takes them, or whoever a rule gives them to."""
COMMON_GROUPS: Mapping[str, Access] = {
    "basic": "everyone",
    "custom": "everyone",
    "playbook": "taken",
    "follow-up": "given",
}


@dataclass
class Cause:
    """The move that caused an effect, and everyone whom the effect may apply to."""

    move: Move
    who: Someone
    target: Someone | None = None
    subject: Someone | None = None
    against: Someone | None = None
    roll: Roll | None = None
    band: Band = "10+"
    granted: int = 0
    """In an amendment, how much of this effect the roll had granted before."""

    @property
    def why(self) -> str:
        """The move, as the reason that players are given for a change. A love letter's title is private."""
        return self.move.public_name.lower()

    def on(self, effect: Effect) -> Someone | None:
        if effect.to == "subject":
            return self.subject or self.target
        return {"self": self.who, "target": self.target}.get(effect.to)


class EffectRule(NamedTuple):
    """One word of the packs' vocabulary.

    A `grant` applies as the dice fall. An amendment runs it again with the difference, and it
    returns how much of that it could apply. An `offer` only asks the table something, so an
    amendment can withdraw it. Everything else waits until the roll is `settled`.
    """

    run: Callable[[Play, Effect, Cause], int | None]
    text: str
    timing: Literal["grant", "offer", "settled"] = "settled"
    what: str = ""
    """The list in `Game.vocabulary` that the effect's `what` must come from."""
    card: str = ""
    """How a move's card words it, after "You" or "They".

    It may hold `{amount}`, `{signed}`, `{what}` and `{the_other}`.
    """
    only_asks: bool = False
    """Whether all that it does is leave an offer waiting, so that playing on may pass it by."""
    needs_a_pc: bool = False
    """Whether it changes something that only a PC has."""


class Game:
    """Every method has a default that works. A game overrides only what it does differently."""

    id: str
    name: str
    words: Words
    stats: tuple[str, ...]
    content: type[Content]
    entities: tuple[type[Entity], ...]
    effects: Mapping[str, EffectRule]
    traits: Mapping[str, str]
    worked_traits: tuple[str, ...] = ()
    """The traits whose `amount` can be worked out. The rest take a plain number."""
    tags: Mapping[str, str]
    house_rules: Mapping[str, HouseRule] = {}
    counters: Mapping[str, Callable[[Play, Any, int, str], None]] = {}
    """For a field's `attribute`: the game's own rule that changes someone's by an amount, for a reason."""
    clocks_count = False
    """Whether a new clock counts its segments, unless the MC gives it hours."""
    scale: Scale = USUAL
    worked_stats: Mapping[str, str] = {}
    """For each stat that is worked out from the sheet, and so is never set, its amount."""
    built_on: tuple[str, ...] = ()
    """The shipped packs that lie under its own."""
    source: tuple[Path, dict[str, Any]] | None = None
    """For a game that does not ship: its file, and the content that was read from it."""
    checked: Content | None = None
    """That content once it has been checked, which is most of the work of reading it."""
    boons: Mapping[str, BoonKind] = COMMON_BOONS
    groups: Mapping[str, Access] = COMMON_GROUPS
    triggers: tuple[str, ...] = ("session-start",)
    """The moments at which a move can be offered to whoever has it."""
    durations: tuple[str, ...] = ("once", "ended")
    """How long a boon can last. The game's own rules end any duration that it adds."""
    on_paper: tuple[type[Entity], ...] = ()
    """The game's own kinds of entity that an MC would write down, and whose changes the log shows."""
    bookkeeping: tuple[str, ...] = ()
    """The game's own fields that only the program needs, and whose changes the log leaves out."""
    sent: tuple[str, ...] = ()
    """The kinds of event, such as a payment, that can reach someone who is somewhere else."""
    binding: tuple[str, ...] = ("connection",)
    """The kinds of event that bind a PC to someone. They make that person known, and put them in no scene."""
    hurting: tuple[str, ...] = ()
    """The kinds of event in which someone is hurt, and so is seen."""
    fighting: tuple[str, ...] = ()
    """The kinds of event that name those in a fight."""
    public: tuple[type[Entity], ...] = ()
    """The game's own kinds of entity that players may see."""
    standing: tuple[str, ...] = ("dead", "retired", "sheet")
    """The fields of a PC that are recorded as a session closes, for its recap to end on."""

    @cached_property
    def stored(self) -> dict[str, type[Entity]]:
        return {kind.stored_as: kind for kind in (*COMMON, *STORY, *self.entities)}

    @property
    def mc(self) -> str:
        return self.words.mc

    def own(self, kind: type[E]) -> type[E]:
        """The game's own class for a kind of entity."""
        return next(each for each in self.entities if issubclass(each, kind))

    def vocabulary(self, content: Content) -> dict[str, list[str]]:
        """The names that a pack's entries may refer to."""
        switches = list(content.switches)
        stats = list(self.stats)
        named = {"move": list(content.moves), "switch": switches, "when": switches}
        listed = {
            "group": list(self.groups),
            "trigger": list(self.triggers),
            "duration": list(self.durations),
        }
        return {**named, **listed, "stat": stats, "roll": stats, "boon": list(self.boons)}

    def faults(self, content: Content) -> Iterator[tuple[str, str]]:
        """Each entry that does not fit this game, and why."""
        return iter(())

    def field_term(self, world: World, roll: Roll, name: str) -> Term | None:
        """What a roll adds for a field that stands in for its stat. None if no field has this id."""
        return None

    def roll_terms(self, play: Play, roll: Roll) -> list[Term]:
        """What a roll adds for the move itself, and for the state of the roller's sheet."""
        return []

    def require_costs(self, world: World, roll: Roll) -> None:
        """Refuses a move whose maker cannot pay for it."""

    def pay_costs(self, play: Play, roll: Roll) -> None:
        """Runs once the move has been made, and before any of its effects."""

    def after_roll(self, play: Play, roll: Roll) -> None:
        """Runs once the dice have fallen."""

    def score(self, world: World, roll: Roll) -> tuple[int, Band]:
        """A roll's total and band, help and interference included."""
        rolled = sum(roll.thrown.values if roll.thrown else ()) + total(roll.terms)
        rolled += sum(aid.amount for aid in roll.aids)
        return rolled, self.scale.band_of(rolled, self.can_be_advanced(world, roll))

    def can_be_advanced(self, world: World, roll: Roll) -> bool:
        """Whether a roll has a 12+ of its own, even where the game has no such band."""
        return world.move(roll.move).advanced is not None

    def worked_out(self, play: Play, effect: Effect, cause: Cause, kept_as: str = "") -> Effect | None:
        """Returns an effect with a plain amount, or None in a preview if that would take dice.

        With `kept_as`, the cause's roll remembers what went into it, in case help changes the band.
        """
        return effect

    def numbers_in_prep(self, text: str, who: Threat | None) -> tuple[dict[str, Any], str]:
        """Returns the game's own fields that a threat's description gives, and what is left of it.

        `who` is None for a new threat.
        """
        return {}, text

    def outfit(self, play: Play, who: Threat) -> None:
        """Gives a threat whatever its kind starts with, and it still lacks."""

    def owner_of(self, world: World, who: Threat) -> Character | None:
        """Returns the PC whose band, vehicle or beast this threat is."""
        return None

    def stat_limits(self, stat: str) -> tuple[int | None, int | None]:
        """The least and the most that a stat can be shifted to."""
        return None, None

    def result(self, world: World, roll: Roll, own: Result) -> Result:
        """The move's `own` result, with whatever the game adds to every roll in that band."""
        return own

    def mark_experience(self, play: Play, who: Character, amount: int, why: str) -> None:
        who.xp += amount
        text = f"{who.name}: {signed(amount)} experience, now {who.xp}"
        play.say("xp", text, who, facts=Marked(amount=amount))

    def session_starts(self, play: Play) -> None:
        """Runs once, as a new session begins."""

    def changes_scene(self, play: Play, who: Someone, old: Scene | None, new: Scene | None) -> None:
        """Runs when someone has gone from one scene to another. None stands for no scene."""

    def scene_ends(self, play: Play, scene: Scene, sequel: Scene | None) -> None:
        """Ends whatever the game keeps for a scene. `sequel` is where the last of its PCs went.

        It does not run for a scene that only waits, or that is suspended between sessions.
        """

    def seen_fields(self, world: World, who: Threat | Campaign) -> dict[str, Any]:
        """The entries of a threat's `sheet`, or of the table's, that players may see."""
        return {}

    def hidden_fields(self, content: Content) -> Collection[str]:
        """The keys of a PC's `sheet` and `ties` that players may not see."""
        return ()

    def seen_content(self, content: Content) -> Content:
        """Without whatever declares those keys."""
        return content

    def seen_of(self, world: World, who: Threat) -> dict[str, Any]:
        """The game's own fields of a threat that players may see, with their values."""
        return {}

    def seen_part(self, world: World, entity: Entity) -> Entity | None:
        """Returns a PC, or one of the game's `public` entities, without what players may not know of it."""
        return entity

    def on_stage(self, world: World) -> dict[int, bool]:
        """Whom the game's own public entities name: True for those in a fight, False for a PC's ties."""
        return {}

    def retinue(self, world: World) -> Collection[int]:
        """Returns the threats who go wherever the party does, and so are never offstage."""
        return ()

    def after_step(self, play: Play, arguments: Iterable[object]) -> None:
        """Runs at the end of every step, with the arguments that its rule was given."""
        return

    def stat_name(self, stat: str) -> str:
        """A stat's name as the game's sheets write it."""
        return stat

    def stat_text(self, stat: str) -> str:
        """A reminder of what it is for."""
        return ""

    def waiting_aid(self, amount: int) -> str:
        """The wording of help that waits for someone's next roll."""
        return self.boons["aid"].wording.format(signed(amount))

    def holds(self, world: World, who: Someone, condition: str) -> bool:
        """Whether a trait's `when` is true."""
        return world.switched(who, condition)

    def pick_on_sheet(self, play: Play, who: Someone | None, word: str) -> bool:
        """Takes a `pick` as the answer to a question about a sheet. False if it answers none that waits."""
        return False

    def options(self, world: World, roll: Roll) -> tuple[Option, ...] | None:
        """Options that come from the state and not from the pack."""
        return None

    def subjects(self, world: World, roll: Roll, option: Option) -> list[int]:
        """The only people whom an option of a roll in a fight could affect. Empty for anyone."""
        return []

    def advanced(self, move: Move) -> Result | None:
        """What a move's 12+ gives once it is advanced, if it can be."""
        return move.advanced

    def picks_allowed(self, world: World, roll: Roll, result: Result) -> int:
        return result.picks

    def apply_clash(self, play: Play, clash: Clash) -> None:
        """Applies a clash's rolls together. A game that makes no clashes need not define this."""
        raise NotImplementedError

    def forecast(self, play: Play, clash: Clash) -> None:
        """Say what a clash would do as it now stands."""
        return

    def give_up(self, play: Play, who: Character, move: Move) -> None:
        """Take back whatever else came with a move that was given up."""
        return

    def belongings(self, world: World, who: Someone) -> list[str]:
        """What of value would go with someone who is removed, each as a phrase."""
        return []

    def hand_over(self, play: Play, old: Someone, new: Someone) -> None:
        """Makes the game's own entities refer to `new`, into whom `old` is being merged."""
        return

    def forget(self, play: Play, who: Someone) -> None:
        """Clears a removed person out of the game's own entities."""
        return
