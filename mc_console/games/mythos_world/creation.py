"""Making a character, a step at a time. Each step changes the real sheet, so nothing is lost by leaving."""

from collections.abc import Callable

from mc_console.games.mythos_world import sheet
from mc_console.line.tokens import quote
from mc_console.view.common.context import Pane, Step, View
from mc_console.view.common.game_views import About
from mc_console.view.common.rows import BLANK, Button, Do, Fill, Go, Row, Span, heading, hint, row
from mc_rules.games.mythos_world import sheets
from mc_rules.games.mythos_world.content import STATS, pack
from mc_rules.games.mythos_world.entities import Investigator

NEWEST = "newest"
"""What the page is about just after the line that makes a character, whose id is not known before."""
_HELP = "A name is enough to begin. Every step can be skipped, and changed later on the sheet."


def _begin(profession: str = "") -> Fill:
    values = (("profession", profession),) if profession else ()
    return Fill("pc", values, ("name", "profession"), Go("create", NEWEST, "Attributes"))


def _first_rows(view: View) -> list[Row]:
    found = [row(Button("new character", _begin()), Span("  A name, and any profession you like.", "dim"))]
    if professions := pack(view.world).professions.values():
        found += [BLANK, heading("Professions from packs")]
        found += [row(Button(p.name, _begin(p.name)), " ", Span(p.text, "dim"), hang=2) for p in professions]
    if party := [who for who in view.world.all(Investigator) if who.in_play]:
        found += [BLANK, heading("Or carry on with")]
        found += [row(" ", sheet.title(who), action=Go("create", who.id)) for who in party]
    return found


def _attributes(view: View, who: Investigator) -> list[Row]:
    at_once = Button("type all five", Fill(f"{view.name(who)} set", only=STATS))
    note = Span("  Or press + and - on a row. None goes past +2.", "dim")
    return [row(at_once, note), BLANK, *sheet.attribute_rows(view, who)]


def _profession(view: View, who: Investigator) -> list[Row]:
    found = [sheet.text_field(view, who, "profession")]
    if (known := pack(view.world).profession(who.profession)) and known.moves:
        chosen = sum(key in who.moves for key in known.moves)
        found += [BLANK, heading("Its moves", f"choose {known.choose}; {chosen} chosen")]
        for move in map(view.world.move, known.moves):
            has = move.id in who.moves
            line = f"{view.name(who)} {'untake' if has else 'take'} {quote(move.id)}"
            found.append(row(Button(move.name, Do(line), has), " ", Span(move.text, "dim"), hang=4))
    return [*found, *sheet.move_rows(view, who)]


def _ties(view: View, who: Investigator) -> list[Row]:
    why = hint("Either earns experience when it drives play. CON is rolled to aid or interfere.")
    return [sheet.text_field(view, who, "passion"), *sheet.connection_rows(view, who), BLANK, why]


def _means(view: View, who: Investigator) -> list[Row]:
    texts = [sheet.text_field(view, who, field) for field in ("equipment", "look", "goals")]
    return [*sheet.money_rows(view, who), BLANK, *texts]


def _review(view: View, who: Investigator) -> list[Row]:
    ways = (Button("to the table", Go("")), Span(" "), Button("another character", _begin()))
    return [row(*ways), *sheet.rows(view, who)[1:]]


def page(view: View, about: About) -> Pane:
    party = view.world.all(Investigator)
    who = party[-1] if about == NEWEST and party else next((w for w in party if w.id == about), None)
    if who is None:
        return Pane(lambda view: "New character", _HELP, _first_rows)

    def now(view: View) -> Investigator:
        return view.world.get(who.id, Investigator)

    def step(
        name: str, rows: Callable[[View, Investigator], list[Row]], done: Callable[[View], object]
    ) -> Step:
        return Step(name, lambda view: rows(view, now(view)), lambda view: bool(done(view)))

    steps = (
        step("Attributes", _attributes, lambda view: any(now(view).stats.values())),
        step("Profession", _profession, lambda view: now(view).moves),
        step("Ties", _ties, lambda view: now(view).passion or sheets.connections(view.world, now(view))),
        step("Means", _means, lambda view: now(view).wealth or now(view).money),
        step("Sheet", _review, lambda view: False),
    )
    return Pane(lambda view: f"Creating {now(view).name}", _HELP, steps=steps, bookmark=f"create-{who.id}")
