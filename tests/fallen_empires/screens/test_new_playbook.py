from mc_console.display import pages
from mc_console.view.common.context import View
from mc_console.view.common.rows import Go
from tests.support import play, sheet
from tests.view.looking import button, id_of, page, press, text


def test_a_new_playbook_opens_its_moves_and_gear_and_waits_until_they_are_done(table):
    play(table, "pc Rue sword-master stats=1\nrue take bloodcrazed\nrue gear poleaxe")
    view, rue = View(table), id_of(table, "Rue")
    assert pages.after(view, play(table, "rue become mystic")) == Go("new-playbook", rue)
    steps = {step.name: step.rows for step in pages.page(view, "new-playbook", rue).steps}
    assert list(steps) == ["Moves", "Gear", "Holdings", "Left behind", "Done"]

    press(table, button(steps["Moves"](view), "Wisdom"))
    press(table, button(steps["Left behind"](view), "give up Bloodcrazed"))
    press(table, button(steps["Left behind"](view), "give up Poleaxe"))
    assert table.world.state.entities[rue].moves == ["wisdom"]
    assert sheet(table, "Rue")["gear"] == []

    assert button(page(table, "waiting"), "choose them") == Go("new-playbook", rue)
    press(table, button(steps["Done"](view), "Done"))
    assert "moves and gear" not in text(page(table, "waiting"))
