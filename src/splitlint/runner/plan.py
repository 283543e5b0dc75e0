"""Which entries of a project must be analysed to get every finding that touches the checked files."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from itertools import chain

from splitlint.maps import Map
from splitlint.runner.cache import Record
from splitlint.runner.links import FileUse, Links, Writers
from splitlint.runner.maps import map_from, map_of_problems, merged, touching
from splitlint.runner.memo import key_of
from splitlint.runner.reports import LocatedLeak, internal_error, report_from
from splitlint.runner.severity import graded
from splitlint.runner.tasks import Crash, Kind, Task
from splitlint.runner.workspace import Project

_ALWAYS_SURVEYED = 30
"""In a project of at most this many files, any script may turn out to use a data file, whatever its words."""


class Plan:
    """Give the result of each task of a round to `receive` before asking `rounds` for the next.

    The entries wanted are those whose run includes a target. The checked files are targets, and so is each file in
    which one of their findings stands: other entries may report the same place, and only one report is kept.

    Each entry first runs alone. One that reads a file which another script writes then runs again, linked to it.
    """

    def __init__(self, project: Project, checked: Sequence[str]) -> None:
        self.project = project
        self.checked = frozenset(checked)
        self.reports: dict[str, list[LocatedLeak]] = {}
        self.map = Map()
        #: The checked files that hold no Python.
        self.skipped: set[str] = set()
        self._whole = project.index.members <= self.checked
        self._asked: set[tuple[Kind, str]] = set()
        self._records: dict[str, Record] = {}
        self._uses: dict[str, FileUse] = {}
        self._surveyed_read: set[str] = set()
        self._surveyed_written: set[str] = set()
        self._crashes: dict[str, Crash] = {}

    def rounds(self) -> Iterator[Iterator[Task]]:
        """The tasks of one round do not depend on each other. `reports` is filled after the last."""
        targets = set(self.checked)
        while True:
            entries = self._importers(targets)
            yield self._alone(entries)
            if len(self.project.index.members | self.checked) > 1:
                yield from self._link(entries, targets)
            self._collect(entries)
            if self._whole or (places := self._places()) <= targets:
                return
            targets |= places

    def receive(self, task: Task, result: Record | Crash) -> None:
        if isinstance(result, Crash):
            self._crashes[task.path] = result
            return
        value = result[1]
        if "reports" in value:
            self._records[task.path] = result
        if "files" in value:
            self._uses[task.path] = FileUse(*value["files"])
        if value.get("other_language"):
            self.skipped.add(task.path)

    def entries_using(self, path: str) -> list[str]:
        """The analysed entries whose run included the file."""
        question = key_of("file", path)
        analysed = (entry for entry in self.reports if entry in self._records and ("leaks", entry) in self._asked)
        return sorted(entry for entry in analysed if question in self._records[entry][0])

    def code_run_with(self, path: str) -> set[str]:
        """The project's code that is part of a run which reads the file."""
        members = self.project.index.members
        runs = [self._records[entry][0] for entry in self.entries_using(path)]
        return {member for member in members if any(key_of("file", member) in run for run in runs)}

    def _importers(self, targets: set[str]) -> set[str]:
        index = self.project.index
        return set(self.checked) if self._whole else index.may_include(targets) & index.members | self.checked

    def _alone(self, entries: set[str]) -> Iterator[Task]:
        for entry in sorted(entries):
            if self.project.may_leak(entry):
                yield from self._once("leaks", entry)
                continue
            if entry in self.checked:
                yield from self._once("problems", entry)
            if not self._whole and self.project.index.may_save(entry):
                yield from self._once("writes", entry)

    def _link(self, entries: set[str], targets: set[str]) -> Iterator[Iterator[Task]]:
        """Find the scripts that the entries depend on, and add to `entries` those that depend on a target."""
        members = self.project.index.members
        sources = set() if self._whole else self._including(entries, targets)
        while True:
            links = Links({path: use for path, use in self._uses.items() if path in members})
            readers = links.downstream(sources)
            entries |= readers
            analysed = sorted(entry for entry in entries if ("leaks", entry) in self._asked)
            upstream = {entry: links.upstream(entry, self._use(entry)) for entry in analysed}
            read = {key for writers in upstream.values() for key in writers}
            written = {key for entry in sources | readers for key in self._use(entry).written}
            asked = len(self._asked)
            yield chain(self._alone(readers), self._survey(read, written))
            if len(self._asked) == asked:
                break
        known = {entry: {key: found for key, found in writers.items() if found} for entry, writers in upstream.items()}
        self.project.writers.update(known)
        gaining = [entry for entry, writers in known.items() if self._use(entry).gains_from(writers)]
        yield (task for entry in gaining for task in self._once("linked", entry, {entry: known[entry]}))

    def _survey(self, read: set[str], written: set[str]) -> Iterator[Task]:
        """Run each script that may write one of the files that are `read`, or read one that is `written`."""
        index = self.project.index
        writers = filter(index.may_save, self._may_name(read - self._surveyed_read))
        readers = filter(index.may_load, self._may_name(written - self._surveyed_written))
        self._surveyed_read |= read
        self._surveyed_written |= written
        for entry in sorted({*writers, *readers}):
            if self.project.may_leak(entry):
                yield from self._once("leaks", entry)
            elif index.may_save(entry):
                yield from self._once("writes", entry)

    def _may_name(self, keys: set[str]) -> Collection[str]:
        members = self.project.index.members
        if not keys:
            return ()
        if self._whole or len(members) <= _ALWAYS_SURVEYED:
            return members
        return self.project.vocabulary.may_name(keys) & members

    def _once(self, kind: Kind, path: str, writers: dict[str, Writers] | None = None) -> Iterator[Task]:
        if (kind, path) not in self._asked:
            self._asked.add((kind, path))
            yield Task(kind, self.project.root, path, writers=writers)

    def _use(self, entry: str) -> FileUse:
        return self._uses.get(entry, FileUse())

    def _including(self, entries: set[str], targets: set[str]) -> set[str]:
        """Those of the entries whose run may include a target. Of a run for its writes alone, that is not recorded."""
        questions = {key_of("file", path) for path in targets}
        return {
            entry
            for entry in entries
            if ("writes", entry) in self._asked
            or (entry in self._records and not questions.isdisjoint(self._records[entry][0]))
        }

    def _collect(self, entries: set[str]) -> None:
        self.reports = {
            entry: [graded(report_from(report), self.project) for report in self._records[entry][1]["reports"]]
            for entry in sorted(entries & self._records.keys())
        }
        maps = (map_from(data, entry) for entry in self.reports for data in self._records[entry][1].get("maps", ()))
        unchecked = (map_of_problems(reports, entry) for entry, reports in self.reports.items())
        self.map = touching(merged([*maps, *unchecked]), self.checked)
        for entry, crash in self._crashes.items():
            self.reports.setdefault(entry, []).append(internal_error(entry, crash.cause))

    def _places(self) -> set[str]:
        """The files in which the findings that touch the checked files stand."""
        return {
            report.leak.place.path
            for reports in self.reports.values()
            for report in reports
            if any(span.path in self.checked for span in report.spans)
        }
