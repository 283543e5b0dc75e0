"""Values that tests on a row decide, as in `[1 if score > 6 else 0 for score in df["score"]]`."""

from __future__ import annotations

from functools import reduce

from splitlint.domain.alternatives import possible_values
from splitlint.domain.columns import Column, Table, combine
from splitlint.domain.data import Data
from splitlint.domain.events import Prediction
from splitlint.domain.site import Site
from splitlint.domain.taints import pick
from splitlint.domain.values import Const, Iteration, Unknown, Value
from splitlint.flow.run import Run


def note_test(run: Run, tested: Value) -> None:
    """Remember a value of the current row that is compared with something fixed, or with another value of that row."""
    if not isinstance(tested, Data) or tested.tentative or tested.state.granularity != "row":
        return
    iteration = tested.state.iteration
    if iteration is not None and iteration in run.iterations and not pick(tested.taints, Prediction):
        run.row_tests.setdefault(iteration, []).append(tested)


def is_one_of_constants(value: Value) -> bool:
    return all(
        isinstance(each, Const) or (isinstance(each, Unknown) and each.enumerated) for each in possible_values(value)
    )


def outcome_of_tests(run: Run, iteration: Iteration, site: Site) -> Column | None:
    """What the tests of one pass determine."""
    columns = [test.table.merged() for test in run.row_tests.get(iteration, ())]
    return combine(columns, site, exact=True, step=site) if columns else None


def of_listed_rows(rows: list[Data]) -> Table:
    """The columns of a list that was filled row by row. They keep their lineage if each item is of one row."""
    if len(rows) == 1 and rows[0].state.granularity == "row" and rows[0].table.rest is not None:
        return rows[0].table
    columns = [row.table.merged() for row in rows]
    if all(row.table.is_single and row.state.granularity == "row" and row.rows == rows[0].rows for row in rows):
        made = next((column.made for column in columns if column.made), None)
        return Table.single(combine(columns, made, exact=True), rows[0].table.name if len(rows) == 1 else None)
    taints = combine(columns, None, exact=False).taints
    are_batches = len(rows) > 1 and all(row.state.granularity == "batch" for row in rows)
    return Table.single(
        Column(taints, block=reduce(Table.beside, [row.table for row in rows]) if are_batches else None)
    )


def _is_chosen_by_an_arm(run: Run, iteration: Iteration, value: Const, site: Site) -> bool:
    """Whether an arm of this pass keeps a class. A number that the statement does not spell out may be a count."""
    is_written_here = value.site is not None and site.holds(value.site)
    return len(run.branch) > iteration.arms and (is_written_here or isinstance(value.value, str))


def decided(run: Run, value: Value, site: Site) -> Value:
    """A constant that is kept in a loop over rows, as a value of the row if tests on that row chose it."""
    iteration = run.iterations[-1] if run.iterations else None
    if iteration is None or iteration not in run.row_tests or not is_one_of_constants(value):
        return value
    column = outcome_of_tests(run, iteration, site)
    is_chosen = not isinstance(value, Const) or _is_chosen_by_an_arm(run, iteration, value, site)
    if column is None or not column.equivalents or not is_chosen:
        return value
    return run.row_tests[iteration][-1].with_column(column)
