"""Model-written: everyday words for the lines that are about the log and the phones."""

import pytest

from mc_console.talk.reading import understand
from tests.support import refused


@pytest.mark.parametrize(
    ("typed", "word", "arguments"),
    [
        ("strike entry 4", "strike", {"number": 4}),
        ("delete entry 4", "strike", {"number": 4}),
        ("amend entry 4 pyre xp +1", "amend", {"number": 4, "line": "pyre xp +1"}),
        ("approve 2", "accept", {"number": 2}),
        ("reject 2", "decline", {"number": 2}),
    ],
)
def test_it_is_read(demo, typed, word, arguments):
    call = understand(demo.grammar, demo.world, typed).at_table
    assert (call.verb.word, call.arguments) == (word, arguments)


@pytest.mark.parametrize("typed", ["decline pyre", "decline all"])
def test_a_name_is_not_sent_to_the_oldest_request_as_its_reason(demo, typed):
    assert "request's number" in refused(demo, typed)
