"""Nothing about the unmet reaches the players, nor do dealings between NPCs outside the scene."""

import random
import shutil
from pathlib import Path

import pytest

from mc_console.commands.opening import open_table
from mc_console.display.feedback import preview_rows
from mc_console.line.completion import Completion
from mc_console.transfer.exporting import export
from mc_console.transfer.importing import import_campaign
from mc_console.view.common.projection import project
from mc_rules import Refusal
from mc_rules.campaign.secrecy import TABLE
from mc_rules.core.entities import Character, Threat
from mc_rules.core.events import SHOWS
from tests.support import entities, play, sheet
from tests.table.generated import any_line, attempt
from tests.transfer.test_privacy import held_by, leaks, players_view

OLD = Path(__file__).parents[1] / "fixtures" / "format-1"
SECRET_LINES = [
    "zzspy harm 1", "zzspy ally ZZsort", "zzspy dies", "zzspy back", "zzspy pin", "zzspy gear ZZknife",
    "zzspy injury minor ZZcut", "{npc} pay zzspy 3 ZZbribe", "zzspy owes {npc} 2 ZZpoison",
    "{npc} harm 1 by zzspy", "zzspy give zzknife to {npc}", "note ZZspy is watching", "secret ZZsecret",
    "{npc} note ZZnote", "{pc}: ZZnote on ZZspy", "{npc} aka ZZalias", "{pc} aka ZZtruename",
    "{npc} at zzlair", "{npc} front zzplot", "{npc} link zzspy",
    "zzplot clock Tide +1 shown=yes at3=ZZsegment", "zzspy clock ZZclock +1", "zzplot stakes ZZstakes",
    "zzclue set about={pc}", "scene waiting for ZZspy", "{npc} set description=ZZdescription",
    "zzspy hold +1", "zzspy mark scared", "zzspy sway {npc} +1", "{npc} sway zzspy +1", "zzspy hp -1",
    "undo",
]  # fmt: skip


@pytest.mark.slow
def test_under_random_play_no_private_word_reaches_the_players(under_way):
    table, chance = under_way, random.Random(1)
    play(table, "npc ZZspy\nplace ZZlair ZZdamp\nfront ZZplot\nclue ZZclue at=zzlair ZZtext")
    played = 0
    for turn in range(1, 81):
        if chance.random() < 0.4:
            npcs = [who for who in table.world.all(Threat) if who.name != "ZZspy"]
            npc, pc = (table.grammar.name(chance.choice(each)) for each in (npcs, table.world.all(Character)))
            played += bool(attempt(table, chance.choice(SECRET_LINES).format(npc=npc, pc=pc)))
        elif "zz" not in (line := any_line(chance, table)).lower():
            attempt(table, line)
        if turn % 20 == 0:
            assert leaks(players_view(table)) == [], table.log.lines(20)
    assert played > 10
    assert leaks(held_by(project(table, TABLE))) == []
    assert leaks("\n".join(export(table, each) for each in ("recap", "transcript", "sheets"))) == []


@pytest.mark.parametrize(
    ("line", "start"),
    [
        ("oss pay sarl 1", "Players see →"),
        ("oss pay hob 1", "Private →"),
        ("sarl harm 1", "Players see →"),
        ("hob harm 1", "Private →"),
        ("spy harm 1", "Private →"),
        ("ama person spy", "Players see →"),
        ("oss clock Siege shown=yes", "Players see →"),
    ],
)
def test_the_preview_says_whether_players_will_see_a_line(table, line, start):
    play(
        table,
        "pc Ama bonepicker stats=1\nnpc Oss\nnpc Sarl\nnpc Hob\nnpc Spy\nreveal hob\nscene Mill oss sarl",
    )
    assert preview_rows(table.preview(line), Completion(0, []))[0].text.startswith(start)


def test_what_befell_someone_before_they_were_met_stays_hidden(table):
    play(table, "npc Spy\nspy ally\nreveal spy")
    assert [entry.number for entry, _ in project(table, TABLE).log.with_changes(0)] == [3]


@pytest.mark.parametrize("way", ["migrated", "read", "imported"])
def test_in_format_1_whoever_is_named_in_a_public_entry_with_a_pc_is_met(tmp_path, way):
    path = tmp_path / "old.db"
    if way == "imported":
        import_campaign(OLD / "fallen-empires.export.json", path)
    else:
        shutil.copy(OLD / "fallen-empires.db", path)
    with open_table(path, read_only=way == "read") as table:
        # Gull manipulates Tolle, and the battle names Oss. The Thirst only has its clock moved.
        assert [sheet(table, name)["met"] for name in ("Tolle", "Oss", "The Thirst")] == [True, True, False]
        if way != "read":
            before, meeting = entities(table), table.log.find(text="gull manipulate tolle")[0]
            since = len([number for number in table.log.find() if number >= meeting])
            table.turn(since)
            assert sheet(table, "Tolle")["met"] is False
            table.turn(since, redo=True)
            assert entities(table) == before
            play(table, f"amend {meeting} gull manipulate sarl 4 3")
            assert sheet(table, "Tolle")["met"] is False


def test_a_death_offstage_changes_nothing_that_players_see_and_saying_it_again_says_how_to_tell(table):
    play(table, "pc Ama bonepicker stats=1\nnpc Sarl\nsession start\nscene at=Bridge sarl")
    play(table, "ama person sarl 10\nama fly sarl 8\nama owes sarl 2\nsession close")
    assert not any(SHOWS in event.data for event in play(table, "sarl dies").entry.events)
    with pytest.raises(Refusal, match="To tell them: reveal Sarl"):
        table.enter("Sarl is dead")
