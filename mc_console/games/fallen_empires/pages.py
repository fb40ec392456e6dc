"""Fallen Empires' own pages."""

from collections.abc import Mapping

from mc_console.games.fallen_empires.battle import battle_pane, free_for_all_rows
from mc_console.games.fallen_empires.characters import creation, improvement_rows, new_playbook
from mc_console.games.fallen_empires.economy import choices, ledger
from mc_console.games.fallen_empires.session import hx, start
from mc_console.games.shared import sheet
from mc_console.view.common.context import View
from mc_console.view.common.game_views import PageMaker
from mc_console.view.common.rows import Go
from mc_rules.games.fallen_empires.model.entities import Pc

_IMPROVE = "Each improvement is taken once. One that is not due draws only a warning."
_LEDGER = "The purse, debts either way, and the latest changes to the purse."
_HOLDINGS = "Followers, stronghold, war-band, space and mount. Ticks change the totals."
PAGES: Mapping[str, PageMaker] = {
    "sheet": sheet.page(Pc, sheet.rows),
    "improve": sheet.page(Pc, improvement_rows.rows, "improve", _IMPROVE, "improvements"),
    "ledger": sheet.page(Pc, ledger.rows, "ledger", _LEDGER, "ledger"),
    "holdings": sheet.page(Pc, choices.rows, "holdings", _HOLDINGS, "holdings"),
    "create": creation.page,
    new_playbook.PAGE: new_playbook.page,
    "start": start.page,
    "end": lambda view, about: hx.END,
    "hx": lambda view, about: hx.PAGE,
    "battle": lambda view, about: battle_pane.PAGE,
    "pair": battle_pane.pair_page,
    "ffa": lambda view, about: free_for_all_rows.PAGE,
}
_MAY_CHANGE_PLAYBOOK = ("become", "improve", "comeback")


def after(view: View, verb: str) -> Go | None:
    """Opens the steps for a new playbook, if the last entry gave someone one."""
    fresh = [offer for offer in new_playbook.waiting_for(view.world) if offer.number == len(view.table.log)]
    return Go(new_playbook.PAGE, fresh[0].who) if fresh and verb in _MAY_CHANGE_PLAYBOOK else None
