"""Progress on standard error: a bar in a terminal, and a line now and then in a log."""

import time
from pathlib import Path
from types import TracebackType
from typing import Self

from rich.console import Console
from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    TaskID,
    TextColumn,
    TimeRemainingColumn,
)

_LOG_EVERY_SECONDS = 30


def count_lines(input: Path | None) -> int | None:
    """None for what can be read only once, such as a pipe."""
    if not (input and input.is_file()):
        return None
    with input.open("rb") as stream:
        return sum(block.count(b"\n") for block in iter(lambda: stream.read(1 << 20), b"")) or None


class Reporter:
    """Shows nothing for work that is over within a second."""

    def __init__(self, quiet: bool = False) -> None:
        self._console = Console(stderr=True, quiet=quiet)
        self._bars = Progress(
            TextColumn("{task.description}"),
            BarColumn(),
            MofNCompleteColumn(),
            TimeRemainingColumn(),
            TextColumn("{task.fields[remark]}"),
            console=self._console,
            transient=True,
            redirect_stdout=False,
        )
        self._tasks: dict[str, TaskID] = {}
        self._since = time.monotonic()

    def __call__(self, task: str, done: int, total: int | None, remark: str = "") -> None:
        waited = time.monotonic() - self._since
        if not self._console.is_terminal:
            if waited > _LOG_EVERY_SECONDS:
                self._console.out(f"{task}: {done}/{total or '?'} {remark}", highlight=False)
                self._since = time.monotonic()
        elif waited > 1:
            if task not in self._tasks:
                self._tasks[task] = self._bars.add_task(task, completed=done, remark=remark)
                self._bars.start()
            self._bars.update(self._tasks[task], completed=done, total=total, remark=remark)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        if self._tasks:
            self._bars.stop()
