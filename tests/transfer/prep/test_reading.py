"""What is found in files of many shapes. The files in `shapes` are model-written."""

import random
from pathlib import Path

import pytest

from mc_rules import Refusal
from mc_rules.core import limits
from mc_rules.core.entities import Threat
from tests.rounds import rounds
from tests.support import check, entities, refused
from tests.transfer.prep.reading import by_kind, read

HERE = Path(__file__).parent
SHAPES = {
    "dangers.md": {
        "front": ["The Long Thaw"],
        "person": ["Hedda Rimewright", "Pim", "The Meltwater Choir", "Ulla Voss", "Baron Skarn"],
        "move": ["Beg at the gate"],
    },
    "apocalypse.md": {"front": ["Thirst"], "person": ["Dustwich", "The Dry Cough"]},
    "mystery.md": {
        "front": ["The Lantern Eel"],
        "person": ["Old Wick", "Elvers", "Nan Pettifer", "Constable Dray"],
        "place": ["The Gasworks", "Lock Nine"],
        "clue": [
            "The lamps went out in order, going upstream",
            "The lamps went out in order, going by the log",
            "Cold oil",
        ],
    },
    "Session 3.md": {
        "clue": ["The miller has two sets of books"],
        "place": ["Weir House"],
        "person": ["Dunna Reed", "Corporal Hask"],
    },
    "NPCs.md": {
        "person": ["Sergeant Oake", "Private Linnet", "Bram Tull", "Essie", "Yarrow", "Quill the Lesser"],
        "place": ["Saltgate Market"],
    },
    "capitals.txt": {
        "person": ["Captain Roake", "Sister Ninne", "Tobb"],
        "place": ["The Wharf", "Roake's Cabin"],
        "clue": ["A wet bootprint on the ceiling", "The manifest has been altered"],
    },
    "worksheet.txt": {"front": ["THE DRY SEASON"], "person": ["Varn", "The Mudflats"]},
    "labels.txt": {
        "person": ["Ezra Boone", "Mrs. Adelaide Finch", '"Doc" Murphy'],
        "place": ["Boone's office", "Finch boarding house"],
        "clue": ["bloody handkerchief", "train ticket to Arkham"],
        "front": ["Labels"],
    },
    "compass.md": {
        "person": ["The Ash Riders", "Mother Ketch", "Dunstan Vole"],
        "place": ["The Old Mill"],
    },
    "roster.txt": {"person": ["Sarl", "Oss", "Mother Gall", "Old Tam"]},
    "bold.md": {
        "person": ["Jon Tarn", "Mirelle"],
        "place": ["Frost Abbey"],
        "clue": ["Footprints end at the wall", "The abbot's ring is missing"],
    },
    "cards.md": {"person": ["Hester Vane", "Piet", "Captain Orlo"], "place": ["The Crooked Lamp"]},
    "outliner.md": {"place": ["Harrow Keep", "Gatehouse", "Great Hall"], "person": ["Grul", "Sister May"]},
    "sideways.csv": {"person": ["Sarl", "Oss", "Mother Gall"], "place": ["Bridge", "Keep", "Marsh"]},
    "tracker.csv": {"person": ["Harl Dunn", "Mab", "Old Corm"], "place": ["The Weir", "Hilltop"]},
    "headings.md": {"person": ["Marl"], "place": ["Crooked Bridge"]},
    "vault": {"person": ["Mudlarks", "Ivo Crane", "Tansy", "Goodwife Orla"], "place": ["Reed Market"]},
}


@pytest.mark.parametrize("name", SHAPES)
def test_the_right_things_are_found_and_no_others(name):
    assert by_kind(HERE / "shapes" / name) == SHAPES[name]


def test_a_direction_before_a_name_is_its_place_on_the_map(table):
    table.enter(f"import {HERE / 'shapes' / 'compass.md'}")
    assert [who.place for who in table.world.all(Threat)] == ["north", "east", "inside"]


@pytest.mark.parametrize(
    ("name", "text", "facts"),
    [
        ("people.csv", f"Name,Where\nHob,Mill (Mill%20{'a1' * 16}.md)", ["Where: Mill"]),
        ("people.csv", "#,Name,Role\n1,Hob,miller", ["Role: miller"]),
        ("Hob.md", "![[hob.png]]\n\n| | |\n|-|-|\n| Armor | 1 |", ["Armor: 1"]),
        ("notes.md", "Name: Hob\nLocation: Mill\nSecret: a spy\nName: Nan",
         ["Location: Mill", "Secret: a spy"]),
    ],
)  # fmt: skip
def test_a_persons_fields_stay_with_them(tmp_path, name, text, facts):
    (tmp_path / name).write_text(text, encoding="utf-8")
    hob = next(thing for thing in read(tmp_path / name).things if thing.name == "Hob")
    assert {str(fact) for fact in hob.facts} == set(facts)


@pytest.mark.parametrize("name", [name for name in SHAPES if name.endswith((".md", ".txt"))])
def test_no_prose_is_dropped_and_a_second_import_changes_nothing(mythos, name):
    path = HERE / "shapes" / name
    reply = mythos.enter(f"import {path}")
    kept = f"{entities(mythos)} {[event.text for event in reply.entry.events]}"
    lines = [line for line in path.read_text(encoding="utf-8").splitlines() if line.endswith((".", "?"))]
    assert [line for line in lines if " ".join(line.split()[-2:]).strip("* .") not in kept] == []
    assert mythos.enter(f"import {path}").entry is None


@pytest.mark.parametrize(
    "text",
    [
        "Role\tFull name\nMiller\tHob Gray\n",
        "Marsh game\n\nPLAYER NAME;character_name;role\n;;\nSam;Hob Gray;Miller\n",
        "#,Who,Role\n1,Hob Gray,Miller\n",
        "First name,Surname,Role\nHob,Gray,Miller\n",
        "sep=;\nName;Role\nName;Role\n Hob  Gray ;Miller\n",
        "Hob Gray\n",
    ],
)
def test_the_name_is_found_in_any_spreadsheet(file, text):
    assert by_kind(file("sheet.csv", text)) == {"person": ["Hob Gray"]}


def test_a_spreadsheet_can_say_what_each_row_is(file):
    text = "Name,Type,Where\nMill,Location,\nHob,NPC,unknown\nAsh,clue,Mill; Weir\n"
    assert by_kind(file("all.csv", text)) == {"place": ["Mill"], "person": ["Hob"], "clue": ["Ash"]}
    assert by_kind(file("locations.csv", "Name,Look\nMill,wet\n")) == {"place": ["Mill"]}


def test_a_file_is_named_for_its_subject(file):
    assert by_kind(file("mother-gall.md", "The salt witch.\n\n## Description\nBent.")) == {
        "person": ["Mother Gall"]
    }


def test_a_type_that_names_no_kind_makes_nobody(file):
    assert by_kind(file("How tolls work.md", "---\ntype: post\n---\nA coin a head.")) == {}


@pytest.mark.parametrize(
    ("steps", "lines", "filled"),
    [
        ("- [x] a\n- [x] b\n- [ ] c", ("a", "b", "", "", "", "c"), 2),
        ("- [x] a\n- [x] b", ("a", "", "", "", "", "b"), 6),
        ("- [x] 9:00 a\n- [ ] 11:00 b", ("", "", "a", "", "b", ""), 3),
        ("- [x] 1/4 a\n- [ ] 2/4\n- [ ] 3/4\n- [ ] 4/4 d", ("a", "", "", "d"), 1),
    ],
)
def test_a_countdown_ends_at_midnight(file, steps, lines, filled):
    (hob,) = read(Path(file("Hob.md", f"#npc\n## Countdown\n{steps}"))).things
    assert hob.countdowns == [("Countdown", lines, filled, ":00" in steps)]


@pytest.mark.parametrize(
    ("name", "text", "told"),
    [
        ("map.png", "", "CSV or TSV"),
        ("map.pdf", "%PDF", "Save it as Word (.docx)"),
        ("empty.md", "\n", "holds nothing"),
        ("vast.md", "x" * (limits.PREP_BYTES + 1), "2,000,000 bytes of text"),
        ("three.csv", "Name\nAl\nBo\nCy", "2 things"),
        ("words.docx", "no zip", "damaged"),
        ("cells.xlsx", "no zip", "damaged"),
        ("notes.zip", "no zip", "damaged"),
    ],
    ids=lambda value: value[:12],
)
def test_what_cannot_be_imported_is_told_why(table, file, monkeypatch, name, text, told):
    monkeypatch.setattr(limits, "PREP_THINGS", 2)
    assert told in refused(table, f"import {file(name, text)}")


def test_a_folder_comes_in_without_the_files_that_cannot(table, file):
    file("notes/Hob.md", "#npc")
    file("notes/Broken.md", "\0\0\1\2\0")
    reply = table.enter("import notes")
    assert "Broken.md, since it is not a text file" in reply.message
    assert list(table.world.state.names) == ["Hob"]


@pytest.mark.parametrize(
    ("name", "line", "times", "limit"),
    [
        ("rows.csv", "Hob,a man", 4_001, "4,000 rows"),
        ("cells.csv", "a," * 1_000, 101, "100,000 filled cells"),
        ("lines.md", "- a", 40_001, "40,000 lines"),
    ],
    ids=["rows", "cells", "lines"],
)
def test_a_file_past_a_limit_is_told_the_limit(table, file, name, line, times, limit):
    assert limit in refused(table, f"import {file(name, (line + chr(10)) * times)}")


def mangled(text, chance):
    marks = [
        "**",
        "[[",
        "]]",
        "|",
        "\n",
        "\n# ",
        "\n- ",
        "- [x] ",
        ":",
        "::",
        "> ",
        "---\n",
        '"',
        ",",
        "\t",
        "```",
    ]
    lines = text.split("\n")
    for _ in range(chance.randint(1, 8)):
        at = chance.randrange(len(lines))
        cut = chance.randint(0, len(lines[at]))
        lines[at] = chance.choice(
            [chance.choice(lines), lines[at][:cut], lines[at][:cut] + chance.choice(marks) + lines[at][cut:]]
        )
    return "\n".join(lines)


@pytest.mark.slow
def test_mangled_files_import_once_or_are_refused(table, file):
    chance = random.Random(1)
    samples = sorted(path for path in HERE.rglob("*") if path.suffix in (".md", ".csv"))
    for sample in chance.choices(samples, k=rounds(25)):
        name = file(sample.name, mangled(sample.read_text(encoding="utf-8", errors="replace"), chance))
        try:
            read(Path(name))
        except Refusal:
            continue
        if table.enter(f"import {name}").entry:
            assert table.enter(f"import {name}").entry is None
            table.enter("undo")


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("# NPCs\n- Lighthouse Keeper: old\n- **The Night Warden**: mad",
         {"person": ["Lighthouse Keeper", "The Night Warden"]}),
        ("# NPCs\n## Hob\n- Nan, his sister", {"person": ["Hob"]}),
        ("# NPCs\n## Hob\nGang: medium, 3-harm\nArmor: 1", {"person": ["Hob"]}),
        ("# Dangers\n## [[The Reeds]]\n**The Long Plan**\n- [ ] a\n- [ ] b\n\n**Impending Doom**\nRuin.",
         {"person": ["The Reeds"]}),
        ("## The Rot (affliction: disease)\nImpulse: to spread\n## Notes\nWet.", {"person": ["The Rot"]}),
        ("# CH1 - NPC - Hob Gray\nA miller.", {"person": ["Hob Gray"]}),
        ("# Clues\n## Letter\nIt is unsigned.\n## Map\nIt is torn.", {"clue": ["Letter", "Map"]}),
        ("## Take Back the Gate\nA raid.\n## Elf Traits\nAge: 700\nAlignment: good", {}),
        ("## Limits on player characters\n### Languages\nTwo each.", {}),
        ("**Danger clock: 4**\n- They crossed the river\n- They slept", {}),
    ],
)  # fmt: skip
def test_structure_makes_a_thing_and_nothing_else_does(file, text, found):
    assert by_kind(file("notes.md", text)) == found


def test_a_later_list_under_a_countdown_is_no_second_one(file):
    (hob,) = read(
        file("Hob.md", "#npc\n## Countdown\n- a\n- b\n\nHe can also:\n\nRun.\n\n- fly\n- swim")
    ).things
    assert [each.name for each in hob.countdowns] == ["Countdown"]


def test_a_title_that_many_files_share_names_none_of_them(file):
    names = ["Ash", "Birch", "Cole", "Dunn"]
    for name in names:
        file(f"People/{name}.md", "#### Dossier Card\nOwes a debt.")
    assert by_kind("People") == {"person": names}


@pytest.mark.parametrize(
    "written",
    [
        "A key. **Dark Secret:** forged", "A key. *(secret: forged)*", "A key. SECRET - forged",
        "A key. Note to Keeper: forged", "A key. Her secret: forged",
        "| Description | A key. \\|\\|forged\\|\\| |\n|-|-|\n| Where | Mill |",
    ],
)  # fmt: skip
def test_a_secret_takes_its_whole_label_with_it(table, file, written):
    table.enter("import " + file("notes.md", f"# Clues\n## Brass\n{written}"))
    check(table, '#= Brass "description=A key."\n#kept forged')


@pytest.mark.parametrize(
    ("sentence", "name"),
    [
        ("Some large company has been pushing for a new road across the whole marsh", "Some large company"),
        (
            "The ledger in the reeve's study shows that the tolls have all been going elsewhere",
            "The ledger in the reeve's study",
        ),
        (
            "The torn pages of the old book discuss the locations of the seven shards",
            "The torn pages of the old book discuss the locations",
        ),
        (
            "The miller keeps two sets of books, and the reeve knows of neither one",
            "The miller keeps two sets of books",
        ),
    ],
)
def test_a_sentence_is_cut_where_a_phrase_ends(file, sentence, name):
    assert by_kind(file("notes.md", f"# Clues\n- {sentence}")) == {"clue": [name]}


def test_a_cell_of_html_is_read_as_its_words(file):
    (hob,) = read(file("cast.csv", "Name,Role\n<b>Hob</b>&nbsp;,<p>a miller</p><p>a thief</p>")).things
    assert (hob.name, hob.facts[0].text) == ("Hob", "a miller\na thief")
