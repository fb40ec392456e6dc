"""What a condition is called, diseases from the prep, and what money buys."""

import pytest

from mc_console.display import pages
from mc_console.talk.refusals import Narration
from mc_console.view.common.context import View
from mc_console.view.common.rows import Fill
from tests.support import check, play, refused, sheet
from tests.view.looking import button, page, press, text


def test_an_injury_from_a_move_asks_for_its_name_until_it_has_one(party):
    play(party, "tom fight pell 10\nok")
    asked = button(page(party, "waiting"), "name it")
    assert asked == Fill("pell condition", (("condition", "Struck by Tom"),), ("name",))
    play(party, 'pell condition struck name="Broken nose"')
    assert "called?" not in text(page(party, "waiting"))


@pytest.mark.parametrize("answer", ["edith cure disorder", "drop"])
def test_the_question_goes_with_the_condition_or_when_it_is_left_so(party, answer):
    play(party, "edith disorder minor")
    assert "What is Edith's minor disorder called?" in text(page(party, "waiting"))
    if answer == "drop":
        press(party, button(page(party, "waiting"), "leave it so"))
    else:
        play(party, answer)
    assert "called?" not in text(page(party, "waiting"))


def test_a_condition_that_is_given_a_name_asks_for_none(party):
    play(party, "edith injury minor Ankle")
    assert "called?" not in text(page(party, "waiting"))


@pytest.mark.parametrize(
    "prep",
    [
        'npc "Marsh Fever" Starts at moderate, maximum serious.\n"Marsh Fever" set kind=contagion',
        'npc "Marsh Fever" a disease\n"Marsh Fever" note Level: moderate\n"Marsh Fever" note Max: serious',
        "place Fen\nfen note Marsh Fever (moderate, up to serious): the shakes",
    ],
)
@pytest.mark.parametrize("line", ["edith catches the marsh fever", "edith disease marsh fever"])
def test_a_disease_takes_its_name_and_levels_from_the_prep(party, prep, line):
    check(party, f"""
        {prep}
        {line}
        #= Edith 'conditions.Marsh Fever=moderate'
        session start
        session close
        session start
        session close
        #= Edith 'conditions.Marsh Fever=serious'
    """)  # fmt: skip


def test_a_disease_is_caught_from_whoever_has_it_and_only_a_known_one_is_caught(party):
    check(
        party,
        "tom disease Ague level=moderate max=moderate\nedith catch ague\n#+ minor disease, rising to "
        "moderate",
    )
    assert "not a disease" in refused(party, "edith catch train")


@pytest.mark.parametrize(
    ("bought", "gear"),
    [
        ("a bribe for the clerk", []),
        ("bribing the porter", []),
        ("bribe Pell", []),
        ("the clerk's silence", []),
        ("a round of drinks", []),
        ("gear=no a word with the dean", []),
        ("a fishing rod", ["fishing rod"]),
        ("fine whisky for the night", ["fine whisky for the night"]),
        ("gear=yes a meal", ["meal"]),
    ],
)
def test_only_a_thing_goes_in_the_gear(party, bought, gear):
    play(party, f"payday\nedith buy 1 {bought}")
    assert (sheet(party, "Edith")["gear"], sheet(party, "Edith")["money"]) == (gear, [2])


def test_a_bribe_is_a_payment(party):
    check(party, "payday\nedith bribes pell 2\n#= Edith money=[1] gear=[]")


def test_love_letters_and_clocks_show_once_the_gm_has_made_one(party):
    def steps():
        return [step.name for step in pages.page(View(party), "start", None).steps]

    assert "Love letters" not in steps()
    assert "clocks" not in text([*page(party, "threats"), *page(party, "scene")]).lower()
    play(party, 'edith letter "A wire" text="Come at once."\nghoul clock Hunger')
    assert "Love letters" in steps()
    assert "Clocks" in text(page(party, "threats"))


def test_an_investigator_joins_another_in_their_scene(party):
    check(party, "scene at=Crypt tom\nscene at=Library edith\nedith joins tom\n#= Edith scene=Crypt")


@pytest.mark.parametrize("prep", ["threat Grey Lung, contagion:", 'npc "Grey Lung" a disease,'])
def test_a_disease_is_no_person_and_its_maximum_is_the_gms(party, prep):
    check(party, f"""
        {prep} starts at minor, maximum serious
        session start
        scene Dock
        edith catches grey lung
        #+ rising to serious
        #- meets
        #sees Grey Lung (minor disease, rising)
        session close
        #hidden serious
        who is alive?
        #- Grey Lung
        who have we met?
        #- Grey Lung
    """)  # fmt: skip


@pytest.mark.parametrize("caught", ["her breath", "the train", "up", "Tom"])
def test_catching_what_is_no_disease_is_story(party, caught):
    assert isinstance(party.preview(f"Edith catches {caught}").refusal, Narration)
