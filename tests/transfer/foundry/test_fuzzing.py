"""Any value in any place gives a game that loads, or a refusal."""

import json
import random
from contextlib import suppress

import pytest
import tomli

from mc_console.table.faults import Fault
from mc_console.transfer.foundry import documents
from mc_console.transfer.foundry.converting.conversion import Conversion
from mc_console.transfer.foundry.converting.game_file import written
from mc_rules import Refusal
from mc_rules.games.generic.reading import read_game
from tests.rounds import rounds

CASES = rounds(25)
ODD = [
    None, True, False, 0, -1, 7, 10**30, 1.5, float("nan"), "", " ", "-", "0", "set", "xp", "grit", "é 鉄",
    "ß" * 70, "\ud800\x00", "x " * 3000, "<ul><li></li><li>1</li><li>1</li></ul>", "<![x", "[Text]|9",
    "a (-99 to )", "12+", "formula", "prompt", "ListMany", "ListOne", "Track", "Clock", "Xp", "Roll",
    "@a.b+2d6", "Choose 5. Hold 1", [], [None], ["a", "A", 1], {}, {"value": {}}, {"label": []},
    {"type": "Resource", "max": -1},
]  # fmt: skip


def spoilt(value, chance, odds):
    if chance.random() < odds:
        return chance.choice(ODD)
    if isinstance(value, dict):
        keys = [str(chance.choice(ODD)) if chance.random() < odds / 2 else key for key in value]
        return {key: spoilt(each, chance, odds) for key, each in zip(keys, value.values(), strict=True)}
    return [spoilt(each, chance, odds) for each in value] if isinstance(value, list) else value


@pytest.mark.slow
def test_any_config_and_items_make_a_game_that_loads(samples):
    config = tomli.loads((samples / "salvage.toml").read_text())
    items = [each.whole for each in documents.read(samples, [])]
    for seed in range(CASES):
        chance, found = random.Random(seed), []
        with suppress(Refusal):
            found = documents.in_text(json.dumps(spoilt(items, chance, 0.05)), "items")
        conversion = Conversion({key: spoilt(each, chance, 0.07) for key, each in config.items()}, "Odd", ())
        text = written(conversion.game(found), conversion.left_out)
        assert read_game(text.encode().decode(), f"seed {seed}").name == "Odd"


def test_any_actor_is_imported_or_refused(salvage, samples, tmp_path):
    actors = [json.loads((samples / name).read_text()) for name in ("marit.json", "eel.json")]
    imported = 0
    for seed in range(CASES):
        actor = {key: spoilt(each, random.Random(seed), 0.06) for key, each in actors[seed % 2].items()}
        (file := tmp_path / f"{seed}.json").write_text(json.dumps(actor))
        try:
            salvage.enter(f"import {file}")
        except Refusal as refusal:
            assert not isinstance(refusal, Fault), seed
        else:
            imported += 1
            assert json.loads(salvage.enter("dump").message) and salvage.enter("undo").message
    assert imported > CASES / 2
