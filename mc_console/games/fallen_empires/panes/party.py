"""The party at a glance."""

from collections.abc import Callable
from dataclasses import replace

from rich.cells import cell_len

from mc_console.view.common.context import Pane, View
from mc_console.view.common.events import DOT, LEAST_ROOM, dotted, fitting
from mc_console.view.common.rows import (
    NEWLINE,
    Ask,
    Fill,
    Go,
    Row,
    Span,
    Tone,
    fit,
    pips,
    row,
    trimmed,
    widest,
    width_of,
)
from mc_console.view.fields.brief import cells, pool_rows
from mc_console.view.moves import next_steps
from mc_console.view.prep import spotlight
from mc_rules.core.state import World
from mc_rules.core.terms import total
from mc_rules.core.words import count, listed, signed
from mc_rules.games.fallen_empires.characters import gear, wounds
from mc_rules.games.fallen_empires.characters.armor import own_armor
from mc_rules.games.fallen_empires.characters.sheets import playbook_of
from mc_rules.games.fallen_empires.model.content import HX, STATS
from mc_rules.games.fallen_empires.model.entities import Battle, Fighter, Pc
from mc_rules.moves import boons, holds

_WIDEST_NAME = 14
_PLAYBOOK = 16
PAPER = "paper"
FROM_PAPER = Fill("pc", then=Go("create", PAPER))


def stat_text(value: int) -> str:
    return signed(value) if value else " 0"


def stat_span(who: Pc, stat: str) -> Span:
    lit = stat in who.highlights
    return Span(f"{stat_text(who.stats.get(stat, 0))}{'*' if lit else ' '} ", "accent" if lit else "")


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


def state_notes(world: World, who: Pc) -> list[Span]:
    states: list[tuple[bool, str, Tone]] = [
        (who.dead, "dead", "bad"), (who.dying, "DYING", "bad"), (who.retired, "retired", "dim"),
        (who.absent, "absent", "dim"), (bool(who.improvements_due), "improvement due", "good"),
    ]  # fmt: skip
    return [Span(text, tone) for true, text, tone in states if true]


def hurt_mount(who: Fighter) -> list[Span]:
    mount = who.mount
    return (
        [Span(f"{mount.kind.lower()}: {count(mount.wounds, 'wound')}", "warn")]
        if mount and mount.wounds
        else []
    )


def _switches(world: World, who: Pc) -> list[Span]:
    """Those that are not as they usually are."""
    return [
        Span(switch.name.lower() if is_on else f"not {switch.name.lower()}")
        for switch in world.content.switches.values()
        if (is_on := world.switched(who, switch.id)) != switch.default
    ]


def _highlighted_hx(who: Pc) -> list[Span]:
    return [Span("Hx*", "accent")] if HX in who.highlights else []


def notes(world: World, who: Pc) -> list[Span]:
    """Whatever bears on their next roll or blow."""
    found = state_notes(world, who)
    held = [holds.counted(world, hold) for hold in holds.held_by(world, who)]
    found += [Span(text, "accent") for text in (*boons.described(world, who), *held)]
    found += _switches(world, who)
    found += [Span(f"devotion {who.devotion}")] if who.full_devotion else []
    found += [Span("riding")] if who.riding else []
    found += hurt_mount(who)
    found += [Span(f"{'leads' if who.leading else 'in'} {world.name(who.band)}")] if who.band else []
    return found + ([Span(f"want: {listed(who.wants)}", "warn")] if who.wants else []) + cells(world, who)


def bonuses(world: World, who: Pc) -> list[Span]:
    """Their modifiers and hold, added up. Enter spells them out."""
    amounts = {kind: boons.standing(world, who, kind) for kind in ("forward", "ongoing")}
    held = sum(hold.left for hold in holds.held_by(world, who))
    found = [*(f"{signed(n)} {kind}" for kind, n in amounts.items() if n), *([f"hold {held}"] * bool(held))]
    found += [boons.describe(world, boon) for boon in boons.boons_of(world, who) if boon.kind not in amounts]
    return [Span(text, "accent") for text in found]


def _brief_notes(world: World, who: Pc) -> list[Span]:
    """The notes for one short line, the most telling first."""
    wants = [Span("in want", "warn")] if who.wants else []
    plain = [*(["riding"] * who.riding), *([f"devotion {who.devotion}"] * bool(who.full_devotion))]
    found = [*state_notes(world, who), *bonuses(world, who), *cells(world, who), *wants]
    return [*found, *_switches(world, who), *map(Span, plain)]


def _boxes(world: World) -> int:
    return max(world.house("wounds") + 2, len("wounds "))


def _numbers(world: World, who: Pc) -> list[Span]:
    marks = world.house("xp")
    experience = pips(who.xp, marks) if marks <= 6 else f"{who.xp}/{marks}"
    stats = [stat_span(who, stat) for stat in STATS]
    return [
        *(Span(span.text.ljust(len(stat) + 1), span.tone) for span, stat in zip(stats, STATS, strict=True)),
        *trimmed(track(world, who), _boxes(world)),
        Span(f"{armor_of(world, who):^6}"),
        Span(fit(experience, 6), "good" if who.xp else "dim"),
        Span(f"{who.keep:>3} "),
    ]


def _header(world: World, lead: int) -> Row:
    words = f"{' ' * lead}{' '.join(STATS)} {fit('wounds', _boxes(world))}armor xp    keep"
    return row(Span(words, "dim"), clip=True)


def _members(world: World) -> list[Pc]:
    return sorted(world.all(Pc), key=lambda who: not who.in_play)


def _table(world: World, width: int, brief: bool, notes_on: Callable[[Pc], list[Span]]) -> list[Row]:
    """A header, and then a row for each of the members."""
    party = _members(world)
    name = widest((who.name for who in party), _WIDEST_NAME) + 1
    numbers = width_of(_numbers(world, party[0]))
    name = min(name, max(width - numbers - LEAST_ROOM, 9)) if brief else name
    book = min(max(cell_len(playbook_of(world, who).name) for who in party) + 1, _PLAYBOOK)
    book = book if width >= name + book + numbers and not brief else 0
    found = [_header(world, name + book)]
    for who in party:
        line = [
            Span(fit(who.name, name - 1) + " ", "name" if who.here else "dim"),
            Span(fit(playbook_of(world, who).name.lower(), book - 1) + " " if book else "", "dim"),
            *_numbers(world, who),
        ]
        every = notes_on(who)
        room = width - name - book - numbers - 1
        more = dotted(fitting(every, room) if brief else every)
        beside = width_of(more) <= room
        line += [*([] if beside or brief else [NEWLINE, Span(" ")]), Span(" "), *more] if more else []
        found.append(row(*line, hang=2, clip=brief))
    return found


def rows(view: View) -> list[Row]:
    world = view.world
    if not (party := _members(world)):
        return next_steps.no_party(FROM_PAPER)

    def notes_on(who: Pc) -> list[Span]:
        # The battle pane has its own note of who has waited.
        quiet = [Span(text, "dim")] if not world.one(Battle) and (text := spotlight.note(world, who)) else []
        return (_brief_notes if view.brief else notes)(world, who) + _highlighted_hx(who) + quiet

    header, *lines = _table(world, view.width, view.brief, notes_on)
    return [
        header,
        *(replace(line, action=Ask("person", who.id)) for line, who in zip(lines, party, strict=True)),
        *pool_rows(world, Go("pools")),
    ]


def for_players(world: World, width: int) -> list[Row]:
    if not world.all(Pc):
        return []
    return _table(world, width, False, lambda who: state_notes(world, who) + cells(world, who))


def glance(view: View, who: Pc) -> list[Row]:
    world = view.world
    stats = [span for stat in STATS for span in (Span(f"{stat} ", "dim"), stat_span(who, stat))]
    counters = f"  armor {armor_of(world, who)}  keep {who.keep}  xp {pips(who.xp, world.house('xp'))}"
    hx = ", ".join(
        f"{other.name} {signed(who.hx.get(other.id, 0))}" for other in world.all(Pc) if other != who
    )
    weapon = gear.describe(who.in_hand) if who.in_hand else "unarmed"
    found = [
        row(Span(f"{playbook_of(world, who).name}  ", "head"), *stats, *_highlighted_hx(who), clip=True),
        row(Span("wounds ", "dim"), *track(world, who), counters, DOT, weapon, clip=True),
        *([row(Span("Hx ", "dim"), hx, clip=True)] if hx else []),
    ]
    return found + ([row(*dotted(more), clip=True)] if (more := notes(world, who)) else [])


def _title(view: View) -> str:
    due = sum(who.improvements_due for who in view.world.all(Pc))
    return f"Party · {count(due, 'improvement')} due" if due else "Party"


PANE = Pane(
    _title,
    "Each PC's stats, wounds, armor, experience and keep, then their hold and modifiers. Rolling a stat that "
    "has a * marks experience. The last three wound boxes threaten life. Enter opens a PC's actions.",
    rows,
    legend="* highlighted",
)
