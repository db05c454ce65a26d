"""A progress bar that appears only on a terminal, and only once work has taken a noticeable time."""

import sys
import threading
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import rich.progress

_DELAY_SECONDS = 0.5


class Progress:
    """Keeps count in silence, and draws the bar while it is used as a context manager."""

    def __init__(self) -> None:
        self.begin("Working")
        self._finished = threading.Event()
        self._thread = threading.Thread(target=self._draw, daemon=True)

    def begin(self, description: str, total: int | None = None) -> None:
        """Start a step. With no total, the bar only shows that work goes on."""
        self._description, self._total, self._done = description, total, 0

    def advance(self, amount: int) -> None:
        self._done += amount

    def __enter__(self) -> "Progress":
        if sys.stderr.isatty():
            self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._finished.set()
        if self._thread.is_alive():
            self._thread.join()

    def _draw(self) -> None:
        if self._finished.wait(_DELAY_SECONDS):
            return
        with _bar() as bar:
            task = bar.add_task("", total=None)
            while not self._finished.wait(0.1):
                # Once a step's input is read, DuckDB still has work to do, of unknown length.
                bar.tasks[0].total = self._total if self._done < (self._total or 0) else None
                bar.update(task, description=self._description, completed=self._done, refresh=True)


def _bar() -> "rich.progress.Progress":
    from rich import progress
    from rich.console import Console

    return progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
    )
