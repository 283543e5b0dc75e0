"""Code that takes, from a step's data, the rows that later code keeps for training."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple, cast

from splitlint.domain.recording import ContainerType
from splitlint.domain.taints import Influence, pick
from splitlint.fixes.earlier import size_at, spelled_at
from splitlint.fixes.edit.code import WORD
from splitlint.fixes.edit.draft import Draft, keyword_patch, patch, rewritten
from splitlint.fixes.edit.imports import imported
from splitlint.fixes.edit.tree import (
    argument,
    holds,
    literal,
    name_of,
    named,
    names_in,
    root,
)
from splitlint.fixes.model import Model
from splitlint.fixes.replay import replaying
from splitlint.fixes.selections import Revision, Selection, ends_of, revisions
from splitlint.fixes.single_draw import draw_once
from splitlint.fixes.splits import MODEL_SELECTION, require_plain_seed
from splitlint.fixes.withheld import Withheld, require
from splitlint.syntax import nodes as n

_SPLIT = "train_test_split"
COMMENT = f"# The same rows that {_SPLIT} keeps for training."
_REPLAY_COMMENT = "# The positions of the rows that the code below keeps for training."


class TrainingRows(NamedTuple):
    """The subscripts that lead to the training rows, as they are written for pandas and for any other type."""

    for_pandas: str
    for_others: str
    needs_type: bool  # positions, unlike a slice, mean something else to a table than to an array

    def suffix(self, container: ContainerType) -> str:
        require(container != "unknown" or not self.needs_type, "the type of the data is known")
        return self.for_pandas if container == "pandas" else self.for_others


def spell(model: Model, draft: Draft, path: list[Selection], data: n.Expr, step: n.Stmt) -> TrainingRows:
    """The training rows of `data` in the statement `step`. A split is repeated on row numbers, above the step."""
    for_pandas = for_others = ""
    before = [] if _needs_replay(path) else _before_first_split(path)
    for kind, node, _ in before:
        if kind == "slice":
            text = rewritten(
                model.code, node, (patch(end, spelled_at(model, draft, end, step)) for end in ends_of(node))
            )
        else:
            require(model.container(node) != "unknown", "the mask fits the data")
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


def _needs_replay(path: list[Selection]) -> bool:
    """Whether subscripts on the step's own data cannot express the path."""
    return any(found.kind == "method" for found in path) or any(found.kind == "mask" for found in path[1:])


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
    for anchor in (*_earlier_steps(model, path, step), *_anchors(model, step, path[-1].node)):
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


def _earlier_steps(model: Model, path: list[Selection], step: n.Stmt) -> list[n.Stmt]:
    """A split that cannot be repeated moves up only once, so it goes above the other steps that may need it."""
    split = path[0].node
    if [found.kind for found in path] != ["split"] or not isinstance(split, n.Call) or _is_repeatable(model, split):
        return []
    code, sites = model.code, (found.learning.site for found in pick(path[0].kept.taints, Influence))
    steps = {code.beside(code.statement(split), site.start) for site in sites if model.is_here(site)}
    return sorted((found for found in steps if found and found.start < step.start), key=lambda found: found.start)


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
    name, lines = draft.names.fresh("train_rows", (anchor, *(found.node for found in path))), [COMMENT]

    def split_lines(numbers: str) -> list[str]:
        inputs = zip(splits, [numbers, *[name] * len(splits)], strict=False)
        return [f"{name} = {repeated_split(model, draft, call, [given], anchor)}[0]" for call, given in inputs]

    if _needs_replay(path):
        with replaying(model, draft, before, data, anchor) as (table, replayed):
            last = split_lines(f"{table}.index") or [f"{name}{replayed.pop().removeprefix(table)}.index"]
            lines = [_REPLAY_COMMENT, *replayed, *last]
    else:
        taken = spell(model, draft, before, data, anchor).for_others if before else ""
        numbers = f"range({size_at(model, model.alignment(data), anchor, data, taken)})"
        if len(path) == 1 and not _is_repeatable(model, splits[0]):
            return draw_once(model, draft, splits[0], numbers, anchor, name)
        if len(path) == 1 and (earlier := _defined_already(model, draft, splits[0], data, anchor)):
            return earlier
        lines += split_lines(numbers)
    draft.insert_above(anchor, lines)
    return name


def _is_repeatable(model: Model, split: n.Call) -> bool:
    try:
        _seeded_options(model, model.draft(), split)
    except Withheld:
        return False
    return True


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
    """The keyword arguments of a split as they can be written before a statement."""
    given = _seeded_options(model, draft, split)
    texts = (spelled_at(model, draft, v, statement) if isinstance(v, n.Expr) else v for v in given.values())
    return "".join(f", {name}={text}" for name, text in zip(given, texts, strict=True) if text is not None)


def _seeded_options(model: Model, draft: Draft, split: n.Call) -> dict[str, n.Expr | str | None]:
    """The keyword arguments with which a split can be repeated. It gets a seed if it has none."""
    revision = revisions(model).get(split, Revision((), {}))
    draft.patches += revision.patches
    given: dict[str, n.Expr | str | None] = {str(name): value for name, value in split.keywords}
    given |= revision.options
    shuffle, seed = given.get("shuffle"), given.get("random_state")
    if shuffle != "False" and not (isinstance(shuffle, n.Expr) and model.constant(shuffle) is False):
        if isinstance(seed, n.Expr) and model.constant(seed) is not None:
            require_plain_seed(model, seed)
        else:
            add_seed(model, draft, split)
            given["random_state"] = "0"
    return given


def add_seed(model: Model, draft: Draft, call: n.Call) -> None:
    """Seed a split that is made once. Under a global seed, that would change every later draw."""
    seed = argument(call, None, "random_state")
    require(seed is None or literal(seed) is None, "the seed is not passed in")
    require(model.code.runs_once(call), "the split is not meant to differ each time")
    own = [split for split in model.trace.splits if model.is_here(split.at.site) and split.at.site.end == call.end]
    require(not any(split.seeded for split in own), "no later draw depends on the split's")
    draft.patches.append(keyword_patch(model.code, call, {"random_state": "0"}))
