"""What would mend a leak, in terms of the trace. A rule attaches one to its `Leak`, and the fixer writes it as code."""

from __future__ import annotations

from typing import Literal, NamedTuple

from splitlint.domain.events import Prediction, Split, Training
from splitlint.domain.rows import Rows
from splitlint.domain.taints import Influence, Mark


class LearnFromTraining(NamedTuple):
    """Fits or statistics saw the `held` rows. They should see the `trained` rows only."""

    influences: tuple[Influence, ...]
    trained: Rows
    held: Rows
    split: Split | None


class ReuseTraining(NamedTuple):
    """Fits or statistics were made on the held-out side. It should get what the training side learned."""

    influences: tuple[Influence, ...]
    training: Training
    prediction: Prediction | None


class LearnInFolds(NamedTuple):
    """Fits or statistics were made once for all folds. Each fold should make its own."""

    influences: tuple[Influence, ...]
    split: Split


class ResampleTraining(NamedTuple):
    """Rows were copied before a split or folds. Only training rows should be."""

    copies: Mark
    split: Split


class TakeTrainingSide(NamedTuple):
    """A model or a second split takes all the rows. It should take the training side of `split`."""

    user: Training | Split
    split: Split


class ChangeSplit(NamedTuple):
    """A split or its folds should follow time, keep groups apart, have a seed, or be stratified.

    A split of rows that are not known to be in order should go by their `dates`, or by other signs of their order.
    """

    split: Split
    wanted: Literal["time", "dates", "groups", "seed", "strata"]


Repair = LearnFromTraining | ReuseTraining | LearnInFolds | ResampleTraining | TakeTrainingSide | ChangeSplit
