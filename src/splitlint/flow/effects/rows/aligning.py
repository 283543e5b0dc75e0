"""Values that are lined up row by row, and so describe the same examples even if they come from separate files."""

from __future__ import annotations

from copy import copy

from splitlint.domain.data import Data
from splitlint.domain.rows import Piece, Rows, beyond, sides_of, sources, union, within
from splitlint.domain.taints import CLEAN, Influence, Learning, Taint, Taints, only, pick
from splitlint.flow.run import Run


def lined_up_with(run: Run, first: Data, other: Data) -> Data:
    """`other` as further columns of `first`. What learned from its rows has then seen those of `first`."""
    if first.rows == other.rows or not other.taints or not _can_line_up(run, first, other):
        return other
    shared = {each.learning for each in pick(first.taints, Influence)}
    seen: dict[Learning, Rows] = {}
    for learning in {each.learning for each in pick(other.taints, Influence)} - shared:
        later = set(beyond(other.rows, learning.rows))
        if within(other.rows, learning.rows) and later.issubset(sides_of(first.rows)):
            uncut = (Piece(source, tuple(side for side in sides if side not in later)) for source, sides in first.rows)
            seen[learning] = union([learning.rows, frozenset(uncut)])
    return having_seen(other, seen)


def _can_line_up(run: Run, first: Data, other: Data) -> bool:
    if (first.state.granularity, first.state.iteration) != (other.state.granularity, other.state.iteration):
        return False
    if any(data.is_summary or data.content for data in (first, other)) or sources(first.rows) & sources(other.rows):
        return False
    return len({run.trace.role(data.rows) for data in (first, other)} - {None}) < 2


def having_seen(data: Data, seen: dict[Learning, Rows]) -> Data:
    """The data, where some of the learnings that shaped it turn out to have seen other rows."""
    revised = {learning: copy(learning) for learning in seen}
    for learning, rows in seen.items():
        revised[learning].rows = rows
    return with_learnings(data, revised)


def with_learnings(data: Data, revised: dict[Learning, Learning]) -> Data:
    """The data, with some of the learnings that shaped it replaced."""
    if not revised:
        return data

    def revise(taint: Taint) -> Taint:
        if not isinstance(taint, Influence):
            return taint
        return taint._replace(learning=revised.get(taint.learning, taint.learning))

    return data.with_table(data.table.map(lambda column: column._replace(taints=frozenset(map(revise, column.taints)))))


def fields_of(run: Run, first: Data, values: list[Data | None]) -> tuple[Taints, ...]:
    """What shaped each value of an example such as `(image, measurements, label)`. A pair needs no such record."""
    if len(values) < 3:
        return ()
    return tuple(only(lined_up_with(run, first, each).taints, Influence) if each else CLEAN for each in values)
