"""Countdowns, however they are written: from Day to Midnight, in hours, as tick boxes, or as `2/6`."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from mc_console.transfer.prep import naming
from mc_console.transfer.prep.found import Countdown
from mc_console.transfer.prep.opening.pieces import Piece
from mc_console.transfer.prep.vocabulary import plain
from mc_rules.core import limits
from mc_rules.core.entities import CLOCK_SIZES, HOURS

_SEGMENTS = len(HOURS) - 1
_MOST_STEPS = 40
_HOUR = re.compile(
    r"(\d\d?)(?::00| o['’]clock|(?=[-–]\d))(?: ?[-–] ?(\d\d?)(?::00)?)?(?:[:.)] +| +[–—-] +| +|$)"
)
_SHARE = re.compile(r"(?<=\S)[ :(\[–—-]+(\d\d?) ?(?:/|of) ?(\d\d?)\b[)\]]?")
_BETWEEN_STEPS = re.compile(r"\n|;|(?:^| )\d[.)] |(?<=[.,]) (?=\d\d?:00|[A-Z][a-z]+:)")
_OF_THE_PAST = re.compile(r"(?i)^\W*(?:[\w.,]+ ){0,3}\d{4}\b|^\W*\d{3}\b|\bago\b|\bsession \d")
_A_HISTORY = re.compile(r"(?i)\b(?:histor\w+|past|back(?:ground|story)|so far|campaign)\b")
_TICKS = ("x", "X", "✓", "✔", "☑", "✅", "[x]")


class _Step(NamedTuple):
    text: str
    is_ticked: bool = False


def _name_in(title: str) -> str:
    """Returns the name of the clock under a title such as `Countdown: The Ritual` or `Grim Portents`."""
    named = re.fullmatch(r"(?:Countdown|Clock)(?::| [-–—]) (.+)", title, re.IGNORECASE)
    return (named[1] if named else naming.parted(title)[0])[: limits.NAME].strip() or "Countdown"


def _hours(steps: Sequence[_Step]) -> list[int]:
    """Returns the hour of each step, if each has an hour of the dial and they rise."""
    hours = [int(mark[2] or mark[1]) for step in steps if (mark := _HOUR.match(step.text))]
    return hours if len(hours) == len(steps) and hours == sorted(set(hours) & set(HOURS[1:])) else []


def _countdown(title: str, steps: Sequence[_Step]) -> Countdown:
    """Gives each step its segment. However few the steps are, the last is midnight."""
    if hours := _hours(steps):
        bare = [step._replace(text=_HOUR.sub("", step.text, 1)) for step in steps]
        dial = [bare[hours.index(hour)] if hour in hours else _Step("") for hour in HOURS[1:]]
    elif all(re.match(rf"{at}/{len(steps)}( |$)", step.text) for at, step in enumerate(steps, 1)):
        dial = [step._replace(text=step.text.partition(" ")[2]) for step in steps]
    else:
        dial = [*steps[:-1], *[_Step("")] * (_SEGMENTS - len(steps)), steps[-1]]
    filled = max((at for at, step in enumerate(dial, 1) if step.is_ticked), default=0)
    lines = tuple(step.text.replace("\n", " ") for step in dial)
    return Countdown(_name_in(title), lines, filled, has_hours=bool(hours))


def _pieces_of(step: Piece) -> list[Piece]:
    """A row's cells are part of it, and so is the line beneath a step that is only a word, such as Dusk."""
    if step.form == "row":
        return [step, *(child for child in step.children if child.form == "field")]
    is_a_word = naming.STEP.match(step.words.text) and " " not in step.words.text
    return [step, *(child for child in step.children[:1] if is_a_word and child.form != "secret")]


def _step(piece: Piece) -> _Step:
    if piece.form != "row":
        return _Step(": ".join(each.words.title for each in _pieces_of(piece)), bool(piece.ticked))
    cells = [cell.text for cell in piece.cell_words if cell.text not in ("", "[ ]", "☐")]
    return _Step(": ".join(c for c in cells if c not in _TICKS), any(cell in _TICKS for cell in cells))


def _is_marked(piece: Piece) -> bool:
    text = (piece.cells[0] if piece.cells else piece.source)[:40].replace("*", "")
    return bool(naming.STEP.match(text) or _HOUR.match(text))


def _tell_by_themselves(steps: Sequence[_Step]) -> bool:
    """Whether steps with no title are a countdown. A diary has no Shadows, and a timetable other hours."""
    stages = {plain(step.text).partition(" ")[0] for step in steps}
    is_in_words = "midnight" in stages and bool(stages & {"day", "shadows"})
    return len(steps) > 2 and (is_in_words or min(_hours(steps), default=9) < 9)


def _is_a_history(title: str, steps: Sequence[str]) -> bool:
    """Whether a timeline tells of what has happened, and not of what will."""
    if "timeline" not in title.lower() or re.search(r"(?i)\b(?:if|unless)\b", title):
        return False
    return bool(_A_HISTORY.search(title)) or any(map(_OF_THE_PAST.search, steps))


def _steps_from(pieces: Sequence[Piece], is_titled: bool, may_be_boxes: bool) -> list[Piece]:
    """Returns the pieces that are steps, from the first on."""
    first = pieces[0]
    marked = list(takewhile(_is_marked, pieces))
    if len(marked) > 1 and (is_titled or _tell_by_themselves(list(map(_step, marked)))):
        return marked
    if is_titled and first.form in ("item", "row"):
        return list(takewhile(lambda piece: piece.form == first.form, pieces))
    if is_titled and len(pieces) > 2 and not any(each.after_gap or each.words.label for each in pieces[1:]):
        return list(pieces)
    boxes = list(takewhile(lambda piece: piece.ticked is not None, pieces))
    return boxes if may_be_boxes and len(boxes) > 1 else []


def _in_one_line(piece: Piece, title: str) -> tuple[Countdown, list[Piece]] | None:
    """Reads `Clock: 2/6`, `Ritual 2/6` in a list of clocks, or `Countdown: 1) … 2) … 3) …`."""
    words = piece.words
    is_called_one = naming.is_a_countdowns_title(words.text)
    share = _SHARE.search(words.text) if is_called_one or plain(title).endswith("clocks") else None
    if share and int(share[2]) in CLOCK_SIZES and int(share[1]) <= int(share[2]):
        countdown = Countdown(_name_in(words.text[: share.start()]), ("",) * int(share[2]), int(share[1]))
        says_more = len(words.text) > len(f"Countdown: {countdown.name}{share[0]}.")
        return countdown, [] if says_more else [piece]
    parts = _BETWEEN_STEPS.split(words.rest) if is_called_one else []
    steps = [_Step(part.strip(" ,")) for part in parts if part.strip()]
    return (
        (_countdown(words.label, steps), [piece])
        if len(steps) > 2 and not _is_a_history(words.label, parts)
        else None
    )


def read(
    pieces: Sequence[Piece], at: int, title: str, may_be_boxes: bool
) -> tuple[Countdown, list[Piece]] | None:
    """Returns the countdown that begins at `pieces[at]`, if one does, and the pieces whose words it holds.

    `title` is the heading above. With `may_be_boxes`, tick boxes are enough to make a countdown.
    """
    if found := _in_one_line(pieces[at], title):
        return found
    is_titled = naming.is_a_countdowns_title(title)
    if not (is_titled or _is_marked(pieces[at]) or pieces[at].ticked is not None):
        return None
    following = [each for each in pieces[at : at + _MOST_STEPS] if each.form != "secret"]
    run = _steps_from(following, is_titled, may_be_boxes)
    if not run or _is_a_history(title, [each.text for each in pieces[:_MOST_STEPS]]):
        return None
    title = title if is_titled or run[0].ticked is not None else ""
    return _countdown(title, list(map(_step, run))), [each for step in run for each in _pieces_of(step)]
