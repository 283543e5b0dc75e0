"""Which findings a change introduces: the code is also checked as it was, and the two results are compared."""

from __future__ import annotations

import os
from collections.abc import Collection, Sequence
from difflib import SequenceMatcher
from functools import cached_property
from tempfile import TemporaryDirectory
from typing import NamedTuple

from splitlint.check import Result, check
from splitlint.config import Overrides
from splitlint.findings import Finding
from splitlint.identity import Matching, Signature, signature
from splitlint.rules import get_rule
from splitlint.since.git import GitError, Repository
from splitlint.since.snapshot import lay_out
from splitlint.source.kinds import has_code_suffix

__all__ = ["GitError", "Since"]

_SIMILAR = 0.6


class _Seen(NamedTuple):
    """A finding under the path that its file has now, with that file's text and its line in it, from 0."""

    signature: Signature
    text: str
    line: int


class Since:
    """The work tree around `paths`, uncommitted changes included, against the commit at which it left `ref`."""

    def __init__(self, ref: str, paths: Sequence[str], overrides: Overrides) -> None:
        self._repository = Repository.around(_folder_of(paths[0]))
        self._commit = self._repository.fork_point(ref)
        named = {_real(os.path.abspath(path)) for path in paths}
        changes = self._repository.changes(self._commit, lambda path: has_code_suffix(path) or path in named)
        self._former_path = {now: then for then, now in changes.items()}
        self._overrides = overrides._replace(force_exclude=False)
        self._earlier: dict[str, list[_Seen]] = {}

    def touches(self, path: str) -> bool:
        """Whether the change adds or edits this file."""
        return _real(path) in self._former_path or _real(path) not in self._committed

    @cached_property
    def _committed(self) -> set[str]:
        return {self._repository.path(entry.name) for entry in self._repository.entries(self._commit)}

    def introduced(self, result: Result) -> list[Finding]:
        if not result.findings:
            return []
        present = [_seen(finding, result, _real(finding.span.path)) for finding in result.findings]
        checked = {_real(path) for path in result.files}
        changed = {path for path in self._former_path if path in checked or not os.path.exists(path)}
        earlier = self._findings_before({seen.signature.path for seen in present} | changed)
        matching = Matching([seen.signature for seen in present], [seen.signature for seen in earlier])
        for index in list(matching.new):
            partner = next((old for old in matching.gone if _edited_in_place(earlier[old], present[index])), None)
            if partner is not None:
                del matching.new[index], matching.gone[partner]
        matching.pair_moved(changed.__contains__)
        return [
            finding
            for index, finding in enumerate(result.findings)
            if index in matching.new or (present[index].signature.path in changed and _is_unchecked(finding))
        ]

    def _findings_before(self, paths: set[str]) -> list[_Seen]:
        if missing := paths - self._earlier.keys():
            self._check_before(missing)
        return [seen for path in sorted(paths) for seen in self._earlier[path]]

    def _check_before(self, paths: Collection[str]) -> None:
        inside = os.path.join(self._repository.root, "")
        with TemporaryDirectory(prefix="splitlint-") as temporary:
            folder = os.path.realpath(temporary)
            lay_out(self._repository, self._commit, folder, {self._former_path.get(path, path) for path in paths})
            copies = {}
            for path in paths:
                self._earlier[path] = []
                copy = os.path.join(folder, self._former_path.get(path, path).removeprefix(inside))
                if path.startswith(inside) and os.path.isfile(copy):
                    copies[copy] = path
            if not copies:
                return
            result = check(sorted(copies), self._overrides, cache=False)
            for finding in result.findings:
                if now := copies.get(finding.span.path):
                    self._earlier[now].append(_seen(finding, result, now))


def _folder_of(path: str) -> str:
    folder = os.path.abspath(path)
    while not os.path.isdir(folder) and folder != os.path.dirname(folder):
        folder = os.path.dirname(folder)
    return folder


def _real(path: str) -> str:
    """The path as git sees it: a link is a file of its own, but a linked folder is not."""
    return os.path.join(os.path.realpath(os.path.dirname(path)), os.path.basename(path))


def _seen(finding: Finding, result: Result, path: str) -> _Seen:
    source, span = result.source(finding.span.path), finding.span
    line = source.text.count("\n", 0, source.offset(span.cell, span.line, span.column))
    return _Seen(signature(finding, result.source)._replace(path=path), source.text, line)


def _edited_in_place(old: _Seen, new: _Seen) -> bool:
    """Whether the change only touched up code that already leaked, say by another `test_size`."""
    before, after = old.signature, new.signature
    if (before.path, before.code) != (after.path, after.code):
        return False
    if SequenceMatcher(None, before.essence.split(), after.essence.split(), autojunk=False).ratio() < _SIMILAR:
        return False
    blocks = SequenceMatcher(None, old.text.split("\n"), new.text.split("\n")).get_opcodes()
    return any(
        a <= old.line < a_end and b <= new.line < b_end and (tag == "replace" or old.line - a == new.line - b)
        for tag, a, a_end, b, b_end in blocks
    )


def _is_unchecked(finding: Finding) -> bool:
    """Whether a whole file escaped the analysis, so that nobody knows what a change to it brought in."""
    return get_rule(finding.code).family == "input" and finding.span.cell is None
