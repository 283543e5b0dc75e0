"""Who imports or runs what in a project, judged by the text of its files."""

from __future__ import annotations

import os
import sys
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from splitlint.project.imports import Resolver
from splitlint.project.mentions import Mentions

_RUNNABLE = (".py", ".ipynb")
_KEPT_NAMES = 20_000


class ImportGraph(NamedTuple):
    """All `files` of all programs. `importers` has, for each path and each name, the numbers of those that import it.

    What an absolute import means depends on the entry's folder and on `sys.path`, so its name stands for every file
    whose path ends that way.
    """

    files: list[str]
    importers: dict[str, list[int]]


class GraphBuilder:
    """Follows the imports of a project's `members`, into excluded files too."""

    def __init__(
        self, root: str, members: Collection[str], resolver: Resolver, mentions: Callable[[str], Mentions]
    ) -> None:
        self._root = root
        self._members = members
        self._resolver = resolver
        self._mentions = mentions
        self._found: dict[str, dict[str, str | None]] = defaultdict(dict)
        #: The imports that need no resolving, since their name already stands for a member.
        self._member_names = {name for path in members for name in import_names(root, path) if not _is_standard(name)}

    def build(self) -> ImportGraph:
        graph, known = ImportGraph(sorted(self._members), {}), set(self._members)
        for number, importer in enumerate(graph.files):  # the list grows
            for key in self._imported(importer):
                graph.importers.setdefault(key, []).append(number)
                if key not in known and key.endswith(_RUNNABLE) and os.path.isabs(key):
                    known.add(key)
                    graph.files.append(key)
        return graph

    def _imported(self, importer: str) -> Iterator[str]:
        found = self._mentions(importer)
        absolute = [name for name in found.imports if name and not name.startswith(".")]
        yield from (name for name in absolute if not _is_standard(name))
        yield from self._resolved(importer, [name for name in found.imports if name.startswith(".")])
        others = [name for name in absolute if name not in self._member_names]
        local = self._resolver.local({name.partition(".")[0] for name in others}, importer)
        yield from self._resolved(importer, [name for name in others if name.partition(".")[0] in local])
        for run in found.runs:
            yield _stem(run)
            for folder in (os.path.dirname(importer), self._root):
                paths = (os.path.normpath(os.path.join(folder, run + suffix)) for suffix in ("", *_RUNNABLE))
                yield from filter(self._resolver.exists, paths)

    def _resolved(self, importer: str, names: list[str]) -> Iterator[str]:
        """The files that these imports mean. The scripts of one folder get the same answers."""
        known = self._found[os.path.dirname(importer) if importer.endswith(".py") else importer] if names else {}
        for dotted in names:
            if dotted not in known:
                name = dotted.lstrip(".")
                known[dotted] = self._resolver.find(name, len(dotted) - len(name), importer)
            if path := known[dotted]:
                yield path


@lru_cache(_KEPT_NAMES)
def import_names(root: str, path: str) -> list[str]:
    """`a/b/c.py` may be imported as `c`, `b.c` or `a.b.c`."""
    folder, _, name = path[len(root) :].rpartition(os.sep)
    parts = [*folder.split(os.sep), *([] if name == "__init__.py" else [_stem(name)])]
    return [".".join(parts[start:]) for start in range(len(parts))]


def _is_standard(name: str) -> bool:
    return name.partition(".")[0] in sys.stdlib_module_names


def _stem(path: str) -> str:
    name = os.path.basename(path)
    return name.rpartition(".")[0] if name.endswith(_RUNNABLE) else name
