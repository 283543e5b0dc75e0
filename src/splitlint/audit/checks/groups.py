"""SPL703: entities with rows on both sides."""

from __future__ import annotations

import numpy as np
import polars as pl

from splitlint.audit.checks import EXAMPLES, CheckOutcome, example, finding, unchecked, where
from splitlint.audit.data import AuditData, Pairs
from splitlint.audit.wording import count, quote, share


def shared_groups(data: AuditData, column: str) -> CheckOutcome:
    rows = _numbered(data, column)
    training = _entities(rows[data.train.rows])
    help = f"split by {quote(column)}, for example with `GroupShuffleSplit` or `GroupKFold`"
    findings = []
    for side in data.held_out:
        held_out = _entities(rows[side.rows])
        shared = held_out.join(training, on="entity", suffix="_training").sort("size", "row", descending=[True, False])
        if shared.is_empty():
            continue
        examples = [
            example(
                data,
                row,
                f"{quote(data.saved(row, column))} has {count(size, data.unit)} here and {training_size:,} "
                f"in training, the first at {where(data, training_row)}",
            )
            for _, row, size, training_row, training_size in shared.head(EXAMPLES).iter_rows()
        ]
        message = (
            f"{side.name} shares {shared.height:,} of its {count(held_out.height, f'{quote(column)} value')} with "
            f"{data.train.name}, covering {share(int(shared['size'].sum()), len(side.rows), data.unit)}"
        )
        findings.append(finding("SPL703", examples[0].span, message, help, examples))
    return CheckOutcome(findings, unchecked(data, data.values[column].null_count(), quote(column)))


def entity_links(data: AuditData, column: str) -> Pairs:
    """Each row with the first row of its entity."""
    rows = _numbered(data, column).drop_nulls()
    first = rows.select(pl.col("row").min().over("entity")).to_series()
    return Pairs(rows["row"].to_numpy(), first.to_numpy())


def _numbered(data: AuditData, column: str) -> pl.DataFrame:
    return pl.DataFrame({"entity": data.values[column], "row": np.arange(data.values.height)})


def _entities(rows: pl.DataFrame) -> pl.DataFrame:
    return rows.drop_nulls().group_by("entity").agg(pl.col("row").min(), size=pl.len())
