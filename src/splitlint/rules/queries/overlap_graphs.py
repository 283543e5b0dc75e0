"""Networks that predict all the nodes of a graph in one pass, so that only the labels in the loss part the sides."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.events import Prediction, Training
from splitlint.domain.rows import within
from splitlint.domain.site import Site
from splitlint.domain.trace import Trace
from splitlint.guesses.steps import may_drop_terms, picks_nothing
from splitlint.rules.queries.overlap_gradients import forward_pass, losses_of
from splitlint.rules.queries.shared import once


@once
def picked_outputs(trace: Trace) -> set[Prediction]:
    """The predictions that a mask or a list of indices takes out of one for more rows, as `logits[test_mask]` does."""
    first: dict[int, Prediction] = {}
    picked = (each for each in trace.predictions if first.setdefault(each.at.time, each).rows != each.rows)
    return {each for each in picked if all(piece.sides and piece.sides[-1][0].kind == "part" for piece in each.rows)}


def is_given_their_labels(trace: Trace, step: Training, scored: Prediction) -> bool:
    """Whether the loss of a step takes in the very labels that are scored, and keeps a term for each."""
    forward = forward_pass(trace, step)
    if forward is None or forward.truth is None or scored.truth is None:
        return False
    is_whole = any(_takes_all_outputs(step.at.site, loss.at.site) for loss in losses_of(trace, step))
    are_theirs = within(scored.truth.rows, forward.truth.rows) and _are_one_column(scored.truth, forward.truth)
    return are_theirs and (is_whole or step.inputs.rows == scored.rows)


def _takes_all_outputs(forward: Site, loss: Site) -> bool:
    """An index into a graph that is not known may pass for a key, so the code up to the loss must have none."""
    text = loss.document.text
    is_in_sight = loss.document is forward.document and forward.start < loss.end
    return is_in_sight and picks_nothing(text[min(forward.end, loss.start) : loss.end]) and not may_drop_terms(text)


def _are_one_column(a: Data, b: Data) -> bool:
    first, second = a.table.merged(), b.table.merged()
    return (first.equivalents, first.made, a.table.name) == (second.equivalents, second.made, b.table.name)
