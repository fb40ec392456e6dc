import pytest

from mc_console.commands.demo import open_demo
from mc_content import GAMES
from mc_rules import Refusal
from tests.support import play


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_example_plays_on_its_demo(made_once, tmp_path, game):
    failed = {}
    with made_once(tmp_path, open_demo, game) as table:
        for verb in [verb for verb in table.grammar.verbs if verb.example]:
            standing = table.world.state.latest
            try:
                assert play(table, verb.example).verb == verb.word
            except Refusal as refusal:
                failed[verb.example] = str(refusal)
            while table.world.state.latest != standing:
                table.enter("undo" if table.world.state.latest > standing else "redo")
    assert failed == {}
