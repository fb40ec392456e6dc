"""Links between any two people or things, and the label that says what one is to the other.

A link joins both ends. Each end can have its own label, which players do not know until it is revealed.
"""

from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import NamedTuple

from mc_rules.campaign import phrasing
from mc_rules.core.entities import LinkLabel, Named
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World

THE_TABLE = 0
"""Stands for the whole table among the PCs who were told of a link."""


class Link(NamedTuple):
    """A link as one of its ends has it. The label says what `who` is to `other`, or wants of them."""

    who: int
    other: int
    label: str = ""


def linked_to(world: World, who: Named) -> list[Named]:
    return [other for id_ in who.links if not (other := world.get(id_, Named)).removed]


def label_of(who: Named, other: int) -> str:
    found = who.labels.get(other)
    return found.text if found else ""


def between(who: Named, other: Named) -> list[Link]:
    """Lists the labelled sides of a link, beginning with that of `who`. With no label, it has one side."""
    if other.id not in who.links:
        return []
    sides = [Link(one.id, two.id, label_of(one, two.id)) for one, two in ((who, other), (other, who))]
    return [side for side in sides if side.label] or sides[:1]


def every(world: World) -> Iterator[Link]:
    """Yields each labelled side of every link, and once each link that has no label."""
    for who in world.state.all(Named):
        for other in linked_to(world, who):
            if who.id < other.id:
                yield from between(who, other)


def is_known(world: World, link: Link, pc: int | None = None) -> bool:
    """Whether a PC's player, or with no PC the whole table, has been told of a link with this label."""
    ends = [(link.who, link.other)] if link.label else [(link.who, link.other), (link.other, link.who)]
    labels = (world.get(one, Named).labels.get(two) for one, two in ends)
    told = [each.told.get(listener) for each in labels if each for listener in (THE_TABLE, pc or THE_TABLE)]
    return link.label in told


def note_as_told(play: Play, link: Link, to: tuple[int, ...]) -> None:
    label = play.get(link.who, Named).labels.setdefault(link.other, LinkLabel())
    label.told |= dict.fromkeys(to or (THE_TABLE,), link.label)


def forget_tellings(play: Play, who: Named) -> None:
    """Makes all of someone's links private again."""
    for other in linked_to(play, who):
        for label in filter(None, (who.labels.get(other.id), other.labels.get(who.id))):
            label.told = {}


def around_the_other(who: Named, label: str) -> tuple[str, str]:
    """Returns the words between a link's two names, and those that follow the second.

    A label of no known shape is only quoted.
    """
    is_, has = ("are", "have") if who.is_plural else ("is", "has")
    if not label:
        return f" {is_} linked to ", ""
    if phrasing.is_a_role(label):
        return f" {is_} ", f"'s {label}"
    if phrasing.awaits_an_object(label):
        return f" {label} ", ""
    return f" {has} a link to ", f": {label}"


def in_words(world: World, link: Link, name: Callable[[Named], str] = attrgetter("name")) -> str:
    """Words a link as a sentence with no full stop. `name` says what to call each end."""
    who, other = world.get(link.who, Named), world.get(link.other, Named)
    middle, end = around_the_other(who, link.label)
    return f"{name(who)}{middle}{name(other)}{end}"


def join(play: Play, who: Named, other: Named, label: str | None = None) -> None:
    """Links two, and says nothing of it. With no `label`, any that `who` has for the other is kept."""
    for one, two in ((who, other), (other, who)):
        if two.id not in one.links:
            one.links.append(two.id)
    if label is not None and label != label_of(who, other.id):
        was = who.labels.get(other.id, LinkLabel())
        who.labels[other.id] = LinkLabel(text=label, entry=play.number, told=was.told)


def link(play: Play, who: Named, other: Named, label: str | None = None) -> None:
    if who.id == other.id:
        raise Refusal(f"{who.name} cannot be linked to itself.")
    was = label_of(who, other.id)
    join(play, who, other, label)
    if was and label and label != was:
        play.warn(f"That replaces the label “{was}”.")
    text = in_words(play, Link(who.id, other.id, label_of(who, other.id)))
    play.say("threat", text, who, other, private=True)


def unlink(play: Play, who: Named, other: Named) -> None:
    """Removes a link with both its labels. What the players were told of it stays in their log."""
    for one, two in ((who, other), (other, who)):
        one.links = [id_ for id_ in one.links if id_ != two.id]
        one.labels.pop(two.id, None)
    play.say("threat", who.does(f"is no longer linked to {other.name}"), who, other, private=True)


def hand_over(play: Play, old: Named, new: Named) -> None:
    """Gives `new` the links of `old`, whose place it takes. Where both have a label, that of `new` stays."""
    for other in linked_to(play, old):
        other.links.remove(old.id)
        theirs = other.labels.pop(old.id, None)
        if other.id == new.id:
            continue
        join(play, new, other)
        if theirs and not label_of(other, new.id):
            other.labels[new.id] = theirs
        if other.id in old.labels and not label_of(new, other.id):
            new.labels[other.id] = old.labels[other.id]
    old.links, old.labels = [], {}
