"""How long each PC has been out of the spotlight, counted in log entries since their last move."""

from mc_console.view.common.context import View
from mc_console.view.common.rows import Ask, Row, Span, fit, row, widest
from mc_rules.campaign.sessions import stage
from mc_rules.core.entities import Character
from mc_rules.core.state import World
from mc_rules.core.words import count

LONG = 12


def quiet_for(world: World, who: Character) -> int:
    return world.state.number - 1 - (who.acted or who.number)


def note(world: World, who: Character) -> str:
    """A note for the party pane on a long wait. Only the PC who has waited longest gets one."""
    quiet, party = quiet_for(world, who), world.here(Character)
    others = any(pc.acted and quiet_for(world, pc) < LONG for pc in party)
    longest = max(party, key=lambda pc: quiet_for(world, pc), default=None)
    if not (who == longest and quiet >= LONG and others and stage(world) == "play"):
        return ""
    return "waiting longest" if who.acted else "no move yet"


def rows(view: View) -> list[Row]:
    """A row for each PC who is present. Whoever has waited longest comes first."""
    world = view.world
    party = sorted(world.here(Character), key=lambda who: -quiet_for(world, who))
    column = widest((who.name for who in party), view.width // 2) + 2
    found = []
    for who in party:
        quiet = quiet_for(world, who)
        ago = f"last move {count(quiet, 'entry', 'entries')} ago" if quiet else "has just moved"
        said = Span(ago if who.acted else "no move yet", "warn" if quiet >= LONG else "dim")
        found.append(row(" ", Span(fit(who.name, column), "name"), said, action=Ask("person", who.id)))
    return found
