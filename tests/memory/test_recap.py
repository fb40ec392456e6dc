import re

import pytest

from mc_console.story.recap import review
from mc_console.transfer.exporting import export
from mc_content import GAMES
from mc_rules import load_packs
from mc_rules.games import load_game
from tests.support import play
from tests.view.looking import page, text


def recap(table, lines=(), session=None):
    if lines:
        play(table, lines)
    return export(table, "recap", session)


def test_it_goes_by_scene_with_who_was_met(bridge):
    assert "## Toll Bridge\n\nThe party meets Hob. Ama talks Hob round, in return for a promise.\n" in recap(
        bridge, session=1
    )
    assert "## Mill\n\nThe party is there, with Hob.\n" in recap(bridge)


def test_what_is_learned_is_told_and_what_is_offstage_is_not(bridge):
    told = recap(bridge, ["reveal ledger", "lurker harm 2", "secret Hob lies.", "hob note a coward"])
    assert "The party uncovers a clue, “Ledger”: the tolls never reach the keep." in told
    assert not re.search("Lurker|lies|coward|Oss", told)


def test_a_fight_is_told_by_its_outcome(bridge):
    told = recap(bridge, """
        hob set harm=2
        rue gear sword
        rue seize hob 4 4
        pick 1 3
        ok
        rue suffer 1 2
        ok
        hob dies
        battle end
    """)  # fmt: skip
    assert "It comes to a fight, with Rue against Hob. Rue takes firm control from Hob" in told
    assert "kills Hob. The fight leaves Rue wounded." in told
    assert not re.search(r"roll|harm|pick|\d", told.partition("## Mill")[2].partition("##")[0])


def test_an_attack_is_told_with_its_outcome_and_a_grave_wound_as_grave(bridge):
    assert "Rue flies at Hob.\n" in recap(bridge, ["rue fly hob 7"])
    told = recap(bridge, ["pick retreat", "hob harm 2 ap", "ama harm 4 ap"])
    assert "and forces a retreat. Hob is gravely wounded. Ama is gravely wounded." in told


def test_the_demos_recap_opens_on_its_story_and_has_its_fight_in_its_scene(demo):
    before, scene = recap(demo).split("## The Ford")
    assert "desertion" not in before
    assert "It comes to a fight" in scene


def test_a_move_is_told_once_and_as_help_left_it(bridge):
    told = recap(bridge, ["ama person hob 3", "ama danger 3", "ama danger 6", "rue help ama 10"])
    assert (
        "Ama tries to read Hob, and it goes badly. Ama goes into danger, and falters. Rue helps Ama, and "
        "it makes the difference.\n" in told
    )


def test_deaths_and_comebacks_are_told_and_bookkeeping_is_not(bridge):
    told = recap(bridge, ["ama dying", "ama comeback hard", "hob dies", "rue improve 1"])
    assert "Ama is at death's door. Ama comes back from the brink. Hob dies." in told
    assert "improve" not in told
    assert "## Where that leaves us\n\nAma is badly wounded and has 2 keep. Rue is unhurt" in told


def test_a_move_from_no_pack_is_told_by_its_name(bridge):
    told = recap(bridge, ['move "Ford the river" stat=hard', 'ama "Ford the river" 2'])
    assert "Ama rolls “Ford the river”, and it is a miss." in told


def test_mythos_world_tells_fights_fears_and_illness(mythos):
    told = recap(mythos, """
        pc Tom boxer
        npc Ghoul
        session start
        scene The crypt
        tom fight ghoul 10
        ok
        tom disease "Salt cough"
        scene The stairs
        tom injury serious Ankle
    """)  # fmt: skip
    assert "with Tom against Ghoul. Tom strikes Ghoul up close. Tom falls ill with salt cough." in told
    assert "The fight leaves Ghoul hurt.\n\n## The stairs\n\nTom is badly hurt.\n" in told
    assert told.endswith("Tom has a serious injury (Ankle) and a minor disease (salt cough).\n")


@pytest.mark.parametrize("game", ["table", "mythos"])
def test_last_time_is_the_same_text_and_then_the_reminders(game, request):
    table = request.getfixturevalue(game)
    play(table, "session start\nshare The gate fell.\nsecret It was sold.\nsession close\nsession start")
    shown = text(page(table, "last-time"))
    assert shown.count("The gate fell.") == 1
    assert (
        shown.index("The gate fell.")
        < shown.index(f"For the {table.world.game.mc} only")
        < shown.index("It was sold.")
    )


def test_a_pack_words_its_own_move(bridge, tmp_path):
    (pack := tmp_path / "haggle.toml").write_text(
        '[moves.haggle]\nname = "Haggle"\ngroup = "basic"\nstat = "hot"\ntold.strong = "beats {} down"\n'
    )
    told = recap(bridge, [f'pack add "{pack}"', "ama haggle hob 8", "rue haggle hob 4"])
    assert "Ama beats Hob down" in told
    assert "aggle" not in told


@pytest.mark.parametrize("game", GAMES)
def test_every_move_that_is_rolled_has_its_own_words_for_options_that_it_has(game):
    for move in load_packs(load_game(game)).moves.values():
        assert move.told or not move.stat, move.id
        options = [*move.options, *move.spend, *(o for each in move.each() for o in each.options or ())]
        assert set(move.told.picks if move.told else ()) <= {each.word for each in options}, move.id


def test_the_buttons_of_a_review_share_one_retelling(table, monkeypatch):
    play(table, "pc Ama bonepicker stats=1\nsession start\nama danger 3 4\nama sitch 5 6\nsession close")
    told, retell = [], review.retell
    monkeypatch.setattr(review, "retell", lambda *given: told.append(given) or retell(*given))
    for line in ("recap drop 3", "recap drop 4", "recap reword 3 Ama runs."):
        assert not table.preview(line).refusal
    assert len(told) == 1
    play(table, "strike 4")
    assert table.preview("recap drop 4").refusal


def test_a_held_move_and_its_wound_leave_no_stray_words(table):
    play(table, 'pc Ama bonepicker stats=1\nplace "Brine Well"\nsession start\nsession play')
    play(table, "move: When you drink from the Brine Well, roll+weird. On a miss, take 1 harm ap.")
    told = recap(table, ["ama drink-from-the-brine-well 1 2", "ok"])
    assert told.count("Ama is wounded") == 1
    assert "Ama is wounded and has" in told
    transcript = export(table, "transcript", None)
    assert "Ama makes a move" in transcript
    assert "…" not in transcript


def test_a_letters_dice_are_not_told(bridge):
    lines = ["love letter for Ama: Old debts. Roll+cool. On a 7-9, you get away.", "ama deliver"]
    assert "letter" not in recap(bridge, [*lines, "ama old-debts 8"])


def test_healing_between_sessions_is_told_after_how_the_session_left_them(bridge):
    told = recap(bridge, ["ama harm 1 ap", "session close", "ama wounds -1"])
    closing, afterwards = told.partition("## Where that leaves us")[2].split("## Afterwards")
    assert "Ama is wounded" in closing
    assert "Ama is healed." in afterwards
