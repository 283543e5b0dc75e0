"""Rewrite Python 2 syntax into Python 3 of the same length, so that old code is still checked."""

from __future__ import annotations

import re
from itertools import cycle

from splitlint.syntax.errors import Invalid
from splitlint.syntax.lines import Line

_STATEMENT = r"(?:^|(?<=[:;])|(?<=[:;] ))"
_REWRITES = (
    # A statement with arguments becomes a tuple, which evaluates them just the same.
    ("`print` statement", rf"{_STATEMENT}print\b(?! *(?:$|[=(,;)\]}}]|\.\D))(?: *>>)?", "0,"),
    ("`exec` statement", rf"{_STATEMENT}exec\b(?= *[\w\"'])", "0,"),
    ("`raise` with a comma", rf"{_STATEMENT}raise +[\w.]+ *,[^;]*", "raise"),
    ("`<>` operator", r"<>", "!="),
    ("long integer", r"(?<![\w.])(\d+|0[xX][0-9a-fA-F]+)[lL]\b", r"\1"),
    ("octal number", r"(?<![\w.])(?<![eE][-+])0+([1-9]\d*)(?![\w.])", r"\1"),
    ("`ur` string", r"\b[uU]([rR])(?=[\"'])", r" \1"),
    ("`async` argument", r"(?<=[(,])( *)async(?= *=[^=])", r"\1_sync"),
    ("tuple parameter", r"\blambda( *)\(([\w, ]+)\)(?= *:)", r"lambda\1 \2"),
)


def modernise(lines: list[Line]) -> tuple[list[Line], Invalid | None]:
    """The rewritten lines, and the first piece of Python 2 in them."""
    first = None
    rewritten = []
    for line in lines:
        code = line.code
        for name, pattern, template in _REWRITES:
            if match := re.search(pattern, code):
                first = first or Invalid(line.start + match.start(), name)
                code = _substitute(pattern, template, code)
        if "`" in code and code.count("`") % 2 == 0:
            first = first or Invalid(line.start + code.index("`"), "backquote")
            code = "".join(piece + bracket for piece, bracket in zip(code.split("`"), cycle("()"), strict=False))[:-1]
        rewritten.append(line._replace(code=code))
    return rewritten, first


def _substitute(pattern: str, template: str, code: str) -> str:
    return re.sub(pattern, lambda match: match.expand(template).ljust(len(match[0])), code)
