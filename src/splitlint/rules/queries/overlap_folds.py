"""Why a network may not keep in one fold what it learned in another."""

from __future__ import annotations

from splitlint.domain.trace import Trace
from splitlint.domain.values import Iteration, LoopCode
from splitlint.guesses.figures import counts_epochs
from splitlint.guesses.repeats import asks_for_its_first_pass, ends_the_program
from splitlint.guesses.weights import renews_a_model
from splitlint.rules.exemptions import Exemption
from splitlint.rules.queries.overlap import Contamination


def _later_fold(found: Contamination) -> Iteration | None:
    """The pass that trains and scores, if it is an earlier pass of the same loop that saw the scored rows."""
    earlier = found.training.at.iterations
    loops = {each.loop for each in earlier}
    latest = found.prediction.trainings[-1].at.iterations if found.prediction.trainings else ()
    passes = (each for each in latest if each.loop in loops and each not in earlier)
    return next(passes, None) if found.training in found.prediction.trainings[:-1] else None


def _may_be_renewed(trace: Trace, found: Contamination) -> bool:
    fold = _later_fold(found)
    if fold is None or fold.code is None or found.prediction.model.has_older_parts:
        return False
    return renews_a_model(*_as_written(fold.code))


def _as_written(code: LoopCode) -> tuple[str, str]:
    """The target of a loop, and the loop with its lines and indents."""
    return code.target.text, code.whole.document.text[code.whole.start : code.whole.end]


def _ends_in_its_first_pass(trace: Trace, fold: Iteration, code: LoopCode) -> bool:
    target, loop = _as_written(code)
    return (fold in trace.sides.stops and asks_for_its_first_pass(target, loop)) or ends_the_program(loop)


def _may_run_one_fold(trace: Trace, found: Contamination) -> bool:
    """Whether the loop ends early, or the later pass trains only past a test such as `if fold != args.fold`."""
    fold, latest = _later_fold(found), found.prediction.trainings[-1:]
    if fold is None or counts_epochs(fold.subject):
        return False
    if fold.code and _ends_in_its_first_pass(trace, fold, fold.code):
        return True
    at = latest[0].at
    inner = at.iterations[at.iterations.index(fold) + 1 :]
    arms = at.branch[: 1 + inner[0].arms] if inner else at.branch
    return not {*found.training.at.branch, *at.assumed}.issuperset(arms)


def _has_folds_run_together(trace: Trace, found: Contamination) -> bool:
    """Whether one training seems to get the training sides of two folds, as where they were kept in a list."""
    sides = {side for piece in found.training.inputs.rows for side in piece.sides}
    families = [cut.family for cut, side in sides if cut.kind == "fold" and cut.declared and not side]
    return len(set(families)) < len(families)


def _misses_the_training_of_its_fold(trace: Trace, found: Contamination) -> bool:
    """Whether the latest training in sight is that of an earlier fold, so that this fold's was not followed."""
    passes = found.prediction.trainings[-1].at.iterations if found.prediction.trainings else ()
    loops = {each.loop for each in passes}
    is_later = any(each.loop in loops and each not in passes for each in found.prediction.at.iterations)
    return is_later and found.held is not None and found.held.kind == "fold"


EXEMPTIONS: list[Exemption[Contamination]] = [
    Exemption(
        "renewed-in-each-fold", "each fold may take another model, or write new weights", _may_be_renewed, "unproven"
    ),
    Exemption(
        "folds-run-together",
        "it was lost which of several folds the rows are from",
        _has_folds_run_together,
        "unproven",
    ),
    Exemption(
        "fold-without-its-training",
        "the model is seen to be trained only in an earlier fold, so what this one does to it was likely missed",
        _misses_the_training_of_its_fold,
        "unproven",
    ),
    Exemption(
        "one-fold-in-each-run",
        "a test that was not understood may let only one fold run",
        _may_run_one_fold,
        "unproven",
    ),
]
