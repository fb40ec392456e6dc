"""Intents made from a phone's own snapshot, so that no new question has to be listed here."""

import json

from mc_console.phones.player.snapshots import snapshot
from mc_console.phones.seats import devices, playing
from mc_console.phones.seats.seating import seats_of
from mc_console.table.faults import Fault
from mc_rules import Refusal
from mc_rules.campaign.secrecy import TABLE, Viewer
from mc_rules.core.entities import Character
from tests.table.generated import ODD_NAMES

TEXTS = [
    "Wren",
    "a long story",
    'x"; undo; "',
    "one\nquit",
    "by for=1 2",
    "<b>&amp;",
    "“x”",
    "\\",
    *ODD_NAMES,
]


def _answers(chance, view, fields):
    for field in fields:
        choices, most = field.get("choices", []), field.get("most", 0)
        chosen = chance.sample(choices, min(len(choices), most if field["type"] == "some" else 1))
        people = view["party"] + view["scene"]["company"] * (field["type"] == "person")
        ways = {
            "dice": ["roll", [1, 2], [4, 4], [6, 5]],
            "number": [field.get("least", 0), most, 1],
            "switch": [True, False],
            "one": [each["id"] for each in chosen] or [None],
            "some": [[each["id"] for each in chosen]],
        }
        others = (
            TEXTS if field["type"] in ("text", "paragraphs") else [each["id"] for each in people] or [None]
        )
        if (
            field.get("least")
            or field["type"] == "dice"
            or chance.random() < (0.1 if field.get("rare") else 0.7)
        ):
            yield field["id"], chance.choice(ways.get(field["type"], others))
            yield from _answers(chance, view, [f for each in chosen for f in each.get("fields", ())])


def any_intent(chance, view):
    """An answer in the right shape to one of the view's questions, whether or not the rules allow it."""
    pressing = view.get("waiting") if chance.random() < 0.4 else None
    asked = view["questions"][chance.choice(pressing or sorted(view["questions"]))]
    answers = dict(_answers(chance, view, asked["fields"]))
    return {"kind": "answer", "question": asked["id"], "stamp": asked.get("stamp", ""), "answers": answers}


def send_any(chance, table):
    """A random seat sends something, and is given a seat first if it has none. Returns its request."""
    seats = seats_of(table)
    wanted = chance.choice([*(who.id for who in seats.choices()), "new"])
    holder = seats.holder(wanted) or seats.seat(str(wanted))
    key = holder.key if holder else str(wanted)
    try:
        if not (holder and seats.viewer(holder)):
            seats.join(key, wanted, "Phone")
            table.enter(f"accept {seats.asking(key).number}")
        intent = any_intent(chance, devices.view(seats, devices.device(seats, key)[1]))
        request = playing.submit(seats, key, id_ := f"{chance.random()}", intent)
    except Refusal as refusal:
        assert not isinstance(refusal, Fault), refusal
        return None
    length = len(table.log)
    assert playing.submit(seats, key, id_, intent) is request and len(table.log) == length
    return request


def take_one_back(chance, table):
    """Now and then, a seat withdraws something that waits, and puts it away."""
    seats = seats_of(table)
    if seats.waiting and chance.random() < 0.3:
        request = chance.choice(seats.waiting)
        assert playing.withdraw(seats, request.key, request.id).state == "withdrawn"
        playing.put_away(seats, request.key, request.id)


def shown_to_phones(table):
    """All that the TV and every player's phone would be sent."""
    viewers = [TABLE, *(Viewer(pc=who.id) for who in table.world.all(Character) if not who.removed)]
    return json.dumps([snapshot(table, viewer) for viewer in viewers])
