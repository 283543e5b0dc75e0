"""Hold out the latest rows of a table that the code never sorts. Only the inputs of the split are put in order."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.recording import Observation
from splitlint.fixes.edit.draft import Draft, atom
from splitlint.fixes.model import Model
from splitlint.fixes.rows.column_changes import is_intact
from splitlint.fixes.rows.earlier import aligned_at
from splitlint.fixes.withheld import Withheld, present, require
from splitlint.guesses.names import is_time
from splitlint.syntax import nodes as n


class DateOrder:
    """The one date that the rows of a split have: a parsed column, or else the index."""

    def __init__(self, model: Model, draft: Draft, split: n.Call) -> None:
        self._model, self._draft, self._split = model, draft, split
        statement = model.code.statement(split)
        require({"to_datetime", "dt"} & model.code.words.keys(), "the dates are not left as text")
        dates = [(column, seen) for _, seen in self._tables(statement) for column in _dates_of(seen)]
        require(len({column for column, _ in dates}) == 1, "the rows have one parsed date")
        self._column, self._table = dates[0]
        require(self._column is None or is_time(self._column), "the date is named as the time of its row")

    def _tables(self, statement: n.Stmt) -> list[tuple[str, Observation]]:
        model, data = self._model, self._split.args[0]
        variables = model.variables(statement)
        aligned = ((name, variables[name]) for name in aligned_at(model, model.alignment(data), statement, data))
        return [(name, seen) for name, seen in aligned if model.type_of(seen) == "pandas"]

    def positions(self, statement: n.Stmt) -> str:
        """Code for the positions of the rows from first to last, to stand before a statement."""
        name = present(
            next((name for name, seen in self._tables(statement) if self._has_it(seen)), None), "it is dated"
        )
        dates = ".index" if self._column is None else f"[{self._draft.quoted(self._column)}]"
        return f"{name}{dates}.values.argsort(kind={self._draft.quoted('stable')})"

    def _has_it(self, table: Observation) -> bool:
        if self._column is None:
            return self._table.labels is not None and self._table.labels.is_on(table)
        is_table = isinstance(table.value, Data) and not table.value.table.is_single
        return is_table and is_intact(self._model, table, self._table, self._column)

    def sort_inputs(self) -> None:
        model, draft, statement = self._model, self._draft, self._model.code.statement(self._split)
        name = draft.names.fresh("by_date", self._split)
        draft.insert_before(statement, [f"{name} = {self.positions(statement)}"])
        for node in self._split.args:
            if model.alignment(node) != model.alignment(self._split.args[0]):
                raise Withheld("the inputs have the same rows")
            draft.replace(node, model.taken(node, atom(model.code, node), name))


def _dates_of(table: Observation) -> list[str | None]:
    """The columns of dates. `None` stands for the index."""
    if table.labels and table.labels.dated:
        return [None]
    columns = table.value.table.columns if isinstance(table.value, Data) and not table.value.table.is_single else {}
    return [name for name, column in columns.items() if isinstance(name, str) and column.dated]
