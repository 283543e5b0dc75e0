"""One run of `splitlint check`: what it reads, and how it ends."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping, Sequence

import click

from splitlint.check import Result, check
from splitlint.config import Configs, Overrides
from splitlint.findings import Finding
from splitlint.frontends.cli.known import Known
from splitlint.frontends.cli.progress import progress_bar
from splitlint.frontends.cli.report import Output, exit_code, show
from splitlint.frontends.cli.terminal import emit
from splitlint.output import Report
from splitlint.output.map import sight
from splitlint.output.text import counted, printable
from splitlint.project.api_keys import unused_keys
from splitlint.runner.maps import touching
from splitlint.source import Source, read_source


class Checking:
    """`stdin` is what was piped in, if anything; it then stands in `buffers` under the only path."""

    def __init__(
        self, paths: Sequence[str], stdin_filename: str | None, overrides: Overrides, output: Output, *, cache: bool
    ) -> None:
        self.paths = list(paths) or ["."]
        self.overrides = overrides
        self.configs = Configs(overrides)
        self.output = output
        self.cache = cache
        self.known: Known | None = None
        self.stdin: bytes | None = None
        self.buffers: dict[str, Source] = {}
        if "-" in paths or stdin_filename:
            if set(paths) - {"-"}:
                raise click.UsageError("standard input cannot be checked together with other paths")
            if sys.stdin is None:
                raise click.UsageError("standard input is closed")
            with click.open_file("-", "rb") as stream:
                self.stdin = stream.read()
            path = os.path.abspath(stdin_filename or _name_for(self.stdin))
            self.paths = [path]
            self.buffers = {path: read_source(path, self.stdin)}

    def run(self, *, fixes: bool = False, edited: Mapping[str, Source] | None = None) -> Result:
        buffers = {**self.buffers, **(edited or {})}
        with progress_bar(self.output.quiet) as progress:
            return check(self.paths, self.overrides, buffers=buffers, fixes=fixes, cache=self.cache, progress=progress)

    def reported(self, result: Result) -> Sequence[Finding]:
        return self.known.sift(result).new if self.known else result.findings

    def report(self, result: Result, notes: Sequence[str] = (), *, err: bool = False) -> int:
        """Print what is to be reported of `result`, and give the exit code."""
        self._warn_of_unused_keys(result)
        findings, hidden = self.known.sift(result) if self.known else (result.findings, [])
        if result.skipped:
            notes = [*notes, f"Skipped {counted(len(result.skipped), 'file')} in another language."]
        hidden = [*hidden, *filter(None, [sight(result.map, " (see `splitlint map`)")])]
        overview = touching(result.map, self.known.changed(result.files)) if self.known else result.map
        checked = len(result.files) - len(result.skipped)
        show(Report(findings, checked, result.source, [*notes, *hidden], overview), self.output, err=err)
        failed = any(self.configs.for_file(finding.span.path).fails(finding) for finding in findings)
        return exit_code(self.output, failed=failed, crashed=result.crashed)

    def _warn_of_unused_keys(self, result: Result) -> None:
        if self.stdin is None:  # piped code may use a key that no file does
            for unused in unused_keys(self.configs, result.files):
                emit(printable(f"warning: {os.path.basename(unused.config)}: {unused.message()}") + "\n", err=True)


def _name_for(content: bytes) -> str:
    """A notebook's JSON is valid Python too, and read as a script it would look clean."""
    start = content.lstrip(b"\xef\xbb\xbf \t\r\n")
    if start.startswith(b"{") and b'"nbformat"' in content:
        return "stdin.ipynb"
    return "stdin.md" if start.startswith((b"---", b"```")) else "stdin.py"
