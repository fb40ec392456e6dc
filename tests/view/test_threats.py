import pytest
from rich.cells import cell_len

from mc_console.display import pages, panes
from mc_console.line.tokens import tokenize
from mc_console.story.between import reminders
from mc_console.story.prep import clocks, custom, spotlight, threat_list
from mc_console.view.common.context import View
from mc_console.view.common.rows import Fill
from mc_rules.core.entities import Character, CustomMove, Threat
from tests.support import play
from tests.view.looking import button, id_of, items, key, page, press, text


def listed(table, query=""):
    return [
        table.world.name(each.action.about) for each in page(table, "threats", query=query) if each.action
    ]


def threat(table, name):
    return table.world.get(id_of(table, name), Threat)


def test_an_empty_list_says_how_to_fill_it(table):
    assert "npc" in text(page(table, "threats"))
    assert button(page(table, "threats"), "New threat") == Fill("npc")


def test_the_pinned_come_first_and_the_dead_and_put_away_last(party):
    play(party, ["npc Oss", "npc Tolle", "sarl away", '"old tom" dies', "tolle pin"])
    assert listed(party) == ["Tolle", "Oss", "Old Tom", "Sarl"]


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("GATE", ["Old Tom"]),
        ("dark knife", ["Sarl"]),
        ("k", ["Sarl", "Old Tom"]),
        ("o", ["Old Tom"]),
        ("xyz", []),
    ],
)
def test_typing_filters_by_any_word_of_the_prep(party, query, names):
    assert listed(party, query) == names


def test_only_the_rows_asked_for_are_made(party, monkeypatch):
    play(party, ["npc Guard count=30"] * 10)
    made = []
    monkeypatch.setattr(threat_list, "threat_row", lambda view, who, *rest: made.append(who.name))
    rows = panes.THREATS.rows(View(party))
    assert (len(rows), len(rows[300:302]), made) == (303, 2, ["Guard 299", "Guard 300"])


@pytest.mark.parametrize("width", [24, 40, 130])
def test_the_latest_clock_keeps_its_place_at_any_width(party, width):
    play(party, ["sarl set name=龍の長い名前の人", "龍 clock Early +1", "龍 clock Late =10"])
    first = page(party, "threats", width=width)[0].text
    assert (first.endswith("◕ 10:00"), cell_len(first)) == (True, width)


@pytest.mark.parametrize(
    ("hour", "quarters"), [(0, "    "), (3, "█   "), (6, "██  "), (9, "███ "), (12, "████")]
)
def test_a_face_fills_clockwise_from_the_top(hour, quarters):
    face = clocks.face(hour)
    assert face[2][9] + face[4][9] + face[4][4] + face[2][4] == quarters


def test_every_hour_has_its_own_face():
    assert len({tuple(clocks.face(hour)) for hour in (0, 3, 6, 9, 10, 11, 12)}) == 7


def test_the_page_holds_all_the_prep_and_moves_a_clock(party):
    play(party, """
        sarl set kind=warlord impulse="to own it all" cast="two cousins" place=north far=yes
        sarl stakes Who pays?
        sarl link "old tom"
        sarl clock "The raid" at3="Scouts are seen" at12="The gate falls"
        move Ambush stat=sharp threat=sarl strong="You see it coming"
    """)  # fmt: skip
    rows = page(party, "prep", id_of(party, "Sarl"))
    wanted = [
        "to own it all",
        "two cousins",
        "north, far",
        "Who pays?",
        "Old Tom",
        "○  3:00 Scouts are seen",
        "○ 12:00 The gate falls",
        "You see it coming",
        *party.world.content.threats["warlord"].moves,
    ]
    assert [each for each in wanted if each not in text(rows)] == []
    press(party, key([each for each in rows if "The raid" in each.text], "+"))
    assert "●  3:00 Scouts are seen" in text(page(party, "prep", id_of(party, "Sarl")))


def test_a_kind_suggests_its_own_impulses(party):
    play(party, "sarl set kind=brutes")
    impulses = party.world.content.threats["brutes"].impulses
    choose = next(each.action for each in page(party, "prep", id_of(party, "Sarl")) if "Impulse" in each.text)
    assert [item.label for item in items(party, choose)] == ["Write your own", *impulses]
    press(party, choose, impulses[1])
    assert threat(party, "Sarl").impulse == impulses[1]


def test_a_page_closes_when_its_threat_has_gone(party):
    sarl = id_of(party, "Sarl")
    play(party, "sarl remove")
    assert pages.page(View(party), "threat", sarl) is None


def test_the_map_puts_each_where_it_lies(party):
    play(
        party,
        [
            "npc Oss",
            "npc Tolle",
            "oss set place=west far=yes",
            "tolle set place=west",
            '"old tom" set place=inside',
        ],
    )
    press(
        party, button([each for each in page(party, "map") if "Sarl" in each.text], "place it"), "north, far"
    )
    lines = text(page(party, "map")).split("\n\n")[0].splitlines()
    where = {
        name: next((n, line[: line.index(name)].count("│")) for n, line in enumerate(lines) if name in line)
        for name in ("Sarl", "Oss", "Tolle", "Old Tom")
    }
    assert [walls for _, walls in where.values()] == [0, 0, 1, 2]
    assert where["Sarl"][0] < next(n for n, line in enumerate(lines) if "close" in line) < where["Tolle"][0]


@pytest.mark.parametrize("head", ["move", "ama letter"])
def test_editing_a_custom_move_starts_from_all_that_was_written(party, head):
    play(
        party,
        f'{head} "Cross, or not" stat=cool text="When you ""cross""" strong=Yes weak=Maybe miss=No '
        'options="a b; c" picks=2,1 hold=1 forward=0,0,-1 threat="old tom"',
    )
    before = party.world.all(CustomMove)[0]
    fill = custom.edit(View(party), before)
    who, verb, _, _ = party.grammar.head(party.world, tokenize(fill.head))
    play(party, party.grammar.compose(verb, who, dict(fill.values)))
    assert party.world.all(CustomMove) == [before]
    press(party, button(page(party, "custom"), "erase"))
    assert party.world.all(CustomMove) == []


def test_the_moves_page_has_the_impulses_of_the_scene_alone(party):
    play(
        party,
        [
            "npc Oss",
            "oss set impulse=to-rule",
            "oss pin",
            "sarl set impulse=to-stab",
            '"old tom" set impulse=to-doze',
            "ama person sarl 5",
        ],
    )
    shown = text(page(party, "mc-moves"))
    assert [impulse in shown for impulse in ("to-rule", "to-stab", "to-doze")] == [True, True, False]
    assert [move for move in party.world.content.mc_moves if move not in shown] == []


def test_the_spotlight_counts_entries_since_each_move(party):
    play(party, ["rue danger 10", *["share Time passes."] * 11, "ama danger 10"])
    ama, rue = party.world.all(Character)
    assert (spotlight.note(party.world, ama), spotlight.note(party.world, rue)) == ("", "waiting longest")
    assert [each.text.split()[0] for each in spotlight.rows(View(party))] == ["Rue", "Ama"]


def test_last_time_has_what_is_outstanding_and_only_the_new_names(party):
    play(
        party,
        [
            "npc Oss",
            "oss stakes Will he come?",
            "oss clock War =10 at10=Drums",
            "sarl clock Plot =6",
            "ama wounds =2",
            "share At the ford.",
            "session close",
            "session start",
        ],
    )
    found = {group.title: [each.text for each in group.reminders] for group in reminders.groups(View(party))}
    assert found["Your last notes"] == ["At the ford."]
    assert found["Looming"] == ["Oss, War: 10:00. Drums.", "Sarl, Plot: 6:00."]
    assert found["Open stakes"] == ["Oss: Will he come?"]
    assert found["New names"] == ["Oss"]
    assert "2 wounds" in text(page(party, "last-time"))


def test_nobody_is_out_of_the_spotlight_while_nobody_is_in_it(party):
    play(party, ["share Time passes."] * 12)
    assert [spotlight.note(party.world, who) for who in party.world.all(Character)] == ["", ""]


def test_anyone_can_be_brought_in_from_the_scene_page(table):
    play(table, "npc Hob\nscene Mill")
    assert press(table, button(page(table, "scene"), "bring someone in"), "Hob").entry.line == "hob enters"


def test_a_description_that_only_repeats_the_kind_is_not_shown(table):
    play(table, "npc Queen warlord\nqueen set kind=warlord")
    assert text(page(table, "threats")).count("warlord") == 1
