"""Stakes: the questions that the MC wants play to answer. With no owner, one is the campaign's own."""

from mc_rules.core.entities import Named, Owner
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal


def _say(play: Play, who: Named | None, text: str) -> None:
    play.say("threat", text, who, private=True)


def _holder(play: Play, who: Named | None, place: int) -> Owner:
    owner = who or play.campaign
    if not 1 <= place <= len(owner.stakes):
        name = who.name if who else "The campaign"
        raise Refusal(f"{name} has {len(owner.stakes)} open stakes, so there is no number {place}.")
    return owner


def add(play: Play, text: str, who: Named | None = None) -> None:
    (who or play.campaign).stakes.append(text)
    _say(play, who, f"At stake with {who.name}: {text}" if who else f"At stake: {text}")


def reword(play: Play, place: int, text: str, who: Named | None = None) -> None:
    _holder(play, who, place).stakes[place - 1] = text
    _say(play, who, f"Stakes question {place} now reads: {text}")


def answer(play: Play, place: int, text: str = "", who: Named | None = None) -> None:
    question = _holder(play, who, place).stakes.pop(place - 1)
    opening = f"Answered, for {who.name}" if who else "Answered"
    _say(play, who, f"{opening}: {question} {text}".rstrip())
