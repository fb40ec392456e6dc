"""Shuffled and mangled table talk gives only clean refusals, or strict lines that read back the same."""

import random

import pytest

from mc_console.commands.opening import create_table
from mc_console.table.dice import seeded
from mc_console.talk.reading import understand, understand_again
from mc_console.talk.refusals import Readings
from mc_rules import Refusal
from mc_rules.core.words import clean
from tests.line.talk.measuring import CASES, read

NOISE = [*";,.:!?'\"“”()[]{}+-=/@#&\\", "''", "99999999", "²", "٣", "İ", "ß", "2d6", "7-9", "and", "he", "'s"]
LINES = 300


def mangled(source, lines):
    words = " ".join(source.sample(lines, source.choice((1, 1, 2)))).split()
    for _ in range(source.randint(1, 3)):
        at, how = source.randrange(len(words)), source.randrange(5)
        if how == 0:
            words.insert(at, source.choice(NOISE))
        elif how == 1:
            words[at] += source.choice(NOISE)
        elif how == 2:
            words.insert(source.randrange(len(words)), words.pop(at))
        elif how == 3:
            words[at] = source.choice(source.choice(lines).split())
        else:
            words = [*words[:at], words[at][: source.randint(1, len(words[at]))]]
    return clean(" ".join(words)).strip()


def fuzz(game, folder, count, seed=1):
    _, set_up, _ = read(CASES / f"{game}.tsv")
    lines = [typed.split(" // ")[-1] for path in sorted(CASES.glob(f"{game}*")) for typed, _ in read(path)[2]]
    source, understood = random.Random(seed), 0
    with create_table(folder / "fuzz.db", game, "Fuzz", seeded(1)) as table:
        for line in set_up:
            table.enter(line)
        for _ in range(count):
            line = mangled(source, lines)
            try:
                first = understand(table.grammar, table.world, line, seeded(1))
            except Readings as several:
                # A later statement of the line may have a question of its own.
                if ";" in line:
                    continue
                for reading in several.readings:
                    assert not understand(table.grammar, table.world, reading, seeded(1)).read_as, line
                continue
            except Refusal as refusal:
                assert str(refusal), line
                continue
            except Exception as error:
                error.add_note(line)
                raise
            again = understand_again(table.grammar, table.world, first.line, seeded(1))
            assert (again.line, again.outcome) == (first.line, first.outcome), line
            understood += 1
    return understood


@pytest.mark.slow
@pytest.mark.parametrize("game", ["fallen-empires", "mythos-world"])
def test_any_line_is_refused_cleanly_or_reads_back_the_same(game, tmp_path):
    assert fuzz(game, tmp_path, LINES) > LINES // 20
