"""The steps that follow a change of playbook: what is left behind, and the new moves, gear and holdings."""

from collections.abc import Callable

from mc_console.games.fallen_empires.characters import creation
from mc_console.view.common.actions import line_for
from mc_console.view.common.context import Pane, Step, View
from mc_console.view.common.game_views import About
from mc_console.view.common.rows import BLANK, Action, Button, Do, Go, Row, heading, hint, row
from mc_console.view.moves.business import drop_line
from mc_rules.core.business import Offer
from mc_rules.core.state import World
from mc_rules.games.fallen_empires.characters import sheets
from mc_rules.games.fallen_empires.model.entities import Pc

PAGE = "new-playbook"
_STAGES = ("Moves", "Gear", "Holdings")
_HELP = (
    "Stats, Hx and experience carry over. Each choice takes effect at once, and any step can be skipped. "
    "Waiting keeps the way back here until you say that it is done."
)


def waiting_for(world: World, who: int | None = None) -> list[Offer]:
    """Lists the offers to choose a new playbook's moves and gear, for one PC or for all."""
    return [
        offer for offer in world.all(Offer) if offer.kind == sheets.OUTFITTING and who in (None, offer.who)
    ]


def _left_behind(view: View, who: Pc) -> list[Row]:
    world, book = view.world, sheets.playbook_of(view.world, who)
    new = {*book.moves, *book.fixed}
    plans = [effect.what for effect in book.on_take if effect.do == "holding"]
    lists: dict[str, list[tuple[str, str, str]]] = {
        "Moves": [(world.move(key).name, "untake", key) for key in who.moves if key not in new],
        "Gear": [(item.name, "ungear", item.name) for item in who.gear],
        "Holdings": [(held.name, "lose", held.kind) for held in who.holdings if held.plan not in plans],
    }
    found = [hint(f"{who.name} keeps all of this, unless the table says that it belonged to the old life.")]
    for title, things in lists.items():
        buttons = [
            Button(f"give up {name}", Do(line_for(view, who, verb, what))) for name, verb, what in things
        ]
        if buttons:
            found += [BLANK, heading(title), *(row("  ", button) for button in buttons)]
    return found if any(lists.values()) else [hint(f"{who.name} has nothing from the old playbook.")]


def _done(view: View, who: Pc) -> list[Row]:
    finish: Action = Go("")
    for offer in waiting_for(view.world, who.id):
        finish = Do(drop_line(offer), finish)
    return [row(Button("Done", finish, tone="main"), Button("The sheet", Go("sheet", who.id)))]


def page(view: View, about: About) -> Pane:
    """Returns the steps for one PC, or else for whoever last changed playbook."""
    latest = next((offer.who for offer in reversed(waiting_for(view.world))), None)
    who = view.world.find(about if isinstance(about, int) else latest, Pc)
    if who is None:
        return Pane(
            lambda view: "A new playbook", _HELP, lambda view: [hint("Nobody has just changed playbook.")]
        )

    def step(name: str, rows: Callable[[View, Pc], list[Row]]) -> Step:
        return Step(name, lambda view: rows(view, view.world.get(who.id, Pc)))

    choosing = [each for each in creation.WIZARD.page(view, who.id).steps if each.name in _STAGES]
    title = f"{who.name} becomes the {sheets.playbook_of(view.world, who).name.lower()}"
    return Pane(
        lambda view: title, _HELP, steps=(*choosing, step("Left behind", _left_behind), step("Done", _done))
    )
