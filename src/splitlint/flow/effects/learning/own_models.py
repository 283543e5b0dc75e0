"""Models that are written by hand, or that wrap code out of sight. Their `fit` and `predict` show what they are."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.events import Prediction
from splitlint.domain.objects import Instance
from splitlint.domain.taints import pick
from splitlint.domain.values import Items, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.learning import fitting
from splitlint.flow.effects.learning.objects import duck, fitted_duck
from splitlint.flow.effects.learning.scoring import output_of, record_prediction
from splitlint.flow.run import Run
from splitlint.guesses.names import role_of

FITS = ("fit", "train")
PREDICTS = ("predict", "predict_proba")


def note_own_training(run: Run, owner: Instance, arguments: Arguments, start: int) -> None:
    """A method that was called with inputs and labels at the time `start` trains, though no known model did in it."""
    inputs, labels = [*arguments.values(), None, None][:2]
    if not (isinstance(inputs, Data) and isinstance(labels, Data)) or inputs.tentative or inputs.rows != labels.rows:
        return
    has_trained = bool(run.trace.trainings) and run.trace.trainings[-1].at.time > start
    can_predict = any(run.machine.user_member(owner, name) for name in PREDICTS)
    if can_predict and not has_trained and not _holds_rows_out(run, owner, inputs, start):
        fitting.train(_use(run, arguments), duck(run, owner, arguments.site), _some_columns(inputs), labels)


def own_prediction(run: Run, owner: Instance, arguments: Arguments, result: Value) -> Value:
    """What the `predict` of such a model gives."""
    model, inputs = fitted_duck(run, owner), next(iter(arguments.values()), None)
    is_several = isinstance(result, Items) and result.kind == "tuple"
    if model is None or not isinstance(inputs, Data) or is_several or pick(result.taints, Prediction):
        return result
    use = _use(run, arguments)
    return output_of(record_prediction(run, model, _some_columns(inputs), use.site, use.subject, use.data))


def _some_columns(inputs: Data) -> Data:
    """Such a model may pick or drop columns itself."""
    return inputs if inputs.table.is_single else inputs.with_table(inputs.table.uncertain())


def _holds_rows_out(run: Run, owner: Instance, inputs: Data, start: int) -> bool:
    """Whether the method may have trained on only some of the rows."""
    parts = (value for name, value in owner.attributes.items() if role_of(str(name)) in ("test", "validation"))
    has_split = bool(run.trace.splits) and run.trace.splits[-1].at.time > start
    return has_split or any(isinstance(part, Data) and part.rows != inputs.rows for part in parts)


def _use(run: Run, arguments: Arguments) -> fitting.Use:
    site, first = arguments.site, next(iter(arguments.sites.values()), None)
    subject = site.document.text[site.start : first.start].rpartition(".")[0].strip() if first else ""
    is_plain = subject and "\n" not in subject
    return fitting.Use(run, site, subject if is_plain else "the model", first.quote if first else "the data")
