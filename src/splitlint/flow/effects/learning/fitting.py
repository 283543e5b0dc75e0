"""Fitting and applying estimators: transformers, samplers, models, pipelines and searches."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple

from splitlint.domain.columns import IF_NUMERIC, Column, Table
from splitlint.domain.data import Data
from splitlint.domain.events import Prediction, Search, Split, Training
from splitlint.domain.gaps import undescribed_at
from splitlint.domain.models import Estimator
from splitlint.domain.objects import Instance
from splitlint.domain.rows import Cut, Rows, union, within
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence, LearningKind, Mark, applied, pick
from splitlint.domain.values import Const, Entries, Items, Unknown, Value, flag_of, is_none
from splitlint.flow.effects.columns.picking import column_key, column_keys, columns_at, pick_columns
from splitlint.flow.effects.learning.copying import clone
from splitlint.flow.effects.learning.handing import moments_among
from splitlint.flow.effects.learning.layers import older_parts, standing_for
from splitlint.flow.effects.learning.objects import fitted_layers, learned_by, learned_from, signature, steps_of
from splitlint.flow.effects.learning.scoring import output_of, record_prediction, score_directly, unseen_model
from splitlint.flow.effects.rows import cutting
from splitlint.flow.effects.rows.collecting import as_data, gathered
from splitlint.flow.effects.rows.indexing import unpacked
from splitlint.flow.effects.rows.splitting import folds
from splitlint.flow.effects.rows.transposing import is_turned_for
from splitlint.flow.effects.rows.whole_sets import note_fit
from splitlint.flow.run import Run
from splitlint.guesses import names as guess

_KINDS: dict[str, LearningKind] = {"selection": "selection", "categories": "categories"}
MAX_NESTING = 8  # of pipelines and searches in each other
MAX_EARLIER_FITS = 3  # of a transformer that keeps learning; the latest fit holds the rows of them all
MAX_EARLIER_TRAININGS = 8  # on different rows, of a model that keeps its weights


class Use(NamedTuple):
    """Where an estimator is used, and the user's words for it and for its input."""

    run: Run
    site: Site
    subject: str
    data: str
    depth: int = 0

    def deeper(self) -> Use:
        return self._replace(depth=self.depth + 1)


def _own_method(use: Use, step: Value, name: str, args: list[Value]) -> Value | None:
    method = use.run.machine.user_member(step, name)
    return use.run.machine.invoke(method, args, use.site) if method else None


def _estimator(use: Use, step: Value) -> Estimator | None:
    if use.depth > MAX_NESTING:
        use.run.gap("limit", use.site, f"pipelines nest more than {MAX_NESTING} deep")
        return None
    return step if isinstance(step, Estimator) else step.model if isinstance(step, Instance) else None


def fit(use: Use, step: Value, data: Data, labels: Data | None, groups: Value | None = None) -> None:
    if _own_method(use, step, "fit", [data.copy(), labels or Const(None)]) is not None:
        return
    if estimator := _estimator(use, step):
        fit_estimator(use, estimator, data, labels, groups)


def fit_estimator(use: Use, estimator: Estimator, data: Data, labels: Data | None, groups: Value | None = None) -> None:
    if estimator.frozen:
        return
    role = use.run.state.edit(estimator).role
    note_fit(use.run, data, labels, is_warm="warm" in estimator.traits)
    if role == "pipeline":
        _fit_pipeline(use.deeper(), estimator, data, labels, groups)
    if role == "searches":
        _fit_search(use.deeper(), estimator, data, labels, groups)
    if role in ("learns", "duck") and flag_of(estimator.settings.get("fixed")) is False:
        _learn(use, estimator, data, labels)
    if _cross_validates_itself(estimator):
        inputs = [data, *filter(None, [labels])]
        for split in folds(use.run, estimator.settings.get("cv"), inputs, groups, use.site, use.data, 1):
            split.inner, split.origin = True, estimator.site
    if role == "model" or "detects" in estimator.traits or (role == "duck" and labels is not None):
        train(use, estimator, data, labels)


def _cross_validates_itself(estimator: Estimator) -> bool:
    """Whether its `fit` makes folds. It does not when it only wraps a model that is already fitted."""
    wraps_fitted = any(isinstance(value, Estimator) and value.frozen for value in estimator.settings.values())
    return "own_folds" in estimator.traits and not wraps_fitted


def _learn(use: Use, estimator: Estimator, data: Data, labels: Data | None) -> None:
    is_within_rows = data.state.granularity in ("row", "part") or is_turned_for(use.run, use.site, data)
    if is_within_rows and "warm" not in estimator.traits:
        estimator.learnings = ()  # fitted anew within each row
        return
    inputs = estimator.settings.get("inputs")
    seen = gathered(data if inputs is None or is_none(inputs) else pick_columns(data, inputs, use.site))
    learning = use.run.learn(_KINDS.get(estimator.kind, "fit"), use.site, seen, use.subject, use.data)
    learning.sure = bool(estimator.name or estimator.providers) or _seems_to_learn(use, estimator, labels)
    learning.rescales = "rescales" in estimator.traits
    learning.supervised = labels is not None and "supervised" in estimator.traits
    if estimator.kind == "target" and labels is not None:
        learning.keys, learning.columns = ("category",), labels.table.merged().parents
    kept = estimator.learnings if "warm" in estimator.traits else ()
    own = _rows_of_distinct(seen) if "mixes" in estimator.traits else None
    learning.rows = union([own or learning.rows, *(earlier.rows for earlier in kept)])
    estimator.learnings = (*(earlier for earlier in kept[-MAX_EARLIER_FITS:] if earlier.site != use.site), learning)


def _rows_of_distinct(values: Data) -> Rows | None:
    """A vectorizer that is fitted on `texts.unique()` has seen the rows that those texts came from."""
    origins = [each.learning.rows for each in pick(values.taints, Influence) if each.learning.kind == "categories"]
    return union(origins) if values.content == "keys" and origins else None


def _seems_to_learn(use: Use, unknown: Estimator, labels: Data | None) -> bool:
    """Many objects with `fit` only note the columns. An undescribed one must get labels, or be named as a learner."""
    made_by = undescribed_at(use.run.trace.gaps, unknown.site)
    is_named = guess.names_a_learner(f"{use.subject.partition('(')[0]} {made_by}")
    return not use.run.symbolic and (is_named or labels is not None)


def train(use: Use, model: Estimator, data: Data, labels: Data | None) -> Training:
    run = use.run
    data, labels = _named_columns(use, model, data) or (data, labels)
    layers = [layer for value in model.settings.values() if isinstance(value, Items) for layer in value.items]
    built_in = fitted_layers([*layers, *(value for value in model.settings.values() if isinstance(value, Unknown))])
    if isinstance(network := run.networks.get(model), Instance):  # one that is given a mean standardises its inputs
        layers += [network, *network.made_with.values()]
    inputs = data.tainted(applied(built_in | moments_among(layers), "transform", use.site))
    training = Training(run.moment(use.site), model, inputs, labels and labels.copy(), use.subject, use.data)
    warm = "warm" in model.traits or flag_of(model.settings.get("warm"))
    training.candidate = signature(model) if warm else _candidate(run, model, data)
    parts = older_parts(run, model) if model.born else []
    known = model.trainings or tuple(old for part in parts for old in part.trainings)
    earlier = [old for old in known if not within(old.inputs.rows, data.rows)] if warm else []
    if len(earlier) > MAX_EARLIER_TRAININGS:
        run.gap("limit", use.site, f"more than {MAX_EARLIER_TRAININGS} earlier trainings of one network")
    run.state.edit(model).trainings = (*earlier[-MAX_EARLIER_TRAININGS:], training)
    model.has_older_parts = bool(parts)
    for part in parts:
        run.state.edit(part).trainings = model.trainings
    run.trace.trainings.append(training)
    return training


def _candidate(run: Run, model: Estimator, data: Data) -> Hashable:
    """Equal for two fits of the same model with the same settings, on inputs that were prepared alike."""
    steps = frozenset(influence.learning.site for influence in pick(data.taints, Influence))
    columns = frozenset(name for name in data.table.columns if isinstance(name, str))
    marks = frozenset(mark.site for mark in data.state.marks)
    return signature(model), steps, (columns, marks), tuple(iteration for iteration in run.passes() if iteration.tunes)


def _named_columns(use: Use, model: Estimator, data: Data) -> tuple[Data, Data] | None:
    """The inputs and the label of a model that is told their names."""
    features, target = model.settings.get("inputs"), model.settings.get("target")
    omits = "omits_target" in model.traits
    if target is None or (features is None and not omits):
        return None
    labels = pick_columns(data, target, use.site)
    inputs = data if features is None or is_none(features) else unpacked(pick_columns(data, features, use.site))
    return (inputs.with_table(inputs.table.drop(labels.table.columns)) if omits else inputs), labels


def _fit_pipeline(use: Use, pipeline: Estimator, data: Data, labels: Data | None, groups: Value | None) -> None:
    steps = steps_of(pipeline)
    for at, (_, step, columns) in enumerate(steps):
        if pipeline.kind == "parallel":
            fit(use, step, _taken(use, data, columns), labels)
        elif at == len(steps) - 1:
            before = len(use.run.trace.trainings)
            fit(use, _final_step(pipeline, step) if labels else step, data, labels, groups)
            for training in use.run.trace.trainings[before:]:
                training.candidate = (signature(pipeline), training.candidate)
        elif isinstance(step, Estimator) and step.role == "resamples":
            data = resample(use, step, data)
        else:
            data = fit_transform(use, step, data, labels)


def _final_step(pipeline: Estimator, step: Value) -> Value:
    """The last step of a pipeline. One that code out of sight made is its model, which the pipeline then keeps."""
    if isinstance(step, (Unknown, Data)):
        step = pipeline.settings["unseen_model"] = unseen_model(pipeline.site)
    return step


def _taken(use: Use, data: Data, columns: Value | None) -> Data:
    return data if columns is None else columns_at(data, columns, use.site, by_label=False)


def _fit_search(use: Use, search: Estimator, data: Data, labels: Data | None, groups: Value | None) -> None:
    run = use.run
    model = search.settings.get("model")
    if model is None or _estimator(use, model) is None:
        model = Estimator(f"{search.name}.estimator", "model", search.site)
    splits = cross_validate(use, model, search.settings.get("cv"), data, labels, groups)[0]
    for split in splits:
        split.inner, split.origin = True, search.site
    search.search = Search(run.moment(use.site), data.rows, use.subject, use.data)
    search.search.models = search.classes()
    run.trace.searches.append(search.search)
    best = search.settings["best"] = search.search.winner = clone(model)
    grid = search.settings.get("grid")
    search.search.is_empty = isinstance(grid, Entries) and grid.exact and not grid.entries
    before = len(run.trace.trainings)
    fit(use, best, data, labels)
    search.trainings = tuple(run.trace.trainings[before:][-1:])
    for training in search.trainings:
        training.candidate, training.search = (search.site, training.candidate), search.search


def cross_validate(
    use: Use, model: Value, cv: Value | None, data: Data, labels: Data | None, groups: Value | None
) -> tuple[list[Split], Data, Unknown]:
    """Fit and score on one fold, which stands for them all. Gives the splits, the predictions and the score."""
    run, site = use.run, use.site
    splits = _given_folds(run, cv) or folds(run, cv, [data, *filter(None, [labels])], groups, site, use.data, 1)
    cut = splits[0].cut
    inside, outside = (cutting.on_sides(run, data, [(cut, side)]) for side in (0, 1))
    duplicate = clone(model)
    if _estimator(use, duplicate) is None and not isinstance(duplicate, Instance):
        duplicate = Estimator("", "model", site)
    fit(
        use,
        duplicate,
        inside,
        labels and Data(inside.state if labels.rows == data.rows else labels.state, labels.table),
    )
    output = predict(use, duplicate, outside)
    scores = [score_directly(run, prediction, site) for prediction in pick(output.taints, Prediction)]
    return splits, Data(data.state, output.table), scores[0] if scores else Unknown()


def _given_folds(run: Run, cv: Value | None) -> list[Split]:
    """The split behind `cv=splitter.split(...)`."""
    pair = cv.items[0] if isinstance(cv, Items) and cv.kind == "folds" and cv.items else None
    if not isinstance(pair, Items) or not isinstance(pair.items[0], Data):
        return []
    cuts = {piece.sides[-1][0] for piece in pair.items[0].rows}
    return [split for split in run.trace.splits if split.cut in cuts][-1:]


def resample(use: Use, sampler: Estimator, data: Data) -> Data:
    """The rows that a sampler gives."""
    run = use.run
    cut = run.cut((sampler.site, data.rows), lambda: Cut("filter", use.site))
    result = cutting.on_sides(run, data, [(cut, 0)])
    if sampler.kind != "under":
        result.state = result.state.marked(Mark("copy", use.site, use.data, run.calls, exact=sampler.kind == "copies"))
    return result


def fit_transform(use: Use, step: Value, data: Data, labels: Data | None) -> Data:
    own = _own_method(use, step, "fit_transform", [data.copy(), labels or Const(None)])
    if own is not None:
        return as_data(use.run, own, use.site) or data
    fit(use, step, data, labels)
    return transform(use, step, data)


def transform(use: Use, step: Value, data: Data) -> Data:
    own = _own_method(use, step, "transform", [data.copy()])
    if own is not None:
        result = as_data(use.run, own, use.site)
        if result is None or (result.tentative and not result.taints):  # lost from sight, but still the same rows
            return data.with_table(data.table.uncertain())
        return result
    estimator = _estimator(use, step)
    if estimator is None:
        return data.copy() if isinstance(step, Const) else data.with_table(data.table.uncertain())
    return transform_with(use, estimator, data)


def transform_with(use: Use, estimator: Estimator, data: Data) -> Data:
    run, site, settings = use.run, use.site, estimator.settings
    if estimator.role == "pipeline":
        return _through_pipeline(use.deeper(), estimator, data)
    if estimator.kind == "projects" and estimator.trainings:
        return data.tainted(applied(learned_from(run, estimator.trainings[-1], "fit"), "transform", site))
    if estimator.role in ("model", "searches"):
        return data.with_table(data.table.set("prediction", predict(use, estimator, data).table.merged()))
    function = settings.get("function")
    if function is not None and not is_none(function):
        return _through_function(use, function, settings.get("options"), data)
    table = data.table.uncertain() if _has_own_reader(estimator) and not data.table.is_single else data.table
    taints = applied(learned_by(estimator), "transform", site) | applied(moments_among([estimator]), "scale", site)
    for learning in estimator.learnings:
        if data.rows < learning.rows:
            run.trace.reapplied.setdefault(learning, site)
    if "mixes" not in estimator.traits:
        run.trace.note_scaling(data.rows, taints)
    inputs, output = settings.get("inputs"), settings.get("output")
    if inputs is not None and output is not None:
        packed = unpacked(pick_columns(data, inputs, site)).table.tainted(taints)
        packed.taken = (estimator.site,)
        column = packed.merged()._replace(block=packed)
        return data.with_table(table.set(column_key(output), column))
    if estimator.kind == "selection" and estimator.role == "learns":
        table = table.uncertain(IF_NUMERIC)
    elif estimator.kind == "selection" or estimator.role == "duck" or _is_unknown(estimator, table):
        table = table.uncertain()
    elif "mixes" in estimator.traits:
        table = table.blended(site)
    return data.with_table(table.tainted(taints))


def _through_function(use: Use, function: Value, options: Value | None, data: Data) -> Data:
    """What a transformer's function gives. Where it or its keywords are not followed, it may pick any columns."""
    run, site = use.run, use.site
    named = options.entries if isinstance(options, Entries) else {}
    keywords = {name: value for name, value in named.items() if isinstance(name, str)}
    result = as_data(run, run.machine.invoke(function, [data.copy()], site, keywords), site)
    if result is not None and (is_none(options) or isinstance(options, Entries)):
        return result
    result = result or data
    return result if result.table.is_single else result.with_table(result.table.uncertain())


def _has_own_reader(transformer: Estimator) -> bool:
    """Whether a callable of the user's gets each row first, and so may pick its fields."""
    reader = transformer.settings.get("reader")
    return reader is not None and not isinstance(reader, Const)


def _is_unknown(transformer: Estimator, table: Table) -> bool:
    """A transformer that was loaded or handed in may pick any of several columns."""
    return not transformer.name and not table.is_single


def _through_pipeline(use: Use, pipeline: Estimator, data: Data) -> Data:
    steps = steps_of(pipeline)
    if pipeline.kind != "parallel":
        for _, step, _ in steps:
            data = transform(use, step, data)
        return data if steps else data.with_table(data.table.uncertain())
    outputs = [transform(use, step, _taken(use, data, columns)) for _, step, columns in steps if not _is_drop(step)]
    keeps_rest = isinstance(pipeline.settings.get("remainder"), (Const, Estimator)) and not _is_drop(
        pipeline.settings["remainder"]
    )
    table = Table({}) if outputs else data.table.uncertain()
    if keeps_rest:
        table = data.table.drop(key for _, _, columns in steps for key in column_keys(columns or Unknown()))
    for output in outputs:
        table = table.beside(output.table)
    return data.with_table(table)


def _is_drop(step: Value) -> bool:
    return isinstance(step, Const) and step.value == "drop"


def predict(use: Use, step: Value, data: Data) -> Data:
    own = _own_method(use, step, "predict", [data.copy()])
    estimator = _estimator(use, step)
    if own is not None or estimator is None:
        return as_data(use.run, own, use.site) or data.with_table(Table.single(Column()))
    return predict_with(use, estimator, data)


def predict_with(use: Use, estimator: Estimator, data: Data) -> Data:
    steps = steps_of(estimator)
    if estimator.role == "pipeline" and steps:
        for _, step, _ in steps[:-1]:
            data = transform(use.deeper(), step, data)
        return predict(use.deeper(), estimator.settings.get("unseen_model", steps[-1][1]), data)
    if estimator.role == "searches" and "best" in estimator.settings:
        return predict(use.deeper(), estimator.settings["best"], data)
    if estimator.role == "learns":
        output = transform_with(use, estimator, data.with_table(data.table.blended(use.site)))
        if "detects" not in estimator.traits:
            return output
        return output.tainted(
            frozenset((record_prediction(use.run, estimator, data, use.site, use.subject, use.data),))
        )
    if not is_none(named := estimator.settings.get("inputs")) and named and "target" in estimator.settings:
        data = unpacked(pick_columns(data, named, use.site))
    return output_of(record_prediction(use.run, standing_for(estimator), data, use.site, use.subject, use.data))
