"""A sheet config and its items, put together as the data of one game file."""

from collections.abc import Collection, Sequence

from mc_console.transfer.foundry import config as configs
from mc_console.transfer.foundry import loose, penalties
from mc_console.transfer.foundry.converting import misses, playbooks, sorting
from mc_console.transfer.foundry.converting.move_set import MoveSet
from mc_console.transfer.foundry.converting.sheets import Sheets
from mc_console.transfer.foundry.documents import Document
from mc_console.transfer.foundry.loose import Data
from mc_console.transfer.foundry.moves import Rules, fitted, for_players
from mc_console.transfer.foundry.reminders import reminder
from mc_rules.core.dice import Formula, read_formula
from mc_rules.sheet.field import RESERVED

_THE_MCS = {"", "gm", "mc", "keeper"}


def _offered(playbook: Data) -> list[str]:
    further = [key for each in playbook.get("more_moves", ()) for key in each["moves"]]
    return [*playbook.get("fixed", ()), *playbook.get("moves", ()), *further]


class Conversion:
    def __init__(self, config: Data, name: str, verbs: Collection[str]) -> None:
        """`verbs` are the words that every game's lines use, which would hide a move of the same id."""
        self.config, self.name, self.verbs = config, name, verbs
        self.left_out: list[str] = []
        configs.note_unused(config, self.left_out)
        self.rolls = configs.rolls_of(config, self.left_out)
        self.bands, self._results = configs.bands_of(config, self.left_out)
        self.sheets = Sheets(config, verbs, self.left_out)
        self.threats, self.terms = Data(), Data()
        self.mc_moves: list[str] = []
        self._gear: dict[str, str] = {}

    def _moves(self, items: Sequence[Document]) -> MoveSet:
        sheets = self.sheets
        rules = Rules(read_formula(self.rolls["dice"]) or Formula(), self._results, sheets.vocabulary())
        taken = {*sheets.stats, *sheets.fields, *self.verbs, *RESERVED}
        found = MoveSet(self.config, rules, taken, self.left_out)
        for item in items:
            # This key is left over from older versions, in some of which it was a place in a list.
            owner = loose.line(item.system.get("playbook"))
            is_a_name = any(map(str.isalpha, owner))
            key = found.add(item, has_an_owner=is_a_name)
            if is_a_name and found.moves[key]["group"] == "playbook":
                sheets.playbooks[sheets.playbook(owner)].setdefault("moves", []).append(key)
        return found

    def _add_playbook(self, item: Document, moves: MoveSet) -> None:
        def not_basic(keys: Sequence[str]) -> list[str]:
            return [key for key in dict.fromkeys(keys) if moves.moves[key]["group"] != "basic"]

        key = self.sheets.playbook(item.name, loose.line(item.system.get("slug")))
        begun = self.sheets.playbooks[key]
        made = playbooks.playbook_of(item, self.sheets.stat_ids, moves.ids, self._gear, self.left_out)
        if not _offered(made):  # A playbook of the older shape is known only by the moves that name it.
            made["moves"] = begun.get("moves", [])
        made["fixed"], made["moves"] = not_basic(made["fixed"]), not_basic(made["moves"])
        further = [each | {"moves": not_basic(each["moves"])} for each in made["more_moves"]]
        made["more_moves"] = [each for each in further if each["moves"]]
        self.sheets.playbooks[key] = made | {
            part: begun.get(part) for part in ("starts_with", "max", "advances")
        }

    def _add_term(self, item: Document) -> None:
        """Gear and tags are text to look up."""
        name, words = loose.shortened(item.name), reminder(for_players(item, self.left_out))
        term = {"name": name, "text": fitted(words, item.name, self.left_out)}
        self.terms.setdefault(loose.key_for(name, "term"), term)
        if item.kind == "equipment":
            self._gear |= dict.fromkeys((*item.ids, loose.bare(item.name)), name)

    def _add_mc_move(self, item: Document) -> None:
        name, words = loose.shortened(item.name), reminder(item)
        said = fitted(f"{name}: {words}" if words else name, item.name, self.left_out)
        kind = loose.line(item.system.get("moveType"))
        if loose.bare(kind) in _THE_MCS:
            moves = self.mc_moves
        else:
            new = {"name": loose.shortened(loose.spaced(kind)) or "Threat", "moves": []}
            moves = self.threats.setdefault(loose.key_for(kind, "kind"), new)["moves"]
        if said not in moves:
            moves.append(said)

    def _tie_together(self, moves: MoveSet) -> None:
        sheets = self.sheets
        for field, offered in sheets.conditions:
            penalties.tie(field, offered, sheets.stat_ids, moves.moves, self.left_out)
        moves.finish()
        for field, _ in sheets.conditions:
            penalties.extend(field, moves.stand_ins)
        name = sheets.fields.get(sheets.experience.get("field", ""), {}).get("name", "experience")
        misses.earn_experience(sheets.experience, name, moves.moves, self.left_out)

    def game(self, documents: Sequence[Document]) -> Data:
        sheets, items = self.sheets, sorting.by_kind(documents, self.left_out)
        books: dict[str, Document] = {}
        for item in items["playbook"]:
            books.setdefault(sheets.playbook(item.name), item)
        sheets.add_config()
        for item in books.values():
            sheets.add_playbook(item)
        moves = self._moves(items["move"])
        for item in items["npcMove"]:
            self._add_mc_move(item)
        for item in (*items["equipment"], *items["tag"]):
            self._add_term(item)
        for item in books.values():
            self._add_playbook(item, moves)
        if books:
            moves.open_unlisted_groups([key for book in sheets.playbooks.values() for key in _offered(book)])
        self._tie_together(moves)
        game: Data = loose.filled({
            "game": {"name": self.name, "mc_moves": self.mc_moves}, "words": {"stat": sheets.stat_word},
            "stats": sheets.stats, "rolls": self.rolls, "bands": self.bands, "groups": moves.groups,
            "experience": sheets.experience, "fields": sheets.fields, "threat_fields": sheets.threat_fields,
            "playbooks": sheets.playbooks, "moves": moves.moves, "threats": self.threats, "terms": self.terms,
        })  # fmt: skip
        return game
