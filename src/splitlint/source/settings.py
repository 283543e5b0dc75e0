"""A project's YAML, JSON and TOML files as plain data. Bad input gives a problem, never an exception."""

from __future__ import annotations

import json
import os
import stat
from functools import cache
from typing import Any, NamedTuple

MAX_BYTES = 200_000
MAX_VALUES = 20_000
MAX_NESTING = 40


class Unresolved(NamedTuple):
    """A value that the file does not give in full, as text with `*` for what is not known."""

    pattern: str = "*"


class SettingsFile(NamedTuple):
    """The dicts, lists and scalars of a file, or the `problem` that keeps them from being read.

    `heading` is the comment that the file starts with. Readers share `tree`, and must not change it.
    """

    tree: object
    problem: str = ""
    heading: str = ""


class _Refused(ValueError):
    """The file is well formed, but past a limit."""


def read_settings(path: str) -> SettingsFile:
    try:
        status = os.stat(path)
        if not stat.S_ISREG(status.st_mode):
            raise _Refused("it is not a regular file")
        if status.st_size > MAX_BYTES:
            raise _Refused(f"it is larger than {MAX_BYTES // 1000} kB")
        with open(path, encoding="utf-8-sig", errors="replace") as file:
            text = file.read()
        tree = _parse(text, os.path.splitext(path)[1])
        _check_size(tree)
    except _Refused as error:
        return SettingsFile(None, str(error))
    except OSError as error:
        return SettingsFile(None, f"it cannot be opened ({error.strerror})")
    except RecursionError:
        return SettingsFile(None, "it is nested too deeply")
    except ValueError:
        return SettingsFile(None, "it has a syntax error")
    return SettingsFile(tree, heading=_heading(text))


def _parse(text: str, suffix: str) -> object:
    if suffix == ".json":
        return json.loads(text)
    if suffix == ".toml":
        import tomli

        return tomli.loads(text)
    import yaml

    try:
        _check_yaml_events(text)
        return yaml.load(text, _yaml_loader())
    except (yaml.YAMLError, LookupError, AttributeError) as error:  # the last two come from tags such as `!!bool x`
        raise ValueError from error


@cache
def _yaml_loader() -> Any:
    """The safe loader, for which a tag that it does not know, such as `!include`, is a value that is not known."""
    import yaml

    loader: Any = type("Loader", (getattr(yaml, "CSafeLoader", yaml.SafeLoader),), {})
    loader.add_constructor(None, lambda *_: Unresolved())
    loader.add_constructor("tag:yaml.org,2002:python/tuple", loader.construct_sequence)
    return loader


def _check_yaml_events(text: str) -> None:
    """Apply the limits before anything is built, since aliases multiply and the composer recurses."""
    import yaml

    count = 0
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, _yaml_loader()):
        if isinstance(event, yaml.AliasEvent):
            if any(anchor == event.anchor for anchor, _ in opened):
                raise _Refused("it refers to itself")
            count += sizes.get(event.anchor, 1)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, count))
            count += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = count - before
        else:
            count += 1
        _check_limits(count, len(opened))


def _check_size(tree: object) -> None:
    level, count, depth = [tree], 0, 0
    while level:
        count += len(level)
        _check_limits(count, depth)
        level, depth = [child for node in level for child in _children(node)], depth + 1


def _children(node: object) -> list[object]:
    return list(node.values()) if isinstance(node, dict) else node if isinstance(node, list) else []


def _check_limits(count: int, depth: int) -> None:
    if count > MAX_VALUES:
        raise _Refused(f"it has more than {MAX_VALUES:,} values")
    if depth > MAX_NESTING:
        raise _Refused("it is nested too deeply")


def _heading(text: str) -> str:
    lines = text.lstrip().splitlines()
    end = next((number for number, line in enumerate(lines) if line[:1] not in ("#", "")), len(lines))
    return "\n".join(lines[:end])
