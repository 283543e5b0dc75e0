"""Columns that a model reads by name from rows whose making was not followed, and that other code of the project makes.

The table may have come through a database, a feature store, a path that is given at run time, or a parameter.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import copy

from splitlint.domain.columns import Column, Table
from splitlint.domain.data import Data
from splitlint.domain.events import Training
from splitlint.domain.rows import sources
from splitlint.domain.taints import Future, Lagged, only
from splitlint.domain.trace import Trace
from splitlint.guesses.columns import shifts_rows
from splitlint.rules.queries.shared import are_drawn
from splitlint.rules.queries.target import Giveaway, Inputs, of_label, takers

Made = Sequence[tuple[str, Data]]
"""The tables in which other code leaves a column, each with that column's name."""


def giveaways_made_elsewhere(trace: Trace) -> Iterator[Giveaway]:
    """All the code that makes a column must agree, and none may shift the label."""
    for training in takers(trace):
        label = _label_read(trace, training)
        inputs = _names_read(training, label) if label else ()
        made = trace.tables_with(inputs, label) if label and inputs else ()
        if label is None or not made or any(shifts_rows(gap.subject) for gap in trace.gaps if gap.reason == "call"):
            continue
        if not any(only(data.table.get(label).taints, Future, Lagged) or are_drawn(data.rows) for _, data in made):
            yield from _agreed(training, made, inputs, label)


def _label_read(trace: Trace, training: Training) -> str | None:
    """Where another table was merged in, the columns of the label and the inputs may be those of different rows."""
    labels = training.labels
    if labels is None or not labels.table.is_single or labels.rows != training.inputs.rows:
        return None
    is_apart = any(each.kind in ("dataset", "range") or each in trace.merged for each in sources(labels.rows))
    return None if is_apart else labels.table.merged().read_as


def _names_read(training: Training, label: str) -> tuple[str, ...]:
    """The inputs that the code names, but does not compute."""
    named = {name for column in Inputs(training).listed.values() if (name := column.read_as)}
    return tuple(sorted(named - {label}))


def _agreed(training: Training, made: Made, inputs: tuple[str, ...], label: str) -> Iterator[Giveaway]:
    """Each input that is made from the label, and the label if it is a formula of the inputs."""
    for name in (*inputs, label):
        taken, kinds = (inputs, ("formula",)) if name == label else ((name,), ("derived", "sibling"))
        found = [_first(training, data, taken, label, kinds) for own, data in made if own == name]
        if found and found[0] and all(found):
            yield found[0]


def _first(
    training: Training, table: Data, inputs: tuple[str, ...], label: str, kinds: tuple[str, ...]
) -> Giveaway | None:
    """What the training would give away if it were on this table."""

    def column(name: str) -> Column:
        return table.table.columns.get(name) or Table.unknown().get(name)

    fed = copy(training)
    fed.inputs, fed.labels = table.with_table(Table({name: column(name) for name in inputs})), None
    giveaway = next((each for each in of_label(fed, Inputs(fed), label, column(label)) if each.kind in kinds), None)
    return giveaway and giveaway._replace(training=training, is_linked_by_name=True)
