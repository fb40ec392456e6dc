"""What Mythos World adds to the screen."""

from collections.abc import Sequence
from dataclasses import replace

from mc_console.games.mythos_world import creation, evening, party, scene, sheet, summaries
from mc_console.games.mythos_world.retelling import RETELLING
from mc_console.view.common.context import Pane, View
from mc_console.view.common.events import DOT, dotted
from mc_console.view.common.game_views import About, GameViews, Section, Shortcut
from mc_console.view.common.projection import Projection
from mc_console.view.common.recap_style import RecapStyle
from mc_console.view.common.rows import BLANK, Action, Choose, Do, Go, Item, Row, Span, bullet, heading, row
from mc_console.view.prep import setting
from mc_rules.core.entities import Character, Offer, Threat
from mc_rules.core.pack_format import Definition
from mc_rules.core.state import World
from mc_rules.core.words import signed
from mc_rules.games.mythos_world import scenes, sheets
from mc_rules.games.mythos_world.content import pack
from mc_rules.games.mythos_world.entities import LEVELS, Horror, Investigator

PARTY = Pane(
    lambda view: "Party",
    "Each character's attributes, experience and checked money boxes, with their conditions below. "
    "Enter shows what they can do.",
    party.rows,
)
SCENE = Pane(
    scene.title,
    "The danger, the threats who are here, and the fears that are resisted. + and - change the danger. "
    "Enter on a threat attacks or faces it. A new scene ends the encounter.",
    scene.rows,
)
SCENE_PAGE = replace(SCENE, rows=lambda view: [*scene.rows(view), BLANK, *setting.scene_rows(view)])
CONNECTIONS = Pane(
    lambda view: "Connections",
    "Each character's CON with others, which they roll to aid or interfere. + and - change it.",
    sheet.all_connections,
)


def _sheet(view: View, about: About) -> Pane:
    if not isinstance(about, int):
        return PARTY
    return Pane(
        lambda view: sheet.title(view.world.get(about, Investigator)),
        "The whole sheet. Enter on a line changes it, and + and - change a number or a condition's level.",
        lambda view: sheet.rows(view, view.world.get(about, Investigator)),
    )


def _level_row(view: View, who: Horror, field: str, label: str, unset: str) -> Row:
    items = tuple(Item(level, Do(f"{view.name(who)} set {field}={level}")) for level in (*LEVELS, "none"))
    level = getattr(who, field)
    value = [party.level_pips(level), Span(f" {level}")] if level else [Span(unset, "dim")]
    return sheet.labelled(label, " ", *value, action=Choose(f"{who.name}: {label.lower()}", items))


class MythosViews(GameViews):
    retelling = RETELLING
    recap = RecapStyle(
        unbanded_groups=("harm",),
        every_time=("improvement", "condition"),
        latest_only=("money", "connection"),
    )

    def __init__(self) -> None:
        self.party, self.scene, self.menus = PARTY, SCENE, {}
        self.pages = {
            "sheet": _sheet,
            "create": creation.page,
            "start": evening.start_page,
            "end": evening.end_page,
            "scene": lambda view, about: SCENE_PAGE,
            "connections": lambda view, about: CONNECTIONS,
        }
        self.shortcuts = (
            Shortcut("f3", "Scene", Go("scene")),
            Shortcut("f4", "Connections", Go("connections")),
        )

    def in_scene(self, world: World) -> bool:
        return scene.is_tense(world)

    def threat_numbers(self, world: World, who: Threat) -> Sequence[Span]:
        return scene.threat_numbers(world.get(who.id, Horror))

    def threat_details(self, view: View, who: Threat) -> Sequence[Row]:
        horror = view.world.get(who.id, Horror)
        return [
            _level_row(view, horror, "fear", "Fear level", "none"),
            _level_row(view, horror, "attack", "Its attack", "moderate, unless you say"),
            *sheet.condition_rows(view, horror)[1:],
            *sheet.gear_rows(view, horror)[1:],
        ]

    def glance(self, view: View, who: Character) -> Sequence[Row]:
        world = view.world
        pc = world.get(who.id, Investigator)
        means = f"xp {pc.xp} · Wealth {pc.wealth} · money {party.purse(world, pc)}"
        ties = ", ".join(f"{world.name(c.to)} {signed(c.value)}" for c in sheets.connections(world, pc))
        about = " · ".join(filter(None, (pc.profession, party.fate(pc), pc.passion)))
        fears = [Span(scenes.describe(world, fear), "good") for fear in scenes.resisted_by(world, pc)]
        found = [
            row(Span(about, "dim"), clip=True),
            row(Span(sheet.stats_line(pc), "bold"), DOT, means, clip=True),
            row(Span("CON ", "dim"), ties, clip=True) if ties else BLANK,
            row(*dotted([*party.marks(world, pc), *fears]), clip=True),
        ]
        return [each for each in found if each.text]

    def sheet(self, world: World, who: Character) -> Sequence[Section]:
        return summaries.whole_sheet(world, world.get(who.id, Investigator))

    def offer_actions(self, view: View, offer: Offer) -> Sequence[tuple[str, Action]]:
        """Every offer in this game is of a common kind."""
        return ()

    def waiting(self, view: View) -> Sequence[Row]:
        return evening.advance_rows(view)

    def outstanding(self, world: World) -> Sequence[Section]:
        return summaries.outstanding(world)

    def ties(self, view: View, who: int) -> Sequence[Row]:
        world = view.world
        found = [
            bullet(
                f"{pc.name} with {world.name(each.to)} {signed(each.value)}",
                f": {each.text}" if each.text else None,
                action=Go("story", each.to if pc.id == who else pc.id),
            )
            for pc in world.all(Investigator)
            for each in sheets.connections(world, pc)
            if who in (pc.id, each.to)
        ]
        return [BLANK, heading("Connections"), *found] if found else []

    def for_players(self, seen: Projection, width: int) -> Sequence[Row]:
        world = seen.world
        playing = [who for who in world.all(Investigator) if who.in_play]
        where = [
            heading("Scene"),
            row(*scene.danger_spans(world)),
            *scene.fear_rows(world),
        ]
        return [*(party.table_rows(world, playing, width) if playing else []), BLANK, *where]

    def reference(self, world: World) -> Sequence[tuple[str, Definition]]:
        content = pack(world)
        terms = [("term", entry) for entry in content.terms.values()]
        return [*terms, *(("profession", entry) for entry in content.professions.values())]


VIEWS = MythosViews()
