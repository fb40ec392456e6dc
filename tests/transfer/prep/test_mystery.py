"""The parts of a mystery's prep: a table of clues, monsters, diseases and a timeline."""

import pytest

from mc_console.commands import importing
from mc_console.commands.opening import create_table
from mc_console.view.common.import_review import Request
from mc_rules.core.entities import Campaign, Prepared
from mc_rules.games.mythos_world import diseases
from tests.support import check, play, said


@pytest.fixture
def mythos(tmp_path):
    with create_table(tmp_path / "mythos.db", "mythos-world", "Mythos") as table:
        play(table, "pc Amos doctor")
        yield table


def named(table, name):
    return table.world.get(table.world.state.names[name], Prepared)


def clocks(table):
    owners = [*table.world.all(Campaign), *table.world.all(Prepared)]
    return [[line for line in clock.lines if line] for owner in owners for clock in owner.clocks]


def clue_table(header):
    return (
        f"## Clues\n| Clue | What it means | {header} |\n|-|-|-|\n| Stub | He took the train | Torn in two |"
    )


@pytest.mark.parametrize("header", ["What they find", "What the PCs see", "For the players", "What it says"])
def test_a_clue_tells_what_is_found_and_not_what_it_means(mythos, file, header):
    assert "only the name" not in said(play(mythos, f"import {file('prep.md', clue_table(header))}"))
    check(mythos, "reveal stub\n#sees Torn in two\n#hidden took the train\n#kept took the train")


@pytest.mark.parametrize("header", ["What they learn", "Details", "What they find (GM only)"])
def test_a_doubtful_column_is_private_and_the_summary_says_so(mythos, file, header):
    path = file("prep.md", clue_table(header))
    _, review = importing.Import(mythos, path).review(Request(path))
    assert "1 clue has no text for the players" in review.summary
    assert "only the name of: Stub" in said(play(mythos, f"import {path}"))
    check(mythos, "reveal stub\n#hidden Torn in two\n#kept Torn in two")


@pytest.mark.parametrize(
    ("written", "levels"),
    [
        ("## Diseases\n- Ash cough: starts moderate, worsens to serious.", ("moderate", "serious")),
        ("## Diseases\n- Ash cough: from the kilns.", ("minor", "critical")),
        ("## Illnesses\n### Ash cough\nStarts out minor, and moderate at worst.", ("minor", "moderate")),
        ("| Disease | Start | Worst |\n|-|-|-|\n| Ash cough | moderate | serious |", ("moderate", "serious")),
        ("## Disease: Ash cough\nBegins at serious.", ("serious", "critical")),
    ],
)  # fmt: skip
def test_a_listed_disease_can_be_caught(mythos, file, written, levels):
    assert "1 disease" in said(play(mythos, f"import {file('prep.md', written)}"))
    assert [each[:3] for each in diseases.known(mythos.world).values()] == [("Ash cough", *levels)]
    check(mythos, f'Amos catches ash cough\n#= Amos "conditions.Ash cough={levels[0]}"')


def test_a_monster_is_not_called_a_person(mythos, file):
    prep = (
        "## People\n- Ida Marsh - a clerk\n## Monsters\n### The Stoker\nAll soot and teeth.\n\nFear: serious"
    )
    path = file("prep.md", prep)
    _, review = importing.Import(mythos, path).review(Request(path))
    assert "monster: The Stoker (new)" in [row.made for row in review.rows]
    assert "Imported 1 person and 1 monster" in said(play(mythos, f"import {path}"))
    assert named(mythos, "The Stoker").description == "All soot and teeth."


@pytest.mark.parametrize(
    ("sentence", "attack"),
    [
        ("Attack: claws (serious).", "serious"),
        ("Its attack is critical, and it is quick.", "critical"),
        ("Its touch causes a minor injury.", "minor"),
        ("It attacks with a shovel for a serious injury.", "serious"),
        ("Attacks against it cause only a minor injury.", None),
        ("Slow, serious injury.", "serious"),
        ("It flees after a minor injury.", None),
        ("It is quick.", None),
    ],
)
def test_an_attack_is_read_in_mid_paragraph_or_its_default_is_flagged(mythos, file, sentence, attack):
    path = file("prep.md", f"## Monsters\n### The Stoker\nAll soot. {sentence} Fear: serious. It hates rain.")
    _, review = importing.Import(mythos, path).review(Request(path))
    (row,) = [row for row in review.rows if row.name == "The Stoker"]
    assert (f"attack {attack}" if attack else "attack not given, so moderate") in row.detail
    assert ("no attack given, so it is moderate" in review.summary) == (attack is None)
    play(mythos, f"import {path}")
    assert (named(mythos, "The Stoker").attack, named(mythos, "The Stoker").fear) == (attack, "serious")


@pytest.mark.parametrize(
    "written",
    [
        "## If they do nothing",
        "**If they do nothing:**",
        "If the investigators do nothing:",
        "### If nobody stops the cult",
    ],
)
def test_what_happens_if_they_do_nothing_is_a_clock(mythos, file, written):
    prep = f"# The Kilns\n## Clues\n- Stub: torn\n\n{written}\n1. Smoke rises\n2. Ida vanishes\n3. All burns"
    play(mythos, f"import {file('prep.md', prep)}")
    assert clocks(mythos) == [["Smoke rises", "Ida vanishes", "All burns"]]


@pytest.mark.parametrize("title", ["Timeline", "Timeline (if they do nothing)", "The cult's timeline"])
def test_a_timeline_is_a_clock(mythos, file, title):
    prep = (
        f"# The Kilns\n## Clues\n- Stub: torn\n## {title}\n1. Smoke rises\n2. Ida vanishes\n3. The town burns"
    )
    play(mythos, f"import {file('prep.md', prep)}")
    assert clocks(mythos) == [["Smoke rises", "Ida vanishes", "The town burns"]]


@pytest.mark.parametrize(
    "prep",
    [
        "## Timeline\n- 1890: the kilns are built\n- May 1911: the fire\n- Now: the smoke is back",
        "## Timeline (so far)\n- The kilns are built\n- The fire",
    ],
)
def test_a_timeline_of_the_past_is_a_note(mythos, file, prep):
    assert "the kilns are built" in said(play(mythos, f"import {file('prep.md', prep)}")).lower()
    assert clocks(mythos) == []


def test_what_a_clue_tells_them_is_its_text(mythos, file):
    prep = "## Clues\n| Clue | What it tells them |\n|---|---|\n| Stub | The train left at noon. |"
    play(mythos, f"import {file('prep.md', prep)}")
    assert named(mythos, "Stub").description == "The train left at noon."


def test_the_review_flags_a_clue_whose_text_names_someone_unmet(mythos, file):
    prep = "## People\n- Dr. Ida Voss: kind\n## Clues\n- Stub: torn by Voss\n- Voss's hat: Voss lost it"
    path = file("prep.md", prep)
    _, review = importing.Import(mythos, path).review(Request(path))
    (row,) = [row for row in review.rows if "names the unmet" in row.made]
    assert row.name == "Stub"
    assert "would tell the players of Dr. Ida Voss" in row.detail
    assert "1 clue names someone unmet." in review.summary
