"""A model input takes values from later rows.

A negative shift, a centred window, a backward fill, two-sided interpolation, or a two-sided filter or decomposition
puts values into a row that are not known yet at its time.

Use only the past: a positive shift, a trailing window, `ffill`, or a one-sided filter.

A negative shift that only builds the label is correct. Fills and filters are reported only where the rows are ordered
in time. Later values within a sequence that is kept whole on one side of the split are reported at low confidence.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.columns import SURE
from splitlint.domain.taints import Future, pick
from splitlint.domain.trace import Trace
from splitlint.findings import Confidence, Leak, Place
from splitlint.rules.queries.ordering import time_order
from splitlint.rules.queries.shared import call_steps, code, file_steps, step
from splitlint.rules.rule import Rule


def _places(future: Future) -> list[Place]:
    """One expression may be reached through several calls, and a set has no order of its own."""
    return [site.place for site in (future.site, *future.calls)]


def query(trace: Trace) -> Iterator[Leak]:
    for training in trace.trainings:
        inputs, labels = training.inputs, training.labels
        answers = labels.table.merged().equivalents if labels else frozenset()
        named = [*inputs.table.columns.items(), *([(None, inputs.table.rest)] if inputs.table.rest else [])]
        for name, column in named:
            for future in sorted(pick(column.taints, Future), key=_places):
                if not future.needs_time and (column.presence != SURE or column.equivalents & answers):
                    continue
                if future.needs_time and time_order([inputs, *filter(None, [labels])]) is None:
                    continue
                what = f"`{name}`" if isinstance(name, str) and not future.needs_time else code(training.data)
                where = training.at.site.where(future.site)
                message = f"{what} takes values from later rows, and is an input of {code(training.subject)} {where}"
                advice = "use only earlier rows (a positive shift, a trailing window, `ffill`), or leave it out"
                steps = (
                    *call_steps(future.calls),
                    *file_steps(inputs.taints),
                    step("train", training.at.site, "an input here"),
                )
                whole = future.keys and any(cut.grouped for piece in inputs.rows for cut, _ in piece.sides)
                confidence: Confidence = "low" if whole else "high"
                yield Leak(
                    RULE.code, RULE.severity, confidence, future.site.place, message, "looks ahead here", advice, steps
                )


RULE = Rule("SPL303", "future-feature", "error", __doc__, query)
