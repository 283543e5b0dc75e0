"""Inputs that were lost from sight have the rows of the labels that they meet."""

from __future__ import annotations

from splitlint.domain.columns import Column, Table
from splitlint.domain.data import Data
from splitlint.domain.rows import cuts_of, ordered, sources
from splitlint.flow.run import Run


def with_rows_of_labels(run: Run, inputs: Data, labels: Data | None) -> Data | None:
    """The inputs on the side of a split that their labels show. How they were made stays a gap."""
    if labels is None or not inputs.tentative or inputs.taints or inputs.state.marks or labels.content:
        return None
    if any(source.kind != "unknown" for source in sources(inputs.rows)) or sources(inputs.rows) & sources(labels.rows):
        return None
    is_a_side = any(cut.declared or run.trace.role(labels.rows) for cut in cuts_of(labels.rows))
    if not is_a_side or run.trace.role(inputs.rows):
        return None
    run.gap("origin", ordered(inputs.rows)[0].source.site, "", labels.rows)
    return Data(labels.state, Table.single(Column()))
