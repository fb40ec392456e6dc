"""Whatever is typed, packed or imported gets an answer or a clean refusal."""

import json
import random
import re
import shutil
import sqlite3
from contextlib import closing, suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mc_console.commands.demo import open_demo
from mc_console.commands.opening import create_table, open_table
from mc_console.line.completion import complete
from mc_console.phones.seats import devices
from mc_console.phones.seats.seating import seats_of
from mc_console.table.faults import Fault
from mc_console.table.homebrew import packs
from mc_console.table.table import seeded
from mc_console.transfer.exporting import export
from mc_console.transfer.importing import import_campaign
from mc_content import GAMES
from mc_rules import PackError, Refusal
from mc_rules.core.entities import Character
from mc_rules.core.words import clean
from mc_rules.games import load_game
from mc_rules.packs.loading import files_of, shipped
from scripts.fixtures import FIXTURES
from scripts.kill import SAMPLES, play_of
from tests.rounds import rounds
from tests.support import dump
from tests.table.generated import any_line, attempt
from tests.table.phoned import shown_to_phones

SCRAPS = [*"\"“”'=:,+-−#\\ \t\0", "²", "٣", "d", "9" * 5000, "\ud800", "\u0301", "=+", "a=", '""', "ß", "İ"]
TOML_VALUES = [
    "0",
    "-1",
    "1000000",
    "1.5",
    "true",
    '""',
    '"x"',
    "[]",
    "[1]",
    '["x"]',
    "{}",
    "[{}]",
    "1979-05-27",
    '"d8 - level"',
    '"1 / 0"',
    '"modifier("',
]
_VALUE = re.compile(r'(?<== )(-?\d+|true|false|"[^"]*")')
JSON_VALUES = [None, True, 0, -1, 101, 2**70, 1.5, "", "x", "\x1b[2J\ud800", [], [0], {}, {"id": 7}]


@pytest.fixture(params=GAMES)
def played(request, made_once, tmp_path):
    with made_once(tmp_path, open_demo, request.param) as table:
        yield table


def answers(table, line):
    refusal = table.preview(line).refusal
    assert not isinstance(refusal, Fault), f"{line!r}: {refusal}"
    assert refusal is None or str(refusal).strip()
    assert complete(table.grammar, table.world, clean(line)).start <= len(clean(line))


def mangled(chance, line):
    for _ in range(chance.randint(1, 3)):
        at, words = chance.randint(0, len(line)), line.split(" ")
        line = chance.choice([
            line[:at],
            line[:at] + chance.choice(SCRAPS) + line[at:],
            f"{line} {chance.choice(SCRAPS)}",
            " ".join([*words[:2], *chance.choices(words, k=len(words))]),
        ])  # fmt: skip
    return line


def test_any_text_is_answered(played):
    @settings(max_examples=rounds(75))
    @given(st.sampled_from(["", *(f"{word} " for word in played.grammar.openers)]), st.text(max_size=30))
    def check(start, text):
        answers(played, start + text)

    check()


@pytest.mark.slow
def test_mangled_lines_are_answered(played):
    chance = random.Random(1)
    for _ in range(rounds(400)):
        answers(played, mangled(chance, any_line(chance, played)))


def spoilt_toml(chance, text):
    lines = text.split("\n")
    start = chance.choice([at for at, line in enumerate(lines) if line.startswith("[")] or [0])
    lines = lines[start : start + 40]
    at = chance.randrange(len(lines))
    key = lines[at].partition("=")[0] if "=" in lines[at] else chance.choice(["like", "stat", "id", "game"])
    lines[at] = chance.choice([f"{key} = {chance.choice(TOML_VALUES)}"] * 4 + ["", lines[at][:-3]])
    while len(lines) > at + 1 and lines[-1]:
        lines.pop()
    return "\n".join(lines)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_spoilt_pack_loads_or_names_its_file(game, tmp_path):
    chance, rules, pack = random.Random(1), load_game(game), tmp_path / "spoilt.toml"
    texts = [file.read_text(encoding="utf-8") for file in files_of(shipped(rules))]
    sections = [f"{key} = {value}" for key in rules.content.model_fields for value in TOML_VALUES]
    spoilt = [spoilt_toml(chance, chance.choice(texts)) for _ in range(30)] + chance.sample(sections, 15)
    for data in [*(text.encode() for text in spoilt), chance.randbytes(200), b"a = " + b"[" * 5000]:
        pack.write_bytes(data)
        try:
            assert packs.load(rules, [pack]).moves
        except PackError as error:
            assert all(".toml" in mistake for mistake in error.mistakes), data


@pytest.mark.slow
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_spoilt_game_file_is_refused_or_can_be_played(sample, tmp_path):
    chance, lines = random.Random(1), sample.read_text(encoding="utf-8").split("\n")
    script = play_of(sample).splitlines()
    for number in range(rounds(8)):
        spoilt, game = list(lines), tmp_path / f"spoilt {number}.toml"
        at = chance.choice([at for at, line in enumerate(lines) if _VALUE.search(line)])
        value = chance.choice(list(_VALUE.finditer(lines[at])))
        spoilt[at] = lines[at][: value.start()] + chance.choice(TOML_VALUES) + lines[at][value.end() :]
        game.write_text("\n".join(spoilt), encoding="utf-8")
        try:
            table = create_table(game.with_suffix(".db"), str(game), "Spoilt", seeded(1))
        except Refusal as refusal:
            assert game.name in str(refusal), spoilt[at]
            continue
        with table:
            for line in script:
                attempt(table, line)
            assert shown_to_phones(table)


def spoil_json(chance, data, lists=("entities", "entities", "log", "log", "diaries", "homebrew")):
    lists = [key for key in lists if data.get(key)]
    holder = data if chance.random() < 0.1 else chance.choice(data[chance.choice(lists)])
    while True:
        key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (holder[key] and isinstance(holder[key], dict | list) and chance.random() < 0.85):
            break
        holder = holder[key]
    if chance.random() < 0.2:
        del holder[key]
    else:
        holder[key] = chance.choice(JSON_VALUES)


def import_spoilt(text, tmp_path, times):
    chance, file = random.Random(1), tmp_path / "spoilt.json"
    for number in range(times):
        data, path = json.loads(text), tmp_path / f"spoilt {number}.db"
        spoil_json(chance, data)
        file.write_text(json.dumps(data), encoding="utf-8")
        with suppress(Refusal):
            import_campaign(file, path)
        if path.exists():
            with open_table(path) as table:
                assert dump(table)["game"] == table.game.id
                assert "\x1b" not in export(table, "csv")
                assert table.enter("undo").message.startswith("Undid")


@pytest.mark.slow
def test_a_spoilt_export_is_refused_or_gives_a_campaign_that_works(played, tmp_path):
    played.enter(f"{played.grammar.name(played.world.all(Character)[0])} diary A hunch.")
    import_spoilt(export(played, "json"), tmp_path, rounds(60))


@pytest.mark.slow
@pytest.mark.parametrize(
    "old", ["format-1/mythos-world", "format-2/fallen-empires", "format-2/capes", "format-3/fallen-empires"]
)
def test_so_is_a_spoilt_export_of_an_older_format(old, tmp_path):
    import_spoilt((FIXTURES / f"{old}.export.json").read_text(encoding="utf-8"), tmp_path, rounds(12))


@pytest.mark.slow
def test_spoilt_seats_never_keep_a_campaign_from_being_played(tmp_path):
    chance, path = random.Random(1), shutil.copy(FIXTURES / "release-2/seated.db", tmp_path / "seated.db")
    with open_table(path) as table:
        kept = seats_of(table).kept.text()
    for number in range(rounds(15)):
        spoil_json(chance, data := json.loads(kept), ("seats", "requests"))
        copy = shutil.copy(path, tmp_path / f"spoilt {number}.db")
        with closing(sqlite3.connect(copy)) as save, save:
            save.execute("UPDATE bookmark SET text = ? WHERE key = 'seats'", (json.dumps(data),))
        with open_table(copy) as table:
            seats = seats_of(table)
            assert all(devices.device(seats, seat.key)[0]["status"] for seat in seats.kept.seats)
            attempt(table, "accept")
            assert table.enter("ama xp +1").entry
