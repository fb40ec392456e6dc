"""The manual's pages on moves and rulings follow the packs."""

import pytest

from mc_console import games
from mc_rules import load_packs
from tools import rules_pages


@pytest.mark.parametrize("page", rules_pages.PAGES, ids=lambda page: page.name)
def test_the_page_is_current(page):
    assert page.read_text(encoding="utf-8") == rules_pages.text(page), "Run: python tools/rules_pages.py"


@pytest.mark.parametrize("game", games.GAMES)
def test_every_move_is_listed_with_what_is_applied(game):
    content, page = load_packs(games.rules(game)), rules_pages.PAGES[0].read_text(encoding="utf-8")
    for move in (move for move in content.moves.values() if move.group != "follow-up"):
        assert f"| `{move.id}` |" in page
        if move.traits or any(effect.do != "use" for effect in move.every_effect()):
            assert rules_pages.applied(content, move), move.id
