import json

import pytest
import tomli

from mc_console.cli import main
from mc_console.transfer.foundry import config, prose
from mc_rules.core import limits
from tests.support import check, play, sheet


def test_the_converted_game_plays(salvage):
    check(
        salvage,
        """
        pc Ola diver
        #= Ola stats.grit=-1 stats.sealegs=2 sheet.air=3 sheet.pearls=2 sheet.berth=Aft sheet.harpoon=d8+1
        ola dive-deep 4 3
        #= Ola last_roll.total=10 last_roll.result=10+
        pick cargo stay
        ola mark bent
        ola mark queasy
        ola dive-deep 3 3
        #= Ola last_roll.total=6 last_roll.result=miss sheet.salt=1
        ola strained grit
        ola mark cold
        ola grit 5 5
        #= Ola last_roll.total=8
        ola read-the-tide 5 4
        #= Ola last_roll.total=10 hold=3
        ola spend name
        #= Ola hold=2
        pc Per grit=3
        per grit 6 6 +2
        #= Per last_roll.total=15 last_roll.result=12+
        npc Ray hull=1
        ray mark cross
        #= Ray sheet.hull=1 sheet.mood='["Cross"]'
        """,
    )
    assert "pearls" not in sheet(salvage, "Per")["sheet"]


def test_the_file_is_plain_text_and_lists_what_was_left_out(game_file):
    text = game_file.read_text(encoding="utf-8")
    moves = tomli.loads(text)["moves"]
    assert list(moves) == ["read-the-tide", "dive-deep"]
    assert moves["dive-deep"]["text"] == "When you go down to the wreck, roll & hope."
    assert [each["text"] for each in moves["dive-deep"]["options"]] == [
        "find cargo",
        "keep your air",
        "stay unseen",
    ]
    heading = text.partition("[game]")[0]
    assert [
        word for word in ("“boat”", "“ask”", "15 and up", "“Second Wind”", "“haggle”") if word not in heading
    ] == []


@pytest.mark.parametrize(
    ("ranges", "starts"),
    [
        (["10+", "6-", "7-9"], {"weak": 7, "strong": 10}),
        (["12+", "10+", "7+", "6-"], {"weak": 7, "strong": 10, "advanced": 12}),
        (["10+", "12+", "7-9", "6-"], {"weak": 7, "strong": 10}),
        (["2-", "3-6", "7 – 9", "10+"], {"weak": 7, "strong": 10}),
        (["9-", "10-14", "15+"], {"weak": 10, "strong": 15}),
        (["7-", "8+"], {"strong": 8}),
        (["7-9", "10+"], {"weak": 7, "strong": 10}),
        (["-6", "7-9", "10+"], {"weak": 7, "strong": 10}),
    ],
)
def test_bands_go_by_range_and_the_first_match_wins(ranges, starts):
    given = {f"key{place}": {"range": each} for place, each in enumerate(ranges)}
    bands, _ = config.bands_of({"rollResults": given}, [])
    assert {key: bands[key]["from"] for key in ("weak", "strong", "advanced") if bands.get(key)} == starts


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<p>One</p><p>Two<br>Three</p>", "One. Two. Three"),
        ("<ul><li>a<li>b:<ul><li>c</li><li>d</li></ul></ul>", "• a • b: c; d"),
        ("<ul><li><ul><li>a</li><li>b</li></ul></li></ul>", "• a • b"),
        ("Deal [[/r 1d6]] harm<script>alert(1)</script><!-- no -->", "Deal 1d6 harm"),
        ("It is shaky @JournalEntry[abc]{Shaky}.", "It is shaky."),
        ("See @UUID[Item.aaaaaaaaaaaaaaaa] this", "See this"),
        ("<table><tr><td>a</td><td>b</td></tr></table>", "a | b"),
        ("1 &lt; 2 \x1b[31m&nbsp;red", "1 < 2 red"),
    ],
)
def test_html_becomes_plain_text(html, text):
    assert prose.plain(html) == text


def test_a_config_copied_from_a_web_page_reads_the_same(samples, tmp_path):
    text = (samples / "salvage.toml").read_text().replace(" = ", "\xa0= ")
    (page := tmp_path / "page.md").write_text(f"# Salvage\n\n```toml\n{text}```\n", encoding="utf-8")
    assert config.read_config(page)[0] == tomli.loads((samples / "salvage.toml").read_text())


OTHER = {"name": "Axe", "type": "weapon", "system": {}, "_stats": {"systemId": "swords"}}


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("pack/000005.ldb", b"\x01\x00\xfe", "binary (LevelDB) pack"),
        ("pack/CURRENT", b"MANIFEST-000002\n", "binary (LevelDB) pack"),
        ("save.db", b"SQLite format 3" + bytes(99), "is not a text file"),
        ("axe.json", json.dumps(OTHER).encode(), "the Foundry system “swords”"),
        ("ox.json", b'{"name": "Ox", "type": "npc", "data": {"abilities": {}}}', "another Foundry system"),
        ("cut.json", b'{"name": "Ox",\n', "not valid JSON"),
        ("deep.json", b"[" * 100_000, "nests too deeply"),
        ("list.json", b"[1, 2]", "holds no Foundry item"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_named_with_its_cause(samples, tmp_path, capsys, name, data, message):
    (file := tmp_path / name).parent.mkdir(exist_ok=True)
    file.write_bytes(data)
    output = tmp_path / "game.toml"
    for given in {file, tmp_path / name.split("/")[0]}:
        assert main(["convert", str(samples / "salvage.toml"), str(given), "-o", str(output)]) == 1
        assert message in capsys.readouterr().err
    assert not output.exists()


def test_more_documents_than_the_limit_are_refused(samples, capsys, monkeypatch):
    monkeypatch.setattr(limits, "FOUNDRY_DOCUMENTS", 1)
    assert main(["convert", str(samples / "salvage.toml"), str(samples / "moves.db")]) == 1
    assert "which is the limit" in capsys.readouterr().err


def test_output_never_replaces_a_save_or_its_own_input(samples, table, tmp_path, capsys):
    (own := tmp_path / "own.toml").write_bytes((samples / "salvage.toml").read_bytes())
    for output in (own, table.path):
        assert main(["convert", str(own), "-o", str(output)]) == 1
    assert main(["convert", str(own), "--name", "Wrecks"]) == 0
    assert tomli.loads(capsys.readouterr().out)["game"]["name"] == "Wrecks"
    assert play(table, "npc Sarl").entry
