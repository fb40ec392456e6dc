"""A player at a table, with no server in between."""

import pytest

from mc_console.phones.player import intents, snapshots
from mc_console.phones.player.outlook import outlook
from mc_console.phones.seats.seating import seats_of
from mc_rules import Refusal
from mc_rules.campaign.secrecy import TABLE, Viewer


class Seated:
    def __init__(self, table, name=None):
        self.table = table
        self.viewer = Viewer(pc=table.world.state.names[name]) if name else TABLE

    @property
    def view(self):
        return snapshots.snapshot(self.table, self.viewer)

    def question(self, start):
        """The first question whose id or title starts this way. One with just that id comes first."""
        every = self.view["questions"]
        found = (q for q in every.values() if q["id"].startswith(start) or q["title"].startswith(start))
        return every.get(start) or next(found)

    def intent(self, start, **answers):
        asked = self.question(start)
        return answer(asked["id"], asked.get("stamp", ""), **answers)

    def propose(self, intent):
        return intents.propose(outlook(self.table, self.viewer), intent)

    def explain(self, start, **answers):
        return intents.explain(outlook(self.table, self.viewer), self.intent(start, **answers))

    def play(self, start, **answers):
        return self.plays(self.propose(self.intent(start, **answers)))

    def plays(self, proposal):
        if proposal.note:
            return seats_of(self.table).write_note(proposal.note)
        return self.table.enter(proposal.line)

    def refused(self, intent):
        with pytest.raises(Refusal) as raised:
            self.propose(intent)
        return str(raised.value)

    @property
    def waiting(self):
        view = self.view
        return [view["questions"][id_]["title"] for id_ in view["waiting"]]


def answer(question, stamp="", /, **answers):
    return intents.read_intent({"kind": "answer", "question": question, "stamp": stamp, "answers": answers})


def id_of(table, name):
    return table.world.state.names[name]


def any_answers(chance, view, fields, texts):
    """Answers that the page would let a player send."""
    found = {}
    for field in fields:
        kind, least, choices = field["type"], field.get("least", 0), field.get("choices", [])
        if (
            (field.get("rare") or (kind != "number" and not least))
            and kind != "dice"
            and chance.random() < 0.6
        ):
            continue
        chosen = []
        if kind in ("one", "some"):
            most = min(field.get("most", 0), len(choices)) if kind == "some" else 1
            chosen = chance.sample(choices, chance.randint(min(least, most), most) if kind == "some" else 1)
            found[field["id"]] = [each["id"] for each in chosen] if kind == "some" else chosen[0]["id"]
        elif kind in ("person", "pc"):
            known = view["party"] + (view["people"] if kind == "person" else [])
            found[field["id"]] = chance.choice(known)["id"]
        elif kind == "number":
            found[field["id"]] = max(least, min(chance.randint(-1, 2), field.get("most", 0)))
        else:
            found[field["id"]] = {"dice": "roll", "switch": chance.random() < 0.5}.get(
                kind, chance.choice(texts)
            )
        for each in chosen:
            found |= any_answers(chance, view, each.get("fields", []), texts)
    return found
