"""The folder of campaigns: where it is, what is in it, and which file a name means."""

import os
import re
import zlib
from contextlib import suppress
from functools import reduce
from itertools import count
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path

from mc_console.store import backups
from mc_console.store.errors import explained
from mc_console.store.homebrew import game_name
from mc_console.store.save import Save
from mc_rules.core import limits
from mc_rules.core.refusals import Refusal, Unknown
from mc_rules.core.words import caseless, clean, fold, unknown

SUFFIX = ".db"
_LAST = ".last-opened"
_UNSAFE = re.compile(r'[<>:"/\\|?*]+')
_RESERVED = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)
_STEM_BYTES = 120


class NameTaken(Refusal):
    """A new campaign would have the name of one that is there."""


class Listing(NamedTuple):
    path: Path
    name: str
    game: str = ""
    """The game's name."""
    session: int = 0
    problem: str = ""


def _as_on_disk(folder: Path, name: str) -> Path:
    """Returns the path of a name in a folder. The disk may spell it with other accents or spaces."""
    if not os.path.lexists(folder / name):
        with suppress(OSError):
            return next((each for each in folder.iterdir() if clean(each.name) == clean(name)), folder / name)
    return folder / name


def as_path(text: str | Path) -> Path:
    """The path that a user means, with `~` expanded and each name spelled as it is on the disk."""
    path = Path(os.path.expanduser(text))  # noqa: PTH111  Path.expanduser raises for an unknown ~name.
    return path if os.path.lexists(path) else reduce(_as_on_disk, path.parts, Path())


def saves_folder(option: str | Path | None = None) -> Path:
    if chosen := option or os.environ.get("MC_CONSOLE_SAVES"):
        return as_path(chosen).absolute()
    checkout = Path(__file__).parents[2]
    if (checkout / "pyproject.toml").is_file() and (checkout / "rules" / "mc_rules").is_dir():
        return checkout / "saves"
    return user_data_path("mc-console", appauthor=False) / "saves"


def listing(path: Path) -> Listing:
    try:
        with Save(path, read_only=True) as save:
            campaign = save.campaign()
    except Refusal as refusal:
        return Listing(path, clean(path.stem), problem=clean(str(refusal)))
    return Listing(path, campaign.name, game_name(campaign), campaign.session)


def _files(folder: Path) -> list[Path]:
    try:
        return sorted(
            p for p in folder.iterdir() if p.suffix.lower() == SUFFIX and not p.name.startswith(".")
        )
    except OSError:
        return []


def campaigns(folder: Path) -> list[Listing]:
    return sorted(map(listing, _files(folder)), key=lambda found: fold(found.name))


def checked_name(text: str) -> str:
    if not (name := " ".join(clean(text).split())):
        raise Refusal("A campaign needs a name.")
    if len(name) > limits.NAME:
        raise Refusal(f"A name has at most {limits.NAME} characters, and this has {len(name)}.")
    return name


def file_stem(name: str) -> str:
    """A file name that is safe on every system. If the name had to change, a checksum keeps it unique."""
    stem = " ".join(_UNSAFE.sub(" ", name).split())
    stem = stem.encode()[:_STEM_BYTES].decode(errors="ignore").strip(". ")
    if _RESERVED.fullmatch(stem):
        stem = f"_{stem}"
    return stem if stem == name else f"{stem} {zlib.crc32(caseless(name).encode()):08x}".strip()


def is_path(text: str) -> bool:
    return text.lower().endswith(SUFFIX)


def name_for(text: str) -> str:
    """The name of a new campaign that is given by name or by path."""
    return checked_name(clean(Path(text).stem)[: limits.NAME] if is_path(text) else text)


def path_for(name: str, folder: Path) -> Path:
    """A path as given, else the campaign of that name, else the file that the name would have."""
    if is_path(name):
        return as_path(name)
    name = checked_name(name)
    stem = file_stem(name)
    files = _files(folder)
    same_file = [path for path in files if caseless(clean(path.stem)) == caseless(stem)]
    named = (path for path in [*same_file, *files] if caseless(listing(path).name) == caseless(name))
    return next(named, same_file[0] if same_file else folder / f"{stem}{SUFFIX}")


def existing(name: str, folder: Path) -> Path:
    """Returns what `path_for` does, but refuses a name that is no campaign's, and suggests the nearest."""
    path = path_for(name, folder)
    if is_path(name) or path in _files(folder):
        return path
    known = {found.name: found.path for found in campaigns(folder)}
    alike = [each for each in known if fold(each) == fold(name)]
    if len(alike) == 1:
        return known[alike[0]]
    refusal = unknown(checked_name(name), known, f"a campaign in {folder}")
    raise Unknown(f"{refusal}{backups.offer(path)}")


def new_path(name: str, folder: Path) -> Path:
    """Returns the path for a new campaign. A renamed campaign keeps its file, and frees its old name."""
    path = path_for(name, folder)
    with explained("write to", path):
        if is_path(name) or not path.exists():
            return path
        taken = listing(path)
        if caseless(taken.name) == caseless(checked_name(name)):
            raise NameTaken(f"A campaign called {taken.name} already exists, at {path}. Choose another name.")
        numbered = (path.with_stem(f"{path.stem} {number}") for number in count(2))
        return next(each for each in numbered if not each.exists())


def last_opened(folder: Path) -> Path | None:
    """The campaign that was last opened, or failing that the one whose file changed last."""
    with suppress(OSError, ValueError):
        path = folder / os.fsdecode((folder / _LAST).read_bytes())
        if path.is_file():
            return path
    with suppress(OSError):
        return max(_files(folder), key=lambda path: path.stat().st_mtime, default=None)
    return None


def note_opened(folder: Path, path: Path) -> None:
    """Remembers which campaign to resume. This is only a convenience, so a failure is ignored."""
    path = path.absolute()
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / _LAST).write_bytes(os.fsencode(path.name if path.parent == folder.absolute() else path))
