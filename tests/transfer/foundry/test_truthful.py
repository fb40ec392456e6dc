"""A converted game does what its moves say, and the list of what was left out says the rest."""

import json

import pytest
import tomli

from mc_console.commands.opening import create_table
from mc_console.transfer.foundry.converting.game_file import convert
from tests.support import check, play, refused, sheet

STATES = {"0": {"label": "Rattled (-2 to soothe)", "value": False}}
CONFIG = {
    "rollFormula": "2d6",
    "statToken": {"default": 1, "min": 0, "max": 3},
    "rollResults": {
        "failure": {"start": None, "end": 6, "label": "Miss"},
        "partial": {"start": 7, "end": 9, "label": "Weak"},
        "success": {"start": 10, "end": None, "label": "Strong"},
    },
    "actorTypes": {
        "character": {
            "stats": {key: {"label": key.title(), "value": 0} for key in ("grit", "wit", "token")},
            "attributes": {
                "xp": {"type": "Xp", "label": "Xp", "max": 5, "value": 0},
                "herd": {"type": "Clock", "label": "Herd", "max": 4, "value": 0},
                "kit": {"type": "ListMany", "label": "Kit", "playbook": True, "options": {}},
                "states": {"type": "ListMany", "label": "States", "condition": True, "options": STATES},
                "advancements": {"type": "ListMany", "options": {"0": {"label": "+1 to a stat"}}},
            },
            "moveTypes": {"basic": {"label": "Basic"}, "playbook": {"label": "Playbook"}},
        },
        "npc": {},
    },
}


def move(name, text, roll="", kind="basic", system=None, **results):
    given = {"moveType": kind, "rollType": roll, "description": text, **(system or {})}
    given["moveResults"] = {key: {"value": each} for key, each in results.items()}
    return {"_id": name.lower(), "name": name, "type": "move", "system": given}


def choices(*ids, **keys):
    return {"type": "multi", "choices": [{"uuid": f"Compendium.a.b.Item.{each}"} for each in ids], **keys}


def playbook(name, *sets, **system):
    return {"name": name, "type": "playbook", "system": {"slug": name.lower(), "choiceSets": sets, **system}}


def kit(*names):
    return {"type": "ListMany", "label": "Kit", "options": dict(enumerate({"label": n} for n in names))}


WAYS = "<ul><li>You drop it</li><li>@UUID[Item.Aa11Bb22Cc33Dd44]</li><li>@UUID[Item.oath]</li></ul>"
ITEMS = [
    move("Soothe", "When you calm someone, roll+Wit.", "wit", success="They calm.", failure="They bolt."),
    move("Boost", "Roll+Grit.", "grit", success="Your help grants them +1 to their roll."),
    move("Meddle", "Roll+Wit. On a hit, give them a +1 or -2 to their roll.", "wit"),
    move("Rally", "You can spend a favor to give a teammate +1 on a move, after the roll."),
    move("Block", "<p>Roll+Grit.</p><p>For NPCs: on a hit, stop them.</p>"
         "<p>For PCs: on a hit, give them -2 to their roll.</p>", "grit"),
    move("Bolt", "Roll+Grit.", "grit", partial=f"<p>Choose 1. The MC chooses one as well:</p>{WAYS}"),
    move("Flinch", "When you are hurt, roll+harm taken.", success="You fall.", failure="You shrug."),
    move("Brood", "When you sulk, gain a token."),
    move("Oath", "You keep your word.", kind="playbook", system={"playbook": "7"}),
    move("Gruff", "When you soothe, roll+Grit instead of roll+Wit.", "grit", "playbook", success="Calm."),
    move("Croon", "When you soothe a beast by singing, you may roll+Grit instead of +Wit.", kind="playbook"),
    move("Oxen", "You get +1 Grit (max +3).", kind="playbook"),
    move("Nose", '<p>Roll+Wit.</p><section class="secret">It wakes the river.</section>', "wit", "playbook",
         success="Take +1 forward against them.", partial="If you run, take 2-harm."),
    move("Whistle", "The dogs come.", kind="playbook"),
    move("Ram", "Roll+Grit.", "grit", system={"actorType": "wagon"}),
    playbook(
        "Drover",
        choices("oath", title="Core", grantOn=0),
        choices("gruff", "oxen", "nose", title="Starting moves", desc="You get two of these"),
        choices("croon", "whistle", title="Calls", grantOn=1),
        stats={"grit": {"value": 2}, "wit": {"value": 0}, "token": {"value": 2}},
        attributes={"herd": {"type": "Clock", "max": 8, "value": 6}, "kit": kit("Crook", "Dog")},
    ),
    playbook("Cook", attributes={"kit": kit("Pot", "Knife")}),
    playbook("Cart", actorType="wagon"),
]  # fmt: skip


@pytest.fixture(scope="module")
def converted(tmp_path_factory):
    file = tmp_path_factory.mktemp("macro") / "drove.json"
    file.write_text(json.dumps({"sheetConfig": CONFIG, "items": ITEMS}))
    return convert(file, [])


@pytest.fixture
def drove(converted, tmp_path):
    (game := tmp_path / "drove.toml").write_text(converted.text, encoding="utf-8")
    with create_table(tmp_path / "drove.db", str(game), "Drove") as table:
        play(table, "pc Ida drover\npc Jon cook\nnpc Bull")
        yield table


def test_a_playbook_gives_what_it_grants_and_keeps_its_lists_apart(converted, drove):
    books = tomli.loads(converted.text)["playbooks"]
    assert list(books) == ["drover", "cook"]
    assert [books["drover"][key] for key in ("fixed", "moves", "choose")] == [
        ["oath"],
        ["gruff", "oxen", "nose"],
        2,
    ]
    assert books["drover"]["more_moves"] == [{"name": "Calls", "moves": ["croon", "whistle"], "choose": 1}]
    check(
        drove,
        "ida herd +2\njon herd +8\n#= Ida sheet.herd=8 stats.token=2\n#= Jon sheet.herd=4 stats.token=1",
    )
    play(drove, "ida mark crook\njon mark pot")
    refused(drove, "ida kit pot")


@pytest.mark.parametrize("line", ["ida gruff 4 4", "ida croon 4 4", "ida take gruff\nida soothe 4 4"])
def test_a_swapped_stat_keeps_the_conditions_of_its_move(drove, line):
    check(drove, f"ida mark rattled\n{line}\n#+ Rattled\n#= Ida last_roll.total=8")


@pytest.mark.parametrize(
    ("lines", "total"),
    [
        ("jon boost ida 5 5", 7),
        ("jon meddle ida 5 5\npick hinder", 4),
        ("jon rally ida", 7),
        ("jon block ida 5 5", 4),
    ],
)
def test_help_changes_the_roll_that_it_helps(drove, lines, total):
    check(drove, f"ida soothe 3 3\n{lines}\n#= Ida last_roll.total={total}")


def test_a_move_that_hinders_only_pcs_still_works_on_others(drove):
    check(drove, "ida block bull 5 5\n#+ Stop them")


def test_forward_stats_and_tokens(drove):
    check(
        drove,
        "ida take nose\nida nose 6 6\nida take oxen\nida brood\n#= Ida forward=1 stats.grit=3 stats.token=3",
    )


@pytest.mark.parametrize("picks", ["pick 2\n#+ a link\npick 3", "pick 1 3"])
def test_a_second_chooser_picks_too(drove, picks):
    check(drove, f"ida bolt 3 3\n{picks}\n#+ Oath")


def test_a_roll_that_only_the_text_calls_for(drove):
    check(drove, "ida flinch 4 4 +2\n#= Ida last_roll.total=10")


def test_an_advance_is_refused_until_it_is_due(drove):
    refused(drove, "ida advance 9 grit")
    check(drove, "ida xp +5\nida advance wit\n#= Ida stats.wit=1")
    assert "advancements" not in sheet(drove, "Ida")["sheet"]


def test_what_was_left_out_is_listed_and_nothing_else(converted):
    named = [
        each["name"] for each in ITEMS if any(f"“{each['name']}”" in note for note in converted.left_out)
    ]
    assert named == ["Rally", "Bolt", "Flinch", "Nose", "Ram", "Drover", "Cart"]
    assert "A rule of “Nose” is only text: “If you run, take 2-harm.”" in converted.left_out
    assert "river" not in converted.text
