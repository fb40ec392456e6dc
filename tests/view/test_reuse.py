"""Rows that are used again are always those that would have been made afresh."""

import random
from dataclasses import replace

import pytest

from mc_console.table.demo import open_demo
from mc_console.view import panes
from mc_console.view.common import reuse
from mc_console.view.common.context import View
from mc_console.view.common.reuse import reused
from mc_console.view.common.rows import row
from mc_content import GAMES
from mc_rules.core.entities import Threat
from tests.rounds import rounds
from tests.support import play
from tests.table.generated import any_line, attempt


def every_row(table):
    view = View(table, 80)
    shown = (table.views.party, panes.THREATS, table.views.scene, panes.WAITING)
    return [*(list(pane.rows(view)) for pane in shown), panes.LOG.rows(view)[-6:]]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_no_line_or_undo_leaves_a_stale_row(game, made_once, tmp_path, monkeypatch):
    chance = random.Random(game)
    with made_once(tmp_path, open_demo, game) as table:
        for _ in range(rounds(80)):
            if attempt(table, line := chance.choice([any_line(chance, table)] * 7 + ["undo"])):
                shown = every_row(table)
                with monkeypatch.context() as patch:
                    patch.setattr(reuse._Reads, "hold_in", lambda reads, world: False)
                    assert shown == every_row(table), line


def test_armor_and_distance_follow_the_battle(demo):
    """They read one part of it each, so that a blow does not outdate every row."""
    play(demo, "pyre gain stronghold\nbattle end\nbattle pyre sarl\npyre vs sarl")

    def said():
        return "\n".join(each.text for each in demo.views.scene.rows(View(demo, 80)))

    assert "armor 2" not in said()
    play(demo, "pyre walls pyre")
    assert "armor 2" in said()  # 1 worn, and 1 for a new stronghold's walls.
    play(demo, "pyre vs sarl brawling")
    assert "brawling" in said()


def test_a_row_is_made_again_only_when_what_it_read_has_changed(table):
    @reused
    def named(view, id_):
        return row(view.world.name(id_))

    play(table, "npc Sarl\nnpc Oss")
    view, sarl = View(table), table.world.all(Threat)[0].id
    first = named(view, sarl)
    play(table, "oss wounds +1")
    assert named(view, sarl) is first
    assert named(replace(view, width=40), sarl) is not first
    play(table, "sarl set name=Tolle")
    assert named(view, sarl).text == "Tolle"


@pytest.mark.parametrize(
    "read", [lambda view: len(view.table.log), lambda view: view.world.state.latest], ids=["log", "state"]
)
def test_a_row_that_reads_anything_else_is_always_made_again(table, read):
    counted = reused(lambda view: row(str(read(view))))
    for number in (1, 2):
        play(table, "note Rain.")
        assert counted(View(table)).text == str(number)
