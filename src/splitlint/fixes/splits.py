"""A statement that unpacks `train_test_split`, and the variables that hold its sides."""

from __future__ import annotations

from typing import NamedTuple

from splitlint.domain.values import Const
from splitlint.fixes.edit.tree import is_plain, name_of, named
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


def parts_of(model: Model, call: n.Call) -> list[Part]:
    require(is_split(model, call), "the rows are held out by train_test_split")
    match model.code.statement(call):
        case n.Assign(targets=[n.Sequence(items=targets)], value=value) if value is call:
            names = [name_of(target) for target in targets]
            if all(names) and len(names) == 2 * len(call.args):
                return [Part(*found) for found in zip(call.args, names[::2], names[1::2], strict=True)]
    raise Withheld("each side has a variable")


def has_shares_for_sizes(model: Model, call: n.Call) -> bool:
    """A size that is a number of rows may be too large once the split gets fewer."""
    sizes = (value for name, value in call.keywords if name in ("test_size", "train_size"))
    return all(isinstance(model.constant(size), float) for size in sizes)


def training_side(model: Model, split: n.Call, node: n.Expr) -> str:
    """The variable that holds the training rows of a value, which an earlier split was given just as it is now."""
    code = model.code
    statement, user = code.statement(split), code.statement(node)
    require(code.runs_before(statement, user.start), "the split comes first")
    for part, side in zip(parts_of(model, split), model.seen(split).parts[::2], strict=False):
        is_alike = is_same(model.seen(part.whole), model.seen(node)) or code.text(part.whole) == code.text(node)
        held = model.variables(user).get(part.train)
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
    require(is_counter or is_number, "the seed is a number")
