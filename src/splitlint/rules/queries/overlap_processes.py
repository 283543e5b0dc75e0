"""Splits that each process of a distributed training draws for itself."""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.branches import compatible
from splitlint.domain.events import Moment, Prediction, Split
from splitlint.domain.trace import Trace
from splitlint.guesses.processes import shares_between_processes, speaks_of_a_seed
from splitlint.rules.queries import held_out
from splitlint.rules.queries.evaluations import evaluations_of


def splits_of_each_process(trace: Trace) -> Iterator[tuple[Split, Moment, Prediction]]:
    """Each with where the work is shared out, and a prediction that suffers."""
    for split in held_out.splits_in_use(trace) if trace.replicas else ():
        if split.cut.unseeded_in is None or split.at.program or _may_agree(trace, split):
            continue
        replica = next((each for each in trace.replicas if compatible(each.branch, split.at.branch)), None)
        scored = [each for each in evaluations_of(trace, split) if each.score and each.training]
        is_in_all = any(set(split.at.branch) <= set(each.training.at.branch) for each in scored if each.training)
        if replica and is_in_all:
            yield split, replica, scored[0].prediction


def _may_agree(trace: Trace, split: Split) -> bool:
    """Whether one process may hand its draw on, or a seed may be set in a way that was not followed."""
    if "generator" in split.cut.drawn_at.text:  # a new one of PyTorch's starts alike everywhere
        return True
    texts = {site.document.text for site in (*split.at.calls, split.at.site, split.cut.drawn_at)}
    return any(map(shares_between_processes, texts)) or (not trace.seeds_by_rank and any(map(speaks_of_a_seed, texts)))
