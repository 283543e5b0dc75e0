"""Code that takes, from a step's data, the rows that later code keeps for training.

The trace links the data to the training rows by selections: a split, a slice, or a mask. Each applies to one
alignment, so it can be repeated on any value that has it.
"""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator, Mapping
from itertools import takewhile
from typing import Literal, NamedTuple, cast

from splitlint.domain.data import Data
from splitlint.domain.objects import View
from splitlint.domain.recording import ContainerType
from splitlint.domain.repairs import LearnFromTraining
from splitlint.domain.rows import overlaps, within
from splitlint.domain.values import Const, Unknown
from splitlint.fixes.earlier import size_at, spelled_at
from splitlint.fixes.edit.code import WORD
from splitlint.fixes.edit.draft import Draft, Patch, keyword_patch, patch, rewritten
from splitlint.fixes.edit.imports import imported
from splitlint.fixes.edit.tree import (
    argument,
    assigned,
    callee,
    children,
    holds,
    literal,
    name_of,
    named,
    names_in,
    root,
)
from splitlint.fixes.model import Model
from splitlint.fixes.splits import MODEL_SELECTION, is_split
from splitlint.fixes.withheld import Withheld, require
from splitlint.syntax import nodes as n

_COUNTING = ("len", "int", "round", "ceil", "floor")
_SPLIT = "train_test_split"
COMMENT = f"# The same rows that {_SPLIT} keeps for training."


class Selection(NamedTuple):
    """Code that keeps some rows. `node` is the split's call, the slice, or the mask."""

    kind: Literal["split", "slice", "mask"]
    node: n.Expr
    kept: Data


class Revision(NamedTuple):
    """How the fix of a more serious leak changes a split. A fix that repeats the split includes these patches.

    `options` replace or remove keyword arguments, and `data` is the split's new first input.
    """

    patches: tuple[Patch, ...]
    options: Mapping[str, n.Expr | str | None]
    data: n.Expr | None = None


class TrainingRows(NamedTuple):
    """The subscripts that lead to the training rows, as they are written for pandas and for any other type."""

    for_pandas: str
    for_others: str
    needs_type: bool  # positions, unlike a slice, mean something else to a table than to an array

    def suffix(self, container: ContainerType) -> str:
        require(container != "unknown" or not self.needs_type, "the type of the data is known")
        return self.for_pandas if container == "pandas" else self.for_others


def revisions(model: Model) -> dict[n.Expr, Revision]:
    return cast("dict[n.Expr, Revision]", model.shared.setdefault(revisions, {}))


def path_from(model: Model, data: Data, repair: LearnFromTraining) -> list[Selection]:
    """The selections that lead from some data to rows without the held-out ones, or none if there is no such way."""
    path: list[Selection] = []
    while True:
        is_done = not overlaps(data.rows, repair.held)
        onward = (
            found
            for found in _selections_of(model, data.state.alignment)
            if within(repair.trained, found.kept.rows) and not within(data.rows, found.kept.rows)
            if found.kind == "split" or not is_done
        )
        if (selection := next(onward, None)) is None:
            return path if is_done else []
        path.append(selection)
        data = selection.kept


def _selections_of(model: Model, alignment: Hashable) -> Iterator[Selection]:
    for call, revision in revisions(model).items():
        if revision.data and model.alignment(revision.data) == alignment:
            yield Selection("split", call, cast("Data", model.seen(call).parts[0].value))
    key = (_selections, model.calls)
    if key not in model.shared:
        model.shared[key] = _selections(model)
    yield from cast("dict[Hashable, list[Selection]]", model.shared[key]).get(alignment, ())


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
    return found


def _subscript(model: Model, node: n.Subscript, accessor: str, kept: Data) -> Selection | None:
    is_pair = isinstance(node.index, n.Sequence) and node.index.kind == "tuple" and node.index.items
    rows = node.index.items[0] if is_pair and isinstance(node.index, n.Sequence) else node.index
    if isinstance(rows, n.Slice):
        is_by_position = accessor == "iloc" or (not accessor and all(_is_count(model, end) for end in _ends(rows)))
        return Selection("slice", rows, kept) if is_by_position and rows.step is None else None
    mask = model.value(rows, Data)
    return Selection("mask", rows, kept) if mask and mask.sides and accessor in ("", "loc") else None


def _ends(rows: n.Expr) -> list[n.Expr]:
    return [end for end in children(rows) if isinstance(end, n.Expr)]


def _is_count(model: Model, end: n.Expr) -> bool:
    """Whether the end of a slice is a number. A table can also be sliced at a date."""
    if isinstance(made := model.code.value(end), n.BinOp | n.UnaryOp):
        return all(_is_count(model, operand) for operand in _ends(made))
    is_size = (number := model.value(end, Unknown)) is not None and number.size is not None
    return is_size or callee(made) in _COUNTING or isinstance(model.constant(end), int | float)


def spell(model: Model, draft: Draft, path: list[Selection], data: n.Expr, step: n.Stmt) -> TrainingRows:
    """The training rows of `data` in the statement `step`. A split is repeated on row numbers, above the step."""
    for_pandas = for_others = ""
    before = _before_first_split(path)
    for kind, node, _ in before:
        if kind == "slice":
            text = rewritten(model.code, node, (patch(end, spelled_at(model, draft, end, step)) for end in _ends(node)))
        else:
            require(not for_pandas and model.container(node) != "unknown", "the mask fits the data")
            text = _mask_for(model, node, spelled_at(model, draft, node, step), data)
        for_pandas += f".iloc[{text}]" if kind == "slice" else f"[{text}]"
        for_others += f"[{text}]"
    if before == path:
        return TrainingRows(for_pandas, for_others, any(found.kind == "mask" for found in path))
    rows = _positions(model, draft, path, data, step)
    if all(isinstance(node, n.Slice) and node.lower is None for _, node, _ in before):
        for_pandas = for_others = ""  # the first rows have the same positions in the whole
    return TrainingRows(f"{for_pandas}.iloc[{rows}]", f"{for_others}[{rows}]", True)


def _mask_for(model: Model, mask: n.Expr, text: str, data: n.Expr) -> str:
    """A series picks rows by their index, so it only suits data from its own table."""
    has_same_index = name_of(root(data)) in WORD.findall(text) and model.container(data) == "pandas"
    return text if has_same_index or model.container(mask) == "array" else f"({text}).to_numpy()"


def _before_first_split(path: list[Selection]) -> list[Selection]:
    return list(takewhile(lambda selection: selection.kind != "split", path))


def _positions(model: Model, draft: Draft, path: list[Selection], data: n.Expr, step: n.Stmt) -> str:
    """A variable with the positions of the training rows. Steps that need the same one share it."""
    code, key = model.code, (_positions, model.alignment(data), *(found.node for found in path))
    known = cast("list[tuple[n.Stmt, str, Draft]]", model.shared.setdefault(key, []))
    for anchor, name, own in known:
        is_in_reach = anchor in code.around(step.start) or code.runs_before(anchor, step.start)
        if is_in_reach and code.function_at(anchor.start) is code.function_at(step.start):
            draft.include(own)
            return name
    failure = Withheld("the split can be repeated above the step")
    for anchor in _anchors(model, step, path[-1].node):
        own = model.draft()
        try:
            name = _define_positions(model, own, path, data, anchor)
        except Withheld as withheld:
            failure = withheld
            continue
        known.append((anchor, name, own))
        draft.include(own)
        return name
    raise failure


def _anchors(model: Model, step: n.Stmt, split: n.Expr) -> Iterator[n.Stmt]:
    """The statements above which the positions may be worked out, outermost first.

    None is inside a loop that the split is outside of, since each pass of that may have other rows.
    """
    code = model.code
    around = [found for found in code.around(step.start) if found is step or not holds(found, split.start)]
    for statement in reversed(around):
        if code.function_at(statement.start) is code.function_at(step.start):
            yield statement
            if isinstance(statement, n.For | n.While):
                return


def _define_positions(model: Model, draft: Draft, path: list[Selection], data: n.Expr, anchor: n.Stmt) -> str:
    before = _before_first_split(path)
    splits = [found.node for found in path[len(before) :] if found.kind == "split" and isinstance(found.node, n.Call)]
    require(len(before) + len(splits) == len(path), "only splits follow a split")
    require(not any(argument(call, None, "stratify") for call in splits[1:]), "only the first split is stratified")
    taken = spell(model, draft, before, data, anchor).for_others if before else ""
    numbers = f"range({size_at(model, model.alignment(data), anchor, data, taken)})"
    if len(path) == 1 and (earlier := _defined_already(model, draft, splits[0], data, anchor)):
        return earlier
    name, lines = draft.names.fresh("train_rows", (anchor, *splits)), [COMMENT]
    for call in splits:
        lines.append(f"{name} = {repeated_split(model, draft, call, [numbers], anchor)}[0]")
        numbers = name
    draft.insert_above(anchor, lines)
    return name


def _position_variable(model: Model, call: n.Call) -> str | None:
    """The `rows` of `rows = train_test_split(range(...))[0]`, which an earlier fix wrote."""
    match assigned(model.code.statement(call)):
        case [(n.Name(id=name), n.Subscript(value=value, index=index))] if value is call and literal(index) == 0:
            return name if model.code.text(call.args[0]).startswith("range(") else None
    return None


def _defined_already(model: Model, draft: Draft, split: n.Call, data: n.Expr, anchor: n.Stmt) -> str | None:
    """The variable that an earlier fix set to the same positions."""
    code, options = model.code, _options(model, draft, split, anchor)
    for name in (name for name in model.variables(anchor) if name.startswith("train_rows")):
        made = code.value(named(name, anchor))
        written = re.fullmatch(r"[\w.]+\(range\((?:len\((\w+)\)|(\w+)\.shape\[0\])\)(.*)\)\[0\]", code.text(made))
        sized = next((node for node in names_in(made) if written and node.id in written.group(1, 2)), None)
        if written and written[3] == options and sized and model.alignment(sized) == model.alignment(data):
            return name
    return None


def repeated_split(model: Model, draft: Draft, split: n.Call, inputs: list[str], statement: n.Stmt) -> str:
    """A call, to stand before a statement, that divides other inputs exactly as `split` divides its own."""
    is_in_reach = name_of(root(split.func)) in model.variables(statement)
    name = model.code.text(split.func) if is_in_reach else imported(draft, MODEL_SELECTION, _SPLIT, statement)
    return f"{name}({', '.join(inputs)}{_options(model, draft, split, statement)})"


def _options(model: Model, draft: Draft, split: n.Call, statement: n.Stmt) -> str:
    """The keyword arguments of a split as they can be written before a statement. It gets a seed if it has none."""
    revision = revisions(model).get(split, Revision((), {}))
    draft.patches += revision.patches
    given: dict[str, n.Expr | str | None] = {str(name): value for name, value in split.keywords}
    given |= revision.options
    shuffle, seed = given.get("shuffle"), given.get("random_state")
    if shuffle != "False" and not (isinstance(shuffle, n.Expr) and model.constant(shuffle) is False):
        if isinstance(seed, n.Expr) and model.constant(seed) is not None:
            _require_plain_seed(model, seed)
        else:
            add_seed(model, draft, split)
            given["random_state"] = "0"
    texts = (spelled_at(model, draft, v, statement) if isinstance(v, n.Expr) else v for v in given.values())
    return "".join(f", {name}={text}" for name, text in zip(given, texts, strict=True) if text is not None)


def _require_plain_seed(model: Model, seed: n.Expr) -> None:
    """A generator would give the second call another draw, and so would a seed that may be `None`."""
    is_counter = isinstance(seed, n.Name) and any(
        isinstance(loop, n.For) and name_of(loop.target) == seed.id and model.code.text(loop.iter).startswith("range(")
        for loop in model.code.loops_at(seed.start)
    )
    is_number = all(isinstance(seen.value, Const) and isinstance(seen.value.value, int) for seen in model.every(seed))
    require(is_counter or is_number, "the seed is a number")


def add_seed(model: Model, draft: Draft, call: n.Call) -> None:
    """Seed a split that is made once. Under a global seed, that would change every later draw."""
    seed = argument(call, None, "random_state")
    require(seed is None or literal(seed) is None, "the seed is not passed in")
    require(model.code.runs_once(call), "the split is not meant to differ each time")
    own = [split for split in model.trace.splits if model.is_here(split.at.site) and split.at.site.end == call.end]
    require(not any(split.seeded for split in own), "no later draw depends on the split's")
    draft.patches.append(keyword_patch(model.code, call, {"random_state": "0"}))
