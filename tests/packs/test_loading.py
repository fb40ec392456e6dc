import codecs
import re

import pytest

from mc_rules import PackError, load_packs
from mc_rules.core import limits
from mc_rules.games import load_game
from mc_rules.packs.loading import shipped
from tests.packs.page import LAMPLIGHTER

FALLEN, MYTHOS = load_game("fallen-empires"), load_game("mythos-world")
TEXT = LAMPLIGHTER.replace("Tallow", "Tállow’s")
CRLF = TEXT.replace("\n", "\r\n")


def mistakes(game, *packs):
    with pytest.raises(PackError) as raised:
        load_packs(game, packs)
    return raised.value.mistakes


@pytest.mark.parametrize(
    "data",
    [
        CRLF.encode(), CRLF.encode("utf-8-sig"), CRLF.encode("cp1252"),
        codecs.BOM_UTF16_LE + CRLF.encode("utf-16-le"), codecs.BOM_UTF16_BE + CRLF.encode("utf-16-be"),
    ],
    ids=["crlf", "bom", "ansi", "utf-16-le", "utf-16-be"],
)  # fmt: skip
def test_a_pack_saved_on_windows_reads_the_same(write, data):
    assert load_packs(FALLEN, [write(data, "WINDOWS.TOML")]) == load_packs(FALLEN, [write(TEXT)])


def test_a_pack_pasted_from_a_web_page_reads_the_same(write):
    pasted = "```toml\n{}\n```\n".format(TEXT.replace(" = ", "\xa0=\xa0"))
    assert load_packs(FALLEN, [write(pasted, "pasted.toml")]) == load_packs(FALLEN, [write(TEXT)])


def test_letter_case_never_matters_in_keys_ids_or_listed_words(write):
    words = "fallen-empires|own-move|other-move|sharp|field|swap|hold|night-watch|lamp-hook|seize"
    loud = re.sub(rf'(?m)^\[.*\]$|[\w.]+ =|"(?:{words})"', lambda found: found[0].upper(), TEXT)
    assert "[MOVES.NIGHT-WATCH]" in loud
    one, other = (load_packs(FALLEN, [write(text)]) for text in (loud, TEXT))
    assert (one.moves, one.gear, one.mounts, one.names) == (
        other.moves,
        other.gear,
        other.mounts,
        other.names,
    )
    assert one.playbooks["lamplighter"].improvements == other.playbooks["lamplighter"].improvements


def test_a_list_of_names_keeps_its_case_whatever_it_is_called(write):
    assert load_packs(MYTHOS, [write('names.kind = ["Mercy"]')]).names["kind"] == ("Mercy",)


def test_a_folder_is_one_pack_and_its_hidden_files_are_ignored(write, tmp_path):
    write('[professions.spy]\nname = "Spy"\nfixed = ["tail"]', "pack/a.toml")
    write('[moves.tail]\nname = "Tail"\nlike = "search"', "pack/b.toml")
    for name in ("._a.toml", ".old/a.toml", "notes.txt"):
        write(b"\0\1", f"pack/{name}")
    content = load_packs(MYTHOS, [tmp_path / "pack"])
    tail, search = content.moves["tail"], content.moves["search"]
    assert (tail.stat, tail.options, tail.basis, tail.common) == ("int", search.options, "homebrew", False)


def test_later_packs_win_key_by_key(write):
    first = write('[moves.know]\nname = "Recall"\nweak.text = "One"', "1.toml")
    second = write('[moves.know]\nweak.text = "Two"', "2.toml")
    know = load_packs(MYTHOS, [first, second]).moves["know"]
    assert (know.name, know.weak.text, know.stat, know.basis) == ("Recall", "Two", "int", "sheet")


@pytest.mark.parametrize("game", [FALLEN, MYTHOS], ids=lambda game: game.id)
def test_a_copy_of_the_shipped_pack_is_a_sound_homebrew_pack(game):
    """This is also the one check of the shipped entries against each other, which a launch leaves out."""
    assert load_packs(game, [shipped(game)]) == load_packs(game)


MOVE = '[moves.zap]\nname = "Zap"\n'


@pytest.mark.parametrize(
    ("game", "text", "expected"),
    [
        (FALLEN, "[playbook.x]", ("playbook:", "Nearest: playbooks")),
        (FALLEN, '[playbooks.x]\nname = "X"\nkep = 1', ("playbooks.x.kep", "Nearest: keep")),
        (FALLEN, '[playbooks.x]\nname = "X"\nkeep = "lots"', ("playbooks.x.keep", "integer", "lots")),
        (FALLEN, '[playbooks.x]\nname = "X"\nstats = [[1, 2, 0, 0]]', ("x.stats[1][5]", "too short")),
        (FALLEN, '[playbooks.x]\nname = "X"\nmoves = ["ruthles"]', ("playbooks.x", "Nearest: ruthless")),
        (FALLEN, '[playbooks.hocus]\ngear = [{ name = "G", items = ["dager"] }]', ("Nearest: dagger",)),
        (FALLEN, '[gear.x]\nname = "X"\ndeadly = ["feild"]', ("gear.x.deadly[1]", "Nearest: field")),
        (FALLEN, '[moves.sieze]\ntext = "Mine"', ("moves.sieze", "“name” is missing", "Nearest: seize")),
        (FALLEN, MOVE + 'stat = "shrap"', ("moves.zap", "Nearest: sharp")),
        (FALLEN, MOVE + 'weak.effects = [{ do = "xp", amont = 2 }]', ("effects[1].amont", "Nearest: amount")),
        (FALLEN, MOVE + 'traits = [{ does = "swop" }]', ("Nearest: swap",)),
        (FALLEN, MOVE + 'tags = ["batle"]', ("Nearest: battle",)),
        (FALLEN, MOVE + "weak.picks = 1", ("moves.zap", "no options")),
        (FALLEN, MOVE + 'like = "zap"', ("moves.zap", "circle")),
        (FALLEN, MOVE + 'Name = "Again"', ("moves.zap.name", "twice")),
        (FALLEN, MOVE + "text = “Curly”", ("line 3", "straight quotes")),
        (FALLEN, MOVE + "text = ", ("not valid TOML",)),
        (FALLEN, "moves = 3", ("moves", "table")),
        (FALLEN, "moves.zap = 3", ("moves.zap", "table")),
        (FALLEN, 'game = "mythos-world"', ("this pack is for",)),
        (FALLEN, b"\x89PNG\0\0\0\x81" * 9 + b"\0", ("not a text file",)),
        (FALLEN, "#" * (limits.PACK_BYTES + 1), ("larger than",)),
        (MYTHOS, '[professions.x]\nname = "X"\nwelth = 1', ("professions.x.welth", "Nearest: wealth")),
        (MYTHOS, '[professions.x]\nname = "X"\nfixed = ["nope"]', ("professions.x", "“nope”")),
        (MYTHOS, MOVE + 'stat = "hard"', ("“hard” is not a known stat",)),
        (MYTHOS, MOVE + 'strong.effects = [{ do = "injry" }]', ("Nearest: injury",)),
        (MYTHOS, MOVE + 'strong.effects = [{ do = "injury", what = "grave" }]', ("not a known level",)),
        (MYTHOS, MOVE + 'options = [{ word = "a b", text = "" }]', ("one word",)),
        (MYTHOS, MOVE + 'spend = [{ word = "a", text = "" }, { word = "A", text = "" }]', ("two of its",)),
        (MYTHOS, '[moves.wil]\nname = "Will"', ("moves.wil", "stat's name")),
        (MYTHOS, '[switches.wealth]\nname = "Rich"', ("switches.wealth", "already a field")),
    ],
    ids=lambda value: value[-1] if isinstance(value, tuple) else "",
)  # fmt: skip
def test_a_mistake_names_its_file_its_entry_and_the_nearest_word(write, game, text, expected):
    path = write(text)
    (mistake,) = mistakes(game, path)
    assert [part for part in (str(path), *expected) if part not in mistake] == [], mistake


def test_each_mistake_in_a_folder_names_its_own_file(write, tmp_path):
    one, other = write(MOVE + "txt = 1", "pack/a.toml"), write("[moves.know]\nstats = 1", "pack/b.toml")
    found = sorted(mistakes(MYTHOS, tmp_path / "pack"))
    assert [each.split(": ")[:2] for each in found] == [
        [str(one), "moves.zap.txt"],
        [str(other), "moves.know.stats"],
    ]


def test_a_long_chain_of_likes_is_no_circle(write):
    links = [f'[moves.m{n}]\nname = "M{n}"\nlike = "m{n + 1}"\n' for n in range(1200)]
    last = '[moves.m1200]\nname = "Last"\nlike = "{}"\n'
    assert load_packs(MYTHOS, [write("".join(links) + last.format("know"))]).moves["m0"].stat == "int"
    (mistake,) = mistakes(MYTHOS, write("".join(links) + last.format("m1199")))
    assert "circle" in mistake
    assert set(re.findall(r"m\d+", mistake.split(": ", 1)[1])) == {"m1199", "m1200"}


@pytest.mark.parametrize("game", [FALLEN, MYTHOS], ids=lambda game: game.id)
def test_both_games_take_every_group_of_the_pack_format(write, game):
    everyones = ["basic", "harm", "commerce", "battle", "subterfuge", "mounted", "custom"]
    groups = [*everyones, "playbook", "trapping", "special", "follow-up"]
    text = "".join(f'[moves.x-{g}]\nname = "X"\ngroup = "{g.title()}"\ntrigger = "battle"\n' for g in groups)
    moves = load_packs(game, [write(text)]).moves
    assert [group for group in groups if moves[f"x-{group}"].common] == everyones


@pytest.mark.parametrize(
    ("text", "nearest"),
    [
        ('group = "basik"', "basic"),
        ('trigger = "batle"', "battle"),
        ('weak.effects = [{ do = "boon", what = "roll", lasts = "onse" }]', "once"),
    ],
)
def test_a_word_from_one_of_the_games_lists_is_checked(write, text, nearest):
    (mistake,) = mistakes(FALLEN, write(MOVE + text))
    assert "moves.zap" in mistake
    assert f"Nearest: {nearest}" in mistake
