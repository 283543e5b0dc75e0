"""Lines of one script or cell, with marks under them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple
from unicodedata import combining, east_asian_width

from click import style

from splitlint.findings import Span
from splitlint.output.text import printable

if TYPE_CHECKING:
    from splitlint.source import Source

_MAX_LINES = 5
_MAX_COLUMNS = 160
_LEAD_IN = 40


class Underline(NamedTuple):
    span: Span
    label: str
    colour: str
    primary: bool = False


def margin(width: int, sign: str, number: int | str = "") -> str:
    """The left edge of a line; `sign` ends where the bar stands."""
    return style(f"{number} {sign}".rjust(width + 2), fg="blue", bold=True)


def excerpt(source: Source, marks: Iterable[Underline], width: int) -> Iterator[str]:
    """A range over several lines is marked on its first. The primary one shows a few more lines."""
    texts: dict[int, str] = {}
    starting: defaultdict[int, list[Underline]] = defaultdict(list)
    for mark in marks:
        span = mark.span
        starting[span.line].append(mark)
        last = min(span.end_line, span.line + _MAX_LINES - 1) if mark.primary else span.line
        texts |= {number: source.line(span.cell, number).rstrip() for number in range(span.line, last + 1)}
    if any(texts.values()):
        for number in sorted(texts):
            yield from _marked_line(number, texts[number], starting[number], width)


def _marked_line(number: int, text: str, marks: list[Underline], width: int) -> Iterator[str]:
    """A long line is cut to a window around its first mark."""
    left = max(0, marks[0].span.column - _LEAD_IN) if marks and len(text) > _MAX_COLUMNS else 0
    right = left + _MAX_COLUMNS
    lead = "..." if left else ""
    yield f"{margin(width, '|', number)} {lead}{_visible(text[left:right])}{'...' if len(text) > right else ''}"
    for span, label, colour, primary in marks:
        start = min(max(span.column - 1, left), right)
        end = min(span.end_column - 1, right) if span.end_line == number else right
        line = ("^" if primary else "-") * max(1, _columns(text[start:end]))
        styled = style(f"{line} {printable(label)}".rstrip(), fg=colour, bold=primary)
        yield f"{margin(width, '|')} {' ' * (len(lead) + _columns(text[left:start]))}{styled}"


def _visible(text: str) -> str:
    return printable(text.replace("\t", "    "))


def _columns(text: str) -> int:
    """How many cells of a terminal `text` takes once it is made visible."""
    shown = _visible(text)
    if shown.isascii():
        return len(shown)
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in shown if not combining(char))
