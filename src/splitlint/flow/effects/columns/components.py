"""Decompositions such as EMD, whose result has one series in each of its rows."""

from __future__ import annotations

from splitlint.domain.columns import Column, Table
from splitlint.domain.data import Data, TimeOrder
from splitlint.domain.site import Site


def components_of(series: Data, site: Site, library: str) -> Data:
    """The components keep the rows of the series, although its time runs along their second axis."""
    state = series.state._replace(time=series.state.time or TimeOrder(site), library=library)
    components = Data(state, Table({}, Column(series.taints, made=site)))
    components.content = "components"
    return components


def one_series(components: Data) -> Data:
    """One component, or a sum of several."""
    return components.with_column(components.table.every()[0])
