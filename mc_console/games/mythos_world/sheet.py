"""Describes conditions and money boxes, wherever a sheet is shown."""

from mc_console.line.tokens import quote
from mc_console.view.common.rows import Span, Tone, pips
from mc_console.view.common.sheets import Boxes, Control, OwnForm, OwnLine, SheetEntry, SheetPart
from mc_rules.core.state import World
from mc_rules.games.mythos_world import conditions, money
from mc_rules.games.mythos_world.entities import LEVELS, SORTS, Condition, Investigator, Level, Sufferer, rank

TONES: dict[Level, Tone] = {"minor": "", "moderate": "warn", "serious": "bad", "critical": "bad"}


def level_pips(level: Level) -> Span:
    return Span(pips(rank(level), len(LEVELS)), TONES[level])


def worst_first(who: Sufferer) -> list[Condition]:
    return sorted(who.conditions, key=lambda each: -rank(each.level))


def brief(condition: Condition) -> Span:
    notes: list[str] = [condition.level]
    if condition.permanent:
        notes.append("permanent")
    elif condition.rising:
        notes.append("rising")
    return Span(f"{condition.name} ({', '.join(notes)})", TONES[condition.level])


def conditions_in_words(who: Sufferer) -> list[str]:
    return [conditions.in_full(each) for each in worst_first(who)]


def _condition(each: Condition) -> SheetEntry:
    which = quote(each.name, always=True)
    ease, worsen = OwnLine(f"ease {which}"), OwnLine(f"worsen {which}")
    edit = OwnForm("condition", (("condition", each.name),), ("name", "level", "permanent", "most"))
    erase = OwnLine(f"cure {which}")
    return SheetEntry(
        each.name,
        note=conditions.beside_its_name(each),
        tone=TONES[each.level],
        boxes=Boxes(rank(each.level), len(LEVELS)),
        steps=(ease, worsen),
        controls=(
            Control("ease", ease),
            Control("worsen", worsen),
            Control("edit", edit),
            Control("erase", erase),
        ),
    )


def condition_part(who: Sufferer) -> SheetPart:
    controls = [Control(f"+ {sort}", OwnForm(sort)) for sort in SORTS]
    if isinstance(who, Investigator) and who.conditions:
        controls.append(Control("rest", OwnLine("rest")))
    return SheetPart(
        "status", "Conditions", tuple(map(_condition, worst_first(who))), "list", controls=tuple(controls)
    )


def purse(who: Investigator) -> str:
    """Returns the Value of each checked box, as in `1,2,4`."""
    return ",".join(map(str, sorted(who.money))) or "none"


def _money_box(who: Investigator, value: int) -> SheetEntry:
    flipped = ",".join(map(str, sorted({*who.money} ^ {value}))) or "0"
    is_checked = value in who.money
    return SheetEntry(
        "",
        str(value),
        about="checked" if is_checked else "empty",
        tone="accent" if is_checked else "dim",
        marked=is_checked,
        action=OwnLine(f"set money={flipped}"),
    )


def money_part(world: World, who: Investigator) -> SheetPart:
    boxes = tuple(_money_box(who, value) for value in money.boxes(world, who))
    trade = [Control(word, OwnForm(word)) for word in ("receive", "buy", "pay")]
    controls = (*trade, Control("payday", OwnLine("payday")))
    asks = tuple(map(OwnForm, ("buy", "receive", "pay")))
    return SheetPart("status", "Money", boxes, "tiles", controls=controls, asks=asks)
