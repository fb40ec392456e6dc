"""The progress bar that a subcommand shows on standard error while it is busy."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from mc_console.progress import Job
from mc_rules.core.words import clean

QUICK_SECONDS = 0.5
"""Work that ends sooner than this shows nothing."""
_FRAME_SECONDS = 0.1


@contextmanager
def progress_bar(job: Job) -> Iterator[None]:
    """Draws the job from another thread, since the work may be one long call to the database."""
    finished = Event()
    drawing = Thread(target=_draw, args=(job, finished), daemon=True)
    drawing.start()
    try:
        yield
    finally:
        finished.set()
        drawing.join()


def _draw(job: Job, finished: Event) -> None:
    if finished.wait(QUICK_SECONDS):
        return
    # Most work ends before a bar is wanted, so these are not loaded at launch.
    from rich.console import Console
    from rich.progress import BarColumn, Progress, SpinnerColumn, TaskProgressColumn, TextColumn

    bars = Progress(
        SpinnerColumn(),
        TextColumn("{task.description}", markup=False),
        BarColumn(bar_width=24),
        TaskProgressColumn(),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    with bars:
        bars.add_task("", total=None)
        (task,) = bars.tasks
        while True:
            stage = job.stage
            task.description = clean(f"{job.doing}: {stage.name}" if stage else job.doing)
            task.total = stage.total if stage else None
            task.completed = stage.done if stage else 0
            bars.refresh()
            if finished.wait(_FRAME_SECONDS):
                return
