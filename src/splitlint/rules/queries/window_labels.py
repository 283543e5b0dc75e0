"""Windows of inputs that reach the row of their own label."""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.events import Training
from splitlint.domain.reach import Reach
from splitlint.domain.rows import Rows, sides_of
from splitlint.domain.trace import Trace
from splitlint.rules.queries.target import Giveaway, Inputs, Kind, of_label, takers


def window_giveaways(trace: Trace) -> list[Giveaway]:
    found: dict[object, Giveaway] = {}
    for training in takers(trace):
        for window, label in _reaching_the_label(training):
            row = _at_the_label(training, window, label)
            ((key, column),) = label.table.columns.items()
            if (giveaway := next(of_label(row, Inputs(row), key, column), None)) is not None:
                is_scaled = window.summed and any(not each.summed for each in training.inputs.table.merged().reach)
                kind: Kind = "scale" if is_scaled else "window"
                found.setdefault(label.site, Giveaway(kind, training, giveaway.label, (), window.site))
    return list(found.values())


def within_windows(training: Training) -> list[Training]:
    """The training within each row that a window of its inputs shares with the label."""
    return [_at_the_label(training, *pair) for pair in _reaching_the_label(training) if not pair[0].summed]


def _at_the_label(training: Training, window: Reach, label: Reach) -> Training:
    """The training as it is within the one row that a window shares with its label."""
    inputs, labels = (training.inputs.with_table(each.table) for each in (window, label))
    return Training(training.at, training.model, inputs, labels, training.subject, training.data)


def _are_offset(inputs: Rows, labels: Rows) -> bool:
    """After `windows[:-1]` and `labels[1:]`, each window has the label of another pass."""
    ours, theirs = ({(cut.site, side) for cut, side in sides_of(rows)} for rows in (inputs, labels))
    return {side for _, side in ours - theirs} != {side for _, side in theirs - ours}


def _reaching_the_label(training: Training) -> Iterator[tuple[Reach, Reach]]:
    """A label that is computed may depend on later rows out of sight, so it counts only if it follows the cells."""
    if training.labels is None or not training.labels.table.is_single:
        return
    if _are_offset(training.inputs.rows, training.labels.rows):
        return
    answer = training.labels.table.merged()
    labels = [each for each in answer.reach if not each.summed]
    if len(labels) != 1 or not (label := labels[0]).table.is_single:
        return
    is_plain = len(answer.reach) == 1 and label.made == answer.made
    for column in training.inputs.table.every():
        cells = [each.stretch for each in column.reach if not each.summed]
        follows = bool(cells) and all(stretch.precedes(label.stretch) for stretch in cells)
        for window in column.reach:
            if not window.stretch.is_one_row and window.stretch.holds(label.stretch) and (is_plain or follows):
                yield window, label
