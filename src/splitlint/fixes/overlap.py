"""Train on, or split again, the training side of a split instead of the whole."""

from __future__ import annotations

from splitlint.findings import Fix, Leak
from splitlint.fixes.draft import Draft
from splitlint.fixes.kinds import kind_of
from splitlint.fixes.program import Program
from splitlint.fixes.splits import Split, is_same_value, places, split_at
from splitlint.fixes.tree import arguments, callee, holds, name_of, root, walk
from splitlint.fixes.withheld import present, require, shaped
from splitlint.syntax import nodes as n


def split_training_side(program: Program, leak: Leak) -> Fix:
    second = split_at(program, leak.place)
    draft, first = _narrowed(program, leak, second.call)
    require(not {part.test for part in first.parts} & second.names, "the splits hold out two different sets")
    return draft.finish(f"Split `{first.parts[0].train}` instead")


def fold_training_side(program: Program, leak: Leak) -> Fix:
    """A loop over folds of the whole data comes after the split."""
    draft, loop = Draft(program), shaped(program.statement(leak.place), n.For, "a loop runs over the folds")
    split = _earlier_split(program, leak, loop)
    parts = {name_of(part.whole): part for part in split.parts}
    rows = program.names(loop.target)
    for mention in program.mentions(loop.start, loop.end):
        if part := parts.get(mention.name):
            by_position = program.follows(mention, r"\.iloc\[") or kind_of(program, part.whole) == "array"
            require(by_position or holds(loop.iter, mention.start), "the folds take rows by position")
            changed = (program.writes(name, split.statement.end, loop.end - 1) for name in (mention.name, *part[1:]))
            require(not any(changed), "the data and its sides are as they were split")
            draft.replace(mention, part.train)
    picks = (node for node in walk(loop) if isinstance(node, n.Subscript) and program.names(node.index) & rows)
    require(draft.patches and all(name_of(root(node)) in parts for node in picks), "only split data is cut into folds")
    return draft.finish(f"Cut `{split.parts[0].train}` into folds instead")


def _earlier_split(program: Program, leak: Leak, statement: n.Stmt) -> Split:
    earlier = (place for place in places(leak, "split") if place.end <= statement.start)
    split = split_at(program, present(next(earlier, None), "the split comes first"))
    require(program.runs_before(split.statement, statement.start), "the split comes first")
    return split


def _narrowed(program: Program, leak: Leak, call: n.Call) -> tuple[Draft, Split]:
    """Give a call the training side of the earlier split for each of its inputs."""
    statement, draft = program.statement(call), Draft(program)
    split = _earlier_split(program, leak, statement)
    by_row = [*call.args, *(v for name, v in call.keywords if name in ("X", "x", "y", "stratify", "sample_weight"))]
    for node in arguments(call):
        if node not in by_row or isinstance(node, n.Constant):
            continue
        inputs = (part for part in split.parts if is_same_value(program, node, part.whole))
        sides = (part for part in split.parts if name_of(node) == part.test and callee(call) == "fit")
        part = present(next(inputs, None) or next(sides, None), "each input was split")
        changed = [program.writes(name, split.statement.end, statement.start) for name in (part.train, part.test)]
        require(not any(changed), "the sides are as they were split")
        draft.replace(node, part.train)
    return draft, split
