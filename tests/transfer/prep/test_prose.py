"""What is read from an MC's own sentences."""

import pytest

from mc_rules.core.entities import Prepared
from mc_rules.core.story import Clue
from mc_rules.story import notes
from tests.support import play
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
