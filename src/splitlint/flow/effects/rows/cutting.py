"""Taking some of the rows by hand: the sides of cuts, slices and windows."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from splitlint.domain.columns import Column, Table
from splitlint.domain.data import Data, RowState, Stacked
from splitlint.domain.events import Split
from splitlint.domain.objects import Span
from splitlint.domain.rows import Cut, CutKind, Piece, Rows, Side, narrow, sides_of, sources, union, within
from splitlint.domain.site import Site
from splitlint.domain.taints import Future, Lagged, LoopVariable, Mark, pick
from splitlint.domain.values import Const, Iteration, Unknown, Value, number_of, text_of
from splitlint.flow.effects.rows.collecting import take
from splitlint.flow.run import Run

Bound = tuple[Value, Site]


def on_sides(run: Run, data: Data, sides: Sequence[Side]) -> Data:
    """The rows on these sides. Each partition made by hand is noted, since a model may show it to be a split."""
    for cut, _ in sides:
        if not cut.declared and cut.kind not in ("filter", "opaque") and cut not in run.trace.partitions:
            split = Split(run.moment(cut.site), cut, [data.copy()], data.rows, "the data")
            split.random = cut.kind == "random" or cut.shuffle is not None
            split.folds = cut.kind == "fold"
            run.trace.partitions[cut] = split
    state = data.state
    return data.with_state(state._replace(rows=narrow(state.rows, sides), stacked=_still_stacked(state, sides)))


def _still_stacked(state: RowState, sides: Sequence[Side]) -> tuple[Stacked, ...]:
    if any(cut.declared or cut.kind == "position" for cut, _ in sides):
        return ()
    return tuple(part._replace(rows=narrow(part.rows, sides)) for part in state.stacked)


def some_of(data: Data, site: Site, kind: CutKind = "opaque") -> Data:
    state = data.state
    return data.with_state(state._replace(rows=narrow(state.rows, [(Cut(kind, site), 0)]), stacked=()))


def sliced(run: Run, data: Data, span: Span, site: Site) -> Data:
    """`data[lower:upper]`."""
    state = data.state
    lower, upper = (
        bound if bound and not _is_edge(bound, edge) else None for bound, edge in ((span.lower, 0), (span.upper, None))
    )
    if upper and isinstance(upper[0], Unknown) and upper[0].size == (state.rows, 1.0):
        upper = None
    moving = [b[0] for b in (lower, upper) if b and isinstance(b[0], Unknown) and b[0].counts in run.iterations]
    if state.chunked:
        return _fold_of_chunks(run, data, moving[0] if len(moving) == 1 else Unknown(), 0, site)
    if len(moving) == 2 and not (lower and _position_key(run, state, lower) in run.cuts):
        return _moving_slice(run, data, moving[0], moving[1], site)
    if state.granularity != "table":
        return data.copy()
    if span.step is not None and number_of(span.step) not in (1, -1):
        return some_of(data, site)
    if number_of(span.step) == -1:
        data = data.realigned()
    if len(state.stacked) > 1 and (parts := _unstacked(run, data, lower, upper)):
        return parts
    bounds = ((lower, 1), (upper, 0))
    return on_sides(run, data, [(position_cut(run, state, b, site), side) for b, side in bounds if b])


def _is_edge(bound: Bound, edge: int | None) -> bool:
    return isinstance(bound[0], Const) and bound[0].value in (None, edge)


def _position_key(run: Run, state: RowState, bound: Bound) -> Hashable:
    family = (state.rows, state.shuffle and state.shuffle.token)
    return (family, _place(state, bound[0]) or identity_of(run, bound))


def identity_of(run: Run, bound: Bound) -> Hashable:
    """What makes two bounds equal when their value is not known: the same expression in the same pass of a loop."""
    value, site = bound
    varies = pick(value.taints, LoopVariable) or (isinstance(value, Unknown) and value.counts)
    return (site.text.replace(" ", ""), run.iterations if varies else None)


def _place(state: RowState, value: Value) -> tuple[str, float | str] | None:
    if (label := text_of(value)) is not None:
        return ("label", label)
    number = number_of(value)
    if number is not None:
        return ("from the end" if number < 0 else "from the start", number)
    if isinstance(value, Unknown) and value.size and value.size.rows == state.rows:
        share = value.size.share
        return ("share", round(share if share >= 0 else 1 + share, 6))
    return None


def position_cut(run: Run, state: RowState, bound: Bound, site: Site) -> Cut:
    shuffle = state.shuffle
    redrawn = shuffle is not None and shuffle.redrawn

    def make() -> Cut:
        family = None if redrawn else (state.rows, shuffle and shuffle.token)
        cut = Cut("random" if shuffle else "position", site, family, _place(state, bound[0]))
        cut.shuffle = shuffle and shuffle.site
        return cut

    return run.cut(None if redrawn else _position_key(run, state, bound), make)


def _unstacked(run: Run, data: Data, lower: Bound | None, upper: Bound | None) -> Data | None:
    """Cutting stacked tables at their seam gives the parts back."""
    parts = data.state.stacked
    start, stop = (None if bound is None else _seam(run, data, bound[0]) for bound in (lower, upper))
    if (lower and start is None) or (upper and stop is None) or not parts[start:stop]:
        return None
    chosen = parts[start:stop]
    rows = union(part.rows for part in chosen)
    return data.with_state(data.state._replace(rows=rows, stacked=chosen if len(chosen) > 1 else ()))


def _seam(run: Run, data: Data, bound: Value) -> int | None:
    parts = data.state.stacked
    size = bound.size if isinstance(bound, Unknown) else None
    if size is not None and abs(size.share) == 1:
        for seam in range(1, len(parts)):
            rows = union(part.rows for part in (parts[:seam] if size.share > 0 else parts[seam:]))
            if within(rows, size.rows) or (within(size.rows, rows) and sources(rows) == sources(size.rows)):
                return seam
    named = [run.trace.role(part.rows) for part in parts] == ["train", "test"]
    return 1 if named and size is None and number_of(bound) is not None else None


def _moving_slice(run: Run, data: Data, lower: Unknown, upper: Unknown, site: Site) -> Data:
    """A slice that moves with a loop: a window if the passes overlap, and a batch if they do not."""
    iteration = upper.counts
    step = iteration.counting.step if iteration and iteration.counting else 0
    data = _counted_over(run, data, iteration, site)
    width = upper.offset - lower.offset if upper.offset is not None and lower.offset is not None else None
    if lower.scaled or not step or (width is None and step != 1) or (width is not None and width <= step):
        if data.state.granularity != "table":
            return take(data, iteration)
        return data.with_state(data.state._replace(granularity="row" if width == 1 else "batch", iteration=iteration))
    windows = windowed(run, data, site)
    if data.state.granularity in ("table", "batch"):
        windows.state = windows.state._replace(granularity="row", iteration=iteration)
    return windows


def _counted_over(run: Run, data: Data, iteration: Iteration | None, site: Site) -> Data:
    """The rows that the counter of a loop reaches, which are not all where it stops at, or starts from, a cut."""
    counting, state = iteration.counting if iteration else None, data.state
    if counting is None or state.granularity != "table":
        return data
    sides = []
    if counting.upper is not None:
        stop = counting.upper[0]
        rows = counting.rows or (stop.about if isinstance(stop, Unknown) else None)
        if rows is None:
            sides.append((position_cut(run, state, counting.upper, site), 0))
        elif within(rows, state.rows):
            sides += beyond(rows, state.rows)
    if counting.lower is not None:
        start = counting.lower[0]
        if isinstance(start, Unknown) and start.size and start.size.share == 1 and within(start.size.rows, state.rows):
            sides += negated(run, beyond(start.size.rows, state.rows), site)
        elif _position_key(run, state, counting.lower) in run.cuts:
            sides.append((position_cut(run, state, counting.lower, site), 1))
    return on_sides(run, data, sides) if sides else data


def windowed(run: Run, data: Data, site: Site) -> Data:
    """Overlapping windows. They may look back over a cut, so only what they predict counts as their rows."""
    pieces = []
    for piece in data.rows:
        sides = tuple((_unplaced(run, cut), side) if side and cut.at else (cut, side) for cut, side in piece.sides)
        pieces.append(Piece(piece.source, sides))
        if piece in run.trace.roles:
            run.trace.roles.setdefault(pieces[-1], run.trace.roles[piece])
    taints = frozenset(t for t in data.table.merged().taints if not isinstance(t, Future) or t.needs_time)
    state = data.state._replace(rows=frozenset(pieces), stacked=()).marked(Mark("window", site, "", run.calls))
    return Data(state, Table.single(Column(taints | {Lagged(site, run.keys)})))


def _unplaced(run: Run, cut: Cut) -> Cut:
    if cut.kind != "position" or cut.declared:
        return cut
    return run.cut(("unplaced", cut), lambda: Cut("position", cut.site, cut.family))


def _fold_of_chunks(run: Run, data: Data, index: Value, side: int, site: Site) -> Data:
    """In a loop, one of the parts is a fold, and the parts before or after it are that fold's training side."""
    whole = data.with_state(data.state._replace(batched=False, chunked=False))
    iteration = index.counts if isinstance(index, Unknown) else None
    if iteration is None:
        return some_of(whole, site)
    iteration.folds = True
    cut = run.cut(
        (data.rows, iteration), lambda: Cut("fold", site, (data.rows, iteration.loop), ("fold", iteration.number))
    )
    return on_sides(run, whole, [(cut, side)])


def one_row(run: Run, data: Data, index: Bound, site: Site) -> Data:
    """`data[i]`. Right after `data[:i]`, it is the first row beyond that cut."""
    value = index[0]
    if data.state.chunked:
        return _fold_of_chunks(run, data, value, 1, site)
    iteration = (
        value.counts if isinstance(value, Unknown) else value.state.iteration if isinstance(value, Data) else None
    )
    cut = run.cuts.get(_position_key(run, data.state, index)) if iteration else None
    row = take(on_sides(run, data, [(cut, 1)]) if cut else _counted_over(run, data, iteration, site), iteration)
    if isinstance(value, Unknown) and value.offset != 0:
        row.table = row.table.uncertain()
    return row


def negated(run: Run, sides: Sequence[Side], site: Site) -> tuple[Side, ...]:
    if len(sides) == 1 and sides[0][0].sides == 2:
        return ((sides[0][0], 1 - sides[0][1]),)
    return ((run.cut(("not", tuple(sides)), lambda: Cut("opaque", site)), 0),)


def beyond(rows: Rows, base: Rows) -> list[Side]:
    """The sides that `rows` lie on and `base` does not."""
    shared = sides_of(base)
    return [side for side in sides_of(rows) if side not in shared]
