"""One flake8 run, as one of its processes sees it: which files are checked, and which of them shows a finding."""

from __future__ import annotations

import os
from argparse import Namespace
from functools import cached_property

from flake8.discover_files import expand_paths
from flake8.style_guide import Decision, DecisionEngine

from splitlint.baseline import Baselines
from splitlint.check import Result, Session
from splitlint.config import Configs, Overrides
from splitlint.elsewhere import seen_from
from splitlint.findings import Finding
from splitlint.project.layout import Layout
from splitlint.rules import rule_codes
from splitlint.selection import HYGIENE
from splitlint.source import read_source
from splitlint.source.discover import Tree

Line = tuple[int, int, str]
"""A line from 1, a column from 0, and the code with its message."""

_latest: Batch | None = None


def report(filename: str, lines: list[str], options: Namespace) -> list[Line]:
    """An editor may run flake8 again and again in one process. New arguments or a file seen before mean a new run."""
    global _latest
    if _latest is None or _latest.arguments is not options.filenames or filename in _latest.seen:
        _latest = Batch(options)
    return _latest.report(filename, lines)


class Batch:
    def __init__(self, options: Namespace) -> None:
        self.arguments: list[str] = options.filenames
        self.seen: set[str] = set()
        self._options = options
        self._stdin = os.path.abspath(options.stdin_display_name or "stdin") if "-" in self.arguments else None
        self._session = Session(frozen=True)
        decisions = DecisionEngine(options)
        self._selected = any(decisions.decision_for(code) is Decision.Selected for code in rule_codes())
        # `--select=SPL` or any `--ignore` would undo flake8's own "off by default", so only SPL9... turns these on.
        named = tuple(
            prefix for prefix in (*(options.select or ()), *(options.extend_select or ())) if prefix.startswith(HYGIENE)
        )
        self._overrides = Overrides(extend_select=tuple(code for code in rule_codes() if code.startswith(named)))
        self._configs = Configs(self._overrides)
        self._baselines = Baselines(self._configs)

    def report(self, filename: str, lines: list[str]) -> list[Line]:
        self.seen.add(filename)
        path = os.path.abspath(filename)
        if not self._selected or path not in self._files:
            return []
        buffers = {path: read_source(path, "".join(lines))} if path == self._stdin else {}
        result = self._session.check([path], self._overrides, buffers=buffers)
        return [
            _line(finding if finding.span.path == path else seen_from(finding, path), result)
            for finding in self._baselines.sift(result).new
            if self._shown_by(finding) in (path, None)
        ]

    def _shown_by(self, finding: Finding) -> str | None:
        """The finding's own file if flake8 visits it, else the first file on its path that flake8 visits."""
        spans = (finding.span, *(stop.span for stop in finding.related))
        return next((span.path for span in spans if span.path in self._files), None)

    @cached_property
    def _files(self) -> set[str]:
        """Those that both flake8 and `splitlint check` would take from these arguments."""
        options = self._options
        visited = expand_paths(
            paths=self.arguments,
            stdin_display_name=options.stdin_display_name,
            filename_patterns=options.filename,
            exclude=(*options.exclude, *options.extend_exclude),
        )
        ours = Layout(Tree(), self._configs).discover(map(self._path, self.arguments or ["."]))
        return set(map(self._path, visited)).intersection(ours)

    def _path(self, name: str) -> str:
        return self._stdin if self._stdin and name == "-" else os.path.abspath(name)


def _line(finding: Finding, result: Result) -> Line:
    path, cell, line, column, _, _ = finding.span
    if cell is None:
        return line, column - 1, f"{finding.code} {finding.message}"
    return (
        result.source(path).file_line(cell, line),
        0,
        f"{finding.code} cell {cell}:{line}:{column}: {finding.message}",
    )
