"""Reading a sheet: which playbook and which fields someone has."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from mc_rules.core.entities import Campaign, Character
from mc_rules.core.state import World
from mc_rules.core.words import slug
from mc_rules.sheet.field import MAX, Holder, Owning, SheetField
from mc_rules.sheet.format import SheetContent
from mc_rules.sheet.playbooks import CommonPlaybook

F = TypeVar("F", bound=SheetField)


def declared(world: World) -> SheetContent:
    assert isinstance(world.content, SheetContent)
    return world.content


def playbook_of(world: World, who: Character) -> CommonPlaybook | None:
    return declared(world).playbook(who.playbook_name)


def playbook_name(world: World, who: Character) -> str:
    """Returns the name of a PC's playbook as its pack writes it, or else as it was typed."""
    return known.name if (known := playbook_of(world, who)) else who.playbook_name


def stat_note(world: World, stat: str) -> str:
    """Returns what a stat is for. A pack's term comes before the game's own text."""
    term = declared(world).terms.get(stat)
    return term.text if term else world.game.stat_text(stat)


def fields_of(world: World, who: Holder) -> Mapping[str, SheetField]:
    """Returns the fields on someone's sheet by id, or for the campaign, the table's pools."""
    content = declared(world)
    if not isinstance(who, Character):
        return content.pools if isinstance(who, Campaign) else content.of_threats
    return {key: field for key, field in content.of_pcs.items() if _is_theirs(content, field, who)}


def fields_that_are(sort: type[F], world: World, who: Holder) -> list[F]:
    """Returns someone's fields that have an ability, such as `Markable`."""
    return [field for field in fields_of(world, who).values() if isinstance(field, sort)]


def named(world: World, who: Holder, name: str) -> tuple[Holder, SheetField] | None:
    """Finds a field by its id, or one such as `gang.size` of something that they own. Says whose it is."""
    first, dot, rest = name.partition(".")
    field = fields_of(world, who).get(first)
    if not dot:
        return (who, field) if field else None
    owned = field.owned(world, who) if isinstance(field, Owning) else None
    return named(world, owned, rest) if owned else None


def with_key(world: World, who: Holder, name: str) -> tuple[Holder, SheetField] | None:
    """Finds a field as `named` does, by any of the names that an amount has for it."""
    for id_ in (name, name.removesuffix(MAX)):
        found = named(world, who, id_)
        if found and name.rpartition(".")[2] in found[1].names_in_amounts:
            return found
    return None


def added_to(world: World, who: Holder) -> list[SheetField]:
    """Returns someone's fields, without those that the game itself keeps on every sheet."""
    return [field for field in fields_of(world, who).values() if not field.attribute]


def _is_theirs(content: SheetContent, field: SheetField, who: Character) -> bool:
    if not field.playbooks:
        return True
    names = [who.playbook_name]
    if known := content.playbook(who.playbook_name):
        names += [known.id, known.name]
    theirs = {slug(name).removeprefix("the-") for name in names}
    return any(slug(name).removeprefix("the-") in theirs for name in field.playbooks)


def dumped(world: World, who: Holder, only: Iterable[SheetField] | None = None) -> dict[str, object]:
    """Returns what `dump` says of someone's fields, or of `only` some of them."""
    fields = fields_of(world, who).values() if only is None else only
    return {key: value for field in fields for key, value in field.dumped(world, who).items()}
