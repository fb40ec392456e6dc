"""Editing a front as Markdown. The entry keeps what was read, so that an amendment can play it again."""

from mc_console.amend.timeline import Played, Timeline
from mc_console.table.table import Table
from mc_console.transfer.prep import front_text
from mc_console.transfer.prep.front_text import Edit, Opened
from mc_console.view.common.replies import Reply
from mc_rules.core.entities import Model
from mc_rules.core.events import Event
from mc_rules.core.play import Outcome
from mc_rules.core.refusals import Refusal
from mc_rules.core.story import Front

_KEPT = "edit"


class Draft(Model):
    """A front's text in the editor."""

    start: Opened
    text: str


def _bookmark(front: Front) -> str:
    return f"markdown:{front.id}"


def fresh(table: Table, front: Front) -> Draft:
    start = front_text.opened(table, front)
    return Draft(start=start, text=start.text)


def draft_of(table: Table, front: Front) -> Draft:
    """Returns the edit that was left unsaved, or else the front as it stands."""
    kept = table.recall(_bookmark(front))
    return Draft.model_validate_json(kept) if kept else fresh(table, front)


def keep(table: Table, front: Front, draft: Draft) -> None:
    """Remembers an unsaved edit, or forgets it if the text is as it was opened."""
    is_edited = draft.text.strip() != draft.start.text.strip()
    table.remember(_bookmark(front), draft.model_dump_json() if is_edited else "")


def _headed(front: Front, edit: Edit, outcome: Outcome) -> Outcome:
    kept = {_KEPT: edit.model_dump_json(exclude_defaults=True)}
    head = Event(kind="import", text=f"{front.name} is edited", who=(front.id,), private=True, data=kept)
    return Outcome(outcome.changes, [head, *outcome.events])


def foreseen(table: Table, draft: Draft) -> Outcome:
    """Returns what saving would do, or raises `Refusal`."""
    return front_text.outcome(
        table.world, table.grammar, front_text.read(table.world, draft.start, draft.text)
    )


def save(table: Table, front: Front, draft: Draft) -> Reply:
    edit = front_text.read(table.world, draft.start, draft.text)
    outcome = front_text.outcome(table.world, table.grammar, edit)
    if not (outcome.changes or any(event.kind == "secret" for event in outcome.events)):
        table.remember(_bookmark(front), "")
        return Reply(message=" ".join(["Nothing changed.", *(event.text for event in outcome.events)]))
    line = f"edit {table.grammar.name(front)}"
    return table.record(line, _headed(front, edit, outcome), bookmarks={_bookmark(front): ""})


def again(timeline: Timeline, front: Front | None) -> Played:
    kept = next((event.data[_KEPT] for event in timeline.recorded if _KEPT in event.data), None)
    if front is None or kept is None:
        raise Refusal("An amendment opens no editor. Strike the entry, and then edit the front.")
    edit = Edit.model_validate_json(str(kept))
    return Played.of(_headed(front, edit, front_text.outcome(timeline.world, timeline.grammar(), edit)))
