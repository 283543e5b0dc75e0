"""Models, splits and learned steps that were not followed to a figure."""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.events import OutputEvent, Split
from splitlint.domain.gaps import Gap
from splitlint.domain.rows import Rows, cuts_of, overlaps, sources
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence, Learning, pick
from splitlint.domain.trace import Trace
from splitlint.guesses import names as guess
from splitlint.guesses.measures import trains
from splitlint.guesses.unfollowed import may_train, names_a_vocabulary
from splitlint.maps import BlindKind
from splitlint.rules.mapping.gap_words import advice_for, reason_for
from splitlint.rules.mapping.in_use import is_symbolic, is_unused, scored_evaluations, trainings
from splitlint.rules.mapping.spot import Spot
from splitlint.rules.queries import held_out
from splitlint.rules.queries.evaluations import evaluations, figure_of
from splitlint.rules.queries.shared import code, once

_NAME_THE_FILE = "give the writer and the reader one constant or setting for the path, and check both scripts together"


def dead_ends(trace: Trace) -> Iterator[Spot]:
    yield from _models(trace)
    yield from _only_training_scores(trace)
    yield from _lost_validation(trace)
    yield from _splits(trace)
    yield from _saved_steps(trace)
    yield from _unknown_trainers(trace)


def _dead_end(site: Site, kind: BlindKind, reason: str, advice: str) -> Spot:
    """The run of another script may still take it further."""
    return Spot(site, kind, reason, advice, site, provisional=True)


def _models(trace: Trace) -> Iterator[Spot]:
    """Beside a figure on the same data, a model with none is the final refit, or gives importances or a plot."""
    held = scored_evaluations(trace)
    scored = {training.at.site for each in held for training in each.prediction.trainings}
    measured = {source for each in held for source in sources(each.trained_rows)}
    models = {each.prediction.model for each in held if each.training}
    for training in trainings(trace):
        is_refit_or_aid = training.model in models or not sources(training.inputs.rows).isdisjoint(measured)
        if training.at.site not in scored and not is_refit_or_aid:
            reason = f"{code(training.subject)} is trained here, but no evaluation of it was found"
            advice = (
                'if a function scores it, describe that function with the role "scores" under `[tool.splitlint.api]`'
            )
            yield _dead_end(training.at.site, "model", reason, advice)


def _only_training_scores(trace: Trace) -> Iterator[Spot]:
    """The code has a test or validation set, yet the models of some data are applied only to rows that they saw."""
    if all(role == "train" for role in trace.roles.values()):
        return
    unseen = [each for each in evaluations(trace).values() if not overlaps(each.trained_rows, each.scored_rows)]
    held = {source for each in unseen for source in sources(each.trained_rows)}
    for each in scored_evaluations(trace):
        if each.training and not each.splits and sources(each.trained_rows).isdisjoint(held):
            site, model = each.prediction.at.site, code(each.prediction.subject)
            reason = f"{model} is scored here on rows that it was trained on, and no figure on held-out rows was found"
            yield Spot(site, "model", reason, "check that this figure is reported as a training score", site)
            held |= sources(each.trained_rows)


def _lost_validation(trace: Trace) -> Iterator[Spot]:
    """A figure is named after validation rows, yet no split was seen between its rows and those of the training."""
    for each in scored_evaluations(trace):
        rows, site = each.scored_rows, each.prediction.at.site
        if each.score and not each.splits and trace.role(rows) == "train" and overlaps(each.trained_rows, rows):
            name = figure_of(trace, each.score).name
            if name.strip("`").isidentifier() and guess.role_of(name) == "validation" and "cv" not in guess.words(name):
                reason = f"{name} is named as a validation figure, but no split was seen before these rows"
                yield Spot(site, "overlap", reason, "check by hand that the model is not trained on them", site)


@once
def _modelled(trace: Trace) -> Rows:
    """All the rows that a model gets."""
    trained = (training.inputs.rows for training in trace.trainings)
    labels = (*(training.labels for training in trace.trainings), *(each.truth for each in trace.predictions))
    predicted = (prediction.rows for prediction in trace.predictions)
    return frozenset().union(*trained, *predicted, *(each.rows for each in labels if each))


def _splits(trace: Trace) -> Iterator[Spot]:
    reached = set(cuts_of(_modelled(trace)))
    splits = [split for split in held_out.splits_in_use(trace) if not is_unused(trace, split.at, split.held)]
    used = {split.at.site for split in splits if split.cut in reached or _is_kept_in_a_column(trace, split)}
    saved = {cut for output in trace.outputs if output.destination == "saved" for cut in cuts_of(output.rows)}
    for split in splits:
        site = split.at.site
        if site in used:
            continue
        if split.cut in saved:
            reason = "the sides of this split are saved, but they were not followed from there to a figure"
            yield _dead_end(site, "split", reason, _NAME_THE_FILE)
        elif gap := next((gap for gap in trace.gaps if split.cut in cuts_of(gap.rows)), None):
            reason = f"the sides of this split reach no model; {gap.site.where(site)}, {reason_for(gap)}"
            yield _dead_end(site, "split", reason, advice_for(gap))
        else:
            reason = "the sides of this split were not followed to a model or a file"
            yield _dead_end(site, "split", reason, "`splitlint trace` shows how far they get")


def _is_kept_in_a_column(trace: Trace, split: Split) -> bool:
    """Whether the folds of a splitter reach a model as a column of fold numbers, by which its rows are then picked."""
    picked = (piece for piece in _modelled(trace) if piece.source in sources(split.held))
    columns = (cut.column for piece in picked for cut, _ in piece.sides)
    return split.folds and any(isinstance(column, str) and guess.is_fold(column) for column in columns)


def _saved_steps(trace: Trace) -> Iterator[Spot]:
    """A scaler, selection or statistic shapes data that is saved, and that no model was seen to read."""
    modelled = sources(_modelled(trace))
    for output in trace.outputs:
        for influence in pick(output.influences, Influence) if output.destination == "saved" else ():
            learning = influence.learning
            is_open = sources(learning.rows).isdisjoint(modelled) and not is_unused(trace, output.at, learning.rows)
            if is_open and _prepares_data(learning, output):
                reason = f"what {code(learning.subject)} learns here is saved, but was not followed to a figure"
                yield _dead_end(learning.site, "step", reason, _NAME_THE_FILE)


def _prepares_data(learning: Learning, output: OutputEvent) -> bool:
    """A statistic that is saved with no rows is a report, and most dicts that are keyed by rows are no vocabulary."""
    if learning.kind == "vocabulary":
        return names_a_vocabulary(f"{learning.site.text} {output.at.site.text}")
    return bool(output.rows) or learning.kind != "statistic"


def _unknown_trainers(trace: Trace) -> Iterator[Spot]:
    """Where no model was seen, one may hide in an unknown call that gets the training rows. The likeliest is named."""
    calls = [] if trace.trainings else [gap for gap in trace.gaps if _takes_training_rows(trace, gap)]
    calls = [gap for gap in calls if may_train(gap.subject, gap.site.text)]
    if calls:
        gap = next((gap for gap in calls if trains(gap.subject.rpartition(".")[2])), calls[-1])
        reason = f"training rows go to {code(gap.subject)}, which is not described, and no model was seen"
        advice = 'if it trains a model, describe it with the role "trains" under `[tool.splitlint.api]`'
        yield Spot(gap.site, "call", reason, advice, gap.site)


def _takes_training_rows(trace: Trace, gap: Gap) -> bool:
    is_data = any(piece.sides for piece in gap.rows) and not is_symbolic(gap.rows)
    return gap.reason == "call" and is_data and trace.role(gap.rows) == "train"
