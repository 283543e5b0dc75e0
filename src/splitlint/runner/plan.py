"""Which entries of a project must be analysed to get every finding that touches the checked files."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from splitlint.runner.cache import Record
from splitlint.runner.memo import key_of
from splitlint.runner.reports import Report, internal_error, report_from
from splitlint.runner.severity import graded
from splitlint.runner.tasks import Crash, Task
from splitlint.runner.workspace import Project


class Plan:
    """Call `tasks`, give each result to `receive`, and repeat until `settled`.

    The entries wanted are those whose run includes a target. The checked files are targets, and so is each file in
    which one of their findings stands: other entries may report the same place, and only one report is kept.
    """

    def __init__(self, project: Project, checked: Sequence[str]) -> None:
        self.project = project
        self.checked = frozenset(checked)
        self.reports: dict[str, list[Report]] = {}
        #: The checked files that hold no Python.
        self.skipped: set[str] = set()
        self.settled = False
        self._targets = set(checked)
        self._whole = project.index.members <= self.checked
        self._asked: set[tuple[str, str]] = set()
        self._answers: dict[str, dict[str, str]] = {}
        self._written: dict[str, list[str]] = {}

    def tasks(self) -> Iterator[Task]:
        index = self.project.index
        asked = len(self._asked)
        for entry in sorted(self.checked if self._whole else self._entries()):
            if self.project.may_leak(entry):
                yield from self._once(Task("leaks", self.project.root, entry))
                continue
            if entry in self.checked:
                yield from self._once(Task("problems", self.project.root, entry))
            if not self._whole and index.may_save(entry):
                yield from self._once(Task("writes", self.project.root, entry))
        self.settled = self._whole or len(self._asked) == asked

    def receive(self, task: Task, result: Record | Crash) -> None:
        reports = self.reports.setdefault(task.path, [])
        if isinstance(result, Crash):
            reports.append(internal_error(task.path, result.cause))
            return
        answers, value = result
        reports += (graded(report_from(report), self.project) for report in value.get("reports", ()))
        if value.get("other_language"):
            self.skipped.add(task.path)
        if task.kind == "leaks":
            self._answers[task.path] = answers
        if "written" in value:
            self._written[task.path] = value["written"]
        self._targets.update(
            report.leak.place.path for report in reports if any(span.path in self.checked for span in report.spans)
        )

    def entries_using(self, path: str) -> list[str]:
        """The analysed entries whose run included the file."""
        question = key_of("file", path)
        return sorted(entry for entry, answers in self._answers.items() if question in answers)

    def _once(self, task: Task) -> Iterator[Task]:
        if (task.kind, task.path) not in self._asked:
            self._asked.add((task.kind, task.path))
            yield task

    def _entries(self) -> set[str]:
        """The importers of the targets, and the readers of what a run that includes a target writes."""
        index = self.project.index
        entries = index.reaching(self._targets) & index.members | self.checked
        questions = {key_of("file", path) for path in self._targets}
        data_files = {
            data_file
            for entry, written in self._written.items()
            if entry not in self._answers or not questions.isdisjoint(self._answers[entry])
            for data_file in written
        }
        return entries.union(*(index.candidates("loads", data_file) for data_file in data_files))
