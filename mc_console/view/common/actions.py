"""The action that choosing a verb or a move on screen performs, and the controls that offer it."""

from collections.abc import Iterable

from mc_console.line.kinds import ENTRY, Scope
from mc_console.line.tokens import tokenize
from mc_console.line.verbs import Verb
from mc_console.view.common.context import View
from mc_console.view.common.rows import Action, Button, Choose, Do, Fill, MenuItem
from mc_rules.core.entities import Named, Someone
from mc_rules.core.pack_format import Move
from mc_rules.core.refusals import Refusal

Ways = list[tuple[str, Action]]
"""The ways to answer something, each with its label."""


def as_buttons(ways: Iterable[tuple[str, Action]]) -> list[Button]:
    return [Button(label, action) for label, action in ways]


def as_item(label: str, action: Action, key: str = "") -> MenuItem:
    """A menu's item, with the line that it issues beside it."""
    return MenuItem(label, action, action.line if isinstance(action, Do) else "", key)


def as_menu(title: str, ways: Ways) -> Choose:
    return Choose(title, tuple(as_item(label, action) for label, action in ways))


def head_of(view: View, verb: Verb, who: Named | None) -> str:
    return f"{view.name(who)} {verb.word}" if who else verb.word


def is_offered(view: View, verb: Verb, who: Named | None) -> bool:
    return verb.offered is None or verb.offered(Scope(view.world, who))


def action_for(view: View, verb: Verb, who: Named | None) -> Do | Fill:
    """Opens the verb's form, or issues its line if there is nothing to ask but an optional entry number."""
    scope = Scope(view.world, who)
    asked = [
        param
        for param in verb.params
        if param.required or (param.kind is not ENTRY and (param.offered is None or param.offered(scope)))
    ]
    head = head_of(view, verb, who)
    return Fill(head) if asked else Do(head)


def other_words(verb: Verb) -> str:
    return " ".join((verb.word, *verb.aliases, *verb.also))


def item_for(view: View, verb: Verb, who: Named | None) -> MenuItem:
    action = action_for(view, verb, who)
    note = head_of(view, verb, who) + (" …" if isinstance(action, Fill) else "")
    return MenuItem(verb.label, action, note, also=other_words(verb))


def move_action(view: View, who: Someone, move: Move, target: Someone | None = None) -> Action:
    verb = view.table.grammar.move_verb(move)
    if target and any(param.name == "target" for param in verb.params):
        return Fill(head_of(view, verb, who), (("target", target.name),))
    return action_for(view, verb, who)


def in_words(view: View, line: str) -> str:
    """What Enter will do on a button that issues this line, and the line, which teaches how to type it."""
    try:
        who, verb, _, _ = view.table.grammar.head(view.world, tokenize(line))
    except Refusal:
        return f"Enter types: {line}"
    does = f"{verb.label} ({who.name})" if who else verb.label
    return f"Enter: {does}. Or type: {line}"


def line_for(view: View, who: Named | None, word: str, /, *first: str, **fields: str) -> str:
    """A line with its values safely quoted. `first` fills the verb's parameters in order."""
    grammar = view.table.grammar
    verb = grammar.plain_verb(who, word)
    in_order = {param.name: text for param, text in zip(verb.params, first, strict=False)}
    return grammar.compose(verb, who, {**in_order, **fields})
