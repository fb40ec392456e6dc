"""The party at a glance."""

from collections.abc import Sequence

from mc_console.games.fallen_empires.panes import foes
from mc_console.games.fallen_empires.panes.foes import armor_of, track
from mc_console.games.shared import field_columns
from mc_console.games.shared.field_columns import FieldColumn
from mc_console.games.shared.party import Column, Party, fate, stat_text
from mc_console.view.common.context import View
from mc_console.view.common.events import DOT, dotted, fitting
from mc_console.view.common.rows import (
    Ask,
    Button,
    Fill,
    Go,
    Part,
    Row,
    Span,
    fit,
    pips,
    row,
    spaced,
    widest,
    width_of,
)
from mc_rules.battle import battles
from mc_rules.campaign import presence
from mc_rules.core.state import World
from mc_rules.core.words import count, listed, signed
from mc_rules.games.fallen_empires.battle import bands
from mc_rules.games.fallen_empires.characters import gear
from mc_rules.games.fallen_empires.characters.sheets import playbook_of
from mc_rules.games.fallen_empires.model.content import HX, STATS
from mc_rules.games.fallen_empires.model.entities import Foe, Pc

PAPER = "paper"
FROM_PAPER = Fill("pc", then=Go("create", PAPER))


def stat_span(who: Pc, stat: str) -> Span:
    lit = stat in who.highlights
    return Span(f"{stat_text(who.stats.get(stat, 0))}{'*' if lit else ' '}", "accent" if lit else "")


def _band_row(view: View, band: Foe, column: int) -> Row:
    line = [Span(fit(band.name, column) + " ", "name"), *foes.track(view.world, band), Span(" ")]
    notes = fitting(foes.notes(view.world, band), view.width - width_of(line))
    return row(*line, *dotted(notes), action=Ask("person", band.id), clip=True)


class FallenParty(Party[Pc]):
    kind, legend, from_paper = Pc, "* highlighted", FROM_PAPER
    shows_the_gone = True
    help = (
        "Each PC's stats, wounds, armor, experience and keep, then their hold and modifiers. Rolling a stat "
        "that has a * marks experience. The last three wound boxes threaten life. Enter opens a PC's actions."
    )

    def title(self, view: View) -> str:
        due = sum(who.improvements_due for who in view.world.all(Pc))
        return f"Party · {count(due, 'improvement')} due" if due else "Party"

    def playbook(self, world: World, who: Pc) -> str:
        return playbook_of(world, who).name.lower()

    def columns(self, world: World, party: Sequence[Pc], room: int) -> Sequence[Column]:
        boxes = world.house("wounds") + 1
        return [*((stat, 3) for stat in STATS), ("wounds", boxes), ("armor", 5), ("xp", 5), ("keep", 4)]

    def cells(self, world: World, who: Pc) -> Sequence[Sequence[Span]]:
        marks = world.house("xp")
        return [
            *([stat_span(who, stat)] for stat in STATS),
            track(world, who),
            [Span(f"{armor_of(world, who):^6}")],
            [Span(pips(who.xp, marks) if marks <= 6 else f"{who.xp}/{marks}", "good" if who.xp else "dim")],
            [Span(f"{who.keep:>3}")],
        ]

    def first_notes(self, world: World, who: Pc) -> list[Span]:
        found = [Span("DYING", "bad")] if who.dying else []
        if who.improvements_due:
            found.append(Span("improvement due", "good"))
        return found

    def last_notes(self, world: World, who: Pc, is_brief: bool) -> Sequence[Span]:
        found = [Span("in want" if is_brief else f"want: {listed(who.wants)}", "warn")] if who.wants else []
        if who.riding:
            found.append(Span("riding"))
        if who.full_devotion:
            found.append(Span(f"devotion {who.devotion}"))
        if not is_brief:
            found += foes.hurt_mount(who)
        if is_brief:
            found += [Span(band.name, "dim") for band in bands.with_the_party(world) if band.leader == who.id]
        elif who.band:
            found.append(Span(f"{'leads' if who.leading else 'in'} {world.name(who.band)}"))
        if HX in who.highlights:
            found.append(Span("Hx*", "accent"))
        return found

    def followers(self, view: View) -> Sequence[Row]:
        """Gives each of the PCs' bands a row, unless the battle has one for it.

        A short screen has one line for them all, and only while any is hurt or in the scene.
        """
        world = view.world
        in_the_battle = {who.id for who in battles.fighters(world)}
        own = [band for band in bands.with_the_party(world) if band.id not in in_the_battle]
        if not view.brief:
            column = widest((band.name for band in own), view.width // 2)
            return [_band_row(view, band, column) for band in own]
        if not any(band.wounds or presence.scene_of(world, band) for band in own):
            return []
        named: list[Part] = []
        for band in own:
            named += [
                Button(band.name, Ask("person", band.id), tone="name"),
                *foes.harm_done(world, band)[:1],
            ]
        return [row(*spaced(named), hang=2)]

    def seen_notes(self, world: World, who: Pc, columns: Sequence[FieldColumn]) -> list[Span]:
        return [*fate(who), *self.first_notes(world, who), *field_columns.notes(world, who, columns)]


PARTY = FallenParty()


def glance(view: View, who: Pc) -> list[Row]:
    world = view.world
    stats = [span for stat in STATS for span in (Span(f"{stat} ", "dim"), stat_span(who, stat), Span(" "))]
    counters = f"  armor {armor_of(world, who)}  keep {who.keep}  xp {pips(who.xp, world.house('xp'))}"
    hx = ", ".join(
        f"{other.name} {signed(who.hx.get(other.id, 0))}" for other in world.all(Pc) if other != who
    )
    weapon = gear.describe(who.in_hand) if who.in_hand else "unarmed"
    found = [
        row(Span(f"{playbook_of(world, who).name}  ", "head"), *stats, clip=True),
        row(Span("wounds ", "dim"), *track(world, who), counters, DOT, weapon, clip=True),
        *([row(Span("Hx ", "dim"), hx, clip=True)] if hx else []),
    ]
    return found + ([row(*dotted(more), clip=True)] if (more := PARTY.notes(world, who)) else [])
