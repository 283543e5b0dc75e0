"""Signs that several rows belong to one patient, recording or other entity."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from splitlint.domain.data import Data
from splitlint.domain.events import Grouping
from splitlint.domain.site import Site
from splitlint.flow.run import Run
from splitlint.guesses import entities as guess


def note_grouping(run: Run, data: Data, keys: Sequence[Hashable], site: Site, series: bool = False) -> None:
    """The code takes the values of these columns to repeat. With `series`, the rows of each value have an order."""
    if not data.state.has("group"):
        run.trace.groupings += [Grouping(site, data.rows, key, series) for key in keys if isinstance(key, str)]


def note_steps(run: Run, data: Data, keys: Sequence[Hashable], site: Site) -> None:
    """A key such as `["patient", "visit"]`, by which rows are sorted, indexed or merged, shows a series per patient."""
    if (entity := guess.stepped_entity(keys)) is not None:
        note_grouping(run, data, [entity], site, series=True)
