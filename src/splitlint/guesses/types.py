"""What the names of column types say."""

from __future__ import annotations


def is_text(name: str) -> bool:
    return name in ("O", "object", "object_", "str", "string", "category")


def covers_numbers(names: list[str]) -> bool:
    """Whether a list such as `["int64", "float64"]` takes in whole numbers and fractions alike."""
    return "number" in names or all(any(name.startswith(kind) for name in names) for kind in ("int", "float"))
