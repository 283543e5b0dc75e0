"""`.gitignore` files, for where git cannot be asked."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple


class IgnoreRule(NamedTuple):
    """One line of an ignore file. `prefix` is the folder that it applies below, with a final separator."""

    prefix: str
    pattern: re.Pattern[str]
    ignores: bool
    only_folders: bool

    def matches(self, path: str, is_folder: bool) -> bool:
        """Whether it names `path` itself. pathspec also matches all below a named folder, and marks that `ps_d`."""
        match = self.pattern.search(path[len(self.prefix) :].replace(os.sep, "/"))
        return match is not None and not match.groupdict().get("ps_d") and (is_folder or not self.only_folders)


def read_rules(path: str, folder: str) -> Iterator[IgnoreRule]:
    """The rules in the file at `path`. As in git, a line that is not a valid pattern matches nothing."""
    for line in _lines(path):
        from pathspec import GitIgnoreSpec

        only_folders = line.rstrip().endswith("/")
        with suppress(ValueError, re.error):
            for pattern in GitIgnoreSpec.from_lines([line.rstrip()[:-1] if only_folders else line]).patterns:
                if pattern.include is not None and isinstance(regex := getattr(pattern, "regex", None), re.Pattern):
                    yield IgnoreRule(os.path.join(folder, ""), regex, pattern.include, only_folders)


def is_ignored(path: str, is_folder: bool, rules: Sequence[IgnoreRule]) -> bool:
    """The last rule that matches decides. The folders above `path` are taken not to be ignored."""
    return next((rule.ignores for rule in reversed(rules) if rule.matches(path, is_folder)), False)


def _lines(path: str) -> list[str]:
    if os.path.isfile(path):
        with suppress(OSError), open(path, encoding="utf-8-sig", errors="surrogateescape") as file:
            return [line for line in file.read().split("\n") if line.strip() and not line.startswith("#")]
    return []
