"""Decides which document is checked next, and remembers the answers."""

from __future__ import annotations

import asyncio
import traceback
from collections.abc import Callable
from contextlib import suppress

from splitlint.elsewhere import NOT_CHECKED
from splitlint.frontends.server.documents import Documents
from splitlint.frontends.server.messages import Action, Document, NotChecked, Note, Region, Request
from splitlint.frontends.server.positions import split_lines, width
from splitlint.frontends.server.process import Worker, WorkerDied
from splitlint.frontends.server.publisher import Publisher
from splitlint.output.text import printable

_PAUSE = 0.2
"""Seconds without typing after which the other open documents are checked again."""


class Scheduler:
    """Checks the edited document at once and the others in a pause. Edits made during a check are taken together."""

    def __init__(self, documents: Documents, worker: Worker, publisher: Publisher, warn: Callable[[str], None]) -> None:
        self._documents = documents
        self._worker = worker
        self._publisher = publisher
        self._warn = warn
        self._edited: dict[str, None] = {}
        self._waiting: dict[str, None] = {}
        self._failures: dict[str, str] = {}
        self._deadly: dict[str, Document] = {}
        self._wake = asyncio.Event()

    def edited(self, path: str | None) -> None:
        if path is not None:
            self._edited[path] = None
        self._waiting |= dict.fromkeys(self._documents.snapshot())
        self._wake.set()

    def project_changed(self, path: str | None = None) -> None:
        """A file was opened, saved or closed, or changed on disk."""
        self._deadly.clear()
        self._publisher.keep(self._documents.snapshot())
        self.edited(path)

    async def run(self) -> None:
        while True:
            await self._wake.wait()
            self._wake.clear()
            try:
                await self._catch_up()
            except Exception as error:  # if this task ended, the server would fall silent
                traceback.print_exc()
                self._warn(f"splitlint's findings may be out of date: {error!r}")

    async def _catch_up(self) -> None:
        while self._edited:
            await self._check(next(iter(self._edited)))
        with suppress(asyncio.TimeoutError):
            await asyncio.wait_for(self._wake.wait(), _PAUSE)
        while self._waiting and not self._wake.is_set():
            await self._check(next(iter(self._waiting)))

    async def actions(self, region: Region) -> list[Action]:
        """What can be done about the notes that touch `region`. Nothing, if the user has typed on meanwhile."""
        documents = self._documents.snapshot()
        notes = tuple(note for note in self._publisher.notes_at(region) if note.code != NOT_CHECKED)
        if not notes or notes[0].path not in documents:
            return []
        try:
            actions: list[Action] = await self._worker.ask(self._request(notes[0].path, documents, notes))
        except NotChecked as error:
            self._warn(f"splitlint has no fix to offer: {printable(str(error))}")
            return []
        return actions if documents == self._documents.snapshot() else []

    async def trace(self, line: Region) -> str:
        """What the values on a line hold. A check that fails has said so already."""
        documents, path = self._documents.snapshot(), self._documents.path_of(line.uri)
        if path is None or path not in documents or self._deadly.get(path) == documents[path]:
            return ""
        try:
            text: str = await self._worker.ask(self._request(path, documents)._replace(trace=line))
        except NotChecked:
            return ""
        return text

    async def _check(self, path: str) -> None:
        self._edited.pop(path, None)
        if not self._edited:  # else the answer may change once the others are read
            self._waiting.pop(path, None)
        documents = self._documents.snapshot()
        document = documents.get(path)
        if document is None or self._deadly.get(path) == document:
            return
        try:
            notes = await self._worker.ask(self._request(path, documents))
            self._failures.pop(path, None)
        except NotChecked as error:
            if isinstance(error, WorkerDied):
                self._deadly[path] = document
            notes = self._failed(document, printable(str(error)))
        if path in self._documents.snapshot():
            self._publisher.put(document, notes)

    def _request(self, path: str, documents: dict[str, Document], notes: tuple[Note, ...] | None = None) -> Request:
        return Request(path, tuple(documents.values()), self._documents.encoding, notes)

    def _failed(self, document: Document, cause: str) -> list[Note]:
        """Warn once of each cause, and mark the first line so that the document does not look clean."""
        if cause not in self._failures.values():
            self._warn(f"splitlint: {cause}")
        self._failures[document.path] = cause
        return [
            Note(
                document.path,
                Region(part.uri, (0, 0), (0, width(split_lines(part.text)[0], self._documents.encoding))),
                NOT_CHECKED,
                "error",
                f"not checked: {cause}",
            )
            for part in document.parts[:1]
        ]
