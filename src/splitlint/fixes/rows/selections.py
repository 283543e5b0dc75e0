"""The selections that link a step's data to the training rows: a split, a slice, a mask, or a table's method.

Each applies to one alignment, so it can be repeated on any value that has it.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import Literal, NamedTuple, cast

from splitlint.domain.data import Data
from splitlint.domain.objects import View
from splitlint.domain.repairs import LearnFromTraining
from splitlint.domain.rows import cuts_of, narrow, overlaps, within
from splitlint.domain.values import Unknown
from splitlint.fixes.edit.draft import Patch
from splitlint.fixes.edit.tree import argument, assigned, callee, in_place, literal, receiver
from splitlint.fixes.model import Model
from splitlint.fixes.rows.splits import is_split
from splitlint.syntax import nodes as n
from splitlint.syntax.walking import children

_COUNTING = ("len", "int", "round", "ceil", "floor")
_ROW_METHODS = ("sort_values", "dropna", "drop_duplicates", "sample", "query")


class Selection(NamedTuple):
    """Code that picks or orders rows.

    `node` is the index, the call of the split or the method, or the share that a fit takes off the `head`.
    """

    kind: Literal["split", "slice", "mask", "positions", "head", "method"]
    node: n.Expr
    kept: Data


class Revision(NamedTuple):
    """How the fix of a more serious leak changes a split. A fix that repeats the split includes these patches.

    `options` replace or remove keyword arguments, and `data` is the split's new first input. If the split now
    sorts its inputs, `order` gives code for their positions in that order, to stand before a statement.
    """

    patches: tuple[Patch, ...]
    options: Mapping[str, n.Expr | str | None]
    data: n.Expr | None = None
    order: Callable[[n.Stmt], str] | None = None


def revisions(model: Model) -> dict[n.Expr, Revision]:
    return model.once(revisions, dict)


def path_from(model: Model, data: Data, repair: LearnFromTraining) -> list[Selection]:
    """The selections that lead from some data to rows without the held-out ones, or none if there is no such way."""
    return _onward(model, data, repair, set()) or []


def _onward(model: Model, data: Data, repair: LearnFromTraining, visited: set[Hashable]) -> list[Selection] | None:
    visited.add(data.state.alignment)
    is_done = not overlaps(data.rows, repair.held)
    is_sliced = not any(cut.declared for cut in cuts_of(data.rows))
    for found in _selections_of(model, data.state.alignment):
        narrows = not within(data.rows, found.kept.rows)
        validates = is_sliced and found.kind in ("slice", "head") and _is_for_training(model, found)
        goes_on = found.kind == "split" or validates
        is_useful = (narrows and goes_on) if is_done else (narrows or found.kind in ("method", "positions"))
        if is_useful and within(repair.trained, found.kept.rows) and found.kept.state.alignment not in visited:
            rest = _onward(model, found.kept, repair, visited)
            if rest is not None:
                return [found, *rest]
    return [] if is_done else None


def _is_for_training(model: Model, selection: Selection) -> bool:
    return selection.kind == "head" or model.trace.role(selection.kept.rows) == "train"


def _selections_of(model: Model, alignment: Hashable) -> Iterator[Selection]:
    for call, revision in revisions(model).items():
        if revision.data and model.alignment(revision.data) == alignment:
            yield Selection("split", call, cast("Data", model.seen(call).parts[0].value))
    yield from model.once((_selections, model.calls), lambda: _selections(model)).get(alignment, ())


def _selections(model: Model) -> dict[Hashable, list[Selection]]:
    found: dict[Hashable, list[Selection]] = {}
    for call in model.calls_to("splits"):
        sides = model.seen(call).parts if is_split(model, call) and _position_variable(model, call) is None else ()
        for node, side in zip(call.args, sides[::2], strict=False):
            if (whole := model.value(node, Data)) and isinstance(side.value, Data):
                found.setdefault(whole.state.alignment, []).append(Selection("split", call, side.value))
    for node in model.reached(n.Subscript):
        if isinstance(node, n.Subscript) and (kept := model.value(node, Data)):
            view = model.value(node.value, View)
            whole = view.data if view else model.value(node.value, Data)
            if whole and (selection := _subscript(model, node, view.kind if view else "", kept)):
                found.setdefault(whole.state.alignment, []).append(selection)
    for node in reversed([*model.reached(n.Call)]):  # of two alike, the later is likelier to follow the step
        whole = model.value(receiver(node), Data) if callee(node) in _ROW_METHODS else None
        if whole and isinstance(node, n.Call) and (kept := _result_of(model, node)):
            found.setdefault(whole.state.alignment, []).append(Selection("method", node, kept))
    for split in model.trace.splits:
        fit = model.node_at(split.at.site) if split.inner and split.cut.kind == "position" else None
        if isinstance(fit, n.Call) and (share := argument(fit, None, "validation_split")):
            state = split.inputs[0].state
            kept = split.inputs[0].with_state(state._replace(rows=narrow(state.rows, [(split.cut, 0)])))
            found.setdefault(state.alignment, []).append(Selection("head", share, kept))
    return found


def _result_of(model: Model, call: n.Call) -> Data | None:
    """What a table's method gives. If it works in place, that is the table at its next use."""
    table = receiver(call)
    if table is None or not in_place(call) or len(model.every(call)) != 1:
        return model.value(call, Data)
    uses = model.uses_of(model.seen(table).original)
    after = next((seen.value for _, seen in uses if seen.time > model.seen(call).time), None)
    return after if isinstance(after, Data) else None


def _subscript(model: Model, node: n.Subscript, accessor: str, kept: Data) -> Selection | None:
    is_pair = isinstance(node.index, n.Sequence) and node.index.kind == "tuple" and node.index.items
    rows = node.index.items[0] if is_pair and isinstance(node.index, n.Sequence) else node.index
    if isinstance(rows, n.Slice):
        is_by_position = accessor == "iloc" or (not accessor and all(_is_count(model, end) for end in ends_of(rows)))
        return Selection("slice", rows, kept) if is_by_position and rows.step is None else None
    mask = model.value(rows, Data)
    if mask and mask.sides:
        return Selection("mask", rows, kept) if accessor in ("", "loc") else None
    is_by_position = accessor == "iloc" or (not accessor and model.container(node.value) == "array")
    return Selection("positions", rows, kept) if mask and is_by_position else None


def ends_of(rows: n.Expr) -> list[n.Expr]:
    return [end for end in children(rows) if isinstance(end, n.Expr)]


def _is_count(model: Model, end: n.Expr) -> bool:
    """Whether the end of a slice is a number. A table can also be sliced at a date."""
    if isinstance(made := model.code.value(end), n.BinOp | n.UnaryOp):
        return all(_is_count(model, operand) for operand in ends_of(made))
    is_size = (number := model.value(end, Unknown)) is not None and number.size is not None
    return is_size or callee(made) in _COUNTING or isinstance(model.constant(end), int | float)


def _position_variable(model: Model, call: n.Call) -> str | None:
    """The `rows` of `rows = train_test_split(range(...))[0]`, which an earlier fix wrote."""
    match assigned(model.code.statement(call)):
        case [(n.Name(id=name), n.Subscript(value=value, index=index))] if value is call and literal(index) == 0:
            return name if model.code.text(call.args[0]).startswith("range(") else None
    return None
