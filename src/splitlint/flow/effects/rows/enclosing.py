"""A table that a loop prepares by itself and keeps as one example, such as a window, a trial or a recording.

What was learned from that table lies within one row of the array that the examples make, and so crosses no split of
it. It has seen the rows again once the examples are put end to end, or their own first axis becomes that of the rows.
"""

from __future__ import annotations

from copy import copy

from splitlint.domain.data import Data
from splitlint.domain.rows import sources, within
from splitlint.domain.taints import Influence, Learning, pick
from splitlint.flow.effects.rows.aligning import with_learnings
from splitlint.flow.run import Run


def note_example(run: Run, item: Data, holder: int) -> None:
    """A table goes whole into a list or an array. `holder` is the serial of that, which must outlive the pass."""
    iteration, granularity = run.iterations[-1], item.state.granularity
    if not iteration.symbolic or iteration.folds or holder > iteration.serial or granularity in ("row", "part"):
        return
    for learning in _learnings(item):
        is_read_for_it = all(source.loaded_in is iteration for source in sources(learning.rows))
        if iteration in learning.iterations and (is_read_for_it or within(learning.rows, item.rows)):
            enclosed = run.enclosed[learning, item.rows, granularity] = copy(learning)
            enclosed.rows = run.fresh("", "table", learning.site).rows
            run.before_enclosing[enclosed] = learning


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
