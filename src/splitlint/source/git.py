"""Run git, and ask it which files of a work tree it keeps."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING
from unicodedata import normalize

if TYPE_CHECKING:
    from subprocess import CompletedProcess

_GIT = ("git", "-c", "core.fsmonitor=false")  # a repository's own config could name any program as its monitor
_SET_FOR_HOOKS = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")  # these would override the folder


def run_git(
    folder: str, arguments: Sequence[str], stdin: bytes, variables: Mapping[str, str]
) -> CompletedProcess[bytes]:
    """`variables` are added to the environment. Raises `OSError` if git cannot be started."""
    import subprocess

    environment = {name: value for name, value in os.environ.items() if name not in _SET_FOR_HOOKS}
    return subprocess.run(
        [*_GIT, *arguments], cwd=folder, env={**environment, **variables}, input=stdin, capture_output=True
    )


class KeptFiles:
    """What git keeps in the work tree at `root`: tracked files, and untracked ones that no rule ignores."""

    def __init__(self, root: str, names: Iterable[str]) -> None:
        self._root = root
        self._names = {_comparable(name).rstrip("/") for name in names}
        self._folders = {""}
        for name in self._names:
            while (name := name.rpartition("/")[0]) not in self._folders:
                self._folders.add(name)

    def has(self, path: str) -> bool:
        """Whether git keeps the file at `path`, or something in the folder."""
        return self._name(path) in self._names or self.describes(path)

    def describes(self, folder: str) -> bool:
        """Whether git lists files in the folder. It lists none behind a link, or in a submodule."""
        return self._name(folder) in self._folders

    def _name(self, path: str) -> str:
        return _comparable(path[len(self._root) :].replace(os.sep, "/").lstrip("/"))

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
    return run_git(root, arguments, b"", {"GIT_CEILING_DIRECTORIES": os.path.dirname(os.path.realpath(root))})


def _comparable(name: str) -> str:
    """On macOS and Windows, git and the file system may spell one name with other cases or accents."""
    return normalize("NFC", name).lower()
