"""Text and paths that are built from parts."""

from __future__ import annotations

import posixpath
from collections.abc import Hashable
from typing import NamedTuple

from splitlint.domain.data import Data
from splitlint.domain.values import (
    NONE,
    Const,
    Unknown,
    Value,
)
from splitlint.flow.effects.call import Call, effect
from splitlint.flow.effects.rows.collecting import lead

MAX_TEXT = 2000


class SettingName(NamedTuple):
    """The keys of a setting whose value is not known."""

    keys: tuple[Hashable, ...]


def pattern_of(value: Value) -> str:
    """A value as text, with `*` for what is not known."""
    if isinstance(value, Const):
        return str(value.value)
    return value.pattern if isinstance(value, Unknown) and value.pattern else "*"


def text_from(parts: list[Value], text: str, path: bool = False) -> Value:
    """The text that was built from these parts. Where one is a row of data, so is the text."""
    taints = frozenset().union(*(part.taints for part in parts))
    if all(isinstance(part, Const) for part in parts) and len(text) <= MAX_TEXT:
        return Const(text, taints, any(isinstance(part, Const) and part.soft for part in parts), path)
    rows = [part for part in parts if isinstance(part, Data) and part.state.granularity != "table"]
    if rows and (path or not lead(rows).tentative):
        return lead(rows).with_table(lead(rows).table.collapsed())
    keys = tuple(part.key if isinstance(part, Unknown) else part if isinstance(part, Data) else None for part in parts)
    unknown = Unknown(taints, (text, keys))
    unknown.pattern = text[-MAX_TEXT:]
    return unknown


@effect("path")
def _path(call: Call) -> Value:
    """`kind` is `parent`, `here` for the working folder, `default` for a variable's fallback, else a join."""
    parts = call.args
    if call.kind == "here" or not parts:
        return Const(".", path=True)
    if call.kind == "default":
        fallback = parts[1] if len(parts) > 1 else NONE
        return Const(fallback.value, soft=True) if isinstance(fallback, Const) and fallback.value else Unknown()
    if call.kind == "parent":
        return text_from(parts[:1], posixpath.dirname(posixpath.normpath(pattern_of(parts[0]))) or ".", path=True)
    return text_from(parts, posixpath.join(*map(pattern_of, parts)), path=True)


@effect("opens")
def _opens(call: Call) -> Value:
    """An open file stands for its path."""
    path = call.get("path") or NONE
    if isinstance(path, Unknown) and path.pattern is None:
        path = path.tainted(frozenset())
        path.pattern = "*"
    return Const(path.value, soft=path.soft, path=True) if isinstance(path, Const) else path
