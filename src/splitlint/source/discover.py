"""Find the scripts and notebooks below a folder."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from splitlint.source.git import KeptFiles, kept_files
from splitlint.source.gitignore import IgnoreRule, is_ignored, read_rules
from splitlint.source.kinds import has_code_suffix, has_settings_suffix, is_code

DEFAULT_EXCLUDES = frozenset(
    {
        *(".bzr", ".git", ".hg", ".svn"),
        *(".direnv", ".eggs", ".nox", ".pixi", ".pyenv", ".tox", ".venv", "venv"),
        *("__pypackages__", "dist-packages", "node_modules", "site-packages"),
        *(".cache", ".mypy_cache", ".pytest_cache", ".ruff_cache", "__pycache__"),
        *(".ipynb_checkpoints", ".virtual_documents", "__MACOSX", "_build", "dist"),
    }
)

_TELLING = frozenset({".git", ".gitignore", "conda-meta", "pyproject.toml", "pyvenv.cfg", "splitlint.toml"})

_Ignores = KeptFiles | tuple[IgnoreRule, ...]
"""Git's own answer for a work tree or, without one, the rules that apply in a folder."""


class Listing(NamedTuple):
    """The names in a folder that matter here. `links` are those of `folders` that are symbolic links."""

    files: frozenset[str]
    folders: frozenset[str]
    links: frozenset[str] = frozenset()
    error: str | None = None

    def has(self, name: str) -> bool:
        return name in self.files or name in self.folders


class Tree:
    """The file system as one run sees it: each folder is listed once, and `unsaved` files count as present."""

    def __init__(self, unsaved: Iterable[str] = ()) -> None:
        self._listings: dict[str, Listing] = {}
        self._kept: dict[str, KeptFiles | None] = {}
        self._rules: dict[str, tuple[IgnoreRule, ...]] = {}
        self._unsaved: dict[str, set[str]] = {}
        #: Why each folder that a walk met could not be listed.
        self.unreadable: dict[str, str] = {}
        for folder, name in map(os.path.split, unsaved):
            self._unsaved.setdefault(folder, set()).add(name)

    def listing(self, folder: str) -> Listing:
        if folder not in self._listings:
            self._listings[folder] = _list(folder, self._unsaved.get(folder, ()))
        return self._listings[folder]

    def walk(
        self, top: str, skip: Callable[[str], bool], gitignore: bool, wanted: Callable[[str], bool] = is_code
    ) -> Iterator[str]:
        """The files below `top`, but for what `skip` refuses. Links to folders are not followed, so none can loop."""
        stack = [(top, self._inherited(top) if gitignore else ())]
        while stack:
            folder, ignores = stack.pop()
            listing = self.listing(folder)
            if listing.error:
                self.unreadable[folder] = listing.error
            if folder != top and (listing.has("pyvenv.cfg") or listing.has("conda-meta")):
                continue
            if gitignore:
                ignores = self._within(folder, ignores)
            for name in listing.files:
                path = os.path.join(folder, name)
                is_kept = name in self._unsaved.get(folder, ()) or not _ignored(path, False, ignores)
                if is_kept and wanted(path) and not skip(path):
                    yield path
            for name in listing.folders - listing.links - DEFAULT_EXCLUDES:
                path = os.path.join(folder, name)
                if not _ignored(path, True, ignores) and not skip(path):
                    stack.append((path, ignores))

    def _inherited(self, top: str) -> _Ignores:
        """What the repository around `top` ignores. A folder that is asked for is never ignored as a whole."""
        folders = [top]
        while not self.listing(folders[0]).has(".git"):
            parent, name = os.path.split(folders[0])
            if not name:
                return ()
            folders.insert(0, parent)
        kept = self._kept_in(folders[0])
        # Git is not asked about the folders that are left out by default.
        if kept and kept.describes(top) and DEFAULT_EXCLUDES.isdisjoint(map(os.path.basename, folders[1:])):
            return kept
        files = (self._own_rules(folder) for folder in folders[:-1])
        return tuple(rule for rules in files if not _ignores_any(folders, rules) for rule in rules)

    def _within(self, folder: str, outer: _Ignores) -> _Ignores:
        if self.listing(folder).has(".git"):
            return self._kept_in(folder) or self._own_rules(folder)
        if isinstance(outer, KeptFiles):
            return outer if outer.describes(folder) else self._own_rules(folder)
        return outer + self._own_rules(folder)

    def _kept_in(self, root: str) -> KeptFiles | None:
        if root not in self._kept:
            self._kept[root] = kept_files(root, DEFAULT_EXCLUDES)
        return self._kept[root]

    def _own_rules(self, folder: str) -> tuple[IgnoreRule, ...]:
        if folder not in self._rules:
            listing = self.listing(folder)
            names = {".git": os.path.join(".git", "info", "exclude"), ".gitignore": ".gitignore"}
            paths = [os.path.join(folder, name) for marker, name in names.items() if listing.has(marker)]
            self._rules[folder] = tuple(rule for path in paths for rule in read_rules(path, folder))
        return self._rules[folder]


def _list(folder: str, unsaved: Iterable[str]) -> Listing:
    files, folders, links = set(unsaved), set(), set()
    error = None
    try:
        with os.scandir(folder) as entries:
            for entry in entries:
                if entry.is_symlink() and os.path.isdir(entry.path):
                    links.add(entry.name)
                elif entry.is_dir(follow_symlinks=False):
                    folders.add(entry.name)
                elif has_code_suffix(entry.name) or has_settings_suffix(entry.name) or entry.name in _TELLING:
                    files.add(entry.name)
    except (OSError, ValueError) as cause:
        error = getattr(cause, "strerror", None) or str(cause)
    return Listing(frozenset(files), frozenset(folders | links), frozenset(links), error)


def _ignored(path: str, is_folder: bool, ignores: _Ignores) -> bool:
    if isinstance(ignores, KeptFiles):
        return ignores.ignores(path) if is_folder else not ignores.has(path)
    return is_ignored(path, is_folder, ignores)


def _ignores_any(folders: Iterable[str], rules: tuple[IgnoreRule, ...]) -> bool:
    return bool(rules) and any(is_ignored(path, True, rules) for path in folders if path.startswith(rules[0].prefix))
