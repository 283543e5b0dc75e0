"""Turn a `Source` into a `Module`, losing as little as possible to code that does not parse."""

from __future__ import annotations

import gc
from collections.abc import Callable, Mapping
from functools import partial

from splitlint.findings import Leak, Place
from splitlint.source import Source
from splitlint.source.magics import mask_cell
from splitlint.source.problems import past_limit, python2, syntax_error
from splitlint.source.validity import MAX_COMPILED, compiles
from splitlint.syntax import nodes
from splitlint.syntax.deferred import set_bodies_aside
from splitlint.syntax.errors import Invalid, NotLowered, TooBig
from splitlint.syntax.limits import MAX_CODE, check_nesting, code_size
from splitlint.syntax.lines import Line, split_lines
from splitlint.syntax.lower import lower
from splitlint.syntax.nodes import Module, Stmt, Suite


def parse(source: Source) -> tuple[Module, list[Leak]]:
    """The module, and an SPL002 or SPL003 for each piece that is missing from it."""
    # The trees have no cycles, and the collector would walk them again and again as they grow.
    collecting = gc.isenabled()
    gc.disable()
    try:
        body, problems = _parse(source)
    finally:
        if collecting:
            gc.enable()
    if "marimo" in source.text:
        from splitlint.syntax.marimo import flatten

        body = flatten(body)
    return as_module(source, body), problems


def as_module(source: Source, body: list[Stmt]) -> Module:
    """The file with these statements. With none, it still serves to point at places in its text."""
    cells = tuple((cell.start, cell.number) for cell in source.cells if cell.number is not None)
    return Module(source.path, source.text, body, cells)


def _parse(source: Source) -> tuple[list[Stmt], list[Leak]]:
    text = source.text
    whole = [] if source.interactive else [split_lines(text, 0, len(text), dedent=False)]
    parts = whole or _cells(source)
    if len(text) > MAX_CODE and _size(text, parts) > MAX_CODE:
        return [], [past_limit(Place(source.path, 0, 0), "file", f"it has over {MAX_CODE:,} characters of code")]
    reader = _Reader(text, source.runs)
    if whole and "get_ipython" not in text:
        parts = [reader.defer_bodies(whole[0])]
    body = reader.read(parts, "file" if whole else "cell")
    if whole and len(source.parts) > 1 and any(unit == "file" for _, unit in reader.skipped):
        parts = _cells(source)
        reader = _Reader(text, source.runs)
        body = reader.read(parts, "cell")
    return body, reader.problems(source)


def _size(text: str, parts: list[list[Line]]) -> int:
    """The strings of exported magics count, since they hold code."""
    lines = [line for part in parts for line in part]
    return code_size(
        line._replace(code=text[line.start : line.end]) if "magic(" in line.code else line for line in lines
    )


def _cells(source: Source) -> list[list[Line]]:
    return [split_lines(source.text, start, end, dedent=True) for start, end in source.parts]


class _Reader:
    """Lowers the parts of one text, and remembers what went wrong."""

    def __init__(self, text: str, runs: Mapping[int, str]) -> None:
        self._text = text
        self._runs = runs
        self._deferred: dict[int, Callable[[], Suite]] = {}
        self.skipped: list[tuple[NotLowered, str]] = []
        self.python2: Invalid | None = None

    def defer_bodies(self, lines: list[Line]) -> list[Line]:
        """The lines of a whole script that must be lowered now. Python vouches for the syntax of the rest."""
        kept, bodies = set_bodies_aside(lines)
        is_mostly_functions = len(kept) < len(lines) / 2
        if not is_mostly_functions or len(self._text) > MAX_COMPILED or not _is_within_limits(lines):
            return lines
        if not compiles(self._text):
            return lines
        self._deferred = {start: partial(_lower_body, self._text, self._runs, body) for start, body in bodies.items()}
        return kept

    def read(self, parts: list[list[Line]], unit: str) -> list[Stmt]:
        body = []
        for lines in parts:
            try:
                body += self._part(lines)
            except NotLowered as error:
                self.skipped.append((error.with_traceback(None), unit))
            except RecursionError:
                self.skipped.append((TooBig(lines[0].start, "it is nested too deeply"), unit))
        return body

    def _part(self, lines: list[Line]) -> list[Stmt]:
        check_nesting(lines)
        known = len(self.skipped)
        try:
            return lower(self._text, lines, self._runs, self._expand, self._deferred)
        except Invalid:
            del self.skipped[known:]
        from splitlint.syntax.python2 import modernise

        lines, found = modernise(lines)
        check_nesting(lines)
        body = lower(self._text, lines, self._runs, self._expand, self._deferred)
        self.python2 = self.python2 or found
        return body

    def _expand(self, statement: Stmt) -> list[Stmt]:
        """Put the code of an exported magic in the place of its call."""
        from splitlint.syntax.exported import exported_magic

        if not isinstance(statement, nodes.ExprStmt | nodes.Assign):
            return [statement]
        magic = exported_magic(statement.value, self._text)
        if magic is None:
            return [statement]
        if isinstance(magic, str):
            return [nodes.RunMagic(statement.start, statement.end, magic)]
        runs: dict[int, str] = {}
        code = mask_cell(magic.code.replace("\r", " "), 0, runs)
        inner = _Reader(code, runs)
        body = inner.read([split_lines(code, 0, len(code), dedent=True)], "cell")
        magic.relocate(body)
        for error in [error for error, _ in inner.skipped] + ([inner.python2] if inner.python2 else []):
            error.offset = magic.offsets[error.offset]
        self.skipped += inner.skipped
        self.python2 = self.python2 or inner.python2
        if isinstance(statement, nodes.ExprStmt):
            return body
        last = body[-1] if body else None
        if isinstance(last, nodes.ExprStmt):
            statement.value = last.value
            body.pop()
        return [*body, statement]

    def problems(self, source: Source) -> list[Leak]:
        leaks = []
        for error, unit in self.skipped:
            place = _token(source, error.offset)
            if isinstance(error, TooBig):
                leaks.append(past_limit(place, unit, error.cause))
            else:
                advice = f"correct the syntax; until then this {unit} is not checked"
                leaks.append(syntax_error(place, f"Syntax error: {error.cause}", advice))
        if self.python2:
            leaks.append(python2(_token(source, self.python2.offset), self.python2.cause))
        return sorted(leaks, key=lambda leak: leak.place)


def _is_within_limits(lines: list[Line]) -> bool:
    try:
        check_nesting(lines)
    except TooBig:
        return False
    return True


def _lower_body(text: str, runs: Mapping[int, str], lines: list[Line]) -> Suite:
    header = Line(lines[0].start, 0, "def f():")
    try:
        [function] = lower(text, [header, *lines], runs, lambda statement: [statement], {})
    except NotLowered as error:
        return [nodes.Unparsed(error.offset, error.offset + 1, error.cause)], False
    assert isinstance(function, nodes.FunctionDef)
    return function.suite


def _token(source: Source, start: int) -> Place:
    end = start
    while source.text[end : end + 1].isalnum() and end - start < 80:
        end += 1
    return Place(source.path, start, max(end, min(start + 1, len(source.text))))
