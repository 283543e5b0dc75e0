"""Worker processes that each hold one task at a time, so that a dead worker names the file that killed it."""

from __future__ import annotations

import gc
import multiprocessing
import signal
import sys
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from importlib import import_module
from itertools import count
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import NamedTuple

from splitlint.config import Overrides
from splitlint.runner.cache import Record
from splitlint.runner.stack import on_big_stack, rare_collections
from splitlint.runner.tasks import Crash, Task, perform
from splitlint.runner.workspace import Workspace
from splitlint.source import Source

_TASKS_PER_DEEPER_COLLECTION = 500
_KEPT_PROJECTS = 8  # a repository and the projects nested in it come up again in each round of tasks
_ANALYSIS = ("splitlint.syntax.parse", "splitlint.flow.project", "splitlint.rules.run")


class Reply(NamedTuple):
    """A task's result, the records made on the way, and whether a file changed meanwhile."""

    result: Record | Crash
    fresh: dict[str, Record]
    unsteady: bool = False


class Pool:
    """Starts up to `size` workers as they are needed, and replaces those that die."""

    def __init__(self, workspace: Workspace, size: int) -> None:
        self._workspace = workspace
        self._size = size
        self._workers: dict[Connection, BaseProcess] = {}

    def run(self, tasks: Iterator[Task]) -> Iterator[tuple[Task, Reply]]:
        busy: dict[Connection, Task] = {}
        task = next(tasks, None)
        while task or busy:
            done = []
            if task is None or len(busy) == self._size:
                ready = wait(list(busy))
                done = [(busy.pop(pipe), self._receive(pipe)) for pipe in list(busy) if pipe in ready]
            while task and len(busy) < self._size:
                pipe = next((pipe for pipe in self._workers if pipe not in busy), None) or self._start(task)
                busy[pipe] = task
                with suppress(OSError):  # the worker has died, which `_receive` finds out
                    pipe.send(task)
                task = next(tasks, None)
            yield from done

    def close(self) -> None:
        for process in self._workers.values():
            process.kill()
        for pipe in list(self._workers):
            self._bury(pipe)

    def _start(self, task: Task) -> Connection:
        forks = sys.platform == "linux" and threading.active_count() == 1
        if forks and task.kind != "problems":
            for name in _ANALYSIS:  # once for all workers
                import_module(name)
        ours, theirs = multiprocessing.Pipe()
        context = multiprocessing.get_context("fork") if forks else multiprocessing.get_context("spawn")
        inherited = [ours, *self._workers] if forks else []
        workspace = self._workspace  # a fork starts with all that has been read and indexed so far
        setup = workspace if forks else (workspace.overrides, workspace.files.buffers, workspace.cache_folder)
        process = context.Process(target=_serve, args=(theirs, inherited, setup), daemon=True)
        with _interrupts_held():
            process.start()
            self._workers[ours] = process
        theirs.close()
        return ours

    def _receive(self, pipe: Connection) -> Reply:
        try:
            reply: Reply = pipe.recv()
        except (EOFError, OSError):
            code = self._bury(pipe) or 0
            cause = signal.strsignal(-code) if code < 0 else f"exit code {code}"
            return Reply(Crash(f"the process that checked it died ({cause})"), {})
        return reply

    def _bury(self, pipe: Connection) -> int | None:
        process = self._workers.pop(pipe)
        pipe.close()
        process.join()
        return process.exitcode


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A new worker inherits the mask, so Ctrl-C cannot reach it before it has told Python to ignore that."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(
    pipe: Connection,
    inherited: Sequence[Connection],
    setup: Workspace | tuple[Overrides, Mapping[str, Source], str | None],
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for other in inherited:  # or we would not notice when the main process is gone
        other.close()
    gc.freeze()
    workspace = setup if isinstance(setup, Workspace) else Workspace(*setup)
    for project in workspace.projects.values():
        project.memo.take_fresh()  # the main process has these

    def serve() -> None:
        served: set[str] = set()
        for done in count(1):
            task: Task = pipe.recv()
            if task.root not in served and len(served) >= _KEPT_PROJECTS:
                workspace.drop_projects()
                workspace.files.cache.clear()
                served.clear()
            served.add(task.root)
            gc.collect(0 if done % _TASKS_PER_DEEPER_COLLECTION else 1)  # now, all that the last task made is garbage
            project = workspace.project(task.root)
            result = perform(project, task)
            pipe.send(Reply(result, project.memo.take_fresh(), workspace.files.unsteady))

    with suppress(EOFError, OSError), rare_collections():
        on_big_stack(serve)
