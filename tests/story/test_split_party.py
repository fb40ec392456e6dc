"""A split party: its scenes, what the screen shows of them, and how the recap tells them."""

import random
from pathlib import Path

import pytest

from mc_console.display import waiting
from mc_console.transfer.exporting import export
from mc_console.view.common.context import View
from mc_rules.campaign import presence
from mc_rules.core.entities import Someone
from mc_rules.core.story import Scene
from tests.support import play, play_scenario, scenarios, sheet
from tests.table.generated import attempt
from tests.view.looking import button, press, text

CASES = scenarios(Path(__file__).parent / "split.mc")
SPLIT = """
    pc Marca sword-master stats=1
    pc Ama bonepicker stats=1
    pc Dust nightshade stats=1
    npc Tolle
    npc Grease
    session start
    scene at=Gate marca tolle
    scene at=Well ama grease
"""


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.title)
def test_scenario(case, tmp_path):
    play_scenario(case, tmp_path)


def test_the_pane_shows_who_has_waited_longest_and_cuts_to_them(table):
    play(table, SPLIT + "scene at=Mill dust")
    rows = table.views.scene.rows(View(table))
    assert text(rows).index("Marca (Gate) waiting longest") < text(rows).index("Ama (Well)")
    press(table, button(rows, "cut"))
    assert table.views.scene.title(View(table)) == "Scene · Gate"
    assert "Ama (Well) waiting longest" in text(table.views.scene.rows(View(table)))


def test_the_next_session_offers_to_resume(table):
    play(table, SPLIT + "session close\nsession start")
    press(table, button(waiting.rows(View(table)), "resume"))
    assert [sheet(table, name)["scene"] for name in ("Marca", "Ama", "Dust")] == ["Gate", "Well", None]
    assert table.views.scene.title(View(table)) == "Scene · Well"


def test_the_recap_keeps_the_threads_apart(table):
    play(
        table, SPLIT + "share The rope is cut.\nscene gate\nshare A horn blows.\nama sitch 10\nscene gate ama"
    )
    play(table, "share The gate opens.")
    _, gate, well, together, _ = export(table, "recap").split("## ")
    assert gate == "Gate\n\nMarca meets Tolle. A horn blows.\n\n"
    assert well.startswith("Well\n\nAma meets Grease. The rope is cut. Ama sizes up")
    assert together == "Gate\n\nAma arrives. The gate opens.\n\n"


def test_what_follows_a_split_is_told_after_the_story_of_those_who_left(table):
    play(table, """
        pc Marca sword-master stats=1
        pc Ama bonepicker stats=1
        place Gate
        place Well
        session start
        scene gate marca ama
        share First.
        scene well ama
        share Second.
        back to the gate
        share Third.
        meanwhile
        share More at the well.
        meanwhile
        share Last.
    """)  # fmt: skip
    told = export(table, "recap")
    places = [told.index(each) for each in ("First", "Second", "More at the well", "Third", "Last")]
    assert places == sorted(places)
    assert told.count("## Gate") == 2


@pytest.mark.parametrize("seed", range(3))
def test_however_the_mc_cuts_nobody_is_in_two_scenes_and_one_is_current(table, seed):
    play(table, SPLIT + "place Mill")
    chance = random.Random(seed)
    lines = [
        "scene {place} {pc}", "scene {place}", "scene {place} {pc} {npc}", "scene later", "back to {place}",
        "meanwhile", "meanwhile at {place}", "{pc} exits", "{pc} enters", "{npc} enters", "{pc} at {place}",
        "{pc} absent", "{pc} present", "{pc} person {npc} 8", "session close", "session start", "resume",
    ]  # fmt: skip
    for _ in range(120):
        words = {
            "pc": ("marca", "ama", "dust"),
            "npc": ("tolle", "grease"),
            "place": ("gate", "well", "mill"),
        }
        line = chance.choice(lines).format(**{key: chance.choice(each) for key, each in words.items()})
        attempt(table, line)
        world = table.world
        opened = presence.open_scenes(world)
        assert len([each for each in opened if each.waiting_since is None]) == min(len(opened), 1), line
        under_way = [each for each in world.all(Scene) if each.began]
        for who in world.all(Someone):
            for group in (opened, under_way):
                assert len([each for each in group if presence.is_in(each, who)]) <= 1, line
