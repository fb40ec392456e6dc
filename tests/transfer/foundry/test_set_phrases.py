"""Misses that earn experience, parts for PCs, and advances that raise a stat."""

import json

import tomli

from mc_console.transfer.foundry.converting.game_file import convert


def move(name, description="", **results):
    texts = {key: {"value": text} for key, text in results.items()}
    system = {"moveType": "basic", "rollType": "grit", "description": description, "moveResults": texts}
    return {"name": name, "type": "move", "system": system}


def converted(tmp_path, *items):
    (config := tmp_path / "config.toml").write_text(
        'rollFormula = "2d6"\n[statShifting]\nstat = "Knack"\n[character.stats]\ngrit = "Grit"'
    )
    (file := tmp_path / "items.json").write_text(json.dumps(items))
    return tomli.loads(convert(config, [file]).text)


def test_misses_that_say_so_earn_experience(tmp_path):
    dive, haul = move("Dive", failure="Mark XP and sink."), move("Haul", failure="It slips. Mark experience.")
    assert converted(tmp_path, dive, haul)["experience"]["on_miss"] == 1
    game = converted(tmp_path, dive, move("Teach", failure="They mark XP."))
    assert "on_miss" not in game["experience"]
    assert game["moves"]["dive"]["miss"]["effects"] == [{"do": "xp"}]
    assert game["moves"]["teach"]["miss"]["effects"] == [{"do": "xp", "to": "target"}]


def test_each_target_keeps_its_own_options(tmp_path):
    npcs = "<p>For NPCs:</p><p>On a 7-9, they choose one:</p><ul><li>flee</li><li>freeze</li></ul>"
    pcs = "<p>On a 7-9, pick one.</p><ul><li>bribe</li><li>threaten</li></ul>"
    described = f"{npcs}<p>For PCs:</p>{pcs}"
    moves = converted(tmp_path, move("Goad", described, partial=npcs + pcs), move("Dare", described))["moves"]
    for each in moves.values():
        assert [option["text"] for option in each["options"]] == ["flee", "freeze"]
        assert [option["text"] for option in each["versus_pc"]["weak"]["options"]] == ["bribe", "threaten"]
        assert "bribe" not in each["weak"]["text"]
        assert each["text"].index("flee") < each["text"].index("For PCs")


def test_an_advance_raises_a_stat(tmp_path):
    texts = ["Rest, and add +1 to a Knack", "Get +1 Grit (max +2)", "Get +1 armor"]
    advances = {"type": "ListMany", "label": "Advances", "options": texts}
    system = {"slug": "diver", "attributes": {"advances": advances}}
    game = converted(tmp_path, {"name": "Diver", "type": "playbook", "system": system})
    assert game["playbooks"]["diver"]["advances"] == [
        {"text": texts[0], "asks": "stat"},
        {"text": texts[1], "effects": [{"do": "stat", "what": "grit", "max": 2}]},
        {"text": texts[2]},
    ]
