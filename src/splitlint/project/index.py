"""Questions about a whole project, answered from its text. An answer may be too large, but not too small."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property

from splitlint.guesses.unit_tests import is_named_as_tests
from splitlint.project.graph import ImportGraph, import_names
from splitlint.project.mentions import Mentions

LIBRARY_MODULES = 25
"""A package with this many modules that other files import is a library of its project."""

FRAMEWORK_MODULES = 100
"""From this size, a library that hardly names a data library is taken not to work on data."""

NEAR_FILES = 100
"""A folder with more files than this is taken to hold several pieces of work."""

_SHARE_WITH_SIGNS = 0.02
_SHARE_WITH_HINTS = 0.05


class Index:
    """What the programs of a project's `members` may do. A program is a file with all that it imports or runs."""

    def __init__(
        self, root: str, members: Sequence[str], graph: Callable[[], ImportGraph], mentions: Callable[[str], Mentions]
    ) -> None:
        self.members = frozenset(members)
        self._root = root
        self._make_graph = graph
        self._mentions = mentions
        self._top_packages: dict[str, str | None] = {}

    def reaching(self, paths: Iterable[str]) -> set[str]:
        """These files, and every file whose program includes one of them."""
        found = set(paths)
        stack = list(found)
        seen: set[str] = set()
        while stack:
            keys = [key for key in self._keys(stack.pop()) if key not in seen]
            seen.update(keys)
            stack += (new := self._importers_of(keys) - found)
            found |= new
        return found

    def may_include(self, paths: Collection[str]) -> set[str]:
        """The files that reach these, and if one is a module, the programs that import modules by a computed name."""
        found = self.reaching(paths)
        if any(not self._is_program(path) for path in paths if path in self.members):
            found |= self.reaching(path for path in self._graph.files if self._mentions(path).importers)
        return found

    def near(self, folder: str) -> list[str]:
        """The files of the widest folder around this one that is small enough to be one piece of work, sorted."""
        found: list[str] = []
        while len(folder) >= len(self._root):
            start = os.path.join(folder, "")
            inside = [path for path in self.members if path.startswith(start)]
            if len(inside) > NEAR_FILES:
                break
            found, folder = inside, os.path.dirname(folder) if folder != self._root else ""
        return sorted(found)

    def is_imported(self, path: str) -> bool:
        return bool(self._keys(path))

    def may_leak(self, entry: str) -> bool:
        """Whether the file is worth running, and its program has a word without which there is no finding."""
        own = self._mentions(entry)
        if own.only_tests:
            return False
        if own.signs or not (own.hints or own.imports or own.runs):
            return own.signs
        return self._runs_with(entry, self._with_signs)

    def may_save(self, entry: str) -> bool:
        return self._runs_with(entry, self._with_saves)

    def may_load(self, entry: str) -> bool:
        return entry not in self.members or entry in self._with_loads

    def is_library(self, path: str) -> bool:
        """Whether the file is a module of a large package of the project."""
        return self._library_of(path) is not None

    def is_only_a_module(self, path: str) -> bool:
        """Whether the file is part of a library, and no program of its own."""
        return self.is_library(path) and not self._is_program(path)

    def scripts_sharing_library(self, entry: str) -> int:
        """How many scripts use the project's libraries, or 0 if `entry` is just a module of one.

        It is rounded up to a power of two, so that a new script seldom changes it. Scripts that are run only to see
        what they save are counted apart, so that they take nothing from those that may leak. Libraries that are not
        about data count as used by every file.
        """
        if self.is_only_a_module(entry):
            return 0
        if self._libraries and self._libraries.keys() <= self._without_data:
            return 1 << len(self.members).bit_length()
        return 1 << max(self._library_scripts[self.may_leak(entry)] - 1, 0).bit_length()

    def _is_program(self, path: str) -> bool:
        """A file that others import does its work for them."""
        found = self._mentions(path)
        return found.starts or (found.works and not self.is_imported(path))

    def _runs_with(self, entry: str, programs: set[str]) -> bool:
        """Whether `entry` is among the programs. A library's modules count only as parts of those that call them."""
        if entry not in self.members:
            return True
        return entry in programs and not self._mentions(entry).only_tests and not self.is_only_a_module(entry)

    def _importers(self, path: str) -> set[str]:
        return self._importers_of(self._keys(path))

    def _keys(self, path: str) -> list[str]:
        """The path and the names by which other files import this one."""
        return [key for key in (path, *import_names(self._root, path)) if key in self._graph.importers]

    def _importers_of(self, keys: list[str]) -> set[str]:
        files, importers = self._graph
        return {files[number] for key in keys for number in importers[key]}

    def _library_of(self, path: str) -> str | None:
        package = self._top_package(path.rpartition(os.sep)[0])
        return package if package and package in self._libraries and path.endswith(".py") else None

    def _top_package(self, folder: str) -> str | None:
        if folder not in self._top_packages:
            is_package = os.path.join(folder, "__init__.py") in self.members
            above = self._top_package(os.path.dirname(folder)) if len(folder) > len(self._root) else None
            self._top_packages[folder] = above or (folder if is_package else None)
        return self._top_packages[folder]

    @cached_property
    def _libraries(self) -> dict[str, int]:
        """How many imported modules each library has, by its folder."""
        modules = [path for path in self.members if path.endswith(".py") and not is_named_as_tests(path)]
        packages = {path: package for path in modules if (package := self._top_package(os.path.dirname(path)))}
        sizes = Counter(package for path, package in packages.items() if self.is_imported(path))
        return {package: size for package, size in sizes.items() if size >= LIBRARY_MODULES}

    @cached_property
    def _library_scripts(self) -> Counter[bool]:
        """How many of the scripts that use a library may leak, and how many may only save."""
        users = self.reaching(filter(self.is_library, self.members)) & self.members
        scripts = (path for path in users if not self.is_only_a_module(path))
        return Counter(self.may_leak(path) for path in scripts if self.may_leak(path) or self.may_save(path))

    @cached_property
    def _with_signs(self) -> set[str]:
        """A file with a hint may load what another saved."""
        signed = [path for path in self._graph.files if self._mentions(path).signs]
        hinted = [path for path in self._graph.files if signed and self._mentions(path).hints]
        return self._programs_with({*signed, *hinted}, self._without_models)

    def _programs_with(self, paths: set[str], remote: set[str]) -> set[str]:
        """The programs that include one of these files. One in a `remote` library counts only where it is imported."""
        stray = {path for path in paths if self._library_of(path) in remote}
        return self.reaching(paths - stray).union(stray, *map(self._importers, stray))

    @cached_property
    def _without_models(self) -> set[str]:
        return self._libraries_short_of(lambda found: found.signs, _SHARE_WITH_SIGNS)

    @cached_property
    def _without_data(self) -> set[str]:
        """The libraries that are about something else altogether, such as the scheduling of jobs."""
        unhinted = self._without_models & self._libraries_short_of(lambda found: found.hints, _SHARE_WITH_HINTS)
        return {package for package in unhinted if self._libraries[package] >= FRAMEWORK_MODULES}

    def _libraries_short_of(self, has_word: Callable[[Mentions], bool], share: float) -> set[str]:
        """The libraries in which less than this share of the modules have a kind of word."""
        modules = (path for path in self.members if not self._mentions(path).only_tests)
        counts = Counter(self._library_of(path) for path in modules if has_word(self._mentions(path)))
        return {package for package, size in self._libraries.items() if counts[package] < size * share}

    @cached_property
    def _with_saves(self) -> set[str]:
        saving = {path for path in self._graph.files if self._mentions(path).saves}
        programs = self._programs_with(saving, self._without_data)
        return {path for path in programs if self._library_of(path) not in self._without_data}

    @cached_property
    def _with_loads(self) -> set[str]:
        return self.reaching(path for path in self._graph.files if self._mentions(path).loads)

    @cached_property
    def _graph(self) -> ImportGraph:
        return self._make_graph()
