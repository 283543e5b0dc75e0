"""Each evaluation in the user's words: its figures, model, rows, splits and learned steps."""

from __future__ import annotations

from collections.abc import Callable

from splitlint.domain.events import Prediction, Split
from splitlint.domain.rows import Rows, Source, cuts_of, overlaps, sources, within
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence, Learning, pick
from splitlint.domain.trace import Trace
from splitlint.findings import Related, Span
from splitlint.guesses import names as guess
from splitlint.guesses.unfollowed import is_a_step_towards_a_figure, only_handles_a_figure
from splitlint.maps import LearnedStep, MappedEvaluation
from splitlint.rules.mapping.blind_spots import sites_behind
from splitlint.rules.mapping.in_use import has_no_model, is_symbolic, scored_evaluations
from splitlint.rules.queries.evaluations import Evaluation, figure_of, reports
from splitlint.rules.queries.shared import code, rows_name

Locate = Callable[[Site], Span]

_BY_HAND = {
    "random": "at random",
    "fold": "into folds",
    "position": "by position",
    "order": "at a threshold",
    "equal": "by a mask",
}


def mapped_evaluations(trace: Trace, locate: Locate) -> list[MappedEvaluation]:
    """The figures of one model on one set of rows are one evaluation, however many folds or epochs repeat it."""
    groups: dict[object, list[Evaluation]] = {}
    for evaluation in scored_evaluations(trace):
        groups.setdefault(_identity(trace, evaluation), []).append(evaluation)
    figures: dict[Prediction, list[tuple[str, Site, Site]]] = {}
    for score in sorted(trace.scores, key=lambda score: score not in reports(trace)):
        name, site, _ = figure_of(trace, score)
        for prediction in score.predictions:
            figures.setdefault(prediction, []).append((name, site, score.at.site))
    return [_mapped(trace, group, figures, locate) for group in groups.values()]


def _identity(trace: Trace, evaluation: Evaluation) -> object:
    training, prediction = evaluation.training, evaluation.prediction
    trained: object = (training.at.site, training.at.calls[-1:]) if training else prediction.model.site
    if has_no_model(evaluation):
        trained = prediction.at.site.document.path
    return trained, _scored_name(trace, prediction), tuple(split.at.site for split in evaluation.splits)


def _scored_name(trace: Trace, prediction: Prediction) -> str:
    return _rows_words(trace, prediction.rows, prediction.data)


def _rows_words(trace: Trace, rows: Rows, written: str) -> str:
    """What the code calls the rows. A library's own folds have no name but that of the data that they divide."""
    folds = [side for piece in rows for cut, side in piece.sides[-1:] if cut.declared]
    if folds and trace.name(rows) is None:
        return f"the {'held-out' if folds[0] else 'training'} part of {code(written)}"
    is_telling = written.isidentifier() and guess.role_of(written) is not None
    return code(written) if is_telling else rows_name(trace, rows, code(written))


def _mapped(
    trace: Trace, group: list[Evaluation], figures: dict[Prediction, list[tuple[str, Site, Site]]], locate: Locate
) -> MappedEvaluation:
    first = group[0]
    prediction, training = first.prediction, first.training
    found = [figure for each in group for figure in figures.get(each.prediction, ())]
    found = [figure for figure in found if not only_handles_a_figure(figure[0])] or found
    found = [figure for figure in found if not is_a_step_towards_a_figure(figure[0])] or found
    found.sort(key=lambda figure: figure[1] == figure[2])  # one that is reported elsewhere comes first
    trained = None
    if training is not None:
        trained = Related(locate(training.at.site), _rows_words(trace, training.inputs.rows, training.data))
    if first.splits and first.splits[-1].inner and first.splits[-1].folds:
        found = [("the scores of the search", site, computed) for _, site, computed in found]
    scored = _scored_name(trace, prediction)
    if trained and trained.message == scored and not overlaps(first.trained_rows, prediction.rows):
        scored = f"other rows of {scored}"
    rows = prediction.rows | first.trained_rows
    places = {*(site for _, _, site in found), *(each.prediction.at.site for each in group)}
    return MappedEvaluation(
        figures=list(dict.fromkeys(Related(locate(site), name) for name, site, _ in found)),
        model="a model that was not traced" if has_no_model(first) else code((training or prediction).subject),
        trained=trained,
        scored=Related(locate(prediction.at.site), scored),
        splits=list(dict.fromkeys(Related(locate(each.at.site), _split_words(each)) for each in _telling(first))),
        sources=list(dict.fromkeys(Related(locate(each.site), _source_words(each)) for each in _by_age(rows))),
        steps=_learned_steps(trace, group, locate),
        places=sorted(map(locate, places), key=lambda span: (span.path, span.cell or 0, span.line, span.column)),
        blind_at=list(map(locate, dict.fromkeys(site for each in group for site in sites_behind(trace, each)))),
        is_training_score=training is not None and _is_training_score(trace, first),
        symbolic=is_symbolic(rows),
    )


def _telling(evaluation: Evaluation) -> list[Split]:
    """Its splits, without the selections of an unknown kind where something else keeps the sides apart."""
    known = [split for split in evaluation.splits if split.folds or split.random or split.cut.kind in _BY_HAND]
    is_loaded_apart = sources(evaluation.trained_rows).isdisjoint(sources(evaluation.scored_rows))
    return known if known or is_loaded_apart else list(evaluation.splits)


def _by_age(rows: Rows) -> list[Source]:
    return sorted(sources(rows), key=lambda source: source.number)


def _is_training_score(trace: Trace, evaluation: Evaluation) -> bool:
    rows = evaluation.scored_rows
    return within(rows, evaluation.trained_rows) and not evaluation.splits and trace.role(rows) in (None, "train")


def _source_words(source: Source) -> str:
    if source.kind == "derived":
        return "a summary of other rows"
    name = code(source.name or source.site.quote or "the caller")
    return f"the parameter {name}" if source.kind == "parameter" else name


def _split_words(split: Split) -> str:
    if split.by_time:
        way = "into folds by time"
    elif split.folds:
        way = "into shuffled folds" if split.random else "into folds"
    else:
        way = "at random" if split.random else _BY_HAND.get(split.cut.kind, "in a way that is not known")
    groups = ", with groups kept together" if split.cut.grouped else ""
    return way + groups + (f", by `{split.splitter}`" if split.splitter else "")


def _learned_steps(trace: Trace, group: list[Evaluation], locate: Locate) -> list[LearnedStep]:
    seen: dict[Site, tuple[Learning, bool]] = {}
    for evaluation in group:
        taints = evaluation.prediction.inputs.taints.union(*(t.inputs.taints for t in evaluation.prediction.trainings))
        for learning in sorted({each.learning for each in pick(taints, Influence)}, key=lambda each: each.time):
            sees = overlaps(learning.rows, evaluation.scored_rows)
            if learning.site not in seen or sees > seen[learning.site][1]:
                seen[learning.site] = learning, sees
    return [
        LearnedStep(locate(site), code(learning.subject), _learned_from(trace, learning, sees), sees)
        for site, (learning, sees) in seen.items()
    ]


def _learned_from(trace: Trace, learning: Learning, sees_scored_rows: bool) -> str:
    is_all = sees_scored_rows and not cuts_of(learning.rows) and trace.role(learning.rows) is None
    return "all rows" if is_all else _rows_words(trace, learning.rows, learning.data)
