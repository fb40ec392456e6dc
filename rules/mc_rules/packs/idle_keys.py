"""Keys that are spelled rightly and will do nothing where they stand. A pack with these still loads."""

import re
from collections.abc import Iterator

from mc_rules.core.game import Game
from mc_rules.core.pack_format import Content, Move, Result

Idle = tuple[str, str]
"""An entry, and what in it will have no effect."""
_OF_SOME_EFFECTS = ("what", "max", "lasts")
_ASKS_FOR_A_PICK = re.compile(r"\b(choose|pick|ask)s? (one|two|three|\d)", re.IGNORECASE)
_OF_A_PICK = ("optional", "chooser", "mirrored", "only", "options")


def _in_result(band: str, result: Result, move: Move) -> Iterator[str]:
    if result.all and result.picks:
        yield f"`{band}.picks` has no effect, since `all` applies every option."
    if not (result.picks or result.all):
        given = (key for key in _OF_A_PICK if key in result.model_fields_set and getattr(result, key))
        yield from (f"`{band}.{key}` has no effect without `picks`." for key in given)
    if result.on_spend and not move.does("hold"):
        yield f"`{band}.on_spend` has no effect, since the move gives no hold."


def _in_options(move: Move, results: dict[str, Result]) -> Iterator[str]:
    every = move.each() + (move.versus_pc.each() if move.versus_pc else [])
    if move.options and not any(result.picks or result.all for result in every):
        asking = [band for band, result in results.items() if _ASKS_FOR_A_PICK.search(result.text)]
        if any(option.effects for option in move.options):
            yield "the effects of its `options` never happen, since no result has `picks` or `all`."
        elif asking and not move.spend:
            written = f'{asking[0]} = {{ text = "…", picks = 1 }}'
            yield f"its `options` are never offered, since no result has `picks`. Write {written}."
    if move.spend and not move.does("hold"):
        yield "`spend` has no effect, since the move gives no hold."


def _in_traits(move: Move) -> Iterator[str]:
    if move.common and (move.traits or move.on_take):
        key = "traits" if move.traits else "on_take"
        yield f"`{key}` has no effect in the group “{move.group}”, whose moves nobody takes."
    for trait in move.traits:
        for key in ("instead_of", "optional"):
            if getattr(trait, key) and trait.does != "swap":
                yield f"`{key}` has no effect on the trait “{trait.does}”. It is for a swap."


def _in_move(move: Move, is_followed: bool) -> Iterator[str]:
    """Yields what is idle in a move. One that `is_followed` takes another's band, and so needs no roll."""
    results = dict(zip(("strong", "weak", "miss", "advanced"), move.each(), strict=False))
    for band, result in results.items():
        if band != "strong" and result != Result() and not (move.stat or is_followed):
            yield f"`{band}` has no effect, since the move has no `stat` to roll."
    if move.versus_pc and move.target == "none":
        yield "`versus_pc` has no effect, since the move takes no target."
    yield from _in_traits(move)
    yield from _in_options(move, results)
    for band, result in results.items():
        yield from _in_result(band, result, move)


def _all(content: Content, game: Game, used: set[tuple[str, str]]) -> Iterator[Idle]:
    followed = {effect.what for _, effect in content.effects() if effect.do == "use"}
    for key, move in content.moves.items():
        yield from ((f"moves.{key}", what) for what in _in_move(move, key in followed))
    for entry, effect in content.effects():
        rule = game.effects[effect.do]
        for key in sorted(effect.model_fields_set.intersection(_OF_SOME_EFFECTS)):
            if not (f"`{key}`" in rule.text or (effect.do, key) in used or (key == "what" and rule.what)):
                yield entry, f"`{key}` means nothing to the effect “{effect.do}”."
    yield from content.idle_keys()


def idle_keys(content: Content, game: Game, shipped: Content | None = None) -> list[Idle]:
    """Returns each key that will have no effect, with its entry.

    Whatever the `shipped` pack does is taken to be meant, since a game's own rules may read it.
    """
    effects = [effect for _, effect in shipped.effects()] if shipped else []
    used = {(effect.do, key) for effect in effects for key in effect.model_fields_set}
    known = set(_all(shipped, game, used)) if shipped else set()
    return [each for each in dict.fromkeys(_all(content, game, used)) if each not in known]
