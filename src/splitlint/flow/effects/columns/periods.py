"""Statistics of a whole day, month or other period that are given to each of its rows."""

from __future__ import annotations

from splitlint.domain.objects import View
from splitlint.domain.site import Site
from splitlint.domain.taints import CLEAN, FAR, Future, Taints
from splitlint.flow.run import Run


def rest_of_period(run: Run, view: View, site: Site) -> Taints:
    """The taint of a value that is known only once the period is over, if the view groups by a period."""
    return frozenset((Future(site, FAR, True, (), run.calls, "period"),)) if view.by_period else CLEAN
