"""The one entry that every front end calls."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache
from types import MappingProxyType

from splitlint.config import NO_OVERRIDES, Overrides
from splitlint.findings import Finding, Fix, Related
from splitlint.maps import Map
from splitlint.runner.cache import cache_folder
from splitlint.runner.files import FileCache
from splitlint.runner.maps import combined
from splitlint.runner.memo import Store
from splitlint.runner.reports import file_problem
from splitlint.runner.run import CheckRun
from splitlint.runner.stack import on_big_stack, rare_collections
from splitlint.runner.workspace import Workspace
from splitlint.source import Source, read_source
from splitlint.source.kinds import has_settings_suffix
from splitlint.source.problems import unreadable

Progress = Callable[[int, int], None]

_NO_BUFFERS: Mapping[str, Source] = MappingProxyType({})


class Result:
    """What a check found.

    - `findings` are sorted, selected and not suppressed, and their paths are absolute.
    - `files` are the paths that were checked. `skipped` are those of them that hold no Python.
    - `failed` says that a finding reaches `fail-on`, and `crashed` that splitlint itself failed on a file.
    - `map` holds the evaluations that were followed, and the blind spots.
    - `source(path)` gives the text that a finding refers to.
    """

    def __init__(
        self,
        findings: list[Finding],
        files: list[str],
        failed: bool,
        crashed: bool,
        buffers: Mapping[str, Source],
        skipped: Collection[str] = (),
        maps: Collection[Map] = (),
    ) -> None:
        self.skipped = skipped
        self.map = combined(maps)
        self.findings = findings
        self.files = files
        self.failed = failed
        self.crashed = crashed
        self.source: Callable[[str], Source] = lru_cache(8)(lambda path: buffers.get(path) or read_source(path))


def check(
    paths: Sequence[str],
    overrides: Overrides = NO_OVERRIDES,
    *,
    buffers: Mapping[str, Source] = _NO_BUFFERS,
    fixes: bool | Callable[[Finding], bool] = False,
    cache: bool = True,
    progress: Progress | None = None,
) -> Result:
    """Every finding of the surrounding projects that has a location in `paths`, which are files or folders.

    `buffers` stand in for the files at their absolute paths. `fixes` attaches verified fixes, to all findings or to
    those that it accepts. Large inputs are spread over worker processes. Raises `ConfigError`.
    """
    workspace = Workspace(overrides, dict(buffers), cache_folder() if cache else None)
    return _check(workspace, paths, buffers, fixes, progress, parallel=True, keep_projects=False)


class Session:
    """Keeps parsed files and results between checks.

    It notices every change to files, buffers and settings, unless `frozen` promises that those on disk stay as they
    are. It works in the calling process, unless `parallel`.
    """

    def __init__(self, *, parallel: bool = False, frozen: bool = False) -> None:
        self._parallel = parallel
        self._frozen = frozen
        self._file_cache = FileCache()
        self._stores: dict[str, Store] = {}
        self._on_disk: Workspace | None = None

    def check(
        self,
        paths: Sequence[str],
        overrides: Overrides = NO_OVERRIDES,
        *,
        buffers: Mapping[str, Source] = _NO_BUFFERS,
        fixes: bool | Callable[[Finding], bool] = False,
        cache: bool = True,
        progress: Progress | None = None,
    ) -> Result:
        """As `splitlint.check.check`."""
        folder = cache_folder() if cache else None
        unsaved = {path: buffer for path, buffer in buffers.items() if not self._is_saved(path, buffer)}
        workspace = self._on_disk
        if unsaved or workspace is None or (workspace.overrides, workspace.cache_folder) != (overrides, folder):
            workspace = Workspace(overrides, unsaved, folder, self._file_cache, self._stores)
        if self._frozen and not unsaved:
            self._on_disk = workspace
        return _check(workspace, paths, buffers, fixes, progress, self._parallel, keep_projects=self._frozen)

    def fix(
        self,
        finding: Finding,
        paths: Sequence[str],
        overrides: Overrides = NO_OVERRIDES,
        buffers: Mapping[str, Source] = _NO_BUFFERS,
    ) -> Fix | None:
        """The verified fix for one finding of a check of `paths`."""

        def is_it(other: Finding) -> bool:
            return (other.code, other.span) == (finding.code, finding.span)

        result = self.check(paths, overrides, buffers=buffers, fixes=is_it)
        return next((other.fix for other in result.findings if is_it(other)), None)

    def trace(
        self, path: str, cell: int | None, line: int, overrides: Overrides, buffers: Mapping[str, Source]
    ) -> list[tuple[str, list[Related | str]]]:
        """As `splitlint.check.trace_line`."""
        workspace = Workspace(overrides, dict(buffers), cache_folder(), self._file_cache, self._stores)
        return _trace(workspace, path, cell, line, self._parallel)

    def _is_saved(self, path: str, buffer: Source) -> bool:
        """Whether the results for the file on disk hold for the buffer. A notebook can be too large to compare."""
        if buffer.problems or not path.endswith(".py"):
            return False
        saved = read_source(path)
        return (saved.original, saved.cells) == (buffer.original, buffer.cells)


def trace_line(
    path: str, cell: int | None, line: int, overrides: Overrides = NO_OVERRIDES
) -> list[tuple[str, list[Related | str]]]:
    """Each value of the statement on a line, with what is known about it.

    A line that other files reach is traced through those.
    """
    return _trace(Workspace(overrides, {}, cache_folder()), os.path.abspath(path), cell, line, parallel=True)


def _trace(
    workspace: Workspace, path: str, cell: int | None, line: int, parallel: bool
) -> list[tuple[str, list[Related | str]]]:
    from splitlint.runner.tracing import trace_values

    with rare_collections():
        CheckRun(workspace, [path], lambda _: False, None).complete(parallel, keep_projects=True)  # links the scripts
        return on_big_stack(lambda: trace_values(workspace, path, cell, line))


def _check(
    workspace: Workspace,
    paths: Sequence[str],
    buffers: Mapping[str, Source],
    fixes: bool | Callable[[Finding], bool],
    progress: Progress | None,
    parallel: bool,
    keep_projects: bool,
) -> Result:
    configs, closed_folders = workspace.configs, workspace.layout.tree.unreadable
    with rare_collections():
        closed_folders.clear()
        files = workspace.layout.discover(map(os.path.abspath, paths))
        closed = [unreadable(path, cause, "check its permissions") for path, cause in closed_folders.items()]
        if settings := [path for path in files if has_settings_suffix(path) and os.path.isfile(path)]:
            readers = CheckRun(workspace, (), lambda _: False, None).readers_of(settings, parallel)
            files = sorted(readers.union(files).difference(settings))
        run = CheckRun(workspace, files, fixes if callable(fixes) else lambda _: bool(fixes), progress)
        run.complete(parallel, keep_projects)
    problems = (file_problem(leak).finding for leak in closed)
    findings = run.findings + [finding for finding in problems if configs.for_file(finding.span.path).shows(finding)]
    findings.sort(key=_position)
    failed = any(configs.for_file(finding.span.path).fails(finding) for finding in findings)
    return Result(findings, files, failed, run.crashed, buffers, run.skipped, run.maps)


def _position(finding: Finding) -> tuple[object, ...]:
    path, cell, *rest = finding.span
    return path, cell or 0, *rest[:2], finding.code, *rest[2:], finding.message
