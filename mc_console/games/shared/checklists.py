"""The checklist that starts a session, and the ways to end one. A game gives the steps in between."""

from collections.abc import Callable, Sequence

from mc_console.games.shared import sheet
from mc_console.story.between import next_time
from mc_console.view.common.context import Pane, Rows, Step, View
from mc_console.view.common.rows import BLANK, Button, Do, Fill, Go, Row, Span, heading, row
from mc_console.view.moves import next_steps
from mc_rules.campaign.sessions import played_unstarted
from mc_rules.core.entities import Character
from mc_rules.sheet import values


def has_begun(view: View) -> bool:
    return view.world.campaign.phase in ("start", "play")


def to_begin(view: View) -> list[Row]:
    return [] if has_begun(view) else next_steps.to_start(view)


def once_begun(name: str, rows: Rows, done: Callable[[View], bool]) -> Step:
    """Returns a step in which nothing can be done until the session has started."""
    return Step(name, lambda view: to_begin(view) or rows(view), lambda view: has_begun(view) and done(view))


def _attendance(view: View, next_step: str) -> list[Row]:
    found = [
        row(sheet.attendance(view, who, who.name), Span(f" {values.playbook_name(view.world, who)}", "dim"))
        for who in view.world.in_play(Character)
    ]
    ask = heading("Who is here tonight?", "the other steps pass over the absent")
    ways = row(
        Button("Go on", Go("start", step=next_step), tone="main"), Button("A new PC joins", Go("create"))
    )
    # The ways on come first, so that a hasty Enter marks nobody absent.
    return [*to_begin(view), ask, ways, BLANK, *found]


def start_page(view: View, own: Sequence[Step], help_: str, summary: Rows | None = None) -> Pane:
    """Returns the checklist. Its last step leads into play, above the game's `summary` if it has one."""

    def play(view: View) -> list[Row]:
        scene = Button("Open on a new scene", Fill("scene", then=Do("session play")))
        ways = row(Button("On with the game", Do("session play"), tone="main"), scene)
        return to_begin(view) or [ways, *([BLANK, *summary(view)] if summary else [])]

    def number(view: View) -> int:
        latest = view.world.campaign.session
        return latest if has_begun(view) else latest + 1

    last = Step("Last time", lambda view: [*to_begin(view), *next_time.under_the_recap(view)], has_begun)
    later = (*own, Step("Summary" if summary else "Play", play))
    here = Step("Here", lambda view: _attendance(view, later[0].name), has_begun)
    steps = (*([last] if number(view) > 1 else []), here, *later)
    help_ += " Any step can be skipped: Escape leaves, and what is undone keeps waiting."
    return Pane(
        lambda view: f"Start of session {number(view)}", help_, steps=steps, bookmark=f"start:{number(view)}"
    )


def end_title(view: View) -> str:
    return f"End of session {view.world.campaign.session}"


def has_ended(view: View) -> bool:
    campaign = view.world.campaign
    return campaign.ended == campaign.session and not played_unstarted(view.world)


def to_end(view: View, note: str = "") -> list[Row]:
    end = Button("End the session", Do("session end"), tone="main")
    back = Button("Back to its start checklist", Go("start")) if has_begun(view) else None
    return (
        [] if has_ended(view) and not has_begun(view) else [row(end, back, Span(f"  {note}", "dim")), BLANK]
    )


def closing_row(view: View, *more: Button | Span) -> Row:
    phase = view.world.campaign.phase
    return row(
        Button("Close the session", Do("session close"), tone="main") if phase != "between" else None,
        Button("Play on", Do("session play")) if phase == "end" else None,
        Button("Read the recap", Go("recap")),
        Button("Export the recap", Do("export recap")),
        Button("A secret for next time", Fill("secret")),
        *more,
    )
