"""Fallen Empires as it is read aloud in the recap."""

from collections.abc import Iterator

from mc_console.view.common.retelling import Clause, DeedWording, Retelling, for_reason
from mc_rules.battle.entities import Battle
from mc_rules.core.entities import Character
from mc_rules.core.events import Event
from mc_rules.core.facts import Deed
from mc_rules.core.state import World
from mc_rules.games.fallen_empires.characters.wounds import GRAVE, MORTAL, WORST, light_wounds
from mc_rules.games.fallen_empires.model.entities import Fighter, Foe, Pc
from mc_rules.games.fallen_empires.model.facts import BREAKS_OUT, Owes, Wounded

_BADLY = 3
"""From this much harm a band is mauled, and from this many wounds a PC is badly wounded."""
_DEEDS = {
    "is-dying": DeedWording("at death's door", "state"),
    "mends": DeedWording("is on the mend", topic="healing"),
    "is-healed": DeedWording("is healed", topic="healing"),
    "comes-back": DeedWording("comes back from the brink"),
    "calls-back": DeedWording("calls {} back", kindness="called back"),
    "tends": DeedWording("tends {}", kindness="tended"),
    "stabilises": DeedWording("stabilises {}", kindness="stabilised"),
    "has-sex": DeedWording("has sex with {}", kindness="slept with"),
    "complies": DeedWording("does what {} wants"),
    "refuses": DeedWording("refuses to do what {} wants"),
    "flees": DeedWording("flees [from] {}"),
    "submits": DeedWording("submits [to] {}"),
    "stops": DeedWording("breaks off the fight with {}, who stops too"),
    "raises": DeedWording("raises a mob"),
    "begins": DeedWording("begins a project: {detail}"),
    "finishes": DeedWording("finishes {detail}"),
    "wants": DeedWording("has to reckon with {detail}", "closing", "want"),
}


def _hurt(world: World, who: Fighter, wounds: int) -> str:
    if not wounds:
        return ""
    if isinstance(who, Pc):
        if wounds > light_wounds(world):
            return "gravely wounded"
        return "badly wounded" if wounds >= _BADLY else "wounded"
    if isinstance(who, Foe) and who.is_band:
        return "mauled" if wounds >= _BADLY else "bloodied"
    if wounds >= WORST:
        return MORTAL
    return "gravely wounded" if wounds >= GRAVE else "wounded"


def _debt(world: World, event: Event, owes: Owes) -> Clause:
    debtor, creditor = event.who[0], world.name(event.who[1])
    if owes.is_over:
        words = f"is clear of the debt to {creditor}"
    else:
        words = f"owes {creditor} {owes.amount} keep" if owes.amount else f"owes {creditor}"
    return Clause(debtor, words + for_reason(owes.why), ("debt", event.who[1], owes.why), "closing")


def _clauses(world: World, event: Event) -> Iterator[Clause]:
    facts = event.facts
    if isinstance(facts, Wounded) and (who := world.find(event.who[0], Fighter)):
        yield Clause(who.id, _hurt(world, who, facts.wounds), role="state")
    elif BREAKS_OUT in event.data:
        yield Clause(None, "It becomes a free-for-all")
    elif isinstance(facts, Owes):
        yield _debt(world, event, facts)
    elif isinstance(facts, Deed) and facts.deed == "pays":
        words = f"pays {world.name(event.who[1])} {facts.amount} keep{for_reason(facts.detail)}"
        yield Clause(event.who[0], words, topic=object())
    elif isinstance(facts, Deed) and facts.deed == "yields-keep":
        words = f"gets {facts.amount} keep from {world.name(event.who[0])}{for_reason(facts.detail)}"
        yield Clause(event.who[1], words, topic=object())


def _standing(world: World, who: Character) -> list[str]:
    assert isinstance(who, Pc)
    health = "at death's door" if who.dying else _hurt(world, who, who.wounds) or "unhurt"
    return [f"is {health}", f"has {who.keep or 'no'} keep"]


RETELLING = Retelling(
    is_fighting=lambda move: bool({"exchange", "free-for-all"} & set(move.tags)),
    deeds=_DEEDS,
    goes_on=lambda world: bool(world.all(Battle)),
    standing=_standing,
    dealings=("harm", "payment", "gear", "debt"),
    clauses=_clauses,
)
