"""Which fields a network reads of a record, such as a batch or a graph, that also carries the label."""

from __future__ import annotations

from splitlint.domain.columns import SURE, Column, Table
from splitlint.domain.data import Data
from splitlint.domain.events import Prediction
from splitlint.domain.lineage import NO_TOKENS, ColumnPosition
from splitlint.domain.rows import sources
from splitlint.domain.values import Entries, Items, Value
from splitlint.flow.effects.learning.layers import own_forward
from splitlint.flow.run import Run


def inputs_read(run: Run, prediction: Prediction) -> Data:
    """The inputs of a forward pass.

    A record's fields count only where `forward` joins the label to others. The columns of a matrix count unless the
    user's `forward` hands no layer the label.
    """
    inputs = prediction.inputs
    labels = inputs.labels or prediction.truth
    if labels is None:
        return inputs
    label = labels.table.merged()
    if _may_be_a_record(inputs) or (inputs.labels is None and _carries(inputs, labels)):
        blocks = [table.merged().block for table in _given_to_layers(run, prediction) or () if table.is_single]
        reading = next((block for block in blocks if block and _joins_label(block, label)), None)
        return inputs.with_table(reading.tainted(inputs.taints) if reading else inputs.table.uncertain())
    given = _given_to_layers(run, prediction) if _holds(inputs.table, label) else None
    is_read = given is None or any(_holds(table.merged().block or table, label) for table in given)
    return inputs if is_read else inputs.with_table(inputs.table.uncertain())


def _holds(table: Table, label: Column) -> bool:
    """Whether the label is one of several columns."""
    is_listed = any(column.equivalents & label.equivalents for column in table.columns.values())
    unlisted = label.equivalents - table.dropped if table.rest else NO_TOKENS
    is_unlisted = any(table.holds_position(each) if isinstance(each, ColumnPosition) else True for each in unlisted)
    return not table.is_single and (is_listed or is_unlisted)


def is_fed_its_labels(inputs: Value | None, labels: Data | None) -> bool:
    """Whether the labels are one of several inputs, as in `fit([x, y], y)`. A loss or a decoder needs them."""
    if labels is None or not isinstance(inputs, (Items, Entries)) or not inputs.exact:
        return False
    tables = [each.table for each in inputs.contents() if isinstance(each, Data)]
    return len(tables) > 1 and any(table.columns == labels.table.columns for table in tables if table.rest is None)


def _may_be_a_record(inputs: Data) -> bool:
    """Whether it has fields that the code never lists, and nothing shows that it was read as a table or an array."""
    is_a_matrix = all(source.kind in ("table", "array") for source in sources(inputs.rows))
    return inputs.table.rest is not None and not is_a_matrix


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
    return is_listed or all(type(token) in (str, tuple) for token in label)  # names, known or not


def _is_a_step_of(inputs: Data, truth: Data) -> bool:
    """In a batch of arrays, `batch[:, -1]` may be the last step of each sequence, which the network rebuilds."""
    places = [token for token in truth.table.merged().equivalents if isinstance(token, ColumnPosition)]
    return inputs.state.granularity == "batch" and any(map(inputs.table.holds_position, places))


def _given_to_layers(run: Run, prediction: Prediction) -> list[Table] | None:
    """What the user's `forward`, if there is one, gives each layer. Their outputs are not kept as predictions."""
    forward = own_forward(run, prediction.model)
    if forward is None:
        return None
    trace = run.trace
    predictions, scores = len(trace.predictions), len(trace.scores)
    run.machine.invoke(forward, [prediction.inputs.copy()], prediction.at.site)
    given = [layer.inputs.table for layer in trace.predictions[predictions:]]
    del trace.predictions[predictions:], trace.scores[scores:]
    return given


def _joins_label(table: Table, label: Column) -> bool:
    """A layer that gets the label alone is a decoder or an embedding, which is meant to see it."""
    holds = any(column.presence == SURE and column.equivalents & label.equivalents for column in table.columns.values())
    return holds and not table.is_single
