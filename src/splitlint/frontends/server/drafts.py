"""Which text is analysed for each open document. While a text does not parse, the last one that did stands in."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from splitlint.findings import Finding
from splitlint.frontends.server.messages import Document, Part
from splitlint.runner.reports import locate
from splitlint.runner.stack import on_big_stack
from splitlint.source import Source, notebook_source, read_source
from splitlint.source.script import read_script
from splitlint.source.validity import all_compiles
from splitlint.syntax.parse import parse


class _Draft(NamedTuple):
    """The latest text of a part, and its `problems`. `parsed` is the latest text that had none."""

    cell: int | None
    text: str
    problems: list[Finding]
    parsed: str | None


class Drafts:
    def __init__(self) -> None:
        self._drafts: dict[str, _Draft] = {}
        self._sources: dict[str, tuple[list[Part], Source]] = {}

    def read(self, document: Document) -> list[Finding]:
        """Take in the document's texts. Returns the problems of those for which another stands in.

        Only the document that is asked about is parsed, so that a crash of the parser is blamed on the right one.
        """
        hidden = []
        for part in document.parts:
            draft = self._drafts.get(part.uri)
            if draft is None or (draft.cell, draft.text) != (part.cell, part.text):
                problems = _problems(_source(document.path, [part]))
                parsed = (draft and draft.parsed) if problems else part.text
                draft = self._drafts[part.uri] = _Draft(part.cell, part.text, problems, parsed or None)
            if draft.parsed is not None:
                hidden += draft.problems
        return hidden

    def text(self, part: Part) -> str:
        """What is analysed in the place of `part`."""
        draft = self._drafts.get(part.uri)
        return draft.parsed if draft and draft.problems and draft.parsed is not None else part.text

    def buffers(self, documents: Sequence[Document]) -> dict[str, Source]:
        """What is analysed in the place of each document's file. Forgets all that is no longer open."""
        uris = {part.uri for document in documents for part in document.parts}
        self._drafts = {uri: draft for uri, draft in self._drafts.items() if uri in uris}
        known, self._sources = self._sources, {}
        for path, parts in documents:
            texts = [Part(part.uri, 0, part.cell, self.text(part)) for part in parts]
            unchanged = path in known and known[path][0] == texts
            self._sources[path] = known[path] if unchanged else (texts, _source(path, texts))
        return {path: source for path, (_, source) in self._sources.items()}


def _source(path: str, parts: Iterable[Part]) -> Source:
    cells = []
    for _, _, cell, text in parts:
        if cell is None:
            # JupyterLab and Jupytext show a notebook's code as a script under the notebook's name.
            return read_source(path, text) if text.lstrip().startswith("{") else read_script(path, text)
        cells.append((cell, text))
    return notebook_source(path, cells)


def _problems(source: Source) -> list[Finding]:
    leaks = source.problems or on_big_stack(lambda: [] if all_compiles(source) else parse(source)[1])
    return [locate(leak, lambda _: source).finding for leak in leaks]
