"""The creation wizard. Every tick is a line, so any step can be left and finished later."""

from collections.abc import Callable
from dataclasses import replace

from mc_console.games.fallen_empires import holding_rows, hx, offers
from mc_console.games.fallen_empires.holding_rows import has, tally_heading, toggled
from mc_console.games.fallen_empires.party import FROM_PAPER, PAPER, stat_text
from mc_console.games.fallen_empires.start import highlight_row
from mc_console.line.tokens import quote
from mc_console.view.actions import line_for
from mc_console.view.rows import (
    BLANK,
    Button,
    Choose,
    Do,
    Fill,
    Go,
    Pane,
    Row,
    Span,
    Step,
    View,
    bullet,
    fit,
    heading,
    hint,
    row,
)
from mc_console.view.rows import Item as MenuItem
from mc_console.view.screens import About
from mc_rules.fallen_empires import characters, gear, history
from mc_rules.fallen_empires.characters import Tally, playbook_of
from mc_rules.fallen_empires.content import STATS, Gear, Playbook, pack
from mc_rules.fallen_empires.entities import Item, Pc
from mc_rules.words import exactly, listed, signed

_NEWEST = "newest"
_ON = Go("create", _NEWEST)


def _naming(view: View, playbook: Playbook) -> Choose:
    free = [name for name in playbook.names if not exactly(name, view.world.state.names)]
    ways: offers.Ways = [("A name of your own…", Fill("pc", (("playbook", playbook.id),), ("name",), _ON))]
    ways += [(name, Do(line_for(view, None, "pc", name, playbook.id), _ON)) for name in free]

    def own(name: str) -> MenuItem:
        line = line_for(view, None, "pc", name, playbook.id)
        return MenuItem(name, Do(line, _ON), line)

    return replace(offers.choose(f"Name the {playbook.name.lower()}", ways), own=own)


def _playbooks(view: View) -> list[Row]:
    books = [
        row(Span(fit(book.name, 17), "name"), Span(book.text, "dim"), action=_naming(view, book), hang=17)
        for book in pack(view.world).playbooks.values()
    ]
    paper = Button("Enter a character made on paper", FROM_PAPER)
    unfinished = [Button(pc.name, Go("create", pc.id)) for pc in view.world.all(Pc) if pc.in_play]
    again = [row(Span("Or go on with: ", "dim"), *unfinished, hang=2)] if unfinished else []
    return [heading("Choose a playbook"), *books, BLANK, row(paper), *again]


def _look(view: View, who: Pc) -> list[Row]:
    name = view.name(who)
    found = [heading("Look", "one from each line")]
    for words in playbook_of(view.world, who).looks:
        looks = {word: quote(toggled(who.look, word, words), always=True) for word in words}
        found.append(
            row(
                *(
                    Button(word, Do(f"{name} set look={look}"), has(who.look, word))
                    for word, look in looks.items()
                ),
                hang=2,
            )
        )
    edits = [
        Button(label, Fill(f"{name} set", only=(field,)))
        for label, field in (("Own words", "look"), ("Rename", "name"), ("Goals", "goals"))
    ]
    return [*found, BLANK, row(*edits)]


def _stats(view: View, who: Pc) -> list[Row]:
    name, lines = view.name(who), playbook_of(view.world, who).stats
    keys = [(str(place), Do(f"{name} set stats={place}")) for place in range(1, len(lines) + 1)]
    labels = [
        "  ".join(f"{stat} {stat_text(value)}" for stat, value in zip(STATS, line, strict=True))
        for line in lines
    ]
    found = [
        row(f"{key} ", Button(label, action, who.stat_line == int(key)), keys=keys)
        for (key, action), label in zip(keys, labels, strict=True)
    ]
    own = Button("Type them in", Fill(f"{name} set", only=STATS))
    return [heading("Stat line"), *found, BLANK, row(f"Now: {characters.stat_line(who)} ", own)]


def _move_row(view: View, who: Pc, key: str) -> Row:
    move, taken = view.world.move(key), key in who.moves
    return row(
        Button(move.name, Do(f"{view.name(who)} {'untake' if taken else 'take'} {quote(key)}"), taken),
        Span(f"  {move.text}", "dim"),
        hang=4,
    )


def _moves(view: View, who: Pc) -> list[Row]:
    book = playbook_of(view.world, who)
    fixed = [
        row(Span("✓ ", "good"), Span(move.name, "name"), Span(f"  {move.text}", "dim"), hang=4)
        for move in map(view.world.move, book.fixed)
    ]
    chosen = [
        tally_heading(characters.move_tally(view.world, who)),
        *(_move_row(view, who, key) for key in book.moves),
    ]
    return [*(chosen if book.moves else []), *([heading("Always has"), *fixed] if fixed else [])]


def _details(item: Item) -> str:
    return ", ".join([*item.deadly, *item.tags, item.look])


def _detailed(view: View, who: Pc, item: Item, word: str) -> Do:
    """The line that gives `item` again, with one detail turned on or off."""
    words = toggled(_details(item), word).split(", ")
    deadly = [each for each in words if each in gear.DEADLY_WORDS]
    tags = {each: "yes" for each in words if each in gear.TAGS}
    look = ", ".join(each for each in words if each not in deadly and each not in tags)
    return Do(line_for(view, who, "gear", item.key, deadly=",".join(deadly), look=look, **tags))


def _detail_rows(view: View, who: Pc, design: Gear, item: Item) -> list[Row]:
    words, found = _details(item), []
    for choices in design.details:
        ticks = [
            Button(gear.TAG_WORDS.get(word, word), _detailed(view, who, item, word), has(words, word))
            for word in choices.items
        ]
        tally = characters.tally(choices, sum(bool(tick.on) for tick in ticks))
        found.append(
            row(Span(f"    {tally.name}, {tally}: ", "dim" if tally.right else "warn"), *ticks, hang=6)
        )
    return found


def _gear_rows(view: View, who: Pc, key: str) -> list[Row]:
    design = pack(view.world).gear.get(key)
    if design is None:
        return [_move_row(view, who, key)]
    item = next((item for item in who.gear if item.key == key), None)
    line = line_for(view, who, "ungear", item.name) if item else line_for(view, who, "gear", key)
    about = "; ".join(filter(None, (gear.tags_of(item or design), design.text)))
    tick = row(Button(design.name, Do(line), item is not None), Span(f"  {about}", "dim"), hang=4)
    return [tick, *(_detail_rows(view, who, design, item) if item else [])]


def _gear(view: View, who: Pc) -> list[Row]:
    found, name = [], view.name(who)
    for choices, tally in zip(
        playbook_of(view.world, who).gear, characters.gear_tallies(view.world, who), strict=True
    ):
        found += [
            tally_heading(tally),
            *(each for key in choices.items for each in _gear_rows(view, who, key.lower())),
        ]
    more = [
        Button("Other gear", Fill(f"{name} gear")),
        Button("Weapon in hand", Fill(f"{name} wield")),
        Button("Equipment", Fill(f"{name} set", only=("equipment",))),
    ]
    return [*found, BLANK, row(*more)]


def _history(view: View, who: Pc) -> list[Row]:
    book, name, others = playbook_of(view.world, who), view.name(who), history.others(view.world, who)
    if not others:
        return [
            hint("The history round waits until there are other PCs. Come back from the sheet."),
            row(Button("Create the next PC", Go("create"))),
        ]
    found = [heading(f"{who.name} asks the table")]
    for question in book.history:
        named = [
            Button(pc.name, Do(f"{name} hx {view.name(pc)} ={question.hx}"), who.hx.get(pc.id) == question.hx)
            for pc in others
        ]
        found.append(row(f"{question.text} ", Span(f"{signed(question.hx)}  ", "accent"), *named, hang=4))
    if book.history_default and (rest := [pc.name for pc in others if pc.id not in who.hx]):
        defaults = [Button(signed(value), Do(f"{name} hx-rest {value}")) for value in book.history_default]
        found.append(row(f"Everyone else ({listed(rest)}) ", *defaults, hang=4))
    turns = [Button(pc.name, Go("create", pc.id, "History")) for pc in others if pc.in_play]
    return [*found, row(Span("Next turn: ", "dim"), *turns, hang=4), BLANK, *hx.grid(view)]


def _highlights(view: View, who: Pc) -> list[Row]:
    best = max(who.hx.values(), default=None)
    closest = [
        pc.name for pc in history.others(view.world, who) if best is not None and who.hx.get(pc.id) == best
    ]
    ask = f"{listed(closest, 'or') or 'The PC with the highest Hx'} picks one, and you pick another."
    return [
        tally_heading(Tally("Highlights", len(who.highlights), 2, 2)),
        hint(ask),
        highlight_row(view, who),
    ]


def _detail_tallies(view: View, who: Pc) -> list[Tally]:
    designs = pack(view.world).gear
    return [
        characters.tally(choices, sum(has(_details(item), word) for word in choices.items))._replace(
            name=f"{item.name}: {choices.name.lower()}"
        )
        for item in who.gear
        if item.key in designs
        for choices in designs[item.key].details
    ]


def _tallies(view: View, who: Pc) -> dict[str, list[Tally]]:
    world, others = view.world, history.others(view.world, who)
    everyone = max(len(others), 1)
    mount = [Tally("Mount", int(bool(who.mount)), 1, 1)] if playbook_of(world, who).mount else []
    return {
        "Look": [Tally("Look", int(bool(who.look)), 1, 1)],
        "Stats": [Tally("Stat line", int(any(who.stats.values())), 1, 1)],
        "Moves": [characters.move_tally(world, who)],
        "Gear": characters.gear_tallies(world, who) + _detail_tallies(view, who),
        "Holdings": mount + characters.holding_tallies(world, who),
        "History": [Tally("Hx", sum(pc.id in who.hx for pc in others), everyone, everyone)],
        "Highlights": [Tally("Highlights", len(who.highlights), 2, 2)],
    }


def _done(view: View, who: Pc) -> list[Row]:
    amiss = [
        bullet(Span(f"{tally.name}: {tally}", "warn"), action=Go("create", who.id, step))
        for step, tallies in _tallies(view, who).items()
        for tally in tallies
        if not tally.right
    ]
    ways = row(
        Button("To the table", Go("")),
        Button("Create the next PC", Go("create")),
        Button("The sheet", Go("sheet", who.id)),
    )
    verdict = (
        heading("Not as the sheet has it", "play on if you like")
        if amiss
        else heading(f"{who.name} is ready")
    )
    return [ways, BLANK, verdict, *amiss]


def _from_paper(view: View, who: Pc) -> list[Row]:
    """What the form leaves out. The player has chosen already, so names are enough."""
    book = playbook_of(view.world, who)
    moves = [_move_row(view, who, key).parts[0] for key in book.moves]
    ways = row(
        Button("To the table", Go("")),
        Button("The next from paper", FROM_PAPER),
        Button("Every step", Go("create", who.id)),
    )
    return [
        *([tally_heading(characters.move_tally(view.world, who)), row(*moves)] if moves else []),
        *_gear(view, who), BLANK, heading("Hx", "type each number in its cell"), *hx.grid(view), BLANK, ways,
    ]  # fmt: skip


_STEPS: dict[str, Callable[[View, Pc], list[Row]]] = {
    "Look": _look, "Stats": _stats, "Moves": _moves, "Gear": _gear, "Holdings": holding_rows.rows,
    "History": _history, "Highlights": _highlights, "Done": _done,
}  # fmt: skip


def _step(name: str, id_: int) -> Step:
    def done(view: View) -> bool:
        tallies = _tallies(view, view.world.get(id_, Pc))
        return name in tallies and all(tally.right for tally in tallies[name])

    return Step(name, lambda view: _STEPS[name](view, view.world.get(id_, Pc)), done)


def page(view: View, about: About) -> Pane:
    party = view.world.all(Pc)
    who = (
        party[-1]
        if about in (_NEWEST, PAPER) and party
        else view.world.find(about, Pc)
        if isinstance(about, int)
        else None
    )
    if who is None:
        return Pane(
            lambda view: "A new PC", "Choose a playbook and a name. The other steps follow.", _playbooks
        )
    id_, holds = who.id, who.holdings or playbook_of(view.world, who).mount

    def title(view: View) -> str:
        return f"{view.world.name(id_)} the {playbook_of(view.world, view.world.get(id_, Pc)).name.lower()}"

    if about == PAPER:
        return Pane(
            title,
            "Tick what their sheet has. Each tick takes effect at once.",
            lambda view: _from_paper(view, view.world.get(id_, Pc)),
        )
    return Pane(
        title,
        "Each tick takes effect at once. A count that is off draws a warning and nothing more, so any step "
        "can be skipped and finished later from the sheet.",
        steps=tuple(_step(name, id_) for name in _STEPS if name != "Holdings" or holds),
        bookmark=f"create:{id_}",
    )
