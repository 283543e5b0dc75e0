"""The columns that a file's text stores. They tell which files are worth running to learn how one is made."""

from __future__ import annotations

import re
from collections.abc import Sequence
from fnmatch import fnmatchcase

ANY = "*"  # the name of a column that a variable picks
MAX_MAKERS = 3  # more files that make the same columns are rival pieces of work, and no stages of one
MAX_RUN_FOR_COLUMNS = 8  # files, with those that use the makers

_STORE = re.compile(r"""[\[,] ?f?(["'])([^"'\n]{1,80})\1\] *=(?!=)([^\n]*)|\.alias\(f?(["'])([^"'\n]{1,80})\4\)""")
_ASSIGN = re.compile(r"\.assign\(((?:[^()]|\((?:[^()]|\([^()]*\))*\)){0,4000})")
_KEYWORD = re.compile(r"(?:^|,)\s*(\w+) ?=(?!=)")
_SHIFT_OF_ANY = re.compile(r"\[([\w.]{1,80})\] *=[^\n]{0,200}\[\1\][^\n]{0,200}shift\(")
_FIELD = re.compile(r"\{[^{}]*\}")


def columns_stored(text: str) -> tuple[list[str], list[str]]:
    """The columns that are made anew, and those that are shifted in place. A `*` stands for a field of an f-string."""
    made = {name for found in _ASSIGN.finditer(text) for name in _KEYWORD.findall(found[1])}
    shifted = {ANY} if _SHIFT_OF_ANY.search(text) else set()
    for found in _STORE.finditer(text):
        name, value = found[2] or found[5], found[3] or ""
        pattern = _FIELD.sub("*", name)
        if f'"{name}"' not in value and f"'{name}'" not in value:
            made.add(pattern)
        elif "shift(" in value:
            shifted.add(pattern)
    return sorted(name for name in made if re.search(r"[^\W_]", name)), sorted(shifted)


def names_any(patterns: Sequence[str], names: Sequence[str]) -> bool:
    return any(fnmatchcase(name, each) if "*" in each else name == each for each in patterns for name in names)


def speaks_of_the_label(text: str, label: str) -> bool:
    """Whether code has the label's name, or may have it from a setting."""
    return label in text or "target" in text.lower()
