"""Why rows that a model is both trained and scored on may not be reported."""

from __future__ import annotations

from splitlint.domain.branches import compatible
from splitlint.domain.rows import cuts_of, overlaps, sources
from splitlint.domain.trace import Trace
from splitlint.guesses.measures import sides_in
from splitlint.guesses.names import role_of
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


def _measures_its_own_fit(trace: Trace, found: Contamination) -> bool:
    """Whether one function fits and scores on the same expression, which names no side."""
    training, prediction = found.training, found.prediction
    is_one_call = bool(training.at.calls) and training.at.calls == prediction.at.calls
    is_same_data = training.data == prediction.data and training.inputs.rows == prediction.rows
    is_of_test_rows = not sides_in(training.data) and trace.role(prediction.rows) == "test"
    return is_one_call and is_same_data and is_of_test_rows and not is_gradient(trace, training)


def _may_be_split_out_of_sight(trace: Trace, found: Contamination) -> bool:
    """Whether a variable that is named as held out seems to hold just the training rows, whose origin is not known."""
    prediction = found.prediction
    is_named = role_of(prediction.data) in ("validation", "test") and not prediction.inputs.state.served_as
    is_one_item = found.training.inputs.state.granularity == "row"  # of a list of folds, and not one row
    is_unknown = is_one_item or all(source.tentative for source in sources(prediction.rows))
    return is_named and is_unknown and prediction.rows == found.training.inputs.rows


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
        "goodness-of-fit",
        "a function is given test rows to explain or describe, and measures how well it fits them",
        _measures_its_own_fit,
    ),
    Exemption(
        "split-out-of-sight",
        "the rows come from other code that was not fully followed, and their names say that it parts them",
        _may_be_split_out_of_sight,
    ),
    Exemption(
        "needs-two-choices",
        "the rows meet only if two settings that are not known both fall a certain way",
        lambda trace, found: found.choices > 1,
    ),
]
