"""A sheet config and its items, put together as the data of one game file."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from mc_console.transfer.foundry import config as configs
from mc_console.transfer.foundry import fields, loose, penalties
from mc_console.transfer.foundry.attributes import Attribute, attributes_of, details_of, doubled
from mc_console.transfer.foundry.converting import misses, playbooks
from mc_console.transfer.foundry.documents import Document
from mc_console.transfer.foundry.loose import Data
from mc_console.transfer.foundry.moves import CONDITION_COUNT, Rules, fitted, move_of
from mc_console.transfer.foundry.reminders import reminder
from mc_rules.core.dice import Formula, read_formula
from mc_rules.core.words import count
from mc_rules.sheet.field import RESERVED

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
_OFFERS = ("fixed", "moves")
_THE_MCS = {"", "gm", "mc", "keeper"}
_KINDS = ("move", "npcMove", "playbook", "equipment", "tag")


def by_bare_name(entries: Data) -> dict[str, str]:
    """Each id, found by itself or by its entry's name."""
    names = {loose.bare(loose.name_of(each)): key for key, each in entries.items()}
    return names | {loose.bare(key): key for key in entries}


class Conversion:
    def __init__(self, config: Data, name: str, verbs: Collection[str]) -> None:
        """`verbs` are the words that every game's lines use, which would hide a move of the same id."""
        self.config, self.name, self.verbs = config, name, verbs
        self.left_out: list[str] = []
        configs.note_unused(config, self.left_out)
        self.rolls = configs.rolls_of(config, self.left_out)
        self.bands, self._results = configs.bands_of(config, self.left_out)
        self.stats = configs.stats_of(config, self.left_out)
        self._stat_ids = by_bare_name(self.stats)
        for key in loose.table(config, "character", "stats"):
            if (stat := self._stat_ids.get(loose.bare(key))) and (stored := loose.as_stored(key)):
                self._stat_ids.setdefault(stored, stat)
        self._stat_word = loose.shortened(loose.line(loose.table(config, "statShifting").get("stat")))
        self.playbooks, self.moves, self.groups, self.threats, self.terms = (Data() for _ in range(5))
        self.fields, self.threat_fields = Data(), Data()
        self.mc_moves: list[str] = []
        self._ids: dict[str, str] = {}
        """A PC's field for each of Foundry's keys."""
        self._conditions: list[tuple[Data, bool]] = []
        self._tracks: list[str] = []
        self._move_ids: dict[str, str] = {}
        self._gear: dict[str, str] = {}

    def _playbook(self, name: str, *also: str) -> str:
        """The id of a playbook, which is begun here if something only names it."""
        known = {word.removeprefix("the"): key for word, key in by_bare_name(self.playbooks).items()}
        words = (loose.bare(each).removeprefix("the") for each in (name, *also) if each)
        if not (key := next(filter(None, map(known.get, words)), "")):
            key = loose.unused(loose.key_for(name, "playbook"), self.playbooks)
            self.playbooks[key] = {
                "name": loose.shortened(name.replace("-", " ").title() if name == key else name)
            }
        return key

    def _add_field(self, attribute: Attribute, of_pcs: bool) -> None:
        sheet = self.fields if of_pcs else self.threat_fields
        key = loose.unused(loose.key_for(attribute.key, "field"), {*sheet, *self.stats, *RESERVED})
        field = sheet[key] = fields.field_of(attribute, self.left_out)
        if of_pcs:
            if loose.bare(field["name"]) in self._stat_ids:  # A line would take it for the stat.
                field["name"] = loose.shortened(f"{field['name']} {field['type']}")
            if key in self.verbs and key != "xp":
                self.left_out.append(f"“{key}” is already a line here, so that field changes by: set {key}=…")
            self._ids[attribute.key] = key
            field["playbooks"] = list(dict.fromkeys(map(self._playbook, attribute.playbooks)))
            self._tracks += [key] if attribute.kind == "xp" else []
            if field["type"] == "conditions":
                self._conditions.append((field, loose.flag(attribute.data.get("condition"))))
        for side in fields.sides(attribute):
            self._add_field(side, of_pcs)

    def _add_sheet(self, kind: str) -> None:
        sheet, of_pcs = loose.table(self.config, kind), kind == "character"
        for key in doubled(sheet):
            self.left_out.append(
                f"The first “{key}” of the {kind} sheet, which has two. Foundry keeps the last."
            )
        described = sheet.get("description") or ("Biography" if of_pcs else {})
        details = {described: {}} if isinstance(described, str) else described
        attributes = attributes_of(sheet)
        keys = {loose.bare(attribute.key) for attribute in attributes}
        for attribute in (*attributes, *(a for a in details_of(details) if loose.bare(a.key) not in keys)):
            self._add_field(attribute, of_pcs)

    def _group(self, item: Document) -> str:
        types = {
            loose.bare(k): each for k, each in loose.table(self.config, "character", "moveTypes").items()
        }
        kind = loose.bare(loose.line(item.system.get("moveType")))
        given = loose.table(types.get(kind))
        if loose.line(item.system.get("playbook")) and kind != "basic":
            return "playbook"
        if kind in ("", "basic") or loose.flag(given.get("creation")):
            return "basic"
        if kind in ("playbook", "class", "custom") or loose.flag(given.get("playbook")):
            return "playbook"
        self.groups[key := loose.key_for(kind, "group")] = "everyone" if kind in _EVERYONES else "taken"
        return key

    def _add_moves(self, items: Iterable[Document]) -> None:
        usable = {
            key: field
            for key, field in self.fields.items()
            if field["type"] not in ("text", "dice", "choice")
        }
        counts = [key for key, field in usable.items() if field["type"] == "conditions"]
        names = by_bare_name(usable) | ({CONDITION_COUNT: counts[0]} if counts else {})
        rules = Rules(read_formula(self.rolls["dice"]) or Formula(), self._results, self._stat_ids, names)
        taken, called = {*self.stats, *self.fields, *self.verbs, *RESERVED}, dict[str, list[str]]()
        for item in items:
            notes: list[str] = []
            move = move_of(item, rules, notes)
            move = {"name": move["name"], "group": self._group(item), **move}
            alike = called.setdefault(loose.bare(item.name), [])
            key = next((key for key in alike if self.moves[key] == move), "")
            if not key and alike and move["group"] == "basic" == self.moves[alike[0]]["group"]:
                key = alike[0]
                self.left_out.append(
                    f"A second, different “{item.name}”. Foundry's newer shape is kept, or else the first."
                )
            if not key:
                word = loose.key_for(item.name, "move").replace("custom-", "custom_", 1)
                key = loose.unused(f"{word}-move" if word in taken else word, self.moves)
                self.moves[key] = move
                alike.append(key)
                self.left_out += notes
            for each in (*item.ids, loose.bare(item.name)):
                self._move_ids.setdefault(each, key)
            if move["group"] == "playbook" and (owner := loose.line(item.system.get("playbook"))):
                self.playbooks[self._playbook(owner)].setdefault("moves", []).append(key)

    def _add_playbook_fields(self, item: Document) -> None:
        key = self._playbook(item.name, loose.line(item.system.get("slug")))
        playbook = self.playbooks[key]
        for attribute in attributes_of(item.system):
            if playbooks.lists_advances(attribute) and attribute.choices:
                advances = playbooks.advances_of(attribute, self._stat_ids, self._stat_word)
                playbook.setdefault("advances", []).extend(advances)
                continue
            if attribute.key not in self._ids:
                blank = {**attribute.data, "value": None, "default": None, "playbook": item.name}
                self._add_field(Attribute(attribute.key, blank), of_pcs=True)
            field = self.fields[field_id := self._ids[attribute.key]]
            if field["playbooks"] and key not in field["playbooks"]:
                field["playbooks"].append(key)
            if "options" in field:
                names = [loose.bare(option["name"]) for option in field["options"]]
                offered = fields.field_of(attribute, []).get("options", ())
                field["options"] += [option for option in offered if loose.bare(option["name"]) not in names]
            playbook.setdefault("starts_with", {})[field_id] = playbooks.starting_value(attribute, field)

    def _add_playbook(self, item: Document) -> None:
        key = self._playbook(item.name, loose.line(item.system.get("slug")))
        begun = self.playbooks[key]
        made = playbooks.playbook_of(item, self._stat_ids, self._move_ids, self._gear, self.left_out)
        made["moves"] = [
            m for m in dict.fromkeys(made["moves"] + begun.get("moves", [])) if m not in made["fixed"]
        ]
        for part in _OFFERS:
            made[part] = [move for move in made[part] if self.moves[move]["group"] != "basic"]
        self.playbooks[key] = made | {part: begun.get(part) for part in ("starts_with", "advances")}

    def _open_unlisted_groups(self) -> None:
        """A type of move that no playbook offers, such as a game's city moves, is everyone's."""
        offered = [key for book in self.playbooks.values() for part in _OFFERS for key in book.get(part, ())]
        theirs = {self.moves[key]["group"] for key in offered}
        for group in self.groups if theirs else ():
            if group not in theirs and not _EARNED.search(group):
                self.groups[group] = "everyone"

    def _add_reminder(self, item: Document) -> None:
        """What only the MC says, gear and tags: all are text to look up."""
        name, words = loose.shortened(item.name), fitted(reminder(item), item.name, self.left_out)
        if item.kind != "npcMove":
            self.terms.setdefault(loose.key_for(name, "term"), {"name": name, "text": words})
            self._gear |= (
                dict.fromkeys((*item.ids, loose.bare(item.name)), name) if item.kind == "equipment" else {}
            )
            return
        kind = loose.line(item.system.get("moveType"))
        said = fitted(f"{name}: {words}" if words else name, name, [])
        if loose.bare(kind) in _THE_MCS:
            moves = self.mc_moves
        else:
            new = {"name": loose.shortened(loose.spaced(kind)) or "Threat", "moves": []}
            moves = self.threats.setdefault(loose.key_for(kind, "kind"), new)["moves"]
        moves += [] if said in moves else [said]

    def _sorted(self, documents: Sequence[Document]) -> dict[str, list[Document]]:
        """The items by kind, those of the newer shape first. A character gives the moves that it has."""
        actors = [each for each in documents if each.is_actor]
        if actors:
            said = count(len(actors), "actor")
            self.left_out.append(f"{said}, but for PCs' moves. Bring each in with the line: import FILE")
        owned = [item for actor in actors if actor.kind == "character" for item in actor.items]
        items = sorted(
            (each for each in documents if not each.is_actor), key=lambda each: "system" not in each.whole
        )
        others = Counter(item.kind for item in items if item.kind not in _KINDS)
        self.left_out += [f"{count(n, 'item')} of the type “{kind[:60]}”." for kind, n in others.items()]
        if effects := sum(bool(item.whole.get("effects")) for item in items):
            self.left_out.append(f"The active effects of {count(effects, 'item')}.")
        named = {loose.bare(item.name) for item in items}
        items += [
            item for item in owned if item.kind in ("move", "playbook") and loose.bare(item.name) not in named
        ]
        return {kind: [item for item in items if item.kind == kind] for kind in _KINDS}

    def game(self, documents: Sequence[Document]) -> Data:
        items = self._sorted(documents)
        books = list({loose.bare(item.name): item for item in reversed(items["playbook"])}.values())[::-1]
        for item in books:
            self._playbook(item.name)
        self._add_sheet("character")
        self._add_sheet("npc")
        for key, field in fields.stat_fields(self.config, self.stats, self.left_out).items():
            self.fields[loose.unused(key, {*self.fields, *self.stats, *RESERVED})] = field
        experience = fields.experience_of(self.fields, self._tracks)
        for item in books:
            self._add_playbook_fields(item)
        self._add_moves(items["move"])
        for item in (*items["npcMove"], *items["equipment"], *items["tag"]):
            self._add_reminder(item)
        for item in books:
            self._add_playbook(item)
        if books:
            self._open_unlisted_groups()
        for field, offered in self._conditions:
            penalties.tie(field, offered, self._stat_ids, self.moves, self.left_out)
        misses.earn_experience(experience, self.fields, self.moves, self.left_out)
        game: Data = loose.filled({
            "game": {"name": self.name, "mc_moves": self.mc_moves}, "words": {"stat": self._stat_word},
            "stats": self.stats, "rolls": self.rolls, "bands": self.bands, "groups": self.groups,
            "experience": experience, "fields": self.fields, "threat_fields": self.threat_fields,
            "playbooks": self.playbooks, "moves": self.moves, "threats": self.threats, "terms": self.terms,
        })  # fmt: skip
        return game
