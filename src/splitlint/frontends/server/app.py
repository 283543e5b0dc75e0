"""What the server does on each message from the editor."""

from __future__ import annotations

import asyncio
import logging
import os
from collections.abc import Sequence

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from splitlint import __version__
from splitlint.frontends.server import protocol
from splitlint.frontends.server.documents import Documents
from splitlint.frontends.server.messages import Note
from splitlint.frontends.server.process import Worker
from splitlint.frontends.server.publisher import Publisher
from splitlint.frontends.server.scheduler import Scheduler
from splitlint.source.kinds import SETTINGS_SUFFIXES

_WATCHED = ("*.py", "*.ipynb", "*.qmd", "*.Rmd", "*.md", ".gitignore", *(f"*{suffix}" for suffix in SETTINGS_SUFFIXES))


class Server(LanguageServer):
    worker: Worker
    documents: Documents
    scheduler: Scheduler
    checking: asyncio.Task[None]
    shut_down = False

    def send_notes(self, uri: str, version: int | None, notes: Sequence[Note]) -> None:
        self._drop_finished_futures()
        diagnostics = [protocol.diagnostic(note, self.client_capabilities) for note in notes]
        self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, diagnostics, version))

    def _drop_finished_futures(self) -> None:
        """pygls keeps one for every notification, and so for every keystroke."""
        futures = getattr(self.protocol, "_request_futures", {})
        for key in [key for key, future in futures.items() if future.done()]:
            del futures[key]

    def warn(self, message: str) -> None:
        self.window_show_message(types.ShowMessageParams(types.MessageType.Error, message))


server = Server(
    "splitlint",
    __version__,
    text_document_sync_kind=types.TextDocumentSyncKind.Full,
    # No `cells` filter: Markdown cells count in the cell numbers that messages give.
    notebook_document_sync=types.NotebookDocumentSyncOptions(
        [types.NotebookDocumentFilterWithNotebook(notebook="*")], save=True
    ),
)


def serve(worker: Worker) -> int:
    """Speak on standard input and output until the editor leaves. Returns the exit code that the protocol asks for."""
    # It logs an error for each ranged change to a cell, in a copy of the text that is not used.
    logging.getLogger("pygls.workspace.text_document").disabled = True
    server.worker = worker
    server.start_io()
    return 0 if server.shut_down else 1


@server.feature(types.INITIALIZE)
def _initialize(ls: Server, params: types.InitializeParams) -> None:
    encoding = types.PositionEncodingKind(ls.workspace.position_encoding).value
    ls.documents = Documents(ls.workspace.root_path or os.getcwd(), encoding)
    ls.scheduler = Scheduler(ls.documents, ls.worker, Publisher(ls.send_notes), ls.warn)
    ls.checking = asyncio.create_task(ls.scheduler.run())


@server.feature(types.INITIALIZED)
def _watch_files(ls: Server, params: types.InitializedParams) -> None:
    if protocol.supports(ls.client_capabilities, "workspace.did_change_watched_files.dynamic_registration"):
        options = types.DidChangeWatchedFilesRegistrationOptions(
            [types.FileSystemWatcher(f"**/{name}") for name in _WATCHED]
        )
        registration = types.Registration("splitlint-files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        ls.client_register_capability(types.RegistrationParams([registration]))


@server.feature(types.SHUTDOWN)
def _shut_down(ls: Server, params: None) -> None:
    ls.shut_down = True
    ls.checking.cancel()


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
def _open_script(ls: Server, params: types.DidOpenTextDocumentParams) -> None:
    ls.documents.open_script(params.text_document)
    ls.scheduler.project_changed(ls.documents.path_of(params.text_document.uri))


@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def _change_script(ls: Server, params: types.DidChangeTextDocumentParams) -> None:
    ls.documents.change(params.text_document, params.content_changes)
    ls.scheduler.edited(ls.documents.path_of(params.text_document.uri))


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def _close_script(ls: Server, params: types.DidCloseTextDocumentParams) -> None:
    ls.documents.close(params.text_document.uri)
    ls.scheduler.project_changed()


@server.feature(types.NOTEBOOK_DOCUMENT_DID_OPEN)
def _open_notebook(ls: Server, params: types.DidOpenNotebookDocumentParams) -> None:
    for item in params.cell_text_documents:
        ls.documents.open_text(item)
    ls.scheduler.project_changed(_put_notebook(ls, params.notebook_document.uri))


@server.feature(types.NOTEBOOK_DOCUMENT_DID_CHANGE)
def _change_notebook(ls: Server, params: types.DidChangeNotebookDocumentParams) -> None:
    cells = params.change.cells
    if cells is None:
        return
    if cells.structure:
        for closed in cells.structure.did_close or ():
            ls.documents.close(closed.uri)
        for item in cells.structure.did_open or ():
            ls.documents.open_text(item)
    for content in cells.text_content or ():
        ls.documents.change(content.document, content.changes)
    ls.scheduler.edited(_put_notebook(ls, params.notebook_document.uri))


def _put_notebook(ls: Server, uri: str) -> str | None:
    if notebook := ls.workspace.get_notebook_document(notebook_uri=uri):
        ls.documents.put_notebook(notebook)
    return ls.documents.path_of(uri)


@server.feature(types.NOTEBOOK_DOCUMENT_DID_CLOSE)
def _close_notebook(ls: Server, params: types.DidCloseNotebookDocumentParams) -> None:
    ls.documents.close(params.notebook_document.uri)
    for closed in params.cell_text_documents:
        ls.documents.close(closed.uri)
    ls.scheduler.project_changed()


@server.feature(types.TEXT_DOCUMENT_DID_SAVE)
@server.feature(types.NOTEBOOK_DOCUMENT_DID_SAVE)
@server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
@server.feature(types.WORKSPACE_DID_CHANGE_CONFIGURATION)
def _files_changed(ls: Server, params: object) -> None:
    ls.scheduler.project_changed()


@server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([types.CodeActionKind.QuickFix]))
async def _code_actions(ls: Server, params: types.CodeActionParams) -> list[types.CodeAction]:
    if params.context.only and types.CodeActionKind.QuickFix not in params.context.only:
        return []
    actions = await ls.scheduler.actions(protocol.region(params.text_document.uri, params.range))
    versions = {part.uri: part.version for document in ls.documents.snapshot().values() for part in document.parts}
    return [protocol.code_action(action, versions, ls.client_capabilities) for action in actions]


@server.feature(types.TEXT_DOCUMENT_HOVER)
async def _hover(ls: Server, params: types.HoverParams) -> types.Hover | None:
    here = types.Range(params.position, params.position)
    text = await ls.scheduler.trace(protocol.region(params.text_document.uri, here))
    return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, text)) if text else None
