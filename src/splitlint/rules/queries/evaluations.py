"""Evaluations: each figure that a program gives, with the model, the rows and the split behind it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from splitlint.domain.events import Moment, Prediction, Score, Split, Training
from splitlint.domain.rows import Cut, Rows, Side, cuts_of, sources, union
from splitlint.domain.site import Site
from splitlint.domain.trace import Trace
from splitlint.guesses.figures import assigned_name, ignores_held_out_positions, is_loss
from splitlint.guesses.measures import is_measure
from splitlint.guesses.names import role_of
from splitlint.rules.queries import held_out
from splitlint.rules.queries.shared import code, once


class Figure(NamedTuple):
    """A score in the user's words, and where it is printed, plotted or saved, or else computed."""

    name: str
    site: Site
    is_reported: bool


class Evaluation(NamedTuple):
    """A model is applied to rows outside its training step.

    `score` is absent where the predictions meet no labels in sight, and `training` where the model was loaded.
    `splits` are those that hold the rows out, outermost first.
    """

    prediction: Prediction
    score: Score | None
    splits: tuple[Split, ...]

    @property
    def training(self) -> Training | None:
        return self.prediction.trainings[-1] if self.prediction.trainings else None

    @property
    def trained_rows(self) -> Rows:
        return held_out.trained_rows(self.prediction)

    @property
    def scored_rows(self) -> Rows:
        return self.prediction.rows


@once
def evaluations(trace: Trace) -> dict[Prediction, Evaluation]:
    """One for each prediction, with the score of it that a reader would quote."""
    scores: dict[Prediction, Score] = {}
    for score in sorted(trace.scores, key=lambda score: _obscurity(trace, score)):
        for prediction in score.predictions:
            scores.setdefault(prediction, score)
    return {
        prediction: Evaluation(prediction, scores.get(prediction), _holding_out(trace, prediction))
        for prediction in trace.predictions
        if not prediction.training
    }


def _holding_out(trace: Trace, prediction: Prediction) -> tuple[Split, ...]:
    trained = {side for training in prediction.trainings[-1:] for piece in training.inputs.rows for side in piece.sides}
    cuts = {
        cut
        for piece in prediction.rows
        for cut, side in piece.sides
        if (side != 0 if cut.declared else (cut, side) not in trained)
    }
    splits = [held_out.split_of(trace, cut, prediction.at.time) for cut in sorted(cuts, key=lambda cut: cut.number)]
    return tuple(filter(None, splits))


@once
def reports(trace: Trace) -> dict[Score, Moment]:
    """Where each score is first printed or saved, or else plotted."""
    found: dict[Score, Moment] = {}
    for output in sorted(trace.outputs, key=lambda output: output.destination == "plotted"):
        for score in output.scores:
            found.setdefault(score, output.at)
    return found


@once
def _by_cut(trace: Trace) -> dict[Cut, list[Evaluation]]:
    found: dict[Cut, list[Evaluation]] = defaultdict(list)
    for evaluation in evaluations(trace).values():
        for split in evaluation.splits:
            found[split.cut].append(evaluation)
    return found


def evaluations_of(trace: Trace, split: Split) -> list[Evaluation]:
    """The evaluations on rows that the split holds out."""
    return _by_cut(trace).get(split.cut, [])


def figure_of(trace: Trace, score: Score, reader: Moment | None = None) -> Figure:
    """The figure as it is named where it is reported, or else where `reader` stands."""
    reported = reports(trace).get(score)
    reader = reported or reader
    site = _as_seen_from(score.at, reader) if reader else score.at.site
    is_a_log = all(prediction.monitored for prediction in score.predictions)
    name = "the validation score of the fit" if is_a_log else code(_name_at(site))
    if any(search.at.site == site for search in trace.searches):
        name = "the score of the search"
    return Figure(name, reported.site if reported else site, reported is not None)


def _as_seen_from(scored: Moment, reported: Moment) -> Site:
    """Where a score is computed in a helper and reported outside it, the call of that helper."""
    outer = zip_longest(scored.calls, reported.calls)
    return next((own for own, other in outer if own != other), None) or scored.site


def main_figure(trace: Trace, candidates: Iterable[Evaluation]) -> Figure | None:
    """The figure that a reader takes from these evaluations."""
    return main_score(trace, [evaluation.score for evaluation in candidates if evaluation.score])


def main_score(trace: Trace, scores: list[Score]) -> Figure | None:
    """The least obscure one, but not one that the code calls a training score if there is another."""
    figures = [figure_of(trace, score) for score in sorted(scores, key=lambda score: _obscurity(trace, score))]
    return min(figures, key=lambda figure: role_of(figure.name.partition("(")[0]) == "train", default=None)


def _obscurity(trace: Trace, score: Score) -> tuple[bool, ...]:
    """Lowest for a metric that is reported, rather than a loss or the log of a fit."""
    name = _name_at(score.at.site)
    return (
        score.predictions[-1].monitored,
        score not in reports(trace),
        is_loss(name),
        not is_measure(name.partition("(")[0]),
    )


def _name_at(site: Site) -> str:
    return assigned_name(site.document.text, site.start) or site.quote


def stays_in_fit(trace: Trace, time: int) -> bool:
    """Whether something happens inside the `fit` method of a user's estimator that gives out no figure."""
    return time in _times_within_fits(trace)


@once
def _times_within_fits(trace: Trace) -> set[int]:
    return {time for fit in trace.own_fits if not fit.gives_figure for time in range(fit.start + 1, fit.end + 1)}


def is_built_in(trace: Trace, split: Split) -> bool:
    """Whether these are the folds by which a model such as `RidgeCV` tunes itself."""
    return split.inner and split.folds and split.origin in _plain_models(trace)


def is_unread_search(trace: Trace, split: Split) -> bool:
    """Whether these are the folds of a search whose best score nothing reads."""
    searches = [search for search in trace.searches if search.at.site == split.at.site]
    return split.inner and split.folds and bool(searches) and not any(search.reported for search in searches)


@once
def _plain_models(trace: Trace) -> set[Site]:
    return {each.model.site for each in trace.trainings if each.search is None and each.model.role == "model"}


def is_put_to_use(trace: Trace, split: Split) -> bool:
    """Whether the held-out side is predicted, saved, handed to unknown code, or kept for more than a plot."""
    if evaluations_of(trace, split) or not split.cut.declared:
        return True
    if _parts_mere_numbers(trace, split):
        return False
    if split.folds:
        return split.inner or not ignores_held_out_positions(split.at.site.document.text, split.at.site.start)
    if split.cut in _cuts_handed_on(trace):
        return True
    return not _is_discarded(trace, split) and not _is_only_plotted(trace, split)


def only_shards(trace: Trace, split: Split) -> bool:
    """Whether folds are saved one by one, and nothing takes the rows outside a fold."""
    is_trained_on = split.cut in held_out.trainings_by_cut(trace) or (split.cut, 0) in _sides_handed_on(trace)
    return split.folds and not is_trained_on and (split.cut, 1) in _sides_saved(trace)


def _parts_mere_numbers(trace: Trace, split: Split) -> bool:
    """Whether a script with no model splits a range that indexes no data, as one does to show what a splitter gives."""
    if trace.trainings or split.at.program or split.cut in _cuts_handed_on(trace):
        return False
    return all(source.kind == "range" for data in split.inputs for source in sources(data.rows))


def _is_discarded(trace: Trace, split: Split) -> bool:
    """Whether the held-out side is called `_`, or only the other side is taken from the result, as in `parts[0]`."""
    names, picked = {trace.names.get(piece) for piece in split.held}, trace.sides.picked
    if names != {None}:
        return names <= {"_"}
    sides = {side for piece in picked for cut, side in piece.sides if cut.site == split.cut.site}  # in any of its runs
    return sides == {0}


def _is_only_plotted(trace: Trace, split: Split) -> bool:
    plotted = [output.rows for output in trace.outputs if output.destination == "plotted"]
    is_passed_over = bool(split.at.calls or trace.trainings) and split.cut not in held_out.trainings_by_cut(trace)
    return is_passed_over and any(split.cut in cuts_of(rows) for rows in plotted)


@once
def _cuts_handed_on(trace: Trace) -> set[Cut]:
    """The cuts of which a held-out side is saved, or goes into code that is not followed."""
    return {cut for cut, side in _sides_handed_on(trace) if side != 0}


@once
def _sides_handed_on(trace: Trace) -> set[Side]:
    return _sides_saved(trace) | {side for piece in union(gap.rows for gap in trace.gaps) for side in piece.sides}


@once
def _sides_saved(trace: Trace) -> set[Side]:
    saved = union(output.rows for output in trace.outputs if output.destination == "saved")
    return {side for piece in saved for side in piece.sides}
