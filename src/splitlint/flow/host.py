"""What the analysis asks of the world outside it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from splitlint.domain.cutters import CuttingFile
from splitlint.domain.site import Document
from splitlint.source.settings import SettingsFile
from splitlint.syntax.nodes import Module


class Host(Protocol):
    """The files of one project. Paths are absolute. A result depends on nothing but the answers given here."""

    @property
    def root(self) -> str:
        """The project's folder."""

    def load(self, path: str) -> Module | None:
        """The script or notebook at `path`, or `None` if the project has no such file."""

    def settings(self, path: str) -> SettingsFile | None:
        """The YAML, JSON or TOML file at `path`, or `None` if the project has no such file."""

    def settings_files(self) -> Sequence[str]:
        """The project's files that may hold settings, sorted."""

    def find_module(self, name: str, level: int, importer: str, search: Sequence[str]) -> str | None:
        """The `.py` file, `__init__.py` or namespace folder of the project that an import in `importer` means.

        `name` is dotted, and empty for `from . import x`. `search` holds the entry script's folder and whatever the
        code added to `sys.path`; the root, its `src` and the importer's own folders are tried after those.
        """

    def is_library(self, path: str) -> bool:
        """Whether the file is a module of a large package of the project."""

    def scripts_sharing_library(self, entry: str) -> int:
        """About how many scripts use the project's libraries, or 0 if `entry` is just a module of one."""

    def cutting_files(self, entry: str, at_hand: Sequence[Document]) -> Sequence[CuttingFile]:
        """Which of the files `at_hand`, and of those near `entry`, cut recordings or the like into examples."""

    def column_makers(self, entry: str, inputs: Sequence[str], label: str) -> Sequence[str]:
        """The files near `entry` that may compute the label or one of the inputs, and their users."""

    def writers(self, path: str) -> Sequence[str]:
        """The scripts and notebooks that write the data file at `path` when they run, sorted."""
