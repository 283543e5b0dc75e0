"""`--fix`, `--add-ignore` and `--diff`: the ways in which `check` changes code."""

from __future__ import annotations

import os
from collections.abc import Sequence
from itertools import groupby

from splitlint import fixing
from splitlint.findings import Finding
from splitlint.fixing import Change, FileChanged, Outcome
from splitlint.frontends.cli.checking import Checking
from splitlint.frontends.cli.progress import progress_bar
from splitlint.frontends.cli.report import exit_code
from splitlint.frontends.cli.terminal import emit
from splitlint.output.diff import diff
from splitlint.output.places import shown_path
from splitlint.output.text import counted
from splitlint.suppression import ignore_edit

_NAMED_FILES = 3


def fix(checking: Checking, *, preview: bool) -> int:
    with progress_bar(checking.output.quiet) as progress:
        outcome = fixing.fix_all(
            checking.paths,
            checking.overrides,
            checking.buffers,
            only=checking.reported,
            cache=checking.cache,
            progress=progress,
        )
    return _preview(checking, outcome, "fix") if preview else _apply(checking, outcome, "Fixed")


def add_ignore(checking: Checking, *, preview: bool) -> int:
    outcome = _ignore_all(checking)
    return _preview(checking, outcome, "ignore") if preview else _apply(checking, outcome, "Ignored")


def _ignore_all(checking: Checking) -> Outcome:
    """Like fixes, comments go only into the files that were asked for."""
    result = checking.run()
    files = set(result.files)
    changes = []
    ignored: list[Finding] = []
    for path, group in groupby(checking.reported(result), lambda finding: finding.span.path):
        if path in files:
            source = result.source(path)
            findings = [finding for finding in group if ignore_edit(source, [finding])]
            if edits := ignore_edit(source, findings):
                changes.append(Change(path, source, source.edited(edits), source.apply(edits)))
                ignored += findings
    if changes:
        result = checking.run(edited={change.path: change.after for change in changes})
    return Outcome(changes, ignored, result)


def _preview(checking: Checking, outcome: Outcome, verb: str) -> int:
    output = checking.output
    emit("".join(diff(change.before, change.after) for change in outcome.changes), output.color)
    if not output.quiet:
        said = f"Would {verb} {_amount(outcome.fixed)}." if outcome.changes else f"Nothing to {verb}."
        if left := len(checking.reported(outcome.result)):
            said += f" {counted(left, 'finding')} would remain; `splitlint check` shows what to do."
        emit(f"{said}\n", err=True)
    return exit_code(output, failed=bool(outcome.changes), crashed=outcome.result.crashed)


def _apply(checking: Checking, outcome: Outcome, verb: str) -> int:
    unwritten = set()
    if checking.stdin is None:
        # A file and a link to it are one change.
        distinct = {_identity(change): change for change in outcome.changes}
        failed = {key for key, change in distinct.items() if not _write(change)}
        unwritten = {change.path for change in outcome.changes if _identity(change) in failed}
    else:
        emit(outcome.changes[0].content if outcome.changes else checking.stdin)
    done = [finding for finding in outcome.fixed if finding.span.path not in unwritten]
    result = checking.run() if unwritten else outcome.result
    status = checking.report(result, [f"{verb} {_amount(done)}."] if done else [], err=checking.stdin is not None)
    return 2 if unwritten else status


def _identity(change: Change) -> tuple[str, bytes]:
    return os.path.realpath(change.path), change.content


def _write(change: Change) -> bool:
    try:
        fixing.write(change)
    except FileChanged:
        cause = "it changed during the check; run the command again"
    except OSError as error:
        cause = error.strerror or type(error).__name__
    else:
        return True
    emit(f"Error: {shown_path(change.path)} was not written: {cause}\n", err=True)
    return False


def _amount(findings: Sequence[Finding]) -> str:
    """`2 findings in a.py, b.py`."""
    paths = sorted({finding.span.path for finding in findings})
    where = ", ".join(map(shown_path, paths)) if len(paths) <= _NAMED_FILES else counted(len(paths), "file")
    return f"{counted(len(findings), 'finding')} in {where}"
