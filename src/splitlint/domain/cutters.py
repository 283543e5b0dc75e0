"""Code that cuts something into examples, as the text of a file shows it."""

from __future__ import annotations

from typing import NamedTuple

from splitlint.domain.site import Document


class Cutter(NamedTuple):
    """The statement from `start` to `end` takes a piece of a `whole`. Outside any function, `function` is empty.

    `files` is the format in which each piece gets a file of its own, or `any`. It is empty if the pieces stay together.
    """

    start: int
    end: int
    whole: str
    function: str
    files: str


class CuttingFile(NamedTuple):
    """A file with its cutters. It `may_save` their pieces if it is part of a program that writes files."""

    document: Document
    cutters: tuple[Cutter, ...]
    may_save: bool
