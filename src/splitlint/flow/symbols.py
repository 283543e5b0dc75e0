"""Symbols: what makes two values that are not known the same value."""

from __future__ import annotations

from collections.abc import Hashable

from splitlint.domain.data import Data
from splitlint.domain.objects import External
from splitlint.domain.values import Container, Names, Unknown, Value


def symbol_of(value: Value) -> Hashable:
    """Equal for two reads of one flag or setting, such as `args.debug` or `config["data"]["split"]`."""
    if isinstance(value, Unknown):
        return value.key
    if isinstance(value, External):
        return value.name
    if isinstance(value, Data) and value.owner is not None and value.tentative:
        return (symbol_of(value.owner), value.table.name, value.table.merged().equivalents)
    return object() if isinstance(value, (Container, Names)) else value  # a list may have changed since
