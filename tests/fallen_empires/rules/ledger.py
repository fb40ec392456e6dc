"""Every number at the table, so that a test can state all that a line changes and nothing else."""

import re
from collections import Counter

from mc_rules.core.business import Boon, Hold, Offer
from mc_rules.core.entities import Someone
from mc_rules.games.fallen_empires.model.entities import Debt
from mc_rules.moves import settling

_FIELDS = (
    "wounds", "dying", "dead", "riding", "keep", "xp", "forward", "ongoing", "devotion", "acolyte", "retired",
)  # fmt: skip


def ledger(bench):
    world = bench.world
    found = Counter(open=len(settling.open_business(world)), people=len(world.all(Someone)))
    for who in world.all(Someone):
        numbers = {name: getattr(who, name, 0) for name in _FIELDS} | getattr(who, "stats", {}) | who.switches
        numbers |= {f"hx.{world.name(other)}": hx for other, hx in getattr(who, "hx", {}).items()}
        numbers |= {"wants": len(getattr(who, "wants", ())), "ally": bool(getattr(who, "ally", ""))}
        numbers["mount"] = who.mount.wounds if who.mount else 0
        found.update({f"{who.name}.{name}": int(number) for name, number in numbers.items()})
    for hold in world.all(Hold):
        found[f"{world.name(hold.holder).removeprefix('the ')}.hold"] += hold.left
    for boon in world.all(Boon):
        found[f"{world.name(boon.who)}.{boon.kind}"] += boon.amount
    found.update(f"{world.name(debt.who)}.debts" for debt in world.all(Debt))
    found.update(f"offer.{offer.kind}" for offer in world.all(Offer))
    return found


def moved(before, after):
    return {key: after[key] - before[key] for key in {*before, *after} if after[key] != before[key]}


def stated(*texts):
    """`Rue.wounds+2 offer.harm+1`, with like terms added up."""
    found = Counter()
    for term in " ".join(texts).split():
        key, amount = re.fullmatch(r"(.+?)([+-]\d+)", term).groups()
        found[key] += int(amount)
    return moved(Counter(), found)
