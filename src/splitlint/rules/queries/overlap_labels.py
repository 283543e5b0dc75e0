"""Why a model that is given the scored rows may not be given their labels."""

from __future__ import annotations

from splitlint.domain.events import Prediction, Score, Training
from splitlint.domain.rows import overlaps, own_cut
from splitlint.domain.taints import pick
from splitlint.domain.trace import Trace
from splitlint.guesses.labels import drops_its_labels, masks_its_loss, weighs_by_a_mask
from splitlint.guesses.loaders import serves_no_labels
from splitlint.rules.exemptions import Exemption
from splitlint.rules.queries.overlap import Contamination
from splitlint.rules.queries.overlap_steps import forward_pass, losses_of


def _is_not_given_their_labels(trace: Trace, found: Contamination) -> bool:
    """Whether it adapts to them, finds outliers among them, spreads labels to them, or imitates a model on them."""
    training = found.training
    if serves_no_labels(training.inputs.state.served_as) or "spreads" in training.model.traits:
        return True
    if "detects" in training.model.traits:
        return training.inputs.rows == found.prediction.rows
    return _imitates_a_model(trace, found) or (_has_no_labels(trace, training) and _meets_labels(found.prediction))


def _imitates_a_model(trace: Trace, found: Contamination) -> bool:
    """Whether the labels of these rows are predictions. A residual still holds the true label."""
    training = found.training
    taints = training.labels.taints if training.labels else ()
    imitated = [each.rows for each in pick(taints, Prediction)]
    if imitated and any(trace.role(rows) == "test" for rows in (training.inputs.rows, *imitated)):
        return True
    return not pick(taints, Score) and any(overlaps(rows, found.prediction.rows) for rows in imitated)


def _has_no_labels(trace: Trace, step: Training) -> bool:
    forward = forward_pass(trace, step)
    batch = forward.inputs.state.iteration if forward else None
    return batch is not None and batch.code is not None and drops_its_labels(batch.code.target.text)


def _meets_labels(prediction: Prediction) -> bool:
    """An autoencoder's outputs meet its inputs."""
    batch, truth = prediction.inputs.state.iteration, prediction.truth
    if batch is not None and batch.code is not None:
        return not drops_its_labels(batch.code.target.text)
    return truth is not None and truth.table is not prediction.inputs.table


def _is_masked(trace: Trace, found: Contamination) -> bool:
    """Whether all the rows go in, once weights or labels were overwritten on one side, or with a training mask."""
    training = found.training
    flagged = trace.sides.flagged.get(found.held) if found.held else None
    if flagged is not None and flagged < training.at.time:
        return own_cut(training.inputs.rows, found.prediction.rows) is None
    is_masked = any(masks_its_loss(score.at.site.text) for score in losses_of(trace, training))
    return (is_masked and not masks_its_loss(training.data)) or weighs_by_a_mask(training.at.site.text)


EXEMPTIONS: list[Exemption[Contamination]] = [
    Exemption("labels-kept-back", "the model sees these rows, but not their labels", _is_not_given_their_labels),
    Exemption(
        "masked-out",
        "all the rows go in, and a mask or zero weights keep the held-out ones out of the loss",
        _is_masked,
    ),
]
