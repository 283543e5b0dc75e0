"""Comments that silence findings: read them, and write them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from splitlint.findings import OUTRANKS, Edit, Finding, Leak, Place, Span
from splitlint.selection import prefix_of, unknown_selector
from splitlint.source import Source
from splitlint.source.statements import comments, statement_lines

UNUSED = "SPL904"

_WINDOWS = "SPL204"
"""It is reported in place of the codes that it outranks, so a comment that accepts one of those accepts it."""

BARE_NOQA = "noqa"
"""The selector of a `noqa` without codes, which may well be meant for another tool."""

_CODES = r"(?::[ \t]*(?P<codes>[A-Za-z]+\d+(?:[, \t]+[A-Za-z]+\d+)*)|(?![ \t]*:))"
_DIRECTIVE = (
    r"#[ \t]*(?:splitlint:[ \t]*(?P<verb>ignore(?:-file)?)"
    r"(?:[ \t]*\[(?P<names>[^\]#]*)\]|(?![\w-]|[ \t]*(?:[\[:(=]|(?i:SPL)\d)))"
    rf"|(?P<file>splitlint:[ \t]*)?(?i:noqa)\b{_CODES})"
)
_NOT_BY_COMMENT = ("SPL001", "SPL002", "SPL003", "SPL005", UNUSED)


class Suppression(NamedTuple):
    """One selector of one comment.

    `prefix` is empty for all rules, and `None` for an unknown selector. `lines` are the cell, first line and last line
    of the statement, or `None` for the whole file.
    """

    start: int
    end: int
    selector: str
    prefix: str | None
    lines: tuple[int | None, int, int] | None

    def covers(self, code: str, span: Span) -> bool:
        if self.prefix is None:
            return False
        if self.lines is None:
            return code.startswith(self.prefix)
        if not code.startswith(self.prefix) and not (code == _WINDOWS and self.prefix in OUTRANKS[code]):
            return False
        cell, first, last = self.lines
        return cell == span.cell and first <= span.line <= last


def suppressions(source: Source) -> list[Suppression]:
    """Those in `source`. A `noqa` for other tools' codes is not one."""
    return [
        Suppression(
            *match.span(), selector, "" if selector in ("", BARE_NOQA) else prefix_of(selector), _scope(source, match)
        )
        for match in _directives(source)
        for selector in _selectors(match)
    ]


def _directives(source: Source) -> Iterator[re.Match[str]]:
    if "splitlint" in source.original or "noqa" in source.original.lower():
        directive = re.compile(_DIRECTIVE)
        for start, end in comments(source):
            yield from directive.finditer(source.original, start, end)


def _selectors(match: re.Match[str]) -> list[str]:
    if match["codes"]:
        return re.findall(r"\bSPL\d+", match["codes"].upper())
    if match["names"] is not None:
        return re.findall(r"[^,\s]+", match["names"])
    return ["" if match["verb"] or match["file"] else BARE_NOQA]


def _scope(source: Source, match: re.Match[str]) -> tuple[int | None, int, int] | None:
    start, end = statement_lines(source, match.start())
    is_alone = not source.original[start : match.start()].strip()
    # After code, `splitlint: noqa` is meant for that code, and must not hide the rest of the file.
    if match["verb"] == "ignore-file" or (match["file"] and is_alone):
        return None
    if match["verb"] and is_alone:
        # On a line of its own, the comment speaks of the next statement.
        gap = re.compile(r"(?:\s*#.*){0,30}\s*").match(source.original, end)
        start, end = statement_lines(source, gap.end() if gap else end)
    span = source.span(start, end)
    return span.cell, span.line, span.end_line


def unused(path: str, suppression: Suppression) -> Leak:
    """The report for a suppression that silences nothing."""
    selector = suppression.selector
    if suppression.prefix is None:
        message = f"This suppression does nothing. {unknown_selector(selector)}"
    else:
        where = "in this file" if suppression.lines is None else "here"
        message = f"There is no {selector + ' ' if selector else ''}finding to suppress {where}"
    advice = f"remove `{selector}` from the comment" if selector else "remove the comment"
    return Leak(UNUSED, "warning", "high", Place(path, suppression.start, suppression.end), message, "unused", advice)


def ignore_edit(source: Source, findings: Iterable[Finding]) -> list[Edit]:
    """Edits that put `# splitlint: ignore[CODE]` on the statement of each finding that stands in `source`.

    Input problems get none: a comment cannot make a file readable.
    """
    codes: dict[tuple[int, int], set[str]] = {}
    for finding in findings:
        span = finding.span
        if span.path == source.path and finding.code not in _NOT_BY_COMMENT:
            statement = statement_lines(source, source.offset(span.cell, span.line, span.column))
            codes.setdefault(statement, set()).add(finding.code)
    lists = [match for match in _directives(source) if match["verb"] == "ignore" and match["names"] is not None]
    return [_add(source, *statement, sorted(codes[statement]), lists) for statement in sorted(codes)]


def _add(source: Source, start: int, end: int, codes: list[str], lists: Sequence[re.Match[str]]) -> Edit:
    for match in lists:
        if start <= match.start() < end:
            names = dict.fromkeys([*_selectors(match), *codes])
            return Edit(source.span(*match.span("names")), match["names"], ", ".join(names))
    code_end = start + len(source.original[start:end].rstrip(" \t"))
    comment = f"  # splitlint: ignore[{', '.join(codes)}]"
    return Edit(source.span(code_end, end), source.original[code_end:end], comment)
