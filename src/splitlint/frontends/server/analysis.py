"""Answers requests, with the same check as the command line."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from splitlint.baseline import Baselines
from splitlint.check import Result, Session
from splitlint.config import Configs, Overrides, settings_for
from splitlint.elsewhere import seen_from
from splitlint.findings import Finding
from splitlint.frontends.server.drafts import Drafts
from splitlint.frontends.server.messages import Action, Note, Region, Request
from splitlint.frontends.server.placing import Placer
from splitlint.output.text import printable
from splitlint.output.values import as_markdown
from splitlint.suppression import ignore_edit

# Opening a file, say by jumping to a definition, is not asking for it to be checked.
_OVERRIDES = Overrides(force_exclude=True)


class _Checked(NamedTuple):
    result: Result
    placer: Placer
    findings: dict[Note, Finding]


class Analysis:
    def __init__(self) -> None:
        self._session = Session()
        self._drafts = Drafts()

    def notes(self, request: Request) -> list[Note]:
        """Every finding with a location in the document, and a pointer to each that stands in a closed file."""
        documents = {document.path: document for document in request.documents}
        problems = self._drafts.read(documents[request.path])
        result, _, findings = self._check(request)
        notes = list(findings)
        if problems and result.files:
            placer = Placer(request, lambda part: part.text, result.source)
            notes += filter(None, map(placer.note, filter(settings_for(request.path).shows, problems)))
        return notes

    def actions(self, request: Request) -> list[Action]:
        checked = self._check(request)
        notes = [note for note in request.notes or () if note in checked.findings]
        found = [action for note in notes for action in self._actions(request, checked, note) if action.edits]
        return sorted(found, key=lambda action: not action.preferred)

    def trace(self, request: Request, line: Region) -> str:
        """What `splitlint trace` says about a line, as Markdown. Nothing while the text does not parse."""
        parts = [part for document in request.documents for part in document.parts if part.uri == line.uri]
        if not parts or self._drafts.text(parts[0]) != parts[0].text:
            return ""
        buffers = self._drafts.buffers(request.documents)
        found = self._session.trace(request.path, parts[0].cell, line.start[0] + 1, _OVERRIDES, buffers)
        return as_markdown(found, request.path)

    def _check(self, request: Request) -> _Checked:
        buffers = self._drafts.buffers(request.documents)
        result = self._session.check([request.path], _OVERRIDES, buffers=buffers)
        findings = Baselines(Configs(_OVERRIDES)).sift(result).new
        pointers = [
            seen_from(finding, request.path)._replace(severity="note")
            for finding in findings
            if finding.span.path not in buffers
        ]
        placer = Placer(request, self._drafts.text, result.source)
        placed = {note: finding for finding in (*findings, *pointers) if (note := placer.note(finding))}
        return _Checked(result, placer, placed)

    def _actions(self, request: Request, checked: _Checked, note: Note) -> Iterator[Action]:
        finding, buffers = checked.findings[note], self._drafts.buffers(request.documents)
        if fix := self._session.fix(finding, [request.path], _OVERRIDES, buffers):
            title = printable(fix.title[:1].upper() + fix.title[1:])
            yield Action(title, note, checked.placer.edits(fix.edits), preferred=True)
        comment = ignore_edit(buffers[request.path], [finding])
        yield Action(f"Ignore {finding.code} here", note, checked.placer.edits(comment), preferred=False)
