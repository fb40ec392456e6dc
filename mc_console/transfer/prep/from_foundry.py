"""Foundry's actors as prep to import. What has no place on a sheet goes the way of any other fact."""

import json
from collections.abc import Callable

from mc_console.line.grammar import Grammar
from mc_console.line.tokens import quote
from mc_console.transfer.foundry import actors, documents, loose
from mc_console.transfer.foundry.documents import Document
from mc_console.transfer.prep.found import Fact, FoundThing
from mc_rules.core.entities import Character, Named, Someone
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.sheet import values

_NO_ACTOR = "it holds no Foundry actor. A whole campaign is restored with: mc-console import FILE SAVE"
_ITEMS = "it holds Foundry items, and no actor. They go into a game with: mc-console convert CONFIG FILE"


def read_actors(text: str) -> list[FoundThing]:
    found = documents.in_text(text, "it")
    if not (people := [each for each in found if each.is_actor]):
        raise Refusal(_ITEMS if found else _NO_ACTOR)
    return [
        FoundThing(name=loose.shortened(each.name), kind="person", actor=json.dumps(actors.trimmed(each)))
        for each in people
    ]


def _actor(thing: FoundThing) -> Document:
    return actors.restored(json.loads(thing.actor))


def new_character(play: Play, grammar: Grammar, thing: FoundThing) -> Character | None:
    """Makes a PC by the game's own `pc` line. None if the actor is no PC."""
    if thing.kind != "person" or (actor := _actor(thing)).kind != "character":
        return None
    stats = dict.fromkeys(play.game.stats, 0) | actors.stats_of(play, actor)
    name, books = actors.playbook_of(actor), values.declared(play).known_playbooks.values()
    known = {loose.bare(f"{the} {each.name}"): each.name for the in ("the", "") for each in books}
    playbook = [quote(known.get(loose.bare(name), name), always=True)] if name else []
    words = ["pc", "Anyone", *playbook, *(f"{stat}={value}" for stat, value in stats.items())]
    try:
        call = grammar.parse(play, " ".join(words))
    except Refusal as refusal:
        theirs = f"“{name}” is no playbook of" if name else "They have no playbook in"
        raise Refusal(
            f"{thing.name} cannot be made a PC. {theirs} {play.game.name}. Make them first, with: "
            f"pc {quote(thing.name)} PLAYBOOK. Then import again to fill in their sheet."
        ) from refusal
    call.verb.rule(play, **call.arguments | {"name": thing.name})
    return play.get(play.names()[thing.name], Character)


def fill(play: Play, who: Named, thing: FoundThing, is_news: Callable[[str, object], bool]) -> FoundThing:
    """Fills in the sheet, and returns the thing with whatever is left as its facts."""
    actor = _actor(thing)
    if not isinstance(who, Someone):
        raise Refusal(f"{thing.name} is a Foundry actor, and cannot be a {who.stored_as}.")
    if isinstance(who, Character) != (actor.kind == "character"):
        theirs = "a PC" if isinstance(who, Character) else "an NPC"
        raise Refusal(
            f"There is already {theirs} called {who.name}. Give them another name, and import again."
        )
    left = [Fact(label, words) for label, words in actors.fill(play, who, actor, is_news)]
    return thing.model_copy(update={"facts": [*thing.facts, *left]})
