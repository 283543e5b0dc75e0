"""Signs that several rows belong to one patient, recording or other entity."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from splitlint.domain.data import Data
from splitlint.domain.events import Grouping, GroupSign
from splitlint.domain.site import Site
from splitlint.flow.run import Run
from splitlint.guesses import entities as guess


def note_grouping(run: Run, data: Data, keys: Sequence[Hashable], site: Site, sign: GroupSign = "grouped") -> None:
    """The code takes the values of these columns to repeat."""
    if not data.state.has("group"):
        run.trace.groupings += [Grouping(site, data.rows, key, sign) for key in keys if isinstance(key, str)]


def note_steps(run: Run, data: Data, keys: Sequence[Hashable], site: Site) -> None:
    """A key such as `["patient", "visit"]`, by which rows are sorted, indexed or merged, shows a series per patient."""
    if (entity := guess.stepped_entity(keys)) is not None:
        note_grouping(run, data, [entity], site, "ordered")


def note_tag(run: Run, table: Data, name: Hashable, value: Data | None, site: Site) -> None:
    """`table["subject"] = 7` on a table that was just read says that all its rows are of one subject."""
    is_one_value = value is None or value.state.granularity in ("row", "part")
    is_whole_file = table.state.granularity == "table" and all(p.source.kind == "table" for p in table.rows)
    if is_one_value and is_whole_file and isinstance(name, str) and guess.names_one_case(name):
        note_grouping(run, table, [name], site, "tagged")
