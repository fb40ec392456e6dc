"""The party at a glance."""

from collections.abc import Callable
from dataclasses import replace

from rich.cells import cell_len

from mc_console.view.common.context import Pane, View
from mc_console.view.common.events import DOT, LEAST_ROOM, dotted, fitting
from mc_console.view.common.rows import (
    NEWLINE,
    Ask,
    Button,
    Fill,
    Go,
    Row,
    Span,
    Tone,
    fit,
    hint,
    pips,
    row,
    trimmed,
)
from mc_console.view.fields.brief import cells, pool_rows
from mc_console.view.prep import spotlight
from mc_rules.core.state import World
from mc_rules.core.terms import total
from mc_rules.core.words import count, listed, signed
from mc_rules.games.fallen_empires.characters import gear, wounds
from mc_rules.games.fallen_empires.characters.armor import own_armor
from mc_rules.games.fallen_empires.characters.sheets import playbook_of
from mc_rules.games.fallen_empires.model.content import HX, STATS
from mc_rules.games.fallen_empires.model.entities import Fighter, Foe, Pc
from mc_rules.moves import boons, holds, traits

_WIDEST_NAME = 14
_PLAYBOOK = 16
PAPER = "paper"
FROM_PAPER = Fill("pc", then=Go("create", PAPER))
_BODILESS = ("affliction", "landscape", "terrain")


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


def _hurt_mount(who: Fighter) -> list[Span]:
    mount = who.mount
    return (
        [Span(f"{mount.kind.lower()}: {count(mount.wounds, 'wound')}", "warn")]
        if mount and mount.wounds
        else []
    )


def notes(world: World, who: Pc) -> list[Span]:
    """Whatever bears on their next roll or blow."""
    found = state_notes(world, who)
    found += [
        Span(f"{signed(n)} {kind}", "accent") for kind in ("forward", "ongoing") if (n := getattr(who, kind))
    ]
    found += [Span(boons.describe(world, boon), "accent") for boon in boons.boons_of(world, who)]
    found += [
        Span(f"hold {hold.left} ({holds.describe(world, hold)})", "accent")
        for hold in holds.held_by(world, who)
    ]
    own = traits.switches_of(world, who)
    shown = [s for s in world.content.switches.values() if world.switched(who, s.id) != s.default or s in own]
    found += [
        Span(s.name.lower()) if world.switched(who, s.id) else Span(f"not {s.name.lower()}", "dim")
        for s in shown
    ]
    found += [Span(f"devotion {who.devotion}")] if who.full_devotion else []
    found += [Span("riding")] if who.riding else []
    found += _hurt_mount(who)
    found += [Span(f"{'leads' if who.leading else 'in'} {world.name(who.band)}")] if who.band else []
    return found + ([Span(f"want: {listed(who.wants)}", "warn")] if who.wants else []) + cells(world, who)


def _brief_notes(world: World, who: Pc) -> list[Span]:
    """The same in a few cells, for a short terminal. Enter spells them out."""
    amounts = {"fwd": boons.standing(world, who, "forward"), "ongoing": boons.standing(world, who, "ongoing")}
    held = sum(hold.left for hold in holds.held_by(world, who))
    others = [boon.label for boon in boons.boons_of(world, who) if boon.kind not in ("forward", "ongoing")]
    bonuses = [*(f"{signed(n)} {kind}" for kind, n in amounts.items() if n), *([f"hold {held}"] * bool(held))]
    plain = [*([f"dev {who.devotion}"] * bool(who.full_devotion)), *(["riding"] * who.riding)]
    plain += [s.name.lower() for s in traits.switches_of(world, who) if world.switched(who, s.id)]
    found = [
        *state_notes(world, who),
        *(Span(text, "accent") for text in bonuses + others),
        *map(Span, plain),
    ]
    return found + ([Span("in want", "warn")] if who.wants else []) + cells(world, who)


def _numbers(world: World, who: Pc) -> list[Span]:
    marks = world.house("xp")
    experience = pips(who.xp, marks) if marks <= 6 else f"{who.xp}/{marks}"
    return [
        *(stat_span(who, stat) for stat in STATS),
        Span("*  " if HX in who.highlights else "   ", "accent"),
        *trimmed(track(world, who), max(world.house("wounds") + 3, 8)),
        Span(f"{armor_of(world, who):<3}"),
        Span(fit(experience, 7), "good" if who.xp else "dim"),
        Span(f"{who.keep:>3}"),
    ]


def _header(world: World, lead: int) -> Row:
    track_width = max(world.house("wounds") + 3, 8)
    stats = "".join(f"{stat[:2].capitalize():<4}" for stat in STATS)
    return row(Span(f"{' ' * lead}{stats}Hx {fit('wounds', track_width)}ar xp    keep", "dim"), clip=True)


def _members(world: World) -> list[Pc]:
    return sorted(world.all(Pc), key=lambda who: not who.in_play)


def _table(world: World, width: int, brief: bool, notes_on: Callable[[Pc], list[Span]]) -> list[Row]:
    """A header, and then a row for each of the members."""
    party = _members(world)
    name = min(max(cell_len(who.name) for who in party), _WIDEST_NAME) + 1
    numbers = sum(cell_len(span.text) for span in _numbers(world, party[0]))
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
        room = width - name - book - numbers - 2
        more = dotted(fitting(every, room) if brief else every)
        beside = sum(cell_len(span.text) for span in more) <= room
        line += [*([] if beside or brief else [NEWLINE]), Span("  "), *more] if more else []
        found.append(row(*line, hang=2, clip=brief))
    return found


def rows(view: View) -> list[Row]:
    world = view.world
    if not (party := _members(world)):
        ways = (Button("Create a PC", Go("create")), Button("Enter one from paper", FROM_PAPER))
        return [hint("Nobody is here yet. Type  pc Ama bonepicker stats=1  or:"), row(*ways)]

    def notes_on(who: Pc) -> list[Span]:
        quiet = [Span(text, "dim")] if (text := spotlight.note(world, who)) else []
        return (_brief_notes if view.brief else notes)(world, who) + quiet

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
    lit = Span("Hx*", "accent") if HX in who.highlights else None
    counters = f"  armor {armor_of(world, who)}  keep {who.keep}  xp {pips(who.xp, world.house('xp'))}"
    hx = ", ".join(
        f"{other.name} {signed(who.hx.get(other.id, 0))}" for other in world.all(Pc) if other != who
    )
    weapon = gear.describe(who.in_hand) if who.in_hand else "unarmed"
    found = [
        row(Span(f"{playbook_of(world, who).name}  ", "head"), *stats, lit, clip=True),
        row(Span("wounds ", "dim"), *track(world, who), counters, DOT, weapon, clip=True),
        *([row(Span("Hx ", "dim"), hx, clip=True)] if hx else []),
    ]
    return found + ([row(*dotted(more), clip=True)] if (more := notes(world, who)) else [])


def has_a_body(world: World, who: Foe) -> bool:
    """A drought or a marsh has nothing to wound, unless play has given it numbers."""
    return who.kind not in _BODILESS or bool(who.wounds or who.harm or who.gear or armor_of(world, who))


def threat_numbers(world: World, who: Foe) -> list[Span]:
    if not has_a_body(world, who):
        return []
    arms = who.in_hand.name.lower() if who.in_hand else f"{who.harm} harm" if who.harm is not None else ""
    what = " ".join(filter(None, (who.size if who.is_band else "", arms, "riding" if who.riding else "")))
    armor = armor_of(world, who)
    hurt = wounds.condition(world, who) if who.wounds and not who.dead else ""
    tail = [Span(what), Span(f"ar {armor}" if armor else ""), Span(hurt, "warn")]
    tail.append(Span("may break" if wounds.breaking(world, who) and not who.dead else "", "bad"))
    return [*track(world, who), Span(" "), *dotted([span for span in tail if span.text] + _hurt_mount(who))]


def _title(view: View) -> str:
    due = sum(who.improvements_due for who in view.world.all(Pc))
    return f"Party · {count(due, 'improvement')} due" if due else "Party"


PANE = Pane(
    _title,
    "Each PC's stats (cool, hard, hot, sharp, weird; * marks a highlight), wounds, armor, experience and "
    "keep, then their hold and modifiers. The last three wound boxes threaten life. Enter opens a PC's sheet "
    "and actions.",
    rows,
)
