"""One column of several inputs as numbers, moments or normalised text, so that equal values compare equal."""

from __future__ import annotations

import json
from typing import NamedTuple

import polars as pl

from splitlint.audit import AuditError
from splitlint.audit.data import Input
from splitlint.audit.read import dates
from splitlint.audit.read.numbers import SAMPLE, plain_numbers, spelled_numbers, unify_numbers
from splitlint.audit.wording import quote

MOSTLY = 0.9
MISSING = ["", "na", "n/a", "#n/a", "<na>", "nan", "nat", "null", "none", "\\n", "?", "-"]


class InputColumn(NamedTuple):
    """A column of one input."""

    source: Input
    name: str
    decimal_comma: bool

    def value_at(self, row: int) -> str:
        return f"{quote(self.source.frame[self.name][row])} at {self.source.where(row)}"


class Unified(NamedTuple):
    """`stray` is the first value that kept a column of numbers or dates from being one."""

    values: pl.Series
    stray: str | None = None


def normalise(text: pl.Series) -> pl.Series:
    """Lower case, single spaces, and null for the usual spellings of a missing value."""
    if text.head(SAMPLE).n_unique() < min(len(text), SAMPLE) // 2:
        distinct = text.unique().drop_nulls()
        return text.replace_strict(distinct, _normalise(distinct), default=None, return_dtype=pl.String)
    return _normalise(text)


def _normalise(text: pl.Series) -> pl.Series:
    text = text.str.strip_chars().str.to_lowercase().str.replace_all(r"\s{2,}|[^\S ]", " ")
    if not text.str.len_bytes().equals(text.str.len_chars()):
        text = text.str.normalize("NFC")
    return text.set(text.is_in(MISSING), None)


def unify(columns: list[InputColumn], date_format: str | None, *, is_time: bool = False) -> Unified:
    """The values of all inputs in one type. The time column must be one whose order is beyond doubt."""
    parts = [_simplify(column, keep_text=is_time and date_format is not None) for column in columns]
    formats = [dates.readings(part, date_format) if part.dtype == pl.String else {} for part in parts]
    typed = [
        _moments(column, own, formats, is_time) if own else _numbers(column, part)
        for column, part, own in zip(columns, parts, formats, strict=True)
    ]
    filled = [position for position, part in enumerate(parts) if part.count()]
    kinds = {_kind(typed[position]): position for position in filled if typed[position].count()}
    if len(kinds) == 1 and all(typed[position].count() == parts[position].count() for position in filled):
        return Unified(_concatenated(typed, are_numbers="numbers" in kinds))
    stray = _first_stray(columns, parts, typed)
    if is_time and stray:
        raise AuditError(
            f"time column {quote(columns[0].name)} has {stray}, which is not a date or number like the others. "
            "Correct it, or describe the dates with `--date-format`, such as `%d/%m/%Y`"
        )
    _require_one_kind(columns, parts, typed)
    text = pl.concat([_as_text(value).fill_null(_as_text(part)) for part, value in zip(parts, typed, strict=True)])
    mostly_typed = sum(part.count() for part in typed) >= MOSTLY * text.count()
    return Unified(text, stray if mostly_typed else None)


def _concatenated(parts: list[pl.Series], *, are_numbers: bool) -> pl.Series:
    """Parts that all hold numbers, or all hold moments, as one series."""
    if are_numbers:
        return unify_numbers([part if part.count() else part.cast(pl.Int64) for part in parts])
    return pl.concat([part.cast(dates.MOMENT) for part in parts])


def _simplify(column: InputColumn, keep_text: bool) -> pl.Series:
    values = column.source.frame[column.name]
    dtype = values.dtype
    if dtype in (pl.Date, pl.Datetime):
        return dates.in_utc(values)
    if dtype == pl.Boolean or dtype == pl.Duration:
        return values.cast(pl.Int64)
    if (dtype.is_integer() or dtype == pl.Float64) and not keep_text:
        return values
    if dtype.is_nested() or dtype == pl.Binary:
        written = [
            None if value is None else json.dumps(value, default=repr, sort_keys=True) for value in values.to_list()
        ]
        values = pl.Series(written, dtype=pl.String)
    text = values.cast(pl.String)  # a 32-bit 0.1 becomes the 64-bit 0.1 by way of its text
    numbers = None if keep_text else plain_numbers(text, column.decimal_comma)
    return normalise(text) if numbers is None else numbers


def _numbers(column: InputColumn, part: pl.Series) -> pl.Series:
    if part.dtype != pl.String:
        return part
    if spelled_numbers(part.drop_nulls().head(SAMPLE), column.decimal_comma).count():
        return spelled_numbers(part, column.decimal_comma)
    return pl.repeat(None, len(part), dtype=pl.Int64, eager=True)


def _moments(
    column: InputColumn, own: dict[str, pl.Series], every: list[dict[str, pl.Series]], is_time: bool
) -> pl.Series:
    """Choose between day first and month first by what reads this input, then by what reads the others."""
    best = _fullest(own)
    agreed = [form for form in best if all(form in _fullest(other) for other in every if form in other)] or best
    first, last = own[agreed[0]], own[agreed[-1]]
    differing = (first != last).arg_true()
    spelled_alike = all(agreed[0] in other for other in every)
    if len(differing) and (is_time or not spelled_alike):
        raise AuditError(
            f"column {quote(column.name)} has {column.value_at(differing[0])}, which may give the day or the month "
            f"first. Pass `--date-format {agreed[0]}` or `--date-format {agreed[-1]}`"
        )
    return first


def _fullest(readings: dict[str, pl.Series]) -> list[str]:
    most = max(moments.count() for moments in readings.values())
    return [form for form, moments in readings.items() if moments.count() == most]


def _kind(typed: pl.Series) -> str:
    return "text" if not typed.count() else "numbers" if typed.dtype.is_numeric() else "dates"


def _as_text(values: pl.Series) -> pl.Series:
    return values.cast(pl.String).str.strip_suffix(".0") if values.dtype.is_float() else values.cast(pl.String)


def _first_stray(columns: list[InputColumn], parts: list[pl.Series], typed: list[pl.Series]) -> str | None:
    for column, part, values in zip(columns, parts, typed, strict=True):
        if values.count() < part.count():
            return column.value_at((part.is_not_null() & values.is_null()).arg_true()[0])
    return None


def _require_one_kind(columns: list[InputColumn], parts: list[pl.Series], typed: list[pl.Series]) -> None:
    """A column that is wholly of one kind here and wholly of another there would hide every duplicate."""
    whole: dict[str, str] = {}
    for column, part, values in zip(columns, parts, typed, strict=True):
        if part.count() and values.count() in (0, part.count()):
            whole.setdefault(_kind(values), column.value_at(part.is_not_null().arg_true()[0]))
    if len(whole) > 1:
        found = " but ".join(f"{kind} ({example})" for kind, example in whole.items())
        raise AuditError(
            f"column {quote(columns[0].name)} holds {found}. Save it the same way in each file, "
            "or leave it out with `--ignore-column`"
        )
