"""The data under audit. A row is known by its position among the rows of all inputs, in the order given."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from splitlint.findings import Span

Rows = NDArray[np.int64]
Mask = NDArray[np.bool_]
Floats = NDArray[np.float64]
Hashes = NDArray[np.uint64]
Kind = Literal["table", "text", "image"]

# The columns of a folder: each file's path within it, the subfolder that holds it, and its text or digest.
FILE, FOLDER, CONTENT = "file", "folder", "content"


def start_of(path: str, line: int = 1) -> Span:
    return Span(path, None, line, 1, line, 1)


class Input(NamedTuple):
    """One file or folder, with its values as they were saved. Its writer may have cut fractions to `decimals`."""

    name: str
    kind: Kind
    frame: pl.DataFrame
    locate: Callable[[int], Span]
    decimals: int | None = None

    def where(self, row: int) -> str:
        if self.kind == "table":
            span = self.locate(row)
            part = span.path.removeprefix(os.path.abspath(self.name))  # of a table that is a folder
            return f"{self.name.rstrip(os.sep)}{part}:{span.line}"
        return os.path.join(self.name, self.frame[FILE][row])


class Side(NamedTuple):
    """The training rows, or one set of held-out rows."""

    name: str
    rows: Rows


class Pairs(NamedTuple):
    """Rows that belong together: `left[i]` with `right[i]`."""

    left: Rows
    right: Rows

    @staticmethod
    def join(pairs: Sequence[Pairs]) -> Pairs:
        empty = np.empty(0, np.int64)
        return Pairs(
            np.concatenate([empty, *(pair.left for pair in pairs)]),
            np.concatenate([empty, *(pair.right for pair in pairs)]),
        )

    def where(self, keep: Mask) -> Pairs:
        return Pairs(self.left[keep], self.right[keep])


class Roles(NamedTuple):
    """The columns that the checks work on. Rows are equal if the `compared` are; `features` omits the target.

    `marks` only say which side a row is on.
    """

    compared: list[str]
    features: list[str]
    ids: list[str]
    groups: list[str]
    texts: list[str]
    time: str | None
    target: str | None
    coordinates: list[str]
    marks: Sequence[str] = ()


@dataclass(frozen=True)
class AuditData:
    """`values` are normalised, so that equal values compare equal however each input spells them."""

    inputs: list[Input]
    values: pl.DataFrame
    train: Side
    held_out: list[Side]
    roles: Roles
    image_prints: NDArray[np.uint8] | None = None

    @property
    def kind(self) -> Kind:
        return self.inputs[0].kind

    @property
    def unit(self) -> str:
        return {"table": "row", "text": "file", "image": "image"}[self.kind]

    @cached_property
    def in_training(self) -> Mask:
        return self.mask(self.train.rows)

    def mask(self, rows: Rows) -> Mask:
        mask = np.zeros(self.values.height, np.bool_)
        mask[rows] = True
        return mask

    def origin(self, row: int) -> tuple[Input, int]:
        """The input that holds a row, and the row's position in it."""
        row = int(row)
        for source in self.inputs:
            if row < source.frame.height:
                return source, row
            row -= source.frame.height
        raise IndexError(row)

    def span(self, row: int) -> Span:
        source, position = self.origin(row)
        return source.locate(position)

    def saved(self, row: int, column: str) -> Any:
        """A value as its input has it."""
        source, position = self.origin(row)
        return source.frame[column][position]
