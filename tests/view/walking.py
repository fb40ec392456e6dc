"""Presses every control that can be reached from the table screen, and notes each one with no effect."""

import random
from collections import Counter
from dataclasses import replace
from itertools import islice
from typing import NamedTuple
from unittest.mock import patch

from mc_console.display import menus, pages, panes
from mc_console.line.kinds import DICE, Scope
from mc_console.line.parsing.arguments import Incomplete
from mc_console.line.tokens import tokenize
from mc_console.table.faults import Fault
from mc_console.view.common.context import View
from mc_console.view.common.replies import Reply
from mc_console.view.common.rows import Ask, Choose, Do, Fill, Go, Type
from mc_rules import Ambiguous, Refusal, Unknown
from mc_rules.core.business import Roll
from mc_rules.moves import rolls
from tests.view.looking import buttons, text

TABLE = Go("")
_ROWS = 150
_NOTHING = "Nothing changed."


class Control(NamedTuple):
    place: Go
    """The page and step on which it is pressed."""
    action: object
    in_a_choice: bool = False
    """One of several values, of which the present one may rightly change nothing."""


class Sight(NamedTuple):
    """All that a page shows."""

    title: str
    steps: tuple
    text: str


def actions_in(rows):
    rows = list(rows)
    own = [action for each in rows for action in (each.action, *dict(each.keys).values())]
    return [action for action in (*own, *(each.action for each in buttons(rows))) if action]


class Walk:
    """Looks at everything first, and only then plays the lines, so that every page is of one moment."""

    def __init__(self, table, width=78):
        self.table, self.view = table, View(table, width)
        self.faults, self.verbs, self._verb_of = {}, set(), {}
        self._left_out = ()
        self._sights, self._seen, self._waiting, self._lines = {}, set(), [], {}

    def everything(self, but=()):
        """`but` are the keys of pages to leave out."""
        self._left_out = but
        views = self.table.views
        main = (views.party, views.scene, panes.THREATS, panes.WAITING, panes.LOG)
        start = [Ask("main"), Go("help"), *(each.action for each in panes.shortcuts(self.view))]
        return self.look(*start, *(action for pane in main for action in actions_in(pane.rows(self.view))))

    def look(self, *actions, within=None):
        """Follows `actions` through every menu, and every page or only those `within` some keys."""
        self._waiting += [Control(TABLE, action) for action in actions]
        while self._waiting:
            control = self._waiting.pop()
            action = control.action
            # The log's filters combine without end.
            endless = isinstance(action, Go) and str(action.about).count("=") > 1
            page = action.page if isinstance(action, Go) else None
            outside = page is not None and (page in self._left_out or (within and page not in within))
            if action and not (endless or outside):
                self._noting(action, self._follow, control)
        return self

    def play(self, most_alike=None):
        """Lines are alike if they share a verb, a page and a step. A seed picks among them."""
        lines, played = list(self._lines.items()), Counter()
        random.Random(1).shuffle(lines)
        for (line, step), control in lines:
            sort = (self._verb_of.get(line, line), control.place.page, control.place.step)
            played[sort] += 1
            if most_alike is None or played[sort] <= most_alike:
                self._noting(control.action, self._play, line, step, control)
        return self

    def _noting(self, action, check, *arguments):
        try:
            check(*arguments)
        except (Refusal, AssertionError) as error:
            self.faults[action] = str(error).partition("\n")[0]

    def _follow(self, control):
        place, action, _ = control
        if isinstance(action, Go):
            return self._go(place, action)
        step = place if place.step else None
        if (action, step) in self._seen:
            return None
        self._seen.add((action, step))
        match action:
            case Do(line, then):
                if line not in self._verb_of:
                    self._verb_of[line] = self.table.grammar.parse(self.view.world, line).verb.word
                    self.verbs.add(self._verb_of[line])
                self._lines.setdefault((line, step), control)
                self._afterwards(then)
            case Fill():
                self._form(control, step)
            case Type(typed):
                assert typed.strip(), "it types nothing"
                if typed.startswith(("amend ", "strike ")):  # A preview would play the log again each time.
                    self.table.grammar.parse(self.view.world, typed)
                else:
                    assert not isinstance(self.table.preview(typed).refusal, Fault)
            case Ask(key, about):
                menu = menus.menu(self.view, key, about)
                assert menu.items or menu.own or "nobody" in text(menu.header), "the menu is empty"
                details = [row for item in menu.items for row in menu.detail(item)] if menu.detail else []
                found = [*(item.action for item in menu.items), *actions_in([*menu.header, *details])]
                # A move's card is the same wherever it is opened, so its rolls belong to no step.
                place = TABLE if key == "roller" else place
                # A menu covers the page, so going back to that page is an effect.
                self._waiting += [Control(TABLE if isinstance(each, Go) else place, each) for each in found]
            case Choose(_, items, own):
                assert items or own, "the menu is empty"
                self._waiting += [Control(place, item.action, len(items) > 1) for item in items]
        return None

    def _form(self, control, step):
        grammar, world, form = self.table.grammar, self.view.world, control.action
        who, verb, left_over, _ = grammar.head(world, tokenize(form.head))
        assert not left_over
        assert {*dict(form.values), *form.only} <= {param.name for param in verb.params}
        offered = [p for p in verb.params if not p.offered or p.offered(Scope(world, who))]
        assert form.only or form.values or offered, "the form has no fields"
        self.verbs.add(verb.word)
        self._afterwards(form.then)
        needed = {param.name for param in verb.params if param.required} - set(dict(form.values))
        if step and not needed and any(param.kind is DICE for param in verb.params):
            self._lines.setdefault((grammar.compose(verb, who, dict(form.values)), step), control)

    def _afterwards(self, action):
        """A page that follows a line may be about something that the line has yet to make."""
        if isinstance(action, Go):
            self._sight(action)
        else:
            self._waiting.append(Control(TABLE, action))

    def _go(self, place, go):
        if not go.page:
            return
        if go.page == "find":  # Its box does the verb's work as one types.
            self.verbs.add("find")
        sight, here = self._sight(go), self._sight(place)
        if go.step:
            assert go.step in sight.steps, "there is no such step"
        assert sight != here or go.step not in ("", place.step), "it shows the page that it is on"
        if go.about and sight == self._sight(Go(go.page)):
            # That is right only where the page opens on the same thing by itself, and says so at its top.
            top = sight.title + sight.text.partition("\n")[0]
            ids = () if go.page in ("entry", "recap", "review") else self.view.world.state.entities
            words = str(go.about).split()
            named = [self.view.world.name(int(w)) if w.isdecimal() and int(w) in ids else w for w in words]
            assert all(name in top for name in named), "what it is about is dropped"

    def _sight(self, go):
        go = Go(go.page, go.about)
        if go not in self._sights:
            self._sights[go] = None
            if pane := go.page and pages.page(self.view, go.page, go.about):
                assert pane.title(self.view)
                assert pane.help
                opened = replace(self.view, query=pane.query)
                steps = {"": pane.rows, **{step.name: step.rows for step in pane.steps}}
                shown = {name: list(islice(rows(opened), _ROWS)) for name, rows in steps.items()}
                whole = "\n".join(map(text, shown.values()))
                self._sights[go] = Sight(pane.title(self.view), tuple(steps), whole)
                for name, rows in shown.items():
                    self._waiting += [Control(Go(go.page, go.about, name), each) for each in actions_in(rows)]
        return self._sights[go]

    def _play(self, line, step, control):
        table = self.table
        before = table.world.state.latest
        record = table.record

        def saving_only_rolls(line, outcome, *more):
            """Saving and undoing would take most of the time, and only a step's roll is looked at later."""
            if step and any(isinstance(change.after, Roll) for change in outcome.changes):
                return record(line, outcome, *more)
            return Reply(message="Played." if outcome.changes or outcome.events else _NOTHING)

        with patch.object(table, "record", saving_only_rolls):
            try:
                reply = table.enter(line)
            except (Fault, Unknown, Ambiguous, Incomplete):
                raise
            except Refusal:
                return  # The rules have said why not.
        try:
            said = reply.message not in ("", _NOTHING)
            assert reply.entry or reply.show or said or control.in_a_choice, "it changes nothing"
            if step and reply.entry:
                self._shows_its_roll(step, reply.entry.number)
        finally:
            if (now := table.world.state.latest) != before:
                table.enter("undo" if now > before else "redo")

    def _shows_its_roll(self, step, number):
        for roll in rolls.open_rolls(self.view.world):
            if roll.number == number and roll.clash is None:
                pane = pages.page(self.view, step.page, step.about)
                rows = next(each.rows for each in pane.steps if each.name == step.step)(self.view)
                settles = Do(f"{self.view.name(roll.who)} ok {number}")
                assert settles in actions_in(rows), f"its roll is not shown in the step {step.step}"
