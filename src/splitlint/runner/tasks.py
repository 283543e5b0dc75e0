"""A unit of work that can be looked up, done here or sent to another process."""

from __future__ import annotations

import os
from typing import Literal, NamedTuple

from splitlint.runner.cache import Record
from splitlint.runner.files import digest_of
from splitlint.runner.fix_request import FixRequest
from splitlint.runner.links import Writers
from splitlint.runner.memo import key_of
from splitlint.runner.workspace import Project

Kind = Literal["problems", "writes", "leaks", "linked", "fixes"]


class Task(NamedTuple):
    """Something to find for the file at `path`, in the project at `root`. See `runner.analysis`.

    `leaks` are those of the file run alone, and `linked` those with the scripts that write what it reads.
    """

    kind: Kind
    root: str
    path: str
    request: FixRequest | None = None
    writers: dict[str, Writers] | None = None  # by entry

    @property
    def key(self) -> str:
        return key_of(self.kind, self.path)

    @property
    def stamp(self) -> str:
        """Stands for what the task brings along, on which its result depends too."""
        return digest_of(ascii((self.request, self.writers)).encode())


class Crash(NamedTuple):
    """A task that failed through a fault of ours."""

    cause: str


def stored(project: Project, task: Task) -> Record | None:
    """The task's result, if it is known to be valid without analysing anything."""
    record = project.memo.get(task.key)
    return None if record and task.writers is not None and record[1]["stamp"] != task.stamp else record


def perform(project: Project, task: Task) -> Record | Crash:
    """Must run on the big stack."""
    project.writers.update(task.writers or {})
    try:
        return stored(project, task) or project.memo.put(task.key, _work(project, task))
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in the parser is no `Exception`
        return _crash(error)


def _work(project: Project, task: Task) -> Record:
    from splitlint.runner import analysis

    if task.request:
        from splitlint.runner.fixes import find_fixes

        answers, fixes = find_fixes(project, task.request)
        return answers, {"stamp": task.stamp, "fixes": fixes}
    if task.kind == "linked":
        answers, found = analysis.find_linked_leaks(project, task.path)
        return answers, {"stamp": task.stamp, **found}
    find = {"problems": analysis.find_problems, "writes": analysis.find_writes, "leaks": analysis.find_leaks}
    return find[task.kind](project, task.path)


def _crash(error: BaseException) -> Crash:
    import traceback

    if os.environ.get("SPLITLINT_TRACEBACK"):
        traceback.print_exception(error)
    frame, line = list(traceback.walk_tb(error.__traceback__))[-1]
    return Crash(f"{type(error).__name__}: {str(error)[:200]} ({os.path.basename(frame.f_code.co_filename)}:{line})")
