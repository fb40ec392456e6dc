"""The shipped packs speak in one voice: "you" is always the player, and whoever runs the game is named."""

import re

import pytest

from mc_rules import load_packs
from mc_rules.games import load_game

GAMES = {"fallen-empires": "MC", "mythos-world": "GM"}
PACKS = {game: load_packs(load_game(game)) for game in GAMES}
TO_THE_MC = re.compile(r"(^|[.:] )(make your move|offer|reveal|tell them|say who or what)\b", re.IGNORECASE)
THE_ROLLER = re.compile(
    r"\bthe (player|roller|attacker|speaker|healer|mystic|nightshade|wolfshead|partner)\b", re.IGNORECASE
)
YOU = re.compile(r"\b(you|yours?|yourself)\b", re.IGNORECASE)


def results(move):
    return [*move.each(), *(move.versus_pc.each() if move.versus_pc else ())]


def texts(move):
    options = [*move.options, *move.spend, *(o for result in results(move) for o in result.options or ())]
    return [each.text for each in (move, *results(move), *options) if each.text]


@pytest.mark.parametrize("game", GAMES)
def test_no_move_gives_the_mc_orders_or_speaks_of_its_player_as_another(game):
    other_title = next(title for title in GAMES.values() if title != GAMES[game])
    for move in PACKS[game].moves.values():
        for text in texts(move):
            assert not TO_THE_MC.search(text), text
            assert not THE_ROLLER.search(text), text
            assert not re.search(rf"\b{other_title}\b|\bap\b", text), text


@pytest.mark.parametrize("game", GAMES)
def test_the_player_is_never_told_to_choose_what_another_chooses(game):
    for move in PACKS[game].moves.values():
        for result in (result for result in results(move) if result.picks and result.chooser != "player"):
            assert not re.search(r"\byou (may )?(pick|say|decide)\b|^(pick|choose)", result.text.lower()), (
                move.id
            )


@pytest.mark.parametrize("game", GAMES)
def test_every_band_of_a_roll_says_whom_it_is_about(game):
    named = re.compile(rf"\bthe {GAMES[game]}\b|\b(they|their|NPC)\b", re.IGNORECASE)
    for move in (move for move in PACKS[game].moves.values() if move.stat):
        for text in filter(None, (result.text for result in results(move))):
            assert YOU.search(text) or named.search(text), text


@pytest.mark.parametrize("game", GAMES)
def test_what_is_for_the_mc_never_says_you(game):
    pack = PACKS[game]
    prep = [text for kind in pack.threats.values() for text in (kind.text, *kind.impulses, *kind.moves)]
    assert [text for text in (*pack.mc_moves, *prep) if YOU.search(text)] == []


def test_a_swap_says_which_stat_is_rolled_instead_of_which():
    pack = PACKS["fallen-empires"]
    for move in pack.moves.values():
        for swap in (trait for trait in move.traits if trait.does == "swap"):
            usual = swap.instead_of or pack.moves[swap.moves[0]].stat
            assert f"{swap.what} instead of {usual}" in move.text.lower(), move.id
            assert "roll" in move.text.lower()


def test_an_options_other_words_are_its_alone():
    for move in (move for pack in PACKS.values() for move in pack.moves.values()):
        for options in (move.options, move.spend, *(result.options or () for result in results(move))):
            words = [word for option in options for word in option.also]
            assert len(words) == len(set(words)), move.id
