"""A campaign that release 2 played keeps its results, its recap and its secrets."""

import shutil

import pytest

from mc_console.commands.opening import open_table
from mc_console.transfer.exporting import export
from mc_console.transfer.importing import import_campaign
from scripts.fixtures import FIXTURES
from tests.support import check, dump, play

OLD = FIXTURES / "release-2"


@pytest.fixture(params=["db", "json"])
def old(request, tmp_path):
    if request.param == "db":
        shutil.copy(OLD / "old-rules.db", tmp_path / "old.db")
    else:
        import_campaign(OLD / "old-rules.export.json", tmp_path / "old.db")
    with open_table(tmp_path / "old.db") as table:
        yield table


def test_its_sentences_become_facts(old):
    told = export(old, "recap")
    for words in (
        "The ferry sank.",
        "Rue flies at Sarl, and forces a retreat.",
        "Gull talks Tam (the elder) round, for a promise with a guarantee behind it.",
        "Ama owes Tam (the elder) 2 keep for the boat",
        "1 keep for bread",
        "Sarl dead",
    ):
        assert words in told


def test_what_was_held_back_stays_so_whatever_follows(old):
    check(old, "scene dremmer\namend 7 ama xp +2\n#hidden traitor\n#hidden the heir\n#sees The ferry sank")


def test_amending_keeps_the_results_of_older_rules(old):
    wanted = dump(old)
    assert [who["armor"] for who in wanted["characters"]] == [0, 1, 0]
    wanted["characters"][0]["xp"] += 1
    play(old, "amend 7 ama xp +2")
    assert dump(old) == wanted
