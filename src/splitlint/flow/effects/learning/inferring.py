"""Figures whose model or metric is not recognised: a function such as `evaluate(model, test_loader)` gives one."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.events import Prediction, Score
from splitlint.domain.models import Estimator
from splitlint.domain.objects import Instance
from splitlint.domain.site import Site
from splitlint.domain.taints import CLEAN, Taints, only, pick
from splitlint.domain.values import Entries, Items, Unknown, Value, taints_of
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.learning.naming import MAX_NESTING, MAX_RECENT, as_result, epoch_of, is_number, with_score
from splitlint.flow.effects.learning.scoring import record_prediction, record_score, unseen_model
from splitlint.flow.effects.rows.collecting import as_data
from splitlint.flow.run import Run
from splitlint.guesses.figures import evaluates
from splitlint.guesses.measures import names_a_model, unpacks_several_sides


def with_figures(run: Run, function: str, arguments: Arguments, result: Value, start: int) -> Value:
    """What a function that was called at the time `start` returns. If it evaluates, its numbers are scores.

    Where they are for several sides, only the name that each gets can tell which.
    """
    site = arguments.site
    if not (evaluates(function) or _sums_up_a_side(run, arguments, result)):
        return result
    if _has_trained(run, start) or unpacks_several_sides(site.document.text, site.start):
        return result
    if _lacks_a_score(result) and (scores := only(result.taints, Score) or _score(run, arguments, start)):
        result = with_score(run, result, scores)
    return as_result(run, result, site)


def _sums_up_a_side(run: Run, arguments: Arguments, result: Value) -> bool:
    """Whether an epoch gives a function a test loader, and gets one number from what it predicted."""
    if not (isinstance(result, Unknown) and pick(result.taints, Prediction) and epoch_of(run)):
        return False
    loaders = (each for each in arguments.values() if isinstance(each, Data) and each.state.batched)
    return any(each.state.granularity == "table" and run.trace.role(each.rows) == "test" for each in loaders)


def figure_of_unknown_call(run: Run, function: str, arguments: Arguments) -> Value | None:
    """The result of code out of sight that is given a model and held-out rows, or that an epoch calls to test."""
    if not evaluates(function):
        return None
    scores = _score(run, arguments, run.time) if is_given_a_model(arguments) else CLEAN
    figure = as_result(run, Unknown(scores), arguments.site)
    return figure if figure.taints else None


def is_given_a_model(arguments: Arguments) -> bool:
    """Whether an argument is a trained model, or a variable that is named as a model."""
    named = any(names_a_model(site.text) for site in arguments.sites.values())
    return named or _model_among(arguments.values()) is not None


def _has_trained(run: Run, start: int) -> bool:
    return bool(run.trace.trainings) and run.trace.trainings[-1].at.time > start


def _lacks_a_score(value: Value, depth: int = 0) -> bool:
    if isinstance(value, (Items, Entries)) and depth < MAX_NESTING:
        return not value.exact or any(_lacks_a_score(item, depth + 1) for item in value.contents())
    return is_number(value) and not pick(value.taints, Score)


def _score(run: Run, arguments: Arguments, start: int) -> Taints:
    """A score of the predictions that the call made, or else was given, or else must have made."""
    values, site = arguments.values(), arguments.site
    made = [each for each in run.trace.predictions[-MAX_RECENT:] if each.at.time > start]
    predictions = made or pick(taints_of(values), Prediction) or _implied(run, values, site)
    sides = {run.trace.role(each.rows) for each in predictions}
    is_one_side = len(sides) == 1 or sides == {"test", None}  # as with the queries to a gallery of test rows
    if not is_one_side or any(each.training for each in predictions):
        return CLEAN
    return record_score(run, [Unknown(frozenset(predictions))], site)


def _implied(run: Run, values: list[Value], site: Site) -> list[Prediction]:
    datas = [
        data for value in values if isinstance(value, (Data, Instance, Entries)) and (data := as_data(run, value, site))
    ]
    held = [data for data in datas if run.trace.role(data.rows) in ("test", "validation")]
    if not held:
        return []
    model = _model_among(values) or unseen_model(site)
    return [record_prediction(run, model, held[0], site, "the model", "the data")]


def _model_among(values: list[Value]) -> Estimator | None:
    models = (value.model if isinstance(value, Instance) else value for value in values)
    return next((model for model in models if isinstance(model, Estimator) and model.trainings), None)
