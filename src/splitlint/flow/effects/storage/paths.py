"""Text and paths that are built from parts."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Hashable
from typing import NamedTuple

from splitlint.domain.data import Data
from splitlint.domain.objects import Instance
from splitlint.domain.taints import LoopVariable
from splitlint.domain.values import (
    NONE,
    Const,
    Unknown,
    Value,
)
from splitlint.flow.effects.call import Call, effect
from splitlint.flow.effects.rows.collecting import lead
from splitlint.flow.run import Run
from splitlint.flow.symbols import symbol_of

MAX_TEXT = 2000
MAX_SUFFIX = 8
_FILE_OF_A_ROW = re.compile(r"\.(jpe?g|png|bmp|tiff?|xml|wav|flac|mp4|avi|npy|nii(\.gz)?|dcm)$")


class SettingName(NamedTuple):
    """The keys of a setting whose value is not known."""

    keys: tuple[Hashable, ...]


class Pattern(NamedTuple):
    """The key of a text that is partly known. `unknowns` holds the keys of the parts that are not."""

    text: str
    unknowns: tuple[Hashable, ...]


def pattern_of(value: Value) -> str:
    """A value as text, with `*` for what is not known."""
    if isinstance(value, Const):
        return str(value.value)
    text = value.pattern if isinstance(value, Data) else value
    return text.pattern if isinstance(text, Unknown) and text.pattern else "*"


def unknown_parts(value: Value) -> tuple[Hashable, ...]:
    if isinstance(value, Const):
        return ()
    text = value.pattern or value if isinstance(value, Data) else value
    key = text.key if isinstance(text, Unknown) else symbol_of(text) if isinstance(text, Data) else None
    return key.unknowns if isinstance(key, Pattern) else (key,)


def spelled_out(path: Value) -> str:
    """A path as text, followed by the names of the settings that stand for its unknown parts."""
    settings = [str(key.keys[-1]) for key in unknown_parts(path) if isinstance(key, SettingName)]
    return " ".join([pattern_of(path), *settings])


def text_from(parts: list[Value], text: str, path: bool = False) -> Value:
    """The text that was built from these parts. Where one is a row of data, so is the text."""
    taints = frozenset().union(*(part.taints for part in parts))
    if all(isinstance(part, Const) for part in parts) and len(text) <= MAX_TEXT:
        return Const(text, taints, any(isinstance(part, Const) and part.soft for part in parts), path)
    unknowns = tuple(key for part in parts for key in unknown_parts(part))
    unknown = Unknown(taints, Pattern(text[-MAX_TEXT:], unknowns[-MAX_TEXT:]))
    unknown.pattern = text[-MAX_TEXT:]
    rows = [part for part in parts if isinstance(part, Data) and part.state.granularity != "table"]
    is_a_path_or_a_line = path or "/" in text or text.endswith("\n") or _FILE_OF_A_ROW.search(text[-MAX_SUFFIX:])
    if rows and (is_a_path_or_a_line or _is_surely_a_row(lead(rows))):
        row = lead(rows).with_table(lead(rows).table.collapsed())
        row.pattern = unknown
        return row
    loops = frozenset(LoopVariable(row.state.iteration.loop) for row in rows if row.state.iteration)
    return unknown.tainted(loops) if loops else unknown


def _is_surely_a_row(item: Data) -> bool:
    """An item of an unknown list may be a setting, unless a dataset looks it up for the example that it serves."""
    return not item.tentative or (item.state.iteration is not None and isinstance(item.state.iteration.loop, Instance))


def parent_of(path: Value) -> Value:
    text = posixpath.normpath(pattern_of(path))
    parent = posixpath.dirname(text)
    if parent or "*" not in text:
        return text_from([path], parent or ".", path=True)
    return text_from([Unknown(path.taints, (parent_of, unknown_parts(path)))], "*", path=True)


@effect("path")
def _path(call: Call) -> Value:
    """`kind` is `parent`, `here` for the working folder, `new`, `default` for a variable's fallback, else a join."""
    parts = call.args
    if call.kind == "new":
        return text_from([Unknown()], "*", path=True)
    if call.kind == "here" or not parts:
        return Const(".", path=True)
    if call.kind == "default":
        fallback = parts[1] if len(parts) > 1 else NONE
        return Const(fallback.value, soft=True) if isinstance(fallback, Const) and fallback.value else Unknown()
    if call.kind == "parent":
        return parent_of(parts[0])
    return text_from(parts, posixpath.join(*map(pattern_of, parts)), path=True)


@effect("opens")
def _opens(call: Call) -> Value:
    return opened(call.run, call.get("path") or NONE)


def opened(run: Run, path: Value) -> Value:
    """An open file stands for its path. Each opening gives another value, which is read from its start."""
    if isinstance(path, Unknown):
        path = path.tainted(frozenset())
        path.pattern = path.pattern or "*"
    elif isinstance(path, Const):
        path = Const(path.value, soft=path.soft, path=True)
    run.open_files.add(path)
    return path
