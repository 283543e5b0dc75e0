"""Code that takes, from a step's data, the rows that later code keeps for training."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import takewhile

from splitlint.domain.taints import Influence, pick
from splitlint.fixes.edit.code import WORD
from splitlint.fixes.edit.draft import Draft, atom, keyword_patch
from splitlint.fixes.edit.tree import argument, holds, literal, name_of, named, names_in, root
from splitlint.fixes.model import Model
from splitlint.fixes.rows.earlier import TrainingRows, make_way_for_draw, size_at, spelled_at
from splitlint.fixes.rows.replay import replaying
from splitlint.fixes.rows.selections import Revision, Selection, revisions
from splitlint.fixes.rows.splits import replace_split, require_plain_seed, spelled_function
from splitlint.fixes.withheld import Withheld, present, require
from splitlint.syntax import nodes as n

COMMENT = "# The same rows that train_test_split keeps for training."
_REPLAY_COMMENT = "# The positions of the rows that the code below keeps for training."


def spell(model: Model, draft: Draft, path: list[Selection], data: n.Expr, step: n.Stmt) -> TrainingRows:
    """The training rows of `data` in the statement `step`. A split is repeated on row numbers, above the step."""
    for_pandas = for_others = ""
    before = [] if _needs_replay(path) else _before_first_split(path)
    for kind, node, _ in before:
        if kind == "head":
            size = size_at(model, model.alignment(data), step, data, TrainingRows(for_pandas, for_others, False))
            text = f": int({size} * (1 - {atom(model.code, node, spelled_at(model, draft, node, step))}))"
        elif kind == "mask":
            require(model.container(node) != "unknown", "the mask fits the data")
            text = _mask_for(model, node, spelled_at(model, draft, node, step), data)
        else:
            text = spelled_at(model, draft, node, step)
        for_pandas += f"[{text}]" if kind == "mask" else f".iloc[{text}]"
        for_others += f"[{text}]"
    if before == path:
        return TrainingRows(for_pandas, for_others, any(found.kind in ("mask", "positions") for found in path))
    rows = _positions(model, draft, path, data, step)
    if _keep_positions(before):
        for_pandas = for_others = ""
    return TrainingRows(f"{for_pandas}.iloc[{rows}]", f"{for_others}[{rows}]", True)


def _keep_positions(selections: list[Selection]) -> bool:
    """Whether only the first rows are taken, which have the same positions in the whole."""
    return all(isinstance(node, n.Slice) and node.lower is None for _, node, _ in selections)


def positions_in_whole(model: Model, draft: Draft, path: list[Selection], data: n.Expr, step: n.Stmt) -> str:
    """A variable that picks the training rows from `data` with no other subscript, so that a function can take it."""
    before = _before_first_split(path)
    require(before == path or _needs_replay(path) or _keep_positions(before), "the split counts the rows of the step")
    return _positions(model, draft, path, data, step)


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
    """A variable with the positions of the training rows among those that are split. Steps share it."""
    code, key = model.code, (_positions, model.alignment(data), *(found.node for found in path))
    known: list[tuple[n.Stmt, str, Draft]] = model.once(key, list)
    for anchor, name, own in known:
        is_in_reach = anchor in code.around(step.start) or code.runs_before(anchor, step.start)
        if is_in_reach and code.function_at(anchor.start) is code.function_at(step.start):
            draft.include(own)
            return name
    failure = Withheld("the split can be repeated above the step")
    for anchor in (*_earlier_steps(model, path, step), *_anchors(model, step, path[-1].node)):
        own = model.draft()
        try:
            with own.names.on_trial("train_rows", (anchor, *(found.node for found in path))) as wanted:
                name = _define_positions(model, own, path, data, anchor, wanted)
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


def _define_positions(
    model: Model, draft: Draft, path: list[Selection], data: n.Expr, anchor: n.Stmt, name: str
) -> str:
    before = _before_first_split(path)
    splits = [found.node for found in path[len(before) :] if found.kind == "split" and isinstance(found.node, n.Call)]
    require(len(before) + len(splits) == len(path), "only splits follow a split")
    require(not any(argument(call, None, "stratify") for call in splits[1:]), "only the first split is stratified")
    lines = [COMMENT]

    def split_lines(numbers: str) -> list[str]:
        inputs = zip(splits, [numbers, *[name] * len(splits)], strict=False)
        return [f"{name} = {repeated_split(model, draft, call, [given], anchor)}[0]" for call, given in inputs]

    order = revisions(model).get(splits[0], Revision((), {})).order if splits else None
    if order is not None:
        require(len(path) == 1, "only the split follows")
        lines += split_lines(order(anchor))
    elif _needs_replay(path):
        with replaying(model, draft, before, data, anchor) as (table, replayed):
            last = split_lines(f"{table}.index") or [f"{name}{replayed.pop().removeprefix(table)}.index"]
            lines = [_REPLAY_COMMENT, *replayed, *last]
    else:
        taken = spell(model, draft, before, data, anchor) if before else None
        numbers = f"range({size_at(model, model.alignment(data), anchor, data, taken)})"
        if not splits:  # a function is to get the rows
            require(all(found.kind == "slice" for found in path), "the function needs only row numbers")
            whole = f"range({size_at(model, model.alignment(data), anchor, data)})"
            lines = [_REPLAY_COMMENT, f"{name} = {whole}{present(taken, 'rows are picked').for_others}"]
        elif len(path) == 1 and not _is_repeatable(model, splits[0]):
            return _draw_once(model, draft, splits[0], numbers, anchor, name)
        elif len(path) == 1 and (earlier := _defined_already(model, draft, splits[0], data, anchor)):
            return earlier
        lines += split_lines(numbers)
    draft.insert_above(anchor, lines)
    return name


def _draw_once(model: Model, draft: Draft, split: n.Call, numbers: str, anchor: n.Stmt, train_rows: str) -> str:
    """Split the row `numbers` above the anchor, and take the sides by position where the split was.

    Nothing else draws in between, so the split and every later draw come out as before.
    """
    code, statement = model.code, model.code.statement(split)
    require(code.are_beside(anchor, statement) and anchor.start < statement.start, "the split is beside the step")
    require(name_of(root(split.func)) in model.variables(anchor), "the split is imported before the step")
    make_way_for_draw(model, draft, anchor, statement)
    options = (f", {name}={spelled_at(model, draft, value, anchor, moves=True)}" for name, value in split.keywords)
    test_rows = draft.names.fresh("test_rows", train_rows)
    draft.insert_above(anchor, [f"{train_rows}, {test_rows} = {code.text(split.func)}({numbers}{''.join(options)})"])

    def sides(node: n.Expr, text: str) -> tuple[str, str]:
        return model.taken(node, text, train_rows), model.taken(node, text, test_rows)

    replace_split(model, draft, split, [], sides)
    return train_rows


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
    guards = (found for found in model.code.around(split.start) if isinstance(found, n.Try) and found.handlers)
    require(all(holds(found, statement.start) for found in guards), "the code does not expect the split to fail")
    name = spelled_function(model, draft, split, statement)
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
    shuffle = given.get("shuffle")
    is_in_order = shuffle == "False" or (isinstance(shuffle, n.Expr) and model.constant(shuffle) is False)
    if not is_in_order and (seed := seed_for(model, split)):
        add_seed(model, draft, split)
        given["random_state"] = seed
    return given


def seed_for(model: Model, call: n.Call) -> str | None:
    """The seed that a split without one may get. Under a global seed, that would change every later draw."""
    seed = argument(call, None, "random_state")
    if seed is not None and model.constant(seed) is not None:
        require_plain_seed(model, seed)
        return None
    require(seed is None or literal(seed) is None, "the seed is not passed in")
    require(model.code.runs_once(call), "the split is not meant to differ each time")
    own = [split for split in model.trace.splits if model.is_here(split.at.site) and split.at.site.end == call.end]
    require(not any(split.seeded for split in own), "no later draw depends on the split's")
    return "0"


def add_seed(model: Model, draft: Draft, call: n.Call) -> None:
    seed = present(seed_for(model, call), "the split has no seed")
    draft.patches.append(keyword_patch(model.code, call, {"random_state": seed}))
