"""Steps that may leave rows out without a cut: a `zip`, an array of a fixed size, and blanking with a later `dropna`.

The rows stay as they are, and only remember the step, so that a rule can doubt an overlap.
"""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.objects import External
from splitlint.domain.rows import sources, within
from splitlint.domain.site import Site
from splitlint.domain.values import Const, Counting, Value
from splitlint.flow.run import Run


def to_the_shortest(values: list[Value], site: Site) -> list[Value]:
    """The arguments of a `zip`, which ends with the shortest of them."""
    return [
        _stopped(value, site)
        if isinstance(value, Data) and any(_may_be_shorter(each, value) for each in values)
        else value
        for value in values
    ]


def _may_be_shorter(value: Value, data: Data) -> bool:
    if isinstance(value, Counting):
        return value.upper is not None and value.rows != data.rows
    return isinstance(value, Data) and value.rows != data.rows and within(value.rows, data.rows)


def as_far_as_it_fits(row: Data, array: Data, site: Site) -> Data:
    """A row that a loop writes into an array, which may have no room for all unless it was sized by them."""
    return row if row.state.granularity == "table" or array.rows == row.rows else _stopped(row, site)


def _stopped(data: Data, site: Site) -> Data:
    stopped = data.copy()
    stopped.state = data.state._replace(stopped_at=site)
    return stopped


def is_missing(value: Value) -> bool:
    """Whether a value is `None`, NaN or the like."""
    if isinstance(value, External):
        return value.name.endswith((".NA", ".NaT"))
    return isinstance(value, Const) and not value.soft and (value.value is None or value.value != value.value)


def note_blanking(run: Run, values: list[Value]) -> None:
    """Some rows of the data among the values get a missing value."""
    run.trace.sides.blanked.update(piece.source for each in values if isinstance(each, Data) for piece in each.rows)


def without_blanked(run: Run, data: Data, site: Site) -> Data:
    """Data as it goes through a filter on missing values."""
    if run.trace.sides.blanked.isdisjoint(sources(data.rows)):
        return data
    return data.with_state(data.state._replace(thinned_at=site))
