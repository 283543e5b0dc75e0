"""Tables from separate files that are lined up row by row, and so describe the same examples."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy

from splitlint.domain.data import Data
from splitlint.domain.rows import Rows, sources, union
from splitlint.domain.taints import Influence, Learning, Taint, pick
from splitlint.flow.run import Run


def lined_up_with(run: Run, first: Data, other: Data) -> Data:
    """`other` as further columns of `first`. What learned from all its rows has then seen those of `first`."""
    if first.rows == other.rows or not all(map(_holds_examples, (first, other))):
        return other
    are_two_sides = len({run.trace.role(data.rows) for data in (first, other)} - {None}) > 1
    if are_two_sides or sources(first.rows) & sources(other.rows):
        return other
    own = {each.learning for each in pick(other.taints, Influence) if each.learning.rows == other.rows}
    own.difference_update(each.learning for each in pick(first.taints, Influence))
    return as_seen_by(own, other, union([first.rows, other.rows]))


def as_seen_by(learnings: Iterable[Learning], data: Data, rows: Rows) -> Data:
    """The data, where some of the learnings that shaped it turn out to have seen these rows."""
    revised = {learning: copy(learning) for learning in learnings}
    if not revised:
        return data
    for learning in revised.values():
        learning.rows = rows

    def revise(taint: Taint) -> Taint:
        if not isinstance(taint, Influence):
            return taint
        return taint._replace(learning=revised.get(taint.learning, taint.learning))

    return data.with_table(data.table.map(lambda column: column._replace(taints=frozenset(map(revise, column.taints)))))


def _holds_examples(data: Data) -> bool:
    return data.state.granularity == "table" and not data.is_summary and not data.content
