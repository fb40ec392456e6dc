"""A marker in every private field shows in the prep, and nowhere that players look."""

import pytest

from mc_console.table.demo import open_demo
from mc_console.transfer.exporting import export
from mc_console.view import pages
from mc_console.view.common.context import View
from mc_content import GAMES
from mc_rules.core.entities import Character, Threat
from tests.support import play

IN_THE_PREP = [
    "description", "impulse", "cast", "stakes", "clock", "segment", "secret", "trigger", "strong", "weak",
    "miss", "option", "letter", "lettertext", "unmet", "ally",
]  # fmt: skip


def plant(table):
    view = View(table)
    pc, stat = view.name(table.world.all(Character)[0]), table.game.stats[0]
    results = "text=ZZtrigger strong=ZZstrong weak=ZZweak miss=ZZmiss"
    for who in table.world.all(Threat):
        name = view.name(who)
        play(table, f"""
            {name} set description=ZZdescription impulse=ZZimpulse cast=ZZcast place=north
            {name} stakes ZZanswered
            {name} answer 1 ZZanswer
            {name} stakes ZZstakes
            {name} clock ZZclock at9=ZZsegment
            {name} clock ZZclock =9
        """)  # fmt: skip
    play(table, f"""
        npc ZZunmet ZZdescription
        zzunmet pin
        zzunmet link {name}
        {name} ally ZZally
        {pc} letter ZZletter text=ZZlettertext stat={stat}
        move Ford stat={stat} {results} options="ZZoption; ZZother" picks=1,1 hold=2
        {pc} ford {name} 3
        {pc} ford {name} 8
        {pc} pick 1
        {pc} ford {name} 11
        {pc} spend on 1
        secret ZZsecret about {table.world.all(Character)[0].name}
        fix 1 secret ZZcorrection
        note ZZundone
        undo
        note In plain sight.
    """)  # fmt: skip


@pytest.fixture(params=GAMES)
def planted(request, tmp_path):
    with open_demo(tmp_path, request.param) as table:
        plant(table)
        yield table


def players_view(table):
    view = View(table, width=400)
    page = pages.page(view, "players", None)
    return "\n".join([page.title(view), *(each.text for each in page.rows(view))])


def leaks(text):
    return [line for line in text.splitlines() if "zz" in line.lower()]


def test_no_marker_reaches_the_players(planted):
    recap, screen = export(planted, "recap"), players_view(planted)
    assert "In plain sight." in recap
    assert "In plain sight." in screen
    assert leaks("\n".join([recap, export(planted, "sheets"), screen])) == []


def test_no_marker_is_on_the_players_screen_at_any_moment(planted):
    for _ in range(20):
        planted.enter("undo")
        assert leaks(players_view(planted)) == []


def test_the_prep_has_every_marker(planted):
    prep = export(planted, "prep")
    assert [field for field in IN_THE_PREP if f"ZZ{field}" not in prep] == []


def test_the_players_screen_does_nothing(planted):
    view = View(planted)
    for each in pages.page(view, "players", None).rows(view):
        assert not (each.action or each.keys or any(hasattr(part, "action") for part in each.parts))
