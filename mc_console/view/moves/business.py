"""Unfinished business as rows: open rolls, offers and hold."""

from collections.abc import Sequence

from rich.cells import cell_len

from mc_console.view.common.actions import Ways, as_buttons, as_item, line_for, move_action
from mc_console.view.common.context import View
from mc_console.view.common.events import DOT, result_span
from mc_console.view.common.game_views import About
from mc_console.view.common.rows import (
    Action,
    Ask,
    Button,
    Choose,
    Do,
    Fill,
    Go,
    Menu,
    MenuItem,
    Part,
    Row,
    Span,
    bullet,
    row,
    spaced,
)
from mc_console.view.moves import picking
from mc_rules.campaign.wearing_off import WEARING_OFF
from mc_rules.core.business import Hold, Offer, Roll
from mc_rules.core.entities import IDS_PER_ENTRY, CustomMove, Someone
from mc_rules.core.pack_format import Option
from mc_rules.core.story import HeldText
from mc_rules.core.words import capital, listed, plain
from mc_rules.moves import holds, moment, prompts, rolls, totals
from mc_rules.moves.departures import SUCCESSOR

_TOGGLE = 4
"""Cells that a toggle takes besides its label: its mark, and the gap after it."""

DROP_KEY = "delete"
"""Never a letter, which would fire when the MC starts to type a line."""


def _asking(view: View, roll: Roll, left: int) -> str:
    """Words a roll's picks, as in `choose 2`. It says who chooses, if that is not the one who rolled."""
    result = rolls.result_of(view.world, roll)
    who = f"{rolls.chooser(view.world, roll)} {'may' if result.optional else 'must'} "
    most = "up to " if result.optional and (left > 1 or result.chooser == "player") else ""
    return f"{'' if result.chooser == 'player' else who}choose {most}{left}{' more' if roll.picks else ''}"


def _roll_head(view: View, roll: Roll, keys: Sequence[tuple[str, Action]]) -> Row:
    """Draws a roll's first row: what was rolled, and the ways to finish it.

    A clash finishes its own rolls.
    """
    world = view.world
    # The first button is the one that Enter presses, so while picks are unmade it is the one that asks.
    left = rolls.picks_allowed(world, roll) - len(roll.picks)
    ends = [Button(_asking(view, roll, left), picking.gather(roll), tone="main")] if left > 0 else []
    if roll.clash is None:
        ok, drop = (Do(f"{view.name(roll.who)} {word} {roll.number}") for word in ("ok", "drop"))
        settle = Button("settle anyway", ok) if ends else Button("settle", ok, tone="main")
        ends += [settle, Button("drop", drop, tone="dim")]
        keys = [*keys, (DROP_KEY, drop)]
    cause = rolls.cause_of(world, roll)
    said, score = rolls.headline(cause.who, cause.move, cause.target), []
    if roll.thrown:
        number = [] if roll.total is None else [Span(plain(roll.total), "bold"), Span(" → ", "dim")]
        said, score = f"{said}:", [Span(" "), *number, result_span(world, roll)]
    return row(Span(f"{roll.number} ", "dim"), said, *score, " ", *spaced(ends), keys=keys, hang=2)


def _toggles(view: View, roll: Roll, brief: bool) -> dict[int, Button]:
    """Returns a toggle for each of a roll's options, by its place."""
    picked, found = dict(roll.picks), {}
    for place, option in rolls.options_of(view.world, roll).items():
        label = f"{place} {option.word if brief else option.text}"
        if subject := picked.get(place):
            label += f" ({view.world.name(subject)})"
        found[place] = Button(label, picking.toggle(view, roll, place), place in picked)
    return found


def roll_rows(view: View, roll: Roll, brief: bool = False) -> list[Row]:
    """Draws an open roll and its options. `brief` shows only their words."""
    world = view.world
    if not rolls.picks_allowed(world, roll):
        head = _roll_head(view, roll, [])
        texts = [rolls.result_of(world, roll).text, *(option.text for option, _ in rolls.picked(world, roll))]
        text = " · ".join(filter(None, texts))
        return [head, row("  ", Span(text, "dim"), keys=head.keys, hang=2)] if text and not brief else [head]
    toggles = _toggles(view, roll, brief)
    head = _roll_head(
        view, roll, [(str(place), each.action) for place, each in toggles.items() if place < 10]
    )
    lines = _grid(list(toggles.values()), view.width)
    return [head, *(row("  ", *line, keys=head.keys, hang=4) for line in lines)]


def open_roll_rows(view: View) -> list[Row]:
    """Draws each current roll outside a clash, newest first. A checklist hides Waiting, so it shows these."""
    newest_first = reversed(rolls.open_rolls(view.world))
    apart = [roll for roll in newest_first if roll.clash is None and moment.is_current(view.world, roll)]
    return [each for roll in apart for each in roll_rows(view, roll)]


def _grid(buttons: Sequence[Button], width: int) -> list[list[Part]]:
    """Lays the buttons out across and then down, in as many columns as fit."""
    for across in range(len(buttons), 0, -1):
        sizes = [max(cell_len(each.label) for each in buttons[n::across]) for n in range(across)]
        if sum(sizes) + _TOGGLE * across <= width:
            break
    lines: list[list[Part]] = []
    for place, button in enumerate(buttons):
        if column := place % across:
            gap = sizes[column - 1] - cell_len(buttons[place - 1].label) + 2
            lines[-1] += [Span(" " * gap), button]
        else:
            lines.append([button])
    return lines


def _ways_to_total(view: View, roll: Roll) -> Ways:
    head, possible = f"{view.name(roll.who)} total", totals.possible_totals(view.world, roll)
    likely: Ways = [(str(total), Do(f"{head} {total} for={roll.number}")) for total in sorted(possible[:3])]
    if len(possible) > len(likely):
        likely.append(("another total", Fill(head, (("number", str(roll.number)),))))
    return likely


def _choice_row(view: View, offer: Offer, drop: Do) -> Row:
    """Draws a waiting choice.

    Its lines name options by word, since a number would go to a roll that is still open.
    """
    name, options = view.name(offer.who), prompts.options_of(view.world, offer)
    ways = {place: Do(f"{name} pick {option.word} for={offer.number}") for place, option in options.items()}
    buttons = [
        *(Button(options[place].text, way) for place, way in ways.items()),
        Button("drop", drop, tone="dim"),
    ]
    asks = Span(f"{rolls.chooser(view.world, prompts.as_roll(offer))} chooses ", "accent")
    keys = [*((str(place), way) for place, way in ways.items() if place < 10), (DROP_KEY, drop)]
    return row(offer.text, DOT, asks, *spaced(buttons), keys=keys, hang=2)


def drop_line(offer: Offer) -> str:
    return f"drop {offer.number} offer={offer.id % IDS_PER_ENTRY}"


def _ways_to_answer(view: View, offer: Offer) -> Sequence[tuple[str, Action]]:
    world, drop = view.world, Do(drop_line(offer))
    if offer.kind == "move":
        who, move = world.get(offer.who, Someone), world.move(offer.what)
        return [
            ("roll" if move.stat else "use", move_action(view, who, move, world.find(offer.other, Someone)))
        ]
    if offer.kind == WEARING_OFF:
        return [("worn off", Do(f"{view.name(offer.who)} set {offer.what}=no")), ("not yet", drop)]
    if offer.kind == SUCCESSOR:
        return [("new character", Go("create")), ("no new character", drop)]
    if offer.kind == "reminder":
        return [("done", drop)]
    if roll := totals.asked_about(world, offer):
        return _ways_to_total(view, roll)
    return view.table.views.offer_actions(view, offer)


def offer_row(view: View, offer: Offer) -> Row:
    """Draws an offer with the ways to answer it. One of them always drops it."""
    drop = Do(drop_line(offer))
    if offer.kind == prompts.CHOICE:
        return _choice_row(view, offer, drop)
    ways = _ways_to_answer(view, offer)
    buttons = as_buttons(ways)
    if not any(isinstance(action, Do) and action.line.startswith("drop ") for _, action in ways):
        buttons.append(Button("drop", drop, tone="dim"))
    return row(offer.text, " ", *spaced(buttons), keys=[(DROP_KEY, drop)], hang=2)


def held_text_row(view: View, held: HeldText) -> Row:
    """Offers a text that was held back for someone whom the players have since met."""
    keep = Do(f"conceal {held.number}")
    buttons = [
        Button("let it through", Do(f"reveal {held.number}")),
        Button("keep it back", keep, tone="dim"),
    ]
    names = listed(map(view.world.name, held.names))
    return row(f"They now know of {names}: “{held.text}” ", *spaced(buttons), keys=[(DROP_KEY, keep)], hang=2)


def letter_of(view: View, offer: Offer) -> CustomMove | None:
    return next((c for c in view.world.all(CustomMove) if c.key == offer.what and c.letter_to), None)


def letter_rows(view: View, who: Someone | None = None) -> list[Row]:
    """Draws the love letters that wait, each with its text to read out."""
    rows = []
    for offer in view.world.all(Offer):
        if (letter := letter_of(view, offer)) and (who is None or offer.who == who.id):
            rows += [offer_row(view, offer), *([bullet(letter.move.text)] if letter.move.text else [])]
    return rows


def _spender(hold: Hold) -> int:
    """Returns the id of whoever a line names to spend this hold.

    For the MC's hold, it is whoever made the move.
    """
    return hold.who if hold.holder is None else hold.holder


def _purchases(view: View, hold: Hold) -> list[MenuItem]:
    return [_purchase(view, hold, *each) for each in holds.options_of(view.world, hold).items()]


def _spend_line(view: View, hold: Hold, on: str = "") -> str:
    return f"{view.name(_spender(hold))} spend {on and f'on {on} '}roll={hold.number}"


def _purchase(view: View, hold: Hold, place: int, option: Option) -> MenuItem:
    label, line = f"{place} {option.text}", _spend_line(view, hold, str(place))
    if option.subject == "none":
        return MenuItem(label, Do(line), line, str(place))
    return MenuItem(label, Ask("beneficiary", f"{hold.id} {place}"), key=str(place))


def beneficiary_menu(view: View, about: About) -> Menu | None:
    """Asks who benefits from spending hold on an option. `about` is the hold's id and the option's place."""
    id_, place = map(int, str(about).split())
    if not (hold := view.world.find(id_, Hold)):
        return None
    option = holds.options_of(view.world, hold)[place]
    ways = {"Nobody in particular": str(place)} if option.subject == "optional" else {}
    ways |= {who.name: f"{place}:{view.name(who)}" for who in picking.subjects_for(view, option)}
    lines = {label: _spend_line(view, hold, on) for label, on in ways.items()}
    return Menu(
        "Who is that for?", [as_item(label, Do(line)) for label, line in lines.items()], [row(option.text)]
    )


def hold_row(view: View, hold: Hold) -> Row:
    world, spender = view.world, _spender(hold)
    holder, about = world.name(hold.holder), holds.describe(world, hold)
    if hold.holder is None:
        about = f"{world.name(hold.who)}'s {about}"
    name, line = view.name(spender), _spend_line(view, hold)
    buys = _purchases(view, hold)
    spend: Action = Do(line)
    if buys:
        plain_items = (
            MenuItem("Something else", spend, line),
            MenuItem("More, or against someone", Fill(f"{name} spend", (("number", str(hold.number)),))),
        )
        spend = Choose(f"Spend 1 hold ({about})", (*buys, *plain_items))
    label = f"{world.move(hold.move).public_name.lower()} hold"
    lapse = Do(line_for(view, world.get(spender, Someone), "clear", label))
    return row(
        f"{capital(holder)} holds ", Span(str(hold.left), "bold"), Span(f" ({about}) ", "dim"),
        *spaced([Button("spend", spend), Button("end", lapse, tone="dim")]),
        keys=[(str(place), item.action) for place, item in enumerate(buys[:9], 1)], hang=2,
    )  # fmt: skip


def hold_rows(view: View, who: Someone) -> list[Row]:
    """Draws each hold on someone's sheet, with what it buys."""
    return [each for hold in holds.holds_on_sheet(view.world, who) for each in hold_in_full(view, hold)]


def hold_in_full(view: View, hold: Hold) -> list[Row]:
    head = hold_row(view, hold)
    return [
        head,
        *(row("  ", b.label, action=b.action, keys=head.keys, hang=4) for b in _purchases(view, hold)),
    ]
