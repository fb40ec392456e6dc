"""A verb added since release 1 never changes what a line of release 1 means."""

import json
from pathlib import Path

import pytest

from mc_console.line.grammar import Grammar
from mc_console.line.kinds import TEXT
from mc_console.line.verbs import Verb, rest
from mc_rules import Refusal
from mc_rules.core.entities import Character
from tests.support import play, sheet

RELEASE_1 = json.loads(Path(__file__).with_name("release-1-verbs.json").read_text())


def listed_as(verb):
    return f"WHO {verb.word}" if verb.subject else verb.word


def with_added(table, word, subject=None):
    added = Verb(word, print, "", "", "", (rest("text", TEXT, "Text"),), subject, added=True)
    others = [verb for verb in table.grammar.verbs if verb.word != word]
    return Grammar([*others, added], table.lines)


@pytest.fixture(params=["demo", "mythos_demo"])
def either(request):
    return request.getfixturevalue(request.param)


def test_every_verb_that_release_1_lacked_is_marked_as_added(either):
    unmarked = {listed_as(verb) for verb in either.grammar.verbs if not verb.added}
    assert unmarked == set(RELEASE_1[either.game.id])


def test_every_abbreviation_of_an_old_verb_keeps_its_meaning(either):
    old = Grammar(
        [v for v in either.grammar.verbs if listed_as(v) in RELEASE_1[either.game.id]], either.lines
    )
    checked = 0
    for verb in old.verbs:
        words, at = verb.example.split("\n")[-1].split(), 1 if verb.subject else 0
        for length in range(1, len(words[at]) + 1) if words else ():
            line = " ".join([*words[:at], words[at][:length], *words[at + 1 :]])
            try:
                meant = old.parse(either.world, line)
            except Refusal:
                continue
            assert either.grammar.parse(either.world, line).verb.word == meant.verb.word, line
            checked += 1
    assert checked > 100


@pytest.mark.parametrize("name", ["Zap", "Zapata"])
def test_a_name_wins_over_an_added_verb(table, name):
    play(table, f"npc {name}")
    grammar = with_added(table, "zap")
    assert grammar.parse(table.world, "zap harm 1").arguments["who"].name == name
    assert grammar.parse(table.world, "za harm 1").arguments["who"].name == name
    assert grammar.parse(table.world, "zap the mill").verb.word == "zap"


def test_a_slip_after_a_whole_name_is_not_handed_to_an_added_verb(table):
    play(table, "npc Zap")
    with pytest.raises(Refusal, match="Harm is missing"):
        with_added(table, "zap").parse(table.world, "zap harm")


def test_an_old_abbreviation_wins_where_it_reads_the_whole_line(mythos_demo):
    grammar = with_added(mythos_demo, "pay", Character)
    assert grammar.parse(mythos_demo.world, "edith pay").verb.word == "payday"
    assert grammar.parse(mythos_demo.world, "edith pay tom 1").verb.word == "pay"


@pytest.mark.parametrize("game", ["table", "mythos"])
def test_a_name_wins_over_every_word_that_begins_an_added_line(request, game):
    table = request.getfixturevalue(game)
    words = {word for word, verbs in table.grammar.openers.items() if all(verb.added for verb in verbs)}
    assert {"phones", "amend", "admit", "where"} <= words
    play(table, "npc Sarl")
    for word in sorted(words):
        play(table, f'npc "{word.capitalize()}"')
        for line in (f"{word} ally", f"{word} pin", f"{word} link sarl", f"sarl link {word}"):
            named = table.understand(line).calls[0].arguments.values()
            assert word.capitalize() in [getattr(each, "name", "") for each in named], line


@pytest.mark.parametrize(
    ("line", "name", "profession"),
    [("pc Jo Doctor", "Jo", "Doctor"), ("pc Tom Private Eye mgt=1", "Tom", "Private Eye")],
)
def test_a_trade_with_a_capital_is_no_surname(mythos, line, name, profession):
    play(mythos, line)
    assert sheet(mythos, name)["profession"] == profession
