"""A playbook's lists of gear, to tick. Trappings are moves, so a move can be ticked too."""

from mc_console.games.fallen_empires.economy.holding_rows import has, tally_heading, toggled
from mc_console.line.tokens import quote
from mc_console.view.common.actions import line_for
from mc_console.view.common.context import View
from mc_console.view.common.rows import BLANK, Button, Do, Fill, Row, Span, row
from mc_rules.games.fallen_empires.characters import gear, tallies
from mc_rules.games.fallen_empires.characters.sheets import playbook_of
from mc_rules.games.fallen_empires.characters.tallies import Tally
from mc_rules.games.fallen_empires.model.content import Gear, pack
from mc_rules.games.fallen_empires.model.entities import Item, Pc


def move_row(view: View, who: Pc, key: str) -> Row:
    move, taken = view.world.move(key), key in who.moves
    return row(
        Button(move.name, Do(f"{view.name(who)} {'untake' if taken else 'take'} {quote(key)}"), taken),
        Span(f"  {move.text}", "dim"),
        hang=4,
    )


def details_of(item: Item) -> str:
    return ", ".join([*item.deadly, *item.tags, item.look])


def detail_values(words: list[str]) -> dict[str, str]:
    """The fields of the `gear` line that gives something with just these details."""
    deadly = [each for each in words if each in gear.DEADLY_WORDS]
    tags: dict[str, str] = {each: "yes" for each in words if each in gear.TAGS}
    look = ", ".join(each for each in words if each not in deadly and each not in tags)
    return {"deadly": ",".join(deadly), "look": look, **tags}


def _detailed(view: View, who: Pc, item: Item, word: str) -> Do:
    """The line that gives `item` again, with one detail turned on or off."""
    words = toggled(details_of(item), word).split(", ")
    return Do(line_for(view, who, "gear", item.key, **detail_values(words)))


def _detail_rows(view: View, who: Pc, design: Gear, item: Item) -> list[Row]:
    words, found = details_of(item), []
    for choices in design.details:
        ticks = [
            Button(gear.TAG_WORDS.get(word, word), _detailed(view, who, item, word), has(words, word))
            for word in choices.items
        ]
        tally = tallies.of_list(choices, sum(bool(tick.on) for tick in ticks))
        found.append(
            row(Span(f"    {tally.name}, {tally}: ", "dim" if tally.right else "warn"), *ticks, hang=6)
        )
    return found


def _gear_rows(view: View, who: Pc, key: str) -> list[Row]:
    design = pack(view.world).gear.get(key)
    if design is None:
        return [move_row(view, who, key)]
    item = next((item for item in who.gear if item.key == key), None)
    line = line_for(view, who, "ungear", item.name) if item else line_for(view, who, "gear", key)
    about = "; ".join(filter(None, (gear.tags_of(item or design), design.text)))
    tick = row(Button(design.name, Do(line), item is not None), Span(f"  {about}", "dim"), hang=4)
    return [tick, *(_detail_rows(view, who, design, item) if item else [])]


def rows(view: View, who: Pc) -> list[Row]:
    found, name = [], view.name(who)
    for choices, tally in zip(playbook_of(view.world, who).gear, tallies.gear(view.world, who), strict=True):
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


def detail_tallies(view: View, who: Pc) -> list[Tally]:
    designs = pack(view.world).gear
    return [
        tallies.of_list(choices, sum(has(details_of(item), word) for word in choices.items))._replace(
            name=f"{item.name}: {choices.name.lower()}"
        )
        for item in who.gear
        if item.key in designs
        for choices in designs[item.key].details
    ]
