"""A character or an NPC from Foundry, laid onto a sheet of whatever game is being played."""

from collections.abc import Callable, Iterator
from itertools import chain

from mc_console.transfer.foundry import actor_items, loose, prose
from mc_console.transfer.foundry.attributes import WRITE_IN, Attribute, ListLine, attributes_of, details_of
from mc_console.transfer.foundry.config import small
from mc_console.transfer.foundry.documents import Document
from mc_console.transfer.foundry.fields import EDGES, EXPERIENCE, option_name, short_name, sides
from mc_console.transfer.foundry.loose import Data
from mc_rules.core import limits
from mc_rules.core.business import Boon
from mc_rules.core.entities import Character, Someone
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.terms import Adjustment
from mc_rules.core.words import count, fold, listed
from mc_rules.moves import boons, holds
from mc_rules.sheet import values
from mc_rules.sheet.field import MAX, SheetField
from mc_rules.sheet.types.counted import Counted
from mc_rules.sheet.types.lists import StatMarksField

Said = tuple[str, str]
"""A label and a text, for which the sheet has no place."""


def trimmed(actor: Document) -> Data:
    """All of an actor that is read. The log keeps this, so that an amendment needs no file."""
    items = [{"name": item.name, "type": item.kind, "system": item.system} for item in actor.items]
    whole = {"name": actor.name, "type": actor.kind, "system": actor.system, "items": items}
    return whole | {"flags": loose.table(actor.whole, "flags")}


def restored(data: Data) -> Document:
    return Document(data["name"], data["type"], data["system"], data)


def playbook_of(actor: Document) -> str:
    given = (
        loose.table(actor.system, "playbook").get("name"),
        actor.system.get("playbook"),
        loose.inner(loose.table(actor.system, "details").get("playbook")),
        *(item.name for item in actor.items if item.kind == "playbook"),
    )
    return loose.shortened(next(filter(None, map(loose.line, given)), ""))


def _stats(world: World, actor: Document) -> Iterator[tuple[str | None, str, Data]]:
    """Each stat of the actor: the game's id for it if there is one, its label, and its data."""
    names = {loose.bare(world.game.stat_name(stat)): stat for stat in world.game.stats}
    names |= {loose.bare(stat): stat for stat in world.game.stats}
    for key, given in loose.table(actor.system, "stats").items():
        data = loose.table(given) or {"value": given}
        label = loose.line(data.get("label")) or loose.spaced(key)
        # A key that starts with a digit was given a first word when the game was converted.
        ways = (key, label, loose.key_for(key, "stat"))
        yield next(filter(None, (names.get(loose.bare(way)) for way in ways)), None), label, data


def stats_of(world: World, actor: Document) -> dict[str, int]:
    """Refuses a character of another game, who would be left with nothing to roll."""
    every = list(_stats(world, actor))
    found = {stat: small(data.get("value")) or 0 for stat, _, data in every if stat}
    if every and len(found) * 2 <= min(len(every), len(world.game.stats) * 2 - 1):
        theirs = listed(label for _, label, _ in every[:12])
        raise Refusal(
            f"{actor.name} is from another game, with the stats {theirs}. Make that game from its "
            "Foundry config with `mc-console convert`, and import into a campaign of it, or leave "
            "them out with skip=NAME."
        )
    return found


def _ticked(choice: ListLine) -> list[str]:
    name = choice.written if choice.label == WRITE_IN else choice.label
    return [name] * min(choice.ticked, 99) if name else []


def _in_words(attribute: Attribute) -> str:
    """What an attribute holds. It is blank where nothing has been filled in."""
    if attribute.kind == "listmany":
        names = (choice.written or "".join(_ticked(choice)[:1]) for choice in attribute.choices)
        return "; ".join(filter(None, names))
    if attribute.kind == "listone":
        return (chosen.written or chosen.label) if (chosen := attribute.chosen) else ""
    if attribute.kind == "checkbox":
        return "yes" if loose.flag(attribute.value) else ""
    words, most = prose.plain(attribute.value), loose.number(attribute.data.get("max"))
    if attribute.kind in ("text", "longtext", "roll"):
        return words
    return (
        f"{words or 0} of {most}"
        if most and (attribute.kind == "resource" or words.strip("0"))
        else words.lstrip("0")
    )


class _Sheet:
    def __init__(self, play: Play, who: Someone, is_news: Callable[[str, object], bool]) -> None:
        self.play, self.who, self.is_news = play, who, is_news
        self.fields = values.fields_of(play, who)
        self.left: list[Said] = []
        self._filled: set[str] = set()

    def put(self, field: SheetField, value: object) -> None:
        """Stores a value. A second import changes only what has changed in the file."""
        self._filled.add(field.id)
        if not self.is_news(f"sheet {field.id}", value):
            return
        if (
            isinstance(field, Counted)
            and isinstance(value, int)
            and field.attribute in self.play.game.counters
        ):
            field.move_by(self.play, self.who, value - field.number(self.play, self.who), "imported")
        else:
            field.put(self.who, value)

    def field_for(self, attribute: Attribute) -> SheetField | None:
        free = [
            field
            for field in self.fields.values()
            if field.id not in self._filled and field.holds in _FILLERS
        ]
        # An id that a stat or a line had taken already was given an ending.
        renamed = f"{loose.key_for(attribute.key, 'field')}-2"
        by_id = (f for f in free if loose.bare(f.id) == loose.bare(attribute.key) or f.id == renamed)
        by_name = (field for field in free if loose.bare(field.name) == loose.bare(attribute.label))
        is_experience = attribute.kind == "xp" and EXPERIENCE.match(fold(attribute.key))
        by_use = (field for field in free if is_experience and field.is_experience)
        return next(chain(by_id, by_name, by_use), None)

    def _option(self, field: SheetField, label: str) -> str:
        names = (loose.shortened(label, 300), short_name(label), short_name(option_name(label)))
        known = next(filter(None, (field.option(self.play.game, name) for name in names)), None)
        if known:
            return known.name
        return loose.shortened(label, limits.LINE) if field.takes_any else ""

    def fill_number(self, field: SheetField, attribute: Attribute) -> bool:
        number = loose.number(attribute.value)
        if not isinstance(field, Counted) or attribute.kind in ("listmany", "listone"):
            return False
        if number is None and loose.line(attribute.value):
            return False
        if number is None:
            number = sum(map(loose.flag, loose.entries(attribute.data.get("steps")).values()))
        most = loose.number(attribute.data.get("max")) or 0
        if field.id + MAX in field.sheet_keys and most > 0 and self.is_news(f"most {field.id}", most):
            self.who.sheet[field.id + MAX] = most
        held = field.nearest(self.play, self.who, number)
        self.put(field, held)
        return held == number

    def fill_box(self, field: SheetField, attribute: Attribute) -> bool:
        self.put(field, loose.flag(attribute.value))
        return attribute.kind == "checkbox"

    def fill_list(self, field: SheetField, attribute: Attribute) -> bool:
        if attribute.kind == "listmany":
            labels = [name for choice in attribute.choices for name in _ticked(choice)]
        else:
            labels = list(filter(None, [_in_words(attribute)]))
        names = [self._option(field, label) for label in labels]
        self.put(field, list(filter(None, names)))
        return all(names) and all(choice.ticked for choice in attribute.choices if choice.written)

    def fill_text(self, field: SheetField, attribute: Attribute) -> bool:
        # Players see a PC's sheet, so a text with a secret part becomes one of the MC's notes.
        if field.is_public(self.play, self.who) and 'class="secret' in loose.text(attribute.value):
            return False
        words = _in_words(attribute)
        # A field that does not take the words as they are may take them as dice, or as one of its options.
        readings = (words, words.replace(" ", ""), self._option(field, words))
        held = next((each for each in readings if each and not field.misfit(each)), "")
        if words and not held:
            return False
        self.put(field, loose.shortened(held, limits.LINE))
        return len(held) <= limits.LINE

    def fill(self, field: SheetField, attribute: Attribute) -> bool:
        """Fills a field, and says whether it took all that the attribute holds."""
        return _FILLERS[field.holds](self, field, attribute)

    def attributes(self, actor: Document) -> None:
        details = [a for a in details_of(actor.system.get("details")) if a.key != "playbook"]
        own = [each for attribute in attributes_of(actor.system) for each in (attribute, *sides(attribute))]
        playbook, strangers = loose.bare(playbook_of(actor)).removeprefix("the"), 0
        for attribute in (*own, *details):
            words, field = _in_words(attribute), self.field_for(attribute)
            owners = [loose.bare(name).removeprefix("the") for name in attribute.playbooks]
            # Some modules give everyone the blank boxes of every playbook.
            if not attribute.kind or (
                owners and playbook not in owners and not (attribute.choices and words)
            ):
                strangers += 1
            elif attribute in details and not words:
                continue
            elif not (field and self.fill(field, attribute)) and words:
                is_story = attribute.key == "biography" and not isinstance(self.who, Character)
                self.left.append(("Description" if is_story else attribute.label, words))
        if strangers:
            self.play.warn(
                f"{self.who.name}: {count(strangers, 'attribute')} of other playbooks or modules left out."
            )

    def stats(self, who: Character, actor: Document) -> None:
        toggled, pips = list[str](), list[str]()
        for stat, label, data in _stats(self.play, actor):
            value, name = small(data.get("value")) or 0, self.play.game.stat_name(stat) if stat else label
            if small(data.get("value")) is None:
                self.play.warn(f"{who.name}'s {name} is no number in the file, so it is 0.")
            if stat is None:
                self.left.append((label, str(value)))
            elif self.is_news(f"stat {stat}", value):
                who.stats[stat] = value
            if loose.flag(data.get("toggle")):
                toggled.append(name)
            pips += [name] * (small(loose.inner(data.get("steps"))) or 0)
        marks = next(iter(values.fields_that_are(StatMarksField, self.play, who)), None)
        for field, names, label in (
            (marks, toggled, "Marked stats"),
            (self.fields.get("pips"), pips, "Pips"),
        ):
            if field and field.holds is list:
                self.put(field, [known for name in names if (known := self._option(field, name))])
            elif names:
                self.left.append((label, ", ".join(names)))

    def bonuses(self, who: Character, actor: Document) -> None:
        given = {key: loose.inner(each) for key, each in loose.table(actor.system, "resources").items()}
        for key in ("forward", "ongoing"):
            if self.is_news(key, amount := small(given.get(key)) or 0):
                setattr(who, key, amount)
        if self.is_news("hold", held := small(given.get("hold")) or 0) and held > 0:
            holds.adjust(self.play, who, Adjustment(held, sets=True))
        flags = loose.table(actor.whole, "flags")
        edge = EDGES.get(loose.line(loose.table(flags, "pbta").get("rollMode")), "")
        can_hold = edge in self.play.game.boons
        if self.is_news("edge", edge) and can_hold:
            boons.give(self.play, who, Boon(who=who.id, kind=edge, amount=1, label="imported"))
        self.left += [
            ("Own roll formula", loose.line(given.get("rollFormula"))),
            ("Advances taken", str(loose.number(actor.system.get("advancements")) or "")),
            ("Next roll", "" if can_hold else edge),
        ]
        for module in flags.values():
            for each in map(loose.table, loose.entries(loose.table(module).get("influences")).values()):
                ways = [loose.spaced(key).lower() for key, value in each.items() if value is True]
                self.left.append(
                    ("Influence", f"{loose.line(each.get('name'))}: {', '.join(ways)}" if ways else "")
                )


_FILLERS: dict[type, Callable[[_Sheet, SheetField, Attribute], bool]] = {
    int: _Sheet.fill_number,
    bool: _Sheet.fill_box,
    list: _Sheet.fill_list,
    str: _Sheet.fill_text,
}
"""How to fill a field, by what it `holds`. A field that holds anything else is left alone."""


def fill(play: Play, who: Someone, actor: Document, is_news: Callable[[str, object], bool]) -> list[Said]:
    """Returns what has no place on the sheet. `is_news` says whether the last import had another value."""
    sheet = _Sheet(play, who, is_news)
    if isinstance(who, Character):
        sheet.stats(who, actor)
        sheet.bonuses(who, actor)
    sheet.attributes(actor)
    return [
        (label, words)
        for label, words in (*sheet.left, *actor_items.give(play, who, actor, is_news))
        if words
    ]
