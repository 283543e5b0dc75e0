"""The map of one run, as queries over its trace."""

from __future__ import annotations

from collections.abc import Callable

from splitlint.domain.site import Site
from splitlint.domain.trace import Trace
from splitlint.findings import Span
from splitlint.maps import BlindSpot, Map
from splitlint.rules.mapping.blind_spots import blind_spots
from splitlint.rules.mapping.figures import mapped_evaluations


def map_of(trace: Trace, locate: Callable[[Site], Span]) -> Map:
    """What the run followed, and where it was blind. `locate` works out lines and columns."""
    spots = blind_spots(trace)
    located = [BlindSpot(locate(s.site), s.kind, s.reason, s.help, locate(s.reaches), s.provisional) for s in spots]
    shown = {spot.site for spot in spots}
    others = sorted({(gap.site.document.path, gap.site.start) for gap in trace.gaps if gap.site not in shown})
    return Map(mapped_evaluations(trace, locate), located, others)
