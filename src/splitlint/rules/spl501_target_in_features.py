"""The label is still among the inputs.

The model only has to copy that column, so it scores almost perfectly and is useless on rows whose label is not known.
It happens when the result of `drop` is not kept, when the inputs are taken before a `pop`, when an alias gains the
column, or when a range of positions reaches one column too far.

Drop the label from the inputs.

Autoencoders, lagged labels, and a label that is a later value of an input are not reported.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.rows import overlaps
from splitlint.domain.taints import Influence, pick
from splitlint.domain.trace import Trace
from splitlint.findings import Leak
from splitlint.rules.queries.shared import call_steps, code, file_steps, step
from splitlint.rules.queries.target import giveaways
from splitlint.rules.rule import Rule


def query(trace: Trace) -> Iterator[Leak]:
    for kind, training, label, encoded, _ in giveaways(trace):
        if kind == "label":
            site, data, table = training.at.site, code(training.data), training.inputs.table
            name = f"the label `{label}`" if label else "the label"
            made = [
                column.named or column.made
                for column in table.every()
                if (column.named or column.made)
                and training.labels
                and column.equivalents & training.labels.table.merged().equivalents
            ]
            steps = [step("column", at, "it gets among the inputs here") for at in made[:1] if at]
            steps += [step("column", at, "the inputs are taken here") for at in table.taken]
            picks = sorted(
                {i.learning.site for i in pick(table.taints, Influence) if i.how == "select"}, key=lambda at: at.place
            )
            steps += [step("column", at, "the inputs are picked by this") for at in picks[:1]]
            drops = [d.site for d in trace.drops if label in d.names and overlaps(d.rows, training.inputs.rows)]
            steps += [step("column", at, "dropped here, but not from what the model gets") for at in drops[-1:]]
            if training.labels and (source := training.labels.table.merged().made):
                steps.append(step("column", source, "the label is made here"))
            steps += [*file_steps(table.taints), *call_steps(training.at.calls)]
            message = f"{name} is still a column of {data}, the inputs of {code(training.subject)}"
            advice = f"drop {name} from {data}"
            if encoded:
                message = f"{name} is one level of `{encoded[0]}`, whose other levels are still columns of {data}"
                advice = f"drop every `{encoded[0]}_` column from {data}"
            yield Leak(
                RULE.code,
                RULE.severity,
                "high",
                site.place,
                message,
                "trained on its own answer",
                advice,
                tuple(steps),
            )


RULE = Rule("SPL501", "target-in-features", "error", __doc__, query)
