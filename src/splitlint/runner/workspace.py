"""Everything that one run knows about the world, project by project."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, cached_property
from typing import Any

from splitlint.config import Configs, Overrides, library_for
from splitlint.guesses.unit_tests import is_named_as_tests
from splitlint.project.columns import (
    ANY,
    MAX_MAKERS,
    MAX_RUN_FOR_COLUMNS,
    columns_stored,
    names_any,
    speaks_of_the_label,
)
from splitlint.project.graph import GraphBuilder, ImportGraph
from splitlint.project.imports import Resolver
from splitlint.project.index import Index
from splitlint.project.layout import Layout
from splitlint.project.mentions import Mentions, Words, imports_a_sign, mentions
from splitlint.project.vocabulary import Vocabulary, vocabulary_of
from splitlint.project.written import WrittenFiles, may_write_files
from splitlint.runner.files import ABSENT, FileCache, Files, digest_of
from splitlint.runner.links import Writers
from splitlint.runner.memo import Memo, Store, key_of
from splitlint.source import Source
from splitlint.source.discover import Tree
from splitlint.suppression import Suppression, suppressions


class Workspace:
    """One run's view of files and settings. `file_cache` and `stores` may come from earlier runs."""

    def __init__(
        self,
        overrides: Overrides,
        buffers: Mapping[str, Source],
        cache_folder: str | None,
        file_cache: FileCache | None = None,
        stores: dict[str, Store] | None = None,
    ) -> None:
        self.overrides = overrides
        self.cache_folder = cache_folder
        self.configs = Configs(overrides)
        self.layout = Layout(Tree(buffers), self.configs)
        self.files = Files(file_cache or FileCache(), buffers)
        self.projects: dict[str, Project] = {}
        self._stores = stores

    def root_of(self, path: str) -> str:
        return self.layout.root_of(os.path.dirname(path))

    def project(self, root: str) -> Project:
        if root not in self.projects:
            stores = {} if self._stores is None else self._stores
            if root not in stores:
                stores[root] = Store(root, self.cache_folder)
            self.projects[root] = Project(self, root, stores[root])
        return self.projects[root]

    def drop_projects(self) -> None:
        """Free them now: each is a reference cycle, which the collector would find only much later."""
        for project in self.projects.values():
            vars(project).clear()
        self.projects.clear()

    def keep(self, project: Project) -> None:
        """Store what was worked out. A store that lives on is written only once a tenth of it is new."""
        files, store = self.files, project.memo.store
        fresh = project.memo.take_fresh()
        if not files.unsteady:
            store.update(fresh)
            if self.cache_folder and not files.buffers:
                store.save(self.cache_folder, os.path.exists, 0 if self._stores is None else 0.1)


class Project:
    """Answers the questions on which results depend, and remembers what each file's text says."""

    def __init__(self, workspace: Workspace, root: str, store: Store) -> None:
        self.root = root
        self.files = workspace.files
        self.memo = Memo(store, self._ask)
        #: For each entry that a plan has linked, the scripts that write the data files that its run reads.
        self.writers: dict[str, Writers] = {}
        self._layout = workspace.layout
        self._written = WrittenFiles(lambda: self.index.members, self._written_names)
        self._resolver = Resolver(self._layout, root, self._written, self.files.source)
        self._mentions = cache(self._read_mentions)
        self._near = cache(lambda folder: self.index.near(folder))

    @cached_property
    def index(self) -> Index:
        return Index(self.root, self._layout.members(self.root), self._import_graph, self._mentions)

    @cached_property
    def settings_files(self) -> list[str]:
        return self._layout.settings_files(self.root)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        def words_of(path: str) -> str:
            return str(self._fact("vocabulary", path, vocabulary_of))

        return Vocabulary(self.root, self.index, words_of, self.files.source)

    def suppressions(self, path: str) -> list[Suppression]:
        return [Suppression(*item) for item in self._fact("suppressions", path, suppressions)]

    def may_leak(self, entry: str) -> bool:
        obvious = self._fact("glance", entry, lambda source: imports_a_sign(source, self.words), "words")
        return (obvious and not is_named_as_tests(entry)) or self.index.may_leak(entry)

    def _may_save_pieces(self, path: str) -> bool:
        """Whether a file cuts something into examples and saves, or its function does so in a program that saves."""
        from splitlint.project.cutters import cutters_in, saves_something

        functions = self._fact("cutters", path, lambda source: [each.function for each in cutters_in(source.text)])
        if not functions or is_named_as_tests(path):
            return False
        if self._fact("saves", path, lambda source: saves_something(source.text)):
            return True
        return any(functions) and any(map(self.index.may_save, self.index.reaching([path]) & self.index.members))

    def _column_makers(self, folder: str, label: str, inputs: list[str]) -> list[str]:
        """The files that make the label or an input and speak of the label, with those that may shift the result."""
        near = [path for path in self._near(folder) if not is_named_as_tests(path)]
        stored = {path: self._fact("columns", path, lambda source: columns_stored(source.text)) for path in near}
        makers = [
            path
            for path, (made, _) in stored.items()
            if names_any(made, [*inputs, label]) and speaks_of_the_label(self.files.source(path).text, label)
        ]
        if not 0 < len(makers) <= MAX_MAKERS or any(ANY in shifted for _, shifted in stored.values()):
            return []
        users = filter(self.index.may_save, self.index.reaching(makers).intersection(near))
        shifters = [path for path, (_, shifted) in stored.items() if names_any(shifted, [label, *inputs])]
        found = sorted({*makers, *users, *shifters})
        return found if len(found) <= MAX_RUN_FOR_COLUMNS else []

    def _import_graph(self) -> ImportGraph:
        """It is kept for as long as no import and no folder changes, which most edits leave as they are."""
        key, members = key_of("imports", self.root), self.index.members
        record = self.memo.get(key)
        if record is None:
            graph = GraphBuilder(self.root, members, self._resolver, self._mentions).build()
            questions = [
                "imports",
                *(key_of("folder", folder) for folder in self._resolver.listed),
                *(key_of("content", path) for path in graph.files if path not in members),
            ]
            record = self.memo.put(key, ({question: self.memo.answer(question) for question in questions}, graph))
        return ImportGraph(*record[1])

    def _imports_of_members(self) -> Iterator[str]:
        for path in sorted(self.index.members):
            found = self._mentions(path)
            yield key_of(path, *found.imports, "", *found.runs, "", *self._written.paths(path))

    def _read_mentions(self, path: str) -> Mentions:
        def read(source: Source) -> Mentions:
            return mentions(source, self.words)

        if notebook := self._written.writer(path):
            return Mentions([], [notebook])
        return Mentions(*self._fact("mentions", path, read, "words"))

    def _written_names(self, notebook: str) -> list[str]:
        key, question = key_of("written", notebook), key_of("content", notebook)
        record = self.memo.get(key)
        if record is None:
            may_write = notebook in self.files.buffers or (os.path.isfile(notebook) and may_write_files(notebook))
            names = [file.name for file in self.files.source(notebook).written] if may_write else []
            record = self.memo.put(key, ({question: self.memo.answer(question)}, names))
        return list(record[1])

    def _fact(self, kind: str, path: str, read: Callable[[Source], object], *more: str) -> Any:
        key = key_of(kind, path)
        record = self.memo.get(key)
        if record is None:
            answers = {question: self.memo.answer(question) for question in (key_of("content", path), *more)}
            record = self.memo.put(key, (answers, read(self.files.source(path))))
        return record[1]

    @cached_property
    def _customs(self) -> list[str]:
        folders = {self.root, *map(os.path.dirname, self.index.members)}
        return sorted({self._layout.configs.for_folder(folder).custom for folder in folders})

    @cached_property
    def words(self) -> Words:
        libraries = [library_for(custom) for custom in self._customs]
        return Words(*(frozenset().union(*(library.words(kind) for library in libraries)) for kind in Words._fields))

    def _ask(self, question: str) -> str:
        match question.split("\0"):
            case ["content", path]:
                return self.files.digest(path)
            case ["file", path]:
                return self.files.digest(path) if self._layout.holds(self.root, os.path.dirname(path)) else ABSENT
            case ["module", name, level, importer, *search]:
                return self._resolver.find(name, int(level), importer, search) or ABSENT
            case ["notebook", path, entry]:
                return self._written.writer(path, entry) or ABSENT
            case ["settings files"]:
                return _digest_of_texts(self.settings_files)
            case ["imports"]:
                return _digest_of_texts(self._imports_of_members())
            case ["folder", folder]:
                listing = self._layout.tree.listing(folder)
                return _digest_of_texts([*sorted(listing.files), "", *sorted(listing.folders)])
            case ["library", path]:
                return "yes" if self.index.is_library(path) else ABSENT
            case ["scripts", entry]:
                return str(self.index.scripts_sharing_library(entry))
            case ["cutters", folder]:
                return key_of(*filter(self._may_save_pieces, self._near(folder)))
            case ["makers", folder, label, *inputs]:
                return key_of(*self._column_makers(folder, label, inputs))
            case ["custom", path]:
                return self._layout.configs.for_file(path).custom
            case ["words"]:
                return key_of(*self._customs)
        return ABSENT  # a path with a NUL in it


def _digest_of_texts(texts: Iterable[str]) -> str:
    return digest_of("\n".join(texts).encode("utf-8", "surrogatepass"))
