"""The scene pane: its danger, the threats in it, and who has mastered which fear."""

from dataclasses import replace

from mc_console.games.mythos_world import sheet
from mc_console.story.prep import scene_pane, setting
from mc_console.view.common.actions import move_action
from mc_console.view.common.context import View
from mc_console.view.common.events import dotted
from mc_console.view.common.rows import (
    BLANK,
    Ask,
    Button,
    Choose,
    Do,
    Fill,
    MenuItem,
    Row,
    Span,
    Tone,
    heading,
    hint,
    pips,
    row,
    spaced,
)
from mc_rules.campaign import presence
from mc_rules.campaign.sessions import stage
from mc_rules.campaign.threats import in_the_scene
from mc_rules.core.state import World
from mc_rules.core.words import listed
from mc_rules.games.mythos_world import scenes
from mc_rules.games.mythos_world.entities import Horror, Investigator, Resisted
from mc_rules.story.scenes import title as title_of_scene

_GAUGE = 5
_LONGEST_GAUGE = 10


def danger_spans(world: World) -> list[Span]:
    danger = scenes.current(world).danger
    gauge = pips(danger, min(max(danger, _GAUGE), _LONGEST_GAUGE))
    tone: Tone = "bad" if danger > 2 else "warn"
    return [Span("Danger ", "dim"), Span(f"{gauge} {danger}", tone if danger else "")]


def threat_numbers(who: Horror) -> list[Span]:
    """Words a threat's worst condition, and the levels of its fear and its attack."""
    worst = sheet.worst_first(who)
    spans = [Span(f"{worst[0].level} {worst[0].sort}", sheet.TONES[worst[0].level])] if worst else []
    if len(worst) > 1:
        spans.append(Span(f"{len(worst)} in all", "dim"))
    levels = {"fear": who.fear, "attack": who.attack}
    spans += [Span(f"{level} {name}", sheet.TONES[level]) for name, level in levels.items() if level]
    return dotted(spans)


def _facing(view: View, threat: Horror) -> Choose:
    """Offers every move that a PC can make on this threat and that turns on its numbers."""
    world = view.world
    items = [
        MenuItem(f"{who.name}: {move.name.lower()}", move_action(view, who, move, threat))
        for who in world.here(Investigator)
        for move in sorted(world.moves_of(who), key=lambda move: not move.does("resist"))
        if move.target != "none" and move.does("resist", "injury")
    ]
    return Choose(threat.name, (*items, MenuItem(f"All that {threat.name} can do", Ask("person", threat.id))))


def _threat_rows(view: View, threat: Horror, column: int, is_first: bool) -> list[Row]:
    world = view.world
    line = scene_pane.person_row(view, threat, column, is_first, threat_numbers(threat))
    found = [replace(line, action=_facing(view, threat))]
    steady = {fear.who for fear in world.all(Resisted) if fear.other == threat.id}
    shaky = [who for who in presence.pcs_at_hand(world) if who.id not in steady]
    if threat.fear and shaky:
        fear = world.move("fear")
        buttons = [Button(who.name, move_action(view, who, fear, threat)) for who in shaky]
        found.append(row(Span("        yet to overcome its fear: ", "dim"), *spaced(buttons), hang=8))
    return found


def fear_rows(world: World) -> list[Row]:
    """Says who resists which fear. Those who resist the same thing for as long share a line."""
    resisting: dict[tuple[str, str], list[str]] = {}
    for who in presence.pcs_at_hand(world):
        for fear in scenes.resisted_by(world, who):
            resisting.setdefault((scenes.fright(world, fear), fear.lasts), []).append(who.name)
    return [
        row(
            Span(listed(names := dict.fromkeys(everyone)), "good"),
            f" resist{'s' if len(names) == 1 else ''} {fright}",
            Span(f" for the {lasts}", "dim"),
            hang=2,
        )
        for (fright, lasts), everyone in resisting.items()
    ]


def danger_row(view: View, *more: Button) -> Row:
    up, down = Do("danger +1"), Do("danger -1")
    buttons = [Button("+", up), Button("−", down), *more]
    return row(*danger_spans(view.world), "  ", *spaced(buttons), keys=[("+", up), ("-", down)])


def rows(view: View) -> list[Row]:
    present = [who for who in in_the_scene(view.world) if isinstance(who, Horror)]
    column = scene_pane.name_column(view, present)
    found = [danger_row(view, Button("New scene", Fill("scene"))), *scene_pane.place_rows(view)]
    found += scene_pane.party_rows(view)
    found += [each for who in present for each in _threat_rows(view, who, column, who is present[0])]
    if not present:
        found.append(hint("Only the party is here. Whoever a PC deals with joins the scene."))
    found += [row("        ", *each.parts, hang=8) for each in fear_rows(view.world)]
    return [*found, *scene_pane.clue_rows(view), *scene_pane.clock_rows(view)]


def page_rows(view: View) -> list[Row]:
    """Draws the page that every game has, with the danger above it and the fears below."""
    feared = [who for who in in_the_scene(view.world) if isinstance(who, Horror) and threat_numbers(who)]
    column = scene_pane.name_column(view, feared)
    fears = [each for who in feared for each in _threat_rows(view, who, column, False)]
    fears += [row("        ", *each.parts, hang=8) for each in fear_rows(view.world)]
    found = [danger_row(view), *setting.scene_rows(view)]
    found += [BLANK, heading("Fear and injury"), *fears] if fears else []
    clocks = scene_pane.clock_rows(view)
    return [*found, BLANK, *clocks] if clocks else found


def title(view: View) -> str:
    """Returns the pane's title. The top line of the screen repeats what comes before the dot."""
    scene = scenes.current(view.world)
    return " · ".join(
        filter(None, [f"Danger {scene.danger}" if scene.danger else "Scene", title_of_scene(view.world)])
    )


def is_tense(world: World) -> bool:
    if stage(world) != "play" and world.campaign.session:
        return False
    return bool(scenes.current(world).danger) or any(f.lasts == "encounter" for f in world.all(Resisted))
