"""Why a model that is given the scored rows may not be given their labels."""

from __future__ import annotations

from splitlint.domain.branches import compatible
from splitlint.domain.events import Prediction, Score
from splitlint.domain.rows import cuts_of, overlaps, own_cut, within
from splitlint.domain.site import Site
from splitlint.domain.taints import pick
from splitlint.domain.trace import Trace
from splitlint.guesses.labels import masks_its_loss, weighs_by_a_mask
from splitlint.guesses.loaders import serves_no_labels
from splitlint.rules.exemptions import Exemption
from splitlint.rules.queries.overlap import Contamination
from splitlint.rules.queries.overlap_claims import comes_with_labels
from splitlint.rules.queries.overlap_gradients import forward_pass, losses_of

MAX_DISTANCE = 600  # characters from a forward pass to its loss, within which a mask counts for it


def _is_not_given_their_labels(trace: Trace, found: Contamination) -> bool:
    """Whether it adapts to them, finds outliers among them, spreads labels to them, or imitates a model on them."""
    training = found.training
    if serves_no_labels(training.inputs.state.served_as) or "spreads" in training.model.traits:
        return True
    if "detects" in training.model.traits:
        return training.inputs.rows == found.prediction.rows
    is_unsupervised = _meets_labels(forward_pass(trace, training)) is False and bool(_meets_labels(found.prediction))
    return is_unsupervised or _imitates_a_model(trace, found) or _has_labels_for_a_part(trace, found)


def _imitates_a_model(trace: Trace, found: Contamination) -> bool:
    """Whether the labels of these rows are predictions. A residual still holds the true label."""
    training = found.training
    taints = training.labels.taints if training.labels else ()
    imitated = [each.rows for each in pick(taints, Prediction)]
    if imitated and any(trace.role(rows) == "test" for rows in (training.inputs.rows, *imitated)):
        return True
    return not pick(taints, Score) and any(overlaps(rows, found.prediction.rows) for rows in imitated)


def _meets_labels(prediction: Prediction | None) -> bool | None:
    """Whether outputs are compared with labels, if that is known. Those of an autoencoder meet its inputs."""
    if prediction is None:
        return None
    if prediction.truth is not None and prediction.truth.table is prediction.inputs.table:
        return False
    served = comes_with_labels(prediction)
    return True if served is None and prediction.truth is not None else served


def _is_masked(trace: Trace, found: Contamination) -> bool:
    """Whether all the rows go in, once weights or labels were overwritten on one side, or with a training mask."""
    training = found.training
    flagged = trace.sides.flagged.get(found.held) if found.held else None
    if flagged is not None and flagged < training.at.time:
        return own_cut(training.inputs.rows, found.prediction.rows) is None
    own_step = trace.sides.own_steps.get(training.at.site)
    if own_step and training.data == found.prediction.data and masks_its_loss(own_step.document.text):
        return True  # a trainer is given one graph for both sides, and the module's own steps pick the nodes
    is_masked = any(masks_its_loss(_up_to(score.at.site, training.at.site)) for score in losses_of(trace, training))
    return (is_masked and not masks_its_loss(training.data)) or weighs_by_a_mask(training.at.site.text)


def _has_labels_for_a_part(trace: Trace, found: Contamination) -> bool:
    """Whether one loss takes all the outputs of a forward pass, and that with labels only those for other rows."""
    step, scored = found.training, found.prediction.rows
    if _meets_the_labels_of_one_side(trace, found):
        return True
    return step.inputs.state.granularity == "table" and any(
        (other.at.site, other.at.calls, other.at.iterations) == (step.at.site, step.at.calls, step.at.iterations)
        and other.inputs.rows != step.inputs.rows
        and within(other.inputs.rows, step.inputs.rows)
        and not overlaps(other.inputs.rows, scored)
        and compatible(other.at.branch, step.at.branch)
        for other in trace.trainings
    )


def _meets_the_labels_of_one_side(trace: Trace, found: Contamination) -> bool:
    """Whether all the rows go in for the step and for the score, and the outputs meet the labels of another side."""
    inputs, labels, truth = found.training.inputs, found.training.labels, found.prediction.truth
    if labels is None or truth is None or overlaps(labels.rows, truth.rows):
        return False
    splits = {cut for cut in cuts_of(labels.rows) if cut.declared} - set(cuts_of(inputs.rows))
    given = (each.rows for each in trace.predictions if each.at.time == found.prediction.at.time)
    return not splits.isdisjoint(cuts_of(truth.rows)) and inputs.rows in given


def _up_to(loss: Site, forward: Site) -> str:
    """The code of a loss, and that between a forward pass and it."""
    is_near = loss.document is forward.document and 0 < loss.start - forward.start < MAX_DISTANCE
    return loss.document.text[forward.start : loss.end] if is_near else loss.text


EXEMPTIONS: list[Exemption[Contamination]] = [
    Exemption("labels-kept-back", "the model sees these rows, but not their labels", _is_not_given_their_labels),
    Exemption(
        "masked-out",
        "all the rows go in, and a mask or zero weights keep the held-out ones out of the loss",
        _is_masked,
    ),
]
