"""A move's card holds everything needed to read the move aloud, and a search finds it by any of that."""

import re

import pytest

from mc_console.display import menus
from mc_console.tui.dialogs.searching import search
from mc_console.view.common.context import View
from mc_console.view.common.rows import Fill
from mc_console.view.moves import card
from mc_rules import load_packs
from mc_rules.core.entities import Campaign
from mc_rules.core.state import State, World
from mc_rules.games import load_game
from tests.view.looking import id_of, text

LABELS = {"10+": "10+", "7-9": "7–9", "miss": "miss", "12+": "12+"}


def world_of(game, *packs):
    game = load_game(game)
    return World(State([Campaign(name="Cards", game=game.id)]), load_packs(game, packs), game)


FALLEN, MYTHOS = world_of("fallen-empires"), world_of("mythos-world")


def card_of(key, world=FALLEN):
    return text(card.rows(world, world.move(key)))


def band_of(key, band, world=FALLEN):
    return next(line for line in card_of(key, world).splitlines() if line.startswith(LABELS[band])).lower()


@pytest.mark.parametrize("world", [FALLEN, MYTHOS], ids=lambda world: world.game.id)
def test_every_card_shows_each_text_number_and_list(world):
    for key, move in world.content.moves.items():
        shown = card_of(key, world)
        results = [*move.each(), *(move.versus_pc.each() if move.versus_pc else ())]
        led_to = [world.move(e.what) for e in move.every_effect() if e.do in ("use", "ask")]
        lists = [move.options, move.spend, *(r.options or () for r in results)]
        lists += [each.options for each in led_to]
        for each in (move, *results, *(option for options in lists for option in options)):
            # The waylaid can never submit, so that option is rightly left out.
            assert each.text in shown or (key, each.word) == ("waylay", "submit"), key
        for band in ("10+", "7-9", "miss") if move.stat else ():
            result = move.result(band)
            if result.picks and not result.all:
                assert re.search(rf"chooses? (up to )?{result.picks}\b", band_of(key, band, world)), key
            for effect in result.effects:
                wanted = {"hold": f"hold {effect.amount}", "forward": f"+{effect.amount} forward"}
                if effect.do in wanted:
                    assert wanted[effect.do] in band_of(key, band, world).replace("holds", "hold"), key
        assert bool(re.search(r"^12\+", shown, re.MULTILINE)) == bool(move.advances_with and move.stat), key


@pytest.mark.parametrize(
    ("key", "band", "said"),
    [
        ("heal", "10+", "you choose 2. they are left with 3 wounds at most"),
        ("heal", "7-9", "you choose 1. they are left with 3 wounds at most"),
        ("guard", "10+", "choose 1"),
        ("guard", "12+", "choose 2"),
        ("seize", "12+", "choose 4"),
        ("bait", "miss", "the mc chooses 1"),
        ("fly", "10+", "they choose 1. only options 1 and 2 are open"),
        ("hypnotic", "miss", "they hold 2 over you"),
        ("bonefeel", "10+", "+1 forward. you hold 1"),
        ("bonefeel", "miss", "the mc holds 1"),
    ],
)
def test_a_bands_numbers_are_the_sheets(key, band, said):
    assert said in band_of(key, band)


def test_an_option_that_no_band_offers_is_left_out():
    assert "They submit" in card_of("fly")
    assert "They submit" not in card_of("waylay")


def test_only_a_strong_guard_chooses():
    assert "choose" not in band_of("guard", "7-9")


def test_a_card_has_its_follow_ups_in_the_bands_that_reach_them():
    assert "Spend 2 devotion" in card_of("heal")
    assert "recover in agony" in card_of("heal")
    assert "goes deep" in card_of("augury")
    assert "solid guarantee" in card_of("manipulate")
    assert "solid guarantee" not in card_of("gift")


def test_hypnotic_lists_what_its_subject_spends_apart_from_what_its_holder_does():
    subjects, holders = card_of("hypnotic").split("Only the holder")
    assert [re.findall(r"^  (\d) ", part, re.MULTILINE) for part in (subjects, holders)] == [
        ["1", "2", "3", "4"],
        ["5", "6"],
    ]


def test_a_homebrew_card_gets_the_numbers_that_its_text_leaves_out(tmp_path):
    (pack := tmp_path / "omens.toml").write_text("""
        [moves.omen]
        name = "Omen"
        stat = "weird"
        strong = { text = "You see it all.", picks = 2, effects = [{ do = "hold", amount = 3 }] }
        weak = { text = "Hold 1.", effects = [{ do = "hold" }, { do = "use", what = "echo" }] }
        miss.effects = [{ do = "ongoing", amount = -1 }]
        options = [{ word = "who", text = "Who" }, { word = "when", text = "When" }]

        [moves.echo]
        name = "Echo"
        group = "follow-up"
        strong = { text = "It comes again.", effects = [{ do = "use", what = "echo" }] }
    """)
    assert card_of("omen", world_of("fallen-empires", pack)).splitlines() == [
        "10+  You see it all. You choose 2. You hold 3.",
        "  1 Who",
        "  2 When",
        "7–9  Hold 1.",
        "miss You take −1 ongoing.",
        "",
        "Leads to: Echo",
        "It comes again.",
    ]


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("revive", "Revive the dead"),
        ("light wounds", "Tend light wounds"),
        ("babble", "Devote yourself to the wounded"),
        ("who is in charge", "Read a situation"),
        ("seize", "Seize by force"),
    ],
)
def test_a_search_finds_follow_ups_and_the_words_of_options(party, typed, first):
    assert search(menus.menu(View(party), "moves", None).items, typed)[0].label == first


def test_a_follow_up_is_made_by_its_own_line_or_by_the_move_that_leads_to_it(party):
    found = {item.label: item.action for item in menus.menu(View(party), "moves", id_of(party, "Ama")).items}
    assert found["Revive the dead"] == Fill("ama revive")
    assert found["Tend light wounds"] == Fill("ama heal")
