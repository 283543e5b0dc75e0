"""Predictions, scores, and the decisions that follow them."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import takewhile

from splitlint.domain.columns import Column, Table
from splitlint.domain.data import Data, RowState
from splitlint.domain.events import BestScore, Consequence, Decision, OutputEvent, OwnFit, Prediction, Score, Search
from splitlint.domain.models import Estimator
from splitlint.domain.objects import Instance
from splitlint.domain.rows import beyond, cuts_of, overlaps, sources, within
from splitlint.domain.site import Site
from splitlint.domain.taints import CLEAN, Influence, Taints, Tuned, only, pick
from splitlint.domain.values import Const, Container, Items, Iteration, Unknown, Value, flag_of, taints_of, text_of
from splitlint.flow.effects.call import Arguments, Call, effect
from splitlint.flow.effects.learning.placing import with_rows_of_labels
from splitlint.flow.run import Run
from splitlint.guesses import figures as guess
from splitlint.guesses.measures import side_measured, sides_in
from splitlint.guesses.names import Role, role_of


def record_prediction(run: Run, model: Estimator, inputs: Data, site: Site, subject: str, data: str) -> Prediction:
    prediction = Prediction(run.moment(site), model, inputs.copy(), subject, data)
    run.trace.predictions.append(prediction)
    return prediction


def freeze_predictions(run: Run, start: int) -> None:
    """No gradient flows through the predictions from this number on."""
    for prediction in run.trace.predictions[start:]:
        prediction.is_frozen = True


def unseen_model(site: Site) -> Estimator:
    """Stands for whatever made predictions that the analysis did not follow."""
    return Estimator("", "duck", site)


def output_of(prediction: Prediction) -> Data:
    inputs = prediction.inputs
    return Data(inputs.state._replace(batched=False), Table.single(Column(frozenset((prediction,)))))


def record_score(run: Run, values: list[Value], site: Site) -> Taints:
    """The taint of a score over the predictions among the values; none if they hold no predictions."""
    taints = taints_of(values)
    predictions = sorted(pick(taints, Prediction), key=lambda each: (run.trace.role(each.rows) == "test", each.at.time))
    if not predictions:
        return only(taints, Score)
    truth = next((v for v in values if isinstance(v, Data) and not pick(v.taints, Prediction)), None)
    if truth is not None:
        predictions = [_placed(run, each, truth) for each in predictions]
    predictions = [_on_scored_side(run, each, values, truth) for each in predictions]
    score = Score(run.moment(site), predictions, only(taints, Tuned, Score))
    for prediction in predictions:
        prediction.scored, prediction.truth = True, prediction.truth or truth
    run.trace.scores.append(score)
    is_lost = run.iterations and _has_lost_its_side(run, predictions[-1])
    return frozenset((score,)) | (guessed_score(run, "test", [], site) if is_lost else CLEAN)


def _has_lost_its_side(run: Run, prediction: Prediction) -> bool:
    """Whether a test loader seems to serve training rows.

    Its dataset may pick others out of sight. Or they are those of a target domain, which are trained on without labels.
    """
    state = prediction.inputs.state
    if run.trace.role(state.rows) != "train" or not prediction.trainings:
        return False
    if not state.served_as and state.granularity == "table":
        return _is_cut_out_as_test_rows(run, prediction)
    if not _is_served_as_the_test_set(run, state):
        return False
    if any(sources(each.inputs.rows).isdisjoint(sources(state.rows)) for each in prediction.trainings):
        return True
    trained = prediction.trainings[-1].inputs.state
    may_differ = trained.served_by != state.served_by or any(cut.kind == "opaque" for cut in cuts_of(state.rows))
    return may_differ and role_of(trained.served_as) == "train"


def _is_served_as_the_test_set(run: Run, state: RowState) -> bool:
    """By a test loader, or by a validation loader whose dataset is made of the test set."""
    side = role_of(state.served_as)
    doubles = (made for made in run.trace.sides.derived if (made.role, made.origin) == ("validation", "test"))
    return side == "test" or (side == "validation" and any(made.rows == state.rows for made in doubles))


def _is_cut_out_as_test_rows(run: Run, prediction: Prediction) -> bool:
    """Whether a variable such as `test_x` holds rows that were picked by hand, and no caller gave it another side."""
    cuts = cuts_of(prediction.rows)
    is_by_hand = bool(cuts) and not any(cut.declared for cut in cuts)
    is_handed_in = any(sides_in(call.text) for call in run.calls)
    return is_by_hand and role_of(prediction.data) == "test" and not is_handed_in


def _placed(run: Run, made: Prediction, truth: Data) -> Prediction:
    """A forecast takes no rows, and other predictions may have lost theirs. They are for the labels that they meet."""
    is_forecast = made.inputs.content == "forecast"
    inputs = truth.with_table(Table.single(Column())) if is_forecast else with_rows_of_labels(run, made.inputs, truth)
    if inputs is None:
        return made
    data = "the forecast" if is_forecast else made.data
    prediction = record_prediction(run, made.model, inputs, made.at.site, made.subject, data)
    prediction.trainings, prediction.is_forecast, prediction.is_frozen = made.trainings, is_forecast, made.is_frozen
    prediction.forward = made.forward
    return prediction


def _is_a_side_of(run: Run, output: Data, prediction: Prediction) -> bool:
    """In `score(output[test_mask], ...)`, only one side of a split is scored, though all rows were predicted."""
    if output.rows == prediction.rows or not within(output.rows, prediction.rows):
        return False
    is_split = any(cut.declared for cut, _ in beyond(output.rows, prediction.rows))
    trained = prediction.trainings[-1].inputs.rows if prediction.trainings else frozenset()
    drops_its_history = overlaps(prediction.rows, trained) and not overlaps(output.rows, trained)
    return is_split or drops_its_history or run.trace.role(output.rows) != run.trace.role(prediction.rows)


def _shows_the_rows(truth: Data, prediction: Prediction) -> bool:
    """Rows that an index which is not understood picked are those of the labels that they meet, as `y[cut:]`."""
    if truth.rows == prediction.rows or sources(truth.rows) != sources(prediction.rows):
        return False
    picked, sliced = beyond(prediction.rows, truth.rows), beyond(truth.rows, prediction.rows)
    return {cut.kind for cut, _ in sliced} == {"position"} and {cut.kind for cut, _ in picked} == {"part"}


def _on_scored_side(run: Run, prediction: Prediction, values: list[Value], truth: Data | None) -> Prediction:
    """The prediction, narrowed to the rows that the score is known to be for."""
    output = next((value for value in values if isinstance(value, Data) and prediction in value.taints), None)
    if output is not None and _is_a_side_of(run, output, prediction):
        inputs = prediction.inputs.with_state(output.state)
    elif truth is not None and _shows_the_rows(truth, prediction):
        inputs = prediction.inputs.with_state(truth.state)
    else:
        return prediction
    side = Prediction(prediction.at, prediction.model, inputs, prediction.subject, prediction.data)
    side.trainings, side.forward = prediction.trainings, prediction.forward
    run.trace.predictions.append(side)
    return side


def as_reduced(scores: Taints, values: list[Value], options: Mapping[str, Value]) -> Value:
    """What a loss gives: one number, or an error for each row if it is told not to reduce them."""
    is_unreduced = text_of(options.get("reduction")) == "none" or flag_of(options.get("reduce", Unknown())) is False
    outputs = (each for each in values if is_unreduced and isinstance(each, Data) and pick(each.taints, Prediction))
    return output.tainted(scores) if (output := next(outputs, None)) else Unknown(scores)


def score_directly(run: Run, prediction: Prediction, site: Site) -> Unknown:
    return Unknown(record_score(run, [Unknown(frozenset((prediction,)))], site))


def scores_in(taints: Taints) -> list[Score]:
    return sorted(pick(taints, Score), key=lambda score: score.at.time)


def record_decision(run: Run, scores: list[Score], site: Site, consequence: Consequence) -> None:
    run.trace.decisions.append(Decision("choice", run.moment(site), scores, consequence=consequence))


def decide(
    run: Run, taints: Taints, site: Site, consequence: Consequence = "takes", among: Value | None = None
) -> None:
    """Code takes the best of some values, or sorts them. That is a decision if they are scores."""
    for search in pick(taints, Search):  # the highest of its scores
        search.reported = run.moment(site)
    if is_cut_at_a_threshold(taints) and isinstance(among, Items) and not among.exact and not pick(taints, Score):
        taints |= record_score(run, [Unknown(taints)], site)  # one figure for each threshold, worked out by hand
    if not _is_per_example(among) and (scores := weigh(taints, site)):
        record_decision(run, scores, site, consequence)


def _is_per_example(value: Value | None) -> bool:
    """The largest of a model's errors is a metric, and sorting rows by their error chooses nothing."""
    if not isinstance(value, Data) or value.state.granularity != "table" or pick(value.taints, Tuned):
        return False
    behind = [each for score in pick(value.taints, Score) for each in score.predictions]
    has_scored_rows = any(sources(each.rows) & sources(value.rows) for each in behind)
    return has_scored_rows or any(each.rows == value.rows for each in pick(value.taints, Prediction))


def is_cut_at_a_threshold(taints: Taints) -> bool:
    """Whether a value comes from predictions that were compared with a threshold which is being chosen."""
    return any(each.kind == "threshold" for each in pick(taints, Tuned)) and bool(pick(taints, Prediction))


def weigh(taints: Taints, site: Site) -> list[Score]:
    """A value is compared with another, as in `accuracy > best`. Gives the scores behind it."""
    _rely_on(taints, site)
    scores = scores_in(taints)
    for score in scores:
        score.compared = True
    return scores


def _rely_on(taints: Taints, site: Site) -> None:
    for best in pick(taints, BestScore):
        best.search.relied_on = best.search.relied_on or site


def record_output(run: Run, function: str, receiver: Value, arguments: Arguments) -> None:
    """Note the scores and rows that a call such as `print`, `plt.plot` or `dump` is given."""
    destination = guess.destination(function)
    if destination is None or not (
        run.trace.scores or run.trace.splits or run.trace.reapplied or run.trace.self_scaled or destination == "saved"
    ):
        return
    values, site = [*_tables_in(receiver), *arguments.values()], arguments.site
    taints = taints_of(values)
    tables = [data.rows for value in values for data in _tables_in(value)] if destination != "shown" else []
    influences = () if destination == "shown" or only(taints, Prediction, Score) else _learned_in(values, taints)
    if destination == "saved":
        _rely_on(taints, site)
    if (scores := scores_in(taints)) or tables or influences:
        run.trace.outputs.append(
            OutputEvent(destination, run.moment(site), scores, frozenset().union(*tables), influences)
        )


def _learned_in(values: list[Value], taints: Taints) -> tuple[Influence, ...]:
    """What was applied to the saved data, a saved vocabulary, and what a saved transformer or object holds."""
    fitted = [Influence(each) for value in values if isinstance(value, Estimator) for each in value.learnings]
    kept = [each for each in pick(taints, Influence) if each.how or each.learning.kind == "vocabulary"]
    fields = [field for value in values if isinstance(value, Instance) for field in value.attributes.values()]
    held = [each for each in pick(taints_of(fields), Influence) if each.learning.kind == "vocabulary"]
    return (*fitted, *kept, *held)


def _tables_in(value: Value) -> list[Data]:
    return [each for each in (value.contents() if isinstance(value, Container) else [value]) if isinstance(each, Data)]


def tell_unknown(run: Run, arguments: Arguments) -> None:
    """Code out of sight that is given a score stops or schedules by it if it is named so, or else may keep the best."""
    if not run.trace.scores or not run.iterations:
        return
    scores = scores_in(taints_of([value for value in arguments.values() if not isinstance(value, Container)]))
    function, _, given = arguments.site.text.partition("(") if scores else ("", "", "")
    if guess.stops(function):
        record_decision(run, scores, arguments.site, "stops")
    elif guess.schedules(function):
        run.trace.decisions.append(Decision("stop", run.moment(arguments.site), scores, "the learning rate"))
    elif "is_best" in given and (weighed := [score for score in scores if score.compared]):
        record_decision(run, weighed, arguments.site, "saves")
    elif scores and guess.keeps_a_record(function, guess.line_at(arguments.site.document.text, arguments.site.start)):
        record_decision(run, scores, arguments.site, "saves")


def note_winner(run: Run, model: Value, data: Data, site: Site) -> None:
    """Cross-validating the winner of a search on the searched rows gives its best score again."""
    settings = taints_of(list(model.settings.values())) if isinstance(model, Estimator) else CLEAN
    for search in run.trace.searches:
        if (search.winner is model or search in settings) and search.rows == data.rows:
            search.repeated_at.append(site)
            search.reported = search.reported or run.moment(site)


def record_own_prediction(run: Run, start: int, site: Site) -> None:
    """A user's method that gives each row an anomaly score, called at the time `start`, has returned."""
    run.trace.estimator_calls.add(site)
    for score in takewhile(lambda score: score.at.time > start, reversed(run.trace.scores)):
        score.is_output = True


def record_own_fit(run: Run, start: int, estimator: Value, result: Value, site: Site) -> None:
    """A user's `fit` method, called at the time `start`, has given a result. One that returns `self` only logs."""
    run.trace.estimator_calls.add(site)
    if run.time > start:
        shows = any(output.scores and output.at.time > start for output in run.trace.outputs)
        averaged = any(not result.taints.isdisjoint(each.predictions) for each in run.trace.sides.averages)
        gives_figure = result is not estimator and (shows or averaged or bool(pick(result.taints, Score)))
        run.trace.own_fits.append(OwnFit(start, run.time, gives_figure))


def guessed_prediction(run: Run, side: Role, site: Site, iterations: tuple[Iteration, ...]) -> Taints:
    """A prediction by a model and for rows that are both out of sight. Only the rules on reuse get to see it."""
    model = unseen_model(site)
    model.is_guessed = True
    rows = run.fresh(side, "unknown", site, key=(guessed_prediction, side))
    return frozenset(
        (Prediction(run.moment(site)._replace(iterations=iterations), model, rows, "the model", "the data"),)
    )


def guessed_score(run: Run, side: Role, values: list[Value], site: Site) -> Taints:
    return record_score(run, [*values, Unknown(guessed_prediction(run, side, site, run.iterations))], site)


def _score_of_unseen_model(run: Run, values: list[Value], site: Site) -> Taints:
    """A metric of test rows scores some model, even if its predictions were lost on the way."""
    tested = next((each for each in values if isinstance(each, Data) and run.trace.role(each.rows) == "test"), None)
    if len(values) < 2:
        return CLEAN
    if tested is None:
        return guessed_score(run, "test", values, site) if _is_called_on_test(run, values, site) else CLEAN
    inputs = tested.with_table(Table.single(Column()))
    prediction = record_prediction(run, unseen_model(site), inputs, site, "the model", "the data")
    return record_score(run, [*values, Unknown(frozenset((prediction,)))], site)


def _is_called_on_test(run: Run, values: list[Value], site: Site) -> bool:
    """Whether the nearest call that names a side names the test side, and flow shows no validation rows."""
    sides = (side_measured("", call.text) or _side_tested(run, call) for call in (site, *reversed(run.calls)))
    is_validation = any(isinstance(each, Data) and run.trace.role(each.rows) == "validation" for each in values)
    return not is_validation and next(filter(None, sides), None) == "test"


def _side_tested(run: Run, call: Site) -> Role | None:
    """`test(model, loader)` is on the test side, in a program that knows of no validation rows."""
    return "test" if guess.only_tests(call.text) and "validation" not in run.trace.roles.values() else None


def _is_constant(value: Value) -> bool:
    """Whether there are no predictions, or one value for all the rows, as `[0] * n` is. That takes no model."""
    if isinstance(value, Items):
        return all(isinstance(item, Const) for item in value.items) and len(value.items) == (not value.exact)
    return isinstance(value, Data) and value.content == "filler" and not value.tentative


def _area_under(call: Call, curves: list[Score]) -> Unknown:
    """The area is a figure of its own, which holds no threshold."""
    predictions = frozenset(prediction for curve in curves for prediction in curve.predictions)
    return Unknown(record_score(call.run, [Unknown(predictions)], call.site))


@effect("scores")
def _scores(call: Call) -> Value:
    if call.kind == "area" and (curves := scores_in(call.taints())):
        return _area_under(call, curves)
    taints = record_score(call.run, call.arguments.values(), call.site)
    if not taints and not any(map(_is_constant, call.args)):
        call.run.gap("figure", call.site, call.name.rpartition(".")[2])
        taints = _score_of_unseen_model(call.run, call.arguments.values(), call.site)
    if call.kind == "curve" and taints:  # its points are the candidate thresholds
        for score in pick(taints, Score):
            score.taints |= {Tuned("threshold", call.site)}
    return as_reduced(taints or CLEAN, call.args, call.kwargs)
