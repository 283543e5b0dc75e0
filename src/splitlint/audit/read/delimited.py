"""CSV and TSV files. Every value is read as text, so that columns are typed with all inputs in view."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple

import polars as pl

from splitlint.audit import AuditError
from splitlint.audit.data import Input, start_of
from splitlint.audit.read.compression import Content, open_text
from splitlint.audit.wording import first_line, listing
from splitlint.findings import Span

if TYPE_CHECKING:
    from _csv import Reader

SEPARATORS = ",;\t|"
HEAD_CHARACTERS = 1 << 18
HEAD_RECORDS = 100
QUOTING: dict[bool, Literal[0, 3]] = {True: csv.QUOTE_MINIMAL, False: csv.QUOTE_NONE}
QUOTES_HELP = "If its quotation marks are plain text, pass `--no-quotes`"
NUMBER = re.compile(r"-?\d+([.,]\d+)?")


class SeparatorFit(NamedTuple):
    """How a file reads with one separator. `fit` is the share of its first records that are as wide as the header."""

    fit: float
    header: list[str]
    separator: str
    lines_above: int


def read_delimited(name: str, path: str, content: Content, encoding: str, quoted: bool) -> Input:
    with open_text(content, encoding) as file:
        head = file.read(HEAD_CHARACTERS).removeprefix("\ufeff")
    if not head.strip():
        raise AuditError(f"{name} is empty")
    layout = _best_layout(head, quoted)
    _require_names(name, layout.header)
    line_end = "\n" if "\n" in head or "\r" not in head else "\r"
    try:
        records = _records(content, encoding, layout, quoted, line_end)
    except pl.exceptions.PolarsError:
        requoted = _requoted(name, content, encoding, layout, quoted)
        try:
            records = _records(requoted, "utf8", layout._replace(lines_above=0), True, "\n")
        except pl.exceptions.PolarsError as error:
            raise AuditError(f"{name} cannot be read: {first_line(error)}. {QUOTES_HELP}") from error
    has_text = pl.any_horizontal(pl.first().str.strip_chars() != "", pl.exclude(records.columns[0]) != "")
    filled = records.select(has_text.fill_null(False)).to_series()
    positions = filled.arg_true()[1:]
    frame = records[1:] if filled.all() else records[positions]
    names = _names(name, records.row(0))

    def locate(row: int) -> Span:
        record = positions[row]
        breaks = records.head(record).select(pl.all().str.count_matches("\n", literal=True).sum()).row(0)
        return start_of(path, layout.lines_above + record + sum(breaks) + 1)

    return Input(name, "table", frame.rename(dict(zip(frame.columns, names, strict=True))), locate)


def _records(content: Content, encoding: str, layout: SeparatorFit, quoted: bool, line_end: str) -> pl.DataFrame:
    return pl.read_csv(
        content,
        has_header=False,
        separator=layout.separator,
        quote_char='"' if quoted else None,
        skip_lines=layout.lines_above,
        infer_schema=False,
        encoding=encoding,
        eol_char=line_end,
        glob=False,
    )


def _best_layout(head: str, quoted: bool) -> SeparatorFit:
    layouts = [_layout(head, separator, quoted) for separator in SEPARATORS]
    tables = [layout for layout in layouts if len(layout.header) > 1]
    return max(tables or layouts, key=lambda layout: (layout.fit, len(layout.header)))


def _layout(head: str, separator: str, quoted: bool) -> SeparatorFit:
    """The header is the first record that fills the table's width: what stands above it is a title."""
    records: list[tuple[int, list[str]]] = []
    reader = _reader(io.StringIO(head, newline=""), separator, quoted)
    above = 0
    for cells in reader:
        if any(cell.strip() for cell in cells):
            records.append((above, cells))
        if len(records) == HEAD_RECORDS:
            break
        above = reader.line_num
    if not records:
        return SeparatorFit(0, [], separator, 0)
    widths = Counter(len(cells) for _, cells in records)
    width = max(widths, key=lambda width: (widths[width], width))
    fullest = max(_filled(cells) for _, cells in records if len(cells) == width)
    above, header = next(
        (above, cells)
        for above, cells in records
        if (len(cells) >= width and 2 * _filled(cells) >= fullest + bool(cells[0].strip()))
        or _filled(cells) > max(2, fullest / 2)
    )
    return SeparatorFit(widths[len(header)] / len(records), header, separator, above)


def _reader(lines: Iterable[str], separator: str, quoted: bool, strict: bool = False) -> Reader:
    csv.field_size_limit(2**31 - 1)
    lines = (line.replace("\0", " ") for line in lines)  # Python 3.10 refuses a NUL
    return csv.reader(lines, delimiter=separator, quoting=QUOTING[quoted], strict=strict)


def _filled(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _require_names(name: str, header: list[str]) -> None:
    cells = [cell.strip() for cell in header if cell.strip()]
    numbered = cells == [str(position) for position in range(len(cells))]
    if not numbered and all(NUMBER.fullmatch(cell) for cell in cells):
        raise AuditError(f"{name} has no header: its first row is {listing(cells)}. Add a row of column names")


def _names(name: str, header: tuple[str | None, ...]) -> list[str]:
    names = [(cell or "").strip() or f"Unnamed: {position}" for position, cell in enumerate(header)]
    if repeated := [column for column, times in Counter(names).items() if times > 1]:
        raise AuditError(f"{name} has more than one column named {listing(repeated)}. Is its header missing?")
    return names


def _requoted(name: str, content: Content, encoding: str, layout: SeparatorFit, quoted: bool) -> bytes:
    """The table in strict CSV, since polars refuses the quotation mark of `7" tablet` in an unquoted field.

    A record that is really broken is named by its line, which polars' own error does not give.
    """
    strict = io.StringIO()
    writer = csv.writer(strict, delimiter=layout.separator, lineterminator="\n")
    with open_text(content, encoding) as file:
        reader = _reader(file, layout.separator, quoted, strict=True)
        line = 1
        try:
            for cells in reader:
                if line > layout.lines_above and len(cells) > len(layout.header):
                    raise AuditError(
                        f"{name}:{line} has {len(cells)} fields, but the header has {len(layout.header)}. "
                        f"Quote the values that contain {layout.separator!r}"
                    )
                if line > layout.lines_above:
                    writer.writerow(cells)
                line = reader.line_num + 1
        except csv.Error as error:
            raise AuditError(f"{name}:{line} has an unbalanced quote. {QUOTES_HELP}") from error
    return strict.getvalue().encode()
