"""Over generated documents: nothing is dropped, nothing hidden is told, and an export comes back whole."""

import random
import re
from itertools import count

import pytest

from mc_console.commands.opening import create_table
from mc_console.line.tokens import quote
from mc_console.transfer.exporting import export
from mc_console.transfer.prep.opening.files import open_source
from mc_console.transfer.prep.reading.documents import find
from mc_console.transfer.prep.reading.reader import Corrections
from mc_rules.core.entities import Prepared
from mc_rules.core.story import Note
from tests.rounds import rounds

# In a shape, N is a name, W some words and H some hidden words. Each word is made up, and is used only once.
SHAPES = [
    "# N", "## N", "### N", "## NPCs", "## Clues", "## Clues", "### Places", "## Front: N", "## Description",
    "## Stats", "### Countdown", "## Player characters", "## Session 2", "## Custom moves", "N\n---", "NPCS",
    "**N**", "**N** - W", "**N:** W", "Cast:", "Cast: N, N", "W:", "W.", "W.", "W, and the PCs W.", "N: W",
    "N - W", "- N", "- W.", "- N: W", "- **N** (W) W", "  - W", "\t- N", "  W.", "1. W", "• N, W", "- [ ] W",
    "- [x] W", "Name: N", "Description: W", "- **Where:** N", "Impulse: to W", "Armor: 1", "Gear: W, W",
    "Type: npc", "aka: N", "*Monster: Beast (motivation: W)*", "Day: W\nDusk: W\nMidnight: W",
    "3:00 W\n9:00 W", "Clock: N 2/6 W", "When you W, roll+cool.\n- On a 10+, W.\n- On a 7-9, W.",
    "I wonder W?", "> W", "> [!note] W", "> [!tip] N\n> - W", "| Name | N |\n|-|-|\n| N | W |\n| | W |",
    "| | |\n|-|-|\n| Voice | W |\n| N | W |", "| N | N |\n|-|-|",
    "<table><tr><td>Day</td><td>W</td></tr><tr><td>N</td><td>W</td></tr></table>", "```\nW\n```",
    "```yaml\nW: W\n```", "==W== [[N|W]] [W](https://example.org)", "**N:** W | **N:** W", "W [N:: W]", "---",
    "#W",
]  # fmt: skip
HIDDEN = [
    "%%H%%", "%%\nH\n\n# H\n%%", "<!-- H -->", "||H||", ">!H!<",
    '<section class="secret"><p>H</p>H</section>', "(GM only: H)", "**Secret:** H", "Keeper only: H. H.",
    "[Secret: H]", "\n> [!secret]- H\n> H\n> - H", "\nSecret: H\nH.",
    "<details><summary>Spoiler</summary>H</details>", "\n\n**GM only:**\n- H\n- H",
]  # fmt: skip


def document(chance):
    """Returns a text, all its made-up words, and the hidden ones among them."""
    numbers, hidden = count(), set()

    def word():
        return "zq" + "".join("abcdefghij"[int(digit)] for digit in f"{next(numbers):04}")

    def fill(found):
        words = [word() for _ in range(chance.randint(1, 2 if found[0] == "N" else 12))]
        if found[0] == "H":
            hidden.update(words)
        return " ".join(words).title() if found[0] == "N" else " ".join(words)

    lines = []
    for shape in chance.choices(SHAPES, k=chance.randint(3, 25)):
        can_end_in_a_secret = not shape.endswith(("|", "`", "-", ">")) and not shape.startswith(">")
        secret = f" {chance.choice(HIDDEN)}" if can_end_in_a_secret and chance.random() < 0.25 else ""
        lines.append(shape + secret + chance.choice(["\n", "\n\n"]))
    text = re.sub(r"\b[NWH]\b", fill, "".join(lines))
    return text, set(re.findall("zq[a-j]{4}", text.lower())), hidden


@pytest.mark.parametrize("name", ["prep.md", "NPCs/Hob Gray.md", "Clues/Bent key.md", "clues.txt"])
def test_every_word_is_kept_and_no_hidden_one_can_be_told(table, file, tmp_path, name):
    chance = random.Random(name)
    for attempt in range(rounds(15)):
        text, words, hidden = document(chance)
        source = open_source(tmp_path / file(name, text))
        assert set(find(source, Corrections()).uses) == set(range(1, source.pieces + 1)), text
        with create_table(tmp_path / f"{attempt}.db", table.game.id, "Empty") as empty:
            empty.enter(f'import "{name}"')
            kept = export(empty, "prep").lower()
            assert {word for word in words if word not in kept} == set(), text
            told = [(who.every_name, who.description, who.clocks) for who in empty.world.all(Prepared)]
            assert {word for word in hidden if word in str(told).lower()} == set(), text
            assert empty.enter(f'import "{name}"').entry is None, text


FRAGMENTS = [
    "plain words", "Secret: x", "GM only - y", "(keeper only)", "%%a%%", "||b||", ">!c!<", "<!-- d -->",
    "==e==", "^block", "[k:: v]", "Health: 9 Armor: 1", "• bullet", "- item", "1. one", "# head",
    "**Bold:** b", "| a | b |", "When you run, roll+cool. On a 7-9, stop.", "I wonder why?",
    "ends in a colon:", "back\\", "Day: x", "---", "![p](q.png)", "[[Hob]]", "{% t %}", "`=this`", "Hob (PC)",
    "Clock: 2/6", "collapsed:: true", "#tag", "a -> b",
]  # fmt: skip


def awkward_text(chance):
    parts = chance.choices(FRAGMENTS, k=chance.randint(1, 5))
    return "".join(part + chance.choice([" ", "\n", "\n\n", "\n\n\n", "\n  "]) for part in parts).strip()


def texts_of(table):
    notes = [(table.world.name(note.about), note.text) for note in table.world.all(Note)]
    secrets = table.log.entries(table.log.find(kind="secret"))
    return (
        {who.name: (who.description, who.stakes) for who in table.world.all(Prepared)},
        sorted(set(notes)),
        sorted({event.text for entry in secrets for event in entry.events if event.kind == "secret"}),
    )


@pytest.mark.parametrize(("format", "path"), [("prep", "out.md"), ("vault", "out")])
def test_any_text_comes_back_with_its_paragraphs(table, file, tmp_path, format, path):
    chance = random.Random(format)
    for number in range(rounds(20)):
        name = f"Zq{'abcdefghij'[number % 10]} {number}"
        table.enter(f'{chance.choice(["npc", "place", "front", "clue"])} "{name}"')
        table.enter(f'"{name}" set description={quote(awkward_text(chance), always=True)}')
        table.enter(f'"{name}" note {quote(awkward_text(chance), always=True)}')
        table.enter(f"secret {quote(f'{name} {awkward_text(chance)}', always=True)}")
    table.enter(f"export {format} {path}")
    assert table.enter(f"import {path}").entry is None
    with create_table(tmp_path / "empty.db", table.game.id, "Empty") as empty:
        empty.enter(f"import {path}")
        assert texts_of(empty) == texts_of(table)
