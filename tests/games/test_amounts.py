"""Amounts that are worked out: for effects, maximums, the cost of an advance, and stats."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mc_console.transfer.exporting import export
from mc_console.view.moves import card
from mc_rules import PackError
from mc_rules.core import amounts
from mc_rules.core.entities import Someone
from mc_rules.games.generic.reading import read_game
from mc_rules.sheet.working_out import Working
from tests.support import check, play, refused, said, sheet

DELVE = """
[game]
name = "Delve"

[stats]
str = { name = "STR", amount = "modifier(strength)" }
wit = "Wit"

[lookups.modifier]
"1-8" = -1
"9-12" = 0
"13-15" = 1
"16+" = 2

[fields]
strength = { type = "number", default = 10 }
level = { type = "number", default = 1 }
hit-points = { type = "resource", max = "4 + strength" }
stress = { type = "track", max = "level + 2" }
spells = { type = "list", max = "level" }
damage = { type = "dice", default = "d8" }
load = { type = "sum", amount = "2 * str + level" }

[threat_fields]
hit-points = { type = "resource", max = "2d6 + 20" }
hide = "number"

[playbooks.brute]
max = { hit-points = "10 + strength", stress = 6 }

[experience]
cost = "level + 7"
effects = [{ do = "change", what = "level" }]
advances = [{ text = "Stronger", times = 0, effects = [{ do = "change", what = "strength" }] }]

[moves.smite]
stat = "str"
strong.effects = [{ do = "change", what = "hit-points", to = "target", amount = "target.hide - damage - 2" }]
weak.effects = [{ do = "change", what = "hit-points", to = "target", amount = "-max(damage - hide, 0)" }]

[moves.brood]
stat = "wit"
strong.effects = [{ do = "hold", amount = "level + 1" }]
weak.effects = [{ do = "change", what = "level", amount = "level" }]

[moves.rest]
strong.effects = [{ do = "set", what = "hit-points", amount = "hit-points-max / 2" }]

[moves.help]
tags = ["aid"]
target = "required"
strong.effects = [{ do = "aid", to = "target", amount = 3 }]
"""


@pytest.fixture
def delve(start):
    table = start(DELVE)
    play(table, "pc Ama strength=16\npc Bo brute\nnpc Ogre hit-points=30 hide=1")
    return table


def showing(table, *faces):
    """Makes the program's next dice show these faces. Any further die fails the test."""
    left = list(faces)
    table.dice = lambda count=2, sides=6: tuple(left.pop(0) for _ in range(count))


def test_a_modifier_follows_its_score_and_ends_where_it_began(delve):
    check(
        delve,
        """
        #= Ama stats.str=2
        ama strength =8
        #+ STR is now −1
        #= Ama stats.str=-1
        ama strength +8
        ama str 3 4
        #= Ama stats.str=2 last_roll.total=9
        undo
        undo
        #= Ama stats.str=-1
        """,
    )


@pytest.mark.parametrize("line", ["ama set str=3", "pc Cy str=1", "ama shift str wit", "ama set load=1"])
def test_what_is_worked_out_cannot_be_set(delve, line):
    assert "is worked out as" in refused(delve, line)


def test_an_advance_at_level_2_is_due_at_9_and_not_at_8(delve):
    check(delve, "ama level =2\nama xp +8\n#- enough for")
    assert "costs 9" in refused(delve, "ama advance 1")
    check(
        delve,
        """
        ama xp +1
        #+ enough for
        ama advance 1
        #= Ama xp=0 sheet.level=3 sheet.strength=17
        """,
    )
    assert "Experience: 0 of 10" in export(delve, "sheets")


def test_a_maximum_follows_the_sheet_and_a_playbook_may_have_its_own(delve):
    check(
        delve,
        """
        #= Ama sheet.hit-points=20 sheet.hit-points-max=20 sheet.load=5
        #= Bo sheet.hit-points-max=20
        ama hit-points -5
        ama strength +2
        #= Ama sheet.hit-points=15 sheet.hit-points-max=22
        ama rest
        #= Ama sheet.hit-points=11
        ama stress +9
        bo stress +9
        #= Ama sheet.stress=3
        #= Bo sheet.stress=6
        ama spells light
        #! ama spells sleep
        ama level +1
        ama spells sleep
        pc Cy hit-points=3 strength=12
        #= Cy sheet.hit-points=3 sheet.hit-points-max=16
        """,
    )


def test_a_maximum_with_dice_is_rolled_once_for_each_creature(delve):
    assert "2d6 + 20" in " ".join(event.text for event in delve.preview("npc Rat").events)
    showing(delve, 1, 2, 6, 6)
    check(delve, "npc Rat count=2\n#= 'Rat 1' sheet.hit-points=23\n#= 'Rat 2' sheet.hit-points-max=32")
    check(delve, "#= Ogre sheet.hit-points-max=30")


def test_late_help_changes_the_sum_and_throws_no_die_again(delve):
    showing(delve, 5)
    check(delve, "ama smite ogre 3 3\n#= Ogre sheet.hit-points=26")  # 5, less 1 for its hide.
    check(delve, "bo help ama\n#= Ogre sheet.hit-points=24")


def test_late_help_takes_back_what_was_given_though_the_field_has_changed(delve):
    check(
        delve, "ama level =3\nama brood 4 4\n#= Ama sheet.level=6\nbo help ama\n#= Ama sheet.level=3 hold=4"
    )


def test_a_sum_with_a_secret_number_in_it_is_the_mcs(delve):
    showing(delve, 5)
    assert "hide" in said(play(delve, "ama smite ogre 3 3"))
    assert "hide" not in export(delve, "transcript")


def test_a_card_shows_the_amount_and_no_made_up_number(delve):
    assert "You hold (level + 1)" in " ".join(
        row.text for row in card.rows(delve.world, delve.world.move("brood"))
    )


def test_the_terms_are_labelled_and_take_the_tables_own_dice(delve):
    world = delve.world
    ama, ogre = (world.get(world.state.names[name], Someone) for name in ("Ama", "Ogre"))
    working = Working(world, ama, ogre, dice=lambda count, sides: (7,), given={"bonus": 1})
    terms = working.terms("damage + str + bonus - target.hide - 2")
    assert terms == [(7, "damage"), (2, "str"), (1, "bonus"), (-1, "target.hide"), (-2, "")]
    assert sheet(delve, "Ogre")["sheet"]["hit-points"] == 30


class _Tens:
    def value(self, name):
        return {"class": 10, "hit-points": 20, "none": 0}[name]


@pytest.mark.parametrize(
    ("text", "worth"),
    [("class-1", 9), ("Hit-Points − class", 10), ("2 × (class + 1)", 22), ("7 / 2", 3), ("class / none", 0),
     ("min(class, 3, 4)", 3), ("--class", 10), ("999 * 999 * 999", 999)],
)  # fmt: skip
def test_arithmetic(text, worth):
    assert sum(term.amount for term in amounts.parse(text).terms(_Tens())) == worth


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("0123dk6+-*/(),. _ax'\"[]:%<²٣", max_size=14))
def test_any_text_is_an_amount_or_is_explained(text):
    class Ones:
        value = look_up = throw = staticmethod(lambda *_: 1)

    try:
        parsed = amounts.parse(text)
    except amounts.BadAmount as bad:
        assert str(bad)
    else:
        assert all(abs(term.amount) <= 999 for term in parsed.terms(Ones))


@pytest.mark.parametrize(
    ("was", "now", "explained"),
    [
        (
            '"level + 7"',
            '"levl + 7"',
            "experience.cost: in `cost`, “levl” is not a known field or stat. Nearest: level",
        ),
        ('"level + 7"', '"level +"', "experience.cost: “level +” is not an amount: something is missing"),
        ('"level + 7"', '"(level + 7"', "its brackets do not match"),
        ('"level + 7"', '"level ** 9"', "is not an amount"),
        ('"level + 7"', "\"__import__('os')\"", "“'” has no meaning in an amount"),
        ('"level + 7"', '"level / 0"', "it divides by 0"),
        ('"level + 7"', '"2(level)"', "put a sign before the bracket"),
        ('"level + 7"', '"d6 + 7"', "`cost` cannot have dice in it"),
        ('"level + 7"', '"damage"', "“damage” holds dice, and nothing is rolled for `cost`"),
        ('"level + 7"', '"target.hide"', "only a move has a target"),
        ('"level + 7"', '"level-strength"', "To subtract, put spaces around the minus"),
        ('"level + 7"', "1.5", "1.5 is not a whole number"),
        ('"level + 1"', '"level + 100d6"', "moves.brood.strong.effects[1].amount: “level + 100d6” is not"),
        ('"level + 1"', '"levle"', "moves.brood: in `amount`, “levle” is not a known field or stat"),
        (
            '"modifier(strength)"',
            '"modifer(strength)"',
            "“modifer” is not a known look-up. Nearest: modifier",
        ),
        ('"modifier(strength)"', '"modifier(load)"', "goes round in a circle"),
        ('"4 + strength"', '"4 + hit-points"', "goes round in a circle"),
        ('"9-12" = 0', '"10-12" = 0', "lookups.modifier: nothing covers 9"),
        ('"9-12" = 0', '"8-12" = 0', "the rows 1-8 and 8-12 overlap"),
        ("stress = 6", "strss = 6", "playbooks.brute.max: “strss” is not a known field"),
        ('"change", what = "level" }]', '"stat", what = "str" }]', "“str” is worked out"),
        ("default = 1 }", "default = 1, public = false }", "“level” is hidden from players"),
    ],
)
def test_a_bad_amount_is_explained(was, now, explained):
    with pytest.raises(PackError) as raised:
        read_game(DELVE.replace(was, now, 1), "delve.toml")
    assert explained in str(raised.value)
