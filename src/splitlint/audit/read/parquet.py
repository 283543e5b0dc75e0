"""Parquet files, and the folders of them that Spark, Arrow and pandas write for one table."""

from __future__ import annotations

import os
from bisect import bisect_right
from itertools import accumulate
from urllib.parse import unquote

import polars as pl

from splitlint.audit.data import Input, start_of
from splitlint.audit.read.listing import IMAGES, TEXTS, files_below
from splitlint.findings import Span

PARQUET = (".parquet", ".pq")
NULL_PARTITION = "__HIVE_DEFAULT_PARTITION__"


def is_parquet_folder(folder: str) -> bool:
    """A table of metadata among images does not make their folder a table."""
    names = list(files_below(folder))
    return len(_parts(names)) >= max(sum(name.lower().endswith(IMAGES + TEXTS) for name in names), 1)


def read_parquet(name: str, path: str) -> Input:
    """A row's position is its number within the file that holds it."""
    if not os.path.isdir(path):
        return Input(name, "table", pl.read_parquet(path, glob=False), lambda row: start_of(path, row + 1))
    parts = _parts(sorted(files_below(path)))
    frames = [_read_part(path, part) for part in parts]
    starts = list(accumulate((frame.height for frame in frames), initial=0))

    def locate(row: int) -> Span:
        index = bisect_right(starts, row) - 1
        return start_of(os.path.join(path, parts[index]), row - starts[index] + 1)

    return Input(name, "table", pl.concat(frames, how="diagonal_relaxed", rechunk=True), locate)


def _parts(names: list[str]) -> list[str]:
    """Writers keep their own records under names such as `_temporary` and `_delta_log`."""
    return [
        name
        for name in names
        if name.lower().endswith(PARQUET) and not any(step[0] == "_" and "=" not in step for step in name.split(os.sep))
    ]


def _read_part(folder: str, part: str) -> pl.DataFrame:
    """A folder named `year=2024` stands for a column that the files in it leave out."""
    frame = pl.read_parquet(os.path.join(folder, part), glob=False, hive_partitioning=False)
    keys = (step.partition("=") for step in part.split(os.sep)[:-1])
    return frame.with_columns(
        pl.repeat(None if value == NULL_PARTITION else unquote(value), pl.len(), dtype=pl.String).alias(unquote(key))
        for key, sign, value in keys
        if sign and unquote(key) not in frame
    )
