"""A move's card: each band's text and numbers, its lists, its 12+ and the moves that follow from it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mc_console.view.common.events import band_tone
from mc_console.view.common.rows import BLANK, Row, Span, fit, hint, row
from mc_rules.core.business import Roll
from mc_rules.core.dice import Band, Thrown
from mc_rules.core.pack_format import Effect, Move, Option, Result, Results
from mc_rules.core.state import World
from mc_rules.core.words import fold, listed, signed
from mc_rules.moves.rolls import high_is_bad

_BANDS: tuple[Band, ...] = ("10+", "7-9", "miss")


def roll_in_words(world: World, move: Move) -> str:
    name = world.game.stat_name
    added = "".join([f"+{name(move.stat)}", *(f"+{name(key)}" for key in move.plus)])
    taken = "".join(f"−{name(key)}" for key in move.minus)
    bonus = signed(move.modifier) if move.modifier else ""
    edge = f", with {move.edge}" if move.edge else ""
    return f"Roll{added}{taken}{bonus}{edge}."


def _figure(world: World, effect: Effect) -> str:
    """Words what an effect gives, to follow "You" or "They". Blank for one that has no number."""
    game = world.game
    amount = f"({effect.worked})" if effect.worked else str(effect.amount)
    with_a_sign = f"+{amount}" if effect.worked else signed(effect.amount)
    if effect.do == "boon":
        kind = game.boons[effect.what].wording
        return f"get {kind.format(with_a_sign)}" if "{}" in kind else ""
    return game.effects[effect.do].card.format(
        amount=amount,
        signed=with_a_sign,
        what=game.stat_name(effect.what),
        the_other="them" if effect.to == "self" else "you",
    )


def _sentence(world: World, effect: Effect, figure: str) -> str:
    if effect.to == "mc":
        return f"The {world.game.mc} holds {effect.worked or effect.amount}" if effect.do == "hold" else ""
    return f"{'You' if effect.to == 'self' else 'They'} {figure}"


def numbers(world: World, result: Result) -> list[str]:
    """Says in sentences who chooses how many, and each figure that the band's own text does not give."""
    chooser = {"player": "You choose", "target": "They choose", "mc": f"The {world.game.mc} chooses"}
    found = []
    if result.picks and not result.all:
        found.append(f"{chooser[result.chooser]} {'up to ' if result.optional else ''}{result.picks}")
    for effects, when in ((result.effects, ""), (result.on_spend, " when it is spent")):
        for effect in effects:
            figure = _figure(world, effect)
            if figure and not _is_said(figure, result.text) and (said := _sentence(world, effect, figure)):
                found.append(said + when)
    return found


def _is_said(figure: str, text: str) -> bool:
    """Tells whether a text has a figure already, with whatever verb before it.

    The verb may stand for its sign, as "pay 1 keep" does for "−1 keep".
    """
    verb, _, rest = figure.partition(" ")
    amount = rest if " " in rest else f"{verb} {rest}"
    amount, text = fold(amount), fold(text).replace("holds ", "hold ")
    unsigned = amount.lstrip("+-−")
    return amount in text or f" {unsigned}" in text


def _open_options(move: Move, result: Result) -> dict[int, Option]:
    options = move.options if result.options is None else result.options
    return {n: option for n, option in enumerate(options, 1) if not result.only or n in result.only}


def _listed(options: dict[int, Option], indent: int = 2) -> list[Row]:
    return [
        row(Span(f"{' ' * indent}{n} ", "dim"), option.text, hang=indent + 2) for n, option in options.items()
    ]


def _band(world: World, move: Move, result: Result, band: Band | None, lead: str = "") -> list[Row]:
    """Draws one result, with any list of its own under it.

    With no `band`, it is that of a move with no roll.
    """
    figures = numbers(world, result)
    scale, options = world.game.scale, _open_options(move, result)
    indent = max(len(scale.shown(each)) for each in scale.bands(True)) + 1 if band else 0
    if result.all and len(options) > 1:
        figures.insert(0, "Both apply" if len(options) == 2 else f"All {len(options)} apply")
    if result.only and result.options is None and not result.all:
        places = listed(map(str, options))
        figures.append(
            f"Only options {places} are open" if len(options) > 1 else f"Only option {places} is open"
        )
    if not (result.text or figures):
        return _listed(options, indent) if result.options else []
    said = ". ".join(figures)
    head = row(
        Span(fit(scale.shown(band), indent), band_tone(band, high_is_bad(move))) if band else None,
        Span(lead, "dim") if lead else None,
        result.text + (" " if result.text and said else ""),
        Span(f"{said}.", "accent") if said else None,
        hang=indent,
    )
    return [head, *(_listed(options, indent or 2) if result.options else ())]


def _as_played(world: World, move: Move, own: Result, band: Band) -> Result:
    """Returns a result with whatever the game adds to every roll in that band."""
    roll = Roll(who=0, move=move.id, band=band, total=None, thrown=Thrown(band, ()) if move.stat else None)
    return world.game.result(world, roll, own)


def _twelve(world: World, move: Move) -> list[Row]:
    own = world.game.advanced(move)
    if own is None and "12+" not in world.game.scale.bands():
        return []
    result = _as_played(world, move, own or move.strong, "12+")
    if own is None and result == _as_played(world, move, move.strong, "10+"):
        return []
    return _band(world, move, result, "12+", "Once advanced: " if move.advances_with else "")


def _chooses_from_the_list(result: Result) -> bool:
    return bool(result.picks or result.all) and result.options is None


def _each_result(
    world: World, move: Move, results: Results, bands: Sequence[Band]
) -> dict[Band | None, Result]:
    """Returns the result of each band. A move with no roll has one result, and no band."""
    if move.stat or any(results.result(band) != Result() for band in ("7-9", "miss")):
        return {band: _as_played(world, move, results.result(band), band) for band in bands}
    if "own-options" in move.tags:  # How many there are to choose depends on the sheet.
        return {None: results.strong.model_copy(update={"picks": 0})}
    return {None: results.strong}


def _results(world: World, move: Move, results: Results, bands: Sequence[Band]) -> list[Row]:
    """Draws the bands, with the move's own list under the last one that chooses from it."""
    every = _each_result(world, move, results, bands)
    choosing = [band for band, result in every.items() if _chooses_from_the_list(result)]
    offered = {place for band in choosing for place in _open_options(move, every[band])}
    options = dict(enumerate(move.options, 1))
    found = []
    for band, result in every.items():
        found += _band(world, move, result, band)
        if choosing and band == choosing[-1]:
            found += _listed({place: options[place] for place in options if place in offered})
    is_for_pcs = move.versus_pc is not None and any(map(_chooses_from_the_list, move.versus_pc.each()))
    if not choosing and results is move and not is_for_pcs:
        found += _listed(options)
    return found


def _spending(move: Move) -> list[Row]:
    """Lists what hold buys.

    Where the subject may spend the hold too, what only its holder may buy is listed apart.
    """
    options = dict(enumerate(move.spend, 1))
    own = {n: o for n, o in options.items() if any(effect.do == "holder-only" for effect in o.effects)}
    if "shared-hold" not in move.tags or not own:
        return [hint("Each hold buys one of these:"), *_listed(options)] if options else []
    rest = {n: option for n, option in options.items() if n not in own}
    return [
        *([hint("The subject uses up 1 hold with each of these:"), *_listed(rest)] if rest else []),
        hint("Only the holder spends hold on these:"),
        *_listed(own),
    ]


def own_rows(world: World, move: Move, bands: Sequence[Band] | None = None) -> list[Row]:
    """Draws one move. If another move leads to it, `bands` are the only ones in which it can be reached."""
    found = [row(move.text)] if move.text else []
    if move.costs and bands is None:
        costs = listed(f"{amount} {key}" for key, amount in move.costs.items())
        found.append(row(Span(f"Costs {costs}.", "accent")))
    usual = [band for band in _BANDS if band in (bands or _BANDS) and band in world.game.scale.bands()]
    usual = usual or ["10+"]
    results = _results(world, move, move, usual)
    twelve = _twelve(world, move) if (bands is None or "12+" in bands) and move.stat else []
    # The best result comes first, unless it has yet to be earned.
    found += [*results, *twelve] if move.advances_with else [*twelve, *results]
    if move.versus_pc:
        found += [hint("Against a PC:"), *_results(world, move, move.versus_pc, usual)]
    return found + (_spending(move) if move.spend != move.options else [])


class FollowUp(NamedTuple):
    move: Move
    bands: list[Band] | None
    """The bands in which it is reached, or None if it is made afresh."""


def _led_to(move: Move) -> Iterator[tuple[Effect, Band]]:
    every: list[Band] = [*_BANDS, "12+"] if move.advanced else list(_BANDS)
    for results in filter(None, (move, move.versus_pc)):
        for band in every:
            result = results.result(band)
            options = _open_options(move, result).values() if result.picks or result.all else ()
            for effect in (*result.effects, *(e for o in options for e in o.effects + o.otherwise)):
                yield effect, band
    yield from ((effect, "10+") for option in move.spend for effect in option.effects)


def follow_ups(world: World, move: Move) -> list[FollowUp]:
    """Lists every move that this one leads to with no further roll, or that its pack names, at any depth."""
    found = {move.id: FollowUp(move, None)}
    queue = [move]
    for each in queue:
        reached: dict[str, list[Band] | None] = dict.fromkeys(each.follow_ups)
        for effect, band in _led_to(each):
            if effect.do in ("use", "ask"):
                reached[effect.what] = [
                    *(reached.get(effect.what) or ()),
                    band if effect.do == "use" else "10+",
                ]
        for key in (key for key in reached if key not in found):
            found[key] = FollowUp(world.move(key), reached[key])
            queue.append(world.move(key))
    return list(found.values())[1:]


def rows(world: World, move: Move) -> list[Row]:
    found = own_rows(world, move)
    for each in follow_ups(world, move):
        found += [BLANK, row(Span("Leads to: ", "dim"), Span(each.move.name, "name"))]
        found += own_rows(world, each.move, each.bands)
    return found


def wording(move: Move) -> str:
    """Returns the words of a move's results and lists, by which a search finds it."""
    results = [*move.each(), *(move.versus_pc.each() if move.versus_pc else ())]
    options = [*move.options, *move.spend, *(option for each in results for option in each.options or ())]
    return " ".join([*(each.text for each in results), *(f"{o.word} {o.text}" for o in options)])
