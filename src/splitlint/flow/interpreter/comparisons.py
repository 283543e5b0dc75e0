"""Comparisons: decided where the operands are known, and otherwise known by their operands."""

from __future__ import annotations

import operator
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from splitlint.domain.branches import HasColumn
from splitlint.domain.columns import SURE
from splitlint.domain.data import Data
from splitlint.domain.events import Prediction, Score
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence, LoopVariable, only
from splitlint.domain.values import (
    FALSE,
    TRUE,
    Const,
    Container,
    Entries,
    Header,
    Items,
    Names,
    Ranking,
    Unknown,
    Value,
    is_none,
    number_of,
    text_of,
)
from splitlint.flow.effects.columns import arithmetic, choosing, ranking
from splitlint.flow.effects.columns.outcomes import note_test
from splitlint.flow.effects.columns.picking import column_keys
from splitlint.flow.effects.learning.naming import as_weighed
from splitlint.flow.effects.learning.scoring import weigh
from splitlint.flow.effects.learning.vocabularies import occurrence
from splitlint.flow.effects.rows import masking
from splitlint.flow.effects.rows.collecting import as_data
from splitlint.flow.effects.rows.cutting import negated
from splitlint.flow.effects.rows.routing import RowTest, as_position
from splitlint.flow.forks import for_each
from splitlint.flow.interpreter.machine import Interpreter, evaluates
from splitlint.flow.interpreter.operators import computed, is_data
from splitlint.flow.interpreter.truth import truth
from splitlint.syntax import nodes

_ORDER: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class AnyName(Unknown):
    """A column name that differs from every name that it is compared with. It remembers those."""

    __slots__ = ("mentioned", "sites", "unknowns")

    def __init__(self) -> None:
        super().__init__()
        self.mentioned: list[object] = []
        self.unknowns: list[Hashable] = []  # the keys of those that are not known
        self.sites: list[Site] = []


class ColumnName(Const):
    """The name of a known column. A default that it is compared with counts as that setting's value."""

    __slots__ = ()


@evaluates(nodes.Compare)
def _compare(it: Interpreter, node: nodes.Compare) -> Value:
    return compare(it, node, it.eval(node.left), it.eval(node.right))


def compare(it: Interpreter, node: nodes.Compare, a: Value, b: Value) -> Value:
    """The comparison of operands that are already evaluated."""
    if node.op in _ORDER and (it.run.iterations or it.frame.receiver):
        a = as_weighed(it.run, a, it.site(node.left), it.site(node))
        b = as_weighed(it.run, b, it.site(node.right), it.site(node))
    if node.op in _ORDER and it.run.trace.scores:
        weigh(a.taints | b.taints, it.site(node))
    return for_each(it.run, [a, b], it.site(node), partial(_compared, it, node), False, node.op not in _ORDER)


def _compared(it: Interpreter, node: nodes.Compare, a: Value, b: Value) -> Value:
    op = node.op
    if (of_columns := choosing.compared(a, op, b)) is not None:
        return of_columns
    if op in ("is", "is not"):
        known = _identical(a, b)
    elif op in ("in", "not in"):
        if it.run.iterations and (feature := occurrence(it.run, a, b, it.site(node))):
            return feature
        known = _contains(b, a)
        if arithmetic.is_literal(b):
            note_test(it.run, a)
    elif isinstance(a, AnyName) and op not in _ORDER:
        known = _equal(a, b)
    elif is_data(a, b) or is_data(b, a) or (op in _ORDER and _is_predicted(a)):
        return arithmetic.operate(it.run, op, (a, it.site(node.left)), (b, it.site(node.right)), it.site(node))
    elif op in _ORDER:
        comparable = (
            number_of(a) is not None and number_of(b) is not None and truth(a) is not None and truth(b) is not None
        )
        known = _ORDER[op](number_of(a), number_of(b)) if comparable and not it.run.iterations else None
    else:
        known = _equal(a, b)
    if known is None and op == "in" and _may_have_column(b, a):
        return choosing.MayHaveColumn(a.taints, HasColumn(text_of(a)))
    if known is None:
        return _undecided(it, op, a, b, it.site(node))
    return TRUE if known != (op in ("is not", "not in", "!=")) else FALSE


def _is_predicted(value: Value) -> bool:
    return isinstance(value, Data) and value.state.granularity == "table" and bool(only(value.taints, Prediction))


def _may_have_column(container: Value, name: Value) -> bool:
    """Whether a name is looked for among all the columns that a table was read with."""
    if not text_of(name):
        return False
    if isinstance(container, Data) and container.state.granularity in ("row", "part"):
        return False  # as in `"cat" in file_name`, which picks rows
    if isinstance(container, Data):
        table = container.table
        return table.rest is not None and table.rest.presence == SURE and text_of(name) not in table.columns
    return isinstance(container, Header) and not container.doubtful


def _undecided(it: Interpreter, op: str, a: Value, b: Value, site: Site) -> Value:
    """A comparison whose result is not known. Where it may route rows, it is known by its operands."""
    result = ranking.compared(a, op, b)
    if isinstance(result, Ranking) or not it.run.iterations or only(result.taints, Score):
        return result
    row = as_position(it.run, a, site) if op in ("in", "not in") and isinstance(b, (Data, Items)) else a
    if op in ("in", "not in") and isinstance(row, Data) and row.state.granularity == "row":
        sides = masking.membership(it.run, row, b, as_data(it.run, b, site), site)
        return Unknown(
            result.taints, RowTest(sides if op == "in" else negated(it.run, sides, site), row.state.iteration)
        )
    if any(_varies(value) for value in (a, b)) and not isinstance(b, Container):
        return computed(op, a, b)
    return result


def _varies(value: Value) -> bool:
    return isinstance(value, Unknown) and (value.number is not None or bool(only(value.taints, LoopVariable)))


def _identical(a: Value, b: Value) -> bool | None:
    if isinstance(a, Const) and isinstance(b, Const):
        if a.cannot_be(b) or b.cannot_be(a):
            return False
        return None if a.soft or b.soft else a.value == b.value
    if isinstance(a, Unknown):
        return False if is_none(b) and (a.number or a.pattern or only(a.taints, Influence, Score)) else None
    if isinstance(a, Data) and a.tentative and not a.taints:
        return None
    return False if is_none(b) else a is b or None


def _equal(a: Value, b: Value) -> bool | None:
    if isinstance(a, AnyName) and isinstance(b, Const):
        a.mentioned.append(b.value)
        return False
    if isinstance(a, AnyName):
        a.unknowns += column_keys(b)
        return False
    if isinstance(a, ColumnName) and isinstance(b, Const):
        return a.value == b.value
    if _is_a_count(a) and isinstance(b, Const) and not b.soft and (text_of(b) or "").isalpha():
        return False
    return _identical(a, b) if isinstance(b, Const) and (isinstance(a, Const) or is_none(b)) else None


def _is_a_count(value: Value) -> bool:
    """Whether a value is the number that a loop over a range has come to, which equals no word."""
    counter = value.counts if isinstance(value, Unknown) and value.pattern is None else None
    return counter is not None and counter.counting is not None and counter.counting.upper is not None


def _contains(container: Value, item: Value) -> bool | None:
    if isinstance(item, AnyName) and isinstance(container, Items):
        keys = column_keys(container)
        item.sites += [name.site for name in container.items if isinstance(name, Const) and name.site]
        item.mentioned += [key for key in keys if isinstance(key, str)]
        item.unknowns += [key for key in keys if not isinstance(key, str)]
        return False
    if isinstance(item, Unknown) and isinstance(container, Entries):
        # An earlier pass over names that are not known has filled the dict, and this one is over the same names.
        return any(not isinstance(key, (str, int)) for key in container.entries) or None
    if isinstance(item, Const) and item.choices and isinstance(container, Items) and container.exact:
        return False if all(map(item.cannot_be, container.items)) else None
    if not isinstance(item, Const) or truth(item) is None:
        return None
    return _holds_constant(container, item)


def _holds_constant(container: Value, item: Const) -> bool | None:
    if isinstance(container, Data):
        return None if container.table.is_single else container.table.has(item.value)
    if isinstance(container, Names):
        return _is_among(container, item)
    if isinstance(container, Const) and isinstance(container.value, str) and isinstance(item.value, str):
        return item.value in container.value
    if isinstance(container, Entries):
        return True if item.value in container.entries else False if container.exact else None
    if isinstance(container, Items) and container.exact and all(isinstance(each, Const) for each in container.items):
        return any(isinstance(each, Const) and each.value == item.value for each in container.items)
    return None


def _is_among(container: Names, item: Const) -> bool | None:
    if item.value in container.listed:
        return None if item.value in container.doubtful else True
    return False if item.value in container.excluded or container.closed else None
