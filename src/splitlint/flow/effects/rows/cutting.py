"""Taking the rows on some sides of cuts, as parts, or as windows."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from splitlint.domain.columns import Column, Table
from splitlint.domain.data import Data, RowState, Stacked
from splitlint.domain.events import Split
from splitlint.domain.rows import Cut, CutKind, Piece, Side, narrow, sides_of
from splitlint.domain.site import Site
from splitlint.domain.taints import CLEAN, Future, Lagged, Mark, Taint, Taints
from splitlint.domain.values import Value
from splitlint.flow.run import Run

Bound = tuple[Value, Site]


def on_sides(run: Run, data: Data, sides: Sequence[Side]) -> Data:
    """The rows on these sides. Each partition made by hand is noted, since a model may show it to be a split."""
    for cut, side in sides:
        if not cut.declared and cut.kind not in ("filter", "opaque") and cut not in run.trace.partitions:
            split = Split(run.moment(cut.site), cut, [data.copy()], data.rows, run.trace.name(data.rows) or "the data")
            split.random = cut.kind == "random" or cut.shuffle is not None
            split.folds = cut.kind == "fold"
            run.trace.partitions[cut] = split
        if cut.turn is not None:
            _note_left_out(run, cut, side)
    state, rows = data.state, narrow(data.rows, sides)
    run.trace.sides.taken[rows] = run.time
    run.trace.sides.cut_up.add(state.served_as)
    return data.with_state(state._replace(rows=rows, stacked=_still_stacked(state, sides), reindexed=False))


def _note_left_out(run: Run, cut: Cut, side: int) -> None:
    """A loop that takes all the rows but those with its own value, as `X[subjects != subject]` does, makes folds."""
    for iteration in run.iterations:
        iteration.folds |= not side and cut.turn == (iteration.loop, iteration.number)


def _still_stacked(state: RowState, sides: Sequence[Side]) -> tuple[Stacked, ...]:
    if any(cut.declared or cut.kind == "position" for cut, _ in sides):
        return ()
    return tuple(part._replace(rows=narrow(part.rows, sides)) for part in state.stacked)


def some_of(data: Data, site: Site, kind: CutKind = "opaque") -> Data:
    state = data.state
    return data.with_state(state._replace(rows=narrow(state.rows, [(Cut(kind, site), 0)]), stacked=()))


def part_of(run: Run, data: Data, name: Hashable, site: Site) -> Data:
    """The rows that a key or index picks. The same `name` picks the same part."""
    return on_sides(run, data, [(run.cut(("part", data.rows, name), lambda: Cut("part", site)), 1)])


def as_fold(run: Run, batch: Data) -> Data:
    """The slice of this pass of a loop, where the code takes it away from the rest and so shows it to be a fold."""
    state = batch.state
    sides = state.iteration.slices.get(state.rows) if state.iteration and state.granularity == "batch" else None
    if sides is None or state.iteration is None:
        return batch
    state.iteration.folds = True
    return on_sides(run, batch.with_state(state._replace(granularity="table", iteration=None)), sides)


def unfollowed_part(run: Run, data: Data, name: Hashable, site: Site) -> Data:
    """The part that an index which is not understood picks."""
    part = part_of(run, data, name, site)
    if not data.tentative:
        run.gap("index", site, site.quote, part.rows)
    return part


def windowed(run: Run, data: Data, site: Site) -> Data:
    """Overlapping windows. They may look back over a cut, so only what they predict counts as their rows."""
    pieces = []
    for piece in data.rows:
        pieces.append(_without_exact_start(run, piece))
        if piece in run.trace.roles:
            run.trace.roles.setdefault(pieces[-1], run.trace.roles[piece])
    taints = frozenset(map(_in_window, data.table.merged().taints))
    state = data.state._replace(rows=frozenset(pieces), stacked=()).marked(Mark("window", site, "", run.calls))
    is_within_a_row = state.granularity in ("row", "part")  # which says nothing of the order of the rows
    lag: Taints = CLEAN if is_within_a_row else frozenset((Lagged(site, run.keys),))
    if any(side and cut.kind == "random" for cut, side in sides_of(data.rows)):  # they span what a draw has parted
        run.note_series(data, lag)
    return Data(state, Table.single(Column(taints | lag)))


def _in_window(taint: Taint) -> Taint:
    return taint._replace(in_window=True) if isinstance(taint, Future) and not taint.is_centred else taint


def _without_exact_start(run: Run, piece: Piece) -> Piece:
    """The piece, where the last slice that made it starts at some position that is not known."""
    last = next((cut.family for cut, _ in reversed(piece.sides) if cut.kind in ("position", "order")), None)

    def loosened(cut: Cut) -> Cut:
        if cut.kind != "position" or cut.declared or cut.family != last or not (cut.at or cut.position):
            return cut
        if (cut, 0) in piece.sides:  # two bounds were taken for one, which must stay in sight
            return cut
        return run.cut(("unplaced", cut), lambda: Cut("position", cut.site, cut.family))

    return Piece(piece.source, tuple((loosened(cut) if side else cut, side) for cut, side in piece.sides))


def negated(run: Run, sides: Sequence[Side], site: Site) -> tuple[Side, ...]:
    if len(sides) == 1 and sides[0][0].sides == 2:
        return ((sides[0][0], 1 - sides[0][1]),)
    return ((run.cut(("not", tuple(sides)), lambda: Cut("opaque", site)), 0),)
