"""Running a command for the benchmarks: its wall time, its CPU time and its memory."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import generated

REPEAT_SECONDS = 3
MOST_REPEATS = 15
PEER_ARGUMENTS = {"ml-leakproof": ["check", "--format", "json"]}


class Cost(NamedTuple):
    """Seconds, and the megabytes of the largest process."""

    wall: float
    cpu: float
    memory: float


def row(name, ours, other_name="", other=None, limit=None, unit="s"):
    digits = 2 if unit == "s" else 0
    beside = f"{other_name}: {other:.{digits}f} {unit}" if other else other_name and f"{other_name}: not installed"
    ratio = f"{ours / other:.2f}" if other else ""
    target = f"at most {limit:.2f}: {'met' if ours / other <= limit else 'missed'}" if other and limit else ""
    print(f"| {name} | {ours:.{digits}f} {unit} | {beside} | {ratio} | {target} |", flush=True)


def program(name):
    folders = [str(Path(sys.executable).parent), os.environ.get("PATH", "")]
    if "PEER_VENVS" in os.environ:
        folders.insert(0, os.path.join(os.environ["PEER_VENVS"], name, "bin"))
    return shutil.which(name, path=os.pathsep.join(folders))


class Timer:
    """Runs commands with a cache and compiled bytecode of their own, both under `scratch`."""

    def __init__(self, scratch):
        self.scratch = scratch
        self.cache = scratch / "cache"
        self.environment = os.environ | {
            "SPLITLINT_CACHE_DIR": str(self.cache),
            "SPLITLINT_NO_CACHE": "",
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": str(scratch / "bytecode"),
        }
        sample = generated.write(scratch / "sample", generated.project(10))
        self.once([program("splitlint"), "check", "--diff", sample])  # compiles the bytecode
        for name in filter(program, PEER_ARGUMENTS):
            self.once([program(name), *PEER_ARGUMENTS[name], sample])

    def once(self, command, cwd=None):
        with tempfile.TemporaryFile() as errors:
            began = time.perf_counter()
            process = subprocess.Popen(
                command, cwd=cwd or self.scratch, env=self.environment, stdout=subprocess.DEVNULL, stderr=errors
            )
            _, status, usage = os.wait4(process.pid, 0)
            wall = time.perf_counter() - began
            process.returncode = os.waitstatus_to_exitcode(status)
            errors.seek(0)
            complaint = errors.read().decode(errors="replace")
        worst = 1 if str(command[0]).endswith(("splitlint", "flake8")) else 3  # peers exit higher on unreadable files
        if not 0 <= process.returncode <= worst or "Traceback (most recent call last)" in complaint:
            sys.exit(f"{' '.join(map(str, command))} failed with {process.returncode}:\n{complaint[-2000:]}")
        megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
        return Cost(wall, usage.ru_utime + usage.ru_stime, megabytes)

    def measure(self, command, before=lambda: None, cwd=None):
        """A short command runs several times, and the run with the median time counts."""
        costs = []
        while len(costs) < MOST_REPEATS and sum(cost.wall for cost in costs) < REPEAT_SECONDS:
            before()
            costs.append(self.once(command, cwd))
        return sorted(costs)[len(costs) // 2]

    def forget(self):
        shutil.rmtree(self.cache, ignore_errors=True)

    def check(self, *arguments, before=None, cwd=None):
        """With an empty cache, unless there is something else to do `before`."""
        return self.measure([program("splitlint"), "check", *arguments], before or self.forget, cwd)

    def peer(self, name, folder):
        """Its wall time, or `None` if it is not installed."""
        return self.once([program(name), *PEER_ARGUMENTS[name], folder]).wall if program(name) else None
