"""Run git for questions about a work tree. Only commands that read are used."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING
from unicodedata import normalize

if TYPE_CHECKING:
    from subprocess import CompletedProcess

GIT = ("git", "-c", "core.fsmonitor=false")
"""A repository's own config could name any program as its file system monitor."""

_SET_FOR_HOOKS = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")


def environment() -> dict[str, str]:
    """Without what git sets for its hooks, which would override the folder that is asked about."""
    return {name: value for name, value in os.environ.items() if name not in _SET_FOR_HOOKS}


def run_git(folder: str, *arguments: str, **variables: str) -> CompletedProcess[bytes]:
    """Raises `OSError` if git cannot be started."""
    import subprocess

    return subprocess.run(
        [*GIT, *arguments], cwd=folder, env=environment() | variables, stdin=subprocess.DEVNULL, capture_output=True
    )


class KeptFiles:
    """What git keeps in the work tree at `root`: tracked files, and untracked ones that no rule ignores."""

    def __init__(self, root: str, names: Iterable[str]) -> None:
        self._root = root
        self._kept: set[str] = set()
        for name in names:
            name = _comparable(name).rstrip("/")
            while name and name not in self._kept:
                self._kept.add(name)
                name = name.rpartition("/")[0]

    def has(self, path: str) -> bool:
        """Whether git keeps the file at `path`, or something in the folder."""
        name = path[len(self._root) :].replace(os.sep, "/").lstrip("/")
        return not name or _comparable(name) in self._kept

    def ignores(self, path: str) -> bool:
        """Git lists nothing in a folder that it may not open, so for that it takes a question of its own."""
        return not self.has(path) and (
            os.access(path, os.R_OK) or not _ask(self._root, "check-ignore", "--quiet", "--", path).returncode
        )


def kept_files(root: str, unwanted_folders: Iterable[str]) -> KeptFiles | None:
    """`None` if git is missing or refuses. It is spared the search of untracked folders with the unwanted names."""
    excludes = [f"--exclude={name}/" for name in sorted(unwanted_folders)]
    try:
        done = _ask(root, "ls-files", "-z", "--cached", "--others", "--exclude-standard", *excludes)
    except OSError:
        return None
    return None if done.returncode else KeptFiles(root, os.fsdecode(done.stdout).split("\0"))


def _ask(root: str, *arguments: str) -> CompletedProcess[bytes]:
    """If `root` is no repository after all, one above it must not answer in its place."""
    return run_git(root, *arguments, GIT_CEILING_DIRECTORIES=os.path.dirname(os.path.realpath(root)))


def _comparable(name: str) -> str:
    """On macOS and Windows, git and the file system may spell one name with other cases or accents."""
    return normalize("NFC", name).lower()
