"""A learning that saw held-out rows, and the reasons why that may do no harm."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from splitlint.domain.data import Data
from splitlint.domain.events import Prediction, Split, Training
from splitlint.domain.rows import Overlap, Piece, Rows, Source, cuts_of, disjoint, overlap, overlaps, sources, within
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence, Lagged, Learning, pick
from splitlint.domain.trace import Trace
from splitlint.domain.values import Iteration
from splitlint.guesses import names as guess
from splitlint.guesses.statistics import passes_a_graph
from splitlint.rules.exemptions import Exemption
from splitlint.rules.queries import held_out
from splitlint.rules.queries import plain_statistics as plain
from splitlint.rules.queries.evaluations import is_put_to_use, stays_in_fit
from splitlint.rules.queries.shared import once


class Exposure(NamedTuple):
    """One learning, and the held-out rows that it saw. `others` are the rest of the same mistake."""

    influence: Influence
    rows: Rows
    split: Split | None
    training: Training | None
    prediction: Prediction | None
    inputs: Data
    labels: Data | None
    used_at: Site | None = None  # where the result is saved or applied, if no model is in sight
    is_alone: bool = False  # it saw held-out rows only, though no training is in sight to compare with
    code: str = ""
    exemptions: tuple[Exemption[Exposure], ...] = ()
    others: tuple[Learning, ...] = ()

    @property
    def learning(self) -> Learning:
        return self.influence.learning

    @property
    def site(self) -> Site:
        """Where the rows are held out."""
        event = self.split or self.prediction
        return event.at.site if event else self.used_at or self.learning.site

    @property
    def is_own_side(self) -> bool:
        """Whether it saw held-out rows only."""
        if self.training is None:
            return self.is_alone
        trained = self.training.inputs.rows
        if self.influence in self.training.inputs.taints and not within(self.learning.rows, self.rows):
            return False
        return not has_seen(self.learning, trained, self.split) and not self._precedes_a_split_like_that_of(trained)

    def _precedes_a_split_like_that_of(self, trained: Rows) -> bool:
        """Whether the data was read again for the evaluation, learned from, and then cut by the training's own code."""
        later = {
            cut.site for cut in cuts_of(self.rows) if cut.kind == "random" and cut not in cuts_of(self.learning.rows)
        }
        reads = {(source.site, source.name) for source in sources(trained)}
        is_read_again = any((source.site, source.name) in reads for source in sources(self.learning.rows))
        return is_read_again and any(cut.site in later for cut in cuts_of(trained))

    @property
    def encodes_label(self) -> bool:
        return self.code == "SPL503"


def has_seen(learning: Learning, rows: Rows, split: Split | None) -> bool:
    """Whether it saw some of the rows. Whichever an unknown step gave it, a later random split scatters them."""
    answer = overlap(learning.rows, rows)
    if answer is not Overlap.UNKNOWN:
        return answer is Overlap.YES
    if any(_holds_windows_of(piece, seen) for piece in rows for seen in learning.rows):
        return True
    if split is None or split.cut.kind not in ("random", "fold") or learning.time > split.at.time:
        return False
    known = (
        Piece(source, tuple(side for side in sides if side[0].kind != "opaque")) for source, sides in learning.rows
    )
    return overlaps(frozenset(known), rows)


def _holds_windows_of(piece: Piece, seen: Piece) -> bool:
    """Whether a piece was taken from another by way of windows, which leave its start unplaced."""
    starts = [cut for cut, side in piece.sides if side and cut.kind == "position" and not (cut.at or cut.position)]
    unplaced = {(cut.site, cut.family) for cut in starts}
    return (
        bool(starts)
        and piece.source is seen.source
        and all((cut, side) in piece.sides or (side and (cut.site, cut.family) in unplaced) for cut, side in seen.sides)
    )


def has_figure(trace: Trace, exposure: Exposure) -> bool:
    if exposure.prediction is not None:
        return not stays_in_fit(trace, exposure.prediction.at.time)
    split = exposure.split
    return split is None or (is_put_to_use(trace, split) and not stays_in_fit(trace, split.at.time))


def _is_inside_the_fold(trace: Trace, exposure: Exposure) -> bool:
    """Of folds by hand, only what was learned before the loop surely saw the fold."""
    split = exposure.split
    if split is None or split.cut.kind != "fold" or split.cut.family is not None:
        return False
    return exposure.learning.iterations[: len(split.at.iterations)] == split.at.iterations


def _places_the_cut(trace: Trace, exposure: Exposure) -> bool:
    influence, learning = exposure.influence, exposure.learning
    if exposure.split is None or influence.site is None:
        return False
    cut = exposure.split.cut
    if cut.declared or cut.kind not in ("order", "equal"):
        return False
    if influence.how != "filter":  # rows are stamped with the day after the last, and then picked by it
        return influence.how == "encode" and cut.kind == "equal" and learning.columns == {cut.column}
    return influence.site.holds(cut.site) or cut.site.holds(learning.site) or cut.column in learning.columns


def _stays_within_a_side(trace: Trace, exposure: Exposure) -> bool:
    split, keys = exposure.split, exposure.learning.keys
    if split is None or not keys:
        return False
    if not split.random and not split.folds and any(isinstance(key, str) and guess.is_instant(key) for key in keys):
        return True
    return split.cut.column in keys or (split.cut.grouped and not isinstance(split.cut.column, str))


def _is_about_the_label(trace: Trace, exposure: Exposure) -> bool:
    """Whether only the label was learned from. That is no input, unless its earlier values are."""
    learning, inputs, labels = exposure.learning, exposure.inputs, exposure.labels
    if exposure.training is None and learning.data == "y" and not learning.keys:
        return learning.kind == "statistic"  # with no model in sight, the name must tell
    if labels is None or learning.kind == "imputer" or not sources(learning.rows) & sources(labels.rows):
        return False
    if any(exposure.influence in column.taints and pick(column.taints, Lagged) for column in inputs.table.every()):
        return False
    label = labels.table.merged()
    operands = label.parents - label.equivalents  # what the label is computed from may be an input in its own right
    is_input = any(column.equivalents & operands & learning.columns for column in inputs.table.columns.values())
    by_name = bool(learning.columns) and learning.columns <= label.parents and not learning.keys and not is_input
    return by_name or not sources(labels.rows) & sources(inputs.rows)


def _describes_one_entity(trace: Trace, exposure: Exposure) -> bool:
    """A statistic per identifier usually describes one example from its own rows."""
    learning, state = exposure.learning, exposure.inputs.state
    if exposure.encodes_label or exposure.influence.how == "fill":
        return False
    keys = [key for key in learning.keys if isinstance(key, str) and guess.is_identifier(key)]
    grouped = any(cut.grouped for piece in exposure.rows for cut, _ in piece.sides)
    return any(
        grouped or key in state.one_per or key.lower() == "id" or not learning.columns or guess.is_entity(key)
        for key in keys
    )


def _sums_up_a_group(trace: Trace, exposure: Exposure) -> bool:
    """Whether a loop over groups makes a record of each, and those records are what is split."""
    groups = [cut for cut in cuts_of(exposure.learning.rows) if cut.kind == "filter" and cut.column]
    is_a_field = exposure.learning.kind == "statistic" and exposure.influence.how in ("", "encode")
    return is_a_field and any(cut in groups for cut in cuts_of(exposure.inputs.rows))


def _summarises_its_own_side(trace: Trace, exposure: Exposure) -> bool:
    how = exposure.influence.how
    if not exposure.is_own_side or how in ("fill", "scale", "transform", "select"):
        return False
    return bool(exposure.learning.keys) or how != "encode"


def _is_from_other_folds(trace: Trace, exposure: Exposure) -> bool:
    folds = {cut for piece in exposure.learning.rows for cut, _ in piece.sides if cut.kind == "fold"}
    return bool(folds - {cut for piece in exposure.rows for cut, _ in piece.sides})


def _has_outer_test(trace: Trace, exposure: Exposure) -> bool:
    """Whether an unsupervised step leaks only into an inner validation, and never saw the rows of another test."""
    split, rows = exposure.split, exposure.learning.rows
    if split is None or exposure.learning.supervised or exposure.encodes_label or exposure.is_own_side:
        return False
    is_inner = split.folds or split.inner
    if is_inner and all(source.kind == "parameter" for source in sources(rows)) and trace.role(rows) == "train":
        return True
    return any(
        _is_outer_test(trace, holdout, rows, is_inner)
        for source in sources(rows)
        for holdout in _holdouts_by_trained_source(trace).get(source, ())
        if holdout.split is None or holdout.split.at.site != split.at.site
    )


@once
def _holdouts_by_trained_source(trace: Trace) -> dict[Source, list[held_out.Holdout]]:
    found: dict[Source, list[held_out.Holdout]] = {}
    for holdout in held_out.holdouts(trace):
        for source in sources(holdout.training.inputs.rows):
            found.setdefault(source, []).append(holdout)
    return found


def _is_outer_test(trace: Trace, holdout: held_out.Holdout, seen: Rows, is_inner: bool) -> bool:
    """Beside folds or a split inside a fit, any other rows will do. Beside a second split, names must tell."""
    if not disjoint(holdout.rows, seen) or not overlaps(holdout.training.inputs.rows, seen):
        return False
    if not is_inner and trace.role(holdout.rows) != "test":
        return False
    if holdout.prediction is not None:
        return holdout.prediction.scored
    return holdout.split is not None and not holdout.split.inner


def _by_its_use(test: Callable[[Influence], bool]) -> Callable[[Trace, Exposure], bool]:
    return lambda _, exposure: test(exposure.influence)


def _may_be_of_one_example(trace: Trace, exposure: Exposure) -> bool:
    """In a loop that serves examples, a value that is not known to be a table is usually one image or signal."""
    learning = exposure.learning
    is_in_a_loop = any(isinstance(each, Iteration) and each.symbolic and not each.folds for each in learning.iterations)
    is_unknown = all(source.tentative for source in sources(learning.rows))
    return exposure.is_own_side and learning.kind == "statistic" and is_in_a_loop and is_unknown


def _is_not_shown_held_out(trace: Trace, exposure: Exposure) -> bool:
    is_named = trace.role(exposure.learning.rows) or trace.role(exposure.rows) in ("test", "validation")
    return exposure.is_own_side and exposure.split is None and not is_named and not exposure.is_alone


def _is_within_an_estimator(trace: Trace, exposure: Exposure) -> bool:
    """Whether a user's estimator learns from one named side of unknown origin, and no split or score shows harm."""
    learning, split, prediction = exposure.learning, exposure.split, exposure.prediction
    if trace.estimator_calls.isdisjoint(learning.calls) or exposure.used_at is not None:
        return False
    if not any(guess.passes_a_side(call.text) for call in learning.calls):
        return False
    if (split is not None and (split.cut.declared or split.folds)) or (prediction is not None and prediction.scored):
        return False
    return all(source.tentative for source in sources(learning.rows))


def _feeds_only_a_forecast(trace: Trace, exposure: Exposure) -> bool:
    """Whether the result goes into a prediction that meets no labels, and not into the training."""
    training, prediction, influence = exposure.training, exposure.prediction, exposure.influence
    if training is None or prediction is None or prediction.scored or exposure.is_own_side:
        return False
    is_trained_on = any(each.learning is influence.learning for each in pick(training.inputs.taints, Influence))
    return influence in prediction.inputs.taints and not is_trained_on


def _precedes_built_in_folds(trace: Trace, exposure: Exposure) -> bool:
    """Whether one fit of a pipeline runs an unsupervised step, and then a model such as `LassoCV` that makes folds."""
    split, learning = exposure.split, exposure.learning
    if split is None or not split.folds or split.at.site != learning.site or learning.supervised:
        return False
    return not any(search.at.site == learning.site and search.reported for search in trace.searches)


def _is_the_only_split(trace: Trace, exposure: Exposure) -> bool:
    """Whether the data is split once, and that side is scored. A test set, if any, was loaded separately."""
    split, prediction = exposure.split, exposure.prediction
    if split is None or split.folds or split.inner or prediction is None or not prediction.scored:
        return False
    return not split.at.iterations and not any(cut.declared for cut in cuts_of(exposure.learning.rows))


def _is_unscored_validation(trace: Trace, exposure: Exposure) -> bool:
    """Whether no model is seen to predict the rows, which are a validation set, and no test rows were learned from."""
    roles = {trace.role(frozenset((piece,))) for piece in exposure.learning.rows}
    is_of_training_rows = "train" in roles and "test" not in roles
    return exposure.prediction is None and is_of_training_rows and trace.role(exposure.rows) == "validation"


def _drops_rare_classes(trace: Trace, exposure: Exposure) -> bool:
    """All that can be learned from the labels of one class is how many there are."""
    learning, labels = exposure.learning, exposure.labels
    if labels is None or exposure.influence.how != "filter" or learning.keys != (labels.table.name,):
        return False
    return bool(learning.columns) and learning.columns <= labels.table.merged().parents


def _embeds_a_graph(trace: Trace, exposure: Exposure) -> bool:
    learning = exposure.learning
    return learning.kind == "imputer" and passes_a_graph(learning.site.text)


EXEMPTIONS: list[Exemption[Exposure]] = [
    Exemption("inside-the-fold", "it is learned again within each fold", _is_inside_the_fold, "correct"),
    Exemption("places-the-cut", "the statistic only decides where the data is split", _places_the_cut, "correct"),
    Exemption(
        "per-group-of-the-split",
        "it is computed per group or date, and the split keeps each on one side",
        _stays_within_a_side,
        "correct",
    ),
    Exemption(
        "only-categories",
        "only the list of categories is learned",
        _by_its_use(plain.lists_categories),
    ),
    Exemption(
        "only-missing-share",
        "only the share of missing values is learned",
        lambda _, exposure: exposure.learning.kind == "missing",
    ),
    Exemption(
        "unknown-learner",
        "the object is not described, and may learn nothing",
        lambda _, exposure: not exposure.learning.sure,
    ),
    Exemption("only-the-label", "only the label is learned from", _is_about_the_label),
    Exemption("own-side-summary", "each side is only filtered or grouped by its own values", _summarises_its_own_side),
    Exemption("out-of-other-folds", "it is computed out of fold, but with other folds", _is_from_other_folds),
    Exemption("within-one-entity", "it describes each entity by that entity's own rows", _describes_one_entity),
    Exemption("one-record-per-group", "it sums up the rows of one group as one record", _sums_up_a_group),
    Exemption("only-a-size", "only a size is learned, such as the longest sequence", _by_its_use(plain.is_only_a_size)),
    Exemption(
        "constant-columns", "only columns that never vary are dropped", _by_its_use(plain.finds_constant_columns)
    ),
    Exemption(
        "reference-point",
        "only the first or last date or identifier is learned",
        _by_its_use(plain.is_a_reference_point),
    ),
    Exemption(
        "rare-users-dropped",
        "the counts only decide which users and items are kept",
        _by_its_use(plain.drops_rare_users),
    ),
    Exemption("kept-as-metadata", "the range is only noted beside the data", _by_its_use(plain.is_kept_as_metadata)),
    Exemption("rare-classes-dropped", "the counts only decide which classes are kept", _drops_rare_classes),
    Exemption("one-graph", "the nodes of one graph are embedded together, as is usual", _embeds_a_graph),
    Exemption("one-example", "the statistic may be that of one image or signal", _may_be_of_one_example),
    Exemption("other-data", "nothing shows that this other data is a test set", _is_not_shown_held_out),
    Exemption(
        "within-an-estimator",
        "an estimator learns from the side that it is given, and no split call or score shows that some is held out",
        _is_within_an_estimator,
    ),
    Exemption(
        "only-a-forecast",
        "the result goes only into a prediction that is never scored",
        _feeds_only_a_forecast,
    ),
    Exemption(
        "folds-of-the-last-step",
        "the folds only pick a setting of the pipeline's last step, and give no figure",
        _precedes_built_in_folds,
    ),
    Exemption(
        "outer-test-set",
        "only an inner validation is touched, and a test set is not",
        lambda trace, exposure: not _is_the_only_split(trace, exposure) and _has_outer_test(trace, exposure),
    ),
    Exemption(
        "only-the-validation-score",
        "the validation score is touched, but the test score is not",
        lambda trace, exposure: _is_the_only_split(trace, exposure) and _has_outer_test(trace, exposure),
        "minor",
    ),
    Exemption("only-a-word-list", "words are only given numbers", _by_its_use(plain.numbers_words), "minor"),
    Exemption(
        "toy-data-made-ready",
        "a library's own data is only binned, or brought to a common range",
        _by_its_use(plain.prepares_toy_data),
        "minor",
    ),
    Exemption(
        "validation-from-training-set",
        "it learns from the training set with its validation rows, and no score on those is seen",
        _is_unscored_validation,
        "minor",
    ),
]
