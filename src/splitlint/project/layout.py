"""Which project a file belongs to, and which files a project or a command line has."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable

from splitlint.config import Configs
from splitlint.globs import is_within
from splitlint.guesses.settings import may_hold_settings
from splitlint.source.discover import DEFAULT_EXCLUDES, Tree
from splitlint.source.kinds import has_settings_suffix, is_code, is_other_text, is_plain_markdown


class Layout:
    """Folders, project markers and excludes together. Paths are absolute."""

    def __init__(self, tree: Tree, configs: Configs) -> None:
        self.tree = tree
        self.configs = configs
        self._marked: dict[str, str | None] = {}

    def discover(self, paths: Iterable[str]) -> list[str]:
        """The files that a command line means. A named path is checked whatever it is, unless excludes are forced."""
        found: set[str] = set()
        for path in paths:
            is_folder = os.path.isdir(path)
            if self.configs.for_file(path).force_exclude and (self.excluded(path) or _is_not_code(path)):
                continue
            if is_folder:
                found.update(self.tree.walk(path, self._skips, self.configs.for_folder(path).respect_gitignore))
            else:
                found.add(path)
        return sorted(found)

    def members(self, root: str) -> list[str]:
        """The scripts and notebooks of the project at `root`, whichever of them are being checked."""
        return self._files(root, is_code)

    def settings_files(self, root: str) -> list[str]:
        paths = self._files(root, has_settings_suffix)
        return [path for path in paths if may_hold_settings(path[len(root) :])]

    def _files(self, root: str, wanted: Callable[[str], bool]) -> list[str]:
        def skip(path: str) -> bool:
            folder, name = os.path.split(path)
            return self._skips(path) or (name in self.tree.listing(folder).folders and self.root_of(path) != root)

        return sorted(self.tree.walk(root, skip, self.configs.for_folder(root).respect_gitignore, wanted))

    def excluded(self, path: str) -> bool:
        """Whether the config or the default excludes leave out `path` or one of its folders."""
        root = self.marked(os.path.dirname(path)) or os.path.dirname(os.path.dirname(path))
        below = path[len(root) :].split(os.sep)
        return not DEFAULT_EXCLUDES.isdisjoint(below) or self.configs.for_file(path).excludes(path)

    def _skips(self, path: str) -> bool:
        return self.configs.for_file(path).excludes(path, folders=False)

    def root_of(self, folder: str) -> str:
        """The project of the files in `folder`. Without a marker it is the folder, or the one above its package."""
        if marked := self.marked(folder):
            return marked
        while self.is_package(folder) and folder != os.path.dirname(folder):
            folder = os.path.dirname(folder)
        return folder

    def marked(self, folder: str) -> str | None:
        """The nearest folder, from `folder` up, that says it is a project. An installed package is one too."""
        if folder not in self._marked:
            parent = os.path.dirname(folder)
            listing = self.tree.listing(folder)
            is_root = (
                listing.has("pyproject.toml")
                or listing.has(".git")
                or (listing.has("setup.py") and not self.is_package(folder))
                or os.path.basename(parent) in ("site-packages", "dist-packages")
            )
            above = None if is_root or parent == folder else self.marked(parent)
            self._marked[folder] = above or (folder if is_root or listing.has("splitlint.toml") else None)
        return self._marked[folder]

    def holds(self, root: str, folder: str) -> bool:
        """Whether the project at `root` may use the files in `folder`."""
        return is_within(folder, root) and self.marked(folder) == self.marked(root)

    def is_package(self, folder: str) -> bool:
        return "__init__.py" in self.tree.listing(folder).files


def _is_not_code(path: str) -> bool:
    """pre-commit names every file that might be a script or a notebook, and forces the excludes."""
    return is_plain_markdown(path) or is_other_text(path)
