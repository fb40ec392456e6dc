"""A preview says which part of a line players get, and what they are told is true of a split party."""

import pytest

from mc_console.display.feedback import brief_reply, preview_rows, reply_rows, suggestion
from mc_console.line.completion import Completion
from mc_console.transfer.exporting import export
from mc_console.view.common.context import View
from mc_console.view.logbook.headlines import headline
from tests.player.seated import Seated
from tests.support import play, said
from tests.view.looking import page, text

PARTY = """
pc Ama bonepicker stats=1
pc Rue sword-master stats=1
npc Hobb
npc Spy
place Mine
session start
"""


def previewed(table, line):
    return text(preview_rows(table.preview(line), Completion(0, []), View(table, 200))).splitlines()


def chapter(table, title):
    return export(table, "recap").partition(f"# {title}")[2].partition("\n#")[0]


def test_each_audience_has_its_own_part_of_a_preview(table):
    play(table, f"{PARTY}spy clock Plot at3=poison shown=yes\nsession play")
    assert previewed(table, "clock Plot +1") == [
        "Players see → The clock Plot stands at 3:00",
        "Private → Spy's clock Plot is at 3:00. poison",
    ]
    assert previewed(table, "conceal plot")[0] == "Players see → The clock Plot goes from their screens"
    seen, private = previewed(table, "ama keep +1 from Spy")
    assert "Spy" not in seen
    assert private.startswith("Private → Players do not see “from Spy”")
    play(table, "session close\nlove letter for Rue: Your master lives.")
    seen, alone = previewed(table, "session start")
    assert (seen, alone[:15]) == ("Players see → Session 2 begins", "Only Rue sees →")


def test_an_unseen_death_is_private_though_it_ends_a_reminder(mythos):
    play(mythos, "pc Amos\nnpc Oakes\nnpc Crane\nsession start\nscene Inn oakes\namos convince oakes 8")
    play(mythos, "session close")
    assert previewed(mythos, "oakes dies by crane") == ["Private → Oakes dies · Oakes was killed by Crane"]


@pytest.mark.parametrize("line", ["ama harm 1 by spy", "ama owes spy 1", "ama person spy 8"])
def test_a_preview_says_whom_it_introduces_in_passing(table, line):
    play(table, f"{PARTY}scene Ferry")
    assert "This introduces Spy to the players, by name." in previewed(table, line)
    play(table, "spy enters")
    assert "introduces" not in str(previewed(table, line))


def test_a_kept_sentence_is_marked_in_the_reply_and_the_log(table):
    reply = play(table, f"{PARTY}ama keep +1; note A bribe.")
    assert "Private: A bribe." in text(reply_rows(reply, View(table)))
    assert "MC only: A bribe." in [span.text for span in headline(table.world, reply.entry, 100)]


@pytest.mark.parametrize(
    "parting", ["rue at mine\nscene Ferry ama", "scene Ferry\nrue exits", "scene Ferry\nrue absent"]
)
def test_what_befalls_a_pc_outside_the_scene_is_told_apart_from_it(table, parting):
    play(table, f"{PARTY}{parting}")
    assert "Rue is not in the scene" in str(previewed(table, "rue harm 1 ap"))
    play(table, "rue harm 1 ap\nama harm 1 ap")
    assert chapter(table, "Elsewhere").strip() == "Rue is wounded."
    assert "Rue is wounded" not in chapter(table, "Ferry")
    assert "Ama is wounded" in chapter(table, "Ferry")
    assert Seated(table, "Rue").view["scene"]["title"] == ""


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("scene mine rue hobb", "Rue meets Hobb at Mine"),
        ("scene mine rue\nhobb enters", "Rue meets Hobb at Mine"),
        ("rue at mine\nrue person hobb 8", "Rue meets Hobb"),
        ("scene Ferry ama\nrue person hobb 8", "Rue meets Hobb"),
        ("scene mine hobb", "The party meets Hobb at Mine"),
        ("rue person hobb 8", "The party meets Hobb"),
    ],
)
def test_a_meeting_is_that_of_whoever_is_there(table, lines, told):
    assert told in said(play(table, PARTY + lines)).splitlines()
    assert told.removesuffix(" at Mine") in export(table, "recap")


def test_phones_show_no_roll_of_an_earlier_session(table):
    play(table, f"{PARTY}rue danger 8")
    ama = Seated(table, "Ama")
    assert ama.view["help"]
    play(table, "session close")
    assert ama.view["rolls"]
    assert not ama.view["help"]
    play(table, "session start")
    assert not ama.view["rolls"]
    assert not Seated(table).view["rolls"]


def test_a_clue_that_every_pc_was_told_is_offered_to_the_table(table):
    first = play(table, f"{PARTY}clue Ledger\nreveal ledger to ama")
    assert suggestion(View(table), first.entry) is None
    offer = suggestion(View(table), play(table, "reveal ledger to rue").entry)
    assert "not on the table's screen" in text(page(table, "clues", width=200))
    play(table, offer.action.line)
    assert "Ledger" in export(table, "recap")
    assert "not on the table's screen" not in text(page(table, "clues", width=200))


def test_a_brief_reply_repeats_a_command_whole_or_not_at_all(table):
    reply = play(table, f"{PARTY}ama keep +1 for a long day of hauling salt across the marsh")
    line = reply.entry.line
    assert line in text(brief_reply(reply, line, View(table, 100)))
    assert "❯" not in text(brief_reply(reply, line, View(table, 50)))
