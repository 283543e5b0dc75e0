"""Keep only the rewrites that a second analysis confirms. Those of one file are analysed together."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate

from splitlint.findings import CONFIDENCES, Edit, Fix, Leak, Place
from splitlint.fixes.edit.draft import Patch, Rewrite, are_apart, in_order
from splitlint.source import Source

Key = tuple[str, Place]
"""What tells one finding from another: its code and its place."""


def key_of(leak: Leak) -> Key:
    return leak.code, leak.place


def edits_of(source: Source, patches: Iterable[Patch]) -> tuple[Edit, ...]:
    return tuple(
        Edit(source.span(start, end), source.original[start:end], new) for start, end, new in in_order(patches)
    )


class Verifier:
    """`before` are the leaks of the source, and `recheck` gives those of an edited one, with its syntax errors."""

    def __init__(self, source: Source, before: Sequence[Leak], recheck: Callable[[Source], Sequence[Leak]]) -> None:
        self._source = source
        self._before = {key_of(leak): leak for leak in before}
        self._recheck = recheck
        self._accepted: dict[Key, Rewrite] = {}

    def fixes(self, candidates: Mapping[Key, Iterator[Rewrite]]) -> dict[Key, Fix]:
        """For each finding, its first rewrite that works. They also work all at once, and earlier findings win."""
        pending = dict(candidates)
        while batch := self._next_batch(pending):
            self._settle(batch)
            pending = {key: pending[key] for key in batch if key not in self._accepted}
        return {key: Fix(title, edits_of(self._source, patches)) for key, (title, patches) in self._accepted.items()}

    def _next_batch(self, pending: Mapping[Key, Iterator[Rewrite]]) -> dict[Key, Rewrite]:
        batch: dict[Key, Rewrite] = {}
        patches = _patches(self._accepted)
        for key, rewrites in pending.items():
            if rewrite := next((found for found in rewrites if are_apart([*patches, *found.patches])), None):
                batch[key] = rewrite
                patches += rewrite.patches
        return batch

    def _settle(self, batch: dict[Key, Rewrite]) -> None:
        """Accept the rewrites whose findings go. If the batch does harm, each half is tried on its own."""
        tried = self._accepted | batch
        patches = in_order(_patches(tried))
        after = self._recheck(self._source.edited(edits_of(self._source, patches)))
        remaining, has_new = self._compare(after, patches, tried)
        if not has_new and remaining.isdisjoint(self._accepted):
            self._accepted |= {key: rewrite for key, rewrite in batch.items() if key not in remaining}
        elif len(batch) > 1:
            items = list(batch.items())
            self._settle(dict(items[: len(items) // 2]))
            self._settle(dict(items[len(items) // 2 :]))

    def _compare(
        self, after: Sequence[Leak], patches: list[Patch], tried: Mapping[Key, Rewrite]
    ) -> tuple[set[Key], bool]:
        """The findings from before that are still there, and whether any that matters is new."""
        shifts = _Shifts(self._source.path, patches)
        known: dict[tuple[str, str, int], list[Leak]] = {}
        for leak in self._before.values():
            for place in _ends(leak):
                known.setdefault((leak.code[:4], place.path, shifts.anchor(place)), []).append(leak)
        remaining, has_new = set(), False
        for leak in after:
            origins = [
                old for place in _ends(leak) for old in known.get((leak.code[:4], place.path, shifts.origin(place)), ())
            ]
            same = {key_of(old) for old in origins if old.code == leak.code and not _is_uncovered(leak, old)}
            remaining |= same
            if not same and CONFIDENCES.index(leak.confidence) >= CONFIDENCES.index("medium"):
                has_new |= not self._was_hidden(leak, origins, tried)
        return remaining, has_new

    def _was_hidden(self, leak: Leak, origins: list[Leak], tried: Mapping[Key, Rewrite]) -> bool:
        """Whether a finding is no new mistake, but one that a fixed finding stood for as well."""
        fixed = [self._before[key] for key in tried if key in self._before]
        if leak.code == "SPL401":  # it is reported once for each test set, so a changed split regroups it
            return any(old.code == "SPL401" for old in self._before.values()) and any(
                old.code == "SPL301" for old in fixed
            )
        is_moved = not origins and leak.code in ("SPL105", "SPL203")
        candidates = [old for old in fixed if old.code[:4] == leak.code[:4]] if is_moved else origins
        return any(_is_uncovered(leak, old) for old in candidates)


def _patches(rewrites: Mapping[Key, Rewrite]) -> list[Patch]:
    return [found for rewrite in rewrites.values() for found in rewrite.patches]


def _ends(leak: Leak) -> list[Place]:
    return [leak.place, *(step.place for step in leak.steps if step.role == "same")]


def _is_uncovered(leak: Leak, old: Leak) -> bool:
    """A step that leaked into a test set and into folds is reported for the test set, and then for the folds."""
    is_in_folds = [any(step.role == "cv" for step in found.steps) for found in (leak, old)]
    return leak.code in ("SPL105", "SPL203") and is_in_folds == [True, False]


class _Shifts:
    """Relates offsets before and after some patches. All code within one patch counts as its start."""

    def __init__(self, path: str, patches: list[Patch]) -> None:
        self._path = path
        self._patches = patches
        growth = accumulate((len(new) - (end - start) for start, end, new in patches), initial=0)
        self._old_starts = [found.start for found in patches]
        self._new_starts = [found.start + grown for found, grown in zip(patches, growth, strict=False)]

    def anchor(self, place: Place) -> int:
        """Where code from before the patches counts as standing."""
        at = bisect_right(self._old_starts, place.start) - 1 if place.path == self._path else -1
        return self._patches[at].start if at >= 0 and place.start < self._patches[at].end else place.start

    def origin(self, place: Place) -> int:
        """Where code from after the patches stood before them."""
        at = bisect_right(self._new_starts, place.start) - 1 if place.path == self._path else -1
        if at < 0:
            return place.start
        start, end, new = self._patches[at]
        beyond = place.start - self._new_starts[at] - len(new)
        return start if beyond < 0 else end + beyond
