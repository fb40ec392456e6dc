from mc_console.cli import main
from mc_console.display import menus, panes
from mc_console.view.common.context import View
from mc_console.view.common.rows import Go
from tests.support import play
from tests.view.looking import button, buttons, id_of, page, text
from tests.view.walking import Walk


def story(table, name):
    return page(table, "story", id_of(table, name))


def test_it_says_who_that_guy_was(bridge):
    told = text(story(bridge, "Hob"))
    marks = [
        "First met in session 1, at Toll Bridge. Last seen in session 2, at Mill.",
        "promised to open the gate for Oss",
        "Rue owes Hob 2 keep",
        "Ama talks Hob round",
    ]
    places = [told.index(mark) for mark in marks]
    assert places == sorted(places)


def test_a_notes_names_are_followed_and_it_is_one_press_from_being_edited(bridge):
    rows = story(bridge, "Hob")
    assert button(rows, "Oss") == Go("story", id_of(bridge, "Oss"))
    (note,) = [each for each in rows if each.text.startswith(" 1 ")]
    assert dict(button([note], "edit").values)["text"] == "promised to open the gate for Oss"
    assert "Hob: promised to open the gate" in text(story(bridge, "Oss"))


def test_empty_fields_share_one_line_and_can_be_reached(bridge):
    *rest, last = story(bridge, "Lurker")
    assert not any(word in text(rest) for word in ("Impulse", "Cast", "Stakes", "Notes", "…"))
    assert {"description", "impulse", "cast", "clock", "stakes"} <= {each.label for each in buttons([last])}


def test_only_what_can_be_wounded_has_a_wound_track(bridge):
    play(bridge, "npc Thirst\nthirst set kind=affliction\nhob gear knife")
    tracked = [
        name for name in ("Hob", "Thirst", "Mill", "Salt War", "Ledger") if "○" in text(story(bridge, name))
    ]
    assert tracked == ["Hob"]


def test_a_place_a_front_and_a_pc_have_their_own_ties(bridge):
    play(bridge, ['oss front "Salt War"', "reveal ledger to ama"])
    for name, linked in (("Toll Bridge", "Hob"), ("Mill", "Ledger"), ("Salt War", "Oss"), ("Ama", "Hob")):
        assert button(story(bridge, name), linked) == Go("story", id_of(bridge, linked))
    assert "Found by Ama in session 2, at Mill." in text(story(bridge, "Ledger"))


def test_places_fronts_and_clues_are_in_the_pane_and_the_menu(bridge):
    wanted = {Go("story", id_of(bridge, name)) for name in ("Mill", "Salt War", "Ledger")}
    assert wanted <= {each.action for each in panes.THREATS.rows(View(bridge))}
    assert wanted <= {item.action for item in menus.palette(View(bridge))}


def test_every_control_has_an_effect(bridge):
    play(bridge, ['"Salt War" clock Siege segments=4', "mill stakes Will it burn?", "mill link oss"])
    start = [Go("story", id_) for id_ in bridge.world.state.names.values()]
    within = ("story", "find", "places", "loose-ends", "recap")
    assert Walk(bridge).look(*start, Go("loose-ends"), Go("places"), within=within).play().faults == {}


def test_run_prints_the_page_the_matches_and_the_loose_ends(bridge, tmp_path, capsys):
    bridge.close()
    (tmp_path / "ask.mc").write_text("hob?\nfind toll bridge\nsession close")
    assert main(["run", str(bridge.path), str(tmp_path / "ask.mc")]) == 0
    printed = capsys.readouterr().out
    for words in ("First met in session 1, at Toll Bridge.", "Hob  met at Toll Bridge", "Ledger at Mill"):
        assert words in printed
    assert not any(label in printed for label in ("+ note", "Add or set", "forgive"))
