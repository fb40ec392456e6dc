"""The steps that start and end a session of a game in TOML."""

from collections.abc import Iterator, Sequence
from functools import partial

from mc_console.fields import rows as fields
from mc_console.games.generic import sheet
from mc_console.games.generic.advances import button as advance_button
from mc_console.games.generic.parts import Parts
from mc_console.games.shared import checklists
from mc_console.games.shared.checklists import has_ended, to_begin, to_end
from mc_console.games.shared.sheet import NOBODY, part_rows
from mc_console.line.tokens import quote
from mc_console.story.memory import loose_ends
from mc_console.view.common.context import Pane, Step, View
from mc_console.view.common.game_views import About
from mc_console.view.common.rows import (
    BLANK,
    Button,
    Choose,
    Do,
    Fill,
    MenuItem,
    Row,
    Span,
    bullet,
    hint,
    row,
    spaced,
)
from mc_console.view.moves import business
from mc_rules.campaign import custom_moves
from mc_rules.core.business import Offer, Roll
from mc_rules.core.entities import CustomMove
from mc_rules.core.pack_format import Option
from mc_rules.core.state import World
from mc_rules.core.words import listed
from mc_rules.games.generic import advancing, sessions
from mc_rules.games.generic.entities import GenericPc
from mc_rules.games.generic.format import SessionStep, pack
from mc_rules.sheet import values
from mc_rules.sheet.types.worded import TextField


def _letters(view: View) -> list[Row]:
    others = [o for o in view.world.all(Offer) if not business.letter_of(view, o)]
    found = [*business.letter_rows(view), *(business.offer_row(view, offer) for offer in others)]
    readers = tuple(
        MenuItem(who.name, Fill(f"{view.name(who)} letter")) for who in view.world.in_play(GenericPc)
    )
    write = [BLANK, row(Button("write a love letter", Choose("For whom?", readers)))] if readers else []
    return [*business.open_roll_rows(view), *(found or [hint("No love letter waits.")]), *write]


def _ticks(view: View, who: GenericPc, questions: Sequence[Option]) -> list[Row]:
    """Draws a PC's answers. A box is ticked only once it has paid, and those that are owed stand out."""
    name, owed = view.name(who), sessions.owed(view.world, who)
    toggles = []
    for question in questions:
        word, on = question.word, question.word in who.earned
        line = f"unearn {quote(word)}" if on else " ".join(dict.fromkeys(["earned", word, *owed]))
        toggles.append(Button(word, Do(f"{name} {line}"), on, "good" if word in owed else ""))
    keys = [(str(place), toggle.action) for place, toggle in enumerate(toggles[:9], 1)]
    mark = Button(f"mark {len(owed)} for {listed(owed)}", Do(f"{name} earned"), tone="good") if owed else None
    if not sessions.has_answered(view.world, who):
        toggles.append(Button("no more" if who.earned else "none", Do(f"{name} earned nothing")))
    # A question that is named after a text field, such as a passion, is answered from it.
    texts = values.fields_that_are(TextField, view.world, who)
    asked = (field.shown(view.world, who) for field in texts if any(q.word == field.id for q in questions))
    reminder = None if mark else Span(next(asked, ""), "dim")
    return [
        row(
            Span(who.name, "name"),
            f"  {who.xp} {advancing.experience(view.world)}  ",
            mark,
            reminder,
            clip=not mark,
        ),
        row("  ", *spaced(toggles), keys=keys, hang=2),
    ]


def _field_rows(view: View, keys: Sequence[str]) -> Iterator[Row]:
    world = view.world
    yield from fields.rows(view, world.campaign, [f for key, f in pack(world).pools.items() if key in keys])
    for who in view.world.here(GenericPc):
        if own := [field for key, field in values.fields_of(world, who).items() if key in keys]:
            parts = [sheet.field_part(world, who, field) for field in own]
            rows = [each for each in part_rows(view, who, *parts) if each != BLANK]
            yield from (BLANK, row(Span(who.name, "name")), *rows)


def _timing_rows(view: View, step: SessionStep, is_last: bool) -> list[Row]:
    """Returns the button that starts or ends the session, if the step waits for that."""
    if not is_last:
        return to_begin(view)
    return to_end(view) if step.effects or step.move else []


def _question_rows(view: View, questions: Sequence[Option]) -> list[Row]:
    listing = [row(Span(f"{place} ", "dim"), each.text, hang=2) for place, each in enumerate(questions, 1)]
    answers = [each for who in view.world.here(GenericPc) for each in _ticks(view, who, questions)]
    return [*listing, BLANK, *(answers or [NOBODY])]


def _step_rows(step: SessionStep, is_last: bool, view: View) -> list[Row]:
    found = _timing_rows(view, step, is_last)
    if step.text:
        found.append(row(step.text))
    is_applied = has_ended(view) if is_last else not to_begin(view)
    if step.effects and is_applied:
        found.append(hint(f"Its effects were applied as the session {'ended' if is_last else 'started'}."))
    if step.move:
        found += [business.offer_row(view, each) for each in view.world.all(Offer) if each.what == step.move]
        found += business.open_roll_rows(view)
    if step.questions:
        found += _question_rows(view, step.questions)
    return [*found, *_field_rows(view, step.fields)] or [hint("There is nothing to record here.")]


def _answered(view: View) -> bool:
    here = view.world.here(GenericPc)
    return bool(here) and all(sessions.has_answered(view.world, who) for who in here)


def _is_done(step: SessionStep, view: View) -> bool:
    return bool(step.questions) and _answered(view)


def own_steps(steps: Sequence[SessionStep], is_last: bool) -> list[Step]:
    return [Step(step.name, partial(_step_rows, step, is_last), partial(_is_done, step)) for step in steps]


def _has_letters(world: World) -> bool:
    """A letter that was rolled since the last session counts, so that its step does not vanish in use."""
    letters = {each.key for each in world.all(CustomMove) if each.letter_to}
    is_rolled = any(roll.move in letters and roll.number > world.campaign.closed for roll in world.all(Roll))
    return is_rolled or bool(custom_moves.unplayed_letters(world))


def start_page(view: View, about: About) -> Pane:
    steps = own_steps(pack(view.world).session.start, is_last=False)
    if not _has_letters(view.world):
        return checklists.start_page(view, steps, "Where things stand, and who is here.")
    steps.append(Step("Love letters", _letters, lambda view: not business.letter_rows(view)))
    return checklists.start_page(view, steps, "Where things stand, who is here, and any love letters.")


def _due(view: View) -> list[GenericPc]:
    return [who for who in view.world.in_play(GenericPc) if advancing.is_due(view.world, who)]


def advance_rows(view: View) -> list[Row]:
    name = advancing.experience(view.world)
    return [
        row(f"{who.name} has {who.xp} {name} ", advance_button(view.world, who), hang=2) for who in _due(view)
    ]


def _advances(view: View) -> list[Row]:
    due = _due(view)
    short = [
        hint(f"{who.name} has {who.xp} of the {advancing.cost(view.world, who)} needed.")
        for who in view.world.in_play(GenericPc)
        if who not in due
    ]
    return [*advance_rows(view), *short] or [NOBODY]


def _close(view: View) -> list[Row]:
    if view.world.campaign.phase == "between":
        return [hint("The session is closed."), *to_begin(view)]
    owed = [
        bullet(f"{who.name} has yet to mark {listed(words)} ", Button("mark", Do(f"{view.name(who)} earned")))
        for who in view.world.in_play(GenericPc)
        if (words := sessions.owed(view.world, who))
    ]
    return [*to_end(view), *owed, checklists.closing_row(view)]


def end_page(view: View, parts: Parts, about: About) -> Pane:
    advances = view.world.game.words.advances_title
    steps = (
        *parts.end_steps(view),
        *own_steps(pack(view.world).session.end, is_last=True),
        Step(advances, _advances, lambda view: _answered(view) and not _due(view)),
        Step("Loose ends", loose_ends.rows),
        Step("Close", _close),
    )
    return Pane(
        checklists.end_title,
        "The end of the session, a step at a time. On a character's ticks, the digits answer the questions.",
        steps=steps,
        bookmark=f"end-{view.world.campaign.session}",
    )
