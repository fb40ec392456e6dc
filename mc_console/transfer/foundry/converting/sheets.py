"""The sheets of a converted game: their stats and fields, and what each playbook does to them."""

from collections.abc import Collection

from mc_console.transfer.foundry import config as configs
from mc_console.transfer.foundry import fields, loose
from mc_console.transfer.foundry.attributes import Attribute, attributes_of, details_of, doubled
from mc_console.transfer.foundry.converting import playbooks
from mc_console.transfer.foundry.documents import Document
from mc_console.transfer.foundry.loose import Data
from mc_console.transfer.foundry.moves import CONDITION_COUNT, for_players
from mc_rules.core import limits
from mc_rules.core.words import slug
from mc_rules.move_prose import Vocabulary
from mc_rules.sheet.field import RESERVED

_COUNTED = ("number", "resource", "track", "clock")


def _by_bare_name(entries: Data) -> dict[str, str]:
    """Each id, found by itself or by its entry's name."""
    names = {loose.bare(loose.name_of(each)): key for key, each in entries.items()}
    return names | {loose.bare(key): key for key in entries}


def _option_names(field: Data) -> list[str]:
    return [loose.bare(option["name"]) for option in field.get("options", ())]


class Sheets:
    def __init__(self, config: Data, verbs: Collection[str], left_out: list[str]) -> None:
        self.config, self.verbs, self.left_out = config, verbs, left_out
        self.stats = configs.stats_of(config, left_out)
        self.stat_ids = _by_bare_name(self.stats)
        for key in loose.table(config, "character", "stats"):
            if (stat := self.stat_ids.get(loose.bare(key))) and (stored := loose.as_stored(key)):
                self.stat_ids.setdefault(stored, stat)
        self.stat_word = loose.shortened(loose.line(loose.table(config, "statShifting").get("stat")))
        self.playbooks, self.fields, self.threat_fields, self.experience = Data(), Data(), Data(), Data()
        self.conditions: list[tuple[Data, bool]] = []
        """Each field of conditions, and whether Foundry takes its numbers as modifiers."""
        self._ids: dict[str, str] = {}
        """A PC's field for each of Foundry's keys."""
        self._xp_tracks: list[str] = []
        self._claimed: set[str] = set()
        """The lists for which a playbook has given the options."""

    def playbook(self, name: str, *also: str) -> str:
        """Returns the id of a playbook, which is begun here if something only names it."""
        known = {word.removeprefix("the"): key for word, key in _by_bare_name(self.playbooks).items()}
        words = (loose.bare(each).removeprefix("the") for each in (name, *also) if each)
        if not (key := next(filter(None, map(known.get, words)), "")):
            key = loose.unused(loose.key_for(name, "playbook"), self.playbooks)
            title = name.replace("-", " ").title() if name == key else name
            self.playbooks[key] = {"name": loose.shortened(title)}
        return key

    def of_types(self, *types: str) -> Data:
        return {key: field for key, field in self.fields.items() if field["type"] in types}

    def _add_field(self, attribute: Attribute, of_pcs: bool = True) -> None:
        sheet = self.fields if of_pcs else self.threat_fields
        key = loose.unused(loose.key_for(attribute.key, "field"), {*sheet, *self.stats, *RESERVED})
        field = sheet[key] = fields.field_of(attribute, self.left_out)
        if of_pcs:
            if loose.bare(field["name"]) in self.stat_ids:  # A line would take it for the stat.
                field["name"] = loose.shortened(f"{field['name']} {field['type']}")
            if key in self.verbs and key != "xp":
                self.left_out.append(f"“{key}” is already a line here, so that field changes by: set {key}=…")
            self._ids[attribute.key] = key
            field["playbooks"] = list(dict.fromkeys(map(self.playbook, attribute.playbooks)))
            self._xp_tracks += [key] if attribute.kind == "xp" else []
            if field["type"] == "conditions":
                self.conditions.append((field, loose.flag(attribute.data.get("condition"))))
        for side in fields.sides(attribute):
            self._add_field(side, of_pcs)

    def _attributes(self, kind: str, usual_detail: str = "") -> list[Attribute]:
        sheet = loose.table(self.config, kind)
        for key in doubled(sheet):
            self.left_out.append(
                f"The first “{key}” of the {kind} sheet, which has two. Foundry keeps the last."
            )
        described = sheet.get("description") or usual_detail or {}
        details = {described: {}} if isinstance(described, str) else described
        attributes = attributes_of(sheet)
        keys = {loose.bare(attribute.key) for attribute in attributes}
        return [*attributes, *(each for each in details_of(details) if loose.bare(each.key) not in keys)]

    def _is_bought_with_experience(self, attribute: Attribute) -> bool:
        """A list that is named after another track, such as "Corruption advances", is earned by that one."""
        others = {k: field for k, field in self.of_types(*_COUNTED).items() if not fields.EXPERIENCE.match(k)}
        names = _by_bare_name(others)
        is_anothers = any(loose.bare(word) in names for word in attribute.label.split())
        return playbooks.lists_advances(attribute) and not is_anothers

    def _add_advances(self, attribute: Attribute, holder: Data) -> None:
        """Adds to a playbook's advances, or to everyone's. They take the place of Foundry's list of boxes."""
        known = [each["text"] for each in (*self.experience.get("advances", ()), *holder.get("advances", ()))]
        listed = playbooks.advances_of(attribute, self.stat_ids, self.stat_word)
        new = [each for each in listed if each["text"] not in known]
        if new and holder.get("advances"):
            self.left_out.append(f"When “{attribute.label}” open up. They can be taken from the start.")
            for each in new:
                each["text"] = loose.shortened(f"{attribute.label}: {each['text']}", limits.LINE)
        holder.setdefault("advances", []).extend(new)
        self.fields.pop(self._ids.pop(attribute.key, ""), None)

    def add_config(self) -> None:
        attributes = self._attributes("character", "Biography")
        for attribute in attributes:
            self._add_field(attribute)
        for attribute in self._attributes("npc"):
            self._add_field(attribute, of_pcs=False)
        for key, field in fields.stat_fields(self.config, self.stats, self.left_out).items():
            self.fields[loose.unused(key, {*self.fields, *self.stats, *RESERVED})] = field
        self.experience = fields.experience_of(self.fields, self._xp_tracks, self.left_out)
        for attribute in attributes:
            if attribute.choices and self._is_bought_with_experience(attribute):
                owners = [self.playbooks[self.playbook(name)] for name in attribute.playbooks]
                for holder in owners or [self.experience]:
                    self._add_advances(attribute, holder)

    def _field_for(self, attribute: Attribute, playbook: str) -> str:
        """Returns the field that a playbook's attribute fills. Options of its own need a list of its own."""
        blank = attribute.data | {
            "value": None,
            "default": None,
            "playbook": self.playbooks[playbook]["name"],
        }
        if attribute.key not in self._ids:
            self._add_field(Attribute(attribute.key, blank))
        key = self._ids[attribute.key]
        field, own = self.fields[key], fields.field_of(attribute, [])
        if "options" in field and own.get("options"):
            if key in self._claimed and _option_names(own) != _option_names(field):
                apart = Attribute(f"{key}-{playbook}", blank | {"label": field["name"]})
                self._add_field(apart)
                field["playbooks"] = [
                    each for each in field["playbooks"] or self.playbooks if each != playbook
                ]
                return self._ids[apart.key]
            field["options"] = own["options"]
            self._claimed.add(key)
        if field["playbooks"] and playbook not in field["playbooks"]:
            field["playbooks"].append(playbook)
        return key

    def add_playbook(self, item: Document) -> None:
        key = self.playbook(item.name, loose.line(item.system.get("slug")))
        playbook = self.playbooks[key]
        for attribute in attributes_of(for_players(item, self.left_out).system):
            if self._is_bought_with_experience(attribute):
                self._add_advances(attribute, playbook)
                continue
            field = self.fields[field_id := self._field_for(attribute, key)]
            playbook.setdefault("starts_with", {})[field_id] = playbooks.starting_value(attribute, field)
            playbook.setdefault("max", {})[field_id] = playbooks.own_maximum(attribute, field)

    def vocabulary(self) -> Vocabulary:
        tracks, conditions = self.of_types(*_COUNTED), self.of_types("conditions")
        rolled = _by_bare_name(tracks | conditions | self.of_types("list", "switch", "stat-marks"))
        marks = _by_bare_name(conditions)
        for key, field in conditions.items():
            rolled.setdefault(CONDITION_COUNT, key)
            marks.setdefault("conditions", key)
            marks |= {
                loose.bare(each["name"]): slug(each["name"])[: limits.NAME] for each in field["options"]
            }
        experience = _by_bare_name(
            {key: tracks[key] for key in tracks if key == self.experience.get("field")}
        )
        return Vocabulary(self.stat_ids, rolled, _by_bare_name(tracks), marks, tuple(experience), "none")
