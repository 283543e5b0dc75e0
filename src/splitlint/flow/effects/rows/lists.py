"""Operators on lists and sets of rows, which join, repeat and subtract where arrays would compute."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.rows import disjoint
from splitlint.domain.site import Site
from splitlint.domain.taints import Mark
from splitlint.domain.values import Const, Counting, Items, Unknown, Value, number_of
from splitlint.flow.effects.rows.collecting import as_data
from splitlint.flow.effects.rows.joining import stacked
from splitlint.flow.effects.rows.masking import without_rows
from splitlint.flow.run import Run


def operate_on_lists(run: Run, op: str, a: Value, b: Value, site: Site) -> Data | None:
    """`a op b` if that works on the rows of lists, and `None` if it may be anything else."""
    if op == "*":
        result = _repeated(run, a, b, site) or _repeated(run, b, a, site)
    elif op in ("+", "|", "-") and (first := _rows_in(run, a, site)) and (second := _rows_in(run, b, site)):
        result = _combined(run, op, (a, first), (b, second), site)
    else:
        return None
    return result and result.listed()


def _rows_in(run: Run, value: Value, site: Site) -> Data | None:
    data = as_data(run, value, site) if isinstance(value, (Data, Items, Counting)) else None
    return data if data and data.state.granularity == "table" and data.content not in ("filler", "noise") else None


def _is_list(value: Value) -> bool:
    return (isinstance(value, Data) and value.is_list) or (isinstance(value, Items) and not value.exact)


def _combined(run: Run, op: str, left: tuple[Value, Data], right: tuple[Value, Data], site: Site) -> Data | None:
    (a, first), (b, second) = left, right
    lists = all(_is_list(value) or isinstance(value, Counting) for value in (a, b))
    if op == "-":
        return without_rows(run, first, second, site) if lists else None
    if lists or (op == "+" and _can_only_join(a, first, b, second)):
        return stacked(run, [first, second], site, site.quote)
    return None


def _can_only_join(a: Value, first: Data, b: Value, second: Data) -> bool:
    """Arithmetic would need the same rows on both sides."""
    if any(data.tentative or data.is_summary for data in (first, second)) or (
        isinstance(a, Items) and isinstance(b, Items)
    ):
        return False
    return disjoint(first.rows, second.rows) or isinstance(b, Items)


def _repeated(run: Run, rows: Value, times: Value, site: Site) -> Data | None:
    if not _is_list(rows) or not isinstance(times, (Const, Unknown)) or number_of(times) in (0, 1):
        return None
    data = _rows_in(run, rows, site)
    return data and data.with_state(data.state.marked(Mark("copy", site, "", run.calls)))
