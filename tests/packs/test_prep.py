"""A pack's NPCs, places and clues."""

from mc_console.commands.opening import create_table
from tests.support import check, entities, play, sheet

PACK = """
[places.ford]
name = "Salt Ford"

[npcs.sarl]
text = "A toll collector."
at = "ford"
armor = 1
hobby = "Whittling"

[clues]
ledger = { text = "The tolls go to someone else.", about = "Sarl", at = "Salt Ford" }
"""


def test_they_come_with_the_pack_in_one_entry(table, write):
    before = entities(table)
    check(table, f'pack add "{write(PACK)}"\n#= Sarl armor=1 at="Salt Ford"')
    assert sheet(table, "Sarl")["notes"] == ["Hobby: Whittling"]
    assert sorted(table.world.state.names) == ["Ledger", "Salt Ford", "Sarl"]
    play(table, "undo")
    assert entities(table) == before


def test_a_reload_brings_in_what_is_new_and_leaves_play_alone(table, write):
    play(table, f'pack add "{(path := write(PACK))}"\nsarl set armor=2\nledger remove')
    path.write_text(f'{PACK}\n[npcs.oss]\ntext = "A ferrywoman."')
    check(table, "pack reload\n#= Sarl armor=2")
    assert sorted(table.world.state.names) == ["Oss", "Salt Ford", "Sarl"]
    assert table.enter("pack reload").entry is None


def test_a_game_files_own_are_there_from_the_start(tmp_path, write):
    game = write(f'[game]\nname = "Tolls"\n[threat_fields]\narmor = "number"\n{PACK}')
    with create_table(tmp_path / "tolls.db", str(game), "Tolls") as table:
        check(table, "#= Sarl sheet.armor=1")
