"""A progress bar for long runs on a terminal."""

from __future__ import annotations

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from splitlint.output.text import printable

_DELAY = 1.0
_INTERVAL = 0.1
_WIDTH = 24


class Progress(Protocol):
    def __call__(self, done: int, total: int, label: str = ...) -> None: ...


@contextmanager
def progress_bar(quiet: bool) -> Iterator[Progress | None]:
    """A callback for `check`. The bar appears only once the run has proved long, and leaves no trace."""
    if quiet or not sys.stderr.isatty():
        yield None
        return
    due = time.monotonic() + _DELAY
    drawn = ""

    def draw(done: int, total: int, label: str = "Checking") -> None:
        nonlocal due, drawn
        if total and time.monotonic() >= due:
            due = time.monotonic() + _INTERVAL
            bar = "#" * (_WIDTH * done // total)
            drawn = f"{printable(label)[:_WIDTH]} [{bar:-<{_WIDTH}}] {done}/{total}".ljust(len(drawn))
            print(f"\r{drawn}", end="", file=sys.stderr, flush=True)

    try:
        yield draw
    finally:
        if drawn:
            print(f"\r{' ' * len(drawn)}\r", end="", file=sys.stderr, flush=True)
