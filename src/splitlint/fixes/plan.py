"""The rewrites that may carry out a repair, best first."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator
from typing import Any

from splitlint.domain import repairs
from splitlint.fixes.edit.draft import Rewrite
from splitlint.fixes.model import Model
from splitlint.fixes.rewrites.by_index import Early, hold_out_by_index
from splitlint.fixes.rewrites.fold_loop import learn_in_each_fold
from splitlint.fixes.rewrites.move import move_below_split, resample_again
from splitlint.fixes.rewrites.narrow import narrow_by_splitting_again, narrow_in_place
from splitlint.fixes.rewrites.options import change_split
from splitlint.fixes.rewrites.pipeline import put_in_pipeline
from splitlint.fixes.rewrites.reuse import reuse_training
from splitlint.fixes.rewrites.training_side import take_training_side
from splitlint.fixes.withheld import Withheld

_LOG = logging.getLogger(__name__)

_REWRITES: dict[type, tuple[Callable[[Model, Any], Rewrite], ...]] = {
    repairs.LearnFromTraining: (move_below_split, resample_again, narrow_in_place, narrow_by_splitting_again),
    repairs.ReuseTraining: (reuse_training,),
    repairs.LearnInFolds: (put_in_pipeline, learn_in_each_fold),
    repairs.ResampleTraining: (move_below_split, resample_again, put_in_pipeline),
    repairs.TakeTrainingSide: (take_training_side,),
    repairs.ChangeSplit: (change_split,),
}


def rewrites_for(model: Model, repair: object) -> Iterator[Rewrite]:
    """Those whose preconditions hold. Holding rows out by index comes first, as it replaces what the others repeat."""
    if isinstance(repair, Early):
        yield from _tried(hold_out_by_index, model, repair, lambda other: any(_own_rewrites(model, other)))
    yield from _own_rewrites(model, repair)


def _own_rewrites(model: Model, repair: object) -> Iterator[Rewrite]:
    for rewrite in _REWRITES.get(type(repair), ()):
        yield from _tried(rewrite, model, repair)


def _tried(rewrite: Callable[..., Rewrite], *given: object) -> Iterator[Rewrite]:
    """The rewrite, or nothing. The precondition that fails is logged."""
    try:
        yield rewrite(*given)
    except Withheld as withheld:
        _LOG.debug("%s needs that %s", rewrite.__name__, withheld)
