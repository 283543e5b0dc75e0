"""The reasons why a learning that saw held-out rows may do no harm."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from splitlint.domain.columns import Table
from splitlint.domain.events import Split
from splitlint.domain.rows import Cut, Rows, Source, cuts_of, disjoint, overlaps, sides_of, sources, within
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence, Lagged, Learning, pick
from splitlint.domain.trace import Trace
from splitlint.domain.values import Const, Iteration, key_of
from splitlint.guesses import names as guess
from splitlint.guesses.columns import is_the_label
from splitlint.guesses.figures import line_at
from splitlint.guesses.measures import defined_at
from splitlint.guesses.statistics import (
    is_a_total,
    is_count,
    is_extreme,
    names_edges,
    names_masks_or_weights,
    passes_a_graph,
)
from splitlint.guesses.vocabularies import copies_an_entry, numbers_the_classes, only_picks_vectors
from splitlint.rules.exemptions import Exemption
from splitlint.rules.queries import harmless, held_out
from splitlint.rules.queries import plain_statistics as plain
from splitlint.rules.queries.evaluations import evaluations_of, is_built_in, is_unread_search, main_figure
from splitlint.rules.queries.exposure import Exposure
from splitlint.rules.queries.label_encoding import holds_own_label
from splitlint.rules.queries.overlap_gradients import training_passes
from splitlint.rules.queries.shared import once

INDEX_LEVELS = frozenset(("name", key_of(Const(level))) for level in (0, 1)) | {"index"}  # as keys of a `groupby`


def _is_inside_the_fold(trace: Trace, exposure: Exposure) -> bool:
    """Of folds by hand, only what was learned before the loop surely saw the fold."""
    split = exposure.split
    if split is not None and split.folds and split.cut.kind == "opaque":  # of a splitter that is not known
        return split.at.site == exposure.learning.site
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
    masks = [each.site for each in pick(exposure.inputs.taints, Influence) if each.learning is learning]
    is_the_mask = any(site and site.holds(cut.site) for site in (influence.site, *masks))
    return is_the_mask or cut.site.holds(learning.site) or cut.column in learning.columns


def _stays_within_a_side(trace: Trace, exposure: Exposure) -> bool:
    split, keys = exposure.split, exposure.learning.keys
    if split is None or not keys:
        return split is not None and split.cut.grouped and _is_per_entity_of_a_loop(exposure)
    if holds_own_label(exposure):
        return False
    if not split.random and not split.folds and any(isinstance(key, str) and guess.is_instant(key) for key in keys):
        return True
    return split.cut.column in keys or (split.cut.grouped and not isinstance(split.cut.column, str))


def _is_per_entity_of_a_loop(exposure: Exposure) -> bool:
    """Whether it is learned anew for each file or entity, which a grouped split then keeps on one side."""
    for cut, side in sides_of(exposure.learning.rows)[-1:]:
        if (cut.kind == "equal" and side and cut.family) or (cut.kind == "filter" and cut.column):
            return exposure.learning.is_per_item
    loops = {mark.loop for mark in exposure.inputs.state.marks if mark.kind == "group"}
    return any(each.loop in loops for each in exposure.learning.iterations if isinstance(each, Iteration))


def _is_per_level_of_an_index(trace: Trace, exposure: Exposure) -> bool:
    """In a panel that is cut by time, `groupby(level=0)` usually gives the rows of one date."""
    split, keys = exposure.split, exposure.learning.keys
    is_by_hand = split is None or not (split.random or split.folds)
    return is_by_hand and not exposure.encodes_label and not INDEX_LEVELS.isdisjoint(keys)


def _is_of_each_table(trace: Trace, exposure: Exposure) -> bool:
    """Whether a loop learns from each file that it loads, and whole files are then picked, as `subjects[held]` does."""
    learning, training = exposure.learning, exposure.training
    passes = {source.loaded_in for source in sources(learning.rows)}
    if training is None or not passes.issubset(learning.iterations) or not passes.isdisjoint(training.at.iterations):
        return False
    seen = sides_of(learning.rows)
    picks = [side for side in sides_of(exposure.rows) if side not in seen][:1]
    return any(cut.kind == "part" and cut not in cuts_of(training.inputs.rows) for cut, _ in picks)


def _is_about_the_label(trace: Trace, exposure: Exposure) -> bool:
    """Whether only the label was learned from. That is no input, unless its earlier values are."""
    learning, inputs, labels = exposure.learning, exposure.inputs, exposure.labels
    if exposure.encodes_label:
        return False
    site = learning.site
    if learning.kind == "vocabulary" and numbers_the_classes(line_at(site.document.text, site.start)):
        return True
    names = [name for name in learning.columns if isinstance(name, str)]
    is_called_so = learning.is_of_labels or (labels is None and bool(names) and all(map(is_the_label, names)))
    if exposure.training is None and is_called_so and not learning.keys:
        return learning.kind == "statistic" or labels is None  # with no model in sight, the name must tell
    if exposure.is_own_side and learning.is_of_labels and is_extreme(learning.site.text) and not learning.keys:
        return True
    if labels is None or learning.kind == "imputer" or not sources(learning.rows) & sources(labels.rows):
        return False
    if any(exposure.influence in column.taints and pick(column.taints, Lagged) for column in inputs.table.every()):
        return False
    label = labels.table.merged()
    is_restored = inputs.table.is_single and bool(inputs.table.merged().equivalents & label.equivalents)
    if is_restored and exposure.split is not None:  # by an autoencoder, whose label is its input
        return False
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
    grouped |= exposure.split is None and exposure.is_own_side  # nothing shows that two files share an entity
    return any(
        grouped or key in state.one_per or key.lower() == "id" or not learning.columns or guess.is_entity(key)
        for key in keys
    )


def _sums_up_a_group(trace: Trace, exposure: Exposure) -> bool:
    """Whether a loop over groups or files makes a record of each, and those records are what is split."""
    groups = [cut for cut in cuts_of(exposure.learning.rows) if cut.kind == "filter" and cut.column]
    is_a_field = exposure.learning.kind == "statistic" and exposure.influence.how in ("", "encode")
    return is_a_field and (any(cut in groups for cut in cuts_of(exposure.inputs.rows)) or _is_of_a_rows_file(exposure))


def _is_of_a_rows_file(exposure: Exposure) -> bool:
    """Whether a loop over a table loads a file for each of its rows, and those rows are the examples."""
    learning = exposure.learning
    is_per_row = any(isinstance(each, Iteration) and each.over_rows for each in learning.iterations)
    has_the_table = any(source.kind == "table" and not source.loaded_in for source in sources(exposure.inputs.rows))
    return is_per_row and has_the_table and all(source.loaded_in for source in sources(learning.rows))


def _only_pretrains(trace: Trace, exposure: Exposure) -> bool:
    learning = exposure.learning
    return learning.kind == "imputer" and not learning.supervised and learning.site in training_passes(trace)


def _summarises_its_own_side(trace: Trace, exposure: Exposure) -> bool:
    how = exposure.influence.how
    if not exposure.is_own_side or how in ("fill", "scale", "transform", "select"):
        return False
    if holds_own_label(exposure):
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
    is_of_a_caller = all(source.kind == "parameter" for source in sources(rows)) and trace.role(rows) == "train"
    if (split.folds or split.inner) and is_of_a_caller:
        return True
    only_watches = not split.folds and (split.inner or trace.role(exposure.rows) == "validation")
    return _is_tested_elsewhere(trace, rows, split) or (only_watches and _leaves_out_a_labelled_test(trace, rows))


def _leaves_out_a_labelled_test(trace: Trace, seen: Rows) -> bool:
    """Whether the code names the labels of test rows that are not among these. Their score may be out of sight."""
    is_training_side = trace.role(seen) == "train"
    return any(
        not overlaps(rows, seen) and (is_training_side or sources(rows) == sources(seen))
        for rows in trace.labelled_tests
    )


def _is_tested_elsewhere(trace: Trace, rows: Rows, split: Split) -> bool:
    """Whether a model that trains on these rows is also scored apart from this split of them."""
    return _outer_tests(trace)(rows, split.at.site, split.folds or split.inner)


@once
def _outer_tests(trace: Trace) -> Callable[[Rows, Site, bool], bool]:
    """Many steps learn from the same rows, so each answer is kept."""

    @cache
    def has_one(rows: Rows, split_at: Site, is_inner: bool) -> bool:
        return any(
            _is_outer_test(trace, holdout, rows, is_inner)
            for source in sources(rows)
            for holdout in _holdouts_by_trained_source(trace).get(source, ())
            if holdout.split is None or holdout.split.at.site != split_at
        )

    return has_one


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
    called = {guess.role_of(name) for name in trace.aliases.get(holdout.rows, ())}
    if not is_inner and trace.role(holdout.rows) != "test" and called != {"test"}:
        return False
    if holdout.prediction is not None:
        return holdout.prediction.scored
    return holdout.split is not None and not holdout.split.inner


def _by_its_use(test: Callable[[Influence], bool]) -> Callable[[Trace, Exposure], bool]:
    return lambda _, exposure: test(exposure.influence)


def _may_be_of_one_example(trace: Trace, exposure: Exposure) -> bool:
    """In a loop that serves examples, a value that is not known to be a table is usually one image or signal."""
    learning = exposure.learning
    is_unknown = all(source.tentative for source in sources(learning.rows))
    is_for_both_sides = exposure.training is not None and exposure.influence in exposure.training.inputs.taints
    is_of_an_item = learning.kind == "statistic" and learning.is_per_item and is_unknown and not is_for_both_sides
    return exposure.is_own_side and is_of_an_item


def _is_not_shown_held_out(trace: Trace, exposure: Exposure) -> bool:
    is_named = trace.role(exposure.learning.rows) or trace.role(exposure.rows) in ("test", "validation")
    is_shown = is_named or exposure.is_alone or _is_fitted_again_to_predict(trace, exposure)
    return exposure.is_own_side and exposure.split is None and not is_shown


def _is_fitted_again_to_predict(trace: Trace, exposure: Exposure) -> bool:
    """Whether a `predict` or `score` method, which nothing calls, repeats on its argument a fit that `fit` made."""
    learning, training = exposure.learning, exposure.training
    if training is None or learning.kind != "fit" or not learning.calls or learning.is_per_item:
        return False
    entry = learning.calls[0]
    if entry.text or defined_at(entry.document.text, entry.start) not in ("predict", "predict_proba", "score"):
        return False
    earlier = (each.learning for each in pick(training.inputs.taints, Influence))
    return any(each.subject == learning.subject and each.rows != learning.rows for each in earlier)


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
    roles = trace.roles_among(exposure.learning.rows)
    tests = frozenset(piece for piece, role in trace.roles.items() if role == "test" and piece.sides)
    is_beside_a_test = bool(sources(tests) & sources(exposure.rows)) and disjoint(tests, exposure.learning.rows)
    is_of_training_rows = ("train" in roles or is_beside_a_test) and "test" not in roles
    return exposure.prediction is None and is_of_training_rows and trace.role(exposure.rows) == "validation"


def _may_have_no_labels(trace: Trace, exposure: Exposure) -> bool:
    """Whether the held-out rows are a file of their own that is never scored, as a competition's test file is."""
    training, prediction = exposure.training, exposure.prediction
    if not exposure.encodes_label or training is None or prediction is None or prediction.scored:
        return False
    return sources(exposure.rows).isdisjoint(sources(training.inputs.rows))


def _is_trained_on_later(trace: Trace, exposure: Exposure) -> bool:
    """Whether a pool of rows is predicted only to give it labels, and then joins the training rows."""
    prediction, rows = exposure.prediction, exposure.rows
    if prediction is None or prediction.scored or exposure.split is not None or trace.role(rows) is not None:
        return False
    return any(each.at.time > prediction.at.time and within(rows, each.inputs.rows) for each in trace.trainings)


def _drops_rare_classes(trace: Trace, exposure: Exposure) -> bool:
    """All that can be learned from the labels of one class is how many there are."""
    learning, labels = exposure.learning, exposure.labels
    if labels is None or exposure.influence.how != "filter" or learning.keys != (labels.table.name,):
        return False
    return bool(learning.columns) and learning.columns <= labels.table.merged().parents


def _is_of_one_graph(trace: Trace, exposure: Exposure) -> bool:
    """Whether the step or the model takes the edges of a graph, or masks of its nodes hold the rows out."""
    learning, split = exposure.learning, exposure.split
    if learning.kind != "imputer" and (learning.supervised or exposure.encodes_label or exposure.is_own_side):
        return False
    state = exposure.inputs.state
    if state.time or state.has("window"):
        return False  # the rows are moments, each with a value for every node
    uses = [event.at.site for event in (exposure.training, exposure.prediction) if event]
    is_masked = split is not None and split.cut.declared and split.cut.kind == "equal" and split.cut.sides > 2
    is_unplaced = split is None and exposure.used_at is None and not state.served_by
    is_masked |= is_unplaced and names_edges(learning.site.document.text)
    picked_at = exposure.influence.site if exposure.influence.how in ("select", "filter") else None
    is_of_edges = names_edges(learning.data) or (picked_at is not None and names_edges(picked_at.text))
    return is_masked or is_of_edges or any(passes_a_graph(site.text) for site in (learning.site, *uses))


def _may_be_of_one_window(trace: Trace, exposure: Exposure) -> bool:
    """Whether each pass of a loop sums up some rows that it picked in a way that is not understood."""
    learning = exposure.learning
    is_picked = any(piece.sides and piece.sides[-1][0].kind == "opaque" for piece in learning.rows)
    is_picked |= _is_a_stretch_of_its_pass(learning)
    is_put_in = exposure.influence.how != "scale" and not exposure.encodes_label
    return learning.kind == "statistic" and learning.is_per_item and is_picked and is_put_in


def _is_a_stretch_of_its_pass(learning: Learning) -> bool:
    """As `series.loc[start:end]` is, within a loop over events."""
    loops = [each.code.whole for each in learning.iterations[-1:] if isinstance(each, Iteration) and each.code]
    bounds = {
        side
        for cut, side in sides_of(learning.rows)
        if cut.kind in ("position", "order") and any(loop.holds(cut.site) for loop in loops)
    }
    return len(bounds) == 2


def _may_be_of_one_series(trace: Trace, exposure: Exposure) -> bool:
    """Whether a loop has another module work out a number, and that number itself becomes an input.

    If it were of all the rows, the input would be a constant, so the loop must give it one series at a time. So may
    one that picks its rows by a value that has no name.
    """
    learning, (_, how, site) = exposure.learning, exposure.influence
    if (
        learning.kind != "statistic"
        or is_count(learning.site.text)
        or not learning.is_per_item
        or exposure.encodes_label
    ):
        return False
    if learning.keys:
        is_nameless = all(isinstance(key, Table) for key in learning.keys)
        return is_nameless and how != "fill" and exposure.site.document is not learning.site.document
    return how == "encode" and site is not None and site.document is not learning.site.document


def _may_be_bookkeeping(trace: Trace, exposure: Exposure) -> bool:
    """Whether a count or the like only goes into some column, and no model is seen that would read it."""
    is_a_column = exposure.learning.kind == "statistic" and exposure.influence.how == "encode"
    return is_a_column and exposure.training is None and exposure.labels is None and not exposure.encodes_label


def _may_only_weigh_rows(trace: Trace, exposure: Exposure) -> bool:
    """Whether masks or weights are scaled, or each side by its total, and no model is seen to read the result."""
    learning = exposure.learning
    if learning.kind != "statistic" or exposure.training is not None or exposure.influence.how != "scale":
        return False
    return names_masks_or_weights(learning.site.text) or (exposure.is_alone and is_a_total(learning.site.text))


def _is_given_training_rows(trace: Trace, exposure: Exposure) -> bool:
    """Whether the code hands it the training side, and only rows that were not followed speak against that."""
    split, learning = exposure.split, exposure.learning
    if exposure.is_own_side or not any(guess.role_of(given) == "train" for given in learning.given_as):
        return False
    if not _cuts_through_both_sides(trace).isdisjoint(cuts_of(learning.rows | exposure.rows)):
        return True
    if _follows_an_optional_split(trace, exposure):
        return True
    lost = {cut for cut in cuts_of(exposure.rows) if cut.kind == "opaque"}
    if split is None:
        return exposure.training is None or bool(lost)
    return not split.cut.declared and not split.folds and not lost.issubset(cuts_of(learning.rows))


def _follows_an_optional_split(trace: Trace, exposure: Exposure) -> bool:
    """Whether some runs split the training rows before it learns from them, and those runs were mixed with the rest."""
    learning = exposure.learning
    optional = _optional_splits(trace).get(learning.data, ())
    crossed = (split for split in optional if exposure.split in (None, split))
    return any(split.at.time < learning.time and not set(split.at.branch) <= set(learning.branch) for split in crossed)


@once
def _optional_splits(trace: Trace) -> dict[str, list[Split]]:
    """The splits in an arm whose training side takes the name of what is split, by that name."""
    found: dict[str, list[Split]] = {}
    for split in trace.splits:
        line = line_at(split.at.site.document.text, split.at.site.start)
        if len(split.at.branch) > 1 and not split.folds and line.strip().startswith(f"{split.subject},"):
            found.setdefault(split.subject, []).append(split)
    return found


@once
def _cuts_through_both_sides(trace: Trace) -> set[Cut]:
    """The cuts by hand that seem to go through both training and test rows, since the seam of a stack was lost."""
    by_hand = (split for cut, split in trace.partitions.items() if cut.kind in ("position", "random"))
    return {
        split.cut for split in by_hand if trace.roles_among(split.given) >= {"train", "test"} and not split.cut.declared
    }


def _validates_for_a_caller(trace: Trace, exposure: Exposure) -> bool:
    """Whether a function splits its argument for its own ends: it makes no test set, and reports no figure."""
    learning, split = exposure.learning, exposure.split
    if split is None or exposure.encodes_label or any(each.kind != "parameter" for each in sources(learning.rows)):
        return False
    is_given_its_fold = split.cut.kind in ("part", "opaque")
    if not is_given_its_fold and (learning.supervised or trace.role(exposure.rows) == "test"):
        return False
    figure = main_figure(trace, evaluations_of(trace, split))
    return figure is None or not figure.is_reported or (split.inner and not split.folds)


def _only_steers_a_search(trace: Trace, exposure: Exposure) -> bool:
    """Whether the folds only pick settings. A step that sees labels misleads them, unless other rows give a figure."""
    split, learning = exposure.split, exposure.learning
    if split is None or exposure.encodes_label:
        return False
    if not learning.supervised:
        return is_unread_search(trace, split) or is_built_in(trace, split)
    return is_unread_search(trace, split) and _is_tested_elsewhere(trace, learning.rows, split)


def _looks_up_given_vectors(trace: Trace, exposure: Exposure) -> bool:
    """Whether words only pick entries of another table, or with no model in sight, the pretrained vectors to load."""
    site = exposure.learning.site
    if exposure.learning.kind != "vocabulary":
        return False
    is_unmodelled = exposure.training is None and exposure.split is None
    return copies_an_entry(line_at(site.document.text, site.start)) or (
        is_unmodelled and only_picks_vectors(site.document.text)
    )


def _may_be_along_the_other_axis(trace: Trace, exposure: Exposure) -> bool:
    """Whether an array of unknown shape is transposed on its way, so that its columns may be the examples."""
    inputs = exposure.prediction.inputs if exposure.prediction else exposure.inputs
    is_scaling = exposure.learning.kind == "statistic" and exposure.influence.how == "scale"
    return is_scaling and inputs.state.flipped_at is not None and len(inputs.table.columns) < 2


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
        "unproven",
    ),
    Exemption("only-the-label", "only the label is learned from", _is_about_the_label),
    Exemption("own-side-summary", "each side is only filtered or grouped by its own values", _summarises_its_own_side),
    Exemption("out-of-other-folds", "it is computed out of fold, but with other folds", _is_from_other_folds),
    Exemption("within-one-entity", "it describes each entity by that entity's own rows", _describes_one_entity),
    Exemption("one-record-per-group", "it sums up the rows of one group as one record", _sums_up_a_group),
    Exemption(
        "pretrained-without-labels",
        "a network only learns to represent the rows without their labels, as many benchmarks allow",
        _only_pretrains,
        "minor",
    ),
    Exemption("only-a-size", "only a size is learned, such as the longest sequence", _by_its_use(plain.is_only_a_size)),
    Exemption(
        "constant-columns", "only columns that never vary are dropped", _by_its_use(plain.finds_constant_columns)
    ),
    Exemption(
        "reference-point",
        "only a first or last value is learned, which others are counted from or picked by",
        _by_its_use(plain.is_a_reference_point),
    ),
    Exemption(
        "rare-users-dropped",
        "the counts only decide which users and items are kept",
        _by_its_use(plain.drops_rare_users),
    ),
    Exemption("draws-negatives", "it only says which items are drawn as negatives", _by_its_use(plain.draws_negatives)),
    Exemption("kept-as-metadata", "the range is only noted beside the data", _by_its_use(plain.is_kept_as_metadata)),
    Exemption(
        "period-of-a-cycle", "the highest value only gives the length of a cycle", _by_its_use(plain.is_a_period)
    ),
    Exemption(
        "conflicts-dropped",
        "only items whose own records disagree are dropped",
        _by_its_use(plain.drops_conflicts),
    ),
    Exemption("classes-of-the-label", "the bins only make the classes to predict", _by_its_use(plain.bins_the_label)),
    Exemption("unlabelled-pool", "the rows are only given labels, to be trained on", _is_trained_on_later),
    Exemption("rare-classes-dropped", "the counts only decide which classes are kept", _drops_rare_classes),
    Exemption("one-graph", "the nodes of one graph are prepared together, as is usual", _is_of_one_graph),
    Exemption("given-vectors", "the words only pick which given vectors are loaded", _looks_up_given_vectors),
    Exemption(
        "transposed-array", "the statistic may be that of each example", _may_be_along_the_other_axis, "unproven"
    ),
    Exemption("unlabelled-file", "the held-out file is never scored, and may have no labels", _may_have_no_labels),
    Exemption("each-subject-alone", "each file is scaled by its own values, and stays on one side", _is_of_each_table),
    Exemption("one-window", "the statistic may be that of one window or event", _may_be_of_one_window, "unproven"),
    Exemption(
        "one-series", "the statistic may be a feature of one entity's own series", _may_be_of_one_series, "unproven"
    ),
    Exemption(
        "index-level",
        "it is computed per level of an index, which may be the date",
        _is_per_level_of_an_index,
        "unproven",
    ),
    Exemption("bookkeeping", "no model is seen to read the column that it goes into", _may_be_bookkeeping, "unproven"),
    Exemption(
        "given-the-training-side",
        "it is given what the code calls training data, and the held-out rows were not followed",
        _is_given_training_rows,
        "unproven",
    ),
    Exemption("weights-of-rows", "it may only give weights or shares, and no input", _may_only_weigh_rows, "unproven"),
    Exemption("rescaled-later", "a scaler that is fitted on the training side undoes it", harmless.is_rescaled_later),
    Exemption("probes-the-model", "it only alters or picks test rows, to probe a model", harmless.probes_the_model),
    Exemption("subgroup-scored", "it only picks the held-out rows that a figure is about", harmless.picks_a_subgroup),
    Exemption(
        "lookup-table",
        "it learns from a table that is joined to the training rows, and nothing shows that to be held out",
        harmless.may_be_of_a_lookup_table,
        "unproven",
    ),
    Exemption("one-group-picked", "it only picks the one group that is studied", harmless.picks_one_group),
    Exemption("picks-the-sides", "it only decides which rows are held out", harmless.picks_the_sides),
    Exemption("zero-moved", "a column is only counted from its lowest value", harmless.only_moves_the_zero),
    Exemption(
        "may-be-left-out", "nothing shows that its column is among the inputs", harmless.may_be_left_out, "unproven"
    ),
    Exemption(
        "held-out-blanked", "the held-out values may be blanked first", harmless.may_skip_the_held_out_rows, "unproven"
    ),
    Exemption("one-example", "the statistic may be that of one image or signal", _may_be_of_one_example, "unproven"),
    Exemption("other-data", "nothing shows that this other data is a test set", _is_not_shown_held_out, "unproven"),
    Exemption(
        "within-an-estimator",
        "an estimator learns from the side that it is given, and no split call or score shows that some is held out",
        _is_within_an_estimator,
        "unproven",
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
    Exemption(
        "fitted-again-to-predict",
        "an estimator fits a step again on the rows to predict, but no caller is seen to hold any out",
        _is_fitted_again_to_predict,
        "minor",
    ),
    Exemption(
        "only-steers-a-search",
        "only the choice of settings is touched, and no figure is",
        _only_steers_a_search,
        "minor",
    ),
    Exemption(
        "validates-for-a-caller",
        "only the rows by which a function tunes or watches its own fit are touched",
        _validates_for_a_caller,
        "minor",
    ),
    Exemption(
        "small-groups-dropped",
        "the counts only decide which groups are kept",
        _by_its_use(plain.picks_by_count),
        "minor",
    ),
    Exemption("only-a-word-list", "words are only given numbers", _by_its_use(plain.numbers_words), "minor"),
    Exemption(
        "toy-data-made-ready",
        "toy data is only binned, or brought to a common range",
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
