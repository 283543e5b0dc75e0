"""What every leak needs, whichever rule finds it: a figure that suffers."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from splitlint.domain.events import Split
from splitlint.domain.trace import Trace
from splitlint.findings import Leak, Place, StepRole
from splitlint.rules.exemptions import Exemption, judge
from splitlint.rules.queries import held_out
from splitlint.rules.queries.evaluations import (
    Evaluation,
    Figure,
    evaluations,
    evaluations_of,
    is_put_to_use,
    main_figure,
    stays_in_fit,
)
from splitlint.rules.queries.shared import once, step


class Stake(NamedTuple):
    """The splits that a leak crosses, and the evaluations that it reaches. The rule may have named a figure itself."""

    splits: list[Split]
    evaluations: list[Evaluation]
    has_figure: bool = False


def _inside_a_fit(trace: Trace, stake: Stake) -> bool:
    times = [each.prediction.at.time for each in stake.evaluations] or [split.at.time for split in stake.splits]
    return bool(times) and all(stays_in_fit(trace, time) for time in times)


def _nothing_held_out_is_used(trace: Trace, stake: Stake) -> bool:
    if stake.has_figure or stake.evaluations:
        return False
    return bool(stake.splits) and not any(is_put_to_use(trace, s) for s in stake.splits)


NO_FIGURE: list[Exemption[Stake]] = [
    Exemption(
        "split-inside-fit",
        "the held-out rows stay inside an estimator's own `fit`, and no figure comes out",
        _inside_a_fit,
        "correct",
    ),
    Exemption(
        "held-out-side-unused",
        "the held-out side is thrown away or only plotted",
        _nothing_held_out_is_used,
        "correct",
    ),
]


def conditioned(trace: Trace, leak: Leak) -> Iterator[Leak]:
    """The leak with the figure that it inflates, unless there is none. What is not certain is no error."""
    if leak.severity == "error" and leak.confidence != "high":
        leak = leak._replace(severity="warning")
    stake = _stake(trace, leak)._replace(has_figure=bool(_places(leak, "figure")))
    if not stake.has_figure:
        leak = with_figure(leak, main_figure(trace, stake.evaluations))
    return judge(trace, leak, NO_FIGURE, stake)


def with_figure(leak: Leak, figure: Figure | None, harm: str = "inflates") -> Leak:
    """Name the figure in the message, and add it to the path."""
    if figure is None:
        return leak
    name, site, is_reported = figure
    where = site.where_in(leak.place.path)
    message = f"{leak.message}; this {harm} {name}{', reported' if is_reported else ''} {where}"
    note = "the figure is reported here" if is_reported else "the figure is computed here"
    return leak._replace(message=message, steps=(*leak.steps, step("figure", site, note)))


def _places(leak: Leak, *roles: StepRole) -> list[Place]:
    return [stop.place for stop in leak.steps if stop.role in roles]


def _stake(trace: Trace, leak: Leak) -> Stake:
    """Found by the places of the leak's path, so that a rule need only show that path."""
    splits_at, scored_at, trained_at = _events_by_place(trace)
    splits = [split for place in (leak.place, *_places(leak, "split", "cv")) for split in splits_at.get(place, ())]
    crossing = [each for split in dict.fromkeys(splits) for each in evaluations_of(trace, split)]
    if scored := [each for place in _places(leak, "score") for each in scored_at.get(place, ())]:
        named = {each.prediction for each in scored}
        return Stake(splits, [each for each in crossing if each.prediction in named] or scored)
    if splits:
        return Stake(splits, crossing)
    trained = [each for place in (leak.place, *_places(leak, "train")) for each in trained_at.get(place, ())]
    return Stake([], [each for each in trained if each.splits] or trained)


class _Events(NamedTuple):
    splits: dict[Place, list[Split]]
    scored: dict[Place, list[Evaluation]]
    trained: dict[Place, list[Evaluation]]


@once
def _events_by_place(trace: Trace) -> _Events:
    events = _Events(defaultdict(list), defaultdict(list), defaultdict(list))
    for split in held_out.splits_in_use(trace):
        for site in {split.at.site, split.origin, split.cut.shuffle or split.origin}:
            events.splits[site.place].append(split)
    for evaluation in evaluations(trace).values():
        scored_at = evaluation.score.at.site if evaluation.score else evaluation.prediction.at.site
        for site in {evaluation.prediction.at.site, scored_at}:
            events.scored[site.place].append(evaluation)
        if evaluation.training:
            events.trained[evaluation.training.at.site.place].append(evaluation)
    return events
