"""Giving the entries of formats 1 and 2 what format 3 records: facts, audiences and full lines.

A migration and the import of an old JSON export both use this. It works on plain data.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import mc_rules
from mc_console.store.upgrading import abbreviations, sentences
from mc_content import GAMES
from mc_rules.core.entities import id_for

Data = dict[str, Any]
_NOTE = re.compile(r"(^|; |^(?:fix|amend) \d+ )(?:note|not|no|n) ", re.IGNORECASE)


class Upgrade:
    """Follows an old log, oldest first."""

    def __init__(self, records: Iterable[tuple[str, Mapping[str, Any]]]) -> None:
        """`records` are the entities as they stand, each with its `stored_as`."""
        self._kinds: dict[int, str] = {}
        self._names: dict[int, str] = {}
        """Everyone's name as it was at the entry in hand."""
        self._game = ""
        self._unmet: set[int] = set()
        self._options: dict[str, dict[str, str]] = {}
        """The word of each option by its text, for each of the game's own moves."""
        self._rolls: dict[int, Data] = {}
        self._latest: dict[int, int] = {}
        """The id of each PC's latest roll."""
        for stored_as, data in records:
            id_ = data.get("id", 0)
            self._kinds[id_] = stored_as
            self._names[id_] = data.get("name", "")
            if stored_as in ("threat", "clue", "place", "front") and not data.get("met"):
                self._unmet.add(id_)
            if stored_as == "campaign" and data.get("game") in GAMES:
                self._game = data["game"]
                self._learn_options(self._game)

    def _learn_options(self, game: str) -> None:
        for key, move in mc_rules.load_packs(mc_rules.load_game(game)).moves.items():
            options = [*move.options, *(option for each in move.each() for option in each.options or ())]
            self._options[key] = {option.text: option.word for option in options}

    def entry(self, entry: Data, stands: bool = True) -> Data:
        """Upgrades an entry, with what it first said and the versions that it replaced."""
        changes = entry.get("changes") or []
        for id_, stored_as, field, _, after in changes:
            if stored_as == "roll" and not field and after:
                self._rolls[id_] = after
        upgraded = entry | self._told(entry, entry["number"], changes, stands)
        upgraded["line"] = self._in_full(upgraded["line"], entry["events"], changes)
        if first := entry.get("original"):
            upgraded["original"] = first | self._told(first, entry["number"], [], stands=False)
        if replaced := entry.get("replaced"):
            latest = dict(self._latest)
            upgraded["replaced"] = [self.entry(each, stands=False) for each in replaced]
            self._latest = latest
        if stands and entry.get("dice") is None and self._is_between_npcs(entry["events"]):
            upgraded["events"] = [event | {"private": True} for event in upgraded["events"]]
        return upgraded

    def _in_full(self, line: str, events: Sequence[Data], changes: Sequence[Any]) -> str:
        made = {id_ for id_, _, field, before, _ in changes if not field and before is None}
        ids = {*(id_ for event in events for id_ in event.get("who", ())), *(each[0] for each in changes)}
        people = {
            self._names[id_]: self._kinds[id_] for id_ in sorted(ids - made - {0}) if self._names.get(id_)
        }
        # Later entries know people by the names that this one gives them.
        for id_, _, field, _, after in changes:
            if id_ in self._kinds and after and field in ("", "name"):
                self._names[id_] = after if field else after.get("name", "")
        return abbreviations.written_out(line, self._game, people, changes)

    def _told(self, version: Data, number: int, changes: Sequence[Any], stands: bool) -> Data:
        follows_harm = any(event["kind"] == "harm" for event in version["events"])
        events = [self._event(event, number, changes, follows_harm) for event in version["events"]]
        line = version["line"]
        if any(event["kind"] == "note" and not event.get("private") for event in events):
            line = _NOTE.sub(r"\1share ", line, count=1)
        if stands:
            events = [event | {"private": True} if self._was_hidden(event) else event for event in events]
        return {"line": line, "events": events}

    def _was_hidden(self, event: Data) -> bool:
        """Says whether release 2 hid an event because its people were unmet.

        Such an event is made private, so that meeting them later does not show it.
        """
        data = event.get("data", {})
        people = [id_ for id_ in event.get("who", ()) if self._kinds.get(id_) == "threat"]
        return not self._unmet.isdisjoint([*people, data.get("clue"), data.get("names")])

    def _is_between_npcs(self, events: Sequence[Data]) -> bool:
        """Says whether only threats took part. Format 1 recorded no scenes, so that was never shown."""
        public = [event for event in events if not (event.get("private") or self._was_hidden(event))]
        if any(self._kinds.get(id_) == "character" for event in public for id_ in event.get("who", ())):
            return False
        return any(len(set(event.get("who", ()))) > 1 and event["kind"] != "note" for event in public)

    def _event(self, event: Data, number: int, changes: Sequence[Any], follows_harm: bool) -> Data:
        """Returns an event with its facts, and with its people as format 3 lists them."""
        kind = event["kind"]
        text = event["text"]
        who = list(event.get("who", ()))
        data = {key.replace("band-name", "band_name"): value for key, value in event.get("data", {}).items()}
        if kind in ("roll", "amend", "pick") and who:
            roll = self._roll_of(kind, who[0], number, changes)
            facts = self._of_a_roll(kind, text, roll)
            target = self._rolls.get(roll, {}).get("other")
            if target and len(who) == 1:
                who.append(target)
        else:
            facts = self._of_a_sentence(kind, text, data, who, follows_harm)
        if facts.get("facts") == "Fought":
            facts["sides"] = _sides(changes)
        if kind == "debt" and " no longer owes " in text:
            who.reverse()  # The debtor now comes first.
        upgraded = dict(event)
        if who:
            upgraded["who"] = who
        if facts or data:
            upgraded["data"] = facts | data
        return upgraded

    def _of_a_sentence(self, kind: str, text: str, data: Data, who: list[int], follows_harm: bool) -> Data:
        if kind == "scene":
            if "place" in data or who:
                return {"facts": "SceneBegan"}
            return {"facts": "SceneBegan", "name": text.partition(": ")[2]}
        if kind == "learned":
            pcs = [id_ for id_ in who if self._kinds.get(id_) == "character"]
            return sentences.learned(text, data, pcs, [id_ for id_ in who if id_ not in pcs])
        return sentences.facts_in(kind, text, follows_harm)

    def _roll_of(self, kind: str, who: int, number: int, changes: Sequence[Any]) -> int:
        """Finds the id of the roll that an event is about.

        One that left no record gets an id of its entry.
        """
        touched = [
            (id_, field)
            for id_, stored_as, field, _, _ in changes
            if stored_as == "roll" and self._rolls.get(id_, {}).get("who") == who
        ]
        if kind == "roll":
            made = (id_ for id_, field in touched if not field and self._rolls[id_].get("thrown"))
            self._latest[who] = max(
                (id_ for id_ in made if id_ >= id_for(number, 0)), default=id_for(number, 0)
            )
        elif kind == "pick":
            picked = [id_ for id_, field in touched if field == "picks"] or [id_ for id_, _ in touched]
            return picked[0] if picked else self._latest.get(who, 0)
        return self._latest.get(who, 0)

    def _of_a_roll(self, kind: str, text: str, roll: int) -> Data:
        key = self._rolls.get(roll, {}).get("move", "")
        if kind == "pick":
            words = [word for said, word in self._options.get(key, {}).items() if said in text]
            return {"facts": "Picked", "roll": roll, "key": key, "options": words}
        if kind == "roll":
            return {"facts": "Rolled", "roll": roll, "key": key}
        return {"facts": "Scored", "roll": roll}


def _sides(changes: Sequence[Any]) -> Data:
    for _, stored_as, field, _, after in changes:
        if stored_as == "battle" and after and field in ("", "sides"):
            return dict(after if field else after.get("sides", {}))
    return {}
