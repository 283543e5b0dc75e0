"""`--write-baseline`, and the guard that keeps a report from overwriting a baseline."""

from __future__ import annotations

import os

import click

from splitlint.baseline import Baselines
from splitlint.frontends.cli.checking import Checking
from splitlint.frontends.cli.errors import Failure
from splitlint.frontends.cli.known import baseline_paths
from splitlint.frontends.cli.terminal import emit
from splitlint.output.places import shown_path
from splitlint.output.text import counted


def accept(checking: Checking, baselines: Baselines) -> int:
    """Write today's findings to their baselines."""
    for path in baseline_paths(checking.paths, baselines):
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


def spare_baselines(checking: Checking, baselines: Baselines) -> None:
    for path in baseline_paths(checking.paths, baselines):
        if any(os.path.realpath(path) == os.path.realpath(report) for _, report in checking.output.reports):
            raise click.UsageError(f"--report would overwrite the baseline {path!r}; name another file")
