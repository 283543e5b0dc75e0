"""The `Host` that the analysis talks to. It notes every answer, since the result depends on those alone."""

from __future__ import annotations

import os
import sys
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from splitlint.config import library_for
from splitlint.findings import Leak
from splitlint.project.written import written_path
from splitlint.runner.links import FileUse, Links
from splitlint.runner.memo import key_of
from splitlint.source.settings import SettingsFile

if TYPE_CHECKING:
    from splitlint.domain.cutters import CuttingFile
    from splitlint.domain.site import Document
    from splitlint.runner.workspace import Project
    from splitlint.source.written import WrittenFile
    from splitlint.syntax.nodes import Module


class RecordingHost:
    """Serves one run of `entry`. `edited` stands in for the file at its path.

    Unless it is `linked`, it names no other file of the project as the writer of a data file.
    """

    def __init__(self, project: Project, entry: str, edited: Module | None = None, *, linked: bool = True) -> None:
        self.root = project.root
        self.answers: dict[str, str] = {}
        #: Why another file that the run loaded, or a part of one, cannot be read or parsed.
        self.problems: list[Leak] = []
        self._project = project
        self._entry = entry
        self._writers = project.writers.get(entry, {}) if linked else {}
        self._modules = {edited.path: edited} if edited else {}
        self._written: dict[str, Module] = {}
        self.library = library_for(self._ask("custom", entry))

    def _ask(self, *parts: str) -> str:
        question = sys.intern(key_of(*parts))
        answer = self.answers[question] = self._project.memo.answer(question)
        return answer

    def load(self, path: str) -> Module | None:
        path = os.path.normpath(path)
        if path in self._written:
            return self._written[path]
        if path != self._entry and (notebook := self._ask("notebook", path, self._entry)):
            self._ask("file", notebook)
            versions = self._project.files.source(notebook).written
            return self._load_written(notebook, [f for f in versions if written_path(notebook, f.name) == path][-1])
        if not self._ask("file", path):
            return None
        if path not in self._modules:
            files = self._project.files
            self._modules[path], problems = files.parsed(path)
            if path != self._entry:
                self.problems += files.source(path).problems or problems
        return self._modules[path]

    @property
    def loaded(self) -> Collection[str]:
        """The files that the run has loaded so far."""
        return self._modules.keys()

    def scripts(self) -> Iterator[str]:
        """The entry, then each file that its cells write. Each must be analysed before the next is asked for."""
        yield self._entry
        for file in self._project.files.source(self._entry).written:
            self._load_written(self._entry, file)
            yield written_path(self._entry, file.name)

    def _load_written(self, notebook: str, file: WrittenFile) -> Module:
        """The module keeps the notebook's path and offsets, so whatever is found in it stands in its cell."""
        from splitlint.syntax.parse import parse

        module, problems = parse(self._project.files.source(notebook).only(file))
        self._written[written_path(notebook, file.name)] = module
        self.problems += (problem for problem in problems if problem not in self.problems)
        return module

    def settings(self, path: str) -> SettingsFile | None:
        return self._project.files.settings(path) if self._ask("file", path) else None

    def settings_files(self) -> Sequence[str]:
        self._ask("settings files")
        return self._project.settings_files

    def find_module(self, name: str, level: int, importer: str, search: Sequence[str]) -> str | None:
        return self._ask("module", name, str(level), importer, *search) or None

    def is_library(self, path: str) -> bool:
        return bool(self._ask("library", path))

    def scripts_sharing_library(self, entry: str) -> int:
        return int(self._ask("scripts", entry))

    def cutting_files(self, entry: str, at_hand: Sequence[Document]) -> Sequence[CuttingFile]:
        from splitlint.domain.cutters import CuttingFile
        from splitlint.project.cutters import cutters_in, saves_something
        from splitlint.syntax.parse import as_module

        near = [path for path in self._ask("cutters", os.path.dirname(entry)).split("\0") if path]
        files = {file.path: file for file in at_hand}
        for path in near:
            if path not in files and self._ask("content", path):
                files[path] = as_module(self._project.files.source(path), [])
        return [
            CuttingFile(file, cutters, path in near or saves_something(file.text))
            for path, file in files.items()
            if (cutters := cutters_in(file.text))
        ]

    def column_makers(self, entry: str, inputs: Sequence[str], label: str) -> Sequence[str]:
        return [path for path in self._ask("makers", os.path.dirname(entry), label, *inputs).split("\0") if path]

    def writers(self, path: str) -> Sequence[str]:
        """The entry is left out: its run knows what it has written so far, and the rest comes too late."""
        return self._own_links.writers(path, "") or self._writers.get(path, [])

    @cached_property
    def _own_links(self) -> Links:
        """Between a notebook and the scripts that it writes, which run as separate processes."""
        from splitlint.flow.project import analyse_alone

        files = self._project.files.source(self._entry).written
        scripts = {written_path(self._entry, file.name) for file in files if file.name}
        everyone = sorted({self._entry, *scripts}) if scripts else []
        return Links({script: FileUse.of([analyse_alone(script, self, self.library)]) for script in everyone})

    def own_problems(self) -> list[Leak]:
        """Why the entry, or a part of it, cannot be read or parsed."""
        files = self._project.files
        self._ask("file", self._entry)
        return files.source(self._entry).problems or files.parsed(self._entry)[1]
