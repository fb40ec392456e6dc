"""Random evenings in both shipped games, and in games from a file."""

import itertools
import json
import random
import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from mc_console.commands.demo import open_demo
from mc_console.commands.opening import create_table, open_table
from mc_console.phones.seats.seating import seats_of
from mc_console.store.diaries import notes_in
from mc_console.table.table import seeded
from mc_console.transfer.exporting import export
from mc_console.transfer.importing import import_campaign
from mc_console.view.common.export_formats import FORMATS, VAULT
from mc_content import DEFAULT_GAME, GAMES
from mc_rules import Refusal
from scripts.kill import SAMPLES, play_of
from scripts.kill_migration import OLD_SAVES
from tests import three_sessions
from tests.rounds import rounds
from tests.support import check, dump, entities, play, refused
from tests.table.generated import any_line, attempt, loose_talk
from tests.table.phoned import send_any, shown_to_phones, take_one_back

PREP = sorted(
    path
    for kind in ("samples", "shapes")
    for path in Path(__file__).parents[1].glob(f"transfer/prep/{kind}/*")
)
SECRET = "Zyzzyva"
FOR_THE_MC = ("prep", "print-prep")


class Evening(RuleBasedStateMachine):
    """An evening that goes on from a save's bytes. With None, it starts a new campaign of the game."""

    def __init__(self, game, saved):
        super().__init__()
        self.scratch = tempfile.TemporaryDirectory()
        self.folder = Path(self.scratch.name)
        self.game, self.saved, self.table = game, saved, None
        self.clock = itertools.count(step=10)

    @initialize()
    def sit_down(self):
        path = self.folder / "evening.db"
        if self.saved:
            path.write_bytes(self.saved)
            self.table = open_table(path, seeded(1))
        else:
            self.table = create_table(path, self.game, "Evening", seeded(1))
        self.standing = self.table.log.find()
        self.played = [entities(self.table)]
        self.undone = []
        self.game_id, self.notes = self.table.game.id, notes_in(self.table.save.database)
        self.enter(f"secret {SECRET}")

    @rule(seed=st.integers(0, 2**32), lines=st.integers(4, 12))
    def play(self, seed, lines):
        chance = random.Random(f"{seed} {len(self.table.log)}")
        for _ in range(lines):
            self.enter(any_line(chance, self.table))

    @rule(seed=st.integers(0, 2**32))
    def talk(self, seed):
        chance = random.Random(f"{seed} {len(self.table.log)}")
        for _ in range(4):
            self.enter(loose_talk(chance, self.table))

    @rule(seed=st.integers(0, 2**32))
    def amend_or_strike(self, seed):
        chance = random.Random(f"{seed} {len(self.table.log)}")
        for _ in range(3):
            number = max(len(self.table.log) - chance.randrange(12), 1)
            self.enter(chance.choice([f"strike {number}", f"amend {number} {any_line(chance, self.table)}"]))

    @rule(seed=st.integers(0, 2**32))
    def use_phones(self, seed):
        """What is left waiting is answered later, when the table may have moved on or been reopened."""
        chance = random.Random(f"{seed} {len(self.table.log)}")
        seats_of(self.table).now = lambda: next(self.clock)
        self.enter(chance.choice(["phones allow all", "phones ask all"]))
        for _ in range(3):
            request = send_any(chance, self.table)
            self.follow(request and request.entry)
            self.enter(chance.choice(["accept", "accept", "decline", ""]))
        take_one_back(chance, self.table)
        self.notes = notes_in(self.table.save.database)

    @rule()
    def look_at_phones(self):
        assert SECRET not in shown_to_phones(self.table)

    @rule(prep=st.sampled_from(PREP), kind=st.sampled_from(["", "", "all=place"]))
    def import_prep(self, prep, kind):
        self.enter(f'import "{prep}" {kind}')

    def enter(self, line):
        reply = attempt(self.table, line)
        self.follow(reply and reply.entry and reply.entry.number)

    def follow(self, number):
        if number:
            self.standing.append(number)
            self.played.append(entities(self.table))
            self.undone.clear()
        assert entities(self.table) == self.played[-1]

    @rule()
    def undo(self):
        if len(self.played) > 1:
            self.table.enter("undo")
            self.undone.append((self.standing.pop(), self.played.pop()))

    @rule()
    def redo(self):
        assert bool(attempt(self.table, "redo")) == bool(self.undone)
        if self.undone:
            number, after = self.undone.pop()
            self.standing.append(number)
            self.played.append(after)

    @rule()
    def reopen(self):
        self.table.close()
        self.table = open_table(self.table.path, self.table.dice)

    @invariant()
    def is_what_was_played(self):
        state = self.table.world.state
        assert entities(self.table) == self.played[-1]
        in_play = [e.number for e in self.table.log.entries(self.standing) if not (e.revises or e.struck)]
        assert (state.recent, state.latest) == (tuple(in_play[-5:]), max(self.standing, default=0))
        assert state.number == len(self.table.log) + 1
        assert self.table.log.find() == self.standing
        assert dump(self.table)["game"] == self.game_id
        assert notes_in(self.table.save.database) == self.notes  # Only a phone changes them here.

    def teardown(self):
        with self.scratch:
            if self.table:
                with self.table:
                    self.look_at_phones()
                    self.tells_no_secret()
                    self.survives_export()
                    self.unwinds()

    def tells_no_secret(self):
        for format in FORMATS.keys() - {VAULT, "json", "csv"}:
            with suppress(Refusal):  # There may be no session to tell, or no PC to print.
                assert SECRET not in export(self.table, format) or format in FOR_THE_MC

    def survives_export(self):
        file, path = self.folder / "evening.json", self.folder / "imported.db"
        file.write_text(text := export(self.table, "json"), encoding="utf-8")
        import_campaign(file, path)
        with open_table(path) as imported:
            wanted = entities(self.table)
            campaign = wanted[0][1]  # An export holds no whole path.
            campaign["game_file"] = Path(campaign["game_file"]).name
            campaign["packs"] = [Path(pack).name for pack in campaign["packs"]]
            assert entities(imported) == wanted
            assert notes_in(imported.save.database) == self.notes
            # An older save's entities, which are compared above, are brought up to date as they are read.
            rest = {"entities": None}
            assert json.loads(export(imported, "json")) | rest == json.loads(text) | rest
            assert export(imported, "csv") == export(self.table, "csv")

    def unwinds(self):
        end = entities(self.table)
        with self.table.save.database.without_waiting():
            for _ in self.standing:
                self.table.enter("undo")
            fresh = {"name", "game"} | (set() if self.game in GAMES else {"game_file", "game_name"})
            (campaign,) = self.table.world.state.entities.values()
            assert set(campaign.model_dump(exclude_defaults=True)) == fresh
            for _ in self.standing:
                self.table.enter("redo")
        assert entities(self.table) == end


def play_evenings(game, saves):
    # A failure names its line, and shrinking an evening takes minutes.
    brief = settings(max_examples=rounds(2), stateful_step_count=25, phases=[Phase.generate])
    for saved in saves:
        run_state_machine_as_test(partial(Evening, game, saved), settings=brief)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_random_lines_are_played_or_refused_and_nothing_is_lost(game, made_once, tmp_path):
    saves = [None]
    for making in ((open_demo, game), (getattr(three_sessions, game.replace("-", "_")),)):
        with made_once(tmp_path, *making) as table:
            saves.append(table.path.read_bytes())
    play_evenings(game, saves)


@pytest.mark.slow
@pytest.mark.parametrize("game", SAMPLES, ids=lambda path: path.stem)
def test_nothing_is_lost_in_a_game_from_a_file(game, tmp_path):
    with create_table(path := tmp_path / "sample.db", str(game), "Evening", seeded(1)) as table:
        check(table, play_of(game).partition("\nsession end")[0])
    play_evenings(str(game), [path.read_bytes()])


@pytest.mark.slow
def test_nothing_is_lost_in_play_that_goes_on_from_an_older_format():
    shipped = [path for path in OLD_SAVES if path.stem in ("seated", "mythos-world")]
    play_evenings(DEFAULT_GAME, [path.read_bytes() for path in shipped])


@pytest.mark.parametrize("move", ["duel", "seize"])
def test_a_pc_cannot_lead_a_band_against_themselves(table, move):
    play(table, "pc Rue sword-master stats=1\nband Wolves size=small harm=2 armor=1")
    assert "someone else" in refused(table, f"rue {move} rue 8 with=wolves")
