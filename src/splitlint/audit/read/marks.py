"""Columns that only say which side a row is on, and so would tell every copy from its original."""

from __future__ import annotations

from collections.abc import Sequence

import polars as pl

from splitlint.audit.data import Side

MOST_MARKS = 20
ROWS_PER_MARK = 5
SAMPLE = 2000
TRAINING_WORD = r"(?:^|[^a-z])train(?:ing)?(?:[^a-z]|$)"


def marks_a_side(column: pl.Series, train: Side, held_out: Sequence[Side]) -> bool:
    """Whether it is like `split` (train or test), `fold` (0 to 3, or 4) or `path` (`train/1.png` or `test/1.png`)."""
    sample = column.gather(train.rows[:SAMPLE])
    if len(sample) < 2 or not (_has_few_values(sample) or _says_training(sample).all()):
        return False
    training = column.gather(train.rows)
    return any(_tells_apart(training, column.gather(side.rows)) for side in held_out)


def _tells_apart(training: pl.Series, held_out: pl.Series) -> bool:
    if _says_training(training).all() and not _says_training(held_out).any():
        return True
    if not _has_few_values(training) or held_out.is_in(training.unique().implode(), nulls_equal=True).any():
        return False
    # A lone held-out row may just hold a rare category.
    return _has_few_values(held_out) and (training.n_unique() == 1 or len(held_out) >= ROWS_PER_MARK)


def _has_few_values(values: pl.Series) -> bool:
    return values.n_unique() <= max(min(len(values) // ROWS_PER_MARK, MOST_MARKS), 1)


def _says_training(values: pl.Series) -> pl.Series:
    return values.str.contains(TRAINING_WORD).fill_null(False) if values.dtype == pl.String else pl.Series([False])
