"""How long work tells of its progress, without knowing who shows it.

The work says what it is doing with `working`, and how far it has got with `counted`. Both do nothing
unless a front end has given a display to `shown_by`.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


@dataclass
class Stage:
    """One pass over many things, such as the entries of a log."""

    name: str
    total: int
    done: int = 0


@dataclass
class Job:
    doing: str
    stage: Stage | None = None


Display = Callable[[Job], AbstractContextManager[object]]
"""Shows a job for as long as its context lasts. The job changes as the work goes on."""

_display: ContextVar[Display | None] = ContextVar("display", default=None)
_job: ContextVar[Job | None] = ContextVar("job", default=None)


@contextmanager
def _set(variable: ContextVar[T], value: T) -> Iterator[None]:
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)


def shown_by(display: Display | None) -> AbstractContextManager[None]:
    """Gives this display any job that begins within the block. With None, no job is shown."""
    return _set(_display, display)


@contextmanager
def working(doing: str) -> Iterator[None]:
    """Makes the block a job. Within another job, it only changes what that one is said to be doing."""
    if outer := _job.get():
        was_doing = outer.doing
        outer.doing = doing
        try:
            yield
        finally:
            outer.doing = was_doing
    elif display := _display.get():
        job = Job(doing)
        with _set(_job, job), display(job):
            yield
    else:
        yield


def counted(items: Iterable[T], total: int, name: str) -> Iterator[T]:
    """Yields the items, and counts them as a stage of any job that is under way."""
    job = _job.get()
    if job is None:
        yield from items
        return
    job.stage = stage = Stage(name, total)
    for item in items:
        yield item
        stage.done += 1
    job.stage = None
