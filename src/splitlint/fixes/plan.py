"""The rewrites that may carry out a repair, best first."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator
from typing import Any

from splitlint.domain import repairs
from splitlint.fixes.edit.draft import Rewrite
from splitlint.fixes.model import Model
from splitlint.fixes.rewrites.fold_loop import learn_in_each_fold
from splitlint.fixes.rewrites.move import move_below_split
from splitlint.fixes.rewrites.narrow import narrow_by_splitting_again, narrow_in_place
from splitlint.fixes.rewrites.options import change_split
from splitlint.fixes.rewrites.pipeline import put_in_pipeline
from splitlint.fixes.rewrites.reuse import reuse_training
from splitlint.fixes.rewrites.training_side import take_training_side
from splitlint.fixes.withheld import Withheld

_LOG = logging.getLogger(__name__)

_REWRITES: dict[type, tuple[Callable[[Model, Any], Rewrite], ...]] = {
    repairs.LearnFromTraining: (move_below_split, narrow_in_place, narrow_by_splitting_again),
    repairs.ReuseTraining: (reuse_training,),
    repairs.LearnInFolds: (put_in_pipeline, learn_in_each_fold),
    repairs.ResampleTraining: (move_below_split, put_in_pipeline),
    repairs.TakeTrainingSide: (take_training_side,),
    repairs.ChangeSplit: (change_split,),
}


def rewrites_for(model: Model, repair: object) -> Iterator[Rewrite]:
    """Those whose preconditions hold. The precondition that fails for each of the others is logged."""
    for rewrite in _REWRITES.get(type(repair), ()):
        try:
            yield rewrite(model, repair)
        except Withheld as withheld:
            _LOG.debug("%s needs that %s", rewrite.__name__, withheld)
