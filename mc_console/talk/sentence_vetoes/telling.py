"""Where a sentence would tell the players what the MC may not mean them to know."""

from mc_console.talk.lexicon.words import Word
from mc_console.talk.plans import Plan
from mc_rules.core.entities import Threat


def unmet_victim(plan: Plan) -> list[Word]:
    """Finds someone of whom the players would first hear because a PC is said to have killed them."""
    told = [event.who[-1] for event in plan.draft.events if event.kind == "killing" and not event.private]
    named = [word for step in plan.steps for word in step.words if len(word.people) == 1]
    unmet = [word for word in named if isinstance(who := word.people[0], Threat) and not who.met]
    return [word for word in unmet if word.people[0].id in told][:1]


def done_in_secret(plan: Plan) -> list[Word]:
    """Finds what says that a threat acts unseen, where the players would be told who it was."""
    if any(reading.is_a_roll or reading.match.evidence for reading in plan.readings):
        return []
    told = {id_ for event in plan.draft.events if not event.private for id_ in event.who}
    threats = {who.id for word in plan.words for who in word.people if isinstance(who, Threat)}
    return [word for word in plan.unexplained if word.is_in("hiding")] if told & threats else []


def unnoticed_arrival(plan: Plan) -> list[Word]:
    """Finds what says that the party does not know of someone, whose arrival the players would be told."""
    if not any(reading.match.phrase.verb.word == "enters" for reading in plan.readings):
        return []
    words = plan.unexplained
    if any(word.is_in("negations") for word in words):
        return [word for word in words if word.is_in("noticing")]
    return []
