"""Every playbook from creation to retirement."""

import pytest

from mc_console.games.fallen_empires.characters.creation import WIZARD
from mc_console.games.shared import ticks
from mc_console.view.common.phone_parts import Player
from tests.fallen_empires.rules.bench import GRAMMAR, PACK, Bench
from tests.fallen_empires.rules.ledger import ledger, moved, stated

# Starting keep, two moves, gear, and the options of a holding.
CREATION = {
    "bonepicker": (2, "canny detachment", "dagger cauter", ""),
    "child-of-battle": (4, "ice-cold merciless", "recurved-bow hidden-blades throwing-daggers", ""),
    "mesmerast": (8, "psychic-delve unworldly-senses", "violation-glove the-flayed-nerve hidden-knives", ""),
    "wolfshead": (2, "", "lance sword dagger mail-coat", "war-band medium rich loose"),
    "sword-master": (2, "bloodcrazed no-fool-i", "poleaxe sword shortbow staff hide-cape", ""),
    "strongholder": (
        0,
        "",
        "sword dagger mail-coat",
        "stronghold horses many raiding walls market lazy cult",
    ),
    "hocus": (4, "frenzy sanctified", "staff", "followers cult travel commerce joyous wine"),
    "mystic": (6, "wisdom bonefeel", "cudgel", "space birds garden pool relic"),
    "nightshade": (2, "lost hypnotic", "hunting-bow blade-turning-spell silk-veil glass-lens", ""),
}

OTHERS = ("other knight-killer", "other seeing-souls")
HOLDING = "holding stronghold wealth small"
# In the sheets' order: a stat and its cap, a move, a holding with its move and band, or an option.
IMPROVEMENTS = {
    "bonepicker": ("sharp 3", "cool 2", "hard 2", "hard 2", "weird 2", "own still-room", "own necromancer",
                   "acolyte", *OTHERS),
    "child-of-battle": ("hard 2", "hot 2", "sharp 2", "weird 2", "own like-the-viper",
                        "own perfect-instincts", "ally", "holding war-band leadership small", *OTHERS),
    "mesmerast": ("cool 2", "sharp 2", "hard 2", "hard 2", "own whispering-malice",
                  "own alien-and-compelling", "own invested-surrogate the-crown-of-peace", HOLDING, *OTHERS),
    "wolfshead": ("hard 3", "cool 2", "sharp 2", "weird 2", "weird 2", "option weapons", "option armor",
                  HOLDING, *OTHERS),
    "sword-master": ("cool 2", "hot 2", "sharp 2", "weird 2", "own cauterer", "own knight-killer",
                     "holding war-band bloody-crowned small", HOLDING, "other canny", "other lost"),
    "strongholder": ("hard 3", "weird 2", "cool 2", "hot 2", "sharp 2", "option armory", "option large",
                     "erase lazy", *OTHERS),
    "hocus": ("cool 2", "hard 2", "sharp 2", "own charismatic", "own seeing-souls", "option frugal",
              "option augury", HOLDING, "other canny", "other lost"),
    "mystic": ("cool 2", "hard 2", "sharp 2", "own implacable", "own things-speak",
               "holding war-band leadership small", "option altar tree", "option shrine spring", *OTHERS),
    "nightshade": ("cool 2", "cool 2", "hard 2", "sharp 2", "own radiant-passion", "own artful-and-gracious",
                   "holding followers fortunes", "holding war-band bloody-crowned small", *OTHERS),
}  # fmt: skip


def created(playbook):
    _, moves, gear, options = CREATION[playbook]
    lines = [f"pc Kay {playbook} stats=1", *(f"kay take {move}" for move in moves.split())]
    lines += [*(f"kay gear {item}" for item in gear.split()), f"kay option {options}" if options else ""]
    return Bench().run(lines)


@pytest.mark.parametrize("playbook", PACK.playbooks)
def test_creation_fills_every_list(playbook):
    bench = created(playbook)
    world, kay = bench.world, bench["Kay"]
    left_for_later = ("Mount", "Highlights")
    asked = [
        each for each in WIZARD.questions(Player(world, kay, GRAMMAR)) if each.title not in left_for_later
    ]
    assert "Gear" in [each.title for each in asked]
    assert [text for each in asked for text in ticks.amiss(each.fields, each.title)] == []
    assert (kay.keep, kay.devotion) == (CREATION[playbook][0], 6 if playbook == "bonepicker" else 0)


def improve(bench, number, kind, words):
    asks = kind in ("own", "other", "option", "erase")
    bench.run(["kay xp +5", f"kay improve {number} {' '.join(words) if asks else ''}"])
    kay = bench["Kay"]
    if kind in ("own", "other"):
        assert set(words) <= set(kay.moves)
    elif kind in ("option", "erase"):
        assert [word in kay.holdings[0].options for word in words] == [kind == "option"] * len(words)
    elif kind == "holding":
        holding, move, *size = words
        band = bench.world.state.entities.get(kay.holding(holding).band)
        assert move in kay.moves
        assert ([(band.size, band.riding)] if band else []) == [(each, False) for each in size]
    elif kind == "ally":
        assert bench["Kay's ally"].ally
    else:
        assert kay.acolyte


def raise_stat(bench, number, stat, cap):
    at_cap = bench.copy().run(f"kay set {stat}={cap}\nkay xp +5\nkay improve {number}\n#? no higher")
    assert at_cap["Kay"].stats[stat] == cap
    bench.run(f"kay set {stat}={cap - 1}\nkay xp +5")
    before = ledger(bench)
    assert moved(before, ledger(bench.run(f"kay improve {number}"))) == stated(f"Kay.{stat}+1")


@pytest.mark.parametrize("playbook", PACK.playbooks)
def test_every_improvement_once(playbook):
    bench = created(playbook)
    for number, text in enumerate(IMPROVEMENTS[playbook], 1):
        kind, *words = text.split()
        if kind in bench["Kay"].stats:
            raise_stat(bench, number, kind, int(words[0]))
        else:
            improve(bench, number, kind, words)
        bench.run(f"#= Kay improvements_due=0\n#! kay improve {number} | already taken")
    other = "sword-master" if playbook == "mesmerast" else "mesmerast"
    bench.run(f"""
        kay xp +30
        kay set hot=2
        kay improve 11 hot
        #= Kay stats.hot=3
        kay improve 13 Dee {other}
        #~ choose one of the playbook's stat lines
        #= Dee playbook={other}
        #! kay improve 16 | first three
        #! kay improve 15 fly waylay grasp | different
        kay improve 15 fly person grasp
        kay improve 16
        #= Kay advanced=fly,person,grasp,danger,battle,seduce,sitch
        kay improve 14 {other}
        #= Kay playbook={other} stats.hot=3
        kay improve 12
        #= Kay retired=true improvements_due=0
    """)


def test_the_last_six_open_after_five_others():
    bench = created("wolfshead").run(["kay xp +30", *(f"kay improve {n}" for n in range(1, 5))])
    bench.copy().run("kay improve 11 hot\n#? last six")
    bench.run("kay improve 5\nkay improve 11 hot\n#= Kay stats.hot=0")
