from pathlib import Path

import pytest

from mc_console.battle.roster import Roster
from mc_console.battle.verbs import battle_verbs
from mc_console.line.grammar import Grammar, Lines
from mc_console.view.common.context import View
from mc_rules.battle import battles
from mc_rules.battle.entities import Battle
from mc_rules.battle.game import BattleGame
from mc_rules.core.entities import Campaign, Character, Threat
from mc_rules.core.pack_format import Content
from mc_rules.core.play import Command, step
from mc_rules.core.state import State, World
from tests.support import check, play, play_scenario, scenarios
from tests.view.looking import button, key, page, press, text

CASES = scenarios(*sorted(Path(__file__).parent.glob("*.mc")))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.title)
def test_scenario(case, tmp_path):
    play_scenario(case, tmp_path)


@pytest.fixture
def gate(table):
    play(table, """
        pc Marca strongholder stats=1
        pc Ama bonepicker stats=1
        npc "Karrak the Twice-Hanged" armor=1
        band Dogs
        scene at=Gate with=karrak,dogs
    """)  # fmt: skip
    return table


def pane(table, width=76):
    return table.views.scene.rows(View(table, width))


def test_the_pane_lists_each_side_with_whole_names(gate):
    play(gate, "battle marca, ama vs karrak vs dogs")
    starts = [each.text.split("○")[0].split() for each in pane(gate)[:4]]
    assert starts == [
        ["Party", "Marca"],
        ["Ama"],
        ["Side", "2", "Karrak", "the", "Twice-Hanged"],
        ["Side", "3", "Dogs"],
    ]


def test_one_key_brings_in_the_scene_and_one_button_a_band(gate):
    play(gate, "marca seize karrak 8")
    press(gate, key(pane(gate), "+"))
    check(gate, '#= Ama side=1\n#= Dogs side=2\n#= "Marca\'s war-band" side=null')
    assert "Bring in everyone" not in text(pane(gate))
    press(gate, button(page(gate, "waiting"), "bring in Marca's war-band"))
    check(gate, '#= "Marca\'s war-band" side=1')


def test_an_open_free_for_all_is_the_battle_pane(gate):
    play(gate, "battle everyone\nmarca ffa 8\npick feed unhurt")
    lines = {each.text.split()[0]: each.text for each in pane(gate)}
    assert "spared" in lines["Marca"]
    assert "yet to roll" in lines["Ama"]
    assert lines["Karrak"].split()[3:8] == ["3", "−1", "0", "→", "2"]
    assert gate.views.scene.title(View(gate)) == "Battle · free-for-all: 3 harm"
    play(gate, "ok")
    assert pane(gate)[0].text.startswith("Party Marca")


def test_the_form_writes_sides(gate):
    verb = next(verb for verb in gate.grammar.verbs if verb.word == "battle")
    line = gate.grammar.compose(verb, None, {"everyone": "Marca, Ama vs Karrak the Twice-Hanged, Dogs"})
    check(gate, f"{line}\n#= Ama side=1\n#= Dogs side=2")


def test_a_battle_from_an_older_save_numbers_its_sides_as_they_came_in():
    battle = Battle.model_validate({"sides": {"100": "Foes", "200": "Party", "300": "Foes"}})
    assert [battle.number_of(side) for side in battle.sides.values()] == [1, 2, 1]


class Skirmish(BattleGame):
    """A game with nothing but battles."""

    entities = (Campaign, Character, Threat, Battle)
    public = (Battle,)


class NamesAlone(Roster):
    def notes(self, world, who, room):
        return []


class Board:
    def __init__(self):
        people = [Character(id=1, name="Ann"), Threat(id=2, name="Ogre"), Threat(id=3, name="Wolf")]
        self.world = World(State([Campaign(name="-", game="-"), *people]), Content(game="-"), Skirmish())
        self.world.game.stats = ()
        self.grammar = Grammar(list(battle_verbs("ann", "ogre", "wolf").values()), Lines())

    def play(self, line):
        call = self.grammar.parse(self.world, line)
        self.world.advance(step(self.world, Command(call.verb.rule, call.arguments)).changes)


def test_any_game_can_have_battles():
    board = Board()
    for line in ("battle ann vs ogre", "wolf join ann", "wolf vs ogre", "ann withdraw"):
        board.play(line)
    ogre = board.world.get(2, Threat)
    assert [who.name for who in battles.facing(board.world, ogre)] == ["Wolf"]
    rows = NamesAlone().rows(View(board), battles.current(board.world))
    assert [each.text.split() for each in rows] == [["Party", "Wolf"], ["Foes", "Ogre"]]
    board.play("battle end")
    assert battles.side_number(board.world, ogre) is None
