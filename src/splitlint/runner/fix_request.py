"""What the fixer is asked to do for one file."""

from __future__ import annotations

from typing import NamedTuple

from splitlint.findings import Leak


class FixRequest(NamedTuple):
    """The leaks of one file to fix, the `entries` that run it, their leaks `before`, and the files that import it."""

    wanted: list[Leak]
    entries: list[str]
    before: list[Leak]
    importers: list[str]
