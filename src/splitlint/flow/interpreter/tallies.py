"""Dicts in which a loop over rows keeps a total for each category, as with `wins[row.team] += row.won`."""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.columns import combine
from splitlint.domain.data import Data
from splitlint.domain.values import Entries
from splitlint.flow.effects.learning.statistics import summarise
from splitlint.flow.effects.rows.collecting import gathered
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.syntax import nodes

Tally = tuple[nodes.Stmt, nodes.Subscript, list[nodes.Expr]]
"""A statement, the entry that it adds to, and what decides how much: the amount, and the tests on the way."""


def close_tallies(it: Interpreter, body: list[nodes.Stmt]) -> None:
    """After the loop, such a dict is a statistic for each category. In an outer loop, it may be one of the past."""
    run = it.run
    for statement, entry, amounts in () if run.iterations else _tallies(body, []):
        totals = it.eval(entry.value) if _is_a_lookup(entry.value) else None
        key = _field(it, entry.index) if isinstance(totals, Entries) else None
        fields = [field for amount in amounts for term in _terms(amount) if key and (field := _field(it, term))]
        if isinstance(totals, Entries) and key and fields and all(field.rows == key.rows for field in fields):
            summed = gathered(key).with_column(combine([field.table.merged() for field in fields], None, exact=False))
            outer, run.keys = run.keys, (key.table.name,)
            run.state.edit(totals).own |= summarise(run, summed, it.site(statement), "the data")
            run.keys = outer


def _tallies(block: list[nodes.Stmt], tests: list[nodes.Expr]) -> Iterator[Tally]:
    for statement in block:
        if isinstance(statement, nodes.If):
            test = statement.test  # any comparison but `==` may only leave out bad rows
            tested = test.left if isinstance(test, nodes.Compare) and test.op == "==" else test
            yield from _tallies(statement.body, [*tests, tested])
            yield from _tallies(statement.orelse, [*tests, tested])
        elif isinstance(statement, nodes.AugAssign) and statement.op == "+":
            if isinstance(statement.target, nodes.Subscript):
                yield statement, statement.target, [*tests, statement.value]
        elif isinstance(statement, nodes.Assign) and isinstance(entry := statement.targets[0], nodes.Subscript):
            total = statement.value
            if isinstance(total, nodes.BinOp) and total.op == "+":
                yield statement, entry, [*tests, total.right]


def _terms(amount: nodes.Expr) -> list[nodes.Expr]:
    """The operands of arithmetic, as in `rate * (row.won - expected)`."""
    return [*_terms(amount.left), *_terms(amount.right)] if isinstance(amount, nodes.BinOp) else [amount]


def _is_a_lookup(node: nodes.Expr) -> bool:
    """Whether code only reads, as `row["label"]` does, and so can be run a second time."""
    if isinstance(node, nodes.Subscript):
        return _is_a_lookup(node.value) and (isinstance(node.index, nodes.Constant) or _is_a_lookup(node.index))
    return _is_a_lookup(node.value) if isinstance(node, nodes.Attribute) else isinstance(node, nodes.Name)


def _field(it: Interpreter, node: nodes.Expr) -> Data | None:
    """The named cell of a row that some code reads."""
    field = it.eval(node) if _is_a_lookup(node) else None
    is_a_cell = isinstance(field, Data) and field.state.granularity == "row" and isinstance(field.table.name, str)
    return field if isinstance(field, Data) and is_a_cell else None
