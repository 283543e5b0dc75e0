"""Give the held-out side what the training side learned, in place of a fit or a statistic of its own."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.repairs import ReuseTraining
from splitlint.domain.rows import Rows, disjoint, within
from splitlint.fixes.edit.draft import Rewrite
from splitlint.fixes.model import Model
from splitlint.fixes.rewrites.reuse.fits import reuse_fit
from splitlint.fixes.rewrites.reuse.several_tables import take_of_first
from splitlint.fixes.rewrites.reuse.statistics import reuse_statistic
from splitlint.fixes.steps.learners import Fit, Statistic, learner_of
from splitlint.fixes.withheld import require, shaped


def reuse_training(model: Model, repair: ReuseTraining) -> Rewrite:
    draft = model.draft()
    for influence in repair.influences:
        model.calls = influence.learning.calls
        learner = learner_of(model, influence)
        rows = {seen.value.rows for seen in model.every(learner.inputs[0]) if isinstance(seen.value, Data)}
        require(not (isinstance(learner, Fit) and learner.clips), "no step needs the range")
        if all(_is_held_out(model, repair, found) for found in rows):
            if isinstance(learner, Fit):
                reuse_fit(model, draft, repair, learner)
            else:
                reuse_statistic(model, draft, repair, learner)
        else:
            statistic = shaped(learner, Statistic, "one value can serve several tables")
            take_of_first(model, draft, statistic, repair.training.inputs.rows)
    return draft.finish("Use what the training side learned")


def _is_held_out(model: Model, repair: ReuseTraining, rows: Rows) -> bool:
    """In a loop over folds, each pass has its own training, whose rows the other passes hold out."""
    own = repair.training
    in_loop = model.is_here(own.at.site) and model.code.loops_at(own.at.site.start)
    passes = [found for found in model.trace.trainings if found.at.site == own.at.site] if in_loop else [own]
    trained = [found.inputs.rows for found in passes]
    return any(disjoint(rows, found) for found in trained) and not any(within(found, rows) for found in trained)
