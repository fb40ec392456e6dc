"""Choosing a roll's options."""

from collections.abc import Sequence
from typing import NamedTuple, NoReturn

from mc_rules.core.business import Offer, Pick, Roll
from mc_rules.core.entities import Someone, Threat
from mc_rules.core.pack_format import Effect, Option
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import count, listed, match
from mc_rules.moves import moment, prompts, rolls, settling


class Choice(NamedTuple):
    """An option as it was typed: its place or its word, and the id of its subject."""

    word: str
    subject: int | None = None


def option_at(word: str, options: dict[int, Option]) -> int:
    if not word.isdecimal():
        places = {option.word: place for place, option in options.items()}
        in_text = [n for n, option in options.items() if word.lower() in option.also] or [
            n for n, option in options.items() if word.lower() in option.text.lower().split()
        ]
        known = any(name.startswith(word.lower()) for name in places)
        return in_text[0] if len(in_text) == 1 and not known else match(word, places, "one of the options")
    if len(word) > 3 or int(word) not in options:
        raise Refusal(f"There is no option {word} here. Choose from {listed(map(str, options), 'or')}.")
    return int(word)


def is_for_a_pc(world: World, option: Option) -> bool:
    """Tells whether all that an option does to its subject would be lost on an NPC."""

    def needs_a_pc(effect: Effect) -> bool:
        if effect.do == "boon":
            return world.game.boons[effect.what].needs_a_pc
        return world.game.effects[effect.do].needs_a_pc

    on_the_subject = [effect for effect in option.effects if effect.to == "subject"]
    return bool(on_the_subject) and all(map(needs_a_pc, on_the_subject))


def subject_for(
    play: Play, option: Option, named: int | None, target: int | None, also: Sequence[Effect] = ()
) -> int | None:
    """Returns whom an option is about.

    If it is about nobody, any name but the `target` is left out with a warning. `also` is whatever else runs
    with the option, and might fall on that person.
    """
    is_used = option.subject != "none" or any(each.to == "subject" for each in (*option.effects, *also))
    if is_used and play.find(named, Threat) and is_for_a_pc(play, option):
        play.warn(f"“{option.text}” is for a PC, so it does nothing for {play.name(named)}.")
    if is_used or named in (None, target):
        return named
    play.warn(f"“{option.text}” is about nobody in particular, so {play.name(named)} is left out of it.")
    return None


def _takes(world: World, roll: Roll, choices: int) -> int:
    """Returns how many picks the roll takes. Where every option applies anyway, all of them may be named."""
    every = rolls.result_of(world, roll).all and choices == len(rolls.options_of(world, roll))
    return choices if every else rolls.picks_allowed(world, roll)


def _has_word(options: dict[int, Option], word: str) -> bool:
    return any(option.word == word.lower() for option in options.values())


def _open_to(play: Play, who: Someone | None, number: int | None) -> tuple[list[Roll], list[Offer]]:
    """Lists the open rolls and the waiting choices that a `pick` may mean, the likeliest first."""
    found = settling.within_reach(play, rolls.open_rolls(play)[::-1], who, number)
    waiting = settling.within_reach(play, prompts.choices(play), who, number)
    if who is None:
        return found, waiting
    theirs = [
        roll for roll in found if roll.other == who.id and rolls.result_of(play, roll).chooser == "target"
    ]
    found = [roll for roll in found if roll.who == who.id] + theirs
    waiting = [offer for offer in waiting if offer.involves(who.id)]
    if any(moment.is_current(play, each) for each in (*found, *waiting)):
        found = [roll for roll in found if moment.is_current(play, roll)]
        waiting = [offer for offer in waiting if moment.is_current(play, offer)]
    return found, waiting


def _refuse_with_nothing_open(play: Play, who: Someone | None, number: int | None) -> NoReturn:
    if who:
        raise Refusal(f"{who.name} has no open roll to pick for.")
    if number is not None:
        raise Refusal(f"No roll numbered {number} is open to pick for.")
    earlier = [*rolls.open_rolls(play)[::-1], *prompts.choices(play)]
    settling.refuse_for_the_earlier(play, earlier, "pick OPTION for={}")
    raise Refusal("No roll is open to pick for.")


def _roll_to_pick(play: Play, who: Someone | None, number: int | None, choices: Sequence[Choice]) -> Roll:
    """Finds the roll that a `pick` is for.

    An open roll comes before a choice that waits, unless a word names an option of that choice alone.
    """
    found, waiting = _open_to(play, who, number)
    taking = next((roll for roll in found if _takes(play, roll, len(choices))), None)
    if choices and not (taking and _has_word(rolls.options_of(play, taking), choices[0].word)):
        named = [offer for offer in waiting if _has_word(prompts.options_of(play, offer), choices[0].word)]
        if named or (waiting and not taking):
            return prompts.take_up(play, (named or waiting)[0])
    if found:
        return taking or found[0]
    if waiting:
        raise Refusal("Say which option, by number or by word: pick 1.")
    _refuse_with_nothing_open(play, who, number)


def _chooser_id(world: World, roll: Roll) -> int | None:
    return {"player": roll.who, "target": roll.other, "mc": None}[rolls.result_of(world, roll).chooser]


def _other_half(world: World, roll: Roll) -> Roll | None:
    """Finds the other roll of an exchange, where it leaves its pick to the same person."""
    for other in rolls.open_rolls(world):
        is_alongside = other.id != roll.id and roll.clash is not None and other.clash == roll.clash
        has_the_same_chooser = _chooser_id(world, other) == _chooser_id(world, roll)
        if is_alongside and has_the_same_chooser and rolls.picks_allowed(world, other):
            return other
    return None


def _answers_a_sheet(play: Play, who: Someone | None, word: str) -> bool:
    """Lets a word that is no option of any roll say which condition to mark, or the like."""
    found, waiting = _open_to(play, who, None)
    offered = [rolls.options_of(play, roll) for roll in (*found, *map(prompts.as_roll, waiting))]
    return not any(_has_word(options, word) for options in offered) and play.game.pick_on_sheet(
        play, who, word
    )


def pick(
    play: Play, choices: Sequence[Choice] = (), who: Someone | None = None, number: int | None = None
) -> None:
    """Picks for a roll. Someone who picks for both rolls of an exchange fills one, and then the other."""
    if len(choices) == 1 and number is None and _answers_a_sheet(play, who, choices[0].word):
        return
    roll = _roll_to_pick(play, who, number, choices)
    other, allowed = _other_half(play, roll), rolls.picks_allowed(play, roll)
    further = prompts.from_the_same_list(play, roll)
    if further and 0 < allowed < len(choices):  # The rest are a second chooser's.
        _pick_for(play, roll, choices[:allowed])
        _pick_for(play, prompts.take_up(play, further), choices[allowed:])
    elif other is None or number is not None or not choices or not allowed:
        _pick_for(play, roll, choices)
    elif len(choices) > allowed:
        _pick_for(play, roll, choices[:allowed])
        _pick_for(play, other, choices[allowed:])
    else:
        _pick_for(play, other if roll.picks and not other.picks else roll, choices)


def _pick_for(play: Play, roll: Roll, choices: Sequence[Choice]) -> None:
    """Records picks for one roll.

    Questions add to those already asked. Any other picks replace the earlier ones.
    """
    allowed, earlier = _takes(play, roll, len(choices)), roll.picks
    are_questions = rolls.asks_questions(play, roll)
    if not allowed:
        raise Refusal(f"{rolls.summary(play, roll)}. That has nothing to pick. Settle it with: ok.")
    if not choices and (are_questions or not earlier):
        raise Refusal("Say which options, by number or by word: pick 1 3.")
    _require_room(play, roll, len(choices), allowed)
    new = _read_picks(play, roll, choices)
    asked = earlier if are_questions else []
    roll.picks = [*asked, *(each for each in new if each.place not in dict(asked))]
    if asked and roll.picks == asked:
        raise Refusal("That has been asked already.")
    _require_room(play, roll, len(roll.picks), allowed)
    _check_subjects(play, roll)
    options = rolls.options_of(play, roll)
    lost = [f"“{options[at].text}”" for at, _ in earlier if at in options and at not in dict(roll.picks)]
    settling.say_picks(play, roll, f" (no longer {listed(lost)})" if lost else "", asked)
    if not rolls.picks_allowed(play, roll):
        roll.picks = []
    if roll.clash is not None:
        settling.forecast(play, roll)
    elif not are_questions or len(roll.picks) >= rolls.picks_allowed(play, roll):
        settling.settle(play, roll)


def _require_room(play: Play, roll: Roll, picks: int, allowed: int) -> None:
    if picks > allowed:
        raise Refusal(f"{rolls.summary(play, roll)}. That allows {count(allowed, 'pick')}, not {picks}.")


def _read_picks(play: Play, roll: Roll, choices: Sequence[Choice]) -> list[Pick]:
    options, picks = rolls.options_of(play, roll), []
    for choice in choices:
        place = option_at(choice.word, options)
        picks.append(Pick(place, subject_for(play, options[place], choice.subject, roll.other)))
    if len(dict(picks)) < len(picks):
        raise Refusal("An option can be picked only once a roll.")
    return picks


def _check_subjects(play: Play, roll: Roll) -> None:
    for option, made in rolls.picked(play, roll):
        if option.subject == "required" and made.subject in (None, roll.who):
            raise Refusal(f"Option {made.place} is about someone else. Say who: {made.place}:NAME.")
        among = play.game.subjects(play, roll, option)
        if among and made.subject not in (None, *among):
            play.warn(f"{play.name(made.subject)} is not in this fight, so option {made.place} does nothing.")
