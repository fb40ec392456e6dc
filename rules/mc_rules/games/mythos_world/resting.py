"""Rest, which asks only where there is a real choice."""

from collections.abc import Sequence

from mc_rules.core.business import Roll
from mc_rules.core.facts import Deed
from mc_rules.core.game import Cause
from mc_rules.core.pack_format import Effect, Option
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import listed, slug
from mc_rules.games.mythos_world import conditions
from mc_rules.games.mythos_world.entities import Condition, Investigator, Sort, Sufferer
from mc_rules.moves import rolls

REST = "rest"
_ONE_OF_EACH: tuple[Sort, ...] = ("injury", "disorder")


def temporary(who: Sufferer, sort: str) -> list[Condition]:
    return [each for each in who.conditions if each.sort == sort and not each.permanent]


def rest(
    play: Play,
    who: Investigator,
    injury: str = "",
    disorder: str = "",
    active: bool = False,
    stressed: bool = False,
) -> None:
    if (active and injury) or (stressed and disorder):
        raise Refusal("An injury eases only with physical rest, and a disorder only without stress.")
    play.say("move", f"{who.name} rests for a few days", who, facts=Deed(deed="rests"))
    who.acted = play.number
    easing = [] if active else [each for each in temporary(who, "disease") if each.peaked]
    undecided = []
    for sort, word, barred in zip(_ONE_OF_EACH, (injury, disorder), (active, stressed), strict=True):
        choices = [] if barred else temporary(who, sort)
        if word:
            if (chosen := conditions.find(who, word)) not in choices:
                raise Refusal(f"{chosen.name} is not a temporary {sort}.")
            choices = [chosen]
        if len(choices) > 1:
            undecided.append(sort)
        else:
            easing += choices
    for condition in easing:
        conditions.shift(play, who, condition, -1)
    if undecided:
        _ask(play, who, undecided)
    elif not easing:
        play.say("reminder", f"{who.name} has nothing that this rest eases.")


def _ask(play: Play, who: Investigator, sorts: Sequence[str]) -> None:
    play.add(Roll(who=who.id, move=REST, facts=dict.fromkeys(sorts, 1), open=True))
    play.say("reminder", f"Pick which {listed(sorts, 'and which')} it eases.")


def undecided(roll: Roll) -> list[Sort]:
    return [sort for sort in _ONE_OF_EACH if sort in roll.facts]


def _choices(world: World, roll: Roll) -> list[Condition]:
    who = world.get(roll.who, Investigator)
    return [each for sort in undecided(roll) for each in temporary(who, sort)]


def options(world: World, roll: Roll) -> tuple[Option, ...]:
    return tuple(
        Option(word=slug(each.name)[:40] or each.sort, text=conditions.in_full(each))
        for each in _choices(world, roll)
    )


def ease_picked(play: Play, effect: Effect, cause: Cause) -> None:
    """Eases the conditions that were picked.

    Picking the injury alone leaves the disorder waiting, and the other way about.
    """
    if cause.roll is None or not isinstance(who := cause.who, Investigator):
        return
    choices = _choices(play, cause.roll)
    chosen = [choices[pick.place - 1] for _, pick in rolls.picked(play, cause.roll)]
    sorts = {each.sort for each in chosen}
    if len(sorts) < len(chosen):
        raise Refusal("Rest eases one injury and one disorder, not two of a kind.")
    for condition in chosen:
        conditions.shift(play, who, condition, -1)
    left = [sort for sort in undecided(cause.roll) if sort not in sorts and temporary(who, sort)]
    if left and chosen:
        _ask(play, who, left)
    elif left:
        play.warn(f"Nothing was picked, so no {listed(left, 'or')} of {who.name}'s eases.")
