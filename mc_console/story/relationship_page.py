"""The page that sets the NPCs against the PCs, and points out where a triangle is missing."""

from collections.abc import Sequence
from itertools import zip_longest
from textwrap import TextWrapper

from rich.cells import cell_len

from mc_console.story import relationships
from mc_console.story.memory.naming import link
from mc_console.story.prep import link_rows
from mc_console.story.relationships import Web
from mc_console.view.common.bonds import Bond
from mc_console.view.common.context import Pane, View
from mc_console.view.common.rows import (
    BLANK,
    NEWLINE,
    Button,
    Choose,
    Fill,
    Go,
    MenuItem,
    Row,
    Span,
    Tone,
    bullet,
    fit,
    heading,
    hint,
    row,
    widest,
)
from mc_rules.campaign.links import Link, label_of
from mc_rules.core.entities import Character, Named, Threat
from mc_rules.core.words import fold

_NAME_COLUMN = 18
_NARROWEST_CELL, _WIDEST_CELL = 6, 30
_BONDS_IN_A_CELL = 3
_HOSTILE = ("harm", "kill")
_MOST_OFFERED = 30
_LEGEND = Span("  → what they are or did to the PC   ← the other way", "dim")


def _cell(bonds: Sequence[Bond], npc: Threat, width: int) -> list[Span]:
    """Returns the lines for what is between an NPC and a PC."""
    tones: dict[str, Tone] = {}
    for bond in bonds:
        arrow = "→" if bond.who == npc.id else "←"
        tones[f"{'·' if bond.is_mutual else arrow} {bond.label}"] = "bad" if bond.sort in _HOSTILE else ""
    shown = list(tones)[:_BONDS_IN_A_CELL]
    wrapper = TextWrapper(width, subsequent_indent="  ", max_lines=2, placeholder="…")
    lines = [Span(line, tones[text]) for text in shown for line in wrapper.wrap(text)]
    if len(tones) > len(shown):
        lines.append(Span(f"  {len(tones) - len(shown)} more", "dim"))
    return lines or [Span("–", "dim")]


def _grid(view: View, web: Web, npcs: Sequence[Threat]) -> list[Row]:
    first = widest((who.name for who in npcs), _NAME_COLUMN) + 1
    column = max(min((view.width - first) // len(web.pcs), _WIDEST_CELL), _NARROWEST_CELL)
    found = [row(" " * first, *(Span(f" {fit(pc.name, column - 1)}", "head") for pc in web.pcs), clip=True)]
    for npc in npcs:
        name = fit(npc.name, first - 1).rstrip()
        parts = [Span(name, "struck" if npc.dead else "name"), Span(" " * (first - cell_len(name)))]
        cells = [_cell(web.between(npc, pc), npc, column - 1) for pc in web.pcs]
        for place, line in enumerate(zip_longest(*cells, fillvalue=Span(""))):
            if place:
                parts += [NEWLINE, Span(" " * first)]
            parts += [Span(f" {fit(each.text, column - 1)}", each.tone) for each in line]
        found.append(row(*parts, action=Go("story", npc.id), clip=True))
    return found


def _linking(view: View, npc: Threat, pc: Character) -> Fill:
    return Fill(f"{view.name(npc)} link", (("other", pc.name),), ("label",))


def _with_one_pc(view: View, web: Web, shown: set[int]) -> list[Row]:
    found = []
    for npc, pc in web.with_one_pc:
        if npc.id in shown:
            others = [MenuItem(each.name, _linking(view, npc, each)) for each in web.pcs if each.id != pc.id]
            choice = Choose(f"Link {npc.name} to whom?", tuple(others))
            found.append(
                bullet(Span(npc.name, "name"), f", only to {pc.name} ", Button("link another", choice))
            )
    return found


def _sharing_nobody(view: View, web: Web) -> list[Row]:
    found = []
    for one, two in web.sharing_nobody:
        # Whoever matters to one of the two is a single link away from mattering to both.
        items = [
            MenuItem(f"{npc.name} to {new.name}", _linking(view, npc, new), bonds[0].words)
            for npc in web.npcs
            for known, new in ((one, two), (two, one))
            if not npc.dead and (bonds := web.between(npc, known))
        ]
        choice = Choose(f"Who could stand between {one.name} and {two.name}?", tuple(items[:_MOST_OFFERED]))
        found.append(bullet(f"{one.name} and {two.name} ", Button("link someone", choice) if items else None))
    return found


def _in_full(view: View, bond: Bond) -> Row:
    if bond.sort == "link":
        label = label_of(view.world.get(bond.who, Named), bond.other)
        return link_rows.link_row(view, Link(bond.who, bond.other, label))
    return bullet(bond.words, action=Go("story", bond.who))


def _add(view: View) -> Button | None:
    everyone = [*view.world.all(Threat), *view.world.in_play(Character)]
    items = tuple(MenuItem(who.name, Fill(f"{view.name(who)} link")) for who in everyone)
    return Button("+ link", Choose("Whose link?", items)) if len(everyone) > 1 else None


def _section(title: str, found: Sequence[Row]) -> list[Row]:
    return [BLANK, heading(title), *found] if found else []


def rows(view: View) -> list[Row]:
    web, words = relationships.web_of(view.table), fold(view.query).split()
    bonds = [bond for bond in web.bonds if all(word in fold(bond.words) for word in words)]
    if not bonds:
        example = "Say how two people stand, as in: Jessa is Tolle's sister"
        return [hint("Nothing matches." if words else example), row(_add(view))]
    shown = {id_ for bond in bonds for id_ in (bond.who, bond.other)}
    npcs = [who for who in web.npcs if who.id in shown and web.pcs_of(who)]
    without = [who for who in web.npcs if who.id in shown and not (who.dead or web.pcs_of(who))]
    return [
        *(_grid(view, web, npcs) if npcs else []),
        row(_add(view), _LEGEND if npcs else None),
        *_section("Who matters to only one PC", _with_one_pc(view, web, shown)),
        *_section("PCs who share nobody", [] if words else _sharing_nobody(view, web)),
        *_section("Who matters to no PC yet", [bullet(link(who)) for who in without]),
        *_section("In full", [_in_full(view, bond) for bond in bonds]),
    ]


PAGE = Pane(
    lambda view: "Relationships",
    "Each NPC against each PC, from links and from the record: ties, what is owed or promised, harm, "
    "help and kills. Only you see this page. Type to filter.",
    rows,
    filters=True,
    alone=True,
)
