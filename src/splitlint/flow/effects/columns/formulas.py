"""Arithmetic on columns that is written as text, as in `df.eval("total = price * count")`."""

from __future__ import annotations

import re

from splitlint.domain.columns import Column, combine
from splitlint.domain.data import Data
from splitlint.domain.values import Value, text_of
from splitlint.flow.effects.call import Call, on_data

_ASSIGNMENT = re.compile(r"\s*(\w+)\s*=(?!=)(.*)")
_COLUMN = re.compile(r"(?<![@.\w])[^\W\d]\w*\b(?!\()")
_ARITHMETIC = re.compile(r"[\w\s.+\-*/%()]*")
_METHOD = re.compile(r"\.\w+\(")


@on_data("evaluates")
def _evaluates(call: Call, data: Data) -> Value:
    text = text_of(call.get("formula"))
    if text is None:
        return call.result(data.with_table(data.table.unlisted()))
    table = data.table
    for line in text.strip().splitlines():
        assignment = _ASSIGNMENT.fullmatch(line)
        if assignment is None:
            return data.with_column(_column(call, data, line))
        table = table.set(assignment[1], _column(call, data.with_table(table), assignment[2]))
    return call.result(data.with_table(table))


def _column(call: Call, data: Data, formula: str) -> Column:
    operands = [data.table.get(name) for name in _COLUMN.findall(formula)]
    if not operands:
        return Column(made=call.site)
    column = combine(operands, call.site, exact=_ARITHMETIC.fullmatch(formula) is not None, step=formula)
    return Column(column.taints, made=call.site) if _METHOD.search(formula) else column  # a method may take other rows
