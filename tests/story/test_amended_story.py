"""An amended campaign equals, for the MC, one played that way from the start, and shows players no more.

The lines are those that settle who knows what. Each free text holds a mark of its own.
"""

import json
import random
import re
import shutil
from itertools import count

import pytest

from mc_console.commands.opening import open_table
from mc_console.table.faults import Fault
from mc_console.transfer.exporting import export
from mc_console.view.common.projection import project
from mc_rules import Refusal
from mc_rules.core.entities import Threat
from tests.played import PARTY
from tests.player.seated import Seated
from tests.rounds import rounds
from tests.support import dump, play, refused
from tests.table.revising.test_as_if_played import play_afresh

SETTING = """
npc Quill
npc Vorl
npc Xan
place Yarrow
place Zenith
clue Ledger: zz0zz
session start
session play
"""
NPCS, PLACES, PCS = ["Quill", "Vorl", "Xan"], ["Yarrow", "Zenith"], ["Ama", "Bo"]
ANY_GAME = [
    "scene {place} {npc}", "scene {place} {pc}", "{npc} enters", "{npc} exits", "{npc} dies", "{npc} back",
    "{npc} dies by {other}", "{npc} conceal", "reveal {npc}{to}", "{npc} at {place}", "{npc} aka {mark}",
    "{npc} set name={mark}", "{place} set name={mark}", "note {mark} {npc}", "share {mark} {npc}",
    "{npc}: {mark}", "reveal {earlier}{to}", "reveal {earlier}{to}", "ledger set description={mark}",
    "reveal ledger{to}", "{npc} link {other} {mark}", "{npc} link {pc} {mark}", "{npc} link {pc} {mark}",
    "reveal {npc} link {pc}{to}", "reveal {npc} link {other}{to}", "{npc} unlink {pc}", "whisper {pc} {mark}",
    "{npc} clock {mark} shown=yes", "{pc} clock {mark}", "{pc} stakes {mark}", "{npc} offscreen {mark}",
    "{npc} ally", "{npc} away", "session close", "session start", "resume", "{pc} jot {mark} {npc}",
    "renote {earlier} {mark}", "conceal {earlier}", "recap share {earlier}p", "{npc} remove", "meanwhile",
]  # fmt: skip
LINES = {
    "table": [
        *ANY_GAME, "{pc} person {npc} 8", "{pc} owes {npc} 1 {mark}", "{npc} harm 1 by {other}",
        "{npc} harm 1 by {pc}", "{pc} keep +1 {mark} from {npc}", "battle {pc} {npc}", "battle end",
    ],
    "mythos": [*ANY_GAME, "{pc} fight {npc} 8", "ok", "{pc} connection {npc} +1", "{npc} injury minor"],
    "capes": [
        *ANY_GAME, "{pc} clash {npc} 8", "pick rattle", "ok", "{pc} goad {npc} 4", "{pc} sway {npc} +1",
        "{npc} sway {pc} +1", "{npc} sway {other} +1", "{npc} mark scared", "{pc} alias {mark}",
    ],
    "delvers": [
        *ANY_GAME, "{pc} wade-in {npc} 8", "ok", "ok", "{npc} hit {pc}", "{npc} hit {other}", "{npc} hp -3",
        "{npc} gear {mark}", "{npc} deals 20 to {other}", "battle {pc} {npc}", "battle end",
    ],
}  # fmt: skip
WORDS = re.compile("|".join([r"zz\d+zz", *NPCS, *PLACES]))
WHO_KNOWS = ("met", "revealed", "found_by")
"""What the players know is where the two may differ, since an amendment never widens an audience."""


def any_line(chance, game, marks, table):
    npc, other = chance.sample(NPCS, 2)
    return chance.choice(LINES[game]).format(
        npc=npc, other=other, pc=chance.choice(PCS), place=chance.choice(PLACES), mark=next(marks),
        to=chance.choice(["", "", " to ama"]), earlier=len(table.log) - chance.randint(0, 4),
    )  # fmt: skip


def is_played(table, line):
    try:
        return bool(table.enter(line).entry)
    except Fault as fault:
        raise AssertionError(line) from fault
    except Refusal:
        return False


def for_the_mc(value):
    if isinstance(value, dict):
        return {key: for_the_mc(each) for key, each in value.items() if key not in WHO_KNOWS}
    return list(map(for_the_mc, value)) if isinstance(value, list) else value


def known_to(table, name):
    """Returns the names and marks that a viewer can see anywhere, and whom they know to be dead."""
    seat = Seated(table, name)
    seen = project(table, seat.viewer)
    texts = [json.dumps(seat.view), *(event.text for entry in seen.log.latest(500) for event in entry.events)]
    if name is None:
        texts.append(export(table, "recap"))
    dead = {("dead", who.id) for who in seen.world.all(Threat) if who.dead}
    return {*WORDS.findall(" ".join(texts)), *dead}


def told_outright(table, name):
    """Returns the words of the reveals that a viewer has heard. No amendment rewords those."""
    events = (
        each for entry in project(table, Seated(table, name).viewer).log.latest(500) for each in entry.events
    )
    return set(WORDS.findall(" ".join(each.text for each in events if each.kind == "learned")))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(rounds(2)))
@pytest.mark.parametrize("game", PARTY)
def test_an_amendment_is_as_if_played_and_shows_no_more(request, game, seed, tmp_path):
    table, chance = request.getfixturevalue(game), random.Random(seed)
    play(table, f"{PARTY[game]}\n{SETTING}")
    first, marks, compared = len(table.log) + 1, (f"zz{n}zz" for n in count(1)), 0
    start = shutil.copy(table.path, tmp_path / "start.db")
    while len(table.log) < first + 25:
        is_played(table, any_line(chance, game, marks, table))
    for _ in range(12):
        number = chance.randrange(first, first + 15)
        line = chance.choice([f"strike {number}", f"amend {number} {any_line(chance, game, marks, table)}"])
        told = {name: told_outright(table, name) for name in ("Ama", None)}
        if not is_played(table, line):
            continue
        entries = list(table.log.entries(range(first, len(table.log) + 1)))
        story = "\n".join(f"{each.number} {each.line}" for each in entries)
        with open_table(shutil.copyfile(start, tmp_path / "afresh.db")) as afresh:
            play_afresh(afresh, entries)
            assert for_the_mc(dump(table)) == for_the_mc(dump(afresh)), story
            for name in told:
                assert known_to(table, name) - known_to(afresh, name) - told[name] == set(), (name, story)
        if chance.random() < 0.5:
            table.enter("undo")
        compared += 1
    assert compared >= 3


@pytest.mark.parametrize(
    ("script", "revision"),
    [
        ("session start\nsession play\nama letter Rent text=zz1zz", "strike 3"),
        ("note nothing yet\nsession start", "amend 2 ama letter Rent text=zz1zz"),
    ],
)
def test_no_amendment_hands_a_love_letter_over(table, script, revision):
    play(table, f"pc Ama bonepicker stats=1\n{script}\n{revision}")
    assert "zz1zz" not in known_to(table, "Ama")
    play(table, "ama deliver")
    assert "zz1zz" in known_to(table, "Ama")


@pytest.mark.parametrize("revision", ["strike 4", "amend 4 note zz2zz"])
def test_what_the_recap_has_shared_cannot_be_taken_from_under_it(mythos, revision):
    play(mythos, "pc Ama\nclue Ledger: zz1zz\nsession start\nreveal ledger to ama\nrecap share 4p")
    assert "Entry 5 (recap share 4p) revealed that." in refused(mythos, revision)
    play(mythos, f"strike 5\n{revision}")
    assert not {"zz1zz", "zz2zz"} & known_to(mythos, "Ama")


def test_an_amended_line_cannot_share_a_note_that_was_written_after_it(mythos):
    play(mythos, "pc Ama\nsession start\nama xp +1\nnote zz1zz")
    refused(mythos, "amend 3 recap share 4p")
    assert "zz1zz" not in known_to(mythos, "Ama")
