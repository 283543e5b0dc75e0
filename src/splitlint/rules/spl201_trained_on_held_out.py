"""A model is trained on rows that it is then scored on as held out.

The score then measures memory. Common causes are:

- fitting on all the data or on the test set, or on a variable that is left over from an earlier split;
- slices or ranges of dates that overlap, as `[:"2020"]` and `["2020":]` do;
- positions within a part that are used on the whole;
- a validation loader, `eval_dataset` or test score that is built on the training set or on all the rows;
- a routine that prints a test score, and is only ever handed the training loader;
- an optimizer step in the loop that validates or tests, or gradients from that loop that nothing clears;
- a loss over all the nodes of a graph;
- a network, or a backbone within it, that keeps its weights from fold to fold.

Train on the training side only, and build a new network in each fold.

The model need not be in sight. These are reported without it, most of them as notes:

- two named sides that share rows, and are returned, stored, saved or put into loaders;
- a dataset that gives two sides some of the same rows, or counts its own side but reads the whole table;
- a network that is built before a loop over folds;
- a held-out set that is made by the same call, slice or file as the training set;
- a loop over the sides that takes its inputs from the training side in every pass;
- a subject or file that is listed for both sides;
- `train_loader` in the place of a `val_loader` that is at hand. It is a note where nothing is trained or scored.

It is no error where the rows come from another file than the one that scores them, or where held-out rows are taken by
hand and nothing in sight takes the rest. It has low confidence where the training rows may end before the held-out
ones, at a `break`, in a `zip` or in an array of a fixed size, or where some are blanked and then dropped as missing.

A training score that is shown as such is not reported, and neither is a refit after the last evaluation, or a gradient
of a network that the optimizer was not given. Nor are two index lists, keys or filters that cannot be compared.

These have low confidence:

- named sides that seem to hold all the same rows, or all of a value from out of sight, since a split was likely lost;
- a training that draws its own batches, or whose mask, index, weights or guessed labels keep the held-out labels back;
- a step without labels, a calibrator on the validation set, and the outer step of a search over two levels;
- an option that does without a validation set on purpose, and a minibatch that nothing calls held out;
- held-out rows that start early, where lags are then taken of them;
- a loop over folds that may renew its model, or run only one fold.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.events import Prediction, Training
from splitlint.domain.rows import ordered, within
from splitlint.domain.sides import MixUp
from splitlint.domain.trace import Trace
from splitlint.findings import Confidence, Leak
from splitlint.guesses.names import role_of
from splitlint.rules import repairs
from splitlint.rules.exemptions import judge, waive
from splitlint.rules.queries import overlap_sides
from splitlint.rules.queries.overlap import contaminations
from splitlint.rules.queries.overlap_choices import SharedChoice, overlapping_choices
from splitlint.rules.queries.overlap_claims import false_claims
from splitlint.rules.queries.overlap_exemptions import EXEMPTIONS, rests_on_no_removal
from splitlint.rules.queries.overlap_gradients import is_left_for_a_later_step
from splitlint.rules.queries.overlap_mixups import excuses
from splitlint.rules.queries.overlap_sides import SharedRows
from splitlint.rules.queries.shared import call_steps, code, file_steps, flow_steps, rows_name, step
from splitlint.rules.rule import Rule


def query(trace: Trace) -> Iterator[Leak]:
    yield from _with_a_model(trace)
    for shared in overlap_sides.overlapping_sides(trace):
        if shared.draws is None:
            yield from judge(trace, _without_a_model(trace, shared), overlap_sides.EXEMPTIONS, shared)
    yield from map(_picked_for_both, overlapping_choices(trace))
    for mixup in dict.fromkeys(trace.sides.mixups):
        yield from waive(trace, _mixed_up(mixup), excuses(trace, mixup))


def _picked_for_both(shared: SharedChoice) -> Leak:
    site, own = shared.held.site, shared.training
    given = f"gets {code(own.site.quote)} {own.site.where(site)}" if own else "keeps all the rows"
    message = f"the held-out side gets {code(site.quote)} and the training side {given}, so they share rows"
    advice = "give the training side only the rows that no held-out side gets"
    steps = (step("flow", shared.choice.at.site, "one side is picked here"),)
    return Leak(
        RULE.code, RULE.severity, "medium", site.place, message, "training rows are held out here", advice, steps
    )


def _mixed_up(mixup: MixUp) -> Leak:
    held, training, where = code(mixup.held), code(mixup.training), mixup.other.where(mixup.site)
    if mixup.kind == "made":
        message = f"{held} is made from the same rows as {training} {where}, so a score on it measures memory"
        advice, note = f"build {held} from rows that are not in {training}", "the training side is made here"
    elif mixup.kind == "listed":
        message = f"{code(mixup.site.quote)} is listed in {held}, and in {training} {where} too"
        advice, note = f"take it out of {training}", "the training side is listed here"
    else:
        missed = f"and {held} {where} is never read" if mixup.kind == "idle" else f"in place of {held} {where}"
        message = f"{training} stands for the {mixup.role} set here, {missed}"
        advice, note = f"use {held} here", "the held-out side is set here"
    steps = (step("flow", mixup.other, note),)
    label = "training rows are held out here"
    confidence: Confidence = "high" if mixup.kind in ("idle", "listed") else "medium"
    return Leak(RULE.code, RULE.severity, confidence, mixup.site.place, message, label, advice, steps)


def _without_a_model(trace: Trace, shared: SharedRows) -> Leak:
    training, held = code(shared.training.name), code(shared.held.name)
    steps = (*call_steps(shared.held.at.calls), step("flow", shared.training.at.site, "the training side is made here"))
    named = [each for each in trace.sides.mixups if overlap_sides.names_the_file_of(each, shared.held.data.rows)]
    steps += tuple(step("side", each.site, "the training file is named here") for each in named[:1])
    return Leak(
        RULE.code,
        RULE.severity,
        "medium",
        shared.held.at.site.place,
        f"{held} holds rows that are also in {training}, so a score on it measures memory",
        "training rows are held out here",
        f"build {held} from rows that are not in {training}",
        steps,
    )


def _trained_name(trace: Trace, training: Training) -> str:
    """A loader's name says more than that of one batch."""
    given = training.inputs.state.served_as if training.inputs.state.granularity != "table" else ""
    if not given and training.data == "the data":
        return rows_name(trace, training.inputs.rows, training.data, training.at.calls)
    return code(given or training.data)


def _scored_name(trace: Trace, prediction: Prediction, training: Training) -> str:
    """The name under which the rows are given out as held out, though they may have others."""
    for name in (prediction.data, prediction.inputs.state.served_as):
        if name.isidentifier() and role_of(name) in ("validation", "test"):
            return code(name)
    return rows_name(trace, prediction.rows, code(prediction.data), training.at.calls)


def _with_a_model(trace: Trace) -> Iterator[Leak]:
    for found in contaminations(trace):
        training, prediction, held, other, *_ = found
        if other is not None or (training.search is not None and trace.role(prediction.rows) == "test"):
            continue
        site, model = training.at.site, code(training.subject)
        data, scored = _trained_name(trace, training), _scored_name(trace, prediction, training)
        includes = f"{data}, which includes " if data not in (scored, "the data") else ""
        message = f"{model} is trained on {includes}rows of {scored}, scored {prediction.at.site.where(site)}"
        advice = f"train {model} only on rows that are not in {scored}"
        if training in prediction.trainings[:-1]:
            message = f"{model} keeps what it learned from {data}, and is later scored on some of those rows"
            advice = f"build {model} anew for each fold or split"
        elif prediction.training and is_left_for_a_later_step(trace, training):
            message = f"{model} keeps its gradients on {scored}, which it is scored on, for the next training step"
            advice = f"take no gradient in the loop over {scored}"
        elif prediction.training:
            message = f"{model} takes a training step on {scored}, which it is scored on"
            advice = f"take no optimizer step in the loop over {scored}"
        elif found.confidence != "high" and (side := false_claims(trace).get(prediction)):
            message = f"the {side} score of {model} is computed {prediction.at.site.where(site)} on its training rows"
            advice = f"score {model} on the {side} rows there"
        elif within(prediction.rows, training.inputs.rows) and trace.role(prediction.rows) == "train":
            served = code(prediction.inputs.state.served_as or prediction.data)
            message = (
                f"{served} holds the rows that {model} is trained on, and is scored {prediction.at.site.where(site)}"
            )
            advice = f"build {served} from rows that {model} is not trained on"
        steps = [*call_steps(training.at.calls), *flow_steps(training.inputs)]
        for rows in (training.inputs.rows, prediction.rows):
            cuts = sorted({cut.site for piece in rows for cut, _ in piece.sides[-1:]}, key=lambda at: at.place)
            steps += [step("split", at, "rows are taken here") for at in cuts if held is None or at != held.site]
        if held is not None:
            steps.append(step("split", held.site, "held out here"))
        elif training.inputs.rows == prediction.rows:
            steps.append(step("load", ordered(prediction.rows)[0].source.site, "both read these rows"))
        steps += [
            *file_steps(prediction.inputs.taints),
            *overlap_sides.side_steps(trace, prediction),
            *flow_steps(prediction.inputs)[-1:],
            step("score", prediction.at.site, "scored here"),
        ]
        label, confidence = "trained on held-out rows here", found.confidence
        severity = "warning" if rests_on_no_removal(trace, found) else RULE.severity
        leak = Leak(RULE.code, severity, confidence, site.place, message, label, advice, tuple(steps))
        repair = repairs.for_training(trace, training, held)
        yield from judge(trace, leak._replace(repair=repair), EXEMPTIONS, found)


RULE = Rule("SPL201", "trained-on-held-out", "error", __doc__, query)
