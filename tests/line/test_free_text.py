import pytest

from mc_console.line.free_text import free_text
from tests.support import play, sheet


@pytest.fixture
def two(table):
    play(table, "pc Rue sword-master stats=1\nnpc Sarl")
    return table


@pytest.mark.parametrize("line", ["secret ", "note so far", "sarl stakes ", "npc Oss ", "rue keep +1 "])
def test_a_line_that_ends_in_text_is_told(two, line):
    assert free_text(two.grammar, two.world, line)


@pytest.mark.parametrize(
    "line", ["", "rue ", "rue harm 2 ", "npc ", "rue keep ", "copy ", "fix 1 ", "nonsense "]
)
def test_any_other_line_is_not(two, line):
    assert free_text(two.grammar, two.world, line) is None


@pytest.mark.parametrize("verb", ["secret", "note", "sarl stakes", "npc Oss the", "rue keep +1"])
def test_what_follows_a_line_break_is_text_and_is_never_played(two, verb):
    entry = two.enter(f"{verb} If they fail:\r\n\r\nRue dies; rue harm 2, and kill sarl").entry
    assert "fail:\n\nRue dies" in entry.line
    assert (sheet(two, "Rue")["dead"], sheet(two, "Rue")["wounds"], sheet(two, "Sarl")["dead"]) == (
        False,
        0,
        False,
    )


def test_a_secret_keeps_its_line_breaks(two):
    (event,) = two.enter("secret If they fail:\nRue dies").entry.events
    assert (event.text, event.private) == ("If they fail:\nRue dies", True)
