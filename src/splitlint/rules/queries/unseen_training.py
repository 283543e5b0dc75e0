"""Inputs and labels that are made ready for a model whose training is not seen."""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.data import Data
from splitlint.domain.events import Moment, Training
from splitlint.domain.models import Estimator
from splitlint.domain.rows import Rows, cuts_of, overlaps, sides_of, sources
from splitlint.domain.trace import Trace
from splitlint.rules.queries.shared import once


@once
def unseen_trainings(trace: Trace) -> list[Training]:
    """Those that a dict or a variable names, or that a split parts, where no training in sight is on their rows.

    One has no labels unless its inputs are known to be apart from them.
    """
    modelled = {source for training in trace.trainings for source in sources(training.inputs.rows)}
    return [pair for pair in (*trace.pairs, *_of_sides(trace)) if modelled.isdisjoint(sources(pair.inputs.rows))]


def is_parted_from(inputs: Data, labels: Data | None) -> bool:
    """Whether the code took the label out of a table, or listed other columns, and so is done choosing its inputs."""
    table, name = inputs.table, labels.table.name if labels else None
    return isinstance(name, str) and (name in table.dropped or (table.is_listed and name not in table.columns))


def _of_sides(trace: Trace) -> Iterator[Training]:
    """What is last called the training inputs says more than what went into the split."""
    named = {cut for rows in trace.named_inputs for cut in cuts_of(rows)}
    for rows, (name, inputs) in trace.named_inputs.items():
        for cut in cuts_of(rows)[-1:]:
            labels = trace.named_labels.get(rows)
            yield _training(trace, Moment(cut.site, 0, (), (), ()), inputs, labels, name)
    for side in trace.sides.named:
        rows = side.data.rows
        if side.role == "train" and rows not in trace.named_inputs and _is_a_first_period(rows):
            yield _training(trace, side.at, side.data, None, side.name)
    for split in trace.splits:
        if len(split.inputs) == 2 and split.cut not in named:
            yield _training(trace, split.at, split.inputs[0], split.inputs[1], split.subject)


def _is_a_first_period(rows: Rows) -> bool:
    return any(cut.kind in ("position", "order") and not side for cut, side in sides_of(rows)[-1:])


def _training(trace: Trace, at: Moment, inputs: Data, labels: Data | None, name: str) -> Training:
    """Columns that are dropped from these rows on the way to the model are no inputs."""
    labels = labels if is_parted_from(inputs, labels) else None
    if dropped := [key for drop in trace.drops if overlaps(drop.rows, inputs.rows) for key in drop.names]:
        inputs = inputs.with_table(inputs.table.drop(dropped))
    return Training(at, Estimator("", "duck", at.site), inputs, labels, "", name)
