"""Read and validate `splitlint.toml` or the `[tool.splitlint]` table of `pyproject.toml`."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection
from typing import Any

from splitlint.findings import CONFIDENCES, SEVERITIES
from splitlint.selection import prefix_of, suggestion, unknown_selector

OWN_FILE = "splitlint.toml"
PYPROJECT = "pyproject.toml"

Table = dict[str, Any]


class ConfigError(Exception):
    """A setting that cannot be used. The message says where it stands and what is wrong."""


def read_table(path: str) -> Table | None:
    """The validated settings in the file at `path`, or `None` for a `pyproject.toml` that has none."""
    shared = os.path.basename(path) == PYPROJECT
    try:
        with open(path, "rb") as file:
            content = file.read()
        if shared and b"splitlint" not in content:
            return None
        import tomli

        document = tomli.loads(content.decode("utf-8-sig"))
    except OSError as error:
        raise ConfigError(f"{path}: Cannot be read: {error.strerror}.") from error
    except (ValueError, RecursionError) as error:
        raise ConfigError(f"{path}: Not valid TOML: {error}.") from error
    tool = document.get("tool")
    table = tool.get("splitlint") if isinstance(tool, dict) else None
    if table is None and shared:
        return None
    if table is not None and not shared and (stray := sorted(document.keys() & _KEYS)):
        raise ConfigError(f"{path}: {stray[0]!r} stands outside [tool.splitlint]. Move it into that table.")
    return validate(document if table is None else table, f"{path}: ")


def validate(table: object, origin: str) -> Table:
    """Check every key of `table`, and turn selectors into code prefixes. `origin` goes before the key in an error."""
    try:
        return _fields(table, _KEYS)
    except ConfigError as error:
        raise ConfigError(f"{origin}{error}") from None


def _fields(value: object, readers: dict[str, Callable[[object], object]]) -> Table:
    fields = {}
    for key, item in _table(value).items():
        if key not in readers:
            hint = suggestion(key, readers) or f" The keys are: {', '.join(readers)}."
            raise ConfigError(f"Unknown key {key!r}.{hint}")
        try:
            fields[key] = readers[key](item)
        except ConfigError as error:
            raise ConfigError(f"{key}: {error}") from None
    return fields


def _table(value: object) -> Table:
    if not isinstance(value, dict):
        raise ConfigError(f"Expected a table, not {value!r}.")
    return value


def _strings(value: object) -> list[str]:
    if not isinstance(value, list | tuple) or not all(isinstance(item, str) for item in value):
        raise ConfigError(f"Expected a list of strings, not {value!r}.")
    return list(value)


def _column_names(value: object) -> list[str]:
    names = _strings(value)
    if "" in names:
        raise ConfigError("A column's name cannot be empty.")
    return names


def _file_name(value: object) -> str:
    if not isinstance(value, str) or not value or "\0" in value:
        raise ConfigError(f"Expected the name of a file, not {value!r}.")
    return value


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise ConfigError(f"Expected true or false, not {value!r}.")
    return value


def _one_of(choices: Collection[str]) -> Callable[[object], object]:
    def read(value: object) -> object:
        if value not in choices:
            raise ConfigError(f"Expected one of {', '.join(choices)}, not {value!r}.{suggestion(str(value), choices)}")
        return value

    return read


def _prefixes(value: object) -> list[str]:
    prefixes = []
    for selector in _strings(value):
        prefix = prefix_of(selector.strip())
        if prefix is None:
            raise ConfigError(unknown_selector(selector))
        prefixes.append(prefix)
    return prefixes


_KEYS: dict[str, Callable[[object], object]] = {
    "select": _prefixes,
    "extend-select": _prefixes,
    "ignore": _prefixes,
    "per-file-ignores": lambda value: {pattern: _prefixes(item) for pattern, item in _table(value).items()},
    "exclude": _strings,
    "extend-exclude": _strings,
    "force-exclude": _flag,
    "respect-gitignore": _flag,
    "min-confidence": _one_of(CONFIDENCES),
    "fail-on": _one_of(SEVERITIES),
    "baseline": _file_name,
    "api": _table,
    "columns": lambda value: _fields(value, dict.fromkeys(("time", "group", "label"), _column_names)),
}
