"""Figures that only names and timing show, where the model, the loader or the metric is out of sight.

In a loop, `test_acc = run(...)` is a score on the test side whatever `run` does. So is `acc = meter.value()`, in an
epoch that has just predicted test rows and no others. Scores that flow has placed on a side are left as they are.
"""

from __future__ import annotations

from itertools import takewhile

from splitlint.domain.alternatives import Alternative, Either, possible_values
from splitlint.domain.data import Data
from splitlint.domain.events import Prediction, Score
from splitlint.domain.rows import Piece, Rows, cuts_of
from splitlint.domain.site import Site
from splitlint.domain.taints import CLEAN, Influence, Taints, Tuned, pick
from splitlint.domain.values import Entries, Items, Iteration, Unknown, Value, number_of
from splitlint.flow.effects.learning.scoring import (
    guessed_prediction,
    guessed_score,
    is_cut_at_a_threshold,
    record_score,
)
from splitlint.flow.run import Run
from splitlint.guesses import measures as guess
from splitlint.guesses.figures import best_in, counts_epochs, holds_outputs, names_a_threshold, sums_up_outputs
from splitlint.guesses.names import Role, role_of

MAX_NESTING = 3  # of the tuples and dicts in which figures are handed on
MAX_RECENT = 50  # predictions that are looked at to find those of one call or pass


def note_training(run: Run) -> None:
    """A call that trains makes the loops around it training loops, up to the one over epochs."""
    for iteration in reversed(run.iterations):
        iteration.trains = True
        if counts_epochs(iteration.subject):
            return


def as_assigned(run: Run, name: str, value: Value, site: Site) -> Value:
    """The value that a variable which is named as a figure gets from the expression at `site`."""
    if not _may_be_a_figure(value) or (side := _side(run, name, site.text)) is None:
        return value
    if isinstance(value, Unknown) and (others := _guessed_for_other_sides(run, value.taints, side)):
        value = Unknown(value.taints - others)  # as in `val_acc, test_acc = test()`
    placed = frozenset(score for score in pick(value.taints, Score) if _has_a_side(run, score))
    if side == "train" or _sides_of(run, placed) - {side}:
        return value
    return with_score(run, value, placed or _score_on(run, side, value, site))


def as_result(run: Run, value: Value, call: Site) -> Value:
    """What a function that is named as one that evaluates gives to an epoch, as in `scores.append(test())`."""
    return as_assigned(run, "", value, call) if epoch_of(run) else value


def as_returned(run: Run, value: Value, site: Site) -> Value:
    """The value of `return metrics["test/mae"]`, which a search may follow."""
    name = site.text
    return as_assigned(run, name, value, site) if role_of(name) == "test" and guess.is_measure(name) else value


def as_weighed(run: Run, value: Value, operand: Site, comparison: Site) -> Value:
    """An operand that an epoch, or a sweep of thresholds, weighs against the best so far is a score.

    So is a test figure in a method that keeps its best in an attribute, since its caller may be out of sight.
    An operand such as `test_scores` that a loop cuts at a threshold holds predictions.
    """
    text = comparison.text
    if names_a_threshold(text) and holds_outputs(operand.text) and _is_swept(run, value):
        return value.tainted(guessed_prediction(run, "test", operand, iterations=()))
    if not guess.keeps_the_best(text):
        return value
    if not (epoch_of(run) or is_cut_at_a_threshold(value.taints) or guess.keeps_a_test_record(text)):
        return value
    if best_in(operand.text) or _is_placed(run, value):
        return value
    if isinstance(value, Data) and value.state.iteration in run.iterations:
        return value
    if pick(value.taints, Prediction):
        value = Unknown(record_score(run, [value], operand))
    if not _may_be_a_figure(value) or _is_placed(run, value):
        return value
    is_read_now = role_of(operand.text) is not None or guess.reads_a_meter(operand.text)
    return as_assigned(run, operand.text, value, operand) if is_read_now else value


def _is_swept(run: Run, value: Value) -> bool:
    """Whether a loop has whole test rows at hand that code out of sight made, perhaps as its predictions."""
    if not (isinstance(value, Data) and value.state.granularity == "table" and run.iterations) or epoch_of(run):
        return False
    is_lost = all(map(_is_of_unknown_code, value.rows)) and not pick(value.taints, Prediction)
    return is_lost and not run.iterations[-1].over_rows and run.trace.role(value.rows) == "test"


def as_threshold(run: Run, value: Value, site: Site) -> Value:
    """A variable that is named as a threshold, and is worked out from all the predictions for some rows."""
    predictions = pick(value.taints, Prediction)
    rows = {each.rows for each in predictions}
    if not predictions and sums_up_outputs(site.text) and (summed := _summed_up(value)):
        return value.tainted(frozenset((Tuned("quantile", site, summed),)))
    if len(rows) != 1 or pick(value.taints, Tuned) or not guess.sums_up_scores(site.text):
        return value
    is_per_batch = any(each.inputs.state.iteration in run.iterations for each in predictions)
    return value if is_per_batch else Unknown(frozenset((Tuned("quantile", site, rows.pop()),)))


def _summed_up(value: Value) -> Rows | None:
    """The rows of which the value is a statistic."""
    learned = {each.learning.rows for each in pick(value.taints, Influence)}
    return learned.pop() if len(learned) == 1 else None


def _side(run: Run, name: str, expression: str) -> Role | None:
    """The side that names show. Else the test side, for a figure that is worked out right after it was predicted."""
    if side := guess.side_measured(name, expression):
        return side
    epoch, predictions = epoch_of(run), run.trace.predictions
    if not (name and epoch and predictions and guess.may_sum_up_predictions(name, expression)):
        return None
    is_test_only = {run.trace.role(each.rows) for each in _predicted_in(run, epoch)} == {"test"}
    return "test" if is_test_only and run.trace.role(predictions[-1].rows) == "test" else None


def epoch_of(run: Run) -> Iteration | None:
    """The innermost pass that is an epoch."""
    return next((each for each in reversed(run.iterations) if each.is_epoch), None)


def _may_be_a_figure(value: Value) -> bool:
    """Whether it is a number, a dict of them, or what came out of code that is not known."""
    if isinstance(value, Either):
        return any(map(_may_be_a_figure, value.values()))
    if isinstance(value, Data):
        is_unknown = not value.content and all(map(_is_of_unknown_code, value.rows))
        return bool(pick(value.taints, Score)) or (is_unknown and not pick(value.taints, Prediction))
    return isinstance(value, (Unknown, Entries))


def _is_of_unknown_code(piece: Piece) -> bool:
    last = piece.sides[-1][0].kind if piece.sides else None
    return last == "opaque" or (piece.source.tentative and last in (None, "part"))


def _is_placed(run: Run, value: Value) -> bool:
    """Whether the value holds a score whose side is known."""
    return any(_has_a_side(run, score) for score in pick(value.taints, Score))


def _has_a_side(run: Run, score: Score) -> bool:
    rows = score.predictions[-1].rows
    is_split = any(cut.declared for cut in cuts_of(rows))
    return is_split or run.trace.role(rows) is not None or "validation" in guess.sides_in(score.at.site.text)


def _guessed_for_other_sides(run: Run, taints: Taints, side: Role) -> Taints:
    """Those that only a variable's name gave. One that stands for a score of a test loader is better founded."""
    scores = pick(taints, Score)
    lost = {score.at.site for score in scores if run.trace.role(score.predictions[-1].rows) == "train"}
    guessed = [score for score in scores if score.predictions[-1].model.is_guessed and score.at.site not in lost]
    return frozenset(score for score in guessed if run.trace.role(score.predictions[-1].rows) != side)


def _predicted_in(run: Run, iteration: Iteration) -> list[Prediction]:
    """The predictions that a pass has made so far outside its training, latest first.

    Where the running function has made some, only those count, since it may be called for each side in turn.
    """
    made = takewhile(lambda each: iteration in each.at.iterations, reversed(run.trace.predictions[-MAX_RECENT:]))
    held = [each for each in made if not each.training and run.trace.role(each.rows) != "train"]
    own = list(takewhile(lambda each: each.at.calls[: len(run.calls)] == run.calls, held))
    return own if any(run.trace.role(each.rows) for each in own) else held


def _score_on(run: Run, side: Role, value: Value, site: Site) -> Taints:
    """A score of what this pass predicted on that side. If that was not seen, it is of rows that stand for the side."""
    if side == "validation" and any(run.trace.role(each.rows) for each in pick(value.taints, Prediction)):
        return record_score(run, [value], site)  # whatever a name such as `loss_val` suggests
    predictions = _predicted_in(run, epoch_of(run) or run.iterations[-1]) if run.iterations else []
    sides = {run.trace.role(each.rows): each for each in reversed(predictions)}
    if side not in sides and _has_just_predicted(run, predictions, site):
        side = "test"  # as in `val_acc = run(val_loader)`, where that loader serves the test set
    if side in sides:
        return record_score(run, [Unknown(frozenset((sides[side],)))], site)
    if "validation" in sides:  # a helper's `test_acc` may be of the validation rows that it was given
        return CLEAN
    if isinstance(value, Data) and run.trace.role(value.rows) not in (None, side):
        return CLEAN
    if any(isinstance(each, Data) and _may_be_a_fold(each) for each in possible_values(value)):
        return CLEAN
    return CLEAN if _is_in_sample(value, site) else guessed_score(run, side, [], site)


def _is_in_sample(value: Value, site: Site) -> bool:
    """Whether a figure is of the very rows that its model was fitted on, in a file that knows of no training side."""
    scored = [each for score in pick(value.taints, Score) for each in score.predictions]
    behind = [*scored, *pick(value.taints, Prediction)]
    is_fitted_on_them = all(each.trainings and each.trainings[-1].inputs.rows == each.rows for each in behind)
    return bool(behind) and is_fitted_on_them and not guess.speaks_of_training(site.document.text)


def _has_just_predicted(run: Run, predictions: list[Prediction], site: Site) -> bool:
    """Whether the call at `site` has predicted only test rows, which also go by the name of a validation set."""
    made = {each.rows for each in predictions if site in each.at.calls}
    names = [name for rows in made for name in run.trace.aliases.get(rows, ())]
    return set(map(run.trace.role, made)) == {"test"} and "validation" in map(role_of, names)


def _may_be_a_fold(data: Data) -> bool:
    """Whether a caller that is out of sight gives all the rows, and the indices of a side."""
    return all(
        source.kind == "parameter" and any(cut.kind == "part" for cut, _ in sides[:1]) for source, sides in data.rows
    )


def with_score(run: Run, value: Value, scores: Taints, key: str = "", depth: int = 0) -> Value:
    """The value, with the scores on each number in it that has none of a known side."""
    if not scores or depth > MAX_NESTING:
        return value
    if isinstance(value, Either):
        scored = {each: with_score(run, each, scores, key, depth) for each in value.values()}
        return Either([Alternative(guard, scored[each]) for guard, each in value.alternatives])
    if isinstance(value, Items) and (value.kind == "tuple" or (value.kind == "list" and value.exact)):
        return Items([with_score(run, item, scores, "", depth + 1) for item in value.items], value.kind, value.exact)
    if isinstance(value, Entries):
        figures = value.tainted(CLEAN if value.exact else scores)
        for name, item in value.entries.items():
            if role_of(str(name)) in (None, *_sides_of(run, scores)):
                figures.entries[name] = with_score(run, item, scores, str(name), depth + 1)
        return figures
    if _is_placed(run, value):
        return value
    if is_number(value):
        return Unknown(value.taints | scores)
    return value.tainted(scores) if isinstance(value, Data) and (not depth or guess.is_measure(key)) else value


def is_number(value: Value) -> bool:
    """Whether it is a number, or may be one for all that is known."""
    if isinstance(value, Data):
        return value.tentative and not value.taints
    return isinstance(value, Unknown) or number_of(value) is not None


def _sides_of(run: Run, taints: Taints) -> set[Role | None]:
    return {run.trace.role(score.predictions[-1].rows) for score in pick(taints, Score)}
