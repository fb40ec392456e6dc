"""A shipped game's content, and the validators of its entities.

Making them takes a sixth of a launch, so they are kept, as bytecode is.
"""

import os
import pickle
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

import pydantic

import mc_content
import mc_rules
from mc_rules.core.entities import Entity
from mc_rules.core.game import Game
from mc_rules.core.pack_format import Content

T = TypeVar("T")

KEPT_IN = Path(mc_content.__file__).parent / "__pycache__"
"""Inside the installed program, so that whoever can write here could change its code anyway."""


def _made_from() -> object:
    """Changes whenever the content could: with its files, the rules that read them, or Pydantic."""
    files = sorted(
        f"{folder}/{name}"
        for package, ending in ((mc_content, ".toml"), (mc_rules, ".py"))
        for folder, _, names in os.walk(package.__path__[0])
        for name in names
        if name.endswith(ending)
    )
    stats = map(os.stat, files)  # `Path` would take three times as long.
    return pydantic.VERSION, files, [(stat.st_mtime_ns, stat.st_size) for stat in stats]


def _kept(name: str, make: Callable[[], T]) -> T:
    path, made_from = KEPT_IN / f"{name}.pickle", _made_from()
    # A copy that is missing, stale or damaged in any way is simply made again.
    with suppress(Exception), path.open("rb") as file:
        if pickle.load(file) == made_from:
            kept: T = pickle.load(file)
            return kept
    made, draft = make(), path.with_suffix(f".{os.getpid()}")
    with suppress(OSError):
        KEPT_IN.mkdir(exist_ok=True)
        draft.write_bytes(pickle.dumps(made_from) + pickle.dumps(made))
        draft.replace(path)
    return made


def _validators(game: Game) -> dict[type[Entity], tuple[Any, Any]]:
    for kind in game.stored.values():
        kind.model_rebuild()
    return {
        kind: (kind.__pydantic_validator__, kind.__pydantic_serializer__) for kind in game.stored.values()
    }


@lru_cache(maxsize=8)
def shipped(game: Game) -> Content:
    if game.source:  # A game from a file is the user's, and may change.
        return mc_rules.load_packs(game)
    content, validators = _kept(game.id, lambda: (mc_rules.load_packs(game), _validators(game)))
    for kind, (validator, serializer) in validators.items():
        kind.__pydantic_validator__, kind.__pydantic_serializer__ = validator, serializer
    return content
