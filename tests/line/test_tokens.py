import pytest
from hypothesis import given
from hypothesis import strategies as st

from mc_console.line.tokens import quote, tokenize
from mc_rules.core.words import clean


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("ama  keep   -1", ["ama", "keep", "-1"]),
        ('npc "Old Tom" limps', ["npc", "Old Tom", "limps"]),
        ("npc “Old Tom” limps", ["npc", "Old Tom", "limps"]),
        ("npc „Old Tom“", ["npc", "Old Tom"]),
        ("npc O'Hara's dog", ["npc", "O'Hara's", "dog"]),
        ('npc "Tom ""Red"" Lee"', ["npc", 'Tom "Red" Lee']),
        ('pick 2:"Old Tom" 3', ["pick", "2:Old Tom", "3"]),
        ('note a 6" nail', ["note", "a", '6"', "nail"]),
    ],
)
def test_a_line_is_cut_into_words(line, words):
    assert [token.text for token in tokenize(line)] == words


def test_a_key_is_lower_case_and_its_value_is_as_typed():
    (token,) = tokenize('Name="Old Tom"')
    assert (token.key, token.text, token.bare) == ("name", "Old Tom", "")


def test_an_open_quote_runs_to_the_end():
    assert [(token.text, token.closed) for token in tokenize('npc "Old T')] == [
        ("npc", True),
        ("Old T", False),
    ]


@pytest.mark.parametrize("minus", "-−–")
def test_any_dash_is_a_minus(minus):
    assert tokenize(f"{minus}2")[0].bare == "-2"


@given(st.text(alphabet="ab é=#:,'\"“”„-1\\", max_size=12) | st.text(max_size=12).map(clean))
def test_any_text_once_quoted_is_one_word(text):
    assert [(token.key, token.text, token.closed) for token in tokenize(quote(text))] == [("", text, True)]
