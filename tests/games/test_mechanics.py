"""Dice, bands and fields beyond the manual's game."""

import pytest

from mc_rules import PackError
from mc_rules.games.generic.reading import read_game
from tests.support import check, dump, play, said

GAME = '[game]\nname = "Test"\n[stats]\ngrit = "Grit"\nwits = "Quick Wits"\n'


def test_the_top_band_has_no_end_and_modifiers_are_capped(start):
    check(
        start(f"{GAME}[rolls]\ncap = [-3, 4]\n[bands]\nadvanced = 12"),
        """
        pc Ama grit=3 wits=-2
        ama grit 6 6 +3
        #= Ama last_roll.total=16 last_roll.result=12+
        ama grit 4 4
        #= Ama last_roll.total=11 last_roll.result=10+
        ama forward -2
        ama quick wits 5 5
        #= Ama last_roll.total=7 last_roll.result=7-9
        # The called 8 holds +3 already, so only 1 of the +2 counts.
        ama grit 8 +2
        #= Ama last_roll.total=9
        """,
    )


def test_other_dice_and_bands_are_named_for_their_totals(start):
    table = start(
        f'{GAME}[rolls]\ndice = "2d10"\n[bands]\nweak = 11\nstrong = 16\nbotch = {{ to = 3, name = "Botch" }}'
    )
    check(
        table,
        """
        pc Ama grit=1
        ama grit 9 5
        #= Ama last_roll.total=15 last_roll.result=11-15
        ama grit 10 2 5 advantage
        #= Ama last_roll.total=16 last_roll.result=16+
        ama grit 10 2 5 dis
        #= Ama last_roll.total=8 last_roll.result=miss
        #! ama grit 11 2
        #! ama grit 10 2 5
        #! ama grit 10+
        """,
    )
    assert "Botch" in said(play(table, "ama grit 1 1"))
    # Of 100 throws, 45 sum to 10 or less and 15 to 16 or more.
    assert table.preview("ama wits").dice.odds == {"miss": 45, "7-9": 40, "10+": 15}


def test_advantage_changes_the_odds(start):
    table = start(GAME)
    play(table, "pc Ama")
    # The best two of three dice make 10, 11 and 12 in 34, 27 and 16 of 216 throws.
    assert table.preview("ama grit adv").dice.odds["10+"] == 77
    assert table.preview("ama grit adv dis").dice.odds["10+"] == 6


def test_marked_stats_thresholds_and_pools(start):
    table = start(
        GAME
        + """
        [fields]
        weak = { type = "stat-marks", modifier = -1, locks = true }
        lit = { type = "stat-marks", xp = 1, resets = "session" }
        woes = { type = "conditions", edge = "disadvantage", only_when_named = true }
        trust = { type = "ties", thresholds = [{ at = 4, reset = 1, effects = [{ do = "xp" }] }] }
        hp.type = "resource"
        hp.thresholds = [{ at = 0, effects = [{ do = "mark", what = "woes", text = "Down" }] }]
        [pools]
        leads = "number"
        doom.type = "clock"
        doom.max = 2
        doom.thresholds = [{ at = 2, reset = 0, effects = [{ do = "forward", amount = -1 }] }]
        [moves.guess]
        stat = "leads"
        minus = "woes"
        miss.effects = [{ do = "mark", what = "weak" }]
        """
    )
    check(
        table,
        """
        pc Ama grit=2 hp=6
        pc Bo
        ama weak grit
        ama lit grit
        #! ama unmark grit
        ama grit 3 3
        #= Ama last_roll.total=7 xp=1
        #! ama shift wits grit
        ama trust bo +5
        #= Ama sheet.trust.Bo=2 xp=2
        ama hp -9
        ama hp +9
        #= Ama sheet.hp=6 'sheet.woes=["Down"]'
        ama wits 1 2 6 with=down
        #= Ama last_roll.total=3
        leads +3
        ama guess 2 2
        #= Ama last_roll.total=6 last_roll.stat=leads
        ama mark wits in weak
        doom +3
        #= Bo forward=-1
        session start
        #= Ama sheet.lit=[] 'sheet.weak=["Grit", "Quick Wits"]'
        """,
    )
    assert dump(table)["sheet"] == {"leads": 3, "doom": 1}


def test_ids_that_are_also_commands_still_work(start):
    table = start(
        """
        game.name = "Odd"
        stats = { gear = "Gear", "épée" = "Épée" }
        fields = { hold = "number", harm = "number" }
        threat_fields = { impulse = "text", description = "text" }
        pools.undo = "number"
        moves.harm.stat = "harm"
        """
    )
    check(
        table,
        """
        pc Ama gear=1 épée=2
        ama gear 4 4
        #= Ama last_roll.total=9
        ama épée 4 4
        ama set hold=2
        ama harm +3
        ama harm-move 2 2
        #= Ama last_roll.total=7 sheet.hold=2 sheet.harm=3
        npc Oss impulse=Feed description=Tall a giant
        #= Oss sheet.impulse=Feed sheet.description=Tall 'description=a giant'
        pool undo=2
        undo
        """,
    )
    assert dump(table)["sheet"] == {"undo": 0}


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ('[feilds]\nharm = "number"', "Nearest: fields"),
        ('[fields]\nharm = "trakc"', "Nearest: track"),
        ('[fields]\nharm = "track"', "needs `max`"),
        ('[fields]\ngrit = "number"', "already have something with this id"),
        ('[fields]\nharm = { type = "number", default = "two" }', "in `default`, “two” is not a known field"),
        ('[rolls]\ndice = "two"', "is not dice"),
        ("[bands]\nweak = 11", "rising totals"),
        ("[bands]\ncritical = 12", "advanced"),
        ('[conditions]\nsad = { modifier = -1, stats = ["girt"] }', "Nearest: grit"),
        ('[moves.run]\nstrong.effects = [{ do = "change", what = "harm" }]', "not a known number field"),
        ("[playbooks.cook]\nstats = [1, 2, 3]", "has 2 numbers: grit, wits"),
    ],
)
def test_a_mistake_names_its_file_and_its_cause(text, wanted):
    with pytest.raises(PackError) as raised:
        read_game(GAME + text, "mine.toml")
    assert str(raised.value).startswith("mine.toml: ") and wanted in str(raised.value)


def test_table_talk_reads_the_games_own_dice_and_leaves_story_alone(start):
    check(
        start(f'{GAME}[rolls]\ndice = "2d10"\n[fields]\nlook = "text"\nunstable = "switch"'),
        """
        pc Ama grit=1
        ama rolls 9 and 7 for grit
        #= Ama last_roll.total=17
        ama rolls 2 8 3 on grit with adv
        #= Ama last_roll.total=12
        ama is unstable
        ama look tall
        #! ama look at the door
        #= Ama sheet.unstable=true sheet.look=tall
        """,
    )
