"""A progress bar on standard error: only on a terminal, and only once the work has proved slow."""

from __future__ import annotations

import sys
from threading import Lock, Timer
from time import monotonic
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from rich.progress import Progress as Bar

_PATIENCE_SECONDS = 1.0


class Progress:
    """All output goes through `write`, which takes the bar off the screen first."""

    def __init__(self, label: str, total: int | None = None) -> None:
        self._label, self._total, self._done = label, total, 0
        self._started = monotonic()
        self._bar: Bar | None = None
        self._timer: Timer | None = None
        self._lock = Lock()
        self._wanted = sys.stderr.isatty()

    def __enter__(self) -> Progress:
        self._wait()
        return self

    def __exit__(self, *_: object) -> None:
        self._wanted = False
        self._hide()

    def advance(self) -> None:
        self._done += 1
        if bar := self._bar:
            bar.update(bar.task_ids[0], completed=self._done)

    def write(self, text: str, stream: TextIO | None = None) -> None:
        stream = stream or sys.stdout
        shares_screen = self._wanted and text and stream.isatty()
        if shares_screen:
            self._hide()
        stream.write(text)
        stream.flush()
        if shares_screen:
            self._wait()

    def _wait(self) -> None:
        if self._wanted:
            self._timer = Timer(_PATIENCE_SECONDS, self._show)
            self._timer.daemon = True
            self._timer.start()

    def _show(self) -> None:
        from rich.console import Console
        from rich.progress import BarColumn, MofNCompleteColumn, TimeElapsedColumn
        from rich.progress import Progress as Bar

        with self._lock:
            if self._timer and not self._timer.finished.is_set():
                columns = (self._label, BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
                console = Console(stderr=True)
                bar = Bar(
                    *columns, console=console, transient=True, redirect_stdout=False, redirect_stderr=False
                )
                bar.add_task("", total=self._total, completed=self._done)
                bar.tasks[0].start_time = self._started
                bar.start()
                console.show_cursor()  # Ctrl-C ends the process at once, and must not leave it hidden.
                self._bar = bar

    def _hide(self) -> None:
        with self._lock:
            if self._timer:
                self._timer.cancel()
            if self._bar:
                self._bar.stop()
                self._bar = None
