"""The one guard on free text: what would tell the players of someone unmet is held back.

The numbers still play. The text stays as it was typed, and players see a gap wherever it would show.
"""

from collections.abc import Iterable, Iterator, Sequence

from pydantic import BaseModel

from mc_rules.campaign import gaps, mentions, secrecy
from mc_rules.campaign.secrecy import TABLE, Sight
from mc_rules.core.entities import Campaign, CustomMove, Entity, Named, Owner, Prepared
from mc_rules.core.events import WIDENS, Event, with_facts
from mc_rules.core.facts import Held
from mc_rules.core.pack_format import Move
from mc_rules.core.play import Outcome, Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.story import Discovery, HeldText
from mc_rules.core.words import caseless, listed

HELD = "held"
"""The kind of the event that says why a text is held back."""
_NAMES = ("name", "other_names")


def _on_a_sheet(custom: CustomMove) -> list[str]:
    """Lists the texts of a PC's own move, which players read whole. Any other custom move is prep."""
    move = custom.move
    if move.group == "custom":
        return []
    return [move.text, *(each.text for each in move.each()), *(each.text for each in move.options)]


def _texts_in(value: object) -> set[str]:
    """Collects the free texts in an entity or an argument. Nobody's own name is among them."""
    found, waiting = set(), [value]
    while waiting:
        each = waiting.pop()
        if not each or isinstance(each, int):  # Most fields are these, and a model is slow to test for.
            continue
        if isinstance(each, str):
            found.add(each)
        elif isinstance(each, list | tuple):
            waiting += each
        elif isinstance(each, dict):
            waiting += each.values()
        elif isinstance(each, CustomMove):
            waiting += [*vars(each).values(), *_on_a_sheet(each)]
        elif isinstance(each, Move):
            waiting += [each.public_name] if each.group == "custom" else []
        elif isinstance(each, Named | Campaign):
            waiting += [part for field, part in vars(each).items() if field not in _NAMES]
        elif isinstance(each, BaseModel):
            waiting += vars(each).values()
    return found


def _seen_texts(sight: Sight, entity: Entity | None) -> set[str]:
    if entity is None or isinstance(entity, Discovery):
        return set()
    if isinstance(entity, CustomMove):
        return set(_on_a_sheet(entity))
    clocks = [each.name for each in entity.clocks if each.shown] if isinstance(entity, Owner) else []
    return _texts_in([sight.without_gaps(entity), clocks])


def _is_guarded(event: Event) -> bool:
    return not event.private and (event.kind not in secrecy.SAID_OUTRIGHT or "answer" in event.data)


def _naming_the_unmet(play: Play, texts: Iterable[str]) -> dict[str, list[Prepared]]:
    return {text: unmet for text in texts if (unmet := mentions.unmet_in(play, text))}


def _already_seen(play: Play, ids: Iterable[int]) -> set[str]:
    """Collects the texts that these entities showed before."""
    before = Sight(play.before, TABLE)
    return {text for id_ in ids for text in _seen_texts(before, play.state.entities.get(id_))}


def _would_give_away(play: Play, arguments: Iterable[object]) -> Iterator[tuple[str, list[Prepared]]]:
    """Finds each text that this step shows the table for the first time, and that names someone unmet."""
    events = [event for event in play.events if _is_guarded(event)]
    named = (play.find(id_, Named) for event in events for id_ in event.who)
    entities = {each.id: each for each in (*play.changed(), *named) if each}
    typed = [each for each in arguments if not isinstance(each, Entity)]
    naming = _naming_the_unmet(play, _texts_in([typed, list(entities.values())]))
    if not naming:
        return
    now = Sight(play, TABLE)
    shown = [event.public_text or event.text for event in events]
    shown += [text for each in entities.values() for text in _seen_texts(now, each)]
    new = naming.keys() - _already_seen(play, entities)
    for text in sorted(new, key=lambda text: (len(text), text)):
        if any(caseless(text) in caseless(each) for each in shown) and text not in play.content.wording:
            yield text, naming[text]


def _keep_concealed(play: Play) -> None:
    """Goes on hiding the names of someone concealed, once they are renamed or removed."""
    for who in play.touched(Prepared):
        was = play.before.find(who.id, Prepared)
        if was and not who.met and (who.removed or who.every_name != was.every_name):
            held = {each.text for each in play.peek(HeldText)}
            for name in sorted(gaps.concealed_names(play.before, was) - held):
                play.add(HeldText(text=name, names=[who.id], is_a_name=True))


def guard(play: Play, arguments: Iterable[object]) -> None:
    """Holds back whatever this step would give away, and whatever it held back when it was first played."""
    _keep_concealed(play)
    found = dict(_would_give_away(play, arguments))
    for _, earlier in with_facts(play.state.precedent, Held):
        named = (who for _, bearers in mentions.could_mean(play, earlier.text) for who in bearers)
        found.setdefault(earlier.text, [who for who in named if isinstance(who, Prepared)])
    for text, unmet in found.items():
        # A sentence that quotes a held text has its gap already.
        rest = gaps.of(play).put_in(text)
        is_covered = rest != text and not mentions.unmet_in(play, rest)
        if not is_covered and all(caseless(each.text) != caseless(text) for each in play.peek(HeldText)):
            _hold(play, text, unmet)


def _hold(play: Play, text: str, unmet: Sequence[Prepared]) -> None:
    is_a_name = any(said == text for said, _ in mentions.could_mean(play, text))
    play.add(HeldText(text=text, names=[each.id for each in unmet], is_a_name=is_a_name))
    why = f": they do not know of {listed(each.name for each in unmet)}" if unmet else ""
    play.say(HELD, f"Players do not see “{text}”{why}", *unmet, private=True, facts=Held(text=text))


def as_the_players_own(outcome: Outcome) -> Outcome:
    """Holds nothing back from a line that a player sent. A gap in their own words would give a name away."""
    changes = [each for each in outcome.changes if each.before or not isinstance(each.after, HeldText)]
    return Outcome(changes, [event for event in outcome.events if event.kind != HELD])


def held_by(world: World, entry: int) -> list[HeldText]:
    return [each for each in world.all(HeldText) if each.number == entry and gaps.is_held(world, each)]


def on_offer(world: World) -> list[HeldText]:
    """Lists the texts that were held back for people who have since been met."""
    held = (each for each in world.all(HeldText) if each.state == "held" and not each.is_a_name)
    return [each for each in held if gaps.are_all_met(world, each)]


def decide(play: Play, entry: int, is_shown: bool) -> None:
    """Lets through what an entry held back, or keeps it back for good."""
    if not (found := held_by(play, entry)):
        raise Refusal(f"Entry {entry} holds nothing back.")
    for held in found:
        held.state = "shown" if is_shown else "kept"
        said = "Players now see" if is_shown else "Players will not see"
        play.say(HELD, f"{said} “{held.text}”", private=True).data[WIDENS] = int(is_shown)
