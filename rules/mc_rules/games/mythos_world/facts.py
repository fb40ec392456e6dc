"""The facts of Mythos World's own events."""

from mc_rules.core.events import Facts
from mc_rules.games.mythos_world.entities import Level, Sort


class Afflicted(Facts):
    """Someone has a new injury, disorder or disease, or one of theirs has changed its level."""

    sort: Sort
    name: str
    level: Level | None
    """None once it is gone."""
    is_new: bool = False
    is_worse: bool = False
