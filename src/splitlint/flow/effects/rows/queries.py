"""Conditions on rows that are written as text, as in `df.query("fold != @fold")`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce

from splitlint.domain.data import Data
from splitlint.domain.site import Site
from splitlint.domain.values import Const, Unknown, Value
from splitlint.flow.effects.columns.arithmetic import operate
from splitlint.flow.effects.columns.picking import pick_columns
from splitlint.flow.effects.storage.paths import pattern_of, unknown_parts
from splitlint.flow.run import Run

_AND = re.compile(r"\s+and\s+|&")
_COMPARISON = re.compile(r"""\(?\s*(\w+)\s*([=!<>]=|[<>])\s*(@\w+|-?[\d.]+|\*|'[^']*'|"[^"]*")\s*\)?""")


def mask_of(run: Run, data: Data, query: Value, site: Site) -> Value | None:
    """The mask that a query gives, if all that it does is compare columns with values."""
    if not isinstance(query, (Const, Unknown)):
        return None
    terms = [_COMPARISON.fullmatch(term.strip()) for term in _AND.split(pattern_of(query))]
    if not all(terms):
        return None
    filled_in = (Unknown(query.taints, key) for key in unknown_parts(query))
    masks = []
    for column, op, text in (term.groups() for term in terms if term):
        value = run.machine.variable(text[1:], site) if text[0] == "@" else _written(text, query, filled_in)
        masks.append(operate(run, op, (pick_columns(data, Const(column), site), site), (value, site), site))
    return reduce(lambda a, b: operate(run, "&", (a, site), (b, site), site), masks)


def _written(text: str, query: Value, filled_in: Iterator[Unknown]) -> Value:
    """A number, a quoted text, or the next field of an f-string whose value is not known."""
    if "*" in text:
        return next(filled_in, Unknown())
    with suppress(ValueError):
        return Const(float(text) if "." in text else int(text), query.taints)
    return Const(text.strip("'\""), query.taints)
