"""Each veto's example is stopped by that veto, and by no lack of other understanding."""

import pytest

from mc_console.talk.refusals import Readings
from mc_console.talk.sentence_vetoes import table as sentence_vetoes
from mc_console.talk.vetoes import matches, swallowed
from tests.support import entities, play

TABLES = (matches.VETOES, sentence_vetoes.VETOES, swallowed.VETOES)
EVERY = [(table, severity, veto) for table in TABLES for severity, vetoes in table.items() for veto in vetoes]
PARTY = """
pc Rue sword-master stats=1
pc Ama bonepicker stats=1
npc Sarl
npc Oss
npc "Old Tam"
front Famine
famine clock Drought
famine clock Hunger new=yes
session start
rue keep =5
rue gear dagger
rue fly sarl 8
"""


@pytest.mark.parametrize(("vetoes", "severity", "veto"), EVERY, ids=[each[2].name for each in EVERY])
def test_a_veto_stops_its_example(table, monkeypatch, vetoes, severity, veto):
    play(table, PARTY)
    found = []

    def noting(judged):
        found.append(veto.applies(judged))
        return found[-1]

    monkeypatch.setitem(
        vetoes,
        severity,
        [each._replace(applies=noting) if each is veto else each for each in vetoes[severity]],
    )
    before = entities(table)
    assert table.preview(veto.example).refusal
    assert any(found)
    assert entities(table) == before


def test_no_two_vetoes_share_a_name():
    assert len({veto.name for _, _, veto in EVERY}) == len(EVERY)


def test_a_refusal_carries_its_veto_and_the_words_at_fault(table):
    play(table, PARTY)
    line = "rue takes 1 less harm"
    refusal = table.preview(line).refusal
    assert isinstance(refusal, Readings)
    assert (refusal.veto, [line[start:end] for start, end in refusal.at_fault]) == ("qualifier", ["less"])
