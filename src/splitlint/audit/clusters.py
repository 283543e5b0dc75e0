"""The file of `--write-groups`: one id for each cluster of rows that belong on one side."""

from __future__ import annotations

import os
from collections.abc import Sequence

import numpy as np
import polars as pl
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from splitlint.audit import AuditError
from splitlint.audit.data import FILE, AuditData, Pairs, Rows
from splitlint.audit.wording import count, percent

FORMULA = r"^([=+\-@\t\r])"


def cluster_ids(size: int, links: Sequence[Pairs]) -> Rows:
    left, right = Pairs.join(links)
    graph = coo_array((np.ones(len(left), np.bool_), (left, right)), shape=(size, size))
    ids: Rows = connected_components(graph, directed=False)[1]
    return ids


def write_groups(path: str, data: AuditData, ids: Rows) -> str:
    """Write one line per row, in the order of the inputs, and say what was written."""
    frames = [
        source.frame.select(
            pl.lit(os.fsencode(source.name).decode(errors="backslashreplace")).alias("source"),
            pl.int_range(pl.len()).alias("row"),
            *([] if source.kind == "table" else [FILE]),
        )
        for source in data.inputs
    ]
    # With `./` before it, a path is the same path, and no spreadsheet takes it for a formula.
    table = pl.concat(frames).with_columns(pl.col(pl.String).str.replace(FORMULA, "./$1"), group=ids)
    try:
        with open(path, "wb") as file:
            table.write_csv(file)
    except OSError as error:
        raise AuditError(f"cannot write {path}: {error.strerror or error}") from error
    sizes = np.bincount(ids)
    return (
        f"wrote {count(len(sizes), 'group')} for {count(len(ids), data.unit)} to {path}; "
        f"the largest holds {percent(sizes.max() / len(ids))}"
    )
