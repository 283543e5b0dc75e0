"""Models that are scored on rows which they were trained on."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from functools import partial
from typing import NamedTuple

from splitlint.domain.branches import Branch, both, choices_needed, compatible, symbol_of
from splitlint.domain.events import Prediction, Split, Training
from splitlint.domain.numbers import Linear
from splitlint.domain.rows import (
    Cut,
    Rows,
    are_independent,
    are_untraced,
    beyond,
    cuts_of,
    disjoint,
    is_past_the_end,
    outside,
    overlaps,
    own_cut,
    sides_of,
    sources,
    within,
)
from splitlint.domain.sides import are_served_alike
from splitlint.domain.taints import Mark
from splitlint.domain.trace import Trace
from splitlint.domain.values import Iteration
from splitlint.findings import Confidence
from splitlint.guesses.measures import sides_in
from splitlint.guesses.names import Role, is_fold, role_of
from splitlint.guesses.sides import is_part_of_joined_sides, joins_two_sides, runs_over_folds
from splitlint.rules.queries import held_out
from splitlint.rules.queries.evaluations import evaluations_of
from splitlint.rules.queries.overlap_claims import false_claims
from splitlint.rules.queries.overlap_fits import steps_taken_for_a_score
from splitlint.rules.queries.overlap_gradients import training_passes
from splitlint.rules.queries.overlap_graphs import picked_outputs
from splitlint.rules.queries.shared import once

_HELD_OUT = ("validation", "test")


class Contamination(NamedTuple):
    """`held` is the cut that holds the scored rows out. `other` is an independent one that gave the training rows.

    `choices` is how many unknown settings must fall a certain way for the two to meet. The `confidence` is lower
    where only names say that the rows are folds, or that the score is meant as a held-out one.
    """

    training: Training
    prediction: Prediction
    held: Cut | None
    other: Cut | None
    choices: int = 0
    confidence: Confidence = "high"


@once
def contaminations(trace: Trace) -> list[Contamination]:
    """One for each place where a model is trained on rows that it is scored on."""
    pairs: dict[object, list[tuple[Training, Prediction]]] = {}
    for prediction in filter(partial(_is_scored_as_a_set, trace), held_out.predictions_after_training(trace)):
        for training in prediction.trainings:
            if compatible(training.at.branch, prediction.at.branch) and _is_contaminated(trace, training, prediction):
                pairs.setdefault(_place(training), []).append((training, prediction))
    found = {site: _described(trace, meetings) for site, meetings in pairs.items()}
    for prediction in trace.predictions:
        if (step := _step_on_held_out(trace, prediction)) is not None:
            held = own_cut(prediction.rows, prediction.trainings[-1].inputs.rows)
            found.setdefault(_place(step), Contamination(step, prediction, held, None))
    for training, prediction in _shown_by_names(trace):
        held = own_cut(prediction.rows, training.inputs.rows)
        found.setdefault(_place(training), Contamination(training, prediction, held, None, confidence="medium"))
    return list(found.values())


def _place(training: Training) -> Hashable:
    """What a function does when nothing calls it must not hide what the script does at the same place."""
    return training.at.site, bool(training.at.program)


def _shown_by_names(trace: Trace) -> Iterator[tuple[Training, Prediction]]:
    for prediction in false_claims(trace):
        yield prediction.trainings[-1], prediction
    yield from steps_taken_for_a_score(trace)
    for prediction in held_out.predictions_after_training(trace):
        for training in prediction.trainings[:-1]:
            if _outlives_a_named_fold(trace, training, prediction):
                yield training, prediction
        if prediction.scored and _is_listed_with_the_training_rows(prediction.trainings[-1], prediction):
            yield prediction.trainings[-1], prediction


def _is_listed_with_the_training_rows(training: Training, prediction: Prediction) -> bool:
    """Whether a model learns from all of `trainval.txt`, and is scored on the `val.txt` that is read the same way."""
    screens = {cut.site for cut in cuts_of(prediction.rows) if cut.kind == "part"}  # such as a test for blank lines
    joined = [piece for piece in training.inputs.rows if joins_two_sides(piece.source.name)]
    wholes = [source for source, sides in joined if all(cut.site in screens for cut, _ in sides)]
    return compatible(training.at.branch, prediction.at.branch) and any(
        is_part_of_joined_sides(part.name, whole.name) for whole in wholes for part in sources(prediction.rows)
    )


def _outlives_a_named_fold(trace: Trace, training: Training, prediction: Prediction) -> bool:
    """Whether a network is trained and validated in each pass of `for fold in ...`, on rows from out of sight."""
    latest, rows = prediction.trainings[-1], prediction.rows
    around = [each for each in latest.at.iterations if each in prediction.at.iterations]
    passed = {each.loop for each in training.at.iterations if each not in latest.at.iterations}
    loops = [each for each in around if each.loop in passed]
    files = {source for source in sources(rows) if is_fold(source.name)}
    is_over_folds = any(_is_named_fold(each) or _leaves_out(each, prediction) for each in loops)
    is_kept_apart = bool(sources(rows) & sources(training.inputs.rows)) and disjoint(rows, training.inputs.rows)
    if not loops or not (files or is_over_folds) or is_kept_apart:
        return False
    before = [other.rows for other in trace.predictions if other.trainings[-1:] == (training,)]
    moves = rows not in before if is_over_folds else bool(files.difference(*map(sources, before)))
    own = {cut for _, sides in rows for cut, _ in set(sides).difference(sides_of(latest.inputs.rows))}
    goes_forward = prediction.inputs.state.time or any(cut.kind in ("position", "order") for cut in own)
    is_held_out = prediction.scored and trace.role(rows) != "train" and not overlaps(rows, latest.inputs.rows)
    return is_held_out and moves and not goes_forward and training.inputs.rows != latest.inputs.rows


def _leaves_out(iteration: Iteration, prediction: Prediction) -> bool:
    """Whether a pass trains on all but its own item, as with `people != person` or `parts[:k] + parts[k + 1 :]`."""
    trained, rows = prediction.trainings[-1].inputs.rows, prediction.rows
    if not iteration.folds or sources(trained).isdisjoint(sources(rows)):
        return False
    turn = (iteration.loop, iteration.number)
    are_two_ends = len(trained) == 2 and all(sides and sides[-1][0].kind == "part" for _, sides in trained)
    return are_two_ends or any(cut.turn == turn and not side for cut, side in beyond(trained, rows))


def _is_named_fold(iteration: Iteration) -> bool:
    code = iteration.code
    return code is not None and runs_over_folds(code.target.text, code.source.text, iteration.text)


def _is_scored_as_a_set(trace: Trace, prediction: Prediction) -> bool:
    """A single row may be any row, unless a loop goes through a held-out side one row at a time."""
    state = prediction.inputs.state
    is_a_side_of_a_graph = state.iteration is None and prediction in picked_outputs(trace)
    if not prediction.scored or state.granularity in ("table", "batch") or is_a_side_of_a_graph:
        return prediction.scored
    trained_in_loop = any(state.iteration in old.at.iterations for old in prediction.trainings)
    is_held_out = any(cut.declared and side for cut, side in sides_of(prediction.rows))
    is_named = trace.role(prediction.rows) in _HELD_OUT and state.granularity == "row"
    return state.iteration is not None and not trained_in_loop and (is_held_out or is_named)


def _described(trace: Trace, meetings: list[tuple[Training, Prediction]]) -> Contamination:
    guards = [_settings(both(training.at.assumed, prediction.at.assumed)) for training, prediction in meetings]
    training, prediction = meetings[guards.index(min(guards, key=len))]
    trained = training.inputs.rows
    held, other = own_cut(prediction.rows, trained), own_cut(trained, prediction.rows)
    resplit = held and other and training is prediction.trainings[-1] and _is_resplit(trace, held, other)
    return Contamination(training, prediction, held, other if resplit else None, choices_needed(guards))


def _is_resplit(trace: Trace, held: Cut, other: Cut) -> bool:
    """A split of the training side is no second split, though its positions may be used on the wrong rows."""
    split = held_out.split_of(trace, other, 0)
    return are_independent(held, other) and not (split and (held, 0) in sides_of(split.inputs[0].rows))


def _settings(guard: Branch) -> Branch:
    """The arms that a whole run takes or not. A test of a loop's counter goes each way in some pass."""
    return tuple((choice, arm) for choice, arm in guard if not _tests_a_counter(choice))


def _tests_a_counter(choice: Hashable) -> bool:
    number = symbol_of(choice)
    return isinstance(number, Linear) and any(isinstance(symbol, Iteration) for symbol in number.mentioned())


def _step_on_held_out(trace: Trace, prediction: Prediction) -> Training | None:
    """The gradient step that a model takes on held-out rows after it was trained on the training rows."""
    if not prediction.training or not prediction.trainings or trace.role(prediction.rows) not in _HELD_OUT:
        return None
    earlier = prediction.trainings[-1]
    if trace.role(earlier.inputs.rows) != "train":
        return None
    if not _is_another_phase(earlier, prediction) and not _is_test_loop(trace, prediction):
        return None
    steps = (new for new in trace.trainings if new.at.site == prediction.at.site and new.at.time > prediction.at.time)
    return next((new for new in steps if new.inputs.rows == prediction.rows), None)


def _is_another_phase(earlier: Training, prediction: Prediction) -> bool:
    """Whether one loop body runs for the training rows and then for these."""
    same_loop = any(iteration in prediction.at.iterations for iteration in earlier.at.iterations)
    return same_loop and earlier.at.site == prediction.at.site


def _is_test_loop(trace: Trace, prediction: Prediction) -> bool:
    """Whether the outputs for a test loader meet their labels, in a measure as well as in the loss."""
    measures = {score.at.site for score in trace.scores if prediction in score.predictions}
    return role_of(prediction.inputs.state.served_as) == "test" and prediction.truth is not None and len(measures) > 1


def _is_contaminated(trace: Trace, training: Training, prediction: Prediction) -> bool:
    """Whether shared rows are scored as held out, and not as a training score."""
    trained, rows, state = training.inputs.rows, prediction.rows, prediction.inputs.state
    if not overlaps(trained, rows) or all(map(is_past_the_end, rows)):
        return False
    if training.inputs.state.iteration in prediction.at.iterations and "warm" not in training.model.traits:
        return False  # the model holds only the slice of this pass, and where that lies is not known
    if _is_learned_after_it_is_scored(training, prediction) or _are_windows_of_two_loops(training, prediction):
        return False
    if role_of(state.served_as) in _HELD_OUT and role_of(training.inputs.state.served_as) == "train":
        is_all_shared = not outside(rows, trained) and not _is_whole_parameter(rows, trained)
        return is_all_shared or _read_the_same_file(training, prediction)
    if _is_from_an_earlier_fold(training, prediction) or _is_drawn_again(rows, trained):
        return True
    if _is_fold_of_the_training_rows(trace, training, prediction):
        return True
    return _is_meant_as_held_out(trace, training, prediction)


def _is_meant_as_held_out(trace: Trace, training: Training, prediction: Prediction) -> bool:
    """Whether the name of the scored rows, or else the way that they were cut, says that they are held out."""
    trained, rows, state = training.inputs.rows, prediction.rows, prediction.inputs.state
    role = _role_of_scored(trace, prediction)
    is_a_training_score = prediction.data == training.data and role_of(training.data) == "train"
    if role == "train" or is_a_training_score or (role is None and within(trained, rows)):
        return False
    if outside(rows, trained) and (state.has("window") or role is None):
        return False
    if role is not None:
        is_one_whole = trained == rows and not _is_one_of_two_sides(trace, training)
        return not is_one_whole or _is_fitted_on_the_test_set(trace, training)
    return _is_cut_off(rows, trained)


def _is_one_of_two_sides(trace: Trace, training: Training) -> bool:
    """Whether a split gave the rows. A batch, a filter or the bounds of a range leave no other side to train on."""
    rows = training.inputs.rows
    cuts = cuts_of(rows)
    if any(cut.declared for cut in cuts) or (cuts and "train" in sides_in(training.data)):
        return True
    others = (frozenset((piece,)) for piece, role in trace.roles.items() if role == "train" and piece not in rows)
    return bool(cuts) and any(sources(each) <= sources(rows) and not within(each, rows) for each in others)


def _is_fitted_on_the_test_set(trace: Trace, training: Training) -> bool:
    """Whether a model learns the labels of a test set that was read on its own, beside a training set."""
    rows = training.inputs.rows
    is_read = all(source.kind != "parameter" and role_of(source.name) == "test" for source in sources(rows))
    has_labels = training.labels is not None and training.labels.rows == rows
    others = (each for each in trace.aliases if trace.role(each) == "train" and sources(each).isdisjoint(sources(rows)))
    return is_read and has_labels and role_of(training.data) == "test" and any(others)


def _is_whole_parameter(rows: Rows, trained: Rows) -> bool:
    """Whether the scored rows are all of a value that is not known, where a key may have picked only some."""
    may_differ = rows != trained or any(piece.source.kind == "parameter" for piece in rows)
    return may_differ and all(piece.source.tentative and not piece.sides for piece in rows)


def _read_the_same_file(training: Training, prediction: Prediction) -> bool:
    """Whether two datasets each read a number of files or folders in full sight, and one is on both lists."""
    shared = sources(training.inputs.rows & prediction.rows) if training.inputs.rows != prediction.rows else ()
    lists = {source.site for source in sources(training.inputs.rows ^ prediction.rows)}  # and no file that all need
    is_named = any(source.name and source.kind != "parameter" and source.site in lists for source in shared)
    return is_named and are_served_alike(training.inputs, prediction.inputs)


def _role_of_scored(trace: Trace, prediction: Prediction) -> Role | None:
    """A slice that only later turned out to be a fold has no name of its own in the trace, but has one here."""
    is_unnamed_fold = any(each.folds for each in prediction.at.iterations) and prediction.rows.isdisjoint(trace.roles)
    return (role_of(prediction.data) if is_unnamed_fold else None) or trace.role(prediction.rows)


def _are_windows_of_two_loops(training: Training, prediction: Prediction) -> bool:
    """A loop that makes windows up to `len(X) - k` is taken to reach all rows, though another may start there."""
    made = [{mark.site for mark in each.inputs.state.marks if mark.kind == "window"} for each in (training, prediction)]
    return all(made) and made[0].isdisjoint(made[1]) and not cuts_of(training.inputs.rows)


def _is_learned_after_it_is_scored(training: Training, prediction: Prediction) -> bool:
    """In a walk forward, each value or chunk joins the training rows after the pass that predicts it."""
    if prediction.is_forecast:
        return any(each.symbolic and each.number for each in training.at.iterations)
    own = prediction.inputs.state.iteration
    return own is not None and any(each.loop is own.loop and each is not own for each in training.at.iterations)


def _is_from_an_earlier_fold(training: Training, prediction: Prediction) -> bool:
    """Whether the latest training leaves the scored rows out as a fold, and this one is from the pass before."""
    latest = prediction.trainings[-1]
    folds = {each.loop for each in latest.at.iterations if each.folds and each not in training.at.iterations}
    is_earlier_pass = any(each.loop in folds for each in training.at.iterations)
    return is_earlier_pass and disjoint(latest.inputs.rows, prediction.rows)


def _is_fold_of_the_training_rows(trace: Trace, training: Training, prediction: Prediction) -> bool:
    """Whether one pass fits on a whole table, and scores on a slice of it that moves and is named as held out."""
    own, fitted = prediction.inputs.state.iteration, training.inputs.state
    is_slice = own is not None and prediction.rows in own.slices and own in training.at.iterations
    is_whole = fitted.granularity == "table" and within(prediction.rows, fitted.rows)
    return is_slice and is_whole and role_of(prediction.data) in _HELD_OUT and not is_gradient(trace, training)


def is_gradient(trace: Trace, training: Training) -> bool:
    return training.at.site in training_passes(trace)


def _is_drawn_again(rows: Rows, trained: Rows) -> bool:
    """Whether one line made both sets of rows, in two runs with different random draws."""
    held, other = own_cut(rows, trained), own_cut(trained, rows)
    if held is None or other is None:
        return False
    same_code = held.site == other.site or (held.shuffle is not None and held.shuffle == other.shuffle)
    return same_code and are_independent(held, other) and (held, 1) in sides_of(rows)


def _is_cut_off(rows: Rows, trained: Rows) -> bool:
    """Whether rows without a name were set apart as a split does it, and not filtered for a closer look."""
    cut = own_cut(rows, trained)
    if cut is None or not all(any(c is cut for c, _ in piece.sides) for piece in rows):
        return False
    if cut.declared:
        return all((cut, 0) not in piece.sides for piece in rows)
    other = own_cut(trained, rows)
    if other and cut.kind == other.kind == "position" and _is_a_head(rows, cut) and _is_a_head(trained, other):
        return False
    return cut.kind in ("position", "random", "order", "fold") and (
        other is None or other.kind in ("position", "random", "order")
    )


def _is_a_head(rows: Rows, cut: Cut) -> bool:
    return not any(side and each.family == cut.family for each, side in sides_of(rows))


def is_never_seen_whole(trace: Trace, split: Split) -> bool:
    """Whether neither end of a split is in sight: where its rows come from, and a model that is scored on a side."""
    return are_untraced(split.inputs[0].rows) and not evaluations_of(trace, split)


def marked_splits(trace: Trace, kind: str) -> list[tuple[Mark, Split]]:
    """Splits by row of data whose rows depend on each other: the first such split for each cause."""
    found: dict[object, tuple[Mark, Split]] = {}
    for split in held_out.splits_in_use(trace):
        of_labels = [mark for labels in split.inputs[1:] for mark in labels.state.marks if not mark.sure]
        for mark in split.inputs[0].state.marks or of_labels:  # inputs are lost on the way more often than labels
            if mark.kind == kind and not split.cut.grouped and _parts_them(split, mark):
                found.setdefault(mark.site, (mark, split))
    return list(found.values())


def _parts_them(split: Split, mark: Mark) -> bool:
    """Whether a split puts rows that depend on each other on both sides."""
    if mark.kind == "window" and split.inputs[0].state.granularity == "batch" and not mark.sure:
        return False  # it is the rows within one window that are split, as in a walk forward
    if split.random or split.by_time:
        return split.random
    return mark.kind == "copy" and not mark.adjacent and split.cut.column is None and split.cut.kind != "part"
