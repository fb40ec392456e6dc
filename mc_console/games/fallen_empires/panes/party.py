"""The party at a glance."""

from collections.abc import Sequence

from mc_console.fields.brief import cells
from mc_console.games.shared.party import Column, Party, fate, stat_text
from mc_console.view.common.context import View
from mc_console.view.common.events import DOT, dotted
from mc_console.view.common.rows import Fill, Go, Row, Span, Tone, pips, row
from mc_rules.core.state import World
from mc_rules.core.terms import total
from mc_rules.core.words import count, listed, signed
from mc_rules.games.fallen_empires.characters import gear, wounds
from mc_rules.games.fallen_empires.characters.armor import own_armor
from mc_rules.games.fallen_empires.characters.sheets import playbook_of
from mc_rules.games.fallen_empires.model.content import HX, STATS
from mc_rules.games.fallen_empires.model.entities import Fighter, Pc

PAPER = "paper"
FROM_PAPER = Fill("pc", then=Go("create", PAPER))


def stat_span(who: Pc, stat: str) -> Span:
    lit = stat in who.highlights
    return Span(f"{stat_text(who.stats.get(stat, 0))}{'*' if lit else ' '}", "accent" if lit else "")


def track(world: World, who: Fighter) -> list[Span]:
    """A PC's boxes, parted where wounds begin to threaten life. Anyone else has five."""
    if not isinstance(who, Pc):
        tone: Tone = "bad" if who.wounds > 1 else "warn"
        marked = min(who.wounds, wounds.WORST)
        return [Span("●" * marked, tone), Span("○" * (wounds.WORST - marked), "dim")]
    light, boxes = wounds.light_wounds(world), world.house("wounds")
    first, second = min(who.wounds, light), min(max(who.wounds - light, 0), boxes - light)
    return [
        Span("●" * first, "warn"), Span("○" * (light - first) + " ", "dim"),
        Span("●" * second, "bad"), Span("○" * (boxes - light - second), "dim"),
    ]  # fmt: skip


def armor_of(world: World, who: Fighter) -> int:
    return total(own_armor(world, who))


def hurt_mount(who: Fighter) -> list[Span]:
    mount = who.mount
    return (
        [Span(f"{mount.kind.lower()}: {count(mount.wounds, 'wound')}", "warn")]
        if mount and mount.wounds
        else []
    )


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
        return [Span("DYING", "bad")] * who.dying + [Span("improvement due", "good")] * bool(
            who.improvements_due
        )

    def last_notes(self, world: World, who: Pc, is_brief: bool) -> Sequence[Span]:
        found = [Span("in want" if is_brief else f"want: {listed(who.wants)}", "warn")] if who.wants else []
        found += [Span("riding")] * who.riding + [Span(f"devotion {who.devotion}")] * bool(who.full_devotion)
        if not is_brief:
            found += hurt_mount(who)
            found += [Span(f"{'leads' if who.leading else 'in'} {world.name(who.band)}")] if who.band else []
        return found + ([Span("Hx*", "accent")] if HX in who.highlights else [])

    def seen_notes(self, world: World, who: Pc) -> list[Span]:
        return [*fate(who), *self.first_notes(world, who), *cells(world, who)]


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
