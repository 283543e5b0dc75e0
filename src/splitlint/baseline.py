"""The baseline: a file of findings that a project has accepted for now. docs/pull-requests.md gives its format."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from splitlint.check import Result
from splitlint.config import ConfigError, Configs
from splitlint.findings import Finding
from splitlint.identity import Matching, Signature, along_path, signature
from splitlint.selection import INPUT

VERSION = 1

INTERNAL_ERROR = "SPL005"
"""Never hidden: the check is incomplete."""


class BaselineError(ConfigError):
    """The file cannot be used; the message says why."""


class Sifted(NamedTuple):
    """The findings that no baseline holds, and the number of entries whose finding is gone."""

    new: list[Finding]
    gone: int


class Baselines:
    """The baseline of each file: the one `named` for all, else the one in the file's config. Each is read once."""

    def __init__(self, configs: Configs, named: str | None = None) -> None:
        self._configs = configs
        self._named = named
        self.entries: Callable[[str], list[Signature]] = cache(read)

    def path_for(self, file: str) -> str | None:
        return self._named or self._configs.for_file(file).baseline

    def sift(self, result: Result) -> Sifted:
        """Raises `BaselineError`."""
        hidden, gone = set(), 0
        for path, indices in self._by_baseline(result).items():
            places = _places(result, indices)
            matching = _compare(result, [finding for _, finding in places], self.entries(path))
            hidden |= {index for position, (index, _) in enumerate(places) if position not in matching.new}
            gone += len(self._mended(matching, result))
        new = [
            found for index, found in enumerate(result.findings) if index not in hidden or found.code == INTERNAL_ERROR
        ]
        return Sifted(new, gone)

    def accept(self, result: Result) -> dict[str, int]:
        """Write each baseline, and give its size. Entries for files or rules that the run did not cover stay."""
        sizes = {}
        for path, indices in self._by_baseline(result).items():
            findings = [finding for _, finding in _places(result, indices)]
            matching = _compare(result, findings, self.earlier_entries(path))
            present = [signature(finding, result.source) for finding in findings]
            mended = set(self._mended(matching, result))
            entries = present + [entry for entry in matching.gone.values() if entry not in mended]
            write(path, entries)
            sizes[path] = len(entries)
        return sizes

    def earlier_entries(self, path: str) -> list[Signature]:
        """Those of a baseline that is about to be written, and so may be missing or empty."""
        is_new = not os.path.exists(path) or (os.path.isfile(path) and not os.path.getsize(path))
        return [] if is_new else self.entries(path)

    def _by_baseline(self, result: Result) -> dict[str, list[int]]:
        """The baselines of the run, each with the indices of the findings that it may hold."""
        indices: dict[str, list[int]] = {path: [] for path in (self._named, *map(self.path_for, result.files)) if path}
        for index, finding in enumerate(result.findings):
            if path := self.path_for(finding.span.path):
                indices.setdefault(path, []).append(index)
        return indices

    def _mended(self, matching: Matching, result: Result) -> list[Signature]:
        """The entries without a finding that this run would have found, were they still there.

        A file that has newly become unreadable, say by a half-typed line, says nothing about its entries.
        """
        checked = set(result.files) - {new.path for new in matching.new.values() if new.code.startswith(INPUT)}
        return [
            entry
            for entry in matching.gone.values()
            if not os.path.exists(entry.path)
            or (entry.path in checked and self._configs.for_file(entry.path).enabled(entry.code, entry.path))
        ]


def _places(result: Result, indices: Iterable[int]) -> list[tuple[int, Finding]]:
    """Each finding and those merged into it, by its index. All get an entry, and any entry hides the whole."""
    return [(index, each) for index in indices for each in (result.findings[index], *result.findings[index].merged)]


def read(path: str) -> list[Signature]:
    """The entries of the baseline at `path`, with absolute paths."""
    try:
        with open(path, "rb") as file:
            content = json.load(file)
    except FileNotFoundError:
        raise BaselineError(
            f"the baseline {path} does not exist; `splitlint check --write-baseline` creates it"
        ) from None
    except OSError as error:
        raise BaselineError(f"cannot read the baseline {path}: {error.strerror}") from error
    except (ValueError, RecursionError) as error:
        raise BaselineError(f"{path} is not a baseline: it is not JSON ({error})") from error
    if not isinstance(content, dict) or "version" not in content:
        raise BaselineError(f"{path} is not a baseline: it has no `version`")
    if content["version"] != VERSION:
        raise BaselineError(f"{path} has version {content['version']!r}; this splitlint reads version {VERSION}")
    if not isinstance(content.get("findings"), list):
        raise BaselineError(f"{path} is not a baseline: it has no list of `findings`")
    return [_entry(item, number, path) for number, item in enumerate(content["findings"], 1)]


def _entry(item: object, number: int, path: str) -> Signature:
    fields = item if isinstance(item, dict) else {}
    for name in Signature._fields:
        if not isinstance(fields.get(name), str):
            raise BaselineError(f"finding {number} of the baseline {path} has no text for `{name}`")
    entry = Signature(*(fields[name] for name in Signature._fields))
    return entry._replace(path=os.path.abspath(os.path.join(os.path.dirname(path), entry.path)))


def write(path: str, entries: Iterable[Signature]) -> None:
    """One sorted line per entry, so that the file reads well in a diff. A failure leaves the old file."""
    folder = os.path.dirname(os.path.abspath(path))
    stored = sorted(entry._replace(path=_stored_path(entry.path, folder)) for entry in entries)
    lines = ",".join(f"\n    {json.dumps(entry._asdict())}" for entry in stored)
    target = os.path.realpath(path)
    scratch = f"{target}.{os.getpid()}"
    try:
        os.makedirs(folder, exist_ok=True)
        with open(scratch, "x", encoding="utf-8", newline="\n") as file:
            file.write(f'{{\n  "version": {VERSION},\n  "findings": [{lines}\n  ]\n}}\n')
        os.replace(scratch, target)
    except OSError as error:
        with suppress(OSError):
            os.remove(scratch)
        raise BaselineError(f"cannot write the baseline {path}: {error.strerror}") from error


def _stored_path(path: str, folder: str) -> str:
    with suppress(ValueError):  # on Windows, no relative path leads to another drive
        path = os.path.relpath(path, folder)
    return path.replace(os.sep, "/")


def _compare(result: Result, findings: Sequence[Finding], entries: Sequence[Signature]) -> Matching:
    """An entry whose file is gone may match in another file, which is how a rename looks."""
    matching = Matching([signature(finding, result.source) for finding in findings], entries)
    matching.pair_moved(lambda path: not os.path.exists(path))
    for index in list(matching.new):
        if matching.gone and findings[index].related:
            matching.pair_along(index, along_path(findings[index], result.source))
    return matching
