"""The notes that players keep for themselves.

They are no part of play, so they have a table of their own, which undo, redo and `amend` never touch.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from sqlmodel import Session, col, delete, insert, select, update

from mc_console.store.database import Database
from mc_console.store.errors import damaged
from mc_console.store.schema import BookmarkRow, DiaryRow
from mc_rules.core.entities import Id, Model, Paragraphs
from mc_rules.core.refusals import Refusal

MOST_NOTES = 200


class DiaryNote(Model):
    id: Id
    who: Id
    """The PC whose player wrote it. The note stays while that PC is undone or removed."""
    text: Paragraphs
    session: Id = 0


class DiaryEdit(NamedTuple):
    """A new note if it has no `id`, an erasure if it has no `text`, and otherwise a new text for a note."""

    who: int
    text: str
    id: int | None = None


def require_room(notes: Sequence[DiaryNote]) -> None:
    if len(notes) >= MOST_NOTES:
        raise Refusal(f"A diary holds at most {MOST_NOTES} notes. Erase one, or add to one.")


def notes_in(database: Database, who: int | None = None) -> list[DiaryNote]:
    """Returns the notes of one PC's player, or everyone's, oldest first."""
    query = select(DiaryRow).order_by(col(DiaryRow.id))
    if who is not None:
        query = query.where(DiaryRow.who == who)
    with database.reading() as session:
        try:
            return [DiaryNote.model_validate(row, from_attributes=True) for row in session.exec(query)]
        except ValueError as error:
            raise damaged(database.path, "a player's note cannot be read") from error


def put(session: Session, notes: Iterable[DiaryNote]) -> None:
    if rows := [note.model_dump() for note in notes]:
        session.connection().execute(insert(DiaryRow), rows)


def write(database: Database, edit: DiaryEdit, game_session: int, bookmarks: Mapping[str, str]) -> None:
    """Saves an edit and any bookmarks in one transaction."""
    is_the_note = col(DiaryRow.id) == edit.id
    with database.writing() as session:
        if edit.id is None:
            session.exec(insert(DiaryRow).values(who=edit.who, text=edit.text, session=game_session))
        elif edit.text:
            session.exec(update(DiaryRow).where(is_the_note).values(text=edit.text))
        else:
            session.exec(delete(DiaryRow).where(is_the_note))
        for key, text in bookmarks.items():
            session.merge(BookmarkRow(key=key, text=text))


def copy(database: Database, who: int, to: int) -> None:
    """Gives one PC's player a copy of their notes under another PC."""
    rows = [{"who": to, "text": note.text, "session": note.session} for note in notes_in(database, who)]
    if rows:
        with database.writing() as session:
            session.connection().execute(insert(DiaryRow), rows)
