"""Print a report as the output options ask, and say how the process should exit."""

from __future__ import annotations

import os
from typing import NamedTuple

import click

from splitlint.frontends.cli.errors import Failure
from splitlint.frontends.cli.terminal import emit
from splitlint.output import Report, render
from splitlint.output.summary import summary


class Output(NamedTuple):
    """The values of `options.output_options`."""

    output_format: str = "full"
    reports: tuple[tuple[str, str], ...] = ()
    statistics: bool = False
    color: str = "auto"
    quiet: bool = False
    exit_zero: bool = False

    @property
    def shows_fixes(self) -> bool:
        """Whether any output carries edits, which cost time to verify."""
        return (self.output_format == "json" and not self.statistics) or "json" in dict(self.reports)


def show(report: Report, output: Output, *, err: bool = False) -> None:
    """Print the findings and write the report files. `err` keeps standard output free for something else."""
    if output.statistics:
        from splitlint.output.statistics import statistics

        text = statistics(report, as_json=output.output_format == "json")
    else:
        text = render(output.output_format, report)
    emit(text, output.color, err=err)
    if not output.quiet and (output.output_format in ("full", "concise", "github") or not report.files):
        emit(summary(report), output.color, err=err or output.output_format != "full")
    for name, path in output.reports:
        _write(path, click.unstyle(render(name, report)))


def exit_code(output: Output, *, failed: bool, crashed: bool = False) -> int:
    if crashed:
        return 2
    return 1 if failed and not output.exit_zero else 0


def _write(path: str, text: str) -> None:
    try:
        os.makedirs(os.path.dirname(os.path.abspath(path)), exist_ok=True)
        with open(path, "w", encoding="utf-8", newline="\n") as file:
            file.write(text)
    except OSError as error:
        raise Failure(f"cannot write the report {path}: {error.strerror}") from error
