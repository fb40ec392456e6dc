"""Draws a `Sheet` for its player's phone, as groups of values."""

from mc_console.fields.faces import face_of
from mc_console.fields.layout import MOST_PIPS
from mc_console.view.asking import forms, making_moves
from mc_console.view.common.phone_parts import Group, Player, SheetValue
from mc_console.view.common.questions import Question
from mc_console.view.common.sheets import OwnForm, Role, Sheet, SheetEntry, SheetPart
from mc_rules.sheet import values

_ORDER: tuple[Role, ...] = (
    "stats", "tracks", "switches", "status", "history", "gear", "holdings", "advances", "about",
)  # fmt: skip
"""Moves, hold and bonuses have places of their own on a phone."""
_PROSE: dict[Role, str] = {"status": "Status", "about": "About"}
"""The titles under which a phone gathers the untitled parts that hold words."""


def as_value(entry: SheetEntry) -> SheetValue:
    value, boxes = entry.value, entry.boxes
    shown = SheetValue(entry.label, value, entry.note or " · ".join(entry.details) or entry.about, entry.tone)
    if boxes and boxes.filled <= boxes.size <= MOST_PIPS:
        return shown._replace(value="", boxes=(boxes.filled, boxes.size))
    if boxes:
        return shown._replace(value=f"{value} of {boxes.size}")
    if value:
        return shown
    if entry.ticked:
        return shown._replace(value=", ".join(entry.ticked))
    return SheetValue(entry.label, "none", tone="dim") if entry.ticks else shown


def _questions(player: Player, form: OwnForm, title: str = "") -> list[Question]:
    """Returns a form as a question, if its verb or its move applies just now."""
    if form.verb in player.world.content.moves and not _is_in_menus(player, form.verb):
        return [making_moves.question(player, player.world.move(form.verb))]
    return forms.asking(player, form.verb, title, form.only)


def _is_in_menus(player: Player, word: str) -> bool:
    verb = forms.verb_of(player, word)
    return bool(verb and (not verb.offered or player.of_scope(verb.offered)))


def _tap(player: Player, entry: SheetEntry) -> Question | None:
    if entry.ask is None:
        return None
    title = entry.label if entry.ask.verb == "set" else ""
    return next(iter(_questions(player, entry.ask, title)), None)


def _own_values(player: Player, part: SheetPart) -> list[SheetValue]:
    """Returns the values of a part that a game described itself."""
    if part.role == "advances":
        return [SheetValue(entry.label, entry.value, entry.note) for entry in part.entries if entry.marked]
    if part.role == "stats":
        # A tile with no number is only something to mark, and is left out until it is marked.
        shown = [entry for entry in part.entries if entry.value or entry.marked]
        return [SheetValue(entry.label, entry.value or "●", entry.note, entry.tone) for entry in shown]
    if part.role == "switches":
        # The other switches are the MC's to keep track of.
        return [as_value(entry)._replace(ask=_tap(player, entry)) for entry in part.entries if entry.ask]
    return [as_value(entry)._replace(ask=_tap(player, entry)) for entry in part.entries]


def _group(player: Player, part: SheetPart) -> Group:
    asks = [question for form in part.asks for question in _questions(player, form)]
    if part.role == "stats":
        asks += forms.asking(player, "shift", only=("up", "down"))
    if part.field:
        face = face_of(values.fields_of(player.world, player.who)[part.field])
        pairs = zip(part.entries, face.taps(player), strict=True)
        facts = [as_value(entry)._replace(ask=tap) for entry, tap in pairs]
        asks += face.buttons(player)
    else:
        facts = _own_values(player, part)
    if part.role == "switches":
        return Group("", facts)
    if part.role in _PROSE and not part.title:
        return Group(_PROSE[part.role], facts, "prose", asks)
    if part.shape == "tiles":
        return Group(part.title, facts, "tiles", asks)
    return Group(part.title, facts, "prose" if part.role == "holdings" else "list", asks)


def groups(player: Player, sheet: Sheet) -> list[Group]:
    """Returns the sheet's groups. Parts that have the same title become one."""
    found: dict[str, Group] = {}
    for part in sheet.parts_for(*_ORDER):
        group = _group(player, part)
        if earlier := found.get(group.title):
            group = earlier._replace(facts=[*earlier.facts, *group.facts], asks=[*earlier.asks, *group.asks])
        found[group.title] = group
    return list(found.values())
