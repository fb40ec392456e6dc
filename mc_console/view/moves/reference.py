"""The move reference: every move, ruling and tag, with exact odds, and a way to roll."""

from collections.abc import Sequence

from mc_console.view.common.actions import action_for, head_of
from mc_console.view.common.context import View
from mc_console.view.common.events import odds_spans
from mc_console.view.common.game_views import About
from mc_console.view.common.rows import BLANK, Action, Ask, Go, Menu, MenuItem, Row, Span, hint, row, spaced
from mc_console.view.moves import card
from mc_console.view.moves.picking import everyone
from mc_rules.campaign import threats
from mc_rules.core.dice import DiceNeeded
from mc_rules.core.entities import Character, CustomMove
from mc_rules.core.pack_format import Definition, Move
from mc_rules.core.refusals import Ambiguous
from mc_rules.core.state import World
from mc_rules.core.terms import added, total
from mc_rules.core.words import fold, signed

_DETAIL = 14
_MARKS = {"2e": "2nd edition", "ours": "our ruling", "homebrew": "homebrew"}
_BASES = {"2e": "from the parent game's second edition", "ours": "our ruling", "homebrew": "homebrew"}


def marked(entry: Definition, sort: str = "") -> str:
    """Returns an entry's name, with its sort if it is no move, and its source if not the rule sheets."""
    basis = _MARKS.get(entry.basis, "")
    notes = ", ".join(filter(None, (sort, "" if sort == "ruling" and entry.basis == "ours" else basis)))
    return f"{entry.name} ({notes})" if notes else entry.name


def rolled_with(view: View, move: Move) -> str:
    return f"roll+{view.world.game.stat_name(move.stat)}" if move.stat else ""


def chances(view: View, who: Character, move: Move) -> list[tuple[str, DiceNeeded]]:
    """Returns a roll's odds, from the rules' preview.

    If they depend on a target or a stat, there are several.
    """
    if not move.stat:
        return []
    head = head_of(view, view.table.grammar.move_verb(move), who)
    preview = view.table.preview(head)
    if isinstance(preview.refusal, Ambiguous) and (near := threats.in_the_scene(view.world)):
        preview = view.table.preview(f"{head} {view.name(near[0])}")  # The odds are the same for each.
    if preview.dice:
        return [("", preview.dice)]
    if move.target == "required":
        others = [other for other in everyone(view) if other.id != who.id]
        party = [other for other in others if isinstance(other, Character)]
        # Only help depends on whom it is for, so any other move needs just one target.
        npcs = [other for other in others if not isinstance(other, Character)]
        aimed = party if "aid" in move.tags else [*npcs, *party][:1]
        ways = {f"on {other.name}": view.name(other) for other in aimed}
    else:
        ways = {f"with {view.world.game.stat_name(stat)}": f"stat={stat}" for stat in view.world.game.stats}
    previews = {label: view.table.preview(f"{head} {words}").dice for label, words in ways.items()}
    return [(label, dice) for label, dice in previews.items() if dice]


def _exact(who: Character, label: str, dice: DiceNeeded) -> Row:
    said = [Span(who.name, "name"), Span(label) if label else None, Span(added(dice.terms), "dim")]
    return row(
        *spaced(each for each in said if each and each.text),
        "  ",
        *odds_spans(dice.odds, True, dice.scale),
        hang=2,
    )


def _to_hit(ways: Sequence[tuple[str, DiceNeeded]]) -> list[Row]:
    each = [
        Span(f"{label} {signed(total(d.terms))} {1 - d.odds['miss'] / sum(d.odds.values()):.0%}")
        for label, d in ways
    ]
    return [row(Span("Chance of a hit: ", "dim"), *spaced(each, " · "), hang=2)] if each else []


def _party_odds(view: View, move: Move) -> list[Row]:
    able = [w for w in view.world.here(Character) if move in view.world.moves_of(w)]
    return _to_hit(
        [(who.name, dice) for who in able for label, dice in chances(view, who, move) if not label]
    )


def _title(entry: Definition, *notes: str) -> Row:
    said = " · ".join(filter(None, (*notes, _BASES.get(entry.basis))))
    return row(Span(entry.name, "head"), Span(f"  {said}", "dim"))


def move_detail(view: View, move: Move, who: Character | None) -> list[Row]:
    does = rolled_with(view, move) or "no roll"
    title = _title(move, move.group, does)
    if who is None:
        return [title, *_party_odds(view, move), *card.rows(view.world, move)]
    ways = chances(view, who, move)
    exact = [_exact(who, label, dice) for label, dice in ways]
    if len(ways) > 2:  # So many would push the move itself out of sight.
        return [title, *_to_hit(ways), *card.rows(view.world, move), *exact]
    return [title, *exact, *card.rows(view.world, move)]


def entries(view: View) -> list[tuple[str, Definition]]:
    rulings = [("ruling", entry) for entry in view.world.content.rulings.values()]
    return [*view.table.views.reference(view.world), *rulings]


def _origins(world: World) -> dict[str, Move]:
    """Finds the first move that leads to each follow-up."""
    found: dict[str, Move] = {}
    for move in (move for move in world.content.moves.values() if move.group != "follow-up"):
        for each in card.follow_ups(world, move):
            if each.move.group == "follow-up":
                found.setdefault(each.move.id, move)
    return found


def _making(view: View, who: Character, move: Move, origin: Move) -> tuple[str, Action]:
    """Returns the line's head and the action that make a move. A follow-up may have a line of its own."""
    grammar = view.table.grammar
    own = (verb for verb in grammar.plain_verbs(who) if move is not origin and verb.word == move.id)
    verb = next(own, None) or grammar.move_verb(origin)
    return head_of(view, verb, who), action_for(view, verb, who)


def moves_menu(view: View, about: About) -> Menu:
    world = view.world
    who = world.find(about, Character) if isinstance(about, int) else None
    own = world.moves_of(who) if who else []
    customs = [c.move for c in world.all(CustomMove) if c.letter_to is None and c.move.group == "custom"]
    every = sorted([*world.content.moves.values(), *customs], key=lambda move: not move.common)
    origins = _origins(world)
    moves = {move.id: move for move in (*own, *every) if move.group != "follow-up"}
    moves |= {key: world.move(key) for key in origins}
    shown: dict[MenuItem, tuple[str, Definition]] = {}
    for move in moves.values():
        origin = origins.get(move.id, move)
        action = _making(view, who, move, origin)[1] if who else Ask("roller", move.id)
        word = view.table.grammar.move_verb(move).word if origin is move else f"after {origin.name.lower()}"
        note = f"{word} · {move.text}" if move.text else word
        shown[MenuItem(marked(move), action, note, also=move.id, inside=card.wording(move))] = "", move
    for sort, entry in entries(view):
        shown[MenuItem(marked(entry, sort), Go("rulings", entry.name), entry.text, also=entry.name)] = (
            sort,
            entry,
        )

    def detail(item: MenuItem) -> list[Row]:
        sort, entry = shown[item]
        return (
            move_detail(view, entry, who)
            if isinstance(entry, Move)
            else [_title(entry, sort), row(entry.text)]
        )

    return Menu(
        f"Moves for {who.name}" if who else "Moves, tags and rulings", list(shown), (), detail, _DETAIL
    )


def roller_menu(view: View, about: About) -> Menu:
    """Returns a menu that asks who makes a move. Those who have the move come first."""
    world, move = view.world, view.world.move(str(about))
    origin = _origins(world).get(move.id, move) if move.group == "follow-up" else move
    party = sorted(world.in_play(Character), key=lambda w: origin not in world.moves_of(w))
    ways = [(who, *_making(view, who, move, origin)) for who in party]
    people = {MenuItem(who.name, action, f"{head} …"): who for who, head, action in ways}
    if not people:
        return Menu(
            move.name,
            [MenuItem("Make a PC first", Go("create"))],
            (),
            lambda _: card.rows(world, move),
            _DETAIL,
        )
    return Menu(
        f"{move.name}: who?", list(people), (), lambda item: move_detail(view, move, people[item]), _DETAIL
    )


def rulings_rows(view: View, first: str = "") -> list[Row]:
    """Lists every tag and ruling. The one whose name is typed comes first, or else the one called `first`."""
    words, on_top = fold(view.query).split(), fold(view.query or first)
    found = []
    for sort, entry in sorted(entries(view), key=lambda each: fold(each[1].name) != on_top):
        if all(word in fold(f"{sort} {marked(entry)} {entry.text}") for word in words):
            found += [_title(entry, sort), row("  ", entry.text, hang=2), BLANK]
    return found or [hint("No tag or ruling has those words. Backspace takes some away.")]
