"""Starts the worker, asks it one thing at a time, and replaces it when it dies."""

from __future__ import annotations

import asyncio
import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from splitlint.frontends.server.messages import NotChecked, Request

TIME_LIMIT = 120
"""Seconds for one answer."""

# Python puts the current folder first on the path of `-c` and `-m`, where a user's `random.py` would be run.
_START = "import sys; sys.path[:] = sys.argv[1:]; from splitlint.frontends.server.worker import serve; serve()"


class WorkerDied(NotChecked):
    """The worker crashed, or was stopped at the time limit."""


class Worker:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._process = _start()

    async def ask(self, request: Request) -> Any:
        """The notes, actions or trace that `request` asks for. Raises `NotChecked`."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._ask, request)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        self._process.kill()
        self._thread.shutdown()
        self._bury()

    def _ask(self, request: Request) -> Any:
        if self._process.poll() is not None:
            self._bury()
            self._process = _start()
        process = self._process
        assert process.stdin and process.stdout
        timer = threading.Timer(TIME_LIMIT, process.kill)
        timer.start()
        try:
            pickle.dump(request, process.stdin)
            process.stdin.flush()
            answer: list[Any] | NotChecked = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            timer.join(0.1)
            cause = "crashed" if timer.is_alive() else f"took more than {TIME_LIMIT} seconds"
            self._bury()
            raise WorkerDied(f"the analysis {cause} (exit code {process.returncode})") from None
        finally:
            timer.cancel()
        if isinstance(answer, NotChecked):
            raise answer
        return answer

    def _bury(self) -> None:
        with suppress(OSError), self._process:
            self._process.kill()
        self._process.wait()


def _start() -> subprocess.Popen[bytes]:
    return subprocess.Popen([sys.executable, "-c", _START, *sys.path], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
