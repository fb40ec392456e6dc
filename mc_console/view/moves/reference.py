"""The move reference: every move, ruling and tag, with exact odds, and a way to roll."""

from collections.abc import Sequence

from mc_console.view.common.actions import head_of, move_action
from mc_console.view.common.context import View
from mc_console.view.common.events import band_span, odds_spans
from mc_console.view.common.game_views import About
from mc_console.view.common.rows import BLANK, Ask, Go, Item, Menu, Row, Span, fit, hint, row, spaced
from mc_console.view.moves.picking import everyone
from mc_rules.campaign import threats
from mc_rules.core.dice import Band, DiceNeeded, Scale
from mc_rules.core.entities import Character, CustomMove
from mc_rules.core.pack_format import Definition, Move, Option, Result, Results
from mc_rules.core.refusals import Ambiguous
from mc_rules.core.terms import added, total
from mc_rules.core.words import fold, signed

_DETAIL = 14
_BASES = {"2e": "from the parent game's second edition", "ours": "our ruling", "homebrew": "homebrew"}


def marked(entry: Definition) -> str:
    return entry.name if entry.basis == "sheet" else f"{entry.name} [{entry.basis}]"


def rolled_with(view: View, move: Move) -> str:
    return f"roll+{view.world.game.stat_name(move.stat)}" if move.stat else ""


def _options(options: Sequence[Option]) -> list[Row]:
    return [row(Span(f"  {n} ", "dim"), option.text, hang=4) for n, option in enumerate(options, 1)]


def result_text(result: Result) -> str:
    """The text of a band's result. If it has none, its numbers are put in words."""
    numbers = [f"pick {result.picks}"] if result.picks else []
    numbers += [f"hold {e.amount}" for e in result.effects if e.do == "hold"]
    numbers += [f"{signed(e.amount)} forward" for e in result.effects if e.do == "forward"]
    return result.text or ", ".join(numbers)


def _results(results: Results, rolled: bool, scale: Scale) -> list[Row]:
    bands: dict[Band, Result] = {"10+": results.strong, "7-9": results.weak, "miss": results.miss}
    found = []
    for band, result in bands.items():
        if text := result_text(result):
            label = band_span(band, scale)
            found.append(
                row(Span(fit(label.text, max(len(label.text) + 1, 5)), label.tone), text, hang=5)
                if rolled
                else row(text)
            )
        found += _options(result.options or ())
    return found


def move_text(move: Move, scale: Scale) -> list[Row]:
    found = [row(move.text)] if move.text else []
    found += [*_results(move, bool(move.stat), scale), *_options(move.options)]
    if move.advanced:
        found.append(
            row(
                band_span("12+", scale),
                Span("  Once advanced: " if move.advances_with else "  ", "dim"),
                result_text(move.advanced),
                hang=5,
            )
        )
    if move.versus_pc:
        found += [hint("Against a PC:"), *_results(move.versus_pc, bool(move.stat), scale)]
    if move.spend and move.spend != move.options:
        found += [hint("Its hold buys:"), *_options(move.spend)]
    return found


def chances(view: View, who: Character, move: Move) -> list[tuple[str, DiceNeeded]]:
    """A roll's odds, from the rules' preview. If they depend on a target or a stat, there are several."""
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
        aimed = party if "aid" in move.tags else others[len(party) :][:1] or party[:1]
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
    return [row(Span("To hit: ", "dim"), *spaced(each, " · "), hang=2)] if each else []


def _party_odds(view: View, move: Move) -> list[Row]:
    able = [w for w in view.world.all(Character) if w.here and move in view.world.moves_of(w)]
    return _to_hit(
        [(who.name, dice) for who in able for label, dice in chances(view, who, move) if not label]
    )


def _title(entry: Definition, *notes: str) -> Row:
    said = " · ".join(filter(None, (*notes, _BASES.get(entry.basis))))
    return row(Span(entry.name, "head"), Span(f"  {said}", "dim"))


def move_detail(view: View, move: Move, who: Character | None) -> list[Row]:
    does = rolled_with(view, move) or ("applied for you" if move.automatic else "a reminder")
    title = _title(move, move.group, does)
    if who is None:
        return [title, *_party_odds(view, move), *move_text(move, view.world.game.scale)]
    ways = chances(view, who, move)
    exact = [_exact(who, label, dice) for label, dice in ways]
    if len(ways) > 2:  # So many would push the move itself out of sight.
        return [title, *_to_hit(ways), *move_text(move, view.world.game.scale), *exact]
    return [title, *exact, *move_text(move, view.world.game.scale)]


def _entries(view: View) -> list[tuple[str, Definition]]:
    rulings = [("ruling", entry) for entry in view.world.content.rulings.values()]
    return [*view.table.views.reference(view.world), *rulings]


def moves_menu(view: View, about: About) -> Menu:
    world = view.world
    who = world.find(about, Character) if isinstance(about, int) else None
    own = world.moves_of(who) if who else []
    customs = [c.move for c in world.all(CustomMove) if c.letter_to is None and c.move.group == "custom"]
    every = sorted([*world.content.moves.values(), *customs], key=lambda move: not move.common)
    moves = {move.id: move for move in (*own, *every) if move.group != "follow-up"}
    shown: dict[Item, tuple[str, Definition]] = {}
    for move in moves.values():
        action = move_action(view, who, move) if who else Ask("roller", move.id)
        word = view.table.grammar.move_verb(move).word
        shown[Item(marked(move), action, f"{word} · {move.text}" if move.text else word)] = "", move
    for sort, entry in _entries(view):
        shown[Item(marked(entry), Go("rulings", entry.name), f"{sort} · {entry.text}")] = sort, entry

    def detail(item: Item) -> list[Row]:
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
    """A menu that asks who makes a move. Those who have the move come first."""
    world, move = view.world, view.world.move(str(about))
    verb = view.table.grammar.move_verb(move)
    party = sorted(
        (w for w in world.all(Character) if w.in_play), key=lambda w: move not in world.moves_of(w)
    )
    people = {
        Item(who.name, move_action(view, who, move), f"{head_of(view, verb, who)} …"): who for who in party
    }
    if not people:
        return Menu(
            move.name, [Item("Make a PC first", Go("create"))], move_text(move, view.world.game.scale)
        )
    return Menu(
        f"{move.name}: who?", list(people), (), lambda item: move_detail(view, move, people[item]), _DETAIL
    )


def rulings_rows(view: View, first: str = "") -> list[Row]:
    """Every tag and ruling. The one whose name is typed comes first, or else the one called `first`."""
    words, on_top = fold(view.query).split(), fold(view.query or first)
    found = []
    for sort, entry in sorted(_entries(view), key=lambda each: fold(each[1].name) != on_top):
        if all(word in fold(f"{sort} {marked(entry)} {entry.text}") for word in words):
            found += [_title(entry, sort), row("  ", entry.text, hang=2), BLANK]
    return found or [hint("Nothing matches.")]
