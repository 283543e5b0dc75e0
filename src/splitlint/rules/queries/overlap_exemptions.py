"""Why rows that a model is both trained and scored on may not be reported."""

from __future__ import annotations

from itertools import product

from splitlint.domain.branches import both, compatible, symbol_of
from splitlint.domain.data import Data
from splitlint.domain.events import Prediction
from splitlint.domain.models import Estimator
from splitlint.domain.rows import (
    Cut,
    are_independent,
    are_untraced,
    beyond,
    cuts_of,
    disjoint,
    narrow,
    outside,
    overlaps,
    own_cut,
    sides_of,
    sources,
    within,
)
from splitlint.domain.sides import are_served_alike
from splitlint.domain.taints import Lagged, Stored, pick
from splitlint.domain.trace import Trace
from splitlint.guesses.labels import weighs_its_rows
from splitlint.guesses.loaders import names_half_an_episode, write_other_fields
from splitlint.guesses.measures import sides_in
from splitlint.guesses.mixups import serves_batches
from splitlint.guesses.names import role_of
from splitlint.guesses.sides import draws_noise, may_score_either_side
from splitlint.guesses.steps import side_of_results
from splitlint.rules.exemptions import Exemption
from splitlint.rules.queries import held_out, overlap_folds, overlap_labels, overlap_steps
from splitlint.rules.queries.overlap import Contamination, is_gradient
from splitlint.rules.queries.overlap_claims import false_claims
from splitlint.rules.queries.overlap_graphs import is_given_their_labels, picked_outputs
from splitlint.rules.queries.overlap_sides import are_drawn_from_two_sets, have_lost_their_split


def _datasets_differ(trace: Trace, found: Contamination) -> bool:
    trained, scored = found.training.inputs.state, found.prediction.inputs.state
    is_unsplit = all(cut.kind in ("part", "filter", "opaque") for cut in cuts_of(scored.rows | trained.rows))
    made_differently = None not in (trained.served_by, scored.served_by) and trained.served_by != scored.served_by
    is_in_sight = not within(trained.rows, scored.rows) and are_served_alike(
        found.training.inputs, found.prediction.inputs
    )
    return made_differently and is_unsplit and not is_in_sight and overlaps(trained.rows, scored.rows)


def _scores_either_side(trace: Trace, found: Contamination) -> bool:
    own, trained = found.prediction, found.training.inputs.rows
    name = own.inputs.state.served_as
    is_a_training_score = (bool(name) and trace.role(own.rows) == "train") or _is_held_out_by_a_local_name(trace, found)
    return is_a_training_score and any(
        other.at.site == own.at.site
        and other.inputs.state.served_as == name
        and (other.at.calls, other.at.iterations) != (own.at.calls, own.at.iterations)
        and compatible(other.at.assumed, own.at.assumed)
        and not overlaps(other.rows, trained)
        for other in held_out.predictions_after_training(trace)
    )


def _is_held_out_by_a_local_name(trace: Trace, found: Contamination) -> bool:
    """Whether just the training rows are scored, and only the function that scores them calls them held out."""
    own, fit = found.prediction, found.training
    scopes = [calls for name, calls in trace.aliases.get(own.rows, {}).items() if role_of(name) != "train"]
    are_local = all(calls == own.at.calls[: len(calls)] != fit.at.calls[: len(calls)] for calls in scopes)
    return own.rows == fit.inputs.rows and bool(scopes) and are_local and not own.monitored


def _is_a_second_pass(trace: Trace, found: Contamination) -> bool:
    """Whether a loader that is only named for evaluation serves the training rows, and others are scored too."""
    own = found.prediction
    is_named_so = may_score_either_side(own.inputs.state.served_as) and not own.monitored
    return is_named_so and trace.role(own.rows) == "train" and bool(_scored_apart(trace, found))


def _is_kept_as_a_training_score(trace: Trace, found: Contamination) -> bool:
    """Whether training rows are scored in a statement such as `train_accuracy = evaluate(eval_loader)`."""
    own = found.prediction
    calls = {*own.at.calls, own.at.site} - {*found.training.at.calls, found.training.at.site}
    sides = {side_of_results(site.document.text, site.start) for site in calls}
    return trace.role(own.rows) == "train" and sides - {None} == {"train"}


def _scored_rows_are_widened(trace: Trace, found: Contamination) -> bool:
    limits = {gap.site for gap in trace.gaps if gap.reason == "limit"}
    return found.held is not None and found.held.kind == "opaque" and found.held.site in limits


def _measures_its_own_fit(trace: Trace, found: Contamination) -> bool:
    """Whether one function fits and scores on the same expression, which names no side."""
    training, prediction = found.training, found.prediction
    is_one_call = bool(training.at.calls) and training.at.calls == prediction.at.calls
    is_same_data = training.data == prediction.data and training.inputs.rows == prediction.rows
    is_of_test_rows = not sides_in(training.data) and trace.role(prediction.rows) == "test"
    return is_one_call and is_same_data and is_of_test_rows and not is_gradient(trace, training)


def _may_be_split_out_of_sight(trace: Trace, found: Contamination) -> bool:
    """Whether a variable that is named as held out seems to hold just the training rows, whose origin is not known."""
    prediction = found.prediction
    is_named = role_of(prediction.data) in ("validation", "test") and not prediction.inputs.state.served_as
    is_one_item = found.training.inputs.state.granularity == "row"  # of a list of folds, and not one row
    is_unknown = is_one_item or all(source.tentative for source in sources(prediction.rows))
    is_same = is_named and is_unknown and prediction.rows == found.training.inputs.rows
    return is_same or _trains_on_all_of_the_unknown(trace, found)


def _lost_its_split(trace: Trace, found: Contamination) -> bool:
    """So it may be where all of an unknown value is scored, or only a name calls the score a held-out one."""
    rows, trained = found.prediction.rows, found.training.inputs.rows
    if rows == trained:
        saved = [pick(each.inputs.taints, Stored) for each in (found.training, found.prediction)]
        are_written_apart = any(write_other_fields(a.saved.text, b.saved.text) for a, b in product(*saved))
        return are_written_apart or have_lost_their_split(trace, rows)
    if found.other is not None and are_drawn_from_two_sets(trace, trained, rows):
        return True
    is_unknown = all(source.kind == "unknown" and not source.name for source in sources(rows))
    return is_unknown and (not cuts_of(rows) or found.prediction in false_claims(trace))


def _trains_on_all_of_the_unknown(trace: Trace, found: Contamination) -> bool:
    """Whether the training seems to get all of a value from out of sight, and no split call is given that value."""
    training, own = found.training, found.prediction
    trained = training.inputs.rows
    if not are_untraced(trained) or not within(own.rows, trained) or own.training or own in picked_outputs(trace):
        return False
    if any(cut.declared for cut in cuts_of(trained)):
        return False
    if own.rows == trained:
        return training.data != own.data and not own.inputs.state.served_as
    return not any(split.inputs[0].rows == trained for split in trace.splits)


def _scores_all_of_an_unclear_result(trace: Trace, found: Contamination) -> bool:
    """Whether the last thing to pick the scored rows was not followed, and no split in sight comes after it."""
    rows = found.prediction.rows
    is_unclear = all(piece.sides and piece.sides[-1][0].kind == "opaque" for piece in rows)
    is_a_part_of_them = within(found.training.inputs.rows, rows)
    return is_unclear and is_a_part_of_them and trace.role(rows) != "train" and not found.prediction.training


def _are_halves_of_an_episode(trace: Trace, found: Contamination) -> bool:
    """Whether a network adapts to one value and is scored on another, both taken from one batch or few-shot task."""
    training, prediction = found.training, found.prediction
    if prediction.training or not is_gradient(trace, training):
        return False
    trails = [
        " ".join([each.data, *(site.text for site in each.inputs.state.trail)]) for each in (training, prediction)
    ]
    if trails[0] != trails[1] and all(map(names_half_an_episode, trails)):
        return True
    passes = (each for each in prediction.at.iterations if each.over_rows and each in training.at.iterations)
    is_of_one_batch = any(within(prediction.rows, trace.sides.visited.get(each, frozenset())) for each in passes)
    return is_of_one_batch and training.data != prediction.data


def _are_random_numbers(trace: Trace, found: Contamination) -> bool:
    return all(draws_noise(source.site.text) for source in sources(found.prediction.rows))


def _takes_two_tables_for_one(trace: Trace, found: Contamination) -> bool:
    """Whether rows seem to be split twice, and each pass of a loop trains on both training sides."""
    training, held = found.training, found.held
    own = own_cut(training.inputs.rows, found.prediction.rows)
    if held is None or own is None or not are_independent(held, own):
        return False
    return bool(training.at.iterations) and any(
        other.at.iterations == training.at.iterations
        and other.at.calls == training.at.calls
        and other.at.site != training.at.site
        and (held, 0) in sides_of(other.inputs.rows)
        for other in found.prediction.trainings
    )


def _is_split_after_it_is_encoded(trace: Trace, found: Contamination) -> bool:
    """Whether the outputs for all the rows are split, and go into the model that the score is really of."""
    own = found.prediction
    wider = [each for each in trace.predictions if each.at.time == own.at.time and each.rows != own.rows]
    return any(
        each in other.inputs.taints for each in wider for other in trace.trainings if other.model is not own.model
    )


def _may_meet_other_labels(trace: Trace, found: Contamination) -> bool:
    """Whether a network is given one whole image or graph each time, so that only labels or masks part the sides."""
    training, prediction = found.training, found.prediction
    if prediction in picked_outputs(trace) and is_gradient(trace, training):
        return not is_given_their_labels(trace, training, prediction)
    is_same_input = training.data == prediction.data and within(training.inputs.rows, prediction.rows)
    is_whole = prediction.inputs.state.granularity == "table" and not sides_in(prediction.data)
    is_one_pass = is_gradient(trace, training) and not any(each.over_rows for each in training.at.iterations)
    is_no_loader = is_one_pass or not any(source.tentative for source in sources(prediction.rows))
    return is_same_input and is_whole and is_no_loader and "warm" in training.model.traits and not prediction.monitored


def _is_the_next_minibatch(trace: Trace, found: Contamination) -> bool:
    """Whether rows of no held-out name are drawn in a loop, predicted, and then trained on in the same pass."""
    own = found.prediction
    return trace.role(own.rows) not in ("validation", "test") and any(
        step.at.time > own.at.time and step.inputs.rows == own.rows and step.at.site == found.training.at.site
        for step in trace.trainings
        if not set(own.at.iterations).isdisjoint(step.at.iterations)
    )


def _has_generated_rows(trace: Trace, found: Contamination) -> bool:
    """A generator's output passes for the rows that it was conditioned on, but holds none of them."""
    first, second = (_generators(each.inputs) for each in (found.training, found.prediction))
    return first != second and found.training.model not in first | second


def _generators(inputs: Data) -> set[Estimator]:
    return {each.model for each in pick(inputs.taints, Prediction) if "warm" in each.model.traits}


def _is_called_held_out(trace: Trace, prediction: Prediction) -> bool:
    roles = {trace.role(prediction.rows), role_of(prediction.data), role_of(prediction.inputs.state.served_as)}
    return bool(roles - {None, "train"}) or prediction.monitored or prediction in false_claims(trace)


def _looks_at_a_stretch_of_its_fit(trace: Trace, found: Contamination) -> bool:
    """Whether a nameless slice or sample is scored, and the code never takes the rest, as a split would."""
    held, own = found.held, found.prediction
    if held is None or held.kind == "fold" or _is_called_held_out(trace, own):
        return False
    is_drawn_in_a_loop = held.kind == "random" and not held.declared and bool(own.at.iterations)
    if is_drawn_in_a_loop and (held.position is None or (held, 0) in sides_of(own.rows)):
        split = own_cut(found.training.inputs.rows, own.rows)
        return not _are_both_sides_taken(trace, held) and not (split and split.declared)
    return found.training is own.trainings[-1] and rests_on_no_removal(trace, found)


def _scores_its_latest_training(trace: Trace, found: Contamination) -> bool:
    own = found.prediction
    is_its_own = found.training in own.trainings and own.rows == own.trainings[-1].inputs.rows
    return is_its_own and not _is_called_held_out(trace, own)


def rests_on_no_removal(trace: Trace, found: Contamination) -> bool:
    """Whether rows are taken by hand from the training rows, and the rest is not, unless in a way that was missed."""
    held, rows, trained = found.held, found.prediction.rows, found.training.inputs.rows
    if held is None or held.declared or own_cut(trained, rows) is not None:
        return False
    rests = [narrow(trained, [(cut, 1 - side)]) for cut, side in sides_of(rows) if cut is held]
    return not any(rest in trace.sides.taken for rest in rests)


def _may_stop_short_of_them(trace: Trace, found: Contamination) -> bool:
    """Whether nothing takes the rest of a cut by hand, and the training has weights, or picks its own batches."""
    held, training = found.held, found.training
    if held is None or held.declared or held.kind == "fold" or _are_both_sides_taken(trace, held):
        return False
    state, own = training.inputs.state, own_cut(training.inputs.rows, found.prediction.rows)
    if own is not None and (own.declared or own.kind != "random"):
        return False
    is_given_whole = bool(state.served_as or state.served_by) or (own is None and state.granularity == "table")
    is_stepwise = "warm" in training.model.traits and bool(training.at.iterations) and not is_given_whole
    return is_stepwise or weighs_its_rows(training.at.site.text)


def _may_end_before_them(trace: Trace, found: Contamination) -> bool:
    """Whether the scored rows are the later ones, and only the training rows were gathered up to some limit."""
    held, stop = found.held, found.training.inputs.state.stopped_at
    if held is None or stop is None or stop == found.prediction.inputs.state.stopped_at:
        return False
    is_by_place = held.kind in ("position", "order") or (held.position is not None and not held.declared)
    return is_by_place and (held, 0) not in sides_of(found.prediction.rows)


def _may_have_dropped_them(trace: Trace, found: Contamination) -> bool:
    """Whether blanked rows were dropped from the training rows, and the scored ones did not come that way."""
    dropped = found.training.inputs.state.thinned_at
    return dropped is not None and dropped != found.prediction.inputs.state.thinned_at


def _only_gives_the_first_lags(trace: Trace, found: Contamination) -> bool:
    """Whether the scored rows start a little early, and lags are then taken of them, which use up those rows."""
    inputs, trained = found.prediction.inputs, found.training.inputs.rows
    shared = inputs.rows - outside(inputs.rows, trained)
    starts = [cut for cut, side in sides_of(shared) if side and cut.kind in ("position", "order")] if shared else []
    before = (trace.partitions[cut].inputs[0].taints for cut in starts if cut in trace.partitions)
    return not within(inputs.rows, trained) and any(pick(inputs.taints - each, Lagged) for each in before)


def _are_both_sides_taken(trace: Trace, held: Cut) -> bool:
    taken = {side for rows in trace.sides.taken for piece in rows for cut, side in piece.sides if cut is held}
    return len(taken) == held.sides


def _may_be_the_rest(trace: Trace, found: Contamination) -> bool:
    """Whether a mask picks the training rows after the scored ones were drawn by hand, and so may flag those."""
    rows, trained = found.prediction.rows, found.training.inputs.rows
    if found.held is None or found.held.declared:
        return False
    draws = [cut.number for cut, _ in beyond(rows, trained) if cut.kind == "random"]
    return any(cut.kind == "equal" and cut.number > draw for cut, _ in beyond(trained, rows) for draw in draws)


def _hangs_on_a_cell(found: Contamination) -> bool:
    """Whether the rows meet only on one arm of a test such as `if not start:`, where that is a value from a table."""
    tested = (symbol_of(choice) for choice, _ in both(found.training.at.assumed, found.prediction.at.assumed))
    return any(isinstance(each, Data) and not each.tentative and each.state.granularity != "table" for each in tested)


def _scored_apart(trace: Trace, found: Contamination) -> list[Prediction]:
    """The scores of the same model, in any run, on rows that it is not trained on."""
    return [
        each
        for each in held_out.predictions_after_training(trace)
        if each.scored and each.model.site == found.prediction.model.site
        if disjoint(each.rows, held_out.trained_rows(each))
    ]


def _is_a_second_stage(trace: Trace, found: Contamination) -> bool:
    """Whether a calibrator or a blend is fitted on just the validation rows, and is judged on others."""
    rows = found.prediction.rows
    is_its_own = rows == held_out.trained_rows(found.prediction) and trace.role(rows) == "validation"
    return is_its_own and any(trace.role(each.rows) == "test" for each in _scored_apart(trace, found))


def _gives_up_validation(trace: Trace, found: Contamination) -> bool:
    """Whether an option puts the validation rows into the training set or that in their place, and else all is well."""
    own, fit = found.prediction, found.training
    guard = both(own.at.assumed, fit.at.assumed)
    name = own.inputs.state.served_as or own.data
    is_joined = (
        trace.role(own.rows) == "validation" and own.rows != fit.inputs.rows and within(own.rows, fit.inputs.rows)
    )
    if not guard or "test" in (role_of(name), trace.role(own.rows)) or not (is_joined or _is_an_alias(trace, own)):
        return False
    return any(
        (each.at.site, each.at.calls) == (own.at.site, own.at.calls)
        and (each.rows == own.rows or not is_joined)
        and not compatible(both(each.at.assumed, each.trainings[-1].at.assumed), guard)
        for each in _scored_apart(trace, found)
    )


def _is_an_alias(trace: Trace, prediction: Prediction) -> bool:
    """Whether the rows came through a statement such as `val_set = train_set`, which nobody writes by a slip."""
    sets = {name for name in trace.aliases.get(prediction.rows, ()) if not serves_batches(name)}
    return {"train", "validation"} <= set(map(role_of, sets)) and trace.role(prediction.rows) == "train"


EXEMPTIONS: list[Exemption[Contamination]] = [
    *overlap_steps.EXEMPTIONS,
    *overlap_folds.EXEMPTIONS,
    *overlap_labels.EXEMPTIONS,
    Exemption(
        "one-evaluator-for-both-sides",
        "a function that names its loader after the test set is called for a training score too",
        lambda trace, found: _scores_either_side(trace, found) or _is_a_second_pass(trace, found),
        "correct",
    ),
    Exemption(
        "kept-as-a-training-score",
        "the loader is named for evaluation, but its figure is kept as that of the training set",
        _is_kept_as_a_training_score,
        "correct",
    ),
    Exemption(
        "datasets-made-differently",
        "two loaders seem to hold all the same rows, but are made in different ways, which may pick rows out of sight",
        _datasets_differ,
        "unproven",
    ),
    Exemption(
        "scored-rows-past-limit",
        "the scored rows stand for too many alternatives to tell which of them go with these training rows",
        _scored_rows_are_widened,
        "unproven",
    ),
    Exemption(
        "goodness-of-fit",
        "a function is given test rows to explain or describe, and measures how well it fits them",
        _measures_its_own_fit,
    ),
    Exemption(
        "split-out-of-sight",
        "the rows come from other code that was not fully followed, and that may part them",
        _may_be_split_out_of_sight,
        "unproven",
    ),
    Exemption(
        "split-was-lost",
        "sets that are named as two sides seem to hold all the same rows, so what parts them was likely not understood",
        _lost_its_split,
        "unproven",
    ),
    Exemption(
        "rows-from-unfollowed-step",
        "the scored rows are all that came out of a step that was not followed, which may have parted them",
        _scores_all_of_an_unclear_result,
        "unproven",
    ),
    Exemption(
        "rest-by-a-bound",
        "the training picks or weighs its own rows, and may leave the held-out ones out in a way that was missed",
        _may_stop_short_of_them,
        "unproven",
    ),
    Exemption(
        "rest-by-a-mask", "a later mask may keep just the rows that were not drawn", _may_be_the_rest, "unproven"
    ),
    Exemption(
        "training-stops-early",
        "a `break`, a `zip` or the size of an array may end the training rows before the held-out ones",
        _may_end_before_them,
        "unproven",
    ),
    Exemption(
        "blanked-and-dropped",
        "some rows are blanked and then dropped as missing, and they may be the held-out ones",
        _may_have_dropped_them,
        "unproven",
    ),
    Exemption(
        "history-for-the-first-lags",
        "the last training rows are put before the held-out ones to take lags from, and may be dropped after that",
        _only_gives_the_first_lags,
        "unproven",
    ),
    Exemption(
        "halves-of-an-episode",
        "one batch is parted in a way that was not followed, as into the support and the query of a few-shot task",
        _are_halves_of_an_episode,
        "unproven",
    ),
    Exemption("random-numbers", "the rows are random numbers, drawn to try the code out", _are_random_numbers),
    Exemption(
        "two-tables-taken-for-one",
        "two sets are split alike and trained on together, as real and generated rows are, so they likely differ",
        _takes_two_tables_for_one,
        "unproven",
    ),
    Exemption(
        "same-input-other-labels",
        "one image or graph goes in each time, and its labels or masks may part the sides",
        _may_meet_other_labels,
        "unproven",
    ),
    Exemption(
        "next-minibatch",
        "the rows are drawn for the next training step, as from a replay buffer, and are not held out",
        _is_the_next_minibatch,
        "correct",
    ),
    Exemption(
        "output-is-an-input",
        "the model only makes the inputs of the one that is scored",
        _is_split_after_it_is_encoded,
    ),
    Exemption(
        "stretch-of-the-fit",
        "a part of the training rows is looked at more closely, and nothing says that it is held out",
        _looks_at_a_stretch_of_its_fit,
    ),
    Exemption(
        "score-of-the-latest-training",
        "these are just the rows that the model was last trained on, and nothing says that they are held out",
        _scores_its_latest_training,
        "correct",
    ),
    Exemption(
        "second-stage-on-validation",
        "the validation rows are this model's training set, and it is scored on a test set too",
        _is_a_second_stage,
    ),
    Exemption(
        "validation-given-up",
        "an option does without a validation set on purpose, as for a last fit or to try the code out",
        _gives_up_validation,
    ),
    Exemption("generated-rows", "the rows on one side are made by another network", _has_generated_rows),
    Exemption(
        "needs-two-choices",
        "the rows meet only if two settings that are not known both fall a certain way, or a value in the data does",
        lambda trace, found: found.choices > 1 or _hangs_on_a_cell(found),
        "unproven",
    ),
]
