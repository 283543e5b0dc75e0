"""From the spans of findings to regions of the texts that the editor has now."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

from splitlint.findings import Edit, Finding, Span
from splitlint.frontends.server.drift import Drift
from splitlint.frontends.server.messages import Note, Part, Region, Request
from splitlint.frontends.server.positions import line_end, width
from splitlint.output.text import printable
from splitlint.source import Source


class Placer:
    """Spans refer to `analysed(part)` in an open document, and to `source(path)` in any other file."""

    def __init__(self, request: Request, analysed: Callable[[Part], str], source: Callable[[str], Source]) -> None:
        self._open = dict(request.documents)
        self._encoding = request.encoding
        self._analysed = analysed
        self._source = source
        self._drifts: dict[str, Drift] = {}

    def note(self, finding: Finding) -> Note | None:
        """`None` if the finding's line has been deleted."""
        region = self._region(finding.span)
        if region is None:
            return None
        stops = ((self._region(span), printable(message)) for span, message in finding.related)
        related = tuple((stop, message) for stop, message in stops if stop)
        message = printable(finding.message) + (f"\nhelp: {printable(finding.help)}" if finding.help else "")
        return Note(finding.span.path, region, finding.code, finding.severity, message, related)

    def edits(self, edits: Sequence[Edit]) -> tuple[tuple[Region, str], ...]:
        """None at all, unless each is in a text that is open and was itself analysed."""
        placed = []
        for span, _, new in edits:
            part, region = self._part(span), self._region(span)
            if part is None or region is None or part.cell != span.cell or self._analysed(part) != part.text:
                return ()
            placed.append((region, new.replace("\n", line_end(part.text))))
        return tuple(placed)

    def _part(self, span: Span) -> Part | None:
        parts = self._open.get(span.path, ())
        return next((part for part in parts if part.cell == span.cell), parts[0] if parts else None)

    def _region(self, span: Span) -> Region | None:
        part = self._part(span)
        if span.cell is not None and (part is None or part.cell is None):
            line = self._source(span.path).file_line(span.cell, span.line)  # a notebook as JSON: mark the whole line
            span = Span(span.path, None, line, 1, line + 1, 1)
        start, end = (span.line - 1, span.column - 1), (span.end_line - 1, span.end_column - 1)
        if part is None:
            source = self._source(span.path)
            return self._in_units(Path(span.path).as_uri(), lambda row: source.line(None, row + 1), start, end)
        if part.uri not in self._drifts:
            self._drifts[part.uri] = Drift(self._analysed(part), part.text)
        drift = self._drifts[part.uri]
        first = drift.follow(*start)
        if first is None:
            return None
        last = drift.follow(*end) or (first[0], len(drift.line(first[0])))
        return self._in_units(part.uri, drift.line, first, max(first, last))

    def _in_units(self, uri: str, line: Callable[[int], str], *ends: tuple[int, int]) -> Region:
        return Region(uri, *((row, width(line(row)[:column], self._encoding)) for row, column in ends))
