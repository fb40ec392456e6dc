"""Reading a move as the books write it."""

import random

import pytest

from mc_rules import move_prose
from mc_rules.move_prose import Vocabulary

WORDS = Vocabulary(
    stats={"weird": "weird", "sealegs": "legs"},
    rolled={"harm": "harm", "conditions": "conditions"},
    tracks={"stress": "stress"},
    marks={"conditions": "conditions", "angry": "angry"},
    experience=("salt",),
    no_stat="none",
)


def read(text):
    return move_prose.read("Test", text, WORDS)


def does(holder):
    return [
        " ".join(filter(None, (e.do, e.what, str(e.amount), e.to.replace("self", ""))))
        for e in holder.effects
    ]


def texts(options):
    return [option.text for option in options]


def test_a_move_in_a_real_game(table):
    text = (
        "When you drink from the well, roll+Weird. On a 10+, hold 4. On a 7–9, hold 1. On a miss, you sicken."
    )
    reading = move_prose.read("Salt well", text, Vocabulary.of(table.world))
    move = reading.move
    assert (move.stat, move.text) == ("weird", "When you drink from the well, roll+Weird.")
    assert [(each.text, does(each)) for each in move.each()] == [
        ("Hold 4.", ["hold 4"]),
        ("Hold 1.", ["hold 1"]),
        ("You sicken.", []),
    ]
    assert reading.unread == []


@pytest.mark.parametrize(
    "listed",
    [
        ": you flee; you fight; you beg. ",
        ": you flee, you fight, or you beg. ",
        ": • you flee • you fight • you beg ",
        ":\n- you flee\n- you fight\n- you beg\n\n",
    ],
)
def test_a_list_is_shared_by_the_bands_that_pick(listed):
    move = read(
        f"When cornered, roll+weird. On a 10+, choose two. On a 7-9, choose 1{listed}On a miss, ouch."
    ).move
    assert texts(move.options) == ["you flee", "you fight", "you beg"]
    assert [each.picks for each in move.each()] == [2, 1, 0]
    assert (move.weak.text, move.miss.text) == ("Choose 1:", "Ouch.")


@pytest.mark.parametrize(
    ("bands", "picks"),
    [
        ("On a hit, pick 1. On a 10+, pick 3.", [3, 1, 0]),
        ("On a hit, pick 1. On a 10+, pick 1 more.", [2, 1, 0]),
        ("10+: ask 2. 7-9: ask 1. Miss: ask 1 anyway.", [2, 1, 1]),
        ("on a 10+ pick 2, on a 7-9 pick 1.", [2, 1, 0]),
        ("On a hit, ask 2. If you are kin, ask 3, even on a miss.", [2, 2, 0]),
        ("Com 10+, escolha duas.", [2, 0, 0]),
    ],
)
def test_how_many_each_band_picks(bands, picks):
    assert [each.picks for each in read(f"Roll+weird. {bands}\n- a\n- b\n- c").move.each()] == picks


def test_who_picks_and_when_all_apply():
    reading = read(
        "Roll+weird. On a 10+, all three. On a 7-9, pick 1, and the MC picks 1. "
        "On a miss, they choose 1: a; b; c."
    )
    assert reading.move.strong.all
    assert (reading.move.weak.picks, reading.second_picks["weak"][:2]) == (1, (1, "mc"))
    assert reading.move.miss.chooser == "target"


def test_hold_is_spent_on_its_list():
    reading = read(
        "Roll+weird. On a 10+, hold 4. On a miss, ouch. Spend your hold 1 for 1 to ask: Who? Why now?"
    )
    move = reading.move
    assert (texts(move.spend), move.options, move.miss.text) == (["Who?", "Why now?"], (), "Ouch.")
    assert reading.unread == []


@pytest.mark.parametrize(
    ("words", "effects"),
    [
        ("you slip. Take −1 forward.", ["forward -1"]),
        ("take +1forward and mark salt.", ["forward 1", "xp 1"]),
        ("take +1 forward against them.", ["boon forward 1"]),
        ("they take -1 forward.", ["forward -1 target"]),
        ("take +1 ongoing until dawn.", ["boon ongoing 1"]),
        ("you get away, but mark 2 stress.", ["change stress 2"]),
        ("mark Angry; clear a condition.", ["mark angry 1", "unmark conditions 1"]),
        ("they take +2 to their roll.", ["aid 2 target"]),
        ("you escape, and hold one of them hostage.", []),
    ],
)
def test_what_is_said_outright_becomes_effects(words, effects):
    reading = read(f"Roll+weird. On a 10+, {words}")
    assert does(reading.move.strong) == effects
    assert does(reading.move.weak) == []


@pytest.mark.parametrize(
    "words",
    [
        "If you run, take +1 forward.",
        "You may mark stress.",
        "Mark salt, mark stress, or take +1 forward.",
        "They hold 1 over you.",
        "Take +1 ongoing to find them.",
        "You suffer 2-harm.",
        "When you next sleep, mark salt.",
    ],
)
def test_a_rule_that_is_not_acted_on_is_named(words):
    reading = read(f"Roll+weird. On a 10+, it works. {words}")
    assert (does(reading.move.strong), reading.unread) == ([], [words])


@pytest.mark.parametrize(
    ("words", "stat", "unknown"),
    [
        ("roll + Sea Legs to stand", "legs", ""),
        ("roll with WEIRD", "weird", ""),
        ("roll+conditions marked", "conditions", ""),
        ("roll+harm suffered", "none", "harm suffered"),
        ("roll+wierd", "none", "wierd"),
        ("roll away", "", ""),
    ],
)
def test_what_is_rolled(words, stat, unknown):
    reading = read(f"When you fall, {words}.")
    assert (reading.move.stat, reading.unknown_stat) == (stat, unknown)


def test_a_move_with_no_roll():
    assert does(read("When you pray, hold 2.").move.strong) == ["hold 2"]
    [raised] = read("You get +1 Weird (max +3).").move.on_take
    assert (raised.do, raised.what, raised.max) == ("stat", "weird", 3)
    assert len(read("When you pray, hold 2. When you sin, mark salt.").unread) == 2


def test_any_jumble_of_phrases_is_read():
    pieces = (
        "roll+weird|On a 10+|on a miss|7-9:|choose 2|:|;|.|,|?|•|\n|- |hold 3|spend hold|they|+1|for PCs|or| "
    )
    chance = random.Random(1)
    for _ in range(400):
        text = " ".join(chance.choices(pieces.split("|"), k=chance.randint(0, 14)))
        move = read(text).move
        assert all(move.options or each.options for each in move.each() if each.picks), text
