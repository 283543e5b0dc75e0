"""Steps that learn from held-out rows, but leave the figure as it would be without them."""

from __future__ import annotations

from collections.abc import Hashable
from itertools import takewhile

from splitlint.domain.columns import MAYBE, Column
from splitlint.domain.rows import cuts_of, sides_of, sources, within
from splitlint.domain.taints import Influence, pick
from splitlint.domain.trace import Trace
from splitlint.guesses.statistics import subtracts_the_lowest
from splitlint.rules.queries import held_out
from splitlint.rules.queries.exposure import Exposure, has_seen


def _later_steps(column: Column, influence: Influence) -> list[Influence]:
    """What else is applied to a column after the influence, in order. Picking rows changes no value."""
    steps = [each for each in pick(column.taints, Influence) if each.learning.time > influence.learning.time]
    return sorted((each for each in steps if each.how != "filter"), key=lambda each: each.learning.time)


def is_rescaled_later(trace: Trace, exposure: Exposure) -> bool:
    """A scaler gives the same result whatever the unit and the zero of its input. By hand, it takes two statistics."""
    influence, reached = exposure.influence, exposure.reached

    def is_undone(column: Column) -> bool:
        scalings = [each.learning for each in takewhile(lambda step: step.rescales, _later_steps(column, influence))]
        alike = [each for each in scalings if sources(each.rows) & sources(influence.learning.rows)]
        honest = {each for each in alike if not has_seen(each, exposure.rows, exposure.split)}
        return len(honest) > 1 or any(each.rescales for each in honest)

    return influence.rescales and not exposure.is_own_side and bool(reached) and all(map(is_undone, reached))


def only_moves_the_zero(trace: Trace, exposure: Exposure) -> bool:
    """Whether a column is counted from its lowest value, and no other statistic goes with that."""
    influence, reached = exposure.influence, exposure.reached
    if not influence.rescales or exposure.is_own_side or not influence.site:
        return False
    others = [each for column in reached for each in pick(column.taints, Influence) if each.how == "scale"]
    is_alone = all(each.learning is influence.learning for each in others)
    return bool(reached) and is_alone and subtracts_the_lowest(influence.site.text, influence.learning.site.text)


def picks_a_subgroup(trace: Trace, exposure: Exposure) -> bool:
    """Whether it only says which of the held-out rows a figure is about."""
    training, influence = exposure.training, exposure.influence
    if training is None or influence.how != "filter" or exposure.is_own_side:
        return False
    return all(each.learning is not influence.learning for each in pick(training.inputs.taints, Influence))


def picks_one_group(trace: Trace, exposure: Exposure) -> bool:
    """Whether it only names the one value of a column that all the rows must have, such as the commonest city."""
    influence, learning = exposure.influence, exposure.learning
    if influence.how != "filter" or influence.site is None or learning.keys or exposure.is_own_side:
        return False
    kept = (cut for cut, side in sides_of(exposure.rows) if cut.kind == "equal" and side and cut.family)
    return any(cut.column in learning.columns and influence.site.holds(cut.site) for cut in kept)


def may_be_left_out(trace: Trace, exposure: Exposure) -> bool:
    """Whether it only makes columns of their own, which a choice of columns that is not understood may leave out."""
    table, influence = exposure.inputs.table, exposure.influence
    if influence.how == "select" or any(column.presence > MAYBE for column in table.every()):
        return False
    added = sum(_is_added(name, column) and influence in column.taints for name, column in table.columns.items())
    return 0 < added == len(exposure.reached)


def _is_added(name: Hashable, column: Column) -> bool:
    return isinstance(name, str) and name not in column.parents


def may_skip_the_held_out_rows(trace: Trace, exposure: Exposure) -> bool:
    """Whether the column that parts the sides went into what is summed up, as when it blanks the held-out labels."""
    learning, split = exposure.learning, exposure.split
    if split is None or not learning.keys or split.cut.kind not in ("order", "equal"):
        return False
    return split.cut.column in learning.columns and sum(isinstance(name, str) for name in learning.columns) in (2, 3)


def may_be_of_a_lookup_table(trace: Trace, exposure: Exposure) -> bool:
    """Whether it learns from a table that is joined to the training rows, such as a catalogue of products.

    A model may be run over that table to export a vector for each entry. That does not make it a held-out set.
    Nor does a score, where that table alone gives the vocabulary that the training rows are spelled in.
    """
    training, prediction, seen = exposure.training, exposure.prediction, exposure.learning.rows
    if training is None or prediction is None or exposure.split is not None:
        return False
    if prediction.scored and exposure.learning.kind != "vocabulary":
        return False
    is_joined = exposure.influence in training.inputs.taints and sources(seen).isdisjoint(sources(training.inputs.rows))
    return is_joined and trace.role(seen) is None and trace.role(exposure.rows) is None


def picks_the_sides(trace: Trace, exposure: Exposure) -> bool:
    """Whether it picks rows, and the split is the only choice of rows that comes after it."""
    split = exposure.split
    if split is None or split.cut.declared or split.folds or exposure.influence.how != "filter":
        return False
    later = set(cuts_of(exposure.rows)).difference(cuts_of(exposure.learning.rows))
    return later == {split.cut}


def probes_the_model(trace: Trace, exposure: Exposure) -> bool:
    """Whether a model is scored as it is, and then again on rows that a statistic blanks, disturbs or picks."""
    training, probe, influence = exposure.training, exposure.prediction, exposure.influence
    if (
        training is None
        or probe is None
        or exposure.learning.kind != "statistic"
        or influence in training.inputs.taints
    ):
        return False
    usual = {each.learning for each in pick(training.inputs.taints, Influence)}
    return any(
        plain.trainings[-1] is training
        and plain.at.time < probe.at.time
        and within(probe.rows, plain.rows)
        and all(each.learning in usual for each in pick(plain.inputs.taints, Influence))
        for plain in held_out.predictions_after_training(trace)
    )
