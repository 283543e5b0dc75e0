"""The attributes and methods of paths and open files, fully known or not."""

from __future__ import annotations

import posixpath

from splitlint.domain.data import Data
from splitlint.domain.values import Const, Items, Unknown, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.storage.folders import listing
from splitlint.flow.effects.storage.locations import is_written
from splitlint.flow.effects.storage.paths import opened, parent_of, pattern_of, text_from
from splitlint.flow.run import Run

MAX_PARENTS = 6

_SAME_PATH = frozenset(("resolve", "absolute", "expanduser", "as_posix", "read_bytes", "read_text", "read"))
_LISTINGS = ("glob", "rglob", "iterdir")


def path_attribute(path: Const | Unknown, name: str) -> Value | None:
    text = pattern_of(path)
    if name == "parent":
        return parent_of(path)
    if name == "parents":
        parents = [parent_of(path)]
        while len(parents) < MAX_PARENTS:
            parents.append(parent_of(parents[-1]))
        return Items(parents)
    base = posixpath.basename(text)
    part = dict(zip(("name", "stem", "suffix"), (base, *posixpath.splitext(base)), strict=True)).get(name)
    return None if part is None or "*" in base else Const(part)


def path_method(run: Run, path: Const | Unknown | Data, name: str, arguments: Arguments) -> Value | None:
    """An open file, and what is read from it, stand for its path."""
    if isinstance(path, Data) and not path.pattern and not (name in _LISTINGS and path.state.granularity == "row"):
        return None
    text, args = pattern_of(path), arguments.args
    if name in _LISTINGS:
        return listing(run, text_from([path, *args], posixpath.join(text, *map(pattern_of, args))), arguments.site)
    if isinstance(path, Unknown) and not path.pattern:
        return None
    if name in ("exists", "is_file") and is_written(run, path):
        return Const(True)
    if name == "open":
        return opened(run, path)
    if name in _SAME_PATH:
        return path
    if name == "joinpath":
        return text_from([path, *args], posixpath.join(text, *map(pattern_of, args)), path=True)
    if name in ("with_suffix", "with_name") and args:
        head = posixpath.splitext(text)[0] if name == "with_suffix" else posixpath.join(pattern_of(parent_of(path)), "")
        return text_from([path, args[0]], head + pattern_of(args[0]), path=True)
    return None
