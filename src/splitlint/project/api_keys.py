"""Keys of a configuration's `api` table that match nothing in the project, most often because of a typing mistake."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from splitlint.config import Configs, library_for
from splitlint.project.layout import Layout
from splitlint.source import read_source
from splitlint.source.discover import Tree

_WORD = re.compile(r"\w+")
_FROM_IMPORT = re.compile(r"\bfrom\s+(\w[\w.]*)\s+import\s+(\([^()]*\)|.*)")
_ATTRIBUTE_OR_DEFINITION = re.compile(r"(?:\.|\b(?:def|class)\s+)(\w+)")


class UnusedKey(NamedTuple):
    """`nearest` is the most similar name that the project does use."""

    config: str
    key: str
    nearest: str | None

    def message(self) -> str:
        hint = f"; did you mean `{self.nearest}`?" if self.nearest else ", so it has no effect"
        return f"`{self.key}` under `api` matches nothing in the project{hint}"


class ProjectNames:
    """The names that a project's text holds."""

    def __init__(self) -> None:
        self._words: set[str] = set()
        self._members: set[str] = set()  # defined in the project, or read from some module or object
        self._imported: dict[str, set[str]] = {}  # the modules that each name is imported from

    def add(self, path: str, text: str) -> None:
        self._words.update(_WORD.findall(path), _WORD.findall(text))
        self._members.update(_ATTRIBUTE_OR_DEFINITION.findall(text))
        for module, names in _FROM_IMPORT.findall(text):
            for name in _WORD.findall(names):
                self._imported.setdefault(name, set()).add(module)

    def uses(self, key: str) -> bool:
        return not self._missing(key) and self._other_module(key) is None

    def nearest(self, key: str) -> str | None:
        """The key with each word that is missing replaced by the most similar one, or under the module that has it."""
        words = sorted(self._words)
        from difflib import get_close_matches  # only an unknown key pays for it

        close = {part: next(iter(get_close_matches(part, words, 1)), "") for part in self._missing(key)}
        mended = ".".join(close.get(part, part) for part in key.split("."))
        if module := self._other_module(mended):
            return f"{module}.{mended.rpartition('.')[2]}"
        return mended if all(close.values()) else None

    def _missing(self, key: str) -> list[str]:
        return [part for part in key.split(".") if "*" not in part and part not in self._words]

    def _other_module(self, key: str) -> str | None:
        """Where the project gets the key's last name from, if that is never the key's module."""
        module, _, name = key.rpartition(".")
        modules = self._imported.get(name, set())
        if not module or name in self._members or any(f".{each}".endswith(f".{module}") for each in modules):
            return None
        return min(modules, default=None)


def unused_keys(configs: Configs, checked: Iterable[str]) -> Iterator[UnusedKey]:
    """For each configuration of the checked files, the keys that no file under it has a use for."""
    by_config: dict[str, list[str]] = {}
    for path in checked:
        settings = configs.for_file(path)
        if settings.file and settings.describes_api:
            by_config.setdefault(settings.file, []).append(path)
    for config, paths in by_config.items():
        keys = list(library_for(configs.for_file(paths[0]).custom).own_entries.entries)
        vocabulary = ProjectNames()
        for files in _widening(configs, os.path.dirname(config), paths):
            for path in files:
                vocabulary.add(path, read_source(path).original)
            if not (keys := [key for key in keys if not vocabulary.uses(key)]):
                break
        yield from (UnusedKey(config, key, vocabulary.nearest(key)) for key in keys)


def _widening(configs: Configs, folder: str, checked: list[str]) -> Iterator[Iterable[str]]:
    """The checked files, and then the others, which need not be read if the first use every key."""
    yield checked
    yield set(Layout(Tree({}), configs).discover([folder])).difference(checked)
