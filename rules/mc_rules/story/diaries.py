"""A player's own notes. Only they and the MC see them, and they link to nothing."""

from mc_rules.core.entities import Character
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.story import DiaryEntry
from mc_rules.core.words import count

MOST_ENTRIES = 200


def entries_of(world: World, who: Character) -> list[DiaryEntry]:
    """Oldest first."""
    return [each for each in world.state.all(DiaryEntry) if each.who == who.id]


def _numbered(play: Play, who: Character, number: int) -> DiaryEntry:
    found = entries_of(play, who)
    if not 1 <= number <= len(found):
        raise Refusal(f"{who.name}'s diary has {count(len(found), 'note')}, so there is no number {number}.")
    return play.get(found[number - 1].id, DiaryEntry)


def write(play: Play, who: Character, text: str, number: int | None = None) -> None:
    """With a `number`, it replaces that note."""
    if number is not None:
        _numbered(play, who, number).text = text
    elif len(entries_of(play, who)) >= MOST_ENTRIES:
        raise Refusal(f"A diary holds at most {MOST_ENTRIES} notes. Erase one, or add to one.")
    else:
        play.add(DiaryEntry(who=who.id, text=text, session=play.campaign.session))
    place = number or len(entries_of(play, who)) + 1
    play.say("diary", f"{who.name}'s diary, note {place}: {text}", who, private=True)


def erase(play: Play, who: Character, number: int) -> None:
    play.delete(_numbered(play, who, number))
    play.say("diary", f"{who.name}'s diary: note {number} is erased", who, private=True)
