"""The same data is split twice, and a model crosses from one split to the other.

Two independent splits put different rows on each side, so most of one split's test rows are among the other's
training rows. An unseeded split that runs once per stage or per process has the same effect. So has a dataset or
function that shuffles without a seed and then gives the side that it is asked for. That is reported even where no
model is in sight. So is a script that only loads a model, and scores it on a side of a split that has no seed,
and a distributed training in which each process draws the split with no seed, or with one that adds its rank.

Two random samples of the same rows that are named as two sides are reported too.

Split the training side of the first split the second time, or make the split once and keep it.

Two splits of the same rows with the same seed cut one order, so the smaller held-out side lies within the larger one.
A new split followed by a new fit is fine.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.repairs import TakeTrainingSide
from splitlint.domain.rows import Cut, narrow
from splitlint.domain.trace import Trace
from splitlint.findings import Leak, Step
from splitlint.rules.exemptions import judge
from splitlint.rules.queries import held_out, overlap_sides
from splitlint.rules.queries.overlap import contaminations
from splitlint.rules.queries.overlap_exemptions import EXEMPTIONS
from splitlint.rules.queries.overlap_processes import splits_of_each_process
from splitlint.rules.queries.overlap_sides import SharedRows
from splitlint.rules.queries.shared import call_steps, code, rows_name, step
from splitlint.rules.rule import Rule

_SEED_IT = "give the split a fixed seed, or make it once and pass both sides on"
_ONE_SEED = "give the split a seed of its own, which is the same in every process"
_REDRAWN = "the rows are shuffled anew each time that they are read"
_SHUFFLE_ONCE = "pass `reshuffle_each_iteration=False` to `shuffle`, or split first and shuffle only the training side"


def query(trace: Trace) -> Iterator[Leak]:
    yield from _with_a_model(trace)
    for shared in overlap_sides.overlapping_sides(trace):
        if shared.draws is not None:
            yield from judge(trace, _drawn_apart(shared, *shared.draws), overlap_sides.EXEMPTIONS, shared)
    for choice, cut in overlap_sides.redrawn_splits(trace):
        message = f"the rows are split anew for each side that is asked for {choice.at.site.where(cut.drawn_at)}"
        steps = (step("flow", choice.at.site, "one side is picked here"),)
        yield _warning(cut, f"{message}, so the sides share rows", _SEED_IT, steps)
    for split, prediction in overlap_sides.splits_for_a_loaded_model(trace):
        where = prediction.at.site.where(split.cut.drawn_at)
        message = f"{code(split.subject)} is split without a seed, so the saved model is scored {where}"
        path = (*call_steps(split.at.calls), step("score", prediction.at.site, "scored here"))
        yield _warning(split.cut, f"{message} on other rows than were held out from its training", _SEED_IT, path)
    for split, replica, prediction in splits_of_each_process(trace):
        message = f"each process splits {code(split.subject)} differently, so the model that they share is scored"
        sharing = step("flow", replica.site, "the training is shared out here")
        path = (*call_steps(split.at.calls), sharing, step("score", prediction.at.site, "scored here"))
        where = prediction.at.site.where(split.cut.drawn_at)
        yield _warning(split.cut, f"{message} {where} on rows that another process trains on", _ONE_SEED, path)


def _drawn_apart(shared: SharedRows, first: Cut, second: Cut) -> Leak:
    training, held = code(shared.training.name), code(shared.held.name)
    message = f"{training} and {held} come from two independent draws of the same rows, so they share some"
    advice = _SEED_IT if first.drawn_at == second.drawn_at else f"take {held} from the rows that {training} leaves"
    if first.is_redrawn and second.is_redrawn:
        message, advice = f"{_REDRAWN}, so {training} and {held} share rows", _SHUFFLE_ONCE
    steps = (
        step("flow", first.drawn_at, "the training side is drawn here"),
        step("side", shared.held.at.site, "taken as a held-out side here"),
    )
    return _warning(second, message, advice, steps)


def _warning(cut: Cut, message: str, advice: str, steps: tuple[Step, ...]) -> Leak:
    return Leak(RULE.code, RULE.severity, "medium", cut.drawn_at.place, message, "drawn again here", advice, steps)


def _with_a_model(trace: Trace) -> Iterator[Leak]:
    for found in contaminations(trace):
        training, prediction, held, other, *_ = found
        if held is None or other is None or (training.search is not None and trace.role(prediction.rows) == "test"):
            continue
        splits = [split for cut in (held, other) if (split := held_out.split_of(trace, cut, prediction.at.time))]
        if len(splits) < 2:
            continue
        first, second = sorted(splits, key=lambda split: split.at.time)
        site, data = second.at.site, code(second.subject)
        harm = f"so {code(training.subject)} is scored on rows that it was trained on"
        if first.at.site == site and (first.inputs[0].rows == second.inputs[0].rows or held.unseeded_in is not None):
            message = f"{data} is split differently each time that this runs, {harm}"
            advice = _SEED_IT
        elif held.is_redrawn and other.is_redrawn:
            message, advice = f"{_REDRAWN}, {harm}", _SHUFFLE_ONCE
        else:
            message = f"{data} was already split {first.at.site.where(site)}, {harm}"
            kept = rows_name(
                trace, narrow(first.inputs[0].rows, [(first.cut, 0)]), "the training side of the first split"
            )
            advice = f"split {kept} here instead of {data}"
        steps = (
            *call_steps(second.at.calls),
            step("split", first.at.site, "first split here"),
            *(step("side", cut.shuffle, "shuffled here") for cut in (held, other) if cut.shuffle),
            step("train", training.at.site, "trained on a side of one split"),
            step("score", prediction.at.site, "scored on a side of the other"),
        )
        leak = Leak(RULE.code, RULE.severity, "high", site.place, message, "split again here", advice, steps)
        yield from judge(trace, leak._replace(repair=TakeTrainingSide(second, first)), EXEMPTIONS, found)


RULE = Rule("SPL202", "resplit-overlap", "error", __doc__, query)
