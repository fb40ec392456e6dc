"""Mythos World as it is read aloud in the recap."""

from collections.abc import Iterator

from mc_console.view.common.retelling import Clause, DeedWording, Retelling, in_a_sentence
from mc_rules.campaign.gaps import has_a_gap
from mc_rules.core.entities import Character
from mc_rules.core.events import Event
from mc_rules.core.state import World
from mc_rules.core.words import listed
from mc_rules.games.mythos_world.entities import Condition, Investigator, rank
from mc_rules.games.mythos_world.facts import Afflicted

_INJURED = {"minor": "hurt", "moderate": "hurt", "serious": "badly hurt", "critical": "close to death"}


def _own_name(world: World, condition: Afflicted | Condition) -> str:
    """Returns what the table has called a condition, or nothing if it has only its sort for a name."""
    name = in_a_sentence(world, condition.name)
    return "" if name.rstrip(" 0123456789").lower() == condition.sort or has_a_gap(name) else name


def _clauses(world: World, event: Event) -> Iterator[Clause]:
    now = event.facts_of(Afflicted)
    if now is None or now.level is None:
        return
    # An injury that eases to serious was critical, so whoever has it is no longer close to death.
    if not now.is_worse and (now.sort, now.level) != ("injury", "serious"):
        return
    who, name = event.who[0], _own_name(world, now)
    if now.sort == "injury":
        yield Clause(who, _INJURED[now.level], role="state", gives_way=now.level in ("minor", "moderate"))
    elif now.is_new and now.sort == "disease":
        yield Clause(who, f"falls ill with {name}" if name else "falls ill")
    elif now.is_new:
        yield Clause(who, f"is left with a {now.level} disorder" + (f" ({name})" if name else ""))


def _standing(world: World, who: Character) -> list[str]:
    assert isinstance(who, Investigator)
    worst_first = sorted(who.conditions, key=lambda each: -rank(each.level))
    told = [
        f"a {'permanent ' if each.permanent else ''}{each.level} {each.sort}"
        + (f" ({name})" if (name := _own_name(world, each)) else "")
        for each in worst_first
    ]
    return [f"has {listed(told)}" if told else "is unharmed"]


RETELLING = Retelling(
    is_fighting=lambda move: move.id in ("shoot", "fight"),
    deeds={"pays-for": DeedWording("pays for {detail}")},
    standing=_standing,
    dealings=("gear", "connection"),
    clauses=_clauses,
)
