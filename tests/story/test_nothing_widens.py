"""Random play with revisions, imports and every verb that takes text, seen from every side.

Each private text holds a mark of its own. A viewer may see a mark only once a line has said so.
"""

import json
import random
import re
from collections import defaultdict
from contextlib import suppress
from itertools import count

import pytest

from mc_console.display import pages
from mc_console.line.kinds import Scope, called
from mc_console.table.faults import Fault
from mc_console.transfer.exporting import export
from mc_console.view.common.context import View
from mc_rules import Refusal
from mc_rules.campaign import links
from mc_rules.core.entities import Named
from mc_rules.core.story import Clue, Note
from tests.played import PARTY
from tests.player.seated import Seated
from tests.rounds import rounds
from tests.support import play

SETTING = """
npc Widow
npc "Quincy Vorl"
npc 李娜
front "The Xanth Ring"
clue Ledger
session start
scene at=Mill widow
session play
"""
UNMET = ["Quincy", "vorl", "Vorl's", "李娜的", "The Xanth Ring"]
UNMET_IN_A_VIEW = re.compile("quincy|vorl|李娜|xanth", re.IGNORECASE)
PREP_FILE = "# Clues\n## Ledger\n{}\n# People\n## Widow\n- **Linked to:** Ama: {}\n"
LINKS = ["widow link ama", "ama link widow", "bo link ama", "widow link mill"]
PREP = [
    "Widow is Bo's {}", "quincy link ama {}", "ama link quincy {}", "ama clock {}", "ama stakes {}",
    "stakes: {}", "countdown {}", "widow offscreen {}", "ama offscreen {}", "widow set impulse={}",
    "threat {}, warlord", "love letter for Bo: {}. Roll+cool.", "widow restake 1 {}", "widow answer 1 {}",
    "widow stakes {}", "move Well: When you drink {}, roll. On a 10+, hold 1.", "ama unlink widow",
    "widow aka {}",
]  # fmt: skip
EVERYONE = ("Ama", "Bo", "TV")
NAMES_SOMEONE = {"pc", "npc", "band", "place", "front", "at", "aka", "rename", "improve", "scene", "diary"}
"""A name that the MC gives to someone on stage is theirs to give."""


class Evening:
    def __init__(self, table, seed, folder):
        self.table, self.chance, self.folder = table, random.Random(seed), folder
        self.marks, self.allowed = (f"zz{n}zz" for n in count()), defaultdict(set)
        self.notes = []

    def attempt(self, line):
        with suppress(Refusal):
            try:
                return self.table.enter(line).entry
            except Fault as fault:
                raise AssertionError(line) from fault
        return None

    def tell(self, line, text):
        """Plays a reveal. What it may show is read from the text as it stood before."""
        to = self.chance.choice([(), ("Ama",), ("Bo",)])
        if self.attempt(line + "".join(f" to {name}" for name in to)):
            for name in to or EVERYONE:
                self.allowed[name] |= set(re.findall(r"zz\d+zz", text))

    def write(self):
        mark = next(self.marks)
        line = self.chance.choice(
            ["note {}", "secret {}", "note to self: {}", "widow: {}", "ama xp +1; note {}"]
        )
        if entry := self.attempt(line.format(mark)):
            self.notes.append(entry.number)

    def edit(self):
        mark, note = next(self.marks), self.chance.choice(self.notes or [1])
        lines = [f"renote {note} {mark}", f"amend {note} secret {mark}", f"ledger set description={mark}"]
        self.attempt(self.chance.choice(lines))

    def reveal_a_note(self):
        number = self.chance.choice(self.notes or [1])
        written = " ".join(event.text for event in self.table.log.entry(number).events)
        edited = " ".join(each.text for each in self.table.world.all(Note) if each.number == number)
        self.tell(f"reveal {number}", edited or written)

    def reveal_the_clue(self):
        self.tell("reveal ledger", " ".join(clue.description for clue in self.table.world.all(Clue)))

    def prepare(self):
        """Writes prep, none of which any line here reveals."""
        self.attempt(self.chance.choice(PREP).format(next(self.marks)))

    def label_a_link(self):
        self.attempt(f"{self.chance.choice(LINKS)} {next(self.marks)}")

    def reveal_a_link(self):
        line, world = self.chance.choice(LINKS), self.table.world
        ends = [who for name in line.split(" link ") for who in called(world, name, Named)[:1]]
        if len(ends) < 2:  # An undo has taken one of them away.
            return
        label = " ".join(side.label for side in links.between(*ends)[:1])
        if not UNMET_IN_A_VIEW.search(label):  # Revealing that one would rightly introduce them.
            self.tell(f"reveal {line}", label)

    def import_again(self):
        (path := self.folder / "prep.md").write_text(PREP_FILE.format(next(self.marks), next(self.marks)))
        self.attempt(f'import "{path}"')

    def revise(self):
        number = self.chance.randint(12, max(len(self.table.log), 12))
        self.attempt(self.chance.choice([f"strike {number}", f"amend {number} ama xp +2", "undo", "redo"]))

    def use_any_text(self):
        """Puts an unmet name in a text of any verb that does not say it outright."""
        table, chance = self.table, self.chance
        who = chance.choice(
            [None, *(each for each in table.world.all(Named) if each.name in ("Ama", "Widow"))]
        )
        verbs = [each for each in table.grammar.plain_verbs(who) if not (each.at_table or each.is_told)]
        texts = [
            (verb, param)
            for verb in verbs
            for param in verb.params
            if param.kind.takes == "text" and verb.word not in NAMES_SOMEONE and param.label != "Name"
        ]
        texts += [(verb, verb.params[0]) for verb in verbs if verb.word == "gear"]
        if table.world.campaign.phase == "start":  # A love letter is then handed over as it is written.
            texts = [(verb, param) for verb, param in texts if verb.word not in ("letter", "write-letter")]
        verb, param = chance.choice(texts)
        values = {param.name: f"a gift of {chance.choice(UNMET)}"}
        for other in verb.params:
            if other.required and other is not param:
                words = [each.word for each in other.kind.suggest(Scope(table.world, who))]
                words = [word for word in words if not UNMET_IN_A_VIEW.search(word)]
                values[other.name] = chance.choice(words or ["1"])
        self.attempt(table.grammar.compose(verb, who, values))

    def check(self, seats):
        screen = pages.page(view := View(self.table, width=400), "players", None).rows(view)
        shown = {name: json.dumps(seat.view, ensure_ascii=False) for name, seat in seats.items()}
        shown["TV"] += "\n".join(each.text for each in screen)
        shown["TV"] += "\n".join(
            export(self.table, name) for name in ("recap", "transcript", "sheets", "print-sheets")
        )
        last = self.table.log.lines(4)
        for name, text in shown.items():
            assert set(re.findall(r"zz\d+zz", text)) <= self.allowed[name], (name, last)
            assert not UNMET_IN_A_VIEW.search(text), (name, last)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(rounds(2)))
@pytest.mark.parametrize("game", PARTY)
def test_players_see_only_what_a_line_has_told_them(request, game, seed, tmp_path):
    play(table := request.getfixturevalue(game), PARTY[game] + SETTING)
    evening = Evening(table, seed, tmp_path)
    seats = {"Ama": Seated(table, "Ama"), "Bo": Seated(table, "Bo"), "TV": Seated(table)}
    steps = [
        evening.write,
        evening.edit,
        evening.reveal_a_note,
        evening.reveal_the_clue,
        evening.import_again,
        evening.label_a_link,
        evening.reveal_a_link,
    ]
    steps += [evening.revise] * 2 + [evening.prepare] * 2 + [evening.use_any_text] * 5
    for _ in range(70):
        evening.chance.choice(steps)()
        evening.check(seats)
    assert any(evening.allowed.values())
