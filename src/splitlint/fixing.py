"""Apply fixes until none is left, and write the result."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from splitlint.findings import Finding
from splitlint.source import Source, read_source

if TYPE_CHECKING:
    from splitlint.check import Result
    from splitlint.config import Overrides


class Change(NamedTuple):
    """A file before and after its edits. `content` is what is written."""

    path: str
    before: Source
    after: Source
    content: bytes


class Outcome(NamedTuple):
    """The files that fixing changes, the findings that it mends, and the check of the changed files."""

    changes: list[Change]
    fixed: list[Finding]
    result: Result


class FileChanged(Exception):
    """The file is no longer what was checked."""


def fix_all(
    paths: Sequence[str],
    overrides: Overrides,
    buffers: Mapping[str, Source] = MappingProxyType({}),
    *,
    only: Callable[[Result], Sequence[Finding]] | None = None,
    cache: bool = True,
    progress: Callable[[int, int], None] | None = None,
) -> Outcome:
    """Fix in memory until nothing more can be fixed. `only` picks the findings to mend from each check.

    The fixes of a file are verified together, so each round applies them all. One may make another possible.
    """
    from splitlint.check import Session

    session, current = Session(parallel=True), dict(buffers)
    originals: dict[str, Source] = {}
    seen: set[tuple[str, str]] = set()
    fixed: list[Finding] = []
    while True:
        result = session.check(
            paths, overrides, buffers=current, fixes=True, cache=cache, progress=None if fixed else progress
        )
        files, count = set(result.files), len(fixed)
        fixable = (found for found in (only(result) if only else result.findings) if found.fix)
        for path, group in groupby(fixable, lambda found: found.span.path):
            findings, source = list(group), result.source(path)
            edited = _with_fixes(source, findings) if path in files else None
            if edited and (path, edited.original) not in seen:
                seen.add((path, edited.original))
                originals.setdefault(path, source)
                current = {**current, path: edited}
                fixed += findings
        if len(fixed) == count:
            changes = [Change(path, old, current[path], current[path].apply(())) for path, old in originals.items()]
            return Outcome(sorted(changes, key=lambda change: change.path), fixed, result)


def _with_fixes(source: Source, findings: Sequence[Finding]) -> Source | None:
    """Fixes that need the same new code have the same edit for it. A file that was saved since its check stays."""
    edits = dict.fromkeys(edit for finding in findings if finding.fix for edit in finding.fix.edits)
    try:
        return source.edited(edits)
    except ValueError:
        return None


def write(change: Change) -> None:
    """Replace the file in one step, keeping its permissions, its owner and any symlink to it.

    Raises `FileChanged` if it differs from what was checked, and `OSError` if it cannot be written.
    """
    target = os.path.realpath(change.path)
    with open(target, "r+b") as file:  # fails on a read-only file, which a rename would replace regardless
        status = os.fstat(file.fileno())
        now = read_source(change.path, file.read())
    if now.problems or now.apply(()) != change.before.apply(()):
        raise FileChanged(f"{change.path} changed while it was being fixed")
    try:
        _replace(target, change.content, status)
    except PermissionError:  # the file is ours to write, but we may not make another like it
        with open(target, "r+b") as file:
            file.write(change.content)
            file.truncate()


def _replace(target: str, content: bytes, status: os.stat_result) -> None:
    import shutil
    import tempfile

    handle, temporary = tempfile.mkstemp(dir=os.path.dirname(target), prefix=".splitlint-")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(handle)
        _give_owner(temporary, status)
        shutil.copymode(target, temporary)
        os.replace(temporary, target)
    except BaseException:
        os.unlink(temporary)
        raise


def _give_owner(path: str, status: os.stat_result) -> None:
    import shutil

    own = os.stat(path)
    if (own.st_uid, own.st_gid) != (status.st_uid, status.st_gid):
        shutil.chown(path, status.st_uid, status.st_gid)
