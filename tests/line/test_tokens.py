import pytest
from hypothesis import given
from hypothesis import strategies as st

from mc_console.line.tokens import quote, tokenize
from mc_rules.core.words import clean
from tests.support import play, sheet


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


@given(st.text(alphabet="ab é=#:,'\"“”„«»‹「’.-1\\", max_size=12) | st.text(max_size=12).map(clean))
def test_any_text_once_quoted_is_one_word(text):
    assert [(token.key, token.text, token.closed) for token in tokenize(quote(text))] == [("", text, True)]


QUOTES = [
    '""',
    "“”",
    "„“",
    "„”",
    "''",
    "‘’",
    "‚‘",
    "«»",
    "»«",
    "»»",
    "‹›",
    "›‹",
    "「」",
    "『』",
    "《》",
    "＂＂",
]


@pytest.mark.parametrize("gap", ["", " ", "\N{NO-BREAK SPACE}", "\N{NARROW NO-BREAK SPACE}"])
@pytest.mark.parametrize("marks", QUOTES)
def test_quotes_of_any_kind_hold_a_name(table, marks, gap):
    name = f"{marks[0]}{gap}le Borgne{gap}{marks[1]}"
    play(table, [f"npc {name}: a thief", f"{name} armor =1", f"3 harm to {name}."])
    assert list(table.world.state.names) == ["le Borgne"]
    made = table.world.state.entities[table.world.state.names["le Borgne"]]
    assert (made.description, made.armor, sheet(table, "le Borgne")["wounds"]) == ("a thief", 1, 2)
    assert play(table, f"{name}?").show == "story"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("npc « Jo « Knife » Pell »", ["npc", "Jo « Knife » Pell"]),
        ("npc « L'Ours d'Arras », a thug", ["npc", "L'Ours d'Arras", "a", "thug"]),
        ("npc «Le Borgne »", ["npc", "Le Borgne"]),
        ("npc 'Zoë''s man'", ["npc", "Zoë's man"]),
        ("npc 'Jo 'Ndrala'", ["npc", "Jo 'Ndrala"]),
        ("note the mill » the ford", ["note", "the", "mill", "»", "the", "ford"]),
        ("note a ' and the boys' boss", ["note", "a", "'", "and", "the", "boys'", "boss"]),
    ],
)
def test_marks_inside_and_outside_a_quote_stay_text(line, words):
    assert [token.text for token in tokenize(line)] == words


@pytest.mark.parametrize("piece", ["'a ", "»a ", "„a“ ", "« ", "'a'' "])
@pytest.mark.parametrize("start", ["", '"'])
def test_a_line_of_quotes_that_never_close_is_still_cut_to_its_end(start, piece):
    line = f"{start}{piece * 200}="
    assert tokenize(line)[-1].end == len(line)
