"""The checklist for the time between sessions. It suggests and never decides, and no step has to be done."""

from collections.abc import Sequence
from functools import partial

from mc_console.story.between import next_time, reminders
from mc_console.story.memory import loose_ends
from mc_console.story.memory.naming import when
from mc_console.story.prep import clocks, custom, promises, stakes
from mc_console.view.common.context import Pane, Rows, Step, View
from mc_console.view.common.game_views import About
from mc_console.view.common.rows import (
    BLANK,
    Button,
    Choose,
    Do,
    Fill,
    Go,
    MenuItem,
    Row,
    Span,
    fit,
    heading,
    hint,
    row,
    spaced,
)
from mc_console.view.common.wording import first_line
from mc_console.view.moves import business, story_offers
from mc_rules.campaign import clocks as clock_rules
from mc_rules.core.business import Hold
from mc_rules.core.entities import Clock, CustomMove, Named, Owner, Prepared, Threat
from mc_rules.core.state import World
from mc_rules.core.story import Front, Note
from mc_rules.core.words import caseless

KEY = "time-passes"
_TAB = 20
_OWN_STEPS = 8
"""More fronts than this would fill the screen with their tabs, so the rest share the step for the others."""
_MOST = 40
_INDENT = "  "


def _offscreen(view: View, who: Named) -> Button:
    """Offers what their kind of threat tends to do, as the start of a note."""
    head = f"{view.name(who)} offscreen"
    kind = view.world.content.threats.get(who.kind) if isinstance(who, Threat) else None
    if kind is None:
        return Button("offscreen", Fill(head))

    def own(text: str) -> MenuItem:
        return MenuItem(text, Do(f"{head} {text}"))

    ideas = [MenuItem(move, Fill(head, (("text", f"{move}: "),))) for move in kind.moves]
    question = f"What did {who.name} do offscreen?"
    return Button("offscreen", Choose(question, (MenuItem("Write your own", Fill(head)), *ideas), own))


def _clock_row(view: View, who: Owner, clock: Clock) -> Row:
    moves = clocks.steps(view, who, clock)
    hints = [f"next: {clock.coming}"] if clock.coming else []
    if clock.filled == clock.size:
        hints.append(clocks.outlook(clock))
    elif loose_ends.has_moved(view, who, clock):
        hints.append("moved lately")
    return row(
        _INDENT,
        clocks.gauge(clock),
        Span(f" {clock.name} ", "bold"),
        *spaced(Button(change.replace("-", "−"), action) for change, action in moves),
        Span(f" {' · '.join(hints)}", "dim") if hints else None,
        keys=[(change[0], action) for change, action in moves],
        hang=4,
    )


def _owner_rows(view: View, who: Owner, written: Sequence[Note]) -> list[Row]:
    """Asks of one front, threat or other owner what it did, whether its clocks move, and about its stakes."""
    if isinstance(who, Named):
        ways = [_offscreen(view, who)]
        if isinstance(who, Prepared) and (readers := custom.readers(view, who)):
            ways.append(Button("love letter", readers))
        aside = _aside(who)
        ways.append(Button("open", Go("story", who.id)))
        found = [row(Span(f"{who.name} ", "name"), *spaced(ways))]
        if aside:
            found.append(row(_INDENT, Span(aside, "dim"), hang=2))
    else:
        found = [heading("The campaign's own")]
    found += [_clock_row(view, who, clock) for clock in who.clocks]
    for place, question in enumerate(who.stakes, 1):
        found.append(row(_INDENT, Span("? ", "dim"), question, " ", stakes.answer(view, who, place), hang=4))
    done = [first_line(note.text) for note in written if note.about == who.id]
    for letter in view.world.all(CustomMove):
        if letter.sealed and letter.threat == who.id:
            done.append(f"A love letter for {view.world.name(letter.letter_to)}: {letter.move.name}")
    return [*found, *(row(_INDENT, Span("✓ ", "good"), text, hang=4) for text in done), BLANK]


def _aside(who: Named) -> str:
    if not isinstance(who, Threat):
        return who.opening if isinstance(who, Prepared) else ""
    seen = f"last seen {when(who.last_seen.session)}" if who.last_seen else "" if who.met else "not met"
    about = who.impulse or who.opening
    return " · ".join(filter(None, (who.kind_beside(about), about, seen)))


def _acts(who: Owner) -> bool:
    """Whether there is anything to ask of an owner. A bystander who was never met is passed over."""
    if who.clocks or who.stakes or isinstance(who, Front):
        return True
    return isinstance(who, Threat) and bool(who.met or who.kind or who.impulse or who.front)


def _by_step(world: World) -> dict[str, list[Owner]]:
    """Sorts all who act under the names of their steps. A front comes first in its own."""
    names: dict[int, str] = {}
    taken = {"others", "recovery", "hold", "promises", "next time"}
    for front in world.all(Front)[:_OWN_STEPS]:
        name = fit(front.name, _TAB).strip()
        names[front.id] = f"{name} ({len(names) + 1})" if caseless(name) in taken else name
        taken.add(caseless(name))
    found: dict[str, list[Owner]] = {name: [world.get(id_, Front)] for id_, name in names.items()}
    others = []
    for who in filter(_acts, clock_rules.owners(world)):
        if isinstance(who, Prepared) and who.front in names:
            found[names[who.front]].append(who)
        elif who.id not in names:
            others.append(who)
    others.sort(key=_urgency)
    return {**found, "Others" if found else "Threats": others} if others or not found else found


def _urgency(who: Owner) -> tuple[bool, bool, int]:
    """Puts first those with clocks or stakes, then those with an impulse, and then the latest to be seen."""
    seen = who.last_seen.entry if isinstance(who, Threat) and who.last_seen else 0
    return not (who.clocks or who.stakes), not (isinstance(who, Threat) and who.impulse), -seen


def _owners_step(name: str, view: View) -> list[Row]:
    owners, written = _by_step(view.world).get(name, []), reminders.written_since(view)
    if not owners:
        return [hint("There are no threats or fronts yet."), row(Button("+ threat", Fill("threat")))]
    found = [hint("What did each do offscreen, and what follows?"), BLANK]
    found += [each for who in owners[:_MOST] for each in _owner_rows(view, who, written)]
    if more := owners[_MOST:]:
        found.append(row(Button(f"{len(more)} more, among the threats", Go("threats"))))
    return found


def _has_notes(name: str, view: View) -> bool:
    ids = {who.id for who in _by_step(view.world).get(name, [])}
    return any(note.about in ids for note in reminders.written_since(view))


def _recovery(view: View) -> list[Row]:
    parts = view.table.views.mending(view)
    found = [each for title, rows in parts if rows for each in (heading(title), *rows, BLANK)]
    if not found:
        return [hint("Nobody has anything to recover from.")]
    return [hint("Nothing heals or worsens unless you say so."), BLANK, *found]


def _hold(view: View) -> list[Row]:
    found = [business.hold_row(view, hold) for hold in view.world.all(Hold)] + story_offers.stale(view)
    if not found:
        return [hint("Nobody has any hold left.")]
    return [hint("Does any of it outlast the break?"), BLANK, *found]


def _promises(view: View) -> list[Row]:
    parts = [("Promises", list(promises.rows(view))), *view.table.views.loose_ends(view)]
    found = [each for title, rows in parts if rows for each in (heading(title), *rows[:_MOST], BLANK)]
    if not found:
        return [hint("No promise is open. A note counts as one if it says promised, swore, vowed or owes.")]
    return [hint("Was any of these kept or broken in the meantime?"), BLANK, *found]


def _leading_on(rows: Rows, following: str) -> Rows:
    """The way on comes first, so that a hasty Enter moves no clock."""
    way = Button(f"On to {following}", Go(KEY, step=following), tone="main")

    def with_the_way(view: View) -> list[Row]:
        first, *rest = rows(view)
        return [row(way, " ", *first.parts, hang=2), *rest]

    return with_the_way


def _last(view: View) -> list[Row]:
    return [row(Button("Done", Go(""), tone="main")), *next_time.story_rows(view)]


def page(view: View, about: About) -> Pane:
    steps = [
        Step(name, partial(_owners_step, name), partial(_has_notes, name)) for name in _by_step(view.world)
    ]
    steps += [Step("Recovery", _recovery), Step("Hold", _hold), Step("Promises", _promises)]
    last = Step("Next time", _last)
    following = [step.name for step in (*steps[1:], last)]
    steps = [
        step._replace(rows=_leading_on(step.rows, name)) for step, name in zip(steps, following, strict=True)
    ]
    return Pane(
        lambda view: "Time passes",
        "What happened while nobody was looking: each front and threat, and then hurts, hold and promises. "
        "Nothing changes unless you choose it, and all that you write is private. PgDn skips a step, and + "
        "and - move the clock under the cursor.",
        steps=(*steps, last),
        bookmark=f"{KEY}:{view.world.campaign.session}",
        alone=True,
    )
