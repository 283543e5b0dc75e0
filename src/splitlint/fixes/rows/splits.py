"""A statement that unpacks `train_test_split`, and the variables that hold its sides."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from splitlint.domain.events import Split
from splitlint.domain.values import Const
from splitlint.fixes.edit.code import WORD
from splitlint.fixes.edit.draft import Draft, atom
from splitlint.fixes.edit.imports import imported
from splitlint.fixes.edit.tree import is_plain, literal, name_of, named, names_in, root
from splitlint.fixes.model import Model, is_same
from splitlint.fixes.withheld import Withheld, require
from splitlint.syntax import nodes as n

MODEL_SELECTION = "sklearn.model_selection"


class Part(NamedTuple):
    """One array of a split, with the names of its two sides."""

    whole: n.Expr
    train: str
    test: str


def is_split(model: Model, call: n.Call) -> bool:
    """Whether this is scikit-learn's `train_test_split`, with every argument in sight."""
    callee = model.callee(call)
    return callee.library == "sklearn" and callee.name.endswith("train_test_split") and is_plain(call)


def spelled_function(model: Model, draft: Draft, split: n.Call, statement: n.Stmt) -> str:
    """How to spell the function of a split before a statement, which may stand above its import."""
    is_in_reach = name_of(root(split.func)) in model.variables(statement)
    return (
        model.code.text(split.func) if is_in_reach else imported(draft, MODEL_SELECTION, "train_test_split", statement)
    )


def parts_of(model: Model, call: n.Call) -> list[Part]:
    require(is_split(model, call), "the rows are held out by train_test_split")
    match model.code.statement(call):
        case n.Assign(targets=[n.Sequence(items=targets)], value=value) if value is call:
            names = [name_of(target) for target in targets]
            if all(names) and len(names) == 2 * len(call.args):
                return [Part(*found) for found in zip(call.args, names[::2], names[1::2], strict=True)]
    raise Withheld("each side has a variable")


def replace_split(
    model: Model, draft: Draft, call: n.Call, first: list[str], sides: Callable[[n.Expr, str], tuple[str, str]]
) -> None:
    """Write the lines `first` in place of a split, and then one for each input. `sides` gets the input and its text."""
    parts, statement = parts_of(model, call), model.code.statement(call)
    lines = []
    for at, (whole, train, test) in enumerate(parts):
        taken = sides(whole, atom(model.code, whole))
        require(model.is_repeatable(whole), "the inputs can be written twice")
        lines.append(f"{train}, {test} = {', '.join(taken)}")
        later = (word for part in parts[at + 1 :] for text in sides(part.whole, "") for word in WORD.findall(text))
        read = {*later, *(name.id for part in parts[at + 1 :] for name in names_in(part.whole))}
        require(read.isdisjoint((train, test)), "the sides do not replace a later input")
    draft.replace_statement(statement, [*first, lines[0] + draft.remark(statement), *lines[1:]])


def twins_of(model: Model, call: n.Call) -> list[Split]:
    """The other calls that divide the same rows in the same way. Code may pair their sides with those of this one."""
    cuts = {split.cut for split in model.trace.splits if model.node_at(split.at.site) is call}
    return [split for split in model.trace.splits if split.cut in cuts and model.node_at(split.at.site) is not call]


def has_shares_for_sizes(model: Model, call: n.Call) -> bool:
    """A size that is a number of rows may be too large once the split gets fewer."""
    sizes = (value for name, value in call.keywords if name in ("test_size", "train_size"))
    return all(isinstance(model.constant(size), float) for size in sizes)


def training_side(model: Model, split: n.Call, node: n.Expr, step: n.Stmt) -> str:
    """The variable with the training rows of a value that a `step` learns from, and that was split just as it is."""
    code = model.code
    statement, user = code.statement(split), code.statement(node)
    require(code.runs_before(statement, user.start), "the split comes first")
    for part, side in zip(parts_of(model, split), model.seen(split).parts[::2], strict=False):
        is_alike = is_same(model.seen(part.whole), model.seen(node)) or code.text(part.whole) == code.text(node)
        held = model.variables(step).get(part.train)
        if is_alike and held and is_same(held, side) and model.is_unchanged(node, statement):
            require(not code.changes(named(part.train, node), statement.end - 1), "the side is as it was split")
            return part.train
    raise Withheld("the value was split, and its training side is still there")


def require_plain_seed(model: Model, seed: n.Expr) -> None:
    """A generator would give the second call another draw, and so would a seed that may be `None`."""
    is_counter = isinstance(seed, n.Name) and any(
        isinstance(loop, n.For) and name_of(loop.target) == seed.id and model.code.text(loop.iter).startswith("range(")
        for loop in model.code.loops_at(seed.start)
    )
    is_number = all(isinstance(seen.value, Const) and isinstance(seen.value.value, int) for seen in model.every(seed))
    function = model.code.function_at(seed.start)
    defaults = (param.default for param in (function.params if function else ()) if param.name == name_of(seed))
    require((is_counter or is_number) and None not in map(literal, defaults), "the seed is a number")
