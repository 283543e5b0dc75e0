"""Ranges as arrays of positions, and the rows of other data that such positions pick."""

from __future__ import annotations

from splitlint.domain.columns import Table
from splitlint.domain.data import Data, RowState
from splitlint.domain.numbers import ONE, length
from splitlint.domain.rows import Piece, Rows, Side, narrow, sources, union
from splitlint.domain.site import Site
from splitlint.domain.values import Counting, Iteration, Unknown
from splitlint.flow.effects.rows.cutting import on_sides, part_of
from splitlint.flow.effects.rows.places import position_cut
from splitlint.flow.run import Run


def positions(run: Run, counting: Counting, site: Site) -> Data:
    """The numbers of a range: the positions of all the rows of some data, or a stretch of the numbers from zero."""
    if isinstance(counting.positions, Data):
        return counting.positions
    is_stretch = counting.upper is not None and (counting.lower or counting.step != ONE or not counting.rows)
    if is_stretch:
        data = _stretch(run, counting, site)
    else:
        data = Data(RowState(counting.rows or run.fresh("", "unknown", site).rows), Table.unknown())
    data.table, data.content = data.table.collapsed(), "positions"
    counting.positions = data
    return data


def _stretch(run: Run, counting: Counting, site: Site) -> Data:
    numbers = run.fresh("", "range", site)
    bounds = ((counting.lower, 1), (counting.upper, 0))
    sides = [(position_cut(run, numbers.state, bound[0], site), side) for bound, side in bounds if bound]
    numbers.state = numbers.state._replace(rows=narrow(numbers.rows, sides))
    return numbers if counting.step == ONE else part_of(run, numbers, counting.step, site)


def is_range(rows: Rows) -> bool:
    return any(source.kind == "range" for source in sources(rows))


def at_ranges(run: Run, data: Data, index: Rows) -> Data:
    """The rows of the data at positions that were put together from ranges."""
    parts = [on_sides(run, data, _sides_in(run, data, piece)) for piece in index]
    for iteration in run.iterations if len(index) > 1 else ():  # the two ends around a fold
        ends = [cut.position for piece in index for cut, _ in piece.sides if cut.position is not None]
        iteration.folds |= any((Iteration, iteration.loop) in end.symbols for end in ends)
    return data.with_state(data.state._replace(rows=union(part.rows for part in parts), stacked=()))


def _sides_in(run: Run, data: Data, piece: Piece) -> list[Side]:
    """The bounds of a range are positions in whatever it indexes. Later cuts through the range stay as they are."""
    numbers = (frozenset((Piece(piece.source),)), None)
    sides = []
    for cut, side in piece.sides:
        if piece.source.kind != "range" or cut.family != numbers or cut.position is None:
            sides.append((cut, side))
        elif side or cut.position != length(data.rows):
            sides.append((position_cut(run, data.state, Unknown(key=cut.position), cut.site), side))
    return sides
