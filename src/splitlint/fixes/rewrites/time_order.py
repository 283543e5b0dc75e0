"""What shows that the rows of a split already run from past to future, so that a split may keep their order."""

from __future__ import annotations

import re

from splitlint.domain.data import Data
from splitlint.domain.events import Split
from splitlint.domain.objects import View
from splitlint.domain.rows import disjoint
from splitlint.domain.site import Site
from splitlint.domain.taints import Future, Lagged, pick
from splitlint.fixes.edit.draft import Draft
from splitlint.fixes.edit.tree import argument, callee, literal, receiver
from splitlint.fixes.model import Model
from splitlint.fixes.rows.selections import revisions
from splitlint.fixes.withheld import present, require
from splitlint.syntax import nodes as n

_PARSES_DATES = {"to_datetime", "dt", "parse_dates", "DatetimeIndex", "strptime"}
_MOVING_ROLES = ("sorts", "shuffles", "samples")


def parses_dates(model: Model) -> bool:
    return not _PARSES_DATES.isdisjoint(model.code.words)


def require_sorted(model: Model, split: Split, call: n.Call) -> None:
    """The trace takes sorted rows to stay in order unless it knows better. A fix needs nothing to have moved them."""
    order = present(next((data.state.time for data in split.inputs if data.state.time), None), "the rows are sorted")
    is_text = order.column and re.search(rf"""{re.escape(order.column)}['"\]]* ?=.*strftime""", model.code.original)
    require(not is_text, "the dates are not sorted as text")
    _require_unmoved(model, split, order.site, call)


def require_shifted_forward(model: Model, split: Split, call: n.Call) -> None:
    """Code without dates says which way its rows run: the inputs are shifted from above, or the labels from below."""
    *inputs, labels = split.inputs
    require(inputs and not parses_dates(model), "the rows have no date")
    require(all(not data.state.time and not data.state.shuffle for data in split.inputs), "the rows are as they came")
    lags = [lag for data in split.inputs for lag in pick(data.taints, Lagged)]
    shifts = [lag.site for lag in lags if callee(model.node_at(lag.site)) == "shift"]
    require(shifts and not any(lag.keys for lag in lags), "the rows are shifted as one series")
    ahead = {future.site for future in pick(labels.taints, Future)}
    is_label_ahead = all(lag.site in ahead for lag in pick(labels.taints, Lagged))
    require(is_label_ahead and not any(pick(data.taints, Future) for data in inputs), "only the labels look ahead")
    _require_unmoved(model, split, min(shifts, key=lambda site: site.start), call)


def require_no_lag_before_sort(model: Model, split: Split) -> None:
    """If the rows need a sort, then a lag or a window that ran without one may have read the future."""
    data = split.inputs[0]
    sort = data.state.time.site if data.state.time else None
    is_sorted = sort is not None and callee(model.node_at(sort)).startswith("sort")
    lags = (lag.site for lag in pick(data.taints, Lagged))
    are_sorted = (sort and is_sorted and model.is_here(lag) and sort.end <= lag.end for lag in lags)
    require(all(are_sorted), "no input is a lag of unsorted rows")


def follow_ordered_split(model: Model, draft: Draft, folds: Split) -> bool:
    """Take over the fix of a split whose training side the folds get, if that fix puts the side in order of time."""
    for call, revision in revisions(model).items():
        side = model.seen(call).parts[0].value
        is_its_side = isinstance(side, Data) and side.state.alignment == folds.inputs[0].state.alignment
        if is_its_side and revision.options.get("shuffle") == "False":
            draft.patches += revision.patches
            return True
    return False


def _require_unmoved(model: Model, split: Split, since: Site, call: n.Call) -> None:
    code = model.code
    require(model.is_here(since) and since.start < call.start, "the order is shown above the split")
    for node in model.reached(n.Expr):
        is_in_helper = code.function_at(node.start) not in (None, code.function_at(call.start))
        if (since.end <= node.start < call.end or (is_in_helper and node.end != since.end)) and _may_move_rows(
            model, node, split
        ):
            moved = model.value(node, Data) or model.value(receiver(node), Data)
            require(moved is None or disjoint(moved.rows, split.inputs[0].rows), "nothing moves the ordered rows")


def _may_move_rows(model: Model, node: n.Expr, split: Split) -> bool:
    """Of sorted rows, the trace itself knows when a sort, a shuffle or a reversal ends their order."""
    is_sorted, role = any(data.state.time for data in split.inputs), model.callee(node).role
    if isinstance(node, n.Subscript):
        index = model.value(node.index, Data)
        is_reversed = not is_sorted and "::-" in model.code.text(node.index).replace(" ", "")
        is_listed = index is not None and index.content == "positions"
        return is_reversed or is_listed or callee(node.index) in ("argsort", "sorted")
    if isinstance(node, n.Call) and role == "merges":
        keeps_order = model.constant(argument(node, None, "how")) in (..., "left", "inner")
        return not keeps_order or argument(node, None, "sort") is not None
    if isinstance(node, n.Call) and not is_sorted and role in (*_MOVING_ROLES, "stacks"):
        return role != "stacks" or literal(argument(node, None, "axis")) not in (1, "columns")
    if isinstance(node, n.Call) and not is_sorted and not role and not model.code.defines(callee(node)):
        return model.value(node, Data) is not None
    is_by_group = callee(node) == "apply" and model.value(receiver(node), View) is not None
    return is_by_group or callee(node) in ("reindex", "take", "flip", "flipud", "reversed", "nlargest", "nsmallest")
