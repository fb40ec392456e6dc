"""A table in memory, with one PC of each playbook, that plays typed lines through the real grammar and step.

A script is lines, and claims about the line before them:

    #= WHO KEY.PATH=VALUE…    the dump, or failing that the stored sheet; `gear` is the stored one
    #! LINE | WORDS           the line is refused, with these words
    #? WORDS                  it drew this warning; a warning that nothing claims fails the script
    #~ WORDS                  it said this
    #open N                   this many rolls and clashes are open
    #waiting KIND…            exactly these offers wait
"""

import json
import shlex
from functools import cache

import pytest

from mc_console.commands.dump import dump_person
from mc_console.games.fallen_empires.lines import LINES
from mc_console.line.grammar import Grammar
from mc_rules import Refusal, load_packs, step
from mc_rules.core.business import Offer
from mc_rules.core.entities import Campaign, Someone
from mc_rules.core.play import Command
from mc_rules.core.state import RECENT, State, World
from mc_rules.games.fallen_empires.game import GAME
from mc_rules.moves import settling

PACK = load_packs(GAME)
GRAMMAR = Grammar(LINES.verbs(PACK), LINES)

# First stat lines, as cool, hard, hot, sharp, weird; then keep.
CAST = {
    "Ama": "bonepicker",  # +1 0 +1 +2 −1; 2
    "Pyre": "child-of-battle",  # +3 −1 +1 +1 0; 4
    "Sin": "mesmerast",  # +1 +1 −2 +1 +2; 8
    "Brunt": "wolfshead",  # +1 +2 −1 +1 0; 2
    "Rue": "sword-master",  # +1 +2 −1 +1 0; 2
    "Marca": "strongholder",  # −1 +2 +1 +1 0; 0
    "Gull": "hocus",  # 0 +1 −1 +1 +2; 4
    "Tal": "mystic",  # −1 0 +1 +1 +2; 6
    "Dusk": "nightshade",  # +1 −1 +2 +1 0; 2
}


class Bench:
    def __init__(self, state=None):
        self.world = World(state or State([Campaign(name="Bench", game=GAME.id)]), PACK, GAME)
        self.events = []

    def copy(self):
        state = self.world.state
        return Bench(State(state.entities.values(), state.number, state.recent))

    def outcome(self, line, dice=None):
        call = GRAMMAR.parse(self.world, line)
        return step(self.world, Command(call.verb.rule, call.arguments), dice)

    def enter(self, line):
        changes, self.events = self.outcome(line, lambda: (3, 4))
        state = self.world.state
        if changes or self.events:
            state.apply(changes)
            state.recent = (*state.recent, state.number)[-RECENT:]
            state.number += 1

    def __getitem__(self, name):
        return self.world.get(self.world.state.names[name], Someone)

    def sheet(self, name):
        who = self[name]
        stored = who.model_dump(mode="json")
        return stored | dump_person(self.world, LINES, who) | {"gear": stored["gear"]}

    @property
    def said(self):
        return "\n".join(event.text for event in self.events)

    @property
    def warnings(self):
        return [event.text for event in self.events if event.kind == "warning"]

    def run(self, script):
        lines = [line.strip() for line in (script.splitlines() if isinstance(script, str) else script)]
        unclaimed = []
        for line in filter(None, lines):
            mark, _, rest = line.partition(" ")
            try:
                if mark == "#?":
                    assert any(rest in warning for warning in self.warnings), self.warnings
                    unclaimed = [warning for warning in unclaimed if rest not in warning]
                elif line.startswith("#"):
                    self._claim(mark, rest)
                else:
                    assert not unclaimed
                    self.enter(line)
                    unclaimed = self.warnings
            except Exception as error:
                error.add_note(f"At: {line}\nLast said: {self.said}")
                raise
        assert not unclaimed, unclaimed
        return self

    def _claim(self, mark, rest):
        if mark == "#!":
            line, _, words = rest.partition(" | ")
            with pytest.raises(Refusal) as raised:
                self.enter(line)
            assert words in str(raised.value), raised.value
        elif mark == "#=":
            name, *claims = shlex.split(rest)
            for path, _, text in (claim.partition("=") for claim in claims):
                found = self.sheet(name)
                for key in path.split("."):
                    found = found[int(key) if isinstance(found, list) else key]
                assert text == (found if isinstance(found, str) else _brief(found)), f"{path} is {found!r}"
        elif mark == "#~":
            assert rest in self.said
        elif mark == "#open":
            found = settling.open_business(self.world)
            assert len(found) == int(rest), found
        elif mark == "#waiting":
            found = sorted(offer.kind for offer in self.world.all(Offer))
            assert found == sorted(rest.split()), found
        else:
            assert mark == "#", "no such claim"


def _brief(value):
    return ",".join(map(str, value)) if isinstance(value, list) else json.dumps(value)


@cache
def _seated():
    pcs = [f"pc {name} {playbook} stats=1" for name, playbook in CAST.items()]
    return Bench().run([*pcs, "npc Sarl", "npc Oss", "band Raiders size=small harm=2 armor=1"])


def seated(script=""):
    """The nine PCs, the unarmed NPCs Sarl and Oss, and the Raiders: small, 2 harm, 1 armor."""
    return _seated().copy().run(script)
