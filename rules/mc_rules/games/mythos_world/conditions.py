"""Injuries, mental disorders and diseases."""

from typing import Any

from mc_rules.campaign import deaths
from mc_rules.core import limits
from mc_rules.core.business import Offer
from mc_rules.core.events import Event
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.words import caseless, match
from mc_rules.games.mythos_world import naming
from mc_rules.games.mythos_world.entities import (
    USUAL,
    Condition,
    Investigator,
    Level,
    Sort,
    Sufferer,
    level_at,
    rank,
)
from mc_rules.games.mythos_world.facts import Afflicted
from mc_rules.moves import moment, rolls, settling

CHEAT_DEATH = "cheat"
_TIMES = ("", " again", " a third time", " a fourth time", " a fifth time")


def describe(condition: Condition, sort: bool = True) -> str:
    """Words a condition, as in `serious injury, permanent`."""
    notes = [f"{condition.level} {condition.sort}" if sort else condition.level]
    if condition.permanent:
        notes.append("permanent")
    elif condition.rising:
        notes.append("rising" if condition.most == condition.level else f"rising to {condition.most}")
    elif condition.sort == "disease":
        notes.append("peaked")
    return ", ".join(notes)


def as_players_know(condition: Condition) -> Condition:
    """Returns a condition without its maximum, which is the GM's prep until the disease has peaked."""
    return condition.model_copy(update={"most": condition.level}) if condition.rising else condition


def beside_its_name(condition: Condition) -> str:
    """Words a condition without saying its sort again, if its name has said that."""
    return describe(condition, sort=condition.sort not in caseless(condition.name).split())


def in_full(condition: Condition) -> str:
    return f"{condition.name} ({beside_its_name(condition)})"


def named(who: Sufferer, name: str) -> Condition | None:
    return next((each for each in who.conditions if caseless(each.name) == caseless(name)), None)


def find(who: Sufferer, word: str) -> Condition:
    if not who.conditions:
        raise Refusal(f"{who.name} has no injury, disorder or disease.")
    of_that_sort = [each for each in who.conditions if each.sort == word.lower()]
    if len(of_that_sort) == 1 and not named(who, word):
        return of_that_sort[0]
    return match(word, {each.name: each for each in who.conditions}, f"a condition of {who.name}'s")


def spare_name(who: Sufferer, stem: str) -> str:
    stem = stem[: limits.NAME - 4].strip()
    name, number = stem, 1
    while named(who, name):
        number += 1
        name = f"{stem} {number}"
    return name


def suffer(
    play: Play,
    who: Sufferer,
    sort: Sort,
    level: Level = USUAL,
    name: str = "",
    permanent: bool = False,
    most: Level = "critical",
    source: str = "",
) -> None:
    """Adds a condition. Each is a separate entry, so the same name twice gets a number.

    One with no `name` goes by its `source`, such as "Shot by Pell", and the table is asked what it is called.
    """
    if rank(level) > rank(most):
        raise Refusal(f"A disease cannot start at {level} when its maximum is {most}.")
    if name and (had := named(who, name)):
        play.warn(
            f"{who.name} already has {had.name}, and this is another. To change that one: worsen, ease."
        )
    title = _from_source(who, source) if source and not name else spare_name(who, name or sort.capitalize())
    new = Condition(sort=sort, name=title, level=level, permanent=permanent, most=most)
    who.conditions.append(new)
    deaths.blame(play, who, None, False)
    _reckon(play, who, new, 0)
    if not name:
        naming.ask(play, who, new)


def give(play: Play, who: Sufferer, sort: Sort, **said: Any) -> None:
    """Adds a condition by a line of its own. That answers a roll which waited only for the GM to give one."""
    suffer(play, who, sort, **said)
    for roll in rolls.open_rolls(play):
        is_the_gms = roll.who == who.id and rolls.result_of(play, roll).chooser == "mc" and not roll.picks
        effects = {effect.do for effect in rolls.pending(play, roll)}
        if is_the_gms and effects == {sort} and moment.is_current(play, roll):
            play.say("reminder", f"That settles roll {roll.number}.", private=True)
            settling.close(play, roll)


def _from_source(who: Sufferer, source: str) -> str:
    """Names a condition for where it came from, in words that tell it from earlier ones."""
    names = (f"{source}{ending}"[: limits.NAME] for ending in _TIMES)
    return next((name for name in names if not named(who, name)), spare_name(who, source))


def _say(play: Play, who: Sufferer, condition: Condition, text: str, facts: Afflicted | None = None) -> Event:
    """Players see a threat's injuries. What else ails it is the GM's prep."""
    hidden = not isinstance(who, Investigator) and condition.sort != "injury"
    return play.say("condition", text, who, private=hidden, facts=facts)


def _report(who: Sufferer, condition: Condition, is_new: bool) -> str:
    if not is_new:
        return f"{who.name}: {condition.name} is now {describe(condition, sort=False)}"
    if caseless(condition.name) == condition.sort:
        return f"{who.name} has a new {describe(condition)}"
    return f"{who.name} has a new {describe(condition)}: {condition.name}"


def _reckon(play: Play, who: Sufferer, condition: Condition, was: int) -> None:
    """Reports a condition as it now stands, with all that follows from its level."""
    now = rank(condition.level)
    if condition.sort == "disease" and now >= rank(condition.most):
        condition.peaked = True
    facts = Afflicted(
        sort=condition.sort, name=condition.name, level=condition.level, is_new=not was, is_worse=now > was
    )
    event = _say(play, who, condition, _report(who, condition, not was), facts)
    if (told := _report(who, as_players_know(condition), not was)) != event.text:
        event.public_text = told
    if not isinstance(who, Investigator):
        return
    counts = now > was and now >= rank("moderate") and condition.sort != "disease"
    if counts and condition.sort not in who.gained:
        who.gained.append(condition.sort)
    if condition.deadly and now > was:
        offer_cheat_death(play, who)
        play.say("reminder", f"If {who.name} might survive it, they can cheat death.", who)
    _withdraw_offer(play, who)


def _offers(play: Play, who: Sufferer) -> list[Offer]:
    return [offer for offer in play.all(Offer) if (offer.who, offer.what) == (who.id, CHEAT_DEATH)]


def offer_cheat_death(play: Play, who: Sufferer) -> None:
    if not _offers(play, who):
        text = f"{who.name} may cheat death"
        play.add(Offer(who=who.id, kind="move", text=text, what=CHEAT_DEATH, lasts="answered"))


def _withdraw_offer(play: Play, who: Sufferer) -> None:
    if not any(each.deadly for each in who.conditions):
        play.delete(*_offers(play, who))


def shift(play: Play, who: Sufferer, condition: Condition, levels: int) -> None:
    was = rank(condition.level)
    if level := level_at(was + levels):
        condition.level = level
        _reckon(play, who, condition, was)
    else:
        who.conditions.remove(condition)
        _say(
            play,
            who,
            condition,
            f"{who.name}: {condition.name} is gone",
            Afflicted(sort=condition.sort, name=condition.name, level=None),
        )
        _withdraw_offer(play, who)


def ease(play: Play, who: Sufferer, condition: str) -> None:
    found = find(who, condition)
    if found.permanent:
        play.warn(f"{found.name} is permanent, and rest would not have eased it.")
    shift(play, who, found, -1)


def worsen(play: Play, who: Sufferer, condition: str) -> None:
    found = find(who, condition)
    if found.level == "critical":
        raise Refusal(f"{found.name} is already critical.")
    shift(play, who, found, 1)


def cure(play: Play, who: Sufferer, condition: str) -> None:
    found = find(who, condition)
    shift(play, who, found, -rank(found.level))


def change(
    play: Play,
    who: Sufferer,
    condition: str,
    name: str | None = None,
    level: Level | None = None,
    permanent: bool | None = None,
    most: Level | None = None,
) -> None:
    found = find(who, condition)
    if (name, level, permanent, most) == (None, None, None, None):
        raise Refusal("Say what changes: name=, level=, permanent= or max=.")
    if name and (other := named(who, name)) and other is not found:
        raise Refusal(f"{who.name} already has {other.name}.")
    if most and found.sort != "disease":
        raise Refusal("Only a disease has a maximum.")
    if most and most != found.most:
        found.most, found.peaked = most, False
    if name and name != found.name:
        _say(play, who, found, f"{who.name}: {found.name} is now called {name}")
    was = rank(found.level)
    found.name, found.level = name or found.name, level or found.level
    found.permanent = found.permanent if permanent is None else permanent
    if (level, permanent, most) != (None, None, None) or not play.events:
        _reckon(play, who, found, was)


def run_their_course(play: Play, who: Investigator) -> None:
    """Worsens each of a PC's rising diseases, as a session ends. Permanent symptoms stay as they are."""
    for condition in who.conditions:
        if condition.rising and not condition.permanent:
            shift(play, who, condition, 1)
