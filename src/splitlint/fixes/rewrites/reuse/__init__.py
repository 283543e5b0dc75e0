"""Give the held-out side what the training side learned, in place of a fit or a statistic of its own."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.repairs import ReuseTraining
from splitlint.domain.rows import disjoint
from splitlint.fixes.edit.draft import Rewrite
from splitlint.fixes.learners import Fit, Statistic, learner_of
from splitlint.fixes.model import Model
from splitlint.fixes.rewrites.reuse.fits import reuse_fit
from splitlint.fixes.rewrites.reuse.statistics import reuse_statistic, take_before_loop
from splitlint.fixes.withheld import shaped


def reuse_training(model: Model, repair: ReuseTraining) -> Rewrite:
    draft = model.draft()
    for influence in repair.influences:
        model.calls = influence.learning.calls
        learner = learner_of(model, influence)
        rows = {seen.value.rows for seen in model.every(learner.inputs[0]) if isinstance(seen.value, Data)}
        is_held_out_only = all(disjoint(found, repair.training.inputs.rows) for found in rows)
        if not is_held_out_only:
            take_before_loop(model, draft, repair, shaped(learner, Statistic, "the step only gets held-out rows"))
        elif isinstance(learner, Fit):
            reuse_fit(model, draft, repair, learner)
        else:
            reuse_statistic(model, draft, repair, learner)
    return draft.finish("Use what the training side learned")
