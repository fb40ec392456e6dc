"""Money boxes and payday."""

import re
from typing import Any

from mc_rules.campaign import people
from mc_rules.core import nouns
from mc_rules.core.entities import Someone
from mc_rules.core.facts import Deed
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import fold, listed, with_word
from mc_rules.games.generic import gear, sheets
from mc_rules.games.mythos_world.content import MythosContent
from mc_rules.games.mythos_world.entities import Investigator

BOXES = "boxes"
_AFTER_THE_THING = re.compile(r"[,(]| (?:for|to|on|at|in|from|with|about) ")
_BEFORE_AN_OBJECT = ("the", "a", "an", "him", "her", "them", "off")


def boxes(world: World, who: Investigator) -> range:
    """Returns the Values of a PC's boxes.

    A box that is checked stays on the sheet when the house rule shrinks.
    """
    return range(1, max([world.house(BOXES), *who.money]) + 1)


def describe(who: Investigator) -> str:
    return ", ".join(map(str, who.money)) or "none"


def _require(world: World, who: Investigator, value: int) -> None:
    if value not in (every := boxes(world, who)):
        raise Refusal(f"A Value runs from 1 to {every[-1]}.")


def _say(play: Play, who: Investigator, text: str, facts: Deed | None = None) -> None:
    who.money = sorted(set(who.money))
    play.say("money", f"{who.name} {text} (money boxes: {describe(who)})", who, facts=facts)
    was = describe(play.before.find(who.id, Investigator) or who)
    play.tabulate(who, {"money boxes": (was, describe(who))}, text)


def receive(play: Play, who: Investigator, value: int, box: int | None = None, what: str = "") -> None:
    _require(play, who, value)
    free = [each for each in range(value, 0, -1) if each not in who.money]
    if box is not None and box not in (free[:1] if value in free else free):
        raise Refusal(f"Value {value} goes in its own box, or if that is checked, in an empty lower one.")
    said = f"receives Value {value}" + (f", {what}" if what else "")
    if free:
        who.money.append(box := box or free[0])
        _say(play, who, said + ("" if box == value else f", into box {box}"))
    else:
        _say(play, who, said)
        play.warn(f"{who.name} has no empty box of Value {value} or lower, so the money is lost.")


def _spend(
    play: Play, who: Investigator, value: int, box: int | None, said: str, facts: Deed | None = None
) -> None:
    _require(play, who, value)
    enough = [each for each in who.money if each >= value]
    if not enough:
        way = f" A payday checks those up to their Wealth of {who.wealth}." if who.wealth >= value else ""
        raise Refusal(f"{who.name} cannot afford Value {value}. Checked boxes: {describe(who)}.{way}")
    if box is not None and box not in (enough[:1] if value in enough else enough):
        raise Refusal(f"Value {value} comes from its own box, or if that is empty, a checked higher one.")
    who.money.remove(box := box or enough[0])
    _say(play, who, said + ("" if box == value else f", from box {box}"), facts)


def _words_of(what: str) -> list[str]:
    return re.findall(r"[\w']+", _AFTER_THE_THING.split(fold(gear.item_name(what)))[0])


def _opens_with_a_verb(world: World, words: list[str]) -> bool:
    """Tells whether words say what is done, as "to get in" and "bribe Pell" do."""
    if len(words) < 2:
        return words == ["to"]
    return words[0] == "to" or words[1] in _BEFORE_AN_OBJECT or bool(with_word(words[1], world.state.people))


def _is_a_service(world: World, what: str) -> bool:
    """Tells whether words such as "a bribe for the clerk" or "bribing him" name nothing to carry."""
    assert isinstance(world.content, MythosContent)
    words = _words_of(what)
    if not words or words[0] == "to":
        return True
    # The last word says what a thing is, unless the first is its verb.
    is_done_to_someone = _opens_with_a_verb(world, words)
    head = words[0] if is_done_to_someone else words[-1]
    is_a_doing = is_done_to_someone and head.endswith("ing")
    return is_a_doing or not {head, head.removesuffix("s")}.isdisjoint(world.content.services)


def buy(
    play: Play,
    who: Investigator,
    value: int,
    box: int | None = None,
    what: str = "",
    kept: bool | None = None,
) -> None:
    """Spends money. What is bought goes in their gear if it is `kept`, as by default all but a service is."""
    name = gear.item_name(what)
    if kept is None:
        kept = not _is_a_service(play, what)
    if not _opens_with_a_verb(play, _words_of(what)):
        what = nouns.as_a_thing(what)
    deed = (
        Deed(deed="buys" if kept else "pays-for", detail=what)
        if name and not name.startswith("to ")
        else None
    )
    _spend(play, who, value, box, f"spends Value {value}" + (f" on {what}" if what else ""), deed)
    if name and kept:
        who.gear.append(name)


def bribe(play: Play, who: Investigator, other: Someone, value: int, box: int | None = None) -> None:
    pay(play, who, other, value, box, "as a bribe")


def pay(
    play: Play, who: Investigator, other: Someone, value: int, box: int | None = None, why: str = ""
) -> None:
    """Pays someone. The payer spends as for a purchase, and a PC who is paid receives."""
    people.require_two(who, other)
    _spend(play, who, value, box, f"pays {other.name} Value {value}" + (f", {why}" if why else ""))
    if isinstance(other, Investigator):
        receive(play, other, value, what=f"from {who.name}")


def set_sheet(play: Play, who: Investigator, money: list[int] | None = None, **fields: Any) -> None:
    """Sets a PC's fields as `set` does, with the checked boxes among them."""
    if money is not None:
        for value in filter(None, money):
            _require(play, who, value)
        who.money = list(filter(None, money))
        _say(play, who, "has their money corrected")
    if fields or money is None:
        sheets.set_character(play, who, **fields)


def tell_of_empty_boxes(play: Play) -> None:
    """Reminds the MC of those who have had no money yet, as the first session that they play starts."""
    unpaid = [
        who.name
        for who in play.in_play(Investigator)
        if who.wealth and not who.money and who.paid is None and who.since >= play.campaign.session - 1
    ]
    if unpaid:
        text = f"No money yet for {listed(unpaid)}. To check their boxes up to Wealth, say: payday"
        play.say("money", text, private=True)


def payday(play: Play, who: Investigator | None = None) -> None:
    """Pays a PC, or with nobody named, everyone in play. A week passes for the absent too."""
    paid = [who] if who else play.in_play(Investigator)
    if not paid:
        raise Refusal("There is nobody to pay.")
    for each in paid:
        each.money += range(1, min(each.wealth, play.house(BOXES)) + 1)
        each.paid = play.campaign.session
        _say(play, each, f"is paid, at Wealth {each.wealth}")
