"""A table that a loop prepares by itself and keeps as one example, such as a window, a trial or a recording.

What was learned from that table lies within one row of the array that the examples make, and so crosses no split of
it. It has seen the rows again once the examples are put end to end, or their own first axis becomes that of the rows.
"""

from __future__ import annotations

from copy import copy

from splitlint.domain.data import Data
from splitlint.domain.rows import beyond, cuts_of, sides_of, sources, within
from splitlint.domain.taints import Influence, Learning, pick
from splitlint.flow.effects.rows.aligning import with_learnings
from splitlint.flow.run import Run
from splitlint.guesses.names import is_time


def note_example(run: Run, item: Data, holder: int) -> None:
    """A table goes whole into a list or an array. `holder` is the serial of that, which must outlive the pass."""
    iteration, granularity = run.iterations[-1], item.state.granularity
    is_whole = granularity in ("table", "batch") or _sums_up_its_table(run, item)
    if not iteration.symbolic or iteration.folds or holder > iteration.serial or not is_whole:
        return
    for learning in _learnings(item):
        is_a_later_part = any(cut.kind == "position" and side for cut, side in beyond(item.rows, learning.rows))
        is_read_for_it = all(source.loaded_in is iteration for source in sources(learning.rows)) and not is_a_later_part
        if iteration in learning.iterations and (is_read_for_it or within(learning.rows, item.rows)):
            enclosed = run.enclosed[learning, item.rows, granularity] = copy(learning)
            enclosed.rows = run.fresh("", "table", learning.site).rows
            run.before_enclosing[enclosed] = learning


def as_record(run: Run, row: Data) -> Data:
    """The record of one file or group is no moment of a series, whichever order the rows that it sums up had."""
    keys = [cut.column for cut in cuts_of(row.rows) if cut.column]
    is_of_a_period = any(
        is_time(name) for key in keys for name in (key if isinstance(key, tuple) else [key]) if isinstance(name, str)
    )
    if is_of_a_period or not _sums_up_its_table(run, row):
        return row
    return row.with_state(row.state._replace(sequences=True, time=None))


def _sums_up_its_table(run: Run, row: Data) -> bool:
    """Whether a value such as `table.iloc[0]` stands for the one file or group that this pass is for."""
    iteration = run.iterations[-1]
    if row.state.granularity != "row" or row.state.iteration is not None or iteration.code is None:
        return False
    groups = (
        cut for cut, side in sides_of(row.rows) if cut.column and (cut.kind, side) in (("filter", 0), ("equal", 1))
    )
    is_a_group = any(iteration.code.whole.holds(cut.site) for cut in groups)
    return is_a_group or all(source.loaded_in is iteration for source in sources(row.rows))


def as_example(run: Run, item: Data) -> Data:
    """One of the tables of a list, as a row of the array that is made of that list."""
    keys = [(each, item.rows, item.state.granularity) for each in _learnings(item)] if run.enclosed else []
    return with_learnings(item, {key[0]: run.enclosed[key] for key in keys if key in run.enclosed})


def opened_up(run: Run, array: Data) -> Data:
    """An array whose rows are now those of its examples."""
    before = run.before_enclosing
    return (
        with_learnings(array, {each: before[each] for each in _learnings(array) if each in before}) if before else array
    )


def _learnings(data: Data) -> set[Learning]:
    return {each.learning for each in pick(data.taints, Influence)}
