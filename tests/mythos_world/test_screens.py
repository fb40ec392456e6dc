import re

from mc_console.display import menus, pages, panes
from mc_console.transfer.exporting import export
from mc_console.view.common.context import View
from mc_console.view.common.rows import Ask, Button, Go
from mc_rules.core.entities import Character, Someone
from tests.support import play, sheet

FOREIGN = re.compile(
    r"\b(MC|Hx|[Ww]ounds?|[Aa]rmor|war-band|[Bb]attle|[Hh]ighlights?|[Ll]ifestyle|[Dd]evotion|exchange"
    r"|[Ii]mprovements?|Fallen|\d keep|[Mm]ounts?)\b"
)


def rows_of(view, pane):
    return [row for rows in (pane.rows, *(step.rows for step in pane.steps)) for row in rows(view)]


def everything_shown(table):
    view, everyone = View(table, 100), [who.id for who in table.world.all(Someone)]
    opened = [Go(key, about) for key in pages.keys(table) for about in (None, everyone[0], everyone[-1])]
    found = [pages.page(view, go.page, go.about) for go in opened if go.page not in ("campaigns", "entry")]
    for pane in filter(None, (*found, table.views.party, panes.LOG)):
        yield from (pane.title(view), pane.help, *(row.text for row in rows_of(view, pane)))
    for ask in (Ask("main"), Ask("moves"), *(Ask("person", who) for who in everyone)):
        menu = menus.menu(view, ask.menu, ask.about)
        yield from (row.text for row in menu.header)
        for item in menu.items:
            yield f"{item.label} {item.note}"
            yield from (row.text for row in (menu.detail(item) if menu.detail else ()))
    yield from (param.label for verb in table.grammar.verbs for param in verb.params)
    for name in ("recap", "prep", "sheets"):
        yield from export(table, name, None).splitlines()


def test_no_word_of_the_other_game_shows_through(mythos_demo):
    # The line that makes a campaign offers both games.
    shown = {text for text in everything_shown(mythos_demo) if "mythos-world" not in text}
    assert sorted(text for text in shown if FOREIGN.search(text)) == []


def test_the_party_fits_a_narrow_pane_whatever_the_names(party):
    play(party, 'edith set name="Edith Wilhelmina Featherstonehaugh" profession="assistant deputy librarian"')
    for width in (44, 60, 76):
        rows = party.views.party.rows(View(party, width))
        assert max(len(line) for row in rows for line in row.text.splitlines()) <= width
        assert "+1  −2  +2  −1   0  none" in rows[1].text


def ticks(table):
    view = View(table)
    step = next(step for step in pages.page(view, "end").steps if step.name == "Experience")
    buttons = [part for row in step.rows(view) for part in row.parts if isinstance(part, Button)]
    return {button.label: button for button in reversed(buttons)}


def test_the_experience_step_is_done_only_when_everyone_has_answered(party):
    def is_done():
        view = View(party)
        return next(step for step in pages.page(view, "end").steps if step.name == "Experience").done(view)

    play(party, "session start\nsession end\nedith earned passion")
    for other in [who for who in party.world.here(Character) if who.name != "Edith"]:
        assert not is_done()
        play(party, f"{party.grammar.name(other)} earned nothing")
        assert other.xp == sheet(party, other.name)["xp"]
    assert is_done()


def test_an_injury_is_ticked_only_once_it_has_paid(party):
    play(party, "session start\nedith injury serious Ribs\nsession end")
    assert [label for label, button in ticks(party).items() if button.on] == []
    play(party, ticks(party)["passion"].action.line)
    assert sheet(party, "Edith")["xp"] == 2
    play(party, ticks(party)["injury"].action.line)
    assert sheet(party, "Edith")["xp"] == 1
    assert [label for label, button in ticks(party).items() if button.on] == ["passion"]


def test_the_start_of_a_session_opens_on_what_is_outstanding(mythos_demo):
    play(mythos_demo, "session close\nsession start")
    view = View(mythos_demo)
    first, *_ = (start := pages.page(view, "start")).steps
    shown = "\n".join(row.text for row in first.rows(view))
    for due in ("Torn shoulder", "Salt cough", "Tom, with 10 experience", "Spring tide", "danger 1"):
        assert due in shown
    assert any("hum the same note" in row.text for row in rows_of(view, start))


def test_a_threat_that_is_being_fought_is_in_the_scene_without_a_pin(party):
    def scene():
        return "\n".join(row.text for row in party.views.scene.rows(View(party)))

    assert "Ghoul" not in scene()
    play(party, "tom fight ghoul 8")
    assert "Ghoul" in scene()
    assert "Pell" not in scene()


def test_the_profession_step_is_ticked_only_once_there_is_a_move(mythos):
    def is_ticked():
        view = View(mythos)
        steps = pages.page(view, "create", mythos.world.state.names["Ida"]).steps
        return next(step for step in steps if step.name == "Profession").done(view)

    play(mythos, "pc Ida")
    assert not is_ticked()
    play(mythos, "ida learn Skim stat=int")
    assert is_ticked()
