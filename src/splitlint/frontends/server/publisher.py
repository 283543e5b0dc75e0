"""Keeps the editor's diagnostics equal to the latest answers, sending only what changed."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence

from splitlint.frontends.server.messages import Document, Note, Region

Send = Callable[[str, int | None, Sequence[Note]], None]
"""Takes a URI, the version of its text if it is open, and all its notes."""


class Publisher:
    """An open document shows its own answer. A closed file shows what the answers of the open ones put in it."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self._answers: dict[str, tuple[Document, Sequence[Note]]] = {}
        self._shown: dict[str, tuple[int | None, list[Note]]] = {}

    def put(self, document: Document, notes: Sequence[Note]) -> None:
        self._answers[document.path] = document, notes
        self._update()

    def keep(self, paths: Collection[str]) -> None:
        """Forget the answers of all other documents."""
        self._answers = {path: answer for path, answer in self._answers.items() if path in paths}
        self._update()

    def notes_at(self, region: Region) -> list[Note]:
        """The notes on any line of `region`."""
        _, notes = self._shown.get(region.uri, (None, []))
        return [
            note for note in notes if note.region.start[0] <= region.end[0] and region.start[0] <= note.region.end[0]
        ]

    def _update(self) -> None:
        wanted: dict[str, tuple[int | None, list[Note]]] = {
            part.uri: (part.version, []) for document, _ in self._answers.values() for part in document.parts
        }
        unique = {
            (note.code, note.region): note
            for path, (_, notes) in sorted(self._answers.items(), reverse=True)
            for note in notes
            if note.path == path or note.path not in self._answers
        }
        for note in unique.values():
            wanted.setdefault(note.region.uri, (None, []))[1].append(note)
        # Clear first: the editor may take two spellings of a URI for one file.
        for uri in self._shown.keys() - wanted.keys():
            self._send(uri, None, [])
        for uri, (version, notes) in wanted.items():
            if self._shown.get(uri) != (version, notes):
                self._send(uri, version, notes)
        self._shown = wanted
