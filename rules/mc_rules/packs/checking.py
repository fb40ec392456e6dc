"""Saying what is wrong with a pack."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from mc_rules.core import limits
from mc_rules.core.entities import Someone
from mc_rules.core.game import Game
from mc_rules.core.pack_format import Content, Effect, Move, Result
from mc_rules.core.words import nearest
from mc_rules.packs import other_words

Mistake = tuple[str, str]
"""Where in a pack a mistake is, and what is wrong."""
_MOST = 200
_UNLISTED_KEYS = ("owned", "attribute", "worked")


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)


def _keys_at(model: type[BaseModel], path: Iterable[int | str]) -> list[str]:
    skip = False
    for part in path:
        if isinstance(part, str) and part in model.model_fields and not skip:
            annotation = model.model_fields[part].annotation
            model, skip = _model_in(annotation) or model, get_args(annotation)[:1] == (str,)
        else:
            skip = False
    return [each.alias or key for key, each in model.model_fields.items() if key not in _UNLISTED_KEYS]


def _meant_entry(path: list[int | str], raw: Mapping[str, Any]) -> str:
    """Returns a hint for an entry that lacks a key, in case its id is a typo for an entry that exists."""
    section = raw.get(str(path[0])) if len(path) == 2 else None
    others = [key for key in section if key != path[1]] if isinstance(section, dict) else []
    near = nearest(str(path[1]), others, cutoff=70) if others else []
    return f" To change an entry that exists, use its id. Nearest: {', '.join(near)}." if near else ""


def _explained(found: ErrorDetails, model: type[BaseModel], raw: Mapping[str, Any]) -> str:
    *path, last = found["loc"] or ("pack",)
    given = str(found["input"])[:40]
    match found["type"]:
        case "extra_forbidden" if last == "effects" and "strong" in _keys_at(model, path):
            return (
                "a move's effects go in one of its results. With no roll, that is `strong`: "
                "write strong.effects = [...]."
            )
        case "extra_forbidden":
            return other_words.unknown(str(last), _keys_at(model, path), "a key here")
        case "model_type" | "dict_type" if shape := other_words.shape((*path, last)):
            return f"this should be a table, such as {shape}, and not {given!r}."
        case "missing" if isinstance(last, int):
            return "this list is too short."
        case "missing":
            return f"the key “{last}” is missing.{_meant_entry(path, raw)}"
        case "literal_error":
            allowed = found["ctx"]["expected"].replace(" or ", ", ").replace("'", "").split(", ")
            return other_words.unknown(given, allowed, "allowed here")
        case "amount":
            return found["msg"]
    expected = (
        found["msg"].replace("tuple", "list").replace("Tuple", "The list").replace("dictionary", "table")
    )
    return f"{expected.split(' or instance')[0]}, not {given!r}."


def explain(error: ValidationError, model: type[BaseModel], raw: Mapping[str, Any]) -> Iterator[Mistake]:
    """Words each of Pydantic's errors for a pack's author. Places in a list count from 1."""
    every = error.errors()
    for found in every[:_MOST]:
        parts = (
            f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in found["loc"] or ("pack",)
        )
        where = "".join(parts).lstrip(".")
        # An effect keeps an amount that is a text under another key than its author wrote.
        yield re.sub(r"\.worked$", ".amount", where), _explained(found, model, raw)
    if len(every) > _MOST:
        yield "pack", f"there are {len(every) - _MOST:,} more mistakes after these."


def _vocabulary(content: Content, game: Game) -> dict[str, list[str]]:
    """Returns every list of names that a pack's entries may refer to."""
    moves = content.moves.values()
    narrowing = [name for move in moves for trait in move.traits for name in trait.moves]
    narrowing += [name for _, name, kind in content.references() if kind == "move or tag"]
    return game.vocabulary(content) | {
        "effect": list(game.effects),
        "trait": list(game.traits),
        "move or tag": [*content.moves, *game.tags, *(tag for move in moves for tag in move.tags)],
        "tag": [*game.tags, *narrowing, *(switch.wards for switch in content.switches.values())],
    }


def broken_references(content: Content, game: Game, lost: Container[str] = ()) -> Iterator[Mistake]:
    """Yields each use of a name that nothing declares. The `lost` names were declared, but wrongly."""
    vocabulary = _vocabulary(content, game)
    for entry, name, kind in (*content.references(), *_uses(content, game)):
        if name and name not in vocabulary[kind] and name not in lost:
            what = {"roll": "stat", "when": "switch"}.get(kind, kind)
            yield entry, other_words.unknown(name[: limits.NAME], vocabulary[kind], f"a known {what}")


def faults(content: Content, game: Game) -> Iterator[Mistake]:
    """Yields each entry whose keys do not go together, or do not suit the game."""
    yield from (*content.faults(), *game.faults(content))
    for key, move in content.moves.items():
        yield from ((f"moves.{key}", what) for what in (*_faults_of(move, game), *_faults_of_words(move)))
    # A switch is turned with `set`, beside the sheet's own fields.
    sheets = [kind for kind in game.entities if issubclass(kind, Someone)]
    taken = {"who", "play", *game.stats, *(field for kind in sheets for field in kind.model_fields)}
    for key in content.switches:
        if key in taken or not re.fullmatch(r"[a-z][\w-]*", key):
            yield f"switches.{key}", "its id must be one word that is not already a field of a sheet."


def _faults_of(move: Move, game: Game) -> Iterator[str]:
    if not move.id or move.id in game.stats or move.id.startswith("custom-"):
        yield "its id cannot be empty, be a stat's name, or start with “custom-”."
    for result in _results_of(move):
        options = move.options if result.options is None else result.options
        if result.picks and not options and "own-options" not in move.tags:
            yield "it has picks but no options to pick from."
        if any(not 1 <= place <= len(options) for place in result.only):
            yield f"`only` names a place past its {len(options)} options."


def _results_of(move: Move) -> list[Result]:
    return move.each() + (move.versus_pc.each() if move.versus_pc else [])


def _faults_of_words(move: Move) -> Iterator[str]:
    for options in (move.options, move.spend, *(result.options or () for result in _results_of(move))):
        words = [option.word for option in options]
        for word in words:
            if words.count(word) > 1:
                yield f"two of its options have the word “{word}”."
            elif word.isdecimal() or not re.fullmatch(r"[\w'-]+", word):
                yield f"an option's word is one word, and no number. “{word}” will not do."


def effect_uses(entry: str, effect: Effect, game: Game) -> Iterator[tuple[str, str, str]]:
    yield entry, effect.do or "nothing", "effect"
    yield entry, effect.lasts or "nothing", "duration"
    if (rule := game.effects.get(effect.do)) and rule.what:
        yield entry, effect.what or "nothing", rule.what


def _uses(content: Content, game: Game) -> Iterator[tuple[str, str, str]]:
    for entry, effect in content.effects():
        yield from effect_uses(entry, effect, game)
    for key, move in content.moves.items():
        entry = f"moves.{key}"
        yield entry, move.like, "move"
        yield from ((entry, tag, "tag") for tag in move.tags)
        for trait in move.traits:
            yield entry, trait.does or "nothing", "trait"
            yield from ((entry, name, "move or tag") for name in trait.moves)
