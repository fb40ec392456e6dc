import pytest

from mc_console.games import GAMES
from mc_console.table.demo import open_demo
from mc_rules import Refusal


@pytest.mark.parametrize("game", GAMES)
def test_every_example_plays_on_its_demo(tmp_path, game):
    failed = {}
    with open_demo(tmp_path, game) as table:
        for verb in [verb for verb in table.grammar.verbs if verb.example]:
            try:
                assert table.grammar.parse(table.world, verb.example).verb is verb
                reply = table.enter(verb.example)
            except Refusal as refusal:
                failed[verb.example] = str(refusal)
                continue
            if reply.entry or verb.word == "undo":
                table.enter("undo" if reply.entry else "redo")
    assert failed == {}
