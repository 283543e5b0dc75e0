"""Operators. Constants are folded, sizes and counters are followed, and data goes to the effects."""

from __future__ import annotations

import operator
import posixpath
from collections.abc import Callable
from typing import Any

from splitlint.domain.data import Data
from splitlint.domain.events import Score
from splitlint.domain.models import Estimator
from splitlint.domain.numbers import compute
from splitlint.domain.objects import Deferred, Instance, View
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence, only
from splitlint.domain.values import (
    Const,
    Entries,
    Items,
    Names,
    Unknown,
    Value,
    number_of,
    text_of,
)
from splitlint.flow.effects.columns import arithmetic, choosing
from splitlint.flow.effects.columns.picking import column_keys
from splitlint.flow.effects.learning.scoring import output_of, record_prediction
from splitlint.flow.effects.rows.cutting import Bound
from splitlint.flow.effects.rows.lists import operate_on_lists
from splitlint.flow.effects.rows.places import counted_rows, linear_of
from splitlint.flow.effects.rows.sides import note_average
from splitlint.flow.effects.storage.paths import pattern_of, text_from
from splitlint.flow.forks import for_each
from splitlint.flow.interpreter.extensions import Native
from splitlint.flow.interpreter.machine import Interpreter, evaluates
from splitlint.flow.interpreter.truth import truth
from splitlint.guesses.names import role_of
from splitlint.syntax import nodes

MAX_ITEMS = 500  # of a list; the rest are taken to be like those

_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
}
_METHODS = {"+": "add", "-": "sub", "*": "mul", "/": "truediv", "|": "or", "&": "and", ">>": "rshift"}
_LOGIC: dict[str, Callable[[Any, Any], Any]] = {"|": operator.or_, "&": operator.and_}


@evaluates(nodes.BinOp)
def _bin_op(it: Interpreter, node: nodes.BinOp) -> Value:
    def operate(left: Value, right: Value) -> Value:
        return binary(it, node.op, (left, it.site(node.left)), (right, it.site(node.right)), site)

    site = it.site(node)
    return for_each(it.run, [it.eval(node.left), it.eval(node.right)], site, operate, nested=False)


def binary(it: Interpreter, op: str, left: Bound, right: Bound, site: Site) -> Value:
    a, b = left[0], right[0]
    native = a if isinstance(a, Native) else b
    if isinstance(native, Native) and (special := native.operate(it, op, a, b)):
        return special
    if Instance in (a.__class__, b.__class__) and (own := _overloaded(it, op, a, b, site)):
        return own
    if op == "/":
        note_average(it.run, a, b)
    if op == "+" and isinstance(a, Entries) and text_of(b):  # `json.dumps(record) + "\n"`
        return a
    if (text := _text(op, a, b)) is not None:
        return text
    if (rows := operate_on_lists(it.run, op, a, b, site)) is not None:
        return rows
    if isinstance(a, (Items, Names)) and isinstance(b, (Items, Names)):
        return _collections(it, op, a, b, site)
    if op == "+" and (names := _with_more_names(a, b) or _with_more_names(b, a)):
        return names
    if op == "@" and isinstance(a, Data) and isinstance(b, Estimator):
        return output_of(record_prediction(it.run, b, a, site, right[1].quote, left[1].quote))
    if is_data(a, b) or is_data(b, a):
        return arithmetic.operate(it.run, op, left, right, site)
    return _without_data(op, a, b)


def _with_more_names(names: Value, more: Value) -> Items | None:
    """`["age", "bmi"] + more` still has those names, where nothing is known of the others."""
    is_unknown = isinstance(more, Unknown) or (isinstance(more, Data) and more.tentative and not more.taints)
    is_of_a_row = isinstance(more, Data) and more.state.granularity != "table"
    if not isinstance(names, Items) or not names.items or not all(map(text_of, names.items)):
        return None
    if not is_unknown or is_of_a_row:
        return None
    joined = Items([*names.items, Unknown(more.taints)], names.kind, exact=False)
    joined.own, joined.certain = names.own, names.certain
    return joined


def _overloaded(it: Interpreter, op: str, a: Value, b: Value, site: Site) -> Value | None:
    """An operator that one of the user's classes defines, as `__or__` does for a chain of steps."""
    machine, name = it.run.machine, _METHODS.get(op)
    if method := machine.user_member(a, f"__{name}__"):
        return machine.invoke(method, [b], site)
    method = machine.user_member(b, f"__r{name}__")
    return method and machine.invoke(method, [a], site)


def _without_data(op: str, a: Value, b: Value) -> Value:
    """An operator on numbers, on dicts, on a list and a count, or on values that are not known."""
    taints = a.taints | b.taints
    if op in _LOGIC and (flag := _of_flags(op, a, b)):
        return flag
    x, y = number_of(a), number_of(b)
    if x is not None and y is not None and op in _ARITHMETIC and (y or op in "+-*"):
        return Const(_ARITHMETIC[op](x, y), taints, any(isinstance(v, Const) and v.soft for v in (a, b)))
    if isinstance(a, Items) and op == "*":
        return Items(list(a.items), a.kind, exact=False)
    if isinstance(a, Entries) and isinstance(b, Entries):
        return Entries({**a.entries, **b.entries}, a.exact and b.exact)
    return computed(op, a, b)


def _of_flags(op: str, a: Value, b: Value) -> Const | None:
    """`(mode == "train") | (mode == "tune")`, where both sides are known."""
    if isinstance(a, Const) and isinstance(b, Const) and isinstance(a.value, bool) and isinstance(b.value, bool):
        return Const(_LOGIC[op](a.value, b.value), a.taints | b.taints, a.soft or b.soft)
    return None


def computed(op: str, a: Value, b: Value) -> Unknown:
    """Arithmetic on numbers that are not known. A score is never a position, so its formula is not kept."""
    taints = a.taints | b.taints
    return Unknown(taints, None if only(taints, Score) else compute(op, linear_of(a), linear_of(b)))


def is_data(value: Value, other: Value) -> bool:
    """A value about which nothing is known is a number when it meets a size or a counter."""
    if not isinstance(value, Data):
        return isinstance(value, (Deferred, View))
    if isinstance(other, (Items, Names)):
        return not value.tentative or _is_a_line(value)
    return not (value.tentative and isinstance(other, Unknown) and _is_count(other))


def _is_a_line(data: Data) -> bool:
    """Whether it comes from one line of the file of a side, as the words in `line.split() + ["<end>"]` do."""
    return data.state.granularity != "table" and all(role_of(source.name) for source, _ in data.rows)


def _is_count(value: Unknown) -> bool:
    """Whether a number is a counter or a size. A mean such as `sum(values) / len(values)` is neither."""
    if value.number is None or only(value.taints, Influence):
        return False
    return value.counts is not None or bool(counted_rows(value.number))


def _text(op: str, a: Value, b: Value) -> Value | None:
    textual = [
        text_of(value) is not None or (isinstance(value, (Unknown, Data)) and bool(value.pattern)) for value in (a, b)
    ]
    if not any(textual) or any(
        isinstance(value, Data) and not value.tentative and value.state.granularity == "table" for value in (a, b)
    ):
        return None
    if op == "+":
        return text_from([a, b], pattern_of(a) + pattern_of(b))
    if op == "/":
        return text_from([a, b], posixpath.join(pattern_of(a), pattern_of(b)), path=True)
    if op == "%" and textual[0]:
        parts, text = b.items if isinstance(b, Items) else [b], pattern_of(a).replace("%d", "%s").replace("%i", "%s")
        for part in parts:
            text = text.replace("%s", pattern_of(part), 1)
        return text_from([a, *parts], text)
    return None


def _collections(it: Interpreter, op: str, a: Items | Names, b: Items | Names, site: Site) -> Value:
    if isinstance(a, Items) and isinstance(b, Items):
        if op in ("+", "|"):
            joined = Items(
                (a.items + b.items)[:MAX_ITEMS], a.kind, a.exact and b.exact and len(a.items + b.items) <= MAX_ITEMS
            )
            joined.own, joined.born, joined.certain = a.own | b.own, it.doubt, a.certain and b.certain
            return joined
        gone = column_keys(b)
        sure = op == "-" and a.exact and all(isinstance(key, str) for key in gone)
        kept = Items([item for item in a.items if op != "-" or text_of(item) not in gone], a.kind, sure)
        return kept.tainted(a.own | b.taints)
    if op == "-" and isinstance(a, Names):
        return choosing.without_names(a, b)
    first, second = as_names(a), as_names(b)
    if op == "&":
        return choosing.shared(second, first) if first.closed else choosing.shared(first, second)
    return choosing.united(first, second) if op in ("+", "|") else first.uncertain(second.own)


def as_names(value: Items | Names) -> Names:
    if isinstance(value, Names):
        return value
    keys = column_keys(value)
    names = Names(
        [key for key in keys if isinstance(key, str)], all(isinstance(key, str) for key in keys), own=value.taints
    )
    return names if names.closed else names.uncertain()


@evaluates(nodes.UnaryOp)
def _unary_op(it: Interpreter, node: nodes.UnaryOp) -> Value:
    value, site = it.eval(node.operand), it.site(node)
    if isinstance(value, Deferred):
        return Deferred(lambda frame: _unary(it, node.op, value.compute(frame), site))
    return for_each(it.run, [value], site, lambda each: _unary(it, node.op, each, site), False, node.op == "not")


def _unary(it: Interpreter, op: str, value: Value, site: Site) -> Value:
    if op == "not":
        known = truth(value)
        return Unknown(value.taints) if known is None else Const(not known)
    if isinstance(value, Data) and not (op == "-" and value.tentative and not value.taints):
        return arithmetic.invert(it.run, value, op, site)
    if op == "~" and isinstance(value, choosing.NameMask):
        return value.inverted()
    if op != "-":
        return Unknown(value.taints)
    number = number_of(value)
    return computed(op, Const(0), value) if number is None else Const(-number, value.taints)
