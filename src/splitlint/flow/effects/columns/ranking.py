"""Columns ranked by their correlation with one of them, which therefore ranks first.

A value stays a `Ranking` for as long as each step is known to keep its top.
"""

from __future__ import annotations

from collections.abc import Hashable

from splitlint.domain.objects import Span
from splitlint.domain.taints import Influence, Taints, pick
from splitlint.domain.values import (
    ColumnStatistics,
    Ranking,
    SummaryFrame,
    Unknown,
    Value,
    flag_of,
    key_of,
    member_key,
    number_of,
    text_of,
)
from splitlint.flow.effects.call import Arguments

_KEEP_THE_TOP = frozenset(
    ("abs", "head", "nlargest", "tolist", "to_list", "index", "values", "columns", "keys", "dropna", "round")
)


def _top(value: Value) -> str | None:
    return value.top if isinstance(value, Ranking) else None


def _topped_by(top: str | None, taints: Taints, key: Hashable = None) -> Unknown:
    return Ranking(taints, top) if top else Unknown(taints, key)


def indexed(table: Value, index: Value) -> Unknown:
    """`table[index]`, for a summary such as a matrix of correlations."""
    if isinstance(table, SummaryFrame) and isinstance(index, SummaryFrame):
        return SummaryFrame(table.taints | index.taints, is_blanked=True)
    correlations = any(influence.learning.kind == "association" for influence in pick(table.taints, Influence))
    top = (text_of(index) or _top(index)) if correlations else None
    if isinstance(index, Span) and not index.lower and index.upper and (number_of(index.upper[0]) or 0) > 0:
        top = _top(table)
    return _topped_by(top, table.taints | index.taints, member_key(table, key_of(index)))


def compared(left: Value, op: str, right: Value) -> Unknown:
    """A comparison whose result is not known. The top of a ranking passes any lower bound."""
    if isinstance(left, SummaryFrame):
        return SummaryFrame(left.taints | right.taints)
    return _topped_by(_top(left) if op in (">", ">=") else None, left.taints | right.taints)


def attribute(value: Value, name: str) -> Unknown:
    keeps_every_row = isinstance(value, SummaryFrame) and value.is_blanked and name == "index"
    lists_every_column = isinstance(value, ColumnStatistics) and not value.is_sifted and name in ("columns", "index")
    if keeps_every_row or lists_every_column:
        return Unknown(key=member_key(value, name))
    return _topped_by(_top(value) if name in _KEEP_THE_TOP else None, value.taints, member_key(value, name))


def method(ranking: Ranking, name: str, arguments: Arguments) -> Unknown:
    if name in ("remove", "pop") or "inplace" in arguments.kwargs:
        ranking.top = None
    if name == "sort_values" and flag_of(arguments.kwargs.get("ascending", ranking)) is False:
        return _topped_by(ranking.top, ranking.taints)
    return attribute(ranking, name)
