"""Which rows of a series went into a value, in one pass of a loop that cuts windows."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING, NamedTuple

from splitlint.domain.numbers import ONE, Linear
from splitlint.domain.site import Site

if TYPE_CHECKING:
    from splitlint.domain.columns import Table


class Stretch(NamedTuple):
    """The rows from `start` up to `stop`. Positions compare only within one `order` of the rows."""

    order: Hashable
    start: Linear
    stop: Linear

    @property
    def is_one_row(self) -> bool:
        return self.stop - self.start == ONE

    def holds(self, other: Stretch) -> bool:
        """Whether it ends no sooner than a shorter stretch, which is not known to start before it."""
        ends_later = self.order == other.order and (self.stop - other.stop).sign in (0, 1)
        return ends_later and self != other and (other.start - self.start).sign != -1

    def precedes(self, other: Stretch) -> bool:
        return self.order == other.order and (other.start - self.stop).sign in (0, 1)

    def at(self, position: Linear) -> Linear | None:
        """Where an index into the stretch points, if its sign is known."""
        return None if position.sign is None else (self.stop if position.sign == -1 else self.start) + position


class Reach(NamedTuple):
    """A stretch of some columns, taken at `site`. It went in cell by cell, unless a statistic `summed` it there.

    `made` is that of the column that got it, and so shows whether anything has been computed since.
    """

    stretch: Stretch
    table: Table
    site: Site
    made: Site | None
    summed: bool = False
