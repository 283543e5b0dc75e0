"""Where a slice bound lies among the rows of a table."""

from __future__ import annotations

from collections.abc import Hashable
from typing import cast

from splitlint.domain.data import Data, RowState
from splitlint.domain.numbers import ZERO, Length, Linear, length
from splitlint.domain.objects import External
from splitlint.domain.rows import Cut, Rows, narrow, sides_of
from splitlint.domain.site import Site
from splitlint.domain.values import Const, Iteration, Unknown, Value, key_of, number_of, text_of
from splitlint.flow.run import Run
from splitlint.guesses.periods import in_sort_order


def linear_of(value: Value) -> Linear:
    """A value as a number. One that is not known is a symbol, which is equal wherever that value turns up."""
    if (number := number_of(value)) is not None:
        return Linear.of(number)
    if isinstance(value, Unknown) and value.number is not None:
        return value.number
    return Linear.named(symbol_of(value))


def symbol_of(value: Value) -> Hashable:
    """What makes two values that are not known the same value."""
    if isinstance(value, Data):
        column = value.table.merged()
        return (value.rows, value.state.iteration, value.table.name, column.equivalents, column.made)
    if isinstance(value, Const):
        return (Const, value.value)
    return value.name if isinstance(value, External) else key_of(value)


def counted_rows(number: Linear) -> list[Rows]:
    """The sets of rows whose lengths a number is made from."""
    return [cast("Rows", symbol.rows) for symbol in number.mentioned() if isinstance(symbol, Length)]


def scale_of(state: RowState) -> Hashable:
    """The family of the cuts by position through these rows in this order."""
    return (state.rows, state.shuffle.token if state.shuffle else state.backwards or None)


def position_of(state: RowState, bound: Value) -> Linear:
    """How many rows lie before a bound. The passes of a loop count on from its first, so their bounds compare."""
    number = linear_of(bound)
    if number.sign == -1:
        number += length(state.rows)
    known: dict[Hashable, Linear] = {}
    for symbol in number.mentioned():
        if isinstance(symbol, Iteration):
            known[symbol] = Linear.named((Iteration, symbol.loop)) + Linear.of(symbol.number)
        elif isinstance(symbol, Length) and (extent := _extent(state, cast("Rows", symbol.rows))) is not None:
            known[symbol] = extent
    return number.replaced(known) if known else number


def _extent(state: RowState, part: Rows) -> Linear | None:
    """The length of a part that was sliced from these rows."""
    sides = [side for side in sides_of(part) if side[0].family == scale_of(state)]
    ends = {side: cut.position for cut, side in sides if cut.position is not None}
    if not sides or len(ends) != len(sides) or narrow(state.rows, sides) != part:
        return None
    return ends.get(0, length(state.rows)) - ends.get(1, ZERO)


def _key(state: RowState, bound: Value) -> Hashable:
    return (scale_of(state), in_sort_order(text_of(bound) or "") or position_of(state, bound))


def earlier_cut(run: Run, state: RowState, bound: Value) -> Cut | None:
    """The cut at this bound, if the code has made one."""
    return run.cuts.get(_key(state, bound))


def position_cut(run: Run, state: RowState, bound: Value, site: Site) -> Cut:
    """The cut before the row at a position, or before the row with a label."""
    shuffle, label = state.shuffle, text_of(bound)
    redrawn = shuffle is not None and shuffle.redrawn

    def make() -> Cut:
        cut = Cut("random" if shuffle else "position", site, None if redrawn else scale_of(state))
        cut.shuffle = shuffle and shuffle.site
        cut.unseeded_in = shuffle.calls if shuffle and not shuffle.seeded else None
        if label is None:
            cut.position = position_of(state, bound)
        else:
            cut.at = ("label", in_sort_order(label))
        return cut

    return run.cut(None if redrawn else _key(state, bound), make)
