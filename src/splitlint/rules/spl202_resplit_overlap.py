"""The same data is split twice, and a model crosses from one split to the other.

Two independent splits put different rows on each side, so most of one split's test rows are among the other's
training rows. An unseeded split that runs once per stage or per process has the same effect.

Split the training side of the first split the second time, or make the split once and keep it.

Two splits of the same rows with the same seed and sizes are one split, and a new split followed by a new fit is fine.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.repairs import TakeTrainingSide
from splitlint.domain.rows import narrow
from splitlint.domain.trace import Trace
from splitlint.findings import Leak
from splitlint.rules.exemptions import judge
from splitlint.rules.queries import held_out
from splitlint.rules.queries.overlap import contaminations
from splitlint.rules.queries.overlap_exemptions import EXEMPTIONS
from splitlint.rules.queries.shared import call_steps, code, rows_name, step
from splitlint.rules.rule import Rule


def query(trace: Trace) -> Iterator[Leak]:
    for found in contaminations(trace):
        training, prediction, held, other, _ = found
        if held is None or other is None or (training.search is not None and trace.role(prediction.rows) == "test"):
            continue
        splits = [split for cut in (held, other) if (split := held_out.split_of(trace, cut, prediction.at.time))]
        if len(splits) < 2:
            continue
        first, second = sorted(splits, key=lambda split: split.at.time)
        site, data = second.at.site, code(second.subject)
        harm = f"so {code(training.subject)} is scored on rows that it was trained on"
        if first.at.site == site and first.inputs[0].rows == second.inputs[0].rows:
            message = f"{data} is split differently each time that this runs, {harm}"
            advice = "give the split a fixed seed, or make it once and pass both sides on"
        else:
            message = f"{data} was already split {first.at.site.where(site)}, {harm}"
            kept = rows_name(
                trace, narrow(first.inputs[0].rows, [(first.cut, 0)]), "the training side of the first split"
            )
            advice = f"split {kept} here instead of {data}"
        steps = (
            *call_steps(second.at.calls),
            step("split", first.at.site, "first split here"),
            step("train", training.at.site, "trained on a side of one split"),
            step("score", prediction.at.site, "scored on a side of the other"),
        )
        leak = Leak(RULE.code, RULE.severity, "high", site.place, message, "split again here", advice, steps)
        yield from judge(trace, leak._replace(repair=TakeTrainingSide(second, first)), EXEMPTIONS, found)


RULE = Rule("SPL202", "resplit-overlap", "error", __doc__, query)
