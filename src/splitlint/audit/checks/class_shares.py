"""SPL707: class shares that differ between the sides."""

from __future__ import annotations

import numpy as np
import polars as pl
from scipy.special import chdtrc, xlogy

from splitlint.audit.checks import EXAMPLES, CheckOutcome, example, finding
from splitlint.audit.data import AuditData, Floats, Side
from splitlint.audit.wording import percent, quote

HELP = "pass `stratify=` to the split, unless the held-out rows are meant to differ"
MOST_CLASSES = 20  # a number with more values than this is a quantity
SIGNIFICANCE = 0.001
GAP = 0.05
RATIO = 2


def is_class(labels: pl.Series) -> bool:
    return labels.dtype == pl.String or labels.drop_nulls().n_unique() <= MOST_CLASSES


def class_shares(data: AuditData, target: str) -> CheckOutcome:
    training = _classes(data, data.train, target)
    findings, notes = [], []
    for side in data.held_out:
        held_out = _classes(data, side, target)
        if held_out.is_empty() or training.is_empty():
            unlabelled = side if held_out.is_empty() else data.train
            notes.append(f"class shares were not compared: {unlabelled.name} has no {quote(target)} values")
            continue
        both = held_out.join(training, on="label", how="full", coalesce=True, suffix="_training").sort("label")
        counts = both.select("size_training", "size").fill_null(0).to_numpy().astype(float)
        before, after = (counts / counts.sum(axis=0)).T
        gaps = np.abs(after - before)
        large = (gaps >= GAP) | (np.maximum(before, after) >= RATIO * np.minimum(before, after))
        differing = np.flatnonzero(large & (_chance(counts) < SIGNIFICANCE / both.height))
        if not len(differing):
            continue
        rows = both["row"].fill_null(both["row_training"]).to_numpy()
        examples = [
            example(
                data,
                rows[label],
                f"{quote(data.saved(rows[label], target))} is {percent(before[label])} of {data.train.name} "
                f"but {percent(after[label])} of {side.name}",
            )
            for label in differing[np.argsort(-gaps[differing].round(9), kind="stable")][:EXAMPLES]
        ]
        message = f"the class shares of {quote(target)} differ: {examples[0].message}"
        findings.append(finding("SPL707", data.span(side.rows[0]), message, HELP, examples))
    return CheckOutcome(findings, notes)


def _classes(data: AuditData, side: Side, target: str) -> pl.DataFrame:
    rows = pl.DataFrame({"label": data.values[target].gather(side.rows), "row": side.rows})
    return rows.drop_nulls().group_by("label").agg(pl.col("row").min(), size=pl.len())


def _chance(counts: Floats) -> Floats:
    """For each class, the p-value of a G-test of that class against all others."""
    totals = counts.sum(axis=0)
    observed = np.stack([counts, totals - counts])
    expected = observed.sum(axis=2, keepdims=True) * totals / totals.sum()
    statistic = 2 * (xlogy(observed, observed) - xlogy(observed, expected)).sum(axis=(0, 2))
    chance: Floats = chdtrc(1, np.maximum(statistic, 0))
    return chance
