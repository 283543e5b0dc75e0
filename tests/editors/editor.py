"""A stand-in for an editor, which speaks to the real server over standard input and output."""

import asyncio
import os
import re
import sys
from contextlib import asynccontextmanager
from itertools import count

from lsprotocol import types
from pytest_lsp import make_test_lsp_client

PATIENCE = 60
"""Seconds until a wait fails. It only keeps a broken server from hanging the tests."""


@asynccontextmanager
async def start(folder, capabilities, **environment):
    client = make_test_lsp_client()
    editor = Editor(client)
    # Like the installed command, and unlike `python -m`, this keeps `folder` off the import path.
    command = "import sys; del sys.path[0]; from splitlint.frontends.cli import main; main(['server'])"
    await client.start_io(sys.executable, "-c", command, cwd=folder, env=os.environ | environment)
    try:
        await client.initialize_session(types.InitializeParams(capabilities, root_uri=folder.as_uri()))
        yield editor
        await client.shutdown_session()
    finally:
        if client._server.returncode is None:
            client._server.kill()
        await client.stop()


class Editor:
    """Holds texts by URI. Positions count UTF-16 units, unless the capabilities choose otherwise."""

    def __init__(self, client):
        self.client = client
        self.texts = {}
        self.versions = {}
        self.registrations = []
        self._notebooks = {}
        self._published = {}
        self._news = asyncio.Event()
        self._counter = count(1)
        client.protocol.fm.features[types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS] = self._receive

        @client.feature(types.CLIENT_REGISTER_CAPABILITY)
        def register(params):
            self.registrations += params.registrations

    def _receive(self, params):
        self._published[params.uri] = params
        self._news.set()

    async def shown(self, uri, codes=None):
        """The diagnostics for the present text of `uri`, once they are there and, if given, have these codes."""

        async def wait():
            while True:
                latest = self._published.get(uri)
                current = latest and latest.version == self.versions.get(uri)
                if current and codes in (None, sorted(item.code for item in latest.diagnostics)):
                    return list(latest.diagnostics)
                self._news.clear()
                await self._news.wait()

        try:
            return await asyncio.wait_for(wait(), PATIENCE)
        except asyncio.TimeoutError:
            raise AssertionError(f"waited for {codes}, but have {self._published.get(uri)}") from None

    def _item(self, uri, text, language="python"):
        self.texts[uri], self.versions[uri] = text, next(self._counter)
        return types.TextDocumentItem(uri, language, self.versions[uri], text)

    def _next_version(self, uri):
        self.versions[uri] = next(self._counter)
        return types.VersionedTextDocumentIdentifier(self.versions[uri], uri)

    def open(self, where, text=None):
        """Open a path or a URI. Returns the URI."""
        uri = where if isinstance(where, str) else where.as_uri()
        item = self._item(uri, where.read_text(encoding="utf-8") if text is None else text)
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        return uri

    def type(self, uri, text):
        self.texts[uri] = text
        change = types.TextDocumentContentChangeWholeDocument(text)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(self._next_version(uri), [change]))

    def close(self, uri):
        cells = self._notebooks.pop(uri, None)
        for closed in cells or [uri]:
            del self.texts[closed], self.versions[closed]
        if cells is None:
            self.client.text_document_did_close(types.DidCloseTextDocumentParams(types.TextDocumentIdentifier(uri)))
        else:
            identifiers = list(map(types.TextDocumentIdentifier, cells))
            params = types.DidCloseNotebookDocumentParams(types.NotebookDocumentIdentifier(uri), identifiers)
            self.client.notebook_document_did_close(params)

    def close_all(self):
        for table in (self._notebooks, self.texts):
            for uri in list(table):
                self.close(uri)

    def changed_on_disk(self, path):
        event = types.FileEvent(path.as_uri(), types.FileChangeType.Changed)
        self.client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([event]))

    def _cell(self, language, text):
        item = self._item(f"cell:{next(self._counter)}", text, language)
        kind = types.NotebookCellKind.Markup if language == "markdown" else types.NotebookCellKind.Code
        return types.NotebookCell(kind, item.uri), item

    def open_notebook(self, path, *contents):
        """Each content is a language and a text. Returns the URIs of the cells."""
        cells, items = zip(*(self._cell(*content) for content in contents), strict=True)
        notebook = types.NotebookDocument(path.as_uri(), "jupyter-notebook", 0, list(cells))
        self.client.notebook_document_did_open(types.DidOpenNotebookDocumentParams(notebook, list(items)))
        self._notebooks[notebook.uri] = [item.uri for item in items]
        return [item.uri for item in items]

    def _change_cells(self, path, **changes):
        notebook = types.VersionedNotebookDocumentIdentifier(next(self._counter), path.as_uri())
        event = types.NotebookDocumentChangeEvent(cells=types.NotebookDocumentCellChanges(**changes))
        self.client.notebook_document_did_change(types.DidChangeNotebookDocumentParams(notebook, event))

    def type_in_cell(self, path, uri, start, end, new):
        """Replace a range, as VS Code does in cells whatever the server asked for."""
        where = types.Range(types.Position(*start), types.Position(*end))
        self.texts[uri] = edited(self.texts[uri], [types.TextEdit(where, new)])
        changes = [types.TextDocumentContentChangePartial(where, new)]
        content = types.NotebookDocumentCellContentChanges(self._next_version(uri), changes)
        self._change_cells(path, text_content=[content])

    def insert_cell(self, path, index, language, text):
        cell, item = self._cell(language, text)
        self._notebooks[path.as_uri()].insert(index, item.uri)
        array = types.NotebookCellArrayChange(index, 0, [cell])
        self._change_cells(path, structure=types.NotebookDocumentCellChangeStructure(array, did_open=[item]))
        return item.uri

    def delete_cell(self, path, index):
        uri = self._notebooks[path.as_uri()].pop(index)
        del self.texts[uri], self.versions[uri]
        array, closed = types.NotebookCellArrayChange(index, 1), [types.TextDocumentIdentifier(uri)]
        self._change_cells(path, structure=types.NotebookDocumentCellChangeStructure(array, did_close=closed))

    async def actions(self, uri, where, only=None):
        context = types.CodeActionContext([], only)
        params = types.CodeActionParams(types.TextDocumentIdentifier(uri), where, context)
        return list(await self.client.text_document_code_action_async(params))

    def after(self, action):
        """The texts that an action changes, as it leaves them."""
        changes = dict(action.edit.changes or {})
        for change in action.edit.document_changes or ():
            assert change.text_document.version == self.versions[change.text_document.uri]
            changes[change.text_document.uri] = change.edits
        return {uri: edited(self.texts[uri], edits) for uri, edits in changes.items()}


def _index(text, position):
    lines = re.findall(r"[^\r\n]*(?:\r\n?|\n|$)", text)
    before = lines[position.line].encode("utf-16-le")[: 2 * position.character].decode("utf-16-le")
    return sum(map(len, lines[: position.line])) + len(before)


def marked(text, where):
    return text[_index(text, where.start) : _index(text, where.end)]


def edited(text, edits):
    ranges = [(_index(text, edit.range.start), _index(text, edit.range.end), edit.new_text) for edit in edits]
    for start, end, new in sorted(ranges, key=lambda item: item[:2])[::-1]:
        text = text[:start] + new + text[end:]
    return text
