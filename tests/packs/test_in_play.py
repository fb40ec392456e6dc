"""Packs that break, change or go while a campaign uses them."""

import pytest

from mc_console.commands.opening import open_table
from mc_console.transfer.exporting import export
from mc_console.view.common.export_formats import FORMATS, VAULT
from mc_rules.moves import rolls
from tests.packs.page import LAMPLIGHTER, SURGEON, WICKS_EVENING
from tests.support import check, entities, play, refused, said, sheet, warnings
from tests.view.walking import Walk

PLAYED = {
    "table": (
        LAMPLIGHTER
        + '[moves.scald]\nname = "Scald"\nlike = "seize"\n[switches.lit]\nname = "Lit"\n'
        + '[threats.fog]\nname = "Fog"\n',
        WICKS_EVENING
        + "pc Ama bonepicker stats=1\nwick set lit=yes\nsarl set kind=fog\nwick take scald\nwick xp +5\n"
        + "wick scald sarl 10\npick 1 2 3",
    ),
    "mythos": (
        SURGEON,
        "pc Ida surgeon\npc Tom\ntom injury serious Leg\nida xp =10\nida field-surgery tom 10",
    ),
}
MISHAPS = {
    "broken": lambda path: path.write_text("[moves"),
    "emptied": lambda path: path.write_text("# Nothing is left.\n"),
}


@pytest.fixture(params=PLAYED)
def played(request, write):
    """A campaign with a homebrew character and an open homebrew roll, and its pack."""
    table, (text, script) = request.getfixturevalue(request.param), PLAYED[request.param]
    play(table, f'pack add "{(path := write(text))}"\n{script}')
    return table, path


@pytest.mark.slow
@pytest.mark.parametrize("mishap", MISHAPS)
def test_the_campaign_opens_whole_and_every_page_draws(played, mishap):
    table, path = played
    before = entities(table)
    table.close()
    MISHAPS[mishap](path)
    with open_table(table.path) as again:
        assert entities(again) == before
        assert again.notices
        if mishap == "emptied":
            play(again, "pack accept")
        assert Walk(again).everything(but=("rulings",)).verbs
        assert all(export(again, name, None) for name in FORMATS if name != VAULT)
        play(again, "dump\nok\nsession start\nsession end\nsession close")
        assert rolls.open_rolls(again.world) == []


@pytest.fixture
def operating(mythos, surgeon):
    play(mythos, f'pack add "{surgeon}"\n{PLAYED["mythos"][1]}')
    return mythos


def test_an_open_roll_waits_for_its_pack_to_come_back(operating, surgeon):
    text = surgeon.read_text()
    surgeon.write_text("# Nothing is left.\n")
    play(operating, "ida know 8")
    assert sheet(operating, "Ida")["moves"] == ["Field surgery"]
    surgeon.write_text(text)
    check(operating, "ok\n#= Tom conditions.Leg=moderate")


def test_settling_it_without_the_pack_says_that_nothing_applies(operating, surgeon):
    surgeon.write_text("# Nothing is left.\n")
    play(operating, "pack accept")
    assert "no pack that is loaded" in warnings(play(operating, "ok"))[0]
    assert sheet(operating, "Tom")["conditions"] == {"Leg": "serious"}


def test_late_interference_takes_no_hold_from_a_move_that_has_gone(table, lamplighter):
    play(table, f'pack add "{lamplighter}"\npc Wick lamplighter stats=1\npc Ama bonepicker stats=1')
    play(table, "wick night-watch 10")
    lamplighter.write_text("# Nothing is left.\n")
    check(table, "pack accept\nama interfere wick 10\n#= Wick hold=2\nwick spend\n#= Wick hold=1")


def test_an_edit_applies_to_the_next_line(operating, surgeon):
    surgeon.write_text(surgeon.read_text().replace('stat = "int"', 'stat = "emp"  '))
    check(operating, "ida field-surgery tom 3 3\n#= Ida last_roll.stat=emp")


def test_picks_whose_options_have_gone_are_ignored(table, write):
    path = write('[moves.scald]\nname = "Scald"\nlike = "seize"\ngroup = "battle"\n')
    play(table, f'pack add "{path}"\npc Rue sword-master stats=1\nnpc Sarl\nrue scald sarl 10\npick 1 3 4')
    path.write_text(path.read_text() + 'options = [{ word = "hiss", text = "Steam" }]')
    check(table, "ok\n#= Sarl wounds=1")


def test_a_broken_pack_is_not_switched_on(mythos, write):
    assert "Nearest: moves" in refused(mythos, f'pack add "{write("[movs.x]")}"')


def test_a_move_that_leads_to_itself_is_refused(mythos, write):
    path = write(
        '[moves.echo]\nname = "Echo"\ngroup = "basic"\nstrong.effects = [{ do = "use", what = "echo" }]'
    )
    play(mythos, f'pack add "{path}"\npc Ida')
    assert "keeps leading to itself" in refused(mythos, "ida echo")


def test_a_pack_can_reword_the_experience_questions(mythos, write):
    path = write('[moves.end-session]\noptions = [{ word = "who", text = "Did you learn who did it?" }]')
    check(mythos, f'pack add "{path}"\npc Ida\nida earned who\n#= Ida xp=1\n#! ida earned passion')


@pytest.mark.slow
@pytest.mark.parametrize("fixture", ["table", "mythos"])
@pytest.mark.parametrize("to", ["self", "target", "mc"])
def test_no_effect_meets_an_error_wherever_a_pack_puts_it(request, write, fixture, to):
    table = request.getfixturevalue(fixture)
    game, known = table.game, table.game.vocabulary(table.world.content)
    known |= {"field": ["mana"], "number field": ["mana"], "condition or list": ["dazed"]}
    known["switch"], moves = ["lit"], {}
    for word, rule in game.effects.items():
        effect = f'[{{ do = "{word}", to = "{to}", what = "{known[rule.what][0] if rule.what else ""}" }}]'
        moves[f"try-{word}"] = f'stat = "{game.stats[0]}"\nstrong.effects = {effect}\non_take = {effect}\n'
    entries = (f'[moves.{key}]\nname = "{key}"\n{body}' for key, body in moves.items())
    path = write(
        "".join(entries) + '[fields]\nmana = "number"\n[conditions.dazed]\n[switches.lit]\nname = "Lit"'
    )
    sheets = {"table": " hocus stats=1", "mythos": ""}[fixture]
    play(table, f'pack add "{path}"\npc Ida{sheets}\npc Tom{sheets}\nnpc Pell')
    for key in moves:
        assert "meets an error" not in str(table.preview(f"ida take {key}").refusal), key
        for target in ("", "tom", "pell"):
            assert said(play(table, f"ida {key} {target} 10"))
            assert "meets an error" not in str(table.preview("ok").refusal), (key, target)
            play(table, "undo")
