"""The rows for a split party: which PCs are here, who is elsewhere, and the scenes left from last session."""

from mc_console.view.common.context import View
from mc_console.view.common.rows import Ask, Button, Do, Part, Row, Span, row, spaced
from mc_rules.campaign import presence
from mc_rules.core.entities import Character
from mc_rules.core.state import World
from mc_rules.core.story import Scene
from mc_rules.core.words import listed
from mc_rules.story import scenes


def _who_and_where(world: World, scene: Scene) -> str:
    names, title = listed(pc.name for pc in presence.pcs_in(world, scene)), scenes.title(world, scene)
    if not (names and title):
        return names or title
    return f"{names} ({title})"


def here(view: View) -> list[Part]:
    """Returns a button for each PC in the current scene."""
    pcs = presence.pcs_at_hand(view.world)
    return spaced(Button(pc.name, Ask("person", pc.id), tone="name") for pc in pcs) or [Span("none", "dim")]


def _waiting(view: View, scene: Scene, pc: Character, is_longest: bool) -> list[Part]:
    cut = Button("cut", Do(f"back to {view.name(pc)}"))
    wait = [Span(" waiting longest", "warn")] if is_longest else []
    return [cut, Span(f" {_who_and_where(view.world, scene)}"), *wait]


def elsewhere(view: View) -> list[list[Part]]:
    """Returns a line for each scene that waits, the longest wait first, and one for the PCs in no scene."""
    world = view.world
    if presence.current_scene(world) is None:
        return []
    lines: list[list[Part]] = []
    for scene in presence.waiting_scenes(world):
        if pcs := presence.pcs_in(world, scene):
            lines.append(_waiting(view, scene, pcs[0], is_longest=not lines))
    if unplaced := presence.pcs_in_no_scene(world):
        buttons = [Button(f"{pc.name} enters", Do(f"{view.name(pc)} enters")) for pc in unplaced]
        lines.append([*spaced(buttons), Span(" in no scene", "dim")])
    return lines


def left_off(world: World) -> list[str]:
    """Says where the last session left everyone, a scene a line."""
    return [said for scene in presence.suspended_scenes(world) if (said := _who_and_where(world, scene))]


def resume_rows(view: View) -> list[Row]:
    """Offers to take up the scenes that the last session closed on, once the next has started."""
    if view.world.campaign.phase not in ("start", "play") or not (left := left_off(view.world)):
        return []
    buttons = [Button("resume", Do("resume"), tone="main"), Button("start afresh", Do("resume no"))]
    return [row("Last time: ", *spaced(buttons), Span(f" {'; '.join(left)}", "dim"), hang=2)]
