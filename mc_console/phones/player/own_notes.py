"""A player's own notes, as questions. An answer becomes an edit of their diary, and never a line."""

from collections.abc import Sequence

from mc_console.store import diaries
from mc_console.store.diaries import DiaryEdit, DiaryNote
from mc_console.view.common.context import ReadOnlyTable
from mc_console.view.common.phone_parts import Group, Player, SheetValue
from mc_console.view.common.questions import Answers, Field, Question
from mc_rules.core import limits
from mc_rules.core.refusals import Refusal

KIND = "notes"
LONGEST_NOTE = limits.LINE
_NEW = "diary"


def notes_of(table: ReadOnlyTable, who: int) -> list[DiaryNote]:
    return diaries.notes_in(table.log.database, who)


def _no_lines(answers: Answers) -> list[str]:
    return []


def _id_of(note: DiaryNote) -> str:
    return f"{_NEW}:{note.id}"


def _shown(note: DiaryNote) -> SheetValue:
    how = "To erase it, leave it empty."
    field = Field("text", "paragraphs", "Your note", value=note.text, most=LONGEST_NOTE, note=how)
    editing = Question(_id_of(note), "notes", "Edit the note", (field,), _no_lines, button="Save")
    when = f"Session {note.session}" if note.session else "Before the first session"
    return SheetValue(when, note.text, ask=editing)


def group(player: Player, notes: Sequence[DiaryNote]) -> Group:
    """Returns the notes, newest first, with the question that writes another."""
    who_reads = f"Only you and the {player.world.game.mc} can read it."
    field = Field("text", "paragraphs", "A new note", value="", least=1, most=LONGEST_NOTE, note=who_reads)
    new = Question(_NEW, "notes", "Write a note", (field,), _no_lines, button="Save")
    return Group("Your notes", [_shown(note) for note in reversed(notes)], "prose", [new])


def edit_of(who: int, notes: Sequence[DiaryNote], question: Question, answers: Answers) -> DiaryEdit:
    """Returns the edit that an answer to one of `group`'s questions asks for."""
    text = answers.text("text")
    if question.id == _NEW:
        diaries.require_room(notes)
        return DiaryEdit(who, text)
    (note,) = (each for each in notes if _id_of(each) == question.id)
    if text == note.text:
        raise Refusal("That would change nothing.")
    return DiaryEdit(who, text, note.id)


def edited(notes: Sequence[DiaryNote], edit: DiaryEdit, session: int) -> list[DiaryNote]:
    """Returns the notes as they will be once an edit is saved. Until then, a new one has the id 0."""
    if edit.id is None:
        return [*notes, DiaryNote(id=0, who=edit.who, text=edit.text, session=session)]
    if not edit.text:
        return [note for note in notes if note.id != edit.id]
    return [note.model_copy(update={"text": edit.text}) if note.id == edit.id else note for note in notes]
