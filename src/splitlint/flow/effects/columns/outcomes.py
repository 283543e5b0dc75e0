"""Values that tests on a row decide, as in `[1 if score > 6 else 0 for score in df["score"]]`."""

from __future__ import annotations

from collections.abc import Hashable
from copy import copy
from functools import reduce

from splitlint.domain.alternatives import possible_values
from splitlint.domain.columns import Column, Table, combine
from splitlint.domain.data import Data
from splitlint.domain.events import Prediction
from splitlint.domain.lineage import TALLY, root
from splitlint.domain.site import Site
from splitlint.domain.taints import pick
from splitlint.domain.values import Const, Entries, Iteration, Unknown, Value
from splitlint.flow.run import Run

MIN_TERMS = 4  # of fewer columns that a function tests, all but one may only be checked for bad values


def note_test(run: Run, tested: Value) -> None:
    """Remember a value of the current row that is compared with something fixed, or with another value of that row."""
    if not isinstance(tested, Data) or tested.state.granularity != "row" or not _is_surely_a_row(tested):
        return
    iteration = tested.state.iteration
    if iteration is not None and iteration in run.iterations and not pick(tested.taints, Prediction):
        run.row_tests.setdefault(iteration, []).append(tested)


def _is_surely_a_row(row: Data) -> bool:
    """An item of something that may be data is a row once a field of it is read by name."""
    return not row.tentative or any(isinstance(parent, str) for parent in row.table.merged().parents)


def is_one_of_constants(value: Value) -> bool:
    return all(
        isinstance(each, Const) or (isinstance(each, Unknown) and each.enumerated) for each in possible_values(value)
    )


def outcome_of_tests(run: Run, iteration: Iteration, site: Site, *, may_filter: bool = False) -> Column | None:
    """What the tests of one pass determine. In a loop, some of them may only filter the rows."""
    columns = [test.table.merged() for test in run.row_tests.get(iteration, ())]
    are_terms = not may_filter and len({root(column.equivalents) for column in columns}) >= MIN_TERMS
    return combine(columns, site, exact=True, step=(TALLY, site) if are_terms else site) if columns else None


def of_listed_rows(rows: list[Data]) -> Table:
    """The columns of a list that was filled row by row. They keep their lineage if each item is of one row."""
    if len(rows) == 1 and rows[0].state.granularity == "row" and _has_fields(rows[0]):
        return rows[0].table
    columns = [row.table.merged() for row in rows]
    if all(row.table.is_single and row.state.granularity == "row" and row.rows == rows[0].rows for row in rows):
        made = next((column.made for column in columns if column.made), None)
        return Table.single(combine(columns, made, exact=True), rows[0].table.name if len(rows) == 1 else None)
    taints = combine(columns, None, exact=False).taints
    are_batches = len(rows) > 1 and all(row.state.granularity == "batch" for row in rows)
    block = reduce(Table.beside, [row.table for row in rows]) if are_batches else None
    reach = rows[0].table.reach if len(rows) == 1 else ()
    return Table.single(Column(taints, made=columns[0].made if reach else None, block=block, reach=reach))


def _has_fields(row: Data) -> bool:
    """Whether it is a row of a table, or was listed field by field. Anything else may be a table of its own."""
    is_listed = row.is_list or any(isinstance(key, int) for key in row.table.columns)
    return row.table.rest is not None or (is_listed and not row.table.is_single)


def of_fields(fields: list[Data | None]) -> Table | None:
    """The columns of a list such as `[row["age"], row["bmi"]]`, if it holds values of one row. `None` is any other."""
    known = [field for field in fields if field is not None]
    if len(known) < 2 or not all(_is_a_field_of(known[0], field) for field in known):
        return None
    columns: dict[Hashable, Column] = {}
    for at, field in enumerate(fields):
        column = field.table.merged() if field else Column()
        name = root(column.equivalents)
        columns[name if isinstance(name, str) and not column.made and name not in columns else at] = column
    return Table(columns)


def _is_a_field_of(row: Data, field: Data) -> bool:
    is_of_the_row = field.state.granularity == "row" and field.rows == row.rows
    return is_of_the_row and field.table.is_single and isinstance(field.table.name, str)


def _is_chosen_by_an_arm(run: Run, iteration: Iteration, value: Const, site: Site) -> bool:
    """Whether an arm of this pass keeps a class. A number that the statement does not spell out may be a count."""
    is_written_here = value.site is not None and site.holds(value.site)
    return len(run.branch) > iteration.arms and (is_written_here or isinstance(value.value, str))


def _with_decided_field(run: Run, record: Entries, site: Site) -> Entries:
    """If tests chose just one field of a record, it may be a label. It is not known to come from each of them."""
    chosen = [
        key for key, field in record.entries.items() if not isinstance(field, Const) and is_one_of_constants(field)
    ]
    field = decided(run, record.entries[chosen[0]], site) if len(chosen) == 1 else None
    if not isinstance(field, Data):
        return record
    column, changed = field.table.merged(), copy(record)
    changed.entries = {**record.entries, chosen[0]: field.with_column(column._replace(parents=column.equivalents))}
    return changed


def decided(run: Run, value: Value, site: Site) -> Value:
    """A constant that is kept in a loop over rows, as a value of the row if tests on that row chose it."""
    iteration = run.iterations[-1] if run.iterations else None
    if isinstance(value, Entries) and iteration in run.row_tests:
        return _with_decided_field(run, value, site)
    if iteration is None or iteration not in run.row_tests or not is_one_of_constants(value):
        return value
    column = outcome_of_tests(run, iteration, site, may_filter=True)
    is_chosen = not isinstance(value, Const) or _is_chosen_by_an_arm(run, iteration, value, site)
    if column is None or not column.equivalents or not is_chosen:
        return value
    return run.row_tests[iteration][-1].with_column(column)
