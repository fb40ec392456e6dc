"""Words, keys and pages fit the game in hand, and say each thing once."""

import pytest

from mc_console.display import pages, panes
from mc_console.transfer.exporting import export
from mc_console.view.common.context import View
from mc_console.view.logbook.headlines import mark_of
from mc_rules.core import nouns
from tests.played import PARTY
from tests.player.seated import Seated
from tests.support import check, play, refused, sheet
from tests.view.looking import id_of, page, text


@pytest.mark.parametrize("line", ["session play", "rename Dry Wells"])
def test_a_line_about_the_table_is_not_marked_as_half_a_secret(table, line):
    play(table, f"{PARTY['table']}\nsession start")
    mark = mark_of(table.world, play(table, line).entry)
    assert mark is None or "partly" not in mark.text


@pytest.mark.parametrize(
    "name",
    ["Salt Raiders", "Wolves", "Children of the Ash", "The Red Hands", "Oss's men", "Cultists", "Townsfolk"],
)
def test_a_name_for_several(name):
    assert nouns.names_several(name)


@pytest.mark.parametrize(
    "name",
    ["Silas", "Tom Rivers", "Oss", "The Baroness", "Mr Hunters", "Sarl of the Raiders", "Raider"],
)
def test_a_name_for_one(name):
    assert not nouns.names_several(name)


@pytest.mark.parametrize("game", PARTY)
def test_several_take_a_plural_verb_in_the_recap(request, game):
    table = request.getfixturevalue(game)
    play(table, f"{PARTY[game]}\nnpc Salt Raiders\nsession start\nscene Gate raiders\nraiders ally")
    check(table, "raiders dies\nshow recap\n#+ Salt Raiders die.\n#- becomes")


def test_f4_opens_something_that_the_game_has(delvers, start):
    pooled = start('[game]\nname = "Crew"\n[stats]\ngrit = "Grit"\n[pools]\nheat = "number"')
    keys = [next(each for each in panes.shortcuts(View(t)) if each.key == "f4") for t in (delvers, pooled)]
    assert [each.label for each in keys] == ["Clocks", "Pools"]


@pytest.mark.parametrize("game", ["capes", "mythos"])
def test_the_start_has_a_step_for_letters_only_when_there_is_one_to_play(request, game):
    table = request.getfixturevalue(game)

    def has_step_after(lines):
        play(table, lines)
        return "Love letters" in [step.name for step in pages.page(View(table), "start").steps]

    assert not has_step_after(f"{PARTY[game]}\nsession start")
    assert has_step_after(f"ama letter Rent stat={table.game.stats[0]}")
    assert has_step_after("ama rent 8\nok")
    assert not has_step_after("session close\nsession start")


def test_a_page_of_a_session_is_opened_by_its_number(demo):
    check(demo, """
        show review 1
        #+ Review the recap of session 1
        show review 2
        #+ Review the recap of session 2
        show recap 1
        #+ The caravan reaches
        show session 1
        #+ Recap of session 1
        show log 2
        #- The caravan reaches
    """)  # fmt: skip
    assert "The latest is session 2" in refused(demo, "show review 3")
    assert "can follow only" in refused(demo, "show clocks 1")


def test_a_story_lists_a_debt_once_and_remembers_it_when_it_is_paid(table):
    play(table, f"{PARTY['table']}\nnpc Sarl\nama owes sarl 2 a horse")
    for name in ("Ama", "Sarl"):
        assert text(page(table, "story", id_of(table, name))).count("owes Sarl 2 keep") == 1
    check(table, "ama pay sarl 2\nshow sarl\n#+ Ama owes Sarl 2 keep (a horse)\n#+ is paid")


def test_printed_prep_leaves_out_a_letter_that_has_been_played(table):
    play(table, f"{PARTY['table']}\nfront Famine\nama letter Rent stat=cool text=Famine")
    assert "For Ama: Rent" in export(table, "print-prep")
    play(table, "session start\nama rent 8\nok")
    assert "Rent" not in export(table, "print-prep").replace("rolls “Rent”", "")


def test_a_condition_says_its_sort_once(mythos):
    check(mythos, """
        pc Edith
        edith injury moderate
        #- injury: Injury
        edith injury minor Head injury
        edith injury minor Ankle
        show sheet edith
        #+ Injury (moderate)
        #+ Head injury (minor)
        #+ Ankle (minor injury)
    """)  # fmt: skip


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("bottle of gin", "buys a bottle of gin"),
        ("electric torch", "buys an electric torch"),
        ("the idol", "buys the idol"),
        ("dynamite", "buys dynamite"),
        ("two lamps", "buys two lamps"),
        ("matches", "buys matches"),
        ("Pell's boat", "buys Pell's boat"),
        ("bribe", "pays for a bribe"),
        ("bribing him", "pays for bribing him"),
    ],
)
def test_what_is_bought_has_an_article_if_it_needs_one(mythos, typed, told):
    check(mythos, f"pc Edith wealth=2\npayday\nsession start\nedith buy 1 {typed}\nshow recap\n#+ {told}.")


def test_so_has_what_is_given(table):
    play(table, f"{PARTY['table']}\nama gear dagger\nsession start\nama give dagger to bo")
    assert "Bo gets a dagger from Ama" in export(table, "recap")


@pytest.mark.parametrize(
    ("lines", "reading"),
    [
        ("clock Tide +2", "2/6"),
        ("clock Tide at1=Wet at6=Drowned\nclock Tide =3", "3/6"),
        ("countdown Tide: wet; deep; drowned\nclock Tide +1", "1/6"),
        ("clock Tide at3=Wet at12=Drowned\nclock Tide +1", "3:00"),
        ("countdown Tide: 3:00 wet; 6:00 deep\nclock Tide +1", "3:00"),
        ("clock Tide\nclock Tide =9", "9:00"),
    ],
)
def test_in_a_game_without_countdowns_a_clock_counts_unless_it_is_given_hours(mythos, lines, reading):
    check(mythos, f"{lines}\n#+ is at {reading}")


@pytest.mark.parametrize(("steps", "mark"), [(("wet", "deep"), 1), (("3:00 wet", "12:00 deep"), 3)])
def test_so_does_one_that_is_imported(mythos, tmp_path, steps, mark):
    (path := tmp_path / "prep.md").write_text("# People\n## Pell\n### Countdown\n- {}\n- {}\n".format(*steps))
    play(mythos, [f'import "{path}"', "pell clock +1"])
    assert sheet(mythos, "Pell")["clocks"] == {"Countdown": mark}


def test_a_phones_recap_has_what_is_shared_after_the_close(capes):
    play(capes, f"{PARTY['capes']}\nsession start\nshare The roof fell.\nsession close")
    ama = Seated(capes, "Ama")
    assert "roof fell" in str(ama.view["recap"])
    play(capes, "share The city rebuilds.")
    assert "city rebuilds" in str(ama.view["recap"])


def test_a_name_that_is_too_long_for_its_column_has_a_line_of_its_own(table):
    play(table, 'pc "Maximiliana Thistledow" sword-master stats=1\npc Bo hocus stats=1')
    titles, name, numbers, short, *_ = text(table.views.party.rows(View(table, width=66))).splitlines()
    assert name == "Maximiliana Thistledow"
    assert numbers.index("+1") == titles.index("cool")
    assert short.index("+1") == titles.index("hard")
