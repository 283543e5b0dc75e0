"""The map of one run, as queries over its trace."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from splitlint.domain.site import Site
from splitlint.domain.trace import Trace
from splitlint.findings import Leak, Place, Span
from splitlint.maps import BlindSpot, Map
from splitlint.rules.mapping.blind_spots import blind_spots
from splitlint.rules.mapping.figures import mapped_evaluations
from splitlint.rules.mapping.unproven import unproven_spots


def map_of(trace: Trace, leaks: Iterable[Leak], span_at: Callable[[Place], Span]) -> Map:
    """What the run followed, and where it was blind. `leaks` are those of every confidence."""

    def locate(site: Site) -> Span:
        return span_at(site.place)

    spots = blind_spots(trace)
    located = [BlindSpot(locate(s.site), s.kind, s.reason, s.help, locate(s.reaches), s.provisional) for s in spots]
    shown = {spot.site for spot in spots}
    others = sorted({(gap.site.document.path, gap.site.start) for gap in trace.gaps if gap.site not in shown})
    return Map(mapped_evaluations(trace, locate), [*located, *unproven_spots(trace, leaks, span_at)], others)
