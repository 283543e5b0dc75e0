"""What the names of column types, and of tests on columns, say."""

from __future__ import annotations

import re


def is_a_number(name: str) -> bool:
    return name.startswith(("int", "float"))


def is_no_number(name: str) -> bool:
    return name in ("O", "object", "object_", "str", "string", "category") or name.startswith(("date", "time"))


def measures_use(statistic: str) -> bool:
    """Whether the code of a statistic asks if a column varies, or has values, as `df.std()` does."""
    return re.search(r"\b(std|var|count|ptp)\([^()]*\)$", statistic) is not None


def covers_numbers(names: list[str]) -> bool:
    """Whether a list such as `["int64", "float64"]` takes in whole numbers and fractions alike."""
    is_kinds = len(names) == 1 and re.fullmatch(r"[biufc]+", names[0]) is not None and {"i", "f"} <= set(names[0])
    has_both = all(any(name.startswith(kind) for name in names) for kind in ("int", "float"))
    return is_kinds or has_both or "number" in names
