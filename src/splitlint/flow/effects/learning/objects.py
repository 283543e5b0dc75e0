"""Making the objects of libraries, and reading what they have learned."""

from __future__ import annotations

import re
from collections.abc import Hashable

from splitlint.domain.columns import Column, Table
from splitlint.domain.data import Data, RowState
from splitlint.domain.events import BestScore, Training
from splitlint.domain.models import Estimator
from splitlint.domain.objects import External, Instance
from splitlint.domain.rows import ordered
from splitlint.domain.site import Site
from splitlint.domain.taints import CLEAN, Influence, LearningKind, LoopVariable, Taints, Weights, applied, pick
from splitlint.domain.values import NONE, Const, Entries, Items, Names, Unknown, Value, key_of, taints_of, text_of
from splitlint.flow.effects.call import Call, effect
from splitlint.flow.effects.learning.handing import moments_among
from splitlint.flow.effects.learning.layers import standing_for
from splitlint.flow.effects.storage.paths import pattern_of
from splitlint.flow.run import Run
from splitlint.guesses import names as guess

_TERM = re.compile(r"\b[^\W\d]\w*\b(?![(.])")
# Two models that differ only beyond these limits count as the same, which reports less.
MAX_SETTING_DEPTH = 6
MAX_SETTING_ITEMS = 30
_NO_SETTING = ("random_state", "seed", "random_seed", "n_jobs", "verbose", "verbosity")


@effect(
    "learns", "stateless", "model", "pipeline", "folds", "searches", "stops", "trainer", "scorer", "resamples", "handle"
)
def construct(call: Call) -> Value:
    estimator = Estimator(call.name, call.entry.role, call.site)
    estimator.kind, estimator.traits, estimator.library = call.kind, call.traits, call.entry.library
    estimator.settings = _settings_of(call)
    estimator.sites = {slot: call.site_of(slot) for slot in call.entry.slots if call.get(slot) is not None}
    if guess.is_classifier(call.name):
        estimator.traits |= {"classifier"}
    if estimator.role in ("stateless", "learns"):
        estimator.own = moments_among(call.arguments.values())
    fitted = call.get("fitted")
    if isinstance(fitted, Estimator) and fitted.trainings and call.flag("fixed"):
        influences = pick(learned_from(call.run, fitted.trainings[-1], "selection"), Influence)
        estimator.learnings = tuple(influence.learning for influence in influences)
    if call.run.iterations:
        path = estimator.settings.get("path")  # each run may have a checkpoint of its own
        chosen = [value for name, value in estimator.settings.items() if name not in _NO_SETTING and value is not path]
        call.run.tune(taints_of([value for value in chosen if isinstance(value, (Const, Unknown))]))
    estimator.born = call.run.iterations
    by_site = "warm" in estimator.traits or call.arguments.open
    estimator.identity = (call.site, call.run.calls, call.run.passes()) if by_site else None
    return estimator


def _settings_of(call: Call) -> dict[str, Value]:
    """A constructor's arguments by position, by keyword and by slot."""
    settings = {str(position): value for position, value in enumerate(call.args)} | call.kwargs
    for slot, spec in call.entry.slots.items():
        if (value := call.get(slot)) is not None:
            settings.update(dict.fromkeys((slot, *spec.names[:1]), value))
    if call.entry.role == "pipeline":
        settings["steps"] = (Items(call.args) if call.entry.slots["steps"].variadic else call.get("steps")) or NONE
    if (formula := call.get("formula")) is not None:
        settings.update(_formula_columns(formula))
    return settings


def _formula_columns(formula: Value) -> dict[str, Value]:
    """The label and the inputs that a formula such as `y ~ a + C(b)` names."""
    label, terms = (_TERM.findall(side) for side in pattern_of(formula).partition("~")[::2])
    if not label:
        return {}
    inputs = (
        Items([Const(term) for term in terms]) if text_of(formula) else Names([], False, frozenset(label)).uncertain()
    )
    return {"target": Items([Const(name) for name in label]), "inputs": inputs.tainted(formula.taints)}


def duck(run: Run, value: Value, site: Site) -> Estimator:
    """The estimator that an unknown object turns out to be, once it is fitted or asked to predict."""
    key = _duck_key(value)
    if key not in run.ducks:
        made_at = ordered(value.rows)[0].source.site if isinstance(value, Data) and value.tentative else site
        run.ducks[key] = Estimator("", "duck", made_at)
        run.ducks[key].identity = key
    return run.ducks[key]


def shared_model(run: Run, library: str, site: Site) -> Estimator:
    """The one model of a library that keeps its weights outside its objects."""
    model = duck(run, External(library), site)
    model.role, model.traits, model.library = "model", frozenset(("warm",)), library
    return model


def fitted_duck(run: Run, value: Value) -> Estimator | None:
    """The estimator that an unknown object has already turned out to be."""
    known = run.ducks.get(_duck_key(value)) if run.ducks else None
    return known if known and (known.learnings or known.trainings or "warm" in known.traits) else None


def _duck_key(value: Value) -> Hashable:
    if isinstance(value, Data):
        return (value.rows, value.table.name, value.state.iteration)
    return value.name if isinstance(value, External) else key_of(value)


def steps_of(pipeline: Estimator) -> list[tuple[str | None, Value, Value | None]]:
    """Each step with its name, and with the columns that it takes where steps stand side by side."""
    steps = pipeline.settings.get("steps")
    found: list[tuple[str | None, Value, Value | None]] = []
    for step in steps.items if isinstance(steps, Items) else ():
        parts = list(step.items) if isinstance(step, Items) and step.items else [step]
        named = len(parts) > 1 and not isinstance(parts[0], (Estimator, Instance))
        name = text_of(parts.pop(0)) if named else None
        found.append((name, parts[0], parts[1] if len(parts) > 1 else None))
    return found


def step_named(pipeline: Estimator, index: Value) -> Value:
    steps = steps_of(pipeline)
    if pipeline.role == "model":  # the coefficients among the results of a fit
        return pipeline
    if isinstance(index, Const) and isinstance(index.value, int) and -len(steps) <= index.value < len(steps):
        return steps[index.value][1]
    wanted = text_of(index)
    for name, step, _ in steps:
        if wanted in (name, step.name.rpartition(".")[2].lower() if isinstance(step, Estimator) else name) and wanted:
            return step
    return Unknown()


def signature(value: Value, depth: int = 0) -> object:
    """Equal for two models with the same settings."""
    if isinstance(value, Estimator) and depth < MAX_SETTING_DEPTH:
        if value.identity is not None:
            return value.identity
        settings = [(name, value.settings[name]) for name in sorted(value.settings) if name not in _NO_SETTING]
        return (value.name, tuple((name, signature(setting, depth + 1)) for name, setting in settings))
    if isinstance(value, (Items, Entries)) and depth < MAX_SETTING_DEPTH:
        return tuple(signature(item, depth + 1) for item in value.contents()[:MAX_SETTING_ITEMS])
    if isinstance(value, Const):
        return value.value
    if isinstance(value, Instance):
        return value.cls
    return value.name if isinstance(value, External) else value.taints if isinstance(value, Unknown) else None


def learned_by(estimator: Estimator) -> Taints:
    return frozenset(Influence(learning) for learning in estimator.learnings)


def fitted_layers(values: list[Value]) -> Taints:
    """What was learned by the adapted layers among these values, or by those that their outputs went through."""
    parts = [part for value in values for part in (value.items if isinstance(value, Items) else [value])]
    layers = [applied(learned_by(part), "transform", part.site) for part in parts if isinstance(part, Estimator)]
    passed = pick(taints_of([part for part in parts if isinstance(part, Unknown)]), Influence)
    return CLEAN.union(*layers, (each for each in passed if each.learning.kind == "fit" and each.how == "transform"))


@effect("configure")
def _configure(call: Call) -> Value:
    """`kind` is `reset` for a call that gives a network new weights."""
    estimator = call.args[0]
    if isinstance(estimator, Estimator):
        call.run.state.edit(estimator)
        if call.kind == "reset":
            estimator.trainings = ()
        elif call.kind == "gradients":
            call.run.trace.clearings.append(call.run.moment(call.site))
        elif call.kind in ("callback", "layer", "input"):
            earlier = estimator.settings.get(f"{call.kind}s")
            added = call.args[1:2] if call.kind == "input" else call.args[1:]
            kept = earlier.items if isinstance(earlier, Items) else []
            estimator.settings[f"{call.kind}s"] = Items([*kept, *added])
        elif call.kind == "settings":
            estimator.settings.update(call.kwargs)
            if call.arguments.open:
                estimator.identity = (call.site, call.run.passes())
    return estimator


@effect("reveals")
def _reveals(call: Call) -> Value:
    """An attribute or method that gives out what an estimator learned. `kind` says which."""
    run, estimator = call.run, call.args[0]
    if not isinstance(estimator, Estimator):
        return Unknown()
    search = estimator.search
    if call.kind == "model":
        return estimator.settings.get("best", estimator)
    if call.kind == "members":
        return Items([estimator], exact=False)
    if call.kind == "weights":
        return Items([Items([Unknown(), estimator], "tuple")], exact=False)
    if call.kind == "parameters":
        return Unknown(frozenset((Weights(standing_for(estimator)),)))
    if call.kind == "trial":
        return Unknown(frozenset((LoopVariable(call.site),)))
    if call.kind == "steps":
        return Entries({name or str(at): step for at, (name, step, _) in enumerate(steps_of(estimator))}, exact=False)
    if call.kind in ("best_score", "results"):
        run.trace.read_results.add(estimator.site)
    if call.kind in ("best_score", "best_settings", "results"):
        if search and call.kind == "best_score":
            search.reported = run.moment(call.site)
            return Unknown(estimator.own | {BestScore(search)})
        return Unknown(estimator.own | ({search} if search else CLEAN))
    if call.kind == "labels" and estimator.learnings:
        return _assigned(call, estimator)
    if estimator.trainings and not estimator.learnings:
        return Unknown(learned_from(run, estimator.trainings[-1], "selection"))
    return Unknown(learned_by(estimator))


def learned_from(run: Run, training: Training, kind: LearningKind) -> Taints:
    """The influence of a model that is used to prepare the inputs of another."""
    learning = run.learn(kind, training.at.site, training.inputs, training.subject, training.data)
    learning.supervised, learning.calls = True, training.at.calls
    return frozenset((Influence(learning),))


def _assigned(call: Call, estimator: Estimator) -> Data:
    """The cluster of each row that the estimator was fitted on."""
    learning = estimator.learnings[-1]
    return Data(
        RowState(learning.rows), Table.single(Column(frozenset((Influence(learning, "transform", call.site),))))
    )
