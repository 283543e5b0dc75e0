"""What the name of a column says after one-hot encoding."""

from __future__ import annotations

_ANSWERS = frozenset(("yes", "no", "true", "false", "positive", "negative"))


def encoded_column(name: str) -> str | None:
    """`Churn` for `Churn_Yes`, where the name can hardly be that of a column which was there before."""
    column, _, level = name.rpartition("_")
    return column if column and level.lower() in _ANSWERS else None
