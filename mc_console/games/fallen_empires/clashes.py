"""Open exchanges and the free-for-all, in Waiting and in full."""

from dataclasses import replace

from rich.cells import cell_len

from mc_console.games.fallen_empires.pairing import blow_spans
from mc_console.games.fallen_empires.party import track
from mc_console.view import business
from mc_console.view.actions import line_for, move_action
from mc_console.view.events import DOT, dotted
from mc_console.view.rows import (
    BLANK,
    Ask,
    Button,
    Choose,
    Do,
    Fill,
    Go,
    Item,
    Pane,
    Row,
    Span,
    View,
    fit,
    heading,
    hint,
    row,
    trimmed,
)
from mc_rules import rolls
from mc_rules.entities import Clash, Roll
from mc_rules.fallen_empires import exchange, free_for_all, wounds
from mc_rules.fallen_empires.armor import harm_from
from mc_rules.fallen_empires.entities import Exchange, Fighter, FreeForAll, Pc, Side
from mc_rules.terms import spelled
from mc_rules.words import signed


def _ends(clash: Clash) -> list[Button]:
    return [Button(word, Do(f"{word} {clash.number}")) for word in ("ok", "drop")]


def _with_ends(first: Row, clash: Clash) -> Row:
    ends = _ends(clash)
    return replace(
        first, parts=(*first.parts, *ends), keys=(*first.keys, (business.DROP_KEY, ends[1].action))
    )


def _terms_menu(view: View, clash: Exchange, side: Side) -> Choose:
    world = view.world
    who, foe = (world.get(each.who, Fighter) for each in (side, clash.facing(side)))
    number = (("number", str(clash.number)),)

    def do(label: str, word: str, *first: str, **fields: str) -> Item:
        line = line_for(view, who, word, *first, number=str(clash.number), **fields)
        return Item(label, Do(line), line)

    items = [
        Item(f"Extra harm for {who.name}", Fill(f"{view.name(who)} bonus", number, ("harm",))),
        Item(f"Extra armor for {foe.name}", Fill(f"{view.name(foe)} bonus", number, ("armor",))),
    ]
    for term in exchange.blow_of(world, clash, side).terms:
        said = f"{signed(term.amount)} {term.label}"
        changed = term.label in side.changed
        items.append(
            do(f"Restore {term.label}", "term", term.label, "auto")
            if changed
            else do(f"Strike out {said}", "term", term.label, "off")
        )
        items.append(
            Item(
                f"Change {said}", Fill(f"{view.name(who)} term", (*number, ("label", term.label)), ("value",))
            )
        )
    for key, label in (("aimed", "aimed"), ("waylay", "a waylay"), ("bunched", "at a bunched target")):
        on = getattr(side, key)
        items.append(do(f"It is {'not ' * on}{label}", "bonus", **{key: "no" if on else "yes"}))
    items.append(Item("Distance and weapons", Go("pair", f"{who.id} {foe.id}")))
    return Choose(f"What {who.name} inflicts", tuple(items))


def _answers(view: View, who: Pc, foe: Fighter) -> Row:
    moves = [move for move in view.world.moves_of(who) if "exchange" in move.tags]
    buttons = [Button(move.id, move_action(view, who, move, foe)) for move in moves]
    return row(Span(f"  {who.name} may roll too: ", "dim"), *buttons, hang=4)


def exchange_rows(view: View, clash: Exchange) -> list[Row]:
    world = view.world
    found = [each for roll in rolls.rolls_in(world, clash) for each in business.roll_rows(view, roll)]
    if not found:
        first, second = (world.name(side.who) for side in clash.sides)
        distance = exchange.spacing_of(world, clash).distance
        found = [
            row(
                Span(f"{clash.number} ", "dim"),
                f"{first} strikes at {second}",
                Span(f" at {distance} ", "dim"),
                hang=2,
            )
        ]
    found[0] = _with_ends(found[0], clash)
    for side in (side for side in clash.sides if side.strikes):
        blow = exchange.blow_of(world, clash, side)
        shared = [f"{pc.name} {wounds.share(pc, blow.harm)}" for pc in wounds.members(world, blow.victim)]
        inside = Span(f" · inside it: {', '.join(shared)}" if shared else "", "warn")
        found.append(
            row(
                "  ",
                *blow_spans(blow),
                inside,
                action=_terms_menu(view, clash, side),
                keys=found[0].keys,
                hang=4,
            )
        )
    for who in exchange.yet_to_roll(world, clash):
        foe = next(side.actor for side in clash.sides if side.actor != who.id)
        found.append(_answers(view, who, world.get(foe, Fighter)))
    return found


def _mass(view: View, melee: FreeForAll) -> list[Span]:
    terms = free_for_all.mass(view.world, melee)
    return [
        Span(f"{harm_from(terms)} harm", "bad"),
        Span(f" = {spelled(terms)} " if len(terms) > 1 else " ", "dim"),
    ]


def _roll_button(view: View, who: Pc, label: str) -> Button:
    return Button(label, move_action(view, who, view.world.move("ffa")))


def _unpicked(view: View, melee: FreeForAll) -> list[Roll]:
    made = rolls.rolls_in(view.world, melee)
    return [roll for roll in reversed(made) if len(roll.picks) < rolls.picks_allowed(view.world, roll)]


def melee_rows(view: View, melee: FreeForAll) -> list[Row]:
    world, picking = view.world, _unpicked(view, melee)
    head = row(
        Span(f"{melee.number} ", "dim"),
        "Free-for-all: ",
        *_mass(view, melee),
        Button("view", Go("ffa")),
        hang=2,
    )
    found = [each for n, roll in enumerate(picking) for each in business.roll_rows(view, roll, brief=n > 0)]
    found.append(_with_ends(head, melee))
    if waiting := free_for_all.yet_to_roll(world, melee):
        found.append(
            row(Span("  yet to roll: ", "dim"), *(_roll_button(view, pc, pc.name) for pc in waiting), hang=4)
        )
    shares = map(Span, free_for_all.outlook(world, melee))
    return [*found, row("  ", *dotted(shares), action=Go("ffa"), hang=4)]


def _standing(view: View, who: Fighter, roll: Roll | None) -> list[Span]:
    if roll is None:
        return [Span("yet to roll", "warn")] if isinstance(who, Pc) else []
    words = [
        o.word + (f" {view.world.name(p.subject)}" if p.subject else "")
        for o, p in rolls.picked(view.world, roll)
    ]
    left = rolls.picks_allowed(view.world, roll) - len(roll.picks)
    picks = [Span(", ".join(words))] if words else []
    return dotted(
        [Span(f"{roll.total}", "bold"), *picks, *([Span(f"{left} to pick", "warn")] if left > 0 else [])]
    )


def _melee_page(view: View) -> list[Row]:
    world, melee = view.world, free_for_all.current(view.world)
    if melee is None:
        again = [Button("Another round", Do("ffa again"))] if world.one(FreeForAll) else []
        last = "That round is applied. Harm moves wait in Waiting." if again else "No free-for-all is open."
        return [
            hint(last),
            row(*again, Button("Start a new one", Fill("ffa")), Button("Back to the table", Go(""))),
        ]
    made = {roll.who: roll for roll in rolls.rolls_in(world, melee)}
    shares = sorted(free_for_all.shares(world, melee), key=lambda share: not isinstance(share.who, Pc))
    name = min(max((cell_len(share.who.name) for share in shares), default=0), 16) + 1
    sums = 26 if view.width < 100 else 40
    words = (f"{place} {option.word}" for place, option in enumerate(world.move("ffa").options, 1))
    found = [
        row(Span("The mass deals ", "head"), *_mass(view, melee)),
        hint(f"On a PC's line: {' · '.join(words)}"),
    ]
    for share in shares:
        who, roll = share.who, made.get(share.who.id)
        result = Span(share.sum, "good") if share.spared_by else Span(f"= {spelled(share.terms)}", "dim")
        line = [
            Span(fit(who.name, name), "name"),
            *trimmed(track(world, who), 8),
            Span(f"{share.harm} ", "bad" if share.harm else "good"),
            *trimmed([result], sums),
            Span(" "),
            *_standing(view, who, roll),
        ]
        rolls_now = (
            _roll_button(view, who, "").action if isinstance(who, Pc) and not roll else Ask("person", who.id)
        )
        found.append(
            row(
                *line,
                action=rolls_now,
                keys=business.roll_rows(view, roll)[0].keys if roll else (),
                clip=True,
            )
        )
    changes = [
        Button("Rating", Fill("ffa", only=("rating",))),
        Button("Join", Fill("ffa join")),
        Button("Leave", Fill("ffa leave")),
    ]
    found.append(
        row(
            Button("Apply it", Do(f"ok {melee.number}")),
            *changes,
            Button("Drop it", Do(f"drop {melee.number}")),
        )
    )
    unpicked = _unpicked(view, melee)
    ordered = [*unpicked, *(roll for roll in made.values() if roll not in unpicked)]
    picks = [
        each for roll in ordered for each in business.roll_rows(view, roll, brief=roll is not ordered[0])
    ]
    return found + ([BLANK, heading("Picks"), *picks] if picks else [])


def _melee_title(view: View) -> str:
    melee = free_for_all.current(view.world)
    return "Free-for-all" + (f" · round {melee.round}" if melee and melee.round > 1 else "")


def for_players(view: View) -> list[Row]:
    if (melee := free_for_all.current(view.world)) is None:
        return []
    waiting = ", ".join(pc.name for pc in free_for_all.yet_to_roll(view.world, melee))
    return [
        row(
            "Free-for-all: ",
            _mass(view, melee)[0],
            *([DOT, Span(f"yet to roll: {waiting}")] if waiting else []),
        )
    ]


MELEE = Pane(
    _melee_title,
    "Everyone in the free-for-all, and what each will suffer as the picks stand. Enter on a PC rolls for "
    "them, and digits pick. Nothing is marked until you apply it.",
    _melee_page,
)
