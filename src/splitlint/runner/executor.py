"""Get tasks done: from stored results, in this process, or in workers once there is enough to do."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from splitlint.runner.cache import Record
from splitlint.runner.stack import on_big_stack
from splitlint.runner.tasks import Crash, Task, perform, stored
from splitlint.runner.workspace import Workspace

if TYPE_CHECKING:
    from splitlint.runner.pool import Pool

POOL_FROM = 150_000
"""Characters to parse from which workers pay. Less text cannot nest deeply enough to crash the parser, either."""

_QUICK_CHECK_SHARE = 0.1

Receiver = Callable[[Task, Record | Crash], None]


class Executor:
    """Call `close` when done."""

    def __init__(self, workspace: Workspace, parallel: bool) -> None:
        self._workspace = workspace
        self._parallel = parallel and not _is_daemon()
        self._pool: Pool | None = None

    def run(self, tasks: Iterable[Task], receive: Receiver) -> None:
        """Pass the result of each task to `receive`, in any order."""
        open_tasks = self._unknown(tasks, receive)
        first = []
        size = 0.0
        for task in open_tasks:
            first.append(task)
            size += self._size(task) if self._parallel else 0
            if size > POOL_FROM or self._pool:  # its workers have parsed the project already
                self._run_in_pool(chain(first, open_tasks), receive)
                return
        for task in first:
            receive(task, on_big_stack(partial(perform, self._workspace.project(task.root), task)))

    def close(self) -> None:
        if self._pool:
            self._pool.close()

    def _unknown(self, tasks: Iterable[Task], receive: Receiver) -> Iterator[Task]:
        for task in tasks:
            if record := stored(self._workspace.project(task.root), task):
                receive(task, record)
            else:
                yield task

    def _size(self, task: Task) -> float:
        share = _QUICK_CHECK_SHARE if task.kind == "problems" else 1
        return len(self._workspace.files.source(task.path).original) * share

    def _run_in_pool(self, tasks: Iterator[Task], receive: Receiver) -> None:
        from splitlint.runner.pool import Pool

        workspace = self._workspace
        self._pool = self._pool or Pool(workspace, _cores())
        for task, (result, fresh, unsteady) in self._pool.run(tasks):
            workspace.files.unsteady |= unsteady
            workspace.project(task.root).memo.adopt(fresh)
            receive(task, result)


def _cores() -> int:
    named = os.environ.get("SPLITLINT_JOBS", "")
    if named.isdecimal() and int(named):
        return int(named)
    return min(len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1, 16)


def _is_daemon() -> bool:
    """A worker of someone else's pool may not start processes."""
    multiprocessing = sys.modules.get("multiprocessing")
    return bool(multiprocessing and multiprocessing.current_process().daemon)
