"""What the two processes send each other."""

from __future__ import annotations

from typing import NamedTuple

from splitlint.findings import Severity


class Part(NamedTuple):
    """One text in the editor: a whole script, or a code cell with its number among all cells."""

    uri: str
    version: int
    cell: int | None
    text: str


class Document(NamedTuple):
    """An open script or notebook, and the path under which it is checked."""

    path: str
    parts: tuple[Part, ...]


class Region(NamedTuple):
    """A range as the editor counts it: from 0, in the units of its encoding."""

    uri: str
    start: tuple[int, int]
    end: tuple[int, int]


class Note(NamedTuple):
    """A finding, placed in the editor."""

    path: str
    region: Region
    code: str
    severity: Severity
    message: str
    related: tuple[tuple[Region, str], ...] = ()


class Action(NamedTuple):
    """Edits that the user may choose for a note."""

    title: str
    note: Note
    edits: tuple[tuple[Region, str], ...]
    preferred: bool


class Request(NamedTuple):
    """Asks for the notes of the document at `path`, for the actions of some `notes`, or for the `trace` of a line."""

    path: str
    documents: tuple[Document, ...]
    encoding: str
    notes: tuple[Note, ...] | None = None
    trace: Region | None = None


class NotChecked(Exception):
    """A request got no answer. The message is for the user."""
