"""The JSON of an `.ipynb` file, in format 3 or 4."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from splitlint.source.json_spans import children, find
from splitlint.source.languages import TaggedCell, python_cells
from splitlint.source.text import RawCells, Source

JsonPath = tuple[str | int, ...]

_PROSE = ("markdown", "raw", "heading", "plaintext", "html")


class NotebookError(ValueError):
    """The JSON is not shaped like a notebook."""


def read_notebook(path: str, content: bytes | str) -> Source:
    data = content.encode("utf-8", "surrogatepass") if isinstance(content, str) else content
    document = json.loads(data, object_hook=_without_outputs)
    if not isinstance(document, dict):
        raise NotebookError("it has no list of cells")
    language = _get(document, "metadata", "language_info", "name") or _get(
        document, "metadata", "kernelspec", "language"
    )
    file = NotebookFile(data)
    code_cells = list(_code_cells(document, file))
    cells = python_cells(code_cells, language)
    file.has_other_language = len(cells) < len(code_cells)
    return Source(path, cells, file)


def _code_cells(document: dict[str, Any], file: NotebookFile) -> Iterator[TaggedCell]:
    for number, (where, cell) in enumerate(_cells(document), 1):
        if not isinstance(cell, dict):
            raise NotebookError(f"cell {number} is not an object")
        kind = str(cell.get("cell_type")).strip().lower()
        key = "input" if "input" in cell else "source"
        if kind == "code" or (kind not in _PROSE and key in cell):
            # A cell of an unknown type is taken for code in an unknown language.
            tag = (_get(cell, "metadata", "vscode", "languageId") or cell.get("language")) if kind == "code" else kind
            yield TaggedCell(number, tag, file.add(number, (*where, key), cell.get(key)))


def _without_outputs(value: dict[str, Any]) -> dict[str, Any]:
    value.pop("outputs", None)
    return value


def _get(value: object, *keys: str) -> object:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _cells(document: dict[str, Any]) -> Iterator[tuple[JsonPath, object]]:
    sheets: list[tuple[JsonPath, object]] = [((), document)]
    if "cells" not in document and isinstance(document.get("worksheets"), list):
        sheets = [(("worksheets", index), sheet) for index, sheet in enumerate(document["worksheets"])]
    for where, sheet in sheets:
        cells = _get(sheet, "cells")
        if not isinstance(cells, list):
            raise NotebookError("it has no list of cells")
        for index, cell in enumerate(cells):
            yield (*where, "cells", index), cell


class NotebookFile:
    """A notebook's bytes. Writing changes the source of the edited cells and no other byte."""

    def __init__(self, data: bytes) -> None:
        self.has_other_language = False
        self._data = data
        self._encoding = json.detect_encoding(data)
        self._paths: dict[int | None, JsonPath] = {}
        self._texts: dict[int | None, str] = {}
        self._bare: set[int | None] = set()  # cells whose lines are stored without line ends, as early versions did

    def add(self, number: int, where: JsonPath, source: object) -> str:
        """Note where a cell's source is stored, and give its text."""
        lines = [source] if isinstance(source, str) else source
        if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
            raise NotebookError(f"the source of cell {number} is not text")
        if where[-1] == "input" and len(lines) > 1 and not lines[0].endswith(("\n", "\r")):
            self._bare.add(number)
        self._paths[number] = where
        text = self._texts[number] = ("\n" if number in self._bare else "").join(lines)
        return text

    def _decode(self) -> str:
        return self._data.decode(self._encoding, "surrogatepass")

    def encode(self, cells: RawCells) -> bytes:
        changed = {number: text for number, text in cells if text != self._texts[number]}
        if not changed:
            return self._data
        raw = self._decode()
        spans = find(raw, [self._paths[number] for number in changed])
        pieces: list[str] = []
        done = 0
        for number, text in changed.items():
            start, end = spans[self._paths[number]]
            lines = text.split("\n") if number in self._bare else re.findall(r"[^\n]*\n|[^\n]+", text)
            pieces += raw[done:start], _write_like(raw[start:end], lines, raw.isascii())
            done = end
        return "".join([*pieces, raw[done:]]).encode(self._encoding, "surrogatepass")

    def file_line(self, cell: int | None, line: int) -> int:
        rows = self._rows.get(cell)
        return rows[min(max(line, 1), len(rows)) - 1] if rows else 1

    @cached_property
    def _rows(self) -> dict[int | None, list[int]]:
        """For each line of each cell, the line of the JSON on which it starts."""
        raw = self._decode()
        spans = find(raw, self._paths.values())
        rows: dict[int | None, list[int]] = {}
        row, done = 1, 0
        for number, where in self._paths.items():
            rows[number] = found = []
            first, last = spans[where]
            fresh = True
            for _, start, end in children(raw, first) if raw[first] == "[" else [(0, first, last)]:
                row, done = row + raw.count("\n", done, start), start
                lines = re.split(r"\r\n?|\n", json.loads(raw[start:end]) + "\n" * (number in self._bare))
                found += [row] * (len(lines) - (not fresh) - (not lines[-1]))
                fresh = not lines[-1]
        return rows


def _write_like(old: str, lines: list[str], ascii_only: bool) -> str:
    """JSON for `lines` in the layout of `old`. A line that was there before keeps its escapes."""
    if not old.startswith("["):
        return json.dumps("".join(lines), ensure_ascii=ascii_only)
    items = [(start, end) for _, start, end in children(old, 0)]
    if not items:
        return json.dumps(lines, ensure_ascii=ascii_only)
    spelled = {json.loads(old[start:end]): old[start:end] for start, end in items}
    opening, closing = old[: items[0][0]], old[items[-1][1] :]
    separator = old[items[0][1] : items[1][0]] if len(items) > 1 else f",{opening[1:]}"
    written = (spelled.get(line) or json.dumps(line, ensure_ascii=ascii_only) for line in lines)
    return opening + separator.join(written) + closing
