"""The moves of a converted game: their ids and groups, and what one move has to do with another."""

import re
from collections.abc import Collection

from mc_console.transfer.foundry import loose, replacing
from mc_console.transfer.foundry.documents import Document
from mc_console.transfer.foundry.loose import Data
from mc_console.transfer.foundry.moves import ItemMove, Rules, left_to_the_table, move_of
from mc_rules.move_prose.layout import BANDS

_EVERYONES = {
    "basic",
    "basics",
    "basicmoves",
    "peripheral",
    "special",
    "rules",
    "session",
    "common",
    "general",
}
_EARNED = re.compile("adv|playbook|class|skill|spell|gift|power")
_CHOOSERS = {"mc": "the MC's pick", "target": "their pick"}


class MoveSet:
    def __init__(self, config: Data, rules: Rules, taken: Collection[str], left_out: list[str]) -> None:
        """No move may have one of the ids that are `taken`."""
        self.rules, self.taken, self.left_out = rules, taken, left_out
        self._types = {loose.bare(k): v for k, v in loose.table(config, "character", "moveTypes").items()}
        self.moves, self.groups = Data(), Data()
        self.ids: dict[str, str] = {}
        """A move's id here, by Foundry's id and by bare name."""
        self.stand_ins: dict[str, list[str]] = {}
        """For a move, those that replace it and have results of their own."""
        self._read: dict[str, ItemMove] = {}
        self._by_name: dict[str, list[str]] = {}

    def _group(self, item: Document, has_an_owner: bool) -> str:
        kind = loose.bare(loose.line(item.system.get("moveType")))
        given = loose.table(self._types.get(kind))
        if has_an_owner and kind != "basic":
            return "playbook"
        if kind in ("", "basic") or loose.flag(given.get("creation")):
            return "basic"
        if kind in ("playbook", "class", "custom") or loose.flag(given.get("playbook")):
            return "playbook"
        self.groups[key := loose.key_for(kind, "group")] = "everyone" if kind in _EVERYONES else "taken"
        return key

    def add(self, item: Document, has_an_owner: bool) -> str:
        """Returns the move's id, which is an earlier one's if it is a copy of that."""
        notes: list[str] = []
        read = move_of(item, self.rules, notes)
        move = {"name": read.keys["name"], "group": self._group(item, has_an_owner), **read.keys}
        alike = self._by_name.setdefault(loose.bare(item.name), [])
        key = next((key for key in alike if self.moves[key] == move), "")
        if not key and alike and move["group"] == "basic" == self.moves[alike[0]]["group"]:
            key = alike[0]
            self.left_out.append(
                f"A second, different “{item.name}”. Foundry's newer shape is kept, or else the first."
            )
        if not key:
            word = loose.key_for(item.name, "move").replace("custom-", "custom_", 1)
            key = loose.unused(f"{word}-move" if word in self.taken else word, self.moves)
            self.moves[key], self._read[key] = move, read
            alike.append(key)
            self.left_out += notes
        for each in (*item.ids, loose.bare(item.name)):
            self.ids.setdefault(each, key)
        return key

    def open_unlisted_groups(self, offered: Collection[str]) -> None:
        """A type of move that no playbook offers, such as a game's city moves, is everyone's."""
        theirs = {self.moves[key]["group"] for key in offered}
        for group in self.groups if theirs else ():
            if group not in theirs and not _EARNED.search(group):
                self.groups[group] = "everyone"

    def _is_everyones(self, move: Data) -> bool:
        return bool(move["group"] == "basic" or self.groups.get(move["group"]) == "everyone")

    def _stand_in(self, key: str, found: replacing.Replacing) -> None:
        move = self.moves[key]
        if found.stat and found.is_always:
            swap = {"does": "swap", "what": found.stat, "moves": [found.move]}
            move["traits"] = [swap | {"optional": found.is_optional or None}]
        if any(loose.table(move, band).get("text") for band in BANDS):
            self.stand_ins.setdefault(found.move, []).append(key)
        else:
            kept = {
                part: move.get(part) for part in ("name", "group", "text", "traits", "on_take", "modifier")
            }
            self.moves[key] = kept | {"like": found.move, "stat": found.stat or move["stat"]}

    def _add_second_picks(self, key: str) -> None:
        """What someone else picks from the same list is a choice of its own, left waiting."""
        move = self.moves[key]
        for band, picks in self._read[key].second_picks.items():
            result = move[band]
            further = loose.unused(f"{key}-{picks.chooser}", self.moves)
            self.moves[further] = {
                "name": loose.shortened(f"{move['name']}: {_CHOOSERS[picks.chooser]}"),
                "group": "follow-up",
                "strong": {"picks": picks.number, "chooser": picks.chooser},
                "options": result.get("options") or move.get("options"),
            }
            result["effects"] = [*result.get("effects", ()), {"do": "ask", "what": further}]

    def finish(self) -> None:
        """Ties the moves to each other, and lists each that leaves a rule to the table."""
        basics = {
            key: replacing.Basic(move["name"], move["stat"])
            for key, move in self.moves.items()
            if move.get("stat") and self._is_everyones(move)
        }
        for key, read in self._read.items():
            move, unread = self.moves[key], read.unread
            self._add_second_picks(key)
            found = (
                None if key in basics else replacing.in_text(move.get("text", ""), basics, self.rules.words)
            )
            if found and (found.stat or move.get("stat")):
                self._stand_in(key, found)
                unread = [each for each in unread if found.has_more or each.rstrip(".") not in found.sentence]
            if unread:
                self.left_out.append(left_to_the_table(move["name"], unread))
