"""Inputs and labels that are made ready for a model whose training is not seen."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.events import Split, Training
from splitlint.domain.models import Estimator
from splitlint.domain.rows import sources
from splitlint.domain.trace import Trace
from splitlint.rules.queries.shared import once


@once
def unseen_trainings(trace: Trace) -> list[Training]:
    """Those that a dict names or a split parts, where no training in sight is on their rows."""
    modelled = {source for training in trace.trainings for source in sources(training.inputs.rows)}
    pairs = [*trace.pairs, *(_training_after(split) for split in trace.splits if _parts_a_pair(split))]
    return [pair for pair in pairs if modelled.isdisjoint(sources(pair.inputs.rows))]


def is_parted_from(inputs: Data, labels: Data | None) -> bool:
    """Whether the code took the label out of a table, or listed other columns, and so is done choosing its inputs."""
    table, name = inputs.table, labels.table.name if labels else None
    return isinstance(name, str) and (name in table.dropped or (table.is_listed and name not in table.columns))


def _parts_a_pair(split: Split) -> bool:
    return len(split.inputs) == 2 and is_parted_from(*split.inputs)


def _training_after(split: Split) -> Training:
    inputs, labels = split.inputs
    return Training(split.at, Estimator("", "duck", split.at.site), inputs, labels, "", split.subject)
