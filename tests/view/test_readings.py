"""One digit plays a reading, so the list says what each does and who sees."""

import pytest

from mc_console.display import readings
from mc_console.talk.refusals import Readings
from mc_console.view.common.context import View


@pytest.mark.parametrize(
    ("line", "opening"),
    [
        ("ama keep +2", "Players see → Ama: +2 keep"),
        ("secret The gate is bought.", "Private → "),
        ('reveal "Oiled hinge" to ama', "Only Ama sees → "),
        ("ama seize oss", "Asks for dice · Players see → Ama seizes by force from Oss"),
        ("roll 2d6", "The app rolls the dice · Players see → "),
        ("amend 60 ama seize oss 8", "For all who saw it → Entry 60 is amended"),
        ("pick 9", "Cannot be played → "),
    ],
)
def test_a_reading_says_what_it_does_and_who_sees(demo, line, opening):
    entries = len(demo.log)
    (item,) = readings.choice(Readings([line]), View(demo)).items
    assert "".join(span.text for span in item.headline).startswith(opening)
    assert (item.key, item.action.line, len(demo.log)) == ("1", line, entries)


def test_the_detail_has_what_only_the_mc_is_told(demo):
    choice = readings.choice(Readings(["pyre dies"], story="note it was quick"), View(demo))
    seen, private, story = (row.text for row in choice.detail(choice.items[0]))
    assert seen == "Players see → Pyre dies"
    assert private.startswith("Private → ")
    assert story == "Your sentence is kept too, privately."
