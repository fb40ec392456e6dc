"""What shows under the command line: a preview while typing, and the reply after Enter."""

from collections.abc import Sequence

from mc_console.display import who_sees
from mc_console.line.completion import Completion
from mc_console.line.parsing.arguments import Incomplete
from mc_console.store.log import REVISION, LogEntry
from mc_console.talk.refusals import Narration, Readings, Stretch
from mc_console.view.common import outcomes
from mc_console.view.common.context import View
from mc_console.view.common.events import DOT, dice_sum, odds_spans, run_on
from mc_console.view.common.replies import Preview, Reply
from mc_console.view.common.rows import Button, Do, Go, Row, Span, row, width_of
from mc_rules.core.business import Roll
from mc_rules.core.events import Event, with_facts
from mc_rules.core.facts import Learned
from mc_rules.core.refusals import Ambiguous, Unknown
from mc_rules.core.story import Discovery
from mc_rules.core.words import listed
from mc_rules.moves import rolls
from mc_rules.story import clues, holding_back

ASIDES = ("warning", "reminder", "forecast", "arrival", REVISION)
"""The kinds of event that are said to the MC beside a line, and are not part of what it does."""


_BRIEF_LINES, _LOST_IN_WRAPPING = 2, 6
KEEP = "keep as a note"
ARROW = Span("→ ", "dim")


def _marked(line: str, at_fault: Sequence[Stretch]) -> list[Row]:
    """Repeats a line, with the words that stopped it marked."""
    if not (line and at_fault):
        return []
    spans, done = [], 0
    for start, end in sorted(set(at_fault)):
        spans += [Span(line[done:start], "dim"), Span(line[max(start, done) : end], "bad")]
        done = max(end, done)
    return [row(*spans, Span(line[done:], "dim"), clip=True)]


def _story_rows(story: Narration) -> list[Row]:
    kept = row(Span("Private ", "secret"), Span("→ ", "dim"), "Enter keeps it as a note. No sheet changes.")
    return [kept, row(Span(story.why, "warn"), hang=2)] if story.why else [kept]


def suggestion(view: View, entry: LogEntry) -> Button | None:
    """Returns what the MC may want to do next about an entry, which one key then does."""
    if holding_back.held_by(view.world, entry.number):
        return Button("let the text through", Do(f"reveal {entry.number}"))
    for _, told in with_facts(entry.events, Learned):
        clue = view.world.find(told.thing, Discovery)
        if clue and told.learners and clues.is_an_open_secret(view.world, clue):
            return Button("every PC knows it: show the table", Do(f"reveal {view.name(clue)}"))
    for roll in view.world.peek(Roll):
        if roll.number == entry.number and rolls.only_awaits_ok(view.world, roll):
            return Button("apply its result", Do(f"ok {roll.number}"))
    return view.table.views.suggestion(view, entry.events)


def _laid_out(
    events: Sequence[Event],
    lead: Sequence[Span],
    view: View | None,
    most: int | None,
    whole: Go | None = None,
) -> list[Row]:
    """A table if the events are a result for several people, and otherwise nothing."""
    result = outcomes.result_of(view.world, events) if view else None
    return outcomes.result_rows(result, lead, view.width, most, whole) if view and result else []


def _with_late_help(events: Sequence[Event], lead: Sequence[Span]) -> list[Row]:
    """Help has two rolls in it, so each gets a row. What is only said beside them comes last."""
    first, *rest = events
    if not (changed := [event for event in rest if event.kind == "amend"]):
        return []
    beside = [event for event in rest if event.kind in ASIDES]
    beside.sort(key=lambda event: event.kind != "warning")
    following = [event for event in rest if event not in changed and event not in beside]
    return [
        row(*lead, *run_on([first]), hang=2),
        *(row(*run_on(each), hang=2) for each in ([*changed, *following], beside) if each),
    ]


def _told(events: Sequence[Event], lead: Sequence[Span], view: View | None, most: int | None) -> list[Row]:
    table = _laid_out(events, lead, view, most) or _with_late_help(events, lead)
    return table or [row(*lead, *run_on(events), hang=2)]


def audiences(parted: who_sees.Audiences, view: View | None) -> list[tuple[Span, list[Event]]]:
    """Labels what each audience is told, from the widest to the MC alone."""
    everyone = [*parted.table, *(Event(kind="effect", text=each) for each in parted.effects)]
    groups = [(Span("Players see ", "dim"), everyone)]
    for pcs, events in parted.some.items():
        names = listed(map(view.world.name, pcs)) if view else "its player"
        groups.append((Span(f"Only {names} {'see' if len(pcs) > 1 else 'sees'} ", "secret"), events))
    groups.append((Span("Private ", "secret"), parted.private))
    return [group for group in groups if group[1]]


def _outcome_rows(preview: Preview, view: View | None, most: int | None) -> list[Row]:
    """Gives each audience its own rows. The widest comes first, since a long preview is cut short."""
    if preview.events[0].kind == REVISION:
        return _told(preview.events, [ARROW], view, most)
    parted = who_sees.of(view.world if view else None, preview.events, preview.changes)
    (lead, events), *others = audiences(parted, view)
    below = [row(Span(each, "warn"), hang=2) for each in parted.cautions]
    below += [row(label, ARROW, *run_on(theirs), hang=2) for label, theirs in others]
    return [*_told(events, [lead, ARROW], view, most and most - len(below)), *below]


def preview_rows(
    preview: Preview,
    completion: Completion,
    view: View | None = None,
    most: int | None = None,
    line: str = "",
) -> list[Row]:
    """With a `view`, a result for several people is a table, of at `most` so many rows."""
    words = [row(Span("Tab ", "accent"), Span("  ".join(completion.words), "dim"), clip=True)]
    words = words if completion.words else []
    if preview.strict:
        story = Span(" · the sentence is kept, privately", "dim") if preview.keeps_story else None
        read = row(Span("Read as ", "dim"), Span(preview.strict, "accent"), story, hang=2)
        return [read, *preview_rows(preview._replace(strict=""), completion, view, most and most - 1)]
    if dice := preview.dice:
        return [
            row(
                Span("Players see → ", "dim"),
                f"{dice.headline}: ",
                Span(dice_sum(dice), "bold"),
            ),
            row(
                *odds_spans(dice.odds, scale=dice.scale),
                DOT,
                Span("type the dice, or Enter rolls", "dim"),
                clip=True,
            ),
        ]
    if refusal := preview.refusal:
        if isinstance(refusal, Narration):
            return [*_story_rows(refusal), *words]
        if words and isinstance(refusal, Unknown | Ambiguous):
            return words  # A word half typed is no mistake yet.
        if isinstance(refusal, Readings):
            return [*readings_rows(refusal, view), *(words or _marked(line, refusal.at_fault))]
        return [row(Span(str(refusal), "dim" if isinstance(refusal, Incomplete) else "warn")), *words]
    if preview.events:
        return [*_outcome_rows(preview, view, most), *words]
    said = preview.message or (completion.verb.help if completion.verb else "")
    return [*(row(Span(each, "dim"), hang=2) for each in said.splitlines()), *words]


def readings_rows(readings: Readings, view: View | None = None) -> list[Row]:
    """The strict lines that a line could mean, each under the number that chooses it."""
    numbered = enumerate([*readings.readings, KEEP] if readings.note else readings.readings, 1)
    lines = [[Span(readings.question, "warn")]]
    for number, line in numbered:
        reading = [Span(f"  {number} ", "bold"), Span(line, "accent")]
        # Half a command would read as another one, so one that has no room starts a new row.
        if view and width_of([*lines[-1], *reading]) > view.width:
            lines.append([])
        lines[-1] += reading
    return [row(*spans, hang=4) for spans in lines]


def _done(entry: LogEntry) -> Span:
    """Leads the reply to an entry. A note has no tick, since its words may read just like a played line's."""
    events = [event for event in entry.events if event.kind not in ASIDES]
    if events and all(event.kind == "note" and event.private for event in events):
        return Span(f"{entry.number} Only a note, kept privately: ", "secret")
    return Span(f"✓ {entry.number} ", "good")


def brief_reply(reply: Reply, issued: str = "", view: View | None = None) -> list[Row]:
    """A reply for a short terminal, which may cut its end off. Forecasts are left for Waiting to show.

    A table has no brief form.
    """
    if not reply.entry or reply.message or (view and outcomes.result_of(view.world, reply.entry.events)):
        return []
    events = [event for event in reply.entry.events if event.kind != "forecast"]
    events.sort(key=lambda event: event.kind != "warning")
    issued = reply.strict or issued
    said = [_done(reply.entry), *run_on(events)]
    echo = Span(f"  ❯ {issued}", "dim")
    # Half a command would read as another one, so one that has no room is left out.
    has_room = view is None or width_of([*said, echo]) <= _BRIEF_LINES * (view.width - _LOST_IN_WRAPPING)
    return [row(*said, echo if issued and has_room else None, hang=2)]


def reply_rows(reply: Reply, view: View | None = None, most: int | None = None) -> list[Row]:
    """A reply as rows. If it opens a page, the page shows the details."""
    rows = [] if reply.show else [row(line) for line in reply.message.splitlines()]
    if reply.entry:
        echo = Span(f"  ❯ {reply.strict}", "dim") if reply.strict else None
        done = _done(reply.entry)
        if table := _laid_out(reply.entry.events, [done], view, most, Go("entry", reply.entry.number)):
            return [*table, *rows]
        rows.insert(0, row(done, *run_on(reply.entry.events), echo, hang=2))
    return rows
