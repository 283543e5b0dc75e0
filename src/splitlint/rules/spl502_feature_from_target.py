"""An input is computed from the label of the same row, or the label is a formula of the inputs.

A ratio with the label, a rolling mean that includes the current row, or a label that is only a comparison of two
inputs lets the model work the answer out instead of predicting it.

Leave those inputs out, or compute them from earlier rows only, for example with `shift(1)`.

A column that only knowledge of the field shows to be a proxy for the label cannot be seen in code.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.taints import Read, pick
from splitlint.domain.trace import Trace
from splitlint.findings import Leak
from splitlint.rules.queries.shared import code, file_steps, step
from splitlint.rules.queries.target import giveaways
from splitlint.rules.rule import Rule


def query(trace: Trace) -> Iterator[Leak]:
    for kind, training, label, columns, made in giveaways(trace):
        if kind != "label":
            site, inputs = made or training.at.site, " and ".join(columns)
            name = f"the label `{label}`" if label else "the label"
            if kind == "derived":
                message = (
                    f"{inputs} is computed from {name} of the same row, and is an input of {code(training.subject)}"
                )
                advice = f"leave {inputs} out of the inputs, or compute it from earlier rows only"
            else:
                message = f"{name} is a formula of {inputs}, which {code(training.subject)} gets as input"
                advice = f"leave {inputs} out of the inputs"
            answers = training.labels.table.merged().equivalents if training.labels else frozenset()
            reads = sorted(
                {read.site for read in pick(training.inputs.taints, Read) if read.columns & answers},
                key=lambda at: at.place,
            )
            steps = (
                *(step("column", at, "the label is read here") for at in reads),
                *(step("column", at, "the inputs are taken here") for at in training.inputs.table.taken[:1]),
                *file_steps(training.inputs.taints),
                step("train", training.at.site, "trained here"),
            )
            yield Leak(RULE.code, RULE.severity, "high", site.place, message, "computed here", advice, steps)


RULE = Rule("SPL502", "feature-from-target", "error", __doc__, query)
