"""Results on disk: one JSON file per project, in the user's cache folder, where no checkout can put one."""

from __future__ import annotations

import json
import os
import sys
import time
from contextlib import suppress
from functools import cache
from importlib.machinery import PathFinder
from typing import Any

import splitlint
from splitlint.runner.files import digest_of

Record = tuple[dict[str, str], Any]
"""Each question that a result depended on with its answer, and the result as plain data."""

_DAY = 86_400
_KEPT_DAYS = 30
_SUFFIX = ".splitlint.json"
_NOT_DECIDING = {"__pycache__", "audit", "examples", "frontends", "output", "since"}


def cache_folder() -> str | None:
    """Where the cache is, or `None` if it is turned off."""
    if os.environ.get("SPLITLINT_NO_CACHE", "") not in ("", "0"):
        return None
    if named := os.environ.get("SPLITLINT_CACHE_DIR"):
        return os.path.abspath(named)
    homes = os.environ.get("XDG_CACHE_HOME"), os.environ.get("LOCALAPPDATA"), os.path.expanduser("~/.cache")
    return next((os.path.join(home, "splitlint") for home in homes if home and os.path.isabs(home)), None)


def read(folder: str, root: str) -> dict[str, Record]:
    """The records of a project. There are none if the file is missing or damaged, or other code wrote it."""
    with suppress(OSError), open(_path(folder, root), "rb") as file:
        seal, content = file.readline(), file.read()
        if seal == _seal(content):
            records: dict[str, Record] = json.loads(content)
            return records
    return {}


def write(folder: str, root: str, records: dict[str, Record]) -> None:
    """Replace the file in one step, so that a run at the same time reads the old one or the new one."""
    path = _path(folder, root)
    scratch = f"{path}.{os.urandom(6).hex()}"
    content = json.dumps(records, separators=(",", ":")).encode()
    try:
        _prepare(folder)
        with open(scratch, "xb") as file:
            file.write(_seal(content) + content)
        os.replace(scratch, path)
    except OSError:
        with suppress(OSError):
            os.remove(scratch)


def _prepare(folder: str) -> None:
    """Make the folder and, once a day, drop the files that have not been written for a month."""
    marker = os.path.join(folder, f"swept{_SUFFIX}")
    if os.path.exists(marker) and time.time() - os.path.getmtime(marker) < _DAY:
        return
    os.makedirs(folder, mode=0o700, exist_ok=True)
    with open(marker, "w") as file:
        file.write("{}")
    for name in os.listdir(folder):
        path = os.path.join(folder, name)
        with suppress(OSError):
            if _SUFFIX in name and time.time() - os.path.getmtime(path) > _KEPT_DAYS * _DAY:
                os.remove(path)


def _path(folder: str, root: str) -> str:
    return os.path.join(folder, digest_of(os.fsencode(root)) + _SUFFIX)


def _seal(content: bytes) -> bytes:
    return f"{_code_digest()} {digest_of(content)}\n".encode()


@cache
def _code_digest() -> str:
    """Stands for all that decides a result besides the project: Python, the parser's version and our own files."""
    paths: list[str] = []
    for folder, folders, names in os.walk(os.path.dirname(splitlint.__file__)):
        folders[:] = set(folders) - _NOT_DECIDING
        paths += (folder + os.sep + name for name in names if name.endswith((".py", ".toml")))
    parser = PathFinder.find_spec("libcst")
    if parser and parser.origin:
        paths.append(os.path.join(os.path.dirname(parser.origin), "_version.py"))
    parts = [sys.version.encode(), splitlint.__version__.encode()]
    for path in sorted(paths):
        with suppress(OSError), open(path, "rb", buffering=0) as file:
            parts.append(file.read())
    return digest_of(b"\0".join(parts))
