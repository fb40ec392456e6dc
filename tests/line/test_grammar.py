import pytest

from mc_console.line.parsing.arguments import Incomplete
from mc_console.line.tokens import quote
from mc_rules import Ambiguous, Refusal, Unknown
from mc_rules.core.entities import Someone
from tests.support import play, refused, sheet

AWKWARD = [
    "Old Tom", "undo", "by", "ap", "next", "end", "7", "d9", "+1", "=SUM(A1)", "#1", "a=b", "O'Hara",
    'Tom "Red" Lee', "“Ace”", "Éowyn", "Straße", "İris", "龍", "[/]", "a:b", "Smith, John",
]  # fmt: skip


@pytest.fixture
def party(table):
    play(table, ["pc Ama bonepicker stats=1", "pc Amadi mystic stats=1", "pc Zoë hocus stats=1", "npc Sarl"])
    return table


def parsed(table, line):
    call = table.grammar.parse(table.world, line)
    return call.verb.word, {k: v.name if isinstance(v, Someone) else v for k, v in call.arguments.items()}


@pytest.mark.parametrize(
    "line", ["ZOË KEEP +1", "zo keep +1", '"Zoë" keep +1', "“zoë” keep ＋1", "zoe\u0308 keep +1"]
)
def test_case_prefixes_quotes_and_composition_do_not_matter(party, line):
    before = sheet(party, "Zoë")["keep"]
    play(party, line)
    assert sheet(party, "Zoë")["keep"] == before + 1


def test_a_true_minus_is_a_minus(party):
    play(party, ["ama set cool=−2", "ama forward −1"])
    assert (sheet(party, "Ama")["stats"]["cool"], sheet(party, "Ama")["forward"]) == (-2, -1)


def test_a_whole_name_wins_over_a_longer_one(party):
    assert parsed(party, "ama absent")[1]["who"] == "Ama"
    assert parsed(party, "amad absent")[1]["who"] == "Amadi"


def test_an_ambiguous_word_is_refused_with_its_candidates(party):
    with pytest.raises(Ambiguous, match=r"Ama.*Amadi"):
        parsed(party, "am absent")


@pytest.mark.parametrize(
    ("line", "near"), [("sral pin", "Sarl"), ("ama dnager", "danger"), ("sesion start", "session")]
)
def test_an_unknown_word_is_refused_with_the_nearest(party, line, near):
    with pytest.raises(Unknown, match=f"Nearest: .*{near}"):
        parsed(party, line)


@pytest.mark.parametrize("line", ["ama", "ama harm", "ama harm 2 by", "session", 'npc "Old', "ama set cool="])
def test_a_line_that_stops_short_is_incomplete(party, line):
    with pytest.raises(Incomplete):
        parsed(party, line)


@pytest.mark.parametrize(
    ("dice", "form", "values"), [("4 5", "faces", (4, 5)), ("d9", "sum", (9,)), ("9", "called", (9,))]
)
def test_dice_and_modifiers_are_told_apart(party, dice, form, values):
    arguments = parsed(party, f"ama danger {dice} +2 -1")[1]
    assert (arguments["thrown"], arguments["bonus"]) == ((form, values), 1)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("ama danger 1 2 3", "two faces"),
        ("ama keep 2", "keep +2"),
        ("ama keep +5000", "limit"),
        ("ama set cool=1 cool=2", "twice"),
        ("sarl danger", "Only PCs"),
        ("ama help sarl 9", "not a PC"),
    ],
)
def test_a_refusal_names_its_cause(party, line, why):
    assert why in refused(party, line)


def test_a_note_is_taken_as_typed(party):
    assert parsed(party, 'note  She said "no  way" by=me −1')[1]["text"] == 'She said "no  way" by=me −1'


def test_quotes_make_a_command_a_name(party):
    play(party, 'npc "undo"')
    assert parsed(party, "undo")[0] == "undo"
    assert parsed(party, '"undo" pin') == ("pin", {"who": "undo", "pinned": True})


@pytest.mark.parametrize("name", AWKWARD)
def test_any_name_can_be_written_in_any_place(party, name):
    play(party, f"npc {quote(name, always=True)}")
    written = party.grammar.name(party.world.get(party.world.state.names[name], Someone))
    assert parsed(party, f"{written} pin")[1]["who"] == name
    assert parsed(party, f"ama danger {written} 4 5")[1]["target"] == name
    assert parsed(party, f"ama harm 1 by {written}")[1]["by"] == name
    assert parsed(party, f"pick 1:{written}")[1]["choices"][0].subject == party.world.state.names[name]


@pytest.mark.parametrize("text", [*AWKWARD, "armor=2 at least", 'he said "go"', "count=3"])
def test_a_form_composes_a_line_that_parses_back(party, text):
    grammar, sarl = party.grammar, party.world.get(party.world.state.names["Sarl"], Someone)
    verbs = {verb.word: verb for verb in (*grammar.plain_verbs(None), *grammar.plain_verbs(sarl))}
    for word, who, fields in (
        ("npc", None, {"name": text, "description": text}),
        ("set", sarl, {"impulse": text, "cast": text}),
        ("clock", sarl, {"name": text, "at9": text}),
        ("stakes", sarl, {"text": text}),
        ("move", None, {"name": text, "strong": text}),
        ("rename", None, {"name": text}),
    ):
        arguments = parsed(party, grammar.compose(verbs[word], who, fields))[1]
        assert {name: arguments[name] for name in fields} == fields


def test_a_line_past_the_limit_is_refused(party):
    with pytest.raises(Refusal, match="at most 4,000"):
        parsed(party, "note " + "x" * 4000)


def test_a_custom_move_named_like_a_verb_can_still_be_made(party):
    play(party, "move Keep stat=cool")
    assert parsed(party, "ama keep +1")[0] == "keep"
    assert parsed(party, "ama keep-move 9")[1]["move"].name == "Keep"


@pytest.mark.parametrize("word", ["assault", "harm"])
def test_a_move_or_verb_with_nobody_before_it_asks_who(table, word):
    assert refused(table, f"{word} 3") == f"Say who first: NAME {word}"


def test_a_leading_the_may_be_left_off(table):
    play(table, 'npc "The Thirst"\nnpc Theo\npc Ama bonepicker stats=1\nama take "second devotion"')
    play(table, 'thirst harm 1\nama "second devotion" spend=1 3 3')
    assert (sheet(table, "The Thirst")["wounds"], sheet(table, "Ama")["devotion"]) == (1, 5)


def test_a_quoted_name_that_is_taken_is_refused_as_taken(table):
    play(table, 'pc "Tum Tum" hocus')
    assert "already someone called Tum Tum" in refused(table, 'pc "Tum Tum" hocus')
