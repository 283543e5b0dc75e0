"""The repair for each kind of leak, or `None` where the trace shows that no edit would be right."""

from __future__ import annotations

from typing import TYPE_CHECKING

from splitlint.domain.events import Split, Training
from splitlint.domain.repairs import (
    ChangeSplit,
    LearnFromTraining,
    LearnInFolds,
    Repair,
    ResampleTraining,
    ReuseTraining,
    TakeTrainingSide,
)
from splitlint.domain.rows import Cut, narrow
from splitlint.domain.taints import Influence, Learning, Mark, pick
from splitlint.domain.trace import Trace
from splitlint.rules.queries import held_out

if TYPE_CHECKING:
    from splitlint.rules.queries.exposure import Exposure
    from splitlint.rules.queries.ordering import Disorder


def for_exposure(exposure: Exposure) -> Repair | None:
    influences = (exposure.influence, *(_influence(exposure, other) for other in exposure.others))
    split, training = exposure.split, exposure.training
    if not all(_applies_to_new_rows(influence.learning) for influence in influences):
        return None
    is_per_group = any(influence.learning.keys for influence in influences)
    if is_per_group and (exposure.code == "SPL104" or (split is not None and split.folds)):
        return None
    if exposure.code == "SPL104":
        return ReuseTraining(influences, training, exposure.prediction) if training else None
    if split is not None and split.folds:
        return LearnInFolds(influences, split)
    if training is not None:
        return LearnFromTraining(influences, training.inputs.rows, exposure.rows, split)
    if split is None:
        return None
    return LearnFromTraining(influences, narrow(exposure.inputs.rows, [(split.cut, 0)]), split.held, split)


def _applies_to_new_rows(learning: Learning) -> bool:
    """What is learned per category has no answer for one that only the held-out rows have."""
    return learning.kind not in ("categories", "missing")


def _influence(exposure: Exposure, learning: Learning) -> Influence:
    """Learnings are grouped into one finding only where they are applied in the same way."""
    taints = pick(exposure.inputs.taints, Influence)
    own = (found for found in taints if found.learning is learning and found.how == exposure.influence.how)
    return next(own, Influence(learning, exposure.influence.how))


def for_copies(marks: list[Mark], split: Split) -> Repair | None:
    return ResampleTraining(marks[0], split) if len(marks) == 1 and split.cut.declared else None


def for_training(trace: Trace, training: Training, held: Cut | None) -> Repair | None:
    """A model was trained on rows that the cut `held` had set aside."""
    split = held_out.split_of(trace, held, training.at.time) if held and held.declared else None
    return TakeTrainingSide(training, split) if split and split.at.time < training.at.time else None


def for_disorder(disorder: Disorder) -> Repair | None:
    """A fix sorts no variable, since lags and other arrays rely on the order that it has."""
    split = disorder.split
    if not split.cut.declared:
        return None
    if disorder.time.ascending and split.inputs[0].state.shuffle is None:
        return ChangeSplit(split, "time")
    return ChangeSplit(split, "dates")
