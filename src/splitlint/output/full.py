"""Each finding with the code along its path, and what to do."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from click import style

from splitlint.findings import Finding
from splitlint.output import Report
from splitlint.output.concise import COLOURS, headline
from splitlint.output.excerpt import Underline, excerpt, margin
from splitlint.output.places import location
from splitlint.output.text import printable

if TYPE_CHECKING:
    from splitlint.source import Source


def render(report: Report) -> str:
    return "".join("\n".join(_lines(finding, report)) + "\n\n" for finding in report.findings)


def _lines(finding: Finding, report: Report) -> Iterator[str]:
    yield headline(finding)
    width = max(len(str(span.end_line)) for span in (finding.span, *(related.span for related in finding.related)))
    if report.source is None:
        for related in finding.related:
            yield f"{margin(width, '-->')} {location(related.span)}: {printable(related.message)}"
    else:
        yield from _code(finding, report.source, width)
    # An ordinary finding is a warning of which the analysis is sure. Any other says what it is.
    remarks = {
        "severity": "" if finding.severity == "warning" else finding.severity,
        "confidence": "" if finding.confidence == "high" else finding.confidence,
        "help": finding.help,
    }
    for name, text in remarks.items():
        if text:
            yield f"{margin(width, '=')} {style(name, bold=True)}: {printable(text)}"


def _code(finding: Finding, source: Callable[[str], Source], width: int) -> Iterator[str]:
    """The finding's own file first, then the others as the path reaches them; each from top to bottom."""
    marks = [Underline(finding.span, finding.label, COLOURS[finding.severity], primary=True)]
    marks += [Underline(related.span, related.message, "blue") for related in dict.fromkeys(finding.related)]
    paths = [mark.span.path for mark in marks]
    marks.sort(key=lambda mark: (paths.index(mark.span.path), mark.span.cell or 0, mark.span.line))
    for index, ((path, cell), group) in enumerate(groupby(marks, lambda mark: (mark.span.path, mark.span.cell))):
        together = list(group)
        lines = list(excerpt(source(path), together, width))
        if index or cell != finding.span.cell:
            yield f"{margin(width, '-->')} {location(together[0].span)}"
        elif lines:
            yield margin(width, "|")
        yield from lines
