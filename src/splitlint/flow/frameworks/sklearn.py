"""scikit-learn's choice of columns by their type, for a `ColumnTransformer`."""

from __future__ import annotations

from splitlint.domain.columns import IF_NUMERIC
from splitlint.domain.values import Unknown, Value, is_none
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.columns.choosing import presence_by_type
from splitlint.flow.effects.columns.picking import HoldsNumbers
from splitlint.flow.interpreter.extensions import argument, emulates
from splitlint.flow.interpreter.machine import Interpreter


@emulates("sklearn.compose.make_column_selector")
def _column_selector(it: Interpreter, arguments: Arguments) -> Value:
    presence = presence_by_type(arguments.kwargs.get("dtype_include"), arguments.kwargs.get("dtype_exclude"))
    return HoldsNumbers(True) if presence == IF_NUMERIC and is_none(argument(arguments, 0, "pattern")) else Unknown()
