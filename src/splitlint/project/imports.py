"""Which file of a project an import means."""

from __future__ import annotations

import os
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import starmap

from splitlint.project.layout import Layout
from splitlint.project.written import WrittenFiles
from splitlint.source import Source
from splitlint.source.discover import Listing

_NAMESPACE_DEPTH = 3
_FROM_A_PACKAGE = re.compile(r"(?m)^[ \t]*from[ \t]+(\w+)\.([\w.]+)[ \t]+import[ \t]+(\([^)]*|[^#\n]*)")
_DEFINED = re.compile(r"(?m)^(?:(?:def|class)[ \t]+(\w+)|(\w+)[ \t]*=)")
_EVERYDAY_LIBRARIES = frozenset({"datasets", "evaluate", "transformers", "tokenizers", "lightning", "optuna", "ray"})
"""Libraries after which packages often name a module of their own."""


class Resolver:
    """Python's import rules, with a guess at how the project is put on the path."""

    def __init__(self, layout: Layout, root: str, written: WrittenFiles, source: Callable[[str], Source]) -> None:
        self._written = written
        self._source = source
        self._layout = layout
        self._root = root
        self._package = os.path.basename(root) if layout.is_package(root) else None
        self._paths: dict[tuple[str, ...], list[str]] = {}
        self._modules: dict[tuple[str, ...], str | None] = {}
        self._names: dict[str, frozenset[str]] = {}
        self._root_names: dict[str, set[str]] = {}
        #: The folders on whose contents the answers so far depend.
        self.listed: set[str] = set()

    def exists(self, path: str) -> bool:
        folder, name = os.path.split(path)
        return name in self._listing(folder).files

    def local(self, names: set[str], importer: str) -> set[str]:
        """Those of these top-level names that `find` may resolve without a `search`. Most are libraries."""
        bases = self._bases(os.path.dirname(importer), self._written_folders(importer))
        return (names & self._names_of_root(importer)).union(*(names & self._names_in(base) for base in bases))

    def find(self, name: str, level: int, importer: str, search: Sequence[str] = ()) -> str | None:
        """See `Host.find_module`. As in Python, a module anywhere on the path wins over a namespace folder."""
        parts = name.split(".") if name else []
        folder = os.path.dirname(importer)
        if level:
            return self._find_relative(parts, level, importer)
        if not parts:
            return None
        search = (*search, *self._written_folders(importer))
        bases = [base for base in self._bases(folder, search) if parts[0] in self._names_in(base)]
        standard = parts[0] in sys.stdlib_module_names
        namespace = None
        for base in bases:
            found = self._below(base, parts)
            if found is None or (standard and self._is_package(base)):
                continue
            if name in _EVERYDAY_LIBRARIES and self._is_package(base) and self._means_library(name, importer, found):
                continue
            if not found.endswith(".py"):
                namespace = namespace or (None if standard else found)
            elif found != importer or found.endswith("__init__.py"):  # `import xgboost` in xgboost.py is the library
                return found
        if namespace is None and parts[0] in self._names_of_root(importer):
            return self._below(self._root, parts[1:])
        return namespace

    def _names_of_root(self, importer: str) -> set[str]:
        """What a file calls a project that is itself a package. Its folder may have been given another name."""
        if self._package is None:
            return set()
        if importer not in self._root_names:
            imports: dict[str, list[tuple[str, str]]] = defaultdict(list)
            for top, module, names in _FROM_A_PACKAGE.findall(self._source(importer).text):
                imports[top].append((module, names))
            own = {top for top, taken in imports.items() if all(starmap(self._root_defines, taken))}
            self._root_names[importer] = {self._package, *own} - sys.stdlib_module_names
        return self._root_names[importer]

    def _root_defines(self, module: str, names: str) -> bool:
        """Whether the project has this module, which defines what is imported from it."""
        found = self._below(self._root, module.split("."))
        if found is None or not found.endswith(".py"):
            return False
        defined = {first or second for first, second in _DEFINED.findall(self._source(found).text)}
        return set(re.findall(r"(?:^|[(,])\s*(\w+)", names)) <= defined

    def _find_relative(self, parts: list[str], level: int, importer: str) -> str | None:
        folder = os.path.dirname(importer)
        starts = (*self._written_folders(importer), folder)
        above = (os.path.normpath(os.path.join(start, *[".."] * (level - 1))) for start in starts)
        return next(filter(None, (self._below(start, parts) for start in above)), None)

    def _means_library(self, name: str, importer: str, found: str) -> bool:
        """Whether `from datasets import load_dataset` means the library, though a package has its own `datasets`.

        A package's folder is on the path only when a file in it runs as a script, and then the names must be there.
        """
        text = self._source(importer).text
        home = found.removesuffix("__init__.py")
        if importer.startswith(os.path.join(home, "")) or re.search(r"(?m)^[ \t]*from[ \t]+\.", text):
            return True
        imported = re.findall(rf"\bfrom[ \t]+{name}[ \t]+import[ \t]+(\([^)]*|.*)", text)
        used = {word for names in imported for word in re.findall(r"(?:^|[(,])\s*(\w+)", names)}
        used.update(re.findall(rf"(?<![\w.])(?<!from ){name}\.(\w+)", text))
        own = self._source(found).text if found.endswith(".py") else ""
        return "import *" not in own and not used <= self._names_in(home).union(re.findall(r"\w+", own))

    def _written_folders(self, importer: str) -> tuple[str, ...]:
        """An import in a notebook may stand in a cell that is written to another folder."""
        return tuple(dict.fromkeys(map(os.path.dirname, self._written.paths(importer))))

    def _listing(self, folder: str) -> Listing:
        self.listed.add(folder)
        return self._written.add_to(folder, self._layout.tree.listing(folder))

    def _is_package(self, folder: str) -> bool:
        return "__init__.py" in self._listing(folder).files

    def _bases(self, folder: str, search: tuple[str, ...]) -> list[str]:
        key = folder, *search
        if key not in self._paths:
            bases = [*map(os.path.normpath, search), self._root]
            bases += [os.path.join(self._root, "src")] if "src" in self._names_in(self._root) else []
            while len(folder) > len(self._root):
                bases.append(folder)
                folder = os.path.dirname(folder)
            self._paths[key] = list(dict.fromkeys(bases))
        return self._paths[key]

    def _names_in(self, folder: str) -> frozenset[str]:
        if folder not in self._names:
            listing = self._listing(folder)
            self._names[folder] = listing.folders.union(name[:-3] for name in listing.files if name.endswith(".py"))
        return self._names[folder]

    def _below(self, folder: str, parts: list[str]) -> str | None:
        key = folder, *parts
        if key not in self._modules:
            self._modules[key] = self._module_below(folder, parts)
        return self._modules[key]

    def _module_below(self, folder: str, parts: list[str]) -> str | None:
        layout = self._layout
        module = None
        for part in parts:
            listing = self._listing(folder)
            if module is not None:
                return None
            if part in listing.folders and not (part == parts[-1] and self._shadowed(folder, part)):
                folder = os.path.join(folder, part)
            elif f"{part}.py" in listing.files:
                module = os.path.join(folder, f"{part}.py")
            else:
                return None
        if not layout.holds(self._root, folder):
            return None
        if module is None and self._is_package(folder):
            return os.path.join(folder, "__init__.py")
        return module or (folder if self._has_code(folder, _NAMESPACE_DEPTH) else None)

    def _shadowed(self, folder: str, name: str) -> bool:
        """`data.py` wins over a plain folder `data`, and loses to a package."""
        beside = f"{name}.py" in self._listing(folder).files
        return beside and not self._is_package(os.path.join(folder, name))

    def _has_code(self, folder: str, depth: int) -> bool:
        listing = self._listing(folder)
        if any(name.endswith(".py") for name in listing.files):
            return True
        return depth > 1 and any(self._has_code(os.path.join(folder, name), depth - 1) for name in listing.folders)
