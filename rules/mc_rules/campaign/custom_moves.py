"""Moves that the MC writes during a campaign: custom moves and love letters."""

from collections.abc import Sequence
from itertools import count
from typing import TYPE_CHECKING, Any

from mc_rules.campaign import move_titles, people, sessions
from mc_rules.core import limits
from mc_rules.core.business import Hold, Offer, Roll
from mc_rules.core.entities import Character, CustomMove, Named, Prepared
from mc_rules.core.pack_format import Effect, Move, Option, Result, by_id_or_name
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import exactly, listed, signed, slug
from mc_rules.moves import settling

if TYPE_CHECKING:
    from mc_rules.move_prose import Reading


def _by_band(numbers: Sequence[int], what: str) -> list[int]:
    if len(numbers) > 3:
        raise Refusal(f"Give {what} for 10+, 7–9 and a miss: three numbers at most.")
    return [*numbers, 0, 0, 0][:3]


def _effects_of(world: World, text: str) -> tuple[Effect, ...]:
    if not text:
        return ()
    from mc_rules import move_prose  # Its many patterns would slow the launch.

    return move_prose.effects_of(text, move_prose.Vocabulary.of(world))


def _result(world: World, text: str, picks: int, hold: int, forward: int) -> Result:
    """Makes a band do what its text says outright. Hold or forward that is given as a number overrules it."""
    given = {do: Effect(do=do, amount=n) for do, n in (("hold", hold), ("forward", forward)) if n}
    written = [each for each in _effects_of(world, text) if each.do not in given or each.to != "self"]
    return Result(text=text, picks=picks, effects=(*given.values(), *written))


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
    _require_free(play, name)
    texts = [part.strip() for part in options.split(";") if part.strip()]
    choices = tuple(
        Option(word=(slug(each).split("-")[0] or "option")[:40], text=each, effects=_effects_of(play, each))
        for each in texts
    )
    if any(picks) and not choices:
        raise Refusal('Picks need options to pick from: options="one; another".')
    results = [
        _result(play, said, picked, held, ahead)
        for said, picked, held, ahead in zip(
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


def called(world: World, name: str, reader: int | None = None) -> CustomMove | None:
    """Finds the custom move that has this name, or with a `reader`, their love letter."""
    theirs = (each for each in world.all(CustomMove) if each.move.common and each.letter_to == reader)
    return next((each for each in theirs if exactly(name, [each.move.name])), None)


def name_for(world: World, text: str, reader: int | None = None) -> str:
    """Returns a name for a text that has none, under which it replaces no other text."""
    stem = move_titles.from_its_opening(text) or ("Custom move" if reader is None else "Love letter")
    for number in count(1):
        name = stem if number == 1 else f"{stem[: limits.NAME - 4]} {number}"
        other = called(world, name, reader)
        if not _is_the_games(world, name) and (other is None or other.prose == text):
            break
    return name


def _is_the_games(world: World, name: str) -> bool:
    return bool(exactly(name, by_id_or_name(move for move in world.content.moves.values() if move.common)))


def _require_free(world: World, name: str) -> None:
    if _is_the_games(world, name):
        raise Refusal(f"The game already has a move called {name}.")


def _keep(play: Play, move: Move, who: Character | None, threat: Prepared | None, prose: str = "") -> None:
    """A move that is written again under the same name replaces the old. With `who`, it is a love letter."""
    reader = who.id if who else None
    old = called(play, move.name, reader)
    custom = old or play.add(CustomMove(move=move))
    custom.move, custom.prose = move.model_copy(update={"id": custom.key}), prose
    custom.threat, custom.letter_to = threat.id if threat else None, reader
    if who:
        custom.sealed = True
        letter = people.offer_move(play, who, custom.move)
        letter.text, letter.lasts = f"A love letter for {who.name}: {move.name}", "answered"
    what = f"A love letter for {who.name}" if who else "A custom move"
    play.say(
        "threat", f"{what} is {'rewritten' if old else 'written'}: {move.name}", who, threat, private=True
    )
    if who and sessions.stage(play) == "start":
        sessions.hand_over(play, custom)
    elif who and (unmet := sessions.unmet_in_letter(play, custom)):
        play.warn(f"It names {listed(unmet)}, whom the players have not met. {who.name} will read all of it.")


def write(
    play: Play, name: str, who: Character | None = None, threat: Prepared | None = None, **parts: Any
) -> None:
    move = compose(play, name, **parts)
    _keep(play, move, who, threat)
    if any(_effects_of(play, result.text) for result in move.each()):
        play.say("threat", _understood(play, move), private=True)
    if move.options and not (move.does("hold") or any(result.picks for result in move.each())):
        play.warn(
            "No result gives a pick, so its options will not be offered. Add picks=2,1 for 10+ and 7–9."
        )


def _effect_in_brief(effect: Effect) -> str:
    whose = {"self": "", "mc": "your"}.get(effect.to, "their")
    if effect.do in ("forward", "ongoing") and isinstance(effect.amount, int):
        words = [whose, signed(effect.amount), effect.do]
    elif effect.do == "change" and isinstance(effect.amount, int):
        words = [whose, signed(effect.amount), effect.what]
    elif effect.do == "harm":
        words = ["they take" if whose else "take", str(effect.amount), "harm", "(ap)" if effect.ap else ""]
    elif effect.do != "boon" and effect.what and "amount" not in effect.model_fields_set:
        words = [whose, effect.do, effect.what]
    else:
        words = [whose, effect.do, effect.what, str(effect.amount or "")]
    return " ".join(filter(None, words))


def _result_in_brief(move: Move, result: Result) -> str:
    options = move.options if result.options is None else result.options
    said = list(map(_effect_in_brief, result.effects))
    if result.all:
        said.append(f"all {len(options)}")
    elif result.picks:
        said.append(f"pick {result.picks} of {len(options)}")
    return ", ".join(said) or ("text" if result.text else "nothing")


def _understood(world: World, move: Move) -> str:
    """Says what was understood of a move: its stat, and each band's picks, hold and other effects."""
    if move.stat:
        scale = world.game.scale
        bands = reversed(scale.bands(move.advanced is not None))
        said = [f"roll+{world.game.stat_name(move.stat)}"]
        said += [f"{scale.shown(band)}: {_result_in_brief(move, move.result(band))}" for band in bands]
    else:
        said = ["no roll", *([_result_in_brief(move, move.strong)] if move.strong != Result() else [])]
    if move.spend:
        said.append(f"hold buys 1 of {len(move.spend)}")
    return f"Understood: {' · '.join(said)}"


def _read(world: World, name: str, text: str) -> "Reading":
    from mc_rules import move_prose  # Its many patterns would slow the launch.

    return move_prose.read(name, text, move_prose.Vocabulary.of(world))


def foreseen(world: World, text: str) -> str:
    """Says what would be understood of a move's text."""
    return _understood(world, _read(world, "Move", text).move)


def write_as_prose(
    play: Play, name: str, text: str, who: Character | None = None, threat: Prepared | None = None
) -> None:
    """Writes a move from the text that a book would give, and says what was understood of it."""
    _require_free(play, name)
    reading = _read(play, name, text)
    move = reading.move.model_copy(update={"basis": "homebrew", "group": "custom", "on_take": ()})
    if lasting := reading.move.on_take:  # Nobody takes a custom move, so these happen when it is made.
        strong = move.strong.model_copy(update={"effects": (*move.strong.effects, *lasting)})
        move = move.model_copy(update={"strong": strong})
    old = called(play, name, who.id if who else None)
    _keep(play, move, who, threat or play.find(old.threat if old else None, Prepared), text)
    play.say("threat", _understood(play, move), private=True)
    if reading.unknown_stat:
        play.warn(f"This game has no “{reading.unknown_stat}” to roll. It has {listed(play.game.stats)}.")
    if reading.unread:
        play.warn(f"Kept as text, for you to apply: {' '.join(reading.unread)}")


def unplayed_letters(world: World) -> list[CustomMove]:
    """Lists the love letters that have yet to be answered, whether or not they have been handed over."""
    waiting = {offer.what for offer in world.all(Offer)}
    return [each for each in world.all(CustomMove) if each.letter_to and each.key in waiting]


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
