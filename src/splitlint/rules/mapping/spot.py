"""A blind spot within one trace."""

from __future__ import annotations

from typing import NamedTuple

from splitlint.domain.gaps import Gap
from splitlint.domain.site import Site
from splitlint.maps import BlindKind
from splitlint.rules.mapping.gap_words import advice_for, reason_for


class Spot(NamedTuple):
    """A `maps.BlindSpot` before its lines are worked out."""

    site: Site
    kind: BlindKind
    reason: str
    help: str
    reaches: Site
    provisional: bool = False

    @classmethod
    def of(cls, gap: Gap, reaches: Site, provisional: bool = False) -> Spot:
        return cls(gap.site, gap.reason, reason_for(gap), advice_for(gap), reaches, provisional)
