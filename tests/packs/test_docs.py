"""The examples in docs/packs.md, played as they are printed."""

import json
import tomllib

import pytest
from jsonschema import Draft202012Validator

from mc_console.display import pages
from mc_console.view.common.context import View
from mc_content import GAMES
from mc_rules import PackError, load_packs
from mc_rules.games import load_game
from mc_rules.packs.schema import json_schema
from scripts.manual.pages import DOCS
from tests.packs.page import LAMPLIGHTER, WICKS_EVENING, examples
from tests.support import check, play, sheet, warnings


def page_text(table, key, about=None):
    pane = pages.page(view := View(table), key, about)
    return "\n".join(row.text for rows in (pane.rows, *(s.rows for s in pane.steps)) for row in rows(view))


@pytest.mark.parametrize("game", GAMES)
def test_a_schema_lets_an_entry_be_partial_and_refuses_unknown_keys(game):
    schema = json.loads((DOCS / "schema" / f"{game}.json").read_text(encoding="utf-8"))
    move = schema["$defs"]["Move"]
    assert "required" not in move
    assert move["additionalProperties"] is False
    assert "hold" in schema["$defs"]["Effect"]["properties"]["do"]["anyOf"][0]["enum"]


@pytest.mark.parametrize(
    ("text", "sound"),
    [
        ('GAME = "Fallen-Empires"\n[Moves.Zap]\nNAME = "Zap"\nGroup = "BASIC"\nTrigger = "Battle"', True),
        ('[moves.zap]\nname = "Zap"\nWeak.Effects = [{ Do = "XP", TO = "Self" }]', True),
        ('[GEAR.x]\nName = "X"\nDeadly = ["Field", "AIMED"]\nRange = "Thrown"', True),
        ('[Moves.zap]\nName = "Zap"\nGroup = "basics"', False),
        ('[Moves.zap]\nName = "Zap"\nWeak.Effects = [{ Amount = 1 }]', False),
        ("[Moves.zap]\nName = 3", False),
        ('[Moves.zap]\nName = "Zap"\nNames = "Zap"', False),
    ],
)
def test_the_schema_and_the_loader_agree_whatever_the_letter_case(write, text, sound):
    game = load_game("fallen-empires")
    assert Draft202012Validator(json_schema(game)).is_valid(tomllib.loads(text)) == sound
    if sound:
        assert load_packs(game, [write(text)]) != load_packs(game)
    else:
        with pytest.raises(PackError):
            load_packs(game, [write(text)])


def test_the_playbook_plays_through_creation_improvement_and_battle(table, lamplighter):
    play(table, f'pack add "{lamplighter}"')
    play(table, WICKS_EVENING)
    check(
        table,
        """
        #= Wick playbook=lamplighter keep=2 hold=1 forward=0 improvements_due=0 wounds=1
        #= Wick last_roll.stat=cool last_roll.total=7
        #= Sarl wounds=3
        wick xp +5
        wick improve 1
        #= Wick stats.hard=2
        #! wick improve 1
        wick take fire-hardened
        #= Wick stats.cool=3
        """,
    )


def test_the_playbook_is_in_the_creation_wizard(table, lamplighter):
    play(table, f'pack add "{lamplighter}"')
    assert "Lamplighter" in page_text(table, "create")
    play(table, "pc Wick lamplighter stats=1\npc Ama bonepicker stats=1")
    shown = page_text(table, "create", table.world.state.names["Wick"])
    for offered in ("Steady hand", "Lamp hook", "sooty face", "Who did I guide home?"):
        assert offered in shown


def test_the_profession_plays(mythos, surgeon):
    play(mythos, f'pack add "{surgeon}"')
    assert "Surgeon" in page_text(mythos, "create")
    check(
        mythos,
        """
        pc Ida surgeon
        #= Ida profession=Surgeon wealth=3 'moves=["Field surgery"]'
        npc Ghoul
        ghoul injury serious Leg
        ida field-surgery ghoul 8
        ok
        #= Ghoul conditions.Leg=moderate
        ida xp =10
        """,
    )
    assert "0 of 1, more to choose" in page_text(mythos, "create", "newest")
    assert warnings(play(mythos, "ida advance knows-where-to-cut")) == []
    play(mythos, "ida fight ghoul 10\nok\nida shoot ghoul 10\nok")
    assert list(sheet(mythos, "Ghoul")["conditions"].values()) == ["moderate", "serious", "moderate"]
    assert sheet(mythos, "Ida")["xp"] == 0


def test_the_override_changes_only_what_it_names(table, write):
    before = table.world.move("danger")
    play(table, f'pack add "{write(examples("Changing what ships"))}"')
    after = table.world.move("danger")
    assert after.text == "The wording from your own copy of the book."
    assert after.model_copy(update={"text": before.text}) == before
    check(table, "pc Rue sword-master stats=1\n#= Rue keep=4 stats.hard=2")


def test_the_mistake_reads_as_printed(write, tmp_path):
    path = write(LAMPLIGHTER.replace('stat = "sharp"', 'stta = "sharp"'), "lamplighter.toml")
    with pytest.raises(PackError) as raised:
        load_packs(load_game("fallen-empires"), [path])
    printed = examples("When a pack breaks, changes or goes", "text").strip()
    assert raised.value.mistakes == [printed.replace(path.name, str(path))]


def test_the_first_move_and_the_fields_play(table, write):
    play(table, f'pack add "{write(examples("Moves") + examples("Fields and conditions"))}"')
    check(table, "pc Rue sword-master stats=1\nrue night-watch 6 6\nrue spend ready\n#= Rue hold=1 forward=1")
    check(table, "rue taint +3\n#+ Shaken")
