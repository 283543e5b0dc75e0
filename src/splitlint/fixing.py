"""Apply fixes until none is left, and write the result."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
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

    A fix is verified on its own, so each round applies one per file. It is the last one: a step can move past a split
    once the steps after it have.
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
        last = {found.span.path: found for found in (only(result) if only else result.findings) if found.fix}
        for path, finding in last.items():
            if finding.fix and path in files:
                source = result.source(path)
                try:
                    edited = source.edited(finding.fix.edits)
                except ValueError:  # it was saved since it was checked
                    continue
                if (path, edited.original) not in seen:
                    seen.add((path, edited.original))
                    originals.setdefault(path, source)
                    current = {**current, path: edited}
                    fixed.append(finding)
        if len(fixed) == count:
            changes = [Change(path, old, current[path], current[path].apply(())) for path, old in originals.items()]
            return Outcome(sorted(changes, key=lambda change: change.path), fixed, result)


def write(change: Change) -> None:
    """Replace the file in one step, keeping its permissions and any symlink to it.

    Raises `FileChanged` if it differs from what was checked, and `OSError` if it cannot be written.
    """
    import shutil
    import tempfile

    target = os.path.realpath(change.path)
    with open(target, "r+b") as file:  # fails on a read-only file, which a rename would replace regardless
        status = os.fstat(file.fileno())
        now = read_source(change.path, file.read())
    if now.problems or now.apply(()) != change.before.apply(()):
        raise FileChanged(f"{change.path} changed while it was being fixed")
    handle, temporary = tempfile.mkstemp(dir=os.path.dirname(target), prefix=".splitlint-")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(change.content)
            file.flush()
            os.fsync(handle)
            own = os.fstat(handle)
        if (own.st_uid, own.st_gid) != (status.st_uid, status.st_gid):
            shutil.chown(temporary, status.st_uid, status.st_gid)
        shutil.copymode(target, temporary)
        os.replace(temporary, target)
    except BaseException:
        os.unlink(temporary)
        raise
