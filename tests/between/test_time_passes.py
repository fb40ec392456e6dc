"""The checklist for between sessions, and the page for next time."""

import os
from pathlib import Path

from mc_console.commands.opening import create_table
from mc_console.display import pages
from mc_console.story.between import coming_back, next_time
from mc_console.transfer.exporting import export
from mc_console.view.common.context import View
from tests.support import entities, play, sheet
from tests.view.looking import button, key, page, press, text

SAMPLES = Path(__file__).parents[1] / "games" / "samples"


def steps(table):
    view = View(table, 200)
    return {step.name: list(step.rows(view)) for step in pages.page(view, "time-passes").steps}


def test_it_is_offered_once_a_session_closes_and_changes_nothing(famine):
    before = entities(famine)
    assert button(page(famine, "review"), "time passes") == pages.after(
        View(famine), play(famine, "time passes")
    )
    assert list(steps(famine)) == ["Famine", "Others", "Recovery", "Hold", "Promises", "Next time"]
    assert entities(famine) == before


def test_each_front_and_threat_is_asked_about(famine):
    found = steps(famine)
    assert all(
        each in text(found["Famine"]) for each in ("Who eats?", "to control", "next: scouts", "Blight")
    )
    assert "Hob" in text(found["Others"])
    press(famine, key(found["Famine"], "+"))
    assert sheet(famine, "Karrak")["clocks"] == {"Siege": 3}


def test_wounds_mounts_losses_hold_and_promises_can_be_settled(famine):
    play(famine, "rue mount horse\nrue mount-harm 1\nband Wolves\nwolves wounds =2")
    for label in ("made good", "lost", "healed"):
        press(famine, button(steps(famine)["Recovery"], label))
    press(famine, button(steps(famine)["Hold"], "end"))
    press(famine, button(steps(famine)["Promises"], "kept"))
    assert [sheet(famine, name)["wounds"] for name in ("Rue", "Wolves")] == [0, 0]
    assert sheet(famine, "Ama")["hold"] == 0
    found = steps(famine)
    assert "Nobody has anything" in text(found["Recovery"])
    assert "No promise is open" in text(found["Promises"])


def test_conditions_are_eased_in_mythos_world(mythos):
    play(mythos, "pc Edith librarian\nedith injury moderate Ankle")
    press(mythos, button(steps(mythos)["Recovery"], "ease"))
    assert "minor" in text(steps(mythos)["Recovery"])


def test_marked_fields_are_listed_in_a_game_in_toml(tmp_path):
    with create_table(tmp_path / "capes.db", str(SAMPLES / "capes.toml"), "Capes") as table:
        play(table, "pc Nova\npc Flint\nnova mark bitter")
        shown = text(steps(table)["Recovery"])
        assert ("Nova" in shown, "Bitter" in shown, "Flint" in shown) == (True, True, False)


def test_next_time_tells_the_story_before_the_bookkeeping(famine):
    play(famine, "karrak offscreen: burnt the barns\nkarrak clock +1")
    found = dict(next_time.sections(View(famine)))
    assert "The wheel has stopped." in found["Last time"][-1]
    assert found["Where everyone was left"] == ["Ama and Rue: at Mill, with Hob"]
    assert found["Since then"] == ["Karrak: (offscreen) burnt the barns"]
    assert found["Looming"] == ["Karrak, Siege: 3:00. Scouts. Next, at 6:00: the road is cut."]
    assert found["Love letters"] == ["For Ama: Karrak has sent for you"]
    assert list(found).index("Promises") < list(found).index("Wounds")
    assert not any("barns" in export(famine, name) for name in ("recap", "transcript", "sheets"))


def test_a_long_recap_is_cut_to_its_end(table):
    play(table, ["session start", "scene Gate", "share It opens.", "scene Hall"])
    play(table, [*(f"share The bell tolls for time number {n}." for n in range(60)), "session close"])
    earlier, last = next_time.last_time(View(table))
    assert earlier == "Earlier scenes: Gate."
    assert last.startswith("Hall: … ")
    assert last.endswith("number 59.")


def test_the_app_opens_on_it_between_sessions_or_after_a_break(famine):
    view = View(famine)
    assert coming_back.is_after_a_break(view)
    play(famine, "session start")
    assert not coming_back.is_after_a_break(view)
    os.utime(famine.path, (0, 0))
    assert coming_back.is_after_a_break(view)
