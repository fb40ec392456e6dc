"""A save that release 2 left with phones at the table keeps its seats, and what they had sent.

In `seated.db`, each device's token is one letter, 43 times. Gull was made on the phone that plays her.
"""

import shutil

import pytest

from mc_console.commands.opening import open_table
from mc_console.phones.seats import devices
from mc_console.phones.seats.seating import seats_of
from mc_console.phones.web.routes import key_of
from mc_console.store.diaries import notes_in
from mc_console.transfer.exporting import export
from scripts.fixtures import FIXTURES
from tests.support import play

AMA, RUE, GULL, TV = (key_of(letter * 43) for letter in "arnt")


@pytest.fixture
def old(tmp_path):
    path = shutil.copy(FIXTURES / "release-2" / "seated.db", tmp_path / "old.db")
    open_table(path).close()
    with open_table(path) as table:
        yield table


def shown(table, key):
    state, viewer = devices.device(seats_of(table), key)
    return state | {"view": devices.view(seats_of(table), viewer)}


def test_each_device_has_its_seat_and_sees_only_its_own(old):
    ama, rue, gull, tv = states = [shown(old, key) for key in (AMA, RUE, GULL, TV)]
    assert [each["view"]["me"]["name"] for each in (ama, rue, gull)] == ["Ama", "Rue", "Gull"]
    assert (tv["status"], tv["view"]["me"]) == ("seated", None)
    assert ["Sarl owes me." in str(each) for each in states] == [True, False, False, False]
    assert ["The bridge is rotten." in str(each) for each in states] == [False, True, False, False]
    assert "Dremmer" not in str(states)
    assert seats_of(old).kept.allowed == ["checklists", "notes"]


def test_what_was_waiting_is_played_as_it_was_meant_or_is_given_back(old):
    played = []
    while seats_of(old).waiting:
        played.append(old.enter("accept").entry.line)
    assert played == ["rue pick 3 4 for=11", "gull danger 3 4", 'ama set goals="Find the ring."']
    # These two forms have changed. To play the first would give the bonus against anyone, and not Sarl.
    for key, says in ((AMA, "Spend hold"), (RUE, "Add gear: Rope")):
        (back,) = [each for each in shown(old, key)["sent"] if each["unread"]]
        assert back["says"].startswith(says) and "Send it again" in back["why"]


def test_undo_takes_no_seat_and_no_note_and_an_export_holds_no_seat(old):
    assert not any(key in export(old, "json") for key in (AMA, RUE, GULL, TV))
    standing = len(old.log.find())
    play(old, ["undo"] * standing + ["redo"] * standing)
    assert [seats_of(old).name(seat) for seat in seats_of(old).kept.seats] == ["Ama", "Rue", "Gull", "TV"]
    assert [note.text for note in notes_in(old.save.database)] == ["Sarl owes me."]
