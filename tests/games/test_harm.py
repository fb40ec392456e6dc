"""Harm as data: the manual's two games, each played through a fight, and mistakes in declaring harm."""

import json
from pathlib import Path

import pytest

from mc_console.commands.opening import create_table, open_table
from mc_console.display import feedback, who_sees
from mc_console.games.generic.harm import battle_rows
from mc_console.line.completion import Completion
from mc_console.phones.player import intents
from mc_console.phones.player.outlook import outlook
from mc_console.phones.player.snapshots import snapshot
from mc_console.talk.refusals import Readings
from mc_console.transfer.exporting import export
from mc_console.view.common.context import View
from mc_rules import PackError
from mc_rules.campaign.secrecy import Viewer
from mc_rules.games.generic.harm.gear import Numbers, read_tags
from mc_rules.games.generic.reading import read_game
from tests.support import check, dump, play, refused, sheet
from tests.view.looking import id_of, page, text
from tests.view.walking import Walk

GAMES = Path(__file__).parents[2] / "docs/games"
FIGHTS = Path(__file__).parent / "samples"
BARROW = (GAMES / "barrow-delvers.toml").read_text(encoding="utf-8")
SALT = (GAMES / "salt-road.toml").read_text(encoding="utf-8")


@pytest.fixture
def barrow(start):
    table = start(BARROW)
    play(table, "pc Brak breaker\npc Wisp creeper\nnpc Ogre")
    return table


@pytest.fixture
def salt(start):
    table = start(SALT)
    play(table, "pc Ann outrider\npc Bo dowser\nnpc Raider")
    return table


@pytest.mark.parametrize("game", ["barrow-delvers", "salt-road"])
def test_a_whole_fight(tmp_path, game):
    with create_table(tmp_path / "fight.db", str(GAMES / f"{game}.toml"), "Fight") as table:
        check(table, (FIGHTS / f"{game}.mc").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        ("brak hit ogre 7\nok", 4),
        ("brak gear war-pick\nbrak hit ogre 7\nok", 3),
        ("brak hit ogre 7 ap\nok", 3),
        ("brak hit ogre 7 piercing=3\nok", 3),
        ("brak hits ogre\nbrak dice 7\nok", 4),
        ("brak hits ogre\nbrak rolls 7\nok", 4),
        ("brak hits ogre\nbrak damage 7\nok", 4),
        ("brak hits ogre\nbrak rolls 7 damage\nok", 4),
        ("brak hits ogre\nbrak deals 7", 4),
        ("brak hits ogre\nogre takes 7 damage\nok", 4),
        ("ogre takes 7 damage", 4),
        ("ogre takes 7 hp", 4),
        ("ogre loses 7 hp", 3),
        ("ogre takes 7 damage ignoring armor", 3),
        ("brak deals 7 to ogre", 4),
        ("brak deals 7 damage to the ogre", 4),
        ("brak hits ogre for 7", 4),
        ("ogre takes 7 from brak", 4),
        ("ogre takes 1 damage", 10),
        ("ogre hp -7", 3),
    ],
)
def test_seven_against_one_armor_and_ten_hit_points(barrow, lines, left):
    check(barrow, f"{lines}\n#= Ogre sheet.hp={left}\nshow waiting\n#- strikes at")


@pytest.mark.parametrize(
    ("lines", "marked"),
    [
        ("ann scrap raider 8\npick less\nok", 1),
        ("ann scrap raider 8\npick ground\nok", 2),
        ("ann takes 3 harm", 2),
        ("everyone takes 3 harm", 2),
        ("ann suffers 3 harm", 2),
        ("ann takes 3 harm ap", 3),
        ("raider deals 3 harm to ann", 2),
        ("raider shoots ann\nok", 2),
        ("ann harm +3", 3),
        ("ann marks 3 harm", 3),
        ("ann harm +3\nann heals 2 harm", 1),
    ],
)
def test_three_harm_against_one_armor(salt, lines, marked):
    check(salt, f"{lines}\n#= Ann sheet.harm={marked}")


def test_the_program_rolls_what_the_table_does_not_and_an_amendment_keeps_it(barrow):
    play(barrow, "ogre set hp=30 hp-max=30\nbrak hit ogre\nok")
    left = sheet(barrow, "Ogre")["sheet"]["hp"]
    assert 21 <= left <= 30
    play(barrow, "amend 4 ogre set hp=40 hp-max=40")
    assert sheet(barrow, "Ogre")["sheet"]["hp"] == left + 10


def test_dice_that_cannot_be_are_refused(barrow):
    assert "A d10 cannot show 11" in refused(barrow, "brak hit ogre 11")
    assert "Give 1 face" in refused(barrow, "brak hit ogre 3 4")
    assert "No blow of Brak's" in refused(barrow, "brak dice 3")


@pytest.mark.parametrize("dice", ["d6", "2d4", "2d6+1"])
def test_damage_may_be_said_as_dice(barrow, dice):
    assert barrow.enter(f"brak takes {dice} damage from the ogre").strict == f"brak hurt {dice} by ogre"


def test_each_creature_has_its_own_maximum(barrow):
    check(
        barrow,
        """
        npc Goblin hp=3
        #= Goblin sheet.hp=3 sheet.hp-max=3
        npc Runt kind=ogre hp=6
        #= Runt sheet.hp-max=6 sheet.armor=1 sheet.damage=d8+2
        npc Stranger armor=3
        stranger set kind=barrow-beetle
        #= Stranger sheet.hp=4 sheet.hp-max=4 sheet.armor=3
        """,
    )
    assert sheet(barrow, "Stranger")["gear"] == ["mandibles"]


def test_late_help_changes_who_strikes(barrow):
    check(
        barrow,
        """
        brak wade-in ogre 9
        #+ Ogre would deal
        wisp help brak 10
        #+ Brak would deal
        #- Ogre would deal
        brak dice 5
        ok
        #= Ogre sheet.hp=6
        #= Brak sheet.hp=14
        """,
    )


def test_a_band_that_strikes_no_blow_has_no_exchange(barrow):
    check(barrow, "wisp grave-fire ogre 7\nwisp lower\nshow waiting\n#- Wisp deals\nok\n#= Wisp sheet.hp=8")
    check(barrow, "wisp grave-fire ogre 6\nwisp lift\nwisp dice 3\nok\n#= Ogre sheet.hp=7")


def test_dropping_a_roll_drops_its_blows(barrow):
    check(barrow, "brak wade-in ogre 8\nbrak drop\nshow waiting\n#- deals\nok\n#= Brak sheet.hp=14")


def test_two_pcs_who_both_roll_trade_blows_once(salt):
    check(
        salt,
        """
        ann scrap bo 8
        ann pick savage
        bo scrap ann 8
        bo pick less
        ok
        #= Ann sheet.harm=2
        #= Bo sheet.harm=3
        """,
    )


def test_any_term_can_be_changed(barrow):
    play(barrow, "brak gear maul\nbrak hit ogre 4")
    play(
        barrow,
        "brak term maul off\nogre bonus armor=1\nbrak bonus harm=3\nok",
    )
    assert sheet(barrow, "Ogre")["sheet"]["hp"] == 5


def test_the_end_is_noticed_however_it_comes_and_healing_withdraws_it(barrow):
    check(barrow, "brak hp =0\nshow waiting\n#+ Brak is down\n#+ ferryman\n#= Brak dead=false")
    check(barrow, "brak heal 2\nshow waiting\n#- Brak is down\n#- ferryman")


def test_players_learn_none_of_a_threats_numbers(barrow):
    play(barrow, "ogre set hp=77 hp-max=77 armor=13\nbrak deals 30 to ogre")
    play(
        barrow,
        "ogre hit brak 3\nok\nbrak wade-in ogre 8",
    )
    play(barrow, "ogre dice 8\nwisp deals 60 to ogre\nbattle end")
    seen = json.dumps(snapshot(barrow, Viewer(pc=barrow.world.state.names["Brak"])), ensure_ascii=False)
    seen += export(barrow, "recap") + export(barrow, "transcript") + play(barrow, "show players").message
    assert "30 damage to Ogre, before any armor" in seen
    for secret in ("17 damage", "13 armor", "of 77", "d8", "Ogre suffered"):
        assert secret not in seen


def _answer(table, name, id_, **answers):
    viewer = Viewer(pc=table.world.state.names[name])
    view = snapshot(table, viewer)
    (asked,) = (each for key, each in view["questions"].items() if key.startswith(id_))
    intent = intents.Intent(kind="answer", question=asked["id"], stamp=asked["stamp"], answers=answers)
    play(table, intents.propose(outlook(table, viewer), intent).line)


def test_a_phone_strikes_rolls_deals_and_takes(barrow):
    play(barrow, "battle brak vs ogre")
    ogre = barrow.world.state.names["Ogre"]
    _answer(barrow, "Brak", "hit", target=ogre)
    _answer(barrow, "Brak", "dice:", **{"how": "own", "die-0": 4})
    check(barrow, "ok\n#= Ogre sheet.hp=7")
    _answer(barrow, "Brak", "deal", amount=3, target=ogre)
    _answer(barrow, "Wisp", "hurt", amount=4)
    check(barrow, "#= Ogre sheet.hp=5\n#= Wisp sheet.hp=7")
    _answer(barrow, "Brak", "hit", target=ogre)
    _answer(barrow, "Brak", "dice:", how="roll")
    check(barrow, "show waiting\n#+ damage (d10)")


def test_an_open_blow_survives_a_restart(tmp_path):
    with create_table(tmp_path / "a.db", str(GAMES / "barrow-delvers.toml"), "Fight") as table:
        play(table, "pc Brak breaker\nnpc Ogre\nbrak wade-in ogre 10\npick reckless\nbrak dice 2 3")
        before = dump(table)
    with open_table(tmp_path / "a.db") as table:
        assert dump(table) == before
        check(table, "ogre dice 1\nok\n#= Ogre sheet.hp=6\n#= Brak sheet.hp=11")


@pytest.mark.slow
def test_every_control_of_a_fight_does_something(barrow):
    play(barrow, "npc Goblin hp=3\nbrak gear maul, war-pick")
    play(
        barrow,
        "goblin hurt 5\nbrak wade-in ogre 8\nogre hit wisp 3",
    )
    walk = Walk(barrow).everything(but=("create",))
    walk.play()
    assert walk.faults == {}


@pytest.mark.parametrize(
    ("tags", "numbers"),
    [
        ("3-harm close loud", Numbers("3")),
        ("2 harm, ap", Numbers("2", ignores_armor=True)),
        ("+1 damage, 2 piercing", Numbers("1", piercing=2)),
        ("d8+1 wounds piercing 1", Numbers("d8+1", piercing=1)),
        ("1-harm ignore-armour", Numbers("1", ignores_armor=True)),
        ("piercing", Numbers(ignores_armor=True)),
        ("2-armor", Numbers(armor=2)),
        ("+1 armor", Numbers(armor=1, stacks=True)),
        ("cheap, 2 weight, d0 harm", Numbers()),
    ],
)
def test_tags_give_numbers(tags, numbers):
    assert read_tags(tags, "wounds") == numbers


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('field = "hp"', 'field = "hpp"', "harm.field: “hpp” is not a field of the PCs"),
        ('field = "hp"', 'field = "damage"', "must be a track, which fills, or a resource"),
        ('deals = "damage"', 'deals = "damage + mihgt"', "harm.deals"),
        ('armor = "armor"', 'armor = "d4"', "cannot have dice"),
        ('last_move = "ferryman"', 'last_move = "feryman"', "harm.last_move"),
        ("maul = { harm = 1", "maul = { damage = 1", "The word for that is “harm”"),
        ("hp = 10, armor", "hp = 10, armour", "threats.ogre.starts_with"),
        ('does = "armor" }', 'does = "roll", amount = "d4" }', "takes only a plain number"),
        ('"d8+2"', '"lots"', "damage should be dice"),
        ('[{ do = "hit" }]', '[{ do = "hit", to = "self" }]', "use “hit-back”"),
        (BARROW[BARROW.index("[harm]") : BARROW.index("[gear]")], "", "needs a [harm] table"),
    ],
    ids=range(11),
)
def test_check_explains_a_mistake(old, new, message):
    with pytest.raises(PackError) as error:
        read_game(BARROW.replace(old, new), "game.toml")
    assert message in "\n".join(error.value.mistakes)


MORE_MOVES = """
[gear.bow]
tags = ["far"]

[moves.merciless]
traits = [{ does = "inflict", amount = "d4" }, { does = "armor", amount = "brawn" }]

[moves.volley]
stat = "guile"
strong.effects = [{ do = "hit", what = "far" }]

[moves.ambush]
stat = "guile"
strong.picks = 1
options = [{ text = "stab", effects = [{ do = "inflict", amount = "d6" }, { do = "hit" }] }, "rob"]

[moves.stand-firm]
strong.effects = [{ do = "hold", amount = 2 }]
spend = [{ word = "shove", text = "shove", effects = [{ do = "hit", amount = "brawn" }] }]

[moves.last-gasp]
stat = "none"
group = "follow-up"
"""


@pytest.mark.parametrize(
    "script",
    [
        "brak take merciless\nbrak hit ogre 3 4\nok\n#= Ogre sheet.hp=3\nbrak hurt 5\n#= Brak sheet.hp=11",
        "brak take merciless\nbrak deals 5 to ogre\n#= Ogre sheet.hp=6",
        "brak volley ogre 10\nbrak dice 3\nok\n#= Ogre sheet.hp=8",
        "brak wield bow\nbrak hit ogre 3\nok\n#= Ogre sheet.hp=8",
        "brak ambush ogre 10\npick stab\nbrak dice 3 2\nok\n#= Ogre sheet.hp=5",
        "brak stand-firm\nbrak spend on shove against ogre\nok\n#= Ogre sheet.hp=9",
        "#! brak last-gasp 8\nbrak hurt 14\nbrak last-gasp 8\nshow waiting\n#- last gasp",
    ],
)
def test_other_shapes_of_move(start, script):
    game = BARROW.replace('last_move = "ferryman"', 'last_move = "last-gasp"') + MORE_MOVES
    game = game.replace('moves = ["heavy-hand"', 'moves = ["merciless", "heavy-hand"')
    check(start(game), f"pc Brak breaker\nbrak gear maul, bow\nnpc Ogre\n{script}")


def test_an_amount_can_set_one_sheet_against_the_other(start):
    larger = "max(size - target.size, 0)"
    game = SALT.replace('"attack"', f'"attack + {larger}"').replace('"hide"', f'"hide + {larger}"')
    table = start(game.replace("[threat_fields]", '[threat_fields]\nsize = "number"'))
    check(
        table,
        """
        pc Ann outrider
        npc Mob attack=2 size=2
        ann scrap mob 8
        #+ 3 carbine −2 size armor = 1
        #+ 2 attack +2 size −1 plated coat = 3
        """,
    )


@pytest.mark.parametrize(("words", "adds"), [("", 1), ("stat=harm", 1), ("suffered=4", 4)])
def test_the_harm_move_adds_only_the_last_blow(salt, words, adds):
    check(salt, f"ann hurt 3\nann hurt 2\nann reel 1 1 {words}\n#+ +{adds} harm suffered")


def test_every_page_shows_the_armor_that_a_blow_would_meet(start):
    table = start(BARROW.replace("[threat_fields]\narmor", "armor"))
    play(table, "pc Tam\ntam armor =1\ntam gear mail, buckler")
    assert table.enter("how much armor does Tam have?").message == "Tam, armor: 4."
    assert "2 from mail and 1 from buckler" in text(page(table, "sheet", id_of(table, "Tam")))
    assert "- Armor: 4" in export(table, "sheets")
    titles, tam = (row.text for row in table.views.party.rows(View(table, 120))[:2])
    assert tam[titles.index("armor")] == "4"
    assert sheet(table, "Tam")["sheet"]["armor"] == 1


def test_the_recap_does_not_say_that_a_fight_goes_on_against_the_dead(barrow):
    play(barrow, "npc Imp hp=3\nsession start\nbattle brak vs ogre, imp\nogre dies")
    assert "not over yet" in export(barrow, "recap")
    play(barrow, "imp dies")
    assert "The fight leaves Ogre and Imp dead" in export(barrow, "recap")


def test_a_blows_dice_can_be_corrected_until_it_lands(barrow):
    play(barrow, "ogre set damage=d8\nogre hit brak 3")
    check(barrow, "no, the Ogre's damage was 5\n#+ would deal 5 damage\nok")
    assert "dice 6" in refused(barrow, "no, the Ogre's damage was 6")


@pytest.mark.parametrize(
    "line", ["npc Grum, an ogre", "npc Grum, an ogre on the roof", "threat Grum, an ogre"]
)
def test_a_foe_who_is_described_as_a_kind_has_its_numbers(barrow, line):
    play(barrow, [line, "npc Ida, the ogre's cook"])
    grum, ida, ogre = (barrow.world.state.entities[id_of(barrow, name)] for name in ("Grum", "Ida", "Ogre"))
    assert (grum.sheet, grum.gear) == (ogre.sheet, ogre.gear)
    assert ida.sheet != ogre.sheet


def test_ok_all_applies_every_open_blow(salt):
    check(salt, "raider hit ann 2\nraider hit bo 2\nok all\n#+ to Ann\n#+ to Bo\nok\n#+ Nothing changed")


def test_the_preview_says_that_a_heal_waits(barrow):
    heal = next(move for move in barrow.world.content.moves.values() if move.does("heal"))
    preview = barrow.preview(f"wisp {heal.id} brak 8")
    cautions = who_sees.of(barrow.world, preview.events, preview.changes).cautions
    assert cautions == ["Its result waits for “ok”, in case of late help."]


def test_the_players_battle_says_whom_each_foe_is_against(salt):
    play(salt, "raider hit ann 2\nraider hit bo 2")
    assert "Raider against Ann and Bo" in text(battle_rows.for_players(salt.world))


def test_a_recap_leaves_out_what_came_and_went_and_says_has_once(start):
    table = start(BARROW + '\n[conditions]\npinned = {}\n[fields.ammo]\ntype = "resource"\nmax = 4\n')
    play(table, "pc Brak breaker\nsession start")
    play(table, "share Rain.\nbrak is pinned\nbrak is no longer pinned\nbrak set hp=2 ammo=1")
    told = export(table, "recap")
    assert "pinned" not in told
    assert told.lower().count(" has ") == 1


def test_a_fight_can_be_begun_and_settled_in_everyday_words(salt):
    assert "npc three wolves" in refused(salt, "add three wolves")
    assert salt.enter("start a battle with Ann and Raider").strict == "battle ann raider"
    play(salt, "raider hit ann 2\nraider hit bo 2")
    assert salt.enter("apply both").strict == "ok all"


def test_two_faces_after_a_blow_that_has_no_dice_offer_the_moves(salt):
    assert "Which move" in refused(salt, "Ann shoots Raider again, 3 and 3")


def test_players_see_that_a_foe_is_down_and_not_its_numbers(barrow):
    play(barrow, "ogre set hp=4\nbrak deal 1 to ogre")
    assert "Ogre against Brak" in text(page(barrow, "players"))
    play(barrow, "brak deal 9 to ogre")
    seen = text(page(barrow, "players"))
    assert f"Ogre {barrow.world.content.harm.end}" in seen and "Ogre against" not in seen
    play(barrow, "ogre heal")
    assert "Ogre against Brak" in text(page(barrow, "players"))


def test_whoever_first_fights_a_latecomer_is_not_named_as_the_fight_opens(barrow):
    play(barrow, "npc Troll\nsession start\nscene Crypt\nbrak deal 1 to ogre\nwisp deal 1 to troll")
    recap = export(barrow, "recap")
    assert "with Brak against Ogre." in recap and "Wisp joins the fight" in recap


def test_harm_from_nobody_names_no_hidden_foe(barrow):
    play(barrow, "npc Sniper\nsession start\nscene Crypt\nbrak deal 1 to ogre\nwisp hurt 4")
    seen = text(page(barrow, "players")) + export(barrow, "recap") + export(barrow, "transcript")
    assert "Wisp takes" in seen and "Sniper" not in seen


def test_a_kind_is_not_repeated_beside_a_description_that_says_it(barrow):
    play(barrow, "npc Cutter kind=ogre an ogre\nnpc Mags kind=ogre tall")
    listed = text(page(barrow, "threats", width=120))
    assert "ogre · an ogre" not in listed and "an ogre" in listed and "ogre · tall" in listed


def test_a_reading_is_not_split_between_rows(barrow):
    several = Readings(["brak deal 3 to ogre", "brak hit ogre 3", "ogre hurt 3 by brak"], "Which is it?")
    assert [each.text for each in feedback.readings_rows(several, View(barrow, 40))] == [
        "Which is it?  1 brak deal 3 to ogre",
        "  2 brak hit ogre 3",
        "  3 ogre hurt 3 by brak",
    ]


def test_the_preview_of_an_exchange_says_whose_it_is_and_has_no_bare_row(barrow):
    def previewed(line):
        return feedback.preview_rows(barrow.preview(line), Completion(0, []), View(barrow))

    trade = next(move.id for move in barrow.world.content.moves.values() if move.does("trade"))
    play(barrow, f"brak {trade} ogre =8")
    seen = previewed("brak deal 3")[0].text
    assert "The blows between Brak and Ogre" in seen and "sheet" not in seen
    play(barrow, "brak deal 3")
    assert "Ogre" not in [each.text.strip() for each in previewed("ogre deal 4")]
