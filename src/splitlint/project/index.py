"""Questions about a whole project, answered from its text. An answer may be too large, but not too small."""

from __future__ import annotations

import os
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache, cached_property

from splitlint.project.imports import Resolver
from splitlint.project.kinds import is_named_as_tests
from splitlint.project.mentions import Mentions

_RUNNABLE = (".py", ".ipynb")

LIBRARY_MODULES = 25
"""A package with this many modules that other files import is a library of its project."""

_SHARE_WITH_SIGNS = 0.02
_SHARE_WITH_HINTS = 0.05


class Index:
    """The import graph of a project's `members`. A program is an entry file with all that it imports or runs."""

    def __init__(
        self, root: str, members: Sequence[str], resolver: Resolver, mentions: Callable[[str], Mentions]
    ) -> None:
        self.members = frozenset(members)
        self._root = root
        self._resolver = resolver
        self._mentions = cache(mentions)
        self._names: dict[str, list[str]] = {}
        self._found: dict[str, dict[str, str | None]] = defaultdict(dict)
        self._top_packages: dict[str, str | None] = {}

    def reaching(self, paths: Iterable[str]) -> set[str]:
        """These files, and every file whose program includes one of them."""
        importers = self._graph[1]
        found = set(paths)
        stack = list(found)
        seen = set()
        while stack:
            path = stack.pop()
            for key in (path, *self._import_names(path)):
                if key in importers and key not in seen:
                    seen.add(key)
                    stack += importers[key] - found
                    found |= importers[key]
        return found

    def may_include(self, paths: Collection[str]) -> set[str]:
        """The files that reach these, and if one is a module, the programs that import modules by a computed name."""
        found = self.reaching(paths)
        if any(not self._mentions(path).starts for path in paths if path in self.members):
            found |= self.reaching(path for path in self._graph[0] if self._mentions(path).importers)
        return found

    def is_imported(self, path: str) -> bool:
        return any(key in self._graph[1] for key in (path, *self._import_names(path)))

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
        return self.is_library(path) and not self._mentions(path).starts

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

    def _runs_with(self, entry: str, programs: set[str]) -> bool:
        """Whether `entry` is among the programs. A library's modules count only as parts of those that call them."""
        if entry not in self.members:
            return True
        return entry in programs and not self._mentions(entry).only_tests and not self.is_only_a_module(entry)

    def _importers(self, path: str) -> set[str]:
        return set().union(*(self._graph[1].get(key, ()) for key in (path, *self._import_names(path))))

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
        signed = [path for path in self._graph[0] if self._mentions(path).signs]
        hinted = [path for path in self._graph[0] if signed and self._mentions(path).hints]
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
        return self._without_models & self._libraries_short_of(lambda found: found.hints, _SHARE_WITH_HINTS)

    def _libraries_short_of(self, has_word: Callable[[Mentions], bool], share: float) -> set[str]:
        """The libraries in which less than this share of the modules have a kind of word."""
        modules = (path for path in self.members if not self._mentions(path).only_tests)
        counts = Counter(self._library_of(path) for path in modules if has_word(self._mentions(path)))
        return {package for package, size in self._libraries.items() if counts[package] < size * share}

    @cached_property
    def _with_saves(self) -> set[str]:
        saving = {path for path in self._graph[0] if self._mentions(path).saves}
        programs = self._programs_with(saving, self._without_data)
        return {path for path in programs if self._library_of(path) not in self._without_data}

    @cached_property
    def _with_loads(self) -> set[str]:
        return self.reaching(path for path in self._graph[0] if self._mentions(path).loads)

    @cached_property
    def _graph(self) -> tuple[set[str], dict[str, set[str]]]:
        """All files of all programs, and who imports each path and each name.

        What an absolute import means depends on the entry's folder and on `sys.path`, so its name stands for every
        file whose path ends that way.
        """
        files = set(self.members)
        importers = defaultdict(set)
        stack = list(files)
        while stack:
            importer = stack.pop()
            for key in self._imported(importer):
                importers[key].add(importer)
                if key.endswith(_RUNNABLE) and os.path.isabs(key) and key not in files:
                    files.add(key)
                    stack.append(key)
        return files, importers

    def _imported(self, importer: str) -> Iterator[str]:
        found = self._mentions(importer)
        absolute = [name for name in found.imports if name and not name.startswith(".")]
        yield from (name for name in absolute if name.partition(".")[0] not in sys.stdlib_module_names)
        yield from self._resolved(importer, [name for name in found.imports if name.startswith(".")])
        others = [name for name in absolute if name not in self._member_names]
        local = self._resolver.local({name.partition(".")[0] for name in others}, importer)
        yield from self._resolved(importer, [name for name in others if name.partition(".")[0] in local])
        for run in found.runs:
            yield _stem(run)
            for folder in (os.path.dirname(importer), self._root):
                paths = (os.path.normpath(os.path.join(folder, run + suffix)) for suffix in ("", *_RUNNABLE))
                yield from filter(os.path.isfile, paths)

    def _resolved(self, importer: str, names: list[str]) -> Iterator[str]:
        """The files that these imports mean. The scripts of one folder get the same answers."""
        known = self._found[os.path.dirname(importer) if importer.endswith(".py") else importer] if names else {}
        for dotted in names:
            if dotted not in known:
                name = dotted.lstrip(".")
                known[dotted] = self._resolver.find(name, len(dotted) - len(name), importer)
            if path := known[dotted]:
                yield path

    @cached_property
    def _member_names(self) -> set[str]:
        """The imports that need no resolving, since their name already stands for a member."""
        names = {name for path in self.members for name in self._import_names(path)}
        return {name for name in names if name.partition(".")[0] not in sys.stdlib_module_names}

    def _import_names(self, path: str) -> list[str]:
        """`a/b/c.py` may be imported as `c`, `b.c` or `a.b.c`."""
        if path not in self._names:
            folder, _, name = path[len(self._root) :].rpartition(os.sep)
            parts = [*folder.split(os.sep), *([] if name == "__init__.py" else [_stem(name)])]
            self._names[path] = [".".join(parts[start:]) for start in range(len(parts))]
        return self._names[path]


def _stem(path: str) -> str:
    name = os.path.basename(path)
    return name.rpartition(".")[0] if name.endswith(_RUNNABLE) else name
