"""Splits that ignore the time order of their rows."""

from __future__ import annotations

from typing import NamedTuple

from splitlint.domain.data import Data, TimeOrder
from splitlint.domain.events import Split
from splitlint.domain.rows import Cut, ordered, sources
from splitlint.domain.taints import Lagged, pick
from splitlint.domain.trace import Trace
from splitlint.findings import Step
from splitlint.rules.queries import held_out
from splitlint.rules.queries.shared import call_steps, file_steps, once, option_steps, step


class Disorder(NamedTuple):
    split: Split
    time: TimeOrder

    def steps(self) -> tuple[Step, ...]:
        split, data = self.split, self.split.inputs[0]
        steps = [step("order", self.time.site, "the rows are treated as a time series here"), *file_steps(data.taints)]
        shuffle = split.cut.shuffle or (data.state.shuffle.site if data.state.shuffle and split.by_time else None)
        if shuffle is not None:
            steps.append(step("order", shuffle, "shuffled here"))
        if split.origin != split.at.site:
            steps.append(held_out.split_step(split))
        return (*steps, *option_steps(split), *call_steps(split.at.calls))


def time_order(datas: list[Data]) -> TimeOrder | None:
    """What shows that these values are ordered in time."""
    for data in datas:
        if data.state.time:
            return data.state.time
    lags = [lag.site for data in datas for lag in pick(data.taints, Lagged)]
    return TimeOrder(min(lags, key=lambda site: site.place)) if lags else None


@once
def disorders(trace: Trace) -> list[Disorder]:
    splits = held_out.splits_in_use(trace)
    walked = {source: split for split in splits if split.by_time for source in sources(split.inputs[0].rows)}
    found: dict[object, Disorder] = {}
    spoiled: set[Cut] = set()
    for split in splits:
        data = split.inputs[0]
        ignores_order = split.random or (split.folds and split.cut.kind == "fold" and split.cut.declared)
        if not ignores_order or split.cut.grouped or data.state.sequences:
            continue
        trainings = held_out.trainings_by_cut(trace).get(split.cut, [])[:1]
        later = [each for training in trainings for each in (training.inputs, training.labels) if each]
        time = time_order(split.inputs) or time_order([each for each in later if each.state.time is None])
        time = time or next(
            (TimeOrder(walked[p.source].at.site) for p in ordered(data.rows) if p.source in walked), None
        )
        inherited = any(cut in spoiled for piece in data.rows for cut, _ in piece.sides)
        if time is not None:
            spoiled.add(split.cut)
            if not (data.state.has("window") and split.random) and not (inherited and not split.folds):
                found.setdefault(split.origin, Disorder(split, time))
    return list(found.values())
