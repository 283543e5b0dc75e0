"""Columns that a loop copies one by one, if each passes a test that is not understood."""

from __future__ import annotations

from splitlint.domain.branches import HasColumn
from splitlint.domain.data import Data
from splitlint.domain.values import Value
from splitlint.flow.run import Run


def is_sifted(run: Run, value: Value) -> bool:
    """Whether it is a column as it was read, and the pass of a loop has come here through an undecided test.

    Unlike an option, such a test may fail for this column in every run. One that asks if the column exists does not.
    """
    if not run.iterations or not isinstance(value, Data) or value.state.granularity != "table":
        return False
    iteration, table = run.iterations[-1], value.table
    if iteration.code is None or not isinstance(table.name, str) or table.merged().made:
        return False
    return any(not isinstance(choice, HasColumn) for choice, _ in run.branch[iteration.arms :])


def as_sifted(run: Run, value: Value) -> Value:
    """A value as a list or a dict gets it. A sifted column may not be there."""
    return value.with_table(value.table.uncertain()) if isinstance(value, Data) and is_sifted(run, value) else value
