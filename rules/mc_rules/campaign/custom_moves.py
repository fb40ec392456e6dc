"""Moves that the MC writes during a campaign: custom moves and love letters."""

from collections.abc import Sequence
from typing import Any

from mc_rules.campaign import people, sessions
from mc_rules.core.business import Hold, Offer, Roll
from mc_rules.core.entities import Character, CustomMove, Named, Prepared
from mc_rules.core.pack_format import Effect, Move, Option, Result, by_id_or_name
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import exactly, slug
from mc_rules.moves import settling


def _by_band(numbers: Sequence[int], what: str) -> list[int]:
    if len(numbers) > 3:
        raise Refusal(f"Give {what} for 10+, 7–9 and a miss: three numbers at most.")
    return [*numbers, 0, 0, 0][:3]


def compose(
    play: Play,
    name: str,
    stat: str = "",
    text: str = "",
    strong: str = "",
    weak: str = "",
    miss: str = "",
    options: str = "",
    picks: Sequence[int] = (),
    hold: Sequence[int] = (),
    forward: Sequence[int] = (),
) -> Move:
    if exactly(name, by_id_or_name(move for move in play.content.moves.values() if move.common)):
        raise Refusal(f"The game already has a move called {name}.")
    texts = [part.strip() for part in options.split(";") if part.strip()]
    choices = tuple(Option(word=(slug(each).split("-")[0] or "option")[:40], text=each) for each in texts)
    if any(picks) and not choices:
        raise Refusal('Picks need options to pick from: options="one; another".')
    results = [
        Result(
            text=said,
            picks=count,
            effects=tuple(Effect(do=do, amount=n) for do, n in (("hold", held), ("forward", ahead)) if n),
        )
        for said, count, held, ahead in zip(
            (strong, weak, miss),
            _by_band(picks, "picks"),
            _by_band(hold, "hold"),
            _by_band(forward, "forward"),
            strict=True,
        )
    ]
    return Move(
        name=name, text=text, basis="homebrew", group="custom", stat=stat, options=choices, spend=choices,
        strong=results[0], weak=results[1], miss=results[2],
    )  # fmt: skip


def write(
    play: Play, name: str, who: Character | None = None, threat: Prepared | None = None, **parts: Any
) -> None:
    """Writing a move again under the same name replaces it. With `who`, it is a love letter."""
    move, reader = compose(play, name, **parts), who.id if who else None
    written = (c for c in play.all(CustomMove) if c.move.common and c.letter_to == reader)
    same = (c for c in written if exactly(name, [c.move.name]))
    custom = next(same, None) or play.add(CustomMove(move=move))
    custom.move = move.model_copy(update={"id": custom.key})
    custom.threat, custom.letter_to = threat.id if threat else None, reader
    if who:
        custom.sealed = True
        letter = people.offer_move(play, who, custom.move)
        letter.text, letter.lasts = f"A love letter for {who.name}: {name}", "answered"
    what = f"A love letter for {who.name}" if who else "A custom move"
    play.say("threat", f"{what} is written: {name}", who, threat, private=True)
    if who and sessions.stage(play) == "start":
        sessions.hand_over(play, custom)
    if move.options and not any(result.picks or result.effects for result in move.each()):
        play.warn(
            "No result gives a pick, so its options will not be offered. Add picks=2,1 for 10+ and 7–9."
        )


def sealed_for(world: World, who: Named) -> list[CustomMove]:
    return [each for each in world.all(CustomMove) if each.sealed and each.letter_to == who.id]


def deliver(play: Play, who: Character) -> None:
    """Hands a PC their love letters now, and not as the next session starts."""
    if not (letters := sealed_for(play, who)):
        raise Refusal(f"No love letter is waiting to be handed to {who.name}.")
    for letter in letters:
        sessions.hand_over(play, letter)


def erase(play: Play, custom: CustomMove) -> None:
    play.say("threat", f"The move {custom.move.name} is erased", private=True)
    for roll in play.all(Roll):
        if roll.move == custom.key:
            settling.close(play, roll)
    for who in play.all(Character):
        who.moves = [key for key in who.moves if key != custom.key]
    play.delete(custom, *(offer for offer in play.all(Offer) if offer.what == custom.key))
    play.delete(*(hold for hold in play.all(Hold) if hold.move == custom.key))
