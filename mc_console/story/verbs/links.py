"""The lines that link two people or things, and the words by which `reveal` finds a link."""

import re

from mc_console.line.builtin.common import is_true
from mc_console.line.kinds import ANYTHING, TEXT
from mc_console.line.parsing import names
from mc_console.line.parsing.short_forms import only_one_called, relation_in
from mc_console.line.verbs import Verb, rest, word
from mc_rules.campaign import links
from mc_rules.campaign.links import Link
from mc_rules.core.entities import Named
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World

_JOINING = re.compile(r"(?=( link (?:with )?| and ))", re.IGNORECASE)
_OPENING = re.compile(r"(?:the )?link (?:between |of )?", re.IGNORECASE)


def link_verbs(threat: str, other: str) -> list[Verb]:
    """For the examples, `threat` and `other` are in the game's demo."""
    whom, label = word("other", ANYTHING, "To whom or what"), rest("label", TEXT, "What they are to them")
    return [
        Verb("link", links.link, "Link to another",
             "Links any two people or things, privately. A label says what the first is to the second, or "
             "wants of them. `Jessa is Tolle's sister` is the same. `reveal jessa link tolle` shares it.",
             f"{threat} link {other} rival", (whom, label), Named,
             "The story", first_look=names.passing_over("to", "with")),
        Verb("unlink", links.unlink, "Unlink", "Removes a link, and its labels.",
             f"{threat} unlink {other}", (whom,), Named, "The story",
             offered=is_true("links"), first_look=names.passing_over("from")),
    ]  # fmt: skip


def _two_ends(world: World, text: str) -> tuple[Named, Named] | None:
    """Reads "A link B", "A and B", "the link between A and B" or "A is B's sister"."""
    if relation := relation_in(world, text):
        return relation.who, relation.other
    opening = _OPENING.match(text)
    text = text[opening.end() :] if opening else text
    cuts = [(each.start(), each.start() + len(each[1])) for each in _JOINING.finditer(text)]
    if opening:
        cuts += [each.span() for each in re.finditer(" ", text)]
    for start, end in cuts:
        if (who := only_one_called(world, text[:start])) and (other := only_one_called(world, text[end:])):
            return who, other
    return None


def by_its_ends(world: World, text: str) -> Link | None:
    """Finds the link between two whom a text names. Raises `Refusal` if they are not linked."""
    if not (ends := _two_ends(world, text)):
        return None
    if not (sides := links.between(*ends)):
        raise Refusal(f"{ends[0].name} and {ends[1].name} are not linked.")
    return sides[0]


def labelled(world: World) -> list[tuple[int, Link]]:
    """Lists the links that have a label, each with the number of the entry that wrote it."""
    found = (link for link in links.every(world) if link.label)
    return [(world.get(link.who, Named).labels[link.other].entry, link) for link in found]
