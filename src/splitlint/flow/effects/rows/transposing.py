"""Swapping rows and columns.

The columns of a table become the rows of another source, so that what is learned along one axis never meets a split
along the other.
"""

from __future__ import annotations

from splitlint.domain.columns import SURE
from splitlint.domain.data import Data
from splitlint.domain.rows import Rows, cuts_of, sources
from splitlint.domain.site import Site
from splitlint.domain.taints import CLEAN, Future, Influence, Lagged, Mark, Taints, pick
from splitlint.domain.values import Items, Value, number_of
from splitlint.flow.effects.rows.aligning import having_seen
from splitlint.flow.effects.rows.enclosing import opened_up
from splitlint.flow.effects.rows.sliding import as_columns
from splitlint.flow.run import Run


def transposed(run: Run, data: Data, site: Site) -> Data:
    """`data.T`. Where it is not sure that the rows were along the first axis, they stay its rows."""
    if data.content == "components":
        return data.with_table(data.table)
    data = opened_up(run, data)
    data = as_columns(data) if data.state.granularity == "table" else data
    if restored := upright(run, data):
        return _without_work_across_columns(restored, site)
    if not _is_whole_matrix(data):
        run.turned[site] = not run.turned.get(data.state.flipped_at)
        result = data.copy()
        result.state = data.state._replace(flipped_at=site).unmarked(_may_list_columns)
        return result
    result = _columns_as_rows(run, data.rows, site)
    run.transposed[sources(result.rows)] = data.state
    are_series = bool(data.state.time or pick(data.taints, Lagged))
    return Data(result.state._replace(library=data.state.library, sequences=are_series), data.table)


def _without_work_across_columns(data: Data, site: Site) -> Data:
    """In `X.T.rolling(5).mean().T`, the window stays within each row."""
    across = {each for each in data.taints if isinstance(each, (Lagged, Future)) and site.holds(each.site)}
    return data.with_table(data.table.map(lambda c: c._replace(taints=c.taints - across))) if across else data


def _may_list_columns(mark: Mark) -> bool:
    """What a loop lists or a call stacks is no copy of a row, if it is then transposed."""
    return mark.kind == "copy"


def with_axes_moved(run: Run, data: Data, given: list[Value], site: Site) -> Data:
    """`swapaxes(a, b)`, or `permute` with all the axes in their new order."""
    axes = [number_of(axis) for each in given for axis in (each.items if isinstance(each, Items) else [each])]
    keeps_the_first = axes[:1] == [0] if len(axes) != 2 else all(axes)
    if keeps_the_first or data.state.granularity != "table":
        return data
    return as_columns(opened_up(run, data).with_state(data.state.unmarked(_may_list_columns)))


def upright(run: Run, data: Data) -> Data | None:
    """Transposed data as it was before. `None` if it is not transposed, or has since been split."""
    before = run.transposed.get(sources(data.rows)) if run.transposed else None
    return Data(before, data.table) if before and data.state.granularity == "table" and not _is_split(data) else None


def across_columns(run: Run, data: Data, site: Site, text: str, axis: float | None) -> Taints:
    """The influence of a statistic of each row of a file, which matters if its columns turn out to be the samples.

    They are the samples where the data has been transposed.
    """
    if run.transposed and (before := upright(run, data.with_state(data.state._replace(granularity="table")))):
        return frozenset((Influence(run.learn("statistic", site, before, site.quote, text)),))
    if data.table.columns or data.table.dropped or data.content or not _is_whole_matrix(data):
        return CLEAN
    learning = run.learn("statistic", site, _columns_as_rows(run, data.rows, site), site.quote, text)
    run.later_axes[learning] = axis
    return frozenset((Influence(learning),))


def with_rows_along(run: Run, data: Data, axis: int) -> Data:
    """An array whose rows turn out to lie along a later axis. A statistic along that axis has seen them all."""
    along = [each.learning for each in pick(data.taints, Influence) if run.later_axes.get(each.learning) == axis]
    return having_seen(opened_up(run, data), dict.fromkeys(along, data.rows))


def is_turned_for(run: Run, step: Site, data: Data) -> bool:
    """Whether a side of a split is transposed for a step, as in `scale(X_test.T)`, which works within each row."""
    flipped_at = data.state.flipped_at
    if flipped_at is None or not run.turned.get(flipped_at):
        return False
    is_a_side = _is_split(data) or run.trace.role(data.rows) is not None
    return any(cut.declared for cut in cuts_of(data.rows)) or (is_a_side and step.holds(flipped_at))


def _columns_as_rows(run: Run, rows: Rows, site: Site) -> Data:
    return run.fresh("", "table", site, key=("transposed", sources(rows)))


def _is_whole_matrix(data: Data) -> bool:
    table = data.table
    has_columns = table.is_listed or (table.rest is not None and table.rest.presence == SURE)
    is_measured = data.state.granularity == "table" and not data.tentative and not data.is_summary
    return has_columns and is_measured and not _is_split(data)


def _is_split(data: Data) -> bool:
    return any(cut.declared or cut.kind == "position" for piece in data.rows for cut, _ in piece.sides)
