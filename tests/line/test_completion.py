import pytest
from hypothesis import given
from hypothesis import strategies as st

from mc_console.line.completion import complete
from mc_console.table.faults import Fault
from tests.support import play


@pytest.fixture
def party(table):
    play(table, ["pc Ama bonepicker stats=1", "pc Zoë hocus stats=1", 'npc "Old Tom"'])
    return table


def finished(table, line):
    completion = complete(table.grammar, table.world, line)
    return [line[: completion.start] + word for word in completion.words]


@pytest.mark.parametrize(
    ("line", "whole"),
    [
        ("am", "ama"),
        ("ZO", "zoë"),
        ("ol", '"old tom"'),
        ('"Old T', '"old tom"'),
        ("“Old T", '"old tom"'),
        ("ama dang", "ama danger"),
        ("session st", "session start"),
        ("ama help ", "ama help zoë"),
        ("ama harm 2 by o", 'ama harm 2 by "old tom"'),
        ("ama danger stat=sh", "ama danger stat=sharp"),
        ("npc Sarl arm", "npc Sarl armor="),
        ("pc Rue child", "pc Rue child-of-battle"),
    ],
)
def test_the_next_word_is_offered(party, line, whole):
    assert whole in finished(party, line)


def test_the_party_comes_first_on_an_empty_line(party):
    assert finished(party, "")[:2] == ["ama", "zoë"]


@pytest.mark.parametrize("line", ["nobody ", "ama nonsense ", "note some te"])
def test_nothing_is_offered_after_a_mistake_or_in_free_text(party, line):
    assert finished(party, line) == []


@pytest.mark.parametrize("name", ["undo", "7", "by"])
def test_a_name_that_could_be_misread_is_completed_in_quotes(party, name):
    play(party, f'npc "{name}"')
    assert f'ama harm 2 by "{name}"' in finished(party, "ama harm 2 by ")


WORDS = [
    "ama",
    "zoë",
    '"old tom"',
    "pick",
    "set",
    "clock",
    "help",
    "by",
    "session",
    "fix",
    "4",
    "+1",
    "=",
    "a=",
    '"',
    ":",
    "",
]


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=5).map(" ".join))
def test_no_line_breaks_completion_or_the_preview(party, line):
    assert 0 <= complete(party.grammar, party.world, line).start <= len(line)
    assert not isinstance(party.preview(line).refusal, Fault)
