"""Which fields a network reads of a record, such as a batch or a graph, that also carries the label."""

from __future__ import annotations

from splitlint.domain.columns import SURE, Column, Table
from splitlint.domain.data import Data
from splitlint.domain.events import Prediction
from splitlint.domain.lineage import ColumnPosition
from splitlint.domain.rows import sources
from splitlint.domain.values import Entries, Items, Value
from splitlint.flow.run import Run


def inputs_read(run: Run, prediction: Prediction) -> Data:
    """The inputs of a forward pass. A record's fields count only where `forward` joins the label to others."""
    inputs, truth = prediction.inputs, prediction.truth
    if truth is None or inputs.labels is not None or not _carries(inputs, truth):
        return inputs
    label = truth.table.merged()
    reading = next((table for table in _given_to_layers(run, prediction) if _joins_label(table, label)), None)
    return inputs.with_table(reading.tainted(inputs.taints) if reading else inputs.table.uncertain())


def is_fed_its_labels(inputs: Value | None, labels: Data | None) -> bool:
    """Whether the labels are one of several inputs, as in `fit([x, y], y)`. A loss or a decoder needs them."""
    if labels is None or not isinstance(inputs, (Items, Entries)) or not inputs.exact:
        return False
    tables = [each.table for each in inputs.contents() if isinstance(each, Data)]
    return len(tables) > 1 and any(table.columns == labels.table.columns for table in tables if table.rest is None)


def _carries(inputs: Data, truth: Data) -> bool:
    """Whether the label was picked from the very value that the network gets. A table's values are no such record."""
    is_table = all(source.kind == "table" for source in sources(inputs.rows))
    if truth.owner is not None and truth.owner.table is inputs.table:
        return True
    if _is_a_step_of(inputs, truth) and not is_table:
        return True
    if inputs.table.is_single or (is_table and inputs.state.granularity == "table"):
        return False
    label = truth.table.merged().equivalents
    is_listed = any(label <= column.equivalents for column in inputs.table.columns.values())
    return is_listed or all(isinstance(token, str) for token in label)


def _is_a_step_of(inputs: Data, truth: Data) -> bool:
    """In a batch of arrays, `batch[:, -1]` may be the last step of each sequence, which the network rebuilds."""
    places = [token for token in truth.table.merged().equivalents if isinstance(token, ColumnPosition)]
    return inputs.state.granularity == "batch" and any(map(inputs.table.holds_position, places))


def _given_to_layers(run: Run, prediction: Prediction) -> list[Table]:
    """The fields that the user's `forward` joins for each layer. Their outputs are not kept as predictions."""
    network = run.networks.get(prediction.model)
    forward = network and run.machine.user_member(network, "forward")
    if forward is None:
        return []
    trace = run.trace
    predictions, scores = len(trace.predictions), len(trace.scores)
    run.machine.invoke(forward, [prediction.inputs.copy()], prediction.at.site)
    given = [layer.inputs.table for layer in trace.predictions[predictions:]]
    del trace.predictions[predictions:], trace.scores[scores:]
    return [block for table in given if table.is_single and (block := table.merged().block)]


def _joins_label(table: Table, label: Column) -> bool:
    """A layer that gets the label alone is a decoder or an embedding, which is meant to see it."""
    holds = any(column.presence == SURE and column.equivalents & label.equivalents for column in table.columns.values())
    return holds and not table.is_single
