"""One module per output format, each with a `render(report) -> str`. Terminal formats carry ANSI styles."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from splitlint.findings import Finding
from splitlint.maps import Map

if TYPE_CHECKING:
    from splitlint.source import Source

FORMATS = ("full", "concise", "json", "github", "gitlab", "sarif", "markdown")


class Report(NamedTuple):
    """What a run has to tell.

    `files` counts the files that were checked. `source` is absent for findings in data files, which have no code to
    quote. `notes` are sentences for the summary, such as how many findings a baseline hides. `map` is that
    of the checked files or, under `--since`, of those that changed.
    """

    findings: Sequence[Finding]
    files: int
    source: Callable[[str], Source] | None = None
    notes: Sequence[str] = ()
    map: Map = Map()


def render(name: str, report: Report) -> str:
    text: str = import_module(f"{__name__}.{name}").render(report)
    return text
