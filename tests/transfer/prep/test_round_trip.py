"""What `export prep` and `export vault` write imports back."""

from pathlib import Path

import pytest

from mc_console.cli import main
from mc_console.commands.demo import open_demo
from mc_console.commands.opening import create_table
from mc_console.line.tokens import quote
from mc_content import GAMES
from mc_rules.core.entities import CustomMove, Prepared
from tests.support import check, dump, play, sheet

NAMES = [
    "Description",
    "Session 3",
    "Tam - the *Red*",
    "Ilse, Jr. (old)",
    "../a/b:[c]#",
    "Clues",
    "NPC - Con",
    "鉄",
]
TEXTS = [
    "**Armor:** 3 | # not a heading",
    "- [x] [[Tam]] <b>x</b> `=y` %%z%% <% t %> \\ &amp;",
    "one\n## two\nVoice: three",
    "see https://example.org/a_b, then Description",
]
EXPORTS = [("prep", "out.md"), ("vault", "out")]


def prep_of(table):
    """All that is prep, and nothing that is play."""
    dumped = dump(table)
    of_play = {
        "met",
        "dead",
        "present",
        "scene",
        "side",
        "facing",
        "wounds",
        "debts",
        "revealed",
        "found_by",
        "conditions",
        "members",
        "harm",
    }
    found = {
        (kind, each["name"]): {key: value for key, value in each.items() if key not in of_play}
        for kind in ("threats", "places", "fronts", "clues")
        for each in dumped[kind]
    }
    for each in found.values():  # A leader who is a PC is not in an empty campaign.
        each["notes"] = [note for note in each["notes"] if not note.startswith("Leader: ")]
    clocks = {who.name: [(c.name, c.lines) for c in who.clocks] for who in table.world.all(Prepared)}
    moves = [c.move.model_dump(exclude={"id"}) for c in table.world.all(CustomMove) if not c.letter_to]
    return found, clocks, [move for move in moves if move["group"] == "custom"]


def round_trip(table, format, path, folder):
    table.enter(f"export {format} {path}")
    assert table.enter(f"import {path}").entry is None
    with create_table(folder / "empty.db", table.game.id, "Empty") as empty:
        empty.enter(f"import {path}")
        for part, wanted in zip(prep_of(empty), prep_of(table), strict=True):
            assert part == wanted
        assert not any(who.met for who in empty.world.all(Prepared))
        assert empty.enter(f"import {path}").entry is None


@pytest.mark.parametrize(("game", "export"), list(zip(GAMES, EXPORTS, strict=False)))
def test_a_demo_comes_back(made_once, tmp_path, file, game, export):
    with made_once(tmp_path, open_demo, game) as demo:
        round_trip(demo, *export, tmp_path)


@pytest.mark.parametrize(("format", "path"), EXPORTS)
def test_awkward_text_comes_back(table, tmp_path, file, format, path):
    play(
        table,
        ['place "The Mill; or, 3/4"', 'front "Places"', 'clue "Who did it?" at="The Mill; or, 3/4" He did'],
    )
    for number, name in enumerate(NAMES):
        who, text = quote(name, always=True), TEXTS[number % len(TEXTS)]
        play(table, [f"npc {who}", f"{who} note {text}", f"{who} stakes {text}", f'{who} front "Places"'])
        play(table, [f'{who} at "The Mill; or, 3/4"', f"{who} set description={quote(TEXTS[number % 2])}"])
    play(
        table,
        [f'"鉄" clock "Tide - high" segments=4 at2={quote(TEXTS[1])}', '"鉄" clock +1', f"secret {TEXTS[2]}"],
    )
    round_trip(table, format, path, tmp_path)


def test_an_edited_sheet_changes_only_what_was_edited(table, file):
    play(
        table,
        "npc Hob armor=1 a miller\nhob note owes the reeve a goat\nhob clock Debt\nhob clock Feud",
    )
    play(table, "hob at Mill\nexport prep out.md")
    play(table, "hob clock debt +2\nhob at Weir\nhob set armor=2\nhob set name=Robert")
    text = (
        Path("out.md")
        .read_text(encoding="utf-8")
        .replace("a goat", "two goats")
        .replace("a miller", "a baker")
    )
    before, _, after = text.rpartition("- [ ] 3:00")
    file("out.md", f"{before}- [x] 3:00{after}".replace("## Places", "### Wren\nShe spies.\n\n## Places"))
    check(table, """import out.md
        #= Robert description="a baker" armor=2 at=Weir clocks.Debt=6 clocks.Feud=3
        #= Robert 'notes=["owes the reeve two goats"]'""")  # fmt: skip
    assert sheet(table, "Wren")["notes"] == ["She spies."]


def test_a_vault_links_its_notes_and_destroys_nothing(table, file, tmp_path):
    play(table, "npc Hob\nnpc Wren\nhob at Mill\nhob note fears Wren")
    mine = Path(file("vault/People/Wren.md", "my own"))
    assert main(["export", str(table.path), "--format", "vault", "-o", "vault"]) == 0
    hob = Path("vault/People/Hob.md")
    assert "[[Mill]]" in hob.read_text(encoding="utf-8") and "fears [[Wren]]" in hob.read_text(
        encoding="utf-8"
    )
    hob.write_text(edited := hob.read_text(encoding="utf-8").replace("fears", "loves"), encoding="utf-8")
    play(table, "mill note burned\nexport vault vault")
    assert (mine.read_text(encoding="utf-8"), hob.read_text(encoding="utf-8")) == ("my own", edited)
    assert "burned" in Path("vault/Places/Mill.md").read_text(encoding="utf-8")
    assert sorted(path.stem for path in Path("vault").glob("P*/*")) == [
        "Hob", "Hob (exported)", "Mill", "Wren", "Wren (exported)",
    ]  # fmt: skip


def test_a_vault_removes_its_own_stale_notes_and_names_the_edited_ones(table, file):
    play(
        table, "npc Hob\nnpc Wren\nnpc Nan\nexport vault vault\nhob set name=Robert\nwren remove\nnan remove"
    )
    nan = Path("vault/People/Nan.md")
    nan.write_text("Mine. " + nan.read_text(encoding="utf-8"), encoding="utf-8")
    message = table.enter("export vault vault").message
    assert sorted(path.stem for path in Path("vault/People").iterdir()) == ["Nan", "Robert"]
    assert "removed: Hob.md, Wren.md" in message and message.endswith("campaign's: Nan.md")
