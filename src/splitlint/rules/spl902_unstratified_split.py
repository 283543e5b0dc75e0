"""A classifier's data is split without `stratify`.

With few rows or a rare class, the two sides then get different shares of each class by chance, which makes the score
noisier.

Pass the labels as `stratify`.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.repairs import ChangeSplit
from splitlint.domain.trace import Trace
from splitlint.findings import Leak
from splitlint.rules.queries import held_out
from splitlint.rules.queries.shared import code, step
from splitlint.rules.rule import Rule


def query(trace: Trace) -> Iterator[Leak]:
    for split in trace.splits:
        trainings = held_out.trainings_by_cut(trace).get(split.cut, [])
        classifier = next((training for training in trainings if "classifier" in training.model.traits), None)
        if split.stratified is False and classifier is not None:
            message = f"{code(split.subject)} is split without `stratify`, and trains a classifier"
            steps = (step("train", classifier.at.site, "the classifier is trained here"),)
            yield Leak(
                RULE.code,
                RULE.severity,
                "high",
                split.at.site.place,
                message,
                "not stratified",
                "pass the labels as `stratify`",
                steps,
                ChangeSplit(split, "strata"),
            )


RULE = Rule("SPL902", "unstratified-split", "note", __doc__, query)
