"""Baselines and `--since`: findings that are known, and so not reported."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import NamedTuple

from splitlint.baseline import INTERNAL_ERROR, Baselines
from splitlint.check import Result
from splitlint.config import Overrides
from splitlint.findings import Finding
from splitlint.frontends.cli.errors import failing_on
from splitlint.output.text import counted, printable


class Reported(NamedTuple):
    """What is left to report, and sentences for the summary on what is not."""

    new: Sequence[Finding]
    notes: Sequence[str]


class Known:
    """Opens the baselines and finds the ref at once, so that a mistake in either shows before the long part."""

    def __init__(
        self, paths: Sequence[str], overrides: Overrides, baselines: Baselines | None, ref: str | None
    ) -> None:
        self._baselines = baselines
        self._ref = ref
        if baselines:
            for path in baseline_paths(paths, baselines):
                baselines.entries(path)
        if ref is not None:
            from splitlint.since import GitError, Since

            with failing_on(GitError):
                self._since = Since(ref, paths, overrides)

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


def baseline_paths(paths: Sequence[str], baselines: Baselines) -> list[str]:
    """Those of the paths that are named. A folder below them may have another."""
    named = (os.path.join(path, "") if os.path.isdir(path) else path for path in map(os.path.abspath, paths))
    return list(dict.fromkeys(filter(None, map(baselines.path_for, named))))
