"""What the outcome of a custom move says outright is done."""

import pytest

from tests.played import PARTY
from tests.support import check, play, sheet, warnings

FORMS = {
    "prose": "move Well: When you drink, roll+{stat}. On a 7-9, {words}.",
    "parts": 'move Well stat={stat} weak="{words}."',
    "option": 'move Well stat={stat} options="{words}; nothing" picks=1,1',
}


def rolled(table, party, words, form="prose"):
    play(table, f"{PARTY[party]}\nnpc Sarl")
    written = play(table, FORMS[form].format(stat=table.game.stats[0], words=words))
    play(table, ["ama well sarl 8", "pick 1" if form == "option" else "", "ok"])
    return written


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    ("words", "claims"),
    [
        ("take 1 harm and lose 1 keep", "Ama wounds=1 keep=1"),
        ("you suffer 2-harm", "Ama wounds=2"),
        ("take +1 forward and mark experience", "Ama forward=1"),
        ("gain two keep, and hold 3", "Ama keep=4 hold=3"),
        ("they take 2 harm", "Sarl wounds=2"),
        ("inflict 1 harm", "Sarl wounds=1"),
        ("they deal 1 harm", "Ama wounds=1"),
    ],
)
def test_a_plain_effect_is_applied(table, words, claims, form):
    assert warnings(rolled(table, "table", words, form)) == []
    check(table, f"#= {claims}")


@pytest.mark.parametrize(
    ("words", "wounds"), [("2 harm", 1), ("2-harm (ap)", 2), ("2 harm, ignoring armor", 2)]
)
def test_armor_counts_unless_the_move_says_not(table, words, wounds):
    play(table, f"{PARTY['table']}\nama armor =1\nmove Well: Roll+cool. On a 7-9, take {words}.\nama well 8")
    assert sheet(table, "Ama")["wounds"] == 0  # Help could still change the band.
    check(table, f"ok\n#= Ama wounds={wounds}")


@pytest.mark.parametrize(
    ("game", "words", "claims"),
    [
        ("delvers", "take 3 damage", "Ama sheet.hp=11"),
        ("delvers", "lose 2 HP", "Ama sheet.hp=12"),
        ("capes", "gain 1 omen", "Ama sheet.omen=1"),
        ("mythos", "mark experience", "Ama xp=1"),
    ],
)
def test_each_game_has_its_own_words(request, game, words, claims):
    rolled(table := request.getfixturevalue(game), game, words)
    check(table, f"#= {claims}")


def test_an_injury_has_the_level_that_the_move_gives(mythos):
    rolled(mythos, "mythos", "you suffer a serious injury")
    check(mythos, "show sheet ama\n#+ Injury (serious)")


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("table", "take 1 harm or lose 1 keep"),
        ("table", "if you linger, take 1 harm"),
        ("table", "take 1 harm for each day"),
        ("table", "you get +1 armor"),
        ("mythos", "take 1 harm"),
    ],
)
def test_what_is_not_sure_changes_nothing_and_is_named(request, game, words):
    table = request.getfixturevalue(game)
    assert "Kept as text" in warnings(rolled(table, game, words))[0]
    assert not table.log.find(kind="harm")


def test_a_number_that_is_given_overrules_the_text(table):
    check(table, f'{PARTY["table"]}\nmove Well stat=cool weak="Hold 1." hold=0,2\nama well 8\n#= Ama hold=2')
