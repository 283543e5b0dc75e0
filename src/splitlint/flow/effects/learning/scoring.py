"""Predictions, scores, and the decisions that follow them."""

from __future__ import annotations

from splitlint.domain.columns import Column, Table
from splitlint.domain.data import Data
from splitlint.domain.events import Decision, Prediction, Score, Search
from splitlint.domain.models import Estimator
from splitlint.domain.site import Site
from splitlint.domain.taints import CLEAN, Taints, Tuned, only, pick
from splitlint.domain.values import Unknown, Value, taints_of
from splitlint.flow.effects.call import Call, effect
from splitlint.flow.run import Run


def record_prediction(run: Run, model: Estimator, inputs: Data, site: Site, subject: str, data: str) -> Prediction:
    prediction = Prediction(run.moment(site), model, inputs.copy(), subject, data)
    run.trace.predictions.append(prediction)
    return prediction


def output_of(prediction: Prediction) -> Data:
    inputs = prediction.inputs
    return Data(inputs.state._replace(batched=False), Table.single(Column(frozenset((prediction,)))))


def record_score(run: Run, values: list[Value], site: Site) -> Taints:
    """The taint of a score over the predictions among the values; none if they hold no predictions."""
    taints = taints_of(values)
    predictions = sorted(pick(taints, Prediction), key=lambda prediction: prediction.at.time)
    if not predictions:
        return only(taints, Score)
    truth = next((v for v in values if isinstance(v, Data) and not pick(v.taints, Prediction)), None)
    if truth is not None:
        predictions = [_placed(run, each, truth) if each.inputs.content == "forecast" else each for each in predictions]
    score = Score(run.moment(site), predictions, only(taints, Tuned, Score))
    for prediction in predictions:
        prediction.scored, prediction.truth = True, prediction.truth or truth
    run.trace.scores.append(score)
    return frozenset((score,))


def _placed(run: Run, forecast: Prediction, truth: Data) -> Prediction:
    """A forecast takes no rows. It is for those whose labels it meets."""
    inputs = truth.with_table(Table.single(Column()))
    prediction = record_prediction(run, forecast.model, inputs, forecast.at.site, forecast.subject, "the forecast")
    prediction.trainings = forecast.trainings
    return prediction


def score_directly(run: Run, prediction: Prediction, site: Site) -> Unknown:
    return Unknown(record_score(run, [Unknown(frozenset((prediction,)))], site))


def scores_in(taints: Taints) -> list[Score]:
    return sorted(pick(taints, Score), key=lambda score: score.at.time)


def decide(run: Run, taints: Taints, site: Site) -> None:
    """Code chooses by a value. That is a decision if the value is a score."""
    for search in pick(taints, Search):  # the highest of its scores
        search.reported = run.moment(site)
    if scores := scores_in(taints):
        run.trace.decisions.append(Decision("choice", run.moment(site), scores))


@effect("scores")
def _scores(call: Call) -> Value:
    taints = record_score(call.run, call.arguments.values(), call.site)
    if call.kind == "curve" and taints:  # its points are the candidate thresholds
        for score in pick(taints, Score):
            score.taints |= {Tuned("threshold", call.site)}
    return Unknown(taints or CLEAN)
