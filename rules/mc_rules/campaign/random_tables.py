"""Drawing from the packs' random tables. What is drawn is the MC's, to use or to ignore."""

from collections.abc import Sequence

from mc_rules.campaign import people
from mc_rules.core.dice import Dice
from mc_rules.core.entities import Threat
from mc_rules.core.pack_format import RandomTable
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.words import capital, count, fold

_FAMILIES = "families"
"""The list of names that follow a first name, in a game that has such a list."""


def _drawn(dice: Dice, entries: Sequence[str], taken: Sequence[str] = ()) -> str:
    """Draws an entry, and goes on to the next one if that is `taken`, unless they all are.

    The die is the same whatever is taken, so an entry can be played again after an amendment.
    """
    (face,) = dice(1, len(entries)) if len(entries) > 1 else (1,)
    in_turn = [*entries[face - 1 :], *entries[: face - 1]]
    used = set(map(fold, taken))
    return next((each for each in in_turn if fold(each) not in used), in_turn[0])


def roll(play: Play, table: RandomTable, why: str = "") -> None:
    said = f"{table.name} ({why})" if why else table.name
    if play.dice is None:
        play.foresee(
            f"Rolls on {said}: {count(len(table.entries), 'entry', 'entries')}. {table.text}".strip()
        )
    else:
        play.say("dice", f"{said}: {_drawn(play.dice, table.entries)}", private=True)


def _name(play: Play, dice: Dice) -> str:
    """Draws from the packs' lists of names, or if there are none, from the table `name`."""
    lists = dict(play.content.names)
    families = lists.pop(_FAMILIES, ())
    first_names = [name for names in lists.values() for name in names]
    if not first_names and (table := play.content.tables.get("name")):
        first_names = list(table.entries)
    if not first_names:
        raise Refusal("The packs have no names to draw from. Name someone yourself, with: npc NAME")
    # Sharing no word with anyone keeps each part of the name usable alone on a line.
    taken = [word for name in play.names() for word in (name, *name.split())]
    parts = [_drawn(dice, names, taken) for names in (first_names, families) if names]
    return people.spare_name(play, " ".join(parts))


def _trait(play: Play, dice: Dice, key: str, taken: Sequence[str]) -> str:
    table = play.content.tables.get(key)
    return _drawn(dice, table.entries, taken) if table else ""


def roll_npc(play: Play) -> None:
    """Makes an NPC whose look is their description, and whose want is their impulse."""
    if play.dice is None:
        play.foresee("Makes an NPC with a name, a look and a want. The players are told nothing.")
        return
    others = play.peek(Threat)
    name = _name(play, play.dice)
    look = _trait(play, play.dice, "look", [who.description for who in others])
    want = _trait(play, play.dice, "want", [who.impulse for who in others])
    who = people.introduce(play, play.game.own(Threat)(name=name, description=look, impulse=want))
    about = [f"New NPC: {who.name}", capital(look), f"Wants {want}" if want else ""]
    play.say("threat", ". ".join(filter(None, about)), who, private=True)
