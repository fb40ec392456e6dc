"""Applying what the MC has said of the things that an import found."""

from collections.abc import Iterator, Mapping, Sequence

from mc_console.transfer.prep.found import Found, FoundThing
from mc_console.transfer.prep.reading import prose
from mc_console.view.common.import_review import KINDS, SKIP, Request
from mc_rules.core.words import exactly, match

_MOST_COMMAS = 5


def _meant(said: Sequence[str], names: Mapping[str, str]) -> Iterator[str]:
    """A line parts names at commas, so a name that has one is put together again."""
    left = list(said)
    while left:
        lengths = range(min(len(left), _MOST_COMMAS), 1, -1)
        length = next((each for each in lengths if exactly(", ".join(left[:each]), names)), 1)
        yield match(", ".join(left[:length]), names, "something in that file")
        left = left[length:]


def choices_by_name(found: Found, request: Request) -> dict[str, str]:
    """Spells out each name in a request as the file has it. Raises `Refusal` for one that is not there."""
    names = {thing.name: thing.name for thing in found.things if thing.name}
    chosen = {}
    for choice in dict.fromkeys(request.names.values()):
        said = [name for name, each in request.names.items() if each == choice]
        chosen.update(dict.fromkeys(_meant(said, names), choice))
    return chosen


def choice_for(thing: FoundThing, by_name: Mapping[str, str], every: str) -> str:
    is_one_of_all = bool(every) and thing.kind in KINDS
    return by_name.get(thing.name) or (every if is_one_of_all else thing.kind)


def as_chosen(found: Found, request: Request) -> Found:
    """Returns what was found, less what is skipped, and with each thing of the kind that it was told."""
    by_name = choices_by_name(found, request)
    things = []
    for thing in found.things:
        choice = choice_for(thing, by_name, request.every)
        if choice == thing.kind:
            things.append(thing)
        elif choice != SKIP:
            things.append(thing.model_copy(update={"kind": choice, "chosen": True}, deep=True))
            if choice == "clue":
                prose.keep_asides_private(things[-1])
    return found.model_copy(update={"things": things})
