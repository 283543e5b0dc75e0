"""Scores on training rows that the code gives out as held-out scores, in place of one on its held-out rows."""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.branches import compatible
from splitlint.domain.events import Prediction, Score
from splitlint.domain.rows import Piece, Rows, cuts_of, outside, overlaps, sides_of, sources, within
from splitlint.domain.site import Site
from splitlint.domain.trace import Trace
from splitlint.guesses import sides as guess
from splitlint.guesses.labels import takes_its_labels
from splitlint.guesses.names import Role
from splitlint.rules.queries import held_out
from splitlint.rules.queries.evaluations import evaluations, reports
from splitlint.rules.queries.shared import once

MAX_JUDGED = 200  # predictions on training rows, each of which is compared with all the others


@once
def false_claims(trace: Trace) -> dict[Prediction, Role]:
    """The predictions on training rows that stand in for those on a held-out side, each with that side."""
    found: dict[Prediction, Role] = {}
    on_training_rows = [each for each in held_out.predictions_after_training(trace) if _has_training_rows(each)]
    for prediction in on_training_rows[:MAX_JUDGED]:
        trained = held_out.trained_rows(prediction)
        if any(trace.roles.get(piece) in ("validation", "test") for piece in prediction.rows - trained):
            continue  # the held-out side is among its inputs
        if not _meets_only_its_own_labels(trace, prediction):
            continue
        others = [each for each in _in_same_run(trace, prediction) if not overlaps(each.rows, trained)]
        claims = set(_claims(trace, prediction, others)) - {None}
        for role in ("test", "validation") if "train" not in claims else ():
            if role in claims and _goes_unscored(trace, role, trained, others):
                found[prediction] = role
        if not claims and not others and _scores_the_whole(trace, prediction) and _is_quoted(trace, prediction):
            found[prediction] = "test"
        if announced := _side_announced(trace, prediction, others):
            found.setdefault(prediction, announced)
    return found


def _side_announced(trace: Trace, prediction: Prediction, others: list[Prediction]) -> Role | None:
    """The side that a routine prints its score under, though it is only ever handed the training set.

    That caption is false even if other code goes on to score the held-out set.
    """
    score, calls = evaluations(trace)[prediction].score, prediction.at.calls
    report = reports(trace).get(score) if score else None
    if not (report and report.calls) or calls[: len(report.calls)] != report.calls:
        return None
    role, call = guess.side_of_caption(report.site.text), report.calls[-1]
    if role not in _sets_in_sight(trace).values() or trace.role(prediction.rows) != "train":
        return None
    if _held_out_names(trace, prediction) or any(other.at.site == prediction.at.site for other in others):
        return None
    return role if guess.is_only_handed_training_sets(call.document.text, call.start) else None


def _meets_only_its_own_labels(trace: Trace, prediction: Prediction) -> bool:
    """A recommender or a graph network is given its training inputs again, and its outputs meet held-out labels."""
    met, score = [*prediction.beside, *filter(None, [prediction.truth])], evaluations(trace)[prediction].score
    if not met:
        return score is None or score.at.site == prediction.at.site or bool(comes_with_labels(prediction))
    labels = prediction.trainings[-1].labels
    seen = prediction.rows | labels.rows if labels else prediction.rows
    return all(overlaps(each.rows, seen) or trace.role(each.rows) == "train" for each in met)


def comes_with_labels(prediction: Prediction) -> bool | None:
    """Whether the loop that serves its batch reads the labels beside it, if that loop unpacks any."""
    batch = prediction.inputs.state.iteration
    code = batch.code if batch else None
    return takes_its_labels(code.target.text, code.source.text, code.whole.text) if code else None


def _scores_the_whole(trace: Trace, prediction: Prediction) -> bool:
    """Whether a model is fitted on a part that is called its training set, and scored on the table around it."""
    trained, truth = prediction.trainings[-1].inputs.rows, prediction.truth
    is_cut = {cut.kind for cut, _ in sides_of(trained) if cut not in cuts_of(prediction.rows)} & {"position", "random"}
    is_called_so = trace.role(trained) == "train" and trace.role(prediction.rows) != "train"
    meets_all_labels = truth is not None and truth.rows == prediction.rows
    is_known = all(source.kind != "parameter" for source in sources(trained))  # else a key may have picked rows
    return bool(is_cut) and is_called_so and meets_all_labels and is_known and within(trained, prediction.rows)


def _is_quoted(trace: Trace, prediction: Prediction) -> bool:
    """Residuals of all the rows are often drawn, to see where the fit ends."""
    score = evaluations(trace)[prediction].score
    return {each.destination for each in trace.outputs if score in each.scores}.isdisjoint(["plotted"])


def _in_same_run(trace: Trace, prediction: Prediction) -> list[Prediction]:
    """The evaluations that may follow the training of its model. They need not be known to be of that model."""
    start, branch = prediction.trainings[0].at.time, prediction.at.branch
    later = (each for each in evaluations(trace) if each.trainings or each.at.time > start)
    return [each for each in later if compatible(each.at.branch, branch)]


def _has_training_rows(prediction: Prediction) -> bool:
    state = prediction.inputs.state
    is_a_set = state.granularity in ("table", "batch") or state.iteration is not None
    rows, trained = prediction.rows, prediction.trainings[-1].inputs.rows
    may_share_a_lookup = len(sources(rows)) > 1 and bool(outside(rows, trained))
    return is_a_set and not state.has("window") and overlaps(rows, trained) and not may_share_a_lookup


def _claims(trace: Trace, prediction: Prediction, others: list[Prediction]) -> Iterator[Role | None]:
    """The sides that the code says a prediction is for."""
    if names := _held_out_names(trace, prediction):
        if prediction.scored and _are_surely_training_rows(trace, prediction):
            yield from names
        return  # the code does use its held-out side, and only the analysis may have mixed the two up
    yield from (trace.role(each.rows) for each in trace.sides.averages if prediction in each.predictions)
    if prediction.inputs.tentative and trace.role(prediction.rows) != "train":
        return
    if prediction.monitored:
        yield "validation" if prediction.model.kind == "history" else None  # other fits watch their training rows too
    elif (score := evaluations(trace)[prediction].score) and not _only_encodes(trace, prediction):
        yield from _claims_of_code(trace, prediction, score, others)


def _only_encodes(trace: Trace, prediction: Prediction) -> bool:
    """Whether a network embeds all the nodes or rows, and what is held out is chosen after it, as edges are."""
    feeds_another = any(prediction in other.inputs.taints for other in trace.predictions)
    is_one_pass = prediction.inputs.state.granularity == "table" and prediction.trainings[-1].at.site in _passes(trace)
    return feeds_another or is_one_pass or guess.is_encoder(prediction.subject)


@once
def _passes(trace: Trace) -> set[Site]:
    """Where a network takes a gradient step on a whole table at once."""
    return {each.at.site for each in trace.predictions if each.training and each.inputs.state.granularity == "table"}


def _held_out_names(trace: Trace, prediction: Prediction) -> set[Role | None]:
    """The held-out sides that the predicted rows are named after."""
    names = (prediction.data, prediction.inputs.state.served_as, *trace.aliases.get(prediction.rows, ()))
    return set(map(guess.side_of_set, names)) - {None, "train"}


def _are_surely_training_rows(trace: Trace, prediction: Prediction) -> bool:
    """Whether the input is called held-out data, as after `x_test = x_train / 255`, with nothing on the way unclear."""
    rows = prediction.rows
    is_plain = not any(each.tentative for each in sources(rows)) and all(cut.declared for cut in cuts_of(rows))
    is_called_so = guess.side_of_set(prediction.data) not in (None, "train") and not prediction.at.calls
    return is_plain and is_called_so and trace.role(rows) == "train"


def _claims_of_code(
    trace: Trace, prediction: Prediction, score: Score, others: list[Prediction]
) -> Iterator[Role | None]:
    """What the code around a score says. Code that held-out rows go through as well says nothing."""
    shared = {site for other in others for site in (*other.at.calls, other.at.site)}
    for site in {*prediction.at.calls, prediction.at.site} - shared - {*prediction.trainings[-1].at.calls}:
        yield guess.side_of_result(site.document.text, site.start)
        yield guess.side_of_step(site.document.text, site.start, site.end)
    if prediction.at.site not in shared:
        yield guess.side_of_result(score.at.site.document.text, score.at.site.start)
        yield _side_of_loop(trace, prediction)
        yield from _sides_just_made(trace, prediction)
    if (report := reports(trace).get(score)) and report.site not in shared:
        yield guess.side_of_caption(report.site.text)


def _side_of_loop(trace: Trace, prediction: Prediction) -> Role | None:
    """The side that a loop goes over while it predicts a batch that an earlier loop left behind."""
    own, loops = prediction.inputs.state.iteration, prediction.at.iterations
    rows = trace.sides.visited.get(loops[-1]) if loops and own is not None and own not in loops else None
    return trace.role(rows) if rows else None


def _sides_just_made(trace: Trace, prediction: Prediction) -> Iterator[Role]:
    """The held-out loaders that are made after the training and before the prediction."""
    start, end = prediction.trainings[-1].at.time, prediction.at.time
    for side in trace.sides.named:
        if start < side.at.time < end and side.role != "train" and side.data.state.batched:
            yield side.role


def _goes_unscored(trace: Trace, role: Role, trained: Rows, others: list[Prediction]) -> bool:
    """Whether there is a held-out side that the claim can mean, and no prediction that may be for it."""
    predicted = {trace.role(each.rows) for each in others if not _is_a_demonstration(trace, each)}
    waiting = {side for rows, side in _sets_in_sight(trace).items() if not within(rows, trained)}
    return role in waiting and predicted.isdisjoint((role, None)) if predicted else bool(waiting)


def _is_a_demonstration(trace: Trace, prediction: Prediction) -> bool:
    return not (prediction.scored or prediction.at.iterations or trace.role(prediction.rows))


@once
def _sets_in_sight(trace: Trace) -> dict[Rows, Role]:
    """The held-out sets, but for those that code out of sight was given, and so may score."""
    results = {piece for gap in trace.gaps if gap.reason == "call" for piece in gap.rows}
    given = {Piece(source, sides[:at]) for source, sides in results for at in range(len(sides))}
    return {rows: role for rows, role in _held_out_sets(trace).items() if given.isdisjoint(rows)}


def _held_out_sets(trace: Trace) -> dict[Rows, Role]:
    """The rows of the variables, parameters, files and splits that are named as a validation or test set."""
    named = [(rows, name) for rows, names in trace.aliases.items() for name in names]
    named += [(frozenset((piece,)), piece.source.name) for piece in trace.roles if not piece.sides]
    found: dict[Rows, Role | None] = {rows: role for rows, name in named if (role := guess.side_of_set(name))}
    found |= {split.held: trace.role(split.held) for split in trace.splits if not (split.folds or split.inner)}
    return {rows: role for rows, role in found.items() if role and role != "train"}
