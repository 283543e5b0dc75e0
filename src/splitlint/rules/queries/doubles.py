"""Held-out rows that are called a validation set, and are the test set all the same."""

from __future__ import annotations

from splitlint.domain.branches import compatible
from splitlint.domain.events import Score
from splitlint.domain.rows import Rows, sources
from splitlint.domain.sides import Derived
from splitlint.domain.trace import Trace
from splitlint.guesses.mixups import serves_batches
from splitlint.guesses.names import role_of


def double_of(trace: Trace, rows: Rows, scores: list[Score]) -> Derived | None:
    """Where the code makes these rows, which have these scores, serve as both held-out sides."""
    for made in trace.sides.derived:
        is_scored = made.role != made.origin and any(
            made.rows in (rows, score.predictions[-1].rows) and compatible(made.at.branch, score.at.branch)
            for score in scores
        )
        if is_scored and (_is_the_test_set(trace, made) or _validates_and_then_tests(trace, made, scores)):
            return made
    return None


def is_read_again(trace: Trace, double: Derived | None, rows: Rows) -> bool:
    """Whether these rows only look different from a validation set that is made of the test set."""
    twins = _twins(trace, double) if double else []
    return trace.role(rows) != "validation" and any(sources(twin.rows) == sources(rows) for twin in twins)


def validates_on_the_test_set(trace: Trace) -> bool:
    """Whether what the code calls a validation set is made of the test set."""
    return any(made.role == "validation" and _is_the_test_set(trace, made) for made in trace.sides.derived)


def _is_the_test_set(trace: Trace, made: Derived) -> bool:
    """A side that the code splits off is for what it is used for, unless the test set is made of it too."""
    return made.origin == "test" and (not made.split_off or bool(_twins(trace, made)))


def _twins(trace: Trace, made: Derived) -> list[Derived]:
    """The test sets that are made of the same as this validation set."""
    return [
        other
        for other in trace.sides.derived
        if (made.role, other.role) == ("validation", "test") and made.reads and made.reads == other.reads
        if made.at.site != other.at.site or made.rows == other.rows  # else one call parts the test set in two
        if (made.at.calls == other.at.calls or not made.split_off) and compatible(made.at.branch, other.at.branch)
    ]


def _validates_and_then_tests(trace: Trace, double: Derived, scores: list[Score]) -> bool:
    """Many datasets publish no test labels, so a validation set that is merely called `test` is still one."""
    loaders = [name for name in trace.aliases.get(double.rows, ()) if serves_batches(name)]
    loaders += [score.predictions[-1].inputs.state.served_as for score in scores]
    first, last = scores[0].at, scores[-1].at
    is_scored_anew = (first.site, first.calls) != (last.site, last.calls) and double.at.time < last.time
    loops = {each.loop for each in last.iterations}
    is_after_training = not first.iterations or first.iterations[0].loop not in loops
    is_validated = "validation" in map(role_of, loaders)
    return double.origin == "validation" and is_validated and is_scored_anew and is_after_training
