"""The scene pane: its danger, the threats in it, and who has mastered which fear."""

from mc_console.games.mythos_world import sheet
from mc_console.view.common.actions import move_action
from mc_console.view.common.context import View
from mc_console.view.common.events import dotted
from mc_console.view.common.rows import (
    Ask,
    Button,
    Choose,
    Do,
    Fill,
    Item,
    Row,
    Span,
    hint,
    pips,
    row,
    spaced,
)
from mc_console.view.prep.mc_moves import in_the_scene
from mc_rules.core.state import World
from mc_rules.core.words import listed
from mc_rules.games.mythos_world import moves, scenes
from mc_rules.games.mythos_world.entities import Horror, Investigator, Resisted
from mc_rules.story.scenes import title as title_of_scene

_GAUGE = 5
_LONGEST_GAUGE = 10


def danger_spans(world: World) -> list[Span]:
    danger = scenes.current(world).danger
    gauge = pips(danger, min(max(danger, _GAUGE), _LONGEST_GAUGE))
    return [
        Span("Danger ", "dim"),
        Span(f"{gauge} {danger}", "bad" if danger > 2 else "warn" if danger else ""),
    ]


def threat_numbers(who: Horror) -> list[Span]:
    """Its fear level and its worst condition, in few cells."""
    levels = {"fear": who.fear, "hurt": next((each.level for each in sheet.worst_first(who)), None)}
    gauges = [
        (Span(f" {label} ", "dim"), sheet.level_pips(level)) for label, level in levels.items() if level
    ]
    spans = [span for gauge in gauges for span in gauge]
    return [Span(spans[0].text.lstrip(), "dim"), *spans[1:]] if spans else []


def _in_words(who: Horror) -> list[Span]:
    worst = sheet.worst_first(who)
    spans = [Span(f"{who.fear} fear", sheet.TONES[who.fear])] if who.fear else []
    if worst:
        more = f" +{len(worst) - 1}" if worst[1:] else ""
        spans.append(Span(f"{worst[0].level} {worst[0].sort}{more}", sheet.TONES[worst[0].level]))
    return dotted(spans)


def _facing(view: View, threat: Horror) -> Choose:
    """Every move that a PC can make on this threat and that turns on its numbers."""
    world = view.world
    items = [
        Item(f"{who.name}: {move.name.lower()}", move_action(view, who, move, threat))
        for who in world.all(Investigator)
        if who.here
        for move in sorted(world.moves_of(who), key=lambda move: not moves.does(move, "resist"))
        if move.target != "none" and moves.does(move, "resist", "injury")
    ]
    return Choose(threat.name, (*items, Item(f"All that {threat.name} can do", Ask("person", threat.id))))


def _threat_rows(view: View, threat: Horror) -> list[Row]:
    world = view.world
    numbers = _in_words(threat) or [Span(threat.description, "dim")]
    found = [row(Span(f"{threat.name}  ", "name"), *numbers, action=_facing(view, threat), clip=True)]
    steady = {fear.who for fear in world.all(Resisted) if fear.other == threat.id}
    shaky = [who for who in world.all(Investigator) if who.here and who.id not in steady]
    if threat.fear and shaky:
        fear = world.move("fear")
        buttons = [Button(who.name, move_action(view, who, fear, threat)) for who in shaky]
        found.append(row(Span("  yet to overcome it: ", "dim"), *spaced(buttons), hang=2))
    return found


def fear_rows(world: World) -> list[Row]:
    """Those who resist the same thing for as long share a line."""
    resisting: dict[tuple[str, str], list[str]] = {}
    for fear in world.all(Resisted):
        resisting.setdefault((scenes.fright(world, fear), fear.lasts), []).append(world.name(fear.who))
    return [
        row(
            Span(listed(names := dict.fromkeys(everyone)), "good"),
            f" resist{'s' if len(names) == 1 else ''} {fright}",
            Span(f" for the {lasts}", "dim"),
            hang=2,
        )
        for (fright, lasts), everyone in resisting.items()
    ]


def rows(view: View) -> list[Row]:
    world = view.world
    up, down = Do("danger +1"), Do("danger -1")
    buttons = [Button("+", up), Button("−", down), Button("new scene", Fill("scene"))]
    found = [row(*danger_spans(world), "  ", *spaced(buttons), keys=[("+", up), ("-", down)])]
    present = [who for who in in_the_scene(view) if isinstance(who, Horror)]
    found += [each for threat in present for each in _threat_rows(view, threat)]
    if not present:
        found.append(hint("Nobody else is here. Whoever a PC deals with joins the scene."))
    return found + fear_rows(world)


def title(view: View) -> str:
    """The top line of the screen repeats what comes before the dot."""
    scene = scenes.current(view.world)
    return " · ".join(
        filter(None, [f"Danger {scene.danger}" if scene.danger else "Scene", title_of_scene(view.world)])
    )


def is_tense(world: World) -> bool:
    if world.campaign.phase != "play" and world.campaign.session:
        return False
    return bool(scenes.current(world).danger) or any(f.lasts == "encounter" for f in world.all(Resisted))
