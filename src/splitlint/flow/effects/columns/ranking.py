"""Columns ranked by their correlation with one of them, which therefore ranks first.

`Unknown.top_column` names that column for as long as each step is known to keep the top of the ranking.
"""

from __future__ import annotations

from splitlint.domain.taints import Influence, pick
from splitlint.domain.values import Unknown, Value, flag_of, text_of
from splitlint.flow.effects.call import Arguments

_KEEP_THE_TOP = frozenset(
    ("abs", "head", "nlargest", "tolist", "to_list", "index", "values", "columns", "keys", "dropna", "round")
)


def top_column_of(value: Value) -> str | None:
    return value.top_column if isinstance(value, Unknown) else None


def topped_by(result: Unknown, top_column: str | None) -> Unknown:
    result.top_column = top_column
    return result


def indexed(table: Value, index: Value) -> Unknown:
    """`table[index]`, for a summary such as a matrix of correlations."""
    correlations = any(influence.learning.kind == "association" for influence in pick(table.taints, Influence))
    return topped_by(
        Unknown(table.taints | index.taints), (text_of(index) or top_column_of(index)) if correlations else None
    )


def after(receiver: Value, name: str, arguments: Arguments | None = None) -> str | None:
    """The top_column that is left after a method or attribute."""
    descending = (
        name == "sort_values"
        and arguments is not None
        and flag_of(arguments.kwargs.get("ascending", receiver)) is False
    )
    return top_column_of(receiver) if name in _KEEP_THE_TOP or descending else None
