"""Slices and single positions: plain cuts, the seams of stacked tables, and the batches, folds and windows of loops."""

from __future__ import annotations

from splitlint.domain.columns import Table
from splitlint.domain.data import Data, RowState
from splitlint.domain.numbers import ONE, ZERO, Length, Linear, Operation, length
from splitlint.domain.objects import Span
from splitlint.domain.rows import Cut, Rows, Side, beyond, sources, union, within
from splitlint.domain.site import Site
from splitlint.domain.taints import Lagged, Mark
from splitlint.domain.values import Const, Iteration, Unknown, Value, is_none, number_of, text_of
from splitlint.flow.effects.rows import sliding
from splitlint.flow.effects.rows.collecting import take
from splitlint.flow.effects.rows.cutting import negated, on_sides, part_of, some_of, unfollowed_part, windowed
from splitlint.flow.effects.rows.masking import at_positions
from splitlint.flow.effects.rows.places import counted_rows, earlier_cut, linear_of, position_cut, position_of
from splitlint.flow.run import Run
from splitlint.guesses.periods import as_the_end

MIN_SIDE = 50  # rows; a smaller number only trims or previews stacked sides, and is not the length of one
MAX_TRIM = 2  # rows that a loop leaves at either end to look at their neighbours, and not to hold them out


def sliced(run: Run, data: Data, span: Span, site: Site) -> Data:
    """`data[lower:upper:step]`."""
    lower, upper = _inner_bounds(data, span)
    if lower is None and span.upper and data.state.has("copy"):
        data = _before_its_copies(data, span.upper[0])
    state = data.state
    moving = [iteration for bound in (lower, upper) if (iteration := _open_loop(run, bound))]
    if state.chunked:
        return _fold_of_chunks(run, data, moving[0] if len(moving) == 1 else None, 0, site)
    if lower and upper and len(moving) == 2 and not _borders_a_slice(run, data, lower, upper):
        return _moving_slice(run, data, lower, upper, moving[1], site)
    if state.granularity != "table":
        return data.copy()
    if lower and upper and run.iterations and (windows := _windows_anywhere(run, data, span, site)):
        return windows
    if not is_none(span.step) and span.step is not None and number_of(span.step) != 1:
        return _strided(run, data, (lower, upper), span.step, site)
    if len(state.stacked) > 1 and (parts := _unstacked(run, data, lower, upper)):
        return parts
    sides = [(position_cut(run, state, bound, site), side) for bound, side in ((lower, 1), (upper, 0)) if bound]
    for iteration in moving:
        _note_folds(run, data, iteration, sides)
    return on_sides(run, data, sides)


def _before_its_copies(data: Data, end: Value) -> Data:
    """Copies that were put behind the rows are cut off again by a slice that ends at the number of those rows."""
    number = linear_of(end)
    if data.state.shuffle or not any(
        number == length(rows) and within(data.rows, rows) for rows in counted_rows(number)
    ):
        return data
    return data.with_state(data.state.unmarked(lambda mark: mark.kind == "copy" and not mark.adjacent))


def _windows_anywhere(run: Run, data: Data, span: Span, site: Site) -> Data | None:
    """A window whose start is drawn, or is taken from a list."""
    if span.lower and span.upper and sliding.starts_at_random(run, data, span.lower[0], span.upper[0]):
        return sliding.likely_windows(run, take(data, run.iterations[-1]), site)
    return sliding.at_listed_start(run, data, span, site)


def _inner_bounds(data: Data, span: Span) -> tuple[Value | None, Value | None]:
    """The bounds of a slice, but for those at the two ends of the data."""
    lower, upper = (None if bound is None or is_none(bound[0]) else bound[0] for bound in (span.lower, span.upper))
    if lower is not None and linear_of(lower) == ZERO:
        lower = None
    if isinstance(upper, Unknown) and position_of(data.state, upper) == length(data.rows):
        upper = None
    return lower, Const(as_the_end(label)) if (label := text_of(upper)) else upper


def _open_loop(run: Run, bound: Value | None) -> Iteration | None:
    iteration = bound.counts if isinstance(bound, Unknown) else None
    return iteration if iteration in run.iterations else None


def _strided(run: Run, data: Data, bounds: tuple[Value | None, Value | None], step: Value, site: Site) -> Data:
    """`data[::-1]` is all the rows, and `data[1::2]` is the part that its start and step name."""
    if number_of(step) == -1 and bounds == (None, None):
        time = data.state.time
        time = time and time._replace(ascending=time.descending, descending=time.ascending)
        return data.with_state(data.state._replace(time=time, backwards=not data.state.backwards).realigned())
    return part_of(run, data, tuple(value and linear_of(value) for value in (*bounds, step)), site)


def _unstacked(run: Run, data: Data, lower: Value | None, upper: Value | None) -> Data | None:
    """Cutting stacked tables at their seam gives the parts back."""
    parts = data.state.stacked
    start, stop = (None if bound is None else _seam(run, data, bound) for bound in (lower, upper))
    if (lower and start is None) or (upper and stop is None) or not parts[start:stop]:
        return None
    return data.with_state(data.state.unstacked(parts[start:stop]))


def _seam(run: Run, data: Data, bound: Value) -> int | None:
    """How many of the stacked tables lie before a bound such as `len(train)` or `-len(test)`."""
    parts, number = data.state.stacked, linear_of(bound)
    if number.constant is not None:
        are_sides = [run.trace.role(part.rows) for part in parts] == ["train", "test"]
        return 1 if are_sides and not -MIN_SIDE < number.constant < MIN_SIDE else None
    from_end = -number if number.sign == -1 else length(data.rows) - number
    for seam in range(1, len(parts)):
        before, after = (union(part.rows for part in side) for side in (parts[:seam], parts[seam:]))
        if _is_length_of(number, before) or _is_length_of(from_end, after):
            return seam
    return None


def _is_length_of(number: Linear, rows: Rows) -> bool:
    counted = counted_rows(number)
    if not counted or number != sum(map(length, counted), ZERO):
        return False
    total = union(counted)
    return sources(rows) == sources(total) and (within(rows, total) or within(total, rows))


def _borders_a_slice(run: Run, data: Data, lower: Value, upper: Value) -> bool:
    """Whether this pass has taken the rows just before `[lower:upper]` or just after it, which makes it a fold."""
    iteration = _open_loop(run, upper)
    taken = run.open_ends.get(iteration, ())
    found = (earlier_cut(run, data.state, lower), 0) in taken or (earlier_cut(run, data.state, upper), 1) in taken
    if found and iteration is not None:
        iteration.folds = True
    return found


def _note_folds(run: Run, data: Data, iteration: Iteration, sides: list[Side]) -> None:
    """A slice from one end up to the batch of this pass shows that the batch is a fold."""
    if len(sides) == 1:
        ((cut, side),) = sides
        run.open_ends[iteration] = (*run.open_ends.get(iteration, ()), (cut, side))
        if (cut, 1 - side) in iteration.slices.get(data.rows, ()):
            iteration.folds = True
            on_sides(run, data, iteration.slices[data.rows])


def _moving_slice(run: Run, data: Data, lower: Value, upper: Value, iteration: Iteration, site: Site) -> Data:
    """A slice that moves with a loop: a window if the passes overlap, and a batch if they do not."""
    start = linear_of(lower)
    width, stride = linear_of(upper) - start, start.slope(iteration)
    iteration.makes_windows |= stride is not None and sliding.is_narrower(stride, width)
    data = _counted_over(run, data, iteration, start, site)
    state = data.state
    if stride is not None and sliding.is_narrower(stride, width):
        windows = windowed(run, data, site)
        if state.granularity in ("table", "batch"):
            windows.state = windows.state._replace(granularity="row", iteration=iteration)
        return windows
    if stride is not None and sliding.is_set_apart(stride, width, iteration):
        data = sliding.likely_windows(run, data, site)
        state = data.state
    if state.granularity != "table":
        return take(data, iteration)
    if width == ONE:
        return data.with_state(state._replace(granularity="row", iteration=iteration))
    iteration.slices[data.rows] = (
        (position_cut(run, state, lower, site), 1),
        (position_cut(run, state, upper, site), 0),
    )
    return data.with_state(state._replace(granularity="batch", iteration=iteration))


def _counted_over(run: Run, data: Data, iteration: Iteration, index: Linear, site: Site) -> Data:
    """The rows that an index reaches as a loop counts, which are not all where it stops at, or starts from, a cut."""
    counting = iteration.counting
    if counting is None or data.state.granularity != "table" or index.slope(iteration) != counting.step:
        return data
    if counting.upper is None:
        return _on_listed_rows(run, data, counting.rows, site) if counting.rows else data
    stop, shift = linear_of(counting.upper[0]), index - iteration.variable
    if any(_counts_all_batches(outer, counting.start + shift, data) for outer in run.iterations):
        return data
    if _is_unplaced(counting.start) and _is_unplaced(stop):
        return unfollowed_part(run, data, (counting.start, stop), site)
    if _is_past_a_cut(shift, stop):
        ends = ((counting.start + shift, 1), (stop + shift, 0))
        return on_sides(run, data, [(position_cut(run, data.state, Unknown(key=at), site), side) for at, side in ends])
    takes_single_rows = shift == ZERO and not iteration.makes_windows and counting.step == ONE
    sides = [
        *_before_stop(run, data, counting.upper[0], takes_single_rows, site),
        *(_after_start(run, data, counting.lower[0], takes_single_rows, site) if counting.lower else ()),
    ]
    return on_sides(run, data, sides) if sides else data


def _counts_all_batches(outer: Iteration, first: Linear, data: Data) -> bool:
    """Whether a loop moves the `first` row of a batch from the start of the data to its end, as in `X[b * n + i]`."""
    if outer not in first.symbols or first.replaced({outer: ZERO}) != ZERO:
        return False
    end = outer.counting.upper if outer.counting else None
    if end is None:  # it is a `while` that never ends, or a loader that asks for each item
        return outer.code is None or outer.text.startswith(("while True", "while 1"))
    covered = first.replaced({outer: linear_of(end[0])})
    return length(data.rows) in (covered, linear_of(end[0]))


def _is_unplaced(bound: Linear) -> bool:
    """Whether a bound follows neither the number of rows nor a loop, and is not known, as a generator's cursor is."""
    return bool(bound.symbols) and not any(isinstance(symbol, (Length, Iteration)) for symbol in bound.mentioned())


def _is_past_a_cut(shift: Linear, stop: Linear) -> bool:
    """Whether an index starts well into the rows, as `X[800 + i]` and `X[len(train) - lookback + i]` do."""
    if counted := counted_rows(shift):
        return all((slope := shift.slope(Length(rows))) is not None and slope.sign == 1 for rows in counted)
    return shift.sign == 1 and (shift.scaled(2) - stop).sign == 1


def _stepped_over(run: Run, data: Data, iteration: Iteration, index: Linear, site: Site) -> Data:
    """Single rows at a stride, as `X[2 * i]` gives them, are the part that their start and stride name."""
    stride = index.slope(iteration)
    takes_slices = iteration.makes_windows or iteration.slices
    if takes_slices or data.state.granularity != "table" or stride is None or (stride.constant or 0) <= 1:
        return data
    return part_of(run, data, index.replaced({iteration: Linear.named(Iteration)}), site)


def _on_listed_rows(run: Run, data: Data, listed: Rows, site: Site) -> Data:
    index = Data(RowState(listed, "row"), Table.unknown())
    index.content = "positions"
    return data.with_state(data.state._replace(rows=at_positions(run, data, index, site).rows))


def _before_stop(run: Run, data: Data, bound: Value, takes_single_rows: bool, site: Site) -> list[Side]:
    """A loop that stops a little short of the end, to leave room for a window, still reaches all the rows."""
    stop = linear_of(bound)
    counted = counted_rows(stop)
    if len(counted) != 1 or stop.slope(Length(counted[0])) != ONE:
        return [(position_cut(run, data.state, bound, site), 0)]
    if takes_single_rows and counted[0] == data.rows and not is_trim(length(data.rows) - stop):
        return [(position_cut(run, data.state, bound, site), 0)]
    sides = beyond(counted[0], data.rows) if within(counted[0], data.rows) else []
    is_tail = any(side and cut.kind in ("position", "random", "fold") for cut, side in sides)
    if takes_single_rows and is_tail and not data.state.stacked:  # the count starts at 0, wherever they lie
        return [(position_cut(run, data.state, bound, site), 0)]
    return sides


def _after_start(run: Run, data: Data, start: Value, takes_single_rows: bool, site: Site) -> list[Side]:
    size = start.size if isinstance(start, Unknown) else None
    if size and size.share == 1 and within(size.rows, data.rows):
        return list(negated(run, beyond(size.rows, data.rows), site))
    is_cut = counted_rows(linear_of(start)) or (takes_single_rows and not is_trim(linear_of(start)))
    cut = position_cut(run, data.state, start, site) if is_cut else earlier_cut(run, data.state, start)
    return [(cut, 1)] if cut else []


def is_trim(rows: Linear) -> bool:
    """Whether so few rows are only the edge of a table."""
    return rows.constant is not None and rows.constant <= MAX_TRIM


def _fold_of_chunks(run: Run, data: Data, iteration: Iteration | None, side: int, site: Site) -> Data:
    """In a loop, one of the parts is a fold, and the parts before or after it are that fold's training side."""
    whole = data.with_state(data.state._replace(batched=False, chunked=False))
    if iteration is None:
        return some_of(whole, site)
    iteration.folds = True
    place = (iteration.loop, iteration.number)
    cut = run.cut((data.rows, iteration), lambda: Cut("fold", site, (data.rows, "chunks"), place))
    cut.shuffle = data.state.shuffle and data.state.shuffle.site
    return on_sides(run, whole, [(cut, side)])


def is_one_position(index: Unknown) -> bool:
    """Whether an index is a single number: it follows a loop, or it is a remainder such as `(at + 1) % len(rows)`."""
    symbol = index.number.symbol if index.number else None
    return index.counts is not None or (isinstance(symbol, Operation) and symbol.op == "%")


def one_row(run: Run, data: Data, index: Const | Unknown, site: Site) -> Data:
    """`data[i]`. Right after `data[:i]`, it is the first row beyond that cut."""
    iteration = index.counts if isinstance(index, Unknown) else None
    if data.state.chunked:
        return _fold_of_chunks(run, data, iteration, 1, site)
    if iteration is None:
        row = take(data, None)
        row.state = row.state._replace(time=None)  # such rows of several series are no series
        may_be_a_table = data.tentative and not data.table.columns and number_of(index) == 0  # as `tables[0]` is
        table = row.table.collapsed() if may_be_a_table else row.table.from_other_rows(site)
        return row.with_table(table.uncertain() if isinstance(index, Unknown) else table)
    number, cut = linear_of(index), earlier_cut(run, data.state, index)
    if data.state.granularity == "table" and (outer := sliding.window_of_two_loops(run, number, iteration)):
        return sliding.likely_windows(
            run, take(take(_counted_over(run, data, outer, number, site), outer), outer), site
        )
    if cut is not None and (cut, 0) in run.open_ends.get(iteration, ()):
        row = take(on_sides(run, data, [(cut, 1)]), iteration)
    else:
        reached = _counted_over(run, data, iteration, number, site)
        row = take(_stepped_over(run, reached, iteration, number, site), iteration)
    if number != iteration.variable:
        row.table = row.table.from_other_rows(site).uncertain()
    if _is_a_neighbour(run, data, iteration, number):
        row.table = row.table.tainted(frozenset((Lagged(site, run.keys),)))
    if _wraps_around(number, data.rows):
        row.state = row.state.marked(Mark("copy", site, "", run.calls))
    return row


def _is_a_neighbour(run: Run, data: Data, iteration: Iteration, index: Linear) -> bool:
    """Whether a pass that goes row by row reads a column or a table twice, as `close[i] - close[i - 1]` does."""
    is_frame = data.table.rest is not None and all(source.kind == "table" for source in sources(data.rows))
    read = data.table.merged().equivalents if data.table.is_single else is_frame and data.rows
    if not read or data.state.granularity != "table" or data.content or index.slope(iteration) != ONE:
        return False
    first = run.first_reads.setdefault((iteration, read), index)
    return bool((index - first).constant)


def _wraps_around(index: Linear, rows: Rows) -> bool:
    """Whether an index is `i % len(rows)`, which gives each row again and again."""
    symbol = index.symbol
    return isinstance(symbol, Operation) and symbol.op == "%" and symbol.right == length(rows)
