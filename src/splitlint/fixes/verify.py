"""Keep only the rewrites that a second analysis confirms. Those of one file are analysed together."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate

from splitlint.findings import Edit, Fix, Leak, Place, Step
from splitlint.fixes.edit.draft import Patch, Rewrite, are_apart, in_order
from splitlint.source import Source

Key = tuple[str, Place]
"""What tells one finding from another: its code and its place."""


def key_of(leak: Leak) -> Key:
    return leak.code, leak.place


def edits_of(source: Source, patches: Iterable[Patch]) -> tuple[Edit, ...]:
    return tuple(Edit(source.span(at, end), source.original[at:end], new) for at, end, new in in_order(patches))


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
        remaining, has_new = self._compare(after, _Shifts(self._source.path, patches), tried)
        if not has_new and remaining.isdisjoint(self._accepted):
            self._accepted |= {key: rewrite for key, rewrite in batch.items() if key not in remaining}
        elif len(batch) > 1:
            items = list(batch.items())
            self._settle(dict(items[: len(items) // 2]))
            self._settle(dict(items[len(items) // 2 :]))

    def _compare(self, after: Sequence[Leak], shifts: _Shifts, tried: Mapping[Key, Rewrite]) -> tuple[set[Key], bool]:
        """The findings from before that are still there, and whether any that matters is new."""
        known: dict[Place, list[Leak]] = {}
        for leak in self._before.values():
            for place in _ends(leak):
                known.setdefault(shifts.anchor(place), []).append(leak)
        remaining, has_new = set(), False
        for leak in after:
            places = map(shifts.origin, _ends(leak))
            origins = [old for place in places for old in known.get(place, ()) if old.code[:4] == leak.code[:4]]
            same = {key_of(old) for old in origins if old.code == leak.code and not _is_uncovered(leak, old, shifts)}
            remaining |= same
            if not same and leak.confidence != "low":
                has_new |= not self._is_old(leak, origins, shifts, tried)
        return remaining, has_new

    def _is_old(self, leak: Leak, origins: list[Leak], shifts: _Shifts, tried: Mapping[Key, Rewrite]) -> bool:
        """Whether a finding that was not reported at its place is no new mistake."""
        before = self._before.values()
        if leak.code == "SPL401":  # it is reported once for each test set, so a changed split regroups it
            return any(old.code == "SPL401" for old in before) and any(
                code in ("SPL203", "SPL301") for code, _ in tried
            )
        if not origins and shifts.is_new(leak.place):
            kin = (old for old in before if old.code[:4] == leak.code[:4])
            moved = [old for old in kin if key_of(old) in tried or shifts.is_rewritten(old.place)]
            if any(old.code == leak.code and key_of(old) not in tried for old in moved):
                return True
            origins = moved
        return any(_is_uncovered(leak, old, shifts) for old in origins)


def _patches(rewrites: Mapping[Key, Rewrite]) -> list[Patch]:
    return [found for rewrite in rewrites.values() for found in rewrite.patches]


def _ends(leak: Leak) -> list[Place]:
    return [leak.place, *(step.place for step in leak.steps if step.role == "same")]


def _splits(leak: Leak) -> list[Step]:
    return [step for step in leak.steps if step.role in ("split", "cv")]


def _is_uncovered(leak: Leak, old: Leak, shifts: _Shifts) -> bool:
    """Whether a finding is a lesser one that `old` stood for as well.

    A step that leaks into a test set and into inner folds is reported for the test set, and only then for the folds.
    One that also saw a file that is only predicted is reported for the folds first. Copies are reported for the first
    split that parts them.
    """
    own, former = _splits(leak), _splits(old)
    if (old.code, leak.code) == ("SPL105", "SPL101") and not shifts.is_rewritten(old.place):
        return True
    if not own or {shifts.origin(step.place) for step in own} & {shifts.anchor(step.place) for step in former}:
        return False
    are_folds = [any(step.role == "cv" for step in steps) for steps in (own, former)]
    return leak.code == "SPL203" or are_folds == [True, False] or (leak.confidence == "low" and old.confidence != "low")


class _Shifts:
    """Relates places before and after some patches, by their start. All code within one patch counts as its start."""

    def __init__(self, path: str, patches: list[Patch]) -> None:
        self._path = path
        self._patches = patches
        growth = accumulate((len(new) - (end - start) for start, end, new in patches), initial=0)
        self._old_starts = [found.start for found in patches]
        self._new_starts = [found.start + grown for found, grown in zip(patches, growth, strict=False)]

    def _last(self, starts: list[int], place: Place) -> int:
        return bisect_right(starts, place.start) - 1 if place.path == self._path else -1

    def is_rewritten(self, old: Place) -> bool:
        return (at := self._last(self._old_starts, old)) >= 0 and old.start < self._patches[at].end

    def is_new(self, new: Place) -> bool:
        at = self._last(self._new_starts, new)
        return at >= 0 and new.start < self._new_starts[at] + len(self._patches[at].new)

    def anchor(self, old: Place) -> Place:
        """Where code from before the patches counts as standing."""
        start = self._old_starts[self._last(self._old_starts, old)] if self.is_rewritten(old) else old.start
        return Place(old.path, start, start)

    def origin(self, new: Place) -> Place:
        """Where code from after the patches stood before them."""
        offset = new.start
        if (at := self._last(self._new_starts, new)) >= 0:
            start, end, text = self._patches[at]
            offset = start if self.is_new(new) else end + offset - self._new_starts[at] - len(text)
        return Place(new.path, offset, offset)
