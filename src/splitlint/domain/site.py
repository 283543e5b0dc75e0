"""Where in the code something happened."""

from __future__ import annotations

import os
from typing import NamedTuple, Protocol

from splitlint.findings import Place

QUOTE_LIMIT = 48


class Document(Protocol):
    """A script or notebook. `cells` holds the start offset and number of each notebook cell."""

    path: str
    text: str
    cells: tuple[tuple[int, int], ...]

    def __hash__(self) -> int: ...


class Site(NamedTuple):
    """A range of a document's text."""

    document: Document
    start: int
    end: int

    @property
    def place(self) -> Place:
        """Of a chain of methods that spans lines, only the last call, since that is the line to look at."""
        text, start, depth = self.document.text, self.start, 0
        if text[self.end - 1 : self.end] == ")" and text.find("\n", start, self.end) >= 0:
            for opening in range(self.end - 1, start, -1):
                depth += (text[opening] == ")") - (text[opening] == "(")
                if not depth:
                    dot = text.rfind(".", start, opening)
                    if text[dot + 1 : opening].isidentifier() and text.find("\n", start, max(dot, 0)) >= 0:
                        start = dot
                    break
        return Place(self.document.path, start, self.end)

    @property
    def text(self) -> str:
        return " ".join(self.document.text[self.start : self.end].split())

    @property
    def quote(self) -> str:
        """The code, short enough for a message."""
        text = self.text
        return text if len(text) <= QUOTE_LIMIT else text[: QUOTE_LIMIT - 3] + "..."

    def holds(self, other: Site) -> bool:
        return self.document is other.document and self.start <= other.start and other.end <= self.end

    def where(self, seen_from: Site) -> str:
        """`on line 3`, with the cell and the file where a reader at `seen_from` needs them."""
        return self.where_in(seen_from.document.path)

    def where_in(self, path: str) -> str:
        """The same for a reader of the file at `path`."""
        start, cell = max((c for c in self.document.cells if c[0] <= self.start), default=(0, 0))
        line = self.document.text.count("\n", start, self.start) + 1
        position = f"in cell {cell}, line {line}" if cell else f"on line {line}"
        if self.document.path == path:
            return position
        return f"{position} of {os.path.basename(self.document.path)}"
