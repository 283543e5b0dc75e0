"""Baselines and `--since`: findings that are known, and so not reported."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import click

from splitlint.baseline import INTERNAL_ERROR, Baselines
from splitlint.check import Result
from splitlint.cli.errors import Failure, failing_on
from splitlint.cli.terminal import emit
from splitlint.findings import Finding
from splitlint.output.places import shown_path
from splitlint.output.text import counted, printable

if TYPE_CHECKING:
    from splitlint.cli.checking import Checking


class Reported(NamedTuple):
    """What is left to report, and sentences for the summary on what is not."""

    new: Sequence[Finding]
    notes: Sequence[str]


class Known:
    """Opens the baselines and finds the ref at once, so that a mistake in either shows before the long part."""

    def __init__(self, checking: Checking, baselines: Baselines | None, ref: str | None) -> None:
        self._baselines = baselines
        self._ref = ref
        if baselines:
            _open_baselines(checking, baselines)
        if ref is not None:
            from splitlint.since import GitError, Since

            with failing_on(GitError):
                self._since = Since(ref, checking.paths, checking.overrides)

    def changed(self, files: Sequence[str]) -> set[str]:
        """Those of the files that differ from the ref, or all of them if there is none."""
        return set(files if self._ref is None else filter(self._since.touches, files))

    def sift(self, result: Result) -> Reported:
        new, gone = self._baselines.sift(result) if self._baselines else (result.findings, 0)
        notes = []
        if hidden := len(result.findings) - len(new):
            notes.append(f"Not shown: {counted(hidden, 'finding')} in the baseline.")
        if gone:
            notes.append(f"Gone: {counted(gone, 'finding')} in the baseline. Run --write-baseline to update it.")
        if self._ref is not None and new:
            from splitlint.since import GitError

            with failing_on(GitError):
                introduced = set(self._since.introduced(result))
            before, new = len(new), [f for f in new if f in introduced or f.code == INTERNAL_ERROR]
            if hidden := before - len(new):
                notes.append(f"Not shown: {counted(hidden, 'finding')} already in {printable(self._ref)}.")
        return Reported(new, notes)


def accept(checking: Checking, baselines: Baselines) -> int:
    """Write today's findings to their baselines."""
    for path in _baseline_paths(checking, baselines):
        baselines.earlier_entries(path)
    result = checking.run()
    if result.crashed:
        checking.report(result)
        raise Failure("the baseline was not written, since the check is incomplete")
    sizes = baselines.accept(result)
    if not sizes:
        raise click.UsageError("--write-baseline needs the file to write: --baseline FILE, or `baseline` in the config")
    if not checking.output.quiet:
        for path, size in sizes.items():
            emit(f"Wrote {counted(size, 'finding')} to {shown_path(path)}.\n", err=True)
    return 0


def _open_baselines(checking: Checking, baselines: Baselines) -> None:
    for path in _baseline_paths(checking, baselines):
        if any(os.path.realpath(path) == os.path.realpath(report) for _, report in checking.output.reports):
            raise click.UsageError(f"--report would overwrite the baseline {path!r}; name another file")
        baselines.entries(path)


def _baseline_paths(checking: Checking, baselines: Baselines) -> list[str]:
    """Those of the paths that are named. A folder below them may have another."""
    paths = (os.path.join(path, "") if os.path.isdir(path) else path for path in map(os.path.abspath, checking.paths))
    return list(dict.fromkeys(filter(None, map(baselines.path_for, paths))))
