"""What an id column says about rows: whether it names each row, an entity, or nothing beyond its own file."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
import polars as pl

from splitlint.audit.data import AuditData, Mask, Rows
from splitlint.audit.wording import quote, share, shorten

REPEATED = 0.9  # an id with fewer distinct values than this share of the rows names an entity, not a row


def shared_ids(data: AuditData, copied: Mask) -> Iterator[str]:
    """Notes on the shared ids that no option names. Only the user knows whether their entities may be on both sides.

    An id is passed over if it shares only the `copied` rows, which are reported already.
    """
    for column in data.roles.ids:
        training = data.values[column].gather(data.train.rows).drop_nulls().unique()
        if column in data.roles.groups or len(training) < 2:
            continue
        is_shared = data.values[column].is_in(training.implode()).fill_null(False).to_numpy()
        for name, rows in data.held_out:
            if (is_shared & ~copied)[rows].any() and not restarts(data, column, rows):
                yield (
                    f"in {name}, {share(int(is_shared[rows].sum()), len(rows), 'row')} share their {quote(column)} "
                    f"with training; if the model must work for new ones, check with `--group {shorten(column)}`"
                )


def names_entities(data: AuditData, column: str) -> bool:
    return data.values[column].gather(data.train.rows).n_unique() < REPEATED * len(data.train.rows)


def restarts(data: AuditData, column: str, rows: Rows) -> bool:
    """Whether both training and these rows are numbered afresh from 0 or 1, so that equal numbers mean nothing."""
    return all(_counts_rows(data.values[column].gather(side)) for side in (data.train.rows, rows))


def _counts_rows(numbers: pl.Series) -> bool:
    """Gaps are allowed, since rows may have been dropped after they were numbered."""
    if not numbers.dtype.is_integer() or numbers.has_nulls() or numbers.n_unique() < len(numbers):
        return False
    return bool(np.max(numbers.cast(pl.Float64).to_numpy()) * REPEATED <= len(numbers))
