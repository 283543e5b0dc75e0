"""Id columns, whose values are names: `aB3x` is not `Ab3X`, and `1.1` is not `1.10`."""

from __future__ import annotations

from collections.abc import Sequence

import polars as pl

from splitlint.audit.data import Side
from splitlint.audit.read.roles import UUID
from splitlint.audit.wording import count, quote

SPELLING_MATTERS = r"^\s*[-+]?0\d|\d[eE]"  # `007` is not `7`, and `12e3` is not `12000`
WHOLE_AS_FLOAT = r"^(-?\d+)\.0$"  # as pandas saves a column of integers that has a gap


def exact_ids(saved: Sequence[pl.Series], loose: pl.Series) -> pl.Series:
    """The column of all inputs as it was `saved`. `loose` is the same column, read as any other.

    Dates and whole numbers stay as they were read, and so do fractions whose spelling a typed file has lost.
    """
    texts = [part for part in saved if part.dtype == pl.String]
    is_whole = loose.dtype.is_integer() and not any(part.str.contains(SPELLING_MATTERS).any() for part in texts)
    has_lost_spelling = any(
        part.dtype.is_float() or part.dtype.is_nested() or part.dtype == pl.Binary for part in saved
    )
    if is_whole or has_lost_spelling or loose.dtype.is_temporal():
        return loose
    text = pl.concat([_without_zero_fraction(part.cast(pl.String).str.strip_chars()) for part in saved])
    text = text.str.normalize("NFC").set(loose.is_null(), None)
    return loose if text.str.contains(f"(?i){UUID}").all() else text.alias(loose.name)


def _without_zero_fraction(text: pl.Series) -> pl.Series:
    is_whole = not text.str.contains(r"\.\d*[1-9]").any()
    return text.str.replace(WHOLE_AS_FLOAT, "$1") if is_whole else text


def lookalikes(exact: pl.Series, loose: pl.Series, train: Side, held_out: Sequence[Side]) -> list[str]:
    """A note on held-out ids that would be shared but for their spelling, as when one export dropped leading zeros."""
    if exact is loose:
        return []

    def is_shared(values: pl.Series, side: Side) -> pl.Series:
        return values.gather(side.rows).is_in(values.gather(train.rows).drop_nulls().implode()).fill_null(False)

    alike = pl.concat(
        [exact.gather(side.rows).filter(is_shared(loose, side) & ~is_shared(exact, side)) for side in held_out]
    )
    if alike.is_empty():
        return []
    return [
        f"taken as other ids, though only case or spelling tells them from training ids: "
        f"{count(alike.n_unique(), f'{quote(exact.name)} value')}, such as {quote(alike[0])}"
    ]
