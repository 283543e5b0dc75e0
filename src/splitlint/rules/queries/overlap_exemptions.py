"""Why rows that a model is both trained and scored on may not be reported."""

from __future__ import annotations

from splitlint.domain.branches import compatible
from splitlint.domain.rows import cuts_of, overlaps
from splitlint.domain.trace import Trace
from splitlint.rules.exemptions import Exemption
from splitlint.rules.queries import held_out
from splitlint.rules.queries.overlap import Contamination, is_gradient


def _takes_no_step(trace: Trace, found: Contamination) -> bool:
    at = found.training.at
    updates = [update for update in trace.updates if compatible(update.branch, at.branch)]
    if not updates or not is_gradient(trace, found.training):
        return False
    following = next((each.at.time for each in trace.predictions if each.at.time > at.time), None)
    return not any(
        at.time < update.time
        and (following is None or update.time < following or set(at.iterations[-1:]) & set(update.iterations))
        for update in updates
    )


def _datasets_differ(trace: Trace, found: Contamination) -> bool:
    trained, scored = found.training.inputs.state, found.prediction.inputs.state
    is_unsplit = all(cut.kind in ("part", "filter", "opaque") for cut in cuts_of(scored.rows | trained.rows))
    made_differently = None not in (trained.served_by, scored.served_by) and trained.served_by != scored.served_by
    return made_differently and is_unsplit


def _scores_either_side(trace: Trace, found: Contamination) -> bool:
    own, trained = found.prediction, found.training.inputs.rows
    name = own.inputs.state.served_as
    return (
        bool(name)
        and trace.role(own.rows) == "train"
        and any(
            other.at.site == own.at.site
            and other.inputs.state.served_as == name
            and (other.at.calls, other.at.iterations) != (own.at.calls, own.at.iterations)
            and compatible(other.at.assumed, own.at.assumed)
            and not overlaps(other.rows, trained)
            for other in held_out.predictions_after_training(trace)
        )
    )


def _scored_rows_are_widened(trace: Trace, found: Contamination) -> bool:
    limits = {gap.site for gap in trace.gaps if gap.reason == "limit"}
    return found.held is not None and found.held.kind == "opaque" and found.held.site in limits


EXEMPTIONS: list[Exemption[Contamination]] = [
    Exemption(
        "gradient-without-step",
        "a gradient is taken on these rows, as for an attack or a saliency map, but no optimizer steps on it",
        _takes_no_step,
        "correct",
    ),
    Exemption(
        "one-evaluator-for-both-sides",
        "a function that names its loader after the test set is called for a training score too",
        _scores_either_side,
        "correct",
    ),
    Exemption(
        "datasets-made-differently",
        "two loaders seem to hold all the same rows, but are made in different ways, which may pick rows out of sight",
        _datasets_differ,
    ),
    Exemption(
        "scored-rows-past-limit",
        "the scored rows stand for too many alternatives to tell which of them go with these training rows",
        _scored_rows_are_widened,
    ),
    Exemption(
        "needs-two-choices",
        "the rows meet only if two settings that are not known both fall a certain way",
        lambda trace, found: found.choices > 1,
    ),
]
