"""Test sets, and the scores and decisions that use them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from splitlint.domain.branches import compatible
from splitlint.domain.events import Decision, Prediction, Score, Training
from splitlint.domain.rows import Rows, cuts_of, disjoint, ordered, outside, overlaps, sources, within
from splitlint.domain.taints import Tuned, pick
from splitlint.domain.trace import Trace
from splitlint.domain.values import NONE, key_of, text_of
from splitlint.findings import Confidence, Step
from splitlint.guesses.names import role_of
from splitlint.rules.queries import held_out
from splitlint.rules.queries.shared import code, once, rows_name


class Consulted(NamedTuple):
    """Held-out rows with the scores on them, in order."""

    rows: Rows
    scores: list[Score]

    def name(self, trace: Trace) -> str:
        return rows_name(trace, self.rows, code(self.scores[0].predictions[-1].data.partition(", ")[0]))


def candidate(score: Score) -> frozenset[object]:
    """Equal for two scores of the same model, or of the same blend."""
    return frozenset(prediction.trainings[-1].candidate for prediction in score.predictions if prediction.trainings)


def is_baseline(score: Score) -> bool:
    return all("baseline" in prediction.model.traits for prediction in score.predictions)


def is_monitored(score: Score) -> bool:
    return all(prediction.monitored for prediction in score.predictions)


def _base_rows(prediction: Prediction) -> Rows:
    """The rows without the filters and bootstrap draws that were applied to them last."""
    pieces = set()
    for piece in prediction.rows:
        sides = piece.sides
        resampled = prediction.inputs.state.has("copy")
        while (
            sides
            and not sides[-1][0].declared
            and (sides[-1][0].kind in ("filter", "opaque") or (resampled and sides[-1][0].kind == "random"))
        ):
            sides = sides[:-1]
        pieces.add(piece._replace(sides=sides))
    base = frozenset(pieces)
    return prediction.rows if overlaps(base, held_out.trained_rows(prediction)) else base


def _task(trace: Trace, prediction: Prediction) -> object:
    """Models of different labels or quantiles do not compete. Labels are told apart only where each has a name."""
    settings = prediction.model.settings
    if "quantile" in settings or "quantile" in map(text_of, settings.values()):
        return key_of(settings.get("quantile") or settings.get("alpha") or NONE)
    return _label_name(prediction.trainings[-1]) if None not in _label_names(trace) else None


def _label_name(training: Training) -> object:
    name = training.labels.table.name if training.labels else None
    return name if isinstance(name, (str, tuple)) else None


@once
def _label_names(trace: Trace) -> set[object]:
    return {_label_name(training) for training in trace.trainings}


@once
def consulted(trace: Trace) -> dict[Score, Consulted]:
    """For each score on held-out rows, those rows with all their scores."""
    evaluated = set(held_out.evaluations(trace))
    by_rows: dict[tuple[Rows, object], list[Score]] = defaultdict(list)
    for score in trace.scores:
        predictions = [prediction for prediction in score.predictions if prediction in evaluated]
        if not predictions or len({prediction.rows for prediction in predictions}) > 1:
            continue
        rows = _base_rows(predictions[-1])
        if outside(rows, held_out.trained_rows(predictions[-1])) or trace.role(rows) == "test":
            by_rows[rows, _task(trace, predictions[-1])].append(score)
    groups = [Consulted(rows, scores) for (rows, _), scores in by_rows.items()]
    return {score: group for group in groups for score in group.scores}


def groups(trace: Trace) -> list[Consulted]:
    return list({id(group): group for group in consulted(trace).values()}.values())


def _is_inner(trace: Trace, rows: Rows, time: int) -> bool:
    cuts = cuts_of(rows)
    return any(
        cut.kind == "fold" or ((split := held_out.split_of(trace, cut, time)) and (split.folds or split.inner))
        for cut in cuts
    )


def as_test(trace: Trace, group: Consulted, folds: bool = False) -> Confidence | None:
    """How sure it is that these rows give the final figure. `None` for a validation set with a test beyond it.

    Choosing by folds is correct, so they count only where `folds` is set.
    """
    rows, first = group.rows, group.scores[0]
    role = trace.role(rows)
    trained = held_out.trained_rows(first.predictions[-1])
    if role == "train" or any(_is_untouched(trace, other, group, trained) for other in groups(trace)):
        return None
    if _is_inner(trace, rows, first.at.time):
        return "low" if folds and not _has_outer_split(trace, rows) else None
    if role == "validation" or (
        role_of(first.predictions[-1].inputs.state.served_as) == "validation" and not _reported_apart(group)
    ):
        return None if _has_outer_split(trace, rows) else "low"
    if _has_outer_split(trace, rows) or _predicts_unlabelled(trace, rows):
        return "low"
    if all(piece.source.kind == "parameter" for piece in rows):
        return "low"  # the caller may keep another set
    return "high" if role == "test" else "medium"


def _reported_apart(group: Consulted) -> bool:
    """Whether rows that a validation loader serves are also scored under another name."""
    return any(role_of(score.predictions[-1].inputs.state.served_as) != "validation" for score in group.scores)


def _is_untouched(trace: Trace, other: Consulted, group: Consulted, trained: Rows) -> bool:
    """Whether another labelled set scores one model of the same data, after the reuse has begun."""
    final = [score for score in other.scores if not is_baseline(score)]
    if other is group or not final or not disjoint(other.rows, group.rows) or overlaps(other.rows, trained):
        return False
    if _is_inner(trace, other.rows, final[0].at.time) or any(map(is_monitored, final)):
        return False
    if trace.role(other.rows) is None and all(
        piece.source.tentative and not piece.source.name and not piece.sides for piece in other.rows
    ):
        return False  # it may be one made-up example
    same_data = overlaps(held_out.trained_rows(final[-1].predictions[-1]), trained)
    if trace.role(group.rows) == "validation" and trace.role(other.rows) != "validation":
        return same_data
    last = final[-1].at.time > group.scores[-1].at.time or trace.role(other.rows) != "validation"
    return same_data and last and len(rivals(final)) == 1


def _has_outer_split(trace: Trace, rows: Rows) -> bool:
    """Whether an earlier split set other rows aside that no model in this run is scored on."""
    for _, sides in rows:
        for cut, side in sides[:-1]:
            if (
                cut.declared
                and side == 0
                and cut.kind != "fold"
                and any(later.declared for later, _ in sides[sides.index((cut, side)) + 1 :])
            ):
                aside = [g for g in groups(trace) if any((cut, 1) in piece.sides for piece in g.rows)]
                if not aside:
                    return True
    return False


def _predicts_unlabelled(trace: Trace, rows: Rows) -> bool:
    """Whether the final predictions go to a separate file that is never scored, as in a competition."""
    scored = [group.rows for group in groups(trace)]
    for prediction in held_out.evaluations(trace):
        final = prediction.rows
        loaded = all(source.kind != "unknown" or trace.role(final) == "test" for source in sources(final))
        apart = not sources(final) & sources(rows) or (len(sources(rows)) > 1 and not overlaps(final, rows))
        related = sources(held_out.trained_rows(prediction)) & sources(rows)
        if loaded and apart and related and not prediction.scored and not any(within(final, other) for other in scored):
            return True
    return False


def decisions(trace: Trace, kind: str) -> Iterator[tuple[Decision, Consulted, list[Score]]]:
    """Each decision with each set of held-out rows whose scores it follows."""
    known = consulted(trace)
    for decision in trace.decisions:
        if decision.kind == kind:
            followed: dict[int, list[Score]] = defaultdict(list)
            for score in decision.scores:
                if score in known:
                    followed[id(known[score])].append(score)
            for scores in followed.values():
                yield decision, known[scores[0]], scores


def tuned(score: Score, kind: str) -> Tuned | None:
    return min(
        (taint for taint in pick(score.taints, Tuned) if taint.kind == kind), key=lambda t: t.site.place, default=None
    )


def during_training(decision: Decision, score: Score) -> bool:
    """Whether a choice is made between the epochs of a network that keeps training."""
    prediction = score.predictions[-1]
    if tuned(score, "stage"):
        return True
    if not prediction.trainings or "warm" not in prediction.model.traits or prediction.monitored:
        return False
    training = prediction.trainings[-1]
    return any(
        iteration in training.at.iterations and iteration not in prediction.model.born and not iteration.folds
        for iteration in decision.at.iterations
    )


def rivals(scores: list[Score]) -> list[Score]:
    """The first score of each model that one run of the program can score."""
    best: list[Score] = []
    for start in list({score.at.branch: score for score in scores}.values())[:8]:
        chosen: dict[object, Score] = {}
        for score in scores:
            if compatible(start.at.branch, score.at.branch) and all(
                compatible(score.at.branch, s.at.branch) for s in chosen.values()
            ):
                chosen.setdefault(candidate(score), score)
        best = max(best, list(chosen.values()), key=len)
    return best


def split_steps(trace: Trace, group: Consulted) -> list[Step]:
    piece = ordered(group.rows)[0]
    for cut, _ in reversed(piece.sides):
        if (split := held_out.split_of(trace, cut, group.scores[0].at.time)) is not None:
            return [held_out.split_step(split)]
    return [Step("load", piece.source.site.place, "the test set comes from here")]
