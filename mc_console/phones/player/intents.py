"""What a phone sends, and the line that it becomes. A phone never sends a line of its own.

Every refusal here is worded from the player's projection, so it can be shown to them.
"""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from mc_console.line.draft import JOINER, Draft
from mc_console.line.grammar import Grammar
from mc_console.phones.player import checking, own_notes, shown
from mc_console.phones.player.outlook import Outlook, Proposal
from mc_console.phones.player.shown import Shown
from mc_console.talk.reading import understand_again
from mc_console.view.common import questions
from mc_console.view.common.events import band_tone
from mc_console.view.common.questions import Answers, Question
from mc_rules.campaign.secrecy import is_hidden
from mc_rules.core import limits
from mc_rules.core.dice import DiceNeeded
from mc_rules.core.entities import Prepared
from mc_rules.core.refusals import Ambiguous, Refusal
from mc_rules.core.state import World
from mc_rules.core.terms import total
from mc_rules.core.words import signed
from mc_rules.moves.rolls import high_is_bad

_LONGEST_SAYING = 140

_Word = Annotated[str, Field(max_length=limits.LINE)]
_Number = Annotated[int, Field(ge=-(2**53), le=2**53)]
_Many = Annotated[list[_Word] | list[_Number], Field(max_length=200)]


Answered = Sequence[tuple[questions.Field, questions.Value]]


class Intent(BaseModel):
    """The answers to one question of a snapshot, by field."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)
    kind: Literal["answer"]
    question: _Word
    stamp: _Word = ""
    """The stamp of the question as the player saw it."""
    answers: Annotated[dict[_Word, bool | _Number | str | _Many | None], Field(max_length=200)] = {}


def _thrown(faces: Sequence[int]) -> str:
    # A number by itself would be read as a total.
    return " ".join(map(str, faces)) if len(faces) > 1 else f"d{faces[0]}"


def read_intent(data: object) -> Intent:
    try:
        return Intent.model_validate(data)
    except ValidationError:
        raise Refusal("That is not something that this page sends. Reload it, and try again.") from None


def _question(outlook: Outlook, intent: Intent) -> Question:
    question = outlook.find(intent.question)
    if question is None:
        raise Refusal("That has been answered already, or no longer applies.")
    return question


def _takes_dice(question: Question) -> bool:
    return any(field.type == "dice" for field in question.fields)


def _saying(world: World, question: Question, answered: Answered) -> str:
    if question.is_secret:
        return f"{question.title} (in secret)"
    words = "; ".join(filter(None, (checking.in_words(world, field, value) for field, value in answered)))
    says = f"{question.title}: {words}" if words else question.title
    return says if len(says) <= _LONGEST_SAYING else f"{says[:_LONGEST_SAYING]}…"


def _typed(answered: Answered) -> tuple[str, ...]:
    texts = ((field, value) for field, value in answered if field.type in ("text", "paragraphs"))
    return tuple(str(value) for field, value in texts if value and value != field.value)


def _by_field(answered: Answered) -> Answers:
    return Answers({field.id: value for field, value in answered})


def _statements(question: Question, answered: Answered) -> tuple[str, ...]:
    for field, value in answered:
        checking.require_quotable(field, value)
    statements = tuple(question.lines(_by_field(answered)))
    if not statements and question.kind != "checklists":
        raise Refusal("That would change nothing.")
    if len(JOINER.join(statements)) > limits.LINE or len(statements) > limits.AT_ONCE:
        raise Refusal("That is too much to change at once. Send part of it first.")
    return statements


def _tried(grammar: Grammar, world: World, statements: Sequence[str]) -> DiceNeeded | None:
    """Plays statements by the strict grammar alone, and returns the roll that they stop at, if any."""
    try:
        Draft(world).then(grammar, statements, None)
    except DiceNeeded as needed:
        return needed
    return None


def _as_seen(outlook: Outlook, statements: Sequence[str]) -> DiceNeeded | None:
    try:
        return _tried(outlook.sight.grammar, outlook.seen, statements)
    except LookupError:  # A rule reached for something that the projection leaves out.
        return None


def _lowest(count: int = 2, sides: int = 6, /) -> tuple[int, ...]:
    return (1,) * count


def _is_as_meant(outlook: Outlook, statements: Sequence[str]) -> bool:
    """Says whether the real table would play just these statements, and bring nobody unmet on stage."""
    grammar, world = outlook.table.grammar, outlook.real
    try:
        draft = Draft(world).then(grammar, statements, _lowest)
        # An amendment reads the log's line again, and must not make something else of it.
        read_again = understand_again(grammar, world, draft.line, _lowest)
    except Refusal:
        return False
    met = (id_ for id_, _, now in draft.changes if isinstance(now, Prepared) and now.met)
    return read_again.line == draft.line and not any(is_hidden(world, id_) for id_ in met)


def _require_a_clear_aim(outlook: Outlook, question: Question, answered: Answered) -> None:
    """Refuses a move that names nobody, where the rules would look for its target and find several."""
    given = _by_field(answered).values
    unnamed = [field for field in question.fields if field.type == "person" and field.id not in given]
    if not (question.move and unnamed):
        return
    try:
        _tried(outlook.table.grammar, outlook.real, _statements(question, answered))
    except Ambiguous:
        raise Refusal(
            f"More than one could be meant here. Choose which, under “{unnamed[0].label}”."
        ) from None
    except Refusal:
        return  # Any other refusal could name something hidden, and is worded by `_check`.


def _check(outlook: Outlook, statements: Sequence[str]) -> None:
    """Raises the refusal that the player's projection gives, since the real table's may name anything."""
    if not _is_as_meant(outlook, statements):
        _as_seen(outlook, statements)
        raise Refusal(f"The table cannot take that as it stands. Ask the {outlook.seen.game.mc}.")


def _with_dice(outlook: Outlook, proposal: Proposal, dice: object) -> Proposal:
    if not _tried(outlook.table.grammar, outlook.real, proposal.statements):
        return proposal
    faces = checking.faces(dice)
    if faces is None:
        return proposal._replace(rolls_dice=True)
    *first, last = proposal.statements
    statements = (*first, f"{last} {_thrown(faces)}")
    _check(outlook, statements)
    return proposal._replace(statements=statements)


def propose(outlook: Outlook, intent: Intent, then: Shown | None = None) -> Proposal:
    """Works out what an answer would do, or raises `Refusal`.

    For an answer that has been waiting, `then` is what its first proposal recorded of the question.
    """
    world, question = outlook.seen, _question(outlook, intent)
    if then is not None:
        shown.require_unchanged(then, world, question, intent.answers)
    elif intent.stamp != shown.stamp(world, question):
        raise Refusal("That changed just as you sent it. Look it over, and send it again.")
    answered = list(checking.checked(world, question.fields, intent.answers))
    says, seen = _saying(world, question, answered), shown.record(world, question, intent.answers)
    proposal = Proposal(question.kind, question.id, says, seen, _typed(answered))
    if question.kind == own_notes.KIND and outlook.ahead:
        who, notes = outlook.ahead.player.who, outlook.ahead.diary
        return proposal._replace(note=own_notes.edit_of(who.id, notes, question, _by_field(answered)))
    proposal = proposal._replace(statements=_statements(question, answered))
    if proposal.leaves_things_be:
        return proposal
    _require_a_clear_aim(outlook, question, answered)
    _check(outlook, proposal.statements)
    if _takes_dice(question):
        return _with_dice(outlook, proposal, intent.answers.get("dice"))
    return proposal


def explain(outlook: Outlook, intent: Intent) -> dict[str, Any]:
    """Returns what a roll would add, term by term, as far as its player can know. Nothing changes."""
    try:
        question = _question(outlook, intent)
        answered = list(checking.checked(outlook.seen, question.fields, intent.answers))
        _require_a_clear_aim(outlook, question, answered)
        needed = _as_seen(outlook, _statements(question, answered)) if _takes_dice(question) else None
    except Refusal as refusal:
        return {"refusal": str(refusal)}
    if needed is None:
        return {"dice": []}
    is_reversed = bool(question.move) and high_is_bad(outlook.seen.move(question.move))
    every, formula = sum(needed.odds.values()), needed.formula
    return {
        "said": needed.headline,
        "dice": list(formula.sides),
        "drop": formula.drop,
        "formula": str(formula),
        "terms": [{"amount": signed(term.amount), "label": term.label} for term in needed.terms],
        "modifier": total(needed.terms),
        "odds": [
            {
                "band": needed.scale.shown(band),
                "tone": band_tone(band, is_reversed),
                "percent": round(100 * ways / every),
            }
            for band, ways in reversed(needed.odds.items())
        ],
    }
