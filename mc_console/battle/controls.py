"""The buttons of a battle: who else could come in, who is to be paired up, and its end."""

from collections.abc import Sequence
from dataclasses import replace

from mc_console.story.prep import split_party
from mc_console.view.common.actions import Ways
from mc_console.view.common.context import View
from mc_console.view.common.rows import Ask, Button, Choose, Do, Fill, MenuItem, Row, Span, row, spaced
from mc_console.view.moves.business import drop_line
from mc_rules.battle import battles, companions
from mc_rules.core.business import Offer

START = Button("Start a battle", Fill("battle"))
END = Button("End battle", Do("battle end"))
EVERYONE = Button("Bring in everyone", Do("battle everyone"))
KEYS = (("+", EVERYONE.action),)
"""The keys that work on any row of a battle."""
HELP = "+ brings in everyone in the scene."


def bystanders(view: View) -> list[Row]:
    """Returns the row of those in the scene who are not in the battle, if there are any."""
    others = battles.bystanders(view.world)
    if not others:
        return []
    names = [Button(who.name, Ask("person", who.id), tone="name") for who in others]
    return [row(*spaced([EVERYONE, Span("Not in it:", "dim"), *names]), hang=2)]


def elsewhere(view: View) -> list[Row]:
    """Returns a row for each part of a split party that is not in this scene, with the way to cut to it."""
    return [row(Span("Away: ", "dim"), *parts, hang=2) for parts in split_party.elsewhere(view)]


def pair_up(view: View) -> list[Button]:
    """Returns the button that asks who is to face someone. Those who face nobody come first."""
    paired = {who.id for couple in battles.couples(view.world) for who in couple}
    living = [who for who in battles.fighters(view.world) if not who.dead]
    items = tuple(
        MenuItem(who.name, Fill(f"{view.name(who)} vs"), "" if who.id in paired else "faces nobody yet")
        for who in sorted(living, key=lambda who: who.id in paired)
    )
    return [Button("Pair up", Choose("Who faces someone?", items))] if items else []


def with_keys(rows: Sequence[Row]) -> list[Row]:
    return [replace(each, keys=(*each.keys, *KEYS)) if each.parts else each for each in rows]


def offer_actions(view: View, offer: Offer) -> Ways:
    """Returns the ways to answer an offer to bring someone in. Any other offer has none here."""
    if offer.kind != companions.BRING:
        return []
    return [
        (f"bring in {view.world.name(offer.who)}", Do(f"{view.name(offer.who)} join")),
        ("leave out", Do(drop_line(offer))),
    ]
