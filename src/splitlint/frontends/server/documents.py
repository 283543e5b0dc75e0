"""The scripts and notebooks that are open in the editor."""

from __future__ import annotations

import os
from collections.abc import Iterable
from urllib.parse import quote, urlsplit

from lsprotocol import types
from pygls.uris import to_fs_path

from splitlint.frontends.server.messages import Document, Part
from splitlint.frontends.server.positions import offset
from splitlint.source.languages import TaggedCell, python_cells

#: JupyterLab sends the code of `a/b.ipynb` as one script, named `.virtual_documents/a/b.ipynb`.
_JUPYTER_COPIES = f"{os.sep}.virtual_documents{os.sep}"


class Documents:
    """Keeps its own texts: editors send ranges for cells even under full sync, and pygls would misapply them."""

    def __init__(self, root: str, encoding: str) -> None:
        self.encoding = encoding
        self._root = root
        self._texts: dict[str, Part] = {}
        self._languages: dict[str, str] = {}
        self._scripts: dict[str, str] = {}
        self._notebooks: dict[str, tuple[str, types.NotebookDocument]] = {}

    def open_script(self, item: types.TextDocumentItem) -> None:
        self.open_text(item)
        if path := self.path_of(item.uri):
            self._scripts[item.uri] = path

    def put_notebook(self, notebook: types.NotebookDocument) -> None:
        if path := self.path_of(notebook.uri):
            self._notebooks[notebook.uri] = path, notebook

    def open_text(self, item: types.TextDocumentItem) -> None:
        self._texts[item.uri] = Part(item.uri, item.version, None, item.text)
        self._languages[item.uri] = item.language_id

    def change(
        self, document: types.VersionedTextDocumentIdentifier, changes: Iterable[types.TextDocumentContentChangeEvent]
    ) -> None:
        text = self._texts[document.uri].text
        for change in changes:
            if isinstance(change, types.TextDocumentContentChangePartial):
                start, end = (
                    offset(text, position.line, position.character, self.encoding)
                    for position in (change.range.start, change.range.end)
                )
                text = text[:start] + change.text + text[end:]
            else:
                text = change.text
        self._texts[document.uri] = Part(document.uri, document.version, None, text)

    def close(self, uri: str) -> None:
        for table in (self._texts, self._languages, self._scripts, self._notebooks):
            table.pop(uri, None)

    def path_of(self, uri: str) -> str | None:
        """Where a script or notebook is checked. Other views of a file, such as an old revision, are not."""
        if path := to_fs_path(uri):
            return os.path.abspath(path).replace(_JUPYTER_COPIES, os.sep)
        parts = urlsplit(uri)
        return os.path.join(self._root, quote(parts.path, safe="")) if parts.scheme == "untitled" else None

    def snapshot(self) -> dict[str, Document]:
        """Every document as it is now, by path."""
        found = {path: Document(path, (self._texts[uri],)) for uri, path in self._scripts.items()}
        for path, notebook in self._notebooks.values():
            found[path] = Document(path, self._python_parts(notebook))
        return found

    def _python_parts(self, notebook: types.NotebookDocument) -> tuple[Part, ...]:
        """The editor tags each cell with its guess at the language, and does not name that of the kernel."""
        parts = {
            number: self._texts[cell.document]._replace(cell=number)
            for number, cell in enumerate(notebook.cells, 1)
            if cell.kind == types.NotebookCellKind.Code and cell.document in self._texts
        }
        cells = [TaggedCell(number, self._languages[part.uri], part.text) for number, part in parts.items()]
        tags = [cell.tag for cell in cells]
        language = "python" if "python" in tags else next(iter(tags), None)
        return tuple(parts[number] for number, _ in python_cells(cells, language))
