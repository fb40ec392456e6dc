import pytest

from mc_console.tui.dialogs.searching import search
from mc_console.view.common.rows import Do, MenuItem

ITEMS = [
    MenuItem(label, Do(note), note)
    for label, note in (("Read a person", "ama person"), ("Read a situation", "ama sitch"), ("Sit tight", ""))
]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("sit", ["Sit tight", "Read a situation"]),
        ("SITCH", ["Read a situation"]),
        ("per read", ["Read a person"]),
        ("rdprs", ["Read a person"]),
        ("persno", ["Read a person"]),
        ("zzz", []),
    ],
)
def test_the_best_match_comes_first(query, found):
    assert [item.label for item in search(ITEMS, query)] == found


def test_a_whole_word_beats_a_prefix_and_other_words_count():
    items = [
        MenuItem("Drawbridge", Do("")),
        MenuItem("Drop a weapon", Do("")),
        MenuItem("Wield", Do(""), also="draw"),
    ]
    assert [item.label for item in search(items, "draw")] == ["Wield", "Drawbridge", "Drop a weapon"]


def test_the_word_of_a_line_finds_that_line_first():
    items = [
        MenuItem("Harm the mount", Do(""), also="mount-harm"),
        MenuItem("Suffer harm", Do(""), also="harm hurt"),
    ]
    assert [item.label for item in search(items, "harm")] == ["Suffer harm", "Harm the mount"]
