"""What a phone sends, and the line that it becomes. A phone never sends a line of its own.

Every refusal here is worded from the player's projection, so it can be shown to them.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from mc_console.line.draft import JOINER, Draft
from mc_console.line.grammar import Grammar
from mc_console.phones.player import checking, seeing
from mc_console.view.common.context import ReadOnlyTable
from mc_console.view.common.events import BAND_TONES
from mc_console.view.common.questions import Answers, Kind, Question
from mc_rules.campaign.secrecy import Viewer, is_hidden
from mc_rules.core import limits
from mc_rules.core.dice import DiceNeeded
from mc_rules.core.entities import Prepared
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.terms import total
from mc_rules.core.words import signed

KINDS: Mapping[str, str] = {
    "moves": "Moves",
    "help": "Help and interference",
    "picks": "Picks",
    "hold": "Spending hold",
    "checklists": "Checklists",
    "advances": "Spending experience",
    "creation": "Creating a character",
    "sheet": "Changes to their sheet",
    "notes": "Their own notes",
}
"""What the MC may let through unasked."""
_LONGEST_SAYING = 140

_Word = Annotated[str, Field(max_length=limits.LINE)]
_Number = Annotated[int, Field(ge=-(2**53), le=2**53)]
_Many = Annotated[list[_Word] | list[_Number], Field(max_length=200)]


class Intent(BaseModel):
    """The answers to one question of a snapshot, by field."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)
    kind: Literal["answer"]
    question: _Word
    stamp: _Word = ""
    answers: Annotated[dict[_Word, bool | _Number | _Word | _Many | None], Field(max_length=200)] = {}


class Proposal(NamedTuple):
    kind: Kind
    line: str
    says: str
    """For the player's own list of what they sent."""
    rolls_dice: bool = False
    """The player asks for the program's dice, so `line` has none."""


def _thrown(faces: Sequence[int]) -> str:
    # A number by itself would be read as a total.
    return " ".join(map(str, faces)) if len(faces) > 1 else f"d{faces[0]}"


def read_intent(data: object) -> Intent:
    try:
        return Intent.model_validate(data)
    except ValidationError:
        raise Refusal("That is not something that this page sends. Reload it, and try again.") from None


class _Read(NamedTuple):
    world: World
    question: Question
    lines: list[str]
    says: str

    @property
    def takes_dice(self) -> bool:
        return any(field.type == "dice" for field in self.question.fields)


def _read(table: ReadOnlyTable, viewer: Viewer, intent: Intent) -> _Read:
    sight = seeing.watcher(table).sight(viewer)
    world, question = sight.seen.world, sight.find(intent.question)
    if question is None:
        raise Refusal("That has been answered already, or no longer applies.")
    if question.stamp != intent.stamp:
        raise Refusal("That has changed since you answered it. Look again.")
    answered = list(checking.checked(world, question.fields, intent.answers))
    if not (lines := list(question.lines(Answers({field.id: value for field, value in answered})))):
        raise Refusal("That would change nothing.")
    if len(JOINER.join(lines)) > limits.LINE or len(lines) > limits.AT_ONCE:
        raise Refusal("That is too much to change at once. Send part of it first.")
    words = "; ".join(filter(None, (checking.in_words(world, *each) for each in answered)))
    says = f"{question.title}: {words}" if words else question.title
    return _Read(
        world, question, lines, says if len(says) <= _LONGEST_SAYING else f"{says[:_LONGEST_SAYING]}…"
    )


def _tried(grammar: Grammar, world: World, lines: Sequence[str]) -> DiceNeeded | None:
    """Plays the statements by the strict grammar alone. Gives the roll that they stop at, if any."""
    try:
        Draft(world).then(grammar, lines, None)
    except DiceNeeded as needed:
        return needed
    return None


def _as_seen(table: ReadOnlyTable, world: World, lines: Sequence[str]) -> DiceNeeded | None:
    try:
        return _tried(seeing.watcher(table).grammar, world, lines)
    except LookupError:  # A rule reached for something that the projection leaves out.
        return None


def _lowest(count: int = 2, sides: int = 6, /) -> tuple[int, ...]:
    return (1,) * count


def _is_as_meant(table: ReadOnlyTable, lines: Sequence[str]) -> bool:
    """Whether the real table would play just these statements, and bring nobody unmet on stage."""
    try:
        changes = Draft(table.world).then(table.grammar, lines, _lowest).changes
    except Refusal:
        return False
    if any(is_hidden(table.world, id_) and isinstance(now, Prepared) and now.met for id_, _, now in changes):
        return False
    # Table talk gets a look at every line, and must not make something else of this one.
    preview = table.preview(JOINER.join(lines))
    return not (preview.refusal or preview.strict)


def _check(table: ReadOnlyTable, world: World, lines: Sequence[str]) -> None:
    """The real table's refusal may name anything, so the player gets the one that their projection gives."""
    if not _is_as_meant(table, lines):
        _as_seen(table, world, lines)
        raise Refusal(f"The table cannot take that as it stands. Ask the {world.game.mc}.")


def propose(table: ReadOnlyTable, viewer: Viewer, intent: Intent) -> Proposal:
    """Run it again when the MC accepts, since the table may have moved on. With no PC, it makes one."""
    read = _read(table, viewer, intent)
    _check(table, read.world, read.lines)
    proposal = Proposal(read.question.kind, JOINER.join(read.lines), read.says)
    if not (read.takes_dice and _tried(table.grammar, table.world, read.lines)):
        return proposal
    if (faces := checking.faces(intent.answers.get("dice"))) is None:
        return proposal._replace(rolls_dice=True)
    *first, last = read.lines
    lines = [*first, f"{last} {_thrown(faces)}"]
    _check(table, read.world, lines)
    return proposal._replace(line=JOINER.join(lines))


def explain(table: ReadOnlyTable, viewer: Viewer, intent: Intent) -> dict[str, Any]:
    """What a roll would add, term by term, as far as its player can know. Nothing changes."""
    try:
        read = _read(table, viewer, intent)
        needed = _as_seen(table, read.world, read.lines) if read.takes_dice else None
    except Refusal as refusal:
        return {"refusal": str(refusal)}
    if needed is None:
        return {"dice": []}
    every, formula = sum(needed.odds.values()), needed.formula
    return {
        "said": needed.headline,
        "dice": list(formula.sides),
        "drop": formula.drop,
        "formula": str(formula),
        "terms": [{"amount": signed(term.amount), "label": term.label} for term in needed.terms],
        "modifier": total(needed.terms),
        "odds": [
            {"band": needed.scale.shown(band), "tone": BAND_TONES[band], "percent": round(100 * ways / every)}
            for band, ways in reversed(needed.odds.items())
        ],
    }
