"""Which rows are held out from each model, and by which split."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from splitlint.domain.branches import compatible
from splitlint.domain.events import Prediction, Split, Training
from splitlint.domain.rows import Cut, Piece, Rows, cuts_of, ordered, outside, sources, union
from splitlint.domain.trace import Trace
from splitlint.findings import Step
from splitlint.rules.queries.shared import once, step


class Holdout(NamedTuple):
    """Rows that a training did not see and that evaluate it. Rows that were loaded separately have no `split`."""

    training: Training
    rows: Rows
    split: Split | None
    prediction: Prediction | None


def split_step(split: Split) -> Step:
    if split.folds:
        return step("cv", split.at.site, "cross-validated here")
    return step("split", split.at.site, "held out here")


@once
def _splits_by_cut(trace: Trace) -> dict[Cut, list[Split]]:
    found: dict[Cut, list[Split]] = defaultdict(list)
    for split in [*trace.splits, *trace.partitions.values()]:
        found[split.cut].append(split)
    return found


def split_of(trace: Trace, cut: Cut, time: int) -> Split | None:
    """The split behind a cut. Where one seeded split is made several times, the last before `time`."""
    splits = _splits_by_cut(trace).get(cut, [])
    earlier = [split for split in splits if split.at.time < time]
    return max(earlier, key=lambda split: split.at.time) if earlier else splits[0] if splits else None


def trained_rows(prediction: Prediction) -> Rows:
    return union(training.inputs.rows for training in prediction.trainings)


@once
def predictions_after_training(trace: Trace) -> list[Prediction]:
    """The predictions of trained models that are not part of their training."""
    return [
        prediction
        for prediction in trace.predictions
        if prediction.trainings
        and not prediction.training
        and compatible(prediction.at.branch, prediction.trainings[-1].at.branch)
    ]


@once
def holdouts(trace: Trace) -> list[Holdout]:
    found: list[Holdout] = []
    seen: set[object] = set()
    for prediction in predictions_after_training(trace):
        training, rows = prediction.trainings[-1], outside(prediction.rows, trained_rows(prediction))
        key = (training.inputs.rows, training.inputs.taints, rows, prediction.inputs.taints, prediction.scored)
        if not rows and _is_fold_by_hand(training, prediction):
            found.append(_fold_by_hand(training, prediction))
        elif rows and key not in seen:
            seen.add(key)
            found += _predicted(trace, training, prediction, rows)
    for training in trace.trainings:
        if (training.inputs.rows, training.inputs.taints) not in seen:
            seen.add((training.inputs.rows, training.inputs.taints))
            found += _other_sides(trace, training)
    return found


def _fold_by_hand(training: Training, prediction: Prediction) -> Holdout:
    split = Split(prediction.at, Cut("fold", prediction.at.site), [training.inputs], prediction.rows, training.data)
    split.folds = True
    return Holdout(training, prediction.rows, split, prediction)


def _predicted(trace: Trace, training: Training, prediction: Prediction, rows: Rows) -> list[Holdout]:
    """The holdout, if any, among predicted rows that the model is not known to be trained on."""
    cut = _separating(training.inputs.rows, rows)
    split = split_of(trace, cut, training.at.time) if cut else None
    rows = rows if split else _of_other_sources(trace, rows, training)
    is_held_out = rows and (prediction.scored or not _fills_gaps(trace, cut, rows))
    return [Holdout(training, rows, split, prediction)] if is_held_out else []


def _of_other_sources(trace: Trace, rows: Rows, training: Training) -> Rows:
    """The rows that are held out though no split says so.

    A file that is called training data is not, nor are training rows that are put before a test file to start its
    windows. Nor is a part of the trained source that has no name and was picked in a way that is not known.
    """
    roles = {piece: trace.role(frozenset((piece,))) for piece in rows}
    pieces, trained = [piece for piece in rows if roles[piece] != "train"], training.inputs.rows
    separate = [piece for piece in pieces if piece.source not in sources(trained)]
    return frozenset(separate or [piece for piece in pieces if roles[piece] or _is_known(piece)])


def _is_known(piece: Piece) -> bool:
    return not piece.sides or piece.sides[-1][0].kind not in ("part", "opaque")


def _is_fold_by_hand(training: Training, prediction: Prediction) -> bool:
    """A loop takes one chunk of the rows, fits a new model on others, and scores it on the chunk."""
    state, trained = prediction.inputs.state, training.inputs.state
    others = trained.granularity == "batch" or trained.rows != state.rows
    fresh = "warm" not in training.model.traits or state.iteration in training.model.born
    return (
        prediction.scored
        and state.granularity == "batch"
        and state.iteration in training.at.iterations
        and others
        and fresh
    )


def _fills_gaps(trace: Trace, cut: Cut | None, rows: Rows) -> bool:
    """A model that is trained where a column is known, and predicts it where it is missing, is an imputer."""
    if cut is None or cut.kind != "equal" or cut.family is not None:
        return False
    return not any(trace.roles.get(Piece(piece.source)) == "test" or trace.roles.get(piece) == "test" for piece in rows)


def _separating(trained: Rows, held: Rows) -> Cut | None:
    """The cut that sets the held-out rows apart."""
    sides = {side for piece in trained for side in piece.sides}
    apart = [side for piece in ordered(held) for side in piece.sides if side not in sides]
    cuts = [cut for cut, _ in apart if cut.kind not in ("filter", "opaque") or cut.declared]
    shared = {cut for cut, _ in sides}
    related = {cut.family for cut in shared} - {None}
    return next((cut for cut in cuts if cut in shared), next((cut for cut in cuts if cut.family in related), None))


def _other_sides(trace: Trace, training: Training) -> list[Holdout]:
    """The far sides of the splits that the training rows came through, whether or not we see them predicted."""
    far: dict[Cut, set[Piece]] = defaultdict(set)
    for source, sides in training.inputs.rows:
        for at, (cut, own) in enumerate(sides):
            for side in range(cut.sides):
                piece = Piece(source, (*sides[:at], (cut, side)))
                if side != own and ((cut.declared and side) or trace.roles.get(piece) in ("test", "validation")):
                    far[cut].add(piece)
    found = []
    for cut in sorted(far, key=lambda cut: cut.number):
        split = split_of(trace, cut, training.at.time)
        rows = frozenset(far[cut]) | (split.held if split and cut.declared else frozenset())
        rows = outside(rows, training.inputs.rows)
        if rows and trace.role(rows) != "train":
            found.append(Holdout(training, rows, split, None))
    return found


@once
def splits_in_use(trace: Trace) -> list[Split]:
    """The splits that libraries made, and the partitions by hand that a model or the names show to be splits.

    A split of row numbers is left out where the data itself is split in the same way.
    """
    by_hand = [holdout.split for holdout in holdouts(trace) if holdout.split and not holdout.split.cut.declared]
    named = _named_as_sides(trace)
    has_models = bool(trace.trainings or trace.splits)
    by_hand += [split for cut, split in trace.partitions.items() if cut in named and (has_models or split.random)]
    of_data = [split for split in trace.splits if not split.of_positions]
    cuts = {split.cut for split in of_data}
    made = [*of_data, *(split for split in trace.splits if split.cut not in cuts)]
    return sorted(dict.fromkeys([*made, *by_hand]), key=lambda split: split.at.time)


def _named_as_sides(trace: Trace) -> set[Cut]:
    """The cuts that give rows which are called a training set, and that other named rows lie beyond."""
    trained = {piece.sides[-1] for piece, role in trace.roles.items() if role == "train" and piece.sides}
    held = {side for piece, role in trace.roles.items() if role != "train" for side in piece.sides}
    return {cut for cut, side in trained if (cut, 1 - side) in held}


@once
def trainings_by_cut(trace: Trace) -> dict[Cut, list[Training]]:
    found: dict[Cut, list[Training]] = defaultdict(list)
    for training in trace.trainings:
        for cut in cuts_of(training.inputs.rows):
            found[cut].append(training)
    return found


def in_fold(rows: Rows) -> bool:
    return any(cut.kind == "fold" for piece in rows for cut, _ in piece.sides)
