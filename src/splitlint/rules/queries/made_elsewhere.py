"""Inputs that a model reads by name from rows whose making was not followed, and that other code makes from the label.

The table may have come through a database, a feature store, a path that is given at run time, or a parameter.
"""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy

from splitlint.domain.columns import Table
from splitlint.domain.data import Data
from splitlint.domain.events import Training
from splitlint.domain.rows import sources
from splitlint.domain.taints import Future, Lagged, only
from splitlint.domain.trace import Trace
from splitlint.guesses.columns import shifts_rows
from splitlint.rules.queries.shared import are_drawn
from splitlint.rules.queries.target import Giveaway, Inputs, of_label, takers


def giveaways_made_elsewhere(trace: Trace) -> Iterator[Giveaway]:
    """All the code that makes a column must agree, and none may shift the label."""
    for training in takers(trace):
        labels = training.labels
        label = labels.table.merged().read_as if labels and labels.table.is_single else None
        if label is None or labels is None or labels.rows != training.inputs.rows:
            continue
        is_merged = not trace.merged.isdisjoint(sources(labels.rows))  # its columns may be those of other rows
        inputs = () if is_merged else _names_read(training, label)
        tables = trace.tables_with(inputs, label) if inputs else ()
        if not tables or any(shifts_rows(gap.subject) for gap in trace.gaps if gap.reason == "call"):
            continue
        if any(only(data.table.get(label).taints, Future, Lagged) for _, data in tables):
            continue
        for name in inputs:
            found = [_from_the_label(training, data, name, label) for own, data in tables if own == name]
            if found and found[0] and all(found):
                yield found[0]


def _names_read(training: Training, label: str) -> tuple[str, ...]:
    """The inputs that the code names, but does not compute. A table that a library bundles has none of the project."""
    if any(source.kind in ("dataset", "range") for source in sources(training.inputs.rows)):
        return ()
    named = {name for column in Inputs(training).listed.values() if (name := column.read_as)}
    return tuple(sorted(named - {label}))


def _from_the_label(training: Training, table: Data, name: str, label: str) -> Giveaway | None:
    if are_drawn(table.rows):
        return None
    answer = table.table.columns.get(label) or Table.unknown().get(label)
    fed = copy(training)
    fed.inputs, fed.labels = table.with_table(table.table.select([name])), table.with_column(answer, label)
    found = of_label(fed, Inputs(fed), label, answer)
    giveaway = next((each for each in found if each.kind in ("derived", "sibling")), None)
    return giveaway and giveaway._replace(training=training, is_linked_by_name=True)
