"""A verb names its rule's arguments as text, which the type checker cannot follow."""

import inspect

import pytest


@pytest.mark.parametrize("game", ["table", "mythos"])
def test_every_verb_passes_what_its_rule_takes(request, game):
    table = request.getfixturevalue(game)
    moves = [table.grammar.move_verb(move) for move in table.world.content.moves.values()]
    wrong = []
    for verb in [*table.grammar.verbs, *moves]:
        always = {
            *verb.fixed,
            *(["who"] if verb.subject else []),
            *(p.name for p in verb.params if p.required),
        }
        for names in (always, always | {param.name for param in verb.params}):
            try:
                inspect.signature(verb.rule).bind(None, **dict.fromkeys(names))
            except TypeError as error:
                wrong.append(f"{verb.word}: {error}")
    assert wrong == []
