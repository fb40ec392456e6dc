"""Conditions and money boxes, wherever a sheet is shown."""

from mc_console.fields.rows import labelled, section
from mc_console.line.tokens import quote
from mc_console.view.common.context import View
from mc_console.view.common.rows import Button, Do, Fill, Row, Span, Tone, pips, row, spaced
from mc_rules.games.mythos_world import conditions, money
from mc_rules.games.mythos_world.entities import LEVELS, SORTS, Condition, Investigator, Level, Sufferer, rank

TONES: dict[Level, Tone] = {"minor": "", "moderate": "warn", "serious": "bad", "critical": "bad"}


def level_pips(level: Level) -> Span:
    return Span(pips(rank(level), len(LEVELS)), TONES[level])


def worst_first(who: Sufferer) -> list[Condition]:
    return sorted(who.conditions, key=lambda each: -rank(each.level))


def brief(condition: Condition) -> Span:
    notes = [condition.level, *(["permanent"] if condition.permanent else ["rising"] * condition.rising)]
    return Span(f"{condition.name} ({', '.join(notes)})", TONES[condition.level])


def conditions_in_words(who: Sufferer) -> list[str]:
    return [f"{each.name} ({conditions.describe(each)})" for each in worst_first(who)]


def _condition_row(view: View, who: Sufferer, each: Condition) -> Row:
    name, which = view.name(who), quote(each.name, always=True)
    ease, worsen = Do(f"{name} ease {which}"), Do(f"{name} worsen {which}")
    edit = Fill(f"{name} condition", (("condition", each.name),), ("name", "level", "permanent", "most"))
    buttons = [Button("ease", ease), Button("worsen", worsen), Button("edit", edit)]
    return row(
        " ", level_pips(each.level), f" {each.name} ", Span(f"{conditions.describe(each)} ", "dim"),
        *spaced([*buttons, Button("erase", Do(f"{name} cure {which}"))]),
        keys=[("+", worsen), ("-", ease)], hang=6,
    )  # fmt: skip


def condition_rows(view: View, who: Sufferer) -> list[Row]:
    name = view.name(who)
    adding = [Button(f"+ {sort}", Fill(f"{name} {sort}")) for sort in SORTS]
    rest = Button("rest", Do(f"{name} rest")) if isinstance(who, Investigator) and who.conditions else None
    listing = [_condition_row(view, who, each) for each in worst_first(who)]
    return [*section("Conditions", *adding, rest), *listing]


def purse(who: Investigator) -> str:
    """The Value of each checked box, as in `1,2,4`."""
    return ",".join(map(str, sorted(who.money))) or "none"


def money_row(view: View, who: Investigator) -> Row:
    name = view.name(who)

    def flipped(value: int) -> Do:
        return Do(f"{name} set money={','.join(map(str, sorted({*who.money} ^ {value}))) or 0}")

    boxes = [Button(str(n), flipped(n), n in who.money) for n in money.boxes(view.world, who)]
    trade = [Button(word, Fill(f"{name} {word}")) for word in ("receive", "buy", "pay")]
    return labelled("Money", *spaced([*boxes, *trade, Button("payday", Do(f"{name} payday"))]))
