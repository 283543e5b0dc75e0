"""The places where the analysis does not know what the code does."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from splitlint.domain.rows import Rows
from splitlint.domain.site import Site
from splitlint.maps import Reason

AT_A_MODEL: tuple[Reason, ...] = ("figure", "training", "choice")  # gaps that are blind spots whatever rows they touch
UNTRIED_SETTINGS = "the script was checked with only some of the settings files that this may select"
WIDENED = "too many alternatives for these rows"  # which rows a value holds is lost, but not what happened to them


class Gap(NamedTuple):
    """Something that was not followed. `subject` names the call, path, setting or limit; `rows` went into it."""

    reason: Reason
    site: Site
    subject: str
    rows: Rows = frozenset()


def undescribed_at(gaps: Iterable[Gap], site: Site) -> str:
    """The last name of the class or function that is called at a site and not described, or else the code there."""
    called = (gap.subject.rpartition(".")[2] for gap in gaps if gap.reason == "call" and gap.site == site)
    return next(called, site.text.partition("(")[0])
