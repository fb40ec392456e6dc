"""Whether the MC is coming back after a break. Every launch asks, so it stands apart from the page."""

import time

from mc_console.view.common.context import View
from mc_rules.campaign import sessions

_A_BREAK = 24 * 60 * 60
"""The seconds after which an MC may have forgotten where a session stood."""


def is_after_a_break(view: View) -> bool:
    """Whether to open on the page for next time: between sessions, or in one that was left long ago."""
    world = view.world
    if not world.campaign.session:
        return False
    if world.campaign.phase == "between" and not sessions.played_unstarted(world):
        return True
    try:
        return time.time() - view.table.path.stat().st_mtime > _A_BREAK
    except OSError:
        return False
