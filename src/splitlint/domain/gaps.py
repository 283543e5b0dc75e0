"""The places where the analysis does not know what the code does."""

from __future__ import annotations

from typing import Literal, NamedTuple

from splitlint.domain.rows import Rows
from splitlint.domain.site import Site

Reason = Literal[
    "call",  # a function, class or method that neither the project nor the library data describes
    "index",  # an index, key or filter that picks rows in a way that is not understood
    "path",  # a file whose path is not known, or whose writer is not
    "setting",  # a setting or settings file whose value is not known
    "factory",  # a class or function that is looked up by a name that is not known
    "query",  # rows that another language, such as SQL, picks
    "limit",  # a named limit cut the analysis short
]


class Gap(NamedTuple):
    """Something that was not followed. `subject` names the call, path, setting or limit; `rows` went into it."""

    reason: Reason
    site: Site
    subject: str
    rows: Rows = frozenset()
