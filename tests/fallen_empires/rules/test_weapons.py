"""Every weapon on the sheets at all eight distances."""

import pytest

from tests.fallen_empires.rules.bench import PACK, seated

DISTANCES = ("range", "long-throw", "thrown", "field", "hand-to-hand", "infighting", "brawling", "intimate")

# The harm at each distance, far to near; the distance that it prefers; and the weapons.
HARM = [
    ("00032222", "field", "bastard-sword battle-axe war-mace greatsword poleaxe staff-sword spiked-flail"),
    ("00033222", "field", "sword"),
    ("00023222", "hand-to-hand",
     "fighting-baton short-sword cudgel shod-cudgel weighted-chain jeweled-skull-pick jewel-hilted-sword"),
    ("00023322", "hand-to-hand", "cat-gutter"),
    ("00022322", "infighting", "dagger antique-dagger ornate-dagger gold-hilted-dagger"),
    ("00022232", "brawling", "fighting-knife head-breaker glass-edge-knife hidden-knives hidden-blades"),
    ("00022223", "intimate", "misericorde"),
    ("00022222", "hand-to-hand",
     "staff battle-pick lance distinctive-dagger distinctive-sword distinctive-hand-weapon"),
    ("22011111", "range", "crossbow shortbow recurved-bow hunting-bow"),
    ("02221111", "thrown", "blades-of-darkness throwing-daggers throwing-knife skewers-of-glass"),
]  # fmt: skip
WEAPONS = {name: (harm, prefers) for harm, prefers, names in HARM for name in names.split()}
PIERCING = {"battle-pick", "crossbow", "blades-of-darkness", "skewers-of-glass"}


def harms(bench, flags="", who="rue"):
    found = ""
    for distance in DISTANCES:
        found += str(
            bench.copy().run([f"{who} vs sarl {distance}", f"{who} hit sarl {flags}", "ok"])["Sarl"].wounds
        )
    return found


def test_the_table_has_every_weapon():
    assert set(WEAPONS) == {key for key, gear in PACK.gear.items() if gear.kind == "weapon"}


@pytest.mark.parametrize("weapon", WEAPONS)
def test_harm_at_each_distance(weapon):
    assert harms(seated(f"rue gear {weapon}")) == WEAPONS[weapon][0]


@pytest.mark.parametrize("weapon", WEAPONS)
def test_the_distance_that_it_sets_and_whether_armor_counts(weapon):
    bench = seated(f"rue gear {weapon}\nsarl gear misericorde\nsarl armor =5\nrue hit sarl")
    assert f"At {WEAPONS[weapon][1]}," in bench.said
    assert bench.run("ok")["Sarl"].wounds == (2 if weapon in PIERCING else 0)


@pytest.mark.parametrize(
    ("weapons", "setup", "flags", "harm"),
    [
        ("shortbow recurved-bow hunting-bow", "", "aimed", "33011111"),
        ("crossbow", "", "aimed", "22011111"),
        ("throwing-daggers throwing-knife", "", "waylay", "03331111"),
        ("lance", "rue mount horse\nrue ride\nsarl ride", "", "00033333"),
        ("poleaxe staff-sword", "rue take knight-killer\nsarl ride", "", "00033333"),
        ("lance", "rue take knight-killer\nsarl ride", "", "00022222"),
    ],
)
def test_deadly_occasions(weapons, setup, flags, harm):
    for weapon in weapons.split():
        assert harms(seated(f"rue gear {weapon}\n{setup}"), flags) == harm


def test_bare_hands():
    assert harms(seated()) == "00011111"


@pytest.mark.parametrize(
    ("reach", "harm"), [("reach", "00044444"), ("thrown", "04444444"), ("ranged", "44044444")]
)
def test_a_harm_rating(reach, harm):
    assert harms(seated(f"npc Brute harm=4 range={reach}"), who="brute") == harm


def test_a_distinctive_weapon_takes_its_chosen_tags():
    bench = seated("rue gear distinctive-hand-weapon deadly=field ap\nsarl armor =2")
    assert harms(bench) == "00032222"
