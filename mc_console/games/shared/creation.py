"""Making a character, a step at a time. Each step changes the real sheet, so nothing is lost by leaving."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Generic

from mc_console.fields.layout import labelled, stepper
from mc_console.games.shared import choices, sheet, ticks
from mc_console.games.shared.party import stat_text
from mc_console.view.common.actions import Ways, as_item, as_menu, line_for
from mc_console.view.common.context import Pane, Step, View
from mc_console.view.common.game_views import About
from mc_console.view.common.phone_parts import Player
from mc_console.view.common.questions import Question
from mc_console.view.common.rows import (
    BLANK,
    Action,
    Button,
    Do,
    Fill,
    Go,
    Row,
    Span,
    bullet,
    fit,
    heading,
    row,
    widest,
)
from mc_rules.core.entities import Character
from mc_rules.core.state import C, World
from mc_rules.core.words import signed, with_article
from mc_rules.sheet import values, worked_stats
from mc_rules.sheet.playbooks import CommonPlaybook
from mc_rules.sheet.shifting import limit_passed

GO_ON = Go("create", "newest")
"""What follows the line that makes a character, whose id is not known before."""
_ALL = {3: "all three", 4: "all four", 5: "all five", 6: "all six"}
_HELP = (
    "Each choice takes effect at once. A count that is off draws a warning and nothing more, so any step "
    "can be skipped and finished later from the sheet."
)


@dataclass(frozen=True)
class Stage(Generic[C]):
    """One step, on the console and on a phone."""

    name: str
    asks: Callable[[Player, C], Sequence[Question]]
    """What a phone asks. On the console, these say whether the step is finished."""
    rows: Callable[[View, C], list[Row]]
    """What the console shows. `ticked` draws the same lists."""
    is_begun: Callable[[C], bool] = lambda who: True
    """A step that may ask nothing is ticked only once this is true."""


def as_player(view: View, who: Character) -> Player:
    return Player(view.world, who, view.table.grammar)


def _stat_row(view: View, who: Character, stat: str) -> Row:
    game, value = view.world.game, who.stats.get(stat, 0)
    if amount := game.worked_stats.get(stat):
        return labelled(
            game.stat_name(stat), Span(f"{signed(value)} ", "bold"), Span(f"worked out as {amount}", "dim")
        )
    passed = limit_passed(value, *game.stat_limits(stat))
    about = Span(values.stat_note(view.world, stat), "dim")
    about = about if passed is None else Span(f"Past the limit of {signed(passed)}.", "warn")
    down, up = (Do(f"{view.name(who)} set {stat}={value + by}") for by in (-1, 1))
    return stepper(game.stat_name(stat), signed(value), down, up, about)


def stat_rows(view: View, who: Character, now: int | None) -> list[Row]:
    """Draws the playbook's stat lines, of which theirs is number `now`, and each stat to change by hand."""
    game, name = view.world.game, view.name(who)
    lines = choices.stat_lines(view.world, values.playbook_of(view.world, who))
    keys = [(str(place), Do(f"{name} set stats={place}")) for place in range(1, len(lines) + 1)]
    found = [heading("Stat line", "choose one")] if lines else []
    for (key, action), line in zip(keys, lines, strict=True):
        label = "  ".join(f"{game.stat_name(stat)} {stat_text(value)}" for stat, value in line.items())
        found.append(row(f"{key} ", Button(label, action, now == int(key)), keys=keys[:9], hang=4))
    tops = {game.stat_limits(stat)[1] for stat in game.stats}
    stop = f" The rules stop at {signed(top)}." if len(tops) == 1 and (top := tops.pop()) is not None else ""
    settable = worked_stats.settable(view.world)
    typed = Button(f"Type {_ALL.get(len(settable), 'them in')}", Fill(f"{name} set", only=settable))
    by_hand = row(typed, Span(f"  Or press + and - on a row.{stop}", "dim"))
    return [
        *found,
        *([BLANK] if found else []),
        by_hand,
        *(_stat_row(view, who, stat) for stat in game.stats),
    ]


def ticked(
    view: View, who: C, asks: Callable[[Player, C], Sequence[Question]], is_brief: bool = False
) -> list[Row]:
    """Draws the lists of the questions that a phone would ask."""
    return [each for asked in asks(as_player(view, who), who) for each in ticks.rows(asked, is_brief)]


def _choose(world: World) -> str:
    return f"Choose {with_article(world.game.words.playbook)}"


def _naming(view: View, book: CommonPlaybook) -> Action:
    def named(name: str) -> Do:
        return Do(line_for(view, None, "pc", name, book.id), GO_ON)

    own = Fill("pc", ((view.world.game.own(Character).playbook_at, book.id),), ("name",), GO_ON)
    ways: Ways = [(name, named(name)) for name in choices.free_names(view.world, book)]
    menu = as_menu(
        f"Name the {book.name.lower().removeprefix('the ')}", [("A name of your own…", own), *ways]
    )
    return replace(menu, own=lambda name: as_item(name, named(name))) if ways else own


@dataclass(frozen=True)
class Wizard(Generic[C]):
    kind: type[C]
    stages: Callable[[World, C], Sequence[Stage[C]]]
    by_hand: Callable[[World], Row]
    """The way to begin with a form, and not from the list of playbooks."""

    def questions(self, player: Player) -> list[Question]:
        who = player.world.get(player.who.id, self.kind)
        return [asked for stage in self.stages(player.world, who) for asked in stage.asks(player, who)]

    def page(self, view: View, about: About) -> Pane:
        party = view.world.all(self.kind)
        who = party[-1] if about == GO_ON.about and party else next((w for w in party if w.id == about), None)
        if who is None:
            help_ = f"{_choose(view.world)} and a name. The other steps follow."
            return Pane(lambda view: "A new PC", help_, self._first_rows)

        def now(view: View) -> C:
            return view.world.get(who.id, self.kind)

        def step(stage: Stage[C]) -> Step:
            return Step(
                stage.name,
                lambda view: stage.rows(view, now(view)),
                lambda view: stage.is_begun(now(view)) and not self._amiss(view, now(view), stage),
            )

        steps = (
            *map(step, self.stages(view.world, who)),
            Step("Done", lambda view: self._done(view, now(view))),
        )
        return Pane(
            lambda view: sheet.title(view.world, now(view)), _HELP, steps=steps, bookmark=f"create:{who.id}"
        )

    def _first_rows(self, view: View) -> list[Row]:
        world, found = view.world, []
        if books := values.declared(world).known_playbooks.values():
            column = widest((book.name for book in books), 24) + 2
            listing = [
                row(
                    Span(fit(each.name, column), "name"),
                    Span(each.text[:200], "dim"),
                    action=_naming(view, each),
                    hang=column,
                )
                for each in books
            ]
            found = [heading(_choose(world)), *listing, BLANK]
        found.append(self.by_hand(world))
        if begun := [Button(who.name, Go("create", who.id)) for who in world.in_play(self.kind)]:
            found.append(row(Span("Or go on with: ", "dim"), *begun, hang=2))
        return found

    def _amiss(self, view: View, who: C, stage: Stage[C]) -> list[str]:
        found: list[str] = []
        for asked in stage.asks(as_player(view, who), who):
            # Numbers that were typed in stand for a stat line, though none is ticked.
            lists = [
                field
                for field in asked.fields
                if not (asked.done and field.type == "one" and not field.value)
            ]
            if miscounted := list(ticks.amiss(lists, asked.title)):
                found += miscounted
            elif not asked.done:
                found.append(f"{asked.title}: not finished")
        return found

    def unfinished(self, view: View, who: Character) -> list[str]:
        """Lists what the last step names as still to choose or correct."""
        pc = view.world.get(who.id, self.kind)
        return [text for stage in self.stages(view.world, pc) for text in self._amiss(view, pc, stage)]

    def _done(self, view: View, who: C) -> list[Row]:
        amiss = [
            bullet(Span(text, "warn"), action=Go("create", who.id, stage.name))
            for stage in self.stages(view.world, who)
            for text in self._amiss(view, who, stage)
        ]
        ways = row(
            Button("To the table", Go(""), tone="main"),
            Button("Create the next PC", Go("create")),
            Button("The sheet", Go("sheet", who.id)),
        )
        unfinished = heading("Still to choose or correct", "none of it stops play")
        verdict = unfinished if amiss else heading(f"{who.name} is ready")
        return [ways, BLANK, verdict, *amiss]
