"""Reading packs: the shipped one first, then each homebrew pack laid over it by id."""

import pickle
import re
from collections.abc import Iterable, Iterator
from copy import deepcopy
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import tomli  # The same parser as tomllib, compiled, so that an edited pack reloads quickly.

import mc_content
from mc_rules.core.game import Game
from mc_rules.core.pack_format import Content, PackModel
from mc_rules.core.refusals import PackError, Refusal
from mc_rules.core.words import caseless, clean
from mc_rules.packs import shorthand
from mc_rules.packs.checking import Mistake, broken_references, faults
from mc_rules.packs.salvaging import Salvage
from mc_rules.packs.sources import Source, files_of, read_source, text_of

Raw = dict[str, Any]

_COPIED_BY_LIKE = (
    "stat", "target", "tags", "options", "spend", "strong", "weak", "miss", "advanced", "versus_pc",
    "advances_with", "plus", "minus", "costs", "modifier", "edge",
)  # fmt: skip
_FENCE = re.compile(r"\A(\s*)```\w*|\n```\s*\Z")
_NOT_OF_ENTRIES = ("experience", "session", "rolls", "shifts", "lookups")
_ONLY_SHOWN = ("name", "text", "party")
_NAME_AN_ID = frozenset({"game", "like"})


def shipped(game: Game) -> Path:
    return Path(mc_content.__file__).parent / game.id


def _shipped_source(folder: Path) -> Source:
    """Reads a shipped pack, whose files are known to be UTF-8 and in lower case."""
    return Source(
        folder, {str(file.relative_to(folder)): file.read_text("utf-8") for file in files_of(folder)}
    )


@cache
def _pickled(text: str) -> bytes:
    """Returns a shipped file in a form that is far quicker to read again when homebrew changes."""
    return pickle.dumps(tomli.loads(text))


def _parts(annotation: Any) -> Iterator[Any]:
    """Yields a type, and every type that it is made of."""
    yield annotation
    for argument in get_args(annotation):
        yield from _parts(argument)


@cache
def _keys_with_listed_words(model: type[PackModel]) -> frozenset[str]:
    """Returns the keys, at any depth, whose value is a word from a fixed list."""
    keys = set(_NAME_AN_ID)
    for key, field in model.model_fields.items():
        for part in _parts(field.annotation):
            if get_origin(part) is Literal:
                keys.add(key)
            elif not get_origin(part) and isinstance(part, type) and issubclass(part, PackModel):
                keys |= _keys_with_listed_words(part)
    return frozenset(keys)


def read_file(file: Path, model: type[Content] = Content) -> Raw:
    return parsed(text_of(file), file, model)


def parsed(text: str, file: Path, model: type[Content] = Content) -> Raw:
    """Returns a homebrew file's data, with its keys and the listed words of `model` in lower case."""
    # What is copied from a web page may come in a code fence, and with spaces that do not break.
    text = _FENCE.sub(r"\1", text.replace("\xa0", " "))
    try:
        folded: Raw = _folded(tomli.loads(text), _keys_with_listed_words(model))
    except (ValueError, RecursionError) as error:
        raise PackError([clean(f"{file}: this is not valid TOML: {error}.{_hint(text, error)}")]) from error
    except Refusal as refusal:
        raise PackError([f"{file}: {refusal}"]) from refusal
    return folded


def _hint(text: str, error: Exception) -> str:
    """Quotes the line at which the parser stopped, and points out curly quotes in it."""
    place = re.search(r"at line (\d+)", str(error))
    line = text.split("\n")[int(place[1]) - 1].strip() if place else ""
    curly = ' Use straight quotes (") around text.' if re.search(r"[=\[,] *[“‘]", line) else ""
    return f"{curly} The line is: {line[:80]}" if line else ""


def _folded(value: Any, listed: frozenset[str], path: tuple[str, ...] = ()) -> Any:
    """Returns a pack's data with its keys, and the values of the keys in `listed`, in lower case."""
    if isinstance(value, dict):
        keys: dict[str, str] = {}
        for name in value:
            if keys.setdefault(key := caseless(clean(name)), name) != name:
                raise Refusal(
                    f"{'.'.join((*path, key))}: this key is given twice, in different letter cases."
                )
        return {key: _folded(value[name], listed, (*path, key)) for key, name in keys.items()}
    if isinstance(value, list):
        return [_folded(item, listed, path) for item in value]
    from_a_list = isinstance(value, str) and path[-1] in listed and path[0] != "names"
    # The first key inside a section is an id of the pack's choosing, which may be any word.
    from_a_list = from_a_list and len(path) != 2 and "starts_with" not in path
    return caseless(value) if from_a_list else value


def _merged(under: Any, over: Any) -> Any:
    if not (isinstance(under, dict) and isinstance(over, dict)):
        return over
    return {**under, **{key: _merged(under.get(key), value) for key, value in over.items()}}


def _added(under: Any, over: Any) -> Any:
    """Merges two tables and lets their lists grow, so that a new phrase leaves the old ones working."""
    if isinstance(under, dict) and isinstance(over, dict):
        return {**under, **{key: _added(under.get(key), value) for key, value in over.items()}}
    if isinstance(under, list) and isinstance(over, list):
        return under + [each for each in over if each not in under]
    return over


def _entries(raw: Raw) -> Iterable[tuple[str, str, Any]]:
    for section, entries in raw.items():
        if isinstance(entries, dict):
            yield from ((section, key, entry) for key, entry in entries.items())


class _Layers:
    """The packs read so far, and the file that last touched each entry."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.raw: Raw = {}
        self.files: dict[str, Path] = {}
        self.last = Path()
        self.mistakes: list[str] = []
        """What has been found wrong so far. Reading goes on, so that one run names all that it can."""
        self.lost: set[str] = set()
        """The names that were declared wrongly, and so are no mistake to use."""
        self.has_homebrew = False
        self.is_whole = True
        """Whether every file could be read. If not, any name may be in one that could not."""

    def lay(self, pack: Source, homebrew: bool) -> None:
        for file, text in pack.files():
            try:
                raw = parsed(text, file, self.game.content) if homebrew else pickle.loads(_pickled(text))
                self.lay_file(file, raw, homebrew)
            except PackError as error:
                self.mistakes += error.mistakes
                self.is_whole = False

    def lay_file(self, file: Path, raw: Raw, homebrew: bool) -> None:
        self.last = file
        self.has_homebrew |= homebrew
        if isinstance(raw.get("game"), dict):
            raise PackError([f"{file}: this is a game, and no pack. Start one with: new SAVE --game FILE."])
        if raw.get("game", self.game.id) != self.game.id:
            raise PackError(
                [f"{file}: this pack is for “{clean(str(raw['game']))[:60]}”, not {self.game.id}."]
            )
        if homebrew or "fields" in raw:
            shorthand.spell_out(raw, self.raw)
        if homebrew:
            self._keep_own_fields(file, raw)
        self.files |= dict.fromkeys(raw, file)
        if "talk" in raw:
            self.raw["talk"] = _added(self.raw.get("talk"), raw.pop("talk"))
        for section, key, entry in _entries(raw):
            self.files[f"{section}.{key}"] = file
            if isinstance(entry, dict) and section not in _NOT_OF_ENTRIES:
                entry["id"] = key
                known = self.raw.get(section)
                if homebrew and not (isinstance(known, dict) and key in known):
                    entry.setdefault("basis", "homebrew")
        self.raw = _merged(self.raw, raw)

    def _keep_own_fields(self, file: Path, raw: Raw) -> None:
        """Notes any change to what a game's own field holds, since its rules and its saves rely on that."""
        for section, key, entry in _entries(raw):
            own = known.get(key) if isinstance(known := self.raw.get(section), dict) else None
            if not (isinstance(own, dict) and "attribute" in own and isinstance(entry, dict)):
                continue
            for changed in [
                each for each in entry if each not in _ONLY_SHOWN and entry[each] != own.get(each)
            ]:
                what = f"the game itself keeps this field, so a pack cannot change its `{changed}`."
                self.mistakes.append(clean(f"{file}: {section}.{key}: {what}"))
                del entry[changed]

    def mistake(self, where: str, what: str) -> str:
        entry = ".".join(re.split(r"[.\[]", where)[:2])
        return clean(f"{self.files.get(entry) or self.files.get(where, self.last)}: {where}: {what}")

    def _in_what_is_sound(self, salvage: Salvage[Content], content: Content) -> list[Mistake]:
        """Returns the mistakes that only show once the entries are read together."""
        salvage.lost |= self.lost
        try:
            found = [*broken_references(content, self.game, salvage.lost), *faults(content, self.game)]
        except LookupError:
            if not salvage.mistakes:
                raise
            return []  # The game's own checks reached for an entry that had to be left out.
        return [each for each in found if not salvage.is_echo(each)]

    def content(self) -> Content:
        """Returns the checked content, or raises `PackError` with every mistake that can be found."""
        salvage = Salvage(self.game.content, self._completed())
        found = salvage.mistakes
        # A section that is no table has replaced all that earlier packs had in it.
        is_whole = self.is_whole and not any(where in self.game.content.model_fields for where, _ in found)
        # The tests read the shipped entries together, so that a launch need not.
        if salvage.value and is_whole and self.has_homebrew:
            found = [*found, *self._in_what_is_sound(salvage, salvage.value)]
        self.mistakes += [self.mistake(*each) for each in dict.fromkeys(found)]
        if self.mistakes or salvage.value is None:
            raise PackError(self.mistakes)
        return salvage.value

    def _moves_with_likes(self) -> Raw:
        """Returns every move, filled in from the one that it is `like`."""
        moves = {key: move for section, key, move in _entries(self.raw) if section == "moves"}
        models = {
            key: like
            for key, move in moves.items()
            if isinstance(move, dict)
            and isinstance(like := move.get("like"), str)
            and isinstance(moves.get(like), dict)
        }
        for key in self._in_order(models):
            model = moves[models[key]]
            moves[key] = _merged({each: model[each] for each in _COPIED_BY_LIKE if each in model}, moves[key])
        return moves

    def _in_order(self, models: dict[str, str]) -> list[str]:
        """Returns the moves that are `like` another, each after its model. A circle is noted and left out."""
        sorter = TopologicalSorter({key: [like] for key, like in models.items()})
        try:
            sorter.prepare()
        except CycleError as error:
            circle = error.args[1][::-1]
            shown = " → ".join(circle if len(circle) < 9 else [*circle[:6], "…", circle[-1]])
            self.mistakes.append(
                self.mistake(f"moves.{circle[0]}", f"`like` goes round in a circle: {shown}.")
            )
        order: list[str] = []
        while ready := sorter.get_ready():
            order += ready
            sorter.done(*ready)
        return [key for key in order if key in models]

    def _completed(self) -> Raw:
        moves = self._moves_with_likes()
        owned = [group for group, access in self.game.groups.items() if access != "everyone"]
        for key, move in moves.items():
            if isinstance(move, dict):
                moves[key] = {**move, "owned": caseless(str(move.get("group"))) in owned}
        return {**self.raw, "moves": moves} if moves else self.raw


def load_packs(game: Game, packs: Iterable[Path | Source] = (), lost: Iterable[str] = ()) -> Content:
    """Returns a game's content with homebrew `packs` laid over it in order, or raises `PackError`.

    `lost` are names that the game's own file declares wrongly, so that using one is no further mistake.
    """
    if not packs and game.checked:
        return game.checked
    layers = _Layers(game)
    layers.lost = set(lost)
    for name in game.built_on:
        layers.lay(_shipped_source(shipped(game).with_name(name)), homebrew=False)
    if game.source:
        layers.lay_file(*deepcopy(game.source), homebrew=True)
    else:
        layers.lay(_shipped_source(shipped(game)), homebrew=False)
    for pack in packs:
        layers.lay(pack if isinstance(pack, Source) else read_source(pack), homebrew=True)
    return layers.content()
