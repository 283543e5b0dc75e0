"""Dates that are written as text, by which pandas picks rows."""

from __future__ import annotations

import re
from contextlib import suppress
from datetime import datetime
from functools import lru_cache

_PERIOD = r"(?:19|20)\d\d(?:-\d\d?){0,2}"
_SLICE = re.compile(rf"""\[ *: *["']{_PERIOD}["']|\[ *["']{_PERIOD}["'] *:""")
_SPELLINGS = ("%Y %m %d", "%Y %m", "%Y", "%m %d %Y", "%d %m %Y", "%d %b %Y", "%b %d %Y", "%d %B %Y", "%B %d %Y")
_DATE_AND_TIME = re.compile(r"(.*?)(?:[ T](\d\d?:\d\d.*))?", re.DOTALL)


@lru_cache(maxsize=1024)
def in_sort_order(text: str) -> str:
    """A date as pandas reads it, spelled so that the earlier of two sorts first. Any other text stays as it is."""
    if not re.search(r"(?:19|20)\d\d", text) or not (match := _DATE_AND_TIME.fullmatch(text)):
        return text
    day = re.sub(r"[-/., ]+", " ", re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1 \2 \3", match[1]))
    time = re.sub(r"^(\d):", r"0\1:", match[2] or "").rstrip("0:")
    for spelling in _SPELLINGS:
        with suppress(ValueError):
            return f"{datetime.strptime(day, spelling).date()} {time}".strip()
    return text


def as_the_end(label: str) -> str:
    """Where a slice by labels stops. `[:"2016"]` takes in all of that year."""
    return f"{int(label) + 1}-01-01" if label.isdigit() and names_a_period(label) else label


def names_a_period(text: str) -> bool:
    """Whether a text is a year, a month or a day, such as `2017` or `2017-03`."""
    return re.fullmatch(_PERIOD, text) is not None


def slices_by_dates(code: str) -> bool:
    return _SLICE.search(code) is not None
