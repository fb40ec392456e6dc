"""What is read from an MC's own sentences."""

import pytest

from mc_console.commands import importing
from mc_rules.core.entities import Prepared
from mc_rules.core.story import Clue
from mc_rules.story import notes
from tests.support import play, sheet
from tests.view.looking import page, text

PREP = """# Session 1 prep

## Front: The Drowned Choir
They want the wells. Stakes: will the town be sold?

## People
- **Dog Tooth** (warlord: alpha wolf) - runs the gate gang, 1-armor, carries a 2-harm spear
- **Sister Ilse** (landscape painter) - a nun. I wonder what she saw.

## I wonder
- Will Ilse forgive him?
- Who drinks last?
"""


def named(table, name):
    return table.world.get(table.world.state.names[name], Prepared)


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("prep.md", "## Clues\n- A coin lies in the old strongbox (points to the Choir)"),
        ("prep.md", "## Clues\n- Coin (points to the Choir)"),
        ("prep.md", "## Clues\n- **Coin**: in the strongbox -> points to the Choir"),
        ("prep.md", "## Clues\n### Coin\nIn the strongbox [points to the Choir]."),
        ("clues.csv", "Clue,Where\nCoin → points to the Choir,Mill"),
    ],
)
def test_a_clues_aside_is_a_private_note(table, file, name, written):
    play(table, f"import {file(name, written)}\nreveal coin")
    (clue,) = table.world.all(Clue)
    assert "Choir" not in text(page(table, "players"))
    assert [note.text for note in notes.notes_on(table.world, clue)] == ["points to the Choir"]


def test_an_exported_clue_keeps_its_own_brackets(table, file):
    play(table, "clue Coin: stamped with a bell (cracked)\nexport prep out.md\nundo\nimport out.md")
    assert named(table, "Coin").description == "stamped with a bell (cracked)"


def test_prose_gives_a_kind_numbers_and_stakes(table, file):
    play(table, f"import {file('prep.md', PREP)}")
    dog, ilse = named(table, "Dog Tooth"), named(table, "Sister Ilse")
    assert (dog.kind, dog.armor, dog.harm, ilse.kind) == ("warlord", 1, 2, "")
    assert ilse.stakes == ["I wonder what she saw.", "Will Ilse forgive him?"]
    assert named(table, "The Drowned Choir").stakes == ["will the town be sold?", "Who drinks last?"]
    assert "Who drinks last?" in text(page(table, "loose-ends"))


@pytest.mark.parametrize(
    ("written", "size", "armor", "gear"),
    [
        ("carries a longsword and a grudge", "individual", 0, ["longsword"]),
        ("tax collector, armor 1, carries a sword. Coward.", "individual", 1, ["Sword"]),
        (
            "a guard (armour: 2), armed with a battle-axe and a dagger",
            "individual",
            2,
            ["Battle-axe", "Dagger"],
        ),
        ("(small gang, 2-harm, 1-armor), raiders", "small", 1, []),
        ("raiders (2-harm gang medium 1-armor)", "medium", 1, []),
        ("a large war-band, harm 3 armor 2", "large", 2, []),
        ("leads a small gang, and carries a grudge", "individual", 0, []),
        ("boss of the Dogs, a small gang", "individual", 0, []),
        ("fears a large mob, and sold his armor 2 years ago", "individual", 0, []),
    ],
)
def test_prose_gives_a_size_armor_and_gear_however_it_is_put(table, file, written, size, armor, gear):
    path = file("prep.md", f"## People\n- **Vole**: {written}")
    play(table, f"import {path}\nimport {path}")
    vole = named(table, "Vole")
    assert (vole.size, vole.armor, [item.name for item in vole.gear]) == (size, armor, gear)


def test_the_list_shows_what_was_read_from_prose(table, file):
    path = file("prep.md", "## People\n- **Dogs**: small gang, armor 1, carrying a grudge")
    _, review = importing.Import(table, path).review(importing.request_for(path))
    (row,) = [row for row in review.rows if row.name]
    assert row.detail.startswith("armor 1, size small · ")


def test_a_title_over_a_whole_prep_is_no_place(table, file):
    play(table, f"import {file('prep.md', PREP.replace('Session 1 prep', 'The Salt Road'))}")
    assert "The Salt Road" not in table.world.state.names
    assert named(table, "Dog Tooth").at is None


@pytest.mark.parametrize("ending", ["(found in Old Mill)", "(at the old mill)", "Found at the Old Mill."])
def test_a_clue_that_ends_with_a_place_is_there(table, file, ending):
    written = f"## Places\n- The Old Mill\n## Clues\n- **Coin**: It is wet. {ending}"
    play(table, f"import {file('prep.md', written)}")
    coin = named(table, "Coin")
    assert (coin.description, coin.at) == ("It is wet.", named(table, "The Old Mill").id)


def test_a_clue_keeps_an_ending_that_names_no_place_of_the_file(table, file):
    written = "## Clues\n- **Coin**: It is wet. Found in a fish."
    play(table, f"import {file('prep.md', written)}")
    assert named(table, "Coin").description == "It is wet. Found in a fish."


@pytest.mark.parametrize(
    "block",
    [
        "Attack: moderate. Fear: serious. Weakness: salt. Lair: a cave.",
        "**Attack:** moderate | **Fear:** serious | **Weakness:** salt. Lair: a cave",
        "Attack: moderate.\n\nFear: serious.\n\nWeakness: salt. Lair: a cave",
    ],
)
def test_a_stat_block_gives_each_of_its_fields(mythos, file, block):
    written = f"## Monsters\n### Ghoul\n{block}"
    play(mythos, f"import {file('prep.md', written)}")
    ghoul = named(mythos, "Ghoul")
    assert (sheet(mythos, "Ghoul")["attack"], sheet(mythos, "Ghoul")["fear"]) == ("moderate", "serious")
    assert [note.text for note in notes.notes_on(mythos.world, ghoul)] == ["Weakness: salt. Lair: a cave"]


def test_the_list_names_only_the_fields_that_will_be_set(mythos, file):
    path = file("prep.md", "## Monsters\n### Ghoul\nAttack: claws. Fear: serious")
    _, review = importing.Import(mythos, path).review(importing.request_for(path))
    assert review.rows[-1].made == "note, fear → Ghoul"
