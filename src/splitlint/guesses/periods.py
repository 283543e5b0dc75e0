"""Dates that are written as text, by which pandas picks rows."""

from __future__ import annotations

import re

_PERIOD = r"(?:19|20)\d\d(?:-\d\d?){0,2}"
_SLICE = re.compile(rf"""\[ *: *["']{_PERIOD}["']|\[ *["']{_PERIOD}["'] *:""")


def names_a_period(text: str) -> bool:
    """Whether a text is a year, a month or a day, such as `2017` or `2017-03`."""
    return re.fullmatch(_PERIOD, text) is not None


def slices_by_dates(code: str) -> bool:
    return _SLICE.search(code) is not None
