"""Learnings that saw held-out rows and reach a model or a split, each with the code that names it best."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from heapq import nsmallest

from splitlint.domain.branches import compatible
from splitlint.domain.data import Data
from splitlint.domain.events import Prediction, Split, Training
from splitlint.domain.rows import Rows, overlaps, sources, within
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence, Lagged, Learning, pick
from splitlint.domain.trace import Trace
from splitlint.findings import Confidence
from splitlint.guesses import names as guess
from splitlint.rules.exemptions import LOWERING, applying
from splitlint.rules.queries import held_out
from splitlint.rules.queries.evaluations import evaluations_of
from splitlint.rules.queries.exposure import Exposure, has_figure, has_seen
from splitlint.rules.queries.exposure_exemptions import EXEMPTIONS
from splitlint.rules.queries.exposure_unmodelled import (
    before_a_loaded_model,
    before_named_sides,
    of_pooled_files,
    repeated_on_other_rows,
    scaled_apart,
    shaping_both_sides,
)
from splitlint.rules.queries.label_encoding import encodes_the_label
from splitlint.rules.queries.shared import once

NEARBY = 600  # characters between two statistics that are one mistake
MAX_JUDGED = 200  # ways in which one statement meets a model, that are tried for one that no exemption excuses


def confidence_of(exposure: Exposure) -> Confidence:
    """Before any exemption. Of a parameter or an unknown value, it is not sure that it holds data at all."""
    may_be_unread = exposure.encodes_label and not any(
        column.is_present and not pick(column.taints, Lagged) for column in exposure.reached
    )
    return "medium" if may_be_unread or any(source.tentative for source in sources(exposure.learning.rows)) else "high"


def _doubt(exposure: Exposure) -> tuple[bool, ...]:
    """Lower for an exposure that is reported with more confidence."""
    verdicts = {exemption.verdict for exemption in exposure.exemptions}
    return (
        "correct" in verdicts,
        bool(verdicts & LOWERING),
        "minor" in verdicts,
        not verdicts and confidence_of(exposure) != "high",
    )


def exposures(trace: Trace, code: str) -> list[Exposure]:
    return [exposure for exposure in _exposures(trace) if exposure.code == code]


@once
def exposed_sites(trace: Trace) -> set[Site]:
    """The statements that are known to learn from some held-out rows."""
    return {learning.site for each in _exposures(trace) for learning in (each.learning, *each.others)}


@once
def _exposures(trace: Trace) -> list[Exposure]:
    by_site: dict[Site, list[Exposure]] = {}
    for exposure in _candidates(trace):
        by_site.setdefault(exposure.learning.site, []).append(exposure._replace(code=_code(trace, exposure)))
    for exposure in _indirect_candidates(trace, set(by_site)):
        by_site.setdefault(exposure.learning.site, []).append(exposure._replace(code=_code(trace, exposure)))
    best = [_best(trace, found) for found in by_site.values()]
    return _grouped(sorted(best, key=lambda exposure: exposure.learning.site.place))


def _best(trace: Trace, found: list[Exposure]) -> Exposure:
    """The exposure of one statement that is reported. The exemptions are costly, and can only lower a rank."""
    rank, judged = partial(_rank, trace), []
    for exposure in nsmallest(MAX_JUDGED, found, key=rank):
        judged.append(exposure._replace(exemptions=tuple(applying(trace, EXEMPTIONS, exposure))))
        if not judged[-1].exemptions:
            break
    return min(judged, key=rank)


def _rank(trace: Trace, exposure: Exposure) -> tuple[object, ...]:
    split, applied_at = exposure.split, exposure.influence.site
    scored = exposure.prediction is not None and exposure.prediction.scored
    return (
        not has_figure(trace, exposure),
        _doubt(exposure),
        exposure.code == "SPL104",
        exposure.used_at is not None,
        split is None and not scored,
        split is None or split.folds or split.inner,
        not scored,
        split.at.time if split else 0,
        exposure.learning.time,
        applied_at.place if applied_at else (),
        exposure.influence.how,
    )


def _candidates(trace: Trace) -> Iterator[Exposure]:
    for training, rows, split, prediction in held_out.holdouts(trace):
        taints = training.inputs.taints | (prediction.inputs.taints if prediction else frozenset())
        for influence in [*pick(taints, Influence), *_imputers(training)]:
            learning = influence.learning
            seen = rows if has_seen(learning, rows, split) else _other_test_file(trace, influence, prediction)
            if seen and _in_one_run(trace, learning, training, split):
                yield Exposure(influence, seen, split, training, prediction, training.inputs, training.labels)
    scored = {holdout.split for holdout in held_out.holdouts(trace)}  # a cut by hand may bound only the held-out side
    for split in held_out.splits_in_use(trace):
        if split.cut not in held_out.trainings_by_cut(trace) and (split.cut.declared or split not in scored):
            labels = split.inputs[-1] if len(split.inputs) > 1 else None
            for data in split.inputs[:-1] or split.inputs:
                for influence in pick(data.taints, Influence):
                    if has_seen(influence.learning, split.held, split):
                        yield Exposure(influence, split.held, split, None, None, data, labels)
    yield from of_pooled_files(trace)
    yield from before_named_sides(trace)
    yield from repeated_on_other_rows(trace)


def _other_test_file(trace: Trace, influence: Influence, prediction: Prediction | None) -> Rows | None:
    """The rows of a second file of test inputs, if that is what was learned from and applied to the first."""
    rows = influence.learning.rows
    if prediction is None or influence not in prediction.inputs.taints or sources(rows) & sources(prediction.rows):
        return None
    return rows if trace.role(rows) == trace.role(prediction.rows) == "test" else None


def _indirect_candidates(trace: Trace, known: set[Site]) -> list[Exposure]:
    """Exposures that describe a learning less well, and so stand only for those that have no other."""
    found = [
        *_through_an_encoder(trace),
        *scaled_apart(trace),
        *_past_an_unseen_cut(trace),
        *before_a_loaded_model(trace),
        *shaping_both_sides(trace),
    ]
    return [exposure for exposure in found if exposure.learning.site not in known]


def _through_an_encoder(trace: Trace) -> Iterator[Exposure]:
    """What shaped the inputs of one model, whose outputs are the inputs of the model that is scored."""
    for training, rows, split, prediction in held_out.holdouts(trace):
        if prediction is None or not prediction.scored or (split is not None and split.folds):
            continue
        for encoding in pick(prediction.inputs.taints, Prediction):
            for influence in pick(encoding.inputs.taints, Influence):
                seen = influence.learning.rows
                saw_both = overlaps(seen, rows) and overlaps(seen, training.inputs.rows)
                if saw_both and _in_one_run(trace, influence.learning, training, split):
                    yield Exposure(influence, rows, split, training, prediction, encoding.inputs, training.labels)


def _past_an_unseen_cut(trace: Trace) -> Iterator[Exposure]:
    """What is learned from all the rows, where the scored ones are set apart in a way that is not understood.

    A dataset that holds the whole series and an offset into it is one such way, and a file of indices another.
    """
    for prediction in held_out.predictions_after_training(trace):
        training, rows = prediction.trainings[-1], prediction.rows
        if prediction.scored and _may_be_other_rows(trace, prediction.inputs, training.inputs):
            for influence in pick(prediction.inputs.taints & training.inputs.taints, Influence):
                learning = influence.learning
                is_of_all = within(rows | training.inputs.rows, learning.rows) and not any(
                    map(guess.may_be_one_side, learning.given_as)
                )
                if is_of_all and _in_one_run(trace, learning, training, None):
                    yield Exposure(influence, rows, None, training, prediction, training.inputs, training.labels)


def _may_be_other_rows(trace: Trace, evaluated: Data, inputs: Data) -> bool:
    """Whether rows are picked in another way than the training rows, or at least go by the name of another side.

    The very array that the model is trained on holds no other rows, whatever it is called.
    """
    scored, trained = evaluated.rows, inputs.rows
    if scored != trained:
        return trace.role(scored) != "train" and not within(scored, trained) and not within(trained, scored)
    if evaluated.state == inputs.state and evaluated.taints == inputs.taints and not inputs.state.served_by:
        return False
    roles = {guess.role_of(name) for name in trace.aliases.get(scored, ())}
    return "train" in roles and len(roles) > 1


def _in_one_run(trace: Trace, learning: Learning, training: Training, split: Split | None) -> bool:
    """Whether a run that learns this also trains the model, and predicts what the split holds out if any run does."""
    if not compatible(learning.branch, training.at.branch):
        return False
    predicted = (
        [each.prediction.at.branch for each in evaluations_of(trace, split)] if split and learning.branch else []
    )
    return not predicted or any(compatible(learning.branch, branch) for branch in predicted)


def _imputers(training: Training) -> list[Influence]:
    """Earlier models whose predictions are among the inputs, unless they were made out of fold.

    What one statement fits in an earlier pass of its loop is a layer or a round of the same model.
    """
    found = []
    for prediction in pick(training.inputs.taints, Prediction):
        source = prediction.trainings[-1] if prediction.trainings else None
        if (
            source
            and source.model is not training.model
            and (source.at.site, source.at.calls) != (training.at.site, training.at.calls)
            and not prediction.training
            and not any(held_out.in_fold(data.rows) for data in (source.inputs, source.labels) if data)
        ):
            learning = Learning(
                "imputer",
                source.at.site,
                source.inputs.rows,
                source.subject,
                source.data,
                source.at.calls,
                source.at.time,
            )
            learning.supervised = source.labels is not None
            found.append(Influence(learning, "fill", prediction.at.site))
    return found


def _code(trace: Trace, exposure: Exposure) -> str:
    learning, split, how = exposure.learning, exposure.split, exposure.influence.how
    if encodes_the_label(trace, exposure):
        return "SPL503"
    if exposure.is_own_side and how != "select":
        return "SPL104"
    if split is not None and split.folds:
        return "SPL105"
    if learning.kind == "selection" or how == "select":
        return "SPL102"
    return "SPL103" if learning.kind in ("statistic", "association", "missing") else "SPL101"


def _repeats(learning: Learning, first: Learning) -> bool:
    """Whether the same call picks features once more."""
    return learning.kind == "selection" and learning.site.text == first.site.text


def _grouped(found: list[Exposure]) -> list[Exposure]:
    """Statistics, or calls of one function such as `zscore`, that stand together and leak alike are one mistake."""
    grouped: list[Exposure] = []
    last: dict[object, tuple[int, Site]] = {}
    for exposure in found:
        learning, site = exposure.learning, exposure.learning.site
        function = learning.subject if learning.kind in ("fit", "selection") and ".fit" not in site.text else None
        held_out_by = exposure.rows if exposure.is_alone else exposure.site
        key = (exposure.code, _doubt(exposure), exposure.influence.how, held_out_by, site.document, function)
        can_group = learning.kind in ("statistic", "vocabulary") or function is not None
        at, previous = last.get(key, (0, None))
        if can_group and previous and (site.start - previous.end < NEARBY or _repeats(learning, grouped[at].learning)):
            grouped[at] = grouped[at]._replace(others=(*grouped[at].others, learning))
        else:
            at = len(grouped)
            grouped.append(exposure)
        if can_group:
            last[key] = (at, site)
    return grouped
