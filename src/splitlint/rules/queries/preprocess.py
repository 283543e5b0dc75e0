"""Learnings that saw held-out rows and reach a model or a split, each with the code that names it best."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from splitlint.domain.data import Data
from splitlint.domain.events import Prediction, Split, Training
from splitlint.domain.rows import Rows, disjoint, overlaps, sources
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence, Lagged, Learning, pick
from splitlint.domain.trace import Trace
from splitlint.findings import Confidence
from splitlint.guesses import names as guess
from splitlint.rules.queries import held_out
from splitlint.rules.queries.shared import once

NEARBY = 600  # characters between two statistics that are one mistake
_CERTAINTY = {"high": 0, "medium": 1, "low": 2}


class Exposure(NamedTuple):
    """One learning, and the held-out rows that it saw. `others` are the rest of the same mistake."""

    code: str
    confidence: Confidence
    influence: Influence
    rows: Rows
    split: Split | None
    training: Training | None
    prediction: Prediction | None
    inputs: Data
    others: tuple[Learning, ...] = ()

    @property
    def learning(self) -> Learning:
        return self.influence.learning

    @property
    def site(self) -> Site:
        """Where the rows are held out."""
        return self.split.at.site if self.split else self.prediction.at.site if self.prediction else self.learning.site


def exposures(trace: Trace, code: str) -> list[Exposure]:
    return [exposure for exposure in _exposures(trace) if exposure.code == code]


@once
def _exposures(trace: Trace) -> list[Exposure]:
    best: dict[Site, Exposure] = {}
    for exposure in _candidates(trace):
        site = exposure.learning.site
        if site not in best or _rank(exposure) < _rank(best[site]):
            best[site] = exposure
    return _grouped(sorted(best.values(), key=lambda exposure: exposure.learning.site.place))


def _rank(exposure: Exposure) -> tuple[object, ...]:
    split, applied_at = exposure.split, exposure.influence.site
    scored = exposure.prediction is not None and exposure.prediction.scored
    return (
        _CERTAINTY[exposure.confidence],
        exposure.code == "SPL104",
        split is None and not scored,
        split is None or split.folds or split.inner,
        not scored,
        split.at.time if split else 0,
        exposure.learning.time,
        applied_at.place if applied_at else (),
        exposure.influence.how,
    )


def _candidates(trace: Trace) -> Iterator[Exposure]:
    for training, rows, split, prediction in held_out.holdouts(trace):
        taints = training.inputs.taints | (prediction.inputs.taints if prediction else frozenset())
        for influence in [*pick(taints, Influence), *_imputers(training)]:
            if overlaps(influence.learning.rows, rows):
                exposure = Exposure("", "high", influence, rows, split, training, prediction, training.inputs)
                yield from _judged(trace, exposure, training.labels)
    for split in held_out.splits_in_use(trace):
        if split.cut not in held_out.trainings_by_cut(trace) and split.cut.declared:
            labels = split.inputs[-1] if len(split.inputs) > 1 else None
            for data in split.inputs[:-1] or split.inputs:
                for influence in pick(data.taints, Influence):
                    if overlaps(influence.learning.rows, split.held):
                        yield from _judged(
                            trace, Exposure("", "high", influence, split.held, split, None, None, data), labels
                        )


def _imputers(training: Training) -> list[Influence]:
    """Earlier models whose predictions are among the inputs, unless they were made out of fold."""
    found = []
    for prediction in pick(training.inputs.taints, Prediction):
        source = prediction.trainings[-1] if prediction.trainings else None
        if (
            source
            and source.model is not training.model
            and not prediction.training
            and not held_out.in_fold(source.inputs.rows)
        ):
            learning = Learning(
                "imputer",
                source.at.site,
                source.inputs.rows,
                source.subject,
                source.data,
                source.at.calls,
                source.at.time,
            )
            learning.supervised = True
            found.append(Influence(learning, "fill", prediction.at.site))
    return found


def _judged(trace: Trace, exposure: Exposure, labels: Data | None) -> Iterator[Exposure]:
    learning, split, how = exposure.learning, exposure.split, exposure.influence.how
    if split is not None and _follows_the_split(exposure.influence, split):
        return
    label = labels.table.merged() if labels is not None else None
    encodes_label = bool(learning.keys and label and learning.columns & label.equivalents) or (
        bool(learning.keys) and bool(learning.columns & trace.label_columns)
    )
    own_side = exposure.training is not None and not overlaps(learning.rows, exposure.training.inputs.rows)
    if encodes_label:
        code = "SPL503"
    elif own_side and how != "select":
        code = "SPL104"
    elif split is not None and split.folds:
        code = "SPL105"
    elif learning.kind == "selection" or how == "select":
        code = "SPL102"
    else:
        code = "SPL103" if learning.kind in ("statistic", "association", "missing") else "SPL101"
    grey = (
        learning.kind in ("categories", "missing")
        or not learning.sure
        or (not own_side and _of_another_parameter(exposure))
        or _is_about_the_label(exposure, labels)
        or (own_side and how not in ("fill", "scale", "transform", "select") and bool(learning.keys or how != "encode"))
        or _from_other_folds(exposure)
        or (not encodes_label and how != "fill" and _within_one_entity(exposure))
        or (not learning.supervised and not encodes_label and not own_side and _has_outer_test(trace, exposure))
    )
    unsure = any(source.tentative for source in sources(learning.rows))
    yield exposure._replace(code=code, confidence="low" if grey else "medium" if unsure else "high")


def _is_about_the_label(exposure: Exposure, labels: Data | None) -> bool:
    """Whether only the label was learned from. That is no input, unless its earlier values are."""
    learning, inputs = exposure.learning, exposure.inputs
    if labels is None or learning.kind == "imputer" or not sources(learning.rows) & sources(labels.rows):
        return False
    if any(exposure.influence in column.taints and pick(column.taints, Lagged) for column in inputs.table.every()):
        return False
    by_name = bool(learning.columns) and learning.columns <= labels.table.merged().parents and not learning.keys
    return by_name or not sources(labels.rows) & sources(inputs.rows)


def _follows_the_split(influence: Influence, split: Split) -> bool:
    """A statistic that only places the cut, or one per group where the cut keeps groups apart, crosses nothing."""
    cut, keys = split.cut, influence.learning.keys
    if cut.kind == "fold" and cut.family is None:  # by hand: only what was learned before the loop surely saw the fold
        return influence.learning.iterations[: len(split.at.iterations)] == split.at.iterations
    if influence.how == "filter" and influence.site is not None and not cut.declared and cut.kind in ("order", "equal"):
        return (
            influence.site.holds(cut.site)
            or cut.site.holds(influence.learning.site)
            or cut.column in influence.learning.columns
        )
    if (
        not split.random
        and not split.folds
        and any(isinstance(key, str) and key.lower() in ("date", "datetime", "timestamp") for key in keys)
    ):
        return True
    return bool(keys) and (cut.column in keys or (cut.grouped and not isinstance(cut.column, str)))


def _within_one_entity(exposure: Exposure) -> bool:
    """A statistic per identifier usually describes one example from its own rows."""
    learning, state = exposure.learning, exposure.inputs.state
    keys = [key for key in learning.keys if isinstance(key, str) and guess.is_identifier(key)]
    grouped = any(cut.grouped for piece in exposure.rows for cut, _ in piece.sides)
    return any(
        grouped or key in state.one_per or key.lower() == "id" or not learning.columns or guess.is_entity(key)
        for key in keys
    )


def _of_another_parameter(exposure: Exposure) -> bool:
    """Of two parameters, the one that is not the model's input may well be the labels."""
    seen = sources(exposure.learning.rows)
    return all(source.kind == "parameter" for source in seen) and not seen & sources(exposure.inputs.rows)


def _from_other_folds(exposure: Exposure) -> bool:
    folds = {side for piece in exposure.learning.rows for side in piece.sides if side[0].kind == "fold"}
    own = {cut for piece in exposure.rows for cut, _ in piece.sides}
    return any(cut not in own for cut, _ in folds)


def _has_outer_test(trace: Trace, exposure: Exposure) -> bool:
    """Whether the leak is only into an inner validation, with other rows that the learning never saw."""
    split, rows = exposure.split, exposure.learning.rows
    if split is None or not (split.folds or split.inner):
        return False
    if all(source.kind == "parameter" for source in sources(rows)) and trace.role(rows) == "train":
        return True
    return any(
        disjoint(holdout.rows, rows)
        and (holdout.split is None or holdout.split.at.site != split.at.site)
        and overlaps(holdout.training.inputs.rows, rows)
        and (holdout.prediction.scored if holdout.prediction else holdout.split is not None and not holdout.split.inner)
        for holdout in held_out.holdouts(trace)
    )


def _grouped(found: list[Exposure]) -> list[Exposure]:
    """Statistics that stand together and leak in the same way are one mistake."""
    grouped: list[Exposure] = []
    last: dict[object, tuple[int, Site]] = {}
    for exposure in found:
        site = exposure.learning.site
        key = (exposure.code, exposure.confidence, exposure.influence.how, exposure.site, site.document)
        at, previous = last.get(key, (0, None))
        if exposure.learning.kind == "statistic" and previous and site.start - previous.end < NEARBY:
            grouped[at] = grouped[at]._replace(others=(*grouped[at].others, exposure.learning))
        else:
            at = len(grouped)
            grouped.append(exposure)
        if exposure.learning.kind == "statistic":
            last[key] = (at, site)
    return grouped
