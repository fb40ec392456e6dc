"""The manual follows the code."""

import re

import pytest

from mc_content import GAMES
from mc_rules import load_packs
from mc_rules.games import load_game
from scripts.manual import published, rules
from scripts.manual.pages import DOCS


def test_what_is_generated_is_current():
    stale = [path.name for path, text in published().items() if path.read_text(encoding="utf-8") != text]
    assert stale == [], "Run: make docs"


@pytest.mark.parametrize("game", GAMES)
def test_every_move_is_listed_with_what_is_applied(game):
    content, page = load_packs(load_game(game)), (DOCS / "moves.md").read_text(encoding="utf-8")
    for move in (move for move in content.moves.values() if move.group != "follow-up"):
        assert f"| `{move.id}` |" in page
        if move.traits or any(effect.do != "use" for effect in move.every_effect()):
            assert rules.applied(content, move), move.id


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_every_link_leads_somewhere():
    links = [
        (page.parent / target if target else page, anchor)
        for page in (DOCS.parent / "README.md", *DOCS.glob("*.md"))
        for target, anchor in re.findall(
            r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text(encoding="utf-8")
        )
    ]
    assert links
    assert [path for path, _ in links if not path.exists()] == []
    assert [(path.name, anchor) for path, anchor in links if anchor and anchor not in anchors(path)] == []
