"""Held-out rows that are called a validation set, and are the test set all the same."""

from __future__ import annotations

from splitlint.domain.branches import compatible
from splitlint.domain.events import Score
from splitlint.domain.rows import Rows
from splitlint.domain.sides import Double
from splitlint.domain.trace import Trace
from splitlint.guesses.mixups import serves_batches
from splitlint.guesses.names import role_of


def double_of(trace: Trace, rows: Rows, scores: list[Score]) -> Double | None:
    """Where the code makes these rows, which have these scores, serve as both held-out sides."""
    for double in trace.sides.doubles:
        is_scored = any(
            double.rows in (rows, score.predictions[-1].rows) and compatible(double.at.branch, score.at.branch)
            for score in scores
        )
        if is_scored and (double.origin == "test" or _validates_and_then_tests(trace, double, scores)):
            return double
    return None


def _validates_and_then_tests(trace: Trace, double: Double, scores: list[Score]) -> bool:
    """Many datasets publish no test labels, so a validation set that is merely called `test` is still one."""
    loaders = [name for name in trace.aliases.get(double.rows, ()) if serves_batches(name)]
    loaders += [score.predictions[-1].inputs.state.served_as for score in scores]
    first, last = scores[0].at, scores[-1].at
    is_scored_anew = (first.site, first.calls) != (last.site, last.calls) and double.at.time < last.time
    is_after_training = not first.iterations or first.iterations[0] not in last.iterations
    return "validation" in map(role_of, loaders) and is_scored_anew and is_after_training
