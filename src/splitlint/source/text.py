"""`Source`: the text that is analysed, and the way back from it to the user's file."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from copy import copy
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple, Protocol

from splitlint.findings import Edit, Leak, Place, Span
from splitlint.source.exports import is_databricks, mask_script, script_parts
from splitlint.source.kinds import MARKDOWN_SUFFIXES
from splitlint.source.magics import blank, mask_cell
from splitlint.source.markdown import python_blocks, without_answers
from splitlint.source.problems import past_limit
from splitlint.source.written import WrittenFile, written_files

MAX_TEXT = 10_000_000
"""Characters in a script, or in all code cells of a notebook."""

RawCells = Sequence[tuple[int | None, str]]
"""Each cell's number and its text with the file's own line ends. A script or Markdown is one cell without a number."""


class Storage(Protocol):
    """How the cells are laid out in a file."""

    @property
    def has_other_language(self) -> bool:
        """Whether code was left out because it is not Python."""

    def encode(self, cells: RawCells) -> bytes:
        """The file with these cells in it."""

    def file_line(self, cell: int | None, line: int) -> int:
        """The line of the file that holds this line of a cell."""


class Cell(NamedTuple):
    """A code cell's number among all cells (`None` in a script) and its range in the text."""

    number: int | None
    start: int
    end: int


class Source:
    """A script or a notebook.

    - `original` is the code with LF line ends; in a notebook, one more follows each cell.
    - `text` is `original` with the magics masked, at the same offsets.
    - `parts` are the ranges that can be parsed apart: a notebook's cells, the Python blocks of Markdown, or a script
      cut at its cell markers.
    - `written` are the files that a notebook's cells write. Their code is in `text`, but not in `parts`.
    - `interactive` says that the parts run only one by one, never as a whole.
    - `runs` gives the path of each `%run` by its offset.
    - `problems` says why there is no text. A notebook in another language has neither cells nor problems.
    """

    def __init__(self, path: str, cells: RawCells, storage: Storage | None, problems: Iterable[Leak] = ()) -> None:
        self.path = path
        self.problems = list(problems)
        self._raw = cells
        self._storage = storage
        if sum(len(text) for _, text in cells) > MAX_TEXT:
            self.problems.append(past_limit(Place(path, 0, 0), "file", f"it has over {MAX_TEXT:,} characters"))
            cells = ()
        texts = [text.replace("\r\n", "\n").replace("\r", "\n") for _, text in cells]
        starts = accumulate((len(text) + 1 for text in texts), initial=0)
        self.cells = tuple(
            Cell(number, start, start + len(text))
            for (number, _), text, start in zip(cells, texts, starts, strict=False)
        )
        self._is_script = bool(cells) and cells[0][0] is None
        self.original = texts[0] if self._is_script else "".join(f"{text}\n" for text in texts)
        self._is_markdown = self._is_script and path.lower().endswith(MARKDOWN_SUFFIXES)
        self._is_plain_script = self._is_script and not self._is_markdown
        self.interactive = not self._is_plain_script or is_databricks(self.original)

    @cached_property
    def parts(self) -> tuple[tuple[int, int], ...]:
        if self._is_plain_script:
            return tuple(script_parts(self.original))
        return tuple((start, end) for start, end in self._code_cells if end not in self._written_starts)

    @cached_property
    def _code_cells(self) -> list[tuple[int, int]]:
        """The ranges of a notebook's cells, or of the Python blocks of Markdown."""
        return python_blocks(self.path, self.original) if self._is_markdown else [cell[1:] for cell in self.cells]

    @cached_property
    def written(self) -> list[WrittenFile]:
        return [] if self._is_plain_script else written_files(self.original, self._code_cells)

    @cached_property
    def _written_starts(self) -> dict[int, int]:
        """Where the code of a written file starts, by the end of its cell."""
        return {end: start for file in self.written for start, end in file.parts}

    @cached_property
    def all_parts(self) -> tuple[tuple[int, int], ...]:
        """The `parts`, and those of the written files."""
        return tuple(sorted([*self.parts, *(part for file in self.written for part in file.parts)]))

    def only(self, file: WrittenFile) -> Source:
        """This notebook with nothing to parse but one of the files that it writes. Every offset stays."""
        view = copy(self)
        view.parts = file.parts
        return view

    @property
    def is_other_language(self) -> bool:
        """Whether it is a notebook or Markdown with code, none of which is Python."""
        if self._is_markdown:
            return not self._code_cells
        return not self.cells and self._storage is not None and self._storage.has_other_language

    def is_fixable(self, start: int, end: int) -> bool:
        """Whether a fix may touch this range. Prose is out of bounds, and so are the files that cells write."""
        is_all_code = not self._is_markdown and not self.written
        return is_all_code or any(first <= start and end <= last for first, last in self.parts)

    @cached_property
    def _masked(self) -> tuple[str, dict[int, str]]:
        """Worked out on first use, since showing a cached finding needs only `original`."""
        runs: dict[int, str] = {}
        if self._is_plain_script:
            return mask_script(self.original, self.parts, runs), runs
        pieces: list[str] = []
        done = 0
        for start, end in self.all_parts:
            code = self.original[start:end]
            pieces += (
                blank(self.original[done:start]),
                mask_cell(without_answers(code) if self._is_markdown else code, start, runs),
            )
            done = end
        return "".join([*pieces, blank(self.original[done:])]), runs

    @property
    def text(self) -> str:
        return self._masked[0]

    @property
    def runs(self) -> dict[int, str]:
        return self._masked[1]

    @cached_property
    def _line_starts(self) -> list[int]:
        return list(accumulate((len(line) + 1 for line in self.original.split("\n")), initial=0))

    @cached_property
    def _numbered(self) -> dict[int | None, Cell]:
        return {cell.number: cell for cell in self.cells}

    def _row(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset) - 1

    def span(self, start: int, end: int) -> Span:
        """A range of offsets as users count it. It ends in the cell where it starts."""
        if not self.cells:
            return Span(self.path, None, 1, 1, 1, 1)
        cell = self.cells[max(bisect_right(self.cells, start, key=lambda cell: cell.start) - 1, 0)]
        start = min(start, cell.end)
        end = min(max(start, end), cell.end)
        top, row, end_row = self._row(cell.start) - 1, self._row(start), self._row(end)
        column, end_column = start - self._line_starts[row] + 1, end - self._line_starts[end_row] + 1
        return Span(self.path, cell.number, row - top, column, end_row - top, end_column)

    def _line_range(self, cell: int | None, line: int) -> tuple[int, int]:
        found = self._numbered.get(cell)
        if found is None:
            return len(self.original), len(self.original)
        row = self._row(found.start) + max(line, 1) - 1
        if row > self._row(found.end):
            return found.end, found.end
        return self._line_starts[row], self._line_starts[row + 1] - 1

    def offset(self, cell: int | None, line: int, column: int) -> int:
        """The offset of a 1-based position. One past the end of its line or cell gives that end."""
        start, end = self._line_range(cell, line)
        return min(start + max(column, 1) - 1, end)

    def line(self, cell: int | None, line: int) -> str:
        """A line as the user wrote it, without its line end. It is empty if there is no such line."""
        start, end = self._line_range(cell, line)
        return self.original[start:end]

    def file_line(self, cell: int | None, line: int) -> int:
        """The line of the file on disk, which for a notebook is a line of its JSON."""
        return self._storage.file_line(cell, line) if self._storage else line

    def apply(self, edits: Iterable[Edit]) -> bytes:
        """The whole file after the edits. Raises `ValueError` if they overlap or do not match the text."""
        if self._storage is None:
            raise ValueError(f"{self.path} was not read from a file that can be written again")
        return self._storage.encode(self._edit(edits))

    def edited(self, edits: Iterable[Edit]) -> Source:
        """The source after the edits, in memory. Its `apply` gives a file with these edits in it too."""
        return Source(self.path, self._edit(edits), self._storage, self.problems)

    def _edit(self, edits: Iterable[Edit]) -> RawCells:
        by_cell: dict[int | None, list[tuple[int, int, str]]] = {}
        for span, old, new in edits:
            start = self.offset(span.cell, span.line, span.column)
            end = self.offset(span.cell, span.end_line, span.end_column)
            if span.cell not in self._numbered or start > end or self.original[start:end] != old:
                raise ValueError(f"line {span.line} of {self.path} is not the text that the edit replaces")
            first = self._numbered[span.cell].start
            by_cell.setdefault(span.cell, []).append((start - first, end - first, new))
        return [(number, _splice(raw, by_cell[number]) if number in by_cell else raw) for number, raw in self._raw]


def _splice(raw: str, edits: list[tuple[int, int, str]]) -> str:
    """Apply edits whose offsets count each line end as one character. New lines end as the first line does."""
    pairs = [match.start() - index for index, match in enumerate(re.finditer("\r\n", raw))]
    newline = match[0] if (match := re.search(r"\r\n?|\n", raw)) else "\n"
    pieces: list[str] = []
    done = 0
    for start, end, new in sorted(edits, key=lambda edit: edit[:2]):
        start += bisect_right(pairs, start - 1)
        if start < done:
            raise ValueError("two edits overlap")
        pieces += raw[done:start], new.replace("\n", newline)
        done = end + bisect_right(pairs, end - 1)
    return "".join([*pieces, raw[done:]])
