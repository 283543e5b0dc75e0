"""What names say of a table's label, and of whether its rows are a series."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable

from splitlint.guesses.names import is_time, words

_BAR = {"open", "high", "low", "close"}
_OF_AN_INSTANT = re.compile(
    r"date|stamp|start|begin|end|open|close|creat|updat|event|order|click|trans|trade|pickup|arriv|depart|visit|chart|"
    r"admi|record|measur|observ|sampl|log|post|publish|review|purchas|sale|valid|local|utc|gmt|unix|epoch|bar|slot"
)
_LAG = re.compile(r"(?:^|_)(?:lag_?\d|(?:sma|ema|rsi)(?:_?\d|$)|macd)")


def is_the_label(name: Hashable) -> bool:
    return isinstance(name, str) and name.lower() in ("target", "label")


def is_a_placeholder(name: str) -> bool:
    """Whether a column is named as in a demonstration, such as `x1` or `feature_a`, and not after something real."""
    return re.fullmatch(r"(?i)([a-z]|feat(ure)?|col(umn)?|var)?_?[a-z]?\d*", name) is not None


def is_a_date(name: str) -> bool:
    """A `time` may as well be a duration."""
    return is_time(name) and re.search("date|timestamp", name.lower()) is not None


def sorts_by_a_column(code: str) -> bool:
    return ".sort_values(" in code


def counts_rows(statistic: str) -> bool:
    """Whether the code of a statistic only asks how many rows there are, as `transform("count")` does."""
    return re.search(r"\b(?:count|size|len)\W*$|\bcount\(", statistic) is not None


def may_be_a_duration(name: str) -> bool:
    """Whether a column is the time of something that is not known to be an instant, as `finish_time` is."""
    *qualifiers, last = words(name) or [""]
    return last == "time" and bool(qualifiers) and not any(map(_OF_AN_INSTANT.match, qualifiers))


def counts_values(statistic: str) -> bool:
    """Whether the code of a statistic gives a count for each value, as `Counter(cities)` does."""
    return re.search(r"\b(?:value_counts|Counter|bincount)\(", statistic) is not None


def of_a_series(names: Iterable[str]) -> list[str]:
    """The names that only the columns of a time series have, if there are several: lags, indicators or price bars."""
    bars = sorted(name for name in names if name.lower() in _BAR)
    lags = sorted(name for name in names if _LAG.search(name.lower()))
    return lags if len(lags) > 1 else bars if len(bars) > 2 else []


def shifts_rows(function: str) -> bool:
    """Whether a function is named like `lag_columns` or `shift_features`."""
    return not {"lag", "lags", "lagged", "shift", "shifted"}.isdisjoint(words(function))
