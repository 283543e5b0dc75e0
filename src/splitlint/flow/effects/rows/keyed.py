"""Dicts that hold each row under its own id or file name. To split their keys is to split the rows."""

from __future__ import annotations

from collections.abc import Hashable

from splitlint.domain.data import Data
from splitlint.domain.rows import beyond, narrow, sources
from splitlint.domain.site import Site
from splitlint.domain.values import Entries, Value
from splitlint.flow.effects.columns.picking import column_key
from splitlint.flow.effects.rows.collecting import as_data, with_each_row
from splitlint.flow.run import Run


class RowKey(tuple[Hashable]):
    """The key of the entry that stands for all the rows. It equals the plain token of its `row`."""

    row: Data


def row_key(run: Run, index: Data, value: Value, site: Site) -> Hashable:
    """The key under which a value is stored. It keeps the index, if both come from one row."""
    token, data = column_key(index), as_data(run, value, site)
    is_of_one_row = data is not None and index.state.granularity == data.state.granularity == "row"
    if not (is_of_one_row and data and sources(data.rows) == sources(index.rows) and isinstance(token, tuple)):
        return token
    key = RowKey(token)
    key.row = index.with_state(index.state._replace(rows=data.rows))
    return key


def row_at(entries: Entries, index: Data) -> Value | None:
    """What some of the keys, such as those on one side of a split, look up."""
    key = next(iter(entries.entries)) if len(entries.entries) == 1 else None
    if not isinstance(key, RowKey) or index.state.granularity != "row" or sources(index.rows) != sources(key.row.rows):
        return None
    sides, iteration = beyond(index.rows, key.row.rows), index.state.iteration

    def narrowed(row: Data) -> Data:
        return row.with_state(row.state._replace(rows=narrow(row.rows, sides), iteration=iteration))

    return with_each_row(entries.entries[key], narrowed) if sides else None
