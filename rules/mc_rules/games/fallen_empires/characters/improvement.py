"""Taking an improvement."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mc_rules.campaign import people
from mc_rules.core.business import Offer
from mc_rules.core.facts import Deed
from mc_rules.core.pack_format import by_id_or_name
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import count, exactly, listed, match
from mc_rules.games.fallen_empires.characters import sheets
from mc_rules.games.fallen_empires.economy import holdings
from mc_rules.games.fallen_empires.model.content import HIGHEST_STAT, STATS, Improvement, Playbook, pack
from mc_rules.games.fallen_empires.model.entities import Foe, Holding, Pc
from mc_rules.moves import settling

ADVANCES = ("danger", "fly", "battle", "seduce", "person", "sitch", "grasp")
_MOST_LISTED = 12
_BEFORE_LATE = 5


class ListPlace(NamedTuple):
    number: int
    key: str
    improvement: Improvement
    taken: bool

    @property
    def late(self) -> bool:
        return self.key.startswith("late:")


def sheet(world: World, who: Pc) -> list[ListPlace]:
    """Lists a PC's improvements. A new playbook brings a fresh list. The common six are once in a life."""
    own = [
        (f"{who.playbook}:{n}", each) for n, each in enumerate(sheets.playbook_of(world, who).improvements, 1)
    ]
    late = [(f"late:{n}", each) for n, each in enumerate(pack(world).late_improvements, 1)]
    return [ListPlace(n, key, each, key in who.improvements) for n, (key, each) in enumerate(own + late, 1)]


def late_open(who: Pc) -> bool:
    return len([key for key in who.improvements if not key.startswith("late:")]) >= _BEFORE_LATE


def _holding(who: Pc, improvement: Improvement) -> Holding:
    return holdings.of(who, improvement.holding or "followers")


def _moves_on_offer(world: World, who: Pc, asks: str) -> dict[str, str]:
    """Lists the moves that someone could still take: trappings, their playbook's own, or another's."""
    free = [m for m in world.content.moves.values() if m.id not in who.moves and "devotion" not in m.tags]
    if asks == "trappings":
        return {move.id: move.name for move in free if move.group == "trapping"}
    playbook = sheets.playbook_of(world, who)
    own = {*playbook.moves, *playbook.fixed}
    every = {key for each in pack(world).playbooks.values() for key in (*each.moves, *each.fixed)}
    wanted = own if asks == "own-move" else every - own
    return {move.id: move.name for move in free if move.id in wanted}


def _options_on_offer(world: World, who: Pc, improvement: Improvement) -> dict[str, str]:
    """Lists the options that a holding could gain, or for an erasure, those that it has."""
    held = who.holding(improvement.holding or "followers")
    if held is None:
        return {}
    lists = pack(world).lists_of(held.plan)
    # Lists that only describe it, such as what the stables hold, are not worth an improvement.
    weighty = [each for each in lists if any(option.counts for option in each.options)] or lists
    is_erasing = improvement.asks == "erase-option"
    options = (option for each in weighty for option in each.options)
    return {option.word: option.text for option in options if (option.word in held.options) == is_erasing}


def answers(world: World, who: Pc, improvement: Improvement) -> dict[str, str]:
    """Returns the words that an improvement's question takes, each with what it means."""
    asks = improvement.asks
    if asks in ("own-move", "other-move", "trappings"):
        return _moves_on_offer(world, who, asks)
    if asks in ("option", "erase-option"):
        return _options_on_offer(world, who, improvement)
    if asks == "playbook":
        return {key: each.name for key, each in pack(world).playbooks.items() if key != who.playbook}
    if asks == "advance":
        left = (key for key in ADVANCES if key not in who.advanced)
        return {key: "Battle moves" if key == "battle" else world.move(key).name for key in left}
    return {stat: stat.capitalize() for stat in STATS} if asks == "any-stat" else {}


def spellings(world: World, who: Pc, improvement: Improvement) -> dict[str, str]:
    """Returns each way to write an answer to an improvement's question, with the answer that it means."""
    known = answers(world, who, improvement)
    names = {name: key for key, label in known.items() for name in (key, label)}
    if improvement.asks == "advance":
        moves = world.content.moves.values()
        names |= {m.id: m.advances_with for m in moves if m.advances_with in known and "battle" not in m.tags}
    return names


def _chosen(play: Play, who: Pc, improvement: Improvement, words: Sequence[str], what: str) -> list[str]:
    known = answers(play, who, improvement)
    wanted = min(improvement.count, len(known))
    words = [" ".join(words)] if wanted == 1 and words else words
    if not wanted:
        raise Refusal(f"There is nothing left for {who.name} to choose there.")
    if len(words) != wanted:
        if len(known) > _MOST_LISTED:
            raise Refusal(f"Name {what} after it, or choose one from: show improve {who.name}")
        raise Refusal(f"That improvement takes {count(wanted, 'choice')} from: {', '.join(known)}.")
    found = [match(word, spellings(play, who, improvement), what) for word in words]
    if len(set(found)) < len(found):
        raise Refusal("Each choice must be a different one.")
    return found


def _moves(play: Play, who: Pc, improvement: Improvement, words: Sequence[str]) -> None:
    every = by_id_or_name(move for move in play.content.moves.values() if move.group == "playbook")
    named = exactly(" ".join(words), every) if words else []
    if named and every[named[0]].id not in answers(play, who, improvement):
        people.take(play, who, every[named[0]])
        play.warn(f"{every[named[0]].name} is not on this improvement's list.")
        return
    for key in _chosen(play, who, improvement, words, "a move that this improvement gives"):
        people.take(play, who, play.move(key))


def _options(play: Play, who: Pc, improvement: Improvement, words: Sequence[str]) -> None:
    held, adding = _holding(who, improvement), improvement.asks == "option"
    found = _chosen(play, who, improvement, words, f"an option for {held.name.lower()}")
    if adding:
        held.extra_options += len(found)
    holdings.tick(play, who, held.kind, found, adding)


def _ally(play: Play, who: Pc, improvement: Improvement, words: Sequence[str]) -> None:
    name = " ".join(words) or people.spare_name(play, f"{who.name[:40]}'s ally")
    known = exactly(name, play.state.names)
    ally = play.find(play.state.names[known[0]], Foe) if known else None
    ally = ally or people.introduce(play, Foe(name=people.free_name(play, name)))
    ally.ally = f"{who.name}'s ally"
    play.say(
        "threat", f"{ally.name} is {who.name}'s ally", ally, who, facts=Deed(deed="becomes", detail=ally.ally)
    )


def _any_stat(play: Play, who: Pc, improvement: Improvement, words: Sequence[str]) -> None:
    people.raise_stat(play, who, _chosen(play, who, improvement, words, "a stat")[0], 1, HIGHEST_STAT)


def _retire(play: Play, who: Pc, improvement: Improvement, words: Sequence[str]) -> None:
    who.retired = True
    play.game.forget(play, who)
    play.say("improvement", f"{who.name} retires to safety", who, facts=Deed(deed="retires"))


def _second(play: Play, who: Pc, improvement: Improvement, words: Sequence[str]) -> None:
    if not words:
        text = f"{who.name}'s player makes a second character"
        play.add(Offer(who=who.id, kind="second", text=text, lasts="answered"))
    elif len(words) == 2:
        sheets.create(play, words[0], match(words[1], pack(play).playbooks, "a playbook"))
    else:
        raise Refusal("Give the second character's name and playbook, or nothing yet.")


def _playbook(play: Play, who: Pc, improvement: Improvement, words: Sequence[str]) -> None:
    key = _chosen(play, who, improvement, words, "another playbook")[0] if words else None
    sheets.change_playbook(play, who, pack(play).playbooks[key] if key else None)


def _advance(play: Play, who: Pc, improvement: Improvement, words: Sequence[str]) -> None:
    if improvement.asks == "advance":
        found = _chosen(play, who, improvement, words, "a basic move that is not yet advanced")
    elif not who.advanced:
        raise Refusal(f"{who.name} has yet to advance the first three, so there is no “other four”.")
    else:
        found = [key for key in ADVANCES if key not in who.advanced]
    who.advanced += found
    play.say("improvement", f"{who.name} advances {listed(found) or 'nothing more'}", who)


def _nothing(play: Play, who: Pc, improvement: Improvement, words: Sequence[str]) -> None:
    """Finishes an improvement that asks nothing. If it brought a band, any words are the band's name."""
    made = [
        foe for held in who.holdings if (foe := holdings.band_of(play, held)) and foe.number == play.number
    ]
    if words and made:
        sheets.set_foe(play, made[0], name=" ".join(words))
    elif words:
        play.warn(f"That improvement has nothing to choose, so “{' '.join(words)}” is left out.")


_ASKS: dict[str, Callable[[Play, Pc, Improvement, Sequence[str]], None]] = {
    "nothing": _nothing,
    "own-move": _moves,
    "other-move": _moves,
    "trappings": _moves,
    "ally": _ally,
    "option": _options,
    "erase-option": _options,
    "any-stat": _any_stat,
    "retire": _retire,
    "second-character": _second,
    "playbook": _playbook,
    "advance": _advance,
    "advance-rest": _advance,
}


def improve(play: Play, who: Pc, number: int, what: Sequence[str] = ()) -> None:
    places = sheet(play, who)
    if not 1 <= number <= len(places):
        raise Refusal(f"{who.name}'s improvements are numbered 1 to {len(places)}.")
    place = places[number - 1]
    if place.taken:
        raise Refusal(f"{who.name} has already taken improvement {number}: {place.improvement.text}")
    play.say("improvement", f"{who.name} improves: {place.improvement.text}", who)
    if not who.improvements_due:
        play.warn(f"{who.name} had no improvement due.")
    if place.late and not late_open(who):
        play.warn(f"That one is still locked. The last six open after {_BEFORE_LATE} of the others.")
    who.improvements_due = max(who.improvements_due - 1, 0)
    who.improvements.append(place.key)
    settling.run(play, place.improvement.effects, sheets.as_cause(who, "an improvement"))
    _ASKS[place.improvement.asks](play, who, place.improvement, what)


def become(play: Play, who: Pc, playbook: Playbook) -> None:
    """Changes someone's playbook.

    It uses up an improvement that is due, unless the change was owed already.
    """
    is_owed = any((offer.kind, offer.who) == (sheets.CHOOSING, who.id) for offer in play.peek(Offer))
    places = [place for place in sheet(play, who) if place.improvement.asks == "playbook"]
    free = [place for place in places if not place.taken]
    if playbook.id == who.playbook or is_owed or not (who.improvements_due and places):
        sheets.change_playbook(play, who, playbook)
    elif free:
        improve(play, who, free[0].number, [playbook.id])
    else:
        sheets.change_playbook(play, who, playbook)
        play.warn(f"{who.name} has taken that improvement before, so the one that is due stays due.")
