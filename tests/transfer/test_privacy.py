"""A marker in every private field shows in the prep, and nowhere that players look."""

import re

import pytest

from mc_console.display import pages
from mc_console.transfer.exporting import export
from mc_console.view.common.context import View
from mc_console.view.common.projection import project
from mc_rules.campaign.secrecy import MC, TABLE, Viewer
from mc_rules.core.entities import Character, Threat
from tests.played import EVERY_SORT_OF_GAME, open_played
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
        {pc} deliver
        move Ford stat={stat} {results} options="ZZoption; ZZother" picks=1,1 hold=2
        {pc} ford {name} 3
        {pc} ford {name} 8
        {pc} pick 1
        {pc} ford {name} 11
        {pc} spend on 1
        secret ZZsecret about {table.world.all(Character)[0].name}
        fix 1 secret ZZcorrection
        share ZZundone
        undo
        share In plain sight.
    """)  # fmt: skip


def planted_demo(folder, game):
    plant(table := open_played(folder, game))
    return table


@pytest.fixture(params=EVERY_SORT_OF_GAME)
def planted(request, made_once, tmp_path):
    with made_once(tmp_path, planted_demo, request.param) as table:
        yield table


def players_view(table):
    view = View(table, width=400)
    page = pages.page(view, "players", None)
    return "\n".join([page.title(view), *(each.text for each in page.rows(view))])


def leaks(text):
    return [line for line in text.splitlines() if "zz" in line.lower()]


@pytest.mark.slow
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


def held_by(seen):
    """Everything that a renderer could read from a projection."""
    sessions = range(seen.world.campaign.session + 1)
    entries = [entry for session in sessions for entry, _ in seen.log.with_changes(session)]
    changes = [seen.log.changes(number) for number in range(1, seen.world.state.number)]
    things = [*seen.world.state.entities.values(), *entries, *seen.log.latest(60), *changes]
    return "\n".join(map(repr, [*things, *seen.world.content.moves.values(), seen.world.content.threats]))


def markers(seen):
    return set(re.findall(r"zz[a-z]+", held_by(seen).lower()))


def test_a_projection_holds_nothing_private(planted, tmp_path):
    (pack := tmp_path / "zzpath.toml").write_text(
        '[moves.ambush]\nname = "ZZambush"\ngroup = "custom"\n[threats.cult]\nname = "ZZcult"'
    )
    reader, other = planted.world.all(Character)[:2]
    play(planted, [f"pack add {pack}", f"{View(planted).name(reader)} set name=Wren"])
    assert markers(project(planted, TABLE)) == markers(project(planted, Viewer(pc=other.id))) == set()
    assert markers(project(planted, Viewer(pc=reader.id))) == {"zzletter", "zzlettertext"}
    assert markers(project(planted, MC)) >= {f"zz{each}" for each in (*IN_THE_PREP, "path", "ambush", "cult")}


def test_a_projection_has_no_typed_line_and_only_the_threats_that_play_has_touched(table):
    play(table, "pc Ama bonepicker stats=1\nnpc Sarl armor=2\nnpc Oss\nama person sarl 6 6")
    seen = project(table, TABLE)
    assert [(who.name, who.armor) for who in seen.world.all(Threat)] == [("Sarl", 0)]
    assert [(entry.number, entry.line) for entry, _ in seen.log.with_changes(0)] == [(1, ""), (4, "")]
