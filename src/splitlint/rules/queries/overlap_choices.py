"""Datasets and functions that give the side which they are asked for, and give some rows for two sides."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from splitlint.domain.numbers import length
from splitlint.domain.rows import (
    Cut,
    Rows,
    beyond,
    common,
    is_past_the_end,
    overlaps,
    own_cut,
    sides_of,
    sources,
    within,
)
from splitlint.domain.sides import SideChoice
from splitlint.domain.trace import Trace
from splitlint.guesses.names import role_of
from splitlint.guesses.splits import depends_on_the_side, only_tests_the_side, reads_one_place

MAX_HISTORY = 1000  # rows before a cut that a forecaster may be given to start from


class SharedChoice(NamedTuple):
    """The cut that takes a held-out side, and the one that takes the training side, unless that has all the rows."""

    choice: SideChoice
    held: Cut
    training: Cut | None


def overlapping_choices(trace: Trace) -> Iterator[SharedChoice]:
    """The caller may be out of sight, so the code must show that both sides are taken from the same rows."""
    found: dict[object, SharedChoice] = {}
    for choice in trace.sides.choices:
        if trace.role(choice.training) in ("validation", "test") and not _has_a_training_name(trace, choice.training):
            continue  # the flag only decides whether a held-out side is cut further
        for rows in choice.others:
            held, own = own_cut(rows, choice.training), own_cut(choice.training, rows)
            if held is None or not all(cut.kind in ("position", "random") for cut in (held, own) if cut):
                continue
            if _only_crop(choice, rows, held, own):
                continue
            if _share_rows(choice, rows) and not _are_parted_later(trace, choice, rows):
                found.setdefault(held.site, SharedChoice(choice, held, own or _last_bound(choice.training)))
    yield from found.values()


def _has_a_training_name(trace: Trace, rows: Rows) -> bool:
    return "train" in map(role_of, trace.aliases.get(rows, ()))


def _last_bound(rows: Rows) -> Cut | None:
    return next((cut for cut, _ in reversed(sides_of(rows)) if cut.position is not None), None)


def _only_crop(choice: SideChoice, rows: Rows, held: Cut, own: Cut | None) -> bool:
    """Whether the cuts shorten whatever they are given: they lie in other files, or one takes both heads or tails."""
    if any(cut.site.document is not choice.at.site.document for cut in (held, own) if cut):
        return True
    ends = {side for _, side in beyond(choice.training, rows) + beyond(rows, choice.training)}
    return own is not None and own.site == held.site and len(ends) == 1


def _share_rows(choice: SideChoice, rows: Rows) -> bool:
    trained, test = choice.training, choice.at.site
    readers = [source.site.text for source in sources(rows)]
    if not overlaps(trained, rows) or all(map(is_past_the_end, rows)) or any(map(depends_on_the_side, readers)):
        return False
    if _may_be_history(trained, rows) or _may_be_two_crops(trained, rows):
        return False
    is_one_table = all(map(reads_one_place, readers)) and only_tests_the_side(test.text, test.document.text)
    return is_one_table or _are_meant_as_parts(trained, rows)


def _are_meant_as_parts(trained: Rows, rows: Rows) -> bool:
    """Whether the cuts try to divide one table. Two heads may only cap what the caller gives for each side."""
    first, second = beyond(trained, rows), beyond(rows, trained)
    if _last_bound(trained) is None:
        return False
    if any(side and cut.position is not None for cut, side in (*first, *second)):
        return True
    end, other = (sides[-1][0].position if sides else None for sides in (first, second))
    return end is not None and other is not None and end + other == length(common([trained, rows]))


def _may_be_history(trained: Rows, rows: Rows) -> bool:
    ends = [cut.position for cut, side in sides_of(trained) if not side and cut.kind == "position"]
    starts = [cut.position for cut, side in sides_of(rows) if side and cut.kind == "position"]
    shared = [(end - start).constant for end in ends for start in starts if end and start]
    return not within(rows, trained) and any(count is not None and count <= MAX_HISTORY for count in shared)


def _may_be_two_crops(trained: Rows, rows: Rows) -> bool:
    """Whether both are equally long stretches at fixed places, as two cuts from one recording are."""
    widths = set()
    for part in (trained, rows):
        bounds = {side: cut.position.constant for cut, side in sides_of(part) if cut.position is not None}
        end, start = bounds.get(0), bounds.get(1, 0)
        widths.add(None if end is None or start is None else end - start)
    return len(widths) == 1 and None not in widths


def _are_parted_later(trace: Trace, choice: SideChoice, rows: Rows) -> bool:
    """Whether the code goes on to take a part of the training side that need not share rows with the other."""
    later = (part for part, time in trace.sides.taken.items() if time >= choice.at.time and not within(part, rows))
    return any(within(part, choice.training) and not overlaps(part, rows) for part in later)
