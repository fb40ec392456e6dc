"""The parts of the pack format that every game shares."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    WithJsonSchema,
    field_validator,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from mc_rules.core import amounts, limits
from mc_rules.core.dice import Band, Edge
from mc_rules.core.validators import Checked
from mc_rules.core.words import caseless, clean

Prose = Annotated[str, Checked(clean, max_length=limits.LINE)]
Title = Annotated[str, Checked(clean, min_length=1, max_length=limits.NAME)]
Word = Annotated[str, Checked(clean, caseless, max_length=limits.NAME)]
Amount = Annotated[int, Checked(ge=-99, le=99)]
Few = Annotated[int, Checked(ge=0, le=99)]

Basis = Literal["sheet", "2e", "ours", "homebrew"]
GameWord = Annotated[str, Checked(clean, caseless)]
"""A word from one of the game's lists in `Game.vocabulary`, which is checked once the pack is read."""


_BUILT_ONCE = ConfigDict(defer_build=False)
"""For a model that is part of several others. They share its schema if it is built before theirs."""


class PackModel(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Definition(PackModel):
    id: Word = Field(default="", description="Taken from the entry's key.")
    name: Title
    text: Prose = Field(default="", description="A short reminder for the table.")
    basis: Basis = Field(default="sheet", description="Where the rule comes from.")


D = TypeVar("D", bound=Definition)


def by_id_or_name(entries: Iterable[D]) -> dict[str, D]:
    return {word: entry for entry in entries for word in (entry.id, entry.name)}


_NUMBER_OR_TEXT = {"anyOf": [{"type": "integer", "minimum": -99, "maximum": 99}, {"type": "string"}]}


class WithAmount(PackModel):
    """An entry whose `amount` may be a text to work out."""

    amount: Annotated[Amount, WithJsonSchema(_NUMBER_OR_TEXT)] = 1
    worked: SkipJsonSchema[str] = ""
    """An `amount` that was given as a text. It is turned into a number when it is used."""

    @field_validator("worked")
    @classmethod
    def _is_an_amount(cls, text: str) -> str:
        return text and str(amounts.read(text))

    @model_validator(mode="before")
    @classmethod
    def _set_a_text_aside(cls, given: Any) -> Any:
        if (
            isinstance(given, dict)
            and isinstance(text := given.get("amount"), str)
            and not amounts.is_plain(text)
        ):
            return given | {"amount": 1, "worked": text or "?"}
        return given


class Effect(WithAmount):
    """Something that the program does for a move."""

    do: Word
    to: Literal["self", "target", "subject", "mc"] = "self"
    what: Word = ""
    text: Prose = ""
    max: Amount | None = None
    ap: bool = False
    lasts: GameWord = "once"


class Trait(WithAmount):
    """Something that is true of whoever has the move."""

    does: Word
    what: Word = ""
    instead_of: Word = Field(default="", description="For a swap: only where this stat would be rolled.")
    optional: bool = Field(default=False, description="For a swap: used only when it is the higher stat.")
    moves: tuple[Word, ...] = Field(default=(), description="Only for these moves, by id or by tag.")
    target: Literal["pc", "npc"] | None = None
    when: tuple[Word, ...] = Field(default=(), description="Switches that must be on.")
    when_target: Word = Field(default="", description="A switch that must be on for the target.")


class Option(PackModel):
    word: Word = Field(description="What `pick` accepts in place of the option's number.")
    text: Prose
    also: tuple[Word, ...] = Field(default=(), description="Other words that `pick` accepts for it.")
    effects: tuple[Effect, ...] = ()
    otherwise: tuple[Effect, ...] = Field(default=(), description="What happens when it is not picked.")
    subject: Literal["none", "optional", "required"] = "none"
    put: Prose = Field(
        default="", description="Its words in play, where `{who}` made the move and `{other}` is its target."
    )


class Result(PackModel):
    """What one band of a move gives."""

    model_config = _BUILT_ONCE

    text: Prose = ""
    effects: tuple[Effect, ...] = ()
    picks: Few = 0
    all: bool = Field(default=False, description="Every option applies, with no pick.")
    optional: bool = Field(default=False, description="Picking nothing draws no warning.")
    chooser: Literal["player", "mc", "target"] = "player"
    mirrored: bool = Field(default=False, description="The target takes the option as their own.")
    options: tuple[Option, ...] | None = Field(default=None, description="In place of the move's options.")
    only: tuple[Few, ...] = Field(default=(), description="The places of the options that are open.")
    on_spend: tuple[Effect, ...] = Field(default=(), description="What spending this band's hold also does.")


class Results(PackModel):
    strong: Result = Field(default_factory=Result, description="10+, or what a move with no roll does.")
    weak: Result = Field(default_factory=Result, description="7–9")
    miss: Result = Field(default_factory=Result, description="6 or less")
    advanced: Result | None = Field(
        default=None, description="12+. With `advances_with`, only once advanced."
    )

    def result(self, band: Band) -> Result:
        if band == "12+":
            return self.advanced or self.strong
        return {"10+": self.strong, "7-9": self.weak, "miss": self.miss}[band]

    def each(self) -> list[Result]:
        return [self.strong, self.weak, self.miss, *([self.advanced] if self.advanced else [])]


class Told(PackModel):
    """A move as the recap tells it. Each is worded like `says`, and a blank one is not told."""

    strong: Prose = ""
    weak: Prose | None = Field(default=None, description="Where a 7–9 reads differently from a 10+.")
    miss: Prose = ""
    advanced: Prose | None = Field(default=None, description="Where a 12+ reads differently from a 10+.")
    picks: dict[Word, Prose] = Field(
        default_factory=dict,
        description="In place of the band's words, once that option is picked or bought.",
    )
    versus_pc: Prose | None = Field(default=None, description="In place of all these, against a PC.")

    def for_band(self, band: Band) -> str:
        own = {"miss": self.miss, "7-9": self.weak, "12+": self.advanced}.get(band)
        return self.strong if own is None else own


LETTER = "love-letter"
"""The tag of a move whose name is known only to the MC and its reader."""


class Move(Definition, Results):
    model_config = _BUILT_ONCE

    group: GameWord = "playbook"
    owned: SkipJsonSchema[bool] = False
    """Whether the game gives this group's moves only to some characters. The loader sets it."""
    like: Word = Field(default="", description="A move to copy the roll, results and options from.")
    says: Prose = Field(default="", description="How the log puts it: `sneaks up on {}`.")
    told: Told | None = Field(default=None, description="How the recap puts each result.")
    stat: Word = Field(default="", description="What is rolled. Leave it out for a move with no roll.")
    plus: tuple[Word, ...] = Field(default=(), description="Fields that are added to the roll.")
    minus: tuple[Word, ...] = Field(default=(), description="Fields that are taken from the roll.")
    costs: dict[Word, Few] = Field(default_factory=dict, description="What making it takes from fields.")
    modifier: Amount = Field(default=0, description="Added to every roll of it.")
    edge: Edge | None = None
    target: Literal["none", "optional", "required"] = "optional"
    tags: tuple[Word, ...] = ()
    options: tuple[Option, ...] = ()
    spend: tuple[Option, ...] = Field(default=(), description="What its hold can be spent on.")
    versus_pc: Results | None = Field(default=None, description="Results when the target is a PC.")
    traits: tuple[Trait, ...] = ()
    on_take: tuple[Effect, ...] = ()
    trigger: GameWord | None = Field(default=None, description="When it is offered.")
    follow_ups: tuple[Word, ...] = Field(default=(), description="Further moves to show on its card.")
    advances_with: Word = Field(default="", description="The basic move whose advance gives it a 12+.")

    @property
    def is_a_letter(self) -> bool:
        return LETTER in self.tags

    @property
    def public_name(self) -> str:
        return "Love letter" if self.is_a_letter else self.name

    @property
    def common(self) -> bool:
        """Whether every character has it."""
        return not self.owned and self.group not in ("playbook", "follow-up")

    def every_effect(self) -> Iterator[Effect]:
        results = self.each() + (self.versus_pc.each() if self.versus_pc else [])
        yield from self.on_take
        for result in results:
            yield from result.effects + result.on_spend
        for option in (*self.options, *self.spend, *(o for r in results for o in r.options or ())):
            yield from option.effects + option.otherwise

    def does(self, *effects: str) -> bool:
        return any(effect.do in effects for effect in self.every_effect())


class Switch(Definition):
    """Something true of someone for now, which the MC turns on and off with `set`."""

    default: bool = False
    lapses: Literal["scene", "session"] | None = Field(
        default=None, description="Each new one of these asks whether it has worn off."
    )
    wards: Word = Field(default="", description="Moves with this tag cannot touch whoever has it on.")


class ThreatKind(Definition):
    impulses: tuple[Prose, ...] = ()
    moves: tuple[Prose, ...] = ()


class RandomTable(Definition):
    """What `roll TABLE` draws from. `roll npc` draws from those with the ids `look` and `want`."""

    entries: tuple[Annotated[Prose, Field(min_length=1)], ...] = Field(
        min_length=1, max_length=1000, description="Each is as likely as any other."
    )


class Prep(Definition):
    """An NPC, a place or a clue. Any other key sets a field of the sheet, or else becomes a note."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, bool | int | Prose | tuple[Prose, ...]] = Field(init=False)
    at: Prose = Field(default="", description="The place where it is, by id or by name.")
    about: Prose = Field(default="", description="Whom or what a clue concerns.")
    front: Prose = ""
    stakes: tuple[Prose, ...] = ()
    notes: tuple[Prose, ...] = ()
    clocks: dict[Title, tuple[Prose, ...]] = Field(default_factory=dict, description="Each one's steps.")


Said = Annotated[tuple[Annotated[str, Field(min_length=1, max_length=200)], ...], Field(max_length=500)]


def _with_known_places(phrases: tuple[str, ...]) -> tuple[str, ...]:
    for piece in (piece for phrase in phrases for piece in phrase.lstrip("?").split() if "{" in piece):
        if not re.fullmatch(
            r"\{(who|other|both|pc|party|n|text|rest|thing|clue|place|front|\d{1,3}-\d{1,3})\}", piece
        ):
            raise ValueError(
                piece + " is not {who}, {other}, {both}, {pc}, {party}, {n}, {text}, {rest}, {thing}, "
                "{clue}, {place}, {front} or like {1-6}"
            )
    return phrases


Phrased = Annotated[Said, AfterValidator(_with_known_places)]


class Talk(PackModel):
    """How a table says things in a hurry. Each pack adds to the lists of those before it."""

    phrases: dict[str, Phrased] = Field(
        default_factory=dict, description="For a move or a verb: ways to say it."
    )
    sentences: dict[str, Said] = Field(
        default_factory=dict, description="For a strict line: whole sentences that stand for it."
    )
    words: dict[str, Said] = Field(default_factory=dict, description="For a word: others that mean the same.")
    beside: dict[str, Said] = Field(
        default_factory=dict, description="For a move or a verb: words that add nothing beside it."
    )
    answers: dict[str, Said] = Field(
        default_factory=dict, description="For an option's word, or a button's verb: other words that say it."
    )
    changes: dict[Literal["+", "-", "="], Phrased] = Field(
        default_factory=dict, description="Phrases that raise, lower or set a number."
    )
    fillers: Said = Field(default=(), description="Words that add nothing anywhere.")
    openings: Said = Field(default=(), description="Words that add nothing at the start of a statement.")
    rolling: Said = Field(default=(), description="Words that add nothing in a roll.")
    before_dice: Said = Field(default=(), description="Words that add nothing just before the dice.")
    doubts: Said = Field(
        default=(), description="Negations, conditions and the like, which are never played."
    )
    carried: Said = Field(
        default=(), description="Everyday things to carry, which need be in no list of gear."
    )
    unstemmed: Said = Field(default=(), description="Words whose ending makes them another word.")


def _strings_in(dumped: object) -> Iterator[str]:
    if isinstance(dumped, str):
        yield dumped
    elif isinstance(dumped, dict | list | tuple):
        for each in dumped.values() if isinstance(dumped, dict) else dumped:
            yield from _strings_in(each)


class Content(PackModel):
    game: Word
    name: Prose = ""
    moves: dict[str, Move] = Field(default_factory=dict)
    switches: dict[str, Switch] = Field(default_factory=dict)
    names: dict[str, tuple[Title, ...]] = Field(default_factory=dict, description="Names for NPCs.")
    threats: dict[str, ThreatKind] = Field(default_factory=dict)
    tables: dict[str, RandomTable] = Field(default_factory=dict)
    npcs: dict[str, Prep] = Field(default_factory=dict)
    places: dict[str, Prep] = Field(default_factory=dict)
    clues: dict[str, Prep] = Field(default_factory=dict)
    mc_moves: tuple[Prose, ...] = ()
    rulings: dict[str, Definition] = Field(default_factory=dict)
    talk: Talk = Field(default_factory=Talk)

    @cached_property
    def wording(self) -> frozenset[str]:
        """Every text in the rules themselves. Prep and the lists of names are left out."""
        return frozenset(_strings_in(self.model_dump(exclude={"npcs", "places", "clues", "names"})))

    def effects(self) -> Iterator[tuple[str, Effect]]:
        """Every effect, with the entry that holds it."""
        for key, move in self.moves.items():
            yield from ((f"moves.{key}", effect) for effect in move.every_effect())

    def idle_keys(self) -> Iterator[tuple[str, str]]:
        """Each entry with a key that will have no effect, and why."""
        return iter(())

    def faults(self) -> Iterator[tuple[str, str]]:
        """Each entry whose keys do not go together, and why."""
        return iter(())

    def references(self) -> Iterator[tuple[str, str, str]]:
        """The entry, a name that it uses, and the list in `Game.vocabulary` that must have it."""
        for key, move in self.moves.items():
            entry = f"moves.{key}"
            yield entry, move.stat, "roll"
            yield from ((entry, each or "nothing", "move") for each in move.follow_ups)
            yield entry, move.group or "nothing", "group"
            if move.trigger is not None:
                yield entry, move.trigger or "nothing", "trigger"
            for trait in move.traits:
                yield from ((entry, switch, "when") for switch in trait.when)
                yield entry, trait.when_target, "switch"
                yield entry, trait.instead_of, "roll"
                if trait.does == "swap":
                    yield entry, trait.what or "nothing", "roll"
