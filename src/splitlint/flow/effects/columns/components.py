"""Decompositions such as EMD, whose result has one series in each of its rows."""

from __future__ import annotations

from splitlint.domain.columns import Column, Table
from splitlint.domain.data import Data, TimeOrder
from splitlint.domain.site import Site
from splitlint.domain.taints import FAR, Future, pick
from splitlint.domain.values import Items, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.run import Run
from splitlint.guesses.columns import decomposes_a_series


def components_of(series: Data, site: Site, library: str) -> Data:
    """The components keep the rows of the series, although its time runs along their second axis."""
    state = series.state._replace(time=series.state.time or TimeOrder(site), library=library)
    components = Data(state, Table({}, Column(series.taints, made=site)))
    components.content = "components"
    return components


def as_decomposed(run: Run, function: str, arguments: Arguments, result: Value) -> Value:
    """The result of a function such as `VMD(series)` that is not described, or whose arithmetic is not followed."""
    series = arguments.args[0] if arguments.args else None
    if not isinstance(series, Data) or not decomposes_a_series(function) or pick(result.taints, Future):
        return result
    if series.state.granularity != "table" or any(each.symbolic for each in run.iterations):  # it may be one window
        return result
    future = frozenset((Future(arguments.site, FAR, True, (), run.calls),))
    if isinstance(result, Items) and result.kind == "tuple" and result.items:
        return Items([result.items[0].tainted(future), *result.items[1:]], "tuple", result.exact)
    return result.tainted(future)


def one_series(components: Data) -> Data:
    """One component, or a sum of several."""
    return components.with_column(components.table.every()[0])
