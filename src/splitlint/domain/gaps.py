"""The places where the analysis does not know what the code does."""

from __future__ import annotations

from typing import NamedTuple

from splitlint.domain.rows import Rows
from splitlint.domain.site import Site
from splitlint.maps import Reason

AT_A_MODEL: tuple[Reason, ...] = ("figure", "training")  # gaps that are blind spots whatever rows they touch


class Gap(NamedTuple):
    """Something that was not followed. `subject` names the call, path, setting or limit; `rows` went into it."""

    reason: Reason
    site: Site
    subject: str
    rows: Rows = frozenset()
