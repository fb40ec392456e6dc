"""Whatever is typed, packed or imported gets an answer or a clean refusal."""

import json
import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mc_console.commands.demo import open_demo
from mc_console.commands.opening import open_table
from mc_console.line.completion import complete
from mc_console.table.faults import Fault
from mc_console.table.homebrew import packs
from mc_console.transfer.exporting import export
from mc_console.transfer.importing import import_campaign
from mc_content import GAMES
from mc_rules import PackError, Refusal
from mc_rules.core.words import clean
from mc_rules.games import load_game
from mc_rules.packs.loading import files_of, shipped
from tests.rounds import rounds
from tests.support import dump
from tests.table.generated import any_line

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
]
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


def spoil_json(chance, data):
    holder = data if chance.random() < 0.1 else chance.choice(data[chance.choice(["entities", "log"])])
    while True:
        key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (holder[key] and isinstance(holder[key], dict | list) and chance.random() < 0.85):
            break
        holder = holder[key]
    if chance.random() < 0.2:
        del holder[key]
    else:
        holder[key] = chance.choice(JSON_VALUES)


@pytest.mark.slow
def test_a_spoilt_export_is_refused_or_gives_a_campaign_that_works(played, tmp_path):
    chance, text, file = random.Random(1), export(played, "json"), tmp_path / "spoilt.json"
    for number in range(60):
        data, path = json.loads(text), tmp_path / f"spoilt {number}.db"
        spoil_json(chance, data)
        file.write_text(json.dumps(data), encoding="utf-8")
        with suppress(Refusal):
            import_campaign(file, path)
        if path.exists():
            with open_table(path) as table:
                assert dump(table)["game"] == played.game.id
                assert "\x1b" not in export(table, "csv")
                assert table.enter("undo").message.startswith("Undid")
