"""An interpreter that keeps the tables with certain columns. It runs a file only to learn how those are made."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.values import Value
from splitlint.flow.interpreter.machine import Interpreter, Signal
from splitlint.syntax import nodes


class Seeker(Interpreter):
    """Notes the last table in which each program has made a sought column, so that a later shift of it counts."""

    _latest: Data | None = None

    def eval(self, node: nodes.Expr) -> Value:
        value = super().eval(node)
        if isinstance(value, Data) and not value.table.is_single:
            self._latest = value
            self._note(value)
        return value

    def block(self, body: list[nodes.Stmt]) -> Signal:
        """The last statement may store a column in place."""
        self._latest = None
        signal = super().block(body)
        if self._latest:
            self._note(self._latest)
        return signal

    def _note(self, data: Data) -> None:
        trace = self.run.trace
        for name in trace.sought.intersection(data.table.columns):
            column = data.table.columns[name]
            if column.read_as != name and column.constant is None:
                trace.last_tables[name, self.run.program] = data.copy()
