"""Models that are scored on rows which they were trained on."""

from __future__ import annotations

from typing import NamedTuple

from splitlint.domain.events import Prediction, Split, Training
from splitlint.domain.rows import Cut, Rows, ordered, outside, overlaps, sides_of, within
from splitlint.domain.taints import Mark
from splitlint.domain.trace import Trace
from splitlint.guesses.names import role_of
from splitlint.rules.queries import held_out
from splitlint.rules.queries.shared import once


class Contamination(NamedTuple):
    """`held` is the cut that holds the scored rows out. `other` is an independent one that gave the training rows."""

    training: Training
    prediction: Prediction
    held: Cut | None
    other: Cut | None


@once
def contaminations(trace: Trace) -> list[Contamination]:
    found: dict[object, Contamination] = {}
    for prediction in held_out.evaluations(trace):
        state = prediction.inputs.state
        one_by_one = state.iteration is not None and not any(
            state.iteration in old.at.iterations for old in prediction.trainings
        )
        one_by_one &= any(cut.declared and side for cut, side in sides_of(prediction.rows))
        if not prediction.scored or (state.granularity in ("row", "part") and not one_by_one):
            continue
        for training in prediction.trainings:
            if training.at.site not in found and _is_contaminated(trace, training, prediction):
                trained = training.inputs.rows
                held, other = _own_cut(prediction.rows, trained), _own_cut(trained, prediction.rows)
                independent = (
                    held
                    and other
                    and all(c.declared or c.kind == "random" for c in (held, other))
                    and held.site != other.site
                )
                repeated = held and other and held.site == other.site and held.kind == other.kind == "random"
                stale = training is not prediction.trainings[-1]
                resplit = (independent or repeated) and not stale
                found[training.at.site] = Contamination(training, prediction, held, other if resplit else None)
    for prediction in trace.predictions:
        if (step := _steps_in_both_phases(trace, prediction)) is not None:
            held = _own_cut(prediction.rows, prediction.trainings[-1].inputs.rows)
            found.setdefault(step.at.site, Contamination(step, prediction, held, None))
    return list(found.values())


def _steps_in_both_phases(trace: Trace, prediction: Prediction) -> Training | None:
    """The gradient step that one loop takes on the held-out rows, just as it does on the training rows."""
    if not prediction.training or trace.role(prediction.rows) not in ("validation", "test"):
        return None
    site = prediction.at.site
    if not any(old.at.site == site and trace.role(old.inputs.rows) == "train" for old in prediction.trainings[-1:]):
        return None
    same_loop = any(iteration in prediction.at.iterations for iteration in prediction.trainings[-1].at.iterations)
    return next(
        (new for new in trace.trainings if same_loop and new.at.site == site and new.inputs.rows == prediction.rows),
        None,
    )


def _is_contaminated(trace: Trace, training: Training, prediction: Prediction) -> bool:
    trained, rows, state = training.inputs.rows, prediction.rows, prediction.inputs.state
    if not overlaps(trained, rows):
        return False
    if training.inputs.state.iteration in prediction.at.iterations and "warm" not in training.model.traits:
        return False  # the model holds only the slice of this pass, and where that lies is not known
    if role_of(state.served_as) in ("test", "validation") and role_of(training.inputs.state.served_as) == "train":
        return not outside(rows, trained)
    role = trace.role(rows)
    if role == "train" or (role is None and within(trained, rows)):
        return False
    if outside(rows, trained) and (state.has("window") or role is None):
        return False
    if role is not None:
        return not (within(trained, rows) and within(rows, trained) and not any(piece.sides for piece in rows))
    cut = _own_cut(rows, trained)
    if cut is None or not all(any(c is cut for c, _ in piece.sides) for piece in rows):
        return False
    if cut.declared:
        return all((cut, 0) not in piece.sides for piece in rows)
    other = _own_cut(trained, rows)
    return cut.kind in ("position", "random", "order", "fold") and (
        other is None or other.kind in ("position", "random", "order")
    )


def _own_cut(rows: Rows, others: Rows) -> Cut | None:
    """The latest cut that narrows `rows` and not `others`, where possible one that a library made."""
    theirs = {side for piece in others for side in piece.sides}
    piece = ordered(rows)[0]
    cuts = [cut for cut, side in piece.sides if (cut, side) not in theirs and cut.kind != "filter"]
    return next((cut for cut in reversed(cuts) if cut.declared), cuts[-1] if cuts else None)


def marked_splits(trace: Trace, kind: str) -> list[tuple[Mark, Split]]:
    """Splits by row of data whose rows depend on each other: the first such split for each cause."""
    found: dict[object, tuple[Mark, Split]] = {}
    for split in held_out.splits_in_use(trace):
        for mark in [mark for data in split.inputs[: 2 if kind == "group" else 1] for mark in data.state.marks]:
            if (
                mark.kind == kind
                and not split.cut.grouped
                and (
                    split.random
                    or (kind == "copy" and not mark.adjacent and split.cut.column is None and not split.by_time)
                    or (kind == "group" and split.folds and split.splitter and not split.by_time)
                )
            ):
                found.setdefault(mark.site, (mark, split))
    return list(found.values())
