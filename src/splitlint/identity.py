"""What makes a finding the same one after lines have moved or the code was reformatted."""

from __future__ import annotations

import hashlib
import re
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from splitlint.findings import ACCEPTED_AS, OUTRANKS, Finding, Span
from splitlint.source import Source
from splitlint.source.statements import statement_lines

_STRING = "|".join(rf"{quote}(?:\\.|[^\\])*?{quote}" for quote in ('"""', "'''", '"', "'"))
_COMMENT = re.compile(rf"({_STRING})|#[^\n]*", re.DOTALL)
_TOKEN = re.compile(
    rf"[a-zA-Z]{{0,2}}(?P<string>{_STRING})|(?P<number>(?:\d+\.\d*|\.\d+|\d+(?=[eE]))(?:[eE][-+]?\d+)?)|\w+|[^\s(),\\]",
    re.DOTALL,
)
_DEFINITION = re.compile(r"(?:async\s+)?(?:def|class)\s+(\w+)")


class Signature(NamedTuple):
    """A finding without its position.

    `scope` is the dotted name of the function or class around it, `source` the marked code on one line, and `context`
    a digest of its statement and of the code along its path.
    """

    path: str
    code: str
    scope: str
    source: str
    context: str

    @property
    def essence(self) -> str:
        return _essence(self.source)


def signature(finding: Finding, source: Callable[[str], Source]) -> Signature:
    file = source(finding.span.path)
    start, end = statement_lines(file, file.offset(finding.span.cell, finding.span.line, finding.span.column))
    path = sorted(_essence(_marked(related.span, source(related.span.path))) for related in finding.related)
    context = digest(_essence(_one_line(file.text[start:end])), *path)[:12]
    return Signature(finding.span.path, finding.code, _scope(file.text, start), _marked(finding.span, file), context)


def along_path(finding: Finding, source: Callable[[str], Source]) -> list[Signature]:
    """The finding as if it stood at each stop of its path, where an earlier version may have reported it."""
    spans = (finding.span, *(related.span for related in finding.related))
    return [signature(finding._replace(span=span, related=()), source) for span in spans]


def digest(*parts: str) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()


class Matching:
    """Pairs present findings with known ones, each at most once, so that a second identical leak stays new.

    `new` and `gone` hold, by their index, the present and the known findings that have no partner yet.
    """

    def __init__(self, present: Sequence[Signature], known: Sequence[Signature]) -> None:
        self.new = dict(enumerate(present))
        self.gone = dict(enumerate(known))
        self._pair(lambda item: (item.path, item.scope, item.context))
        self._pair(lambda item: (item.path, item.scope))
        self._pair(lambda item: (item.path, item.context))

    def pair_moved(self, left: Callable[[str], bool]) -> None:
        """Also pair findings that went, with their whole context, from a file for which `left` holds to another."""
        self._pair(lambda item: item.context, left)

    def pair_along(self, index: int, stops: Sequence[Signature]) -> None:
        """Pair a new finding with a known one at a stop of its path, under its own code or one that it stands for."""
        places = {(stop.path, stop.scope, stop.essence): stop.code for stop in stops}
        for number, item in self.gone.items():
            code = places.get((item.path, item.scope, item.essence))
            if code and (item.code[:4] == code[:4] or item.code in OUTRANKS.get(code, ()) + ACCEPTED_AS.get(code, ())):
                del self.new[index], self.gone[number]
                return

    def _pair(self, key: Callable[[Signature], Hashable], among: Callable[[str], bool] | None = None) -> None:
        waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
        for index, item in self.gone.items():
            if among is None or among(item.path):
                waiting[item.code, item.essence, key(item)].append(index)
        for index, item in list(self.new.items()):
            if partners := waiting.get((item.code, item.essence, key(item))):
                del self.new[index], self.gone[partners.popleft()]


def _marked(span: Span, source: Source) -> str:
    start = source.offset(span.cell, span.line, span.column)
    return _one_line(source.text[start : source.offset(span.cell, span.end_line, span.end_column)])


def _one_line(code: str) -> str:
    return " ".join(_COMMENT.sub(r"\1", code).split())


def _essence(code: str) -> str:
    """`code` without what formatters change: spacing, commas, parentheses, quotes and the spelling of floats."""
    return " ".join(_plain(token) for token in _TOKEN.finditer(code))


def _plain(token: re.Match[str]) -> str:
    if token["string"]:
        return re.sub(r"""[\s'"\\]""", "", token["string"])
    return repr(float(token["number"])) if token["number"] else token[0]


def _scope(text: str, statement: int) -> str:
    """The definitions around a statement, read off the indentation above it."""
    names: list[str] = []
    start = text.rfind("\n", 0, statement) + 1
    line = text[start:].partition("\n")[0]
    depth = len(line) - len(line.lstrip())
    while depth and start:
        end, start = start, text.rfind("\n", 0, start - 1) + 1
        code = text[start:end].lstrip()
        if code[:1].isalpha() and (indent := end - start - len(code)) < depth:
            depth = indent
            if definition := _DEFINITION.match(code):
                names.insert(0, definition[1])
    return ".".join(names)
