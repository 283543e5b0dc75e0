"""One check from start to end, a few projects at a time so that memory stays flat."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from itertools import chain, zip_longest

from splitlint.findings import Finding
from splitlint.globs import is_within
from splitlint.maps import Map
from splitlint.runner.cache import Record
from splitlint.runner.executor import Executor
from splitlint.runner.fix_request import FixRequest
from splitlint.runner.merge import Variant, merge
from splitlint.runner.plan import Plan
from splitlint.runner.reports import fix_from, internal_error
from splitlint.runner.tasks import Crash, Task
from splitlint.runner.workspace import Workspace

_BATCH_FILES = 500


class CheckRun:
    """Checks `files`. `wants_fix` says which findings get a fix; `progress` gets the files done and their total."""

    def __init__(
        self,
        workspace: Workspace,
        files: Sequence[str],
        wants_fix: Callable[[Finding], bool],
        progress: Callable[[int, int], None] | None,
    ) -> None:
        self.findings: list[Finding] = []
        self.maps: list[Map] = []
        self.crashed = False
        self.skipped: set[str] = set()
        self._workspace = workspace
        self._files = files
        self._wants_fix = wants_fix
        self._progress = progress
        self._done = 0

    def complete(self, parallel: bool, keep_projects: bool) -> None:
        workspace = self._workspace
        with closing(Executor(workspace, parallel)) as executor:
            for batch in self._batches():
                plans = {root: Plan(workspace.project(root), files) for root, files in batch.items()}
                self._analyse(plans, executor)
                variants = merge(list(plans.values()), workspace.configs, workspace.layout.excluded)
                self._add_with_fixes(variants, executor)
                for plan in plans.values():
                    self.skipped |= plan.skipped
                    self.maps.append(plan.map)
                    workspace.keep(plan.project)
                if not keep_projects:
                    workspace.drop_projects()

    def readers_of(self, settings: Sequence[str], parallel: bool) -> set[str]:
        """The code whose findings depend on these settings files. Only a run of each script can tell."""
        workspace, readers = self._workspace, set[str]()
        with closing(Executor(workspace, parallel)) as executor:
            for root in sorted({workspace.root_of(path) for path in settings}):
                project = workspace.project(root)
                if named := set(settings).intersection(project.settings_files):
                    plan = Plan(project, sorted(project.index.members))
                    self._analyse({root: plan}, executor)
                    readers.update(*map(plan.code_run_with, named))
                    workspace.keep(project)
        return readers

    def _batches(self) -> Iterator[dict[str, list[str]]]:
        """A folder without a project marker shares files with the folders below it, so those stay in its batch."""
        by_root: dict[str, list[str]] = {}
        for path in self._files:
            by_root.setdefault(self._workspace.root_of(path), []).append(path)
        batch: dict[str, list[str]] = {}
        size = 0
        open_folder = None
        for root in sorted(by_root, key=lambda root: root.split(os.sep)):
            if not (open_folder and is_within(root, open_folder)):
                open_folder = None if self._workspace.layout.marked(root) else root
                if size >= _BATCH_FILES:
                    yield batch
                    batch, size = {}, 0
            batch[root] = by_root[root]
            size += len(batch[root])
        yield batch

    def _analyse(self, plans: dict[str, Plan], executor: Executor) -> None:
        def receive(task: Task, result: Record | Crash) -> None:
            plan = plans[task.root]
            plan.receive(task, result)
            self.crashed |= isinstance(result, Crash)
            if self._progress and task.kind in ("leaks", "problems") and task.path in plan.checked:
                self._done += 1
                self._progress(self._done, len(self._files))

        for rounds in zip_longest(*(plan.rounds() for plan in plans.values()), fillvalue=()):
            executor.run(chain.from_iterable(rounds), receive)

    def _add_with_fixes(self, variants: list[Variant], executor: Executor) -> None:
        groups: dict[tuple[str, str], list[Variant]] = {}
        for variant in sorted(variants, key=lambda variant: (variant.leak.place, variant.leak.code)):
            finding = variant.finding
            if variant.leak.repair and self._wants_fix(finding):
                groups.setdefault((variant.plan.project.root, finding.span.path), []).append(variant)
            else:
                self.findings.append(finding)

        def receive(task: Task, result: Record | Crash) -> None:
            findings = [variant.finding for variant in groups[task.root, task.path]]
            if isinstance(result, Crash):
                self.crashed = True
                self.findings += *findings, internal_error(task.path, result.cause).finding
            else:
                fixes = map(fix_from, result[1]["fixes"])
                self.findings += (finding._replace(fix=fix) for finding, fix in zip(findings, fixes, strict=True))

        executor.run(map(_fix_task, groups.values()), receive)


def _fix_task(group: list[Variant]) -> Task:
    plan, path = group[0].plan, group[0].finding.span.path
    entries = plan.entries_using(path)
    before = [report.leak for entry in entries for report in plan.reports[entry]]
    importers = sorted(plan.project.index.reaching([path]) - {path})
    request = FixRequest([variant.leak for variant in group], entries, before, importers)
    writers = {entry: plan.project.writers.get(entry, {}) for entry in entries}
    return Task("fixes", plan.project.root, path, request, writers)
